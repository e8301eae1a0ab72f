"""A persona's things, secrets and debts."""

import pytest

from oddville.common.errors import InputError
from oddville.personas.casts import load_cast, take

AS_YAML = """
- name: Ines Roy
  things: [a brass compass, a rowing boat]
  secrets: I sold the family orchard
  debts: [{to: tomas, coins: 120, due_day: 3}, {to: Wen, coins: 7.5}]
- name: Tomas Lind
- name: Wen
"""
AS_TABLE = """Name,Things,Secrets,Debts
Ines Roy,a brass compass; a rowing boat,I sold the family orchard,"tomas: 120, day 3; Wen: 7,5"
Tomas Lind,,,
Wen,,,
"""


def cast_of(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    return load_cast(tmp_path / name).personas


@pytest.mark.parametrize(("name", "text"), [("cast.yaml", AS_YAML), ("cast.csv", AS_TABLE)])
def test_they_are_read_and_creditors_are_spelt_as_in_the_cast(tmp_path, name, text):
    ines = cast_of(tmp_path, name, text)[0]
    assert ines.things == ["a brass compass", "a rowing boat"]
    assert ines.secrets == ["I sold the family orchard"]
    assert [(d.to, d.coins, d.due_day) for d in ines.debts] == [("Tomas Lind", 120, 3), ("Wen", 7.5, None)]


@pytest.mark.parametrize(("to", "cause"), [("Thomas", "Did you mean 'Tomas Lind'"), ("Ines", "themselves")])
def test_a_debt_is_owed_to_another_resident(tmp_path, to, cause):
    with pytest.raises(InputError, match=cause):
        cast_of(tmp_path, "cast.yaml", AS_YAML.replace("tomas,", f"{to},"))


def test_a_smaller_town_has_no_debts_to_those_left_out(tmp_path):
    ines, _ = take(cast_of(tmp_path, "cast.yaml", AS_YAML), 2, 0)
    assert [debt.to for debt in ines.debts] == ["Tomas Lind"]


def test_a_surveys_debt_column_stays_an_attribute(tmp_path):
    assert cast_of(tmp_path, "cast.csv", "name,debt\nWen,large\n")[0].attributes == {"debt": "large"}
