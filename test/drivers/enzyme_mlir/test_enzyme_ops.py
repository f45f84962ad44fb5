"""Enzyme-MLIR's ops, in each of their spellings, give the right numbers."""

import subprocess
from pathlib import Path

import numpy as np
import pytest

import cotan

PROGRAM = Path(__file__).with_name("Inputs") / "ops.mlir"
X, Y = 0.7, 1.9


@pytest.fixture(scope="module")
def module():
    return cotan.load(PROGRAM)


def test_scalars(module):
    slope, curvature = np.cos(X) * Y, -np.sin(X) * Y
    expected = [np.sin(X) * Y, 2 * slope, 2 * np.sin(X), 2 * slope, 2 * slope, 4 * curvature, 2 * X * 2]
    np.testing.assert_allclose(module["scalars"](X, Y, 2.0), expected)


def test_widths_and_batches(module):
    x, stack = np.array([0.1, 0.2, 0.3]), np.arange(6.0).reshape(2, 3)
    tangents, adjoints, batch = module["stacks"](x, stack, np.array([1.0, 2.0]), X)
    np.testing.assert_allclose(tangents, np.exp(x) * stack)
    np.testing.assert_allclose(adjoints, np.cos(X) * X * np.array([1.0, 2.0]))
    np.testing.assert_allclose(batch, np.sin(stack) * X)


def test_wrap_replaces_the_function(tmp_path):
    wrap = "--enzyme-wrap=infn=wave outfn= argTys=enzyme_active,enzyme_const retTys=enzyme_active"
    passes = [f"{wrap} mode=ReverseModeCombined", "--remove-unnecessary-enzyme-ops", "--enzyme-simplify-math"]
    subprocess.run(["cotan-opt", PROGRAM, *passes, "-o", tmp_path / "out.mlir"], check=True)
    assert cotan.load(tmp_path / "out.mlir")["wave"](X, Y, 2.0) == pytest.approx(2 * np.cos(X) * Y)
