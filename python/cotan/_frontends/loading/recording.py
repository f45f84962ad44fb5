"""The pullback of a loaded function that is called directly. Its first run is recorded, in split mode."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from cotan._frontends.loading.binding import Variant
from cotan._frontends.loading.kinds import Pointer
from cotan._frontends.loading.nesting import Nested, leaves
from cotan._frontends.loading.operands import fetch_outputs, make_operands
from cotan._frontends.loading.plan import Output, Plan, reverse
from cotan._frontends.python.pullbacks import Tape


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
        self._seeded = seeded
        seeds = {output: input_count + index for index, output in enumerate(seeded)}
        derivative = reverse(plan, leaves(varied), [seeds], plan.outputs)
        self._values, (self._adjoints,) = derivative.value(plan.outputs), derivative.lanes(varied)
        first, second = derivative.in_mode("augmented"), derivative.in_mode("adjoint")
        self._first, self._second = first.compile(together_with=[second]), second.compile()
        shared, self._later = (
            derivative.plan.operands[: len(first.parameters)],
            derivative.plan.operands[len(first.parameters) :],
        )
        # The shadows of arrays that are outputs. They hold their seeds only for the second half.
        self._seeds = [i for i, each in enumerate(shared) if (each.source or 0) >= input_count]
        self._unseeded = [replace(each, source=None) if i in self._seeds else each for i, each in enumerate(shared)]
        self._shared = shared
        self._positions = [leaves(plan.outputs).index(output) for output in seeded]

    def record(self, inputs: Sequence[Any], variant: Variant) -> tuple[Nested, Tape]:
        operands = make_operands(self._unseeded, inputs, variant.groups)
        tape, *results = self._first(operands)
        # The second half may change what the first wrote.
        values = fetch_outputs(self._values, operands, results, copy=True)
        found = leaves(values)
        types = {
            output: (found[at].shape, found[at].dtype) for output, at in zip(self._seeded, self._positions, strict=True)
        }

        def finish(seeds: Mapping[Output, Any]) -> Nested:
            given = [
                *inputs,
                *[seeds[output] if output in seeds else np.zeros(*like) for output, like in types.items()],
            ]
            if self._seeds:
                seeded = make_operands(self._shared, given, variant.groups)
                for index in self._seeds:
                    operands[index][...] = seeded[index]
            adjoints = self._second([*operands, *make_operands(self._later, given, ()), tape])
            return fetch_outputs(self._adjoints, operands, [*results, *adjoints], copy=bool(variant.groups))

        return values, Tape(finish)
