"""Reports what of a function is not captured, and what its gradient stores for the reverse sweep."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from cotan._api.derivatives import Argnums, Function, grad
from cotan._api.staging import Input, current_modes, is_numeric, protected, trace, variable
from cotan._autodiff import TapeExplanation, reporting_tape
from cotan._forks import delaying_forks
from cotan._frontends.loading.function import LoadedFunction
from cotan._frontends.python import tree
from cotan._frontends.python.capture.entry import adopted, attempted, interpreted
from cotan._frontends.python.compiler import module_at
from cotan._frontends.python.graph import state
from cotan.errors import Note
from cotan.numpy._operands import is_weak


@dataclass(frozen=True)
class Explanation:
    """`notes` has a line of the user's and a reason for each thing that runs in Python or op by op."""

    notes: tuple[Note, ...]

    def __str__(self) -> str:
        return "\n".join(f"{note.where}: {note.text}" for note in self.notes) or "all of the function is captured"


def explain(f: Function, *args: Any, **kwargs: Any) -> Explanation:
    """Says what keeps `f`, or a transform of it, from being compiled whole for these arguments.

    It runs the function's Python once, with its floats and arrays of floats traced.
    """

    def is_traced(argument: Any) -> bool:
        leaves = tree.leaves(argument)
        return bool(leaves) and all(
            is_numeric(one) and np.result_type(getattr(one, "dtype", one)).kind in "fc" for one in leaves
        )

    places = [at for at, one in enumerate(args) if is_traced(one)]
    leaves, structure = tree.flatten([args[at] for at in places])

    def call(*tracers: Any) -> Any:
        given = dict(zip(places, adopted(tree.unflatten(structure, tracers)), strict=True))
        return interpreted(f)(*(given[at] if at in given else protected(one) for at, one in enumerate(args)), **kwargs)

    def run() -> Explanation:
        sources = [variable(leaf) for leaf in leaves]
        inputs = [Input(var, 0b100, var, is_weak(leaf), leaf) for var, leaf in zip(sources, leaves, strict=True)]
        trace(call, inputs, (*current_modes(), "reverse"), is_immediate=True)
        return Explanation(tuple(state.session.notes))

    return attempted(run)


@delaying_forks()
def explain_tape(f: Function, *args: Any, argnums: Argnums = 0) -> TapeExplanation:
    """What `grad(f, argnums)(*args)` stores on its tape, and why. The derivative is built anew, and is not run."""
    gradient = grad(f, argnums)
    if isinstance(gradient, LoadedFunction):
        routine = gradient.plan(gradient.binding.bind(args)[1]).specialized()
        return routine.source.tape_entries(routine.symbol)
    program = trace(lambda: gradient(*args), []).closure.program()
    with reporting_tape(lists_values=False, measures=False) as report:
        module_at("differentiated", program, symbol_count=0)
    return TapeExplanation(report.entries, report)
