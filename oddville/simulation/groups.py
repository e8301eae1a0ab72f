"""Groups of residents, drawn afresh for each seed, and the settings that their members get."""

from collections.abc import Mapping, Sequence
from math import isclose
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationInfo, model_validator

from oddville.agents.biases import catalogue, check_settings
from oddville.common.errors import InputError
from oddville.common.numbers import clamp
from oddville.common.seeds import keyed_random, keyed_uniform
from oddville.common.validation import (
    BiasSettings,
    Listed,
    Names,
    Number,
    Text,
    UserModel,
    as_mapping,
    normalise_keys,
)
from oddville.common.values import parse_number
from oddville.common.words import fold, normalise_key, suggest
from oddville.personas.persona import Persona, Score
from oddville.simulation.attitudes import Start
from oddville.simulation.events.base import match_resident
from oddville.steering.names import dial_names

Trait = Literal["openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism"]
Preset = Literal["anxious", "low_mood", "resilient"]
_ONE_BIAS: TypeAdapter[Any] = TypeAdapter(BiasSettings)


class Spread(UserModel):
    """A normal distribution. A draw beyond the setting's range is moved to its edge."""

    synonyms: ClassVar[dict[str, str]] = {"std": "sd"}

    mean: Number
    sd: Annotated[Number, Field(ge=0)] = 0.0

    def drawn(self, low: float, high: float, *keys: object) -> float:
        return clamp(keyed_random(*keys).gauss(self.mean, self.sd), low, high)


class TraitSpread(Spread):
    mean: Score


class Between(UserModel):
    min: Number | None = None
    max: Number | None = None


def _exactly(given: Any) -> Any:
    return given if isinstance(given, Mapping | Spread | Start) else {"mean": given, "sd": 0}


def _bias(given: Any) -> Any:
    if isinstance(given, Mapping | Spread):
        return Spread.model_validate(given)
    return _ONE_BIAS.validate_python({"bias": given})["bias"]


def _condition(given: Any, info: ValidationInfo) -> Any:
    # Validated here, as a union would report each mistake twice.
    if isinstance(given, Mapping | Between):
        return Between.model_validate(given, context=info.context)
    values = given if isinstance(given, list) else [given]
    return TypeAdapter(Listed[Text]).validate_python([str(v) if isinstance(v, bool) else v for v in values])


def _share(given: Any) -> Any:
    in_percent = isinstance(given, str) and given.strip().endswith("%")
    return parse_number(given.strip()[:-1]) / 100 if in_percent else given


class Group(UserModel):
    """Its members are those named and matched, or a share of them; with neither, a share of the town."""

    share: Annotated[Annotated[Number, Field(ge=0, le=1)] | None, BeforeValidator(_share)] = None
    members: Names = Field(default_factory=list)
    # By a column of the cast: its value, a list of values, or {min, max}.
    where: dict[Text, Annotated[Between | list[str], BeforeValidator(_condition)]] = Field(
        default_factory=dict
    )
    biases: Annotated[
        dict[str, Annotated[Any, BeforeValidator(_bias)]],
        BeforeValidator(normalise_keys),
        BeforeValidator(as_mapping),
    ] = Field(default_factory=dict)
    traits: Annotated[
        dict[Trait, Annotated[TraitSpread, BeforeValidator(_exactly)]], BeforeValidator(normalise_keys)
    ] = Field(default_factory=dict)
    # Where its members start on the scenario's attitudes.
    attitudes: dict[Text, Annotated[Start, BeforeValidator(_exactly)]] = Field(default_factory=dict)
    preset: Preset | None = None

    @model_validator(mode="after")
    def _has_members(self) -> "Group":
        if self.share is None and not self.members and not self.where:
            raise ValueError("say who is in this group, with share, members or where.")
        return self

    def check(self, attitudes: Sequence[str], source: str) -> None:
        means = {bias: one.mean if isinstance(one, Spread) else one for bias, one in self.biases.items()}
        check_settings(means, f"{source} > biases")
        for name in self.attitudes.keys() - set(attitudes):
            raise InputError(f"{source}: the scenario has no attitude '{name}'.{suggest(name, attitudes)}")

    def biases_of(self, resident: str, seed: int) -> dict[str, Any]:
        drawn = dict(self.biases)
        for bias, spread in self.biases.items():
            if isinstance(spread, Spread):
                known = next(one for one in catalogue() if one["name"] == bias)
                value = spread.drawn(known["low"], known["high"], seed, "group", bias, resident)
                # Each setting of a dial is an edit of its own, and residents who share one share its work.
                drawn[bias] = round(value, 1 if bias in dial_names() else 4)
        return drawn

    def traits_of(self, resident: str, seed: int) -> dict[str, float]:
        return {
            trait: round(spread.drawn(0, 10, seed, "group", trait, resident), 2)
            for trait, spread in self.traits.items()
        }


def draw_members(
    groups: Mapping[str, Group], personas: Sequence[Persona], seed: int, source: str
) -> dict[str, list[str]]:
    """Groups with a share never overlap. A larger share keeps the members of a smaller one."""
    pools = {name: _pool(group, personas, f"{source} > {name}") for name, group in groups.items()}
    members, taken = dict(pools), set[str]()
    for name, size in _sizes(groups, pools, source).items():
        free = [resident for resident in pools[name] if resident not in taken]
        if len(free) < size:
            raise InputError(
                f"{source} > {name}: it needs {size} residents, and the groups before it leave {len(free)}. "
                "Groups with a share never overlap."
            )
        chosen = set(sorted(free, key=lambda resident: keyed_uniform(seed, "group", name, resident))[:size])
        members[name] = [resident for resident in free if resident in chosen]
        taken |= chosen
    return members


def _sizes(groups: Mapping[str, Group], pools: Mapping[str, list[str]], source: str) -> dict[str, int]:
    shares = {name: group.share for name, group in groups.items() if group.share is not None}
    sizes: dict[str, int] = {}
    for pool in {tuple(pools[name]) for name in shares}:
        rivals = {name: share for name, share in shares.items() if tuple(pools[name]) == pool}
        total = sum(rivals.values())
        if total > 1.011:
            raise InputError(f"{source}: the shares of {', '.join(rivals)} add up to {total:g}, more than 1.")
        sizes |= {name: int(share * len(pool) + 0.5) for name, share in rivals.items()}
        # Rounding must neither overfill the town, nor leave anyone out when the shares cover it.
        while (gap := len(pool) - sum(sizes[name] for name in rivals)) < 0 or (
            gap and isclose(total, 1, abs_tol=0.011)
        ):
            step = 1 if gap > 0 else -1
            sizes[max(rivals, key=lambda name: step * (rivals[name] * len(pool) - sizes[name]))] += step
    return {name: sizes[name] for name in shares}


def _pool(group: Group, personas: Sequence[Persona], source: str) -> list[str]:
    names = [persona.name for persona in personas]
    wanted = {match_resident(typed, names, source) for typed in group.members} or set(names)
    cast = {persona.name: columns_of(persona) for persona in personas} if group.where else {}
    for typed, condition in group.where.items():
        column, known = normalise_key(typed), dict.fromkeys(key for row in cast.values() for key in row)
        if column not in known:
            hint = suggest(column, known) or f" Its columns are {', '.join(known)}."
            raise InputError(f"{source}: the cast has no column '{typed}'.{hint}")
        try:
            wanted &= {name for name, row in cast.items() if column in row and _meets(row[column], condition)}
        except ValueError as error:
            raise InputError(f"{source}: min and max need a number in '{typed}': {error}") from None
    return [name for name in names if name in wanted]


def columns_of(persona: Persona) -> dict[str, Any]:
    """What a group can be defined by."""
    own = {key: getattr(persona, key) for key in ("age", "job", "workplace", "home", "savings", "wage")}
    return {
        key: value
        for key, value in (own | dict(persona.traits) | persona.attributes).items()
        if value is not None
    }


def _meets(value: Any, condition: Between | list[str]) -> bool:
    if isinstance(condition, Between):
        number = parse_number(value)
        return (condition.min is None or number >= condition.min) and (
            condition.max is None or number <= condition.max
        )
    return fold(f"{value:g}" if isinstance(value, float) else str(value)) in map(fold, condition)
