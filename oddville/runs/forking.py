"""Branches a run at a tick. The fork is a whole run of its own, and shares nothing with its parent."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from oddville import __version__
from oddville.common.errors import InputError
from oddville.models.interface import LanguageModel
from oddville.runs import history, layout, store
from oddville.runs.answering import Live
from oddville.runs.reader import RunReader
from oddville.simulation.events.base import Event, match_resident
from oddville.simulation.events.town_life import BiasChange, Reseed
from oddville.simulation.scenario import Person, Scenario
from oddville.simulation.setup import Setup, resolve_events
from oddville.world.clock import DAY, hhmm

_FIXED = (
    "personas",
    "residents",
    "map",
    "places",
    "start",
    "speech",
    "method",
    "wellbeing",
    "mind",
    "without",
    "weekday",
    "attitudes",
    "population",
    "groups",
    "network",
    "trait_scale",
)


def fork(
    parent: RunReader,
    tick: int,
    out: Path,
    changes: Scenario | None = None,
    model: LanguageModel | None = None,
    *,
    keep_inputs: bool = True,
    leave_out: Collection[int] = (),
) -> Setup:
    """Writes the fork up to `tick`. Resume it to run the rest."""
    tick = parent.reachable_tick(tick)
    setup = changed_setup(parent, tick, changes, "scenario")
    branch(parent, tick, out, setup, model, keep_inputs=keep_inputs, leave_out=leave_out)
    return setup


def branch(
    parent: RunReader,
    tick: int,
    out: Path,
    setup: Setup,
    model: LanguageModel | None,
    *,
    keep_inputs: bool = True,
    leave_out: Collection[int] = (),
) -> None:
    """Given the model, it refuses a dial that is out of reach before anything is written.

    `leave_out` holds places in `later_inputs(parent, 0)`, counted from 0.
    """
    parent.verify()
    tick = parent.reachable_tick(tick)
    history.keyframe_state(parent, tick)
    stored = later_inputs(parent, 0)
    for number in leave_out:
        if not 0 <= number < len(stored) or stored[number][0] < tick:
            raise InputError(f"A fork at tick {tick} can leave out only an input taken from that tick on.")
    manifest = {key: value for key, value in parent.manifest.items() if key != "replay_of"}
    manifest["scenario"] = setup.scenario.model_dump(mode="json")
    manifest["forked_from"] = {"run": parent.folder.resolve().name, "tick": tick}
    manifest["parent_folder"] = str(parent.folder.resolve())
    if parent.rules != layout.RULES:
        manifest["continued_with"] = {"version": __version__, "tick": tick}
    if model:
        manifest["vectors"] = Live(model, setup.scenario.method).vectors(setup)
    inputs = [one for n, one in enumerate(stored) if keep_inputs and one[0] >= tick and n not in leave_out]
    store.create(out, setup, manifest, history=(parent, tick), inputs=inputs)


def later_inputs(run: RunReader, tick: int) -> list[tuple[int, str]]:
    """The stored inputs from `tick` on, with any that the run inherited and has yet to reach."""
    return run.query("SELECT tick, event FROM inputs WHERE tick >= ? ORDER BY rowid", [tick])


def parent_folder(run: RunReader) -> Path | None:
    """Where a fork's parent is now: where it was, or beside the fork if both were moved."""
    if "forked_from" not in run.manifest:
        return None
    beside = run.folder.parent / run.manifest["forked_from"]["run"]
    places = (Path(run.manifest.get("parent_folder", beside)), beside)
    return next((p for p in places if (p / layout.MANIFEST).is_file() and not p.samefile(run.folder)), None)


def changed_setup(run: RunReader, tick: int, changes: Scenario | None, source: str) -> Setup:
    """Changes become events at `tick`, so that the fork's scenario still tells its whole story."""
    tick = run.reachable_tick(tick)
    parent, before = run.setup, run.scenario
    parent.require_plugins()
    setup = replace(parent, scenario=before.model_copy(deep=True), warnings=[])
    if changes is None:
        return setup
    scenario, given = setup.scenario, changes.model_fields_set
    for key in _FIXED:
        if key in given and getattr(changes, key) != getattr(before, key):
            raise InputError(
                f"{source}: a fork cannot change '{key}', as its past depends on it. Leave that key out."
            )
    if changes.model is not None and changes.model not in (before.model, run.manifest["model"]["name"]):
        raise InputError(
            f"{source}: a fork cannot change 'model': it goes on with {run.manifest['model']['name']}. "
            "Leave that key out."
        )
    if changes.days is not None or changes.hours is not None:
        scenario.days, scenario.hours = changes.days, changes.hours
    if scenario.ticks < tick:
        raise InputError(
            f"{source}: this scenario ends at tick {scenario.ticks}, before the fork at tick {tick}."
        )
    moment: dict[str, Any] = {"at": (before.start + tick) % DAY, "day": (before.start + tick) // DAY + 1}
    if "events" in given:
        scenario.events = _new_schedule(parent, tick, changes, moment, source)
    scenario.events += _bias_changes(parent, changes, moment, source)
    if "seed" in given and changes.seed != before.seed:
        scenario.events.append(Reseed(value=changes.seed, **moment))
    # The parent was warned of its own events. A new length may leave one outside the run.
    unchanged = {event.model_dump_json() for event in before.events if scenario.ticks == before.ticks}
    inherited = [
        event
        for event in scenario.events
        if event.ticks(before.start).start < tick or event.model_dump_json() in unchanged
    ]
    resolve_events(setup, source, inherited)
    return setup


def _new_schedule(
    parent: Setup, tick: int, changes: Scenario, moment: dict[str, Any], source: str
) -> list[Event]:
    """What has happened stays; the file's events replace those still to come."""
    start, wanted = parent.scenario.start, [event.model_copy(deep=True) for event in changes.events]
    wanted = [
        event
        for number, event in enumerate(wanted, 1)
        if parent.resolve(event, f"{source}, at events > item {number}")
    ]
    schedule = []
    for event in parent.scenario.events:
        if same := next((other for other in wanted if other.model_dump() == event.model_dump()), None):
            wanted.remove(same)
            schedule.append(event)
        elif times := sum(due < tick for due in event.ticks(start)):
            schedule.append(event.model_copy(update={"repeat": times}))
    for event in wanted:
        if event.at is None and event.day is None:
            event.at, event.day = moment["at"], moment["day"]
        elif event.day is None and event.at is not None and tick >= DAY:
            event.day = moment["day"] + (event.at < moment["at"])
        if event.ticks(start).start < tick:
            raise InputError(
                f"{source}: the {event.kind} falls before the fork "
                f"(day {moment['day']}, {hhmm(moment['at'])}). "
                "Give it a later time or day, or fork earlier."
            )
    return schedule + wanted


def _bias_changes(parent: Setup, changes: Scenario, moment: dict[str, Any], source: str) -> list[Event]:
    people = {
        match_resident(name, parent.names, f"{source}, at people"): one
        for name, one in changes.people.items()
    }
    groups: dict[tuple[tuple[str, float | None], ...], list[str]] = defaultdict(list)
    for persona in parent.personas:
        person, was = people.get(persona.name, Person()), parent.scenario.people.get(persona.name, Person())
        if any(getattr(person, key) != getattr(was, key) for key in person.model_fields_set - {"biases"}):
            raise InputError(f"{source}: a fork can change only the biases of {persona.name}.")
        wanted = changes.biases | person.biases
        if different := tuple(
            (bias, value) for bias, value in wanted.items() if persona.biases.get(bias) != value
        ):
            groups[different].append(persona.name)
    return [BiasChange(biases=dict(settings), to=names, **moment) for settings, names in groups.items()]
