import importlib.util
import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels
import yaml
from scipy import stats
from statsmodels.stats.anova import AnovaRM

import oddville
from oddville.common.errors import InputError
from oddville.experiments.study import factorial
from oddville.experiments.study.factors import Factor
from oddville.experiments.study.file import load_study
from oddville.experiments.study.outcomes import OUTCOMES
from oddville.experiments.study.running import run_study
from oddville.runs.audit import audit_run
from oddville.runs.outcomes.over_time import curves
from oddville.runs.reader import RunReader
from tests.doubles import FakeEmbedder, FakeModel
from tests.lab.sittings import table
from tests.server.serving import steering_for
from tests.town import towns

BRIDGE = "The town should build a footbridge"
RUMOUR = {"at": "09:00", "kind": "rumour", "claim": "The bridge is shut", "to": "herd"}
SURVEY = {
    "at": "09:30",
    "kind": "survey",
    "name": "after",
    "items": [{"id": "span", "question": BRIDGE, "scale": 5}],
}
TOWN = {
    "residents": 4,
    "start": "09:00",
    "hours": 1,
    "model": "none",
    "groups": {"herd": {"share": 0.5}},
    "attitudes": {"bridge": {"statement": BRIDGE}},
    "events": [RUMOUR, SURVEY],
}
FACTORS = {"groups.herd.share": [0.25, 0.5, 1], "attitudes.bridge.start": [-0.5, 0.5]}


def design(**keys):
    return load_study("study.yaml", data={"scenario": TOWN, "seeds": 2, **keys})


def factors(*sizes):
    return [Factor(name, dict.fromkeys(range(size), {})) for name, size in zip("ABD", sizes, strict=False)]  # noqa: RUF024


def test_the_analysis_of_variance_gives_the_published_figures_of_a_worked_example():
    """The data ship with statsmodels, whose own tests give these figures from R's ezANOVA."""
    path = Path(statsmodels.__file__).parent / "stats/tests/results/anova-rm-test-data.csv"
    data = pd.read_csv(path).iloc[:48].sort_values(["id", "A", "B"])
    a, b, both, _ = factorial.terms(data.DV.to_numpy(float).reshape(8, 2, 3), factors(2, 3), "DV")
    found = [(term.df, term.df_error, term.f) for term in (a, b, both)]
    assert np.allclose(found, [(1, 7, 40.14159), (2, 14, 29.21739), (2, 14, 17.10545)])
    assert a.p == pytest.approx(3.905263e-04)
    assert 0.5 <= b.epsilon < 1
    assert b.p > 1.007549e-05


def test_three_factors_agree_with_statsmodels_and_a_trend_with_scipy():
    values = np.random.default_rng(0).normal(size=(6, 4, 2, 2)) + np.arange(4).reshape(4, 1, 1)
    long = pd.DataFrame([(*place, y) for place, y in np.ndenumerate(values)], columns=["seed", *"ABD", "y"])
    expected = AnovaRM(long, "y", "seed", within=list("ABD")).fit().anova_table["F Value"]
    unfinished = np.concatenate([values, np.where(np.arange(2), np.nan, 9 * values[:1])])
    *terms, trend = factorial.terms(unfinished, factors(4, 2, 2), "y")
    assert {":".join(term.factors): term.f for term in terms} == pytest.approx(dict(expected))
    slopes = stats.ttest_1samp([stats.linregress(run.A, run.y).slope for _, run in long.groupby("seed")], 0)
    assert (trend.slope.low, trend.slope.high, trend.seeds) == pytest.approx(
        (*slopes.confidence_interval(), 6)
    )


def test_seeds_that_all_agree_give_no_false_certainty():
    a, b, both = factorial.terms(np.tile([[0.0, 0], [1, 1]], (3, 1, 1)), factors(2, 2), "y")
    assert (a.f, a.p, b.p, both.p) == (None, 0.25, 1, 1)


def test_a_factorial_study_gives_its_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(OUTCOMES, "_entries", dict(OUTCOMES))

    def tied(run):
        """Ties at the start."""
        return (run.table("relationships").tick == 0).sum()

    outcomes = ["heard", "after_span", "bridge_mean_in_herd", tied]
    tables = oddville.study(
        {"scenario": TOWN, "seeds": 2, "factors": FACTORS, "outcomes": outcomes}, out=tmp_path
    )
    runs, share, start = tables.runs, *FACTORS
    assert len(runs) == len(table(tmp_path / "runs.csv")) == 12
    assert list(runs[share][::4]) == FACTORS[share]
    assert runs.tied.min() > 0
    assert runs.groupby(start).after_span.mean().diff().iloc[1] > 1
    first = tables.curves.query("hour == 0")
    assert list(first.heard) == list(4 * first[share])
    assert list(tables.curves.query("hour == 1").bridge_mean_in_herd) == list(runs.bridge_mean_in_herd)
    assert list(tables.factors.query("outcome == 'heard'").kind) == [
        *["main effect"] * 2,
        "interaction",
        "trend",
    ]
    effect = tables.effects.query("outcome == 'heard' and arm == 'share=1'").iloc[0]
    assert effect.difference == pytest.approx(4 - runs.heard[:4].mean())
    assert "Ties at the start." in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_factors_reach_any_setting_and_cross_with_arms():
    crossed = design(
        arms={"short": {}, "long": {"hours": 2}},
        factors={
            "without": [[], "reflection"],
            "events.rumour.at": ["09:00", "09:10"],
            "ties": {"none": {"network": "none"}, "ring": {"network.kind": "ring", "events.1.name": "late"}},
        },
    )
    last = crossed.scenarios["long, without=reflection, rumour.at=09:10, ties=ring"]
    assert (last.ticks, last.without, last.network.kind) == (120, ["reflection"], "ring")
    assert (last.events[0].at, last.events[0].to, last.events[1].name) == (550, ["herd"], "late")
    assert crossed.describe()[0] == "That is 32 runs."


def test_cells_that_a_share_of_zero_makes_alike_are_allowed():
    levels = {"groups.herd.share": [0, 0.5], "groups.herd.biases.bandwagon": [2.0, 3.2]}
    assert design(scenario={**TOWN, "model": None}, factors=levels).warnings == []


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({"factors": {"biases.bandwagon": [2, 3.2]}}, "dials steer a model"),
        ({"factors": {"groups.hred.share": [0.25, 0.5]}}, "changes no resident"),
        ({"factors": {"events.rumour.truth": [True, False]}}, "whether a claim is true"),
        ({"arms": {"a": {}, "b": {"biases": {"false_consensus": 20}}}}, r"'b' can reach no .* \(vote\)"),
        ({"arms": {"a": {}, "b": {"biases": {"false_consensus": 20}, "hours": 2}}}, "Part of"),
    ],
)
def test_a_change_that_reaches_nothing_is_warned_of(keys, warning):
    assert pd.Series(design(**keys).warnings).str.contains(warning).all()
    assert len(design(**keys).warnings) == 1


@pytest.mark.parametrize(
    ("changes", "warnings"),
    [
        ({}, 0),
        ({"start": "19:00", "events": []}, 1),
        ({"events": [{"kind": "everyday_offers", "per_day": 0}]}, 1),
        ({"hours": 8, "events": [{"kind": "everyday_offers", "per_day": 0}, {"kind": "reward"}]}, 0),
    ],
)
def test_a_formula_needs_its_offer_whether_scheduled_or_not(changes, warnings):
    assert (
        len(design(scenario=TOWN | changes, factors={"biases.temporal_discounting": [0, 1]}).warnings)
        == warnings
    )


def test_the_report_shows_the_index_that_held_beside_a_dials_target(tmp_path, monkeypatch):
    monkeypatch.setattr("oddville.steering.dials.steering_for", steering_for)
    monkeypatch.setattr("oddville.runs.answering.Embedder", FakeEmbedder)
    notice = {"kind": "rumour", "claim": "The well is dry", "authority": "the mayor"}
    town = {"residents": 3, "start": "12:00", "hours": 0.25, "events": [notice]}
    study = {"scenario": town, "seeds": 1, "arms": {"herd": {"biases": {"authority": 3.2}}}}
    oddville.study(study, out=tmp_path, model=FakeModel())
    held = audit_run(RunReader(tmp_path / "runs/herd/seed-0"), lambda _: FakeModel(), 8)["authority"][
        "parts"
    ][0]
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert f'>3.20</td><td class="number">{held["balanced"]:.2f}<' in page


def test_runs_that_went_exactly_alike_are_no_finding(tmp_path, capsys):
    arms = {"a": {}, "b": {"biases": {"false_consensus": 20}}, "c": {"network": "ring"}}
    run_study(design(arms=arms, seeds=1, outcomes="heard"), tmp_path)
    assert [line[:21] for line in capsys.readouterr().out.splitlines() if "built in" in line] == [
        "- The runs of b and a"
    ]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "needs arms or factors"),
        ({"factors": FACTORS, "outcomes": "sael_bought"}, "Did you mean 'sale_bought'"),
        ({"factors": FACTORS, "outcomes": "after_spam"}, "Did you mean 'after_span'"),
        ({"factors": {"gruops.herd.share": [0, 1]}}, "Did you mean 'groups'"),
        ({"factors": {"groups.herd.shaer": [0, 1]}}, "Did you mean 'share'"),
        ({"factors": {"events.5.at": [9, 10]}}, "counted from 0"),
        ({"factors": {"hours": [1]}}, "two or more levels"),
        ({"factors": {"hours": [1, 1.0]}}, "given twice"),
        ({"factors": {"seed": [1, 2]}}, "no factor"),
        ({"factors": {"description": ["a", "b"]}}, "come out identical"),
        ({"factors": {"hours": [*range(1, 31)], "residents": [*range(1, 31)]}}, "900 cells"),
    ],
)
def test_mistakes_are_named_before_anything_runs(keys, message):
    with pytest.raises(InputError, match=message):
        design(**keys)


def test_a_curves_row_is_what_a_run_that_ended_then_would_give(tmp_path):
    keys = {"start": "08:30", "residents": 4}
    long, short = (curves(towns.run(tmp_path / str(hours), hours=hours, **keys)) for hours in (1.5, 1))
    assert [row["tick"] for row in long] == [0, 60, 90]
    assert (long[:2], long[0]["heard"]) == (short, 0)


EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("name", ["prebunking", "polarisation", "public-goods", "five-by-three"])
def test_the_examples_are_short_and_raise_no_warning(name):
    assert len((EXAMPLES / f"{name}.yaml").read_text().splitlines()) < 20 + 10 * (name != "five-by-three")
    assert load_study(EXAMPLES / f"{name}.yaml").warnings == []


@pytest.mark.skipif(not importlib.util.find_spec("ray"), reason="needs the ray extra")
def test_plug_ins_reach_ray_workers(tmp_path):
    scenario = {**TOWN, "mind": "dutiful", "events": [{"kind": "windfall", "to": "Ava"}]}
    study = {"scenario": scenario, "seeds": 1, "factors": {"events.0.coins": [10_000, 30_000]}}
    (tmp_path / "study.yaml").write_text(yaml.safe_dump(study))
    words = ["study", tmp_path / "study.yaml", "--out", tmp_path / "out", "--plugin", EXAMPLES / "plugin.py"]
    subprocess.run([sys.executable, "-m", "oddville", *words, "--workers", "1"], check=True, timeout=600)
    low, high = (float(row["wealth_gap"]) for row in table(tmp_path / "out/runs.csv"))
    assert high - low == pytest.approx(20_000, abs=100)


def test_a_study_of_the_first_release_goes_on_unless_its_file_has_changed(tmp_path, capsys):
    fixture = Path(__file__).parents[1] / "fixtures/first-study"
    shutil.copytree(fixture, tmp_path, dirs_exist_ok=True)
    study, before = yaml.safe_load((fixture / "study.yaml").read_text()), table(fixture / "out/runs.csv")
    changed = {**study, "scenario": {**study["scenario"], "hours": 2}}
    with pytest.raises(InputError, match="another scenario"):
        run_study(load_study("study.yaml", data=changed), tmp_path / "out")
    run_study(load_study("study.yaml", data={**study, "seeds": 2}), tmp_path / "out")
    after = table(tmp_path / "out/runs.csv")
    assert (before[0].items() <= after[0].items(), after[1]["status"]) == (True, "done")
    assert {row["seed"] for row in table(tmp_path / "out/curves.csv")} == {"0", "1"}
    assert "earlier release" in capsys.readouterr().out
    assert json.loads((tmp_path / "out/runs/a/seed-0/manifest.json").read_text())["format"] == 1
