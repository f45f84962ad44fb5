"""The demo's C function is the log-likelihood that it claims to be, and the demo fits it."""

import re
import runpy
from pathlib import Path

import numpy as np
import pytest

import cotan

FOLDER = Path(__file__).parents[3] / "docs" / "examples" / "gmm"


def test_the_function_is_the_density_of_a_mixture():
    d, k, n = 3, 2, 4
    random = np.random.default_rng(0)
    logits, means, factors, points = (random.normal(size=shape) for shape in (k, (k, d), (k, 6), (n, d)))
    density = 0
    for weight, mean, factor in zip(np.exp(logits) / np.exp(logits).sum(), means, factors, strict=True):
        lower = np.zeros((d, d))
        lower[np.tril_indices(d)] = factor
        np.fill_diagonal(lower, np.exp(lower.diagonal()))
        precision = lower @ lower.T
        distances = np.einsum("ni,ij,nj->n", points - mean, precision, points - mean)
        density += weight * np.sqrt(np.linalg.det(precision / (2 * np.pi))) * np.exp(-distances / 2)
    f = cotan.load(FOLDER / "gmm.c")["log_likelihood"]
    assert f(logits, means, factors, points, d, k, n) == pytest.approx(np.log(density).sum(), rel=1e-12)


def test_the_likelihood_rises(capsys):
    runpy.run_path(str(FOLDER / "demo.py"), run_name="__main__")
    values = [float(value) for value in re.findall(r"per point +(\S+)", capsys.readouterr().out)]
    assert len(values) > 2 and values == sorted(values) and values[-1] > values[0] + 10
