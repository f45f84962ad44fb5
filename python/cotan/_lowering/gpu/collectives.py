"""Expands the ops that threads do together into those that NVVM has."""

import math
from collections.abc import Sequence

from mlir import ir

from cotan._ir.editing import Rewrite, replace
from cotan.dialects import collectives, kernels, shaped
from cotan.dialects.structured import nested_ops
from cotan.rules import build


def expand_reductions(root: ir.Operation) -> None:
    """Within a launch, or a function that kernels call."""
    sizes = kernels.Launch(root).block_shape if root.name == "gpu.launch" else None
    threads = math.prod(sizes) if sizes else None

    def expand(op: ir.Operation) -> list[ir.Value]:
        value, combine = op.operands[0], collectives.combiner_of(op)
        if op.name == "gpu.all_reduce":
            return [collectives.block_reduction(value, combine, threads)]
        is_full = threads is not None and threads % collectives.WARP == 0
        return [collectives.warp_reduction(value, combine, *collectives.cluster_of(op), is_full)]

    for op in [op for op in nested_ops(root) if op.name in ("gpu.all_reduce", "gpu.subgroup_reduce")]:
        replace(op, expand, op)


def shuffle_by_words(op: ir.Operation) -> Sequence[ir.Value] | None:
    """The hardware shuffles 32 bits at a time."""
    value, *how = op.operands
    if not isinstance(value.type, ir.FloatType | ir.IntegerType) or value.type.width == 32:
        return None
    word, bits = ir.IntegerType.get_signless(32), ir.IntegerType.get_signless(value.type.width)
    whole, total = build.value("arith.bitcast", [value], bits), build.constant(bits, 0)
    for shift in range(0, bits.width, 32):
        piece = build.to_integer(build.integer_op("shrui", whole, shift), word, signed=False)
        moved, is_valid = build.op(op.name, [piece, *how], [word, build.i1()], mode=op.attributes["mode"]).results
        total = build.integer_op("ori", total, build.integer_op("shli", build.to_integer(moved, bits, False), shift))
    return [build.value("arith.bitcast", [total], value.type), is_valid]


WARP_REGISTERS: dict[str, Rewrite] = {
    "gpu.subgroup_id": lambda _: [build.integer_op("divui", kernels.thread_in_block(), collectives.WARP)],
    "gpu.num_subgroups": lambda _: [shaped.index(kernels.ceiling(kernels.threads_in_block(), collectives.WARP))],
    "gpu.subgroup_size": lambda _: [shaped.index(collectives.WARP)],
}
