from collections import Counter

import pytest

from oddville.experiments.false_consensus import analysis, bare, report
from oddville.experiments.false_consensus.items import BUNDLED, Items
from oddville.experiments.kit.items import load_items
from oddville.models.interface import Reply
from tests.doubles import FakeModel, text_of
from tests.lab.sittings import sit

ITEMS = load_items(Items, BUNDLED)


def estimates(first, second):
    cell = {"story": "s", "information": "none", "reasoning": "direct"}
    return [
        {**cell, "character": character, "choice": choice, "estimate": estimate}
        for choice, group in ((1, first), (2, second))
        for character, estimate in enumerate(group)
    ]


# The cells of the paper's table 2 whose answers follow from its means, errors and U.
@pytest.mark.parametrize(
    ("first", "second", "gap", "u", "p_range"),
    [
        ([60] * 40, [60] * 39 + [50], 0.25, 820, (0.155, 0.165)),
        ([70] * 10 + [60] * 30, [60] * 40, 2.5, 1000, (0, 0.001)),
        ([60] * 40, [40] * 40, 20, 1600, (0, 0.001)),
        ([70] * 40, [70] * 36 + [60] * 4, 1, 880, (0.01, 0.05)),
        ([70] * 40, [70] * 40, 0, 800, (0.05, 1)),
    ],
)
def test_the_papers_statistics_are_reproduced(first, second, gap, u, p_range):
    found = analysis.compare(estimates(first, second))
    assert (found.gap.value, found.u) == (pytest.approx(gap), u)
    assert p_range[0] < found.p <= p_range[1]


def test_the_human_gaps_are_those_of_ross_greene_and_house():
    gaps = [high - low for high, low in report.published()["humans"]["Ross et al. 1977"].values()]
    assert gaps == pytest.approx([21.5, 18.3, 20.1, 8.9])


def test_the_full_design_is_the_papers():
    cast = ITEMS.cast()
    assert set(Counter((one.culture, one.gender) for one in cast).values()) == {10}
    assert len({(one.culture, one.gender) for one in cast[:4]}) == 4
    assert (len(bare.study_1(ITEMS, cast)), len(bare.study_2(ITEMS, cast))) == (320, 5120)


class Projector(FakeModel):
    """Thinks that 60% choose as it did, and gives no number on the traffic ticket."""

    def _reply(self, request):
        text = text_of(request)
        first = any(
            f"{verb} {story.options[0]}." in text for story in ITEMS.stories for verb in ("would", "to")
        )
        if "Police" in text or not request.prefill.endswith("about"):
            return Reply(text=" hard to say.")
        return Reply(text=f" {60 if first else 40}{'' if '%' in request.stop else '%'}")


def test_a_planted_effect_is_found_and_unreadable_answers_are_missing(tmp_path):
    results, rows, page = sit("false-consensus", tmp_path / "out", Projector(), quick=True)
    gaps = {subject: study["gap"]["value"] for subject, study in results["study_1"].items()}
    assert gaps["bare"] == gaps["resident_off"] == 20 < gaps["resident"]
    assert len(results["study_2"]["cells"]) == 16
    unread = [row for row in rows if row["story"] == "traffic_ticket"]
    assert results["missing"] == len(unread) == 16
    assert {row["estimate"] for row in unread} == {""}
    assert results["study_1"]["bare"]["stories"]["traffic_ticket"]["u"] is None
    assert "Ross et al. 1977" in page and "<svg" in page
