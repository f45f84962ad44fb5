"""CUDA's run-time library: allocations, copies and fills, and the calls that only steer the device.

A shadow is in the same kind of memory as its primal. Where a rule must add or pick out fields, the host does that on a
staged copy.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from mlir import ir

from cotan._models.gpu.cuda_launches import OnDevice, null
from cotan._models.integers import known_factor
from cotan._models.llvm.ranges import FieldRun, Range
from cotan.dialects import cotan
from cotan.dialects.cuda_launches import SYMBOL_COPIES, VARIABLES
from cotan.rules import (
    Allocation,
    Callee,
    Effects,
    Flow,
    Forward,
    Free,
    Inactive,
    Memory,
    NoRule,
    Numbers,
    Passive,
    Reverse,
    Sweep,
    build,
    decomposition,
    fault_if_constant,
    inactive,
    library,
    model,
    register,
)

_PINNED, _DEVICE, _MANAGED = 1, 2, 3
_OUT_OF_MEMORY = 2
_FREE = "__cotan_cuda_free"
_DERIVATIVES, _STRUCTURE = ("float", "unknown"), ("address", "integer")


def _calls(names: str) -> list[Callee]:
    """With the forms that a default stream for each thread gives them."""
    return [library(name + suffix) for name in names.split() for suffix in ("", "_ptds", "_ptsz")]


class Steering(Inactive):
    """A step of a checkpointed loop needs these calls each time that it runs."""

    is_on_device = True

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        # Their other pointers are handles.
        if self.writes:
            super().memory(op, memory)


class Destruction(Inactive):
    """A checkpointed loop may need the stream, event or handle again, so that lasts as long as the tape."""

    always_applies = True

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        if ctx.has_tangents:
            ctx.copy(op)
            return
        cotan.tape_defer_free(ctx.tape(), ctx.primal(op.operands[0]), op.attributes["callee"].value)
        ctx.set_primal(op.results[0], build.constant(build.i32(), 0))


@model(*map(library, SYMBOL_COPIES))
class SymbolCopy(Inactive):
    """It is an error if a kernel then reads active data from a variable, or through a pointer in one."""

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        super().effects(op, effects)
        effects.sends(VARIABLES, Numbers(op.operands[1]))


register(
    Steering(),
    *_calls("""
        cudaDeviceSynchronize cudaThreadSynchronize cudaStreamSynchronize cudaStreamQuery cudaStreamWaitEvent
        cudaEventRecord cudaEventSynchronize cudaEventQuery cudaGetLastError cudaPeekAtLastError cudaFuncSetAttribute
        cudaFuncSetCacheConfig cudaMemPrefetchAsync cudaMemAdvise __cudaPushCallConfiguration cublasSetStream_v2
        cublasSetPointerMode_v2
    """),
)
register(Steering(writes=slice(None)), library("__cudaPopCallConfiguration"))
register(Destruction(), *_calls("cudaStreamDestroy cudaEventDestroy cublasDestroy_v2"))
inactive(*_calls("cudaGetErrorString cudaGetErrorName"))
inactive(
    *_calls("""
        cudaStreamCreate cudaStreamCreateWithFlags cudaStreamCreateWithPriority cudaEventCreate cudaEventCreateWithFlags
        cudaGetDevice cudaGetDeviceCount cudaDeviceGetAttribute cudaGetDeviceProperties cudaMemGetInfo
        cublasCreate_v2
    """),
    writes=slice(None),
)


def _allocation(kind: int, has_flags: bool) -> Callable[[ir.OpView], Sequence[ir.Value]]:
    def allocate_and_store(op: ir.OpView) -> Sequence[ir.Value]:
        out, size, *others = op.operands
        how = [build.constant(build.i32(), kind), others[0] if has_flags else build.constant(build.i32(), 0)]
        (memory,) = build.call_library("__cotan_cuda_allocate", [size, *how], [build.pointer()])
        build.store(memory, out)
        failed = build.integer_op("andi", build.compare("eq", memory, null()), build.compare("ne", size, 0))
        return [build.select(failed, build.constant(build.i32(), _OUT_OF_MEMORY), build.constant(build.i32(), 0))]

    return allocate_and_store


decomposition(*_calls("cudaMalloc cudaMallocAsync"))(_allocation(_DEVICE, False))
decomposition(library("cudaMallocManaged"))(_allocation(_MANAGED, True))
decomposition(library("cudaMallocHost"))(_allocation(_PINNED, False))
decomposition(library("cudaHostAlloc"))(_allocation(_PINNED, True))


@decomposition(*_calls("cudaFree cudaFreeAsync cudaFreeHost"))
def free_any_kind(op: ir.OpView) -> Sequence[ir.Value]:
    build.call_library(_FREE, [op.operands[0]])
    return [build.constant(build.i32(), 0)]


@model(library("__cotan_cuda_allocate"))
class CudaAllocation(Allocation):
    is_on_device = True

    def extent(self, op: ir.OpView, ctx: Sweep) -> ir.Value:
        return ctx.primal(op.operands[0])

    def zero(self, op: ir.OpView, ctx: Forward, shadow: ir.Value) -> None:
        build.call_library("__cotan_cuda_start_shadow", [shadow, *map(ctx.primal, (op.results[0], op.operands[0]))])

    def from_tape(self, op: ir.OpView, ctx: Forward) -> ir.Value:
        free_with_tape(shadow := self.again(op, ctx), ctx)
        return shadow


def free_with_tape(memory: ir.Value, ctx: Sweep) -> None:
    cotan.tape_defer_free(ctx.tape(), memory, _FREE)


@model(library(_FREE))
class CudaFree(Free):
    is_on_device = True

    def defer(self, op: ir.OpView, ctx: Forward, address: ir.Value) -> None:
        free_with_tape(address, ctx)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        # The pool that holds the shadows which globals lead to is for the host's heap only.
        if ctx.has_tangents and ctx.has_shadow(address := op.operands[0]) and ctx.is_pooled(address):
            with ctx.if_shadowed(address):
                for _ in ctx.lanes():
                    ctx.clone(op, {0: ctx.shadow(address)})
        super().forward(op, ctx)


@contextmanager
def _staged(address: ir.Value, size: ir.Value, is_changed: bool = True) -> Iterator[ir.Value]:
    (staged,) = build.call_library("__cotan_cuda_stage", [address, size], [build.pointer()])
    yield staged
    build.call_library("__cotan_cuda_unstage", [address, staged, size, build.constant(build.i1(), is_changed)])


def _range(op: ir.OpView, ctx: Sweep) -> Range:
    bytes_ = Range(op, ctx)
    if bytes_.of_kinds(["union"]):
        raise NoRule("the bytes that it moves are floats at some times and not at others", "keep them apart")
    return bytes_


def _clear_derivatives(bytes_: Range, shadow: ir.Value) -> None:
    if bytes_.is_all(_DERIVATIVES):
        build.call_library("__cotan_cuda_clear", [shadow, bytes_.size])
    elif bytes_.of_kinds(_DERIVATIVES):
        with _staged(shadow, bytes_.size) as staged:
            bytes_.clear(staged, _DERIVATIVES)


class DeviceRangeWrite(OnDevice, Passive):
    """Its first operand is the target, and its third the size."""

    def touched(self, op: ir.OpView, position: int, visit: Callable[[ir.Value, ir.Value], None]) -> None:
        visit(op.operands[position], op.operands[2])

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.integer(*op.results)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        ctx.copy(op)
        if ctx.has_shadow(op.operands[0]):
            with ctx.if_shadowed(op.operands[0]):
                self.forward_lanes(op, ctx)

    def write_structure(
        self, bytes_: Range, shadow: ir.Value, write: Callable[[ir.Value, ir.Value, ir.Value], None]
    ) -> None:
        """Reverse mode must leave the seeds between the integers and addresses as they are."""
        with _staged(shadow, bytes_.size) as staged:

            def action(offset: ir.Value, run: FieldRun) -> None:
                write(build.byte_offset(staged, offset), offset, build.constant(build.i64(), run.size))

            bytes_.for_each(bytes_.of_kinds(_STRUCTURE), False, action)


@model(*_calls("cudaMemset cudaMemsetAsync"))
class CudaFill(DeviceRangeWrite):
    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.fills(op.operands[0], op.operands[2], known_factor(op.operands[2]) or 1)

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        bytes_, shadow = _range(op, ctx), ctx.shadow(op.operands[0])
        if ctx.has_tangents or bytes_.is_all(_STRUCTURE):
            ctx.clone(op, {0: shadow})
            if build.constant_value(op.operands[1]) != 0:
                _clear_derivatives(bytes_, shadow)
        elif bytes_.of_kinds(_STRUCTURE):
            byte = build.to_integer(ctx.primal(op.operands[1]), ir.IntegerType.get_signless(8))

            def fill(cell: ir.Value, _: ir.Value, size: ir.Value) -> None:
                build.op("llvm.intr.memset", [cell, byte, size], isVolatile=ir.BoolAttr.get(False))

            self.write_structure(bytes_, shadow, fill)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        with ctx.if_shadowed(op.operands[0]):
            _clear_derivatives(_range(op, ctx), ctx.shadow(op.operands[0]))


@model(*_calls("cudaMemcpy cudaMemcpyAsync"))
class CudaCopy(DeviceRangeWrite):
    def memory(self, op: ir.OpView, memory: Memory) -> None:
        target, source, size = list(op.operands)[:3]
        memory.copies(target, source, size, known_factor(size) or 1)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        target, source = list(op.operands)[:2]
        if ctx.may_be_constant(target) and ctx.holds_derivatives(source) and _range(op, ctx).of_kinds(["float"]):
            fault_if_constant(target, ctx, build.integer_op("xori", ctx.is_constant(source), 1))
        super().forward(op, ctx)

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        bytes_, source = _range(op, ctx), op.operands[1]
        into, out_of = ctx.shadow(op.operands[0]), ctx.shadow(source)
        if bytes_.is_all(_DERIVATIVES) and not (ctx.has_tangents and ctx.holds_derivatives(source)):
            return
        if ctx.has_tangents or bytes_.is_all(_STRUCTURE):
            ctx.clone(op, {0: into, 1: out_of})
            return
        with _staged(out_of, bytes_.size, is_changed=False) as stable:
            self.write_structure(
                bytes_, into, lambda cell, at, size: build.memcpy(cell, build.byte_offset(stable, at), size)
            )

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        source = op.operands[1]
        if not ctx.holds_derivatives(source) or ctx.may_be_constant(source):
            with build.when(ctx.is_constant(source)) if ctx.holds_derivatives(source) else nullcontext():
                _clear_derivatives(_range(op, ctx), ctx.shadow(op.operands[0]))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        target, source = list(op.operands)[:2]
        bytes_, written = _range(op, ctx), ctx.shadow(target)
        with ctx.if_shadowed(target):
            if bytes_.of_kinds(["float"]) and ctx.holds_derivatives(source):
                with (
                    ctx.if_shadowed(source),
                    _staged(written, bytes_.size, is_changed=False) as adjoints,
                    _staged(ctx.shadow(source), bytes_.size) as sums,
                ):

                    def add(offset: ir.Value, run: FieldRun) -> None:
                        term, cell = (build.byte_offset(each, offset) for each in (adjoints, sums))
                        build.store(build.add(build.load(run.type, cell, 1), build.load(run.type, term, 1)), cell, 1)

                    if ctx.atomic_add:
                        raise NoRule("several host threads may add to the shadow of its source", "copy on one thread")
                    bytes_.for_each(bytes_.of_kinds(["float"]), True, add)
            _clear_derivatives(bytes_, written)
