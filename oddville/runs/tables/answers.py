"""The table of answers to surveys."""

from oddville.runs.tables.columns import table

TABLES = (
    table(
        "answers",
        "A resident's answer to one item of a survey.",
        ("survey", "text", "The survey's name."),
        ("item", "text", "The item's id."),
        ("kind", "text", "scale, choice, number or text."),
        ("question", "text", "The item's words."),
        ("options", "json", "The steps or options offered."),
        ("answer", "text", "The step or option chosen, the number, or their words. Empty if none came."),
        ("value", "real", "The step (turned round for a reversed item), the option's place, or the number."),
        ("expected", "real", "The mean value under their probabilities, without the noise of one draw."),
        ("candidates", "json", "Each answer's label, probability and parts, where the mind gives them."),
        ("recalled", "json", "The memories and views that they had in mind."),
    ),
)
