import heapq
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddville.world.paths import Router
from tests.world.maps import hamlet, read, thing, tile_layer
from tests.world.maps import layer as layer_named

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@st.composite
def mazes(draw):
    """Walkable tiles, their effort, and a few tiles to walk between."""
    shape = draw(st.integers(1, 24)), draw(st.integers(1, 24))
    chance = np.random.default_rng(draw(st.integers(0, 2**32)))
    walkable = chance.random(shape) >= draw(st.sampled_from([0, 0.2, 0.35]))
    walkable[0, 0] = True
    tiles = [(int(x), int(y)) for y, x in chance.choice(np.argwhere(walkable), 5)]
    return walkable, chance.choice([0, 1, 8], shape), tiles


def best_walks(walkable, effort, goal):
    """The fewest steps from each tile to the goal, and the least effort of a walk that short."""
    best, queue = {}, [(0, 0, goal)]
    while queue:
        steps, spent, (x, y) = heapq.heappop(queue)
        inside = 0 <= y < walkable.shape[0] and 0 <= x < walkable.shape[1]
        if inside and walkable[y, x] and (x, y) not in best:
            best[x, y] = steps, spent + effort[y, x]
            for dx, dy in STEPS:
                heapq.heappush(queue, (steps + 1, spent + effort[y, x], (x + dx, y + dy)))
    return best


@seeded
@given(mazes())
def test_a_walk_is_unbroken_shortest_and_then_easiest(maze):
    walkable, effort, (goal, *starts) = maze
    router, best = Router(walkable, effort), best_walks(walkable, effort, goal)
    for start in starts:
        if start not in best:
            with pytest.raises(ValueError, match="no walk"):
                router.path(start, goal)
            continue
        walk = router.path(start, goal)
        assert (walk[0], walk[-1]) == (start, goal)
        assert all(walkable[y, x] for x, y in walk)
        assert all((b[0] - a[0], b[1] - a[1]) in STEPS for a, b in pairwise(walk))
        assert (len(walk) - 1, sum(effort[y, x] for x, y in walk)) == best[start]
        assert router.distance(start, goal) == router.distance(goal, start) == len(walk) - 1


@seeded
@given(mazes())
def test_walks_do_not_depend_on_what_was_asked_before(maze):
    walkable, effort, tiles = maze
    roomy, cramped = Router(walkable, effort), Router(walkable, effort, cache_bytes=1)
    trips = [(a, b) for a in tiles for b in tiles if roomy.region(a) == roomy.region(b)]
    forwards = [(roomy.distance(*trip), roomy.path(*trip)) for trip in trips]
    backwards = [(cramped.distance(*trip), cramped.path(*trip)) for trip in reversed(trips)]
    assert forwards == backwards[::-1]
    assert cramped.cached_goals <= 1


@pytest.mark.parametrize("length", [255, 256, 257, 65_537])
def test_long_walks_do_not_overflow_the_compact_cache(length):
    router = Router(np.ones((1, length), dtype=bool), np.full((1, length), 8))
    assert router.distance((length - 1, 0), (0, 0)) == length - 1
    assert router.path((0, 0), (length - 1, 0)) == [(x, 0) for x in range(length)]


@pytest.mark.parametrize("tile", [(0, 0), (-1, 4), (10, 4)])
def test_there_is_no_walk_into_a_wall_or_off_the_map(tile):
    with pytest.raises(ValueError, match="no walk"):
        read(hamlet()).path((2, 4), tile)


@pytest.mark.parametrize("row", [4, 5])
def test_walkers_keep_to_the_road_when_it_is_no_longer(row):
    data = hamlet()
    data["layers"].append(tile_layer("roads", {(x, row) for x in range(10)}))
    assert {y for _, y in read(data).path((0, 4), (9, 5))[1:-1]} == {row}


@pytest.mark.parametrize("row", [1, 2])
def test_walkers_go_round_a_seat(row):
    data = hamlet()
    layer_named(data, "objects")["objects"].append(thing("stool", 6, row, uses="relax"))
    assert (6, row) not in read(data).path((5, 1), (7, 2))
