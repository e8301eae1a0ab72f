"""Finds chances, delays and amounts in English text."""

import re

_UNITS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_WORDS = {word: value for value, word in enumerate(_UNITS, 1)} | {"fifteen": 15}
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS, 2)}
_MULTIPLES = {"hundred": 1e2, "k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "billion": 1e9}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "tenth": 10}
_DAYS = {"minute": 1 / 1440, "hour": 1 / 24, "day": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}

_DIGITS = r"(?<![\w.])(?:\d{1,3}(?:,\d{3}){1,4}(?:\.\d{1,8})?|\d{1,15}(?:\.\d{1,8})?|\.\d{1,8})(?!\d)"
_SPELLED = rf"\b(?:(?:{'|'.join(_TENS)})[- ](?:{'|'.join(_UNITS[:9])})|{'|'.join(_WORDS)})\b"
NUMBER = (
    rf"(?:{_DIGITS}|{_SPELLED}|\ba(?= (?:hundred|thousand|million)))"
    rf"(?: hundred(?: {_SPELLED})?)?(?: ?(?:{'|'.join(_MULTIPLES)})\b)?"
)
MONEY = rf"[$€£¥] ?({NUMBER})|({NUMBER}) ?(?:dollars?|euros?|pounds?|coins?|bucks|usd|eur|gbp|€)"
_PERIOD = "|".join(_DAYS)
_AT_ONCE = r"now|today|tonight|this (?:morning|afternoon|evening)"
_AT_ONCE += r"|immediate(?:ly)?|at once|on the spot|(?:right|straight) away"
_FILLERS = {"the", "and", "for", "she", "who", "that", "with", "take", "will", "more", "likely", "you", "are"}
EVEN_ODDS = r"50[-/: ]50|fifty[- ]fifty|(?:even|equal) (?:odds|chances?)"
_NO_CHANCE = "off|discount|interest|tip|tax|deposit|raise|rise|cut|more|less|cheaper|dearer|extra"
_ODDS = r"(?:chances?|probability|odds|likelihood|shot|risk)"


def plain(text: str) -> str:
    """Lower case, with single spaces and one spelling for apostrophes, minus signs and fractions."""
    swaps = {"’": "'", "−": "-", "–": "-", "½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}
    text = " ".join(text.translate(str.maketrans(swaps)).lower().split())
    text = re.sub(rf"\bhundred and (?={_SPELLED})", "hundred ", text).replace("a couple of ", "two ")
    # "A year and a day" is one delay, and must not be split into clauses.
    return re.sub(rf"\b((?:{_PERIOD})s?) and (?=a half|\w+ (?:{_PERIOD})s?\b)", r"\1 & ", text)


def has(pattern: str, text: str) -> bool:
    """Whether `text` holds `pattern` as whole words."""
    return re.search(rf"\b(?:{pattern})\b", text) is not None


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.?!]) ", text) if part]


def content_words(text: str) -> set[str]:
    """Crude stems, enough to tell whether two phrases speak of the same thing."""
    return {word.removesuffix("s")[:5] for word in re.findall(r"[a-z]{3,}", text) if word not in _FILLERS}


def value_of(number: str) -> float:
    """The value of a match of NUMBER."""
    value = 0.0
    for token in re.findall(r"[\d.]+|[a-z]+", number.replace(",", "")):
        if token in _MULTIPLES:
            value *= _MULTIPLES[token]
        else:
            value += 1 if token == "a" else _WORDS.get(token) or float(token)
    return value


def numbers(text: str) -> list[float]:
    return [value_of(number) for number in re.findall(NUMBER, text)]


def sums_of_money(text: str) -> list[float]:
    return [value_of(before or after) for before, after in re.findall(MONEY, text)]


def _count(words: str) -> float:
    return 1 if words in ("a", "an") else value_of(words)


def _without(text: str, match: re.Match[str]) -> str:
    return f"{text[: match.start()]} {text[match.end() :]}"


def take_chance(text: str) -> tuple[float | None, str]:
    """The first probability in `text`, and the text without it."""
    if match := re.search(
        rf"(?:(?<![$€£¥,])({_DIGITS})(?:-| to ))?({NUMBER}) ?(?:%|per ?cent\b)(?! (?:{_NO_CHANCE})\b)", text
    ):
        chance = (value_of(match[1] or match[2]) + value_of(match[2])) / 200
    elif match := re.search(rf"\b(?:{EVEN_ODDS}|half (?:of )?the time)\b", text):
        chance = 0.5
    elif match := (
        re.search(rf"({NUMBER}) ?/ ?({NUMBER})", text)
        or re.search(rf"({NUMBER})[- ](?:chances? )?(?:in|out of)[- ]({NUMBER})[- ]{_ODDS}", text)
        or re.search(rf"({NUMBER}) (?:chances?|times?) (?:in|out of) ({NUMBER})", text)
        or re.search(rf"{_ODDS} (?:of |is |are )?({NUMBER}) (?:in|out of) ({NUMBER})", text)
        or re.search(
            rf"({NUMBER}) (?:[a-z]+ )?(?:in|out of) (?:every )?({NUMBER})(?![- ]?(?:{_PERIOD}))", text
        )
    ):
        chance = value_of(match[1]) / (value_of(match[2]) or 1e-9)
    elif match := re.search(r"\b(?:on|rolls?|rolling|throws?) a (?:one|six|1|6)\b", text):
        chance = 1 / 6
    elif match := re.search(rf"(?<!& )\b(a|{'|'.join(_UNITS)})[- ]({'|'.join(_PARTS)})s?\b", text):
        chance = value_of(match[1]) / _PARTS[match[2]]
    elif match := (
        re.search(rf"(?:{_ODDS}|\bp) ?(?:of |= ?|is )?(0?\.\d{{1,8}})", text)
        or re.search(rf"(?<![\d$€£])(0?\.\d{{1,8}}) {_ODDS}", text)
    ):
        chance = float(match[1])
    else:
        return None, text
    return (chance if chance <= 1 else None), _without(text, match)


def take_delay(text: str) -> tuple[float | None, str]:
    """The first delay in `text`, in days, and the text without it."""
    span = rf"({NUMBER}|\ban?)[- ](?:more )?({_PERIOD})s?'?(?: &(?: (a half)| ({NUMBER}|an?) ({_PERIOD})s?))?"
    if match := (
        re.search(rf"{span} (?:from (?:now|today)|later|hence|wait|delay)", text)
        or re.search(
            rf"\b(?:in|after|wait|waiting|delayed|(?:hold|keep|leave) it)(?: for| of| by)? {span}", text
        )
    ):
        days = (_count(match[1]) + 0.5 * bool(match[3])) * _DAYS[match[2]]
        days += _count(match[4]) * _DAYS[match[5]] if match[4] else 0
    elif match := re.search(rf"\bnext ({_PERIOD})\b", text):
        days = _DAYS[match[1]]
    elif match := re.search(r"\btomorrow\b", text):
        days = 1
    elif match := re.search(rf"\b(?:{_AT_ONCE}|this (?:{_PERIOD}))\b", text):
        days = 0
    else:
        return None, text
    return days, _without(text, match)
