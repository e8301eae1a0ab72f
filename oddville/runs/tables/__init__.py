"""The run log's tables. This one list makes the store's schema, the export and the codebook.

`tick` counts simulated minutes from the start of the run. Residents go by name.
"""

from oddville.runs.tables import answers, beliefs, memories, plays, posts, social, town, words
from oddville.runs.tables.columns import Column, Table

__all__ = ["TABLES", "Column", "Table"]

TABLES = {
    table.name: table
    for subject in (town, social, memories, beliefs, answers, plays, posts, words)
    for table in subject.TABLES
}
