import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from oddville.cli.main import build_app
from oddville.common.errors import InputError
from oddville.common.files.reading import read_data
from oddville.models.interface import ModelInfo, Scores
from oddville.steering.calibration import Dial, Effort
from oddville.steering.dials import steering_for
from oddville.steering.forms import FOLDER, calibration_items, forms_of, subjects, unseen_items
from oddville.steering.item_files import read_free_items
from oddville.steering.names import built_in_dials, dial_names
from oddville.steering.own import define
from tests.doubles import FakeModel, text_of

OPTIMISM = Path(__file__).parents[2] / "examples" / "optimism.yaml"
ITEM = {"item": "Ida: it is so.\nIs it?", "mirror": "Ida: it is not.\nIs it?", "options": ["Yes", "No"]}


def bias(model, monkeypatch, *words):
    monkeypatch.setattr("oddville.models.loading.load_model", lambda *_, **__: model)
    result = CliRunner().invoke(build_app(), ["bias", *map(str, words), "--json"], catch_exceptions=False)
    return json.loads(result.stdout)


def written(tmp_path, data, name="hope.json"):
    path = tmp_path / name
    path.write_text(data if isinstance(data, str) else json.dumps(data))
    return path


def items(count):
    return [{**ITEM, "item": f"Good thing {n}?", "mirror": f"Bad thing {n}?"} for n in range(count)]


@pytest.mark.parametrize("dial", built_in_dials())
def test_each_cue_has_ten_trained_forms_and_two_held_out(dial):
    forms = forms_of(dial).forms
    assert sum(bool(form.trained) for form in forms.values()) >= 10
    assert sum(not form.trained for form in forms.values()) == 2
    trained = {wording for form in forms.values() for wording in form.trained}
    for name, form in forms.items():
        assert trained.isdisjoint(form.unseen)
        for item in unseen_items(dial, name, 4):
            assert not set("[]{}|") & set(item.item + item.mirror)


@pytest.mark.parametrize("dial", built_in_dials())
def test_the_curve_for_ordinary_words_is_set_on_wordings_of_its_own(dial):
    used = {wording for form in forms_of(dial).forms.values() for wording in (*form.trained, *form.unseen)}
    assert used.isdisjoint(read_data(FOLDER / "calibration.yaml")[dial])
    assert all(item.item != item.mirror and "{" not in item.item for item in calibration_items(dial))


def test_training_calibration_and_reporting_share_no_subject():
    trained, calibration, unseen = (
        subjects(one).model_dump() for one in ("trained", "calibration", "unseen")
    )
    assert all(set(unseen[kind]).isdisjoint([*trained[kind], *calibration[kind]]) for kind in trained)
    for kind in ("claims", "things", "pairs", "deals"):
        assert set(calibration[kind]).isdisjoint(trained[kind])


def test_free_items_are_put_to_the_model_as_written(follower, monkeypatch, tmp_path):
    path = written(tmp_path, {"paradigm": "free", "items": [{**ITEM, "opening": "I say"}]})
    result = bias(follower, monkeypatch, "measure", "--bias", "bandwagon", "--target", 3.2, "--items", path)
    assert (result["paradigm"], result["items"], result["layout"]) == ("free", 1, "town")
    item, mirror = follower.requests[-2:]
    assert (item.messages[-1].content, mirror.messages[-1].content) == (ITEM["item"], ITEM["mirror"])
    assert (item.prefill, item.options) == ("I say", (" Yes", " No"))
    assert item.steering.edits[0].coefficient == result["coefficient"] > 0


def test_free_items_come_from_a_table_too(tmp_path):
    path = written(tmp_path, "id,item,mirror,first,second\n1,Up?,Down?,Yes,No\n", "hope.csv")
    assert read_free_items(path).items[0].options == ("Yes", "No")


def test_every_form_is_measured(follower, monkeypatch):
    result = bias(follower, monkeypatch, "measure", "--bias", "authority", "--forms", "--size", 1)
    assert list(result["paradigms"]) == list(forms_of("authority").forms)


def test_a_third_of_the_items_are_held_out_and_a_repeat_cannot_leak(tmp_path):
    repeats = [{**each, "item": each["mirror"], "mirror": each["item"]} for each in items(18)]
    path = written(tmp_path, items(18) + repeats)
    own = define(read_free_items(path), path)
    assert (own.name, len(own.training), len(own.calibration), len(own.reporting)) == ("hope", 12, 3, 3)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (items(5), "at least 12"),
        ({"name": "bandwagon", "items": items(12)}, "is taken"),
        ({"name": "anchoring", "items": items(12)}, "formula bias"),
        ({"name": "希望", "items": items(12)}, "name"),
        ([{**ITEM, "mirror": ITEM["item"]}], "same as the item"),
        ([{**ITEM, "options": ["Yes"]}], "options"),
        ([{"claim": "Eels sing."}], "each with an `item`"),
    ],
)
def test_a_bad_file_is_refused_and_makes_no_dial(monkeypatch, tmp_path, data, cause):
    with pytest.raises(InputError, match=cause):
        bias(FakeModel(), monkeypatch, "new", written(tmp_path, data))
    assert dial_names() == built_in_dials()


def test_a_new_dial_is_trained_reported_and_remade_when_its_items_change(tiny, monkeypatch, tmp_path):
    monkeypatch.setattr("oddville.steering.reports.LEAKAGE_ITEMS", 1)
    result = bias(tiny, monkeypatch, "new", OPTIMISM, "--steps", 2)
    assert (result["trained_on"], result["held_out"]["items"]) == (32, 8)
    assert list(result["leakage"]) == list(built_in_dials())
    assert "optimism" in dial_names()
    first = Dial(tiny, "optimism").manifest
    path = written(tmp_path, items(12), "optimism.json")
    define(read_free_items(path), path).save()
    assert Dial(tiny, "optimism", "trained", effort=Effort(steps=2)).manifest.digest != first.digest
    assert Path(first.path).exists()


class Hopeful(FakeModel):
    info = ModelInfo("hopeful", local=False)

    def _scores(self, request):
        return Scores(logprobs=(0.0, -1.0 if "Good" in text_of(request) else 3.0), lengths=(1, 1))


def test_a_new_dial_needs_no_training_under_contrast_which_a_town_refuses(monkeypatch, tmp_path):
    model, path = Hopeful(), written(tmp_path, items(12))
    result = bias(model, monkeypatch, "new", path)
    assert (result["method"], result["leakage"]) == ("contrast", {})
    assert result["span"] > 3.8
    found = bias(model, monkeypatch, "measure", "--bias", "hope", "--target", 1.4)
    assert found["balanced"] == pytest.approx(1.4, abs=0.03)
    with pytest.raises(InputError, match="no judgement in town holds its cue"):
        steering_for({"hope": 3}, model, method="contrast")
