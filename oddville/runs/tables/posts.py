"""The tables of the feed."""

from oddville.runs.tables.columns import ColumnType, table

_FEED: tuple[str, ColumnType, str] = ("feed", "text", "The feed's name.")
_AUTHOR: tuple[str, ColumnType, str] = (
    "author",
    "text",
    "Who wrote the post: a resident, somebody outside the town, or nobody named.",
)

TABLES = (
    table(
        "posts",
        "A post, as it appears in a feed. `resident` is empty unless a resident is its author.",
        _FEED,
        ("id", "text", "The post's id."),
        _AUTHOR,
        ("kind", "text", "scenario for a post that the scenario gave; otherwise the resident's move."),
        ("text", "text", "Its words: the scenario's or the model's. Empty if the model gave none."),
        (
            "gist",
            "text",
            "What a resident's post says, worded by the engine. Readers get it if text is empty.",
        ),
        ("valence", "real", "Its tone, from -1 to 1: as given, or from its author's mood and not its words."),
        ("claim", "text", "The claim that it makes or denies."),
        ("affirms", "bool", "It makes the claim, and does not deny it."),
        ("authority", "text", "The office whose word it carries."),
        ("attitude", "text", "The attitude that it argues about."),
        ("position", "real", "The side that it argues, from -1 to 1."),
        ("likes", "int", "The likes that it began with. Later ones are in post_reads."),
        ("cause", "text", "The id of the event that it came of."),
    ),
    table(
        "post_reads",
        "A resident reads a post, and likes it or does not.",
        _FEED,
        ("post", "text", "The post's id."),
        _AUTHOR,
        ("rank", "int", "Its place among the posts shown on this visit, from 1."),
        ("likes_shown", "int", "The likes that the reader saw on it. Empty where likes are hidden."),
        ("liked", "bool", "They liked it."),
        ("system", "int", "1: fast, with no model call. 2: deliberate, weighed by the model."),
        ("candidates", "json", "Liking and scrolling past, each with its probability and its named terms."),
    ),
)
