"""How lies and secrets come out, and what that costs whoever told or betrayed them."""

from typing import Any

from oddville.agents.body import emotions, needs
from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.agents.social import dealings, deeds, news, reputation
from oddville.agents.social.records import Deed, Secret
from oddville.society import claims, ties
from oddville.society.context import Context
from oddville.world.clock import DAY
from oddville.world.events import TileEvent

# Another's secret stays in mind for this long.
KEPT_FOR = 28 * DAY


def knows_it_false(ctx: Context, resident: Resident, claim: str) -> bool:
    """It is a lie about them."""
    known = ctx.commons.claims.get(claim)
    starter = ctx.residents.get(known.started_by) if known and known.about == resident.name else None
    return starter is not None and claim in starter.lies


def look_for_lie(ctx: Context, resident: Resident, event: TileEvent) -> None:
    """After a judgement. A lie is out once they know better, or take the word of someone who does."""
    belief, teller = resident.beliefs[event.claim], ctx.residents.get(event.source)
    theirs = teller.beliefs.get(event.claim) if teller else None
    is_refuted = not event.affirms and theirs is not None and theirs.first_hand is False
    if belief.believes and teller and (lie := teller.lies.get(event.claim)):
        for wrong in deeds.between(resident, teller.name):
            wrong.settled |= wrong.excusable and wrong.cause == lie.excuses
    if not belief.believes and (belief.first_hand is False or is_refuted):
        # A teller names their own source.
        source = news.teller_of(teller, event.claim, True) if teller and theirs else ""
        for name in dict.fromkeys([*(voice for voice, affirms in belief.heard.items() if affirms), source]):
            expose(ctx, resident, name, event.claim)


def expose(ctx: Context, finder: Resident, name: str, claim: str, confessed: bool = False) -> None:
    """Does nothing unless that person did tell this lie, and the finder has not found it out already."""
    liar = ctx.residents.get(name)
    lie = liar.lies.get(claim) if liar else None
    if liar is None or lie is None or finder is liar or finder.name in lie.found_out_by:
        return
    lie.found_out_by.append(finder.name)
    is_slander = ctx.commons.claims[claim].about == finder.name
    text = f"{name} {'told a lie about' if is_slander else 'lied to'} {finder.name}"
    how = "confesses" if confessed else "is found out"
    said = f"{text}, and {how}. The lie: “{claim}”"
    event = ctx.note("lie_exposed", finder, said, name, True, lie.cause, claim=claim, confessed=confessed)
    if finder.beliefs[claim].first_hand is not False:
        claims.learn_at_source(ctx, finder, claim, False)
    news.refresh(ctx, finder, claim)
    reputation.update(ctx, finder, claim)
    deed = Deed(name, finder.name, text, -0.4 if confessed else -0.75, ctx.now, event)
    ties.take_to_heart(ctx, deed, [finder, liar][: 1 + confessed], "lied", trust=-0.2 if confessed else -0.5)


def learn(ctx: Context, hearer: Resident, secret: Secret, told_by: str, cause: str) -> None:
    """`told_by` is empty for someone who overheard it, and so has promised nothing."""
    if hearer.name != secret.owner and not dealings.secret_named(hearer, secret.claim):
        hearer.secrets.append(Secret(secret.owner, secret.words, cause, ctx.now, told_by))
        how = f"{told_by} told me" if told_by else "I overheard"
        text = f"{how} a secret of {secret.owner}'s: “{secret.words}”"
        remember(ctx, hearer, dealings.SETTLED, text, 0.55, about=secret.owner, cause=cause)


def note_betrayal(ctx: Context, speaker: Resident, secret: Secret, listener: str) -> str:
    """Returns the id of its event."""
    secret.is_out = True
    verb, kind = ("betrays", "betrayed") if secret.told_by else ("repeats", "repeated")
    text = f"{speaker.name} {verb} {secret.owner}'s secret to {listener}: “{secret.words}”"
    details: dict[str, Any] = {"claim": secret.claim, "owner": secret.owner}
    return ctx.note(f"secret_{kind}", speaker, text, listener, True, secret.cause, **details)


def hear_own(ctx: Context, owner: Resident, secret: Secret, teller: str) -> None:
    """Their secret comes back to them. They blame the confidant who let it out, or else the teller."""
    if secret.is_out or teller not in ctx.residents:
        return
    secret.is_out, known = True, ctx.commons.claims[secret.claim]
    was_trusted = known.started_by in secret.known_to
    name = known.started_by if was_trusted else teller
    text = f"{name} {'betrayed' if was_trusted else 'spread'} a secret of {owner.name}'s"
    event = ctx.note("secret_out", owner, f"{owner.name} finds out that {text}.", name, True, known.cause)
    emotions.feel(owner, fear=0.3)
    needs.add_stress(owner, 0.15)
    deed = Deed(name, owner.name, text, -0.8 if was_trusted else -0.3, ctx.now, event)
    ties.take_to_heart(ctx, deed, [owner], "let out a secret", trust=-0.6 if was_trusted else -0.1)


def forget_old(ctx: Context, resident: Resident) -> None:
    resident.lies = {claim: lie for claim, lie in resident.lies.items() if claim in resident.beliefs}
    resident.secrets = [
        one for one in resident.secrets if one.owner == resident.name or ctx.now - one.since < KEPT_FOR
    ]
