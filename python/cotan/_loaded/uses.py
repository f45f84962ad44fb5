"""What a function does with its pointers and memrefs, which their types do not say."""

from dataclasses import replace

from mlir import ir

from cotan._loaded.compiling import fill_requests
from cotan._loaded.functions import argument_attributes
from cotan._loaded.kinds import Kind, Memory, MemRef, Pointer
from cotan._loaded.routines import Routine
from cotan._loaded.types import scalar_of


def with_uses(routine: Routine) -> list[Kind]:
    """The routine's parameters, with the element type of each pointer, and whether each array is written."""
    kinds = list(routine.parameters)
    if not any(isinstance(kind, Memory) for kind in kinds):
        return kinds
    from cotan._analysis import describe_arguments

    source = routine.source
    with source.editing():
        module = source.extract([routine.symbol])
        fill_requests(module)
        uses = describe_arguments(module, routine.symbol)
        attributes = argument_attributes(source[routine.symbol])
        for index, (kind, use, known) in enumerate(zip(routine.parameters, uses, attributes, strict=True)):
            if isinstance(kind, MemRef):
                kinds[index] = replace(kind, written=use.written)
            elif isinstance(kind, Pointer):
                declared = scalar_of(known["cotan.pointee"].value) if "cotan.pointee" in known else None
                accessed = None if use.element is None else scalar_of(use.element)
                # Optimized code moves doubles as integers, so the declaration wins; but any memory may be a `char *`.
                element = declared if declared is not None and declared.bits > 8 else accessed
                extent = known.get("llvm.dereferenceable")
                kinds[index] = Pointer(
                    dtype=None if element is None else element.dtype,
                    written=use.written,
                    least_bytes=0 if extent is None else ir.IntegerAttr(extent).value,
                    order=source.order,
                    holds_addresses=use.holds_addresses,
                )
    return kinds
