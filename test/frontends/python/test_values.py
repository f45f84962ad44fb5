"""A function computes under capture what it computes without."""

import numpy as np
import pytest

from cotan._frontends.python import tree
from support.interpretation import captured, stepping
from support.python_programs import PARTLY, WHOLE, arguments


@pytest.mark.parametrize("f", WHOLE + PARTLY, ids=lambda f: f.__name__)
def test_values_are_those_of_a_plain_call(f):
    found, notes = captured(f, *arguments())
    for one, expected in zip(tree.leaves(found), tree.leaves(f(*arguments())), strict=True):
        np.testing.assert_allclose(one, expected, rtol=1e-12)
    assert bool(notes) == (f in PARTLY), notes


@pytest.mark.parametrize("f", WHOLE + PARTLY, ids=lambda f: f.__name__)
def test_values_are_the_same_op_by_op(f):
    found, _ = captured(stepping(f), *arguments())
    for one, expected in zip(tree.leaves(found), tree.leaves(f(*arguments())), strict=True):
        np.testing.assert_allclose(one, expected, rtol=1e-12)
