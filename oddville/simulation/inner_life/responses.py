"""The choices that trouble brings: how to cope with it, and what to do about a friend who is low."""

from collections.abc import Mapping

from oddville.agents.consulting import firm_answer
from oddville.agents.inner import coping, moods, ways
from oddville.agents.questions import Question
from oddville.agents.resident import Resident
from oddville.agents.social import intentions, relationships
from oddville.agents.weighing import Option
from oddville.models.rounds import Task
from oddville.society import intents
from oddville.society.context import Context
from oddville.world.clock import DAY

COPING_STAKES = 0.3
# A friend notices after meeting them this lately. Someone this close notices in any case.
SEEN_WITHIN, INTIMATE = 2 * DAY, 7.0
# A friend thinks about it once in so long.
PAUSE = 3 * DAY
# After this many low days, patience has worn as thin as it will.
WEARYING_DAYS = 21
DRIFT = 0.3
_LOGGED = ("system", "reason", "recalled", "steered", "fallback", "question")


def cope(ctx: Context, resident: Resident) -> Task[None]:
    situation = "You are having a hard time. How will you deal with it today?"
    way = yield from _choose(ctx, resident, "coping", situation, coping.options(resident), COPING_STAKES)
    coping.begin(resident, way, ctx.now)
    text = f"{resident.name} decides: “I will {ways.WAYS[way].label}.”"
    cause = ctx.note("coping", resident, text, way=way, mature=ways.WAYS[way].mature)
    friends = [name for name in relationships.friends(resident) if name in ctx.residents]
    if way == ways.CONFIDE and friends and not intentions.held(ctx, resident, "visit", friends[0]):
        intents.adopt(ctx, resident, "visit", f"talk things over with {friends[0]}", cause, friends[0])


def notice_friends(ctx: Context, resident: Resident, low: Mapping[str, Resident]) -> Task[None]:
    """`low` holds those whose low mood shows."""
    for name in relationships.friends(resident):
        tie, key = resident.tie(name), f"worried about {name}"
        can_tell = ctx.now - tie.last_met < SEEN_WITHIN or tie.closeness >= INTIMATE
        if name in low and can_tell and ctx.now - resident.last_done.get(key, -PAUSE) >= PAUSE:
            resident.last_done[key] = ctx.now
            yield from _respond(ctx, resident, low[name])


def _respond(ctx: Context, resident: Resident, friend: Resident) -> Task[None]:
    name, warmth = friend.name, resident.lean("agreeableness")
    closeness = (resident.tie(name).closeness - 5) / 5
    weariness = min(friend.inner.days_low / WEARYING_DAYS, 1.0)
    helping = {
        "habit": 0.5,
        "trait": 1.2 * warmth,
        "tie": 2 * closeness,
        "low_mood": -2 * moods.heaviness(resident),
    }
    leaving = {"habit": -2.0, "trait": -warmth, "tie": -2 * closeness, "weariness": 2 * weariness}
    options = {
        "help": Option(f"go and see how {name} is", "CHAT", helping),
        "wait": Option("wait and see", is_status_quo=True),
        "drift": Option(f"see less of {name}", parts=leaving),
    }
    chosen = yield from _choose(ctx, resident, "low_friend", f"{name} has seemed low lately.", options, None)
    if chosen == "help" and not intentions.held(ctx, resident, "visit", name):
        cause = ctx.note("friend_noticed", resident, f"{resident.name} sees that {name} is low.", name)
        intents.adopt(ctx, resident, "visit", f"see how {name} is", cause, name)
    elif chosen == "drift":
        text = f"{resident.name} sees less of {name}, who has been low."
        cause = ctx.note("friend_drifted", resident, text, name, notable=True)
        for one, other in ((resident, friend), (friend, resident)):
            relationships.shift(ctx, one, other.name, -DRIFT, 0.0, "drifted apart", cause)


def _choose(
    ctx: Context,
    resident: Resident,
    kind: str,
    situation: str,
    options: dict[str, Option],
    stakes: float | None,
) -> Task[str]:
    """Asks their mind, logs the choice, and returns the chosen option's key."""
    keys = {option.label: key for key, option in options.items()}
    question = Question(
        situation,
        tuple(keys),
        seed=ctx.request_seed(resident, kind, situation),
        terms=tuple(options.values()),
        temperature=1.0,
        stakes=stakes,
        system=1 if stakes is None else None,
        kind=kind,
    )
    answer = yield from firm_answer(ctx.minds[resident.name], ctx.view(resident), question)
    assert answer.weighing and answer.text
    ctx.log(
        "choices",
        resident,
        kind=kind,
        situation=situation,
        candidates=answer.weighing.candidates(),
        chosen=answer.text,
        bias_contributions=answer.weighing.contributions,
        terms={},
        outcome={"way": keys[answer.text]},
        **{key: value for key, value in answer.details.items() if key in _LOGGED},
    )
    return keys[answer.text]
