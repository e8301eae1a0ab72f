from statistics import fmean, pstdev

import networkx as nx
import pytest

import oddville
from oddville.common.errors import InputError
from oddville.simulation.setup import Setup, prepare
from tests.town.towns import RUMOUR, setup

BRIDGE = {"bridge": {"statement": "The town should build a footbridge"}}


def members(seed=0, residents=12, **groups):
    return setup(residents=residents, seed=seed, groups=groups).groups


def graph(network, residents=12, **keys):
    town = setup(residents=residents, network=network, **keys)
    return nx.Graph({persona.name: list(persona.relationships) for persona in town.personas})


def test_a_share_is_drawn_by_seed_and_a_larger_one_keeps_its_members():
    small, large = (members(herd={"share": share})["herd"] for share in ("25%", 0.5))
    assert (len(small), len(large)) == (3, 6)
    assert set(small) < set(large)
    assert members(seed=1, herd={"share": 0.5})["herd"] != large


@pytest.mark.parametrize(
    ("residents", "shares"), [(7, [0.5, 0.5]), (10, [0.33, 0.33, 0.33]), (5, [0.1, 0.9])]
)
def test_shares_that_cover_the_town_put_everyone_in_one_group(residents, shares):
    drawn = members(residents=residents, **{f"g{n}": {"share": share} for n, share in enumerate(shares)})
    assert sorted(name for names in drawn.values() for name in names) == sorted(
        setup(residents=residents).names
    )


def test_members_get_their_groups_settings_and_keep_them_when_stored():
    herd = {
        "share": 0.5,
        "biases": {"bandwagon": 3.2, "loss_aversion": {"mean": 2, "sd": 9}},
        "traits": {"neuroticism": {"mean": 7, "sd": 1}},
        "attitudes": {"bridge": -0.8},
    }
    town = Setup.from_json(setup(residents=120, attitudes=BRIDGE, groups={"herd": herd}).to_json())
    inside = [persona for persona in town.personas if persona.name in town.groups["herd"]]
    scores = [persona.traits.neuroticism for persona in inside]
    assert (fmean(scores), pstdev(scores)) == pytest.approx((7, 1), abs=0.35)
    assert inside == [persona for persona in town.personas if persona.biases.get("bandwagon") == 3.2]
    assert len({persona.biases["loss_aversion"] for persona in inside}) > 10
    assert {town.attitudes(persona.name)["bridge"] for persona in inside} == {-0.8}


def test_a_group_can_be_defined_by_a_column():
    cast = [
        {"name": "Al", "age": 70, "job": "Baker"},
        {"name": "Bo", "age": 30, "job": "baker"},
        {"name": "Cy"},
    ]
    groups = {"old": {"where": {"Age": {"min": 65}}}, "bakers": {"where": {"job": "baker"}}}
    assert setup(personas=cast, groups=groups).groups == {"old": ["Al"], "bakers": ["Al", "Bo"]}


def test_an_event_for_an_empty_group_reaches_nobody():
    def events(share):
        return setup(residents=8, groups={"few": {"share": share}}, events=[{**RUMOUR, "to": "few"}])

    assert events(0.25).scenario.events[0].to == events(0.25).groups["few"]
    assert (events(0).scenario.events, events(0).warnings) == ([], [])
    assert "nobody is in 'few'" in events(0.01).warnings[0]


@pytest.mark.parametrize(
    ("network", "degrees", "parts"),
    [
        ("none", [0] * 12, 12),
        ({"kind": "ring"}, [2] * 12, 1),
        ({"kind": "ring", "neighbours": 4}, [4] * 12, 1),
        ("Complete", [11] * 12, 1),
        ("cliques", [3] * 12, 3),
        ({"kind": "cliques", "count": 2}, [5] * 12, 2),
        ("star", [1] * 11 + [11], 1),
        ([["ava", "Mia"]], [0] * 10 + [1, 1], 11),
    ],
)
def test_a_network_replaces_the_casts_ties(network, degrees, parts):
    ties = graph(network)
    assert (sorted(dict(ties.degree).values()), nx.number_connected_components(ties)) == (degrees, parts)


def test_a_small_world_is_a_rewired_ring_and_tiny_towns_have_networks_too():
    ring, world = graph({"kind": "ring", "k": 4}), graph({"kind": "small-world", "rewire": 0.3})
    assert len(world.edges) == 24 > len(nx.intersection(ring, world).edges) > 8
    kinds = ("ring", "small_world", "cliques", "star")
    assert [len(graph(kind, people).edges) for people in (1, 2) for kind in kinds] == [0] * 4 + [1] * 4


def test_cliques_can_hold_the_like_minded():
    keys = {"attitudes": BRIDGE, "network": {"kind": "cliques", "count": 2, "sort_by": "bridge"}}
    town = setup(residents=12, **keys)
    ranked = sorted(town.names, key=lambda name: town.attitudes(name)["bridge"])
    assert set(ranked[:6]) in nx.connected_components(graph(**keys))


def test_edges_come_from_a_file_beside_the_scenario(tmp_path):
    (tmp_path / "ties.csv").write_text("Source;Target\nAva;Mia\n")
    (tmp_path / "town.yaml").write_text("network: ties.csv")
    network = prepare(oddville.load_scenario(tmp_path / "town.yaml")).scenario.network
    assert network.model_dump()["edges"] == [["Ava", "Mia"]]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"groups": {"a": {"share": 0.7}, "b": {"share": 0.7}}}, "add up to 1.4"),
        ({"groups": {"a": {"share": 25}}}, "less than or equal to 1"),
        ({"groups": {"a": {"biases": {"bandwagon": 3}}}}, "who is in this group"),
        ({"groups": {"a": {"share": 0, "biases": {"bandwagn": 3}}}}, "bandwagon"),
        ({"groups": {"a": {"where": {"aeg": 3}}}}, "'age'"),
        ({"groups": {"ava": {"share": 1}}}, "resident's name"),
        ({"network": "rign"}, "'ring'"),
        ({"network": {"kind": "star", "rewire": 0.2}}, "small_world"),
        ({"network": [["Ava", "Nobody"]]}, "Nobody"),
        ({"mind": "giuded"}, "at mind.*'guided'"),
    ],
)
def test_mistakes_are_named(keys, message):
    with pytest.raises(InputError, match=message):
        setup(**keys)
