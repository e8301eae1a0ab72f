"""A survey of a cast, with no town around it."""

import hashlib
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from oddville.agents.alone import alone
from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.minds import GUIDED, MINDS, default_mind
from oddville.common.errors import InputError, ResumableStop
from oddville.common.files.reading import drop_unused_columns, is_table, read_data, read_table
from oddville.common.progress import progress
from oddville.common.validation import normalise_keys, validate
from oddville.experiments.kit.journal import Journal, open_journal
from oddville.experiments.kit.outputs import write_rows
from oddville.experiments.kit.trials import Row
from oddville.models.interface import DEFAULT_MODEL, LanguageModel
from oddville.models.remote.cost import cost_notice
from oddville.models.rounds import answer_round, drive
from oddville.personas import roster
from oddville.runs.answering import Live
from oddville.simulation.scenario import Scenario, anchored, with_changes
from oddville.simulation.settling import settle
from oddville.simulation.setup import Setup, prepare
from oddville.simulation.surveys.event import AT_ONCE, Survey
from oddville.simulation.surveys.items import Item
from oddville.simulation.surveys.sitting import sit

_OWN_KEYS = ("name", "items", "questions", "to")
_TOWN_KEYS = ("events", "days", "hours", "start", "weekday", "speech")


@dataclass(frozen=True)
class Questionnaire:
    survey: Survey
    # Who is asked, by which mind and model.
    scenario: Scenario
    source: str

    @property
    def items(self) -> list[Item]:
        return self.survey.items


def load_survey(path: str | Path, data: Any = None) -> Questionnaire:
    """From a list or table of items, or from `items` beside the scenario keys that describe a cast."""
    path = Path(path)
    if data is None:
        data = _table(path) if is_table(path) else read_data(path)
    try:
        keys = normalise_keys(data) if isinstance(data, Mapping) else {"items": data}
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    if stray := next((key for key in _TOWN_KEYS if key in keys), None):
        raise InputError(f"{path}: this survey has no town, so it takes no '{stray}'. Use a survey event.")
    keys.pop("kind", None)
    own = {key: keys.pop(key) for key in _OWN_KEYS if key in keys}
    scenario = anchored(validate(Scenario, keys, path), path.parent)
    return Questionnaire(validate(Survey, own, path), scenario, str(path))


def _table(path: Path) -> list[Any]:
    known = [*Item.model_fields, *Item.synonyms]
    rows = read_table(path, known)
    drop_unused_columns(
        rows, [column for row in rows[:1] for column in row if column not in known], known, path
    )
    return rows


def prepare_survey(form: Questionnaire, changes: Mapping[str, Any]) -> Setup:
    """The survey is the one event of its scenario."""
    scenario = with_changes(form.scenario, changes).model_copy(update={"events": [form.survey]})
    setup = prepare(scenario, form.source)
    if not setup.scenario.events:
        raise InputError(f"{form.source}: the survey is only for groups that have no members.")
    return setup


def run_survey(
    setup: Setup, out: Path, load: Callable[[], LanguageModel | None], base_url: str | None = None
) -> list[Row]:
    """Writes answers.csv and residents.csv, and returns the answers. A repeat goes on where it stopped."""
    (survey,) = setup.scenario.events
    assert isinstance(survey, Survey)
    described = json.dumps({key: setup.to_json()[key] for key in ("scenario", "personas")}, sort_keys=True)
    identity = {
        "experiment": "survey",
        "model": setup.scenario.model or DEFAULT_MODEL,
        "items and cast": hashlib.sha256(described.encode()).hexdigest()[:16],
    }
    names = survey.to or setup.names
    with open_journal(out, identity) as journal:
        done = sum(entry["residents"] for entry in journal.entries)
        try:
            with progress("Residents", len(names), done) as advance:
                for entry in _batches(setup, survey, names[done:], journal, load, base_url):
                    advance(journal.append(entry)["residents"])
        except (ResumableStop, KeyboardInterrupt) as stop:
            raise ResumableStop(f"{str(stop) or 'Interrupted.'} Repeat the command to go on.") from None
        rows = [
            {"resident": row["resident"], "survey": survey.name, **row}
            for entry in journal.entries
            for row in entry["rows"]
        ]
        write_rows(out / "answers.csv", rows)
        write_rows(out / "residents.csv", roster.rows(setup.personas, setup.groups))
    return rows


def _batches(
    setup: Setup,
    survey: Survey,
    names: list[str],
    journal: Journal,
    load: Callable[[], LanguageModel | None],
    base_url: str | None,
) -> Iterator[dict[str, Any]]:
    if not names:
        return
    model, scenario, residents = load(), setup.scenario, settle(setup)
    live = Live(model, scenario.method) if model else None
    if model and (notice := cost_notice(model.info.name, len(names) * len(survey.items), base_url)):
        print(notice, file=sys.stderr)
    mind = MINDS[scenario.mind or (default_mind(model.info) if model else GUIDED)]
    with closing(MemoryIndex(live.embed)) if live else nullcontext() as index:
        around = alone(
            residents[names[0]],
            has_model=bool(live),
            index=index,
            steering_for=live.steering if live else None,
            seed=scenario.seed,
        ).around
        around.commons.statements = {name: one.statement for name, one in scenario.attitudes.items()}
        priors = around.commons.priors
        for entry in journal.entries:
            priors |= entry["priors"]
        for first in range(0, len(names), AT_ONCE):
            people, known = (
                [(residents[name], mind()) for name in names[first : first + AT_ONCE]],
                set(priors),
            )
            task = sit(replace(around, rows=[]), people, survey.items)
            rows = drive(task, lambda requests: answer_round(model, requests) if model else [])
            learnt = {key: value for key, value in priors.items() if key not in known}
            yield {"residents": len(people), "rows": rows, "priors": learnt}
