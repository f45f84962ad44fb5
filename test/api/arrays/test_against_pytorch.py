"""Spot checks of gradients against PyTorch, whose conventions for complex numbers are ours."""

import numpy as np
import pytest

import cotan
from cotan import nn
from support.op_table import cplx, invertible, real

torch = pytest.importorskip("torch")
F = torch.nn.functional

PAIRS = {
    "gelu": (nn.gelu, F.gelu, real(5)),
    "layer_norm": (nn.layer_norm, lambda x, w, b: F.layer_norm(x, (4,), w, b), real(3, 4), real(4), real(4)),
    "group_norm": (lambda x, w: nn.group_norm(x, 2, w), lambda x, w: F.group_norm(x, 2, w), real(2, 4, 3), real(4)),
    "attention with shared heads": (
        lambda q, k, v: nn.attention(q, k, v, causal=True),
        lambda q, k, v: F.scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True),
        *(real(1, 4, 3, 2), real(1, 2, 5, 2), real(1, 2, 5, 2)),
    ),
    "complex power": (lambda z, w: z**w / abs(z), lambda z, w: z**w / abs(z), cplx(3), cplx(3)),
    "complex solve": (np.linalg.solve, torch.linalg.solve, invertible(3, 3, of=cplx), cplx(3)),
    "fft": (lambda x: np.fft.fft(x, norm="ortho"), lambda x: torch.fft.fft(x, norm="ortho"), real(7)),
}


def scalar(y):
    return (y * y + 2 * y).real.sum()


@pytest.fixture(scope="module")
def results():
    rng = np.random.default_rng(0)
    points = {name: [make(rng) for make in makers] for name, (_, _, *makers) in PAIRS.items()}
    return points, cotan.grad(lambda points: sum(scalar(PAIRS[name][0](*points[name])) for name in PAIRS))(points)


@pytest.mark.parametrize("name", PAIRS)
def test_gradient_matches_pytorch(name, results):
    tensors = [torch.tensor(array, requires_grad=True) for array in results[0][name]]
    scalar(PAIRS[name][1](*tensors)).backward()
    for ours, theirs in zip(results[1][name], tensors, strict=True):
        np.testing.assert_allclose(ours, theirs.grad.numpy(force=True), rtol=1e-10, atol=1e-12)
