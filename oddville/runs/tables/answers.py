"""The table of answers to surveys."""

from oddville.runs.tables.columns import table

TABLES = (
    table(
        "answers", "A resident's answer to one item of a survey.", ("survey", "text", "The survey's name.")
    ),
)
