"""A visitor's inputs, in words."""

from oddville.runs.log import Row

_SUBJECTS = ("claim", "text", "proposal", "game", "value", "item", "name", "place")
_AIMS = {"host": "host ", "stand_for": "stand for ", "text": ""}


def describe_input(event: Row) -> str:
    whom = ", ".join(event["to"]) if len(event["to"]) <= 3 else f"{len(event['to'])} residents"
    if event["kind"] == "bias":
        settings = ", ".join(
            f"{bias.replace('_', ' ')} {_setting(value)}" for bias, value in event["biases"].items()
        )
        return f"Turn {settings} for {whom or 'everyone'}"
    if event["kind"] == "say":
        return f"Say to {whom}: “{event.get('words') or event.get('text')}”"
    if event["kind"] == "intention":
        aims = (f"{verb}{event[key]}" for key, verb in _AIMS.items() if event.get(key))
        return f"Give {whom or 'everyone'} the idea to {next(aims, 'act')}"
    subject = next((f": {event[key]}" for key in _SUBJECTS if event.get(key) is not None), "")
    return f"{event['kind'].replace('_', ' ').capitalize()}{subject}{f' (to {whom})' if whom else ''}"


def _setting(value: float | str | None) -> str:
    return "off" if value is None else f"to {value}" if isinstance(value, str) else f"to {value:g}"
