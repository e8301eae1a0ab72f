"""PyYAML without YAML 1.1's surprises, and with messages for the slips that people make in it."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice, pairwise
from typing import Any

import yaml

from oddville.common.errors import InputError
from oddville.common.limits import MAX_YAML_VALUES, check_limit
from oddville.common.values import CutText, cut_short, written_float
from oddville.common.words import quote

_TIGHT_COLON = re.compile(r"\s*(- )?[^\W\d][\w ]{0,40}:[^\s/\\]")
_Fast: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG = "tag:yaml.org,2002:"


class _Loader(_Fast, yaml.composer.Composer):
    """Checks each node as it is composed, so that the text is parsed once."""

    yaml_implicit_resolvers: dict[str, Any] = {}  # noqa: RUF012
    # The C loader composes out of reach of `compose_node`.
    check_node, get_node = yaml.composer.Composer.check_node, yaml.composer.Composer.get_node

    def __init__(self, text: str, source: str) -> None:
        _Fast.__init__(self, text)
        self.source, self.lines = source, re.split("[\n\x85\u2028\u2029]", text)
        self.anchors, self.values = {}, 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        is_alias, before = self.check_event(yaml.AliasEvent), self.values
        node: Any = super().compose_node(parent, index)
        if not node.end_mark:
            raise RecursionError("an alias inside its own anchor")
        if not is_alias:
            node.values = self.values - before + 1
            {"mapping": _check_keys, "sequence": _check_commas, "scalar": self._check_for_cut_text}[node.id](
                node
            )
        # An alias counts as all the values that it stands for.
        self.values = before + node.values
        check_limit(self.source, self.values, MAX_YAML_VALUES, "values")
        return node

    def _check_for_cut_text(self, node: Any) -> None:
        """YAML takes the end of "Flat #4 is haunted" or "What a day #mondays" for a comment."""
        line, column = node.end_mark.line, node.end_mark.column
        rest = self.lines[line][column : column + 80] if line < len(self.lines) else ""
        if node.style or not re.match(r" #\w", rest) or (node.value and node.tag != _TAG + "str"):
            return
        node.comment = rest.strip()
        if not node.value or (" " in node.value and re.search(r"[^\W\d]{3}", node.value)):
            raise _mistake(node, cut_short(node.comment).removesuffix("."))


def _check_keys(node: Any) -> None:
    seen = set()
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise _mistake(key, "a key must be plain text")
        if key.value in seen:
            raise _mistake(key, f"the key {quote(key.value)} is given twice")
        if node.flow_style and value.value == "" and value.start_mark.index == key.end_mark.index:
            advice = "put a space after each colon, and quotes around text or a number that holds a comma"
            raise _mistake(key, f"{quote(key.value)} has no value. Inside {{ }}, {advice}")
        seen.add(key.value)


def _mistake(node: Any, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)


def _check_commas(node: Any) -> None:
    """[1,2,3] is three numbers, but YAML would also part [$1,000 now, $2,000 later] and [0,6, 0,4]."""
    pairs = pairwise(node.value if node.flow_style else ())
    gaps = [(one, other, other.start_mark.index - one.end_mark.index) for one, other in pairs]
    is_spaced = any(gap > 1 and one.end_mark.line == other.start_mark.line for one, other, gap in gaps)
    for one, other, gap in gaps:
        if gap != 1 or not all(isinstance(each, yaml.ScalarNode) and not each.style for each in (one, other)):
            continue
        joined = f"{one.value},{other.value}"
        has_text = _TAG + "str" in (one.tag, other.tag)
        is_grouped = has_text and re.search(r"\d,\d{3}(?!\d)", joined)
        if is_grouped or (is_spaced and re.search(r"\d,\d", joined)):
            advice = "put quotes around text or a number that holds a comma, and a space after other commas"
            raise _mistake(one, f"{quote(joined)} could be one entry or two. Inside [ ], {advice}")


def _yaml_text(loader: Any, node: yaml.ScalarNode) -> str:
    # A word processor curls the quotes, which YAML then takes for part of the text.
    text = loader.construct_scalar(node)
    if hasattr(node, "comment") and re.search(r"[^\W\d]", text):
        text = CutText(text)
        text.comment = node.comment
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
    loader: Any = partial(_Loader, source=source)
    try:
        _refuse_too_many_values(text, source)
        with _collector_paused():
            documents = [each for each in yaml.load_all(text, loader) if each is not None]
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
    return documents[0]


def _refuse_too_many_values(text: str, source: str) -> None:
    """Counting is many times quicker than building, and only a long file needs it."""
    if len(text) > 2 * MAX_YAML_VALUES and 2 * sum(map(text.count, ",:-\n")) > MAX_YAML_VALUES:
        values = (token for token in yaml.scan(text, _Fast) if type(token) is yaml.ScalarToken)
        count = sum(1 for _ in islice(values, MAX_YAML_VALUES + 1))
        check_limit(source, count, MAX_YAML_VALUES, "values")


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Otherwise most of a long file's time goes on searching its nodes for garbage."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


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
