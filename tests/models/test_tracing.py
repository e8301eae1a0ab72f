import os
import subprocess
import sys

import pytest

from oddville.common.errors import InputError
from oddville.models.loading import load_model
from tests.models.chat_server import ChatServer, Response, fails

# A process of its own: LangSmith reads the environment once, and uploads as the process ends.
ONE_CALL = """
import sys
from oddville.models.interface import GenerateRequest, Message
from oddville.models.loading import load_model
request = GenerateRequest(messages=(Message("user", "Greet Ben."),), purpose="greeting")
print(load_model("openai:m", base_url=sys.argv[1]).generate([request])[0].text)
"""
KEY = "test-0123456789abcdefghij"


def traced_uploads(server, answer, **variables):
    collector = ChatServer()
    collector.script(answer)
    settings = {"LANGSMITH_ENDPOINT": collector.url, "LANGSMITH_API_KEY": "k", "ODDVILLE_API_KEY": KEY}
    try:
        command = [sys.executable, "-c", ONE_CALL, server.url]
        done = subprocess.run(command, env=os.environ | settings | variables, capture_output=True, text=True)
    finally:
        collector.close()
    assert done.stdout == "Hello.\n", done.stderr
    return b"".join(collector.bodies).decode(errors="replace")


def test_stray_variables_never_turn_tracing_on(server):
    stray = dict.fromkeys(("LANGCHAIN_TRACING_V2", "LANGSMITH_TRACING", "LANGCHAIN_TRACING"), "true")
    assert traced_uploads(server, Response({}), **stray) == ""


def test_tracing_sends_the_call_without_the_key_and_survives_a_refusal(server):
    uploaded = traced_uploads(server, fails(403), ODDVILLE_TRACE="langsmith")
    assert all(text in uploaded for text in ("greeting", "Greet Ben.", "Hello."))
    assert KEY not in uploaded


@pytest.mark.parametrize(("value", "words"), [("langsmith", "LANGSMITH_API_KEY"), ("maybe", "'off'")])
def test_bad_tracing_settings_are_explained(server, monkeypatch, value, words):
    for variable in ("LANGSMITH_API_KEY", "LANGCHAIN_API_KEY", "LANGSMITH_ENDPOINT"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("ODDVILLE_TRACE", value)
    with pytest.raises(InputError, match=words):
        load_model("openai:m", base_url=server.url)
