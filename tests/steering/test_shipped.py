import pytest

from oddville.common.errors import InputError
from oddville.models.interface import DEFAULT_MODEL, Edit, ModelInfo, Steering
from oddville.models.loading import load_model
from oddville.steering.calibration import Dial, Scale
from oddville.steering.dials import restored, steering_for
from oddville.steering.index import measure
from oddville.steering.methods.material import material_digest
from oddville.steering.names import DIALS, for_judgement
from oddville.steering.store import SHIPPED, Manifest, Store
from oddville.steering.testbeds import LAYOUTS, TOWN, bundled
from tests.doubles import FakeModel

FIRST_EDITS = ("d313a36c82bc8e12", "562d2f26933703a9", "59aeec21bb7f5f27", "2cd8f55b79755b34")


@pytest.fixture
def namesake():
    """Passes for the default model, so that the shipped files are found without loading it."""
    manifest = Manifest.model_validate_json(next(SHIPPED.glob("*/bandwagon.trained.json")).read_bytes())
    model = FakeModel(fails=lambda request: pytest.fail("A shipped curve is stale: calibrate with --ship."))
    model.info = ModelInfo(DEFAULT_MODEL, manifest.revision)
    return model


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("bias", DIALS)
def test_the_default_models_dials_need_no_calibration(namesake, bias, layout):
    edits = [steering_for({bias: each}, namesake, layout=layout).edits[0] for each in (1.2, 2.9, 3.2, 3.6)]
    assert edits[0].coefficient < 0 < edits[2].coefficient < edits[3].coefficient
    assert edits[0].path.startswith("package:")
    assert Dial(namesake, bias).manifest.data == material_digest()


@pytest.mark.parametrize("bias", DIALS)
def test_no_kind_of_judgement_needs_calibration(namesake, bias):
    for kind in ("belief", "vote", "advice", "sale", "invitation", "mood", "wording"):
        low, high = (steering_for(for_judgement({bias: each}, kind), namesake) for each in (1.2, 3.2))
        assert low.edits[0].coefficient < high.edits[0].coefficient


@pytest.mark.parametrize("digest", FIRST_EDITS)
def test_the_edits_of_the_first_release_are_still_found(namesake, digest):
    (edit,) = restored(Steering((Edit("", digest, 0.5),)), namesake.info).edits
    assert edit.path.startswith("package:")


@pytest.mark.parametrize(
    ("bias", "layout", "ends"),
    [
        ("authority", "town", (0.18, 3.79)),
        ("bandwagon", "town", (0.48, 3.64)),
        ("confirmation", "town", (0.12, 3.93)),
        ("framing", "town", (0.43, 3.61)),
        ("authority", "questionnaire", (0.17, 3.86)),
        ("bandwagon", "questionnaire", (0.13, 3.87)),
        ("confirmation", "questionnaire", (0.27, 3.78)),
        ("framing", "questionnaire", (0.18, 3.85)),
    ],
)
def test_the_targets_that_the_first_release_took_are_still_taken(namesake, bias, layout, ends, capsys):
    dial, scale = Dial(namesake, bias), Scale(layout)
    low, high = dial.curve(scale).reach
    assert [dial.reachable(end, scale) for end in ends] == [max(ends[0], low), min(ends[1], high)]
    assert ("An earlier release took it" in capsys.readouterr().err) == (ends[0] < low or ends[1] > high)
    with pytest.raises(InputError, match="out of reach"):
        dial.reachable(4.0, scale)


def test_curves_cached_for_a_replaced_edit_do_not_hide_the_new_one(namesake):
    store = Store(namesake.info)
    shipped = store.manifest("bandwagon", "trained")
    earlier = {"path": store.edit_path(FIRST_EDITS[1]), "digest": FIRST_EDITS[1], "curves": {}}
    store.save(shipped.model_copy(update=earlier))
    assert store.manifest("bandwagon", "trained") == shipped
    assert Store(namesake.info, SHIPPED).manifest("bandwagon", "trained") == shipped


def test_repe_is_shipped_for_the_contagion_experiment(namesake):
    assert Dial(namesake, "bandwagon", "repe-linear").sweep(Scale()).items == 60


@pytest.mark.real_model
def test_the_shipped_dial_makes_the_default_model_follow_a_crowd_both_ways():
    model, testbed = load_model(DEFAULT_MODEL), bundled("bandwagon", TOWN)[0].first(6)
    low, high = (measure(model.score, testbed, steering_for({"bandwagon": each}, model)) for each in (2, 3.2))
    assert (low.balanced.value, high.balanced.value) == pytest.approx((2, 3.2), abs=0.3)
    assert high.cbi.value > low.cbi.value
    assert high.mirror.value > low.mirror.value
