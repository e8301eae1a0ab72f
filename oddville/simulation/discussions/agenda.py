"""What a discussion is about, as a scenario gives it, and how far it has got."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from oddville.common.limits import MAX_OPTIONS, MAX_PASSAGE
from oddville.common.validation import Listed, Text, UserModel, Whole
from oddville.common.words import fold, quote, suggest
from oddville.simulation.surveys.items import Key, joined

MOST_ROUNDS, MOST_FACTS = 20, 200
BEFORE, AFTER, FACTS_SHARED = "before", "after", "facts_shared"
Passage = Annotated[Text, Field(max_length=MAX_PASSAGE)]


class Fact(UserModel):
    text: Passage
    # The option that it speaks for. A model reads that for itself, so only a run with none uses it.
    favours: Text | None = None


def _fact(given: Any) -> Any:
    return {"text": given} if isinstance(given, str) else given


class Agenda(UserModel):
    synonyms: ClassVar[dict[str, str]] = {"members": "to", "choices": "options", "favors": "favours"}

    name: Key = "discussion"
    question: Passage
    options: Annotated[Listed[Text], Field(min_length=2, max_length=MAX_OPTIONS)] = Field(
        default_factory=lambda: ["Yes", "No"]
    )
    # What they all know, and the option that it speaks for.
    brief: Text | None = None
    favours: Text | None = None
    # What each alone knows.
    facts: dict[Text, Listed[Annotated[Fact, BeforeValidator(_fact)]]] = Field(default_factory=dict)
    rounds: Annotated[Whole, Field(ge=0, le=MOST_ROUNDS)] = 2
    order: Literal["listed", "random"] = "listed"
    place: Text | None = None
    # The longest that it may take, with the walk there.
    minutes: Annotated[Whole, Field(ge=1)] | None = None

    @model_validator(mode="after")
    def _hangs_together(self) -> "Agenda":
        names = [joined(option, *when) for option in self.options for when in ((), (BEFORE,))]
        if len({*names, FACTS_SHARED, ""}) < len(names) + 2:
            raise ValueError("each option names an outcome, so they must differ in their letters or digits.")
        facts = [fact for held in self.facts.values() for fact in held]
        if len(facts) > MOST_FACTS:
            raise ValueError(f"a discussion has up to {MOST_FACTS} facts.")
        self.favours = self._option(self.favours)
        for fact in facts:
            fact.favours = self._option(fact.favours)
        return self

    def _option(self, typed: str | None) -> str | None:
        found = next((option for option in self.options if fold(option) == fold(typed or "")), None)
        if typed and not found:
            raise ValueError(
                f"'favours' names {quote(typed)}, which is no option.{suggest(typed, self.options)}"
            )
        return found

    def all_facts(self) -> dict[str, Fact]:
        """By their words. Several members may hold one."""
        return {fact.text: fact for held in self.facts.values() for fact in held}


class Judgement(BaseModel):
    """What a member made of the facts that they had, alone. A doubtful answer is given up more easily."""

    facts: tuple[str, ...]
    answer: str
    # For each option, the logarithm of its chance.
    odds: list[float]


class Sitting(BaseModel):
    """A discussion under way. It is saved in keyframes."""

    agenda: Agenda
    members: list[str]
    # The id of the event that opened it, and of its conversation.
    began: str
    conversation: str
    place: str
    # Minutes of the run's clock: the latest at which the talk starts, and at which it ends.
    starts_by: int
    ends_by: int
    # Who is still to speak, in order, and how many have.
    speakers: list[str]
    spoken: int = 0
    has_voted: bool = False
    # The latest lines, with their speakers.
    latest: list[tuple[str, str]] = Field(default_factory=list)
    # The facts that have been said, and by whom.
    shared: dict[str, str] = Field(default_factory=dict)
    judged: dict[str, Judgement] = Field(default_factory=dict)
    # What each last said that they thought, and those who have said so since the latest fact came out.
    stated: dict[str, str] = Field(default_factory=dict)
    informed: list[str] = Field(default_factory=list)
