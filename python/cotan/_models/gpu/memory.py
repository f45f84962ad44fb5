"""Device memory, as the host allocates, fills and copies it."""

from collections.abc import Sequence

from mlir import ir
from mlir.dialects import memref

from cotan._models.memref import BufferAllocation, Deallocation
from cotan._models.types import MemRefs, contiguous, dynamic_extents, each_cell
from cotan.dialects import kernels, shaped
from cotan.rules import (
    Flow,
    Forward,
    Memory,
    Model,
    NoRule,
    Reverse,
    Sweep,
    build,
    decomposition,
    fault_if_constant,
    model,
    register,
)

register(BufferAllocation(on_stack=False), "gpu.alloc")
register(Deallocation(), "gpu.dealloc")


@decomposition("gpu.memset")
def fill_in_a_kernel(op: ir.OpView) -> Sequence[ir.Value]:
    target, value = op.operands
    with kernels.each_element(shaped.extents(target), "fill") as indices:
        memref.store(value, target, indices)
    return []


@model("gpu.memcpy")
class Copy(Model):
    """Either side may be on the host or on the device. A loop runs wherever its memory is."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.depends(*op.operands)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        target, source = op.operands
        memory.reads(source, source.type.element_type)
        memory.writes(target, target.type.element_type)

    @staticmethod
    def _carries(op: ir.OpView, ctx: Sweep) -> list[bool]:
        if any(map(ctx.may_be_constant, op.operands)):
            raise NoRule("its memory may be active or constant", "pass all that memory as 'dup'")
        return [ctx.holds_derivatives(buffer) for buffer in op.operands]

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        target, source = op.operands
        if isinstance(source.type.element_type, ir.MemRefType):
            raise NoRule("it copies addresses", "copy each buffer by itself")
        if self._carries(op, ctx)[1]:
            fault_if_constant(target, ctx)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        (target, source), (is_target, is_source) = op.operands, self._carries(op, ctx)
        if is_target and is_source:
            build.op("gpu.memcpy", [ctx.shadow(target), ctx.shadow(source)])
        elif is_target:
            MemRefs().zero_in_place(ctx.shadow(target))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        (target, source), (is_target, is_source) = map(ctx.shadow, op.operands), self._carries(op, ctx)
        if not is_target:
            return
        if is_source:
            seeds = memref.alloc(contiguous(source.type), dynamic_extents(source), [])
            build.op("gpu.memcpy", [seeds, target])
        MemRefs().zero_in_place(target)
        if is_source:
            with each_cell(source) as at:
                memref.store(build.add(memref.load(source, at), memref.load(seeds, at)), source, at)
            memref.dealloc(seeds)
