"""Whether a line keeps to its content. Only a model with an adapter is held to this, as it was taught to."""

from functools import cache
from itertools import pairwise

from oddville.agents.memory.asked import GRAMMAR, stem, stems
from oddville.agents.voice.checks import words_of
from oddville.agents.voice.lines import Cue, written_lines

_SAID_IN_FULL = ("fact", "claim", "view", "what", "deed", "next", "why", "insight", "hope")
MOST_LOST = 0.34
# Turns of phrase may be joined in a new way this often in a line.
NEW_JOINS = 1
_CONTENT = "*"


def strays(words: str, cue: Cue) -> list[str]:
    """The words and phrases that it makes up, and the content that it loses if that is much."""
    facts = cue.content.facts
    frame, taught = _frame(words, cue), _taught(cue.content.move)
    added = {word for word in frame if word not in GRAMMAR} - {word for pair in taught for word in pair}
    familiar = taught | set(pairwise(words_of(" ".join(facts.values()))))
    joins = [" ".join(pair) for pair in pairwise(frame) if _CONTENT not in pair and pair not in familiar]
    said_in_full = words_of(" ".join(value for key, value in facts.items() if key in _SAID_IN_FULL))
    due = {stem(word) for word in said_in_full if word not in GRAMMAR}
    lost = due - stems(words)
    return [*sorted(added), *joins[NEW_JOINS:], *(sorted(lost) if len(lost) > MOST_LOST * len(due) else ())]


def _frame(words: str, cue: Cue) -> list[str]:
    """Its words, with a mark for each that comes from the content."""
    given = stems(" ".join([cue.listener, *cue.content.facts.values()]))
    return [_CONTENT if stem(word) in given and word not in GRAMMAR else word for word in words_of(words)]


@cache
def _taught(move: str) -> frozenset[tuple[str, str]]:
    """Each pair of neighbouring words in the frames of that move's written lines."""
    lines = (line for line in written_lines() if line.cue.content.move == move)
    return frozenset(pair for line in lines for pair in pairwise(_frame(line.words, line.cue)))
