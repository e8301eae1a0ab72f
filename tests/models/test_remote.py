import logging
import math
import threading
import traceback
from dataclasses import replace

import pytest
from genai_prices import Usage, calc_price

from oddville.common.errors import InputError, ResumableStop
from oddville.models.interface import Edit, GenerateRequest, Message, ScoreRequest, Steering
from oddville.models.loading import describe_model, load_model
from oddville.models.remote.address import find_address
from oddville.models.remote.cost import SAMPLES_PER_SCORE, cost_notice, cost_range
from oddville.models.remote.endpoint import Patience
from oddville.models.remote.model import MOST_FAILURES_IN_A_ROW, RemoteModel
from tests.models.chat_server import Response, fails, hangs, label_of, question, says

KEY = "test-0123456789abcdefghij"
SPEAK = GenerateRequest(messages=(Message("user", "Greet Ben."),))
CHOOSE = ScoreRequest(
    messages=(Message("user", "What now?"),), prefill="I will", options=(" eat", " sleep", " run")
)
SCHEMA = {
    "type": "object",
    "properties": {"mood": {"enum": ["good", "bad"]}},
    "required": ["mood"],
    "additionalProperties": False,
}


def connect(server, timeout=20):
    patience = Patience(timeout=timeout, attempts=3, attempts_after_timeout=1, first_wait=0.001)
    return RemoteModel(find_address("openai:m", server.url), patience)


@pytest.fixture
def model(server, monkeypatch):
    monkeypatch.setenv("ODDVILLE_API_KEY", KEY)
    return connect(server)


def test_a_reply_and_its_tokens(server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    model = load_model("openai:llama3:8b")
    request = replace(
        SPEAK, steering=Steering(instruction="Follow the crowd."), max_tokens=9, temperature=0.3
    )
    (reply,) = model.generate([request])
    assert (reply.text, reply.prompt_tokens, reply.generated_tokens, reply.error) == ("Hello.", 11, 3, None)
    (body,) = server.bodies
    assert (body["model"], body["max_tokens"], body["temperature"]) == ("llama3:8b", 42, 0.3)
    assert body["messages"][0] == {"role": "system", "content": "Follow the crowd."}
    assert model.info == describe_model("openai:llama3:8b") and not model.info.local


def test_requests_overlap_and_keep_their_order(server, model):
    meeting = threading.Barrier(4, timeout=20)

    def echo(body):
        meeting.wait()
        return says(question(body)[0])

    server.script(says("0"), echo)
    requests = [GenerateRequest(messages=(Message("user", str(number)),)) for number in range(5)]
    assert [reply.text for reply in model.generate(requests)] == list("01234")


@pytest.mark.parametrize(
    ("prefill", "answer", "text"),
    [
        ('Ava: "', 'Ava: "Good day." She smiles.', "Good day."),
        ('Ava: "', "“Good day.”", "Good day."),
        ('Ava: "', "Good day.", "Good day."),
        ("I want to", "I want to bake.", " bake."),
        ("I want to", "toast bread.", " toast bread."),
        ("", "<think>Hm.</think>\nOne. Two. Three.", "One. Two."),
    ],
)
def test_the_reply_continues_the_prefill(server, model, prefill, answer, text):
    server.script(says(answer))
    assert model.generate([replace(SPEAK, prefill=prefill, stop=('"',), max_sentences=2)])[0].text == text


def test_429_waits_as_long_as_it_is_told(server, model):
    server.script(fails(429, Retry_After="0.3"), says("Hello."))
    assert model.generate([SPEAK])[0].text == "Hello."
    assert server.times[1] - server.times[0] >= 0.3


@pytest.mark.parametrize(
    "fault", [fails(500), fails(503), fails(429), Response("<html>Gateway</html>"), Response({})]
)
def test_a_passing_fault_is_retried(server, model, fault):
    server.script(fault, fault, says("Hello."))
    assert model.generate([SPEAK])[0].text == "Hello."


@pytest.mark.parametrize(
    ("fault", "words", "calls"),
    [
        (fails(429, code="insufficient_quota"), "quota is spent", 1),
        (fails(429, Retry_After="3600"), "wait of 3600 s", 1),
        (fails(429), "HTTP 429", 3),
        (fails(401), "ODDVILLE_API_KEY", 1),
        (fails(404), "no such model or address", 1),
        (fails(500), "HTTP 500", 4),
        (fails(400, "unknown model"), "unknown model", 2),
    ],
)
def test_a_lasting_fault_stops_resumably(server, model, fault, words, calls):
    server.script(fault)
    with pytest.raises(ResumableStop, match=words):
        model.generate([SPEAK] * 5)
    assert len(server.bodies) == calls
    server.script(says("Back."))
    assert model.generate([SPEAK])[0].text == "Back."


def test_a_quota_that_ends_in_mid_round_stops_the_round(server, model):
    server.script(says("Hello."), says("Hello."), fails(429, code="insufficient_quota"))
    with pytest.raises(ResumableStop, match="quota"):
        model.generate([SPEAK] * 6)


def test_a_hang_is_retried_and_then_stops(server):
    server.script(hangs(), says("Hello."))
    assert connect(server, timeout=1).generate([SPEAK])[0].text == "Hello."
    server.script(hangs())
    with pytest.raises(ResumableStop, match="no answer in time"):
        connect(server, timeout=0.1).score([CHOOSE])


def test_a_server_that_has_gone_stops_resumably(server, model):
    server.close()
    with pytest.raises(ResumableStop, match="no connection"):
        model.generate([SPEAK])


def test_one_request_that_breaks_a_healthy_server_fails_alone(server, model):
    server.script(lambda body: fails(500) if "poison" in question(body) else says("Hello."))
    poison = GenerateRequest(messages=(Message("user", "poison"),))
    bad, good = model.generate([poison, SPEAK])
    assert (bad.text, good.text) == ("", "Hello.") and "HTTP 500" in bad.error
    with pytest.raises(ResumableStop):
        for _ in range(MOST_FAILURES_IN_A_ROW + 1):
            model.generate([poison])


@pytest.mark.parametrize(
    ("response", "words"),
    [
        (says(None, refusal="I cannot help."), "refused"),
        (says("A", finish="content_filter"), "refused"),
        (says(""), "empty|no option"),
        (says(None), "empty|no option"),
        (says(None, finish="length"), "empty|no option"),
        (fails(400, code="exceed_context_size_error"), "too long"),
    ],
)
def test_a_useless_answer_is_a_failed_call_with_no_text(server, model, response, words):
    server.script(response)
    (reply,), (scores,) = model.generate([SPEAK]), model.score([CHOOSE])
    assert (reply.text, scores.logprobs) == ("", ())
    for result in (reply, scores):
        assert any(word in result.error for word in words.split("|"))


def test_cut_off_text_is_flagged_and_cut_off_json_fails(server, model):
    server.script(says('{"text": "I was about to', finish="length"), says('{"mood": "go', finish="length"))
    text, structured = model.generate([SPEAK, replace(SPEAK, schema=SCHEMA)])
    assert (text.text, text.truncated, text.error) == ("I was about to", True, None)
    assert structured.text == "" and "max_tokens" in structured.error


def test_structured_replies_are_asked_for_and_checked(server, model):
    server.script(says('```json\n{"mood": "good"}\n```'), says('{"mood": "purple"}'))
    good, bad = model.generate(
        [replace(SPEAK, schema=SCHEMA), replace(SPEAK, schema=SCHEMA | {"required": []})]
    )
    assert good.text == '{"mood": "good"}'
    assert bad.text == "" and "enum" in bad.error
    assert [body["response_format"]["json_schema"]["strict"] for body in server.bodies] == [True, False]


def test_scores_come_from_log_probabilities_under_shuffled_labels(server, model):
    def answer(body):
        eat, sleep = label_of("eat", body), label_of("sleep", body)
        return says(sleep, top={sleep: 0.5, f" {sleep}": 0.1, eat: 0.3, "Well": 0.01})

    server.script(answer)
    for scores in model.score([replace(CHOOSE, seed=seed) for seed in range(8)]):
        assert [math.exp(value) for value in scores.logprobs] == pytest.approx([0.3, 0.6, 0.01])
        assert scores.by_letter and scores.lengths == (1, 1, 1)
    assert len(server.bodies) == 8
    assert len({label_of("eat", body) for body in server.bodies}) > 1
    assert len({question(body).index("eat") for body in server.bodies}) > 1


@pytest.mark.parametrize("form", ["{}", "**{}**", "Answer: {}.", "I will run, of course"])
def test_missing_log_probabilities_fall_back_to_sampling(server, model, form):
    server.script(lambda body: says(form.format(label_of("run", body))))
    for scores in model.score([CHOOSE, CHOOSE]):
        assert scores.probabilities() == pytest.approx([0, 0, 1], abs=1e-6)
        assert scores.prompt_tokens == 11 * SAMPLES_PER_SCORE
    assert sum("logprobs" in body for body in server.bodies) == 1


def test_prose_is_not_mistaken_for_a_label(server, model):
    server.script(says("A hard question."))
    assert "no option" in model.score([CHOOSE])[0].error


def test_a_reasoning_model_is_probed_once(server, model):
    def reasoner(body):
        if "max_tokens" in body:
            return fails(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
        for name in ("logprobs", "temperature"):
            if name in body:
                return fails(400, f"Unsupported parameter: '{name}'.")
        if body["max_completion_tokens"] < 200:
            return says(None, finish="length", written=0, reasoning=body["max_completion_tokens"])
        return says(label_of("eat", body), written=1, reasoning=200)

    server.script(reasoner)
    first, second = model.score([CHOOSE, CHOOSE])
    assert first.probabilities()[0] > 0.9
    assert (first.reasoning_tokens, second.reasoning_tokens, second.generated_tokens) == (1616, 1600, 8)
    assert len(server.bodies) == 4 + 2 * SAMPLES_PER_SCORE


def test_activation_edits_are_refused_with_the_reason(server, model):
    with pytest.raises(InputError, match="activations"):
        model.score([replace(CHOOSE, steering=Steering((Edit("x", "y", 1.0),)))])
    assert not server.bodies


@pytest.mark.parametrize("status", [400, 401, 403, 429, 500])
def test_the_key_reaches_the_server_and_nothing_else(server, model, caplog, status):
    caplog.set_level(logging.DEBUG)
    server.script(fails(status, f"Incorrect key {KEY} or sk-abc***wxyz"))
    with pytest.raises(ResumableStop) as stopped:
        model.generate([SPEAK])
    seen = "".join(traceback.format_exception(stopped.value)) + caplog.text + repr(find_address("openai:m"))
    assert KEY not in seen and "wxyz" not in seen
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(
    ("name", "url", "words"),
    [
        ("openai:", None, "after the colon"),
        ("openai:m", None, "OPENAI_API_KEY"),
        ("openai:m", "localhost:8000", "must look like"),
        ("openai:m", "http://ava:hunter2@127.0.0.1/v1", "password"),
        ("owner/model", "http://127.0.0.1/v1", "openai:owner/model"),
        ("None", None, "needs a model"),
    ],
)
def test_bad_settings_are_explained(server, name, url, words):
    with pytest.raises(InputError, match=words) as refused:
        load_model(name, base_url=url)
    assert "hunter2" not in str(refused.value)


def test_cost_is_shown_only_where_something_is_billed(server, monkeypatch):
    assert cost_notice(None, 1400) is None
    assert cost_notice("openai:m", 1400, server.url) is None
    tokens = Usage(input_tokens=1400 * 400 // 100, output_tokens=1400 * 120 // 100)
    listed = float(calc_price(tokens, "gpt-5.4-mini", provider_id="openai").total_price) * 100
    assert cost_range("openai:gpt-5.4-mini", 1400).high == pytest.approx(listed)
    unknown = cost_notice("openai:unheard-of", 1400)
    assert "560,000 tokens" in unknown and "ODDVILLE_PRICE" in unknown and "$" not in unknown
    monkeypatch.setenv("ODDVILLE_PRICE", "$1.50, 6")
    assert "$0.15 to $1.85" in cost_notice("openai:any", 1400)
    monkeypatch.setenv("ODDVILLE_PRICE", "cheap")
    with pytest.raises(InputError, match="two prices"):
        cost_notice("openai:any", 1400)
