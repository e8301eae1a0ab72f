import pytest

from oddville.models.loading import load_model
from tests.steering.follower import Follower


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ODDVILLE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def follower(empty_cache):
    return Follower().with_edits()


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    from tests.models.tiny import make_network, shared_tokenizer

    folder = tmp_path_factory.mktemp("tiny")
    make_network(max_position_embeddings=2048).save_pretrained(folder)
    shared_tokenizer().save_pretrained(folder)
    return load_model(str(folder), device="cpu")
