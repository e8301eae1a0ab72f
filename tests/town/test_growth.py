from statistics import fmean, pstdev

import pytest

from oddville.agents.resident import BIG_FIVE
from oddville.world.clock import DAY
from tests.town.towns import Town

PRESSURE = {"at": "09:00", "kind": "stressor", "intensity": 0.7, "hours": 8, "repeat": 10}
KINDNESS = {"at": "09:00", "kind": "care", "value": "support", "intensity": 0.9, "repeat": 10}


def ten_days(*events):
    return Town(residents=8, days=10, events=list(events)).advance()


def drift(town, trait):
    return [one.traits[trait] - getattr(one.persona.traits, trait) for one in town.residents.values()]


@pytest.fixture(scope="module")
def hard_times():
    return ten_days(PRESSURE)


@pytest.fixture(scope="module")
def kind_times():
    return ten_days(KINDNESS)


def test_no_trait_moves_a_point_and_people_stay_different(hard_times, kind_times):
    for town in (hard_times, kind_times):
        for trait in BIG_FIVE:
            assert 0 < max(map(abs, drift(town, trait))) < 1
            before = pstdev(getattr(one.persona.traits, trait) for one in town.residents.values())
            assert pstdev(one.traits[trait] for one in town.residents.values()) == pytest.approx(
                before, rel=0.15
            )


def test_opposite_experiences_give_opposite_drift(hard_times, kind_times):
    assert fmean(drift(hard_times, "neuroticism")) > 0 > fmean(drift(kind_times, "neuroticism"))
    assert fmean(drift(hard_times, "agreeableness")) < 0 < fmean(drift(kind_times, "agreeableness"))


def test_an_ordinary_week_has_no_drift_that_is_common_to_all():
    town = Town(residents=20, days=7).advance()
    for trait in BIG_FIVE:
        moves = drift(town, trait)
        assert 4 <= sum(move > 0 for move in moves) <= 16
        assert abs(fmean(moves)) < 0.03


def test_without_learning_traits_stay_still():
    town = Town(residents=2, days=3, without=["learning"], events=[PRESSURE]).advance()
    assert not any(move for trait in BIG_FIVE for move in drift(town, trait))


def test_a_habit_outlasts_its_reward():
    cake = {
        "at": "19:30",
        "kind": "party",
        "name": "free supper",
        "place": "town_hall",
        "hours": 1,
        "appeal": 7,
    }

    def visits_after_it_stops(town):
        late = [row for row in town.table("decisions") if row["tick"] > 5 * DAY]
        return [
            row for row in late if row["place"] == "town_hall" and 18.5 <= (7 + row["tick"] / 60) % 24 <= 21
        ]

    visits = visits_after_it_stops(ten_days({**cake, "repeat": 5}))
    assert len(visits) >= 10 + len(visits_after_it_stops(ten_days()))
    latest = [row for row in visits if row["tick"] > 8 * DAY]
    reasons = [one["parts"] for row in latest for one in row["candidates"] if one["label"] == row["chosen"]]
    assert sum(parts.get("habit", 0) > 0 for parts in reasons) > len(reasons) / 2
    assert not any("appeal" in parts for parts in reasons)


def mean_stress(*events, **keys):
    stressor = {"kind": "stressor", "intensity": 0.6, "hours": 2}
    town = Town(residents=8, start="09:00", hours=7, events=[stressor, *events], **keys).advance()
    return fmean(row["stress"] for row in town.table("states") if row["tick"] > 240)


@pytest.mark.parametrize("care", ["rest", "support", "clinic"])
def test_each_kind_of_care_lowers_stress_as_far_as_its_parameter_allows(care):
    event = {"at": "11:00", "kind": "care", "value": care, "intensity": 0.9}
    assert mean_stress(event) < mean_stress() - 0.03
    assert mean_stress(event, wellbeing={care: 0}) > mean_stress(event) + 0.03


def test_presets_change_the_response_to_one_stressor():
    def stress(preset):
        events = [{"kind": "stressor", "intensity": 0.4}]
        town = Town(
            residents=1, start="09:00", hours=1, people={"Ava": {"preset": preset}}, events=events
        ).advance()
        return town.residents["Ava"].stress

    assert stress("anxious") > stress(None) > stress("resilient")
