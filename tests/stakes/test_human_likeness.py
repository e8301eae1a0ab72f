import csv
import json
import math

import pytest

from oddville.agents import asking
from oddville.agents.biases import typical_settings
from oddville.agents.impression import first_impression
from oddville.agents.newcomer import new_resident
from oddville.experiments.catalogue import run_experiment
from oddville.experiments.human_likeness import sitting
from oddville.experiments.human_likeness.metrics import kl, top_overlap
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.personas.persona import Persona
from tests.doubles import FakeModel, text_of

SURE_OR_RISKY = {"question": "Pick one.", "options": ["$60 for sure", "A 50% chance of $80"]}
ITEMS = [
    {**SURE_OR_RISKY, "domain": "risk", "groups": {"System 1+2": [8, 2], "System 2": [4, 6]}},
    {"question": "Tea <b>now</b>?", "options": ["Yes", "No"], "domain": "taste", "shares": [3, 1]},
]


def sit(folder, model, items=None, **options):
    if items:
        options["items"] = folder.with_suffix(".json")
        options["items"].write_text(json.dumps(items))
    run_experiment(
        ExperimentSettings("human-likeness", folder, quick=True, loader=lambda _: model, **options)
    )
    return json.loads((folder / "results.json").read_text())


def test_kl_and_overlap_match_sums_done_by_hand():
    assert kl([0.75, 0.25], [0.5, 0.5]) == pytest.approx(0.75 * math.log(1.5) + 0.25 * math.log(0.5))
    assert kl([1, 0], [0, 1]) == pytest.approx(math.log(1.002 / 0.001))
    assert top_overlap([0.6, 0.3, 0.1], [0.2, 0.5, 0.3], 1) == 0
    assert top_overlap([0.6, 0.3, 0.1], [0.2, 0.5, 0.3], 2) == 0.5
    assert top_overlap([0.6, 0.4], [0.5, 0.5], 1) == 0.5


def test_long_shots_are_told_apart():
    question = asking.Question("Pick one.", ("A 1% chance of $900", "A 0.5% chance of $1,000"))
    resident = new_resident(Persona(name="Sam", biases=typical_settings()))
    assert first_impression(resident, question).probabilities[0] > 0.55


def test_the_bundled_run_writes_every_condition(tmp_path):
    results = sit(tmp_path / "out", FakeModel())
    assert list(results["conditions"]) == list(sitting.CONDITIONS)
    assert results["uniform_kl"] == pytest.approx(0.127, abs=0.001)
    formulas = results["conditions"][sitting.FORMULAS]
    marbles = next(item for item in results["items"] if item["id"] == "kt72_marbles")
    assert marbles["shares"][sitting.FORMULAS] == [0.5, 0.5]
    assert marbles["shares"][sitting.DECLARED][0] > marbles["shares"][sitting.MIXED][0]
    refit = results["cross_validated"]
    assert refit["kl_by_model_weight"]["1.0"] == pytest.approx(results["kl"])
    assert refit["kl_by_model_weight"]["0.0"] == pytest.approx(formulas["kl"]["value"])
    assert set(refit["constants_by_fold"]) == set(results["domains"])
    with (tmp_path / "out" / "questionnaire.csv").open(encoding="utf-8-sig") as file:
        assert len(list(csv.DictReader(file))) == 35


def test_a_users_gamble_reaches_the_module_and_their_groups_are_compared(tmp_path):
    results = sit(tmp_path / "out", FakeModel(), ITEMS)
    gamble, tea = results["items"]
    assert gamble["terms_read"] == ["risk"] and not tea["terms_read"]
    assert gamble["shares"][sitting.MIXED][0] > 0.65
    (groups,) = results["groups"]
    assert groups["first"] == "System 1+2"
    assert groups["delta_kl"]["value"] < 0 < groups["delta_top1"]["value"]
    assert "<b>now" not in (tmp_path / "out" / "report.html").read_text()
    assert sit(tmp_path / "out", None, ITEMS) == results, "a finished run needs no model"


def test_a_failed_call_is_missing_and_never_an_answer(tmp_path):
    results = sit(tmp_path / "out", FakeModel(lambda request: "Tea" in text_of(request)), ITEMS)
    assert (results["items_scored"], results["missing"]) == (1, 2)
    results = sit(tmp_path / "none", FakeModel(lambda request: True), ITEMS)
    assert results["kl"] is None and results["missing"] == 4
