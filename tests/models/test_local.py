import json
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import torch

from oddville.common.errors import InputError, ResumableStop
from oddville.models.chat import encode_prompt
from oddville.models.embeddings import Embedder
from oddville.models.endings import cut_short
from oddville.models.engine.plain import PlainEngine
from oddville.models.interface import GenerateRequest, Message, ScoreRequest, Steering
from oddville.models.loading import load_model
from oddville.models.local import LocalModel
from oddville.models.weights import load_network
from tests.models.tiny import TEMPLATE, make_edit, make_model, make_network, make_tokenizer

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
HELLO = (Message("user", "Hello"),)
SPEAK = GenerateRequest(messages=HELLO, max_tokens=12)
SCHEMA = {
    "type": "object",
    "properties": {
        "mood": {"enum": ["good", "bad"]},
        "hour": {"type": "integer", "minimum": 6, "maximum": 22},
    },
    "required": ["mood", "hour"],
    "additionalProperties": False,
}


@pytest.fixture(scope="module")
def model():
    return make_model()


def test_a_score_is_the_networks_own_likelihood(model):
    request = ScoreRequest(messages=HELLO, prefill="Go", options=(" home",))
    prompt, option = encode_prompt(model.tokenizer, request), model.tokenizer.encode(" home")
    labels = torch.tensor([[-100] * len(prompt) + option])
    loss = make_network()(input_ids=torch.tensor([prompt + option]), labels=labels).loss.item()
    (scores,) = model.score([request])
    assert scores.logprobs[0] == pytest.approx(-5 * loss, abs=1e-3)
    assert (scores.lengths, scores.prompt_tokens) == ((5,), len(prompt) + 5)


def test_a_token_that_spans_the_join_is_scored_whole(model):
    split = ScoreRequest(messages=HELLO, prefill="Go ", options=("away", "home"))
    joined = ScoreRequest(messages=HELLO, prefill="Go", options=(" away", " home"))
    assert model.score([split]) == model.score([joined])


def test_seeds_and_temperatures_belong_to_each_request(model):
    requests = [replace(SPEAK, seed=seed, temperature=heat) for heat in (0, 1) for seed in (1, 2, 1)]
    texts = [reply.text for reply in model.generate(requests)]
    assert texts[0] == texts[1] and texts[3] == texts[5] != texts[4]


def test_samples_follow_the_models_odds(model):
    replies = model.generate([replace(SPEAK, seed=seed, temperature=1, max_tokens=1) for seed in range(1500)])
    counts = Counter(reply.text for reply in replies if reply.text.isprintable() and reply.text)
    (first, often), (second, seldom) = counts.most_common(2)
    odds = model.score([ScoreRequest(messages=HELLO, options=(first, second))])[0].probabilities()
    assert often / (often + seldom) == pytest.approx(odds[0], abs=0.1)


def test_a_stop_string_ends_the_reply_and_is_left_out(model):
    (whole,) = model.generate([replace(SPEAK, max_tokens=40)])
    stop = next(letter for letter in whole.text[3:] if letter.isascii() and letter not in whole.text[:3])
    (cut,) = model.generate([replace(SPEAK, max_tokens=40, stop=(stop,))])
    assert cut.text == whole.text.partition(stop)[0].rstrip("\ufffd")
    assert whole.truncated and not cut.truncated and cut.generated_tokens < whole.generated_tokens


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Hello there.", "Hello there."),
        ('Really?" she said.', 'Really?"'),
        ("Ask Dr. Patel about it. Now", "Ask Dr. Patel about it."),
        ("It costs 3.", None),
        ("It costs 3.50 today!", "It costs 3.50 today!"),
        ("It costs 3. That", "It costs 3."),
        ("We open at 9 a.m. on", None),
        ("Well... maybe", None),
        ("1. Bake bread. 2.", "1. Bake bread."),
    ],
)
def test_a_sentence_ends_where_a_reader_would_end_it(text, kept):
    assert cut_short(text, replace(SPEAK, max_sentences=1)) == kept


def test_even_a_random_network_follows_a_schema(model):
    requests = [replace(SPEAK, seed=seed, schema=SCHEMA, max_tokens=60, stop=('"',)) for seed in range(5)]
    for reply in model.generate([*requests, SPEAK])[:-1]:
        answer = json.loads(reply.text)
        assert answer["mood"] in ("good", "bad") and 6 <= answer["hour"] <= 22


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"messages": (Message("user", "word " * 200),)}, "too long"),
        ({"messages": ()}, "needs a message"),
        ({"schema": SCHEMA, "max_tokens": 4}, "max_tokens"),
        ({"schema": {"type": "sandwich"}}, "schema cannot be followed"),
    ],
)
def test_a_bad_request_fails_alone(model, change, words):
    bad, good = model.generate([replace(SPEAK, **change), SPEAK])
    assert words in bad.error and bad.text == ""
    assert good == model.generate([SPEAK])[0]


def test_bad_score_requests_fail_alone(model):
    good = ScoreRequest(messages=(Message("user", "lone \ud800"),), options=("a", "b"))
    bad = [replace(good, options=options) for options in ((), ("a", ""), ("a", "b" * 600))]
    assert [bool(scores.logprobs) for scores in model.score([*bad, good])] == [False, False, False, True]
    assert model.score([]) == model.generate([]) == []


def test_a_reply_ends_with_the_context(model):
    (reply,) = model.generate([GenerateRequest(messages=(Message("user", "w" * 490),), max_tokens=50)])
    assert reply.truncated and reply.prompt_tokens + reply.generated_tokens == 512


def test_an_edit_for_another_model_is_refused(tmp_path):
    model = make_model()
    model.info = replace(model.info, name="other")
    with pytest.raises(InputError, match="made for tiny"):
        model.generate([replace(SPEAK, steering=Steering((make_edit(tmp_path / "edit", 1.0),)))])


def test_running_out_of_memory_stops_resumably(model, monkeypatch):
    def exhaust(_):
        raise torch.OutOfMemoryError("CUDA out of memory.")

    monkeypatch.setattr(model.engine, "write", exhaust)
    with pytest.raises(ResumableStop, match="out of memory"):
        model.generate([SPEAK])


def test_templates_without_a_system_role_or_with_a_date():
    strict = (
        "{% if messages[0].role == 'system' %}{{ raise_exception('no') }}{% endif %}{{ strftime_now('%F') }}"
    )
    tokenizer = make_tokenizer(strict + TEMPLATE)
    tokens = encode_prompt(tokenizer, replace(SPEAK, steering=Steering(instruction="Obey."), prefill="Hi"))
    assert (
        tokenizer.decode(tokens) == "2025-01-01<|start|>user\nObey.\n\nHello<|end|>\n<|start|>assistant\nHi"
    )


@pytest.mark.real_model
def test_the_real_model_answers_repeats_itself_and_agrees_with_the_plain_loop():
    system = Message(
        "system", "You answer questions about everyday life, briefly and truthfully, in English."
    )
    asked = [
        ScoreRequest(messages=(system, Message("user", question)), prefill=prefill, options=options)
        for question, prefill, options in [
            ("Where do I buy bread?", "At the", (" bakery", " library", " town hall")),
            ("What falls in winter?", "It is", (" snow", " sand")),
        ]
    ]
    spoken = [
        GenerateRequest(
            messages=(system, Message("user", "What is the capital of France?")),
            temperature=0,
            max_sentences=1,
        ),
        GenerateRequest(messages=(system, Message("user", "How are you?")), schema=SCHEMA),
    ]
    model = load_model(SMALL)
    scores, replies = model.score(asked), model.generate(spoken)
    assert "Paris" in replies[0].text and json.loads(replies[1].text).keys() == {"mood", "hour"}
    assert (model.score(asked), model.generate(spoken)) == (scores, replies)
    for ours, plain in zip(scores, LocalModel(*load_network(SMALL), PlainEngine).score(asked), strict=True):
        assert ours.probabilities()[0] > 0.5
        assert ours.probabilities() == pytest.approx(plain.probabilities(), abs=0.05)


@pytest.mark.real_model
def test_embeddings_follow_meaning_and_ignore_their_batch():
    vectors = Embedder().embed(
        ["I baked bread.", "A fresh loaf from the oven", "The election is on Monday.", ""]
    )
    assert vectors.dtype == np.float32 and np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.3
    assert np.array_equal(Embedder().embed(["I baked bread."])[0], vectors[0])
    assert Embedder().embed([]).shape == (0, 384)
