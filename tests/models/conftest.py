from dataclasses import replace

import pytest

from oddville.models.interface import Steering
from tests.models.chat_server import ChatServer


@pytest.fixture
def server(monkeypatch):
    for variable in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "ODDVILLE_TRACE", "ODDVILLE_PRICE"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.delenv("ODDVILLE_API_KEY", raising=False)
    chat_server = ChatServer()
    yield chat_server
    chat_server.close()


@pytest.fixture
def steerings(tmp_path):
    from tests.models.tiny import make_edit

    shift, lora = make_edit(tmp_path / "shift", 0.5), make_edit(tmp_path / "lora", -1.0, lora=True)
    edits = [(), (shift,), (replace(shift, coefficient=-1.0),), (shift, lora)]
    return [Steering(chosen) for chosen in edits]
