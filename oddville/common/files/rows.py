"""One row of a user's table."""

from collections.abc import Mapping
from types import MappingProxyType


class Row(dict[str, str]):
    """Cells by normalised column name, and the line of the file on which the row starts."""

    line = 0
    after_gap = False
    # Each column's heading as it was typed.
    headings: Mapping[str, str] = MappingProxyType({})
