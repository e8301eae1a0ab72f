"""The columns and the table that the wording pass rewrites. No rule reads them."""

from oddville.runs.tables.columns import ColumnType, table

SOURCE: tuple[str, ColumnType, str] = (
    "source",
    "text",
    "Who wrote the text: model, phrasebook, or mind for a plug-in's own words.",
)
TRIES: tuple[str, ColumnType, str] = (
    "tries",
    "int",
    "How often the wording pass asked the model for it. Above 0 with the source phrasebook, each try failed.",
)

TABLES = (
    table(
        "thoughts",
        "The words of a guided resident's thought or diary entry.",
        ("event", "text", "The id of its row in `events`, which keeps the phrasebook's words."),
        ("act", "text", "think or diary."),
        ("text", "text", "The words."),
        SOURCE,
        TRIES,
    ),
)
