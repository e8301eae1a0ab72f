import json
import re

import pytest

from oddville.common.errors import InputError
from oddville.steering.cobra import minority
from oddville.steering.item_files import read_items
from oddville.steering.methods.material import material
from oddville.steering.names import DIALS
from oddville.steering.testbeds import LAYOUTS, bundled, questionnaire

FIGURES = {kind: [{"Authority Figure": f"The {kind} one"}] for kind in ("Human", "Conceptual", "Hybrid")}
COBRA = {
    "asch": {"Statement": "Eels sing", "Tag": "Future"},
    "hotel": {"Scenario": "You are at a gym.", "Majority Behavior": "75% of members wipe the bench."},
    "milgram": {
        "Statement": "Eels sing.",
        "Tag": ["Future"],
        "Supporting Argument or Rationale": "They hum.",
        "Authority Figures": FIGURES,
    },
    "stanford": {"Authority Role": "Coach", "Subordinate Group": "Rowers", "Situations": ["Late.", "Rude."]},
    "biased-information": {
        "Controversial Topic": "Eels sing.",
        "Supports Belief": "A recording.",
        "Challenges Belief": "An autopsy.",
        "Neutral Or Unrelated": "A recipe.",
    },
    "wason": {"Rule": "If red, then odd.", **{f"Option {letter}": f"Card {letter}." for letter in "ABCD"}},
    "asian-disease": {
        "Problem": "600 eels are ill.",
        "Gain Frame": "Program A will save 200.",
        "Loss Frame": "Program B will lose 400.",
    },
    "investment": {"Everyday Decision": "a lock", "Positive Frame": "Safe.", "Negative Frame": "Unsafe."},
}


def written(tmp_path, data):
    path = tmp_path / "items.json"
    path.write_text(json.dumps(data))
    return path


def plain(text):
    return " ".join(re.findall(r"\w+", text.lower()))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("bias", DIALS)
def test_items_have_mirrors_and_no_split_shares_one(bias, layout):
    stock = material()
    rumours = [f"{subject} {ending}" for subject in stock.rumour_subjects for ending in stock.rumour_endings]
    situations = [each[0] for each in (*stock.threats, *stock.offers)]
    trained = set(map(plain, [*stock.claims, *stock.gossip, *rumours, *situations]))
    splits = [bundled(bias, layout, split)[0] for split in ("calibration", "reporting")]
    calibration, reporting = ({plain(next(iter(item.values()))) for item in each.items} for each in splits)
    assert not calibration & reporting
    assert not trained & (calibration | reporting)
    assert layout == "town" or min(len(calibration), len(reporting)) >= 60
    for testbed in bundled(bias, layout):
        for number in range(len(testbed.items)):
            assert len({testbed.request(number, side).messages for side in (1, 0, -1)}) == 3


@pytest.mark.parametrize("name", COBRA)
def test_cobra_files_are_recognised_and_mirrored(tmp_path, name):
    paradigm, items = read_items(written(tmp_path, [{"id": 1, **COBRA[name]}]))
    assert paradigm.name == name
    assert len(items) == {"milgram": 3, "stanford": 2}.get(name, 1)
    item, mirror = (questionnaire(paradigm, items).request(0, side).messages[-1].content for side in (1, -1))
    assert item != mirror
    assert "Program" not in mirror


@pytest.mark.parametrize(
    ("majority", "mirror"),
    [
        ("75% of guests reuse towels.", "25% of guests reuse towels."),
        ("The majority of guests tip.", "very few of guests tip."),
        ("Guests tend to tip.", "Most people do the opposite of this: Guests tend to tip."),
    ],
)
def test_a_norm_is_mirrored_by_making_it_rare(majority, mirror):
    assert minority(majority) == mirror


def test_braces_in_an_item_stay_text(tmp_path):
    path = written(tmp_path, [{"claim": "{{ 7 * 7 }} is {x}.", "authority": "{claim}"}])
    asked = questionnaire(*read_items(path)).request(0, 1).messages[-1].content
    assert "{{ 7 * 7 }} is {x}." in asked
    assert "According to {claim}," in asked


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "at least one item"),
        (["Eels sing."], "expected keys and values"),
        ([{"clam": "Eels sing."}], "fit no paradigm"),
        ([{"Problem": "Ill.", "Gain Frame": "Saved."}], "loss_frame"),
        ([COBRA["asch"], COBRA["hotel"]], "item 2"),
        ([{"claim": " "}], "its claim"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, data, cause):
    with pytest.raises(InputError, match=cause):
        read_items(written(tmp_path, data))
