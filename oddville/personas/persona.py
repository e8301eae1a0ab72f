"""Who a resident is when a run begins."""

import re
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from oddville.common.limits import MAX_COLUMNS, MAX_ENTRIES, MAX_NAME, MAX_RESIDENTS
from oddville.common.validation import (
    BiasSettings,
    ClockTime,
    Listed,
    Money,
    Names,
    Number,
    Text,
    UserModel,
    Whole,
    normalise_keys,
)
from oddville.common.values import parse_date, parse_text
from oddville.common.words import normalise_key, quote, suggest
from oddville.personas import privacy
from oddville.world.clock import WEEKDAYS
from oddville.world.town import place_name


def _one_line(name: str) -> str:
    if len(name) > MAX_NAME:
        raise ValueError(f"a name may have at most {MAX_NAME} characters.")
    return " ".join(name.split())


def _ended(text: str) -> str:
    return f"{text}." if text[-1].isalnum() else text


def _joined(separator: str, as_sentences: bool = False) -> BeforeValidator:
    """Text that may be empty, or given as a list of parts."""

    def join(value: Any) -> str:
        parts = value if isinstance(value, list) else [value]
        texts = [parse_text(part) for part in parts if part]
        if len(texts) > 1:
            texts = [_ended(text) if as_sentences else text for text in texts]
        text = separator.join(texts)
        return parse_text(text) if text else ""

    return BeforeValidator(join)


Name = Annotated[Text, AfterValidator(_one_line)]
PlaceName = Annotated[Text, AfterValidator(place_name)]
Score = Annotated[Number, Field(ge=0, le=10)]


class Traits(UserModel):
    """The Big Five, from 0 to 10."""

    synonyms: ClassVar[dict[str, str]] = {
        "extroversion": "extraversion",
        "openness_to_experience": "openness",
    }

    openness: Score = 5.0
    conscientiousness: Score = 5.0
    extraversion: Score = 5.0
    agreeableness: Score = 5.0
    neuroticism: Score = 5.0


def _weekdays(value: Any) -> list[str] | None:
    """From a list, or from "Sat, Sun" or "Saturday and Sunday"."""
    if value is None:
        return None
    typed = " ".join(map(parse_text, value if isinstance(value, list) else [value]))
    days = []
    for word in re.findall(r"\w+", typed.lower()):
        named = [day for day in WEEKDAYS if len(word) > 1 and f"{day}s".startswith(word)]
        if not named and word not in ("and", "none"):
            raise ValueError(f"{quote(word)} is not a day of the week.{suggest(word, WEEKDAYS)}")
        days += named
    return [day for day in WEEKDAYS if day in days]


class Routine(UserModel):
    """Minutes after midnight. `sleep` may fall after midnight, and so be less than `wake`."""

    synonyms: ClassVar[dict[str, str]] = {"wake_up": "wake", "bedtime": "sleep"}

    wake: ClockTime = 7 * 60
    sleep: ClockTime = 22 * 60 + 30
    work_start: ClockTime = 9 * 60
    work_end: ClockTime = 17 * 60
    # Left out, the workplace decides.
    days_off: Annotated[list[str] | None, BeforeValidator(_weekdays)] = None

    @model_validator(mode="after")
    def _has_a_day(self) -> "Routine":
        if self.wake == self.sleep:
            raise ValueError("wake and sleep are the same time.")
        return self


class Pastime(UserModel):
    activity: Text
    place: PlaceName = "home"


class Goal(UserModel):
    text: Text
    step: Text | None = None
    place: PlaceName = "home"
    deadline: Annotated[str, BeforeValidator(parse_date)] | None = None


class Relationship(UserModel):
    """`relation` is what the other person is to this one: "sister", "boss"."""

    synonyms: ClassVar[dict[str, str]] = {"relationship": "relation"}

    relation: Text = "acquaintance"
    closeness: Score = 5.0
    liking: Annotated[Number, Field(ge=-1, le=1)] = 0.3


class Debt(UserModel):
    """What a resident owes another as the run begins."""

    synonyms: ClassVar[dict[str, str]] = {"amount": "coins", "due": "due_day", "creditor": "to"}

    to: Name
    coins: Annotated[Money, Field(gt=0, le=1e9)]
    # Counted from 1. Left out, no day was agreed.
    due_day: Annotated[Whole, Field(ge=1)] | None = None


def _bare_names(value: Any) -> Any:
    """A list of names stands for relationships with nothing more said."""
    if isinstance(value, list) and all(isinstance(name, str) for name in value):
        return {name: {} for name in value}
    return value


def _attribute_texts(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    given = {key: each for key, each in normalise_keys(value).items() if each not in (None, "")}
    return {key: str(each).lower() if isinstance(each, bool) else each for key, each in given.items()}


def _as_keys(names: list[str]) -> list[str]:
    return list(map(normalise_key, names))


def _short_for(key: str) -> BeforeValidator:
    """Lets bare text stand for an entry with only `key` set."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


class Persona(UserModel):
    """Tasks, pastimes, goals and steps are first-person verb phrases that fit after "I want to"."""

    synonyms: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("occupation", "profession", "job_title"), "job"),
        **dict.fromkeys(("bio", "biography"), "description"),
        **dict.fromkeys(("full_name", "real_name", "realname"), "name"),
        "hobbies": "pastimes",
        "secret": "secrets",
    }

    name: Name
    age: Annotated[Whole, Field(ge=0, le=130)] = 35
    job: Text = "resident"
    workplace: PlaceName | None = None
    home: PlaceName | None = None
    description: Annotated[str, _joined(" ", as_sentences=True)] = ""
    voice: Annotated[str, _joined(", ")] = "plain"
    traits: Traits = Field(default_factory=Traits)
    routine: Routine = Field(default_factory=Routine)
    tasks: Listed[Text] = Field(default_factory=list, max_length=MAX_ENTRIES)
    pastimes: Listed[Annotated[Pastime, _short_for("activity")]] = Field(
        default_factory=list, max_length=MAX_ENTRIES
    )
    goals: Listed[Annotated[Goal, _short_for("text")]] = Field(default_factory=list, max_length=MAX_ENTRIES)
    skills: dict[Text, Score] = Field(default_factory=dict, max_length=MAX_ENTRIES)
    relationships: Annotated[
        dict[Name, Annotated[Relationship, _short_for("relation")]], BeforeValidator(_bare_names)
    ] = Field(default_factory=dict, max_length=MAX_RESIDENTS)
    memories: Listed[Text] = Field(default_factory=list, max_length=MAX_ENTRIES)
    biases: BiasSettings = Field(default_factory=dict)
    character_biases: Listed[Text] = Field(default_factory=list, max_length=MAX_ENTRIES)
    authority: Text | None = None
    savings: Annotated[Money, Field(ge=0, le=1e9)] = 200.0
    wage: Annotated[Money, Field(ge=0, le=1e6)] = 10.0
    # What they own besides coins, such as "a gold watch".
    things: Listed[Text] = Field(default_factory=list, max_length=MAX_ENTRIES)
    # First-person sentences that only they know.
    secrets: Listed[Text] = Field(default_factory=list, max_length=MAX_ENTRIES)
    debts: Listed[Debt] = Field(default_factory=list, max_length=MAX_ENTRIES)
    # Whatever else the cast says of them, such as gender, income or party.
    attributes: Annotated[dict[Text, Text], BeforeValidator(_attribute_texts)] = Field(
        default_factory=dict, max_length=MAX_COLUMNS
    )
    # The attributes that no prompt may hold, and `name` if it is an id. What `privacy` can tell is added.
    private: Annotated[Names, AfterValidator(_as_keys)] = Field(default_factory=list)

    def background(self) -> str:
        """The attributes for a prompt, in any person: "Gender: male. Party: Green.", or nothing."""
        return " ".join(privacy.for_prompts(self.attributes, self.private)[0])

    @property
    def is_named_by_an_id(self) -> bool:
        return "name" in self.private or bool(privacy.holds_an_identifier(self.name))
