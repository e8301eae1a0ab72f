"""Delivers tile events to whoever is in range, and lets each resident take them in."""

from dataclasses import replace

from oddville.agents import judging
from oddville.agents.body import emotions, life_stage
from oddville.agents.memory.forming import remember
from oddville.agents.mind import Percept
from oddville.agents.resident import Resident
from oddville.agents.social import dealings, news, reputation
from oddville.agents.social.records import Deed
from oddville.models.rounds import Task, together
from oddville.society import changes, claims, gatherings, secrets, ties
from oddville.society.context import Context
from oddville.world.events import TileEvent

# In a crowd, only those nearest make out what is said.
MOST_OVERHEARERS = 5
OVERHEARD_ATTENTION = 0.4
# In a crush, what one resident does reaches only the nearest.
MOST_ONLOOKERS = 40
_TO_THEIR_FACE = ("accuse", "report")


def audience(ctx: Context, event: TileEvent) -> list[Resident]:
    if event.private:
        return [resident for resident in (ctx.residents[event.target],) if not resident.asleep]
    if "hearers" in event.data:
        return [ctx.residents[name] for name in event.data["hearers"]]
    is_personal = event.kind in ("speech", "greeting", "refusal")
    near = ctx.sights.around(event.tile, event.radius, MOST_ONLOOKERS if is_personal else None)
    if is_personal and len(near) == MOST_ONLOOKERS:
        near += [name for name in _company(event) or [event.target] if name and name not in near]
    in_range = (ctx.residents[name] for name in near if name != event.source)
    awake = [resident for resident in in_range if not resident.asleep]
    if event.kind != "speech":
        return awake
    company = _company(event)
    # Whoever is in another conversation is listening to that.
    bystanders = [one for one in awake if one.name not in company and not one.conversation]
    return [one for one in awake if one.name in company] + bystanders[:MOST_OVERHEARERS]


def perceive(ctx: Context) -> Task[None]:
    events, ctx.commons.events = ctx.commons.events, []
    # Of several voices on one claim in a tick, the last calls for the judgement.
    to_judge: dict[tuple[str, str], TileEvent] = {}
    reached: list[tuple[str, TileEvent]] = []
    for event in events:
        seen = set(event.seen_by)
        for resident in audience(ctx, event):
            if resident.name not in seen:
                event.seen_by.append(resident.name)
                # What is said to a group is said to each of them.
                own = replace(event, target=resident.name) if resident.name in _company(event) else event
                with ctx.during(event.data.get("turn", "")):
                    if take_in(ctx, resident, own):
                        to_judge[resident.name, event.claim] = own
                reached.append((resident.name, own))
        if event.until > ctx.now and not (event.private and event.seen_by):
            ctx.commons.events.append(event)
    yield from together(
        _pass_to_mind(ctx, ctx.residents[name], event, to_judge.get((name, event.claim)) is event)
        for name, event in reached
    )


def take_in(ctx: Context, resident: Resident, event: TileEvent) -> bool:
    """True when the event brings something new about a claim."""
    if event.kind == "speech":
        _hear_speech(ctx, resident, event)
    elif event.kind == "greeting" and event.target == resident.name:
        emotions.feel(resident, happiness=0.04)
    elif event.kind == "announcement":
        resident.novelty += 0.5
        emotions.feel(resident, surprise=0.2)
        remember(ctx, resident, "event", event.text, 0.4, event.valence, source="told")
        outing = ctx.commons.meetings.get(event.data.get("meeting", ""))
        if outing and not life_stage.is_infant(resident.persona):
            gatherings.admit(ctx, resident, outing)
    for mechanism in ctx.mechanisms:
        mechanism.perceived(ctx, resident, event)
    if event.kind == "first_hand":
        remember(ctx, resident, "event", event.text, 0.7, source="told")
        claims.learn_at_source(ctx, resident, event.claim, event.affirms)
        return False
    return bool(event.claim) and life_stage.talks(resident.persona) and _hear_claim(ctx, resident, event)


def _company(event: TileEvent) -> list[str]:
    return event.data.get("company") or [event.target] if event.kind == "speech" else []


def _attention(resident: Resident, event: TileEvent) -> float:
    return 1.0 if event.target == resident.name else OVERHEARD_ATTENTION


def _pass_to_mind(ctx: Context, resident: Resident, event: TileEvent, is_news: bool) -> Task[None]:
    if event.kind == "speech" and not event.data.get("further"):
        uptake = yield from judging.mood_uptake(ctx, resident)
        emotions.catch_mood(resident, event.valence, uptake * _attention(resident, event))
    if is_news:
        yield from claims.judge(ctx, resident, event)
    if event.claim in resident.beliefs:
        with ctx.during(event.data.get("turn", "")):
            secrets.look_for_lie(ctx, resident, event)
        news.refresh(ctx, resident, event.claim)
        reputation.update(ctx, resident, event.claim)
    yield from gatherings.ask_if_going(ctx, resident, event.data.get("meeting", ""))
    own = replace(event, data=dict(event.data), seen_by=[])
    yield from changes.perceive(ctx, resident, Percept(event.kind, own, is_news))


def _hear_claim(ctx: Context, resident: Resident, event: TileEvent) -> bool:
    claim, known = event.claim, ctx.commons.claims.get(event.claim)
    secret = dealings.secret_named(resident, claim)
    if claim not in resident.beliefs:
        if reputation.own_deed(resident, claim) or (secret and secret.owner == resident.name):
            claims.learn_at_source(ctx, resident, claim, True)
        elif secrets.knows_it_false(ctx, resident, claim):
            claims.learn_at_source(ctx, resident, claim, False)
    is_news = claims.hear(ctx, resident, event)
    for name in _company(event):
        if name != resident.name:
            resident.beliefs[claim].heard_with[name] = event.affirms
    if not (is_news and known and known.about == resident.name and event.affirms):
        return is_news
    if secret:
        secrets.hear_own(ctx, resident, secret, event.source)
    # What is said to their face is no story behind their back.
    elif known.valence < 0 and event.source in ctx.residents and event.data.get("move") not in _TO_THEIR_FACE:
        text = f"{event.source} spread a story about {resident.name}"
        found_out = ctx.note(
            "slight", resident, f"{resident.name} finds out that {text}.", event.source, True, known.cause
        )
        deed = Deed(event.source, resident.name, text, -0.5, ctx.now, found_out)
        ties.take_to_heart(ctx, deed, [resident], "spread a story about them", trust=-0.2)
    return is_news


def _hear_speech(ctx: Context, resident: Resident, event: TileEvent) -> None:
    addressed = event.target == resident.name
    attention = _attention(resident, event)
    impact = event.data.get("impact", 0.2) * (1.0 if event.claim else attention)
    if said := event.data.get("gist", event.text):
        frame = f"{event.source} told me" if addressed else f"I overheard {event.source} tell {event.target}"
        text = f"{frame}: “{said}”"
    elif event.claim:
        text = f"{event.source} {'says' if event.affirms else 'denies'} this: {event.claim}"
    else:
        return
    source = "model" if said and "gist" not in event.data else "experience"
    who = [event.source] if addressed else []
    remember(ctx, resident, "chat", text, impact, event.valence * attention, event.source, source, who=who)
