"""Calls on random data to a function and to its raw derivatives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from cotan._differences import Array, random_like
from cotan._execution.kinds import Memory, is_differentiable
from cotan._frontends.loading.routines import Routine

# The part of a batch that a value belongs to: one number, or one for each element.
Label = int | Array


def varies(value: Any) -> bool:
    return is_differentiable(getattr(value, "dtype", None))


@dataclass(frozen=True)
class ExampleCall:
    """Its inputs are its float arguments. Its outputs are its float results, and what its float memory ends up with."""

    routine: Routine
    args: Sequence[Any]
    labels: Sequence[Label]
    results_like: Sequence[Any]

    @property
    def inputs(self) -> list[int]:
        return [index for index, arg in enumerate(self.args) if varies(arg)]

    @property
    def memory(self) -> list[int]:
        return [index for index in self.inputs if isinstance(self.routine.parameters[index], Memory)]

    def run(self) -> tuple[list[Any], list[Any]]:
        """The results, and the arguments afterwards."""
        args = [arg.copy("A") if isinstance(arg, np.ndarray) else arg for arg in self.args]
        operands = [arg.item() if isinstance(arg, np.generic) else arg for arg in args]
        return self.routine.compile()(operands), args

    def outputs(self, results: Sequence[Any], args: Sequence[Any]) -> list[Any]:
        return [*filter(varies, results), *(args[index] for index in self.memory)]

    def output_labels(self) -> list[Label]:
        return [*(0 for result in self.results_like if varies(result)), *(self.labels[index] for index in self.memory)]

    def moved(self, directions: Sequence[Any], step: float) -> "ExampleCall":
        args = list(self.args)
        for index, direction in zip(self.inputs, directions, strict=True):
            args[index] = args[index] + step * direction
            if isinstance(self.args[index], np.ndarray):
                args[index] = np.asarray(args[index])
        return replace(self, args=args)


@dataclass(frozen=True)
class Outcome:
    """What a derivative gave: the function's own results and arguments, and the derivatives of each lane."""

    results: list[Any]
    args: list[Any]
    lanes: list[list[Any]]


def _lanes_like(values: Sequence[Any], width: int, random: np.random.Generator) -> list[list[Any]]:
    def like(value: Any) -> Any:
        made = random_like(value, random)
        return np.asarray(made) if isinstance(value, np.ndarray) else made

    return [[like(value) for value in values] for _ in range(width)]


def _interleaved(
    primal: ExampleCall, followed: Sequence[int], lanes: Sequence[Sequence[Any]]
) -> tuple[list[Any], list[Label], list[int]]:
    """Arguments in which those that are `followed` have one more for each lane; their labels; each primal's place."""
    following = {index: [lane[place] for lane in lanes] for place, index in enumerate(followed)}
    args: list[Any] = []
    labels: list[Label] = []
    places = []
    for index, (arg, label) in enumerate(zip(primal.args, primal.labels, strict=True)):
        places.append(len(args))
        args += [arg, *following.get(index, ())]
        labels += [label] * (len(args) - len(labels))
    return args, labels, places


class Tangent:
    """Forward mode along random `directions`. Its lanes hold the tangents of the outputs."""

    def __init__(self, primal: ExampleCall, width: int, random: np.random.Generator) -> None:
        self._primal, self._width = primal, width
        self.directions = _lanes_like([primal.args[index] for index in primal.inputs], width, random)
        args, labels, self._places = _interleaved(primal, primal.inputs, self.directions)
        given, returned = (
            tuple("dup" if varies(each) else "const" for each in part) for part in (primal.args, primal.results_like)
        )
        results = [each for result in primal.results_like for each in [result] * (1 + width * varies(result))]
        self.call = ExampleCall(primal.routine.derive("forward", given, returned, width), args, labels, results)

    def run(self) -> Outcome:
        returned, args = self.call.run()
        remaining = iter(returned)
        groups = [
            [next(remaining) for _ in range(1 + self._width * varies(like))] for like in self._primal.results_like
        ]
        lanes = [
            [group[lane] for group in groups if len(group) > 1]
            + [args[self._places[i] + lane] for i in self._primal.memory]
            for lane in range(1, self._width + 1)
        ]
        return Outcome([group[0] for group in groups], [args[place] for place in self._places], lanes)


class AdjointCall:
    """Reverse mode from random `seeds` of all outputs. Its lanes hold the adjoints of the inputs."""

    def __init__(self, primal: ExampleCall, width: int, random: np.random.Generator) -> None:
        self._primal, self._width = primal, width
        self.seeds = _lanes_like(primal.outputs(primal.results_like, primal.args), width, random)
        count = sum(map(varies, primal.results_like))
        args, labels, self._places = _interleaved(primal, primal.memory, [lane[count:] for lane in self.seeds])
        args += [lane[place] for place in range(count) for lane in self.seeds]
        labels += [0] * (count * width)
        self._by_value = [index for index in primal.inputs if index not in primal.memory]
        activity = {**dict.fromkeys(primal.memory, "dup"), **dict.fromkeys(self._by_value, "active")}
        routine = primal.routine.derive(
            "reverse",
            tuple(activity.get(index, "const") for index in range(len(primal.args))),
            tuple("active" if varies(result) else "const" for result in primal.results_like),
            width=width,
        )
        results = [*primal.results_like, *(primal.args[index] for index in self._by_value for _ in range(width))]
        self.call = ExampleCall(routine, args, labels, results)

    def run(self) -> Outcome:
        returned, args = self.call.run()
        count = len(self._primal.results_like)

        def adjoint(index: int, lane: int) -> Any:
            if index in self._by_value:
                return returned[count + self._by_value.index(index) * self._width + lane]
            return args[self._places[index] + 1 + lane]

        lanes = [[adjoint(index, lane) for index in self._primal.inputs] for lane in range(self._width)]
        return Outcome(returned[:count], [args[place] for place in self._places], lanes)
