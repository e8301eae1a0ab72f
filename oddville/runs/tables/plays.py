"""The table of games."""

from oddville.runs.tables.columns import table

TABLES = (table("plays", "One player's move in one round of a game.", ("game", "text", "The kind of game.")),)
