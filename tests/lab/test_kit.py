import csv
import json
from html.parser import HTMLParser

import numpy as np
import pytest
from scipy import stats

from oddville.common.errors import InputError, ResumableStop
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.charts import Dots, Heatmap, Lines, Radar, Scatter
from oddville.experiments.kit.outputs import write_outputs
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.trials import Trial, open_trial_log
from oddville.models.interface import GenerateRequest, ModelInfo, Reply
from oddville.models.rounds import generate


class BatchSensitiveModel:
    """Like bf16, its replies depend on what else is in the batch."""

    info = ModelInfo("double")

    def generate(self, requests):
        batch = sum(request.seed for request in requests)
        return [
            Reply(error="broke") if each.seed == 3 else Reply(text=f"={each.seed}/{batch}")
            for each in requests
        ]


def ask(seed):
    reply = yield from generate(GenerateRequest(messages=(), seed=seed))
    return None if reply.error else {"words": reply.text}


def sit(out, **changes):
    settings = ExperimentSettings("demo", out, **{"loader": lambda name: BatchSensitiveModel(), **changes})
    with open_trial_log(settings) as log:
        rows = log.run("ask", [Trial({"n": n}, lambda n=n: ask(n)) for n in range(10)], batch_size=4)
        write_outputs(log, {"gap": st.mean([])}, rows, Report("Demo"))
    return {name: (out / name).read_bytes() for name in ("trials.csv", "results.json", "report.html")}


def test_a_stopped_and_torn_log_resumes_to_the_same_files(tmp_path):
    with pytest.raises(ResumableStop, match="--max-calls 6"):
        sit(tmp_path / "broken", max_calls=6)
    with (tmp_path / "broken" / "journal.jsonl").open("a") as journal:
        journal.write('{"stage": "ask", "bat')
    assert sit(tmp_path / "broken") == sit(tmp_path / "whole")


def test_a_finished_experiment_loads_no_model(tmp_path):
    assert sit(tmp_path) == sit(tmp_path, loader=lambda name: pytest.fail("loaded"))


def test_a_failed_call_is_a_counted_missing_value(tmp_path):
    files = sit(tmp_path)
    results = json.loads(files["results.json"])
    rows = list(csv.DictReader(files["trials.csv"].decode("utf-8-sig").splitlines()))
    assert (results["trials"], results["missing"], results["usage"]["failed_calls"]) == (10, 1, 1)
    assert rows[3] == {"n": "3", "missing": "true", "words": ""}
    assert rows[0]["words"] == "'=0/6"


def test_folders_that_hold_other_work_are_refused_and_untouched(tmp_path):
    before = sit(tmp_path / "a")
    with pytest.raises(InputError, match="seed was 0 and is now 1"):
        sit(tmp_path / "a", seed=1)
    with (
        open_trial_log(ExperimentSettings("demo", tmp_path / "a")),
        pytest.raises(InputError, match="Another"),
    ):
        sit(tmp_path / "a")
    assert sit(tmp_path / "a") == before
    with pytest.raises(InputError, match="other files"):
        sit(tmp_path)
    (tmp_path / "a" / "journal.jsonl").write_text('{"format": 1}\nnonsense\n')
    with pytest.raises(InputError, match="damaged"):
        sit(tmp_path / "a")


def test_a_mistyped_model_does_not_spoil_the_folder(tmp_path):
    with pytest.raises(InputError, match="--model none"):
        sit(tmp_path, model="none")
    assert json.loads(sit(tmp_path)["results.json"])["trials"] == 10


def test_text_stays_text_in_every_part_of_a_report():
    text = "<script>alert($x^$)</script>"
    report = Report(text, text)
    for add in (report.finding, report.heading, report.text, report.note):
        add(text)
    report.tile(text, text)
    report.quote(text, text)
    report.facts({text: text})
    report.table([text], [[text]], text)
    series = {text: {text: st.Estimate(1, 0, 2), "gap": None}, "other": {text: 0.5}}
    charts = [
        Dots(series, title=text),
        Lines(series),
        Scatter({text: [(0, 1)]}),
        Heatmap({text: {text: 1.0}}),
    ]
    report.figure([*charts, Radar({text: {text: 1, "b": 2, "c": 3}})], f'"{text}')
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append(tag)
    parser.feed(report.html())
    assert "svg" in tags
    assert not {"script", "link", "img"} & set(tags)


def test_intervals_and_tests_agree_with_scipy():
    first, second = np.random.default_rng(1).normal([[0.5], [0]], [[1], [2]], (2, 12))
    for ours, theirs in (
        (st.paired_difference(first, second), stats.ttest_rel(first, second)),
        (st.difference(first, second[:7]), stats.ttest_ind(first, second[:7], equal_var=False)),
        (st.weighted_mean(first, [3] * 12), stats.ttest_1samp(first, 0)),
    ):
        assert (ours.low, ours.high, ours.p) == pytest.approx((*theirs.confidence_interval(), theirs.pvalue))
    assert st.regression(second, first)[1].value == pytest.approx(stats.linregress(first, second).slope)


def test_copies_within_a_cluster_do_not_narrow_a_regression():
    x, y = np.random.default_rng(2).normal(size=(2, 30))
    once = st.regression(y, x, clusters=range(30))[1]
    copied = st.regression(np.tile(y, 5), np.tile(x, 5), clusters=[*range(30)] * 5)[1]
    assert copied.high - copied.low == pytest.approx(once.high - once.low, rel=0.02)


def test_holm_steps_down_and_skips_what_was_not_tested():
    assert st.holm([0.01, None, 0.04, 0.03, 0.005]) == pytest.approx([0.03, None, 0.06, 0.06, 0.02])


def test_too_little_data_gives_no_false_certainty():
    assert st.mean([2.0]) == st.Estimate(2.0, n=1)
    assert st.paired_difference([3, 4], [2, 3]).p == 0.5
    assert st.paired_difference([3, 4], [3, 4]).p == 1
    assert st.spearman([1, 2, 3], [2, 4, 9]).p == pytest.approx(1 / 3)
    assert st.spearman([1, 1, 1], [2, 4, 9]).value is None
