from collections import Counter
from itertools import pairwise

import pytest

from oddville.agents.guided.deciding import WORTH_ASKING
from oddville.world.clock import DAY
from tests.doubles import FakeModel
from tests.town.towns import Town


@pytest.fixture(scope="module")
def day():
    return Town(FakeModel(), start="04:00").advance()


def doing_at(day, hour):
    return [row for row in day.table("states") if row["tick"] == (hour - 4) % 24 * 60]


def test_everyone_sleeps_at_home_at_night(day):
    for row in doing_at(day, 3):
        assert (row["kind"], row["place"]) == ("sleep", day.residents[row["resident"]].home)


def test_most_are_at_their_workplace_in_the_morning(day):
    rows = doing_at(day, 11)
    assert (
        sum(
            row["kind"] == "work" and row["place"] == day.residents[row["resident"]].workplace for row in rows
        )
        >= 20
    )


def test_everyone_eats_two_to_five_times(day):
    meals = Counter(row["resident"] for row in day.table("decisions", kind="eat"))
    assert len(meals) == 28
    assert all(2 <= count <= 5 for count in meals.values())


def test_nobody_begins_an_activity_in_a_closed_place(day):
    for row in day.table("decisions"):
        if row["place"]:
            assert day.ctx.town.places[row["place"]].is_open((4 * 60 + row["tick"] + 10) % DAY)


def test_walks_are_unbroken_and_pass_through_no_wall(day):
    for move in day.table("moves"):
        assert all(day.ctx.town.walkable(tile) for tile in move["path"])
        assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(move["path"]))


def test_every_decision_has_a_route_a_reason_and_probabilities(day):
    decisions = day.table("decisions")
    assert {row["system"] for row in decisions} == {1, 2}
    for row in decisions:
        assert row["reason"]
        assert row["chosen"] in [candidate["label"] for candidate in row["candidates"]]
        assert sum(candidate["probability"] for candidate in row["candidates"]) == pytest.approx(1, abs=0.002)
    slow = {candidate["type"] for row in decisions if row["system"] == 2 for candidate in row["candidates"]}
    assert slow == {"THINK", "CHAT", "MOVE", "INTERACT"}


def test_only_system_2_asks_the_model_about_activities(day):
    asked = sum(request.purpose == "ask/activity" for request in day.model.requests)
    slow = day.table("decisions", system=2)
    assert asked == sum(bool(row["question"]) for row in slow) > 0
    # Where the other terms leave one likely candidate, the model has nothing to decide.
    for row in slow:
        if not row["question"]:
            second, first = sorted([0, *(one["probability"] for one in row["candidates"])])[-2:]
            assert second <= WORTH_ASKING[0] or first >= WORTH_ASKING[1]


def test_the_model_shapes_plans_and_some_are_abandoned(day):
    assert len(day.table("plans", source="model")) == 28
    assert day.table("decisions", contradicts_plan=True)


def test_night_consolidates_each_kind_of_memory_with_keywords(day):
    kept = [row for row in day.table("memories", term="long") if row["source"] != "persona"]
    assert {row["kind"] for row in kept} == {"event", "thought", "chat", "talk"}
    assert all(row["keywords"] for row in kept)
    assert all(not resident.short_term for resident in day.residents.values())


def test_people_greet_avoid_refuse_and_overhear(day):
    assert {"greeting", "avoidance", "refusal", "conversation"} <= {
        row["kind"] for row in day.table("events")
    }
    assert any(row["overheard_by"] for row in day.table("utterances"))
    assert day.table("relationships", cause="conversation")


def test_needs_and_emotions_stay_in_range(day):
    names = ("fullness", "energy", "social", "fun", "health", "stress", "happiness", "fear", "anger")
    assert all(0 <= row[name] <= 1 for row in day.table("states") for name in names)


def test_a_failed_call_falls_back_and_leaves_no_words():
    town = Town(FakeModel(fails=lambda request: True), residents=12, hours=12).advance()
    assert town.table("decisions", fallback=True, system=1)
    assert town.table("events", kind="model_failure")
    assert not any("model" in one["parts"] for row in town.table("decisions") for one in row["candidates"])
    assert not town.table("utterances", source="model") + town.table("plans", source="model")
    assert not town.table("memories", source="model")


def test_the_baseline_uses_system_1_alone_and_speaks_from_the_phrasebook():
    town = Town(residents=12, hours=12).advance()
    assert {(row["system"], row["reason"]) for row in town.table("decisions")} == {(1, "no model")}
    assert town.table("events", kind="conversation")
    assert {row["source"] for row in town.table("utterances")} == {"phrasebook"}


@pytest.mark.parametrize(
    "routine",
    [
        {"wake": "20:00", "sleep": "10:00", "work_start": "22:00", "work_end": "06:00"},
        {"wake": "07:00", "sleep": "07:20", "work_start": "06:00", "work_end": "06:00"},
        {"wake": "11:00", "sleep": "10:55", "work_start": "09:00", "work_end": "08:00"},
    ],
)
def test_odd_routines_still_sleep_and_wake_each_day(routine):
    town = Town(
        FakeModel(), personas=[{"name": "Owl", "workplace": "bakery", "routine": routine}], days=3
    ).advance()
    assert len(town.table("plans")) >= 2
    assert len(town.table("decisions")) < 150
