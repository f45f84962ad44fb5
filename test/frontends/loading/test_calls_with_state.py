"""Under a transform, loaded functions with state run as often as in a plain call, and in the same order."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_allclose

import cotan
from cotan import rules
from cotan.errors import GraphError, TracedBranchError, TracerError
from cotan.interop import Objective, torch_function
from support.loading import load_text

C = """
#include <stdio.h>
#include <stdlib.h>
static double k = 1, total, *table;
static int calls;
void set(double v) { k = v; }
double get(void) { return k; }
void get_into(double *out) { *out = k; }
double scale(double x) { return k * x; }
double square(double x) { if (x != x) { puts("nan"); exit(1); } return k * x * x; }
double grow(double x) { calls++; k *= 2; return k * x * x; }
int count(void) { int n = calls; calls = 0; return n; }
void add(double x) { total += x * x; }
double take(void) { double t = total; total = 0; return t; }
double draw(void) { return drand48() + 1; }
double noisy(double x) { return x * (drand48() + 1); }
void fill(double v) { table = realloc(table, 8); *table = v; }
double look_up(double x) { return *table * x; }
"""


@pytest.fixture(scope="module")
def library():
    return load_text(C, ".c")


@pytest.fixture
def c(library):
    library["set"](1.0), library["count"](), library["take"]()
    return library


def test_two_loads_of_one_file_stay_apart(tmp_path):
    (tmp_path / "model.c").write_text(C)
    a, b = cotan.load(tmp_path / "model.c"), cotan.load(tmp_path / "model.c")
    b["set"](9.0)
    assert cotan.value_and_grad(lambda x: a["scale"](x) + b["scale"](x))(1.0) == (10, 10)


def eagerly(f):
    def value_and_grad(x):
        y = f(x := cotan.tensor(x, requires_grad=True))
        y.backward()
        return y.item(), x.grad.item()

    return value_and_grad


def by_pullback(f):
    def value_and_grad(x):
        y, pullback = cotan.vjp(f, x)
        return y, *pullback(1.0)

    return value_and_grad


WAYS = {
    "grad": cotan.value_and_grad,
    "jit": lambda f: cotan.jit(cotan.value_and_grad(f)),
    "jvp": lambda f: lambda x: cotan.jvp(f, (x,), (1.0,)),
    "vjp": by_pullback,
    "checkpoint": lambda f: cotan.value_and_grad(cotan.checkpoint(f)),
    "eager": eagerly,
    "eager jit": lambda f: eagerly(cotan.jit(f)),
}


@pytest.mark.parametrize("way", WAYS)
def test_calls_keep_their_order_and_number(c, way):
    def f(x):
        y = c["scale"](x)
        c["set"](5.0)
        c["grow"](x)
        y = y + c["grow"](x) + c["get"]() * x
        c["set"](3.0)
        return y

    transformed = WAYS[way](f)
    for k in (1, 3):
        assert (transformed(2.0), c["count"](), c["get"]()) == ((2 * k + 120, k + 100), 2, 3)


@pytest.mark.parametrize("way", WAYS)
def test_a_derivative_belongs_to_the_draw_of_its_value(c, way):
    transformed = WAYS[way](lambda x: c["noisy"](x) * c["draw"]() - c["noisy"](x))
    (first, slope), (second, _) = transformed(2.0), transformed(2.0)
    assert slope == pytest.approx(first / 2) and first != second


@pytest.mark.parametrize("way", [way for way in WAYS if way != "eager"])
def test_a_derivative_passes_through_variables(c, way):
    def f(x):
        cotan.scan(lambda _, row: (None, c["add"](row)), None, np.stack([x, 2 * x]))
        cotan.cond(x < 0, lambda: c["add"](x), lambda: None)
        return c["take"]()

    assert WAYS[way](f)(3.0) == (45, 30)


def test_a_tensor_is_not_left_in_a_variable_without_its_gradient(c):
    with pytest.raises(GraphError, match="gradient would be lost"):
        c["add"](cotan.tensor(1.0, requires_grad=True))


def test_a_gradient_is_not_lost_in_a_variable_between_eager_calls():
    c = load_text(C + "double keep(double x) { k = x * x; return x; }", ".c")
    y = c["keep"](x := cotan.tensor(3.0, requires_grad=True))
    for read in (c["get"], lambda: c["scale"](x), cotan.jit(lambda: c["get"]())):
        with pytest.raises(GraphError, match="left a tensor in 'k'"):
            read()
    with cotan.no_grad():
        assert c["get"]() == 9
    c["count"](), y.backward()
    assert c["get"]() == 9
    cotan.jit(lambda x: c["keep"](x) + c["get"]())(x).backward()
    assert x.grad.item() == 1 + 7


def test_functions_with_rules_from_two_loads_stay_apart():
    rules.inactive(rules.call("level_of_one_load"))
    text = "__attribute__((noinline)) double level_of_one_load(double x) { return %d * x; }"
    text += "double f(double x) { return x * level_of_one_load(x); }"
    first, second = (load_text(text % factor, ".c") for factor in (2, 5))
    total = cotan.value_and_grad(lambda x: first["f"](x) + second["f"](x))
    assert total(3.0) == (18 + 45, 6 + 15)


def test_python_may_branch_on_a_value_without_repeating_its_effects(c):
    def f(x):
        while (y := c["grow"](x)) < 20:
            pass
        return y

    assert (cotan.value_and_grad(f)(2.0), c["count"](), c["get"]()) == ((32, 32), 3, 8)
    c["fill"](3.0)
    assert cotan.grad(lambda x: x if c["look_up"](x) > 2 else -x)(1.0) == 1
    assert cotan.grad(lambda x: x if c["noisy"](x) > -1e9 else -x)(1.0) == 1
    with pytest.raises(TracedBranchError, match="cannot be undone"):
        cotan.grad(lambda x: x * {0: 1, 1: 2}.get(int(c["noisy"](x)), 3))(1.0)


def test_a_call_writes_a_plain_array_even_if_it_must_wait(c):
    out = np.zeros(1)
    assert cotan.grad(lambda x: (c["scale"](x), c["get_into"](out))[0])(1.0) == out[0] == 1
    cotan.grad(lambda x: (c["grow"](x), c["get_into"](out))[0])(3.0)
    assert out[0] == c["get"]() != 1


def test_vmap_runs_one_example_after_another(c):
    assert cotan.vmap(lambda x: (c["set"](x), c["scale"](x))[1])(np.arange(3.0)).tolist() == [0, 1, 4]
    assert len(set(cotan.vmap(c["draw"], axis_size=3)().tolist())) == 3


@pytest.mark.parametrize("jacobian", [cotan.jacfwd, cotan.jacrev, lambda f: Objective(f).jac])
def test_a_jacobian_has_the_effects_of_one_run(c, jacobian):
    found = jacobian(lambda x: np.stack([c["grow"](x[0]), c["grow"](x[1])]))(np.array([1.0, 3.0]))
    assert (found.tolist(), c["count"](), c["get"]()) == ([[4, 0], [0, 24]], 2, 4)
    with pytest.raises(GraphError, match="cannot be undone"):
        jacobian(lambda x: x * c["noisy"](x[0]))(np.ones(2))


def test_second_derivatives_have_the_effects_of_one_run(c):
    assert cotan.hessian(lambda x: c["grow"](x[0] * x[1]))(np.ones(2)).tolist() == [[4, 8], [8, 4]]
    assert (cotan.hessian(c["grow"])(1.0), c["count"](), c["get"]()) == (8, 2, 4)


def test_later_pullbacks_see_the_state_of_the_first_run(c):
    _, pullback = cotan.vjp(lambda x: c["grow"](x) + 0, 3.0)
    y = c["grow"](x := cotan.tensor(3.0, requires_grad=True))
    c["set"](100.0)
    assert [pullback(1.0), pullback(2.0)] == [(12,), (24,)]
    (slope,) = cotan.autograd.grad(y, x, create_graph=True)
    y.backward(), y.backward(), slope.backward()
    assert (slope.item(), x.grad.item(), c["count"](), c["get"]()) == (24, 56, 2, 100)


def test_a_pullback_that_cannot_be_right_is_refused(c):
    _, pullback = cotan.vjp(lambda x: c["noisy"](x) + 0, 1.0)
    pullback(1.0)
    with pytest.raises(GraphError, match="gave another result"):
        pullback(1.0)
    with pytest.raises(GraphError, match="cannot be put back"):
        cotan.jit(lambda x: cotan.vjp(c["noisy"], x)[1](1.0))(1.0)
    with pytest.raises(GraphError, match="cannot be put back"):
        cotan.grad(lambda x: cotan.vjp(c["grow"], x)[1](1.0)[0])(1.0)


def test_a_pullback_inside_a_transform_sees_the_state_of_the_first_run(c):
    _, pullback = cotan.vjp(lambda x: c["square"](x) + 0, 1.0)
    batched = cotan.jit(cotan.vmap(pullback))
    for k in (1.0, 2.0):
        c["set"](k)
        assert_allclose([cotan.vmap(pullback)(np.arange(2.0)), batched(np.arange(2.0))], [[[0, 2]]] * 2)
    assert cotan.grad(lambda x: cotan.vjp(c["square"], x)[1](1.0)[0])(1.0) == 4

    def twice(x):
        _, pullback = cotan.vjp(c["grow"], x)
        c["set"](50.0)
        return pullback(1.0) + pullback(2.0)

    assert (cotan.jit(twice)(3.0), c["count"](), c["get"]()) == ((24, 48), 1, 50)


def test_a_custom_rule_does_not_repeat_its_function(c):
    f = cotan.custom_vjp(lambda x: c["grow"](x))
    f.defvjp(lambda x: (f(x), x), lambda x, seed: (7 * seed,))
    assert (cotan.value_and_grad(f)(3.0), c["count"]()) == ((18, 7), 1)
    f.defvjp(lambda x: (f(x),) * 2, lambda y, seed: (y * seed,))
    with pytest.raises(GraphError, match="custom rule would call a loaded function again"):
        cotan.grad(f)(3.0)


def test_pytorch_gets_the_derivative_of_the_run_that_gave_the_value(c):
    torch = pytest.importorskip("torch")
    x = torch.tensor(2.0, dtype=torch.float64, requires_grad=True)
    noisy, grown, squared = (torch_function(c[name])(x) for name in ("noisy", "grow", "square"))
    (slope,) = torch.autograd.grad(squared, x, create_graph=True, retain_graph=True)
    c["set"](100.0)
    found = [torch.autograd.grad(y, x, retain_graph=True)[0].item() for y in (noisy, grown, squared, slope)]
    assert (found, c["count"]()) == ([noisy.item() / 2, 8, 8, 4], 1)
    with pytest.raises(GraphError, match="gave another result"):
        torch.autograd.grad(squared, x, create_graph=True)


def test_functions_share_a_thread_local_variable_within_each_thread():
    source = """static _Thread_local double k = 1, last;
    void set(double v) { k = v; }
    __attribute__((noinline)) void keep(double x) { last = x * x; }
    double f(double x) { keep(x); return k * last; }"""
    c = load_text(source, ".c")
    ways = [c["f"], cotan.grad(c["f"]), cotan.jit(cotan.grad(lambda x: c["f"](x) + x))]
    c["set"](5.0)
    assert [way(3.0) for way in ways] == [45, 30, 31]
    with ThreadPoolExecutor(1) as other:
        assert list(other.map(lambda way: way(3.0), ways)) == [9, 6, 7]


def test_state_behind_a_handle_or_a_kept_address():
    source = """static const double *weights;
    void set(long handle, double v) { *(double *)handle = v; }
    double f(long handle, double x) { return *(double *)handle * x; }
    void keep(const double *w) { weights = w; }
    double weigh(double x) { return *weights * x; }"""
    c, cell = load_text(source, ".c"), np.ones(1)

    def total(x):
        y = c["f"](cell.ctypes.data, x)
        c["set"](cell.ctypes.data, 5.0)
        return y + c["f"](cell.ctypes.data, x)

    assert cotan.value_and_grad(total)(1.0) == (6, 6)
    with pytest.raises(TracerError, match="keeps the address of an array"):
        cotan.jit(lambda x: (c["keep"](cell), c["weigh"](x))[1])(1.0)


def test_what_a_run_does_not_reach_or_does_once_is_no_obstacle(capfd):
    source = """#include <cstdlib>
    #include <iostream>
    static bool verbose;
    void be_verbose() { verbose = true; }
    double f(double x) {
      static const int scale = std::rand() * 0 + 3;
      if (verbose) std::cerr << "here";
      __asm__("# a comment");
      return scale * x * x;
    }"""
    c = load_text(source, ".cpp")
    jacobian = cotan.jacfwd(lambda x: c["f"](x[0]) * x)
    slope = cotan.grad(lambda x: c["f"](x) * {True: 1, False: 0}[c["f"](x) > 0])
    assert (jacobian(np.ones(2)).tolist(), slope(1.0)) == ([[9, 0], [6, 3]], 6)
    c["be_verbose"]()
    with pytest.raises(GraphError, match=r"source.cpp:7:.*cannot be undone"):
        jacobian(np.ones(2))
    with pytest.raises(TracedBranchError, match="cannot be undone"):
        slope(1.0)
    assert capfd.readouterr().err == ""
