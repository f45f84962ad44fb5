"""memcpy, memmove and memset: each field of the range gets the rule of a load and a store of its type."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import NamedTuple

from mlir import ir

from cotan._models.integers import known_factor
from cotan._models.llvm.cells import add_atomically
from cotan.rules import (
    AddressModel,
    Field,
    Forward,
    Memory,
    Passive,
    Reverse,
    Sweep,
    build,
    decomposition,
    fault_if_constant,
    library,
    model,
    model_of_type,
    unions,
)

_LONGEST_UNROLLED = 4
_DERIVATIVES, _STRUCTURE = ("float", "unknown"), ("address", "integer")


class FieldRun(NamedTuple):
    """`length` adjacent floats of one type, or with no type, one stretch of bytes."""

    offset: int
    size: int
    length: int = 1
    type: ir.Type | None = None


def _runs(fields: Sequence[Field], typed: bool) -> list[FieldRun]:
    runs: list[FieldRun] = []
    for field in fields:
        type = field.type if typed else None
        last = runs[-1] if runs else None
        if not last or last.type != type or last.offset + last.size * last.length != field.offset:
            runs.append(FieldRun(field.offset, field.size, 1, type))
        else:
            runs[-1] = last._replace(length=last.length + 1) if typed else last._replace(size=last.size + field.size)
    return runs


class Range:
    """The bytes that one op writes."""

    def __init__(self, op: ir.OpView, ctx: Sweep) -> None:
        self.fields, self._period = ctx.contents(op)
        self.size = build.to_integer(ctx.primal(op.operands[2]), build.i64(), signed=False)
        self._repeats = build.constant_value(op.operands[2]) != self._period

    def of_kinds(self, kinds: Sequence[str]) -> list[Field]:
        return [field for field in self.fields if field.kind in kinds]

    def is_all(self, kinds: Sequence[str]) -> bool:
        return len(self.of_kinds(kinds)) == len(self.fields)

    def for_each(self, fields: Sequence[Field], typed: bool, action: Callable[[ir.Value, FieldRun], None]) -> None:
        """Builds `action` for the offset of each float, or of each stretch of bytes, among some fields."""
        runs, period = _runs(fields, typed), self._period
        if self._repeats and len(runs) == 1 and runs[0].size * runs[0].length == period:
            runs, period = [runs[0]._replace(length=1)], runs[0].size
        elif self._repeats:
            # The range may end within a period, so each field has a loop of its own.
            runs = [FieldRun(field.offset, field.size, 1, field.type if typed else None) for field in fields]
        for run in runs:
            if self._repeats:
                room = build.integer_op("addi", self.size, period - run.offset - run.size)
                count, step = build.integer_op("divui", room, period), period
            elif run.length > _LONGEST_UNROLLED:
                count, step = build.constant(build.i64(), run.length), run.size
            else:
                for index in range(run.length):
                    action(build.constant(build.i64(), run.offset + index * run.size), run)
                continue
            with build.counted_loop(count) as index:
                action(build.integer_op("addi", build.integer_op("muli", index, step), run.offset), run)

    def clear(self, address: ir.Value, kinds: Sequence[str]) -> None:
        def action(offset: ir.Value, run: FieldRun) -> None:
            build.memset_zero(_at(address, offset), build.constant(build.i64(), run.size))

        if self.is_all(kinds):
            build.memset_zero(address, self.size)
        else:
            self.for_each(self.of_kinds(kinds), False, action)

    def update_unions(self, target: ir.Value, update: Callable[..., ir.Value], *others: ir.Value) -> None:
        """Replaces the bits of each union by what `update` makes of them, and of those at that offset from `others`."""

        def action(offset: ir.Value, run: FieldRun) -> None:
            bits = (build.load(unions.bits_type(run.size), _at(each, offset), 1) for each in (target, *others))
            build.store(update(*bits), _at(target, offset), 1)

        fields = [each._replace(type=unions.bits_type(each.size)) for each in self.of_kinds(["union"])]
        self.for_each(fields, True, action)

    @contextmanager
    def snapshot(self, address: ir.Value) -> Iterator[ir.Value]:
        model = model_of_type(address.type)
        assert isinstance(model, AddressModel)
        copy = model.clone(address, self.size)
        yield copy
        model.free(copy)


def _at(address: ir.Value, offset: ir.Value) -> ir.Value:
    """Keeps the constant part of an offset apart, so that a later analysis can tell the fields from each other."""
    owner = offset.owner
    if not isinstance(owner, ir.Block) and owner.operation.name == "arith.addi":
        return build.byte_offset(build.byte_offset(address, owner.operands[1]), owner.operands[0])
    return build.byte_offset(address, offset)


def _alignments(op: ir.OpView) -> list[int]:
    """What the op promises of its addresses."""
    promised = [ir.DictAttr(each) for each in op.attributes.get("arg_attrs", ())] or [ir.DictAttr.get({})] * 2
    alignments = [ir.IntegerAttr(each["llvm.align"]).value if "llvm.align" in each else 1 for each in promised]
    return alignments[: 1 if op.operation.name.endswith("memset") else 2]


class RangeWrite(Passive):
    def memory(self, op: ir.OpView, memory: Memory) -> None:
        for address, alignment in zip(op.operands, _alignments(op), strict=False):
            memory.only_moves(address, alignment)

    def accessed_bytes(self, op: ir.OpView) -> Sequence[tuple[ir.Value, ir.Value]]:
        return [(address, op.operands[2]) for address, _ in zip(op.operands, _alignments(op), strict=False)]

    def can_drop(self, op: ir.OpView) -> bool:
        return not ir.BoolAttr(op.attributes["isVolatile"]).value

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        if not ctx.is_unneeded(op):
            ctx.copy(op)
        if ctx.has_shadow(op.operands[0]):
            with ctx.if_shadowed(op.operands[0]):
                self.forward_lanes(op, ctx)


@model("llvm.intr.memset")
class RangeFill(RangeWrite):
    def memory(self, op: ir.OpView, memory: Memory) -> None:
        super().memory(op, memory)
        memory.fills(op.operands[0], op.operands[2], known_factor(op.operands[2]) or 1)

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        bytes_, shadow = Range(op, ctx), ctx.shadow(op.operands[0])
        is_zero = build.constant_value(op.operands[1]) == 0

        def fill(offset: ir.Value, run: FieldRun) -> None:
            _without_promises(ctx.clone(op, {0: _at(shadow, offset), 2: build.constant(op.operands[2].type, run.size)}))

        if bytes_.is_all(_STRUCTURE) or (ctx.has_tangents and is_zero):
            _without_promises(ctx.clone(op, {0: shadow}))
            return
        bytes_.for_each(bytes_.of_kinds(_STRUCTURE), False, fill)
        if ctx.has_tangents:
            bytes_.clear(shadow, (*_DERIVATIVES, "union"))
        else:
            bytes_.update_unions(shadow, unions.adjoint_in)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        with ctx.if_shadowed(op.operands[0]):
            Range(op, ctx).clear(ctx.shadow(op.operands[0]), (*_DERIVATIVES, "union"))


def _without_promises(op: ir.OpView) -> None:
    """What the primal's arguments promise of their alignment and extent need not hold for parts of a shadow."""
    if "arg_attrs" in op.attributes:
        del op.attributes["arg_attrs"]


@model("llvm.intr.memcpy", "llvm.intr.memmove")
class RangeCopy(RangeWrite):
    def memory(self, op: ir.OpView, memory: Memory) -> None:
        target, source, size = op.operands
        super().memory(op, memory)
        memory.copies(target, source, size, known_factor(size) or 1)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        target, source, _ = op.operands
        if ctx.may_be_constant(target) and ctx.holds_derivatives(source) and Range(op, ctx).of_kinds(["float"]):
            is_shadowed = build.integer_op("xori", ctx.is_constant(source), 1)
            fault_if_constant(
                target, ctx, build.integer_op("andi", is_shadowed, build.compare("ne", ctx.primal(op.operands[2]), 0))
            )
        super().forward(op, ctx)

    @staticmethod
    def _may_overlap(op: ir.OpView) -> bool:
        return op.operation.name.endswith("memmove")

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        target, source, _ = op.operands
        bytes_, into, out_of = Range(op, ctx), ctx.shadow(target), ctx.shadow(source)
        if ctx.has_tangents and bytes_.is_all(_DERIVATIVES) and not ctx.holds_derivatives(source):
            return
        if ctx.has_tangents or bytes_.is_all(_STRUCTURE):
            build.memcpy(into, out_of, bytes_.size, self._may_overlap(op))
        elif not bytes_.is_all(_DERIVATIVES):
            with bytes_.snapshot(out_of) if self._may_overlap(op) else nullcontext(out_of) as stable:

                def copy(offset: ir.Value, run: FieldRun) -> None:
                    build.memcpy(_at(into, offset), _at(stable, offset), build.constant(build.i64(), run.size))

                def copy_union(old: ir.Value, copied: ir.Value) -> ir.Value:
                    return unions.after_copy(copied, old if ctx.escapes(target) else None)

                bytes_.for_each(bytes_.of_kinds(_STRUCTURE), False, copy)
                bytes_.update_unions(into, copy_union, stable)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        target, source, _ = op.operands
        if ctx.holds_derivatives(source) and not ctx.may_be_constant(source):
            return
        with build.when(ctx.is_constant(source)) if ctx.holds_derivatives(source) else nullcontext():
            bytes_ = Range(op, ctx)
            bytes_.clear(ctx.shadow(target), _DERIVATIVES)
            bytes_.update_unions(ctx.shadow(target), unions.keep_structure)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        target, source, _ = op.operands
        bytes_, written, read = Range(op, ctx), ctx.shadow(target), ctx.shadow(source)

        def clear() -> None:
            bytes_.clear(written, _DERIVATIVES)
            bytes_.update_unions(written, lambda old: unions.after_reverse(old, ctx.escapes(target)))

        def move_back(holder: ir.Value) -> None:
            def action(is_union: bool, offset: ir.Value, run: FieldRun) -> None:
                assert run.type is not None
                adjoint, cell = build.load(run.type, _at(holder, offset), 1), _at(read, offset)
                if holder == written:
                    # Before adding, since a struct may be assigned to itself.
                    build.store(build.constant(run.type, 0), _at(holder, offset), 1)
                adjoint = unions.adjoint_in(adjoint) if is_union else adjoint
                if ctx.atomic_add:
                    add_atomically(cell, adjoint)
                elif is_union:
                    build.store(unions.plus(build.load(run.type, cell, 1), adjoint), cell, 1)
                else:
                    build.store(build.add(build.load(run.type, cell, 1), adjoint), cell, 1)

            bytes_.for_each(bytes_.of_kinds(["float"]), True, partial(action, False))
            bytes_.for_each([each for each in bytes_.of_kinds(["union"]) if each.type], True, partial(action, True))

        with ctx.if_shadowed(target):
            if not bytes_.of_kinds(["float", "union"]) or not ctx.holds_derivatives(source):
                clear()
            elif self._may_overlap(op) or ctx.may_be_constant(source) or bytes_.of_kinds(["union"]):
                with bytes_.snapshot(written) as adjoints:
                    clear()
                    with ctx.if_shadowed(source):
                        move_back(adjoints)
            else:
                move_back(written)
                bytes_.clear(written, ["unknown"])


def _length(op: ir.OpView) -> ir.Value:
    if "len" in op.attributes:
        return build.constant(build.i64(), ir.IntegerAttr(op.attributes["len"]).value)
    return op.operands[2]


@decomposition(
    "llvm.intr.memcpy.inline",
    *(library(pattern.format(name)) for name in ("memcpy", "memmove") for pattern in ("{}", "__{}_chk")),
)
def copy_as_intrinsic(op: ir.OpView) -> Sequence[ir.Value]:
    build.memcpy(op.operands[0], op.operands[1], _length(op), may_overlap="memmove" in build.callee(op))
    return [op.operands[0]] * len(op.results)


@decomposition("llvm.intr.memset.inline", library("memset"), library("__memset_chk"))
def fill_as_intrinsic(op: ir.OpView) -> Sequence[ir.Value]:
    byte = build.to_integer(op.operands[1], ir.IntegerType.get_signless(8))
    build.op("llvm.intr.memset", [op.operands[0], byte, _length(op)], isVolatile=ir.BoolAttr.get(False))
    return [op.operands[0]] * len(op.results)
