"""Numbers with Python's operators, and loops, in which to state formulas and library routines. All build at once."""

import functools
import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Union

from mlir import ir

from cotan.dialects import shaped
from cotan.rules import build

Like = Union["Number", complex]


# What is known of integers is worked out at once, so that a constant option leaves no code for the other choices.
_FOLDS: dict[str, Callable[[int, int], int]] = {
    "addi": operator.add,
    "muli": operator.mul,
    "andi": operator.and_,
    "ori": operator.or_,
    "xori": operator.xor,
}
_NEUTRAL = {"addi": 0, "muli": 1, "ori": 0, "xori": 0}


def _operator(whole: str, real: str = "", reflected: bool = False) -> Callable[["Number", Like], "Number"]:
    def apply(self: "Number", other: Like) -> "Number":
        left, right = self.beside(other)[:: -1 if reflected else 1]
        if isinstance(left.type, ir.IntegerType):
            return _on_integers(whole, Number(left), Number(right))
        name = f"complex.{real}" if isinstance(left.type, ir.ComplexType) else f"arith.{real}f"
        return Number(build.add(left, right) if real == "add" else build.value(name, [left, right]))

    return apply


def _on_integers(name: str, left: "Number", right: "Number") -> "Number":
    if name in _FOLDS and left.known is not None and right.known is not None:
        return constant(left.type, _FOLDS[name](left.known, right.known))
    for one, other in ((left, right), (right, left)):
        if one.known == 0 and name in ("muli", "andi"):
            return one
        if one.known is not None and one.known == _NEUTRAL.get(name):
            return other
    return Number(build.integer_op(name, left.value, right.value))


def _comparison(predicate: str) -> Callable[["Number", Like], "Number"]:
    def compare(self: "Number", other: Like) -> "Number":
        left, right = map(Number, self.beside(other))
        if left.known is not None and right.known is not None:
            return flag(getattr(operator, predicate)(left.known, right.known))
        prefix = "o" if isinstance(self.type, ir.FloatType) else "" if predicate == "eq" else "s"
        return Number(build.compare(prefix + predicate, left.value, right.value))

    return compare


class Number:
    """An `i64`, an `i1`, a float or a complex number. Python's numbers take the type of what they meet."""

    def __init__(self, value: ir.Value) -> None:
        self.value, self.type = value, value.type

    @functools.cached_property
    def known(self) -> int | None:
        """The value of an integer that is a constant."""
        number = build.constant_value(self.value)
        return number and (1 if self.type == build.i1() else number)

    __add__, __radd__ = _operator("addi", "add"), _operator("addi", "add", True)
    __sub__, __rsub__ = _operator("subi", "sub"), _operator("subi", "sub", True)
    __mul__, __rmul__ = _operator("muli", "mul"), _operator("muli", "mul", True)
    __truediv__, __rtruediv__ = _operator("divsi", "div"), _operator("divsi", "div", True)
    __and__, __or__, __xor__ = _operator("andi"), _operator("ori"), _operator("xori")
    __lt__, __le__, __gt__, __ge__ = _comparison("lt"), _comparison("le"), _comparison("gt"), _comparison("ge")
    equals, at_least, at_most = _comparison("eq"), _operator("maxsi"), _operator("minsi")

    def __invert__(self) -> "Number":
        return self ^ 1

    def __bool__(self) -> bool:
        raise TypeError("a number has no value while code is built: use where(condition, a, b)")

    def beside(self, other: Like) -> list[ir.Value]:
        """Both as values of one type."""
        second = other if isinstance(other, Number) else constant(self.type, other)
        type = second.type if second.is_complex else self.type
        return [self.widened(type).value, second.widened(type).value]

    def widened(self, type: ir.Type) -> "Number":
        """As another type of its kind, or as a complex number."""
        if self.type == type:
            return self
        if isinstance(type, ir.ComplexType):
            return Number(build.value("complex.create", [self.value, build.constant(self.type, 0)], type))
        if isinstance(type, ir.IntegerType):
            return Number(build.to_integer(self.value, type))
        return Number(build.value("arith.extf" if type.width > self.type.width else "arith.truncf", [self.value], type))

    @property
    def is_complex(self) -> bool:
        return isinstance(self.type, ir.ComplexType)

    def parts(self) -> list["Number"]:
        """The real part, and the imaginary one if there is any."""
        if not self.is_complex:
            return [self]
        return [Number(build.value(f"complex.{name}", [self.value], self.type.element_type)) for name in ("re", "im")]

    @property
    def real(self) -> "Number":
        return self.parts()[0]

    @property
    def imag(self) -> "Number":
        return self.parts()[1] if self.is_complex else constant(self.type, 0)

    def __abs__(self) -> "Number":
        if self.is_complex:
            return Number(build.value("complex.abs", [self.value], self.type.element_type))
        return self.apply("math.absf")

    def __neg__(self) -> "Number":
        return self.apply("complex.neg" if self.is_complex else "arith.negf")

    def conjugate(self, condition: "Number | bool" = True) -> "Number":
        return where(condition, Number(shaped.conjugate(self.value)), self) if self.is_complex else self

    def scaling(self, other: "Number") -> "Number":
        """The product, but 0 wherever this is 0, as BLAS has it for a coefficient."""
        return Number(build.value("cotan.strong_mul", self.beside(other)))

    def apply(self, name: str, *others: "Number") -> "Number":
        return Number(build.value(name, [each.value for each in (self, *others)]))


def constant(type: ir.Type, number: complex) -> Number:
    return Number(build.constant(type, number))


def integer(number: Like) -> Number:
    return number if isinstance(number, Number) else constant(build.i64(), number)


def rough(number: Number) -> Number:
    """A size that is quicker than `abs` for complex numbers, and that BLAS and LAPACK choose pivots by."""
    return functools.reduce(operator.add, map(abs, number.parts()))


def flag(truth: Number | bool) -> Number:
    return truth if isinstance(truth, Number) else constant(build.i1(), truth)


def where(condition: Number | bool, then: Like, otherwise: Like) -> Number:
    sides = otherwise.beside(then)[::-1] if isinstance(otherwise, Number) else integer(then).beside(otherwise)
    if (known := flag(condition).known) is not None or sides[0] == sides[1]:
        return Number(sides[known == 0])
    return Number(build.select(flag(condition).value, *sides))


def either(
    condition: Number, types: Sequence[ir.Type], then: Callable[[], Any], otherwise: Callable[[], Any]
) -> list[ir.Value]:
    if condition.known is not None:
        return list((then if condition.known else otherwise)())
    return build.choose(condition.value, types, then, otherwise)


def branch(condition: Number, then: Callable[[], None], otherwise: Callable[[], None]) -> None:
    either(condition, [], lambda: then() or [], lambda: otherwise() or [])  # type: ignore[func-returns-value]


@contextmanager
def when(condition: Number | bool) -> Iterator[None]:
    if (test := flag(condition)).known == 1:
        yield
        return
    with build.when(test.value):
        guard = ir.InsertionPoint.current.block.owner
        yield
    if test.known == 0:
        guard.operation.erase()


@contextmanager
def span(start: Like, stop: Like) -> Iterator[Number]:
    """Builds its body for each integer from `start` up to `stop`."""
    with build.counted_loop((integer(stop) - start).value) as step:
        yield Number(step) + start


def fold(start: Like, stop: Like, first: Number, step: Callable[[Number, Number], Any]) -> Number:
    """What `first` becomes when `step(index, so_far)` replaces it for each index."""
    bounds = [integer(each).value for each in (start, stop, 1)]
    loop = build.op("scf.for", [*bounds, first.value], [first.type], regions=1)
    body = loop.regions[0].blocks.append(build.i64(), first.type)
    with ir.InsertionPoint(body):
        build.op("scf.yield", [step(*map(Number, body.arguments)).value])
    return Number(loop.results[0])


def total(start: Like, stop: Like, type: ir.Type, term: Callable[[Number], Number]) -> Number:
    return fold(start, stop, constant(type, 0), lambda index, so_far: so_far + term(index))
