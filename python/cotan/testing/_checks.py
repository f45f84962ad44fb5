"""Compares the derivatives of one call with differences and with each other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from cotan._differences import Array, default_tolerance, joined, slope
from cotan._frontends.loading.routines import Routine
from cotan.testing._calls import AdjointCall, ExampleCall, Label, Outcome, Tangent, varies

# Two computations of one sum may differ by this many roundings of its terms.
_ROUNDINGS = 256


def failures(routine: Routine, args: Sequence[Any], labels: Sequence[Label], names: Sequence[str]) -> list[str]:
    """What is wrong with the derivatives of a call, at most once for each of the parts that `names` lists."""
    random = np.random.default_rng(0)
    primal = ExampleCall(routine, args, labels, ())
    primal = replace(primal, results_like=primal.run()[0])
    if not primal.inputs:
        raise TypeError(f"{names[0]} has no floating-point argument to check")
    tangent, adjoint = Tangent(primal, 1, random), AdjointCall(primal, 1, random)
    stages = {"": (primal, tangent, adjoint)}
    for stage, call, width in (
        (" at width 2", primal, 2),
        (" over forward mode", tangent.call, 1),
        (" over reverse mode", adjoint.call, 1),
    ):
        stages[stage] = call, Tangent(call, width, random), AdjointCall(call, width, random)
    first, *others = (each.routine for _, forward, reverse in stages.values() for each in (forward.call, reverse.call))
    # Optimizing would take many times as long as all the rest.
    first.compile(together_with=others, level=0)

    found: dict[int, str] = {}
    for stage, parts in stages.items():
        for label, mode, fault in _Comparison(*parts, len(names)).faults():
            found.setdefault(label, f"{names[label]}: {mode} mode{stage} {fault}")
    return list(found.values())


class _Comparison:
    def __init__(self, call: ExampleCall, tangent: Tangent, adjoint: AdjointCall, parts: int) -> None:
        self._call, self._tangent, self._adjoint, self._parts = call, tangent, adjoint, parts
        self._results, self._args = call.run()
        self._outputs = call.outputs(self._results, self._args)
        inputs = [call.args[index] for index in call.inputs]
        self._input_labels = _spread([call.labels[index] for index in call.inputs], inputs)
        self._labels = _spread(call.output_labels(), self._outputs)
        self._epsilon = max(float(np.finfo(value.dtype).eps) for value in (*inputs, *self._outputs))

    def faults(self) -> Iterator[tuple[int, str, str]]:
        forward, reverse = self._tangent.run(), self._adjoint.run()
        for mode, outcome in (("forward", forward), ("reverse", reverse)):
            yield from ((label, mode, fault) for label, fault in self._changed_values(outcome))
        for lane, directions in enumerate(self._tangent.directions):
            tangents = joined(forward.lanes[lane])
            yield from ((label, "forward", fault) for label, fault in self._against_differences(directions, tangents))
            pushed = (np.conj(joined(self._adjoint.seeds[lane])) * tangents).real
            pulled = (np.conj(joined(reverse.lanes[lane])) * joined(directions)).real
            yield from ((label, "reverse", fault) for label, fault in self._against_forward(pushed, pulled))

    def _changed_values(self, outcome: Outcome) -> Iterator[tuple[int, str]]:
        expected, actual = joined(self._outputs), joined(self._call.outputs(outcome.results, outcome.args))
        allowed = _ROUNDINGS * self._epsilon * self._largest(expected)
        for at in np.flatnonzero(~(np.abs(actual - expected) <= allowed)):
            yield self._labels[at], f"gives the value {actual[at]:.10g}, where the function gives {expected[at]:.10g}"
        for before, after in zip((*self._results, *self._args), (*outcome.results, *outcome.args), strict=True):
            if hasattr(before, "dtype") and not varies(before) and not np.array_equal(before, after):
                yield 0, f"gives the integers {after}, where the function gives {before}"

    def _against_differences(self, directions: Sequence[Any], tangents: Array) -> Iterator[tuple[int, str]]:
        found = slope(partial(self._outputs_along, directions), self._epsilon)
        allowed = found.allowance(self._largest(found.value), default_tolerance(self._epsilon))
        for at in np.flatnonzero(~(np.abs(tangents - found.value) <= allowed)):
            yield (
                self._labels[at],
                f"gives {tangents[at]:.10g} for output {at}, where differences give {found.value[at]:.10g}",
            )

    def _against_forward(self, pushed: Array, pulled: Array) -> Iterator[tuple[int, str]]:
        forward, reverse = (
            np.bincount(self._labels, pushed, self._parts),
            np.bincount(self._input_labels, pulled, self._parts),
        )
        size = np.bincount(self._labels, np.abs(pushed), self._parts) + np.bincount(
            self._input_labels, np.abs(pulled), self._parts
        )
        for label in np.flatnonzero(~(np.abs(forward - reverse) <= _ROUNDINGS * self._epsilon * size)):
            yield (
                int(label),
                f"gives the inner product {reverse[label]:.10g}, where forward mode gives {forward[label]:.10g}",
            )

    def _outputs_along(self, directions: Sequence[Any], step: float) -> Array:
        return joined(self._call.outputs(*self._call.moved(directions, step).run()))

    def _largest(self, values: Array) -> Array:
        """For each output, the largest size among the values of its part."""
        largest = np.zeros(self._parts)
        np.maximum.at(largest, self._labels, np.nan_to_num(np.abs(values), posinf=0))
        return largest[self._labels]


def _spread(labels: Sequence[Label], values: Sequence[Any]) -> Array:
    spread = [np.broadcast_to(label, np.shape(value)).ravel() for label, value in zip(labels, values, strict=True)]
    return np.concatenate(spread)
