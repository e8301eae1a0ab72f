"""A schema as a server and a prompt get it, and a reply that nearly fits it, mended."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from oddville.models.endings import schema_fault

# Strict servers refuse an enum that holds one of these.
_SAFE = str.maketrans({'"': "”", "\n": " ", "\r": " ", "\t": " ", "\\": "/"})
_LONE_DIGIT = re.compile(r"(?<!\d)(\d)(?=:\d)")


def _safe(value: Any) -> Any:
    return value.translate(_SAFE) if isinstance(value, str) else value


def _mapped(schema: Any, change: Any) -> Any:
    """Applies `change` to each schema within a schema, the innermost first."""
    if isinstance(schema, list | tuple):
        return [_mapped(part, change) for part in schema]
    if not isinstance(schema, Mapping):
        return schema
    return change(
        {
            key: {name: _mapped(field, change) for name, field in value.items()}
            if key == "properties"
            else _mapped(value, change)
            for key, value in schema.items()
        }
    )


def for_server(schema: Mapping[str, Any]) -> dict[str, Any]:
    """`mended` turns a reply's values back."""

    def safely(part: dict[str, Any]) -> dict[str, Any]:
        return part | {"enum": list(map(_safe, part["enum"]))} if "enum" in part else part

    return _mapped(schema, safely)


def outline(schema: Mapping[str, Any]) -> str:
    """For the prompt, in about half the tokens: without what its other keys already say."""

    def shortened(part: dict[str, Any]) -> dict[str, Any]:
        implied = {"type"} if "enum" in part or "properties" in part else set()
        if "properties" in part and set(part.get("required", ())) == set(part["properties"]):
            implied |= {"required", "additionalProperties"}
        return {key: value for key, value in part.items() if key not in implied}

    return json.dumps(_mapped(schema, shortened), ensure_ascii=False, separators=(",", ":"))


def sketch(schema: Mapping[str, Any]) -> str:
    """Each field once, with its choices. A server that enforces a schema may not show it to the model."""
    choices: dict[str, dict[str, None]] = {}
    for name, field in _fields(schema):
        choices.setdefault(name, {}).update(dict.fromkeys(filter(None, map(str, field.get("enum", ())))))
    return "; ".join(f"{name} ({', '.join(values)})" if values else name for name, values in choices.items())


def _fields(schema: Mapping[str, Any]) -> Iterator[tuple[str, Mapping[str, Any]]]:
    for name, field in schema.get("properties", {}).items():
        yield name, field
        yield from _fields(field)
    for part in (*schema.get("anyOf", ()), schema.get("items")):
        if isinstance(part, Mapping):
            yield from _fields(part)


def is_strict(schema: Any) -> bool:
    """Whether every object requires all its fields and allows no others, as OpenAI's strict mode demands."""
    if isinstance(schema, list | tuple):
        return all(map(is_strict, schema))
    if not isinstance(schema, Mapping):
        return True
    if schema.get("type") == "object":
        all_required = set(schema.get("required", ())) == set(schema.get("properties", ()))
        if not all_required or schema.get("additionalProperties") is not False:
            return False
    return all(map(is_strict, schema.values()))


def mended(value: Any, schema: Any) -> Any:
    """Undoes the slips that change no meaning: a long text or list, "9:30", a capital or a stray field."""
    if not isinstance(schema, Mapping):
        return value
    if "anyOf" in schema:
        tries = ((mended(value, case), case) for case in schema["anyOf"])
        return next((one for one, case in tries if not schema_fault(json.dumps(one), case)), value)
    if isinstance(value, dict) and (fields := schema.get("properties")):
        is_open = schema.get("additionalProperties") is not False
        return {key: mended(part, fields.get(key)) for key, part in value.items() if is_open or key in fields}
    if isinstance(value, list):
        return [mended(part, schema.get("items")) for part in value[: schema.get("maxItems")]]
    if "enum" in schema and value not in schema["enum"]:
        said = str(_safe(value)).strip().casefold()
        return next((one for one in schema["enum"] if str(_safe(one)).strip().casefold() == said), value)
    if isinstance(value, str):
        if "pattern" in schema and not re.search(schema["pattern"], value):
            value = _LONE_DIGIT.sub(r"0\1", value.strip())
        return value[: schema.get("maxLength")]
    return value
