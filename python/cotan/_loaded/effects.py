"""The effects of a loaded function, in the terms of a trace."""

from typing import NamedTuple

from mlir import ir

from cotan._ir.walk import FUNCTIONS, has_body
from cotan._loaded.compiling import fill_requests
from cotan._loaded.routines import Routine
from cotan._trace.effects import OUTSIDE, READS, READS_UNSAVED, WRITES, WRITES_UNSAVED
from cotan.errors import CompileError


class Footprint(NamedTuple):
    effects: int = 0
    # The variables that it reaches and that can be saved, with their sizes.
    variables: tuple[tuple[str, int], ...] = ()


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
        effects = WRITES * bool(use.written & plain) | READS_UNSAVED * bool(use.variables - plain)
        effects |= WRITES_UNSAVED * (use.writes_through_variables or bool(use.written - plain))
        effects |= OUTSIDE * use.touches_outside
        effects |= READS * bool(effects or plain)
        return Footprint(effects, tuple((name, source.state.plain_variables[name]) for name in sorted(plain)))


def _may_have_state(symbol: ir.Operation) -> bool:
    """Spares most functions the analysis."""
    if symbol.name in FUNCTIONS:
        return not has_body(symbol) and "cotan.derivative" not in symbol.attributes
    return symbol.name != "llvm.comdat" and "constant" not in symbol.attributes
