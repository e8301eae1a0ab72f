"""Guesses at a reply's next tokens. A right one saves a step, and a wrong one costs a token."""

from collections.abc import Sequence

_QUOTED, _LONGEST_QUOTE = (4, 3, 2), 4


def quoted(seen: Sequence[int], most: int) -> list[int]:
    """What followed the last few tokens when they last occurred, since speech quotes its prompt."""
    # As a string of one character a token, for the speed of `rfind`.
    text = "".join(map(chr, seen))
    for length in _QUOTED:
        if (found := text.rfind(text[-length:], 0, -1)) >= 0:
            return [ord(token) for token in text[found + length :][: min(most, _LONGEST_QUOTE)]]
    return []
