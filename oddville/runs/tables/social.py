"""The tables of talk, ties, commitments and attitudes."""

from oddville.runs.tables.columns import WEIGHING, ColumnType, table
from oddville.runs.tables.words import SOURCE, TRIES

_TURN: tuple[tuple[str, ColumnType, str], ...] = (
    ("listener", "text", "Who was addressed."),
    ("conversation", "text", "The conversation's id."),
    ("turn", "int", "Counted from 1."),
    ("act", "text", "The move that the turn makes, such as invite or gossip."),
    ("text", "text", "The words."),
    SOURCE,
    ("claim", "text", "The claim that the turn passes on, if any."),
    ("affirms", "bool", "The speaker's stance on that claim."),
    ("place", "text", "Where it was said."),
    ("overheard_by", "json", "Others who heard it."),
    ("company", "json", "Everyone in the conversation."),
    ("content", "json", "What the line was to say, as data."),
    ("cause", "text", "The id of the event that the line is about, if any."),
)

TABLES = (
    table(
        "utterances",
        "A line of talk, in its final words. `turns` keeps the phrasebook's, and has the goodbyes too.",
        *_TURN,
        TRIES,
    ),
    table(
        "turns",
        "Every turn of a conversation, with words or not, and how its move was chosen.",
        *_TURN,
        ("unspoken", "bool", "The model call for this turn failed, so the phrasebook spoke."),
        *(column for column in WEIGHING if column[0] not in ("situation", "recalled", "question")),
    ),
    table(
        "relationships",
        "How a resident stands towards another, at the start and after each change.",
        ("other", "text", "The other resident."),
        ("relation", "text", "Such as sister or colleague."),
        ("closeness", "real", "From 0 to 10."),
        ("liking", "real", "From -1 to 1."),
        ("cause", "text", "What changed it."),
        ("trust", "real", "From -1 to 1. It follows kept and broken promises."),
        ("event", "text", "The id of the event behind the change, if any."),
    ),
    table(
        "commitments",
        "A promise to be somewhere: a row when it is made, and one when it is kept, broken or called off.",
        ("id", "text", "The same in both of its rows."),
        ("to", "text", "Who was promised."),
        ("kind", "text", "gathering or favour."),
        ("what", "text", "What was promised."),
        ("place", "text", "Where."),
        ("due", "int", "When, as a tick."),
        ("status", "text", "made, kept, broken or withdrawn."),
        ("kept", "bool", "Empty until it has been kept or broken."),
        ("reason", "text", "Why it was not kept."),
        ("cause", "text", "The id of the event that this row records."),
    ),
    table(
        "attitudes",
        "Where a resident stands on a statement, at the start and after each change.",
        ("attitude", "text", "Its name in the scenario."),
        ("statement", "text", "What it is about."),
        ("value", "real", "From -1 (against) to 1 (for)."),
        ("other", "text", "Whose argument moved it, if anyone's."),
        ("cause", "text", "What moved it."),
    ),
)
