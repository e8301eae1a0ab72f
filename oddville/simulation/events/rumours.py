"""Events that put a claim about, or deny one."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from oddville.agents.social.records import Claim
from oddville.common.validation import Flag, Text
from oddville.simulation.events.announcing import announce
from oddville.simulation.events.base import Event, match_resident
from oddville.simulation.events.stage import Stage
from oddville.simulation.events.town_life import Valence
from oddville.world.town import Town


class Rumour(Event):
    """A claim starts with the residents in `to`, or on a notice at `place`, or is announced to all."""

    kind: Literal["rumour"] = "rumour"
    claim: Annotated[Text, Field(max_length=300)]
    # Recorded for the researcher. No resident and no prompt sees it.
    truth: Flag | None = None
    affirms: Flag = True
    place: Text | None = None
    # Whose word a notice or an announcement carries, such as "the mayor".
    authority: Text | None = None
    # Whom the claim is about, and how well (above 0) or badly it speaks of them.
    about: Text | None = None
    valence: Valence = 0.0

    def resolve(self, names: Sequence[str], town: Town, source: str) -> None:
        super().resolve(names, town, source)
        self.about = self.about and match_resident(self.about, names, source)

    def apply(self, town: Stage) -> None:
        ctx = town.ctx
        claim = town.register_claim(self.claim, self.truth)
        text = f"I heard this: {claim}" if self.affirms else f"I heard that this is not true: {claim}"
        announce(
            ctx,
            text,
            to=self.to,
            place=self.place,
            kind="first_hand" if self.to else "announcement",
            claim=claim,
            affirms=self.affirms,
            authority=self.authority or "",
            data={"id": ctx.clock.tick},
        )
        what = "A rumour starts" if self.affirms else "A denial starts"
        details: dict[str, Any] = {
            "claim": claim,
            "truth": town.truths[claim],
            "affirms": self.affirms,
            "to": self.to,
        }
        started = ctx.note("rumour", None, f"{what}: {claim}", notable=True, **details)
        ctx.commons.claims.setdefault(claim, Claim(self.about or "", self.valence, cause=started))


class Correction(Rumour):
    """The denial of a claim, which spreads in the same way."""

    kind: Literal["correction"] = "correction"  # type: ignore[assignment]
    affirms: Flag = False


EVENTS: tuple[type[Event], ...] = (Rumour, Correction)
