"""Turns a file's bytes into text."""

import logging
import re
from contextlib import suppress

from oddville.common.errors import InputError
from oddville.common.words import quote

# What Windows and spreadsheets save. Offered every code page, chardet misreads short Western files.
ENCODINGS = (
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "cp949", "gb18030", "big5"),
)
# A second reading that is this near the first in confidence is as good as it.
_TIE = 0.99
_FIX = "Save it as UTF-8."

_log = logging.getLogger(__name__)


def decode(raw: bytes, source: str) -> str:
    # Every command reads UTF-8 files, and should not wait for chardet's tables.
    with suppress(UnicodeDecodeError):
        if (text := raw.decode()).count("\x00") < 2:
            return text
    import chardet

    guesses = chardet.detect_all(raw, ignore_threshold=True, include_encodings=ENCODINGS, max_bytes=len(raw))
    readings: dict[str, str] = {}
    for guess in guesses:
        if guess["encoding"] and guess["confidence"] >= _TIE * guesses[0]["confidence"]:
            with suppress(UnicodeError):
                readings.setdefault(raw.decode(guess["encoding"]), guess["encoding"])
    if not readings:
        raise InputError(f"{source} is not text in any usual encoding. {_FIX}")
    (text, encoding), *rivals = readings.items()
    if encoding.lower().startswith("utf"):
        return text
    if rivals:
        other = rivals[0][0]
        at = next((at for at, pair in enumerate(zip(text, other, strict=False)) if len(set(pair)) > 1), 0)
        raise InputError(
            f"{source}, line {_line(text, at)}: the encoding cannot be told. This could be "
            f"{_around(text, at)} or {_around(other, at)}. {_FIX}"
        )
    if encoding.startswith("Windows") and (utf8 := re.search(rb"\xc3[\xa0-\xbf]|\xe2\x80[\x90-\xa6]", raw)):
        line = _line(text, utf8.start())
        raise InputError(f"{source} mixes UTF-8, as on line {line}, with another encoding. {_FIX}")
    at = next((at for at, letter in enumerate(text) if not letter.isascii()), 0)
    _log.warning(
        "%s is read as %s, as in %s. If that is wrong, save it as UTF-8.", source, encoding, _around(text, at)
    )
    return text


def _line(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1


def _around(text: str, at: int) -> str:
    return quote(text[max(0, at - 12) : at].rpartition("\n")[2] + text[at : at + 12].splitlines()[0])
