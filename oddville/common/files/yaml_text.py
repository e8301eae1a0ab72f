"""Parses YAML without YAML 1.1's surprises, and within limits."""

import logging
import re
from itertools import pairwise
from typing import Any

import yaml

from oddville.common.errors import InputError
from oddville.common.values import written_float
from oddville.common.words import quote

MAX_DEPTH = 40
MAX_YAML_VALUES = 1_000_000

_log = logging.getLogger(__name__)
_TIGHT_COLON = re.compile(r"\s*(- )?[^\W\d][\w ]{0,40}:[^\s/\\]")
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

    def construct_sequence(self, node: Any, deep: bool = False) -> Any:
        if isinstance(node, yaml.SequenceNode) and node.flow_style:
            _check_commas(node)
        return super().construct_sequence(node, deep)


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


def _check_commas(node: yaml.SequenceNode) -> None:
    """[1,2,3] is three numbers, but YAML would also part [$1,000 now, $2,000 later] and [0,6, 0,4]."""
    gaps = [(one, other, other.start_mark.index - one.end_mark.index) for one, other in pairwise(node.value)]
    is_spaced = any(gap > 1 and one.end_mark.line == other.start_mark.line for one, other, gap in gaps)
    for one, other, gap in gaps:
        if gap != 1 or not all(isinstance(each, yaml.ScalarNode) and not each.style for each in (one, other)):
            continue
        joined = f"{one.value},{other.value}"
        has_text = _TAG + "str" in (one.tag, other.tag)
        is_grouped = has_text and re.search(r"\d,\d{3}(?!\d)", joined)
        if is_grouped or (is_spaced and re.search(r"\d,\d", joined)):
            raise yaml.MarkedYAMLError(
                problem=f"{quote(joined)} could be one entry or two. Inside [ ], put quotes around text or "
                "a number that holds a comma, and a space after every other comma",
                problem_mark=one.start_mark,
            )


def _yaml_text(loader: Any, node: yaml.ScalarNode) -> str:
    # A word processor curls the quotes, which YAML then takes for part of the text.
    text = loader.construct_scalar(node)
    return text[1:-1] if not node.style and re.fullmatch(r"[“„][^“”]*[”“]|‘[^‘]*’", text) else text


for _name, _pattern, _first in (
    ("null", r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"[-+]?(0|[1-9][0-9]{0,39})", "-+0123456789"),
    ("float", r"[-+]?(([0-9]+\.[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]+)", "-+.0123456789"),
    ("merge", r"<<", "<"),
):
    _Loader.add_implicit_resolver(_TAG + _name, re.compile(rf"(?:{_pattern})\Z"), list(_first))
_Loader.add_constructor(_TAG + "float", lambda loader, node: written_float(node.value))
_Loader.add_constructor(_TAG + "str", _yaml_text)


def parse_yaml(text: str, source: str) -> Any:
    text = _indented_with_spaces(text.replace("\u00a0", " "))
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
    if isinstance(documents[0], str) and _TIGHT_COLON.match(documents[0]):
        raise InputError(f"{source}: put a space after the colon in {quote(documents[0])}.")
    _warn_of_cut_text(text, source)
    return documents[0]


def _warn_of_cut_text(text: str, source: str) -> None:
    """YAML takes the end of "Flat #4 is haunted" or "What a day #mondays" for a comment."""
    if not re.search(r"\S #\w", text):
        return
    lines = re.split("[\n\x85\u2028\u2029]", text)
    for event in yaml.parse(text, Loader=_Loader):
        if not isinstance(event, yaml.ScalarEvent) or event.style or not event.end_mark:
            continue
        line, column = event.end_mark.line, event.end_mark.column
        rest = "".join(lines[line : line + 1])[column : column + 80]
        if re.match(r" #\w" if " " in event.value else r" #\d", rest) and re.search(r"[^\W\d]", event.value):
            _log.warning(
                "%s, line %d: %s is read as a comment. To keep it, put the whole text in quotes.",
                source,
                line + 1,
                quote(rest.strip()),
            )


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
                raise too_deep(source)
            size, height = anchors.get(str(event.anchor), (1, 0))
            count += size
        else:
            count += 1
        if opened:
            opened[-1][2] = max(opened[-1][2], height)
        if len(opened) + height > MAX_DEPTH:
            raise too_deep(source)
        if count > MAX_YAML_VALUES:
            raise InputError(f"{source} holds more than the limit of {MAX_YAML_VALUES:,} values.")


def too_deep(source: str) -> InputError:
    return InputError(f"{source} is nested deeper than the limit of {MAX_DEPTH} levels.")


def _syntax_error(error: yaml.MarkedYAMLError, text: str, source: str) -> InputError:
    lines = text.split("\n")
    mark = error.problem_mark or error.context_mark
    # A line with no key is only noticed on the line after it.
    if "could not find expected ':'" in str(error.problem):
        mark = error.context_mark
    number = mark.line if mark else 0
    line = "".join(lines[number : number + 1])
    first = next((place for place, each in enumerate(lines) if each.strip()[:1] not in ("", "#")), 0)
    problem, hint = error.problem, ""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        hint = " Indent with spaces, not tabs."
    elif _TIGHT_COLON.match(line):
        hint = " Put a space after the colon."
    elif any(each.lstrip().startswith(("–", "—", "•")) for each in lines[max(number - 1, 0) : number + 1]):
        hint = " Start each entry of a list with a plain hyphen."
    elif "mapping values" in str(problem) and first < number and re.fullmatch(r"\w[^:]*", lines[first]):
        number, problem, hint = first, "this line has no key", " Start a title or a note with #."
    elif "mapping values" in str(problem):
        hint = (
            " Check the indentation, put a space after each key's colon, and put text that holds a colon "
            "in quotes."
        )
    return InputError(f"{source}, line {number + 1}: {problem}.{hint}")


def _indented_with_spaces(text: str) -> str:
    """Tabs have one reading in a block where no line starts with a space. Mixed, they stay an error."""

    def spaced(block: str) -> str:
        if re.search(r"(?m)^ +[^\s#]", block):
            return block
        return re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), block)

    return "".join(map(spaced, re.split(r"(?m)^(?=[^\s#])", text))) if "\n\t" in text else text
