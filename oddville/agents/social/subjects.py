"""What a conversation is about, and what each turn is for. Decided as data, before any words."""

from dataclasses import dataclass, field

from oddville.agents.body import emotions
from oddville.agents.context import Context
from oddville.agents.memory.records import Memory
from oddville.agents.resident import Resident
from oddville.agents.social import beliefs
from oddville.common.numbers import pick

SUBJECTS_REMEMBERED = 10
EXAMPLES = 3
# The opener speaks first. "judge" becomes the listener's verdict on a claim once they have heard it.
SCRIPTS = {
    "story": ("tell", "probe", "answer", "remark", "leave"),
    "good_news": ("tell", "probe", "answer", "cheer", "leave"),
    "bad_news": ("tell", "probe", "answer", "sympathise", "leave"),
    "work": ("ask_work", "report", "probe", "answer", "leave"),
    "pastime": ("ask_pastime", "report", "probe", "answer", "leave"),
    "goal": ("ask_goal", "report", "probe", "answer", "leave"),
    "worry": ("confide", "comfort", "thank", "leave"),
    "quarrel": ("tell", "snap", "bristle", "storm_off"),
    "rumour": ("claim", "judge", "cite", "leave"),
}


@dataclass
class Subject:
    script: str
    # Whose life it concerns, and the facts that the words may draw on.
    owner: str
    notes: list[str] = field(default_factory=list)
    valence: float = 0.0
    claim: str = ""
    # Which of the prompt's example dialogues the words follow, so that the town does not sound all alike.
    example: int = 0


def choose(ctx: Context, opener: Resident, other: Resident) -> Subject:
    if claim := beliefs.news_for(opener, other.name, ctx.now):
        return _rumour(opener, claim)
    weighted = [
        (subject, weight * (0.05 if subject.notes[0] in ctx.residents[subject.owner].raised else 1.0))
        for subject, weight in (*_own_subjects(ctx, opener, other), *_questions(ctx, opener, other))
    ]
    total = sum(weight for _, weight in weighted)
    subject, _ = weighted[pick([weight / total for _, weight in weighted], ctx.draw(opener, "subject"))]
    subject.example = int(ctx.draw(opener, "example") * EXAMPLES)
    owner = ctx.residents[subject.owner]
    owner.raised = [*owner.raised, subject.notes[0]][-SUBJECTS_REMEMBERED:]
    if SCRIPTS[subject.script][0] == "tell" and ctx.draw(other, "temper") < _temper(other, opener):
        subject.script = "quarrel"
    return subject


def _rumour(teller: Resident, claim: str) -> Subject:
    belief = teller.beliefs[claim]
    side = bool(belief.believes)
    voices = [
        name
        for name, affirms in belief.heard.items()
        if affirms == side and not name.startswith(beliefs.NOTICE)
    ]
    source = f"{voices[0]} told me." if voices else "I heard it from someone in town."
    return Subject(
        "rumour",
        teller.name,
        [f"{'I heard this' if side else 'This rumour is false'}: {claim}", source],
        claim=claim,
    )


def _own_subjects(ctx: Context, opener: Resident, other: Resident) -> list[tuple[Subject, float]]:
    subjects = [
        (Subject(_kind_of_news(one), opener.name, [one.text], one.valence), weight)
        for one, weight in _tellable(ctx, opener, other)
    ]
    if opener.stress > 0.45 or emotions.valence(opener) < -0.2:
        mood = emotions.mood(opener)
        feeling = f"I feel {mood if mood in ('sad', 'angry', 'anxious', 'tired') else 'stressed'} these days."
        subjects.append(
            (Subject("worry", opener.name, [feeling], -0.5), 1 + opener.tie(other.name).closeness / 2)
        )
    return subjects


def _tellable(ctx: Context, opener: Resident, other: Resident) -> list[tuple[Memory, float]]:
    """The strongest recent events, and whatever this company and this place bring to mind."""
    events = [
        one for one in opener.short_term + opener.long_term if one.kind == "event" and one.about != other.name
    ]
    recent = sorted(
        (one for one in events if one.source != "persona" and one.impact > 0.3), key=lambda one: -one.at
    )
    found = {one.id: (one, 3 * one.impact) for one in recent[:2]}
    found |= {one.id: (one, 0.35) for one in events if one.source == "persona"}
    if ctx.index:
        cues = [other.name, other.persona.job, ctx.where(opener, ctx.place_of(opener))]
        for recalled in ctx.index.recall(opener, cues, ctx.now):
            if recalled.memory in events and recalled.memory.impact > 0.3:
                found[recalled.memory.id] = (recalled.memory, recalled.score)
    return list(found.values())


def _questions(ctx: Context, opener: Resident, other: Resident) -> list[tuple[Subject, float]]:
    """Anyone may ask about work. Hobbies and hopes take acquaintance."""
    persona, closeness = other.persona, opener.tie(other.name).closeness

    def one_of(phrases: list[str]) -> str:
        return phrases[int(ctx.draw(opener, "question") * len(phrases))].rstrip(".")

    working = other.doing is not None and other.doing.activity.kind == "work"
    task = other.doing.activity.label if working and other.doing else one_of(persona.tasks or ["keep busy"])
    subjects = [(Subject("work", other.name, [f"My job today is to {task}."]), 1.0)]
    if closeness >= 1.2 and persona.pastimes:
        hobby = one_of([pastime.activity for pastime in persona.pastimes])
        subjects.append((Subject("pastime", other.name, [f"I like to {hobby}."], 0.3), 1.0))
    if closeness >= 3 and persona.goals:
        hope = one_of([goal.text for goal in persona.goals])
        subjects.append((Subject("goal", other.name, [f"I hope to {hope}."], 0.2), 1.0))
    return subjects


def _kind_of_news(memory: Memory) -> str:
    return "good_news" if memory.valence > 0.25 else "bad_news" if memory.valence < -0.25 else "story"


def _temper(resident: Resident, other: Resident) -> float:
    """The chance that they snap."""
    irritation = resident.emotions["anger"] + resident.stress**2 - resident.tie(other.name).liking
    return 0.5 * irritation * (1 - resident.lean("agreeableness"))
