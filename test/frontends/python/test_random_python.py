"""Generated imperative programs agree with plain calls."""

import pytest

from support.random_python import check


@pytest.mark.parametrize("seed", [*range(40)])
def test_random_program(seed):
    check(seed, compiles=seed % 8 == 0, differentiates=seed % 8 == 0)
