from functools import partial

import pytest

from oddville.common.errors import InputError
from oddville.models.interface import Edit, ModelInfo, Steering
from oddville.models.loading import load_model
from oddville.models.names import PINNED, SMALL_MODEL, STANDARD_MODEL
from oddville.steering.calibration import Dial, Scale
from oddville.steering.dials import in_each_judgement, reach, restored, steering_for
from oddville.steering.index import measure
from oddville.steering.names import DIALS, for_judgement
from oddville.steering.reports import Setting
from oddville.steering.store import SHIPPED, Store
from oddville.steering.testbeds import TOWN, bundled
from tests.doubles import FakeModel

SHIPPED_METHODS = [(SMALL_MODEL, None), *((STANDARD_MODEL, each) for each in (None, "contrast", "trained"))]
FIRST_EDITS = ("d313a36c82bc8e12", "562d2f26933703a9", "59aeec21bb7f5f27", "2cd8f55b79755b34")


def namesake(name=SMALL_MODEL):
    """Passes for a model, so that its shipped files are found without loading it."""
    model = FakeModel(fails=lambda request: pytest.fail("A shipped curve is stale: calibrate with --ship."))
    model.info = ModelInfo(name, PINNED[name].commit)
    return model


def coefficient(steering):
    (only,) = (*steering.edits, *steering.pulls)
    return only.coefficient


@pytest.mark.parametrize(("name", "method"), SHIPPED_METHODS)
@pytest.mark.parametrize("bias", DIALS)
def test_no_kind_of_judgement_or_questionnaire_needs_calibration(name, method, bias):
    steering = partial(steering_for, model=namesake(name), method=method)
    low, high = (
        [*in_each_judgement({bias: each}), for_judgement({bias: each}, "wording")] for each in (1.2, 3.2)
    )
    for below, above in zip(low, high, strict=True):
        assert coefficient(steering(below)) < coefficient(steering(above))
    below, above = (steering({bias: each}, layout="questionnaire") for each in (1.2, 3.2))
    assert coefficient(below) < 0 < coefficient(above)
    assert bool(above.edits) == (method != "contrast")


@pytest.mark.parametrize(("name", "method"), SHIPPED_METHODS)
@pytest.mark.parametrize("bias", DIALS)
def test_the_stated_range_holds_in_every_kind_of_judgement_and_no_more(name, method, bias):
    model = namesake(name)
    low, high = reach(model.info, bias, method)
    for targets in (*in_each_judgement({bias: low}), *in_each_judgement({bias: high})):
        assert steering_for(targets, model, method=method)
    with pytest.raises(InputError, match=f"is {low:g} to {high:g} "):
        for targets in in_each_judgement({bias: low - 0.02}):
            steering_for(targets, model, method=method)


def test_the_default_models_edit_serves_all_but_the_towns_judgements():
    model, targets = namesake(STANDARD_MODEL), {"authority": 1.5, "bandwagon": 3.2}
    elsewhere = steering_for(targets, model)
    assert (len(elsewhere.edits), elsewhere.pulls) == (2, ())
    assert elsewhere == steering_for(for_judgement(targets, "wording"), model)
    for judged in in_each_judgement(targets):
        steering = steering_for(judged, model)
        assert (steering.edits, len(steering.pulls)) == ((), 2)
    vote = for_judgement({"bandwagon": 3.2}, "vote")
    assert steering_for(vote, model, method="trained").edits
    measured, _ = Setting("bandwagon", {"bandwagon": 3.2}, scale=Scale(TOWN)).resolve(model, "vote")
    assert measured == steering_for(vote, model)


def test_a_target_out_of_reach_in_ordinary_words_is_refused():
    with pytest.raises(InputError, match="out of reach in the ordinary-words items"):
        steering_for(for_judgement({"confirmation": 1.0}, "wording"), namesake())


@pytest.mark.parametrize("digest", FIRST_EDITS)
def test_the_edits_of_the_first_release_are_still_found(digest):
    (edit,) = restored(Steering((Edit("", digest, 0.5),)), namesake().info).edits
    assert edit.path.startswith("package:")


def test_curves_cached_for_a_replaced_edit_do_not_hide_the_new_one():
    store = Store(namesake().info)
    shipped = store.manifest("bandwagon", "trained")
    earlier = {"path": store.edit_path(FIRST_EDITS[1]), "digest": FIRST_EDITS[1], "curves": {}}
    store.save(shipped.model_copy(update=earlier))
    assert store.manifest("bandwagon", "trained") == shipped
    assert Store(store.info, SHIPPED).manifest("bandwagon", "trained") == shipped


def test_repe_is_shipped_for_the_contagion_experiment():
    assert Dial(namesake(), "bandwagon", "repe-linear").sweep(Scale()).items == 60


@pytest.mark.real_model
def test_the_shipped_edit_makes_the_small_model_follow_a_crowd_both_ways():
    model, testbed = load_model(SMALL_MODEL), bundled("bandwagon", TOWN)[0].first(6)
    low, high = (measure(model.score, testbed, steering_for({"bandwagon": each}, model)) for each in (2, 3.2))
    assert (low.balanced.value, high.balanced.value) == pytest.approx((2, 3.2), abs=0.3)
    assert high.cbi.value > low.cbi.value
    assert high.mirror.value > low.mirror.value
