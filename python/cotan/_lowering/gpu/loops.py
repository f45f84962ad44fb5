"""Turns loops into kernels: parallel ones always, and sequential ones where they work on device memory."""

from collections.abc import Callable

from mlir import ir
from mlir.dialects import memref

from cotan._ir.editing import replace
from cotan._lowering.gpu.buffers import TAPE_ACCESSES, held_by, is_address, scratch
from cotan._lowering.gpu.footprints import may_overlap
from cotan._lowering.gpu.nests import KernelNest
from cotan._lowering.gpu.structured import lower_nest
from cotan.dialects import cotan, kernels, shaped
from cotan.dialects.shaped import Extent
from cotan.dialects.structured import Operand, Structured, clone_op, generic, nested_ops, projection
from cotan.rules import build

_COMPUTATION = (
    *("arith.", "math.", "complex.", "index.", "affine.", "scf.", "ub.", "llvm.freeze"),
    *("cotan.strong_mul", "cotan.fault", "cf.assert"),
)
_ACCESSES = ("memref.load", "memref.store", "memref.dim", "memref.subview", "memref.cast", "memref.atomic_rmw")


def _trip_count(low: ir.Value, high: ir.Value, step: ir.Value) -> Extent:
    start, end, stride = map(build.constant_value, (low, high, step))
    if start is not None and end is not None and stride is not None:
        return len(range(start, end, stride))
    span = build.integer_op("maxsi", build.integer_op("subi", high, low), 0)
    return span if stride == 1 else build.integer_op("ceildivui", span, step)


def _position(low: ir.Value, step: ir.Value, number: ir.Value) -> ir.Value:
    return build.integer_op("addi", low, build.integer_op("muli", number, step))


def lower_parallel(op: ir.Operation) -> None:
    """An `scf.parallel` that reduces leaves its terms in a buffer, for a second kernel."""

    def lower() -> list[ir.Value]:
        loop, body = op.opview, build.block_of(op)
        bounds = list(zip(loop.lowerBound, loop.upperBound, loop.step, strict=True))
        sizes = [_trip_count(*each) for each in bounds]
        *ops, end = (inner.operation for inner in body)
        for overlap in (inner.operands[0] for inner in ops if inner.name == "cotan.serial_if"):
            cotan.fault(overlap, "two buffers that a parallel loop reads share their shadow; pass one, or a copy")
        terms = [scratch(sizes, result.type) for result in op.results]
        with kernels.each_element(sizes, "parallel") as indices:
            positions = [_position(low, step, index) for (low, _, step), index in zip(bounds, indices, strict=True)]
            values = dict(zip(body.arguments, positions, strict=True))
            for inner in ops:
                if inner.name != "cotan.serial_if":
                    clone_op(inner, values)
            for term, buffer in zip(end.operands, terms, strict=True):
                memref.store(values.get(term, term), buffer, indices)
        return [_reduce(*each) for each in zip(terms, loop.initVals, end.regions, strict=True)]

    replace(op, lower)


def _reduce(terms: ir.Value, initial: ir.Value, combiner: ir.Region) -> ir.Value:
    def combine(term: ir.Value, total: ir.Value) -> list[ir.Value]:
        *ops, end = combiner.blocks[0]
        values = dict(zip(combiner.blocks[0].arguments, (total, term), strict=True))
        for op in ops:
            clone_op(op.operation, values)
        return [values.get(end.operands[0], end.operands[0])]

    return reduce_buffer(terms, initial, combine)


def reduce_buffer(terms: ir.Value, initial: ir.Value, combine: Callable[..., list[ir.Value]]) -> ir.Value:
    """Brings the total to the host, and frees the terms."""
    rank, cell = terms.type.rank, memref.alloc(ir.MemRefType.get([], initial.type), [], [])
    op = generic([Operand(terms, projection(rank))], [Operand(cell, projection(rank, []))], combine)
    nest = KernelNest(Structured(op), [0], {0: initial})
    lower_nest(nest)
    op.erase()
    total = memref.load(cell, [])
    memref.dealloc(terms)
    memref.dealloc(cell)
    return total


def copy_buffer(source: ir.Value, target: ir.Value) -> None:
    with kernels.each_element(shaped.extents(target), "copy") as indices:
        memref.store(memref.load(source, indices), target, indices)


def fill_buffer(value: ir.Value, target: ir.Value) -> None:
    with kernels.each_element(shaped.extents(target), "fill") as indices:
        memref.store(value, target, indices)


def store_in_kernel(store: ir.Operation) -> None:
    """A copy from the host would wait for the device."""
    with kernels.launch([1], [1], "store"):
        store.clone()


def can_be_kernel(op: ir.Operation) -> bool:
    """Whether an op is a loop that only computes, loads and stores."""
    return (
        op.name in ("scf.for", "scf.while")
        and not any(isinstance(result.type, ir.MemRefType) for result in op.results)
        and all(inner.name.startswith(_COMPUTATION) or _is_access(inner) for inner in nested_ops(op))
    )


def _is_access(op: ir.Operation) -> bool:
    """A block of the tape can go to the device only if it holds numbers, and all its uses are in sight."""
    if op.name not in TAPE_ACCESSES:
        return op.name in _ACCESSES
    block = list(op.operands)[-3]
    users = [use.owner.operation for use in block.uses]
    if getattr(shaped.producer(block), "name", "") != "cotan.tape_alloc":
        return False
    return all(user.name in TAPE_ACCESSES and not is_address(held_by(user)) for user in users)


def _independent_nest(op: ir.Operation) -> list[ir.Operation]:
    """The loops of a perfect nest that touches only the cells at their indices, in what it may write; else none."""
    nest = [op]
    while True:
        loop = nest[-1]
        if loop.name != "scf.for" or len(loop.results) or not isinstance(loop.operands[0].type, ir.IndexType):
            return []
        if len(nest) > 1 and any(kernels.is_inside(bound, op) for bound in loop.operands):
            return []
        first, *rest = (inner.operation for inner in build.block_of(loop))
        if first.name != "scf.for" or len(rest) != 1:
            break
        nest.append(first)
    indices = [build.block_of(each).arguments[0] for each in nest]
    accesses = [each for each in nested_ops(loop) if each.name.startswith("memref.") and each.name != "memref.dim"]
    if any(each.name not in ("memref.load", "memref.store") for each in accesses):
        return []
    written = [each.operands[1] for each in accesses if each.name == "memref.store"]
    for access in accesses:
        buffer, *at = list(access.operands)[access.name == "memref.store" :]
        if any(may_overlap(buffer, each) for each in written) and (at != indices or not _is_whole(buffer)):
            return []
    return nest


def _is_whole(buffer: ir.Value) -> bool:
    """A view with an offset may be a shifted one of a buffer that the loop also writes."""
    return not isinstance(buffer.type.layout, ir.StridedLayoutAttr)


def lower_sequential(op: ir.Operation) -> None:
    """One thread runs the loop, unless its iterations plainly have nothing to do with each other."""

    def in_parallel() -> None:
        with kernels.each_element([_trip_count(*loop.operands) for loop in nest], "map") as indices:
            values = {
                build.block_of(loop).arguments[0]: _position(loop.operands[0], loop.operands[2], index)
                for loop, index in zip(nest, indices, strict=True)
            }
            for inner in list(build.block_of(nest[-1]))[:-1]:
                clone_op(inner.operation, values)

    def in_one_thread() -> list[ir.Value]:
        cells = [memref.alloc(ir.MemRefType.get([], result.type), [], []) for result in op.results]
        with kernels.launch([1], [1], "serial"):
            for result, cell in zip(clone_op(op, {}).results, cells, strict=True):
                memref.store(result, cell, [])
        results = [memref.load(cell, []) for cell in cells]
        for cell in cells:
            memref.dealloc(cell)
        return results

    nest = _independent_nest(op)
    replace(op, in_parallel if nest else in_one_thread)
