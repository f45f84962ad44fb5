"""Level 1. A call would gain nothing over plain loops, for which the planner can choose what to keep."""

from cotan._models.libraries.blas.calls import Call, restates
from cotan._models.numbers import Number, constant, fold, span, total, where

_PAIR = "x incx y incy"


@restates("?dot", f"n {_PAIR}")
def dot(call: Call) -> Number:
    return call.vector("x").dot(call.vector("y"))


@restates("?nrm2", "n x incx")
def norm(call: Call) -> Number:
    x, type = call.vector("x"), call.element
    largest = fold(0, x.rows, constant(type, 0), lambda i, top: top.apply("arith.maxnumf", x[i].apply("math.absf")))
    # A power of two keeps the squares in range, and has no derivative.
    limit = 2.0 ** (400 if type.width == 64 else 40)
    scale = where(largest > limit, constant(type, limit**-2), where(largest < 1 / limit, constant(type, limit**2), 1))
    squares = total(0, x.rows, type, lambda i: (scale * x[i]) * (scale * x[i]))
    # At the origin the derivative is 0, as for `abs`.
    return where(squares <= 0, 0, squares.apply("math.sqrt")) / scale


@restates("?copy", f"n {_PAIR}")
def copy(call: Call) -> None:
    x, y = call.vector("x"), call.vector("y")
    with span(0, x.rows) as i:
        y[i] = x[i]


@restates("?scal", "n alpha x incx")
def scale(call: Call) -> None:
    # The routine does nothing unless its stride is positive.
    call.vector("x", where(call["incx"] > 0, call["n"], 0)).scale(call["alpha"])


@restates("?axpy", f"n alpha {_PAIR}")
def add_scaled(call: Call) -> None:
    x, y = call.vector("x"), call.vector("y")
    with span(0, x.rows) as i:
        y[i] += call["alpha"].apply("cotan.strong_mul", x[i])
