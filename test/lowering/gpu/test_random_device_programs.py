"""Random NumPy programs and their pullbacks give on the GPU what they give on the CPU."""

import numpy as np
import pytest

import cotan
from support.array_checks import Case, steps_of
from support.random_arrays import write


def compare(seed):
    case = Case(write(steps_of(seed), seed), seed)

    def both(x, i):
        values, pull_back = cotan.vjp(lambda x: case.traced(x, i), x)
        return [*values, *pull_back(values)[0]]

    found = cotan.jit(both, dynamic=case.is_dynamic, device="cuda")(case.x, case.i)
    found = [np.asarray(each.to("cpu").numpy()) for each in found]
    case.agree("the GPU differs from the CPU", found, case.jit(both)(case.x, case.i))


@pytest.mark.parametrize("seed", (0, 64))
def test_random_program(device, seed):
    compare(seed)
