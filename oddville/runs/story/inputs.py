"""A visitor's inputs, in words."""

from oddville.runs.log import Row

_SUBJECTS = ("claim", "text", "proposal", "game", "value", "item", "question", "name", "place")
_AIMS = {
    "host": "host {}",
    "stand_for": "stand for {}",
    "favour": "ask for help to {}",
    "make_up_with": "make up with {}",
    "warn_of": "warn people of {}",
    "text": "{}",
}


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
        aims = (words.format(event[key]) for key, words in _AIMS.items() if event.get(key))
        return (
            f"Give {whom or 'everyone'} the idea to {aim}"
            if (aim := next(aims, ""))
            else f"Give {whom} an idea"
        )
    subjects = (
        _in_words(key, event[key]) for key in _SUBJECTS if event.get(key) not in (None, event["kind"])
    )
    subject = next((f": {words}" for words in subjects), "")
    return f"{event['kind'].replace('_', ' ').capitalize()}{subject}{f' (to {whom})' if whom else ''}"


def _in_words(key: str, value: object) -> str:
    return str(value).replace("_", " ") if key in ("game", "place") else str(value)


def _setting(value: float | str | None) -> str:
    return "off" if value is None else f"to {value}" if isinstance(value, str) else f"to {value:g}"
