"""Host code that launches a CUDA kernel. Its derivative launches the derivative of the kernel."""

import functools
from collections.abc import Callable, Sequence

from mlir import ir

from cotan.dialects.cuda_launches import (
    CONFIGURATION,
    LAUNCH,
    POINTEES,
    READS_VARIABLES,
    SUM_BYTES,
    VARIABLES,
    WRITES_VARIABLES,
    Variant,
    attributes_of,
    notes_of,
)
from cotan.rules import (
    Channel,
    Effects,
    Flow,
    Forward,
    Memory,
    Model,
    NoRule,
    Numbers,
    Reverse,
    Sweep,
    build,
    layout,
    library,
    model,
)


def null() -> ir.Value:
    return build.op("llvm.mlir.zero", results=[build.pointer()]).result


def check_shadows(address: ir.Value, ctx: Sweep) -> None:
    for _ in ctx.lanes() if ctx.has_shadow(address) else ():
        build.call_library("__cotan_cuda_check_shadow", [ctx.primal(address), ctx.shadow(address)])


class OnDevice(Model):
    """Such an op runs in its place. Only a checkpointed loop, which restores the device's memory, repeats it."""

    is_on_device = True

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        effects.sends(Channel("unknown"))


class _Launch:
    def __init__(self, op: ir.OpView) -> None:
        attributes, self.notes = attributes_of(op), notes_of(op)
        self.kernel, self.operands = (
            op.attributes["callee"].value.removeprefix(LAUNCH),
            list(op.operands)[CONFIGURATION:],
        )
        promised = list(attributes.get("arg_attrs", ()))[CONFIGURATION:] or [{}] * len(self.operands)
        self.pointees: dict[ir.Value, ir.Type | None] = {}
        """For each pointer that the kernel uses."""
        self.written = []
        for operand, known, pointee in zip(
            self.operands, promised, self.notes.get(POINTEES, "").split(","), strict=False
        ):
            if operand.type == build.pointer() and "llvm.readnone" not in known:
                self.pointees[operand] = ir.Type.parse(pointee) if pointee else None
                self.written += [operand] * ("llvm.readonly" not in known)

    def may_vary(self, operand: ir.Value) -> bool:
        if operand.type == build.pointer():
            return operand in self.pointees and not isinstance(self.pointees[operand], ir.IntegerType)
        return layout.is_float(operand.type)

    def variant(self, ctx: Sweep, mode: str) -> Variant:
        activities = []
        for operand in self.operands:
            if operand.type == build.pointer():
                activities.append("dup" if self.may_vary(operand) and ctx.has_shadow(operand) else "const")
            elif not ctx.is_active(operand) and not ctx.has_shadow(operand):
                activities.append("const")
            elif isinstance(operand.type, ir.F32Type | ir.F64Type):
                activities.append("dup" if mode == "forward" else "active")
            else:
                raise NoRule(f"it is given active data as {operand.type}", "pass a float, a double or a pointer")
        checks = any(ctx.may_be_constant(each) for each in self.pointees if ctx.has_shadow(each))
        return Variant(self.kernel, mode, tuple(activities), ctx.width, checks)

    def inputs(self, variant: Variant, ctx: Sweep) -> list[ir.Value]:
        inputs = []
        for operand, activity in zip(self.operands, variant.activities, strict=True):
            inputs.append(ctx.primal(operand))
            for _ in ctx.lanes() if activity == "dup" else ():
                is_tangent = isinstance(ctx, Forward) and operand.type != build.pointer()
                inputs.append(ctx.tangent_or_zero(operand) if is_tangent else ctx.shadow(operand))  # type: ignore[attr-defined]
        return inputs


def _thread_count(configuration: Sequence[ir.Value]) -> ir.Value:
    sizes = [build.to_integer(size, build.i64(), signed=False) for size in configuration[:6]]
    return functools.reduce(lambda left, right: build.value("arith.muli", [left, right]), sizes)


def _start(variant: Variant, configuration: Sequence[ir.Value], inputs: Sequence[ir.Value]) -> ir.Value:
    (status,) = build.call_library(variant.symbol, [*configuration, *inputs], [build.i32()])
    build.call_library("__cotan_cuda_check_launch", [status, _thread_count(configuration)])
    return status


@model(library(f"{LAUNCH}*"))
class KernelLaunch(OnDevice):
    def activity(self, op: ir.OpView, flow: Flow) -> None:
        launch = _Launch(op)
        flow.integer(*op.results)
        targets, sources = ([*filter(launch.may_vary, values)] for values in (launch.written, launch.operands))
        flow.depends_deeply(targets, sources)
        # This way it is an error if a target has no shadow.
        for target in targets:
            flow.depends(target, *sources)

    def effects(self, op: ir.OpView, effects: Effects) -> None:
        super().effects(op, effects)
        launch, variables = _Launch(op), VARIABLES

        def data(values: Sequence[ir.Value]) -> list[ir.Value | Numbers]:
            return [Numbers(each) if each.type == build.pointer() else each for each in filter(launch.may_vary, values)]

        if WRITES_VARIABLES in launch.notes:
            effects.sends(variables, *data(launch.operands))
        if READS_VARIABLES in launch.notes:
            effects.receives(variables, *data(launch.written))

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        launch = _Launch(op)
        for address, pointee in launch.pointees.items():
            memory.reads(address, pointee)
        for address in launch.written:
            memory.writes(address, launch.pointees[address])

    def touched(self, op: ir.OpView, position: int, visit: Callable[[ir.Value, ir.Value], None]) -> None:
        visit(op.operands[position], build.word(-1))  # All of the allocation; see runtime/cuda_snapshots.c.

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        launch = _Launch(op)
        variant = launch.variant(ctx, "forward" if ctx.has_tangents else "reverse")
        configuration = [*map(ctx.primal, list(op.operands)[:CONFIGURATION])]
        for operand, activity in zip(launch.operands, variant.activities, strict=True):
            if activity == "dup" and operand.type == build.pointer():
                check_shadows(operand, ctx)
        leading = []
        if not ctx.has_tangents:
            sizes = [build.constant(build.i64(), variant.sums_bytes), _thread_count(configuration)]
            sizes += build.call_library(variant.stride_symbol, [], [build.i64()])
            grows = build.call_library(variant.growth_symbol, [], [build.i1()])
            (block,) = build.call_library("__cotan_cuda_tapes", [ctx.tape(), *sizes, *grows], [build.pointer()])
            leading = [build.constant(build.i32(), 0), block]
        ctx.set_primal(op.results[0], _start(variant, configuration, leading + launch.inputs(variant, ctx)))
        if leading:
            # The reverse rule finds the block through the op that stands for this call.
            ctx.set_copy(op, build.op("builtin.unrealized_conversion_cast", [block], [block.type]))

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        launch = _Launch(op)
        variant, block = launch.variant(ctx, "reverse"), ctx.copy_of(op).operands[0]
        configuration = [*map(ctx.primal, list(op.operands)[: CONFIGURATION - 1]), null()]
        build.call_library("__cotan_cuda_wait", [])
        with build.when(build.compare("ne", _thread_count(configuration), 0)):
            _start(variant, configuration, [build.constant(build.i32(), 1), block, *launch.inputs(variant, ctx)])
        active = [
            each for each, activity in zip(launch.operands, variant.activities, strict=True) if activity == "active"
        ]
        for position, operand in enumerate(active):
            for lane in ctx.lanes():
                cell = build.byte_offset(block, SUM_BYTES * (position * ctx.width + lane))
                ctx.accumulate(
                    operand, *build.call_library(f"__cotan_cuda_read_{operand.type}", [cell], [operand.type])
                )
        build.call_library("__cotan_cuda_free", [block])
