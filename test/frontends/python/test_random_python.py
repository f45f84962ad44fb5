"""Generated imperative programs agree with plain calls."""

import pytest

from support.random_python import check


@pytest.mark.parametrize("seed", range(40))
def test_values_are_those_of_a_plain_call(seed):
    check(seed, differentiates=False)


@pytest.mark.parametrize("seed", range(0, 40, 8))
def test_gradient(seed):
    check(seed, compiles=True)
