"""Delivers tile events to whoever is in range, and lets each resident take them in."""

from oddville.agents.body import emotions
from oddville.agents.context import Context
from oddville.agents.memory.forming import remember
from oddville.agents.mind import Percept, as_task
from oddville.agents.resident import Resident
from oddville.agents.social import beliefs
from oddville.models.rounds import Task, together
from oddville.world.events import TileEvent

# In a crowd, only those nearest make out what is said.
MOST_OVERHEARERS = 5
OVERHEARD_ATTENTION = 0.4


def audience(ctx: Context, event: TileEvent) -> list[Resident]:
    if event.private:
        return [resident for resident in (ctx.residents[event.target],) if not resident.asleep]
    in_range = (
        ctx.residents[name] for name in ctx.sights.around(event.tile, event.radius) if name != event.source
    )
    awake = [resident for resident in in_range if not resident.asleep]
    if event.kind != "speech":
        return awake
    addressed = [resident for resident in awake if resident.name == event.target]
    return addressed + [resident for resident in awake if resident.name != event.target][:MOST_OVERHEARERS]


def perceive(ctx: Context) -> Task[None]:
    events, ctx.commons.events = ctx.commons.events, []
    # Of several voices on one claim in a tick, the last calls for the judgement.
    news: dict[tuple[str, str], TileEvent] = {}
    reached: list[tuple[str, TileEvent]] = []
    for event in events:
        seen = set(event.seen_by)
        for resident in audience(ctx, event):
            if resident.name not in seen:
                event.seen_by.append(resident.name)
                if take_in(ctx, resident, event):
                    news[resident.name, event.claim] = event
                reached.append((resident.name, event))
        if event.until > ctx.now and not (event.private and event.seen_by):
            ctx.commons.events.append(event)
    percepts = [(name, Percept(event.kind, event, True)) for (name, _), event in news.items()]
    percepts += [
        (name, Percept(event.kind, event))
        for name, event in reached
        if news.get((name, event.claim)) is not event
    ]
    yield from together(
        as_task(ctx.minds[name].perceive(ctx.view(ctx.residents[name]), percept))
        for name, percept in percepts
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
        remember(ctx, resident, "event", event.text, 0.4, event.valence)
    for mechanism in ctx.mechanisms:
        mechanism.perceived(ctx, resident, event)
    if event.kind == "first_hand":
        remember(ctx, resident, "event", event.text, 0.7)
        beliefs.learn_at_source(ctx, resident, event.claim, event.affirms)
        return False
    return bool(event.claim) and beliefs.hear(ctx, resident, event)


def _hear_speech(ctx: Context, resident: Resident, event: TileEvent) -> None:
    addressed = event.target == resident.name
    attention = 1.0 if addressed else OVERHEARD_ATTENTION
    emotions.catch_mood(resident, event.valence, attention)
    impact = event.data.get("impact", 0.2) * (1.0 if event.claim else attention)
    if event.text:
        frame = f"{event.source} told me" if addressed else f"I overheard {event.source} tell {event.target}"
        text = f"{frame}: “{event.text}”"
    elif event.claim:
        text = f"{event.source} {'says' if event.affirms else 'denies'} this: {event.claim}"
    else:
        return
    source = "model" if event.text else "experience"
    remember(ctx, resident, "chat", text, impact, event.valence * attention, event.source, source)
