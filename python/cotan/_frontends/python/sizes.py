"""Symbolic extents.

A `Size` is a polynomial in the extents of a function's arguments. Every question that Python asks of it is answered
from the extents of the call being traced, and the answer is kept as a guard. The trace serves any call that passes the
guards; any other call is traced anew, which is also how a shape error comes to be raised at the user's line.

In a captured loop, a size may depend on local symbols, such as the loop's index. A question about such a size is
answered by a proof from their bounds.
"""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeAlias

import numpy as np

from cotan import _sites as sites
from cotan.errors import TracedBranchError

Extent: TypeAlias = "int | Size"
Shape: TypeAlias = "tuple[Any, ...]"


@dataclass(frozen=True, eq=False)
class LocalSymbol:
    """An integer that compiled code computes. Its bounds may mention only those with lower numbers."""

    number: int
    least: "tuple[Extent, ...]" = ()
    greatest: "tuple[Extent, ...]" = ()
    is_index: bool = False

    @property
    def name(self) -> str:
        return f"i{self.number}"

    def size(self) -> "Size":
        example = max([2, *map(example_of, self.least)])
        return Size({(SizeFactor(self.name, self.name, example, local=self),): 1})


@dataclass(frozen=True, order=True)
class SizeFactor:
    """A symbol, or the floor of a quotient."""

    text: str
    # The key of its value: a position for an argument's extent, and a name for a local.
    symbol: int | str = field(default=-1, compare=False)
    example: int = field(default=0, compare=False)
    owner: "Symbols | None" = field(default=None, compare=False)
    local: LocalSymbol | None = field(default=None, compare=False)
    quotient: "tuple[Extent, Extent] | None" = field(default=None, compare=False)


Terms: TypeAlias = dict[tuple[SizeFactor, ...], int]


class Symbols:
    """The symbols of one trace, and what the trace assumed of them. Every symbol is at least 2."""

    def __init__(self) -> None:
        self.examples: list[int] = []
        self._guards: dict[str, tuple[Size, Callable[[int, int], bool], bool]] = {}

    def extent(self, example: int) -> Extent:
        if example < 2:
            return example
        symbol = len(self.examples)
        self.examples.append(example)
        return Size({(SizeFactor(f"s{symbol}", symbol, example, self),): 1})

    def decide(self, difference: "Size", relation: Callable[[int, int], bool]) -> bool:
        answer = relation(difference.example, 0)
        self._guards[f"{difference} {relation.__name__}"] = difference, relation, answer
        return answer

    def admit(self, values: Sequence[int]) -> bool:
        # Guards are checked in the order they were made, so a divisor is known not to be zero before it is used.
        guards = self._guards.values()
        return all(relation(evaluate(size, values), 0) == answer for size, relation, answer in guards)


def evaluate(extent: Extent, values: Any, constant: Callable[[int], Any] = int) -> Any:
    """Computes an extent with any type of number that has `+`, `*` and `//`."""
    if not isinstance(extent, Size):
        return constant(extent)
    terms = []
    for factors, coefficient in extent.terms.items():
        numbers = [] if factors and coefficient == 1 else [constant(coefficient)]
        for factor in factors:
            if factor.quotient:
                numerator, denominator = (evaluate(part, values, constant) for part in factor.quotient)
                numbers.append(numerator // denominator)
            else:
                numbers.append(values[factor.symbol])
        terms.append(math.prod(numbers[1:], start=numbers[0]))
    return sum(terms[1:], start=terms[0])


def example_of(extent: Any) -> Any:
    return extent.example if type(extent) is Size else extent


def is_local(extent: Any) -> bool:
    return type(extent) is Size and bool(extent.locals)


def _is_natural(extent: Any) -> bool:
    """Whether it is sure to be at least 0. The newest local is replaced by its bounds, until none is left."""
    if not is_local(extent):
        return bool(extent >= 0)

    def newest(factor: SizeFactor) -> tuple[int, int]:
        return max((one.local.number for one in _symbols_of(factor) if one.local), default=-1), len(factor.text)

    last = max((factor for factors in extent.terms for factor in factors), key=newest)
    if any(factors.count(last) > 1 for factors in extent.terms):
        return False
    slope = _polynomial(
        {tuple(one for one in factors if one != last): c for factors, c in extent.terms.items() if last in factors}
    )
    rest = _polynomial({factors: c for factors, c in extent.terms.items() if last not in factors})
    rises = _is_natural(slope)
    if not rises and not _is_natural(-slope):
        return False
    if last.local:
        return any(_is_natural(rest + slope * one) for one in (last.local.least if rises else last.local.greatest))
    assert last.quotient is not None
    top, bottom = last.quotient
    if is_local(bottom) or bottom <= 0:
        return False
    # The extent is an integer, so it is enough that it is above -1.
    return _is_natural(bottom * rest + slope * (top - bottom + 1 if rises else top) + bottom - 1)


def holds(difference: Any, relation: Callable[[Any, Any], Any]) -> bool | None:
    """`relation(difference, 0)`, or None if that may change from one iteration of a loop to another."""
    if not is_local(difference):
        return bool(relation(difference, 0))
    signs = [-1] * (not _is_natural(difference)) + [1] * (not _is_natural(-difference))
    signs += [0] * (not _is_natural(difference - 1) and not _is_natural(-difference - 1))
    answers = {bool(relation(sign, 0)) for sign in signs or [0]}
    return answers.pop() if len(answers) == 1 else None


def _symbols_of(factor: SizeFactor) -> Iterator[SizeFactor]:
    if not factor.quotient:
        yield factor
    for part in factor.quotient or ():
        yield from part.symbols if isinstance(part, Size) else ()


def _polynomial(terms: Terms) -> Any:
    terms = {factors: coefficient for factors, coefficient in terms.items() if coefficient}
    return Size(terms) if any(terms) else terms.get((), 0)


def _unknown() -> TracedBranchError:
    cause = "Python needs an integer that changes from one iteration of a loop to the next"
    return sites.error(TracedBranchError, cause)


def is_empty(shape: Shape) -> bool:
    """Whether some extent is a literal 0. It assumes nothing of symbolic ones."""
    return any(isinstance(extent, int) and extent == 0 for extent in shape)


def is_unit(extent: Extent) -> bool:
    """Whether an extent is 1 in every call. Unlike `== 1`, this makes no guard."""
    return not isinstance(extent, Size) and extent == 1


def _terms(extent: Any) -> Terms:
    return extent.terms if isinstance(extent, Size) else {(): int(extent)}


def _is_integer(value: Any) -> bool:
    return isinstance(value, (int, Size, np.integer))


def _comparison(relation: Callable[[Any, Any], bool]) -> Callable[["Size", Any], Any]:
    def compare(self: "Size", other: Any) -> Any:
        if not _is_integer(other):
            return relation(int(self), other) if isinstance(other, float) else NotImplemented
        difference = self - other
        if not isinstance(difference, Size):
            return relation(difference, 0)
        if not difference.locals:
            return difference.decide(relation)
        answer = holds(difference, relation)
        if answer is not None:
            return answer
        # Extents that are compared are meant to be equal, unless the question is whether one is empty or broadcasts.
        is_special = not isinstance(other, Size) and other in (0, 1)
        if relation not in (operator.eq, operator.ne) or is_special or all(one.is_index for one in difference.locals):
            raise _unknown()
        difference.expect_zero()
        return relation(0, 0)

    return compare


class Size:
    """Stands for an integer. Arithmetic that leaves the integers makes it a traced scalar."""

    __slots__ = ("example", "locals", "symbols", "terms", "text")

    # Set by cotan.numpy, which knows how to compute with traced scalars, and how to check one when the code runs.
    as_value: ClassVar[Callable[["Size"], Any]]
    expect_zero: ClassVar[Callable[["Size"], None]]

    def __init__(self, terms: Terms) -> None:
        self.terms = dict(sorted(terms.items()))
        self.symbols: set[SizeFactor] = {one for factors in terms for factor in factors for one in _symbols_of(factor)}
        self.locals = [one.local for one in self.symbols if one.local]
        self.example: int = sum(c * math.prod(one.example for one in factors) for factors, c in terms.items())
        self.text = " + ".join(
            "*".join([str(coefficient)] * (coefficient != 1 or not factors) + [factor.text for factor in factors])
            for factors, coefficient in self.terms.items()
        )

    def decide(self, relation: Callable[[int, int], bool]) -> bool:
        owner = next(iter(self.symbols)).owner
        if self.locals or owner is None:
            raise _unknown()
        return owner.decide(self, relation)

    def __add__(self, other: Any) -> Any:
        if not _is_integer(other):
            return self.as_value() + other
        terms = dict(self.terms)
        for factors, coefficient in _terms(other).items():
            terms[factors] = terms.get(factors, 0) + coefficient
        return _polynomial(terms)

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, (list, tuple, str)):
            return other * int(self)
        if not _is_integer(other):
            return self.as_value() * other
        terms: Terms = {}
        for left, first in self.terms.items():
            for right, second in _terms(other).items():
                factors = tuple(sorted(left + right))
                terms[factors] = terms.get(factors, 0) + first * second
        return _polynomial(terms)

    def _divide(self, numerator: Any, denominator: Any) -> Any:
        if denominator == 0:
            raise ZeroDivisionError("integer division by zero")
        top, bottom = _terms(numerator), _terms(denominator)
        if top == bottom:
            return 1
        if len(bottom) == 1:
            ((divisors, scale),) = bottom.items()
            exact: Terms = {}
            for factors, coefficient in top.items():
                if coefficient % scale or any(factors.count(one) < divisors.count(one) for one in divisors):
                    break
                remaining = list(factors)
                for divisor in divisors:
                    remaining.remove(divisor)
                exact[tuple(remaining)] = coefficient // scale
            else:
                return _polynomial(exact)
        example = example_of(numerator) // (example_of(denominator) or 1)
        quotient = SizeFactor(f"(({numerator}) // ({denominator}))", example=example, quotient=(numerator, denominator))
        return Size({(quotient,): 1})

    def __floordiv__(self, other: Any) -> Any:
        return self._divide(self, other) if _is_integer(other) else self.as_value() // other

    def __rfloordiv__(self, other: Any) -> Any:
        return self._divide(other, self) if _is_integer(other) else other // self.as_value()

    def __mod__(self, other: Any) -> Any:
        return self - self // other * other

    def __rmod__(self, other: Any) -> Any:
        return other - other // self * self if _is_integer(other) else other % self.as_value()

    def __neg__(self) -> Any:
        return self * -1

    def __abs__(self) -> Any:
        return self if self >= 0 else -self

    def __sub__(self, other: Any) -> Any:
        return self + -other if _is_integer(other) else self.as_value() - other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __truediv__(self, other: Any) -> Any:
        return self.as_value() / other

    def __rtruediv__(self, other: Any) -> Any:
        return other / self.as_value()

    def __pow__(self, other: Any) -> Any:
        return math.prod([self] * other) if isinstance(other, int) and other >= 0 else self.as_value() ** other

    def __rpow__(self, other: Any) -> Any:
        return other ** self.as_value()

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **kwargs: Any) -> Any:
        if ufunc in _INTEGER_UFUNCS and method == "__call__" and all(map(_is_integer, inputs)):
            return _INTEGER_UFUNCS[ufunc](*(value if isinstance(value, Size) else int(value) for value in inputs))
        values = [value.as_value() if isinstance(value, Size) else value for value in inputs]
        return getattr(ufunc, method)(*values, **kwargs)

    def __index__(self) -> int:
        (self - self.example).decide(operator.eq)
        return self.example

    def __float__(self) -> float:
        return float(int(self))

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __hash__(self) -> int:
        return hash(int(self))

    def __repr__(self) -> str:
        return self.text

    __radd__ = __add__
    __rmul__ = __mul__
    __int__ = __index__
    __eq__ = _comparison(operator.eq)  # type: ignore[assignment]
    __ne__ = _comparison(operator.ne)  # type: ignore[assignment]
    __lt__ = _comparison(operator.lt)
    __le__ = _comparison(operator.le)
    __gt__ = _comparison(operator.gt)
    __ge__ = _comparison(operator.ge)


_INTEGER_UFUNCS: dict[np.ufunc, Callable[[Any, Any], Any]] = {
    np.add: operator.add,
    np.subtract: operator.sub,
    np.multiply: operator.mul,
    np.floor_divide: operator.floordiv,
}
