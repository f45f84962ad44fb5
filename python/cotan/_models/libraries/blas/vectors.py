"""Level 1. A call would gain nothing over plain loops, for which the planner can choose what to keep."""

import functools

from mlir import ir

from cotan._models.libraries.blas.arrays import Matrix
from cotan._models.libraries.blas.calls import Call, restates
from cotan._models.numbers import Number, constant, fold, integer, rough, span, total, where

_PAIR = "x incx y incy"


def _with_positive_stride(call: Call) -> Matrix:
    """Some routines do nothing for any other."""
    return call.vector("x", where(call["incx"] > 0, call["n"], 0))


def _dot(call: Call, conjugates: bool) -> Number:
    product = call.vector("x").conjugated_if(conjugates).dot(call.vector("y"))
    if "result" in call.operands:
        call.cells("result").store(product)
    return product


restates("?dot", f"n {_PAIR}", "sd", "element")(functools.partial(_dot, conjugates=False))
for _name in ("?dotu", "?dotc"):
    _product = functools.partial(_dot, conjugates=_name.endswith("c"))
    restates(_name, f"n {_PAIR}", "cz", "element")(_product)
    restates(f"{_name}_sub", f"n {_PAIR} result", "cz", styles=["cblas"])(_product)


@restates("dsdot", f"n {_PAIR}", "s", "real")
@restates("sdsdot", f"n shift {_PAIR}", "s", "real")
def dot_in_double(call: Call) -> Number:
    x, y, double = call.vector("x"), call.vector("y"), ir.F64Type.get()
    product = total(0, x.rows, double, lambda i: x[i].widened(double) * y[i].widened(double))
    return product + call["shift"].widened(double) if "shift" in call.operands else product


def length(x: Matrix) -> Number:
    """The square root of the sum of squares. At the origin its derivative is 0, as for `abs`."""
    type = x.element.element_type if isinstance(x.element, ir.ComplexType) else x.element
    largest = x.fold(constant(type, 0), lambda cell, top: top.apply("arith.maxnumf", rough(cell)))
    # A power of two keeps the squares in range, and has no derivative.
    limit = 2.0 ** (400 if type.width == 64 else 40)
    scale = where(largest > limit, constant(type, limit**-2), where(largest < 1 / limit, constant(type, limit**2), 1))
    squares = x.fold(constant(type, 0), lambda cell, sum_: sum(((scale * p) * (scale * p) for p in cell.parts()), sum_))
    return where(squares <= 0, 0, squares.apply("math.sqrt")) / scale


def norm(call: Call) -> Number:
    return length(call.vector("x"))


def sum_of_sizes(call: Call) -> Number:
    return _with_positive_stride(call).fold(constant(call.real, 0), lambda cell, so_far: so_far + rough(cell))


def place_of_largest(x: Matrix) -> Number:
    return fold(1, x.rows, integer(0), lambda i, best: where(rough(x[i]) > rough(x[best]), i, best))


@restates("i?amax", "n x incx", returns="integer")
def largest(call: Call) -> Number:
    x = _with_positive_stride(call)
    return where(x.rows > 0, place_of_largest(x) + (call.interface.style == "fortran"), 0)


@restates("?copy", f"n {_PAIR}")
def copy(call: Call) -> None:
    x, y = call.vector("x"), call.vector("y")
    with span(0, x.rows) as i:
        y[i] = x[i]


@restates("?swap", f"n {_PAIR}")
def swap(call: Call) -> None:
    x, y = call.vector("x"), call.vector("y")
    with span(0, x.rows) as i:
        x[i], y[i] = y[i], x[i]


@restates("?scal", "n alpha x incx")
def scale(call: Call) -> None:
    _with_positive_stride(call).scale(call["alpha" if "alpha" in call.operands else "real_alpha"])


@restates("?axpy", f"n alpha {_PAIR}")
@restates("?axpby", "n alpha x incx beta y incy")
def add_scaled(call: Call) -> None:
    x, y = call.vector("x"), call.vector("y")
    with span(0, x.rows) as i:
        y[i] = call["alpha"].scaling(x[i]) + (call["beta"].scaling(y[i]) if "beta" in call.operands else y[i])


def _transform(call: Call, a: Number, b: Number, c: Number, d: Number) -> None:
    x, y = call.vector("x"), call.vector("y")
    with span(0, x.rows) as i:
        first, second = x[i], y[i]
        y[i], x[i] = c * first + d * second, a * first + b * second


@restates("?rot", f"n {_PAIR} cos sin", "sd")
def rotate(call: Call) -> None:
    _transform(call, call["cos"], call["sin"], -call["sin"], call["cos"])


@restates("?rotm", f"n {_PAIR} param", "sd")
def rotate_modified(call: Call) -> None:
    """The first parameter says which entries are given: -1 all, 0 those off the diagonal, 1 those on it, -2 none."""
    kind, a, c, b, d = (call.cells("param").load(place) for place in range(5))
    on, off = (kind > 0.5) | (abs(kind + 1) < 0.5), abs(kind + 0.5) < 1
    one = where(kind > 0.5, constant(kind.type, 1), 0)
    _transform(call, where(on, a, 1), where(off, b, one), where(off, c, -one), where(on, d, 1))


@restates("?rotg", "a b c s", "sd")
def make_rotation(call: Call) -> None:
    a, b = call.cells("a").load(), call.cells("b").load()
    is_first = abs(a) > abs(b)
    large = where(is_first, a, b)
    is_zero = abs(large) <= 0
    ratio = where(is_first, b, a) / where(is_zero, 1, large)
    r = large * (1 + ratio * ratio).apply("math.sqrt")
    cos, sin = where(is_zero, 1, a / r), where(is_zero, 0, b / r)
    code = where(is_zero, 0, where(is_first, sin, where(abs(cos) > 0, 1 / cos, 1)))
    for name, number in zip("abcs", (r, code, cos, sin), strict=True):
        call.cells(name).store(number)


for _real, _letter in ("ss", "dd", "sc", "dz"):
    _prefix = _real + _letter * (_real != _letter)
    restates(f"{_prefix}nrm2", "n x incx", _letter, "real")(norm)
    restates(f"{_prefix}asum", "n x incx", _letter, "real")(sum_of_sizes)
    if _real != _letter:
        restates(f"?{_real}scal", "n real_alpha x incx", _letter)(scale)
        restates(f"?{_real}rot", f"n {_PAIR} cos sin", _letter)(rotate)
