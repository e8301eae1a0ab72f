"""What a proposal means to a voter: whom it hurts, and how their views and beliefs bear on it."""

from collections.abc import Callable, Mapping

from oddville.agents.resident import Resident
from oddville.agents.social import reputation
from oddville.common.numbers import clamp
from oddville.models.rounds import Task, together
from oddville.society import meaning
from oddville.society.context import Context

# In log-odds: the pull of the best or the worst that can be believed of someone whom a proposal names, of a
# view that is held with full conviction, and of a believed claim that speaks for or against it.
REPUTATION, ATTITUDE, EVIDENCE = 4.5, 4.0, 2.0
MOST_CLAIMS = 3


def terms(
    ctx: Context, voter: Resident, motion: str, hurts: bool | None, attitudes: Mapping[str, float] | None
) -> Task[dict[str, float]]:
    """The pulls towards voting for it. The model reads whatever the scenario left unsaid."""
    view, statements = f"The town should {motion}", ctx.commons.statements

    def of_person(name: str) -> Task[float]:
        if not (standing := reputation.standing(ctx, voter, name)):
            return 0.0
        if hurts is not None:
            return -standing if hurts else standing
        office = ctx.residents[name].persona.authority or ""
        good = yield from _read(ctx, meaning.good_for, f"The town votes to {motion}", name, office)
        return standing * clamp(2 * good, -1, 1)

    def of_view(name: str) -> Task[float]:
        if attitudes is not None:
            return voter.attitudes[name] * attitudes.get(name, 0.0)
        return voter.attitudes[name] * (yield from _read(ctx, meaning.bearing, statements[name], view))

    named = named_in(ctx, motion)
    people, views, evidence = yield from together(
        [
            together(map(of_person, named)),
            together(of_view(name) for name in voter.attitudes if name in statements),
            together(
                _read(ctx, meaning.reason_to, one, motion) for one in _evidence(ctx, voter, view, named)
            ),
        ]
    )
    found = {
        "reputation": REPUTATION * sum(people),
        "attitudes": ATTITUDE * clamp(sum(views), -1, 1),
        "evidence": EVIDENCE * sum(evidence),
    }
    return {name: value for name, value in found.items() if value}


def named_in(ctx: Context, motion: str) -> list[str]:
    """Of those about whom anything is claimed."""
    subjects = dict.fromkeys(claim.about for claim in ctx.commons.claims.values())
    return [
        name
        for name in subjects
        if name in ctx.residents and meaning.concerns(motion, name, ctx.residents[name].persona.authority)
    ]


def _evidence(ctx: Context, voter: Resident, view: str, named: list[str]) -> list[str]:
    """What they believe on the matter. What is said of the people named counts as reputation."""
    about = {claim: known.about for claim, known in ctx.commons.claims.items()}
    believed = [
        claim for claim, held in voter.beliefs.items() if held.believes and about.get(claim) not in named
    ]
    return [claim for claim in believed if ctx.index and ctx.index.related(view, claim)][-MOST_CLAIMS:]


def _read(ctx: Context, reading: Callable[..., Task[float | None]], *texts: str) -> Task[float]:
    """A text means the same to every voter, so it is read once. With no model it weighs nothing."""
    key, known = " | ".join((reading.__name__, *texts)), ctx.commons.priors
    if key not in known and ctx.has_model and (found := (yield from reading(*texts))) is not None:
        known[key] = found
    return known.get(key, 0.0)
