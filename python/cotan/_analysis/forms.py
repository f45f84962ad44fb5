"""Integers and addresses as polynomials in the values that no simple arithmetic explains."""

from collections.abc import Mapping

from mlir import ir

from cotan._analysis.polynomials import Polynomial
from cotan._analysis.summary import Summary
from cotan._ir.layout import DYNAMIC_GEP_INDEX, member_at, size_of
from cotan.rules import build

_SUMS = ("arith.addi", "llvm.add", "index.add")
_DIFFERENCES = ("arith.subi", "llvm.sub", "index.sub")
_PRODUCTS = ("arith.muli", "llvm.mul", "index.mul")
_SHIFTS = ("arith.shli", "llvm.shl")
_CASTS = (
    *(f"arith.{name}" for name in ("index_cast", "index_castui", "extsi", "extui", "trunci")),
    *("llvm.sext", "llvm.zext", "llvm.trunc", "index.casts", "index.castu"),
)
_MAXIMA = ("arith.maxsi", "llvm.intr.smax")
_MINIMA = ("arith.minsi", "llvm.intr.smin")
_NARROWEST_INDEX = 32
"""Arithmetic in fewer bits may be meant to wrap around."""
_MOST_TERMS = 16
_ONE = Polynomial.number(1)

Range = tuple[Polynomial, Polynomial]
"""The least and the greatest value."""


def made_by(value: ir.Value) -> tuple[str, list[ir.Value]]:
    if isinstance(value, ir.OpResult):
        return value.owner.operation.name, list(value.owner.operands)
    return "", []


def is_contiguous(type: ir.Type) -> bool:
    return isinstance(type, ir.MemRefType) and type == ir.MemRefType.get(
        type.shape, type.element_type, memory_space=type.memory_space
    )


class Forms:
    def __init__(self, summary: Summary) -> None:
        self._summary = summary
        self._forms: list[Polynomial | None] = []

    def of(self, value: ir.Value) -> Polynomial:
        number, values = self._summary.number[value], self._summary.values
        # In order, so that the operands of each are known and nothing recurses.
        while len(self._forms) <= number:
            following = values[len(self._forms)]
            form = self._expand(following) if isinstance(following, ir.OpResult) else None
            self._forms.append(form if form is not None and len(form.terms) <= _MOST_TERMS else None)
        return self._forms[number] or Polynomial.variable(number)

    def _expand(self, value: ir.Value) -> Polynomial | None:
        if (constant := build.constant_value(value)) is not None:
            return Polynomial.number(constant)
        name, operands = made_by(value)
        if name == "llvm.getelementptr":
            return self._element_address(value.owner)
        is_wide = isinstance(value.type, ir.IntegerType) and value.type.width >= _NARROWEST_INDEX
        if not (is_wide or isinstance(value.type, ir.IndexType)):
            return None
        if name in _CASTS:
            return self.of(operands[0])
        if name in _SUMS or (name == "llvm.or" and "isDisjoint" in value.owner.attributes):
            return self.of(operands[0]) + self.of(operands[1])
        if name in _DIFFERENCES:
            return self.of(operands[0]) - self.of(operands[1])
        if name in ("llvm.xor", "arith.xori") and build.constant_value(operands[1]) == -1:
            return -self.of(operands[0]) - _ONE
        if name in _PRODUCTS:
            return self.of(operands[0]) * self.of(operands[1])
        if name in _SHIFTS and 0 <= (bits := build.constant_value(operands[1]) or -1) < _NARROWEST_INDEX:
            return self.of(operands[0]) * Polynomial.number(1 << bits)
        return None

    def _element_address(self, op: ir.OpView) -> Polynomial:
        address, *dynamic = map(self.of, op.operands)
        type = ir.TypeAttr(op.attributes["elem_type"]).value
        for depth, raw in enumerate(ir.DenseI32ArrayAttr(op.attributes["rawConstantIndices"])):
            index = dynamic.pop(0) if raw == DYNAMIC_GEP_INDEX else Polynomial.number(raw)
            if depth and index.constant is not None:
                offset, type = member_at(type, index.constant)
                address += Polynomial.number(offset)
            else:
                type = member_at(type, 0)[1] if depth else type
                address += index * Polynomial.number(size_of(type))
        return address

    def range(self, start: Polynomial, end: ir.Value) -> Range:
        """Of a counter. Its loop is running, so the end is none of the alternatives that would have left it empty."""
        while True:
            name, operands = made_by(end)
            choices = operands[1:] if name in ("arith.select", "llvm.select") else operands if name in _MAXIMA else []
            running = [each for each in choices if not (start - self.of(each)).is_never_negative(())]
            if name in _MINIMA:
                running = [each for each in operands if build.constant_value(each) is not None][:1]
            if name not in _CASTS and len(running) != 1:
                return start, self.of(end) - _ONE
            end = (running or operands)[0]


def extreme(index: Polynomial, ranges: Mapping[int, Range], side: int) -> Polynomial | None:
    """A lower bound for side 0 and an upper one for side 1, in which the counters of `ranges` do not appear."""
    # The length of a loop that runs is positive.
    lengths = [high - low + _ONE for low, high in ranges.values()]
    natural = {value for each in lengths for value in each.variables if each == Polynomial.variable(value)}
    for counter in sorted(ranges, reverse=True):
        factor, rest = index.split(counter)
        if factor.is_never_negative(natural):
            index = rest + factor * ranges[counter][side]
        elif (-factor).is_never_negative(natural):
            index = rest + factor * ranges[counter][1 - side]
        else:
            return None
    return index
