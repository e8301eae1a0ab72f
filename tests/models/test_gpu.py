"""The GPU paths, on random weights. Skipped without a GPU. With -s, the last test prints speeds."""

import random
import time
import warnings
from dataclasses import replace

import pytest
import torch
from huggingface_hub import constants

from oddville.models import hardware, memory
from oddville.models.engine.int8 import quantise_network
from oddville.models.engine.plain import PlainEngine
from oddville.models.interface import GenerateRequest, Message, ScoreRequest
from oddville.models.local import LocalModel
from oddville.models.weights import load_network
from tests.models.rounds import make_round, serve
from tests.models.tiny import INFO, make_model, make_network, shared_tokenizer

GPU = hardware.choose_device()
pytestmark = pytest.mark.skipif(GPU.type == "cpu", reason="there is no GPU")
needs_cuda = pytest.mark.skipif(GPU.type != "cuda", reason="there is no CUDA")
SMOLLM3 = {
    "hidden_size": 2048,
    "intermediate_size": 11008,
    "num_hidden_layers": 36,
    "num_attention_heads": 16,
    "num_key_value_heads": 4,
    "head_dim": 128,
    "vocab_size": 128_256,
    "max_position_embeddings": 65_536,
    "initializer_range": 0.02,
}


def on_gpu(kind, dtype):
    network = make_network(kind).to(GPU, hardware.TORCH_DTYPES[dtype])
    if dtype == hardware.INT8:
        quantise_network(network)
    return LocalModel(network, shared_tokenizer(), replace(INFO, device=str(GPU), dtype=dtype))


@pytest.mark.parametrize("kind", ["smollm3", "qwen3"])
@pytest.mark.parametrize(("dtype", "error"), [("float32", 1e-3), ("bfloat16", 0.05), ("int8", 0.05)])
def test_steered_batches_agree_with_the_cpu_and_repeat_exactly(kind, dtype, error, steerings):
    model, requests = on_gpu(kind, dtype), make_round(5, 8, steerings)
    replies, scores = serve(model, requests)
    exact_replies, exact_scores = serve(make_model(kind, PlainEngine), requests)
    for ours, theirs in zip(scores, exact_scores, strict=True):
        assert ours.logprobs == pytest.approx(theirs.logprobs, rel=error)
    assert dtype != "float32" or replies == exact_replies
    assert serve(model, requests) == (replies, scores)


@needs_cuda
def test_a_batch_of_questions_waits_for_the_gpu_once():
    model, (_, questions) = on_gpu("smollm3", "bfloat16"), make_round(5, 8)
    with warnings.catch_warnings(record=True, action="always") as waits:
        torch.cuda.set_sync_debug_mode("warn")
        model.score(questions)
        torch.cuda.set_sync_debug_mode("default")
    assert len([wait for wait in waits if "called a synchronizing" in str(wait.message)]) == 1


@pytest.fixture(scope="module")
def full_size(tmp_path_factory):
    folder = tmp_path_factory.mktemp("full-size")
    with GPU:
        make_network("smollm3", torch.bfloat16, **SMOLLM3).save_pretrained(folder)
    shared_tokenizer().save_pretrained(folder)
    return folder


@needs_cuda
@pytest.mark.parametrize(("gigabytes", "dtype"), [(6, "int8"), (12, "bfloat16")])
def test_the_default_models_shape_fits_and_runs(full_size, monkeypatch, gigabytes, dtype):
    def message(role, length):
        return Message(role, "".join(draw.choices("bcdefghijk", k=length)))

    def timed(work):
        start = time.perf_counter()
        return work(), round(time.perf_counter() - start, 2)

    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(full_size.parent))
    torch.cuda.empty_cache()
    torch.cuda.reset_peak_memory_stats()
    # The driver and the desktop take some.
    torch.cuda.set_per_process_memory_fraction(min((gigabytes - 0.7) * 1e9 / memory.total_bytes(GPU), 1.0))
    monkeypatch.setattr(memory, "total_bytes", lambda _: gigabytes * 10**9)
    model, loading = timed(lambda: LocalModel(*load_network(str(full_size))))
    draw = random.Random(0)
    people = [message("system", 150) for _ in range(28)]
    prompts = [(person, message("user", 130)) for person in people for _ in range(8)]
    scores, scoring = timed(
        lambda: model.score([ScoreRequest(messages=one, options=("A", "B")) for one in prompts])
    )
    asked = [GenerateRequest(messages=one, max_tokens=24) for one in prompts[::7]]
    replies, writing = timed(lambda: model.generate(asked))
    peak = round(torch.cuda.max_memory_reserved() / 1e9, 2)
    print(f"{dtype}: load {loading} s, 224 questions {scoring} s, 32 replies {writing} s, peak {peak} GB")
    assert (model.info.device, model.info.dtype) == ("cuda", dtype)
    assert not any(result.error for result in scores + replies)
