"""Files as users bring them, through whole commands."""

import csv
import json
import subprocess
import sys

from typer.testing import CliRunner

from oddville.cli.main import build_app

FORMULA = "=2*2 <i>Al</i>"
CAST = f"\ufeffClass list;;\n;;\nName;Age;Openness \nRenée Öz;31;7,5\n;;\n山田 空;24;8\n{FORMULA};58;2\n"
TOWN = """\
Cast: class list.csv
Start: 8:30
Hours: 1
Events:
  - {at: 8.45am, kind: rumor, claim: '@everyone the well is dry', truth: no, to: renée}
"""


def oddville(*arguments):
    result = CliRunner().invoke(build_app(), list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


def test_names_reach_the_export_intact_and_nothing_there_is_a_formula(tmp_path):
    (tmp_path / "class list.csv").write_text(CAST, encoding="utf-8")
    (tmp_path / "town.yaml").write_text(TOWN, encoding="cp1252")
    oddville("run", tmp_path / "town.yaml", "--model", "none", "--out", tmp_path / "run")
    for form in ("csv", "json"):
        oddville("export", tmp_path / "run", "--format", form, "--out", tmp_path / form)
    states = json.loads((tmp_path / "json/states.json").read_text(encoding="utf-8"))
    assert {row["resident"] for row in states} == {"Renée Öz", "山田 空", FORMULA}
    cells = set()
    for path in (tmp_path / "csv").glob("*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            cells.update(cell for row in csv.reader(file) for cell in row)
    assert {"Renée Öz", "山田 空", f"'{FORMULA}"} <= cells
    assert [cell for cell in cells if cell.startswith(("=", "@", "+"))] == []


def test_help_imports_nothing_heavy():
    script = "import sys; from oddville.cli.main import build_app; build_app(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    heavy = {
        "torch",
        "transformers",
        "numpy",
        "pandas",
        "scipy",
        "matplotlib",
        "aiohttp",
        "openai",
        "pydantic",
    }
    assert heavy.isdisjoint(loaded.split())
