"""A scenario with its files read and its names checked: all that a run depends on but the model."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from oddville.agents.biases import check_settings
from oddville.agents.minds import MINDS
from oddville.agents.newcomer import PRESETS
from oddville.agents.people.population import as_people
from oddville.agents.resident import Wellbeing
from oddville.common.errors import InputError
from oddville.common.validation import STORED
from oddville.common.words import fold
from oddville.models.interface import NO_MODEL
from oddville.models.pseudonyms import Pseudonyms
from oddville.personas.bundled import is_bundled
from oddville.personas.casts import fit_cast, load_cast, take
from oddville.personas.fitting import follow_renamed_places
from oddville.personas.persona import Persona
from oddville.personas.untying import retie
from oddville.simulation.attitudes import Start
from oddville.simulation.claims import gist
from oddville.simulation.events.base import Event, Known, match_resident
from oddville.simulation.events.unloaded import UnloadedEvent
from oddville.simulation.games.game import GAMES, origin_of
from oddville.simulation.groups import Group, draw_members
from oddville.simulation.plugins import EVENTS
from oddville.simulation.scenario import Person, Scenario
from oddville.society.acts import ACTS
from oddville.world.clock import hhmm
from oddville.world.renaming import with_own_places
from oddville.world.tiled.loading import load_town, town_from_tiled
from oddville.world.town import Town

# A trait that is moved this far no longer fits what a cast says of the person.
_MARKED = 2.5
_KNOWN_MAP: ContextVar[list[tuple[Any, Town]]] = ContextVar("known_map")


@dataclass
class Setup:
    scenario: Scenario
    # With the scenario's biases, traits and network applied.
    personas: list[Persona]
    town: Town
    warnings: list[str] = field(default_factory=list)
    # Each group's members.
    groups: dict[str, list[str]] = field(default_factory=dict)
    # Where each plug-in came from when the run was made, by what it adds: "the event 'fire'".
    plugins: dict[str, str] = field(default_factory=dict)
    # The plug-ins' acts that were loaded when it was made. Its residents have those, and no others.
    acts: list[str] = field(default_factory=lambda: list(ACTS.added()))

    @property
    def names(self) -> list[str]:
        return [persona.name for persona in self.personas]

    @cached_property
    def pseudonyms(self) -> Pseudonyms:
        return Pseudonyms(self.personas)

    def wellbeing(self, name: str) -> Wellbeing:
        person = self.scenario.people.get(name, Person())
        settings = {
            **self.scenario.wellbeing.model_dump(exclude_none=True),
            **person.wellbeing.model_dump(exclude_none=True),
        }
        presets = list(filter(None, [*(group.preset for group in self._groups_of(name)), person.preset]))
        return replace(PRESETS[presets[-1]] if presets else Wellbeing(), **settings)

    def attitudes(self, name: str) -> dict[str, float]:
        """Where a resident starts."""
        scenario, starts = self.scenario, dict[str, Start]()
        for group in self._groups_of(name):
            starts |= group.attitudes
        return {
            key: one.model_copy(update={"start": starts.get(key, one.start)}).drawn(scenario.seed, key, name)
            for key, one in scenario.attitudes.items()
        }

    def groups_of(self, name: str) -> list[str]:
        return [group for group, members in self._members.items() if name in members]

    def _groups_of(self, name: str) -> list[Group]:
        return [self.scenario.groups[group] for group in self.groups_of(name)]

    @cached_property
    def _members(self) -> dict[str, set[str]]:
        return {group: set(members) for group, members in self.groups.items()}

    def resolve(self, event: Event, source: str) -> bool:
        """Puts the town's own names in an event. False if it is only for groups that have no members."""
        members = {fold(group): names for group, names in self.groups.items()}
        named = [name for typed in event.to for name in members.get(fold(typed), [typed])]
        if event.to and not named:
            return False
        event.to = named
        event.resolve(self.names, self.town, source)
        return True

    def known(self, claims: Iterable[str] = ()) -> Known:
        """`claims` are those that have been made so far, if the town is running."""
        made = [*claims, *(claim for event in self.scenario.events for claim in event.claims_made())]
        return Known(
            (self.scenario.model or "").lower() != NO_MODEL,
            {gist(claim): claim for claim in made},
            list(self.scenario.attitudes),
            {persona.name: persona.authority for persona in self.personas},
        )

    def require_plugins(self) -> None:
        """A run can be read without its plug-ins. Running any tick of it needs them."""
        scenario = self.scenario
        missing = {f"the event '{one.kind}'" for one in scenario.events if isinstance(one, UnloadedEvent)}
        if scenario.mind and scenario.mind not in MINDS:
            missing.add(f"the mind '{scenario.mind}'")
        missing |= {f"the game '{name}'" for name in self._games() if name not in GAMES}
        missing |= {f"the act '{name}'" for name in self.acts if name not in ACTS}
        if missing:
            needs = [f"{what} from {self.plugins.get(what, 'a plug-in')}" for what in sorted(missing)]
            raise InputError(
                f"This run needs {' and '.join(needs)}, as it was when the run began. Load a file with "
                "--plugin FILE.py, or install the package. Without it the run still opens, exports and plays."
            )

    def _games(self) -> list[str]:
        return [dict(event)["game"] for event in self.scenario.events if event.kind == "game"]

    def _plugins_used(self) -> dict[str, str]:
        scenario = self.scenario
        loaded = {event.kind for event in scenario.events if not isinstance(event, UnloadedEvent)}
        origins = {f"the event '{kind}'": EVENTS.origin(kind) for kind in sorted(loaded)}
        if scenario.mind and scenario.mind in MINDS:
            origins[f"the mind '{scenario.mind}'"] = MINDS.origin(scenario.mind)
        origins |= {f"the game '{name}'": origin_of(name) for name in self._games() if name in GAMES}
        origins |= {f"the act '{name}'": ACTS.origin(name) for name in self.acts if name in ACTS}
        return self.plugins | {what: origin for what, origin in origins.items() if origin}

    def to_json(self) -> dict[str, Any]:
        """Self-contained, so that a run opens, and a worker runs, without the user's files."""
        return {
            "scenario": self.scenario.model_dump(mode="json"),
            "personas": [persona.model_dump(mode="json") for persona in self.personas],
            "map": self.town.tiled,
            "groups": self.groups,
            "plugins": self._plugins_used(),
            **({"acts": self.acts} if self.acts else {}),
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Setup":
        return Setup(
            Scenario.model_validate(data["scenario"], context=STORED),
            [Persona.model_validate(persona) for persona in data["personas"]],
            _stored_town(data["map"]),
            groups=data.get("groups", {}),
            plugins=data.get("plugins", {}),
            acts=data.get("acts", []),
        )


@contextmanager
def reusing_maps(known: list[tuple[Any, Town]]) -> Iterator[None]:
    """In here, stored runs with one map share a Town, kept in `known`. Reading a map outlasts a short run."""
    token = _KNOWN_MAP.set(known)
    try:
        yield
    finally:
        _KNOWN_MAP.reset(token)


def _stored_town(tiled: Any) -> Town:
    known = _KNOWN_MAP.get(list[tuple[Any, Town]]())
    if not known or known[0][0] != tiled:
        known[:] = [(tiled, town_from_tiled(tiled, "the run's map"))]
    return known[0][1]


class Sources:
    """Maps and casts that have been read, for a caller that prepares many scenarios."""

    def __init__(self) -> None:
        self._map = cache(lambda map: load_town(Path(map) if map else None))
        self._towns: dict[tuple[str | None, str], Town] = {}
        self.cast = cache(lambda source, town, trait_scale: load_cast(source, town.places, trait_scale))

    def town(self, scenario: Scenario, source: str) -> Town:
        if (key := (scenario.map, repr(scenario.places))) not in self._towns:
            town, own = self._map(scenario.map), scenario.places
            self._towns[key] = with_own_places(town, own, f"{source}, at places") if own else town
        return self._towns[key]


def prepare(scenario: Scenario, source: str = "scenario", sources: Sources | None = None) -> Setup:
    scenario, sources = scenario.model_copy(deep=True), sources or Sources()
    town = sources.town(scenario, source)
    warnings = list(town.warnings)
    if isinstance(scenario.personas, list):
        cast = fit_cast(scenario.personas, town.places, source, scenario.trait_scale)
        if scenario.trait_scale:
            # So that preparing this scenario again does not rescale them twice.
            scenario.personas, scenario.trait_scale = cast.personas, None
    else:
        cast = sources.cast(scenario.personas, town, scenario.trait_scale)
    warnings += cast.warnings
    personas = take(cast.personas, scenario.residents or len(cast.personas), scenario.seed)
    if scenario.population:
        personas = as_people(personas, scenario.seed, bundled=_has_a_bundled_cast(scenario))
    names = [persona.name for persona in personas]
    check_settings(scenario.biases, f"{source}, at biases")
    scenario.people = {
        match_resident(name, names, f"{source}, at people"): entry for name, entry in scenario.people.items()
    }
    if scenario.mind:
        try:
            scenario.mind = MINDS.name_for(scenario.mind)
        except InputError as error:
            raise InputError(f"{source}, at mind: {error}") from None
    for persona in personas if scenario.places else ():
        follow_renamed_places(persona, town.places)
    setup = Setup(scenario, personas, town, warnings, _groups(scenario, personas, warnings, source))
    setup.personas = [_with_scenario(persona, setup, source) for persona in personas]
    _tie(setup, f"{source}, at network")
    resolve_events(setup, source)
    return setup


def resolve_events(setup: Setup, source: str, inherited: Sequence[Event] = ()) -> None:
    """A fork's `inherited` events were resolved and warned of in its parent, and are left as they are."""
    scenario, kept = setup.scenario, []
    old, new = {id(event) for event in inherited}, []
    for number, event in enumerate(scenario.events, 1):
        where = f"{source}, at events > item {number}"
        if id(event) in old:
            kept.append(event)
        elif setup.resolve(event, where):
            kept.append(event)
            new.append((where, event))
            setup.warnings += [f"{where}: {caution}" for caution in _cautions(event, setup)]
    scenario.events = kept
    known = setup.known()
    for where, event in new:
        try:
            event.check(known)
        except InputError as error:
            raise InputError(f"{where}: {error}") from None


def _cautions(event: Event, setup: Setup) -> list[str]:
    scenario = setup.scenario
    if not any(0 <= tick < scenario.ticks for tick in event.ticks(scenario.start)):
        span = f"{hhmm(scenario.start)} plus {scenario.ticks / 60:g} hours"
        return [f"this {event.kind} falls outside the run ({span}), so it never happens."]
    return event.cautions(scenario, setup.town) if hasattr(event, "cautions") else []


def _groups(
    scenario: Scenario, personas: list[Persona], warnings: list[str], source: str
) -> dict[str, list[str]]:
    if not scenario.groups:
        return {}
    where = f"{source}, at groups"
    names = {fold(form) for persona in personas for form in (persona.name, persona.name.split()[0])}
    for name, group in scenario.groups.items():
        if fold(name) in names:
            raise InputError(f"{where}: '{name}' is also a resident's name. Give the group another.")
        group.check(list(scenario.attitudes), f"{where} > {name}")
    groups = draw_members(scenario.groups, personas, scenario.seed, where)
    warnings += [
        f"{where}: nobody is in '{name}', so its settings and the events that are for it do nothing."
        for name, members in groups.items()
        if not members and scenario.groups[name].share != 0
    ]
    return groups


def _with_scenario(persona: Persona, setup: Setup, source: str) -> Persona:
    """The narrower setting wins: the town's, then a group's, then the resident's own entry."""
    scenario, name = setup.scenario, persona.name
    person = scenario.people.get(name, Person())
    biases, traits = persona.biases | scenario.biases, dict[str, float]()
    for group in map(scenario.groups.__getitem__, setup.groups_of(name)):
        biases |= group.biases_of(name, scenario.seed)
        traits |= group.traits_of(name, scenario.seed)
    biases |= person.biases
    traits.update(person.traits.items())
    check_settings(biases, f"{source}, {name}'s biases")
    changes = {"biases": biases, "traits": persona.traits.model_copy(update=traits)}
    source_of_cast = scenario.personas or "default"
    if traits and isinstance(source_of_cast, str) and is_bundled(source_of_cast):
        # Their prose was written to show their own traits. It goes at every level, so that arms stay alike.
        changes |= {"description": "", "voice": "plain"}
    elif persona.description and any(
        abs(x - getattr(persona.traits, n)) >= _MARKED for n, x in traits.items()
    ):
        changes["description"] = f"{persona.description} {name}'s character has changed since then."
    return persona.model_copy(update=changes)


def _tie(setup: Setup, source: str) -> None:
    if (network := setup.scenario.network) is None:
        return
    network.read_file(lambda warning: setup.warnings.append(f"{source}: {warning}"))
    names, keys = setup.names, dict[str, dict[str, float]]()
    if network.sort_by:
        starts = {name: setup.attitudes(name) for name in names}
        keys = {key: {name: starts[name][key] for name in names} for key in setup.scenario.attitudes}
        keys |= {key: {name: key in setup.groups_of(name) for name in names} for key in setup.groups}
    ties = network.ties(setup.personas, keys, setup.scenario.seed, source)
    left_out = sum(retie(persona, ties[persona.name]) for persona in setup.personas)
    if left_out and not _has_a_bundled_cast(setup.scenario):
        setup.warnings.append(
            f"{source}: it replaces the cast's ties, so {left_out:,} sentences, memories and aims that name "
            "an old tie are left out."
        )


def _has_a_bundled_cast(scenario: Scenario) -> bool:
    return not isinstance(scenario.personas, list) and is_bundled(scenario.personas or "default")
