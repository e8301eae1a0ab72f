"""Guesses at a reply's next tokens. A right one saves a step, and a wrong one costs a token."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter

from oddville.models.engine.jobs import Tokens

# How often the commonest sequel is right, by the number of tokens that it was matched on.
_RELIABILITY = {4: 0.95, 3: 0.92, 2: 0.85, 1: 0.7}
_START, _FROM_THE_START = -1, 0.98
# Where a few replies share each step, a token that is less likely than this costs more than it saves.
WORTH_A_TOKEN = 0.25
_QUOTED, _LONGEST_QUOTE = (4, 3, 2), 4


def quoted(seen: Sequence[int], most: int) -> list[int]:
    """What followed the last few tokens when they last occurred, since speech quotes its prompt."""
    # As a string of one character a token, for the speed of `rfind`.
    text = "".join(map(chr, seen))
    for length in _QUOTED:
        if (found := text.rfind(text[-length:], 0, -1)) >= 0:
            return [ord(token) for token in text[found + length :][: min(most, _LONGEST_QUOTE)]]
    return []


class Phrasebook:
    """Which token follows which, in the phrases that a request thinks likely."""

    def __init__(self, phrases: Sequence[Sequence[int]]) -> None:
        self._sequels: dict[Tokens, Counter[int]] = defaultdict(Counter)
        for phrase in phrases:
            for end, token in enumerate(phrase):
                for ending, _ in _endings(phrase[:end]):
                    self._sequels[ending][token] += 1

    def following(self, written: Sequence[int]) -> tuple[Counter[int], float]:
        """The sequels of the longest ending that some phrase carries on, and how far to rely on them."""
        known = ((self._sequels[key], trust) for key, trust in _endings(written) if key in self._sequels)
        return next(known, (Counter(), 0.0))

    def guess(self, written: Sequence[int], most: int) -> list[int]:
        tokens, chance = list(written), 1.0
        while len(tokens) < len(written) + most:
            sequels, trust = self.following(tokens)
            token, count = max(sequels.items(), key=itemgetter(1), default=(0, 0))
            chance *= trust * count / max(sequels.total(), 1)
            if chance < WORTH_A_TOKEN:
                break
            tokens.append(token)
        return tokens[len(written) :]


def _endings(written: Sequence[int]) -> Iterator[tuple[Tokens, float]]:
    """The longest first, which is the whole of it."""
    yield (_START, *written), _FROM_THE_START
    for length, trust in _RELIABILITY.items():
        if length <= len(written):
            yield tuple(written[-length:]), trust
