"""The bufferization dialect, where adjoints of tensors meet shadows of memory."""

from collections.abc import Sequence

from mlir import ir
from mlir.dialects import memref

from cotan._models.tensors.values import has_derivative, link, on_tape, read_buffer, write_buffer, zeros_like
from cotan.dialects import shaped
from cotan.dialects.structured import elementwise
from cotan.rules import Flow, Forward, Memory, Model, Reverse, Sweep, build, decomposition, model


def _read_shadow(buffer: ir.Value, like: ir.Value, ctx: Sweep) -> ir.Value:
    return ctx.from_shadow(
        buffer, ctx.active_parts(like)[0], lambda: shaped.cast(read_buffer(ctx.shadow(buffer)), like.type)
    )


def _as_type(buffer: ir.Value, type: ir.Type) -> ir.Value:
    return buffer if buffer.type == type else memref.cast(type, buffer)


@decomposition("bufferization.alloc_tensor")
def allocate(op: ir.OpView) -> Sequence[ir.Value]:
    if op.copy is not None:
        return [op.copy]
    return [shaped.empty(shaped.mixed(op.result.type.shape, list(op.dynamic_sizes)), op.result.type.element_type)]


@decomposition("bufferization.dealloc_tensor")
def deallocate(op: ir.OpView) -> Sequence[ir.Value]:
    return []


@decomposition("bufferization.clone")
def clone(op: ir.OpView) -> Sequence[ir.Value]:
    source, type = op.operands[0], op.result.type
    sizes = shaped.split_mixed(shaped.extents(source))[1]
    copy = memref.alloc(ir.MemRefType.get(source.type.shape, type.element_type), sizes, [])
    memref.copy(source, copy)
    return [_as_type(copy, type)]


@decomposition("bufferization.materialize_in_destination")
def materialize_in_tensor(op: ir.OpView) -> Sequence[ir.Value] | None:
    return [op.operands[0]] if len(op.results) else None


@model("bufferization.to_tensor")
class ToTensor(Model):
    def activity(self, op: ir.OpView, flow: Flow) -> None:
        link(flow, op.results[0], op.operands[0])

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.reads(op.operands[0], op.results[0].type.element_type)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        if ctx.has_shadow(op.operands[0]):
            ctx.set_tangent(op.results[0], _read_shadow(op.operands[0], op.results[0], ctx))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        buffer, adjoint = op.operands[0], ctx.adjoint(op.results[0])
        if adjoint is not None and ctx.has_shadow(buffer):
            with ctx.if_shadowed(buffer):
                write_buffer(elementwise(build.add, read_buffer(ctx.shadow(buffer)), adjoint), ctx.shadow(buffer))


@model("bufferization.materialize_in_destination")
class Materialize(Model):
    def activity(self, op: ir.OpView, flow: Flow) -> None:
        if has_derivative(op.operands[0]):
            flow.depends(op.operands[1], op.operands[0])

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.writes(op.operands[1], op.operands[0].type.element_type, all=True)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        source, buffer = op.operands
        if has_derivative(source):
            with ctx.if_shadowed(buffer):
                write_buffer(ctx.tangent_or_zero(source), ctx.shadow(buffer))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        source, buffer = op.operands
        if ctx.is_active(source):
            ctx.accumulate(source, _read_shadow(buffer, source, ctx))
        if has_derivative(source):
            with ctx.if_shadowed(buffer):
                write_buffer(zeros_like(ctx.shadow(buffer)), ctx.shadow(buffer))


@model("bufferization.to_buffer")
class ToBuffer(Model):
    """The buffer and its shadow are copies on the tape, since the reverse sweep may use either."""

    always_applies = True

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        link(flow, op.results[0], op.operands[0])

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.allocates(op.results[0])
        memory.writes(op.results[0], op.operands[0].type.element_type)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        source, buffer = op.operands[0], op.results[0]
        ctx.set_primal(buffer, _as_type(on_tape(ctx.primal(source), ctx.tape()), buffer.type))
        for _ in ctx.lanes() if ctx.has_shadow(buffer) else ():
            tangent = ctx.tangent(source) if ctx.has_tangents else None
            ctx.set_shadow(
                buffer, _as_type(on_tape(tangent or zeros_like(ctx.primal(source)), ctx.tape()), buffer.type)
            )

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        source, buffer = op.operands[0], op.results[0]
        if ctx.is_active(source) and ctx.has_shadow(buffer):
            ctx.accumulate(source, read_buffer(ctx.shadow(buffer)))
