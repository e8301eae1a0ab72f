"""Events that put a claim about, deny one, or warn against one."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated, Any, Literal

from pydantic import Field

from oddville.agents.social.beliefs import WARNING
from oddville.agents.social.records import Claim
from oddville.common.validation import Flag, Text
from oddville.common.words import quote
from oddville.simulation import claims
from oddville.simulation.events.announcing import announce
from oddville.simulation.events.base import Event, Schedule, match_resident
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
    # Whose word it carries, such as "the mayor". Those in `to` then weigh it as that person's word.
    authority: Text | None = None
    # Whom the claim is about, and how well (above 0) or badly it speaks of them.
    about: Text | None = None
    valence: Valence = 0.0

    def resolve(self, names: Sequence[str], town: Town, source: str) -> None:
        super().resolve(names, town, source)
        self.about = self.about and match_resident(self.about, names, source)

    def cautions(self, scenario: Schedule, town: Town) -> list[str]:
        return _unlinked(self, scenario, answers_one=not self.affirms)

    def apply(self, town: Stage) -> None:
        ctx = town.ctx
        claim, opposed = claims.same_matter(town.truths, self.claim, answers_one=not self.affirms)
        town.register_claim(claim, None if self.truth is None else self.truth != opposed)
        # A correction denies the claim, whether it quotes it or says the opposite.
        affirms = self.affirms and not opposed
        text = f"I heard this: {claim}" if affirms else f"I heard that this is not true: {claim}"
        announce(
            ctx,
            text,
            to=self.to,
            place=self.place,
            kind="first_hand" if self.to and not self.authority else "announcement",
            claim=claim,
            affirms=affirms,
            authority=self.authority or "",
            data={"id": ctx.clock.tick},
        )
        what = "A rumour starts" if affirms else "A denial starts"
        details: dict[str, Any] = {
            "claim": claim,
            "truth": town.truths[claim],
            "affirms": affirms,
            "to": self.to,
        }
        started = ctx.note("rumour", None, f"{what}: {claim}", notable=True, **details)
        ctx.commons.claims.setdefault(claim, Claim(self.about or "", self.valence, cause=started))


class Correction(Rumour):
    """The denial of a claim, which spreads in the same way."""

    kind: Literal["correction"] = "correction"  # type: ignore[assignment]
    affirms: Flag = False


class Prebunk(Event):
    """A warning against a claim, best given before it arrives. It is not passed on, and is no voice."""

    kind: Literal["warning"] = "warning"
    claim: Annotated[Text, Field(max_length=300)]
    place: Text | None = None

    def cautions(self, scenario: Schedule, town: Town) -> list[str]:
        return _unlinked(self, scenario, answers_one=True)

    def apply(self, town: Stage) -> None:
        claim = town.register_claim(claims.same_matter(town.truths, self.claim, answers_one=True)[0], None)
        text = f"I was warned not to trust this story: {claim}"
        cause = town.ctx.note(
            "warning", None, f"A warning is given against: {claim}", notable=True, claim=claim, to=self.to
        )
        data = {WARNING: True, "cause": cause}
        announce(town.ctx, text, to=self.to, place=self.place, claim=claim, affirms=False, data=data)


def _unlinked(event: Rumour | Prebunk, scenario: Schedule, answers_one: bool) -> list[str]:
    """Warns of a claim that looks like an earlier one, and would count as another."""
    others = [each for each in getattr(scenario, "events", ()) if isinstance(each, Rumour | Prebunk)]
    in_order = sorted(others, key=lambda each: each.ticks(scenario.start).start)
    earlier = dict.fromkeys(each.claim for each in takewhile(lambda each: each is not event, in_order))
    if any(claims.same_matter([claim], event.claim, answers_one)[0] == claim for claim in earlier):
        return []
    if other := claims.look_alike(earlier, event.claim):
        return [
            f"this claim and {quote(other)} count as two unrelated claims. To deny a claim or warn against "
            "it, repeat its words in a correction or a warning."
        ]
    return []


EVENTS: tuple[type[Event], ...] = (Rumour, Correction, Prebunk)
