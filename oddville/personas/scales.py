"""Big Five scores on a questionnaire's own scale, such as 1 to 5, and their place on 0 to 10."""

import re
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator

from oddville.common.values import parse_number
from oddville.common.words import fold, quote

RANGE = r"(\d{1,3})[ _]*(?:[-–_]|to|\.\.)[ _]*(\d{1,3})"


class Scale(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return f"{self.low}-{self.high}"

    def holds(self, score: float) -> bool:
        return self.low <= score <= self.high

    def rescale(self, written: object) -> float:
        score = parse_number(written)
        if not self.holds(score):
            raise ValueError(f"{quote(written)} is outside the scale of {self.low} to {self.high}.")
        return round(10 * (score - self.low) / (self.high - self.low), 4)


NATIVE = Scale(0, 10)


def parse_scale(written: object) -> Scale:
    """From "1-5", "1 to 7", [1, 5], or a bare 5 for 1 to 5."""
    text = "-".join(map(str, written)) if isinstance(written, list | tuple) else fold(str(written))
    ends = re.fullmatch(RANGE, f"1-{text}" if text.isdigit() else text)
    if not ends or int(ends[1]) >= int(ends[2]):
        raise ValueError(f"{quote(written)} is not a scale. Write it like 1-5, 1-7 or 0-10.")
    scale = Scale(int(ends[1]), int(ends[2]))
    # Marks out of ten are Oddville's own scale, whether or not they use the 0.
    return NATIVE if scale == (1, 10) else scale


def doubt_about(scores: list[float], is_table: bool) -> str | None:
    """What to tell a user whose scores came with no scale, if they look as though they had one."""
    # A few written characters may have modest scores by chance. A table is more often a questionnaire's.
    enough = {"0-1": 3, "1-5": 10, "1-7": 10 if is_table else 25}
    for fits, count in enough.items():
        low, high = scale = parse_scale(fits)
        if len(scores) >= count and len(set(scores)) > 1 and all(map(scale.holds, scores)):
            return (
                f"every Big Five score lies between {low} and {high}, and Oddville's scale is 0 to 10. Name "
                f"theirs with --trait-scale {fits}, with trait_scale: {fits} in the scenario or the cast, or "
                f"with headings like 'openness ({fits})'. If it is 0-10, say so in the same way."
            )
    return None


TraitScale = Annotated[str, BeforeValidator(lambda written: str(parse_scale(written)))]
