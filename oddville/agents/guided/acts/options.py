"""A feasible move, with the named terms that pull towards it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from oddville.agents.body import emotions
from oddville.agents.memory.timing import when
from oddville.agents.mind import Utterance, View
from oddville.agents.social import dealings, deeds
from oddville.agents.social.pronouns import in_view
from oddville.agents.social.records import Deed
from oddville.world.clock import DAY


@dataclass(frozen=True)
class Move:
    line: Utterance
    # In log-odds.
    parts: dict[str, float]

    @property
    def label(self) -> str:
        return f"{self.line.move.replace('_', ' ')} ({self.line.to}): {self.matter}".removesuffix(": ")

    @property
    def matter(self) -> str:
        line = self.line
        return "; ".join(filter(None, (dealings.goods(line.coins, line.thing), *line.facts.values())))


def move(name: str, to: str, facts: dict[str, str], parts: dict[str, float], **fields: Any) -> Move:
    given = {key: value for key, value in facts.items() if value}
    return Move(Utterance(name, to=to, facts=given, **fields), {k: v for k, v in parts.items() if v})


def clause(text: str) -> str:
    """A sentence as one of a line's facts."""
    return text.strip().rstrip(".")


def deed_words(me: View, deed: Deed, listener: str) -> str:
    return in_view(deed.text, me.name, listener)


def time_words(me: View, at: int) -> str:
    return when(me.now, at, me.around.clock.first_weekday)


def place_words(me: View, place: str, listener: str = "") -> str:
    return "at my house" if place == me.resident.home and listener else me.around.where(me.resident, place)


def staleness(me: View, listener: str, subject: str) -> float:
    """A subject that has come up with someone is dull for some days."""
    last = me.resident.tie(listener).subjects.get(subject)
    return 0.0 if last is None else -7.0 * 0.5 ** ((me.now - last) / (2 * DAY))


def temper(me: View, listener: str) -> dict[str, float]:
    """What pulls towards an insult."""
    resident, wrong = me.resident, deeds.grudge(me.resident, listener)
    return {
        "restraint": -4.0 - me.around.weights.restraint,
        "tie": -3.5 * resident.tie(listener).liking,
        "mood": 3.5 * resident.emotions["anger"] + 3 * resident.stress**2 - 0.5 * emotions.valence(resident),
        "trait": -1.8 * resident.lean("agreeableness") + 0.5 * resident.lean("neuroticism"),
        "memory": -2.5 * wrong.valence if wrong else 0.0,
    }


def one_of(me: View, choices: Sequence[str], *purpose: object) -> str:
    return choices[int(me.draw(*purpose) * len(choices))]
