"""Which bytes an op certainly writes, as polynomials. Sizes are taken not to be negative, nor to wrap around."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from mlir import ir

from cotan._analysis.forms import Forms, is_contiguous, made_by
from cotan._analysis.polynomials import Polynomial
from cotan._analysis.summary import Summary, Touch
from cotan._ir.layout import size_of
from cotan.rules import build

LIFETIME_START = "llvm.intr.lifetime.start"
RANGE_OPS = ("llvm.intr.memset", "llvm.intr.memcpy", "llvm.intr.memmove")
_SIZE_FACTORS = {"malloc": (0,), "_Znwm": (0,), "_Znam": (0,), "calloc": (0, 1), "aligned_alloc": (1,)}
_SELECTS = ("arith.select", "llvm.select")
_MAXIMA = ("arith.maxsi", "arith.maxui", "llvm.intr.smax", "llvm.intr.umax")
_PREDICATES = ("eq", "ne", "lt", "le", "gt", "ge", "lt", "le", "gt", "ge")
_OPPOSITES = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}
_MOST_SPANS = 16
_ONE = Polynomial.number(1)


class Span(NamedTuple):
    """Empty if it does not end after its start. A memref counts as the address of its first element."""

    start: Polynomial
    end: Polynomial

    def holds(self, other: "Span") -> bool:
        return (other.start - self.start).is_never_negative(()) and (self.end - other.end).is_never_negative(())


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
        self._summary, self.forms = summary, Forms(summary)

    def of_touch(self, touch: Touch) -> Span | None:
        """Exactly the bytes that are read or written."""
        op, address = self._summary.ops[touch.op], self._summary.values[touch.place.value]
        name, start = op.operation.name, self.forms.of(address)
        if name in ("llvm.load", "llvm.store") and touch.size is not None:
            return Span(start, start + Polynomial.number(touch.size))
        if name in RANGE_OPS:
            return Span(start, start + self.forms.of(op.operands[2]))
        if name == "bufferization.materialize_in_destination":
            return self.whole(address)
        if name in ("memref.load", "memref.store") and (lengths := self._lengths(address)) is not None:
            cell, size = Polynomial(), Polynomial.number(size_of(address.type.element_type))
            for length, index in zip(lengths, op.indices, strict=True):
                cell = cell * length + self.forms.of(index)
            return Span(start + cell * size, start + (cell + _ONE) * size)
        return None

    def _lengths(self, buffer: ir.Value) -> list[Polynomial] | None:
        name, operands = made_by(buffer)
        if name not in ("memref.alloc", "memref.alloca") or not is_contiguous(buffer.type):
            return None
        dynamic = map(self.forms.of, operands)
        return [next(dynamic) if each < 0 else Polynomial.number(each) for each in buffer.type.shape]

    def whole(self, address: ir.Value) -> Span | None:
        """All of the allocation that an address is the start of, unless it is null."""
        made = list(dict.fromkeys(_alternatives(address)))
        if len(made) != 1 or (factors := self._size_factors(made[0])) is None:
            return None
        start = self.forms.of(address)
        return Span(start, start + prod(factors, start=_ONE))

    def _size_factors(self, allocation: ir.Value) -> list[Polynomial] | None:
        name, operands = made_by(allocation)
        if (lengths := self._lengths(allocation)) is not None:
            return [*lengths, Polynomial.number(size_of(allocation.type.element_type))]
        if name == "llvm.alloca":
            element = ir.TypeAttr(allocation.owner.attributes["elem_type"]).value
            return [self.forms.of(operands[0]), Polynomial.number(size_of(element))]
        callee = allocation.owner.attributes.get("callee") if name == "llvm.call" else None
        if callee is None or callee.value not in _SIZE_FACTORS:
            return None
        return [self.forms.of(_unless_overflowing(operands[each])) for each in _SIZE_FACTORS[callee.value]]

    def over_loop(self, loop: ir.OpView, span: Span) -> Span | None:
        """What an `scf.for` writes in all, if each iteration writes a span that adjoins that of the next."""
        counter, step = self._summary.number[build.block_of(loop).arguments[0]], self.forms.of(loop.operands[2])
        slope, offset = span.start.split(counter)
        length, low, high, guards = span.end - span.start, self.forms.of(loop.operands[0]), loop.operands[1], []
        while made_by(high)[0] in _SELECTS:
            condition, first, second = made_by(high)[1]
            if low not in (self.forms.of(first), self.forms.of(second)):
                break
            high = first if self.forms.of(second) == low else second
            guards.append((condition, high == first))
        end = self._at_least(high)
        if slope * step == length:
            whole = Span(offset + slope * low, offset + slope * end)
        elif step == _ONE and -slope == length:
            whole = Span(offset + slope * (end - _ONE), offset + slope * (low - _ONE))
        else:
            return None
        return whole if all(self.skips_nothing(*guard, whole) for guard in guards) else None

    def _at_least(self, count: ir.Value) -> Polynomial:
        """A lower bound, in which no term is held above a constant."""
        form = self.forms.of(count)
        for variable in form.variables:
            (name, operands), (factor, rest) = made_by(self._summary.values[variable]), form.split(variable)
            if name in _MAXIMA and factor == _ONE:
                form = rest + self.forms.of(operands[build.constant_value(operands[0]) is not None])
            elif name in _SELECTS and factor == _ONE and build.constant_value(operands[2]) == 0:
                term = self.forms.of(operands[1])
                form = rest + term if self.skips_nothing(operands[0], True, Span(Polynomial(), term)) else form
        return form

    def skips_nothing(self, condition: ir.Value, expected: bool, span: Span) -> bool:
        """Whether a span is empty unless a condition is as expected."""
        name, operands = made_by(condition)
        if name in (("arith.andi", "llvm.and") if expected else ("arith.ori", "llvm.or")):
            return all(self.skips_nothing(each, expected, span) for each in operands)
        if name not in ("arith.cmpi", "llvm.icmp"):
            return False
        predicate = _PREDICATES[condition.owner.attributes["predicate"].value]
        predicate = predicate if expected else _OPPOSITES[predicate]
        # Where the condition fails, this is at most zero; or is zero, for "ne".
        margin = self.forms.of(operands[0]) - self.forms.of(operands[1])
        margin = (-margin if predicate[0] == "l" else margin) + Polynomial.number(predicate in ("le", "ge"))
        length = span.end - span.start
        for variable in margin.variables if predicate != "eq" else ():
            slope, growth = margin.split(variable)[0], length.split(variable)[0]
            is_alike = predicate == "ne" or (slope * growth).is_never_negative(length.variables)
            if slope.constant and is_alike and margin * growth == length * slope:
                return True
        return False


def _alternatives(address: ir.Value) -> Iterable[ir.Value]:
    name, operands = made_by(address)
    if name == "scf.if":
        number = ir.OpResult(address).result_number
        operands = [build.last_op(region.blocks[0]).operands[number] for region in address.owner.regions]
    if name == "scf.if" or name in _SELECTS:
        return [each for arm in operands[-2:] for each in _alternatives(arm)]
    return [] if name == "llvm.mlir.zero" else [address]


def _unless_overflowing(size: ir.Value) -> ir.Value:
    """C++ asks for -1 bytes where a product would overflow."""
    name, operands = made_by(size)
    arms = [each for each in operands[1:] if build.constant_value(each) != -1] if name in _SELECTS else []
    return arms[0] if len(arms) == 1 else size
