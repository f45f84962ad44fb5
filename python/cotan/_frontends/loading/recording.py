"""The two halves of reverse mode for a loaded function, which `vjp` runs with the tape in between."""

import contextlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from cotan._execution.kinds import MemRef, PointerKind
from cotan._frontends.loading.binding import CallVariant
from cotan._frontends.loading.function import Compiled, LoadedFunction, compile_plan
from cotan._frontends.loading.operands import fetch_outputs, make_operands
from cotan._frontends.loading.plan import CallPlan, reverse
from cotan._frontends.python.effects import READS_UNSAVED, Variable
from cotan._frontends.python.pullbacks import SecondHalf
from cotan.errors import CompileError


def effects_of(function: LoadedFunction, plan: CallPlan) -> int:
    """A pointer that is not an array, or that leads to further memory, reaches what no copy of the arguments has."""
    pointers = [(each.kind, each.dtype) for each in plan.operands if isinstance(each.kind, PointerKind)]
    is_uncopied = any(dtype is None or kind.holds_addresses for kind, dtype in pointers)
    return function.origin.footprint.effects | READS_UNSAVED * is_uncopied


class LoadedHalves:
    """For the adjoints of the inputs `varied`, from a seed for each output at the positions `seeded`."""

    def __init__(
        self, function: LoadedFunction, variant: CallVariant, varied: Sequence[int], seeded: Sequence[int]
    ) -> None:
        self._function, self._variant, self._varied, self._seeded = function, variant, varied, seeded
        self._plan = plan = function.plan(variant)
        self.inputs, self.effects = (True,) * len(varied), effects_of(function, plan)
        self.variables: Collection[Variable] = function.origin.variables.values()
        self._wholes: dict[tuple[object, ...], Compiled] = {}
        self._halves = None
        # A returned memref is seeded through a buffer, whose shape is not known before the first run.
        if not any(isinstance(kind, MemRef) for kind in plan.routine.results):
            # What split mode lacks, running again may have. Otherwise the pullback reports the error.
            with contextlib.suppress(CompileError):
                derivative = self._reverse(seeded, keep=True)
                assert derivative.in_mode
                first, second = derivative.in_mode("augmented"), derivative.in_mode("adjoint")
                self._halves = first.compile(together_with=[second]), second.compile()
                self._outputs, count = derivative.outputs, len(first.parameters)
                self._shared, self._later = derivative.operands[:count], derivative.operands[count:]
                # The shadows of arrays that are outputs. They hold their seeds only for the second half.
                self._seeds = [i for i, each in enumerate(self._shared) if (each.source or 0) >= len(variant.dtypes)]
                self._unseeded = [
                    replace(x, source=None) if i in self._seeds else x for i, x in enumerate(self._shared)
                ]

    def _reverse(self, seeded: Sequence[int], keep: bool) -> CallPlan:
        outputs = self._plan.outputs
        seeds = {outputs[at]: number for number, at in enumerate(seeded, len(self._variant.dtypes))}
        return reverse(self._plan, self._varied, [seeds], outputs if keep else ())

    def whole(self, wanted: Sequence[bool], seeded: Sequence[int], keep: bool) -> Compiled:
        if (key := (*seeded, keep)) not in self._wholes:
            self._wholes[key] = compile_plan(self._reverse(seeded, keep), self._variant)
        return self._wholes[key]

    def start(self, values: Sequence[Any]) -> tuple[list[Any], SecondHalf | None]:
        if self._halves is None:
            return self._function.compiled(self._variant)[1](values), None
        (first, second), groups, count = self._halves, self._variant.groups, len(self._plan.outputs)
        operands = make_operands(self._unseeded, values, groups)
        tape, *results = first(operands)
        # The second half may change what the first wrote.
        outputs = fetch_outputs(self._outputs[:count], operands, results, copy=True)
        types = {at: (outputs[at].shape, outputs[at].dtype) for at in self._seeded}

        def finish(seeds: Mapping[int, Any]) -> list[Any]:
            given = [*values, *[seeds[at] if at in seeds else np.zeros(*like) for at, like in types.items()]]
            if self._seeds:
                seeded = make_operands(self._shared, given, groups)
                for index in self._seeds:
                    operands[index][...] = seeded[index]
            adjoints = second([*operands, *make_operands(self._later, given, ()), tape])
            return fetch_outputs(self._outputs[count:], operands, [*results, *adjoints], bool(groups))

        return outputs, finish
