import csv
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddville.common.files.atomic import write_json, write_text
from oddville.common.files.csv_out import guard, unguard, write_csv


def test_text_never_runs_as_a_formula_and_numbers_stay_numbers(tmp_path):
    path = tmp_path / "out.csv"
    write_csv(path, ["name", "n"], [{"name": "=1+1", "n": -2.5}, [" @Zoë", None], ['a,"b"\nc', [1, "é"]]])
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1:] == [["'=1+1", "-2.5"], ["' @Zoë", ""], ['a,"b"\nc', '[1, "é"]']]


@pytest.mark.parametrize("text", ["hi;=1+1", "hi\t=1+1"])
def test_text_that_a_spreadsheet_would_part_is_quoted(tmp_path, text):
    write_csv(tmp_path / "out.csv", ["n", "text"], [[-1, text]])
    assert (tmp_path / "out.csv").read_text(encoding="utf-8-sig") == f'n,text\n-1,"{text}"\n'


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("'=+-@ \t\ra1", max_size=5))
def test_the_formula_guard_loses_nothing(text):
    assert not guard(text).lstrip().startswith(("=", "+", "-", "@"))
    assert unguard(guard(text)) == text


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def rows():
        yield ["new"]
        raise OSError("No space left on device")

    path = tmp_path / "out.csv"
    write_text(path, "old")
    with pytest.raises(OSError, match="No space"):
        write_csv(path, ["name"], rows())
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_json_is_strict(tmp_path):
    write_json(
        tmp_path / "new" / "out.json", {"p": float("nan"), "n": np.int64(3), "v": np.array([np.inf, 1])}
    )
    assert json.loads((tmp_path / "new" / "out.json").read_text()) == {"p": None, "n": 3, "v": [None, 1]}
