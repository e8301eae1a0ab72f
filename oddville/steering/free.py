"""Items in any wording: a text, its mirror, and two answers."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from oddville.common.validation import Text, UserModel, normalise_keys
from oddville.common.values import parse_text
from oddville.models.interface import ScoreRequest
from oddville.models.prompting import prompt
from oddville.steering.paradigms import ITEM, MIRROR, NO_CUE, PARTICIPANT

FREE = "free"
LONGEST_TEXT = 4000


def _answer(value: object) -> object:
    # YAML reads a bare Yes or No as a truth value.
    return ("Yes" if value else "No") if isinstance(value, bool) else value


def _passage(value: object) -> str:
    """Its lines are kept, since a thread or a feed is laid out by them."""
    return value.strip() if isinstance(value, str) else "" if value is None else parse_text(value)


Answer = Annotated[Text, BeforeValidator(_answer), Field(max_length=200)]
Passage = Annotated[str, BeforeValidator(_passage), Field(max_length=LONGEST_TEXT)]


class FreeItem(UserModel):
    """The first option follows the item's cue, and the second the mirror's."""

    item: Passage
    mirror: Passage
    options: tuple[Answer, Answer]
    # The first words of the answer.
    opening: Passage = ""
    # The same question with no cue, on which a dial should do nothing.
    neutral: Passage = ""

    @model_validator(mode="before")
    @classmethod
    def _from_a_table(cls, data: Any) -> Any:
        """A table gives the options in the columns `first` and `second`, and may number its rows."""
        if not isinstance(data, dict):
            return data
        data = {key: value for key, value in normalise_keys(data).items() if key not in ("id", "tag")}
        if "options" not in data and {"first", "second"} <= data.keys():
            data["options"] = (data.pop("first"), data.pop("second"))
        return data

    @model_validator(mode="after")
    def _differs(self) -> Self:
        if not self.item.strip() or not self.mirror.strip():
            raise ValueError("an item and its mirror each need some text.")
        if self.item.split() == self.mirror.split():
            raise ValueError("the mirror is the same as the item. Its cue should point the other way.")
        if self.options[0] == self.options[1]:
            raise ValueError("the two options are the same.")
        return self

    def request(self, side: int, who: str = PARTICIPANT) -> ScoreRequest:
        text = {ITEM: self.item, MIRROR: self.mirror, NO_CUE: self.neutral}[side]
        fields = prompt("steering/free", who=who, text=text, opening=self.opening)
        return ScoreRequest(**fields, options=tuple(" " * bool(fields["prefill"]) + o for o in self.options))
