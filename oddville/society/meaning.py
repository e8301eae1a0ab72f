"""What a text means for the town's rules, as the model reads it. Each gives None when a call fails.

A model says Yes or No to almost anything, so a reading sets one question against its opposite.
"""

import math
import re
from collections.abc import Sequence

from oddville.common.numbers import softmax
from oddville.common.words import fold, mentions
from oddville.models.choices import FORWARDS, YES_NO, MultipleChoice, lean, leanings
from oddville.models.rounds import Task, together

PURPOSE = "read/meaning"
# The gap in log-odds between two opposite questions at which a reading is three quarters of the way.
_CLEAR = 8.0
# A text takes a side only when the model is this sure of it.
_SURE = 0.6


def concerns(text: str, name: str, office: str | None) -> bool:
    """Whether it names a resident, or their office, such as "the mayor". It needs no model."""
    return mentions(text, name) or bool(office and re.search(rf"\b{re.escape(fold(office))}\b", fold(text)))


def good_for(text: str, name: str, office: str | None = None) -> Task[float | None]:
    """From -1, for what would hurt that person, to 1."""
    return _between(
        _about(text, name, office), *(f"Is that {news} news for {name}?" for news in ("good", "bad"))
    )


def speaks_well_of(text: str, name: str, office: str | None = None) -> Task[float | None]:
    """From -1, for what is damning, to 1."""
    questions = (f"Would people think {how} of {name} for it?" for how in ("better", "worse"))
    return _between(_about(text, name, office), *questions)


def subject_of(text: str, names: Sequence[str]) -> Task[str | None]:
    """Which of several people that a text names it tells on, or tells well of."""
    chances = yield from _chances(f"“{text}”\nWhose behaviour is this story about?", names)
    return None if chances is None else names[chances.index(max(chances))]


def _about(text: str, name: str, office: str | None) -> str:
    return f"{name} is {office}.\n“{text}”" if office else f"“{text}”"


def tone(text: str) -> Task[float | None]:
    """From -1 for gloomy to 1 for cheerful."""
    return _between(f"A post says: “{text}”", *(f"Is its mood {mood}?" for mood in ("positive", "negative")))


def is_a_claim(text: str) -> Task[bool | None]:
    kinds = ("It claims something about the world, true or not", "It gives a feeling, a taste or a greeting")
    chances = yield from _chances(f"A post says: “{text}”\nWhat does it mainly do?", kinds)
    return None if chances is None else chances[0] > _SURE


def bearing(text: str, view: str) -> Task[int | None]:
    """1 if the text speaks for the view, -1 if against it, and 0 if it is beside the point."""
    sides = ("It supports the view", "It goes against the view", "It is about something else")
    return _side(f"View: “{view}”\nStatement: “{text}”\nHow does the statement bear on the view?", sides)


def reason_to(fact: str, motion: str) -> Task[int | None]:
    """1 if the fact is a reason to vote for the motion, -1 if against it, and 0 if neither."""
    text = f"A town votes on whether to {motion}.\nNews: “{fact}”\nWhat does this news mean for a voter?"
    sides = ("It is a reason to vote yes", "It is a reason to vote no", "It has nothing to do with the vote")
    return _side(text, sides)


def _side(text: str, sides: Sequence[str]) -> Task[int | None]:
    chances = yield from _chances(text, sides)
    return None if chances is None else (chances[0] > _SURE) - (chances[1] > _SURE)


def _between(text: str, question: str, opposite: str) -> Task[float | None]:
    # Any liking for the first place is in both, and cancels.
    asked = (MultipleChoice("", f"{text}\n{each}", YES_NO, purpose=PURPOSE) for each in (question, opposite))
    one, other = yield from together(lean(each, FORWARDS) for each in asked)
    return None if one is None or other is None else round(math.tanh((one - other) / _CLEAR), 2)


def _chances(text: str, options: Sequence[str]) -> Task[list[float] | None]:
    scores = yield from leanings(MultipleChoice("", text, options, purpose=PURPOSE))
    return None if scores is None else softmax(scores)
