"""Integers and addresses as affine expressions, and the cells that loads and stores name.

An expression is a polynomial, so that `i * n + j` is affine in the loop counters with a stride that is a symbol. Its
variables are the values that no simple arithmetic explains. Arithmetic on 32 bits or more is taken not to wrap around:
an index that did could name another cell than its expression does only in an array of over 2^31 elements.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from mlir import ir
from mlir.dialects import llvm

from cotan._analysis.polynomials import ONE, Polynomial
from cotan._ir.layout import stored_size
from cotan._ir.walk import STRUCTURES
from cotan.rules import Calculation, Cell, Model, View, build, calculation_of, is_address, model_of

_NARROWEST_INDEX = 32
"""Arithmetic in fewer bits may be meant to wrap around."""
_MOST_TERMS = 16
_SHORTEST_LONG_LOOP = 9
_LINEAR = ("addi", "subi", "muli", "shli", "shrsi", "andi", "xori", "signed", "unsigned", "address", "offset")

Range = tuple[Polynomial, Polynomial]
"""The least and the greatest value."""


class Access(NamedTuple):
    """`size` bytes at an address, or the element of a memref at some indices."""

    op: ir.OpView
    address: Polynomial
    base: int | None
    """The variable of the pointer or memref that the address is at an offset from."""
    indices: tuple[Polynomial, ...]
    size: int

    @property
    def subscripts(self) -> tuple[Polynomial, ...]:
        return self.indices or (self.address,)

    @property
    def width(self) -> int:
        """How far it reaches from its last subscript."""
        return 1 if self.indices else self.size


def is_contiguous(type: ir.Type) -> bool:
    return isinstance(type, ir.MemRefType) and type == ir.MemRefType.get(
        type.shape, type.element_type, memory_space=type.memory_space
    )


def counter_of(loop: ir.OpView | ir.Operation) -> ir.Value:
    return build.block_of(loop).arguments[0]


def is_short(loop: ir.OpView | ir.Operation) -> bool:
    """Whether an op is a counted loop that LLVM will unroll."""
    end = build.constant_value(loop.operands[1]) if loop.operation.name == "scf.for" else None
    return end is not None and end < _SHORTEST_LONG_LOOP


def without_offsets(address: ir.Value) -> ir.Value:
    while (made := calculation_of(address)) and made.operator == "offset":
        address = made.operands[0]
    return address


def blocks_around(op: ir.OpView | ir.Operation) -> list[ir.Block]:
    """Those within its function, outermost first. The function's own block is not among them."""
    blocks, current = [], op.operation
    while (parent := current.parent) is not None and "sym_name" not in parent.attributes:
        blocks.append(current.block)
        current = parent
    return blocks[::-1]


def _width(type: ir.Type) -> int:
    """In bits. Zero for what is neither an integer nor an address."""
    if isinstance(type, ir.IntegerType):
        return type.width
    return 64 if isinstance(type, ir.IndexType | llvm.PointerType) else 0


class Affine:
    """Reads the values of one function. Variables are numbered as in `values`, to which new ones are added."""

    def __init__(self, values: Sequence[ir.Value] = ()) -> None:
        self.values = list(values)
        self._numbers = {value: number for number, value in enumerate(self.values)}
        self._expressions: dict[ir.Value, Polynomial] = {}
        self._cut: set[int] = set()
        """The variables of which some expression has only the lower half."""

    def variable(self, value: ir.Value) -> int:
        if value not in self._numbers:
            self._numbers[value] = len(self.values)
            self.values.append(value)
        return self._numbers[value]

    def of(self, value: ir.Value | int) -> Polynomial:
        if isinstance(value, int):
            return Polynomial.number(value)
        known = self._expressions
        if (found := known.get(value)) is not None:
            return found
        # A value comes back with its calculation and its bits once its operands are known.
        pending: list[tuple[ir.Value, Calculation | None, int]] = [(value, None, 0)]
        while pending:
            current, made, bits = pending.pop()
            if made:
                expression = _expand(made, [known[each] for each in made.operands])
                expression = expression and _signed(expression, bits)
                if expression and bits == _NARROWEST_INDEX:
                    self._cut.update(expression.variables)
            elif current in known:
                continue
            elif (made := calculation_of(current)) and (bits := _bits(current, made)):
                pending.append((current, made, bits))
                pending += [(each, None, 0) for each in made.operands if each not in known]
                continue
            else:
                constant = None if made else build.constant_value(current)
                expression = None if constant is None else Polynomial.number(constant)
            is_kept = expression is not None and len(expression.terms) <= _MOST_TERMS
            known[current] = expression if expression and is_kept else Polynomial.variable(self.variable(current))
        return known[value]

    def build(self, expression: Polynomial, value_of: Callable[[ir.Value], ir.Value]) -> ir.Value:
        """As an `i64`, from what `value_of` builds for each variable. A word's upper half may be another integer."""

        def variable(number: int) -> ir.Value:
            built = value_of(value := self.values[number])
            is_cut = number in self._cut and value.type == build.i64()
            return build.to_integer(built, build.i32()) if is_cut else built

        return expression.build(variable)

    def base(self, address: Polynomial) -> int | None:
        bases = [each for each in address.variables if is_address(self.values[each].type)]
        return bases[0] if len(bases) == 1 and address.split(bases[0])[0] == ONE else None

    def access(self, op: ir.OpView, model: Model) -> Access | None:
        """None unless the op is a load or a store whose model tells its cell, and other indices name other cells."""
        if not isinstance(model, Cell) or (given := model.indices(op)) is None:
            return None
        buffer, indices = model.address(op), [self.of(index) for index in given]
        while isinstance(buffer.type, ir.MemRefType) and isinstance(buffer, ir.OpResult):
            view = model_of(buffer.owner)
            if not isinstance(view, View) or (axes := view.axes(buffer.owner)) is None:
                break
            steps = (Polynomial() if axis is None else self.of(step) * indices[axis] for _, step, axis in axes)
            indices = [self.of(each.start) + step for each, step in zip(axes, steps, strict=True)]
            buffer = buffer.owner.operands[0]
        if isinstance(buffer.type, ir.MemRefType) and not is_contiguous(buffer.type):
            return None
        address = self.of(buffer)
        return Access(op, address, self.base(address), tuple(indices), stored_size(model.cell_type(op)))

    def choice(self, variable: int) -> Calculation | None:
        made = calculation_of(self.values[variable])
        return made if made and made.operator in ("select", "maxsi", "minsi") else None

    def range(self, start: Polynomial, end: ir.Value, is_guess: bool = False) -> Range:
        """Of a counter. Its loop is running, so the end is none of the alternatives that would have left it empty.

        A guess also drops an alternative of one iteration, which a loop has if it tests last.
        """
        last = self.of(end) - ONE
        pending = sorted(last.variables)
        while pending:
            factor, rest = last.split(variable := pending.pop())
            if factor != ONE or (made := self.choice(variable)) is None:
                continue
            choices = [rest + self.of(each) for each in made.operands[-2:]]
            if made.operator == "minsi":
                running = [each for each in choices if each.constant is not None][:1]
            else:
                shortest = start if is_guess else start - ONE
                running = [each for each in choices if not (shortest - each).is_never_negative(())]
            if len(running) == 1:
                last = running[0]
                pending = sorted(last.variables)
        return start, last

    def counters(self, loop: ir.OpView, is_guess: bool = False) -> Iterator[tuple[int, Range, Polynomial]]:
        """Each counter of a loop, with its range and its step."""
        if loop.operation.name == "scf.for":
            limits: list[tuple[ir.Value, ...]] = [tuple(loop.operands)[:3]]
        else:
            limits = list(zip(loop.lowerBound, loop.upperBound, loop.step, strict=True)) if _is_parallel(loop) else []
        for counter, (start, end, step) in zip(build.block_of(loop).arguments if limits else (), limits, strict=False):
            yield self.variable(counter), self.range(self.of(start), end, is_guess), self.of(step)

    def stride(self, expression: Polynomial, loop: ir.OpView, varies: Callable[[ir.Value], bool]) -> int | None:
        """How much an expression grows with the counter of one loop of a nest, if that is a constant."""
        for value in (self.values[each] for each in expression.variables):
            is_counter = isinstance(value, ir.BlockArgument) and value.owner.owner.operation.name in STRUCTURES
            if varies(value) and not (is_counter and value == counter_of(value.owner.owner)):
                return None
        return expression.split(self.variable(counter_of(loop)))[0].constant


def _is_parallel(loop: ir.OpView) -> bool:
    return bool(loop.operation.name == "scf.parallel")


def _bits(value: ir.Value, made: Calculation) -> int:
    """How many bits of its operands' expressions a value depends on. Zero if it has no expression."""
    if made.operator not in _LINEAR:
        return 0
    bits = min(_width(value.type), _width(made.operands[0].type))
    return 0 if bits < _NARROWEST_INDEX else _NARROWEST_INDEX if made.operator in ("andi", "shrsi") else bits


def _signed(expression: Polynomial, bits: int) -> Polynomial:
    """LLVM writes the 32 bits of `i - 1` as `(i + 0xFFFFFFFF) & 0xFFFFFFFF`."""
    half = 1 << bits - 1
    if all(-half <= factor < half for _, factor in expression.terms):
        return expression
    return Polynomial.sum_of((monomial, (factor + half) % (2 * half) - half) for monomial, factor in expression.terms)


def _expand(made: Calculation, operands: list[Polynomial]) -> Polynomial | None:
    first, last = operands[0], operands[-1]
    if made.operator == "offset":
        terms = (each * Polynomial.number(scale) for each, scale in zip(operands[1:], made.scales, strict=True))
        return sum(terms, first + Polynomial.number(made.constant))
    if made.operator == "shli":
        return first * Polynomial.number(1 << bits) if 0 <= (bits := last.constant or -1) <= _NARROWEST_INDEX else None
    if made.operator == "andi":
        # This mask, and the shifts below, are how LLVM widens 32 bits that it already has in 64.
        return first if last.constant == 0xFFFFFFFF else None
    if made.operator == "shrsi":
        quotient, rest = first.divided(Polynomial.number(1 << _NARROWEST_INDEX))
        return quotient if last.constant == _NARROWEST_INDEX and not rest.terms else None
    if made.operator == "xori":
        return -first - ONE if last.constant == -1 else None
    if made.operator in ("addi", "subi"):
        return first + last if made.operator == "addi" else first - last
    return first * last if made.operator == "muli" else first


def extreme(index: Polynomial, ranges: Mapping[int, Range], side: int) -> Polynomial | None:
    """A lower bound for side 0 and an upper one for side 1, without the counters of `ranges`: inner ones first."""
    # The length of a loop that runs is positive.
    lengths = [high - low + ONE for low, high in ranges.values()]
    natural = {value for each in lengths for value in each.variables if each == Polynomial.variable(value)}
    for counter, limits in ranges.items():
        factor, rest = index.split(counter)
        if factor.is_never_negative(natural):
            index = rest + factor * limits[side]
        elif (-factor).is_never_negative(natural):
            index = rest + factor * limits[1 - side]
        else:
            return None
    return index
