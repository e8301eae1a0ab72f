import pytest

from oddville.common.errors import InputError
from oddville.experiments.growth import analysis, days
from tests.doubles import FakeModel
from tests.lab.sittings import sit


def test_ten_days_fall_into_the_papers_phases_and_markers_into_levels():
    assert [days.phase(day, 10) for day in range(1, 11)] == ["early"] * 3 + ["middle"] * 4 + ["late"] * 3
    assert [analysis.level(score) for score in (0.49, 0.5, 0.69, 0.7)] == ["low", "medium", "medium", "high"]


def test_a_marker_that_few_days_have_counts_in_full():
    day = {"planning": None, "consistency": 1.0, "harmony": None, "coping": None}
    assert analysis.score("maturity", [day, day, day | {"coping": 0.0}]) == 0.5


def test_volatility_is_from_one_waking_hour_to_the_next():
    readings = [
        (0, 0.2, "work"),
        (30, -0.9, "work"),
        (60, 0.5, "work"),
        (120, 0.9, "sleep"),
        (180, 0.0, "eat"),
    ]
    states = [
        {"tick": t, "valence": v, "stress": 0.1, "low_mood": 0.1, "kind": kind} for t, v, kind in readings
    ]
    assert days.feelings(states)["volatility"] == pytest.approx(0.3)
    assert set(days.feelings([]).values()) == {None}


def test_many_residents_of_one_town_are_one_unit():
    def rows(scores):
        return [{"town": town, "volatility": score} for town, score in enumerate(scores) for _ in range(50)]

    found = analysis.paired("volatility", rows([0.3, 0.2, 0.1]), rows([0.1, 0.1, 0.15]))
    assert (found.n, found.excludes_zero) == (3, False)


def test_converging_residents_show_in_the_spread():
    rows = [
        {"town": 1, "lived": lived, "openness": score, "openness_moved": moved}
        for lived, score, moved in (("care", 3, 1), ("pressure", 7, -1))
    ]
    found = analysis.trait_change(rows, "openness")
    assert (found.largest_move, found.spread_change.value) == (1, pytest.approx(-1 / 3))
    assert {lived: drift.value for lived, drift in found.by_experience.items()} == {"care": 1, "pressure": -1}


def test_each_town_is_run_with_and_without_learning(tmp_path):
    results, rows, page = sit("growth", tmp_path / "out", None, model="none", quick=True)
    assert (len(rows), results["towns"]) == (2 * 2 * 4 * 3, 2)
    moved = {
        arm: any(float(row["neuroticism_moved"]) for row in rows if row["arm"] == arm)
        for arm in analysis.ARMS
    }
    assert moved == {"learning": True, "no learning": False}
    assert all(results["trends"][measure]["learning"]["n"] == 2 for measure in analysis.TESTED)
    supper = results["rewards"]["free supper"]
    assert supper["while it ran"]["3"] > supper["before"]["1"]
    assert "Beside the towns without learning" in page


@pytest.mark.parametrize(
    ("text", "error"), [("days: 2", "3 or more"), ("{days: 3, without: [learning]}", "one arm")]
)
def test_a_scenario_that_cannot_show_growth_is_refused(tmp_path, text, error):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(InputError, match=error):
        sit("growth", tmp_path / "out", FakeModel(), items=tmp_path / "own.yaml")
