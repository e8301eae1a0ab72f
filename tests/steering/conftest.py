import pytest

from tests.steering.follower import Follower


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ODDVILLE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def follower(empty_cache):
    return Follower().with_edits()
