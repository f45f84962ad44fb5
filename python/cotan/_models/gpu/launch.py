"""`gpu.launch`. Its adjoint is a second kernel on the same grid, which reads what each thread left on the tape."""

from collections.abc import Sequence

from mlir import ir
from mlir.dialects import memref

from cotan._models.types import MemRefs
from cotan.dialects import cotan, kernels, shaped
from cotan.dialects.structured import nested_ops
from cotan.rules import (
    Concurrent,
    CountedScope,
    Flow,
    Forward,
    Identity,
    Memory,
    NoRule,
    Partition,
    Reverse,
    any_overlap,
    build,
    decomposition,
    has_call_model,
    model,
)


def _has_no_rule(function: ir.Operation) -> bool:
    is_marked = any(name.startswith("cotan.") for name in function.attributes.keys())  # noqa: SIM118
    return not is_marked and not has_call_model(function.attributes["sym_name"].value)


@decomposition("gpu.launch")
def expose_ids(op: ir.OpView) -> Sequence[ir.Value] | None:
    """Makes a kernel one piece of code, in which ids are the launch's arguments and sizes are the host's values."""
    launch = kernels.Launch(op)
    has_changed = kernels.inline_calls(launch.op, _has_no_rule)
    kernels.gather_shared_memory(launch)
    values = [*launch.block_ids, *launch.thread_ids, *launch.grid, *launch.block]
    for argument, size in zip(launch.registers[6:], values[6:], strict=True):
        argument.replace_all_uses_with(size)
    for inner in nested_ops(launch.op):
        if inner.name == "gpu.global_id":
            axis = kernels.AXES.index(str(inner.attributes["dimension"])[-2])
            with ir.InsertionPoint(inner):
                ids = [launch.block_ids[axis], launch.thread_ids[axis]]
                inner.result.replace_all_uses_with(kernels.flatten(ids, [1, launch.block[axis]]))
            inner.erase()
        elif (number := kernels.register_number(inner)) is not None:
            with ir.InsertionPoint(inner):
                inner.result.replace_all_uses_with(build.to_integer(values[number], inner.result.type))
            inner.erase()
    if not has_changed:
        return None
    # The ops of a new launch are decomposed in their turn.
    launch.op.clone()
    return []


def _zero(memory: ir.Value, is_shared: bool) -> None:
    if not is_shared:
        MemRefs().zero_in_place(memory)
        return
    sizes = shaped.extents(memory)
    with kernels.strided_loop(kernels.thread_in_block(), kernels.product(sizes), kernels.threads_in_block()) as cell:
        memref.store(build.constant(memory.type.element_type, 0), memory, kernels.unflatten(cell, sizes))


def _shadowed(ctx: Forward | Reverse, launch: kernels.Launch) -> tuple[list[ir.Value], list[ir.Value]]:
    """The shared and the private memory that need shadows."""
    found = [memory for memory in launch.attributions if ctx.has_shadow(memory)]
    return [each for each in found if each in launch.shared], [each for each in found if each not in launch.shared]


def _types(values: Sequence[ir.Value], width: int = 1) -> list[ir.Type]:
    return [value.type for value in values for _ in range(width)]


def _name(op: ir.OpView, suffix: str = "") -> str | None:
    hint = op.attributes.get(kernels.KERNEL_NAME)
    return "_".join(filter(None, [hint.value if hint else "", suffix])) or None


def _expect_unused_axes_empty(launch: kernels.Launch) -> None:
    """Otherwise several threads would add to cells that were taken to belong to one."""
    pairs = zip([*launch.grid, *launch.block], kernels.registers()[6:], strict=True)
    threads = kernels.product([actual for assumed, actual in pairs if build.constant_value(assumed) == 1])
    cause = "this kernel is launched along an axis whose ids it never reads"
    cotan.fault(build.compare("ne", shaped.index(threads), 1), cause)


@model("gpu.launch")
class LaunchModel(Concurrent):
    is_kernel = checks_overlap = True

    def partitions(self, op: ir.OpView) -> Sequence[Partition]:
        launch = kernels.Launch(op)
        pairs = zip([*launch.block_ids, *launch.thread_ids], [*launch.grid, *launch.block], strict=True)
        return [Partition([Identity(id, size) for id, size in pairs if build.constant_value(size) != 1])]

    def shares_frame(self, op: ir.OpView) -> bool:
        return kernels.IN_PLACE not in op.attributes

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.integer(*kernels.Launch(op).registers, *op.operands)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        for each in kernels.Launch(op).attributions:
            memory.allocates(each, on_stack=True)

    @staticmethod
    def _check(op: ir.OpView, ctx: Forward) -> None:
        for inner in nested_ops(op.operation):
            shared = [each for each in (*inner.operands, *inner.results) if kernels.is_shared(each.type)]
            is_global = inner.name in ("memref.get_global", "llvm.mlir.addressof", "memref.memory_space_cast")
            for memory in filter(ctx.has_shadow, shared):
                if is_global or not kernels.is_inside(memory, op.operation):
                    cause = (
                        "it keeps active data in shared memory that is an LLVM global, or that is cast to another space"
                    )
                    raise NoRule(cause, "declare that memory as a workgroup attribution, and use it as one")

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        old = kernels.Launch(op)
        if kernels.IN_PLACE in op.attributes:
            for argument, value in zip(old.registers, kernels.registers(), strict=True):
                ctx.set_primal(argument, value)
            ctx.sweep(old.body)
            return
        self._check(op, ctx)
        shared, private = _shadowed(ctx, old)
        own = [memory for memory in old.attributions if memory not in old.shared]
        types = _types(old.shared) + _types(shared, ctx.width), _types(own) + _types(private, ctx.width)
        grid, block = ([*map(ctx.primal, sizes)] for sizes in (old.grid, old.block))
        size = None if old.dynamic_bytes is None else ctx.primal(old.dynamic_bytes)
        with kernels.launch(grid, block, _name(op), *types, size) as new:
            ctx.set_copy(op, new.op)
            for argument, value in zip(old.registers, new.registers, strict=True):
                ctx.set_primal(argument, value)
            memories = iter(new.attributions)
            for primals, shadowed in ((old.shared, shared), (own, private)):
                for memory in primals:
                    ctx.set_primal(memory, next(memories))
                for memory in shadowed:
                    for _ in ctx.lanes():
                        ctx.set_shadow(memory, next(memories))
            ctx.sweep(old.body)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        if kernels.IN_PLACE in op.attributes:
            _expect_unused_axes_empty(kernels.Launch(op))
            ctx.sweep(build.block_of(op))
            return
        old, forward, captured = kernels.Launch(op), kernels.Launch(ctx.copy_of(op)), ctx.captured_parts(op)
        if not all(str(part.type) in ("f32", "f64") for part in captured):
            raise NoRule("it captures an active value that is neither f32 nor f64", "pass that value in memory")
        with ctx.before(op):
            count = build.to_integer(forward.thread_count(), build.i64())
        with forward.start:
            number = build.to_integer(forward.thread_number(), build.i64())
        if (overlap := any_overlap(op, ctx)) is not None:
            cotan.fault(overlap, "two buffers that a kernel reads share their shadow; pass one buffer, or a copy")
        # The threads add the adjoints of captured values to cells that start from those gathered so far.
        cells = []
        for adjoint in ctx.take(captured):
            cells.append(memref.alloc(ir.MemRefType.get([], adjoint.type), [], []))
            memref.store(adjoint, cells[-1], [])
        shared, private = _shadowed(ctx, old)
        types = _types(shared, ctx.width), _types(private, ctx.width)
        with kernels.launch(forward.grid, forward.block, _name(op, "adjoint"), *types, forward.dynamic_bytes) as new:
            known = dict(zip(forward.registers, new.registers, strict=True))
            known[number] = build.to_integer(new.thread_number(), build.i64())
            shadows = [ctx.shadow(memory) for memory in shared + private for _ in ctx.lanes()]
            known.update(zip(shadows, new.attributions, strict=True))
            for memory in new.attributions:
                _zero(memory, memory in new.shared)
            if shared:
                kernels.barrier()
            ctx.sweep(old.body, CountedScope(forward.body, count, number, known=known))
            totals = [kernels.block_sum(adjoint) for adjoint in ctx.take(captured)]
            if cells:
                with build.when(build.compare("eq", kernels.thread_in_block(), shaped.index(0))):
                    for total, cell in zip(totals, cells, strict=True):
                        kernels.atomic_add(total, cell, [])
        ctx.give(captured, [memref.load(cell, []) for cell in cells])
        for cell in cells:
            memref.dealloc(cell)
