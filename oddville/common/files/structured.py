"""Parses a file that may be JSON or YAML."""

import json
import re
from typing import Any

import json5

from oddville.common.errors import InputError
from oddville.common.files.yaml_text import parse_yaml
from oddville.common.limits import MAX_DEPTH, MAX_JSON_VALUES
from oddville.common.values import written_float
from oddville.common.words import quote

# Where strict JSON stops at a comment, a trailing comma or a no-break space.
_TYPED_BY_HAND = tuple("/,]}\u00a0")
_ESCAPED_PAIR = re.compile(r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")


def parse_data(text: str, source: str) -> Any:
    try:
        return _within_limits(_parse(text, source), source)
    except RecursionError:
        raise InputError(f"{source} is nested deeper than the limit of {MAX_DEPTH} levels.") from None


def parse_lines(text: str, source: str) -> Any:
    """JSON Lines: a value on each line."""
    lines = [line.strip() for line in text.split("\n")]
    filled = [number for number, line in enumerate(lines) if line]
    if not filled or lines[filled[0]].startswith("["):
        return parse_data(text, source)
    # As one array, laid out on the same lines, it gets the same limits and line numbers in messages.
    for number in filled[:-1]:
        lines[number] = lines[number].removesuffix(",") + ","
    return parse_data("[" + "\n".join(lines) + "]", source)


def _parse(text: str, source: str) -> Any:
    if text.lstrip().startswith(("{", "[", "//", "/*")):
        try:
            return _parse_json(text, source)
        except ValueError as error:
            if not source.lower().endswith((".yaml", ".yml")):
                raise InputError(f"{source}{_place_and_cause(error)}. This is not valid JSON.") from None
    return parse_yaml(text, source)


def _parse_json(text: str, source: str) -> Any:
    def unique(pairs: Any) -> dict[str, Any]:
        result: dict[str, Any] = {}
        for key, value in pairs:
            if key in result:
                raise InputError(f"{source}: the key {quote(key)} is given twice.")
            result[key] = value
        return result

    options: dict[str, Any] = {"object_pairs_hook": unique, "parse_float": written_float, "strict": False}
    try:
        return json.loads(text, **options)
    except json.JSONDecodeError as error:
        # json5 is hundreds of times slower, so it gets only the files that need it.
        if not text.startswith(_TYPED_BY_HAND, error.pos):
            raise
    # json5 would leave an escaped emoji as two halves.
    return json5.loads(_ESCAPED_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text), **options)


def _place_and_cause(error: ValueError) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f", line {error.lineno}, column {error.colno}: {error.msg}"
    return f", {str(error).replace('<string>:', 'line ').split('; use sys')[0]}"


def _within_limits(data: Any, source: str) -> Any:
    level, count = [data], 0
    for _ in range(MAX_DEPTH + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return data
        count += sum(map(len, containers))
        if count > MAX_JSON_VALUES:
            raise InputError(f"{source} holds more than the limit of {MAX_JSON_VALUES:,} values.")
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
    raise RecursionError
