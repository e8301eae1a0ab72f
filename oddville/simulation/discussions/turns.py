"""A member's turn: they say where they stand, and may bring out one fact that the others lack."""

from dataclasses import replace

from oddville.agents.consulting import firm_answer
from oddville.agents.open.mind import OpenMind
from oddville.agents.questions import Answer, Question
from oddville.agents.resident import Resident
from oddville.agents.social.pronouns import sentence
from oddville.agents.social.talk import Companion, Talk, Utterance
from oddville.agents.voice import directing, speaking
from oddville.agents.voice.directing import Cue
from oddville.agents.weighing import Option
from oddville.common.seeds import derive_seed
from oddville.models.rounds import Task
from oddville.simulation.discussions import ballots
from oddville.simulation.discussions.agenda import Sitting
from oddville.society import lines, perception
from oddville.society.context import Context

_VIEW_ALONE = "Only give your own view"
_MOST_OFFERED = _LINES_IN_MIND = 6
# In log-odds, for bringing out a fact: the wish to be of use, what a bold or a shy character adds, and the
# cost of speaking up when all who have spoken are against one. These are not fitted to people.
_OF_USE, _BOLDNESS, _STANDING_ALONE = 1.0, 1.0, -1.5


def take(ctx: Context, sitting: Sitting, speaker: Resident) -> Task[None]:
    view = (yield from ballots.view_of(ctx, sitting, speaker))[1].text or ""
    fact, choice = yield from _fact_to_share(ctx, sitting, speaker, view)
    others = [name for name in sitting.members if name != speaker.name]
    to = next((name for name in sitting.stated if name in others), others[0])
    line = Utterance("answer", to=to, facts={"fact": _in_words(ctx, sitting, speaker, view, bool(fact))})
    if fact:
        line = Utterance("gossip", to=to, claim=fact, facts={"source": "my own knowledge"}, also=(line,))
    company = tuple(Companion(name, ctx.residents[name].persona.job, "", "", "") for name in others)
    talk = Talk(sitting.conversation, company, (), sitting.spoken)
    line = replace(line, cause=sitting.began, reasons=_reasons(choice))
    if ctx.has_model and ctx.speech and isinstance(ctx.minds[speaker.name], OpenMind):
        line = replace(line, words=(yield from _own_words(ctx, sitting, speaker, line, others)))
    line = yield from lines.say(ctx, speaker, talk, line, sitting.began, overheard=False)
    sitting.latest = [*sitting.latest, (speaker.name, line.words)][-_LINES_IN_MIND:]
    if fact:
        text, data = f"{speaker.name} brings out a fact: {fact}", {"name": sitting.agenda.name, "claim": fact}
        ctx.note("fact_shared", speaker, text, "", True, sitting.began, **data)
        sitting.shared[fact], sitting.informed = speaker.name, []
    # The latest speaker comes first.
    sitting.stated = {speaker.name: view} | {
        name: said for name, said in sitting.stated.items() if name in others
    }
    sitting.informed = list(dict.fromkeys([*sitting.informed, speaker.name]))
    sitting.spoken += 1
    # The next speaker may follow within the minute, and has to have heard this.
    yield from perception.perceive(ctx)


def _own_words(
    ctx: Context, sitting: Sitting, speaker: Resident, line: Utterance, others: list[str]
) -> Task[str]:
    """The open mind's talk has no later wording pass. Hearers keep the acts, whatever the words add."""
    plain = " ".join(sentence(act.claim or act.facts["fact"]) for act in line.acts)
    direction = (
        f"The group is discussing “{sitting.agenda.question}” Tell them this, and no other fact: {plain}"
    )
    voice = speaking.in_company(ctx.view(speaker), [sitting.agenda.question], others, ctx.residents)
    seed = ctx.request_seed(speaker, "discussion", sitting.spoken)
    return (yield from directing.say(voice, sitting.latest, Cue(line.to, direction, plain), seed)).text


def _fact_to_share(
    ctx: Context, sitting: Sitting, speaker: Resident, view: str
) -> Task[tuple[str, Answer | None]]:
    agenda = sitting.agenda
    unsaid = [fact.text for fact in agenda.facts.get(speaker.name, ()) if fact.text not in sitting.shared]
    offered = {f"Tell them this: {fact}": fact for fact in unsaid[:_MOST_OFFERED]}
    if not offered:
        return "", None
    voiced = [said for name, said in sitting.stated.items() if name != speaker.name]
    parts = {
        "of_use": _OF_USE,
        "character": round(_BOLDNESS * speaker.lean("extraversion"), 4),
        "standing_alone": _STANDING_ALONE * (len(voiced) > 1 and view not in voiced),
    }
    asked = Question(
        f"The group is discussing this: “{agenda.question}” It is your turn to speak. What do you do?",
        (*offered, _VIEW_ALONE),
        tuple(f"I know this, and the others do not: {fact}" for fact in offered.values()),
        seed=derive_seed(ctx.commons.seed, speaker.name, agenda.name, sitting.spoken) % 2**31,
        shown=agenda.brief or "",
        terms=(*(Option(label, "CHAT", parts) for label in offered), Option(_VIEW_ALONE, "CHAT")),
        system=2,
    )
    answer = yield from firm_answer(ctx.minds[speaker.name], ctx.view(speaker), asked)
    return offered.get(answer.text or "", ""), answer


def _reasons(choice: Answer | None) -> dict[str, object]:
    if choice is None or choice.weighing is None:
        return {"system": 1, "reason": "nothing new to tell", "chosen": _VIEW_ALONE}
    how = {key: choice.details.get(key) for key in ("system", "reason", "steered", "fallback")}
    return how | {"chosen": choice.text, "candidates": choice.weighing.candidates()}


def _in_words(ctx: Context, sitting: Sitting, speaker: Resident, view: str, after_a_fact: bool) -> str:
    before, last = sitting.stated.get(speaker.name), next(iter(sitting.stated), speaker.name)
    newest = next(reversed(sitting.shared.values()), speaker.name)
    if not sitting.stated:
        return f"The question is “{sitting.agenda.question}” I say “{view}”"
    if before and before != view:
        why = f"After what {newest} told us, " if newest != speaker.name and not after_a_fact else ""
        return f"{why}I have changed my mind. I now say “{view}”"
    if before:
        return f"I still say “{view}”"
    if last == speaker.name or after_a_fact:
        return f"I say “{view}”"
    return (
        f"I agree with {last}: “{view}”"
        if sitting.stated[last] == view
        else f"I don't agree, {last}. I say “{view}”"
    )
