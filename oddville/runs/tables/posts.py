"""The table of the feed."""

from oddville.runs.tables.columns import table

TABLES = (table("posts", "A post in the feed.", ("text", "text", "Its words.")),)
