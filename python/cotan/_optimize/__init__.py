"""Transforms of loops, which run on finished derivatives. Each is also a pass of its own."""

from collections.abc import Callable, Iterable

from mlir import ir

from cotan._analysis.model_table import ModelTable
from cotan._ir.editing import replace
from cotan._ir.walk import inner_first
from cotan._optimize.commoning import common_sums
from cotan._optimize.distribution import distribute_sums
from cotan._optimize.if_conversion import flatten_branches
from cotan._optimize.interchange import interchange_sums
from cotan._optimize.jamming import jam_rows
from cotan._optimize.promotion import promote_loads, promote_stores, promote_sums
from cotan._optimize.reversal import run_loops_forwards
from cotan._optimize.rows import separate_rows
from cotan.dialects import cotan

TRANSFORMS = (
    flatten_branches,
    promote_loads,
    interchange_sums,
    promote_sums,
    separate_rows,
    run_loops_forwards,
    common_sums,
    distribute_sums,
    promote_stores,
    jam_rows,
)
DEVICE_TRANSFORMS = (flatten_branches, promote_loads, promote_sums, run_loops_forwards, common_sums)
"""A GPU's thread has no vectors, and no memory to spare for buffers."""
DEFERRED = "cotan.untransformed"
"""On a derivative that still needs `transform_loops`."""


def transform_loops(
    function: ir.OpView, models: ModelTable, transforms: Iterable[Callable[[ir.OpView, ModelTable], None]] = TRANSFORMS
) -> None:
    with function.location:
        for transform in transforms:
            transform(function, models)
        expand_sums(function)


def expand_sums(function: ir.OpView) -> None:
    """Leaves only upstream's loads and stores. The names of arrays would not hold once the function is inlined."""
    for op in inner_first(function.operation):
        if op.name == "cotan.accumulate":
            replace(op, cotan.expand_accumulate, op)
        elif cotan.ARRAY in op.attributes or cotan.BUFFER in op.attributes:
            for name in (each for each in (cotan.ARRAY, cotan.BUFFER) if each in op.attributes):
                del op.attributes[name]
