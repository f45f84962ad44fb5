"""The pullback of a loaded function that is called directly. Its first run is recorded, in split mode."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from cotan._loaded.binding import Variant
from cotan._loaded.kinds import Pointer
from cotan._loaded.nesting import Nested, leaves, pair_leaves
from cotan._loaded.operands import fetch_outputs, make_operands
from cotan._loaded.plan import Output, Plan, reverse
from cotan._trace.pullbacks import on_discard

PullBack = Callable[[Mapping[Output, Any]], Nested]
"""From seeds to adjoints, or to None if it has been used."""


def reaches_uncopied_memory(plan: Plan, inputs: Sequence[Any]) -> bool:
    return any(
        isinstance(operand.kind, Pointer)
        and not isinstance(inputs[operand.like], bytes | None)
        and (operand.dtype is None or operand.kind.holds_addresses)
        for operand in plan.operands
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

        unused = on_discard(pull_back, finish)
        return values, pull_back
