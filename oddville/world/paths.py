"""Shortest 4-connected walks over a grid, with a cache of bounded size."""

from collections import OrderedDict

import numpy as np

Tile = tuple[int, int]

CACHE_BYTES = 48 * 2**20


class Router:
    """Finds shortest walks and, among equally short ones, the one with the least `effort`.

    One search from a goal answers every start, and residents share their goals, so searches are kept by goal.
    """

    def __init__(self, walkable: np.ndarray, effort: np.ndarray, cache_bytes: int = CACHE_BYTES) -> None:
        from scipy.sparse import csr_array
        from scipy.sparse.csgraph import connected_components

        ys, xs = np.nonzero(walkable)
        count = len(xs)
        self._tiles: list[Tile] = list(zip(xs.tolist(), ys.tolist(), strict=True))
        self._nodes = {tile: node for node, tile in enumerate(self._tiles)}
        index = np.full(walkable.shape, -1, dtype=np.int32)
        index[ys, xs] = np.arange(count)
        across, down = walkable[:, :-1] & walkable[:, 1:], walkable[:-1] & walkable[1:]
        first = np.concatenate([index[:, :-1][across], index[:-1][down]])
        second = np.concatenate([index[:, 1:][across], index[1:][down]])
        tails, heads = np.concatenate([first, second]), np.concatenate([second, first])
        # A step outweighs the effort of any whole walk, so effort only breaks ties. Sums stay exact integers.
        self._step = count * int(effort.max(initial=0)) + 1
        weights = self._step + effort[ys, xs][heads].astype(np.float64)
        self._graph = csr_array((weights, (tails, heads)), shape=(count, count))
        self._regions: list[int] = connected_components(self._graph, directed=False)[1].tolist()
        self._dtype = np.min_scalar_type(count)
        self._capacity = max(1, cache_bytes // (2 * max(count, 1) * self._dtype.itemsize))
        self._searches: OrderedDict[int, tuple[np.ndarray, np.ndarray]] = OrderedDict()

    @property
    def cached_goals(self) -> int:
        return len(self._searches)

    def region(self, tile: Tile) -> int | None:
        """Tiles of one region can all be reached from one another. None where nobody can stand."""
        node = self._nodes.get(tile)
        return None if node is None else self._regions[node]

    def path(self, start: Tile, goal: Tile) -> list[Tile]:
        node, end = self._ends(start, goal)
        walk = [self._tiles[node]]
        if node != end:
            onward = self._search(end)[1].item
            while node != end:
                node = onward(node)
                walk.append(self._tiles[node])
        return walk

    def distance(self, start: Tile, goal: Tile) -> int:
        node, end = self._ends(start, goal)
        if end not in self._searches and node in self._searches:
            node, end = end, node
        return 0 if node == end else self._search(end)[0].item(node)

    def _ends(self, start: Tile, goal: Tile) -> tuple[int, int]:
        first, last = self._nodes.get(start), self._nodes.get(goal)
        if first is None or last is None or self._regions[first] != self._regions[last]:
            raise ValueError(f"There is no walk from {start} to {goal}.")
        return first, last

    def _search(self, goal: int) -> tuple[np.ndarray, np.ndarray]:
        """Each node's number of steps to the goal, and its next node on the way."""
        found = self._searches.get(goal)
        if found is not None:
            self._searches.move_to_end(goal)
            return found
        from scipy.sparse.csgraph import dijkstra

        cost, onward = dijkstra(self._graph, indices=goal, return_predecessors=True)
        cost[np.isinf(cost)] = 0
        found = (cost.astype(np.int64) // self._step).astype(self._dtype), onward.clip(0).astype(self._dtype)
        self._searches[goal] = found
        if len(self._searches) > self._capacity:
            self._searches.popitem(last=False)
        return found
