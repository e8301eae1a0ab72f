import csv
import json
import sys

import pytest

from oddville.cli.main import main
from oddville.runs.tables import TABLES

SMALL = ("--model", "none", "--residents", "3", "--hours", "2")


@pytest.fixture
def oddville(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["oddville", *arguments])
        with pytest.raises(SystemExit) as leaving:
            main()
        return leaving.value.code, *capsys.readouterr()

    return call


def test_run_prints_its_summary_and_keeps_progress_apart(oddville, tmp_path):
    code, out, err = oddville("run", "--out", "run", *SMALL)
    summary = json.loads(out)
    assert (code, summary["residents"], summary["simulated_hours"], summary["model_calls"]) == (0, 3, 2, 0)
    assert summary == json.loads((tmp_path / "run/summary.json").read_text())
    assert "ETA" in err
    assert {"format", "version", "scenario", "seed", "model", "prompts", "vectors"} <= set(
        json.loads((tmp_path / "run/manifest.json").read_text())
    )


def test_a_run_is_never_overwritten(oddville, tmp_path):
    oddville("run", "--out", "run", *SMALL)
    before = (tmp_path / "run/run.sqlite").read_bytes()
    for command in (("run", "--out", "run", *SMALL), ("fork", "run", "--at", "5", "--out", "run")):
        code, _, err = oddville(*command)
        assert (code, "already exists" in err) == (2, True)
    assert oddville("resume", "run")[0] == 0
    assert (tmp_path / "run/run.sqlite").read_bytes() == before


def test_export_has_every_table_a_full_codebook_and_no_formulas(oddville, tmp_path):
    (tmp_path / "cast.json").write_text(json.dumps([{"name": "=1+1"}, {"name": "佐藤 花"}]))
    oddville("run", "--out", "run", "--personas", "cast.json", "--model", "none", "--hours", "1")
    for file_format in ("csv", "json"):
        assert oddville("export", "run", "--format", file_format, "--out", "tables")[0] == 0

    def read(name):
        with (tmp_path / f"tables/{name}.csv").open(encoding="utf-8-sig") as file:
            return list(csv.reader(file))

    explained = {(row[0], row[1]) for row in read("codebook") if row[3]}
    assert all((table, column) in explained for table in TABLES for column in read(table)[0])
    assert {row[3] for row in read("states")[1:]} == {"'=1+1", "佐藤 花"}
    states = json.loads((tmp_path / "tables/states.json").read_text(encoding="utf-8"))
    assert (states[0]["resident"], states[0]["time"]) == ("=1+1", "07:00")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("run", "missing.yaml", "--out", "run"), "missing.yaml"),
        (("run", "rumor", "--out", "run"), "'rumour'"),
        (("run", "--out", "run", "--residents", "0"), "residents"),
        (("run", "--out", "run", "--hours", "nan"), "hours"),
        (("run", "--out", "run", "--days", "1", "--hours", "1"), "not both"),
        (("export", "nowhere", "--out", "tables"), "no run at"),
        (("resume", "."), "not a run"),
    ],
)
def test_a_mistake_exits_with_2_and_leaves_nothing(oddville, tmp_path, arguments, cause):
    code, out, err = oddville(*arguments)
    assert (code, out, cause in err) == (2, "", True)
    assert not list(tmp_path.iterdir())


def test_the_log_honours_log_level(oddville, tmp_path, monkeypatch):
    for level in ("debug", "ERROR"):
        monkeypatch.setenv("LOG_LEVEL", level)
        oddville("run", "--out", level, *SMALL)
    assert "Tick 119" in (tmp_path / "debug/oddville.log").read_text()
    assert not (tmp_path / "ERROR/oddville.log").read_text()
    monkeypatch.setenv("LOG_LEVEL", "loud")
    assert oddville("run", "--out", "loud", *SMALL)[0] == 2
