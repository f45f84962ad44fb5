"""Nests on which an analysis could easily be wrong, checked with their arrays apart and overlapping."""

from dataclasses import dataclass

import pytest

from support.derivatives import SecondOrder, Wide
from support.native import needs_clang
from support.random_programs.nests import checking
from support.random_programs.nests.checking import FLAVOURS, NestCase

_HEADER = "(double *a, double *b, double *c, double *w, double s, long n, long m, long ld, const int *p, double *k)"
_NESTS = {
    # LLVM writes `i - 1` as `(i + 0xFFFFFFFF) & 0xFFFFFFFF`.
    "an unsigned index wraps to the cell before": """
        for (long t = 0; t < 2; t++)
          for (long i = n; i > 0; i--) a[i] = sin(s * a[(unsigned)(i + 0xFFFFFFFF)]);
        return 0;""",
    "rows change their length between steps": """
        for (long t = 0; t < m; t++)
          for (long length = p[t], i = 1; i < n; i++)
            for (long j = 0; j < length; j++) a[i * length + j] = sin(a[j] * s);
        return 0;""",
    # The faster version asks that the workspace's shadow be zero, though its tangent need not be.
    "a workspace is scratch, at second order": """
        double sum = 0;
        for (long t = 0; t < 9; t++) {
          for (long i = 0; i < n; i++) w[i] = a[t * ld + i];
          for (long i = 0; i < n; i++) sum += 0.02 * w[i] * w[i];
        }
        return sum;""",
    "a buffer is gathered from, and then is scratch of a sum under a logarithm": """
        double *u = calloc(32, sizeof *u), sum = 0, total = 0;
        for (long i = 0; i < 32; i++) u[i] = a[i] * s;
        for (long t = 0; t < m; t++)
          for (long i = 0; i < n; i++)
            for (long j = 0; j < n; j++) total += 0.01 * u[p[i + j]] * u[p[j + t]];
        for (long t = 0; t < m; t++) {
          for (long i = 0; i < n; i++) u[i] = sin(b[t * ld + i] * c[i]);
          for (long i = 0; i < n; i++) sum += u[i] * u[i];
        }
        free(u);
        return log(2 + sum + total * total) * log(2 + sum);""",
}


@dataclass(frozen=True)
class Written(NestCase):
    body: str = ""

    def source(self):
        return f"double f{self.seed}{_HEADER} {{ {self.body} }}"


@needs_clang
@pytest.mark.parametrize("name", _NESTS)
def test_written(name):
    case = Written(3, "c-nests", (), has_variants=False, body=_NESTS[name])
    more = [Wide()] * ("gathered" in name) + [SecondOrder("reverse")] * ("second order" in name)
    checking.check(case, *checking.as_mlir([case]), more)


@needs_clang
@pytest.mark.parametrize("flavour", FLAVOURS)
def test_generated(flavour):
    cases = [NestCase.of(seed, flavour) for seed in (3, 4, 9)]
    for case, text in zip(cases, checking.as_mlir(cases), strict=True):
        checking.check(case, text)
