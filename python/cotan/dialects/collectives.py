"""Builds what the threads of a warp or a block compute together, from shuffles, barriers and shared memory.

All threads of the group must come to each of these. The terms are always combined in the same order.
"""

from collections.abc import Callable, Sequence

from mlir import ir
from mlir.dialects import memref

from cotan.dialects import kernels, shaped
from cotan.dialects.structured import clone_op
from cotan.rules import build

__all__ = ["WARP", "block_reduction", "cluster_of", "combiner_of", "lane", "shuffle", "warp_reduction"]

WARP = 32
_MOST_WARPS = 32
_INTEGER_NAMES = {"and": "andi", "or": "ori", "xor": "xori"}

Combiner = Callable[[ir.Value, ir.Value], ir.Value]


def combiner_of(op: ir.Operation) -> Combiner:
    """That of a `gpu.all_reduce` or a `gpu.subgroup_reduce`."""

    def by_region(left: ir.Value, right: ir.Value) -> ir.Value:
        *ops, end = block = build.block_of(op)
        values = dict(zip(block.arguments, (left, right), strict=True))
        for inner in ops:
            clone_op(inner.operation, values)
        return values[end.operands[0]]

    if "op" not in op.attributes:
        return by_region
    kind = str(op.attributes["op"]).removesuffix(">").split()[-1]
    if kind in ("add", "mul"):
        return shaped.add if kind == "add" else shaped.multiply
    return lambda left, right: build.value(f"arith.{_INTEGER_NAMES.get(kind, kind)}", [left, right])


def cluster_of(op: ir.Operation) -> tuple[int, int]:
    """The size and the stride of the clusters of a `gpu.subgroup_reduce`."""
    size, stride = (op.attributes.get(f"cluster_{name}") for name in ("size", "stride"))
    return WARP if size is None else size.value, 1 if stride is None else stride.value


def shuffle(mode: str, value: ir.Value, by: ir.Value | int) -> ir.Value:
    """Across a whole warp, for a number of any type."""
    word = ir.IntegerType.get_signless(32)
    if isinstance(value.type, ir.ComplexType):
        parts = [build.value(f"complex.{part}", [value], value.type.element_type) for part in ("re", "im")]
        return build.value("complex.create", [shuffle(mode, part, by) for part in parts], value.type)
    if isinstance(value.type, ir.IndexType):
        return build.to_integer(shuffle(mode, build.to_integer(value, build.i64()), by), value.type)
    by = build.constant(word, by) if isinstance(by, int) else build.to_integer(by, word)
    operands, kind = [value, by, build.constant(word, WARP)], ir.Attribute.parse(f"#gpu<shuffle_mode {mode}>")
    return build.op("gpu.shuffle", operands, [value.type, build.i1()], mode=kind).results[0]


def lane() -> ir.Value:
    return build.integer_op("remui", kernels.thread_in_block(), WARP)


def _to_first_lanes(value: ir.Value, combine: Combiner, distances: Sequence[int], is_full: bool) -> ir.Value:
    """The last warp of a block may lack some lanes."""
    for distance in distances:
        combined = combine(value, shuffle("down", value, distance))
        if not is_full:
            partner = build.integer_op("addi", kernels.thread_in_block(), distance)
            combined = build.select(build.compare("ult", partner, kernels.threads_in_block()), combined, value)
        value = combined
    return value


def warp_reduction(
    value: ir.Value, combine: Combiner, size: int = WARP, stride: int = 1, is_full: bool = False
) -> ir.Value:
    """Each lane gets the total of its cluster: `size` lanes that lie `stride` apart. Both are powers of two."""
    distances = [stride << level for level in reversed(range(size.bit_length() - 1))]
    first = build.integer_op("andi", lane(), ~sum(distances))
    return shuffle("idx", _to_first_lanes(value, combine, distances, is_full), first)


def block_reduction(value: ir.Value, combine: Combiner, threads: int | None = None) -> ir.Value:
    """Each thread gets the total of the block. Its shared memory is left for `kernels.gather_shared_memory`."""
    is_full = threads is not None and threads % WARP == 0
    if threads is not None and threads <= WARP:
        return warp_reduction(value, combine, 1 << (threads - 1).bit_length(), is_full=threads.bit_count() == 1)
    value = _to_first_lanes(value, combine, [16, 8, 4, 2, 1], is_full)
    cells = memref.alloc(kernels.shared_type([_MOST_WARPS], value.type), [], [])
    with build.when(build.compare("eq", lane(), 0)):
        memref.store(value, cells, [build.integer_op("divui", kernels.thread_in_block(), WARP)])
    kernels.barrier()
    warps = kernels.ceiling(threads or kernels.threads_in_block(), WARP)
    (total,) = kernels.fold(
        1, warps, 1, [memref.load(cells, [shaped.index(0)])], lambda at, sum: [combine(sum, memref.load(cells, [at]))]
    )
    # In a loop, the next round uses the same cells.
    kernels.barrier()
    return total
