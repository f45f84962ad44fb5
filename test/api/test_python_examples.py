"""The examples of the manual reach the results that they are about."""

import runpy
import shutil
from pathlib import Path

import numpy as np
import pytest

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
needs_clang = pytest.mark.skipif(not shutil.which("clang-22") and not shutil.which("clang"), reason="needs clang")


def example(name):
    return runpy.run_path(str(EXAMPLES / name))


def test_the_transformer_learns():
    losses = example("transformer.py")["main"]()
    assert losses[0] > 2.5
    assert np.mean(losses[-10:]) < 0.5


def test_the_circuit_obeys_kirchhoffs_law():
    circuit = example("circuit.py")
    volts = circuit["main"](5.0)
    np.testing.assert_allclose(circuit["leaving_currents"](volts, 5.0), 0, atol=1e-14)
    assert 3 < volts[1] - volts[2] < 3.6


def test_the_classifier_learns():
    assert example("classifier.py")["main"]() > 0.95


@needs_clang
def test_scipy_recovers_the_rates():
    pytest.importorskip("scipy")
    fit = example("ode/fit_with_scipy.py")
    by_residuals, by_newton = fit["main"]()
    np.testing.assert_allclose(by_residuals, fit["TRUE_RATES"], rtol=0.02)
    np.testing.assert_allclose(by_newton, by_residuals, rtol=1e-4)


@needs_clang
def test_pytorch_trains_through_the_solver():
    pytest.importorskip("torch")
    losses = example("ode/train_with_pytorch.py")["main"]()
    assert losses[-1] < losses[0] / 100


@needs_clang
def test_the_stiff_solver_agrees_with_an_explicit_one_in_far_fewer_calls():
    pytest.importorskip("scipy")
    stiff, explicit, jacobian = example("reaction/integrate.py")["main"](12)
    np.testing.assert_allclose(stiff.y[:, -1], explicit.y[:, -1], rtol=1e-3)
    assert jacobian.nnz == 6 * 2 * 12 * 12 and 5 * stiff.nfev < explicit.nfev
