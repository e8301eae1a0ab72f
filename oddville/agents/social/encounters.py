"""What happens when people find themselves near one another: talk, a greeting, a refusal or a wide berth."""

from oddville.agents.body import emotions, movement
from oddville.agents.body.actions import PEOPLE_NOTICED
from oddville.agents.body.needs import add_stress
from oddville.agents.context import Context
from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.agents.social import beliefs, relationships
from oddville.agents.social.conversation import Conversation, open_conversation
from oddville.common.numbers import clamp
from oddville.world.clock import HOUR
from oddville.world.events import SIGHT, TileEvent

PAUSE_AFTER_TALKING = 90
PAUSE_WITH_NEWS = 30
SAME_PAIR_PAUSE = 4 * HOUR
URGE_TO_TELL_NEWS = 0.6


def mingle(ctx: Context) -> list[Conversation]:
    opened = []
    free = [resident for resident in ctx.residents.values() if _is_free(resident)]
    # Whoever came over to talk goes first; chance orders the rest.
    for resident in sorted(free, key=lambda one: (not _seeking(one), ctx.draw(one, "mingle"))):
        if resident.conversation:
            continue
        nearby = [
            ctx.residents[name] for name in ctx.sights.around(resident.tile, SIGHT)[: PEOPLE_NOTICED + 1]
        ]
        company = [other for other in nearby if other is not resident and _is_free(other)]
        if not company:
            continue
        other = max(
            company, key=lambda one: (_wish_to_talk(ctx, resident, one), ctx.draw(resident, one.name))
        )
        if ctx.draw(resident, "approach") >= _wish_to_talk(ctx, resident, other):
            _pass_by(ctx, resident, other)
        elif reason := _reason_to_refuse(ctx, other, resident):
            _refuse(ctx, other, resident, reason)
        else:
            opened.append(open_conversation(ctx, resident, other))
    return opened


def _is_free(resident: Resident) -> bool:
    return not (resident.conversation or resident.path or resident.doing is None or resident.asleep)


def _seeking(resident: Resident) -> str:
    return resident.doing.activity.person if resident.doing else ""


def _wish_to_talk(ctx: Context, resident: Resident, other: Resident) -> float:
    tie = resident.tie(other.name)
    if _seeking(resident) == other.name and ctx.now - tie.last_met > HOUR:
        return 1.0
    if tie.liking < relationships.DISLIKE:
        return 0.02
    rested = ctx.now - resident.last_talked
    if beliefs.news_for(resident, other.name, ctx.now) and rested >= PAUSE_WITH_NEWS:
        return URGE_TO_TELL_NEWS + 0.2 * resident.lean("extraversion")
    if (
        min(rested, ctx.now - other.last_talked) < PAUSE_AFTER_TALKING
        or ctx.now - tie.last_met < SAME_PAIR_PAUSE
    ):
        return 0.0
    lonely = (1 - resident.needs["social"]) ** 2
    wish = 0.05 + 0.25 * lonely + 0.04 * resident.lean("extraversion") + 0.05 * tie.liking
    at_work = resident.doing is not None and resident.doing.activity.kind == "work"
    return clamp(wish + 0.05 * emotions.valence(resident)) * (0.5 if at_work else 1.0)


def _reason_to_refuse(ctx: Context, resident: Resident, asker: Resident) -> str:
    busy = resident.doing is not None and resident.doing.activity.kind in ("work", "goal")
    reasons = {
        "bears a grudge": max(0.0, -resident.tie(asker.name).liking),
        "is too stressed": 0.5 * resident.stress**2,
        "is busy": 0.08 * busy * (1 + resident.lean("conscientiousness")),
        "would rather be alone": 0.1 * max(0.0, -resident.lean("extraversion")),
    }
    chance = sum(reasons.values()) * (1 - 0.4 * resident.lean("agreeableness"))
    return max(reasons, key=reasons.__getitem__) if ctx.draw(resident, "refuse", asker.name) < chance else ""


def _refuse(ctx: Context, resident: Resident, asker: Resident, reason: str) -> None:
    text = f"{resident.name} {reason} and will not talk with {asker.name}."
    ctx.note("refusal", resident, text, asker.name, notable=True, reason=reason)
    ctx.post(TileEvent("refusal", resident.tile, SIGHT, source=resident.name, target=asker.name))
    emotions.feel(asker, sadness=0.2, anger=0.2)
    add_stress(asker, 0.04)
    asker.live("snubbed")
    asker.last_talked = ctx.now
    resident.live("withdrew")
    remember(ctx, asker, "event", f"{resident.name} would not talk with me.", 0.3, -0.5, resident.name)
    relationships.shift(ctx, asker, resident.name, 0.0, -0.06, "was refused")


def _pass_by(ctx: Context, resident: Resident, other: Resident) -> None:
    tie = resident.tie(other.name)
    key = f"noticed {other.name}"
    if ctx.now - max(resident.last_done.get(key, -1_000_000), tie.last_met) < 8 * HOUR:
        return
    if tie.liking < relationships.DISLIKE:
        resident.last_done[key] = ctx.now
        _avoid(ctx, resident, other)
    elif tie.closeness >= 2:
        resident.last_done[key] = ctx.now
        ctx.note("greeting", resident, f"{resident.name} waves to {other.name}.", other.name)
        ctx.post(TileEvent("greeting", resident.tile, SIGHT, source=resident.name, target=other.name))


def _avoid(ctx: Context, resident: Resident, other: Resident) -> None:
    ctx.note(
        "avoidance", resident, f"{resident.name} keeps away from {other.name}.", other.name, notable=True
    )
    emotions.feel(resident, disgust=0.2, anger=0.1)
    resident.live("withdrew", 0.5)
    remember(ctx, resident, "event", f"I saw {other.name} and kept out of the way.", 0.2, -0.3, other.name)
    place, doing = ctx.place_of(resident), resident.doing
    if place and doing:
        tries = [
            movement.standing_room(ctx, place, ctx.draw(resident, "away", attempt)) for attempt in range(6)
        ]
        far = max(tries, key=lambda tile: abs(tile[0] - other.tile[0]) + abs(tile[1] - other.tile[1]))
        movement.occupy(ctx, doing.spot, -1)
        movement.occupy(ctx, far, +1)
        doing.spot, doing.fixture = far, ""
        movement.set_off(ctx, resident, far, place)
