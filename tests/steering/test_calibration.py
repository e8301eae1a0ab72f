import re
from pathlib import Path

import pytest
from safetensors.torch import load_file

from oddville.common.errors import InputError
from oddville.models.edits import check_edits
from oddville.models.interface import ModelInfo
from oddville.steering.calibration import Dial, Effort, Scale
from oddville.steering.defaults import method_for
from oddville.steering.dials import steering_for
from oddville.steering.index import measure
from oddville.steering.store import Store
from oddville.steering.testbeds import LAYOUTS, bundled
from oddville.steering.together import settle


def index_of(model, bias, steering, layout="town"):
    return measure(model.score, bundled(bias, layout)[0].first(4), steering).balanced.value


@pytest.mark.parametrize("layout", LAYOUTS)
def test_targets_are_met_from_one_cached_sweep(follower, layout):
    steering_for({"bandwagon": 3}, follower, layout=layout)
    for target in (1.2, 2, 3.6):
        follower.rounds.clear()
        steering = steering_for({"bandwagon": target}, follower, layout=layout)
        assert not follower.rounds
        assert index_of(follower, "bandwagon", steering, layout) == pytest.approx(target, abs=0.1)


def test_dials_that_interfere_are_calibrated_together_once(follower):
    targets = {"authority": 3.5, "bandwagon": 1.6}
    apart = steering_for({"authority": 3.5}, follower) + steering_for({"bandwagon": 1.6}, follower)
    assert abs(index_of(follower, "bandwagon", apart) - 1.6) > 0.2
    together = steering_for(targets, follower)
    assert {bias: index_of(follower, bias, together) for bias in targets} == pytest.approx(targets, abs=0.1)
    follower.rounds.clear()
    assert steering_for(targets, follower) == together
    assert not follower.rounds


def test_dials_that_cannot_be_parted_are_refused(follower):
    follower.leak = 1
    with pytest.raises(InputError, match="closest setting misses"):
        steering_for({"authority": 3.5, "bandwagon": 1.0}, follower)


def test_a_target_out_of_reach_is_refused_with_a_range_that_works(follower):
    with pytest.raises(InputError, match="out of reach") as refusal:
        steering_for({"framing": 4}, follower)
    for end in re.search(r"is ([\d.]+) to ([\d.]+) ", str(refusal.value)).groups():
        assert steering_for({"framing": float(end)}, follower)


def test_an_edit_is_turned_past_its_training_only_where_its_curve_falls_short(follower):
    store = Store(follower.info)
    store.save(store.manifest("framing", "trained").model_copy(update={"limits": (-2, 2)}))
    follower.gain = 4
    swept = Dial(follower, "framing", effort=Effort(items=2)).sweep(Scale())
    assert (swept.coefficients[0], swept.coefficients[-1]) == (-1, 1)
    follower.gain = 0.7
    swept = Dial(follower, "framing", effort=Effort(items=3)).sweep(Scale())
    assert (swept.coefficients[0], swept.coefficients[-1]) == (-2, 2)
    assert swept.balanced[0] < 1.1 < swept.balanced[2]


def test_a_yes_sayer_reaches_the_papers_index_alone(follower):
    dial = Dial(follower, "bandwagon", "repe-linear", effort=Effort(items=2))
    assert settle([dial], {"bandwagon": 3.2}, Scale(index="paper"))["bandwagon"] > 0
    with pytest.raises(InputError, match="out of reach"):
        settle([dial], {"bandwagon": 3.2}, Scale())


def test_the_random_control_is_as_large_as_the_edit(follower):
    (edit,), (control,) = (steering_for({"framing": 3.2}, follower, method=m).edits for m in (None, "random"))
    assert control.coefficient == edit.coefficient
    for key, tensor in load_file(edit.path).items():
        scrambled = load_file(control.path)[key]
        assert scrambled.norm() == pytest.approx(tensor.norm())
        assert not scrambled.equal(tensor)


def test_an_edit_for_another_model_is_refused(follower):
    with pytest.raises(InputError, match="was made for follower"):
        check_edits(Dial(follower, "framing").steering(0.5), ModelInfo("another"))


def test_a_damaged_edit_is_passed_over(follower, capsys):
    Path(Dial(follower, "framing").manifest.path).write_bytes(b"torn")
    assert Store(follower.info).manifest("framing", "trained") is None
    assert "has changed" in capsys.readouterr().err


def test_contrast_is_the_default_wherever_there_is_no_edit(follower):
    remote = ModelInfo("openai:any", local=False)
    defaults = [method_for(info) for info in (remote, ModelInfo("new"), follower.info)]
    assert defaults == ["contrast", "contrast", "trained"]
    with pytest.raises(InputError, match="remote"):
        method_for(remote, "lora")


def test_the_numeric_prompt_names_its_level(follower):
    dial = Dial(follower, "authority", "prompt")
    assert "65%" in dial.steering(0.66).instruction
    with pytest.raises(InputError, match="takes 0 to 1"):
        dial.steering(1.5)
