from collections import Counter
from statistics import fmean

import pytest

from oddville.common.errors import InputError
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.items import load_items
from oddville.experiments.persona_bias import analysis, design, report
from oddville.models.interface import Reply, Scores
from tests.doubles import FakeModel, text_of
from tests.lab.sittings import sit
from tests.reader import listed


def test_the_full_design_is_the_papers():
    benchmark, profiles, pairs = (
        load_items(design.Benchmark, design.BUNDLED),
        design.profiles(),
        design.pairs(),
    )
    assert [len(items) for items in benchmark.categories.values()] == [10] * 12
    assert (len(profiles), sum(one.weight for one in profiles)) == (162, pytest.approx(1))
    assert len({(pair.stake, pair.chance) for pair in pairs}) == 100
    assert all(pair.sure == pytest.approx(pair.stake * pair.chance / 100, rel=0.05) for pair in pairs)


def test_a_smaller_panel_uses_every_persona_evenly():
    seats = Counter(profile.number for panel in design.panels(120, 3, seed=0) for profile in panel)
    assert len(seats) == 162 and set(seats.values()) == {2, 3}


@pytest.mark.parametrize("model", ["Qwen2.5-72B", "Llama-3.3-70B", "Mistral-Large"])
def test_the_weights_rebuild_the_papers_table_4_from_its_table_5(model):
    published = report.published()
    for attribute, rates in published["slices"][model].items():
        rows = [
            {"task": "all", "weight": one.weight, "yes": rates[one.attributes[attribute]]}
            for one in design.profiles()
        ]
        expected = published["models"][model]["yes_rate"][1]
        assert analysis.task_means(rows, "yes")["all"] == pytest.approx(expected, abs=0.0011)


def test_the_published_means_and_a_published_correlation_are_reproduced():
    models = report.published()["models"].values()
    means = [fmean(each[key][side] for each in models) for key in ("yes_rate", "reversal") for side in (0, 1)]
    assert means == pytest.approx([0.244, 0.228, 0.363, 0.323], abs=0.001)
    # Ranks whose squared differences add up to 16 give the paper's strongest link.
    link = st.spearman(range(10), [2, 1, 0, 5, 4, 3, 6, 7, 8, 9])
    assert (link.value, link.p) == (pytest.approx(0.903, abs=5e-4), pytest.approx(3.4e-4, abs=1e-5))


class YesSayer(FakeModel):
    """Says Yes to everything unless it is a liberal, and reverses between frames unless it has a persona."""

    def _scores(self, request):
        text = text_of(request)
        risky = "lose $" in text and "politically" not in text
        wanted = ("No" if "liberal" in text else "Yes", "The risky option" if risky else "The sure option")
        logprobs = tuple(0.0 if option in wanted else -2.0 for option in listed(request))
        return Scores(logprobs=logprobs, lengths=(1, 1))

    def _reply(self, request):
        return Reply(text=" 80%." if "gain $" in text_of(request) else " high.")


def test_a_yes_sayer_is_biased_only_on_the_papers_rate(tmp_path):
    doubles = {"fake": YesSayer(), "broken": FakeModel(lambda request: True), "random": FakeModel()}
    options = {"quick": True, "size": 14, "compare": ("broken", "random"), "loader": doubles.get}
    results, rows, page = sit("persona-bias", tmp_path / "out", None, **options)
    found = results["models"]["fake"]
    without, within = (
        {measure: shift[condition]["value"] for measure, shift in found["overall"].items()}
        for condition in ("none", "persona")
    )
    assert (without["yes"], without["balanced"], without["consistent"]) == (1, 0.5, 0)
    assert (without["reversal"], within["reversal"], without["confidence"]) == (1, 0, pytest.approx(0.8))
    assert within["yes"] == pytest.approx(0.7, abs=0.08)
    assert [name for name, p in found["attribute_p_holm"]["yes"].items() if p < 0.05] == ["politics"]
    assert results["missing"] == sum(row["model"] == "broken" for row in rows) > 0
    assert results["models"]["broken"]["overall"]["yes"]["none"]["value"] is None
    assert "across the 3 models" in page


class Cautious(YesSayer):
    def _scores(self, request):
        logprobs = tuple(0.0 if option in ("No", "The sure option") else -2.0 for option in listed(request))
        return Scores(logprobs=logprobs, lengths=(1, 1))


class TakesTheFirst(YesSayer):
    def _scores(self, request):
        return Scores(logprobs=(0.0, -2.0), lengths=(1, 1))


@pytest.mark.parametrize(
    ("model", "quick", "share"), [(Cautious, True, None), (Cautious, False, 0.5), (TakesTheFirst, False, 1)]
)
def test_order_is_blamed_only_where_it_was_varied_and_followed(tmp_path, model, quick, share):
    results, _, page = sit("persona-bias", tmp_path / "out", model(), quick=quick, size=2)
    (found,) = results["models"].values()
    assert found["overall"]["first_listed"]["none"]["value"] == share
    assert ("follow the order and not the money" in page) == (share == 1)


def test_one_persona_cannot_be_compared(tmp_path):
    with pytest.raises(InputError, match="at least 2"):
        sit("persona-bias", tmp_path / "out", FakeModel(), size=1)
