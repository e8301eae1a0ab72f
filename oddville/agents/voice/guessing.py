"""What the adapter may well say: the ways in which it was taught to put such content."""

import re
from collections.abc import Callable
from itertools import takewhile

from oddville.agents.social.pronouns import mid_sentence
from oddville.agents.voice.lines import Cue, Line, kind_of, written_lines

# These steer a line, and are not said in it.
_UNSAID = ("feeling", "side", "question")
# Content that opens alike, as "you are here to" does, is of one sort and is put in the same ways.
_OPENING_WORDS, _FEWEST_OF_A_SORT = (3, 2), 3


def likely_words(cue: Cue, is_stale: Callable[[str], bool] = lambda _: False) -> tuple[str, ...]:
    """The fittest written lines of its move, with this content in place of theirs, or else its facts."""
    content = cue.content
    alike = (line for line in written_lines() if kind_of(line.cue.content) == kind_of(content))
    recast = {words: _likeness(line, cue) for line in alike if (words := _recast(line, cue))}
    sorts = ([words for words, shared in recast.items() if shared >= least] for least in _OPENING_WORDS)
    fit = next((sort for sort in sorts if len(sort) >= _FEWEST_OF_A_SORT), list(recast))
    fresh = [words for words in fit if not is_stale(words)] or fit
    facts = (f" {mid_sentence(value)}" for key, value in content.facts.items() if key not in _UNSAID)
    return tuple(f" {words}\n" for words in fresh) or tuple(facts)


def _shared_opening(one: str, other: str) -> int:
    pairs = zip(one.lower().split(), other.lower().split(), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _likeness(line: Line, cue: Cue) -> int:
    facts = cue.content.facts
    main = max(facts.keys() - {"when", "place"}, key=lambda key: (len(facts[key]), key), default="")
    # Two claims about "the mill" share a subject, and not a sort.
    if not main or facts[main].lower().startswith("the "):
        return 0
    return _shared_opening(facts[main], line.cue.content.facts[main])


def _recast(line: Line, cue: Cue) -> str:
    """Empty where the line has other kinds of fact, or does not hold its own word for word."""
    theirs, ours = line.cue.content.facts, cue.content.facts
    if theirs.keys() != ours.keys():
        return ""
    swaps = {}
    for key in (key for key in theirs if theirs[key] != ours[key]):
        shared = _shared_opening(theirs[key], ours[key])
        old, new = (" ".join(facts[key].split()[shared:]) for facts in (theirs, ours))
        if key in _UNSAID or not (old and new and re.search(_whole(old), line.words, flags=re.I)):
            return ""
        swaps[old.lower()] = new
    if line.cue.listener:
        swaps[line.cue.listener.lower()] = cue.listener

    def swapped(found: re.Match[str]) -> str:
        value = swaps[found[0].lower()]
        opens = not found.start() or line.words[found.start() - 2] in ".!?"
        return value[:1].upper() + value[1:] if opens else mid_sentence(value)

    words = re.sub("|".join(map(_whole, swaps)), swapped, line.words, flags=re.I) if swaps else line.words
    return words.replace("go and go ", "go ")


def _whole(words: str) -> str:
    return rf"(?<!\w){re.escape(words)}(?!\w)"
