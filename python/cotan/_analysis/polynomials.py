"""Polynomials with integer coefficients, over the numbered values of a function."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass

Monomial = tuple[int, ...]


@dataclass(frozen=True)
class Polynomial:
    terms: frozenset[tuple[Monomial, int]] = frozenset()

    @staticmethod
    def sum_of(terms: Iterable[tuple[Monomial, int]]) -> "Polynomial":
        totals: dict[Monomial, int] = defaultdict(int)
        for monomial, coefficient in terms:
            totals[monomial] += coefficient
        return Polynomial(frozenset(term for term in totals.items() if term[1]))

    @staticmethod
    def number(number: int) -> "Polynomial":
        return Polynomial.sum_of([((), number)])

    @staticmethod
    def variable(value: int) -> "Polynomial":
        return Polynomial.sum_of([((value,), 1)])

    def __add__(self, other: "Polynomial") -> "Polynomial":
        return Polynomial.sum_of([*self.terms, *other.terms])

    def __neg__(self) -> "Polynomial":
        return Polynomial.sum_of((monomial, -coefficient) for monomial, coefficient in self.terms)

    def __sub__(self, other: "Polynomial") -> "Polynomial":
        return self + -other

    def __mul__(self, other: "Polynomial") -> "Polynomial":
        return Polynomial.sum_of(
            (tuple(sorted(left + right)), first * second) for left, first in self.terms for right, second in other.terms
        )

    @property
    def variables(self) -> set[int]:
        return {value for monomial, _ in self.terms for value in monomial}

    @property
    def constant(self) -> int | None:
        return None if self.variables else self.constant_term

    @property
    def constant_term(self) -> int:
        return dict(self.terms).get((), 0)

    def split(self, value: int) -> "tuple[Polynomial, Polynomial]":
        """The `factor` and `rest` of `factor * value + rest`. The factor holds the value too, if this is not linear."""
        rest = Polynomial(frozenset(term for term in self.terms if value not in term[0]))
        factor = Polynomial.sum_of(
            (monomial[: monomial.index(value)] + monomial[monomial.index(value) + 1 :], coefficient)
            for monomial, coefficient in self.terms - rest.terms
        )
        return factor, rest

    def is_never_negative(self, natural: Container[int]) -> bool:
        """Whether that follows from the variables in `natural` never being negative."""
        return all(factor > 0 and all(each in natural for each in monomial) for monomial, factor in self.terms)
