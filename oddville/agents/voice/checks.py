"""What can be checked in a model's line without reading it: names, sums and given words, and echoes."""

import re
from collections.abc import Collection, Iterable
from difflib import SequenceMatcher

from oddville.common.words import fold, mentions

# A run of this many words, taken from an earlier line, is an echo. So is a whole line of three.
ECHO, SHORTEST_ECHO = 5, 3
# A line that keeps this share of another's words, by their first letters and in order, restates it.
RESTATED, STEM = 0.7, 4
_NEGATION = re.compile(r"no|not|never|\w+n't")


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:['.]\w+)*", fold(text))


def names_in(text: str, people: Collection[str]) -> set[str]:
    return {name for name in people if mentions(text, name)}


def left_out(words: str, plain: str, exact: Iterable[str], people: Collection[str]) -> list[str]:
    """The people and figures of `plain`, and the last word of each `exact` fact, that `words` lacks."""
    said = {part for word in words_of(words) for part in (word, word.removesuffix("'s"))}
    figures = [word for word in words_of(plain) if word[0].isdigit()]
    ends = [word for fact in exact for word in words_of(fact)[-1:]]
    missing = names_in(plain, people) - names_in(words, people)
    return [*sorted(missing), *(word for word in (*figures, *ends) if word not in said)]


def brought_in(words: str, known: str, people: Collection[str]) -> list[str]:
    """The people and figures that `words` has and the `known` text lacks."""
    figures = {word for word in words_of(words) if word[0].isdigit()} - set(words_of(known))
    return sorted(figures | names_in(words, people) - names_in(known, people))


def echoes(words: str, earlier: str, plain: str = "") -> bool:
    """Whether it repeats an earlier line, beyond what it was told to say."""
    new, old = words_of(words), words_of(earlier)
    run = SequenceMatcher(None, new, old, autojunk=False).find_longest_match()
    if not (run.size >= ECHO or run.size == len(old) >= SHORTEST_ECHO):
        return False
    repeated = new[run.a : run.a + run.size]
    due = SequenceMatcher(None, repeated, words_of(plain), autojunk=False).find_longest_match()
    return due.size < SHORTEST_ECHO


def restates(words: str, plain: str, people: Collection[str]) -> bool:
    """Whether it is so near to `plain`, with every name in its place, that it need not be read back."""
    new, old = words_of(words), words_of(plain)
    if len(list(filter(_NEGATION.fullmatch, new))) != len(list(filter(_NEGATION.fullmatch, old))):
        return False
    new_stems, old_stems = ([word[:STEM] for word in each] for each in (new, old))
    runs = SequenceMatcher(None, new_stems, old_stems, autojunk=False).get_matching_blocks()
    kept = [word for run in runs for word in old[run.b : run.b + run.size]]
    named = {word for name in names_in(plain, people) for word in words_of(name)} & set(old)
    return len(kept) >= RESTATED * len(old) and named <= set(kept)
