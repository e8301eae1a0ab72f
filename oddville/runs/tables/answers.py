"""The table of answers to surveys."""

from oddville.runs.tables.columns import table

TABLES = (
    table(
        "answers",
        "A resident's answer to one item of a survey, or their ballot in a discussion.",
        ("survey", "text", "The survey's name, or the discussion's."),
        ("item", "text", "The item's id. For a ballot, before or after."),
        ("condition", "text", "The condition that they read, if the survey has any."),
        ("kind", "text", "scale, choice, number, text or ballot."),
        ("question", "text", "The item's words, with any earlier answer filled in."),
        ("options", "json", "The steps or options offered."),
        ("answer", "text", "The step or option chosen, the number, or their words. Empty if none came."),
        (
            "value",
            "real",
            "The number, or the answer's value (turned round if reversed). Empty if it has none.",
        ),
        ("expected", "real", "The mean value under their probabilities, without the noise of one draw."),
        ("candidates", "json", "Each answer's label, probability and parts, where the mind gives them."),
        ("recalled", "json", "The earlier answers and the memories that they had in mind."),
        (
            "chance",
            "bool",
            "No model or formula bore on the draw, so no mean counts it.",
        ),
    ),
)
