"""What a function does with its pointers and memrefs, which their types do not say."""

from dataclasses import replace
from functools import partial

from mlir import ir

from cotan._execution.kinds import Kind, Memory, MemRef, PointerKind
from cotan._frontends.loading.bounds import Bounds
from cotan._frontends.loading.compiling import fill_requests
from cotan._frontends.loading.conventions import ASSUMED_SHAPE
from cotan._frontends.loading.routines import Routine
from cotan._frontends.loading.types import dtype_of
from cotan._ir.calls import argument_attributes
from cotan._ir.integer_terms import LeastSizes


def with_uses(routine: Routine) -> tuple[list[Kind], Bounds | None]:
    """The routine's parameters, with each pointer's element type and whether each array is written; and bounds."""
    kinds = list(routine.parameters)
    if not any(isinstance(kind, Memory) for kind in kinds):
        return kinds, None
    kinds, sizes = routine.source.remembered(("uses", routine.symbol), partial(_analysed, routine))
    return kinds, sizes and Bounds(sizes)


def _analysed(routine: Routine) -> tuple[list[Kind], LeastSizes | None]:
    source, kinds = routine.source, list(routine.parameters)
    with source.editing():
        from cotan._analysis import describe_arguments
        from cotan._analysis.least_sizes import least_sizes
        from cotan._analysis.program import PreparedProgram

        module = source.extract([routine.symbol])
        fill_requests(module)
        uses = describe_arguments(module, routine.symbol)
        attributes = argument_attributes(source[routine.symbol])
        for index, (kind, use, known) in enumerate(zip(routine.parameters, uses, attributes, strict=True)):
            if isinstance(kind, MemRef):
                kinds[index] = replace(kind, written=use.written)
            elif ASSUMED_SHAPE in known:
                array = known[ASSUMED_SHAPE].value
                kinds[index] = PointerKind(dtype_of(array.element_type), use.written, order="F", rank=array.rank)
            elif isinstance(kind, PointerKind):
                declared = dtype_of(known["cotan.pointee"].value) if "cotan.pointee" in known else None
                accessed = None if use.element is None else dtype_of(use.element)
                extent = known.get("llvm.dereferenceable")
                # Optimized code moves doubles as integers, so the declaration wins; but any memory may be a `char *`.
                kinds[index] = PointerKind(
                    dtype=declared if declared is not None and declared.itemsize > 1 else accessed,
                    written=use.written,
                    least_bytes=0 if extent is None else ir.IntegerAttr(extent).value,
                    order=source.order,
                    holds_addresses=use.holds_addresses and declared is None,
                )
        unwritten = [index for index, kind in enumerate(kinds) if isinstance(kind, PointerKind) and not kind.written]
        has_pointers = any(isinstance(kind, PointerKind) for kind in kinds)
        sizes = (
            least_sizes(PreparedProgram(module, [routine.symbol]), routine.symbol, unwritten) if has_pointers else None
        )
    return kinds, sizes
