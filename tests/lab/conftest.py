import pytest

from tests.doubles import FakeEmbedder


@pytest.fixture(autouse=True)
def no_embedding_model_and_an_empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr("oddville.runs.answering.Embedder", FakeEmbedder)
    monkeypatch.setenv("ODDVILLE_CACHE", str(tmp_path / "cache"))
