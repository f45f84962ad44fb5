"""Transformed and loaded functions go to other processes, with their state."""

import multiprocessing
import operator
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose

import cotan
from cotan.interop import Objective
from support.loading import load_text

C = """
#include <stdlib.h>
static double k = 1, *table;
void set(double v) { k = v; }
double cube(double x) { return k * x * x * x; }
void twice(double x, double *y) { *y = 2 * k * x; }
void allocate(void) { table = malloc(8); }
double first(void) { return *table; }
"""


def cube(x):
    return x**3


@cotan.jit
@cotan.grad
def decorated(x):
    return x**3


@cotan.custom_jvp
def ruled(x):
    return x


ruled.defjvp(lambda primals, tangents: (ruled(*primals), 7 * tangents[0]))


class Model:
    @cotan.checkpoint
    def method(self, x):
        return 5 * x


def term(tangent, result, x):
    return 9 * tangent


def test_every_transform_can_be_pickled():
    custom = cotan.custom_jvp(cube)
    custom.defjvps(term)
    functions = [
        (cotan.grad(cotan.grad(cube)), 12),
        (cotan.grad(cube, check_finite=True), 12),
        (cotan.value_and_grad(cotan.checkpoint(cube)), (8, 12)),
        (cotan.hessian(cotan.jit(cube, dynamic=True)), 12),
        (cotan.vmap(cube, None, axis_size=2), [8, 8]),
        (cotan.RuleSet()(cotan.grad(custom)), 9),
        (cotan.grad(ruled), 7),
        (decorated, 12),
        (Model().method, 10),
        (Objective(cube).jac, 12),
        (Objective(cube, jit=False).fun, 8),
    ]
    for function, expected in functions:
        assert_allclose(pickle.loads(pickle.dumps(function))(2.0), expected)


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_a_pool_runs_loaded_functions_with_their_state(start):
    c = load_text(C, ".c")
    with multiprocessing.get_context(start).Pool(1) as pool:
        for k in (2.0, 3.0):
            c["set"](k)
            functions = [c["cube"], cotan.grad(c["cube"]), cotan.jacfwd(c["twice"].with_outputs({1: ()}))]
            functions += [cotan.jit(c["cube"]), c["cube"].derive(args="active", results="const")]
            found = pool.starmap_async(operator.call, [(function, 2.0) for function in functions]).get(120)
            assert np.hstack(found).tolist() == [8 * k, 12 * k, 2 * k, 8 * k, 8 * k, 0]


def test_state_behind_a_pointer_is_not_silently_left_behind():
    c = load_text(C, ".c")
    assert pickle.loads(pickle.dumps(c["cube"])) is c["cube"]
    c["allocate"]()
    with pytest.raises(pickle.PicklingError, match="allocate.. may have changed what a global points to"):
        pickle.dumps(c["first"])
