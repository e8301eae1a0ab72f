"""The run log's tables. This one list makes the store's schema, the export and the codebook.

`tick` counts simulated minutes from the start of the run. Residents go by name.
"""

from dataclasses import dataclass
from typing import Literal

ColumnType = Literal["int", "real", "text", "bool", "json"]


@dataclass(frozen=True)
class Column:
    name: str
    type: ColumnType
    meaning: str


@dataclass(frozen=True)
class Table:
    name: str
    meaning: str
    columns: tuple[Column, ...]


def _table(name: str, meaning: str, *columns: tuple[str, ColumnType, str]) -> Table:
    shared = (
        Column("tick", "int", "Simulated minutes since the run began."),
        Column("resident", "text", "Whose row this is; empty for the town as a whole."),
    )
    return Table(name, meaning, shared + tuple(Column(*column) for column in columns))


def _each(names: str, meaning: str) -> list[tuple[str, ColumnType, str]]:
    return [(name, "real", meaning) for name in names.split()]


_WEIGHING: tuple[tuple[str, ColumnType, str], ...] = (
    ("system", "int", "1: fast, with no model call. 2: deliberate, weighed by the model."),
    ("reason", "text", "Why that system took it."),
    ("situation", "text", "What the resident faced."),
    ("recalled", "json", "Memories recalled: id, text, score, recency, importance, relevance."),
    (
        "candidates",
        "json",
        "Each option's label, type, probability and parts (the named terms that add up to its score).",
    ),
    ("chosen", "text", "The label of the option taken."),
    ("bias_contributions", "json", "For each formula bias that acted, its addition to each option's score."),
    ("steered", "json", "The dials, with their targets, that steered the model's weighing."),
    ("fallback", "bool", "The model call failed, so System 1 chose."),
    ("question", "json", "The unsteered model request and how it was scaled, for asking it again."),
)

_TABLES = (
    _table(
        "states",
        "A resident's state, every ten ticks while awake, hourly asleep, and whenever the activity changes.",
        ("x", "int", "Tile column."),
        ("y", "int", "Tile row."),
        ("place", "text", "Where they are; empty in the street."),
        ("activity", "text", "What they are doing or walking to, in words."),
        ("kind", "text", "sleep, eat, work, goal, leisure, rest, care, chat, think, walk or event."),
        ("walking", "bool", "They are still on their way."),
        ("system", "int", "The system that chose the activity."),
        *_each("fullness energy social fun health", "A need, from 0 (unmet) to 1 (met)."),
        ("stress", "real", "From 0 to 1."),
        *_each("happiness sadness anger fear surprise disgust", "An emotion, from 0 to 1."),
        ("mood", "text", "The emotions in one word."),
        ("valence", "real", "The emotions on one scale, from -1 to 1."),
        ("money", "real", "Savings, in coins."),
    ),
    _table(
        "moves",
        "A walk. At tick + n the resident is 4 × n steps along the path; a later walk replaces it.",
        ("path", "json", "Tiles as [x, y], starting with the one they stand on."),
        ("destination", "text", "The place they are going to."),
    ),
    _table(
        "plans",
        "The plan that a resident makes on getting up.",
        ("day", "int", "The day, counted from 1."),
        ("blocks", "json", "start and end (minutes after midnight), label, kind, place and source of each."),
        ("source", "text", "model, or routine where no model shaped it."),
        ("recalled", "json", "The memories that the model was shown."),
    ),
    _table(
        "decisions",
        "The choice of a new activity.",
        *_WEIGHING,
        ("router", "json", "What the router weighed: novelty, stakes, conflict, stress, fatigue and load."),
        ("kind", "text", "The kind of activity chosen, as in states."),
        ("place", "text", "Where it takes place."),
        ("planned", "text", "What the day's plan held for this time."),
        ("contradicts_plan", "bool", "The deed differs from the plan."),
    ),
    _table(
        "choices",
        "A choice or estimate with something at stake: an offer, a gamble, a vote, a guess.",
        ("kind", "text", "The kind of choice."),
        *_WEIGHING,
        ("terms", "json", "The amounts, odds and delays on offer, or the estimate and its unbiased value."),
        ("outcome", "json", "What came of it."),
    ),
    _table(
        "utterances",
        "One turn of a conversation.",
        ("listener", "text", "Who was addressed."),
        ("conversation", "text", "The conversation's id."),
        ("turn", "int", "Counted from 1."),
        ("act", "text", "What the turn was meant to do, decided before the words."),
        ("text", "text", "The model's words. A turn with no words has no row."),
        ("claim", "text", "The claim that the turn passes on, if any."),
        ("affirms", "bool", "The speaker's stance on that claim."),
        ("place", "text", "Where it was said."),
        ("overheard_by", "json", "Others who heard it."),
    ),
    _table(
        "memories",
        "A memory, when it is formed. A long-term one is formed at night, from the day's short-term ones.",
        ("id", "int", "Unique within the resident."),
        ("term", "text", "short or long."),
        ("kind", "text", "event, thought or chat."),
        ("text", "text", "The memory, in the first person."),
        ("impact", "real", "From 0 to 1."),
        ("valence", "real", "From -1 to 1."),
        ("about", "text", "The other resident concerned, if any."),
        ("keywords", "json", "Its keywords (long-term only)."),
        ("source", "text", "persona, experience (worded by the engine) or model (the model's words)."),
    ),
    _table(
        "beliefs",
        "A resident's judgement of a claim, each time they hear something new about it.",
        ("claim", "text", "The claim."),
        ("belief", "real", "How likely they think it, from 0 to 1."),
        ("believes", "bool", "The side they take."),
        ("told_by", "text", "Who they have just heard; empty when it came from the scenario or the viewer."),
        ("told_affirms", "bool", "That speaker's stance."),
        ("first_told_by", "text", "Who they first heard it from; empty for a source."),
        ("channel", "text", "source, told, overheard or announcement."),
        ("affirmers", "int", "How many people they have heard affirm it."),
        ("deniers", "int", "How many people they have heard deny it."),
        ("judged_by", "text", "model, given (a source), or formula (no model, or a failed call)."),
        ("steered", "json", "The dials that steered the judgement."),
    ),
    _table(
        "relationships",
        "How a resident stands towards another, at the start and after each change.",
        ("other", "text", "The other resident."),
        ("relation", "text", "Such as sister or colleague."),
        ("closeness", "real", "From 0 to 10."),
        ("liking", "real", "From -1 to 1."),
        ("cause", "text", "What changed it."),
    ),
    _table(
        "traits",
        "The Big Five, at the start and after each night's reflection.",
        *_each("openness conscientiousness extraversion agreeableness neuroticism", "From 0 to 10."),
        ("cause", "json", "The day's experiences that moved each trait."),
    ),
    _table(
        "biases",
        "A resident's bias settings, at the start and whenever one changes.",
        ("bias", "text", "The bias."),
        ("value", "real", "A dial's balanced index or a formula's parameter; empty when turned off."),
        ("mechanism", "text", "steered (inside the model) or formula."),
    ),
    _table(
        "events",
        "Things that happened: inputs, weather, greetings, refusals, conversations, thoughts, failures.",
        ("kind", "text", "The kind of event."),
        ("other", "text", "A second resident concerned, if any."),
        ("place", "text", "Where it happened."),
        ("text", "text", "The event in words. For a thought, the model's own words."),
        ("notable", "bool", "Worth a line in the viewer's feed."),
        ("data", "json", "Details that depend on the kind."),
    ),
    _table(
        "model_calls",
        "One prompt answered or one set of options scored. The only table with wall-clock values.",
        ("round", "int", "The batch within the tick."),
        ("operation", "text", "generate or score."),
        ("purpose", "text", "The prompt's template."),
        ("key", "text", "A hash of the request, by which a replay finds the reply."),
        ("request", "json", "The request."),
        ("result", "json", "The reply or the scores."),
        ("prompt_tokens", "int", "Counted before any caching."),
        ("generated_tokens", "int", "Tokens written."),
        ("reasoning_tokens", "int", "Hidden tokens that a remote model billed."),
        ("error", "text", "Why the call failed, if it did."),
        ("seconds", "real", "An equal share of the round's wall-clock time."),
    ),
)

TABLES = {table.name: table for table in _TABLES}
