from typing import Literal

import pytest

from oddville.common.errors import InputError
from oddville.common.validation import BiasSettings, ClockTime, Flag, Listed, Names, Text, UserModel, validate


class Notice(UserModel):
    starts_at: ClockTime = 0
    kind: Literal["town_meeting", "fair"] = "fair"
    text: Text = "Hello"
    urgent: Flag = False
    to: Names = []  # noqa: RUF012
    biases: BiasSettings = {}  # noqa: RUF012


class Board(UserModel):
    notices: Listed[Notice]


def test_keys_and_choices_match_as_typed():
    typed = {
        "Starts at ": 9, "KIND": "Town meeting", "text": None, "urgent": "yes", "to": "Ava, Ben",
        "Biases": {"Loss-Aversion": "2,25", "framing": "off"},
    }  # fmt: skip
    notice = validate(Board, {"notices": typed}, "f").notices[0]
    assert notice.model_dump() == {
        "starts_at": "09:00", "kind": "town_meeting", "text": "Hello", "urgent": True, "to": ["Ava", "Ben"],
        "biases": {"loss_aversion": 2.25, "framing": None},
    }  # fmt: skip


@pytest.mark.parametrize("minute", [0, 9, 24, 510, 1439])
def test_a_time_given_by_code_survives_a_dump(minute):
    assert validate(Notice, Notice(starts_at=minute).model_dump(mode="json"), "f").starts_at == minute


@pytest.mark.parametrize(
    ("notice", "message"),
    [
        ({"urgnet": 1}, "item 2: unknown key 'urgnet'. Did you mean 'urgent'?"),
        ({"kind": "fare"}, "Did you mean 'fair'?"),
        ({"text": "a", "Text": "b"}, "'text' is given twice"),
        ({"starts_at": 830}, "item 2 > starts_at: 830 is not a time of day"),
        ({"text": "\x1b[31mred"}, "holds a control character"),
        ({"text": "x" * 25000}, "25,000 characters, and the limit is 20,000"),
        ({"biases": {"framing": "high"}}, "biases > framing: expected a number, not 'high'"),
    ],
)
def test_errors_name_the_file_the_place_and_the_cause(notice, message):
    with pytest.raises(InputError, match=r"^board\.yaml, at notices > item 2") as error:
        validate(Board, {"notices": [{}, notice]}, "board.yaml")
    assert message in str(error.value)
