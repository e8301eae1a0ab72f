"""The work that an engine is given, in tokens."""

from dataclasses import dataclass

from oddville.models.interface import Edit

Tokens = tuple[int, ...]
Edits = tuple[Edit, ...]


@dataclass(frozen=True)
class Context:
    tokens: Tokens
    edits: Edits = ()
    # So many of the tokens, the system message's, are likely to open later requests too.
    lasting: int = 0


@dataclass(frozen=True)
class Question:
    context: Context
    options: tuple[Tokens, ...]
