"""`oddville report`, and the lines with which a headless run ends."""

import re
import shutil
import sys
from html import unescape
from pathlib import Path

import pytest

from oddville.cli.main import main
from oddville.runs.log import open_log
from oddville.runs.reader import RunReader
from oddville.runs.story import digest, report
from tests.server.test_story import lived
from tests.town import towns

CLAIM = "<script>alert(1)</script> [click](http://example.org) | *now*"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    events = [{**towns.RUMOUR, "claim": CLAIM}]
    return lived(tmp_path_factory.mktemp("reported") / "my run", residents=10, hours=26, events=events)


def oddville(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["oddville", *map(str, arguments)])
    with pytest.raises(SystemExit) as leaving:
        main()
    return leaving.value.code


def test_the_page_holds_each_days_stories_and_needs_nothing_else(run):
    page = report.as_page(run)
    with open_log(run) as log:
        stories = [one for day in (1, 2) for one in digest.day(log, day, run.head - 1)["stories"]]
    assert all(one["title"] in unescape(page) for one in stories if not one["minor"])
    lines = {row["text"] for row in run.rows("turns")}
    quoted = re.findall(r"<blockquote[^>]*>“(.*)” <small>(.*)</small>", page)
    assert quoted and all(unescape(text) in lines and "phrasebook" in by for text, by in quoted)
    assert re.findall(r'aria-label="(\w+) over time"', page) == ["Mood", "Rumours", "Ties"]
    assert "<script" not in page and not re.search(r'(src|href)="[^#]', page)


def test_users_words_stay_text_in_markdown(run):
    text = report.as_markdown(run)
    assert r"\<script\>" in text and r"\[click\]" in text and "[click]" not in text
    rows = [line for line in text.partition("### Rumours")[2].split("###")[0].splitlines() if line[:1] == "|"]
    assert len(rows) > 2 and len({len(re.findall(r"(?<!\\)\|", row)) for row in rows}) == 1


def test_the_command_writes_either_form_and_overwrites_no_file_of_the_users(
    run, tmp_path, monkeypatch, capsys
):
    for name, opening in (("a.html", "<!doctype html>"), ("a.md", "# my run"), ("a.md", "# my run")):
        assert oddville(monkeypatch, "report", run.folder, "--out", tmp_path / name) == 0
        assert (tmp_path / name).read_text(encoding="utf-8").startswith(opening)
    (tmp_path / "mine.md").write_text("My notes")
    for name in ("mine.md", "a.pdf"):
        assert oddville(monkeypatch, "report", run.folder, "--out", tmp_path / name) == 2
    assert (tmp_path / "mine.md").read_text() == "My notes" and ".html or .md" in capsys.readouterr().err


def test_a_run_ends_with_its_stories_and_the_command_for_more(run):
    heading, *stories, command = report.closing_lines(run)
    assert "main stories" in heading and 1 <= len(stories) <= 3
    assert command.endswith(f"oddville report '{run.folder}' --out report.html")


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_an_earlier_releases_run_is_reported(name, tmp_path):
    old = RunReader(shutil.copytree(Path(__file__).parents[1] / "fixtures" / name / "run", tmp_path / "old"))
    assert "How it was made" in report.as_markdown(old) and "<svg" in report.as_page(old)
