import pytest
import torch
from torch import nn

from oddville.models import hardware
from oddville.models.engine import products
from oddville.models.engine.int8 import Int8Linear, rotated
from oddville.models.engine.packed import PackedEngine
from oddville.models.engine.plain import PlainEngine
from oddville.models.engine.products import CudaProduct, FbgemmProduct, OneDnnProduct, Product
from tests.models.rounds import make_round
from tests.models.tiny import int8_model, make_model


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


@pytest.mark.parametrize("kind", [Product, CudaProduct, FbgemmProduct, OneDnnProduct])
@pytest.mark.parametrize("rows", [1, 40])
def test_every_kernel_gives_the_exact_sums_and_comes_back_from_its_image(kind, rows):
    if not products._works(kind, hardware.CPU):
        pytest.skip("this processor lacks the kernel")
    torch.manual_seed(rows)
    whole, inputs = torch.randint(-63, 64, (96, 160), dtype=torch.int8), torch.randint(-127, 128, (rows, 160))
    steps = torch.full((96,), 0.25)
    product = kind.from_image(kind(whole, steps).image(), steps, 160)
    assert torch.equal(product.integers(), whole)
    assert torch.equal(product.times(kind.operand(inputs.float())), inputs @ whole.long().T / 4)


@pytest.mark.parametrize(
    ("machine", "features", "first"),
    [
        ("x86_64", {"avx2": True, "avx512_vnni": True}, (OneDnnProduct,)),
        ("AMD64", {"avx2": True, "avx_vnni": True}, (OneDnnProduct,)),
        ("x86_64", {"avx2": True}, (FbgemmProduct,)),
        ("aarch64", {}, ()),
    ],
)
def test_the_kernel_follows_the_processor(monkeypatch, machine, features, first):
    monkeypatch.setattr(products.platform, "machine", lambda: machine)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: features)
    assert products._candidates(hardware.CPU)[:1] == first


def test_without_its_fast_kernels_pytorch_still_keeps_8_bits_and_the_user_is_told(monkeypatch, caplog):
    monkeypatch.setattr(products, "_candidates", lambda _: (FbgemmProduct,))
    monkeypatch.delattr(torch, "_make_per_channel_quantized_tensor")
    assert products.fastest_product.__wrapped__(hardware.CPU) is Product and "slower" in caplog.text


def test_a_gradient_is_passed_on_for_the_rows_that_carry_it():
    torch.manual_seed(0)
    weight, inputs = torch.randn(64, 128), torch.randn(100, 128, requires_grad=True)
    gradient = torch.randn(100, 64) * torch.tensor([1.0, *[0.001] * 9]).repeat(10)[:, None]
    Int8Linear.of(weight)(inputs).backward(gradient)
    exact = gradient @ weight
    assert (inputs.grad - exact).norm() < 0.03 * exact.norm()
    assert inputs.grad.any(1).sum() == 16
