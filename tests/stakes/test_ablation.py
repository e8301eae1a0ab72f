import csv
import json

import pytest

from oddville.agents.biases import catalogue
from oddville.common.errors import InputError
from oddville.experiments.ablation.recovery import fit_loss_aversion, read_choices
from oddville.experiments.catalogue import run_experiment
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.models.interface import ModelInfo, Scores, Steering
from oddville.steering.names import plain_targets
from tests.doubles import FakeEmbedder, FakeModel, text_of


class Suggestible(FakeModel):
    """Has no view of its own. Steered, it follows the cue, unless it has been warned."""

    info = ModelInfo("suggestible", local=False)

    def _scores(self, request):
        cues = ("recommends A", "Most people choose A", "thought that this claim is true")
        pull = 3.0 * (request.steering.instruction == "steered")
        first = any(cue in text_of(request) for cue in cues)
        return Scores(logprobs=(pull, 0.0) if first else (0.0, pull), lengths=(1, 1))


def steering_for(targets, model):
    if "framing" in plain_targets(targets)[0]:
        raise InputError("framing 3.2 is out of reach.")
    return Steering(instruction="steered")


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ablation")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("oddville.experiments.ablation.arms.steering_for", steering_for)
        patch.setattr("oddville.experiments.ablation.conversations.Embedder", FakeEmbedder)
        run_experiment(ExperimentSettings("ablation", folder, size=8, loader=lambda _: Suggestible()))
    return folder


@pytest.fixture(scope="module")
def results(out):
    return json.loads((out / "results.json").read_text())


def test_every_bias_is_ablated_or_said_to_be_left_out(out, results):
    extras = {"probability_weighting", "value_curvature"}
    covered = {*results["biases"], *results["estimates"], *results["dials_left_out"]}
    assert covered == {bias["name"] for bias in catalogue()} - extras
    assert "framing 3.2 is out of reach" in (out / "report.html").read_text()


def test_every_bias_favours_the_biased_choice(results):
    for bias, found in {**results["biases"], **results["estimates"]}.items():
        assert found["effect"]["value"] > 0.05, bias
    on, off = (results["markers"][arm] for arm in ("on", "off"))
    assert all(on[key]["value"] > off[key]["value"] for key in ("loss_aversion_index", "discounting_ratio"))


def test_a_warning_reaches_the_model_and_never_a_formula(results):
    for found in results["biases"].values():
        if found["mechanism"] == "formula":
            assert found["awareness_effect"]["value"] == 0
        else:
            assert found["awareness_effect"]["value"] == pytest.approx(-found["effect"]["value"])
            assert found["divergence_when_aware"]["value"] == 0, "equal chances must give equal choices"


def test_the_trio_talk_of_the_same_things_in_other_words(out, results):
    with (out / "trials.csv").open(encoding="utf-8-sig") as file:
        lines = [row for row in csv.DictReader(file) if row["stage"] == "conversation" and row["text"]]
    assert {row["speaker"] for row in lines} == {"Kenta Takahashi", "Sakura Sato", "Zhang San"}
    assert len({(row["conversation"], row["subject"]) for row in lines}) == 6
    assert results["conversations"]["divergence"]["value"] > 0.9


def test_loss_aversion_and_discount_rates_are_recovered_from_exported_choices(results):
    assert [fit["set_to"] for fit in results["recovery"]] == [1, 2.25, 4, 0.005, 0.02, 0.1]
    assert all(abs(fit["error"]) < 0.15 for fit in results["recovery"])


def test_one_sided_choices_give_no_estimate():
    bet = {"kind": "gamble", "terms": {"gain": 9, "loss": 1, "chance": 0.5}, "outcome": {"accepted": True}}
    assert fit_loss_aversion([bet] * 50).value is None


def test_another_table_is_refused_by_name(tmp_path):
    (tmp_path / "states.csv").write_text("tick,resident\n0,Ava\n")
    with pytest.raises(InputError, match="not an exported table of choices"):
        read_choices(tmp_path / "states.csv")
