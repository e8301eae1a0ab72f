from dataclasses import replace

import pytest
import torch
from torch import nn

from oddville.models import hardware
from oddville.models.engine.int8 import Int8Linear, rotated
from oddville.models.engine.packed import PackedEngine
from oddville.models.engine.plain import PlainEngine
from oddville.models.local import LocalModel
from tests.models.rounds import make_round, serve
from tests.models.tiny import INFO, make_model, make_network, shared_tokenizer


def int8_model(kind="llama", engine=PackedEngine):
    return LocalModel(make_network(kind), shared_tokenizer(), replace(INFO, dtype=hardware.INT8), engine)


def layer_and_inputs(width=192, outputs=80, bias=True):
    torch.manual_seed(outputs)
    return nn.Linear(width, outputs, bias).requires_grad_(False), torch.randn(9, width)


def relative_error(ours, exact):
    return ((ours - exact).norm() / exact.norm()).item()


@pytest.mark.parametrize("width", [192, 48, 7])
def test_a_product_is_close_to_float32(width):
    exact, inputs = layer_and_inputs(width)
    assert relative_error(Int8Linear.of(exact.weight, exact.bias)(inputs), exact(inputs)) < 0.015


def test_one_huge_feature_leaves_the_rest_their_precision():
    exact, inputs = layer_and_inputs(bias=False)
    # Rounded as they stand, in steps of 100 / 127, the other features would be a quarter noise.
    inputs[:, 5], exact.weight[:, 5] = 100, 0
    assert relative_error(Int8Linear.of(exact.weight)(inputs), exact(inputs)) < 0.1


@pytest.mark.parametrize("signs", [(1, 1), (-1, -1), (1, -1), (1, 0)])
def test_the_largest_sums_are_not_clipped(signs):
    weights = rotated(torch.tensor([signs * 96], dtype=torch.float32))
    inputs = rotated(torch.tensor([[1.0, 1.0] * 96, [1.0, -1.0] * 96]))
    assert Int8Linear.of(weights)(inputs) == pytest.approx(inputs @ weights.T, abs=2)


def test_no_row_depends_on_its_neighbours():
    exact, inputs = layer_and_inputs(bias=False)
    linear, changed = Int8Linear.of(exact.weight), inputs.clone()
    changed[0], changed[1], changed[2] = 1e6, 0, torch.nan
    outputs = linear(changed)
    assert torch.equal(outputs[3:], linear(inputs)[3:])
    assert not outputs[1].any() and outputs[2].isnan().all()


def test_gradients_reach_the_inputs():
    exact, inputs = layer_and_inputs(outputs=64)
    inputs.requires_grad_()
    ours, theirs = (
        torch.autograd.grad(linear(inputs).sin().sum(), inputs)[0]
        for linear in (Int8Linear.of(exact.weight, exact.bias), exact)
    )
    assert relative_error(ours, theirs) < 0.03


@pytest.mark.parametrize("engine", [PackedEngine, PlainEngine])
@pytest.mark.parametrize("kind", ["llama", "qwen2", "qwen3"])
def test_steered_scores_stay_close_to_float32(kind, engine, steerings):
    requests = make_round(5, 8, steerings)[1]
    exact, rounded = make_model(kind, PlainEngine).score(requests), int8_model(kind, engine).score(requests)
    assert rounded != exact
    for ours, theirs in zip(rounded, exact, strict=True):
        assert ours.logprobs == pytest.approx(theirs.logprobs, rel=0.04)


def test_results_are_the_same_bits_with_a_cold_or_a_warm_cache(steerings):
    rounds = [make_round(seed, 5, steerings) for seed in range(3)]
    cold, model = [serve(int8_model(), requests) for requests in rounds], int8_model()
    assert [serve(model, requests) for requests in rounds + rounds[::-1]] == cold + cold[::-1]


@pytest.mark.parametrize(
    ("bfloat16", "int8", "asked", "chosen"),
    [
        (True, True, "", "int8"),
        (True, False, "", "bfloat16"),
        (False, True, "", "int8"),
        (False, False, "", "float32"),
        (False, True, " Float32 ", "float32"),
        (True, True, "bfloat16", "bfloat16"),
    ],
)
def test_the_arithmetic_follows_the_cpu_unless_it_is_named(monkeypatch, bfloat16, int8, asked, chosen):
    monkeypatch.setattr(hardware, "_has_bfloat16", lambda _: bfloat16)
    monkeypatch.setattr(hardware, "has_fast_int8", lambda: int8)
    monkeypatch.setenv("ODDVILLE_DTYPE", asked)
    assert hardware.choose_arithmetic(torch.device("cpu"), hardware.Size("m", 1000)) == chosen
