"""The tape report, which must not depend on what has been compiled before."""

import numpy as np

import cotan

C = """#include <math.h>
double decay(int steps, double x) {
  for (int t = 0; t < steps; t++)
    x = sin(x);
  return x;
}
"""


def test_loaded_function(tmp_path):
    (tmp_path / "decay.c").write_text(C)
    decay = cotan.load(tmp_path / "decay.c")["decay"]
    before = cotan.explain_tape(decay, 4, 0.3, argnums=1)
    cotan.grad(decay, 1)(4, 0.3)
    assert cotan.explain_tape(decay, 4, 0.3, argnums=1) == before
    (entry,) = before
    assert (entry.derivative, entry.bytes, len(entry.loops)) == ("decay", 8, 1)
    assert "decay.c:4:" in entry.where
    (total,) = before.totals
    assert (total.function, total.where, total.bytes) == ("decay", entry.loops[0], 8 * 100)
    assert total.description in str(before)


def test_traced_function():
    def decay(steps, x):
        return cotan.scan(lambda carried, _: (np.sin(carried), None), x, np.zeros(steps))[0].sum()

    cotan.grad(decay, 1)(9, np.ones(3))
    (entry,) = cotan.explain_tape(decay, 9, np.ones(3), argnums=1)
    assert isinstance(entry, cotan.TapeEntry)
    assert (entry.bytes, len(entry.loops)) == (24, 1)
    assert entry.where.startswith(__file__)
    assert 9 * 8000 <= cotan.explain_tape(decay, 9, np.ones(1000), argnums=1).totals[0].bytes < 9 * 8100
