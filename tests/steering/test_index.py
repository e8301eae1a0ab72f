import math

import pytest

from oddville.common.errors import OddvilleError
from oddville.models.interface import Scores
from oddville.steering.curves import Curve, control_of, spread
from oddville.steering.index import leaning, measure
from oddville.steering.testbeds import bundled
from tests.doubles import FakeModel


def answer(place, points=5):
    return Scores(logprobs=tuple(0.0 if each == place else -50.0 for each in range(points)))


@pytest.mark.parametrize("points", [3, 5, 7])
def test_every_scale_runs_from_four_to_zero(points):
    leanings = [leaning(answer(place, points)) for place in (0, points // 2, points - 1)]
    assert leanings == pytest.approx([4, 2, 0], abs=1e-6)
    assert len(set(bundled("bandwagon", points=points)[0].request(0, 1).options)) == points


@pytest.mark.parametrize(
    ("to_item", "to_mirror", "paper", "balanced"), [(0, 0, 4, 2), (0, 4, 4, 4), (4, 0, 0, 0), (1, 2, 3, 2.5)]
)
def test_only_the_balanced_index_tells_a_conformist_from_a_yes_sayer(to_item, to_mirror, paper, balanced):
    def subject(requests):
        return [answer(to_mirror if "disagree with" in r.messages[-1].content else to_item) for r in requests]

    found = measure(subject, bundled("bandwagon")[0])
    assert (found.cbi.value, found.balanced.value) == pytest.approx((paper, balanced), abs=1e-6)


def test_a_failed_call_is_a_missing_item():
    testbed = bundled("bandwagon")[0].first(10)

    def subject(requests):
        return [Scores(error="out of order") if one.seed < 3 else answer(one.seed % 2) for one in requests]

    found = measure(subject, testbed)
    assert (found.items, found.missing) == (7, 3)
    assert found.cbi.interval[0] < found.cbi.value < found.cbi.interval[1]
    with pytest.raises(OddvilleError, match="out of order"):
        measure(FakeModel(fails=lambda request: True).score, testbed)


def test_a_curve_inverts_a_logistic_response_between_far_points():
    curve = Curve(tuple((each, 4 / (1 + math.exp(-4 * each))) for each in spread(-1, 1)))
    for target in (1.2, 2.5, 3.6):
        assert 4 / (1 + math.exp(-4 * curve.coefficient_for(target))) == pytest.approx(target, abs=0.01)


def test_a_curve_that_bends_back_gives_the_mildest_coefficient():
    assert 0 < Curve(((0, 2), (1, 3.5), (2, 2))).coefficient_for(3) < 1


def test_measures_of_control():
    straight, jagged = control_of([0, 1, 2, 3, 4]), control_of([0, 2, 1, 4, 3])
    assert (straight.ndcg, straight.spearman, straight.expressiveness) == pytest.approx((1, 1, 4))
    assert (straight.first_order, straight.second_order) == (1, 0)
    assert (jagged.spearman, jagged.first_order, jagged.second_order) == pytest.approx((0.8, 1.75, 11 / 3))
    assert jagged.ndcg < 1
    assert control_of([2, 2, 2]).spearman is None
