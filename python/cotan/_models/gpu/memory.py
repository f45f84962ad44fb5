"""Device memory, as the host allocates, fills and copies it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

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


def _buffer_like(buffer: ir.Value) -> ir.Value:
    return memref.alloc(contiguous(buffer.type), dynamic_extents(buffer), [])


@contextmanager
def _editing_shadow(buffer: ir.Value, ctx: Sweep, reads: bool = False) -> Iterator[ir.Value]:
    """A loop runs on the side where its memory is. Unless an allocation shows which that is, it works on a copy."""
    shadow, maker = ctx.shadow(buffer), shaped.producer(buffer)
    if maker is not None and maker.name in ("gpu.alloc", "memref.alloc", "memref.alloca"):
        yield shadow
        return
    copy = _buffer_like(shadow)
    if reads:
        build.op("gpu.memcpy", [copy, shadow])
    yield copy
    build.op("gpu.memcpy", [shadow, copy])
    memref.dealloc(copy)


def _clear_shadow(buffer: ir.Value, ctx: Sweep) -> None:
    with _editing_shadow(buffer, ctx) as shadow:
        MemRefs().zero_in_place(shadow)


@model("gpu.memcpy")
class DeviceCopy(Model):
    """Either side may be on the host or on the device."""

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
            _clear_shadow(target, ctx)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        (target, source), (is_target, is_source) = op.operands, self._carries(op, ctx)
        if not is_target:
            return
        if is_source:
            seeds = _buffer_like(ctx.shadow(source))
            build.op("gpu.memcpy", [seeds, ctx.shadow(target)])
        _clear_shadow(target, ctx)
        if is_source:
            with _editing_shadow(source, ctx, reads=True) as sums, each_cell(sums) as at:
                memref.store(build.add(memref.load(sums, at), memref.load(seeds, at)), sums, at)
            memref.dealloc(seeds)
