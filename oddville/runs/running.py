"""Running a scenario from start to end, with its model loaded by name."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from oddville.agents.minds import GUIDED, MINDS, default_mind
from oddville.agents.open.mind import OpenMind
from oddville.common.errors import ResumableStop
from oddville.common.files.atomic import write_json
from oddville.common.progress import progress
from oddville.models.embeddings import Embedder
from oddville.models.interface import NO_MODEL, LanguageModel, ModelInfo
from oddville.models.loading import load_model
from oddville.models.remote import cost
from oddville.runs import layout, wording
from oddville.runs.answering import Live
from oddville.runs.most_calls import most_calls
from oddville.runs.reader import RunReader
from oddville.runs.session import Session
from oddville.runs.store import Store
from oddville.runs.summary import summarise
from oddville.simulation.scenario import with_changes
from oddville.simulation.setup import Setup, prepare
from oddville.world.clock import HOUR


def model_named(
    name: str | None, device: str | None = None, base_url: str | None = None, revision: str | None = None
) -> LanguageModel | None:
    """None for the no-model baseline."""
    if name is not None and name.strip().lower() == NO_MODEL:
        return None
    return load_model(name, device=device, base_url=base_url, revision=revision)


def model_of(
    reader: RunReader, device: str | None = None, base_url: str | None = None
) -> LanguageModel | None:
    """The model that a run was made with."""
    recorded = reader.manifest["model"]
    return model_named(recorded["name"], device, base_url, recorded.get("revision") or None)


def name_to_resume(reader: RunReader) -> str:
    """The model that the rest of a run needs. A replay needs none."""
    return NO_MODEL if "replay_of" in reader.manifest else reader.manifest["model"]["name"]


def is_complete(reader: RunReader) -> bool:
    """Every tick is stored and worded, and so is the summary that says so."""
    reader.verify()
    if wording.is_unfinished(reader):
        return False
    try:
        return (
            json.loads((reader.folder / layout.SUMMARY).read_text(encoding="utf-8"))["ticks"]
            == reader.head
            >= reader.scenario.ticks
        )
    except (OSError, ValueError, KeyError, TypeError):
        return False


def replay_setup(recorded: RunReader, changes: dict[str, Any]) -> Setup:
    """The recorded run's own set-up, as far as it got, unless options change it."""
    scenario = recorded.scenario
    if 0 < recorded.head < scenario.ticks:
        scenario = with_changes(scenario, {"hours": recorded.head / HOUR})
    scenario = with_changes(scenario, changes)
    if all(
        getattr(scenario, key) == getattr(recorded.scenario, key)
        for key in ("personas", "residents", "seed", "trait_scale")
    ):
        return replace(recorded.setup, scenario=scenario)
    return prepare(scenario, "options")


def cost_notice(
    setup: Setup, model: LanguageModel | None, base_url: str | None, first_tick: int = 0
) -> str | None:
    """What a paid model is likely to charge for the run, from `first_tick` on."""
    if model is None:
        return None
    # A run that has begun has stored its mind.
    work = workload(setup, None if first_tick else model.info)
    return cost.cost_notice(model.info.name, most_calls(setup, work, first_tick), base_url, work)


def workload(setup: Setup, model: ModelInfo | None) -> cost.Workload:
    """What the scenario's mind asks of a model, or else the mind that this model gets by default."""
    mind = setup.scenario.mind or (default_mind(model) if model else GUIDED)
    return cost.FULL_BRIEFINGS if issubclass(MINDS[mind], OpenMind) else cost.SHORT_PROMPTS


def run_to_end(session: Session, show_progress: bool = True) -> dict[str, Any]:
    """Runs the remaining ticks, closes the session and returns the summary."""
    try:
        with session:
            with progress("Simulated minutes", session.ticks, session.tick) as advance:
                while not session.done:
                    session.step()
                    if show_progress:
                        advance(1)
            if show_progress and session.worder and (lines := wording.waiting(session.reader)):
                with progress("Lines worded", lines) as advance:
                    session.finish_wording(advance)
            else:
                session.finish_wording()
    except (ResumableStop, KeyboardInterrupt) as stop:
        cause = str(stop) or "Interrupted."
        raise ResumableStop(f"{cause} Nothing is lost. To go on: oddville resume {session.folder}") from None
    return summarise(session.reader)


def word_stored(
    reader: RunReader, model: LanguageModel, max_calls: int | None = None, embedder: Embedder | None = None
) -> None:
    """Words a run that was made without speech, or by another model or none."""
    lines = wording.waiting(reader)
    cost.announce_cost("Wording", model.info, 2 * lines)
    with closing(Store(reader)) as store:
        reader.manifest["worded_by"] = list(
            dict.fromkeys([*reader.manifest.get("worded_by", []), model.info.name])
        )
        write_json(reader.folder / layout.MANIFEST, reader.manifest)
        worder = wording.Worder(reader, store, Live(model, reader.scenario.method, embedder), max_calls)
        try:
            with progress("Lines worded", lines) as advance:
                worder.finish(advance)
        except (ResumableStop, KeyboardInterrupt) as stop:
            cause = str(stop) or "Interrupted."
            raise ResumableStop(f"{cause} Nothing is lost. To go on, repeat the command.") from None
        write_json(reader.folder / layout.SUMMARY, summarise(reader))


def run_or_resume(
    setup: Setup, folder: Path, model: LanguageModel | None, *, max_calls: int | None = None
) -> dict[str, Any]:
    """Finishes the run in `folder`, starting it if it is not there."""
    if (folder / layout.STORE).exists():
        return run_to_end(Session.resume(folder, model, max_calls=max_calls), show_progress=False)
    return run_to_end(Session.create(setup, folder, model, max_calls=max_calls), show_progress=False)
