"""The manual's examples work, and its table of limits is the code's."""

import os
import subprocess
import sys

import pytest

from oddville.common import limits
from tests.docs.examples import ROOT, blocks_of

PAGES = [page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if blocks_of(page)]


def run(page, folder):
    """In a process of its own, as examples register plug-ins."""
    path = os.pathsep.join(filter(None, (str(ROOT), os.environ.get("PYTHONPATH"))))
    command = [sys.executable, "-m", "tests.docs.examples", str(page)]
    env = os.environ | {"PYTHONPATH": path, "ODDVILLE_CACHE": str(folder / "cache")}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_work(page, tmp_path):
    done = run(page, tmp_path)
    assert done.returncode == 0, done.stdout.strip() or done.stderr[-2000:]


def test_a_wrong_example_is_found(tmp_path):
    wrong = {"yaml": "hours: many", "sh": "oddville export --no-such-option", "python": "import oddvile"}
    (tmp_path / "page.md").write_text("".join(f"```{kind}\n{text}\n```\n" for kind, text in wrong.items()))
    failures = run(tmp_path / "page.md", tmp_path).stdout.splitlines()
    assert sorted(line.split(": ")[0] for line in failures) == ["page.md:1", "page.md:4", "page.md:7"]


def test_every_limit_is_in_the_manual():
    table = (ROOT / "docs" / "files.md").read_text(encoding="utf-8").partition("## Limits")[2]
    numbers = {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
    assert {name: number for name, number in numbers.items() if number not in table} == {}
