"""No command overwrites a file that it did not write."""

import pytest

from oddville.common.errors import InputError
from oddville.common.files.atomic import write_text
from oddville.common.files.overwriting import reserve


@pytest.fixture(autouse=True)
def _own_receipts(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


def test_our_own_file_is_replaced_until_somebody_edits_it(tmp_path):
    path = tmp_path / "out" / "town.yaml"
    for text in ("one", "two"):
        reserve(path)
        write_text(path, text)
    assert [file.read_text() for file in path.parent.iterdir()] == ["two"]
    path.write_text("two, and my own line")
    with pytest.raises(InputError, match=r"would overwrite .*town\.yaml"):
        reserve(path)


def test_a_file_that_is_saved_during_the_work_is_kept(tmp_path):
    reserve(path := tmp_path / "report.html")
    path.write_text("mine")
    with pytest.raises(InputError, match="would overwrite"):
        write_text(path, "ours")
    assert path.read_text() == "mine"


def test_an_empty_file_is_free_and_a_folder_is_not(tmp_path):
    (path := tmp_path / "made-by-mktemp").touch()
    reserve(path)
    write_text(path, "ours")
    assert path.read_text() == "ours"
    with pytest.raises(InputError, match="is a folder"):
        reserve(tmp_path)
