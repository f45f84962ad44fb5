"""Reports what a gradient stores for its reverse sweep."""

from typing import Any

from cotan._api.derivatives import Argnums, Function, grad
from cotan._api.staging import trace
from cotan._autodiff import TapeEntry, explaining_tape
from cotan._forks import delaying_forks
from cotan._frontends.loading.function import LoadedFunction
from cotan._frontends.python.compiler import module_at


@delaying_forks()
def explain_tape(f: Function, *args: Any, argnums: Argnums = 0) -> list[TapeEntry]:
    """What `grad(f, argnums)(*args)` stores on its tape, and why. The derivative is built anew, and is not run."""
    gradient = grad(f, argnums)
    if isinstance(gradient, LoadedFunction):
        routine = gradient.plan(gradient.binding.bind(args)[1]).specialized()
        return routine.source.tape_entries(routine.symbol)
    program = trace(lambda: gradient(*args), []).closure.program()
    with explaining_tape() as entries:
        module_at("differentiated", program, symbol_count=0)
    return entries
