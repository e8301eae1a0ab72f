import csv
import json

import pytest
from typer.testing import CliRunner

from oddville.cli.main import build_app
from oddville.common.errors import InputError, ResumableStop
from oddville.experiments import control
from oddville.experiments.kit.settings import ExperimentSettings


@pytest.fixture
def bias(follower, monkeypatch):
    monkeypatch.setattr("oddville.models.loading.load_model", lambda *_, **__: follower)
    return lambda words: (
        CliRunner().invoke(build_app(), ["bias", *words.split()], catch_exceptions=False).stdout
    )


def test_measure_reports_both_indices_and_both_paradigms(bias):
    result = json.loads(bias("measure --bias Bandwagon --target 3.2 --json"))
    assert result["balanced"] == pytest.approx(3.2, abs=0.1)
    assert result["cbi"] > result["balanced"]
    assert result["coefficient"] > 0
    assert (result["items"], list(result["paradigms"])) == (60, ["asch", "hotel"])


def test_measure_reads_a_users_items(bias, tmp_path):
    (tmp_path / "own.csv").write_text("claim\nEels sing.\nOwls dance.\n")
    text = bias(f"measure --bias bandwagon --no-cue --items {tmp_path / 'own.csv'}")
    assert "unsteered" in text
    assert ["asch", "2"] in [line.split()[:2] for line in text.splitlines()]


def test_calibrate_prints_the_curve_and_caches_it(bias, follower):
    text = bias("calibrate --bias framing --layout town")
    assert "town curve" in text
    follower.rounds.clear()
    assert bias("calibrate --bias framing --layout town") == text
    assert not follower.rounds


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("measure --bias bandwagn", "bandwagon"),
        ("measure --bias framing --target 3 --coefficient 1", "not both"),
        ("measure --bias framing --target nan", "from 0 to 4"),
        ("measure --bias framing --coefficient 9", "takes -1 to 1"),
        ("measure --bias framing --points 4", "3, 5 or 7"),
        ("measure --bias framing --with authority", "authority=3.2"),
        ("calibrate --bias framing --method repe", "not a control method"),
    ],
)
def test_mistakes_are_named(bias, words, cause):
    with pytest.raises(InputError, match=cause):
        bias(words)


def test_the_control_experiment_resumes_and_tells_following_from_yes_saying(follower, tmp_path):
    options = {"name": "control", "out": tmp_path / "out", "quick": True, "loader": lambda _: follower}
    with pytest.raises(ResumableStop):
        control.run(ExperimentSettings(**options, max_calls=300))
    control.run(ExperimentSettings(**options))
    results = json.loads((tmp_path / "out" / "results.json").read_text())
    trained, linear, random = (results["methods"][name] for name in ("trained", "repe-linear", "random"))
    assert trained["expressiveness"] > 3
    assert trained["spearman"] == pytest.approx(1)
    assert linear["expressiveness"] < 0.2 < 3 < linear["paper_expressiveness"]
    assert random["expressiveness"] == 0
    assert max(results["targets"]["mean_error"].values()) < 0.1
    assert set(results["stability"]) == {"personas", "temperatures", "reasoning"}
    with (tmp_path / "out" / "trials.csv").open(encoding="utf-8-sig") as file:
        assert {"pairs", "leakage", "speech"} <= {row["stage"] for row in csv.DictReader(file)}
    assert "Control curves" in (tmp_path / "out" / "report.html").read_text()
