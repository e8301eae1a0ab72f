"""Parses YAML and JSON without YAML 1.1's surprises, and within limits."""

import json
import re
from typing import Any

import yaml

from oddville.common.errors import InputError
from oddville.common.values import WrittenFloat
from oddville.common.words import quote

MAX_DEPTH = 40
MAX_JSON_VALUES = 10_000_000
MAX_YAML_VALUES = 1_000_000

_BaseLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG = "tag:yaml.org,2002:"


class _Loader(_BaseLoader):
    yaml_implicit_resolvers: dict[str, Any] = {}  # noqa: RUF012

    def flatten_mapping(self, node: Any) -> None:
        # Merging rewrites a node, after which an overridden key would look like a repeat.
        if not hasattr(node, "checked"):
            node.checked = True
            _check_keys(node)
        super().flatten_mapping(node)


def _check_keys(node: yaml.MappingNode) -> None:
    seen = set()
    for key, value in node.value:
        problem = None
        if not isinstance(key, yaml.ScalarNode):
            problem = "a key must be plain text"
        elif key.value in seen:
            problem = f"the key {quote(key.value)} is given twice"
        elif node.flow_style and value.value == "" and value.start_mark.index == key.end_mark.index:
            problem = (
                f"{quote(key.value)} has no value. Inside {{ }}, put a space after each colon, "
                "and quotes around text or a number that holds a comma"
            )
        if problem:
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
        seen.add(key.value)


def _yaml_text(loader: Any, node: yaml.ScalarNode) -> str:
    # A word processor curls the quotes, which YAML then takes for part of the text.
    text = loader.construct_scalar(node)
    return text[1:-1] if not node.style and re.fullmatch(r"[“„][^“”]*[”“]|‘[^‘]*’", text) else text


def _written_float(text: str) -> float:
    number = float(text)
    # Only a form such as 8.30 can be a time. Every other number stays a plain float.
    if re.fullmatch(r"\d{1,2}\.\d0", text):
        number = WrittenFloat(text)
        number.written = text
    return number


for _name, _pattern, _first in (
    ("null", r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"[-+]?(0|[1-9][0-9]{0,39})", "-+0123456789"),
    ("float", r"[-+]?(([0-9]+\.[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]+)", "-+.0123456789"),
    ("merge", r"<<", "<"),
):
    _Loader.add_implicit_resolver(_TAG + _name, re.compile(rf"(?:{_pattern})\Z"), list(_first))
_Loader.add_constructor(_TAG + "float", lambda loader, node: _written_float(node.value))
_Loader.add_constructor(_TAG + "str", _yaml_text)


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
    return _parse_yaml(_indented_with_spaces(text.replace("\u00a0", " ")), source)


def _indented_with_spaces(text: str) -> str:
    """Tabs have one reading when no line starts with a space. Mixed with spaces, they stay an error."""
    if "\n\t" not in text or re.search(r"(?m)^ +[^\s#]", text):
        return text
    return re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)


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
        data = json.loads(text, object_pairs_hook=unique, parse_float=_written_float, strict=False)
    except RecursionError:
        raise _too_deep(source) from None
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
    raise _too_deep(source)


def _parse_yaml(text: str, source: str) -> Any:
    try:
        _check_yaml_limits(text, source)
        documents = [each for each in yaml.load_all(text, Loader=_Loader) if each is not None]
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, source) from None
    except (yaml.YAMLError, ValueError, KeyError, AttributeError, TypeError, IndexError) as error:
        raise InputError(f"{source} is not valid YAML: {str(error).splitlines()[0]}.") from None
    if not documents:
        raise InputError(f"{source} is empty.")
    if len(documents) > 1:
        raise InputError(f"{source} holds {len(documents)} documents, parted by '---'. Keep one.")
    return documents[0]


def _check_yaml_limits(text: str, source: str) -> None:
    """Counts the values as if every alias were written out, before anything is built."""
    count = 0
    anchors: dict[str, tuple[int, int]] = {}
    # For each open list or mapping: its anchor, the count at its start, and the deepest level inside it.
    opened: list[list[Any]] = []
    for event in yaml.parse(text, Loader=_Loader):
        height = 0
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append([event.anchor, count, 0])
            count += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start, inside = opened.pop()
            height = inside + 1
            anchors[anchor] = (count - start, height)
        elif isinstance(event, yaml.AliasEvent):
            if any(event.anchor == anchor for anchor, _, _ in opened):
                raise _too_deep(source)
            size, height = anchors.get(str(event.anchor), (1, 0))
            count += size
        else:
            count += 1
        if opened:
            opened[-1][2] = max(opened[-1][2], height)
        if len(opened) + height > MAX_DEPTH:
            raise _too_deep(source)
        if count > MAX_YAML_VALUES:
            raise InputError(f"{source} holds more than the limit of {MAX_YAML_VALUES:,} values.")


def _too_deep(source: str) -> InputError:
    return InputError(f"{source} is nested deeper than the limit of {MAX_DEPTH} levels.")


def _syntax_error(error: yaml.MarkedYAMLError, text: str, source: str) -> InputError:
    mark = error.problem_mark or error.context_mark
    number = mark.line if mark else 0
    line = "".join(text.split("\n")[number : number + 1])
    hint = ""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        hint = " Indent with spaces, not tabs."
    elif "mapping values" in str(error.problem):
        hint = " Check the indentation, and put text that holds a colon in quotes."
    return InputError(f"{source}, line {number + 1}: {error.problem}.{hint}")
