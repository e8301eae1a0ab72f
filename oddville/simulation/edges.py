"""One tie of a network, and the files that list them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from oddville.common.errors import InputError
from oddville.common.files.delimited import Sheet
from oddville.common.files.reading import InputFile, Source, is_table, opened, read_table
from oddville.common.files.rows import Row
from oddville.common.limits import MAX_TIES, check_limit
from oddville.common.validation import Flag, Number, Text, UserModel, validate
from oddville.common.values import NO_VALUE, parse_literal
from oddville.common.words import fold, misspelt, quote
from oddville.personas.persona import Score
from oddville.personas.privacy import is_id_heading

# As networkx writes them.
ADJACENCY_SUFFIXES = (".adj", ".adjlist")
EDGE_SUFFIXES = (".edges", ".edgelist")
END_HEADINGS = (
    *(("source", "target"), ("from", "to"), ("resident", "other")),
    *(("ego", "alter"), ("node1", "node2"), ("node_1", "node_2")),
)
# Gephi's column "Type".
_DIRECTED = {"directed": True, "undirected": False, "mutual": False}

Records = Iterator[tuple[int, dict[str, Any]]]


class Edge(UserModel):
    """`relation` is what the target is to the source."""

    synonyms: ClassVar[dict[str, str]] = {
        **{one: "source" for one, _ in END_HEADINGS},
        **{other: "target" for _, other in END_HEADINGS},
        **dict.fromkeys(("relationship", "kind", "type", "tie"), "relation"),
        "strength": "weight",
    }

    source: Text
    target: Text
    relation: Text | None = None
    # On any scale. Below 0 they dislike each other, and at 0 there is no tie.
    weight: Annotated[Number, Field(ge=-1e12, le=1e12)] | None = None
    closeness: Score | None = None
    liking: Annotated[Number, Field(ge=-1, le=1)] | None = None
    directed: Flag | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_pair(cls, data: Any) -> Any:
        if isinstance(data, str):
            data = [name for name in re.split(r"[,;|\n]", data) if name.strip()]
        if not isinstance(data, list | tuple):
            return data
        if len(data) != 2:
            raise ValueError("a tie is two names, or keys such as {source, target, relation, weight}.")
        return {"source": data[0], "target": data[1]}

    @model_serializer(mode="wrap")
    def _as_a_pair(self, serialise: SerializerFunctionWrapHandler) -> Any:
        given = {key: value for key, value in serialise(self).items() if value is not None}
        return list(given.values()) if len(given) == 2 else given


def is_network_file(name: str) -> bool:
    return name.lower().endswith(ADJACENCY_SUFFIXES + EDGE_SUFFIXES) or is_table(name)


def read_edges(source: Source, warn: Callable[[str], None]) -> list[Edge]:
    """From a table of ties, an adjacency matrix, or networkx's adjacency or edge list."""
    file = opened(source)
    if (suffix := file.path.suffix.lower()) in ADJACENCY_SUFFIXES + EDGE_SUFFIXES:
        records = list(_from_lines(file, is_adjacency=suffix in ADJACENCY_SUFFIXES))
    else:
        records = list(_from_matrix(file, sheet) if (sheet := matrix_in(file)) else _from_table(file, warn))
    if not records:
        raise InputError(f"{file} holds no ties. For a town without any, write network: none.")
    check_limit(str(file), len(records), MAX_TIES, "ties")
    return [validate(Edge, record, f"{file}, line {line}") for line, record in records]


def _from_lines(file: InputFile, is_adjacency: bool) -> Records:
    for line, text in enumerate(file.text.split("\n"), 1):
        names, brace, data = text.partition("#")[0].partition("{")
        words = [word.strip() for word in re.split("[\t,]" if re.search("[\t,]", names) else " ", names)]
        source, *others = [word for word in words if word] or [""]
        if is_adjacency:
            yield from ((line, {"source": source, "target": other}) for other in others)
        elif source:
            if len(others) not in (1, 2):
                raise InputError(f"{file}, line {line}: a tie is two names, and perhaps a weight.")
            try:
                more = parse_literal(brace + data.strip()) if brace else {}
            except ValueError as error:
                raise InputError(f"{file}, line {line}: {error}") from None
            ends = dict(zip(("source", "target", "weight"), (source, *others), strict=False))
            yield line, ends | (more if isinstance(more, dict) else {})


def _from_table(file: InputFile, warn: Callable[[str], None]) -> Records:
    rows = read_table(file, [name for pair in END_HEADINGS for name in pair], warn)
    columns = [*rows[0]] if rows else []
    unused = [column for column in columns if not Edge.field_for(column)]
    for column in unused:
        if meant := misspelt(column, Edge.model_fields.keys() - set(columns)):
            raise InputError(f"{file}: unknown column {quote(column)}. Did you mean '{meant}'?")
    if unused := [column for column in unused if any(row[column] for row in rows)]:
        warn(f"{file}: these columns are not used: {', '.join(map(quote, unused[:20]))}.")
    for row in rows:
        yield row.line, _record(row)


def _record(row: Row) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for column, cell in row.items():
        field = Edge.field_for(column)
        if column == "type" and fold(cell) in _DIRECTED:
            record["directed"] = _DIRECTED[fold(cell)]
        elif field and cell and (field in ("source", "target") or fold(cell) not in NO_VALUE):
            record[column] = cell
    return record


def matrix_in(file: InputFile) -> Sheet | None:
    """The sheet whose names across the top are those down the side."""
    for sheet in file.sheets:
        header, *rows = [cells for _, cells in sheet.top if cells] or [[]]
        if len(rows) > 1 and header[1 : len(rows) + 1] == [cells[0] for cells in rows]:
            return sheet
    return None


def _from_matrix(file: InputFile, sheet: Sheet) -> Records:
    top, header = next(record for record in sheet.top if record[1])
    for line, cells in sheet.records():
        if line > top and len(cells) > len(header):
            raise InputError(f"{file}, line {line}: this row is longer than the names across the top.")
        for other, cell in zip(header[1:], cells[1:] if line > top else (), strict=False):
            if other != cells[0] and fold(cell) not in (*NO_VALUE, "0", "0.0"):
                yield line, {"source": cells[0], "target": other, "weight": cell, "directed": True}


def by_id(attributes: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
    """Each id that names one resident, from the first of the cast's id columns."""
    keys = (key for each in attributes.values() for key in each)
    if (column := next(filter(is_id_heading, keys), None)) is None:
        return {}
    ids = [(plain_id(each[column]), name) for name, each in attributes.items() if column in each]
    counts = Counter(id for id, _ in ids)
    return {id: name for id, name in ids if counts[id] == 1}


def plain_id(text: str) -> str:
    """pandas writes 2 as 2.0 in a column with gaps."""
    return re.sub(r"^(\d+)\.0+$", r"\1", text)
