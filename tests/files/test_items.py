"""What a survey item's answers are, and what each counts as."""

import pytest

from oddville.common.errors import InputError
from oddville.common.validation import STORED, validate
from oddville.simulation.surveys.items import Item


def item(**keys):
    return validate(Item, {"id": "q", "question": "The pool should open late", **keys}, "items")


@pytest.mark.parametrize(
    ("keys", "values"),
    [
        ({"scale": ["Agree", "Neither", "Disagree"]}, [3, 2, 1]),
        ({"scale": ["Disagree", "Not sure", "Agree"]}, [1, 2, 3]),
        ({"scale": "Very likely | Likely | Very unlikely | Don’t know / Refused"}, [3, 2, 1, None]),
        ({"scale": ["Agree", "Disagree", "Refused"], "reverse": True}, [1, 2, None]),
        ({"scale": ["Always", "Often", "Never"], "values": [3, 2, 1]}, [3, 2, 1]),
        ({"scale": 3, "no_value": "Pass"}, [1, 2, 3, None]),
        ({"options": [0, 1, "2-4", "5 or more", "Prefer not to say"]}, [0, 1, 3, 5, None]),
        ({"options": ["0 children", "1 child", "2 children"]}, [0, 1, 2]),
        ({"options": ["3 weeks", "2 months"]}, [1, 2]),
        ({"options": "['Tea', 'Milk', 'Refused']", "scale": "n/a"}, [1, 2, None]),
    ],
)
def test_values(keys, values):
    made = item(**keys)
    assert made.values == values
    assert Item.model_validate(made.model_dump(mode="json"), context=STORED).values == values
    assert validate(Item, made.model_dump(mode="json"), "items").values == values


def test_a_stored_item_keeps_the_values_that_its_answers_had():
    stored = {"id": "q", "question": "How many?", "kind": "choice", "options": ["0", "1", "Many"]}
    assert Item.model_validate(stored, context=STORED).values == [1, 2, 3]
    with pytest.raises(InputError, match="'Many' is not"):
        validate(Item, stored, "items")


@pytest.mark.parametrize(
    ("question", "lowest"),
    [
        ("I like the pool.", "Strongly disagree"),
        ("Do you like the pool? Pick one.", "1 (not at all)"),
        ("Rate the pool.", "1 (very low)"),
    ],
)
def test_only_a_statement_is_agreed_with(question, lowest):
    assert item(question=question, scale=5).answers[0] == lowest


def test_markup_becomes_plain_text():
    made = item(question="<p>Is it <b>warm</b>, or x < y?</p>&nbsp;", options="Hot &amp; wet | Cold")
    assert (made.question, made.options) == ("Is it warm, or x < y?", ["Hot & wet", "Cold"])
