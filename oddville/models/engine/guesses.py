"""Guesses at a reply's next tokens. A right one saves a step, and a wrong one costs a token."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from oddville.models.engine.jobs import Tokens

# How often the commonest sequel is right, by the number of tokens that it was matched on.
_RELIABILITY = {4: 0.95, 3: 0.92, 2: 0.85, 1: 0.7}
# Where a few replies share each step, a token that is less likely than this costs more than it saves.
WORTH_A_TOKEN = 0.4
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
            for end in range(1, len(phrase)):
                for length in range(1, min(end, len(_RELIABILITY)) + 1):
                    self._sequels[tuple(phrase[end - length : end])][phrase[end]] += 1

    def guess(self, written: Sequence[int], most: int) -> list[int]:
        tokens, chance = list(written), 1.0
        while len(tokens) < len(written) + most and (ending := self._ending(tokens)):
            ((token, count),) = self._sequels[ending].most_common(1)
            chance *= _RELIABILITY[len(ending)] * count / self._sequels[ending].total()
            if chance < WORTH_A_TOKEN:
                break
            tokens.append(token)
        return tokens[len(written) :]

    def _ending(self, written: Sequence[int]) -> Tokens:
        """The longest ending of `written` that some phrase carries on."""
        endings = (tuple(written[-length:]) for length in _RELIABILITY)
        return next((ending for ending in endings if ending in self._sequels), ())
