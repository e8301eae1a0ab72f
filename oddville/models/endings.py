"""Where a reply ends, and whether it fits its schema: the same rules for local and remote models."""

import json
import re
from collections.abc import Mapping
from typing import Any

from oddville.models.interface import GenerateRequest

_SENTENCE_END = re.compile(r"(\w*)([.!?]+)[\"'”’)\]]*(?=\s|$)|[。！？]+[”’」』）]*")
_TITLES = frozenset({"mr", "mrs", "ms", "dr", "st", "prof", "vs"})


def cut_short(text: str, request: GenerateRequest) -> str | None:
    """`text` up to its first stop string or its last allowed sentence; None while it reaches neither."""
    stops = [found for stop in request.stop if stop and (found := text.find(stop)) >= 0]
    kept = text[: min(stops, default=len(text))]
    if request.max_sentences and (end := _end_of_sentences(kept, request.max_sentences)):
        return kept[:end]
    return kept if stops else None


def _end_of_sentences(text: str, count: int) -> int | None:
    for match in _SENTENCE_END.finditer(text):
        word, marks = match.groups("")
        if marks == "." and word.lower() in _TITLES:
            continue
        # "3.", "a.m." and "..." may or may not end a sentence: only a capital after them tells.
        doubtful = marks.startswith("..") or (marks == "." and (len(word) == 1 or word.isdigit()))
        if doubtful and not text[match.end() :].lstrip()[:1].isupper():
            continue
        if any(character.isalpha() for character in text[: match.end()]):
            count -= 1
            if count == 0:
                return match.end()
    return None


def schema_fault(text: str, schema: Mapping[str, Any]) -> str | None:
    import jsonschema

    try:
        jsonschema.validate(json.loads(text), dict(schema))
    except (ValueError, RecursionError):
        return "the reply is not JSON"
    except jsonschema.ValidationError as error:
        return f"the reply breaks its schema's '{error.validator}' rule at {error.json_path}"
    except jsonschema.SchemaError as error:
        return f"the schema is invalid: {error.message}"
    return None
