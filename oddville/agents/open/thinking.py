"""Thoughts, answers and the night's reflection. An insight must cite memories, and may change one thing."""

from oddville.agents import asking
from oddville.agents.briefing import WHOLE
from oddville.agents.changes import Change, Diary, Insight
from oddville.agents.memory import episodes, forming, goals, insights
from oddville.agents.mind import Answer, Question, View
from oddville.agents.open import briefing
from oddville.agents.open.schemas import (
    PARAGRAPH,
    PHRASE,
    SENTENCE,
    Labels,
    Schema,
    any_of,
    case,
    one_of,
    phrase_of,
    record,
    text,
    words_of,
)
from oddville.models.rounds import Task

MEMORIES_WEIGHED = 8
# For each word of the model's, what it changes and by how much.
_CHANGES = {
    "resolve": ("plan", insights.RESOLVE),
    "warm_to": ("tie", insights.WARMER),
    "cool_towards": ("tie", insights.COOLER),
    "lean_for": ("attitude", 0.1),
    "lean_against": ("attitude", -0.1),
    "give_up": ("goal", 0.0),
    "new_goal": ("new_goal", 0.0),
}


def think(me: View) -> Task[None]:
    told = briefing.brief(me, [memory.text for memory in me.resident.short_term[-2:]])
    reply = yield from told.ask("think", record(thought=text(SENTENCE)))
    if reply and (words := words_of(reply["thought"], me.name, SENTENCE)):
        me.around.note("thought", me.resident, words)


def answer_in_words(me: View, question: Question) -> Task[Answer]:
    told, own = briefing.brief(me, []), asking.briefed(me, question, depth=WHOLE)
    shown = {"person": own.person, "moment": own.moment}
    schema = record(answer=text(PARAGRAPH))
    reply = yield from told.ask(
        "answer", schema, question.seed, question.steering, question=question.text, **shown
    )
    return Answer((reply and words_of(reply["answer"], me.name, PARAGRAPH)) or None)


def reflect(me: View) -> Task[list[Change]]:
    ctx, resident = me.around, me.resident
    if not (memories := forming.highlights(resident, MEMORIES_WEIGHED)):
        return []
    told = briefing.brief(me, [])
    numbered = {str(number): memory for number, memory in enumerate(memories, 1)}
    fields = {"diary": text(PARAGRAPH)}
    if len(memories) >= insights.FEWEST_CITED:
        cites = {
            "type": "array",
            "items": one_of(numbered),
            "minItems": insights.FEWEST_CITED,
            "maxItems": insights.MOST_CITED,
        }
        people = [
            name for memory in memories for name in (memory.about, *memory.who) if name in resident.ties
        ]
        fields |= {"cites": cites, "insight": text(SENTENCE), "change": _changes(me, told.labels, people)}
    today = [
        (number, episodes.in_words(ctx, resident, one, details=True)) for number, one in numbered.items()
    ]
    reply = yield from told.ask("reflect", record(**fields), today=today, concludes="cites" in fields)
    if reply is None:
        return []
    changes: list[Change] = []
    cited = [numbered[number] for number in dict.fromkeys(reply.get("cites", ()))]
    conclusion = words_of(reply.get("insight", ""), me.name, SENTENCE).rstrip(".")
    if conclusion and len(cited) >= insights.FEWEST_CITED:
        written = reply["change"]
        what, amount = _CHANGES[written["kind"]]
        subject = told.labels.get(written["which"]) if "which" in written else phrase_of(written["what"])
        changes += [
            Insight(conclusion, cited, what, subject, amount, phrase_of(written.get("step", "")))
        ] * bool(subject)
    words = words_of(reply["diary"], me.name, PARAGRAPH)
    return changes + [Diary(words)] * bool(words)


def _changes(me: View, labels: Labels, people: list[str]) -> Schema:
    views = {me.around.commons.statements[name]: name for name in me.resident.attitudes}
    aims = {goal.text: goal.text for goal in goals.open_goals(me.resident)}
    return any_of(
        case("resolve", what=text(PHRASE)),
        case("warm_to cool_towards", which=labels.names(people)),
        case("lean_for lean_against", which=labels.offer("Views", views)),
        case("give_up", which=labels.offer("Goals", aims)),
        case("new_goal" * (len(aims) < goals.MOST_AT_ONCE), what=text(PHRASE), step=text(PHRASE)),
    )
