"""Servers that are slow, small, strict or behind a gateway, and where a key may go."""

import json
import math
import re
import threading
import time
from dataclasses import replace

import pytest

from oddville.common.errors import ResumableStop
from oddville.models.choices import YES_NO, MultipleChoice
from oddville.models.interface import GenerateRequest, Message
from oddville.models.remote.address import find_address
from oddville.models.remote.answers import is_refusal
from oddville.models.remote.endpoint import Patience
from oddville.models.remote.model import RemoteModel
from tests.models.chat_server import Response, fails, hangs, label_of, question, says
from tests.models.test_remote import CHOOSE, KEY, SPEAK, connect

OTHER = "other-0123456789"


def form(**fields):
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def structured(**fields):
    return replace(SPEAK, schema=form(**fields))


@pytest.mark.parametrize(
    ("base_url", "environment", "key"),
    [
        (None, {}, KEY),
        ("https://api.openai.com:443/v1", {"ODDVILLE_API_KEY": OTHER}, KEY),
        ("http://api.openai.com/v1", {}, ""),
        ("https://api.openai.com.example/v1", {}, ""),
        ("https://models.example/v1", {}, ""),
        ("https://models.example/v1", {"ODDVILLE_API_KEY": OTHER}, OTHER),
        (None, {"OPENAI_BASE_URL": "https://models.example/v1"}, KEY),
        ("https://models.example/v2", {"OPENAI_BASE_URL": "https://models.example/v1"}, KEY),
        ("http://models.example/v1", {"OPENAI_BASE_URL": "https://models.example/v1"}, ""),
        ("http://localhost:81/v1", {"OPENAI_BASE_URL": "http://localhost:82/v1"}, ""),
    ],
)
def test_a_key_goes_only_to_its_own_server(server, monkeypatch, base_url, environment, key):
    for name, value in {"OPENAI_API_KEY": KEY, **environment}.items():
        monkeypatch.setenv(name, value)
    assert find_address("openai:m", base_url).key == key


def test_another_server_gets_nothing_of_openais_and_its_refusal_names_its_own_key(server, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    server.url += "?api-version=1"
    server.script(fails(401))
    with pytest.raises(ResumableStop, match="Check ODDVILLE_API_KEY"):
        connect(server).generate([SPEAK])
    assert KEY not in str(server.headers[0])


class Slots:
    """Answers `room` requests at once. Any more meet `fault`."""

    def __init__(self, room, fault):
        self.free, self.fault, self.turned_away = threading.Semaphore(room), fault, 0

    def __call__(self, body):
        if not self.free.acquire(blocking=False):
            self.turned_away += 1
            return self.fault
        time.sleep(0.05)
        self.free.release()
        return says("Hello.")


@pytest.mark.parametrize("fault", [hangs(), fails(500, "Context size has been exceeded.")])
def test_fewer_requests_go_at_once_to_a_server_that_cannot_take_eight(server, fault):
    server.script(slots := Slots(1, fault))
    patience = Patience(timeout=1, attempts=1, attempts_after_timeout=0)
    model = RemoteModel(find_address("openai:m", server.url), patience)
    assert [reply.text for reply in model.generate([SPEAK] * 9)] == ["Hello."] * 9
    assert slots.turned_away


def test_a_prompt_that_fills_the_cache_alone_fails_alone(server):
    server.script(fails(500, "Context size has been exceeded."))
    assert "too long" in connect(server).generate([SPEAK])[0].error


@pytest.mark.parametrize(
    "error",
    [
        [{"error": {"message": "Quota exceeded.", "details": [{"retryDelay": "0.3s"}]}}],
        {"error": {"message": "Rate limit reached. Please try again in 300ms."}},
    ],
)
def test_a_wait_that_the_body_asks_for_is_kept(server, error):
    server.script(Response(error, 429), says("Hello."))
    assert connect(server).generate([SPEAK])[0].text == "Hello."
    assert server.times[1] - server.times[0] >= 0.3


@pytest.mark.parametrize(
    ("response", "words"),
    [
        (Response({"error": {"message": "Provider error", "metadata": {"raw": "No GPU"}}}, 400), "No GPU"),
        (Response([{"error": {"message": "Unknown name"}}], 400), "HTTP 400: Unknown name"),
        (Response({"error": {"code": 402, "message": "Top up"}}), "credit is spent.*Top up"),
        (Response({"error": "No such route"}), "ends in /v1.*No such route"),
    ],
)
def test_a_stop_gives_the_servers_own_cause(server, response, words):
    server.script(response)
    server.url = server.url.removesuffix("/v1")
    with pytest.raises(ResumableStop, match=words):
        connect(server).generate([SPEAK])


def test_a_refusal_that_a_gateway_wraps_is_learnt_from(server):
    wrapped = {"error": {"message": "Provider error", "metadata": {"raw": "System role not supported"}}}
    server.script(lambda body: Response(wrapped, 400) if len(body["messages"]) > 1 else says("Hello."))
    request = GenerateRequest(messages=(Message("system", "You are Ava."), *SPEAK.messages))
    assert connect(server).generate([request])[0].text == "Hello."


def test_an_answer_that_broke_off_is_asked_for_again(server):
    server.script(says('{"text": "Hel', finish="error"), says("Hello."))
    assert connect(server).generate([SPEAK])[0].text == "Hello."


@pytest.mark.parametrize(("words", "is_cut"), [(600, False), (1500, False), (1900, True), (9000, True)])
def test_a_prompt_that_is_cut_in_silence_is_a_failed_call(server, words, is_cut):
    def small_context(body):
        response = says("Hello.")
        read = min(len(question(body)) // 4, 2048)
        response.body["usage"] |= {"prompt_tokens": read, "total_tokens": read + 3}
        return response

    server.script(small_context)
    (reply,) = connect(server).generate([GenerateRequest(messages=(Message("user", "word " * words),))])
    assert ("read only 2048 tokens" in (reply.error or ""), bool(reply.text)) == (is_cut, not is_cut)


def test_a_quote_is_never_an_enum_value_and_comes_back_as_it_was(server):
    claim = 'He is "a cheat"\nI hear'

    def strict(body):
        (value,) = body["response_format"]["json_schema"]["schema"]["properties"]["claim"]["enum"]
        return (
            fails(400, "Invalid schema") if {'"', "\n"} & set(value) else says(json.dumps({"claim": value}))
        )

    server.script(strict)
    (reply,) = connect(server).generate([structured(claim={"type": "string", "enum": [claim]})])
    assert json.loads(reply.text) == {"claim": claim}


def test_one_refused_schema_does_not_turn_off_the_others(server):
    refusal = fails(400, "Invalid schema for response_format")
    server.script(
        lambda body: refusal if "odd" in str(body.get("response_format")) else says('{"odd": "a", "b": "c"}')
    )
    model, text = connect(server), {"type": "string"}
    assert not any(model.generate([structured(**{name: text})])[0].error for name in ("b", "odd", "b"))
    assert ["response_format" in body for body in server.bodies] == [True, True, False, True]


def test_slips_that_change_no_meaning_are_mended(server):
    time_of_day = {"type": "string", "pattern": "^([01][0-9]|2[0-3]):[0-5][0-9]$"}
    plan = {"anyOf": [form(kind={"enum": ["rest"]}), form(kind={"enum": ["host"]}, time=time_of_day)]}
    request = structured(words={"type": "string", "maxLength": 5}, plan=plan)
    written = {"words": "Good day", "plan": {"kind": "Host", "time": "9:30"}, "mood": "glad"}
    server.script(says(json.dumps(written)), says(json.dumps(written).replace("9:30", "25:30")))
    good, bad = connect(server).generate([request, request])
    assert json.loads(good.text) == {"words": "Good ", "plan": {"kind": "host", "time": "09:30"}}
    assert "schema" in bad.error


@pytest.mark.parametrize(
    ("opens", "verdict"),
    [("07:00", "works"), ("7:00", "keeps to a schema's fields"), (None, "by the prompt")],
)
def test_the_probe_finds_whether_schemas_are_kept_and_then_one_is_sent_once(server, capsys, opens, verdict):
    def answer(body):
        if "Nails" in question(body):
            return says(label_of("Bread", body))
        knows = opens or "wares" in question(body)
        return says(
            json.dumps({"wares": "cake", "opens": opens, "words": "Hi."} if knows else {"text": "Buns."})
        )

    server.script(answer)
    model = connect(server)
    model.probe()
    assert f"Structured output: {verdict}" in capsys.readouterr().err
    assert not model.generate([structured(wares={"enum": ["cake", "pie"]})])[0].error
    assert ('"enum"' in question(server.bodies[-1])) == (opens is None)
    assert "pie" in question(server.bodies[-1])


def test_a_lettered_question_is_listed_once_and_keeps_its_letters(server):
    server.script(says("B", top={"B": 0.9997, "A": 0.0003}))
    (scores,) = connect(server).score([MultipleChoice("", "Which?", ("Coffee", "Tea", "Milk")).request()])
    assert scores.logprobs[:2] == pytest.approx([math.log(0.0003), math.log(0.9997)])
    listed = re.findall(r"^(\w)\. (\w+)", question(server.bodies[0]), re.MULTILINE)
    assert listed == [("A", "Coffee"), ("B", "Tea"), ("C", "Milk")]


def test_a_question_and_its_mirror_list_their_answers_alike(server):
    server.script(lambda body: says(label_of("Yes", body), top={"A": 0.5, "B": 0.5}))
    asked = [MultipleChoice("", f"Is it {number}?", YES_NO, listed=False).request() for number in range(6)]
    connect(server).score(asked)
    assert len({question(body).partition("?")[2] for body in server.bodies}) == 1


def test_sampling_gives_no_share_to_an_answer_that_was_never_given(server):
    server.script(lambda body: says(label_of("run", body)))
    assert connect(server).score([CHOOSE])[0].probabilities() == pytest.approx([0, 0, 1], abs=1e-6)


@pytest.mark.parametrize(
    ("text", "refuses"),
    [
        ("I work as an AI researcher, so I see it daily.", False),
        ("I'm an AI engineer at the mill.", False),
        ("As an AI ethicist, I worry.", False),
        ("As an AI, I have no neighbours.", True),
        ("As an AI language model I cannot say.", True),
        ("I am just an AI assistant.", True),
    ],
)
def test_a_resident_may_work_on_ai(text, refuses):
    assert is_refusal(text) == refuses
