"""A study's findings are about one thing, and are not made by luck or by failed calls."""

import numpy as np
import pytest
from statsmodels.stats.power import TTestPower

import oddville
from oddville.experiments.kit import power
from oddville.experiments.study import subjects
from oddville.experiments.study.effects import effects
from oddville.experiments.study.file import load_study
from oddville.experiments.study.outcomes import OUTCOMES

TOWN = {"residents": 5, "start": "09:00", "hours": 0.1, "model": "none"}
WELL = {"at": "09:02", "kind": "rumour", "claim": "The well is dry", "to": ["Ava"]}
FAIR = {"at": "09:00", "kind": "rumour", "claim": "A fair comes on Friday", "to": "everyone"}


@pytest.mark.parametrize("order", [1, -1])
def test_an_outcome_is_about_the_same_claim_in_every_arm(tmp_path, order):
    arms = [("alone", {"events": [WELL]}), ("crowded", {"events": [FAIR, WELL]})][::order]
    runs = oddville.study({"scenario": TOWN, "seeds": 1, "arms": dict(arms)}, out=tmp_path).runs
    assert set(runs.claim) == {WELL["claim"]}
    assert list(runs.heard) == [1, 1]
    assert list(runs.set_index("arm").heard_2.dropna().items()) == [("crowded", 5)]


def test_an_outcome_is_about_the_same_gathering_in_every_arm(tmp_path):
    dance = {"at": "09:02", "kind": "intention", "to": "Ava", "host": "a dance"}
    arms = {
        "one": {"events": [dance]},
        "two": {"events": [{**dance, "at": "09:00", "to": "Mia", "host": "a quiz"}, dance]},
    }
    runs = oddville.study({"scenario": TOWN, "seeds": 1, "arms": arms}, out=tmp_path).runs
    assert runs.gathering.nunique() == 1
    assert "dance" in runs.gathering[0]
    assert "quiz" in runs.gathering_2[1]


@pytest.mark.parametrize(
    ("arms", "first", "varied"),
    [
        (["X", "Y"], "XY", True),
        (["XZ", "YZ"], "XY", True),
        (["X", "Y", "YX"], "XX", False),
        (["ZX", "X", "WX"], "XXX", False),
    ],
)
def test_claims_are_compared_across_wordings_only_where_one_takes_anothers_place(arms, first, varied):
    entries = {
        (arm, 0): {"outcomes": dict(zip(("claim", "claim_2"), arm, strict=False)), "curves": []}
        for arm in arms
    }
    aligned, about = subjects.aligned(entries)
    assert "".join(entry["outcomes"].get("claim", "") for entry in aligned.values()) == first
    assert about.differs_by_arm("heard_in_herd") is varied


def test_a_change_of_seed_is_another_for_each_replicate():
    arms = {name: {"events": [{"kind": "seed", "value": value}]} for name, value in (("a", 1), ("b", 2))}
    design = load_study("study.yaml", data={"scenario": TOWN, "seeds": 3, "arms": arms})
    values = [design.setup(arm, seed).scenario.events[0].value for arm in arms for seed in (0, 1, 2, 0)]
    assert len(set(values)) == 6


def test_with_no_outcomes_named_a_small_family_is_tested_and_the_rest_described(tmp_path):
    arms = {"few": {"events": [WELL]}, "all": {"events": [{**WELL, "to": "everyone"}]}}
    found = oddville.study({"scenario": TOWN, "seeds": 2, "arms": arms}, out=tmp_path).effects
    assert list(found.dropna(subset="p_holm").outcome) == ["heard", "believers"]
    assert set(found[found.p_holm.isna()].untested) == {"not named"}
    assert "mean_liking" in set(found.outcome)


def paired(differences, failures=None):
    return [
        row
        for seed, gap in enumerate(differences)
        for row in (
            {"arm": "a", "seed": seed, "x": 0.0, "flat": 1, "failed_call_rate": 0.0},
            {"arm": "b", "seed": seed, "x": gap, "flat": 1, "failed_call_rate": failures and failures[seed]},
        )
    ]


def test_an_outcome_that_never_differs_costs_the_others_nothing():
    x, flat = effects(paired([1, 2, 1.5, 2.5]), [("b", "a")], ["x", "flat"])
    assert (x.p_holm, flat.p_holm) == (x.difference.p, None)


@pytest.mark.parametrize(
    ("failures", "is_shown"), [([0.3] * 6, False), ([0.002] * 6, True), ([0.3, 0, 0, 0, 0, 0], True)]
)
def test_an_effect_that_failed_calls_could_explain_is_not_shown_as_one(failures, is_shown):
    (effect,) = effects(paired([1, 2, 1.5, 2.5, 2, 1], failures), [("b", "a")], ["x"])
    assert (effect.row()["significant"], effect.untested is None) == (is_shown, is_shown)


def test_the_seeds_needed_agree_with_statsmodels():
    gaps = [1, -2, 1.5, 2.5, 0]
    (effect,) = effects(paired(gaps), [("b", "a")], ["x"], detect={"x": 0.5})
    exact = TTestPower().solve_power(0.5 / np.std(gaps, ddof=1), alpha=0.05, power=0.8)
    assert effect.seeds_needed == np.ceil(exact)
    assert power.detectable(2, 10, 0.05) == pytest.approx(
        2 * TTestPower().solve_power(nobs=10, alpha=0.05, power=0.8), rel=1e-3
    )


def test_any_outcome_can_be_taken_in_and_outside_a_group(tmp_path, monkeypatch):
    monkeypatch.setattr(OUTCOMES, "_entries", dict(OUTCOMES))

    @oddville.outcome
    def people(run):
        return run.table("states").resident.nunique()

    town = TOWN | {"groups": {"few": {"share": 0.4}}, "events": [{**WELL, "to": "few"}]}
    outcomes = [
        f"{name}_{side}_few" for name in ("people", "heard", "mean_mood") for side in ("in", "outside")
    ]
    study = {"scenario": town, "seeds": 1, "arms": {"a": {}}, "outcomes": outcomes}
    run = oddville.study(study, out=tmp_path).runs.iloc[0]
    assert list(run[outcomes[:4]]) == [2, 3, 2, 0]
    assert run.mean_mood == pytest.approx(
        0.4 * run.mean_mood_in_few + 0.6 * run.mean_mood_outside_few, abs=1e-5
    )
