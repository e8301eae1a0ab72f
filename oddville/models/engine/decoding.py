"""A reply that is being written, beside others.

A step costs little more for a few tokens than for one, since reading the weights sets its time. So besides a
reply's newest token it takes those that a schema forces, or else a guess at the next few. Every token is
still sampled from the model's own logits; a right guess only means that the next logits are already there.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from torch import Tensor

from oddville.models.engine.drafts import Draft, advance
from oddville.models.engine.tree import Path

LONGEST_GUESS = 12


@dataclass
class Row:
    draft: Draft
    # The slots of the prompt and the reply, and after them those of the guess.
    path: Path
    guess: list[int] = field(default_factory=list)

    def unread(self) -> list[int]:
        return self.draft.tokens[len(self.path) - len(self.draft.context.tokens) :] + self.guess

    @property
    def wanted(self) -> Path:
        return self.path[-1 - len(self.guess) :]


def sample(rows: Sequence[Row], places: Mapping[int, int], logits: Tensor) -> None:
    """Adds a token to each draft, and one more for each right guess. `places` maps slots to logits."""
    waiting = [(row, row.wanted) for row in rows]
    while waiting:
        advance([row.draft for row, _ in waiting], logits[[places[slots[0]] for _, slots in waiting]])
        waiting = [
            (row, slots[1:])
            for row, slots in waiting
            if row.guess and not row.draft.done and row.guess[0] == row.draft.tokens[-1]
        ]
        for row, _ in waiting:
            del row.guess[0]
