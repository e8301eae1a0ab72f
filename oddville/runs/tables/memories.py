"""The tables of memories and goals."""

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
        ("source", "text", "persona, experience, told (a notice or a planted claim) or model (its words)."),
        ("who", "json", "The others who took part."),
        ("place", "text", "Where it happened, or was heard."),
        ("why", "text", "Their reason, if it was something that they did."),
        ("outcome", "text", "How it turned out."),
        ("cause", "text", "The id of the event that it records, if there is one."),
        ("topic", "text", "The activity, goal, attitude or person that reflection gathers it under."),
        ("stance", "real", "For an argument that was heard, the side taken, from -1 to 1."),
        ("cites", "json", "For an insight, the ids of the memories that it was drawn from."),
    ),
    table(
        "goals",
        "Where a goal stands, after each step towards it and when it is given up.",
        ("goal", "text", "The goal, as the cast words it."),
        ("progress", "real", "From 0 to 1."),
        ("status", "text", "open, met or given_up."),
        ("setbacks", "int", "Steps that have gone badly since the last that went well."),
        ("cause", "text", "The id of the event with which it was met or given up."),
    ),
)
