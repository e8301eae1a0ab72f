"""A turn of talk: the act is chosen like any other choice, and is worded afterwards."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from oddville.agents import asking, choosing
from oddville.agents.dials import steered
from oddville.agents.guided.acts import claims, dealings, feelings, plans, secrets, small_talk
from oddville.agents.guided.acts.options import Move
from oddville.agents.inner import conduct, leanings
from oddville.agents.mind import Question, Talk, Utterance, View
from oddville.agents.resident import Route
from oddville.agents.social.talk import Companion
from oddville.agents.weighing import Option, Weighing, weigh
from oddville.models.rounds import Task

MOST_CANDIDATES = 8
SUBJECTS_REMEMBERED = 4
# After this many lines, only a quarrel or its mending opens another subject.
LAST_NEW_SUBJECT = 4
# The moves that a tie hangs on, in the words in which System 2 weighs them against carrying on.
_WEIGHTY = {
    "insult": "say something hurtful",
    "complain": "complain about it",
    "apologise": "say sorry",
    "forgive": "forgive them",
    "lend": "lend the money",
    "repay": "pay the debt",
    "lie": "tell a lie",
    "accuse": "accuse them",
    "confess": "own up to the lie",
}
_CARRY_ON = "let it be"
_STAKES = 0.3
# Nobody raises these on the last turns, when no answer could follow.
_NEED_AN_ANSWER = (
    "ask",
    "invite",
    "ask_favour",
    "apologise",
    "complain",
    "confide",
    "tell",
    "recall",
    "gossip",
    *("ask_loan", "demand", "lie", "accuse", "report", "confess"),
)
# Whoever is addressed in one of these ways takes it up before they change the subject or go.
_MUST_BE_TAKEN_UP = (*_NEED_AN_ANSWER, "deny", "argue", "praise", "remind", "greet", "answer", "lend", "give")
# All that is left to say in a quarrel, and what may break in on any subject.
_HEATED = ("insult", "complain", "apologise", "forgive")


def speak(me: View, talk: Talk) -> Task[Utterance]:
    moves = feasible(me, talk)
    fast = _weigh(me, moves)
    choice = yield from choosing.choose(
        me, fast, _route(me, moves, fast), me.draw("move"), lambda: _deliberate(me, talk, moves)
    )
    line = moves[choice.index].line
    if line.move in ("tell", "answer") and line.subject:
        me.resident.raised = [*me.resident.raised, line.subject][-SUBJECTS_REMEMBERED:]
    return replace(line, reasons=choice.row())


def feasible(me: View, talk: Talk) -> list[Move]:
    """The most appealing of the moves that they could make now."""
    last = talk.last
    # In a group, news and small talk go to whoever spoke last, and the rest hear it.
    partner = next((one for one in talk.company if last and one.name == last.speaker), talk.company[0])
    replies, openings = (
        _fitting(me, talk, _replies(me, talk)),
        _fitting(me, talk, _openings(me, talk, partner)),
    )
    addressed = last.move if last and last.to == me.name else ""
    if len(talk.lines) >= LAST_NEW_SUBJECT:
        openings = [one for one in openings if one.line.move in _HEATED]
    if replies and addressed in _MUST_BE_TAKEN_UP:
        moves = [*replies, *(one for one in openings if one.line.move in _HEATED and addressed != "ask")]
        moves += [small_talk.leaving(me, talk, partner.name)] * (addressed == "complain")
    elif openings and (not last or last.move == "greet"):
        # A talk opens with its reason.
        moves = [*replies, *openings]
    else:
        usual = small_talk.leaving(me, talk, partner.name) if last else small_talk.greeting(me, partner)
        moves = [*replies, *openings, usual]
    best: dict[str, Move] = {}
    for one in sorted(moves, key=lambda one: -sum(one.parts.values())):
        best.setdefault(one.label, one)
    return list(best.values())[:MOST_CANDIDATES]


def _replies(me: View, talk: Talk) -> Iterator[Move]:
    yield from plans.replies(me, talk)
    if (last := talk.last) and last.speaker in talk.names:
        yield from claims.replies(me, talk, last)
        yield from small_talk.replies(me, talk, last)
        if last.to == me.name:
            yield from (*feelings.replies(me, last), *dealings.replies(me, last), *secrets.replies(me, last))


def _openings(me: View, talk: Talk, partner: Companion) -> Iterator[Move]:
    has_subject = any(line.move != "greet" for line in talk.lines)
    for other in talk.company:
        yield from plans.openings(me, talk, other.name)
        # A compliment with no occasion is no reason to change the subject.
        felt = feelings.openings(me, other)
        yield from (
            one for one in felt if not (has_subject and one.line.move == "praise" and not one.line.cause)
        )
        yield from dealings.openings(me, other)
        for name, act in me.around.acts.items():
            if (wish := act.wish(me, other)) is not None:
                line, pull = wish if isinstance(wish, tuple) else (Utterance(name), wish)
                yield Move(replace(line, to=other.name), {"wish": pull})
    yield from claims.openings(me, talk, partner.name)
    yield from secrets.openings(me, talk, partner.name)
    yield from small_talk.openings(me, talk, partner)


def _fitting(me: View, talk: Talk, moves: Iterable[Move]) -> list[Move]:
    """Leaves out what they have said already, what it is too late for, and small talk in a quarrel.

    The rest gain the terms of their mood and biases.
    """
    made = [line for line in talk.lines if line.speaker == me.name or line.move == "insult"]
    so_far = {line.move for line in talk.lines}
    strained = "insult" in so_far and "forgive" not in so_far
    return [
        Move(
            one.line,
            one.parts
            | conduct.on_act(me.resident, one.line.move)
            | leanings.on_act(me.resident, one.line.move),
        )
        for one in moves
        if not any(
            line.move == one.line.move and one.line.facts.items() <= line.facts.items() for line in made
        )
        if talk.turns_left > 2 or one.line.move not in _NEED_AN_ANSWER
        if not strained or one.line.move in (*_HEATED, "decline")
    ]


def _weigh(me: View, moves: list[Move], model: dict[str, float] | None = None) -> Weighing:
    def parts(one: Move) -> dict[str, float]:
        return (
            one.parts
            if model is None
            else {**one.parts, "model": model[_WEIGHTY.get(one.line.move, _CARRY_ON)]}
        )

    return weigh([Option(one.label, "CHAT", parts(one)) for one in moves], me.resident.biases)


def _route(me: View, moves: list[Move], fast: Weighing) -> Route:
    weighty = sum(
        chance for one, chance in zip(moves, fast.probabilities, strict=True) if one.line.move in _WEIGHTY
    )
    if 0.1 < weighty < 0.9 or not me.around.has_model:
        return choosing.route(me, fast, me.draw("route", "move"), _STAKES)
    return Route(1, "no more than talk", {})


def _deliberate(me: View, talk: Talk, moves: list[Move]) -> Task[choosing.Deliberation | None]:
    ctx, resident = me.around, me.resident
    weighty = next(one for one in moves if one.line.move in _WEIGHTY)
    heard = f'{talk.last.speaker} says: "{talk.last.words}"\n' if talk.last else ""
    thought = weighty.line.facts.get("why") or f"I could {_WEIGHTY[weighty.line.move]}: {weighty.matter}"
    labels = list(dict.fromkeys(_WEIGHTY.get(one.line.move, _CARRY_ON) for one in moves))
    question = Question(
        f'{heard}You are talking with {weighty.line.to}, and think: "{thought}."\nWhat will you do now?',
        tuple(labels),
        steering=ctx.steering(resident),
        seed=ctx.request_seed(resident, "move"),
        kind="act",
        about=(weighty.line.to,),
    )
    if (slow := (yield from asking.leaning(me, question, asking.WEIGHT_BESIDE_FORMULAS))) is None:
        return None
    return choosing.Deliberation(
        _weigh(me, moves, dict(zip(labels, slow.scores, strict=True))), {"steered": steered(ctx, resident)}
    )
