"""Who a resident is when a run begins."""

from datetime import date
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from oddville.common.validation import (
    BiasSettings,
    ClockTime,
    Listed,
    Names,
    Number,
    Text,
    UserModel,
    Whole,
    normalise_key,
)

MAX_NAME = 80
MAX_ENTRIES = 200
MAX_RELATIONSHIPS = 5_000


def _one_line(name: str) -> str:
    if len(name) > MAX_NAME:
        raise ValueError(f"a name may have at most {MAX_NAME} characters.")
    return " ".join(name.split())


def _place_name(text: str) -> str:
    return normalise_key(text).removeprefix("the_").replace("café", "cafe")


def _sentences(value: Any) -> Any:
    return " ".join(value) if isinstance(value, list) and all(isinstance(s, str) for s in value) else value


def _iso_date(value: Any) -> str:
    try:
        return date.fromisoformat(str(value).strip()).isoformat()
    except ValueError:
        raise ValueError("expected a date such as 2027-04-30.") from None


Name = Annotated[Text, AfterValidator(_one_line)]
PlaceName = Annotated[Text, AfterValidator(_place_name)]
Score = Annotated[Number, Field(ge=0, le=10)]
Prose = Annotated[str, BeforeValidator(_sentences), Field(max_length=4_000), AfterValidator(str.strip)]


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


class Routine(UserModel):
    """Minutes after midnight. `sleep` may fall after midnight, and so be less than `wake`."""

    wake: ClockTime = 7 * 60
    sleep: ClockTime = 22 * 60 + 30
    work_start: ClockTime = 9 * 60
    work_end: ClockTime = 17 * 60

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
    deadline: Annotated[str, BeforeValidator(_iso_date)] | None = None


class Relationship(UserModel):
    """`relation` is what the other person is to this one: "sister", "boss"."""

    synonyms: ClassVar[dict[str, str]] = {"relationship": "relation"}

    relation: Text = "acquaintance"
    closeness: Score = 5.0
    liking: Annotated[Number, Field(ge=-1, le=1)] = 0.3


def _short_for(key: str) -> BeforeValidator:
    """Lets bare text stand for an entry with only `key` set."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


class Persona(UserModel):
    """Tasks, pastimes, goals and steps are first-person verb phrases that fit after "I want to"."""

    synonyms: ClassVar[dict[str, str]] = {"occupation": "job", "hobbies": "pastimes"}

    name: Name
    age: Annotated[Whole, Field(ge=0, le=130)] = 35
    job: Text = "resident"
    workplace: PlaceName | None = None
    home: PlaceName | None = None
    description: Prose = ""
    voice: Prose = "plain"
    traits: Traits = Field(default_factory=Traits)
    routine: Routine = Field(default_factory=Routine)
    tasks: Listed[Text] = Field(default_factory=list, max_length=MAX_ENTRIES)
    pastimes: Listed[Annotated[Pastime, _short_for("activity")]] = Field(
        default_factory=list, max_length=MAX_ENTRIES
    )
    goals: Listed[Annotated[Goal, _short_for("text")]] = Field(default_factory=list, max_length=MAX_ENTRIES)
    skills: dict[Text, Score] = Field(default_factory=dict, max_length=MAX_ENTRIES)
    relationships: dict[Name, Annotated[Relationship, _short_for("relation")]] = Field(
        default_factory=dict, max_length=MAX_RELATIONSHIPS
    )
    memories: Listed[Text] = Field(default_factory=list, max_length=MAX_ENTRIES)
    biases: BiasSettings = Field(default_factory=dict)
    character_biases: Names = Field(default_factory=list, max_length=MAX_ENTRIES)
    authority: Text | None = None
    savings: Annotated[Number, Field(ge=0, le=1e9)] = 200.0
    wage: Annotated[Number, Field(ge=0, le=1e6)] = 10.0
