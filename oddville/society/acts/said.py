"""A line as it is said, and what an act may do with it. All of it is public but `ctx`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from oddville.agents.body import emotions
from oddville.agents.resident import Resident
from oddville.agents.social import dealings, relationships
from oddville.agents.social.records import Deed
from oddville.agents.social.talk import Utterance
from oddville.common.errors import InputError
from oddville.society import books, ties
from oddville.society.context import Context


@dataclass
class Said:
    ctx: Context
    line: Utterance
    speaker: Resident
    listener: Resident
    # The listener and the rest of the conversation; and those who only overhear it.
    company: list[Resident]
    bystanders: list[Resident]
    # What the speaker has heard of the talk so far.
    earlier: Sequence[Utterance] = ()
    # The id of the talk's own event, and of the latest that this act has noted.
    began: str = ""
    event: str = ""
    # The mind gave the words itself, so what they decide stands.
    in_own_words: bool = False

    @property
    def now(self) -> int:
        return self.ctx.now

    @property
    def hearers(self) -> list[Resident]:
        return [*self.company, *self.bystanders]

    @property
    def goods(self) -> str:
        """The line's coins and thing, in words."""
        return dealings.goods(self.line.coins, self.line.thing)

    @property
    def due(self) -> int | None:
        return None if self.line.due_day is None else dealings.end_of_day(self.line.due_day)

    def heard(self, *moves: str) -> Utterance | None:
        """The latest such act by someone else in this talk."""
        acts = (act for line in self.earlier[::-1] for act in line.acts)
        return next((one for one in acts if one.move in moves and one.speaker != self.speaker.name), None)

    def note(self, kind: str, text: str, notable: bool = True, cause: str = "", **data: Any) -> str:
        """Adds a row to the `events` table, which the act's own row then cites."""
        cause = cause or self.line.cause or self.began
        self.event = self.ctx.note(kind, self.speaker, text, self.listener.name, notable, cause, **data)
        return self.event

    def hand_over(self, giver: Resident, taker: Resident, coins: float = 0.0, thing: str = "") -> None:
        """Moves coins or a thing, which the act's `check` must have made sure of."""
        if not 0 <= coins <= giver.money + 0.005 or (thing and thing not in giver.things):
            what = dealings.goods(coins, thing)
            raise InputError(
                f"The act '{self.line.move}' hands over {what}, which {giver.name} does not have."
            )
        books.hand_over(self.ctx, giver, taker, coins, thing, self.event or self.began)

    def deed(self, text: str, valence: float, trust: float = 0.0, public: bool = True, why: str = "") -> None:
        """Something done to the listener, from -1 to 1. It moves ties, and whoever saw it can tell of it."""
        deed = Deed(self.speaker.name, self.listener.name, text, valence, self.now, self.event or self.began)
        present = (self.speaker, *(self.hearers if public else [self.listener]))
        ties.take_to_heart(self.ctx, deed, present, why or self.line.move, trust)

    def move_tie(self, liking: float, trust: float = 0.0, closeness: float = 0.0, why: str = "") -> None:
        """Changes how the listener stands towards the speaker."""
        why, event = why or self.line.move, self.event or self.line.cause
        relationships.shift(self.ctx, self.listener, self.speaker.name, closeness, liking, why, event, trust)

    def feel(self, resident: Resident, valence: float) -> None:
        emotions.feel_valence(resident, valence)
