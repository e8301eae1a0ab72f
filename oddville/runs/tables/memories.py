"""The table of memories."""

from oddville.runs.tables.columns import table

TABLES = (
    table(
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
)
