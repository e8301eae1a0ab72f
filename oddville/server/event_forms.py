"""Each kind of event as a form. It comes from the event's schema, so a plug-in's event gets one too."""

import inspect
from functools import cache
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import BaseModel

from oddville.common.validation import ClockTime
from oddville.simulation.events.base import Event
from oddville.simulation.plugins import EVENTS

Form = dict[str, Any]


@cache
def event_help() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("event_help.yaml").read_text(encoding="utf-8"))


def event_forms() -> dict[str, Form]:
    return {kind: _form(kind, event) for kind, event in EVENTS.items()}


def _form(kind: str, event: type[Event]) -> Form:
    written = event_help()["kinds"].get(kind, {})
    own = written.get("fields", {})
    words = own | {name: shared for name, shared in event_help()["shared"].items() if name not in own}
    return {
        "title": written.get("title", _titled(kind)),
        "meaning": written.get("meaning", inspect.cleandoc(event.__doc__ or "").partition("\n")[0]),
        "to": None if written.get("whole_town") else words["to"][0],
        "startsWithOne": written.get("starts_with_one", False),
        "fields": [
            *_one_of(written),
            *(one for one in _fields(event, words) if one["name"] not in Event.model_fields),
        ],
    }


def _one_of(written: Form) -> list[Form]:
    """For an event that takes exactly one of some fields: a choice among them, which is the form's alone."""
    if "one_of" not in written:
        return []
    name, label, words = written["one_of"]
    blank = dict.fromkeys(("default", "low", "high", "longest"))
    choice = {"choices": list(words), "words": words, "required": True, "input": "which"}
    return [blank | choice | {"name": name, "type": "string", "label": label, "help": "", "hidden": False}]


def _fields(model: type[BaseModel], words: dict[str, Any]) -> list[Form]:
    fields = []
    for name, details in model.model_json_schema()["properties"].items():
        declared, value = model.model_fields[name], details.get("anyOf", [details])[0]
        written = words.get(name, [_titled(name), details.get("description", "")])
        label, help_text, *options = written or ("", "")
        is_time = ClockTime in get_args(declared.annotation) or declared.rebuild_annotation() == ClockTime
        field = {
            "name": name,
            "type": "time" if is_time else value.get("type", "string"),
            "choices": value.get("enum"),
            "default": details.get("default"),
            "required": declared.is_required(),
            "low": _first(value, "ge", "gt", "minimum", "exclusiveMinimum"),
            "high": _first(value, "le", "lt", "maximum", "exclusiveMaximum"),
            "longest": value.get("maxLength"),
            "label": label,
            "help": help_text,
            "hidden": written is None,
            **(options[0] if options else {}),
        }
        if field.get("input") == "records":
            field["fields"] = _fields(_record_in(declared.annotation), field["fields"])
        fields.append(field)
    # In the order in which they are written up.
    places = {name: place for place, name in enumerate(words)}
    return sorted(fields, key=lambda field: places.get(field["name"], len(places)))


def _record_in(annotation: Any) -> Any:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_record_in, get_args(annotation))), None)


def _first(schema: dict[str, Any], *keys: str) -> Any:
    return next((schema[key] for key in keys if key in schema), None)


def _titled(name: str) -> str:
    return name.replace("_", " ").capitalize()
