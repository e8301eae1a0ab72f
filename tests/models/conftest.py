import pytest

from tests.models.chat_server import ChatServer


@pytest.fixture
def server(monkeypatch):
    for variable in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "ODDVILLE_TRACE", "ODDVILLE_PRICE"):
        monkeypatch.delenv(variable, raising=False)
    chat_server = ChatServer()
    yield chat_server
    chat_server.close()
