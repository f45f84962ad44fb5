"""Turns the structured ops on memrefs into kernels: maps, reductions, running sums and tiled products.

Launches cost more than small maps do, so a map waits until its result is needed. Those that wait together share a
kernel, and one that fills the output of a later op becomes that op's initial value.
"""

from collections.abc import Sequence

from mlir import ir

from cotan._ir.walk import CONSTANTS
from cotan._lowering.gpu import scatters
from cotan._lowering.gpu.buffers import unsupported
from cotan._lowering.gpu.footprints import may_overlap
from cotan._lowering.gpu.nests import KernelNest, followed_loops
from cotan._lowering.gpu.products import lower_product
from cotan._lowering.gpu.reductions import lower_reduction, lower_scan
from cotan.dialects import kernels, shaped
from cotan.dialects.kernels import BLOCK_SIZE
from cotan.dialects.structured import Structured, is_structured, nested_ops
from cotan.rules import build

_MOST_MAPS, _MOST_BUFFERS = 32, 96
"""In one kernel, whose parameters must fit in 4 KB."""
# Ops that touch no cell, and so may come between a map and its kernel.
_BYSTANDERS = (
    *("arith.", "affine.apply", "memref.alloc", "memref.dim", "memref.subview", "memref.view", "memref.cast"),
    *("memref.collapse_shape", "memref.expand_shape", "cotan.tape_buffer"),
)
_COMPUTATION = ("arith.", "math.", "complex.", "affine.apply", "linalg.", "scf.", "memref.load", "memref.dim", "ub.")


def lower_structured(block: ir.Block) -> None:
    """Those of one block of the host."""
    waiting: list[KernelNest] = []
    for op in [op.operation for op in block]:
        with ir.InsertionPoint(op), op.location:
            if is_structured(op):
                _lower_or_put_off(op, waiting)
            elif not op.name.startswith(_BYSTANDERS):
                _launch_maps(waiting)


def lower_nest(nest: KernelNest) -> None:
    if not (lower_product(nest) or lower_reduction(nest) or lower_scan(nest)):
        with kernels.each_element([nest.count(nest.parallel)], "loop" if nest.serial else "map") as (number,):
            nest.run_thread(number)


def _lower_or_put_off(op: ir.Operation, waiting: list[KernelNest]) -> None:
    if len(op.results):
        raise unsupported(op, f"'{op.name}' on tensors outside a function", "move it into a func.func")
    scatters.make_sum_atomic(Structured(op))
    is_pure = all(inner.name.startswith(_COMPUTATION) for inner in nested_ops(op))
    if not is_pure:
        _launch_maps(waiting)
        if found := scatters.elect_last_writers(Structured(op)):
            for each in (found[0], op):
                lower_nest(KernelNest(Structured(each), [], {}))
            found[0].erase()
            build.op("memref.dealloc", [found[1]])
            op.erase()
            return
    view, initial = Structured(op), dict[int, ir.Value]()
    groups = _groups(view) if is_pure else [range(len(view.outputs))]
    nests = [KernelNest(view, group, initial, not scatters.effects(op)) for group in groups]
    for nest in nests:
        initial |= _take_fills(nest, waiting)
    if any(_conflict(each.op, view) for each in waiting) or _is_full([*waiting, *nests]):
        _launch_maps(waiting)
    if is_pure and not nests[0].serial:
        waiting += nests
        return
    for nest in nests:
        lower_nest(nest)
    op.erase()


def _groups(op: Structured) -> list[Sequence[int]]:
    """The outputs that share a kernel. Sums of rows and of columns in one would leave no loop for the threads."""
    wide = {loop for loop, (value, axis) in enumerate(op.extent_sources) if value.type.shape[axis] != 1}
    groups: dict[frozenset[int], list[int]] = {}
    for number, output in enumerate(op.outputs):
        followed = frozenset(wide.intersection(followed_loops(output)))
        if followed != wide and op.reduction(number) is None:
            return [range(len(op.outputs))]
        groups.setdefault(followed, []).append(number)
    # These go with the last, since they may overwrite an input.
    whole = groups.pop(frozenset(wide), [])
    *others, last = list(groups.values()) or [[]]
    return [*others, last + whole]


def _buffers(op: Structured) -> list[ir.Value]:
    values = (*(each.value for each in op.operands), *op.captured)
    return [value for value in values if isinstance(value.type, ir.MemRefType)]


def _conflict(first: Structured, second: Structured) -> bool:
    pairs = ((first, second), (second, first))
    return any(may_overlap(out.value, used) for one, other in pairs for out in one.outputs for used in _buffers(other))


def _is_full(nests: Sequence[KernelNest]) -> bool:
    return len(nests) > _MOST_MAPS or sum(len(_buffers(each.op)) for each in nests) > _MOST_BUFFERS


def _filled_with(op: Structured) -> ir.Value | None:
    if len(op.outputs) != 1 or not op.is_covered(op.outputs[0]) or any(each.name not in CONSTANTS for each in op.ops):
        return None
    inputs = {argument: operand.value for argument, operand in zip(op.arguments, op.operands, strict=True)}
    value: ir.Value = inputs.get(op.yielded[0], op.yielded[0])
    if isinstance(value.type, ir.MemRefType):
        return None
    return value.owner.operation.clone().result if kernels.is_inside(value, op.op) else value


def _take_fills(nest: KernelNest, waiting: list[KernelNest]) -> dict[int, ir.Value]:
    taken = {}
    for number, output in nest.outputs.items():
        loops = [loop for loop, size in zip(output.loops, output.value.type.shape, strict=True) if size != 1]
        if number in nest.carried:
            can_take = None not in loops and len(set(loops)) == len(loops)
        else:
            can_take = nest.op.is_covered(output) and sum(may_overlap(output.value, b) for b in _buffers(nest.op)) == 1
        if not can_take or _buffers(nest.op).count(output.value) != 1:
            continue
        for fill in [each for each in waiting if [out.value for out in each.op.outputs] == [output.value]]:
            if (value := _filled_with(fill.op)) is not None:
                taken[number] = value
                waiting.remove(fill)
                fill.op.op.erase()
    return taken


def _launch_maps(waiting: list[KernelNest]) -> None:
    """Each gets a range of the blocks of one kernel."""
    if not waiting:
        return
    with waiting[0].op.op.location:
        counts = [nest.count(nest.parallel) for nest in waiting]
        starts: list[shaped.Extent] = [0]
        for count in counts:
            starts.append(shaped.plus(starts[-1], kernels.ceiling(count, BLOCK_SIZE)))
        with kernels.launch([starts[-1]], [BLOCK_SIZE], "map") as kernel:
            for nest, start, count in zip(waiting, starts, counts, strict=False):
                # In an earlier map's blocks this wraps around, and is out of range too.
                block = build.value("arith.subi", [kernel.block_ids[0], shaped.index(start)])
                number = kernels.flatten([block, kernel.thread_ids[0]], [1, BLOCK_SIZE])
                with nest.op.op.location, build.when(build.compare("ult", number, shaped.index(count))):
                    nest.run_thread(number)
    for nest in waiting:
        nest.op.op.erase()
    waiting.clear()
