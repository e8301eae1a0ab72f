"""The model-written lines in `data/`: the adapter's training data, and other models' examples."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from oddville.agents.social.content import Content

DATA = Path(__file__).parent / "data"
# Who is addressed, in turn. None of them lives in a bundled cast.
_LISTENERS = """
    Agnes Barnaby Colm Dilys Enzo Fenna Gustav Hattie Ingrid Jorge Keziah Lorcan Maud Nils Odette Piet Rhona
    Sven Thea Ulric Vikram Winnie Xavier Yolanda Anton Bridget Caleb Dev Eleanor Frank George Helen Irene
    Joseph Karen Liam Maria Nathan Paul Rachel Simon Tina Walter Hiro Amara Chen Fatima Kwame Sofie Max
"""
_SENSES = ("for", "against", "glad", "sorry", "a notice", "my own eyes", "my own knowledge")


@dataclass(frozen=True)
class Cue:
    """All that a line is made from."""

    content: Content
    # How they talk and feel: "dry, curt, tired".
    manner: str
    # Empty for a thought, a diary line or an interview.
    listener: str = ""


@dataclass(frozen=True)
class Line:
    cue: Cue
    words: str


def read_lines(path: Path) -> list[Line]:
    """A heading `== move: fact, fact` is followed by rows `manner | value | value > words`.

    A heading's move ends in `@` when it is said to someone, and in the words `@` stands for that name.
    """
    names, lines = _LISTENERS.split(), list[Line]()
    move, keys = "", list[str]()
    for row in path.read_text(encoding="utf-8").splitlines():
        if row.startswith("=="):
            move, _, listed = row.strip("= ").partition(": ")
            keys = listed.split(", ")
        elif row and not row.startswith("#"):
            given, words = row.split(" > ")
            manner, *values = (part.strip() for part in given.split("|"))
            facts = {key: value for key, value in zip(keys, values, strict=False) if value}
            listener = names[len(lines) % len(names)] if move.endswith("@") else ""
            cue = Cue(Content(move.rstrip("@"), facts), manner, listener)
            lines.append(Line(cue, words.replace("@", listener)))
    return lines


@cache
def written_lines() -> tuple[Line, ...]:
    return tuple(line for path in sorted(DATA.glob("*.txt")) for line in read_lines(path))


def kind_of(content: Content) -> tuple[str, str]:
    """The move, and its sense where it has several: a glad remark and a sorry one share no frames."""
    facts = content.facts
    sense = facts.get("side") or facts.get("feeling") or facts.get("source", "")
    return content.move, sense if sense in _SENSES else "someone" if "source" in facts else ""


def examples_for(content: Content, count: int, draw: float) -> list[Line]:
    """Lines of the same move, and with the same kinds of fact where there are enough."""
    same = [line for line in written_lines() if line.cue.content.move == content.move]
    alike = [line for line in same if line.cue.content.facts.keys() == content.facts.keys()]
    pool = alike if len(alike) >= count else same
    first = int(draw * len(pool))
    return (pool[first:] + pool[:first])[:count]
