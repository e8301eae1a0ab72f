"""A scenario's network: ties that replace the cast's."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, model_validator

from oddville.common.errors import InputError
from oddville.common.files.reading import is_table, read_table
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.common.validation import Names, Number, Text, UserModel, Whole, normalise_keys
from oddville.common.words import suggest
from oddville.personas.persona import Relationship, Score
from oddville.simulation.events.base import match_resident

MAX_TIES = 200_000
_COLUMNS = (("source", "target"), ("from", "to"), ("resident", "other"))
_USED_BY = {
    "neighbours": ("ring", "small_world"),
    "rewire": ("small_world",),
    "size": ("cliques",),
    "count": ("cliques",),
    "hub": ("star",),
    "edges": ("edges",),
    "file": ("edges",),
    "sort_by": ("ring", "small_world", "cliques"),
}

Pair = Annotated[Names, Field(min_length=2, max_length=2)]


class Network(UserModel):
    synonyms: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("neighbors", "degree", "k"), "neighbours"),
        "p": "rewire",
        "type": "kind",
        "ties": "edges",
        "edge_list": "edges",
    }

    kind: Literal["none", "ring", "cliques", "small_world", "star", "complete", "edges"] = "edges"
    # How many each resident has on the ring: 2 by default, and 4 in a small world.
    neighbours: Annotated[Whole, Field(ge=2)] | None = None
    # The chance that a tie of the ring is moved elsewhere; 0.1 by default.
    rewire: Annotated[Number, Field(ge=0, le=1)] | None = None
    # Of each clique (4 by default), or else how many cliques there are.
    size: Annotated[Whole, Field(ge=2)] | None = None
    count: Annotated[Whole, Field(ge=1)] | None = None
    hub: Text | None = None
    edges: list[Pair] = Field(default_factory=list, max_length=MAX_TIES)
    # A table of edges.
    file: Text | None = None
    # An attitude or a group, to put the like-minded side by side. Without it, places are drawn by seed.
    sort_by: Text | None = None
    relation: Text = "friend"
    closeness: Score = 6.0
    liking: Annotated[Number, Field(ge=-1, le=1)] = 0.5

    @model_validator(mode="after")
    def _hangs_together(self) -> "Network":
        for key, kinds in _USED_BY.items():
            if getattr(self, key) not in (None, []) and self.kind not in kinds:
                raise ValueError(f"'{key}' is for a network of the kind {' or '.join(kinds)}.")
        if self.kind == "edges" and bool(self.edges) == bool(self.file):
            raise ValueError("give a network a kind, a list of edges, or a file of them.")
        if self.size and self.count:
            raise ValueError("give the cliques' size or their count, not both.")
        if self.neighbours and self.neighbours % 2:
            raise ValueError("neighbours must be even, as half are on each side.")
        return self

    def read_file(self) -> None:
        """Takes the edges in, so that a run needs the file no more."""
        if not self.file:
            return
        rows = read_table(self.file, [name for pair in _COLUMNS for name in pair])
        ends = next((pair for pair in _COLUMNS if rows and set(pair) <= rows[0].keys()), None)
        if ends is None:
            raise InputError(f"{self.file} needs the columns source and target, and a row for each tie.")
        for number, row in enumerate(rows, 1):
            if not all(row[end] for end in ends):
                raise InputError(f"{self.file}: tie {number} needs both a {ends[0]} and a {ends[1]}.")
        self.edges, self.file = [[row[end] for end in ends] for row in rows], None

    def ties(
        self, names: Sequence[str], keys: Mapping[str, Mapping[str, float]], seed: int, source: str
    ) -> dict[str, dict[str, Relationship]]:
        """Each resident's ties, which run both ways. `keys` holds what `sort_by` may name."""
        order = sorted(names, key=lambda name: keyed_uniform(seed, "network", name))
        if self.sort_by:
            if self.sort_by not in keys:
                hint = suggest(self.sort_by, keys)
                raise InputError(
                    f"{source}: there is no attitude or group '{self.sort_by}' to sort by.{hint}"
                )
            order.sort(key=keys[self.sort_by].__getitem__)
        tie = Relationship(relation=self.relation, closeness=self.closeness, liking=self.liking)
        ties: dict[str, dict[str, Relationship]] = {name: {} for name in names}
        for one, other in self._pairs(order, seed, source):
            ties[one][other] = ties[other][one] = tie
        return ties

    def _pairs(self, order: list[str], seed: int, source: str) -> list[tuple[str, str]]:
        if self.kind == "edges":
            known = {typed: match_resident(typed, order, source) for typed in _each_once(self.edges)}
            pairs = [(known[one], known[other]) for one, other in self.edges]
            if alone := next((one for one, other in pairs if one == other), None):
                raise InputError(f"{source}: an edge ties {alone} to themself.")
            return pairs
        if self.hub:
            order.insert(0, order.pop(order.index(match_resident(self.hub, order, source))))
        return [(order[a], order[b]) for a, b in self._graph(len(order), seed, source).edges if a != b]

    def _graph(self, people: int, seed: int, source: str) -> Any:
        import networkx as nx

        neighbours = self.neighbours or (2 if self.kind == "ring" else 4)
        cliques = min(people, self.count or max(1, round(people / (self.size or 4))))
        each = {"complete": people - 1, "cliques": people / cliques}.get(self.kind, min(people, neighbours))
        if people * each / 2 > MAX_TIES:
            raise InputError(f"{source}: this network has more than the limit of {MAX_TIES:,} ties.")
        match self.kind:
            case "none":
                return nx.empty_graph(people)
            case "star":
                return nx.star_graph(people - 1)
            case "cliques":
                sizes = [people // cliques + (index < people % cliques) for index in range(cliques)]
                return nx.disjoint_union_all(map(nx.complete_graph, sizes))
            case "ring" | "small_world" if neighbours < people:
                rewire = 0 if self.kind == "ring" else 0.1 if self.rewire is None else self.rewire
                return nx.watts_strogatz_graph(people, neighbours, rewire, derive_seed(seed, "network"))
        return nx.complete_graph(people)


def _each_once(edges: Sequence[Sequence[str]]) -> list[str]:
    return list(dict.fromkeys(name for edge in edges for name in edge))


def _short_forms(given: Any) -> Any:
    """`ring`, `ties.csv` and a bare list of pairs."""
    if isinstance(given, str):
        given = {"file" if is_table(given) else "kind": given}
    keys = {"edges": given} if isinstance(given, list) else normalise_keys(given)
    if isinstance(keys, dict) and isinstance(keys.get("edges"), str):
        keys["file"] = keys.pop("edges")
    return keys


AnyNetwork = Annotated[Network | None, BeforeValidator(_short_forms)]
