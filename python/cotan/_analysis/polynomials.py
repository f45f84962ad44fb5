"""Polynomials with integer coefficients, over the numbered values of a function."""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass

from mlir import ir

from cotan.rules import build

Monomial = tuple[int, ...]


@dataclass(slots=True, unsafe_hash=True)
class Polynomial:
    """Never changed, though a frozen class would take twice as long to make."""

    terms: frozenset[tuple[Monomial, int]] = frozenset()

    @staticmethod
    def sum_of(terms: Iterable[tuple[Monomial, int]]) -> "Polynomial":
        return Polynomial()._plus(terms, 1)

    @staticmethod
    def number(number: int) -> "Polynomial":
        return Polynomial(frozenset([((), number)] if number else ()))

    @staticmethod
    def variable(value: int) -> "Polynomial":
        return Polynomial(frozenset([((value,), 1)]))

    def _plus(self, terms: Iterable[tuple[Monomial, int]], sign: int) -> "Polynomial":
        totals = dict(self.terms)
        for monomial, coefficient in terms:
            if total := totals.pop(monomial, 0) + sign * coefficient:
                totals[monomial] = total
        return Polynomial(frozenset(totals.items()))

    def __add__(self, other: "Polynomial") -> "Polynomial":
        return self._plus(other.terms, 1) if other.terms else self

    def __neg__(self) -> "Polynomial":
        return Polynomial()._plus(self.terms, -1)

    def __sub__(self, other: "Polynomial") -> "Polynomial":
        return self._plus(other.terms, -1) if other.terms else self

    def __mul__(self, other: "Polynomial") -> "Polynomial":
        if (factor := other.constant) is not None:
            return Polynomial(frozenset([(monomial, factor * each) for monomial, each in self.terms if factor]))
        return Polynomial.sum_of(
            (tuple(sorted(left + right)), first * second) for left, first in self.terms for right, second in other.terms
        )

    @property
    def variables(self) -> set[int]:
        return {value for monomial, _ in self.terms for value in monomial}

    @property
    def constant(self) -> int | None:
        if len(self.terms) != 1:
            return None if self.terms else 0
        ((monomial, number),) = self.terms
        return None if monomial else number

    @property
    def constant_term(self) -> int:
        return dict(self.terms).get((), 0)

    def split(self, value: int) -> "tuple[Polynomial, Polynomial]":
        """The `factor` and `rest` of `factor * value + rest`. The factor holds the value too, if this is not linear."""
        rest = Polynomial(frozenset(term for term in self.terms if value not in term[0]))
        if len(rest.terms) == len(self.terms):
            return Polynomial(), self
        factor = Polynomial.sum_of(
            (monomial[: monomial.index(value)] + monomial[monomial.index(value) + 1 :], coefficient)
            for monomial, coefficient in self.terms - rest.terms
        )
        return factor, rest

    def magnitude(self) -> tuple[int, int, list[tuple[Monomial, int]]]:
        """A key by which `4` comes before `n`, and that before `n + 1` and `n * m`."""
        return max((len(monomial) for monomial, _ in self.terms), default=0), len(self.terms), sorted(self.terms)

    def _lead(self) -> tuple[Monomial, int]:
        return max(self.terms, key=lambda term: (len(term[0]), term[0]), default=((), 0))

    def with_positive_lead(self) -> "Polynomial":
        return -self if self._lead()[1] < 0 else self

    def divided(self, divisor: "Polynomial") -> "tuple[Polynomial, Polynomial]":
        """A quotient and a remainder. A number divides to the nearest multiple: `i * 100 - 1` is in row `i`."""
        (lead, scale), quotient, rest = divisor._lead(), Polynomial(), self
        if not lead:
            quotient = Polynomial.sum_of(
                (monomial, (factor + (scale - 1) // 2) // scale) for monomial, factor in self.terms
            )
            return quotient, self - quotient * divisor
        while whole := [term for term in rest.terms if not Counter(lead) - Counter(term[0]) and term[1] % scale == 0]:
            monomial, factor = max(whole, key=lambda term: (len(term[0]), term[0]))
            part = Polynomial.sum_of([(tuple(sorted((Counter(monomial) - Counter(lead)).elements())), factor // scale)])
            quotient, rest = quotient + part, rest - part * divisor
        return quotient, rest

    def text(self, name_of: Callable[[int], str]) -> str:
        terms = (" * ".join([str(factor), *map(name_of, monomial)]) for monomial, factor in sorted(self.terms))
        return f" {' + '.join(terms) or 0}".replace("+ -", "- ").replace(" 1 * ", " ").lstrip()

    def build(self, value_of: Callable[[int], ir.Value]) -> ir.Value:
        """As an `i64`."""
        total = build.constant(build.i64(), 0)
        for monomial, coefficient in sorted(self.terms):
            term = build.constant(build.i64(), coefficient)
            for variable in monomial:
                term = build.value("arith.muli", [term, build.to_integer(value_of(variable), build.i64())])
            total = build.value("arith.addi", [total, term])
        return total

    def is_never_negative(self, natural: Container[int]) -> bool:
        """Whether that follows from the variables in `natural` never being negative."""
        return all(factor > 0 and all(each in natural for each in monomial) for monomial, factor in self.terms)


ONE = Polynomial.number(1)
