"""Pullbacks of functions that may not do the same twice.

Most pullbacks run their function again, which holds no tape meanwhile and lets the two sweeps be optimized together.
A function that reads a global or draws a random number would then be differentiated in a run other than the one that
gave its value. Its first run is recorded instead, in split mode.
"""

import contextlib
import weakref
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from mlir import ir

from cotan import rules
from cotan._ir.walk import FUNCTIONS, has_body
from cotan._loaded.binding import Variant
from cotan._loaded.kinds import Pointer
from cotan._loaded.nesting import Nested, leaves, pair_leaves
from cotan._loaded.operands import fetch_outputs, make_operands
from cotan._loaded.plan import Output, Plan, reverse
from cotan._loaded.routines import Routine
from cotan._trace.sites import error
from cotan.errors import GraphError, RuntimeFault
from cotan.rules._registry import callee_keys

PullBack = Callable[[Mapping[Output, Any]], Nested]
"""From seeds to adjoints, or to None if it has been used."""


def has_state(routine: Routine) -> bool:
    """Whether a routine reaches a variable, or a function that is not known to depend on its arguments alone."""
    with routine.source.editing():
        return any(map(_is_state, routine.source.extract([routine.symbol]).body.operations))


def _is_state(symbol: ir.OpView) -> bool:
    if symbol.operation.name in ("memref.global", "llvm.mlir.global"):
        return "constant" not in symbol.attributes
    if symbol.operation.name not in FUNCTIONS or has_body(symbol.operation) or "cotan.derivative" in symbol.attributes:
        return False
    if "noreturn" in symbol.attributes or '"noreturn"' in str(symbol.attributes.get("passthrough")):
        return False
    for key in callee_keys(symbol):
        if key in rules.decompositions() or key in rules.registered():
            return isinstance(rules.registered().get(key), rules.Inactive)
    return True


def reaches_uncopied_memory(plan: Plan, inputs: Sequence[Any]) -> bool:
    return any(
        isinstance(operand.kind, Pointer)
        and not isinstance(inputs[operand.like], bytes | None)
        and (operand.dtype is None or operand.kind.holds_addresses)
        for operand in plan.operands
    )


def check_same(first: Nested, again: Nested, name: str) -> None:
    """Two compilations of one function may round differently."""
    for old, new in zip(map(np.asarray, leaves(first)), map(np.asarray, leaves(again)), strict=True):
        if old.dtype.kind in "fc":
            tolerance = np.sqrt(np.finfo(old.dtype).eps) * np.abs(old[np.isfinite(old)]).max(initial=0)
            if old.shape != new.shape or not np.allclose(old, new, rtol=0, atol=tolerance, equal_nan=True):
                cause = f"{name}() had to run again for this derivative, and gave another result"
                raise error(
                    GraphError, cause, "pass its state as arguments, or use a new jvp or vjp for each direction"
                )


class Recorder:
    """The two halves of reverse mode, for the adjoints of `varied` from a seed for each of `seeded`."""

    def __init__(self, plan: Plan, input_count: int, varied: Nested, seeded: Sequence[Output]) -> None:
        self._outputs, self._seeded = plan.outputs, seeded
        seeds = {output: input_count + index for index, output in enumerate(seeded)}
        derivative = reverse(plan, leaves(varied), [seeds], plan.outputs)
        self._values, (self._adjoints,) = derivative.value(plan.outputs), derivative.lanes(varied)
        first, second = derivative.in_mode("augmented"), derivative.in_mode("adjoint")
        self._first, self._second = first.compile(together_with=[second]), second.compile()
        self._operands, self._shared = derivative.plan.operands, len(first.parameters)
        self._seeds = [i for i, each in enumerate(self._operands) if (each.source or 0) >= input_count]

    def record(self, inputs: Sequence[Any], variant: Variant) -> tuple[Nested, PullBack]:
        """The outputs, and a pullback for one use."""
        shared = self._operands[: self._shared]
        unseeded = [replace(each, source=None) if i in self._seeds else each for i, each in enumerate(shared)]
        operands = make_operands(unseeded, inputs, variant.groups)
        tape, *results = self._first(operands)
        # The second half may change what the first wrote.
        values = fetch_outputs(self._values, operands, results, copy=True)
        found = dict(pair_leaves(self._outputs, values))
        zeros = {output: np.zeros_like(found[output]) for output in self._seeded}

        def finish(seeds: Mapping[Output, Any]) -> Nested:
            seeded = make_operands(self._operands, [*inputs, *{**zeros, **seeds}.values()], variant.groups)
            for index in filter(range(self._shared).__contains__, self._seeds):
                operands[index][...] = seeded[index]
            adjoints = self._second([*operands, *seeded[self._shared :], tape])
            return fetch_outputs(self._adjoints, operands, [*results, *adjoints], copy=bool(variant.groups))

        def pull_back(seeds: Mapping[Output, Any]) -> Nested:
            return finish(seeds) if unused.detach() else None

        unused = weakref.finalize(pull_back, _discard, finish)
        unused.atexit = False  # type: ignore[misc]
        return values, pull_back


def _discard(finish: PullBack) -> None:
    """Only the second half frees the tape."""
    with contextlib.suppress(RuntimeFault):
        finish({})
