"""Captured functions, compiled, have the derivatives that differences of plain calls give."""

import pytest

from support.python_gradients import check_gradient
from support.python_programs import PARTLY, WHOLE, arguments


@pytest.mark.parametrize("f", WHOLE + PARTLY, ids=lambda f: f.__name__)
def test_gradient(f):
    check_gradient(f, *arguments())
