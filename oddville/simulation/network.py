"""A scenario's network: ties that replace the cast's."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, model_validator

from oddville.common.errors import InputError
from oddville.common.limits import MAX_TIES
from oddville.common.numbers import clamp
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.common.validation import Flag, Number, Text, UserModel, Whole, normalise_keys
from oddville.common.words import fold, quote, suggest
from oddville.personas.bundled import liking_by_relation
from oddville.personas.persona import Persona, Relationship, Score
from oddville.simulation.edges import Edge, by_id, is_network_file, plain_id, read_edges
from oddville.simulation.events.base import match_resident

USUAL_LIKING = 0.5
_USED_BY = {
    "neighbours": ("ring", "small_world"),
    "rewire": ("small_world",),
    "size": ("cliques",),
    "count": ("cliques",),
    "hub": ("star",),
    "edges": ("edges",),
    "file": ("edges",),
    "directed": ("edges",),
    "sort_by": ("ring", "small_world", "cliques"),
}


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
    edges: list[Edge] = Field(default_factory=list, max_length=MAX_TIES)
    # A table of edges.
    file: Text | None = None
    # Whether an edge runs one way only, where the edge does not say.
    directed: Flag | None = None
    # An attitude or a group, to put the like-minded side by side. Without it, places are drawn by seed.
    sort_by: Text | None = None
    relation: Text = "friend"
    closeness: Score = 6.0
    liking: Annotated[Number, Field(ge=-1, le=1)] = USUAL_LIKING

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

    def read_file(self, warn: Callable[[str], None]) -> None:
        """Takes the edges in, so that a run needs the file no more."""
        if self.file:
            self.edges, self.file = read_edges(self.file, warn), None
        unrated = {edge.relation for edge in self.edges if edge.liking is None and edge.weight is None}
        if kinds := sorted(quote(kind) for kind in unrated if self._liking_for(kind) is None):
            warn(
                f"the ties {', '.join(kinds[:8])} start with a liking of 0, as none is given. To make them "
                "warm or hostile, give each a liking from -1 to 1, or a weight."
            )

    def _liking_for(self, relation: str | None) -> float | None:
        """A friend's liking would be wrong for a rival, so another kind is liked as in the default cast."""
        if not relation or fold(relation) == fold(self.relation) or self.liking != USUAL_LIKING:
            return self.liking
        return liking_by_relation().get(fold(relation))

    def ties(
        self, personas: Sequence[Persona], keys: Mapping[str, Mapping[str, float]], seed: int, source: str
    ) -> dict[str, dict[str, Relationship]]:
        """Each resident's ties. `keys` holds what `sort_by` may name."""
        if self.kind == "edges":
            return self._ties_of_edges(personas, source)
        names = [persona.name for persona in personas]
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

    def _ties_of_edges(self, personas: Sequence[Persona], source: str) -> dict[str, dict[str, Relationship]]:
        ties: dict[str, dict[str, Relationship]] = {persona.name: {} for persona in personas}
        named = by_id({each.name: each.attributes for each in personas}) | {name: name for name in ties}
        ends = dict.fromkeys(end for edge in self.edges for end in (edge.source, edge.target))
        known = {end: named.get(plain_id(end)) or match_resident(end, ties, source) for end in ends}
        usual_weight = fmean([abs(edge.weight) for edge in self.edges if edge.weight] or [1])
        given: dict[tuple[str, str], Relationship | None] = {}
        returned = {}
        for edge in self.edges:
            one, other, tie = known[edge.source], known[edge.target], self._tie_of(edge, usual_weight)
            if one == other:
                raise InputError(f"{source}: an edge ties {one} to themself.")
            if given.setdefault((one, other), tie) != tie:
                raise InputError(f"{source}: the tie from {one} to {other} is given twice, and differently.")
            if not (self.directed if edge.directed is None else edge.directed):
                returned[other, one] = tie
        for (one, other), tie in (returned | given).items():
            if tie:
                ties[one][other] = tie
        return ties

    def _tie_of(self, edge: Edge, usual_weight: float) -> Relationship | None:
        """An edge of the mean weight has the network's closeness and liking, and others are in proportion."""
        if edge.weight == 0:
            return None
        strength = edge.weight / usual_weight if edge.weight else 1
        closeness = round(min(10, self.closeness * abs(strength)), 2)
        liking = self._liking_for(edge.relation) or 0.0
        if edge.weight:
            liking = round(clamp(strength * (self.liking if strength > 0 else abs(self.liking)), -1, 1), 2)
        if edge.liking is not None:
            liking = edge.liking
        return Relationship(
            relation=edge.relation or ("rival" if liking < 0 <= self.liking else self.relation),
            closeness=closeness if edge.closeness is None else edge.closeness,
            liking=liking,
        )

    def _pairs(self, order: list[str], seed: int, source: str) -> list[tuple[str, str]]:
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


def _short_forms(given: Any) -> Any:
    """`ring`, `ties.csv` and a bare list of pairs."""
    if isinstance(given, str):
        given = {"file" if is_network_file(given) else "kind": given}
    keys = {"edges": given} if isinstance(given, list) else normalise_keys(given)
    if isinstance(keys, dict) and isinstance(keys.get("edges"), str):
        keys["file"] = keys.pop("edges")
    return keys


AnyNetwork = Annotated[Network | None, BeforeValidator(_short_forms)]
