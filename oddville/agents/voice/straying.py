"""Whether a line keeps to its content. Only a model with an adapter is held to this, as it was taught to.

A line's frame is what is left when its content is taken out: "I heard from * that *".
"""

import re
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise

from oddville.agents.memory.asked import GRAMMAR, stem, stems
from oddville.agents.social.content import Content
from oddville.agents.voice.checks import plain, words_of
from oddville.agents.voice.lines import Cue, kind_of, written_lines

_SAID_IN_FULL = ("fact", "claim", "view", "what", "deed", "next", "why", "insight", "hope", "notice")
MOST_LOST = 0.34
# Taught words may be joined in a new way this often in a line.
NEW_JOINS = 2
ITS_POINT = "its point"
_CONTENT, _EDGE = "*", "|"
_SENTENCE = re.compile(r"\S.*?(?:[.!?]+[\"”]?(?=\s)|$)")
_LONG_FORMS = {"won't": "will not", "can't": "can not", "n't": " not", "'ll": " will", "'m": " am"}
_LONG_FORMS |= {"'re": " are", "'ve": " have", "'d": " would", "'s": " is"}
# These go with any move.
_FILLERS = frozenset(("oh", "ooh", "um", "well", "hey", "ah", "hm"))


@dataclass(frozen=True)
class _Taught:
    """The frames of one move's written lines."""

    words: frozenset[str]
    joins: frozenset[tuple[str, str]]
    # No line is its content alone: an apology needs its "sorry".
    needs_a_frame: bool


def trimmed(words: str, cue: Cue) -> str:
    """Without the sentences that hold none of its content, unless each join in them was taught."""
    taught = _taught(kind_of(cue.content))
    frames = {sentence: _frame(sentence, cue) for sentence in _SENTENCE.findall(words)}
    return " ".join(
        sentence
        for sentence, frame in frames.items()
        if _CONTENT in frame or not frame or taught.joins.issuperset(_joins(frame))
    )


def strays(words: str, cue: Cue) -> list[str]:
    """The words and phrases that it makes up, and what it loses of its content or its move."""
    taught, frames = _taught(kind_of(cue.content)), _frames(words, cue)
    own = {word for frame in frames for word in frame} - {_CONTENT}
    joins = [" ".join(pair) for frame in frames for pair in _joins(frame) if pair not in taught.joins]
    is_empty = not any(_CONTENT in frame for frame in frames) and _lost(words, cue.content)
    bare = [ITS_POINT] if is_empty or (taught.needs_a_frame and not own) else []
    # A "not" in a new place may turn the sense round.
    joins = [join for count, join in enumerate(joins) if count >= NEW_JOINS or "not" in join.split()]
    return [*sorted(own - GRAMMAR - taught.words), *joins, *_lost(words, cue.content), *bare]


def _lost(words: str, content: Content) -> list[str]:
    """A little may go, but nothing that the content denies."""
    said = _words(". ".join(value for key, value in content.facts.items() if key in _SAID_IN_FULL))
    due = {stem(word) for word in said if word not in GRAMMAR}
    lost = due - stems(words)
    denied = {stem(word) for before, word in pairwise(said) if before == "not"}
    return sorted(lost if len(lost) > MOST_LOST * len(due) else lost & denied)


def _words(text: str) -> list[str]:
    return words_of(re.sub("|".join(_LONG_FORMS), lambda short: _LONG_FORMS[short[0]], plain(text)))


def _frame(sentence: str, cue: Cue) -> tuple[str, ...]:
    facts = [_words(value) for value in cue.content.facts.values()]
    given = {stem(word) for fact in facts for word in fact if word not in GRAMMAR}
    neighbours = {pair for fact in facts for pair in pairwise(fact)}
    words = _words(sentence)
    copied = {at + side for at, pair in enumerate(pairwise(words)) if pair in neighbours for side in (0, 1)}
    marked = (
        _CONTENT if at in copied or stem(word) in given else word
        for at, word in enumerate(words)
        if at in copied or word not in (*_FILLERS, *_words(cue.listener))
    )
    return tuple(word for word, _ in groupby(marked))


def _frames(words: str, cue: Cue) -> list[tuple[str, ...]]:
    return [frame for sentence in _SENTENCE.findall(words) if (frame := _frame(sentence, cue))]


def _joins(frame: tuple[str, ...]) -> list[tuple[str, str]]:
    return [pair for pair in pairwise((_EDGE, *frame, _EDGE)) if set(pair) != {_EDGE, _CONTENT}]


@cache
def _taught(kind: tuple[str, str]) -> _Taught:
    lines = [_frames(line.words, line.cue) for line in written_lines() if kind_of(line.cue.content) == kind]
    frames = [frame for line in lines for frame in line]
    return _Taught(
        frozenset(word for frame in frames for word in frame),
        frozenset(pair for frame in frames for pair in _joins(frame)),
        all(any(frame != (_CONTENT,) for frame in line) for line in lines),
    )
