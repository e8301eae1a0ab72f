"""What happens when people find themselves near one another: talk, a greeting, a refusal or a wide berth."""

import math

from oddville.agents.body import emotions, life_stage
from oddville.agents.body.needs import add_stress
from oddville.agents.inner.conduct import reticence
from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.agents.social import deeds, intentions, meetings, relationships
from oddville.agents.social.records import Deed
from oddville.agents.social.talk import MOST_TURNS
from oddville.common.numbers import clamp
from oddville.society import movement, ties
from oddville.society.context import Context
from oddville.society.conversation import Conversation, join, open_conversation
from oddville.society.seeking import nearby
from oddville.world.clock import HOUR, TALKING_BEAT, THINKING_BEAT
from oddville.world.events import EARSHOT, SIGHT, TileEvent

PAUSE_AFTER_TALKING = 90
PAUSE_WITH_BUSINESS = 30
SAME_PAIR_PAUSE = 4 * HOUR
LARGEST_GROUP = 5
# The chance of starting a talk at a gathering, on each beat.
AT_A_GATHERING = 0.3


def mingle(ctx: Context, under_way: list[Conversation] | None = None) -> list[Conversation]:
    """Whoever came to see someone speaks up on any thinking beat. The rest wait for a talking beat."""
    opened: list[Conversation] = []
    talks = {talk.id: talk for talk in under_way or ()}
    # On a run's first beat, one resident breaks the silence, so that a visitor need not wait for a line.
    is_opening = ctx.clock.tick == THINKING_BEAT
    everyone = ctx.clock.on_beat(TALKING_BEAT)
    free = [
        one for one in ctx.residents.values() if _is_free(one) and (everyone or is_opening or _seeking(one))
    ]
    for resident in sorted(free, key=lambda one: (not _seeking(one), ctx.draw(one, "mingle"))):
        breaks_silence = is_opening and not talks
        if resident.conversation or not (everyone or breaks_silence or _seeking(resident)):
            continue
        sought = ctx.residents.get(_seeking(resident))
        if sought and _is_beside(ctx, resident, sought) and (talk := talks.get(sought.conversation)):
            if len(talk.members) < LARGEST_GROUP and len(talk.lines) <= MOST_TURNS - 4:
                join(talk, resident)
        elif talk := _approach(ctx, resident, sought, breaks_silence):
            opened.append(talk)
            talks[talk.id] = talk
    return opened


def _approach(
    ctx: Context, resident: Resident, sought: Resident | None, is_set_on_it: bool
) -> Conversation | None:
    company = [other for other in nearby(ctx, resident) if _is_free(other)]
    if sought and _is_free(sought) and _is_beside(ctx, resident, sought):
        other, wish = sought, 1.0
    elif company:
        wishes = {other.name: _wish_to_talk(ctx, resident, other) for other in company}
        other = max(company, key=lambda one: (wishes[one.name], ctx.draw(resident, one.name)))
        wish = 1.0 if is_set_on_it else wishes[other.name] * (1 - reticence(resident))
    else:
        return None
    if ctx.draw(resident, "approach") >= wish:
        _pass_by(ctx, resident, other)
    elif reason := _reason_to_refuse(ctx, other, resident):
        _refuse(ctx, other, resident, reason)
    else:
        table = [one for one in company if one is not other and _shares_a_table(ctx, one, resident, other)]
        return open_conversation(ctx, resident, other, *table[: LARGEST_GROUP - 2])
    return None


def _is_free(resident: Resident) -> bool:
    is_busy = resident.conversation or resident.path or resident.doing is None or resident.asleep
    return not is_busy and life_stage.talks(resident.persona)


def _is_beside(ctx: Context, resident: Resident, other: Resident) -> bool:
    return math.dist(resident.tile, other.tile) <= SIGHT and ctx.place_of(resident) == ctx.place_of(other)


def _seeking(resident: Resident) -> str:
    doing = resident.doing
    return doing.activity.person if doing and resident.last_talked < doing.began else ""


def _meeting(resident: Resident) -> str:
    return resident.doing.activity.tags.get(meetings.TAG, "") if resident.doing else ""


def _shares_a_table(ctx: Context, one: Resident, *pair: Resident) -> bool:
    """They are at the same gathering, or sit within earshot with nothing to keep them from joining in."""
    assert one.doing is not None
    if any(one.tie(other.name).liking < relationships.DISLIKE for other in pair):
        return False
    if _meeting(one) and _meeting(one) in map(_meeting, pair):
        return True
    at_ease = one.doing.activity.kind == "eat" or one.doing.activity.nature.sociable
    return at_ease and any(math.dist(one.tile, other.tile) <= EARSHOT for other in pair)


def _wish_to_talk(ctx: Context, resident: Resident, other: Resident) -> float:
    tie = resident.tie(other.name)
    rested, apart = ctx.now - resident.last_talked, ctx.now - tie.last_met
    urge = 0.0
    if rested >= PAUSE_WITH_BUSINESS and apart > HOUR:
        urge = intentions.business_with(ctx, resident, other.name)[0] * (
            0.85 + 0.15 * resident.lean("extraversion")
        )
    if _meeting(resident) and _meeting(resident) == _meeting(other) and rested >= TALKING_BEAT:
        return max(urge, AT_A_GATHERING + 0.2 * resident.lean("extraversion") + 0.1 * tie.liking)
    if min(rested, ctx.now - other.last_talked) < PAUSE_AFTER_TALKING or apart < SAME_PAIR_PAUSE:
        return urge if urge > 0.25 else 0.0
    if tie.liking < relationships.DISLIKE:
        return urge if urge > 0.25 else 0.0
    lonely = (1 - resident.needs["social"]) ** 2
    wish = 0.035 + 0.2 * lonely + 0.03 * resident.lean("extraversion") + 0.05 * tie.liking
    wish *= ctx.weights.sociability
    at_work = resident.doing is not None and resident.doing.activity.kind == "work"
    return max(urge, clamp(wish + 0.05 * emotions.valence(resident)) * (0.5 if at_work else 1.0))


def _reason_to_refuse(ctx: Context, resident: Resident, asker: Resident) -> str:
    if _meeting(resident):
        return ""
    busy = resident.doing is not None and resident.doing.activity.kind in ("work", "goal")
    reasons = {
        "bears a grudge": 0.5 * max(0.0, -resident.tie(asker.name).liking),
        "is too stressed": 0.5 * resident.stress**2,
        "is busy": 0.04 * busy * (1 + resident.lean("conscientiousness")),
        "would rather be alone": 0.07 * max(0.0, -resident.lean("extraversion")) + 0.15 * reticence(resident),
    }
    chance = sum(reasons.values()) * (1 - 0.4 * resident.lean("agreeableness"))
    return max(reasons, key=reasons.__getitem__) if ctx.draw(resident, "refuse", asker.name) < chance else ""


def _refuse(ctx: Context, resident: Resident, asker: Resident, reason: str) -> None:
    text = f"{resident.name} {reason} and will not talk with {asker.name}."
    wrong = deeds.grudge(resident, asker.name)
    refusal = ctx.note(
        "refusal",
        resident,
        text,
        asker.name,
        True,
        wrong.cause if wrong else "",
        reason=reason,
        grudge=reason == "bears a grudge",
    )
    ctx.post(TileEvent("refusal", resident.tile, SIGHT, source=resident.name, target=asker.name))
    add_stress(asker, 0.04)
    asker.live("snubbed")
    asker.last_talked = ctx.now
    resident.live("withdrew")
    valence = -0.15 if reason == "is busy" else -0.3
    snub = Deed(
        resident.name,
        asker.name,
        f"{resident.name} would not talk with {asker.name}",
        valence,
        ctx.now,
        refusal,
    )
    ties.take_to_heart(ctx, snub, [asker], "was refused")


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
