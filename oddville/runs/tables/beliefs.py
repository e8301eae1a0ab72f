"""The table of beliefs."""

from oddville.runs.tables.columns import table
from oddville.runs.tables.social import TURN

TABLES = (
    table(
        "beliefs",
        "A resident's judgement of a claim, each time they hear something new about it.",
        ("claim", "text", "The claim."),
        ("belief", "real", "How likely they think it, from 0 to 1."),
        ("believes", "bool", "The side they take."),
        ("told_by", "text", "Who they have just heard; empty when it came from the scenario or the viewer."),
        ("told_affirms", "bool", "That speaker's stance."),
        ("first_told_by", "text", "Who they first heard it from; empty for a source."),
        (
            "channel",
            "text",
            "source, told, overheard, announcement, feed, warning, or said in their own words.",
        ),
        ("affirmers", "int", "How many people they have heard affirm it."),
        ("deniers", "int", "How many people they have heard deny it."),
        ("judged_by", "text", "model, given (a source), formula (no model, or a failed call) or mind."),
        ("steered", "json", "The dials that steered the judgement."),
        (
            "terms",
            "json",
            "Log-odds that add up to the belief: model (or voices and prior), trust, character, "
            "first_hand and warning.",
        ),
        ("threshold", "real", "They believe it when `belief` is above this."),
        ("recalled", "json", "Memories that the model was shown, as in `decisions`."),
        TURN,
    ),
)
