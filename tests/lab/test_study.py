import importlib.util
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from scipy import stats

from oddville.common.errors import InputError, OddvilleError, ResumableStop
from oddville.experiments.study.effects import effects
from oddville.experiments.study.file import load_study
from oddville.experiments.study.outcomes import traced_believers
from oddville.experiments.study.running import run_study
from oddville.experiments.study.stored import run_folder
from oddville.experiments.study.worker import WorkerSettings
from oddville.runs.reader import RunReader
from oddville.simulation.setup import Setup
from tests.doubles import FakeModel
from tests.lab.sittings import table

RUMOUR = {"at": "09:00", "kind": "rumour", "claim": "The bridge is shut", "to": ["Ava"]}
SCENARIO = {"residents": 4, "start": "09:00", "hours": 1, "model": "none", "events": [RUMOUR]}
ARMS = {"one source": None, "told to all": {"events": [{**RUMOUR, "to": "everyone"}]}}


def study_file(folder, **changes):
    (folder / "town.yaml").write_text(yaml.safe_dump(SCENARIO))
    study = {"scenario": "town.yaml", "seeds": 2, "arms": ARMS, **changes}
    (folder / "study.yaml").write_text(yaml.safe_dump(study, sort_keys=False))
    return folder / "study.yaml"


def test_a_study_writes_a_row_per_run_and_paired_effects(tmp_path):
    run_study(load_study(study_file(tmp_path, outcomes="heard")), tmp_path / "out")
    runs, (effect,) = table(tmp_path / "out/runs.csv"), table(tmp_path / "out/effects.csv")
    assert [(run["arm"], run["seed"]) for run in runs] == [(arm, seed) for arm in ARMS for seed in "01"]
    assert [run["believers"] for run in runs[2:]] == ["4", "4"]
    assert all(run["traced_believers"] == run["believers"] for run in runs)
    assert float(effect["difference"]) == 4 - sum(int(run["heard"]) for run in runs[:2]) / 2
    assert RunReader(tmp_path / "out" / runs[1]["run"]).scenario.seed == 1


def test_believers_trace_to_a_source_only_through_earlier_tellings():
    def judged(resident, told_by, believes=True):
        channel = "told" if told_by else "source"
        return {"resident": resident, "told_by": told_by, "believes": believes, "channel": channel}

    log = [
        judged("Ava", ""),
        judged("Dan", "Cy"),
        judged("Bo", "Ava"),
        judged("Cy", "Bo"),
        judged("Bo", "Cy", believes=False),
    ]
    assert traced_believers(log) == {"Ava", "Cy"}


def test_an_arm_may_set_any_key_of_a_scenario(tmp_path):
    (tmp_path / "cast.yaml").write_text("- name: Ava\n- name: Bo\n")
    herd = {"biases": {"bandwagon": 3.2}}
    arms = {
        "herd": herd,
        "random": {**herd, "method": "random"},
        "spoken": {"speech": True},
        "denied": {"events": [RUMOUR, {**RUMOUR, "kind": "correction", "to": ["Mia"]}], "residents": 5},
        "other cast": {"personas": "cast.yaml", "residents": 2},
    }
    design = load_study(study_file(tmp_path, arms=arms))
    sent = {arm: Setup.from_json(design.setup(arm, 1).to_json()) for arm in arms}
    assert (sent["random"].scenario.method, sent["spoken"].scenario.speech) == ("random", True)
    assert [event.affirms for event in sent["denied"].scenario.events] == [True, False]
    assert sent["other cast"].names == ["Ava", "Bo"]


def test_choices_with_stakes_become_outcomes(tmp_path):
    path = study_file(tmp_path, scenario="framed-sale", seeds=1, arms={"a": {"residents": 8, "hours": 6}})
    (row,) = run_study(load_study(path, "none"), tmp_path / "out")
    choices = RunReader(tmp_path / "out" / row["run"]).rows("choices")
    bought = [each["outcome"]["bought"] for each in choices if each["kind"] == "sale"]
    assert row["sale_bought"] == pytest.approx(sum(bought) / len(bought), abs=1e-6)


def test_effects_pair_by_seed_and_are_corrected_together():
    scores = {"a": [1, 5, 9, None], "b": [2, 7, 13, 100]}
    rows = [
        {"arm": arm, "seed": s, "x": x, "y": (s + (arm == "a")) % 2 if s < 2 else 0}
        for arm, xs in scores.items()
        for s, x in enumerate(xs)
    ]
    x, y = effects(rows, [("b", "a")], ["x", "y"])
    expected = stats.ttest_rel([2, 7, 13], [1, 5, 9])
    assert (x.difference.low, x.difference.high) == pytest.approx(expected.confidence_interval())
    assert (x.difference.n, x.p_holm, y.p_holm) == (3, pytest.approx(2 * expected.pvalue), 1)


@pytest.mark.parametrize(
    "same",
    [
        {"residents": 4},
        {"biases": {"Bandwagon": "off"}},
        {"days": 1 / 24},
        {"method": "random"},
        {"description": "Only a label"},
        {"wellbeing": {"rest": 1}},
    ],
)
def test_arms_that_come_out_identical_are_refused(tmp_path, same):
    with pytest.raises(InputError, match="'a' and 'b' come out identical"):
        load_study(study_file(tmp_path, arms={"a": {}, "b": same}))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"seeds": 0}, "from 1 to"),
        ({"seeds": [1, 1]}, "twice"),
        ({"arms": {"a": {"seed": 3}}}, "share the study's seeds"),
        ({"arms": {"a": {"biases": {"bandwagn": 3}}}}, "bandwagon"),
        ({"arms": {"a": {"resident": 3}}}, "residents"),
        ({"arms": {"a": {}, "A": {"hours": 2}}}, "same name"),
        ({"baseline": "one sorce"}, "one source"),
        ({"outcomes": ["beleivers"]}, "believers"),
        ({"scenario": "nowhere.yaml"}, "nowhere.yaml"),
    ],
)
def test_mistakes_are_named_before_anything_runs(tmp_path, changes, message):
    with pytest.raises(InputError, match=message):
        load_study(study_file(tmp_path, **changes))


def test_an_arm_wins_over_a_scenarios_entry_for_one_resident(tmp_path):
    scenario = {**SCENARIO, "people": {"Ava": {"biases": {"loss_aversion": 4}}}}
    design = load_study(study_file(tmp_path, scenario=scenario, arms={"a": {"biases": {"loss_aversion": 2}}}))
    assert {persona.biases["loss_aversion"] for persona in design.setup("a", 0).personas} == {2}


def test_arm_names_cannot_leave_the_folder_or_collide(tmp_path):
    folders = [run_folder(tmp_path, arm, 0) for arm in ("../a", "a/", "a", "..", "가", "나")]
    assert len(set(folders)) == 6
    assert all(folder.resolve().parents[1] == tmp_path / "runs" for folder in folders)


def test_a_failure_and_a_stop_lose_nothing(tmp_path):
    design, loads = load_study(study_file(tmp_path), model="fake"), []

    def settings(model, **limits):
        return WorkerSettings(loader=lambda name: loads.append(name) or model, **limits)

    whole = run_study(design, tmp_path / "whole", settings(FakeModel()))
    assert loads == ["fake"]
    with pytest.raises(ResumableStop, match="max-calls"):
        run_study(design, tmp_path / "out", settings(FakeModel(), max_calls=1))
    crashes = [RuntimeError("bad day")]

    def crash_once(request):
        if crashes:
            raise crashes.pop()

    with pytest.raises(OddvilleError, match="1 of 4 runs failed"):
        run_study(design, tmp_path / "out", settings(FakeModel(crash_once)))
    assert [run["status"] for run in table(tmp_path / "out/runs.csv")] == ["failed", "done", "done", "done"]
    assert run_study(design, tmp_path / "out", settings(FakeModel())) == whole


def test_failed_calls_are_counted_for_each_arm(tmp_path):
    design = load_study(study_file(tmp_path, seeds=1), model="fake")
    rows = run_study(design, tmp_path / "out", WorkerSettings(loader=lambda _: FakeModel(lambda _: True)))
    assert all(row["failed_calls"] == row["model_calls"] > 0 for row in rows)
    assert "100.00%" in (tmp_path / "out/report.html").read_text(encoding="utf-8")


def test_seeds_may_be_added_but_an_arm_may_not_change(tmp_path):
    first = run_study(load_study(study_file(tmp_path, seeds=1, outcomes="heard")), tmp_path / "out")
    more = run_study(load_study(study_file(tmp_path, outcomes="heard")), tmp_path / "out")
    assert more[::2] == first
    with pytest.raises(InputError, match="arm 'one source'"):
        run_study(load_study(study_file(tmp_path, arms={"one source": {"hours": 2}})), tmp_path / "out")


@pytest.mark.skipif(not importlib.util.find_spec("ray"), reason="needs the ray extra")
def test_ray_workers_and_a_two_node_cluster_give_the_rows_of_one_process(tmp_path):
    path = study_file(tmp_path, outcomes="heard")
    run_study(load_study(path), tmp_path / "here")
    study = [sys.executable, "-m", "oddville", "study", path, "--out"]
    two_nodes = [sys.executable, Path(__file__).with_name("two_nodes.py")]
    for workers in "12":
        subprocess.run([*study, tmp_path / workers, "--workers", workers], check=True, timeout=600)
    subprocess.run([*two_nodes, *study, tmp_path / "nodes", "--ray-address"], check=True, timeout=600)
    for out in (tmp_path / "1", tmp_path / "2", tmp_path / "nodes"):
        assert (out / "runs.csv").read_bytes() == (tmp_path / "here/runs.csv").read_bytes()
        assert RunReader(run_folder(out, "told to all", 1)).head == 60
