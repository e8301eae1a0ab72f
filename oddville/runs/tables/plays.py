"""The table of games."""

from oddville.runs.tables.columns import WEIGHING, table

TABLES = (
    table(
        "plays",
        "One player's move in one round of a game.",
        ("game", "text", "The kind of game."),
        ("name", "text", "The scenario's name for this game."),
        ("group_number", "int", "Which group of players, from 1."),
        ("round", "int", "From 1."),
        ("player", "text", "The resident, or a confederate's name."),
        ("confederate", "bool", "The move was scripted. `resident` is then empty."),
        ("role", "text", "The part played, such as proposer, contributor or punisher."),
        ("other", "text", "The partner, or the player who might be punished."),
        ("seen", "json", "What the player knew of others' moves and of their own evidence, and the truth."),
        ("move", "text", "The option taken, or the number in digits. Empty for a dictator's recipient."),
        ("amount", "real", "The move, where it is a number."),
        ("payoff", "real", "Tokens earned, less fines. A punisher's row holds the cost of their points."),
        ("measures", "json", "This move's part in a study's outcomes, by measure."),
        *(
            each
            for each in WEIGHING
            if each[0] in ("system", "reason", "situation", "candidates", "steered", "fallback")
        ),
    ),
)
