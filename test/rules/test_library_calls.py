"""Library rules at special points, and calls that have no derivative."""

import math

import numpy as np
import pytest

import cotan
from cotan.errors import CompileError
from support.loading import load_text

C = """
#include <assert.h>
#include <complex.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
double log_gamma(double x) { return lgamma(x); }
double bessel(double x) { return j1(x); }
double length(double x, double y) { return hypot(x, y); }
double on_the_cut(double x, double side) { return cimag(casin(__builtin_complex(x, side))); }
double noisy(double x) {
  assert(x > 0);
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  errno = 0;
  srand(1);
  int first = rand();
  srand(1);
  printf("x = %g\\n", x);
  fflush(stdout);
  return x * x * (rand() == first) * (now.tv_sec >= 0) * (errno == 0);
}
double scans(double *x) { sscanf("2", "%lf", x); return x[0] * x[1]; }
double scans_aside(double *x) { double k; sscanf("2", "%lf", &k); return k * x[1]; }
"""

CPP = """
#include <chrono>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
double chatty(double x) {
  static const double scale = std::stod("3");
  auto start = std::chrono::steady_clock::now();
  std::mt19937 engine(1);
  std::string label = "the value of the argument";
  label += " is ";
  std::ostringstream text;
  text << label << x;
  std::cout << text.str() << std::endl;
  return scale * x * x * (engine() > 0) * (std::chrono::steady_clock::now() >= start);
}
"""


@pytest.fixture(scope="module")
def c():
    return load_text(C, ".c")


def test_polygamma_functions_at_known_points(c):
    digamma = cotan.grad(c["log_gamma"])
    trigamma = cotan.grad(digamma)
    half = -np.euler_gamma - 2 * math.log(2)
    found = [digamma(1.0), digamma(0.5), digamma(-0.5), digamma(1e300), trigamma(1.0), trigamma(-0.5)]
    expected = [-np.euler_gamma, half, half + 2, math.log(1e300), math.pi**2 / 6, math.pi**2 / 2 + 4]
    np.testing.assert_allclose(found, expected, rtol=1e-13)


def test_points_where_a_plain_formula_would_divide_by_zero(c):
    assert cotan.grad(c["bessel"])(0.0) == 0.5
    assert cotan.grad(c["length"], (0, 1))(0.0, 0.0) == (0, 0)


@pytest.mark.parametrize("side", [0.0, -0.0])
def test_the_sign_of_zero_chooses_the_side_of_a_branch_cut(c, side):
    assert cotan.grad(c["on_the_cut"])(2.0, side) == pytest.approx(math.copysign(1 / math.sqrt(3), side))


def test_inactive_c_calls_run_once(c, capfd):
    assert cotan.grad(c["noisy"])(1.5) == 3
    assert capfd.readouterr().out == "x = 1.5\n"


def test_inactive_cpp_calls_run_once(capfd):
    assert cotan.grad(load_text(CPP, ".cpp")["chatty"])(1.5) == 9
    assert capfd.readouterr().out == "the value of the argument is 1.5\n"


def test_scanning_into_active_memory_is_refused(c):
    assert cotan.grad(c["scans_aside"])(np.ones(2)).tolist() == [0, 2]
    with pytest.raises(CompileError, match="may overwrite active memory"):
        cotan.grad(c["scans"])(np.ones(2))
