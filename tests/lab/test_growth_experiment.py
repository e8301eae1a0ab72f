import pytest

from oddville.common.errors import InputError
from oddville.experiments.growth import analysis, days, diary
from tests.doubles import FakeModel
from tests.lab.sittings import sit


def test_ten_days_fall_into_the_papers_phases_and_markers_into_levels():
    rows = [analysis.with_maturity({"day": day, "planning": 0.2, "harmony": 1}, 10) for day in range(1, 11)]
    assert [row["phase"] for row in rows] == ["early"] * 3 + ["middle"] * 4 + ["late"] * 3
    assert rows[0]["maturity"] == 0.6
    assert [analysis.level(score) for score in (0.49, 0.5, 0.69, 0.7)] == ["low", "medium", "medium", "high"]


def test_shifts_and_coping_are_counted_while_awake_and_in_distress():
    readings = [
        (0, 0.2, "work"),
        (10, -0.3, "work"),
        (20, -0.29, "work"),
        (30, 0.5, "sleep"),
        (90, 0.3, "eat"),
    ]
    states = [{"tick": t, "valence": valence, "stress": 0.1, "kind": kind} for t, valence, kind in readings]
    deeds = [(3, "leisure", True), (12, "leisure", True), (15, "care", True), (21, "work", False)]
    decisions = [{"tick": tick, "kind": kind, "contradicts_plan": broke} for tick, kind, broke in deeds]
    found = days.feelings(states, decisions)
    assert (found["shifts"], found["coping"]) == (1, pytest.approx(2 / 3))
    assert set(days.feelings([], []).values()) == {None}


def test_reflective_language_is_matched_by_whole_words():
    assert diary.is_reflective("I Realised that I rush because I worry.")
    assert not diary.is_reflective("A wonderful day, apart from my shoulder.")


def test_converging_residents_show_in_the_spread():
    start = {"Ava": {"openness": 2}, "Bo": {"openness": 8}}
    rows = [{"resident": name, "openness": score} for name, score in (("Ava", 5), ("Ava", 3), ("Bo", 7))]
    found = analysis.trait_change(rows, start, {"Ava": "care", "Bo": "pressure"}, "openness")
    assert (found.largest_move, found.spread_change) == (3, pytest.approx(-1 / 3))
    assert found.by_experience == {"care": 1, "pressure": -1}


def test_the_experiment_gives_a_row_for_each_resident_and_day(tmp_path):
    model = FakeModel(
        lambda request: "look back" in request.messages[-1].content and request.resident == "Ava"
    )
    results, rows, page = sit("growth", tmp_path / "out", model, quick=True)
    assert (len(rows), results["missing"]) == (12, 3)
    assert all(row["consistency"] and bool(row["diary"]) == (row["resident"] != "Ava") for row in rows)
    drift = results["traits"]["neuroticism"]["by_experience"]
    assert drift["pressure"] > 0 > drift["care"]
    (supper,) = results["rewards"]
    assert supper["visitors"]["3"] > supper["visitors"]["1"]
    assert set(results["maturity"]["Ava"]) == {"early", "middle", "late"}
    assert results["usage"]["model_calls"] == len(model.requests)
    assert "Speech was off" in page
    assert "is no finding" in page


def test_a_scenario_that_is_too_short_is_refused(tmp_path):
    (tmp_path / "short.yaml").write_text("days: 2")
    with pytest.raises(InputError, match="3 or more"):
        sit("growth", tmp_path / "out", FakeModel(), items=tmp_path / "short.yaml")
