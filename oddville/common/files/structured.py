"""Parses a file that may be JSON or YAML, and JSON as people type it."""

import json
import re
from typing import Any

from oddville.common.errors import InputError
from oddville.common.files.yaml_text import MAX_DEPTH, parse_yaml, too_deep
from oddville.common.values import written_float
from oddville.common.words import quote

MAX_JSON_VALUES = 10_000_000


def parse_data(text: str, source: str) -> Any:
    if text.lstrip().startswith(("{", "[", "//", "/*")):
        try:
            return _parse_json(text, source)
        except json.JSONDecodeError:
            pass
        try:
            return _parse_json(_without_json_habits(text), source)
        except json.JSONDecodeError as error:
            if not source.lower().endswith((".yaml", ".yml")):
                place = f"{source}, line {error.lineno}, column {error.colno}"
                raise InputError(f"{place}: this is not valid JSON. {error.msg}.") from None
    return parse_yaml(text, source)


def _without_json_habits(text: str) -> str:
    """Blanks out comments and trailing commas, and leaves everything else on its line and column."""

    def blank(match: re.Match[str]) -> str:
        return match[1] or re.sub(r".", " ", match[0])

    string = r'("(?:[^"\\\n]|\\.)*+"?)'
    for habit in (r"//[^\n]*|/\*.*?(?:\*/|\Z)|\u00a0", r",(?=\s*[\]}])"):
        text = re.sub(f"{string}|{habit}", blank, text, flags=re.DOTALL)
    return text


def _parse_json(text: str, source: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        result: dict[str, Any] = {}
        for key, value in pairs:
            if key in result:
                raise InputError(f"{source}: the key {quote(key)} is given twice.")
            result[key] = value
        return result

    try:
        data = json.loads(text, object_pairs_hook=unique, parse_float=written_float, strict=False)
    except RecursionError:
        raise too_deep(source) from None
    except json.JSONDecodeError:
        raise
    except ValueError:
        raise InputError(f"{source} holds a number with too many digits.") from None
    level, count = [data], 0
    for _ in range(MAX_DEPTH + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return data
        count += sum(map(len, containers))
        if count > MAX_JSON_VALUES:
            raise InputError(f"{source} holds more than the limit of {MAX_JSON_VALUES:,} values.")
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
    raise too_deep(source)
