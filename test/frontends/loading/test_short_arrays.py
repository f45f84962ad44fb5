"""An array is refused exactly when the function would run past its end."""

import numpy as np
import pytest

import cotan
from cotan.errors import ShapeError
from support.loading import load_text

C = """
#include <string.h>
#define SUM(loops, at) (const double *x, int n, int m) { double s = 0; loops s += x[at] * x[at]; return s; }
#define UP for (int i = 0; i < n; i++)
double plain SUM(UP, i)
double down SUM(for (int i = n; i >= 1; i--), i - 1)
double mirrored SUM(UP, 2 * (n - i))
double stepped SUM(for (long i = m; i < 3 * n; i += 4), i)
double matrix SUM(UP for (int j = 0; j < m; j++), i * m + j)
double triangle SUM(UP for (int j = i + 1; j < n; j++), i * n + j)
double guarded SUM(UP if (i + 1 < n), i + 1)
double optional SUM(if (m > 3) UP, i + 100)
double cyclic SUM(UP, (i + n - 1) % n)
double halved SUM(for (unsigned i = 0; i < n / 2u; i++), i)
double walked(const double *x, int n, int m) { double s = 0; while (n--) s += *x++; return s; }
__attribute__((noinline)) double inner SUM(UP, i)
double outer(const double *x, int n, int m) { return inner(x + m, n, m); }
double copied(const double *x, int n, int m) { double t[9]; memcpy(t, x + 1, 8 * n); return t[m]; }
double records(const struct { double a, b[2]; } *x, int n, int m) { double s = 0; UP s += x[i].b[0]; return s; }
double sought SUM(for (int i = 0; i < n && x[i] > 0; i++), i)
double gathered(const double *x, int n, const int *at) { double s = 0; UP s += x[at[i]]; return s; }
void twice(const double *x, int n, double *y) { UP y[i] = 2 * x[i]; }
"""
# For n = 5 and m = 3.
NEEDED = {"plain": 5, "down": 5, "mirrored": 11, "stepped": 12, "matrix": 15, "triangle": 20, "guarded": 5, "cyclic": 5}
NEEDED |= {"halved": 2, "walked": 5, "outer": 8, "copied": 6, "records": 14}


@pytest.fixture(scope="module")
def c():
    return load_text(C, ".c")


@pytest.mark.parametrize("name", NEEDED)
def test_one_element_too_few_is_refused(c, name):
    count = NEEDED[name]
    assert c[name](np.ones(count), 5, 3) > 0
    with pytest.raises(ShapeError, match=f"argument 0 .* has {count - 1} elements, and this call uses {count}"):
        c[name](np.ones(count - 1), 5, 3)


def test_an_access_that_may_not_happen_is_not_counted(c):
    assert c["optional"](np.ones(1), 5, 3) == c["plain"](np.ones(0), -1, 0) == c["matrix"](np.ones(0), 5, 0) == 0
    assert c["sought"](np.array([2.0, 0.0]), 100, 0) == 4
    assert c["gathered"](np.ones(1), 3, np.zeros(3, np.int32)) == 3
    with pytest.raises(ShapeError, match="argument 2"):
        c["gathered"](np.ones(1), 4, np.zeros(3, np.int32))


WAYS = [
    lambda f, x, n: cotan.grad(f)(x, n, 3),
    lambda f, x, n: cotan.grad(lambda x: f(x, n, 3) + 1)(x),
    lambda f, x, n: cotan.jit(cotan.grad(f))(x, n, 3),
    lambda f, x, n: f(cotan.tensor(x), n, 3),
    lambda f, x, n: f.derive("forward", args="dup,const,const", results="dup")(np.ones(100), x, n, 3),
]


@pytest.mark.parametrize("way", WAYS)
def test_every_way_to_call_is_checked(c, way):
    way(c["triangle"], np.ones(20), 5)
    with pytest.raises(ShapeError, match=r"test_short_arrays.py:.* is too short: it has 20 elements"):
        way(c["triangle"], np.ones(20), 6)


def test_an_output_is_checked(c):
    with pytest.raises(ShapeError, match="an output of twice.* is too short"):
        c["twice"].with_outputs({2: 2})(np.ones(3), 3)


def test_counts_that_fortran_passes_by_reference():
    source = "real(8) function f(a, n, m)\nreal(8) :: a(n, m)\nf = sum(a**2)\nend function"
    f, a = load_text(source, ".f90")["f"], np.ones(6)
    for call in (f, lambda a, n, m: cotan.value_and_grad(lambda a: f(a, n, m))(a)[0]):
        assert call(a, 2, 3) == 6
        with pytest.raises(ShapeError, match="argument 0 .* has 6 elements"):
            call(a, 2, 4)
