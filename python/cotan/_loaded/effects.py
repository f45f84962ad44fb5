"""The effects of a loaded function, in the terms of a trace."""

from typing import NamedTuple

from mlir import ir
from mlir.dialects import llvm

from cotan._ir.walk import FUNCTIONS, has_body, with_nested
from cotan._loaded.compiling import fill_requests
from cotan._loaded.routines import Routine
from cotan._trace.effects import OUTSIDE, READS, READS_UNSAVED, WRITES, WRITES_UNSAVED
from cotan.errors import CompileError


class Footprint(NamedTuple):
    effects: int = 0
    # The variables that it reaches and that can be saved, with their sizes.
    variables: tuple[tuple[str, int], ...] = ()
    keeps_arguments: bool = False


def footprint_of(routine: Routine) -> Footprint:
    source = routine.source
    with source.editing():
        module = source.extract([routine.symbol])
        if not any(_may_have_state(op.operation) for op in module.body.operations):
            return Footprint()
        from cotan._analysis.state_uses import describe_state

        try:
            fill_requests(module)
            use = describe_state(module, routine.symbol)
        except CompileError:
            # It may still be called, though not differentiated.
            return Footprint(READS | READS_UNSAVED | WRITES_UNSAVED | OUTSIDE)
        plain = use.variables.intersection(source.state.plain_variables) - use.holding_addresses
        effects = WRITES * bool(use.written & plain) | READS_UNSAVED * (
            use.follows_arguments or bool(use.variables - plain)
        )
        effects |= WRITES_UNSAVED * (use.writes_indirectly or bool(use.written - plain))
        effects |= OUTSIDE * use.touches_outside
        effects |= READS * bool(effects or plain)
        sizes = tuple((name, source.state.plain_variables[name]) for name in sorted(plain))
        return Footprint(effects, sizes, use.keeps_arguments)


def _may_have_state(symbol: ir.Operation) -> bool:
    """Spares most functions the analysis."""
    if symbol.name in FUNCTIONS:
        if not has_body(symbol):
            return "cotan.derivative" not in symbol.attributes
        ops = (op for op in with_nested(symbol.opview) if op.operation.name in ("llvm.inttoptr", "llvm.load"))
        return any(isinstance(op.results[0].type, llvm.PointerType) for op in ops)
    return symbol.name != "llvm.comdat" and "constant" not in symbol.attributes
