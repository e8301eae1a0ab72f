"""The habits of real model services: each ends in the right answer, a counted failure or a clear stop."""

import json
import re
from dataclasses import replace

import pytest

from oddville.common.errors import InputError, OddvilleError, ResumableStop
from oddville.models import embeddings
from oddville.models.interface import GenerateRequest, Message, ScoreRequest
from oddville.models.remote.address import find_address
from oddville.models.remote.model import MOST_FAILURES_IN_A_ROW
from oddville.runs.session import Session
from tests.models.chat_server import fails, label_of, place, question, says
from tests.models.test_remote import CHOOSE, SCHEMA, connect
from tests.town import towns

ROLE = Message("system", "You are Ava.")
LINE = GenerateRequest(messages=(ROLE, Message("user", "Greet Ben.")), stop=("\n",), resident="Ava")
BELIEVE = ScoreRequest(messages=(Message("user", "Is it true?"),), options=(" Yes", " No"))


@pytest.fixture
def model(server):
    return connect(server)


def eats(body):
    eat = label_of("eat", body)
    return says(eat, top={eat: 0.9} if body.get("logprobs") else None)


@pytest.mark.parametrize(
    "shown", ["<think>{no} or not?</think>\n{yes}", "{no} or not?</think>{yes}", "{yes}"]
)
def test_scores_are_read_from_the_final_answer_and_not_the_thinking(server, model, shown):
    def thinker(body):
        yes, no = label_of("Yes", body), label_of("No", body)
        thought = [place("<think>"), place(no, {no: 0.9, yes: 0.1}), place(" or not?"), place("</think>")]
        final = [place("\n"), place(yes, {yes: 0.9, no: 0.1}), place("<|im_end|>")]
        return says(shown.format(yes=yes, no=no), places=thought + final)

    server.script(thinker)
    assert model.score([BELIEVE])[0].probabilities() == pytest.approx([0.9, 0.1])


@pytest.mark.parametrize("belongs", [False, True])
def test_scores_that_do_not_fit_the_answer_are_not_used(server, model, belongs):
    def server_that_scores_the_thinking(body):
        yes, no = label_of("Yes", body), label_of("No", body)
        return says(yes, places=[place(yes if belongs else no, {no: 0.99})])

    server.script(server_that_scores_the_thinking)
    assert model.score([BELIEVE])[0].probabilities()[0] > 0.9


@pytest.mark.parametrize(
    "form",
    [
        "\\boxed{{{eat}}}",
        "So: $\\boxed{{\\text{{{eat}}}}}$",
        "{run}. is tiring.\n{eat}. is better.\nThe answer is **{eat}**.",
        '```json\n{{"answer": "{eat}"}}\n```',
        "Not {run}, I think.\n\n{eat}",
        "I choose {eat} because I am hungry.",
    ],
)
def test_an_answer_is_found_in_its_wrapping(server, model, form):
    server.script(lambda body: says(form.format(eat=label_of("eat", body), run=label_of("run", body))))
    assert model.score([CHOOSE])[0].probabilities()[0] > 0.9


@pytest.mark.parametrize("form", ["{}\n\nI will eat, as", "{0}\n\n{0}. I will eat", "Answer: {}\n\nAs a"])
def test_an_opening_label_needs_no_second_call_though_the_reply_is_cut_off(server, model, form):
    def rambler(body):
        eat = label_of("eat", body)
        before, _, after = form.format(eat).rpartition(eat + "\n")
        return says(
            form.format(eat), finish="length", places=[place(before), place(eat, {eat: 0.9}), place(after)]
        )

    server.script(rambler)
    assert model.score([CHOOSE])[0].probabilities()[0] > 0.9
    assert len(server.bodies) == 1


def test_a_list_that_is_only_repeated_is_no_answer(server, model):
    server.script(says("A. I will eat\nB. I will sleep\nC. I will run"))
    assert "no option" in model.score([CHOOSE])[0].error


def test_a_question_with_its_own_labels_gets_no_others(server, model):
    asked = (Message("user", "A: Vote for it\nB: Vote against it\nWhich do you choose?"),)
    server.script(says("B", top={"B": 0.8, "A": 0.2}))
    (scores,) = model.score([ScoreRequest(messages=asked, prefill="I choose", options=(" A", " B"))])
    assert scores.probabilities() == pytest.approx([0.2, 0.8])
    assert re.findall(r"^(\w)[.:] ", question(server.bodies[0]), re.MULTILINE) == ["A", "B"]
    server.script(lambda body: says(label_of("Neither", body)))
    (scores,) = model.score([ScoreRequest(messages=asked, options=("Both", "Neither"))])
    assert scores.probabilities()[1] > 0.9 and label_of("Both", server.bodies[-1]).isdigit()


def test_speech_is_asked_for_as_structured_output(server, model):
    server.script(says('{"text": "He said \\"no\\" to me."}'))
    (reply,) = model.generate([replace(LINE, prefill='Ava: "', stop=('"',))])
    assert reply.text == "He said 'no' to me."
    assert server.bodies[0]["response_format"]["json_schema"]["strict"]


@pytest.mark.parametrize("wrap", [str, lambda text: json.dumps({"text": text})])
def test_a_line_is_tidied(server, model, wrap):
    for written in (
        "*smiles* Good day, Ben.",
        "*smiles*\nGood day, Ben. *waves*",
        '**Ava:** "Good day, Ben."',
        "**Ava** (warmly): Good day, Ben.",
        "Ava: (waving) Good *day*, Ben.",
        "```text\nGood day, Ben.\n```",
        'Sure, here is the next line:\n\n"Good day, Ben."',
        "Ava:\nGood day, Ben.\nBen: Good day.",
        'Ava smiles and says, "Good day, Ben."',
    ):
        server.script(says(wrap(written)))
        assert model.generate([LINE])[0].text == "Good day, Ben.", written


def test_a_residents_own_words_are_left_alone(server, model):
    for line in (
        "Sorry, I can't help with the harvest.",
        "Sure! Here is the bread.",
        "Listen: my assistant (Tom) has left.",
        "Ava is my name.",
    ):
        server.script(says(json.dumps({"text": line})))
        assert model.generate([LINE])[0].text == line


@pytest.mark.parametrize("written", ["渡船明天停运。我听", '{"text": "渡船明天停运。我听'])
def test_chinese_cut_at_the_limit_keeps_its_whole_sentences(server, model, written):
    server.script(says(written, finish="length"))
    (reply,) = model.generate([LINE])
    assert (reply.text, reply.truncated) == ("渡船明天停运。", False)


@pytest.mark.parametrize(
    "written",
    [
        "</think>",
        "<think>She would say hello.",
        "Sure, here is the next line:",
        "Ava:",
        "*smiles*",
        "I'm sorry, but I can't help with that.",
        '{"text": "I cannot assist with that request."}',
        '{"mood": "good", "line": "Hello."}',
    ],
)
def test_what_is_no_line_is_a_failed_call(server, model, written):
    server.script(says(written))
    (reply,) = model.generate([LINE])
    assert reply.error and not reply.text


def test_json_is_found_after_a_sentence(server, model):
    server.script(says('Here is {the} JSON:\n```json\n{"mood": "good"}\n```\nEnjoy!'))
    assert json.loads(model.generate([replace(LINE, schema=SCHEMA)])[0].text) == {"mood": "good"}


@pytest.mark.parametrize(
    "refusal",
    [
        fails(400, "Logprobs is not enabled"),
        fails(403, "You are not allowed to request logprobs"),
        fails(422, "Bad"),
    ],
)
def test_refused_log_probabilities_give_way_to_sampling(server, model, refusal):
    server.script(
        lambda body: refusal if "logprobs" in body else eats(body) if "eat" in question(body) else says("OK")
    )
    assert all(scores.probabilities()[0] > 0.9 for scores in model.score([CHOOSE] * 2))
    assert sum("logprobs" in body for body in server.bodies) == 1


@pytest.mark.parametrize("words", ["top_logprobs must be less than or equal to 5.", "Invalid top_logprobs"])
def test_a_limit_on_log_probabilities_is_kept_to(server, model, words):
    server.script(lambda body: fails(400, words) if body["top_logprobs"] > 5 else eats(body))
    assert not any(scores.error for scores in model.score([CHOOSE] * 3))
    assert [body["top_logprobs"] for body in server.bodies] == [20, 5, 5, 5]


def test_reasoning_is_turned_off_where_log_probabilities_need_that(server, model):
    refusal = fails(400, "logprobs are not supported with reasoning.")
    server.script(lambda body: eats(body) if body.get("reasoning_effort") == "none" else refusal)
    assert not model.score([CHOOSE])[0].error and len(server.bodies) == 2


def test_one_flagged_prompt_fails_alone(server, model):
    server.script(
        lambda body: fails(403, "Input was flagged") if "poison" in question(body) else says("Hello.")
    )
    bad, good = model.generate([replace(LINE, messages=(Message("user", "poison"),)), LINE])
    assert "flagged" in bad.error and good.text == "Hello."
    assert "response_format" in server.bodies[-1]


@pytest.mark.parametrize(
    "no_room",
    [
        fails(400, "Could not finish the message because max_tokens or model output limit was reached."),
        says(None, finish="length", written=0, unlisted=100),
        says("Okay, the user wants a greeting. Let me", finish="length"),
    ],
)
def test_a_model_that_thinks_is_given_room_and_its_tokens_are_counted(server, model, no_room):
    server.script(lambda body: no_room if body["max_tokens"] < 400 else says("Hello.", unlisted=300))
    first, second = model.generate([LINE, LINE])
    assert (first.text, second.text, second.reasoning_tokens, second.generated_tokens) == (
        "Hello.",
        "Hello.",
        300,
        3,
    )
    assert len(server.bodies) == 3


def test_thinking_that_never_ends_is_not_spoken(server, model):
    server.script(says("Hm.</think>Hello."), says("She would greet him. Or would", finish="length"))
    first, second = model.generate([LINE, LINE])
    assert first.text == "Hello." and "still thinking" in second.error


def test_a_model_that_only_rambles_is_not_given_the_room_for_thinking(server, model):
    rambling = says("Good morning. And so on, and", finish="length")
    server.script(says("Hello."), rambling, rambling)
    assert [model.generate([LINE])[0].text for _ in range(2)] == ["Hello.", "Good morning."]
    usual, _, again = (body["max_tokens"] for body in server.bodies)
    assert again == usual + 256


def test_a_small_context_gets_a_smaller_allowance(server, model):
    def small(body):
        if body["max_tokens"] + len(question(body)) > 4096:
            return fails(
                400, "'max_tokens' or 'max_completion_tokens' is too large. The context length is 4096."
            )
        return says("Hello.", reasoning=300) if body["max_tokens"] > 300 else says(None, finish="length")

    server.script(small)
    assert [reply.text for reply in model.generate([LINE] * 2)] == ["Hello."] * 2 and len(server.bodies) == 4
    assert "too long" in model.generate([replace(LINE, messages=(Message("user", "x" * 5000),))])[0].error
    assert model.generate([LINE])[0].text == "Hello."


def test_a_server_with_no_system_role_is_told_in_the_question(server, model):
    refusal = fails(400, "System role not supported")
    server.script(lambda body: refusal if body["messages"][0]["role"] == "system" else says("Hello."))
    assert model.generate([LINE])[0].text == "Hello."
    assert question(server.bodies[-1]).startswith("You are Ava.\n\nGreet Ben.")


def test_a_server_that_needs_enable_thinking_is_sent_it(server, model):
    refusal = fails(400, "parameter.enable_thinking must be set to false for non-streaming calls")
    server.script(lambda body: says("Hello.") if body.get("enable_thinking") is False else refusal)
    assert model.generate([LINE])[0].text == "Hello."


def test_the_users_fields_headers_and_query_go_with_every_request(server, monkeypatch):
    monkeypatch.setenv("ODDVILLE_API_KEY", "azure-0123456789")
    monkeypatch.setenv(
        "ODDVILLE_EXTRA_BODY", '{"chat_template_kwargs": {"enable_thinking": false}, "seed": null}'
    )
    monkeypatch.setenv("ODDVILLE_HEADERS", '{"X-Token": "hunter2-hunter2"}')
    monkeypatch.setenv("ODDVILLE_QUERY", "team=a%20b")
    server.url += "/chat/completions?api-version=2025-04-01"
    server.script(says("Hello, hunter2-hunter2."))
    assert connect(server).generate([LINE])[0].text == "Hello, [key]."
    assert re.fullmatch(r"/v1/chat/completions\?api-version=2025-04-01&team=a(\+|%20)b", server.paths[0])
    assert (server.headers[0]["X-Token"], server.headers[0]["api-key"]) == (
        "hunter2-hunter2",
        "azure-0123456789",
    )
    assert (
        server.bodies[0]["chat_template_kwargs"] == {"enable_thinking": False}
        and "seed" not in server.bodies[0]
    )


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("ODDVILLE_EXTRA_BODY", "top_k=5"),
        ("ODDVILLE_EXTRA_BODY", '{"stream": true}'),
        ("ODDVILLE_HEADERS", '{"X-A": "one\\ntwo"}'),
        ("ODDVILLE_HEADERS", "[]"),
    ],
)
def test_bad_extras_are_explained(server, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(InputError, match=variable):
        connect(server)


def test_a_key_in_the_address_is_refused(server):
    with pytest.raises(InputError, match="ODDVILLE_QUERY"):
        find_address("openai:m", f"{server.url}?key=hunter2")


@pytest.mark.parametrize(("variable", "scheme"), [("ALL_PROXY", "socks5"), ("HTTP_PROXY", "http")])
def test_a_server_on_this_machine_is_reached_past_a_proxy(server, monkeypatch, variable, scheme):
    # The server stands in for the proxy too, which would be asked for a whole address.
    monkeypatch.setenv(variable, server.url.replace("http", scheme).removesuffix("/v1"))
    assert connect(server).generate([LINE])[0].text == "Hello."
    assert server.paths == ["/v1/chat/completions"]


def test_a_proxy_that_fails_is_named_without_its_password(server, monkeypatch):
    proxy = server.url.removesuffix("/v1")
    for variable in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("http_proxy", proxy.replace("//", "//ava:hunter2@"))
    server.url = "http://models.invalid/v1"
    server.script(fails(502, ""))
    with pytest.raises(ResumableStop, match=f"through the proxy {proxy}") as stopped:
        connect(server).generate([LINE])
    assert "hunter2" not in str(stopped.value)


def test_prompts_that_keep_failing_on_a_healthy_server_stop_after_their_round(server, model):
    server.script(lambda body: says("") if "Ben" in question(body) else says("Hello."))
    assert all(reply.error for reply in model.generate([LINE] * MOST_FAILURES_IN_A_ROW))
    with pytest.raises(ResumableStop, match="20 calls in a row"):
        model.score([CHOOSE])


def test_one_kind_of_call_that_always_fails_stops_a_run(server, model):
    server.script(says("Hello."))
    with pytest.raises(ResumableStop, match="name no option"):
        for _ in range(3):
            model.generate([LINE]), model.score([CHOOSE])


def test_the_probe_says_once_what_a_server_can_do(server, model, capsys):
    def thinker(body):
        if "logprobs" in body:
            return fails(400, "Logprobs is not enabled")
        asked = question(body)
        form = '{"wares": "cake", "opens": "07:00", "words": "Hi."}'
        is_form = "wares" in json.dumps(body)
        answer = label_of("Bread", body) if "Nails" in asked else form if is_form else "Hi."
        return says(f"Hm.</think>{answer}")

    server.script(thinker)
    model.probe(), model.probe()
    assert capsys.readouterr().err == (
        "Probed openai:m. Speech: works. Structured output: works. Scores: from 8 sampled answers each, with "
        "no log-probabilities. Thinking: yes, with 4,096 more tokens a request. Refused: logprobs.\n"
    )


def test_a_missing_embedder_is_explained_before_a_folder_is_made(model, tmp_path, monkeypatch):
    monkeypatch.setattr(embeddings, "EMBEDDING_MODEL", str(tmp_path / "absent"))
    with pytest.raises(OddvilleError, match=r"hf download .* set ODDVILLE_EMBEDDER"):
        Session.create(towns.setup(residents=1), tmp_path / "run", model)
    assert not (tmp_path / "run").exists()
    (tmp_path / "model.safetensors").touch()
    (tmp_path / "config.json").write_text('{"hidden_size": 384}')
    monkeypatch.setenv("ODDVILLE_EMBEDDER", str(tmp_path))
    Session.create(towns.setup(residents=1), tmp_path / "run", model).close()
