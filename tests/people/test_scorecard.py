"""The data here is made up, with known parameters, so that the fits can be checked against them."""

import json
import re

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from oddville.agents.biases import Outcome
from oddville.agents.people import waiting
from oddville.common.errors import InputError
from oddville.experiments.catalogue import run_experiment
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.scorecard import daily_life
from oddville.experiments.scorecard.data import SOURCES, Data, folds, held_out
from oddville.experiments.scorecard.fitting import gambles, social, spread
from oddville.experiments.scorecard.studies import choices, crowds, giving, opinions
from oddville.experiments.scorecard.subjects import SYSTEM1, result_of
from oddville.models.interface import Scores
from oddville.models.rounds import drive
from tests import reader
from tests.doubles import FakeModel, text_of

RANDOM = np.random.default_rng


def write(folder, name, table):
    path = folder / SOURCES[name].path
    path.parent.mkdir(exist_ok=True)
    pd.DataFrame(table).to_csv(path, index=False)
    return Data(folder)


def scores(study):
    rows = [{**case.fields, **drive(result_of(case.put, SYSTEM1, 0), None)} for case in study.cases]
    return rows, [line.score(rows).value for line in study.lines]


def test_a_split_depends_on_the_identifier_alone():
    assert list(held_out("itch", [5, 7, 5.0])) == list(held_out("itch", range(9))[[5, 7, 5]])
    assert held_out("itch", range(2000)).mean() == pytest.approx(0.2, abs=0.03)
    assert sorted(folds("cities", "abcdefgh")) == [0, 0, 1, 1, 2, 2, 3, 3]


def test_the_fit_recovers_how_people_differ_in_patience():
    random, count = RANDOM(0), 3000
    table = pd.DataFrame({"Subject": np.arange(count) // 20, "X1": 10 ** random.uniform(0, 3, count)})
    table = table.assign(X2=table.X1 * random.uniform(1.02, 3, count), T1=7 * random.integers(0, 3, count))
    table = table.assign(T2=table.T1 + 7 * random.integers(1, 4, count))
    inputs = np.array(
        [waiting.features(Outcome(r.X1, 1, r.T1), Outcome(r.X2, 1, r.T2)) for r in table.itertuples()]
    )
    log_odds = inputs @ [0.1, 2, -0.6, -0.5] + random.normal(-1, 1.5, count // 20)[table.Subject]
    fit = gambles.fit_waiting(table.assign(LaterOptionChosen=random.random(count) < expit(log_odds)))
    assert (fit["patience"], fit["patience_sd"], fit["weights"][1]) == pytest.approx((-1, 1.5, 2), abs=0.4)


def test_only_held_out_gambles_are_asked_and_their_words_are_read_whole(tmp_path):
    rows = {"Problem": range(20), "Feedback": True, "Amb": False, "n": 15, "bRate": 0.9, "bRate_std": 0.3}
    data = write(tmp_path, "choices13k", rows)
    problems = {row: {"A": [[0.125, -30.5], [0.875, row]], "B": [[1, 40]]} for row in range(20)}
    (tmp_path / "choices13k/c13k_problems.json").write_text(json.dumps(problems))
    rows, (error, no_such) = scores(choices.gambles(data, 0))
    assert len(rows) == held_out("choices13k", range(20)).sum() > 0
    assert all(row["options"][0].startswith("12.5% to lose $30.5, 87.5% to win") for row in rows)
    assert error < 0.01 and no_such is None


def test_a_fold_of_urns_is_predicted_without_its_own_answers(tmp_path):
    def predicted(first_share):
        previous = ["A", "AA", "AB", "AAA", "ABB"] * 2
        shares = [first_share, 0.9, 0.8, 0.9, 0.6, 0.2, 0.7, 0.1, 0.8, 0.1]
        table = {"previous": previous, "private_ball": ["white"] * 5 + ["black"] * 5, "share_a": shares}
        rows, _ = scores(crowds.cascades(write(tmp_path, "cascades", table | {"n": 40, "bayes_p_a": 0.5}), 0))
        return {(row["previous"], row["ball"]): row["result"] for row in rows}

    usual, odd = predicted(0.9), predicted(0.1)
    assert usual["A", "white"] == odd["A", "white"] and usual != odd


def test_the_fit_recovers_the_weight_on_advice():
    random, count = RANDOM(0), 1200
    weights = (random.normal(0.3, 0.2, count // 6).repeat(6) + random.normal(0, 0.4, (2, count))).clip(0, 1)
    table = pd.DataFrame({"network": "Decentralized", "group_number": 1, "subject_id": np.arange(count) // 6})
    table = table.assign(response_1=0.0, response_2=100 * weights[0], response_3=100 * weights.sum(0))
    table = table.assign(**{"mean.neighbor.time1": 100.0, "mean.neighbor.time2": table.response_2 + 100})
    assert list(social.fit_advice(table).values()) == pytest.approx([0.3, 0.2, 0.4], abs=0.05)


def test_the_distance_from_people_who_all_give_everything_is_what_residents_keep(tmp_path):
    write(tmp_path, "dictator", {"give": [100] * 40})
    data = write(tmp_path, "ultimatum", {"propose": [50] * 40, "accept": 50})
    (distance,), (mean,) = (scores(giving.studies(each, 0)[0])[1] for each in (data, None))
    assert distance == pytest.approx(100 - mean) and mean == pytest.approx(25.9, abs=1.5)


@pytest.mark.parametrize(
    "table, cause",
    [
        ({"gives": [1]}, "with the columns give"),
        ({"give": ["lots"]}, "lots"),
        ({"give": [1, None], "x": 1}, "a blank"),
    ],
)
def test_a_bad_data_file_is_named(tmp_path, table, cause):
    with pytest.raises(InputError, match="none of the data files"):
        Data(tmp_path)
    with pytest.raises(InputError, match=cause):
        write(tmp_path, "dictator", table).table("dictator")


def test_it_runs_with_no_data_counts_failed_calls_and_needs_no_model_once_done(tmp_path, monkeypatch):
    monkeypatch.setitem(daily_life._SCENARIO, "hours", 8)

    def run(model):
        run_experiment(ExperimentSettings("scorecard", tmp_path, quick=True, loader=lambda _: model))
        return json.loads((tmp_path / "results.json").read_text())

    results = run(FakeModel(lambda request: "marbles" in text_of(request)))
    assert {row["status"] for row in results["rows"]} == {"fitted", "held out", "predicted"}
    items = next(row for row in results["rows"] if row["study"] == "published items")
    assert [items["cases"][column] for column in ("System 1", "bare model", "both systems")] == [42, 41, 41]
    assert items["baseline"]["value"] == pytest.approx(1) and results["missing"] == 2
    assert run(None) == results


class Partisan(FakeModel):
    """Five times as sure as people of what they share, and twice as sure of how the parties differ."""

    def _scores(self, request):
        prompt = text_of(request)
        side = ("Democrat" in prompt) - ("Republican" in prompt)
        lean = 5 * (int(re.search(r"Question (\d)", prompt)[1]) - 4) / 3 + 2 * side * 0.6
        logprobs = tuple(lean * (option == "Yes") - 20 for option in reader.listed(request))
        return Scores(logprobs=logprobs, lengths=(1, 1))


def test_the_fit_finds_how_much_surer_than_people_a_model_is(tmp_path):
    def counts(number, side):
        return [round(10_000 * expit(sign * ((number - 4) / 3 + side * 0.6))) for sign in (1, -1)]

    rows = [
        {"id": f"q{n}", "question": f"Question {n}?", "options": ["Yes", "No"]}
        | {"counts": {"Democrat": counts(n, 1), "Republican": counts(n, -1)}}
        for n in range(9)
    ]
    (tmp_path / "pew").mkdir()
    (tmp_path / SOURCES["pew"].path).write_text("\n".join(map(json.dumps, rows)))
    polls = opinions.polls(Data(tmp_path))
    measured = [spread.measure(poll, Partisan()) for poll in polls]
    assert spread.best_spread(measured) == (0.2, 0.5)
    fitted = [
        {"result": opinions.shares_from(0.2 * a + 0.5 * b), "people": poll.people} for poll, a, b in measured
    ]
    figures = [line(fitted).value for line in (opinions.distance, opinions.gap_r, opinions.gap_size)]
    assert figures == pytest.approx([0, 1, 1], abs=0.01)
    assert {case.fields["id"] for case in opinions.opinions(Data(tmp_path)).cases} == {
        poll.id for poll in polls if poll.held_out
    }
