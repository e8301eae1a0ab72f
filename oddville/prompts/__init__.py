"""Prompts are Jinja files under `templates/`.

A line `[system]`, `[user]` or `[assistant]` opens a message. A last `[assistant]` section is the prefill.
"""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

import jinja2

TEMPLATES = Path(__file__).parent / "templates"
_ROLE_LINE = re.compile(r"^\[(system|user|assistant)\]$", re.MULTILINE)
# A server's tokenizer is unknown, so this is the start of whatever has the shape of a control token:
# <|im_end|>, <start_of_turn>, </s>, [INST], [gMASK], /think. A local model's own are dealt with in `chat`.
_CONTROL = re.compile(
    r"<(?=[|｜]|/?[^\W\d][\w:|]*>)|\[(?=/?[a-z]?[A-Z_]{3,}\])|◁(?=/?\w+▷)|/(?=think|no_think|system_override)"
)


@dataclass(frozen=True)
class Prompt:
    turns: tuple[tuple[str, str], ...]
    prefill: str


def _as_plain_text(value: object) -> str:
    # Users' text must not open a message of its own, by a role line or by a chat token.
    return _CONTROL.sub(r"\g<0> ", _ROLE_LINE.sub(r"(\1)", str(value)))


_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATES),
    undefined=jinja2.StrictUndefined,
    finalize=_as_plain_text,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def render(template: str, /, **values: object) -> Prompt:
    """Fills in `templates/<template>.txt`."""
    _, *parts = _ROLE_LINE.split(_ENVIRONMENT.get_template(f"{template}.txt").render(values))
    turns = [(role, text.strip()) for role, text in zip(parts[::2], parts[1::2], strict=True)]
    prefill = turns.pop()[1] if turns[-1][0] == "assistant" else ""
    return Prompt(tuple(turns), prefill)


def digests() -> dict[str, str]:
    """A hash of each template, for a run's manifest."""
    files = sorted(path for path in TEMPLATES.rglob("*") if path.is_file())
    return {
        path.relative_to(TEMPLATES).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        for path in files
    }
