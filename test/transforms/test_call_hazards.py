"""What would crash or hang the process, or serve it stale code, is an exception or is handled."""

import numpy as np
import pytest

import cotan
from cotan import errors
from support.loading import load_text

COLUMN, ROW = np.ones((2_000_000, 1)), np.ones(2_000_000)
OUTER = """func.func @f(%n: index, %x: f64) -> tensor<?x?xf64> {
  %empty = tensor.empty(%n, %n) : tensor<?x?xf64>
  %full = linalg.fill ins(%x : f64) outs(%empty : tensor<?x?xf64>) -> tensor<?x?xf64>
  return %full : tensor<?x?xf64>
}"""


@pytest.mark.parametrize(
    "compute",
    [
        lambda: cotan.tensor(COLUMN) - ROW,
        lambda: cotan.jit(lambda a, b: a - b)(COLUMN, ROW),
        lambda: cotan.jit(lambda a, b: np.cumsum(a - b, 0)[-1] @ (a - b))(COLUMN, ROW),
        lambda: cotan.jit(lambda x: np.broadcast_to(x, (2**31, 2**31)))(1.0),
        lambda: load_text(OUTER)["f"](2**22, 1.0),
        lambda: load_text(OUTER)["f"](2**32, 1.0),
    ],
)
def test_an_array_too_large_to_allocate_is_an_error(compute):
    with pytest.raises(MemoryError, match=r":\d+:\d+: error: out of memory") as raised:
        compute()
    assert isinstance(raised.value, errors.OutOfMemoryError)


def test_the_buffer_behind_a_result_has_the_size_of_the_result():
    result = cotan.jit(np.sin)(np.ones(3))
    assert memoryview(result.base).nbytes == result.nbytes
