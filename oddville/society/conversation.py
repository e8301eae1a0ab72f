"""A conversation between two or more. Each turn reaches the others, and anyone near, as a tile event."""

from dataclasses import dataclass, field, replace

from oddville.agents.body import emotions, life_stage, needs
from oddville.agents.memory.forming import remember
from oddville.agents.mind import TALK_ENDED, Percept
from oddville.agents.resident import Resident
from oddville.agents.social import intentions, relationships
from oddville.agents.social.dealings import SETTLED
from oddville.agents.social.pronouns import in_view, sentence
from oddville.agents.social.talk import MOST_TURNS, Companion, Talk, Utterance
from oddville.common.numbers import clamp
from oddville.common.phrases import listed
from oddville.models.rounds import Task, together
from oddville.society import changes, lines
from oddville.society.context import Context

TICKS_PER_TURN = 4
# Once a group has talked for this many turns, the first to leave breaks it up.
BREAKS_UP_AFTER = 4
# A talk in which an act mattered this much is remembered by what was settled, of which this many things.
WORTH_SETTLING, MOST_SETTLED = 0.3, 5


@dataclass
class Conversation:
    id: str
    # Those who are still in it; the first opens it.
    members: list[str]
    lines: list[Utterance] = field(default_factory=list)
    # Everyone who has been in it.
    joined: list[str] = field(default_factory=list)
    # The id of the event with which it began.
    began: str = ""
    # For each who came late, how many lines they missed.
    missed: dict[str, int] = field(default_factory=dict)

    @property
    def over(self) -> bool:
        return not self.members


def open_conversation(ctx: Context, *people: Resident) -> Conversation:
    talk = Conversation(f"{ctx.clock.tick}-{people[0].name}", [])
    for resident in people:
        join(talk, resident)
    return talk


def join(talk: Conversation, resident: Resident) -> None:
    talk.members.append(resident.name)
    talk.joined = list(dict.fromkeys([*talk.joined, resident.name]))
    resident.conversation = talk.id
    if talk.lines:
        talk.missed[resident.name] = len(talk.lines)


def take_turn(ctx: Context, talk: Conversation) -> Task[None]:
    speaker = ctx.residents[_next_speaker(ctx, talk)]
    company = [ctx.residents[name] for name in talk.members if name != speaker.name]
    if not talk.lines:
        text = f"{listed(talk.members)} talk."
        talk.began = ctx.note(
            "conversation", speaker, text, company[0].name, conversation=talk.id, members=list(talk.members)
        )
    seen = _as_heard(ctx, talk, speaker, company)
    proposed = yield from ctx.consult(speaker, "speak", seen)
    line = yield from lines.say(ctx, speaker, seen, proposed, talk.began)
    talk.lines.append(line)
    leaves = any(act.move == "leave" for act in line.acts)
    if len(talk.lines) >= MOST_TURNS or (leaves and (len(company) == 1 or len(talk.lines) > BREAKS_UP_AFTER)):
        leaving = list(talk.members) if len(talk.lines) > 1 else []
    else:
        leaving = [speaker.name] if leaves else []
    yield from together(_leave(ctx, talk, ctx.residents[name]) for name in leaving)


def _as_heard(ctx: Context, talk: Conversation, resident: Resident, company: list[Resident]) -> Talk:
    """What they were there for. Another's lie sounds like news."""

    def heard(line: Utterance) -> Utterance:
        if line.speaker == resident.name:
            return line
        line = replace(line, also=tuple(map(heard, line.also)))
        if line.move == "remark" and line.outcome:
            # Why an act failed, such as an empty purse, is the speaker's own business.
            return replace(line, outcome="Nothing came of that")
        guise = getattr(ctx.acts.get(line.move), "heard_as", "")
        return replace(line, move=guise, outcome="", cause="") if guise else line

    missed, near = talk.missed.get(resident.name, 0), lines.in_earshot(ctx, resident, company)
    return Talk(
        talk.id,
        tuple(map(_as_seen, company)),
        tuple(map(heard, talk.lines[missed:])),
        missed,
        tuple(one.name for one in near),
    )


def _as_seen(other: Resident) -> Companion:
    doing = other.doing.activity if other.doing else None
    return Companion(
        other.name,
        other.persona.job,
        # What someone is after does not show.
        doing.label if doing and doing.kind not in ("chat", "goal", "think") else "",
        doing.kind if doing else "",
        emotions.mood(other),
        life_stage.is_adult(other.persona),
    )


def _next_speaker(ctx: Context, talk: Conversation) -> str:
    if not talk.lines:
        return talk.members[0]
    last = talk.lines[-1]
    if last.to in talk.members and getattr(ctx.acts.get(last.move), "wants_reply", False):
        return last.to

    def eagerness(name: str) -> float:
        resident = ctx.residents[name]
        turns = sum(line.speaker == name for line in talk.lines)
        return 0.4 * resident.lean("extraversion") - 0.5 * turns + ctx.draw(resident, "floor")

    return max((name for name in talk.members if name != last.speaker), key=eagerness)


def _leave(ctx: Context, talk: Conversation, resident: Resident) -> Task[None]:
    talk.members.remove(resident.name)
    resident.conversation, resident.last_talked = "", ctx.now
    others = [name for name in talk.joined if name != resident.name]
    warmth = {name: _warmth(ctx, talk, resident.name, name) for name in others}
    mean = sum(warmth.values()) / len(others)
    resident.needs["social"] = clamp(resident.needs["social"] + 0.3)
    resident.needs["fun"] = clamp(resident.needs["fun"] + 0.08)
    emotions.feel_valence(resident, 0.15 * mean)
    if mean > 0.2:
        needs.comfort(resident, 0.04)
        resident.live("good_talk")
    text = f"I talked with {listed(others)}."
    remember(ctx, resident, "chat", text, 0.2, 0.3 * mean, others[0], who=others, cause=talk.began)
    for name, warm in warmth.items():
        relationships.tie_with(resident, name).last_met = ctx.now
        intentions.fulfil(ctx, resident, "visit", name)
        if warm:
            cause = "conversation" if warm > 0.15 else "disagreement"
            relationships.shift(
                ctx, resident, name, 0.2 / len(others), 0.06 * warm / len(others), cause, talk.began
            )

    seen = _as_heard(ctx, talk, resident, [ctx.residents[name] for name in others])
    _remember_acts(ctx, resident, seen, talk.began)
    yield from changes.perceive(ctx, resident, Percept(TALK_ENDED, talk=seen), talk.began)


def _remember_acts(ctx: Context, resident: Resident, talk: Talk, cause: str) -> None:
    """Both sides keep what was done, as strongly as it mattered."""
    done = [
        (ctx.acts[act.move].importance, act)
        for line in talk.lines
        for act in line.acts
        if act.outcome and act.move in ctx.acts
    ]
    # What two others did in their company matters only where much was at stake.
    own = [(weight, act) for weight, act in done if resident.name in (act.speaker, act.to) or weight >= 0.5]
    kept = sorted(own, key=lambda pair: -pair[0])[:MOST_SETTLED]
    if kept and kept[0][0] >= WORTH_SETTLING:
        parts = (pair[1].outcome.partition("“") for pair in own if pair in kept)
        clauses = (in_view(head, resident.name) + mark + quoted for head, mark, quoted in parts)
        text = " ".join(dict.fromkeys(one if one.endswith("”") else sentence(one) for one in clauses))
        weight, act = kept[0]
        about = act.to if act.speaker == resident.name else act.speaker
        remember(ctx, resident, SETTLED, text, weight, about=about, who=talk.names, cause=cause)


def _warmth(ctx: Context, talk: Conversation, name: str, other: str) -> float:
    """How the talk with one person felt. An insult has had its effect already."""
    moves = {act.move for line in talk.lines for act in line.acts if {act.speaker, act.to} == {name, other}}
    if "insult" in moves:
        return 0.0
    them = ctx.residents[other]
    disagreed = bool(moves & {"doubt", "complain", "accuse", "demand"}) or {"gossip", "deny"} <= moves
    return 0.5 + 0.3 * them.lean("agreeableness") + 0.4 * emotions.valence(them) - 0.6 * disagreed
