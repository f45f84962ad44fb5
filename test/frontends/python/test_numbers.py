"""Python's own numbers raise, round and have types as in a plain call."""

import cmath
import math
import warnings

import numpy as np
import pytest

import cotan
from cotan._frontends.python import tree
from support.interpretation import captured

EXPRESSIONS = [
    *("1 / x", "1 // x", "1 % x", "divmod(2.5, x)[0]", "x / 0", "x % 0.0", "1 / complex(x)", "x**-1", "x**2", "x**0.5"),
    *("2.0**x", "x**x", "(-8) ** (1 / (x + 2))", "int(x) / 3", "3 / round(x)", "math.floor(x) * 1.0", "math.log(2, x)"),
    *(f"math.{name}(x)" for name in "sqrt log log1p exp expm1 cosh sinh sin tan asin atanh acosh atan".split()),
    *("math.pow(x, -0.5)", "math.fmod(x, 2)", "math.fmod(2, x)", "cmath.log(x)", "cmath.exp(x)", "cmath.atanh(x)"),
]


def outcome(f, *args):
    try:
        return np.complex128(f(*args))
    except (ArithmeticError, ValueError) as error:
        return type(error)


@pytest.mark.parametrize("expression", EXPRESSIONS)
def test_errors_are_pythons(expression):
    f = eval(f"lambda x: {expression}", {"math": math, "cmath": cmath})
    for x in (0.0, 1.0, -2.5, 1e3, math.inf, math.nan, *[1e200] * ("x**" in expression)):
        found, expected = outcome(lambda x: captured(f, x)[0], x), outcome(f, x)
        assert found is expected if isinstance(expected, type) else np.isclose(found, expected, equal_nan=True), x


def test_a_compiled_loop_raises_and_is_caught(capsys):
    def f(x, handles):
        print("once")
        total = 0.0
        for i in range(20):
            try:
                total += 1 / (x - i)
            except handles:
                total += x
        return total

    assert cotan.value_and_grad(f)(7.5, KeyError)[0] == pytest.approx(sum(1 / (7.5 - i) for i in range(20)))
    with pytest.raises(ZeroDivisionError):
        cotan.grad(f)(7.0, KeyError)
    assert capsys.readouterr().out == "once\n" * 2
    assert captured(lambda x: f(x, ZeroDivisionError), 7.0)[0] == pytest.approx(f(7.0, ZeroDivisionError))


def test_nothing_is_printed_after_an_error(capsys):
    def f(x):
        y = 1 / x
        print("too late")
        return y

    with pytest.raises(ZeroDivisionError):
        captured(f, 0.0)
    assert not capsys.readouterr().out


def test_a_warning_that_is_made_an_error_is_caught():
    def f(x):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            try:
                return np.log(x)
            except RuntimeWarning:
                return -x

    assert captured(f, np.array([-1.0, 2.0]))[0].tolist() == [1, -2]


def test_rounding_is_of_the_exact_decimal():
    values = np.array([1.15, 2.675, 0.125, 0.375, -1.45, 2.5e-2, 8.345, 1e300, 0.285])

    def f(x):
        return [round(float(one), digits) for one in x for digits in (1, 2)]

    assert [float(one) for one in captured(f, values)[0]] == f(values)


@pytest.mark.parametrize("text", ["repr(x)", "f' {x}'", "'%r' % x", "f'{x:.17g}'", "f'{x},1'.split(',')[0]"])
def test_a_number_does_not_lose_its_derivative_through_text(text):
    with pytest.raises(cotan.errors.TracerError, match="text and back"):
        captured(eval(f"lambda x: float({text})"), 0.3)


def test_rounded_text_and_other_text_can_be_read():
    assert captured(lambda x: len(str(x)) + float(f"{x:.1f}") + float("0.5"), 0.5)[0] == 4


def test_a_table_of_earlier_results_does_not_hide_a_derivative():
    table = {3.0: 9.0}
    with pytest.raises(cotan.errors.TracerError, match="looked up"):
        cotan.grad(lambda x: table[x] if x in table else x * x)(3.0)  # noqa: SIM401


def test_a_number_has_the_type_of_the_path_that_was_taken():
    def in_a_loop(x):
        total, count = 0, 0
        for value in x:
            count += isinstance(total * 2, int)
            total += value
        return count, isinstance(total, float)

    def after_a_branch(x):
        return isinstance(0 if x[0] > 0 else x[1], int), type(max(0, -x[0])) is int

    assert captured(in_a_loop, np.ones(20)) == ((1, True), [])
    assert captured(after_a_branch, np.ones(2))[0] == (True, True)


def _filled(x):
    items = [0] * 20
    for i in range(10):
        items[i] = max(0, x * (i - 4))
    return items


def _stored(k):
    array = np.full(2, k)
    array[0] = 2.5
    return array


MIXED = [
    *("k", "k * 2 - abs(k)", "k / 2", "round(k, 1)", "np.maximum(k, 0)", "np.array([k, 3])[1:] * 2", "_stored(k)"),
    *("np.arange(3) * k", "np.ones(2, np.float32) * max(np.float64(x), 0.0)", "np.sum([k] * 20)", "np.where(x, k, 0)"),
    *("repr([k, max(0, x), min(True, x), x > 0 or 2])", "str(np.full(2, k).dtype)", "_filled(x)", "str(_filled(x))"),
    *("np.array([max(0, x * i) for i in range(30)])", "type(sum(max(0, x * i) for i in range(30))).__name__"),
    *("np.arange(3.0)[k] if x < 0 else 0", "[*range(k), k << 1] if x < 0 else 0", "np.array([k, k]).tolist()"),
]


@pytest.mark.parametrize("expression", MIXED)
def test_an_integer_on_one_path_stays_one(expression):
    f = eval(f"lambda x: (lambda k: {expression})(x if x > 0 else 2)")
    for x in (-1.5, 1.5):
        found, expected = (tree.leaves(one) for one in (captured(f, x)[0], f(x)))
        assert [(np.asarray(one).dtype, np.asarray(one).tolist()) for one in found] == [
            (np.asarray(one).dtype, np.asarray(one).tolist()) for one in expected
        ]


def test_compiled_code_returns_and_prints_the_type_of_its_path(capsys):
    def f(x):
        level = 0
        for i in range(6):
            level = max(0, level + x * (i - 2))
            print(level)
        return level * x, (level, "a label")

    for x in (-0.5, 0.5):
        expected, text = f(x)[1][0], capsys.readouterr().out
        found = cotan.grad(f, has_aux=True)(x)[1][0]
        assert (found.dtype, found, capsys.readouterr().out) == (np.dtype(type(expected)), expected, text)
    rectified = cotan.jit(lambda x: x if x > 0 else 0)
    assert [repr(rectified(x)) for x in (2.0, -2.0)] == ["np.float64(2.0)", "np.int64(0)"]
    assert cotan.grad(rectified)(-2.0) == 0
