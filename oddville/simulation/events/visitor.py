"""A visitor's line to a resident, as the move that it was read as."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, model_validator

from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.agents.social import attitudes
from oddville.agents.social.records import Claim
from oddville.agents.social.talk import Proposal, Utterance
from oddville.common.errors import InputError
from oddville.common.limits import MAX_PASSAGE
from oddville.common.validation import Number, Text
from oddville.simulation.events.base import match_resident
from oddville.simulation.events.intentions import Phrase, Timed
from oddville.simulation.events.stage import Stage
from oddville.simulation.events.town_life import Valence
from oddville.society import gatherings, visitors
from oddville.society.acts import ACTS
from oddville.society.visitors import VISITOR
from oddville.world.clock import DAY, HOUR
from oddville.world.events import TileEvent
from oddville.world.town import Town

# These take effect as a resident's do. The rest need a claim, a gathering or a view of the visitor's own.
_AS_ANYONE = ("praise", "comfort", "apologise", "complain", "insult", "give")
# A stranger is rare enough to be remembered tomorrow.
_MEMORABLE = 0.5
_NEEDS = {"gossip": "claim", "deny": "claim", "invite": "name", "argue": "attitude"}


class Say(Timed):
    kind: Literal["say"] = "say"
    text: Annotated[Text, Field(max_length=MAX_PASSAGE)]
    move: Literal[
        "remark",
        "ask",
        "gossip",
        "deny",
        "invite",
        "argue",
        "praise",
        "comfort",
        "apologise",
        "complain",
        "insult",
        "give",
    ] = "remark"
    # A plug-in's act, which the line does too.
    act: Text | None = None
    # For give, and for that act. They come from outside town.
    coins: Annotated[Number, Field(ge=0, le=1e6)] = 0.0
    thing: Phrase | None = None
    # For gossip and deny, as in a rumour.
    claim: Annotated[Text, Field(max_length=MAX_PASSAGE)] | None = None
    about: Text | None = None
    # How well or badly the claim speaks of that person; for argue, the position that is argued for.
    valence: Valence = 0.0
    # For invite: the gathering, which the resident may pass on.
    name: Phrase | None = None
    place: Text | None = None
    attitude: Text | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> "Say":
        if not self.to:
            raise ValueError("a line needs 'to': the resident to whom it is said.")
        if (needed := _NEEDS.get(self.move)) and getattr(self, needed) is None:
            raise ValueError(f"the move '{self.move}' needs '{needed}'.")
        if self.move == "give" and not (self.coins or self.thing):
            raise ValueError("the move 'give' needs 'coins' or 'thing'.")
        return self

    def resolve(self, names: Sequence[str], town: Town, source: str) -> None:
        super().resolve(names, town, source)
        self.about = self.about and match_resident(self.about, names, source)
        if self.act and self.act in ACTS and self.act not in ACTS.added():
            raise InputError(f"{source}: 'act' is for a plug-in's act. Oddville's own go under 'move'.")

    def apply(self, town: Stage) -> None:
        ctx = town.ctx
        for resident in town.concerned(self.to):
            text = f"A visitor says to {resident.name}: “{self.text}”"
            said = ctx.note("visitor", resident, text, VISITOR, True, move=self.move, line=self.text)
            claim = ""
            if self.claim and self.move in ("gossip", "deny"):
                claim = town.register_claim(self.claim, None)
                ctx.commons.claims.setdefault(claim, Claim(self.about or "", self.valence, cause=said))
            data = {
                "move": self.move,
                "impact": 0.5,
                "gist": "",
                "meeting": self._take_effect(town, resident, said),
            }
            tone = ctx.acts[self.move].tone or 0.0
            heard = f"A visitor said to me: “{self.text}”"
            remember(ctx, resident, "chat", heard, _MEMORABLE, tone, VISITOR, who=[VISITOR], cause=said)
            ctx.post(
                TileEvent(
                    "speech",
                    resident.tile,
                    0,
                    self.text,
                    VISITOR,
                    resident.name,
                    True,
                    tone,
                    claim,
                    self.move != "deny",
                    data=data,
                    until=ctx.now + DAY,
                )
            )

    def _take_effect(self, town: Stage, resident: Resident, said: str) -> str:
        """Returns the id of the gathering that it invites them to, if any."""
        ctx = town.ctx
        for name in filter(
            None, (self.move * (self.move in _AS_ANYONE), self.act and ACTS.name_for(self.act))
        ):
            visitors.act(ctx, resident, Utterance(name, coins=self.coins, thing=self.thing or ""), said)
        if self.move == "argue" and self.attitude in resident.attitudes:
            attitudes.hear_argument(ctx, resident, self.attitude, self.valence, VISITOR)
        elif self.move == "argue":
            town.note(
                "ignored",
                f"The town has no attitude called '{self.attitude}', so the argument moves nothing.",
            )
        elif self.move == "invite" and self.name and not self.is_past(town):
            public = [name for name, place in ctx.town.places.items() if place.kind != "home"]
            place = self.place or ctx.place_of(resident) or next(iter(public), resident.home)
            proposal = Proposal(self.name, place, self.start_after(ctx.now), round((self.hours or 2) * HOUR))
            same = (
                one
                for one in ctx.commons.meetings.values()
                if (one.host, one.name, one.start, one.place) == (VISITOR, self.name, proposal.start, place)
            )
            meeting = next(same, None) or gatherings.arrange(ctx, VISITOR, proposal, said, public=True)
            gatherings.hear_of(ctx, resident, meeting, VISITOR, said)
            return meeting.id
        return ""
