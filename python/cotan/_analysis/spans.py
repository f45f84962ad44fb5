"""Which bytes an op certainly writes, as polynomials. Sizes are taken not to be negative, nor to wrap around."""

from collections.abc import Callable, Iterable
from math import prod
from typing import NamedTuple

from mlir import ir

from cotan._analysis.constraints import Touch
from cotan._analysis.polynomials import ONE, Polynomial
from cotan._analysis.summary import Summary
from cotan._ir.walk import producer
from cotan.rules import PREDICATES, Allocation, build, calculation_of

_OPPOSITES = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}
_MOST_SPANS = 16


class Span(NamedTuple):
    """Empty if it does not end after its start. A memref counts as the address of its first element."""

    start: Polynomial
    end: Polynomial

    def holds(self, other: "Span", assume: Callable[[Polynomial], bool] = lambda _: False) -> bool:
        """`assume` may grant that a margin is not negative."""
        if not (other.start - self.start).is_never_negative(()):
            return False
        return (margin := self.end - other.end).is_never_negative(()) or assume(margin)


def joined(spans: Iterable[Span]) -> list[Span]:
    found: list[Span] = []
    for span in spans:
        while neighbour := next((each for each in found if each.end == span.start or each.start == span.end), None):
            found.remove(neighbour)
            span = Span(neighbour.start, span.end) if neighbour.end == span.start else Span(span.start, neighbour.end)
        if len(found) < _MOST_SPANS and not any(each.holds(span) for each in found):
            found.append(span)
    return found


class Spans:
    def __init__(self, summary: Summary) -> None:
        self._summary, self._affine = summary, summary.affine

    def of_touch(self, touch: Touch) -> Span | None:
        """Exactly the bytes that are read or written."""
        summary, address = self._summary, self._summary.values[touch.place.value]
        if touch.is_whole:
            return self.whole(address)
        for accessed, size in summary.models[touch.op].accessed_bytes(summary.ops[touch.op]):
            if accessed == address:
                return Span(self._affine.of(address), self._affine.of(address) + self._affine.of(size))
        access = summary.access(touch.op) if isinstance(address.type, ir.MemRefType) else None
        if access is None or access.base is None or not (factors := self._size_factors(summary.values[access.base])):
            return None
        cell = Polynomial()
        for length, index in zip(factors, access.indices, strict=False):
            cell = cell * length + index
        return Span(access.address + cell * factors[-1], access.address + (cell + ONE) * factors[-1])

    def whole(self, address: ir.Value) -> Span | None:
        """All of the allocation that an address is the start of, unless it is null."""
        made = [each for each in dict.fromkeys(_alternatives(address)) if not self._is_null(each)]
        if len(made) != 1 or (factors := self._size_factors(made[0])) is None:
            return None
        start = self._affine.of(address)
        return Span(start, start + prod(factors, start=ONE))

    def _is_null(self, address: ir.Value) -> bool:
        return self._summary.number.get(address) in self._summary.literals

    def _size_factors(self, allocation: ir.Value) -> list[Polynomial] | None:
        summary = self._summary
        op = summary.defining_op[summary.number[allocation]] if isinstance(allocation, ir.OpResult) else None
        model = None if op is None else summary.models[op]
        factors = model.size_factors(allocation.owner) if isinstance(model, Allocation) else None
        return None if factors is None else [self._affine.of(_unless_overflowing(each)) for each in factors]

    def over_loop(self, loop: ir.OpView, span: Span) -> Span | None:
        """What an `scf.for` writes in all, if each iteration writes a span that adjoins that of the next."""
        counter, step = self._summary.number[build.block_of(loop).arguments[0]], self._affine.of(loop.operands[2])
        slope, offset = span.start.split(counter)
        length, low, high, guards = span.end - span.start, self._affine.of(loop.operands[0]), loop.operands[1], []
        while (made := _made(high))[0] == "select":
            condition, first, second = made[1]
            if low not in (self._affine.of(first), self._affine.of(second)):
                break
            high = first if self._affine.of(second) == low else second
            guards.append((condition, high == first))
        end = self._at_least(high)
        if slope * step == length:
            whole = Span(offset + slope * low, offset + slope * end)
        elif step == ONE and -slope == length:
            whole = Span(offset + slope * (end - ONE), offset + slope * (low - ONE))
        else:
            return None
        return whole if all(self.skips_nothing(*guard, whole) for guard in guards) else None

    def _at_least(self, count: ir.Value) -> Polynomial:
        """A lower bound, in which no term is held above a constant."""
        form = self._affine.of(count)
        for variable in form.variables:
            (name, operands), (factor, rest) = _made(self._summary.values[variable]), form.split(variable)
            if name in ("maxsi", "maxui") and factor == ONE:
                form = rest + self._affine.of(operands[build.constant_value(operands[0]) is not None])
            elif name == "select" and factor == ONE and build.constant_value(operands[2]) == 0:
                term = self._affine.of(operands[1])
                form = rest + term if self.skips_nothing(operands[0], True, Span(Polynomial(), term)) else form
        return form

    def skips_nothing(self, condition: ir.Value, expected: bool, span: Span) -> bool:
        """Whether a span is empty unless a condition is as expected."""
        name, operands = _made(condition)
        if name == ("andi" if expected else "ori"):
            return all(self.skips_nothing(each, expected, span) for each in operands)
        if name not in PREDICATES:
            return False
        predicate = name[-2:]
        predicate = predicate if expected else _OPPOSITES[predicate]
        # Where the condition fails, this is at most zero; or is zero, for "ne".
        margin = self._affine.of(operands[0]) - self._affine.of(operands[1])
        margin = (-margin if predicate[0] == "l" else margin) + Polynomial.number(predicate in ("le", "ge"))
        length = span.end - span.start
        for variable in margin.variables if predicate != "eq" else ():
            slope, growth = margin.split(variable)[0], length.split(variable)[0]
            is_alike = predicate == "ne" or (slope * growth).is_never_negative(length.variables)
            if slope.constant and is_alike and margin * growth == length * slope:
                return True
        return False


def _made(value: ir.Value) -> tuple[str, tuple[ir.Value, ...]]:
    return (calculation_of(value) or ("", ()))[:2]


def _alternatives(address: ir.Value) -> list[ir.Value]:
    name, arms = _made(address)
    if (op := producer(address)) is not None and op.name == "scf.if":
        number = ir.OpResult(address).result_number
        name, arms = "select", tuple(build.last_op(region.blocks[0]).operands[number] for region in op.regions)
    return [each for arm in arms[-2:] for each in _alternatives(arm)] if name == "select" else [address]


def _unless_overflowing(size: ir.Value | int) -> ir.Value | int:
    """C++ asks for -1 bytes where a product would overflow."""
    name, operands = ("", ()) if isinstance(size, int) else _made(size)
    arms = [each for each in operands[1:] if build.constant_value(each) != -1] if name == "select" else []
    return arms[0] if len(arms) == 1 else size
