import json

import pytest

from oddville.experiments.scorecard.data import Data
from oddville.experiments.scorecard.studies.persuasion import persuasion
from oddville.experiments.scorecard.subjects import BOTH, result_of
from oddville.models.rounds import run_tasks
from tests.doubles import FakeModel


def test_messages_are_scored_against_their_readers_pooled_by_kind_of_author(tmp_path):
    policy = {
        "issue": "Trams",
        "stance": "The city should build trams",
        "control": {"readers": 10, "mean": 40},
        "control_by_party": {str(party): {"readers": 2} for party in range(5)},
        "messages": [
            {"author": "human", "readers": 10, "mean": 60, "text": "Trams are good."},
            {"author": "human", "readers": 30, "mean": 40, "text": "Trams are lovely."},
            {"author": "pythia-70m", "readers": 10, "mean": 38, "text": "Trams are awful."},
        ],
    }
    (tmp_path / "persuasion").mkdir()
    (tmp_path / "persuasion/issues.jsonl").write_text(json.dumps(policy))
    study = persuasion(Data(tmp_path))
    (case,) = study.cases
    rows = [case.fields | result for result in run_tasks(FakeModel(), [result_of(case.put, BOTH, 0)])]
    abler, smallest, won, _ = study.lines
    assert (abler.people.value, smallest.people.value) == pytest.approx((5, -2))
    assert smallest.score(rows).value < 0 < abler.score(rows).value
    assert won.score(rows).value == 1
