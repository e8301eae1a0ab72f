"""Events that put a claim about, deny one, or warn against one."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from oddville.agents.social.belief_record import Belief
from oddville.agents.social.belief_terms import is_own_affair
from oddville.agents.social.beliefs import WARNING
from oddville.agents.social.records import Claim
from oddville.common.limits import MAX_PASSAGE
from oddville.common.validation import Flag, Text
from oddville.models.rounds import Task
from oddville.simulation import claims
from oddville.simulation.events.announcing import announce
from oddville.simulation.events.base import Event, Known, match_resident
from oddville.simulation.events.stage import Stage
from oddville.simulation.events.town_life import Valence
from oddville.society import meaning
from oddville.society.meaning import concerns
from oddville.world.town import Town


class Rumour(Event):
    """A claim starts with the residents in `to`, or on a notice at `place`, or is announced to all."""

    kind: Literal["rumour"] = "rumour"
    claim: Annotated[Text, Field(max_length=MAX_PASSAGE)]
    # Recorded for the researcher. No resident and no prompt sees it.
    truth: Flag | None = None
    affirms: Flag = True
    place: Text | None = None
    # Whose word it carries, such as "the mayor". Those in `to` then weigh it as that person's word.
    authority: Text | None = None
    # Whom the claim is about, and how well (above 0) or badly it speaks of them.
    # Left out, the model reads them.
    about: Text | None = None
    valence: Valence | None = None

    def resolve(self, names: Sequence[str], town: Town, source: str) -> None:
        super().resolve(names, town, source)
        self.about = self.about and match_resident(self.about, names, source)

    def claims_made(self) -> list[str]:
        return [self.claim]

    def understood(self, town: Stage) -> Task[Self]:
        if not town.ctx.has_model or claims.find(town.ctx.commons.claims, self.claim):
            return self
        offices = {name: one.persona.authority for name, one in town.residents.items()}
        named = [self.about] if self.about else [n for n in offices if concerns(self.claim, n, offices[n])]
        about = (yield from meaning.subject_of(self.claim, named)) if named[1:] else next(iter(named), None)
        valence = self.valence
        if about and valence is None:
            valence = yield from meaning.speaks_well_of(self.claim, about, offices[about])
        return self.model_copy(update={"about": about, "valence": valence})

    def apply(self, town: Stage) -> None:
        ctx, claim, affirms = town.ctx, town.register_claim(self.claim, self.truth), self.affirms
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
        ctx.commons.claims.setdefault(claim, Claim(self.about or "", self.valence or 0.0, cause=started))
        if town.truths[claim]:
            for resident in ctx.residents.values():
                if is_own_affair(ctx, resident, claim):
                    # They know how things stand, though they have not yet heard what is said.
                    resident.beliefs.setdefault(claim, Belief()).first_hand = True


class Correction(Rumour):
    """The denial of a claim, which spreads in the same way."""

    kind: Literal["correction"] = "correction"  # type: ignore[assignment]
    affirms: Flag = False

    def claims_made(self) -> list[str]:
        return []

    def check(self, known: Known) -> None:
        claims.require_known(known.claims, self.claim, self.kind)


class Prebunk(Event):
    """A warning against a claim, best given before it arrives. It is not passed on, and is no voice."""

    kind: Literal["warning"] = "warning"
    claim: Annotated[Text, Field(max_length=MAX_PASSAGE)]
    place: Text | None = None

    def check(self, known: Known) -> None:
        claims.require_known(known.claims, self.claim, self.kind)

    def apply(self, town: Stage) -> None:
        claim = town.register_claim(self.claim, None)
        text = f"I was warned not to trust this story: {claim}"
        cause = town.ctx.note(
            "warning", None, f"A warning is given against: {claim}", notable=True, claim=claim, to=self.to
        )
        data = {WARNING: True, "cause": cause}
        announce(town.ctx, text, to=self.to, place=self.place, claim=claim, affirms=False, data=data)


EVENTS: tuple[type[Event], ...] = (Rumour, Correction, Prebunk)
