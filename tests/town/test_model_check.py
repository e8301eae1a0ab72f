import json
from dataclasses import replace

import pytest
import yaml
from typer.testing import CliRunner

from oddville.cli.main import build_app
from oddville.common.errors import OddvilleError
from oddville.models.interface import ModelInfo
from oddville.runs.model_check.checking import check_model
from oddville.runs.model_check.verdicts import reading_notice
from tests.doubles import FakeModel


class Backwards(FakeModel):
    def _scores(self, request):
        scores = super()._scores(request)
        return replace(scores, logprobs=scores.logprobs[::-1])


@pytest.fixture
def items(tmp_path):
    people = [
        {"name": "Al", "description": "Al likes cats."},
        {"name": "Bo", "description": "Bo hates cats."},
    ]
    pairs = [{"people": people, "statements": [["I keep cats", "I do not keep cats"]]}]
    news = [["I take the ferry", "The ferry is safe.", "The ferry has killed a man."]]
    (tmp_path / "items.yaml").write_text(yaml.safe_dump({"pairs": pairs, "news": news}))
    return tmp_path / "items.yaml"


def test_a_model_that_follows_meaning_passes_and_one_that_reads_backwards_fails(items):
    assert check_model(FakeModel(), items)["passed"]
    result = check_model(Backwards(), items)
    assert (result["passed"], result["groups"]["right"], result["news"]["right"]) == (False, 0, 0)


def test_a_model_that_gives_no_answer_gets_no_verdict(items):
    with pytest.raises(OddvilleError, match="cannot be checked"):
        check_model(FakeModel(lambda request: True), items)


def test_the_command_keeps_its_verdict_for_reports(tmp_path, monkeypatch):
    monkeypatch.setenv("ODDVILLE_CACHE", str(tmp_path))
    monkeypatch.setattr("oddville.models.loading.load_model", lambda *_, **__: Backwards())
    assert "not known" in reading_notice(Backwards.info)
    done = CliRunner().invoke(build_app(), ["model", "check", "--json"])
    result = json.loads(done.stdout)
    assert (done.exit_code, result["passed"], result["groups"]["of"]) == (0, False, 12)
    assert "fails `oddville model check`" in reading_notice(Backwards.info)
    assert reading_notice(ModelInfo("none")) == ""
