from dataclasses import replace
from itertools import count

import pytest
import torch

from oddville.models.engine.choice import PACKABLE
from oddville.models.engine.packed import GPU_PASS, PackedEngine
from oddville.models.engine.passes import PassSizes
from oddville.models.engine.plain import PlainEngine
from oddville.models.interface import GenerateRequest, Message, ScoreRequest
from oddville.models.local import LocalModel
from oddville.models.watching import GaveWay, Watch, watched
from tests.models.rounds import EXAMPLE, SYSTEM, make_round, serve
from tests.models.tiny import INFO, int8_model, make_model, make_network, shared_tokenizer

WINDOWED = {
    "mistral": {"sliding_window": 24},
    "phi3": {"sliding_window": 24},
    "gemma3_text": {"sliding_window": 24, "layer_types": ["sliding_attention", "full_attention"]},
    "qwen2": {"sliding_window": 24, "use_sliding_window": True, "max_window_layers": 1},
    "qwen3": {"sliding_window": 24, "use_sliding_window": True, "max_window_layers": 1},
    "smollm3": {"no_rope_layer_interval": 2},
    "granite": {"logits_scaling": 2.0, "residual_multiplier": 0.5, "attention_multiplier": 0.2},
}


def assert_agree(fast, plain, requests):
    (replies, scores), (plain_replies, plain_scores) = serve(fast, requests), serve(plain, requests)
    assert replies == plain_replies
    assert any(reply.generated_tokens > 1 for reply in replies)
    for ours, theirs in zip(scores, plain_scores, strict=True):
        assert ours.error is None and ours.logprobs == pytest.approx(theirs.logprobs, abs=2e-3)


def count_tokens_read(model):
    """A list that grows by the size of each forward pass."""
    sizes = []
    embeddings = model.engine._network._network.get_input_embeddings()
    embeddings.register_forward_hook(lambda _, inputs, __: sizes.append(inputs[0].numel()))
    return sizes


@pytest.mark.parametrize("kind", sorted(PACKABLE))
def test_each_packable_architecture_agrees_with_the_plain_loop(kind):
    fast, plain = (
        make_model(kind, engine, **WINDOWED.get(kind, {})) for engine in (PackedEngine, PlainEngine)
    )
    assert_agree(fast, plain, make_round(1))


def cramp(model, slots=300):
    model.engine.reader.sizes = PassSizes(tokens=37, queries=5, keys=400, padding=50, step=40, replies=3)
    model.engine.capacity = slots
    model.forget()
    return model


@pytest.mark.parametrize("slots", [40, 700])
def test_steered_rows_agree_however_the_work_is_cut_up(steerings, slots):
    fast = cramp(make_model(), slots)
    assert_agree(fast, make_model(engine=PlainEngine), make_round(2, 12, steerings))


def test_steered_rows_agree_when_batched_as_on_cuda(steerings):
    fast = make_model()
    fast.engine.reader.sizes, fast.engine._reads_alone = GPU_PASS, False
    assert_agree(fast, make_model(engine=PlainEngine), make_round(2, 12, steerings))


@pytest.mark.parametrize("kind", ["llama", "qwen2", "qwen3"])
def test_bfloat16_kernels_stay_close_to_float32(kind, steerings):
    requests = make_round(5, 8, steerings)[1]
    exact = make_model(kind, PlainEngine).score(requests)
    rounded = LocalModel(make_network(kind).bfloat16(), shared_tokenizer(), INFO).score(requests)
    for ours, theirs in zip(rounded, exact, strict=True):
        assert ours.logprobs == pytest.approx(theirs.logprobs, rel=0.04)


def test_options_are_not_scored_in_the_steps_of_bfloat16():
    network = make_network(dtype=torch.bfloat16)
    LocalModel(network, shared_tokenizer(), INFO)
    best = network.lm_head(torch.full((1, 32), 5.0, dtype=torch.bfloat16)).topk(8).values
    assert best.dtype == torch.float32 and not torch.equal(best, best.bfloat16().float())


def test_steering_changes_only_its_own_request(steerings):
    model, request = make_model(), make_round(3)[1][0]
    scores = model.score([replace(request, steering=steering) for steering in steerings])
    assert scores[0].logprobs == pytest.approx(model.score([request])[0].logprobs, abs=1e-3)
    assert len({round(result.logprobs[0], 1) for result in scores}) == len(steerings)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32])
def test_results_are_the_same_bits_with_a_cold_a_warm_or_a_full_cache(steerings, dtype):
    rounds = [make_round(seed, 5, steerings) for seed in range(3)]
    cold = [serve(make_model(dtype=dtype), requests) for requests in rounds]
    model = make_model(dtype=dtype)
    assert [serve(model, requests) for requests in rounds] == cold
    assert [serve(model, requests) for requests in reversed(rounds)] == cold[::-1]
    cramp(model, 200)
    cold = [serve(cramp(make_model(dtype=dtype), 200), requests) for requests in rounds]
    assert [serve(model, requests) for requests in rounds + rounds] == cold + cold


@pytest.mark.parametrize("kind", sorted(PACKABLE))
def test_in_int8_a_result_is_the_same_bits_in_any_batch(kind, steerings):
    speak, choose = make_round(8, 6, steerings if kind in ("llama", "smollm3") else steerings[:3])
    speak = [replace(one, max_tokens=min(one.max_tokens, 9)) for one in speak]
    model = int8_model(kind, **WINDOWED.get(kind, {}))
    replies, scores = serve(model, (speak, choose))
    for request, score in zip(choose, scores, strict=True):
        model.forget()
        assert model.score([request]) == [score]
    assert serve(cramp(model), (speak[::-1], choose[::-1])) == (replies[::-1], scores[::-1])
    assert model.engine.tree.held == 0


def test_nothing_is_asked_twice():
    model, (speak, choose) = int8_model(), make_round(9, 3)
    results = serve(model, (speak, choose))
    read = count_tokens_read(model)
    again = [replace(one, purpose="another arm") for one in speak], [replace(one, seed=5) for one in choose]
    assert serve(model, again) == results and not read


def test_descriptions_outlast_the_questions_that_follow_them():
    def ask(who, question):
        messages = (Message("system", f"{who} lives by the river."), Message("user", question))
        model.score([ScoreRequest(messages=messages, options=("x",))])

    model = int8_model()
    model.engine.capacity = 300
    model.forget()
    ask("Ava", "Well?")
    for number in range(12):
        ask("Ben", f"{number} is a question that nobody will ask again.")
    read = count_tokens_read(model)
    ask("Ava", "Why?")
    assert model.engine.tree.capacity == 300 and read == [len("E\nSuser\nWhy?E\nSassistant\n")]


def test_an_interrupted_pass_spoils_nothing():
    def interrupt(*_):
        raise KeyboardInterrupt

    model, requests = int8_model(), make_round(9, 3)
    hook = model.engine._network._network.model.layers[0].register_forward_hook(interrupt)
    with hook, pytest.raises(KeyboardInterrupt):
        serve(model, requests)
    assert serve(model, requests) == serve(int8_model(), requests)


@pytest.mark.parametrize("dtype", ["int8", "float32"])
@pytest.mark.parametrize("patience", [0, 1, 5, 18, 41])
def test_a_batch_that_gives_way_gives_the_same_results_afterwards(steerings, dtype, patience):
    make = int8_model if dtype == "int8" else make_model
    model, requests, asked = cramp(make()), make_round(9, 6, steerings), count()
    with watched(Watch(should_give_way=lambda: next(asked) >= patience)), pytest.raises(GaveWay):
        serve(model, requests)
    assert model.engine.tree.held == 0
    assert serve(model, requests) == serve(cramp(make()), requests)


def test_a_watcher_is_shown_a_reply_as_it_grows():
    shown, request = [], GenerateRequest(messages=(Message("user", "Why?"),), max_tokens=6, temperature=0)
    with watched(Watch(on_words=lambda _, text: shown.append(text))):
        (reply,) = int8_model().generate([request])
    assert len(shown) == reply.generated_tokens > 1 and shown[-1] == reply.text
    assert all(reply.text.startswith(text) for text in shown)


def test_shared_tokens_are_read_once_and_finished_replies_cost_nothing():
    model = int8_model()
    model.score([ScoreRequest(messages=(SYSTEM, *EXAMPLE, Message("user", "Well?")), options=("x", "y"))])
    read = count_tokens_read(model)
    messages = (SYSTEM, *EXAMPLE, Message("user", "Well, then?"))
    model.score([ScoreRequest(messages=messages, options=(option,)) for option in "xyz"])
    assert read == [len(", then?E\nSassistant\n")]
    read.clear()
    model.generate([GenerateRequest(messages=messages, seed=size, max_tokens=size) for size in (1, 2, 4)])
    # The prompt's last token is read again for its logits, with a guess or two.
    assert read[0] < 8 and len(read) == 4 and read[3] == 1


def test_forced_tokens_take_no_steps_of_their_own(steerings):
    field = {"enum": ["walk by the pond", "walk by the mill", "read"]}
    fields = {"morning": field, "evening": field}
    schema = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
    requests = [replace(one, schema=schema, max_tokens=90) for one in make_round(6, 5, steerings)[0]]
    model = make_model()
    passes = count_tokens_read(model)
    replies = model.generate(requests)
    assert replies == make_model(engine=PlainEngine).generate(requests)
    assert min(reply.generated_tokens for reply in replies) > 30 and len(passes) <= 10


def test_right_guesses_save_steps_and_change_nothing():
    # With small weights and no randomness, a network soon repeats itself.
    requests = [replace(one, temperature=0, max_tokens=60) for one in make_round(7, 3)[0]]
    model = make_model(initializer_range=0.08)
    passes = count_tokens_read(model)
    replies = model.generate(requests)
    assert replies == make_model(engine=PlainEngine, initializer_range=0.08).generate(requests)
    assert len(passes) < 0.8 * max(reply.generated_tokens for reply in replies)


def test_a_growing_dialogue_is_read_a_line_at_a_time_with_the_same_result():
    def turn(lines):
        prefill = "".join(f"Line {number} of a long talk.\n" for number in range(lines)) + "Next:"
        return [GenerateRequest(messages=(SYSTEM, EXAMPLE[0]), prefill=prefill, max_tokens=5)]

    model = int8_model()
    model.generate(turn(2))
    read = count_tokens_read(model)
    assert model.generate(turn(3)) == int8_model().generate(turn(3))
    assert read[0] == len(model.tokenizer.encode("Line 2 of a long talk.\nNext:"))


def test_another_architecture_is_served_by_the_plain_loop(caplog):
    model = make_model("gemma2")
    replies, scores = serve(model, make_round(4, 2))
    assert isinstance(model.engine, PlainEngine) and "one at a time" in caplog.text
    assert not any(result.error for result in replies + scores)
