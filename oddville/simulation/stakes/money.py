"""The names that offers use for changing savings."""

from oddville.common.phrases import coins
from oddville.society.money import TRANSFER, note_change, transfer

__all__ = ["TRANSFER", "coins", "note_change", "transfer"]
