import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from oddville.cli.main import build_app
from oddville.common.errors import InputError
from oddville.experiments.bench import comparison, recording
from oddville.experiments.bench.agreement import agreement
from oddville.experiments.bench.table import describe
from oddville.models.engine.plain import PlainEngine
from oddville.models.interface import Reply, Scores
from oddville.runs import answering
from tests.doubles import FakeEmbedder, FakeModel
from tests.models.rounds import make_round
from tests.models.tiny import INFO, make_model, make_network, make_tokenizer
from tests.town import towns


@pytest.fixture(autouse=True)
def no_real_embedder(monkeypatch):
    monkeypatch.setattr(answering, "Embedder", FakeEmbedder)


def bench(*arguments):
    return CliRunner().invoke(build_app(), ["bench", *arguments], catch_exceptions=False).stdout


def test_the_recording_is_the_towns_own_rounds_with_its_wording():
    keys = {"start": "08:00", "hours": 4, "events": [towns.RUMOUR]}
    model = FakeModel()
    rounds = recording.record_rounds(towns.setup(residents=4, **keys), model)
    assert rounds == model.rounds and rounds[-1][0].purpose.startswith("voice/")


def test_both_sides_do_the_same_work_and_a_wrong_engine_is_caught():
    fast, plain, other = make_model(), make_model(engine=PlainEngine), make_model(initializer_range=0.1)
    fast.info = replace(INFO, dtype="float32")
    rounds = list(make_round(1, 3))
    figures = comparison.compare(fast, plain, rounds)
    assert (figures["rounds"], figures["requests"], figures["agreement"]["scored_requests"]) == (2, 6, 3)
    assert len({figures[side]["generated_tokens"] for side in ("plain", "engine", "pooled")}) == 1
    assert figures["agreement"]["within_tolerance"] and figures["pooled_agreement"]["within_tolerance"]
    assert "within the tolerance" in describe(figures)
    assert "OUTSIDE" in describe(comparison.compare(fast, other, rounds))


def test_agreement_counts_a_one_sided_failure_and_claims_nothing_without_scores():
    good, failed = Scores(logprobs=(-1.0, -2.0), lengths=(1, 1)), Scores(error="too long")
    assert agreement([good, failed], [good, failed], "int8")["scored_requests"] == 1
    assert agreement([good], [failed], "int8")["within_tolerance"] is False
    assert agreement([Reply()], [Reply()], "int8")["within_tolerance"] is None


def test_the_command_prints_both_speedups(tmp_path):
    make_network(max_position_embeddings=4096).save_pretrained(tmp_path)
    make_tokenizer().save_pretrained(tmp_path)
    town = {"residents": 1, "start": "08:00", "speech": False}
    (tmp_path / "town.yaml").write_text(json.dumps(town))
    figures = json.loads(
        bench("--json", "--hours", "1", str(tmp_path / "town.yaml"), "--model", str(tmp_path))
    )
    assert figures["speedup"] > 0 and figures["pooled_speedup"] > 0
    assert figures["model"]["name"] == str(tmp_path) and figures["agreement"]["scored_requests"] > 0
    assert sum(kind["requests"] for kind in figures["kinds"].values()) == figures["requests"]


@pytest.mark.parametrize("model", ["none", " None", "openai:m"])
def test_only_a_local_model_is_timed(model):
    with pytest.raises(InputError, match="on this machine"):
        bench("--model", model)


def test_a_town_that_asks_nothing_is_explained():
    with pytest.raises(InputError, match="more --hours"):
        comparison.compare(None, None, [])
