"""A scenario: who lives in the town, for how long, with which biases, and what happens."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    BeforeValidator,
    Field,
    SerializeAsAny,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from oddville.agents.biases import known_biases
from oddville.agents.social.weights import SocialWeights
from oddville.common.errors import InputError
from oddville.common.files.reading import read_data
from oddville.common.limits import MAX_ATTITUDES, MAX_DAYS, MAX_EVENTS, MAX_GROUPS, MAX_RESIDENTS
from oddville.common.validation import (
    STORED,
    BiasSettings,
    ClockTime,
    Flag,
    Listed,
    Number,
    Text,
    UserModel,
    Whole,
    normalise_keys,
    validate,
)
from oddville.common.words import normalise_key, suggest
from oddville.personas.bundled import is_bundled
from oddville.personas.persona import Persona, Score
from oddville.personas.scales import TraitScale
from oddville.simulation.attitudes import Attitude
from oddville.simulation.events.base import Event
from oddville.simulation.events.unloaded import UnloadedEvent
from oddville.simulation.groups import Group, Preset, Trait
from oddville.simulation.network import AnyNetwork
from oddville.simulation.plugins import EVENTS, kind_of
from oddville.world.clock import DAY, HOUR
from oddville.world.renaming import AnyPlace
from oddville.world.tiled.schema import MAX_PLACES

BUNDLED = Path(__file__).parent / "scenarios"
_OTHER_SPELLINGS = {"rumor": "rumour", "denial": "correction", "biases": "bias"}

Multiplier = Annotated[Number, Field(ge=0, le=5)]
Part = Literal["memory", "reflection", "emotions", "learning", "system1", "system2"]
Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]


def _part(typed: Any) -> str:
    return normalise_key(typed).replace("_", "")


def _as_event(data: Any, info: ValidationInfo) -> Any:
    if isinstance(data, Event) and not isinstance(data, UnloadedEvent):
        # A run is read back by its events' kinds.
        EVENTS.add(kind_of(type(data)), type(data))
    if not isinstance(data, Mapping):
        return data
    if info.context == STORED:
        return _stored_event(data)
    kinds, data = EVENTS, normalise_keys(data)
    if "kind" not in data and "type" in data:
        data["kind"] = data.pop("type")
    if data.get("kind") is None:
        raise ValueError(f"an event needs a kind: {', '.join(kinds)}.")
    kind = normalise_key(data["kind"])
    kind = _OTHER_SPELLINGS.get(kind, kind)
    if kind not in kinds:
        hint = suggest(kind, kinds) or f" The kinds are {', '.join(kinds)}."
        raise ValueError(f"unknown kind of event '{data['kind']}'.{hint} Load your own with --plugin.")
    return kinds[kind].model_validate({**data, "kind": kind}, context=info.context)


def _stored_event(data: Mapping[str, Any]) -> Event:
    kind = data["kind"]
    try:
        return EVENTS.get(kind, UnloadedEvent).model_validate(data, context=STORED)
    except ValidationError:
        if kind not in EVENTS.added():
            raise
        # The plug-in's fields have changed since. That is no fault of the run.
        return UnloadedEvent.model_validate(data)


AnyEvent = Annotated[SerializeAsAny[Event], BeforeValidator(_as_event)]


class WellbeingSettings(UserModel):
    """Multipliers on how fast stress builds, and on the relief from each kind of care."""

    sensitivity: Multiplier | None = None
    rest: Multiplier | None = None
    support: Multiplier | None = None
    clinic: Multiplier | None = None


class Person(UserModel):
    """A scenario's entry for one resident."""

    biases: BiasSettings = Field(default_factory=dict)
    traits: Annotated[dict[Trait, Score], BeforeValidator(normalise_keys)] = Field(default_factory=dict)
    preset: Preset | None = None
    wellbeing: WellbeingSettings = Field(default_factory=WellbeingSettings)


def _cast_source(value: Any, info: ValidationInfo) -> Any:
    # Validated here, as a union would report each mistake twice.
    if isinstance(value, list):
        return TypeAdapter(list[Persona]).validate_python(value, context=info.context)
    return str(value) if isinstance(value, Path) else value


Method = Literal["trained", "contrast", "prompt", "repe-linear", "repe-projection", "lora", "random"]


class Scenario(UserModel):
    synonyms: ClassVar[dict[str, str]] = {"cast": "personas", "bias_method": "method"}

    description: Text | None = None
    # A bundled cast's name, a file or folder, or the personas themselves.
    personas: Annotated[Text | list[Persona] | None, BeforeValidator(_cast_source)] = None
    # The scale of the Big Five scores in a cast's file, such as 1-5.
    trait_scale: TraitScale | None = None
    residents: Annotated[Whole, Field(ge=1, le=MAX_RESIDENTS)] | None = None
    map: Text | None = None
    # Places of the scenario's own, by the key that casts and events name them with.
    places: dict[Text, AnyPlace] = Field(default_factory=dict, max_length=MAX_PLACES)
    start: ClockTime = 7 * HOUR
    days: Annotated[Number, Field(gt=0, le=MAX_DAYS)] | None = None
    hours: Annotated[Number, Field(gt=0, le=24 * MAX_DAYS)] | None = None
    seed: Whole = 0
    model: Text | None = None
    # Off, conversations pass on claims and moods without the model writing their words.
    speech: Flag = True
    # Left out, it is chosen from the model when the run begins.
    mind: Text | None = None
    without: Listed[Annotated[Part, BeforeValidator(_part)]] = Field(default_factory=list)
    # Of day 1.
    weekday: Annotated[Weekday, BeforeValidator(normalise_key)] = "monday"
    attitudes: dict[Text, Attitude] = Field(default_factory=dict, max_length=MAX_ATTITUDES)
    population: Annotated[Literal["people"], BeforeValidator(normalise_key)] | None = None
    biases: BiasSettings = Field(default_factory=dict)
    # How dials are applied; "random" is the control, an edit of the same size in a random direction.
    method: Method | None = None
    wellbeing: WellbeingSettings = Field(default_factory=WellbeingSettings)
    groups: dict[Text, Group] = Field(default_factory=dict, max_length=MAX_GROUPS)
    network: AnyNetwork = None
    social: SocialWeights = Field(default_factory=SocialWeights)
    people: dict[Text, Person] = Field(default_factory=dict, max_length=MAX_RESIDENTS)
    events: Listed[AnyEvent] = Field(default_factory=list, max_length=MAX_EVENTS)

    @model_validator(mode="before")
    @classmethod
    def _has_no_stray_bias(cls, data: Any) -> Any:
        for name in map(normalise_key, data if isinstance(data, Mapping) else ()):
            if name not in cls.model_fields and name in known_biases():
                raise ValueError(f"'{name}' goes under biases, as in biases: {{{name}: ...}}.")
        return data

    @model_validator(mode="after")
    def _has_one_length(self) -> "Scenario":
        if self.days is not None and self.hours is not None:
            raise ValueError("give days or hours, not both.")
        return self

    @property
    def ticks(self) -> int:
        return max(1, round(self.hours * HOUR if self.hours is not None else (self.days or 1) * DAY))


def bundled_scenarios() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BUNDLED.glob("*.yaml"))}


def load_scenario(source: str | Path | None = None) -> Scenario:
    """A scenario from a file or by a bundled name; the default town for None."""
    if source is None:
        return Scenario()
    path, bundled = Path(source), bundled_scenarios()
    if not path.is_file() and (name := normalise_key(source).replace("_", "-")) in bundled:
        path = bundled[name]
    elif not path.exists() and not path.suffix:
        hint = suggest(source, bundled) or f" The bundled scenarios are {', '.join(bundled)}."
        raise InputError(f"There is no scenario file or bundled scenario called '{source}'.{hint}")
    return anchored(validate(Scenario, read_data(path), path), path.parent)


def anchored(scenario: Scenario, folder: Path) -> Scenario:
    """Makes the files that a scenario names relative to `folder`."""
    if isinstance(scenario.personas, str) and not is_bundled(scenario.personas):
        scenario.personas = str(folder / Path(scenario.personas).expanduser())
    if scenario.map:
        scenario.map = str(folder / Path(scenario.map).expanduser())
    if scenario.network and scenario.network.file:
        scenario.network.file = str(folder / Path(scenario.network.file).expanduser())
    for event in scenario.events:
        # An event that names a file has this method.
        if anchor := getattr(event, "anchor", None):
            anchor(folder)
    return scenario


def parse_event(data: Any, source: str = "input") -> Event:
    return validate(AnyEvent, data, source)


def with_changes(
    scenario: Scenario, changes: Scenario | Mapping[str, Any], source: str | Path = "options"
) -> Scenario:
    """A copy in which the keys given in `changes` win. Biases merge, and win over narrower settings too."""
    given = changes if isinstance(changes, Scenario) else validate(Scenario, changes, source)
    update = {key: getattr(given, key) for key in given.model_fields_set}
    if given.days is not None or given.hours is not None:
        update |= {"days": given.days, "hours": given.hours}
    people = {name: person.model_copy(deep=True) for name, person in scenario.people.items()}
    groups = {name: group.model_copy() for name, group in scenario.groups.items()}
    holders: list[Person | Group] = [*people.values(), *groups.values()]
    for holder in holders:
        holder.biases = {bias: value for bias, value in holder.biases.items() if bias not in given.biases}
    update.setdefault("groups", groups)
    for typed, entry in given.people.items():
        name = next((known for known in people if known.casefold() == typed.casefold()), typed)
        before = people.get(name, Person())
        people[name] = Person(
            biases=before.biases | entry.biases,
            traits=before.traits | entry.traits,
            preset=entry.preset or before.preset,
            wellbeing=_merged(before.wellbeing, entry.wellbeing),
        )
    update |= {
        "biases": scenario.biases | given.biases,
        "people": people,
        "wellbeing": _merged(scenario.wellbeing, given.wellbeing),
        "social": scenario.social.model_copy(update=given.social.model_dump(exclude_unset=True)),
    }
    return scenario.model_copy(update=update).model_copy(deep=True)


def _merged(base: WellbeingSettings, changes: WellbeingSettings) -> WellbeingSettings:
    return base.model_copy(update=changes.model_dump(exclude_none=True))
