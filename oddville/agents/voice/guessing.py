"""What the adapter may well say, for the engine's guesses. They save steps, and never decide a word."""

import re

from oddville.agents.social.pronouns import mid_sentence
from oddville.agents.voice.lines import Cue, Line, kind_of, written_lines


def likely_words(cue: Cue) -> tuple[str, ...]:
    """The cue's facts, and each written line of its move with this content in place of its own."""
    content = cue.content
    alike = (line for line in written_lines() if kind_of(line.cue.content) == kind_of(content))
    lines = (f" {words}\n" for line in alike if (words := _recast(line, cue)))
    return (*(f" {mid_sentence(value)}" for value in content.facts.values()), *lines)


def _recast(line: Line, cue: Cue) -> str:
    """Empty where the line has other facts, or does not hold its own word for word."""
    theirs, ours = line.cue.content.facts, cue.content.facts
    swaps = {value.lower(): ours[key] for key, value in theirs.items() if ours.get(key, value) != value}
    if theirs.keys() != ours.keys() or not all(value in line.words.lower() for value in swaps):
        return ""
    if line.cue.listener:
        swaps[line.cue.listener.lower()] = cue.listener

    def swapped(found: re.Match[str]) -> str:
        value = swaps[found[0].lower()]
        opens = not found.start() or line.words[found.start() - 2] in ".!?"
        return value[:1].upper() + value[1:] if opens else mid_sentence(value)

    return re.sub("|".join(map(re.escape, swaps)), swapped, line.words, flags=re.I) if swaps else line.words
