"""What a line of talk can do, as one record. The list of them is `society.acts.ACTS`."""

from inspect import cleandoc
from typing import Any, ClassVar

from oddville.agents.social.talk import Utterance


class Act:
    """A subclass's docstring tells a model when to use it. The methods are given the line as a `Said`."""

    name: str = ""
    # The fields of an `Utterance` that it reads. One that ends in "?" may be left out.
    fields: ClassVar[tuple[str, ...]] = ()

    # Format strings over the line's facts, `speaker` and `to`: the phrasebook's lines, and the direction
    # that asks a model to say it. Left empty, they are those under its name in voice/phrasebook.yaml.
    phrases: ClassVar[tuple[str, ...]] = ()
    direction: ClassVar[str] = ""
    # The facts that a model's line has to state.
    exact: ClassVar[tuple[str, ...]] = ()

    # How both sides remember it, in the third person and the past tense, and how much it matters (0 to 1).
    memory: ClassVar[str] = ""
    importance: ClassVar[float] = 0.0

    # From -1 to 1: the mood that hearers catch.
    tone: ClassVar[float | None] = None
    # The one who was addressed speaks next.
    wants_reply: ClassVar[bool] = True
    # It commits the speaker, so it is never made in their place or turned on another listener.
    binding: ClassVar[bool] = False
    # Bystanders may miss it.
    hushed: ClassVar[bool] = False
    # The act that hearers take it for, if not itself.
    heard_as: ClassVar[str] = ""

    @property
    def meaning(self) -> str:
        return " ".join(cleandoc(type(self).__doc__ or "").split())

    @property
    def has_effect(self) -> bool:
        return type(self).apply is not Act.apply

    def is_open(self, me: Any, talk: Any) -> bool:
        """Whether to offer it to a model at this turn."""
        return True

    def wish(self, me: Any, other: Any) -> float | tuple[Utterance, float] | None:
        """A guided resident's pull towards it, in log-odds against about 0 for small talk. None for never.

        An act with fields gives the line too.
        """
        return None

    def complete(self, said: Any) -> Utterance:
        """The line, with what the speaker left unsaid filled in."""
        return said.line

    def check(self, said: Any) -> str | None:
        """Why it cannot be done, if it cannot."""
        return None

    def consent(self, said: Any) -> Any:
        """A `Question` for the listener, if it takes their agreement. The first option agrees."""
        return None

    def apply(self, said: Any) -> None:
        """Its effect."""

    def remembered(self, said: Any, terms: dict[str, str]) -> str:
        """What came of it, as its `memory` says."""
        return self.memory.format(**terms)

    def stance(self, said: Any) -> bool | None:
        """The side of the line's claim that it passes on, if it does."""
        return None
