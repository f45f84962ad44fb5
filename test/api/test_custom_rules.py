"""custom_jvp, custom_vjp, checkpoint, users' ops, rule sets, and loaded functions inside traced ones."""

import re
import shutil

import numpy as np
import pytest
from mlir import ir
from mlir.dialects import math as mlir_math
from numpy.testing import assert_allclose

import cotan
from cotan import errors

X = np.array([0.3, -1.2, 2.0])


# Each rule is that of exp(2x), so using the function's own derivative instead would show.
@cotan.custom_jvp
def with_jvp(x):
    return np.exp(x)


@with_jvp.defjvp
def _(primals, tangents):
    value = with_jvp(*primals)
    return value, 2 * value * tangents[0]


@cotan.custom_vjp
def with_vjp(x):
    return np.exp(x)


with_vjp.defvjp(lambda x: (with_vjp(x),) * 2, lambda value, seed: (2 * value * seed,))


@pytest.mark.parametrize("f", [with_jvp, with_vjp])
def test_a_rule_of_one_mode_serves_every_mode_and_order(f):
    def forward(g):
        return lambda x: cotan.jvp(g, (x,), (np.ones(3),))[1]

    def reverse(g):
        return cotan.grad(lambda x: g(x).sum())

    def all_ways(x):
        first = [forward(f)(x), reverse(f)(x), cotan.vmap(cotan.grad(f))(x), reverse(cotan.vmap(cotan.jit(f)))(x)]
        return f(x), first, [outer(inner(f))(x) for outer in (forward, reverse) for inner in (forward, reverse)]

    value, first, second = cotan.jit(all_ways)(X)
    assert_allclose([value, f(X)], [np.exp(X)] * 2)
    assert_allclose(first, [2 * np.exp(X)] * 4)
    assert_allclose(second, [4 * np.exp(X)] * 4)


def test_a_rule_holds_inside_a_loop():
    gradient = cotan.grad(lambda x: cotan.scan(lambda total, _: (with_vjp(total), None), x, length=2)[0])(0.1)
    assert gradient == pytest.approx(4 * np.exp(0.1) * np.exp(np.exp(0.1)))


def test_rules_take_structures_and_arguments_with_no_derivative():
    clipped = cotan.custom_vjp(lambda limit, pair: pair["a"] * pair["b"], nondiff_argnums=(0,))
    clipped.defvjp(
        lambda limit, pair: (clipped(limit, pair), pair["b"]),
        lambda limit, b, seed: ({"a": np.clip(seed * b, -limit, limit), "b": None},),
    )
    gradient = cotan.jit(cotan.grad(lambda pair, limit: clipped(limit, pair).sum()))({"a": X, "b": X}, 1.0)
    assert_allclose([gradient["a"], gradient["b"]], [[0.3, -1, 1], [0, 0, 0]])


def test_a_linear_function_may_be_its_own_rule():
    shifted = cotan.custom_jvp(lambda x: np.roll(x, 1))
    shifted.defjvp(lambda primals, tangents: (shifted(*primals), shifted(*tangents)))
    assert_allclose(cotan.grad(lambda x: shifted(x) @ X)(X), np.roll(X, -1))


def test_misused_rules_are_errors():
    with pytest.raises(errors.MissingRuleError, match="defjvp"):
        cotan.grad(cotan.custom_jvp(lambda x: x))(1.0)
    wrong = cotan.custom_vjp(lambda x: x.sum())
    wrong.defvjp(lambda x: (x.sum(), None), lambda _, seed: (seed,))
    with pytest.raises(errors.SeedError, match=r"shape \(\), but must be float64 of shape \(3,\)"):
        cotan.grad(wrong)(X)

    def closing_over(a):
        f = cotan.custom_jvp(lambda x: a * x)
        f.defjvps(lambda tangent, value, x: a * tangent)
        return f(a)

    with pytest.raises(errors.TracerError, match="closes over"):
        cotan.grad(closing_over)(1.0)


def test_checkpoint_recomputes_and_changes_no_derivative():
    def loss(wrap):
        return lambda w: wrap(lambda x, steps: np.sin(np.exp(x * w)) * steps)(np.cos(w), 2).sum()

    def derivatives(f):
        return cotan.jit(lambda w: (cotan.grad(f)(w), cotan.hessian(f)(w)[0], cotan.jacfwd(f)(w)))(X)

    assert_allclose(derivatives(loss(cotan.checkpoint)), derivatives(loss(lambda f: f)))


def test_checkpoint_runs_its_function_again():
    def products(wrap):
        lowered = cotan.jit(cotan.value_and_grad(lambda w: wrap(lambda w: np.sin(w @ w))(w).sum())).lower(np.eye(64))
        functions = lowered.as_text("bufferized").split("func.func")[1:]
        callees = {re.search(r"@(\w+)", text)[1]: re.findall(r"call @(\w+)", text) for text in functions}

        def count(name):
            return name.endswith("gemm") + sum(map(count, callees.get(name, [])))

        return count("cotan_main")

    assert products(cotan.checkpoint) == products(lambda f: f) + 1


def sine_op():
    return cotan.Op("sine", shape=lambda x: (x.shape, x.dtype), lower=lambda types, x: mlir_math.sin(x))


def test_an_op_without_a_rule_is_differentiated_through_its_lowering():
    sine = sine_op()
    assert_allclose(sine(X), np.sin(X))
    assert_allclose(cotan.jit(cotan.grad(lambda x: sine(x).sum()), dynamic=True)(X), np.cos(X))
    assert_allclose(cotan.vmap(cotan.grad(sine))(X), np.cos(X))


def test_a_rule_set_holds_for_one_call():
    sine = sine_op()
    sine.defjvps(lambda tangent, value, x: 2 * tangent)
    rules = cotan.RuleSet().defvjp(sine, lambda x: (sine(x), None), lambda _, seed: (3 * seed,))
    slope = cotan.jit(cotan.grad(sine))
    assert [slope(1.0), rules(slope)(1.0), slope(1.0)] == [2, 3, 2]
    with rules:
        assert cotan.jvp(sine, (1.0,), (1.0,))[1] == 3


def test_a_faulty_op_is_reported():
    misshapen = cotan.Op("misshapen", shape=lambda x: ((2,), x.dtype), lower=lambda types, x: x)
    with pytest.raises(errors.CompileError, match="test_custom_rules.py.*doesn't match"):
        misshapen(X)
    with pytest.raises(errors.ShapeError, match="shape rule of 'vague'"):
        cotan.Op("vague", shape=lambda x: 3, lower=lambda types, x: x)(X)


def test_an_op_that_lowers_to_something_with_no_rule_is_an_error():
    def lower(types, x):
        scalar = ir.Operation.create("tensor.extract", [types[0].element_type], [x]).result
        fields = {"asm_string": ir.StringAttr.get("sqrtsd $1, $0"), "constraints": ir.StringAttr.get("=x,x")}
        root = ir.Operation.create("llvm.inline_asm", [scalar.type], [scalar], fields).result
        return ir.Operation.create("tensor.from_elements", types, [root])

    with pytest.raises(errors.MissingRuleError, match="test_custom_rules.py"):
        cotan.grad(cotan.Op("root", shape=lambda x: x, lower=lower))(2.0)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    if not shutil.which("clang-22") and not shutil.which("clang"):
        pytest.skip("needs clang")
    source = tmp_path_factory.mktemp("library") / "powers.c"
    source.write_text("""
        double cubes(const double *x, long n) {
          double sum = 0;
          for (long i = 0; i < n; i++) sum += x[i] * x[i] * x[i];
          return sum;
        }
        void square(const double *x, double *y, long n) { for (long i = 0; i < n; i++) y[i] = x[i] * x[i]; }
        double norm(const double *x, double *y, long n) { square(x, y, n); return y[0] + y[n - 1]; }
    """)
    return cotan.load(source)


def test_a_loaded_function_fills_a_traced_array_or_a_plain_one(library):
    def f(x, make):
        y = make(x)
        library["square"](x, y, x.shape[0])
        return y.sum()

    assert_allclose(cotan.jit(cotan.grad(f), static_argnums=1, dynamic=True)(X, np.zeros_like), 2 * X)
    assert_allclose(cotan.grad(f)(X, lambda x: np.zeros(3)), 2 * X)


def test_a_loaded_function_with_a_result_fills_an_array_too(library):
    def f(x, zeros):
        y = zeros(3)
        return library["norm"](x, y, 3) + y[1]

    assert_allclose(cotan.grad(f)(X, cotan.numpy.zeros), 2 * X)
    assert_allclose(cotan.grad(f)(X, np.zeros), 2 * X)


def test_a_loaded_function_is_differentiated_with_its_caller(library):
    cubes = library["cubes"]

    def f(x):
        return 2 * cubes(np.sin(x), len(x))

    def same(x):
        return 2 * np.sum(np.sin(x) ** 3)

    assert_allclose(cotan.grad(f)(X), cotan.grad(same)(X))
    assert_allclose(cotan.hessian(f)(X), cotan.hessian(same)(X), atol=1e-14)
    assert_allclose(cotan.jit(cotan.vmap(f))(np.stack([X, -X])), [same(X), same(-X)])
