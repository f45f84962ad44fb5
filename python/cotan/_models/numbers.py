"""Numbers with Python's operators, and loops, in which to state formulas and library routines. All build at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Union

from mlir import ir

from cotan.dialects import shaped
from cotan.rules import build

Like = Union["Number", complex]


def _operator(integer: str, real: str = "", reflected: bool = False) -> Callable[["Number", Like], "Number"]:
    def apply(self: "Number", other: Like) -> "Number":
        left, right = self.beside(other)[:: -1 if reflected else 1]
        if isinstance(left.type, ir.IntegerType):
            return Number(build.integer_op(integer, left, right))
        name = f"complex.{real}" if isinstance(left.type, ir.ComplexType) else f"arith.{real}f"
        return Number(build.add(left, right) if real == "add" else build.value(name, [left, right]))

    return apply


def _comparison(predicate: str) -> Callable[["Number", Like], "Number"]:
    def compare(self: "Number", other: Like) -> "Number":
        prefix = "o" if isinstance(self.type, ir.FloatType) else "" if predicate == "eq" else "s"
        return Number(build.compare(prefix + predicate, *self.beside(other)))

    return compare


class Number:
    """An `i64`, an `i1`, a float or a complex number. Python's numbers take the type of what they meet."""

    def __init__(self, value: ir.Value) -> None:
        self.value, self.type = value, value.type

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
        if self.type == type:
            return self
        name = "complex.create" if isinstance(type, ir.ComplexType) else "arith.extf"
        zero = [build.constant(self.type, 0)] if isinstance(type, ir.ComplexType) else []
        return Number(build.value(name, [self.value, *zero], type))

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

    def conjugate(self) -> "Number":
        return Number(shaped.conjugate(self.value))

    def apply(self, name: str, *others: "Number") -> "Number":
        return Number(build.value(name, [each.value for each in (self, *others)]))


def constant(type: ir.Type, number: complex) -> Number:
    return Number(build.constant(type, number))


def integer(number: Like) -> Number:
    return number if isinstance(number, Number) else constant(build.i64(), number)


def where(condition: Number | bool, then: Like, otherwise: Like) -> Number:
    if isinstance(condition, bool):
        condition = constant(build.i1(), condition)
    if isinstance(otherwise, Number):
        return Number(build.select(condition.value, *otherwise.beside(then)[::-1]))
    return Number(build.select(condition.value, *integer(then).beside(otherwise)))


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
