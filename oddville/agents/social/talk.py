"""A conversation as the one whose turn it is sees it, and what they say."""

from dataclasses import dataclass

from oddville.personas.persona import Persona


@dataclass(frozen=True)
class Talk:
    people: list[Persona]
    script: str
    example: int
    # Whose life the talk concerns, and the facts that the words may draw on.
    owner: str
    notes: list[str]
    # Each turn so far, as speaker, purpose and words.
    lines: list[tuple[str, str, str]]
    act: str


@dataclass(frozen=True)
class Utterance:
    move: str
    words: str = ""
