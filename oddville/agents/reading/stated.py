"""Reads the one number that an answer states."""

import re

from oddville.agents.reading.quantities import NUMBER, plain, value_of

_SPACED_THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}(?: \d{3})+(?!\d)")
_SIGNED = re.compile(rf"((?<![\w)])-|\bminus |\bnegative )?[$€£¥]?({NUMBER}|\bzero\b)")
_RANGE = re.compile(rf"(?:between )?(-?{NUMBER}) ?(?:to|and|-) ?({NUMBER})")
_OUT_OF = re.compile(rf"(?:out of|/) ?({NUMBER})")


def the_number(words: str, low: float | None = None, high: float | None = None) -> float | None:
    """None unless there is just one, leaving aside any echo of the range from `low` to `high`."""
    text = _SPACED_THOUSANDS.sub(lambda found: found[0].replace(" ", ""), plain(words))
    if not re.search("[$€£¥]", text):
        # After a sum of money "m" is millions. Otherwise it is metres, or with no space could be either.
        if re.search(r"\dm\b", text):
            return None
        text = re.sub(r" m\b", "", text)
    text = _RANGE.sub(
        lambda found: " " if _values(f"{found[1]}; {found[2]}") == [low, high] else found[0], text
    )
    text = _OUT_OF.sub(lambda found: " " if _values(found[1]) == [high] else found[0], text)
    values = set(_values(text))
    # Digits that were not read, as in "1,5" or "3rd", mean that what was read is not the whole answer.
    is_whole = not re.search(r"\d", _SIGNED.sub("", text))
    return values.pop() if len(values) == 1 and is_whole else None


def _values(text: str) -> list[float]:
    return [
        0.0 if number == "zero" else value_of(number) * (-1 if sign else 1)
        for sign, number in _SIGNED.findall(text)
    ]
