"""Text, numbers, flags, times and dates as people type them. Each parser raises ValueError with the cause."""

import ast
import html
import json
import math
import re
import unicodedata
from contextlib import suppress
from datetime import datetime
from typing import Any

from dateutil import parser

from oddville.common.limits import MAX_TEXT
from oddville.common.words import quote, tidy

MINUTES_A_DAY = 24 * 60

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
# How spreadsheets and statistics programs write a cell that holds nothing.
NO_VALUE = {"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"}
_YES = {"yes", "y", "true", "t", "on", "1"}
_NO = {"no", "n", "false", "f", "off", "0"}
_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?P<mark>[,. '’])\d{3}((?P=mark)\d{3})*(?P<fraction>[.,]\d+)?")
_TIME = re.compile(r"(\d{1,2})(?:\s*[:.h]\s*(\d{2})(?::00(?:\.0+)?)?)?\s*(?:([ap])\.?\s*m?\.?|h|o'clock)?")
_INLINE = "a|b|i|u|s|em|strong|span|font|sub|sup|small|mark"
_TAG = re.compile(rf"(?i)</?({_INLINE}|br|hr|p|div|ul|ol|li|h[1-6]|center)(?:\s+[\w-]+=[^<>]*)?\s*/?>")
_FILLERS = (datetime(4, 1, 1), datetime(8, 3, 3))
_NAMED_TIMES = {"noon": 720, "midday": 720, "midnight": 0}
# A spreadsheet counts days from here, and may save that date with a bare time.
_DAY_ZERO = re.compile(r"^(?:(?:1899|1900)[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:1899|1900))[ t]")


class WrittenFloat(float):
    """A number that remembers its digits, so that an unquoted 8.30 can still be read as a time."""

    written = ""


def written_float(text: str) -> float:
    number = float(text)
    # Only a form such as 8.30 can be a time. Every other number stays a plain float.
    if re.fullmatch(r"\d{1,2}\.\d0", text):
        number = WrittenFloat(text)
        number.written = text
    return number


class TableNumber(str):
    """A cell such as 2.400 or 2,400, with the decimal mark of its table, if the other cells tell it."""

    decimal_mark: str | None = None


class CutText(str):
    """A word that YAML parted from a `#word` after it: a comment on a setting, but a part of a text."""

    comment = ""


def cut_short(comment: str) -> str:
    return (
        f"{quote(comment)} would be lost, as YAML reads it as a comment. To keep it, put the whole text in "
        "quotes. If it is a comment, put a space after the #."
    )


def _plain(value: str) -> str:
    return unicodedata.normalize("NFKC", tidy(value)).replace("\u2212", "-").replace("–", "-").lower()


def parse_text(value: object) -> str:
    if isinstance(value, WrittenFloat):
        value = value.written
    if isinstance(value, CutText):
        raise ValueError(cut_short(value.comment))
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        hint = " Put text that holds a colon in quotes." if isinstance(value, dict) else ""
        raise ValueError(f"expected text, not {quote(value)}.{hint}")
    text = tidy(str(value))
    if not text:
        raise ValueError("this text is empty.")
    if len(text) > MAX_TEXT:
        raise ValueError(f"this text has {len(text):,} characters, and the limit is {MAX_TEXT:,}.")
    if _CONTROL.search(text):
        raise ValueError(f"{quote(text)} holds a control character.")
    return text


def without_markup(text: str) -> str:
    """Survey tools keep a question's formatting as HTML."""
    plain = _TAG.sub(lambda tag: "" if re.fullmatch(_INLINE, tag[1], re.IGNORECASE) else " ", text)
    plain = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), plain)
    return text if plain == text else " ".join(plain.split())


def parse_literal(cell: str) -> Any:
    """A list or a mapping in a table's cell, as JSON or as pandas writes it."""
    for read in (json.loads, ast.literal_eval):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return read(cell)
    raise ValueError(f"{quote(cell)} starts like JSON, but is not valid JSON.")


def parse_number(value: object) -> float:
    """Reads 3, "3", "7,5" and "1,234.5". Refuses "1,234", which two locales read differently."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        raise ValueError(f"expected a number, not {quote(value)}.")
    try:
        number = float(_with_decimal_point(value) if isinstance(value, str) else value)
    except OverflowError:
        number = math.inf
    if not math.isfinite(number):
        raise ValueError(f"{quote(value)} is not a finite number.")
    return number


def _with_decimal_point(written: str) -> str:
    text = _plain(written).removeprefix("'")
    if isinstance(written, TableNumber):
        whole, fraction = re.sub(r"[.,]", "", text), text.replace(",", ".")
        if not written.decimal_mark:
            raise ValueError(f"{quote(written)} is ambiguous. Write {whole}, or {fraction}0 for a fraction.")
        return fraction if written.decimal_mark in text else whole
    if _PLAIN.fullmatch(text):
        return text
    if grouped := _GROUPED.fullmatch(text):
        mark, fraction = grouped["mark"], grouped["fraction"] or ""
        if mark == "," and text.count(",") == 1 and not fraction:
            raise ValueError(
                f"{quote(written)} is ambiguous. Write {text.replace(',', '')} or {text.replace(',', '.')}."
            )
        if not fraction.startswith(mark):
            return text.replace(mark, "").replace(",", ".")
    if _PLAIN.fullmatch(text.replace(",", ".")):
        return text.replace(",", ".")
    raise ValueError(f"expected a number, not {quote(written)}.")


def parse_money(value: object) -> float:
    """A number, with or without a currency sign."""
    if isinstance(value, str) and re.search("[$£€¥]", value):
        bare = re.sub(r"^[$£€¥]\s*|\s*[$£€¥]$", "", tidy(value))
        if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", bare):
            # None of these has three decimals, so the mark parts thousands.
            return float(re.sub("[.,]", "", bare))
        return parse_number(bare)
    return parse_number(value)


def parse_whole(value: object) -> int:
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,40}", value.strip()):
        return int(value)
    # As 1.2 is not whole, 1,200 has one reading here. 1,000 still has two.
    if isinstance(value, str) and re.fullmatch(r"[1-9]\d{0,2},(?!000)\d{3}", value.strip()):
        return int(value.replace(",", ""))
    number = parse_number(value)
    if not number.is_integer():
        raise ValueError(f"expected a whole number, not {quote(value)}.")
    return int(number)


def parse_flag(value: object) -> bool:
    word = _plain(str(value)) if isinstance(value, str | int) else ""
    if word not in _YES | _NO:
        raise ValueError(f"expected yes or no, not {quote(value)}.")
    return word in _YES


def parse_time(value: object) -> int:
    """Minutes after midnight, from "8:30", "08:30:00", "8.30am", "9 PM", "0830", "noon" or an hour."""
    written = value.written if isinstance(value, WrittenFloat) else value
    text = _plain(str(written)) if isinstance(written, str | int | float) else ""
    text = _DAY_ZERO.sub("", text)
    if (name := re.sub(r"^12(?:[:.]00)? ?", "", text)) in _NAMED_TIMES:
        return _NAMED_TIMES[name]
    if re.fullmatch(r"\d{4}", text):
        text = f"{text[:2]}:{text[2:]}"
    if match := _TIME.fullmatch(text):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if half and 1 <= hour <= 12 and minute < 60:
            return (hour % 12 + (12 if half == "p" else 0)) * 60 + minute
        # In "13:00 pm" and "0:30 am" the two clocks agree.
        agrees = not half or (match[2] and hour < 24 and half == ("p" if hour >= 12 else "a"))
        if agrees and minute < 60 and hour * 60 + minute <= MINUTES_A_DAY:
            return (hour * 60 + minute) % MINUTES_A_DAY
    raise ValueError(f"{quote(written)} is not a time of day. Write it like 08:30 or 8.30am.")


def parse_date(value: object) -> str:
    """An ISO date, from any usual form that can be read in only one way."""
    text = re.sub(r"[\s/.,-]+", " ", re.sub(r"[t ]\d\d:\d\d.*", "", _plain(str(value))))
    readings = set()
    # dateutil would take a missing day, or a missing century, from today's date.
    for day_first in (False, not re.match(r"\d{4}", text)) if re.search(r"\b[1-9]\d{3}\b", text) else ():
        with suppress(ValueError, OverflowError):
            (date,) = {parser.parse(text, default=filler, dayfirst=day_first) for filler in _FILLERS}
            readings.add(date.date().isoformat())
    if len(readings) > 1:
        raise ValueError(f"{quote(value)} is ambiguous. Write {' or '.join(sorted(readings))}.")
    if not readings:
        raise ValueError(f"{quote(value)} is not a date. Write it like 2027-04-30.")
    return readings.pop()


def format_time(minutes: int) -> str:
    return f"{minutes // 60:02d}:{minutes % 60:02d}"
