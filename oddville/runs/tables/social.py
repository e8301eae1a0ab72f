"""The tables of talk, ties, commitments and attitudes."""

from oddville.runs.tables.columns import WEIGHING, ColumnType, table
from oddville.runs.tables.words import SOURCE, TRIES

TURN: tuple[str, ColumnType, str] = ("turn", "text", "The line that did it, as conversation#turn, if any.")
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
        "acts",
        "An act with an effect. A line may do several, and small talk does none.",
        ("act", "text", "Such as give, lend, repay, sell, promise, lie, accuse, confide or invite."),
        ("to", "text", "Who was addressed."),
        (
            "coins",
            "real",
            "The sum named. It changes hands in give, lend, repay and sell, where `to` pays it.",
        ),
        ("thing", "text", "The thing named, if any."),
        ("claim", "text", "The claim, the secret or the promise in words, if any."),
        ("due", "int", "When a loan or a promise falls due, as a tick."),
        ("cause", "text", "The id of the event that records it, or else of the one that it is about."),
        TURN,
    ),
    table(
        "debts",
        "What a resident owes another, when it is made and after each change.",
        ("id", "text", "The same in all of its rows."),
        ("to", "text", "The creditor."),
        ("kind", "text", "loan, or pledge: a promise of coins, a thing or a deed."),
        ("coins", "real", "What is left to pay."),
        ("thing", "text", "The thing still to be handed over, if any."),
        ("words", "text", "What was promised, in words."),
        ("due", "int", "When, as a tick; empty if no day was named."),
        (
            "status",
            "text",
            "Still open: made, part_paid, extended or overdue. Closed: paid, waived or written_off, and for "
            "a pledge kept, broken, renewed or lapsed.",
        ),
        ("cause", "text", "The id of the event that this row records."),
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
