"""Induction variables: integers and pointers that a loop advances by a fixed amount."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import arith, llvm

from cotan._ir.layout import DYNAMIC_GEP_INDEX
from cotan._ir.walk import defining_block, producer, terminator
from cotan.dialects.shaped import create
from cotan.rules import build

NSW, NUW = 1, 2
ADDITIONS = ("arith.addi", "llvm.add")
SUBTRACTIONS = ("arith.subi", "llvm.sub")
_GEP_TEMPLATE = """llvm.func @template(%base: !llvm.ptr, %index: i64) {{
  %address = llvm.getelementptr {} %base[%index] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.return
}}"""


def width(type: ir.Type) -> int:
    return type.width if isinstance(type, ir.IntegerType) else 64


def resize(value: ir.Value, type: ir.Type, *, signed: bool) -> ir.Value:
    """Converts between integers, indices and, one way, pointers."""
    if value.type == type:
        return value
    if isinstance(value.type, llvm.PointerType):
        return resize(llvm.ptrtoint(build.i64(), value), type, signed=signed)
    if isinstance(value.type, ir.IndexType) or isinstance(type, ir.IndexType):
        return create("arith.index_cast" if signed else "arith.index_castui", type, value)
    if width(value.type) > width(type):
        return arith.trunci(type, value)
    return create("arith.extsi" if signed else "arith.extui", type, value)


def _overflow(flags: int) -> ir.Attribute:
    return ir.Attribute.parse(f"#arith.overflow<{('none', 'nsw', 'nuw', 'nsw, nuw')[flags]}>")


def _keywords(op: ir.Operation) -> set[str]:
    """The llvm dialect keeps its flags in properties, which the bindings show only in print."""
    # Printing an op in place would number all the values of its function.
    copy = op.clone(ip=False)
    text = copy.get_asm(assume_verified=True)
    copy.erase()
    return set(re.findall(r"\w+", text.partition(" : ")[0]))


def wrap_flags(op: ir.Operation) -> int:
    keywords = _keywords(op)
    if op.name == "llvm.getelementptr":
        # An object never straddles the end of the address space, so staying inside one is not wrapping.
        return NUW if keywords & {"inbounds", "nusw", "nuw"} else 0
    return NSW * ("nsw" in keywords) + NUW * ("nuw" in keywords)


def _element_address(like: ir.Operation, base: ir.Value, index: ir.Value) -> ir.Value:
    # Only the parser can set the flags.
    template = ir.Operation.parse(_GEP_TEMPLATE.format("inbounds" if "inbounds" in _keywords(like) else ""))
    op = build.block_of(template.operation).operations[0].operation.clone().operation
    op.operands[0], op.operands[1] = base, index
    op.attributes["elem_type"] = like.attributes["elem_type"]
    op.location = like.location
    op.result.set_type(base.type)
    return op.result


@dataclass(frozen=True)
class Offset:
    """The op `base + amount` or `base - amount`. For a pointer, the amount is in elements."""

    op: ir.Operation
    base: ir.Value
    amount: ir.Value | int
    negated: bool = False

    @property
    def constant(self) -> int | None:
        known = self.amount if isinstance(self.amount, int) else build.constant_value(self.amount)
        return None if known is None else -known if self.negated else known

    def wide_amount(self, *, signed: bool) -> ir.Value:
        if isinstance(self.amount, int):
            return build.constant(build.i64(), self.amount)
        return resize(self.amount, build.i64(), signed=signed)

    def repeat(self, start: ir.Value, times: ir.Value) -> ir.Value:
        """Emits the value that `start` has after `times` (an i64) applications, keeping what is known of wrapping."""
        flags = wrap_flags(self.op)
        if self.op.name == "llvm.getelementptr":
            distance = arith.muli(times, self.wide_amount(signed=True), overflow_flags=_overflow(NSW if flags else 0))
            return _element_address(self.op, start, distance)
        signed = flags != NUW
        narrow = width(start.type) < 64
        # A narrow product may overflow where the sum does not, so all of it is computed in 64 bits.
        overflow = _overflow(NSW if narrow and flags else flags)
        distance = arith.muli(times, self.wide_amount(signed=signed), overflow_flags=overflow)
        combine = "arith.subi" if self.negated else "arith.addi"
        value = create(
            combine, build.i64(), resize(start, build.i64(), signed=signed), distance, overflowFlags=overflow
        )
        if narrow:
            return create("arith.trunci", start.type, value, overflowFlags=_overflow(flags & NSW or flags))
        return resize(value, start.type, signed=True)


def _is_counter_type(type: ir.Type) -> bool:
    return isinstance(type, ir.IntegerType | ir.IndexType) and 1 < width(type) <= 64


def as_offset(value: ir.Value, is_invariant: Callable[[ir.Value], bool]) -> Offset | None:
    op = producer(value)
    if op is None:
        return None
    if op.name == "llvm.getelementptr":
        indices = list(op.attributes["rawConstantIndices"])
        if len(indices) != 1 or not isinstance(value.type, llvm.PointerType):
            return None
        if indices[0] != DYNAMIC_GEP_INDEX:
            return Offset(op, op.operands[0], indices[0])
    elif op.name not in (*ADDITIONS, *SUBTRACTIONS) or not _is_counter_type(value.type):
        return None
    left, right = op.operands
    if is_invariant(right):
        return Offset(op, left, right, negated=op.name in SUBTRACTIONS)
    return Offset(op, right, left) if op.name in ADDITIONS and is_invariant(left) else None


def _steps_taken(loop: ir.Operation, position: ir.Value, *, round_up: bool) -> ir.Value:
    signed = "unsignedCmp" not in loop.attributes
    lower, step, position = (
        resize(v, build.i64(), signed=signed) for v in (loop.operands[0], loop.operands[2], position)
    )
    if round_up:
        position = create("arith.maxsi" if signed else "arith.maxui", build.i64(), position, lower)
    distance = arith.subi(position, lower)
    if build.constant_value(loop.operands[2]) == 1:
        return distance
    return arith.divui(
        arith.addi(distance, arith.subi(step, build.constant(build.i64(), 1))) if round_up else distance, step
    )


def close_secondary_inductions(loop: ir.Operation) -> None:
    """Computes each induction variable of an `scf.for` from its counter, so that none is carried, or taped."""
    body = build.block_of(loop)
    end = terminator(body)
    counter, *carried = body.arguments
    if width(counter.type) > 64:
        return
    for position, argument in enumerate(carried):
        step = as_offset(end.operands[position], lambda value: defining_block(value) != body)
        if step is None or step.base != argument:
            continue
        start = loop.operands[3 + position]
        with step.op.location:
            with ir.InsertionPoint.at_block_begin(body):
                current = step.repeat(start, _steps_taken(loop, counter, round_up=False))
            with ir.InsertionPoint(loop):
                final = step.repeat(start, _steps_taken(loop, loop.operands[1], round_up=True))
        argument.replace_all_uses_with(current)
        loop.results[position].replace_all_uses_with(final)
        end.operands[position] = argument


def close_lagging_counters(loop: ir.Operation) -> None:
    """A test of `i + 1 < n` leaves `i` as the last iteration's `i + 1`."""
    body = build.block_of(loop)
    counter, *carried = body.arguments
    low, step = (build.constant_value(loop.operands[each]) for each in (0, 2))
    for argument, first, following in zip(carried, list(loop.operands)[3:], terminator(body).operands, strict=True):
        offset, start = as_offset(following, lambda value: defining_block(value) != body), build.constant_value(first)
        if offset is None or offset.base != counter or low is None or step is None or start is None:
            continue
        if offset.constant == start - low + step:
            with offset.op.location, ir.InsertionPoint.at_block_begin(body):
                argument.replace_all_uses_with(arith.addi(counter, build.constant(counter.type, start - low)))


def widen_counter(loop: ir.Operation) -> None:
    """Has an `scf.for` count in 64 bits. Canonicalization miscounts a loop whose span overflows the counter's type."""
    body = build.block_of(loop)
    counter = body.arguments[0]
    narrow, signed = counter.type, "unsignedCmp" not in loop.attributes
    if width(narrow) >= 64:
        return
    with loop.location:
        with ir.InsertionPoint(loop):
            for position in range(3):
                loop.operands[position] = resize(loop.operands[position], build.i64(), signed=signed)
        counter.set_type(build.i64())
        with ir.InsertionPoint.at_block_begin(body):
            truncated = create("arith.trunci", narrow, counter, overflowFlags=_overflow(NSW if signed else NUW))
    counter.replace_all_uses_except(truncated, truncated.owner.operation)
    if not signed:
        del loop.attributes["unsignedCmp"]
