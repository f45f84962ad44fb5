import numpy as np
import pytest

import cotan
from cotan.errors import ArgumentError, OutOfMemoryError


def relaxed(u):
    def step(state):
        u, time = state
        return u + 0.01 * np.sin(np.roll(u, 1) * u), time + 0.01 / (1 + u[0] ** 2)

    u, time = cotan.while_loop(lambda state: state[1] < 2.0, step, (u, 0.0))
    return np.sum(u * u) * time


def test_a_budget_changes_no_gradient_and_faults_if_a_step_cannot_fit(monkeypatch):
    x = np.linspace(0, 1, 3000)
    within_budget = cotan.grad(relaxed, tape_budget=1 << 19)
    np.testing.assert_allclose(within_budget(x), cotan.grad(relaxed)(x), rtol=1e-12)
    monkeypatch.setenv("COTAN_TAPE_BUDGET", "40K")
    with pytest.raises(OutOfMemoryError, match=r"(?s)test_tape_budget.py:13.*budget of 40K.*a budget of \d+K would do"):
        within_budget(x)


@pytest.mark.parametrize("budget", [0, -1, "1G", True])
def test_a_budget_is_a_positive_number(budget):
    with pytest.raises(ArgumentError, match="positive number of bytes"):
        cotan.grad(relaxed, tape_budget=budget)
