"""The memref dialect. All cells of a memref count as one array, whatever its views select."""

import math
from collections.abc import Sequence

from mlir import ir
from mlir.dialects import arith, memref

from cotan._models.atomics import Update
from cotan._models.types import MemRefs, contiguous, each_cell
from cotan.dialects import cotan
from cotan.rules import (
    Allocation,
    Axis,
    Cell,
    Cost,
    Forward,
    Free,
    GlobalModel,
    Load,
    Memory,
    NoRule,
    Passive,
    Reverse,
    Store,
    Sweep,
    View,
    build,
    decomposition,
    global_kind,
    inactive,
    layout,
    model,
    register,
)

_ADD_FLOATS = 0
_MOST_AXES = 8


class MemRefCell(Cell):
    address_position = 0

    def address(self, op: ir.OpView) -> ir.Value:
        return op.operands[self.address_position]

    def indices(self, op: ir.OpView) -> Sequence[ir.Value]:
        return list(op.operands)[self.address_position + 1 :]

    def _indices(self, op: ir.OpView, ctx: Sweep) -> list[ir.Value]:
        return [ctx.primal(index) for index in self.indices(op)]

    def _array(self, op: ir.OpView, ctx: Sweep, address: ir.Value) -> dict[str, ir.Attribute]:
        return ctx.array(self.address(op), address != ctx.primal(self.address(op)))

    def read(self, op: ir.OpView, ctx: Sweep, address: ir.Value, type: ir.Type) -> ir.Value:
        return build.value("memref.load", [address, *self._indices(op, ctx)], type, **self._array(op, ctx, address))

    def write(self, op: ir.OpView, ctx: Sweep, address: ir.Value, value: ir.Value) -> None:
        build.op("memref.store", [value, address, *self._indices(op, ctx)], **self._array(op, ctx, address))

    def add(self, op: ir.OpView, ctx: Sweep, address: ir.Value, value: ir.Value) -> None:
        cotan.accumulate(value, address, self._indices(op, ctx), **self._array(op, ctx, address))

    def add_atomically(self, op: ir.OpView, ctx: Sweep, address: ir.Value, offset: int, value: ir.Value) -> bool:
        if not layout.is_float(build.element_type(address.type)):
            raise NoRule(f"cells of {address.type} cannot be added to atomically", "do not ask for atomic_add")
        build.value("memref.atomic_rmw", [value, address, *self._indices(op, ctx)], kind=build.integer(_ADD_FLOATS))
        return True


@model("memref.load")
class MemRefLoad(MemRefCell, Load):
    pass


@model("memref.store")
class MemRefStore(MemRefCell, Store):
    address_position = 1


@model("memref.atomic_rmw")
class MemRefAtomicUpdate(MemRefStore):
    def ordering(self, op: ir.OpView) -> int:
        return 1

    def can_drop(self, op: ir.OpView) -> bool:
        return False

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        super().memory(op, memory)
        memory.loads(op.results[0], self.address(op))

    def _is_active(self, op: ir.OpView, ctx: Sweep) -> bool:
        return layout.is_float(op.results[0].type) and ctx.holds_derivatives(self.address(op))

    def _other_than_sum(self, op: ir.OpView) -> Update | None:
        kind = arith.AtomicRMWKind(ir.IntegerAttr(op.attributes["kind"]).value).name
        return None if kind == "addf" else Update(op, self, op.operands[0], kind)

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        if ctx.may_be_constant(self.address(op)) and ctx.is_active(op.results[0]):
            raise NoRule("its memory may be constant, and its result is used", "pass all that memory as 'dup'")

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        if not self._is_active(op, ctx):
            return
        if other := self._other_than_sum(op):
            other.tangent(ctx)
        else:
            update = ctx.clone(op, {0: ctx.tangent_or_zero(op.operands[0]), 1: ctx.shadow(self.address(op))})
            ctx.set_tangent(op.results[0], update.results[0] if ctx.is_active(op.results[0]) else None)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        value, address = op.operands[0], self.address(op)
        if not self._is_active(op, ctx):
            return
        if other := self._other_than_sum(op):
            other.adjoint(ctx)
        else:
            ctx.accumulate(value, self.read(op, ctx, ctx.shadow(address), value.type))
            if (adjoint := ctx.adjoint(op.results[0])) is not None:
                self.add_atomically(op, ctx, ctx.shadow(address), 0, adjoint)


def _zeroed_buffer(type: ir.Type, tape: ir.Value, sizes: Sequence[ir.Value]) -> ir.Value:
    buffer = cotan.tape_buffer(type, tape, sizes)
    MemRefs().zero_in_place(buffer)
    return buffer


class BufferAllocation(Allocation):
    def __init__(self, on_stack: bool) -> None:
        self.on_stack = on_stack

    def size_factors(self, op: ir.OpView) -> Sequence[ir.Value | int] | None:
        type, dynamic = ir.MemRefType(op.results[0].type), iter(op.operands)
        lengths = [next(dynamic) if each < 0 else each for each in type.shape]
        return [*lengths, layout.size_of(type.element_type)] if type == contiguous(type) else None

    def has_fixed_size(self, op: ir.OpView) -> bool:
        return len(op.operands) == 0

    def zero(self, op: ir.OpView, ctx: Forward, shadow: ir.Value) -> None:
        MemRefs().zero_in_place(shadow)

    def from_tape(self, op: ir.OpView, ctx: Forward) -> ir.Value:
        type = ir.MemRefType(op.results[0].type)
        if type == contiguous(type) and type.memory_space is None:
            return cotan.tape_buffer(type, ctx.tape(), [ctx.primal(size) for size in op.operands])
        buffer = build.op(
            "memref.alloc", list(map(ctx.primal, op.operands)), [type], **dict(op.attributes.items())
        ).result
        cotan.tape_defer_free(ctx.tape(), buffer)
        return buffer


register(BufferAllocation(on_stack=False), "memref.alloc")
register(BufferAllocation(on_stack=True), "memref.alloca")


@model("memref.dealloc")
class Deallocation(Free):
    def defer(self, op: ir.OpView, ctx: Forward, address: ir.Value) -> None:
        cotan.tape_defer_free(ctx.tape(), address)


register(
    View(),
    *(f"memref.{name}" for name in ("reinterpret_cast", "collapse_shape", "expand_shape", "view")),
    *(f"memref.{name}" for name in ("transpose", "memory_space_cast", "extract_strided_metadata")),
    "vector.type_cast",
)


@model("memref.cast")
class MemRefCast(View):
    def axes(self, op: ir.OpView) -> Sequence[Axis] | None:
        source = op.operands[0].type
        return [Axis(0, 1, axis) for axis in range(source.rank)] if isinstance(source, ir.MemRefType) else None


@model("memref.subview")
class Subview(View):
    def axes(self, op: ir.OpView) -> Sequence[Axis]:
        dynamic = iter(list(op.operands)[1:])
        starts, _, steps = (
            [next(dynamic) if ir.ShapedType.is_dynamic_size(each) else each for each in op.attributes[f"static_{name}"]]
            for name in ("offsets", "sizes", "strides")
        )
        # Axes of length one may have been dropped, and have index zero whether or not they were.
        wide = (position for position, length in enumerate(op.results[0].type.shape) if length != 1)
        positions = [None if length == 1 else next(wide) for length in op.attributes["static_sizes"]]
        return [Axis(*each) for each in zip(starts, steps, positions, strict=True)]


@model("memref.reshape")
class Reshape(View):
    cost = None

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.reads(op.operands[1], ir.IndexType.get())


@decomposition("memref.assume_alignment", "memref.distinct_objects")
def drop_promise(op: ir.OpView) -> Sequence[ir.Value]:
    return list(op.operands)[: len(op.results)]


@decomposition("memref.copy")
def copy_cell_by_cell(op: ir.OpView) -> Sequence[ir.Value]:
    source, target = op.operands
    ranked = [each.type.rank for each in map(_before_cast, op.operands) if isinstance(each.type, ir.MemRefType)]
    if ranked:
        _copy_as(ranked[0], source, target)
        return []
    rank = memref.rank(source)
    cotan.fault(build.compare("sgt", rank, _MOST_AXES), f"a derivative cannot copy more than {_MOST_AXES} axes")
    for each in range(_MOST_AXES + 1):
        with build.when(build.compare("eq", rank, each)):
            _copy_as(each, source, target)
    return []


def _before_cast(buffer: ir.Value) -> ir.Value:
    is_cast = isinstance(buffer, ir.OpResult) and buffer.owner.operation.name == "memref.cast"
    return buffer.owner.operands[0] if is_cast and isinstance(buffer.type, ir.UnrankedMemRefType) else buffer


def _copy_as(rank: int, *buffers: ir.Value) -> None:
    def ranked(buffer: ir.Value) -> ir.Value:
        if isinstance(buffer.type, ir.MemRefType):
            return buffer
        any_step = ir.ShapedType.get_dynamic_stride_or_offset()
        shape, steps = [ir.ShapedType.get_dynamic_size()] * rank, ir.StridedLayoutAttr.get(any_step, [any_step] * rank)
        return memref.cast(ir.MemRefType.get(shape, buffer.type.element_type, steps, buffer.type.memory_space), buffer)

    source, target = map(ranked, buffers)
    with each_cell(source) as indices:
        memref.store(memref.load(source, indices), target, indices)


def _makes_pointers(op: ir.OpView) -> bool:
    """Whether anything in the op's module could turn a stored index back into an address."""
    module, found = op.operation, []
    while module.parent is not None:
        module = module.parent

    def visit(each: ir.Operation) -> ir.WalkResult:
        if each.name == "llvm.inttoptr":
            found.append(each)
        return ir.WalkResult.INTERRUPT if found else ir.WalkResult.ADVANCE

    module.walk(visit)
    return bool(found)


@model("memref.extract_aligned_pointer_as_index")
class RawAddress(Passive):
    """An index cannot carry an address for the analyses, so it may only be compared, at once or by way of memory."""

    cost = Cost.INTEGER

    @staticmethod
    def _is_only_compared(op: ir.OpView) -> bool:
        pending = [op.results[0]]
        while pending:
            for use in pending.pop().uses:
                name = use.owner.operation.name
                if name in ("arith.index_cast", "llvm.inttoptr", "llvm.ptrtoint", "arith.subi"):
                    pending.append(use.owner.results[0])
                elif name not in ("arith.cmpi", "llvm.icmp") and (name != "memref.store" or _makes_pointers(op)):
                    return False
        return True

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        if cotan.MEASURED not in op.attributes and not self._is_only_compared(op):
            memory.opaque()


inactive("memref.dim", "memref.rank", cost=Cost.INTEGER)
inactive("memref.prefetch", repeatable=True)


@model("memref.get_global")
class GetGlobal(Passive):
    cost = Cost.FREE

    def symbol(self, op: ir.OpView) -> str:
        return str(ir.FlatSymbolRefAttr(op.attributes["name"]).value)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.names(op.results[0], self.symbol(op))

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        ctx.set_shadow(op.results[0], ctx.global_shadow(self.symbol(op)))


@global_kind("memref.global")
class MemRefGlobal(GlobalModel):
    def is_constant(self, variable: ir.OpView) -> bool:
        return "constant" in variable.attributes

    def is_private(self, variable: ir.OpView) -> bool:
        return str(variable.attributes.get("sym_visibility")) == '"private"'

    def is_defined(self, variable: ir.OpView) -> bool:
        return "initial_value" in variable.attributes

    def contents(self, variable: ir.OpView) -> tuple[ir.Type, int]:
        type = ir.MemRefType(self.address_type(variable))
        return type.element_type, math.prod(type.shape) * layout.size_of(type.element_type)

    def address_type(self, variable: ir.OpView) -> ir.Type:
        return ir.TypeAttr(variable.attributes["type"]).value

    def address(self, variable: ir.OpView) -> ir.Value:
        return memref.get_global(self.address_type(variable), ir.SymbolTable.get_symbol_name(variable).value)

    def new_shadow(self, variable: ir.OpView, tape: ir.Value) -> ir.Value:
        return _zeroed_buffer(self.address_type(variable), tape, [])
