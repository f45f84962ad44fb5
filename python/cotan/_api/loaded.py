"""A loaded function on NumPy values as the target of a transform. Its body is IR, so there is nothing to trace."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import inf
from typing import Any

import numpy as np

from cotan._api.staging import checked_derivative, matching_leaves
from cotan._api.target import Directions, Places, Pullback, Target
from cotan._execution.kinds import is_differentiable
from cotan._execution.masks import refuse_masked
from cotan._frontends.loading.binding import CallVariant
from cotan._frontends.loading.function import Compiled, LoadedFunction, compile_plan
from cotan._frontends.loading.plan import ONE, CallPlan, Output, forward, reverse
from cotan._frontends.loading.recording import LoadedHalves, effects_of
from cotan._frontends.python import tree
from cotan._frontends.python.effects import Variable
from cotan._frontends.python.pullbacks import RecordedRun
from cotan._frontends.python.record import ArrayType
from cotan._frontends.python.reruns import Rerun, check_same
from cotan._frontends.python.runtime import added_models
from cotan._sites import error
from cotan.errors import ArgumentError, DTypeError, NonScalarOutputError

# Directions that share one run of the function. They fill one vector register as floats, and two as doubles.
_WIDTH = 8


class _Selection:
    """What is differentiated in what, and the code for it. It is the same for all arguments of one variant."""

    def __init__(
        self, f: LoadedFunction, variant: CallVariant, places: Places, has_aux: bool, needs_floats: bool
    ) -> None:
        self.variant, self.plan, arguments = variant, f.plan(variant), f.binding.arguments
        for place in tree.leaves(places) if needs_floats else ():
            if not any(is_differentiable(variant.dtypes[index]) for index in tree.leaves(arguments[place])):
                cause = f"cannot differentiate in {f.binding.name_of(place)}, which holds no floats"
                raise error(DTypeError, cause, "choose other arguments with `argnums`")
        inputs = tree.map_leaves(arguments.__getitem__, places)
        inputs = tree.map_leaves(lambda index: index if is_differentiable(variant.dtypes[index]) else None, inputs)
        self.inputs, self.primal_structure = tree.flatten(inputs)

        result, aux = tree.unflatten(self.plan.structure, self.plan.outputs), None
        if result is None:
            cause = f"{f.__name__}() returns nothing to differentiate"
            raise error(NonScalarOutputError, cause, "if it fills an array, say which with `with_outputs`")
        if has_aux:
            if not isinstance(result, tuple) or len(result) < 2:
                raise error(ArgumentError, f"has_aux needs a function with several results, but {f.__name__}() has one")
            result, aux = result[0], result[1] if len(result) == 2 else result[1:]
        self.results, self.result_structure = tree.flatten(result)
        self.aux, self.aux_structure = tree.flatten(aux)
        self.dtypes = [np.dtype(np.uintp) if one is None else one for one in map(self.plan.dtype_of, self.results)]
        self.varying = list(map(self.plan.is_differentiable, self.results))
        self.seeded = [at for at, flag in enumerate(self.varying) if flag]
        self._compiled: dict[tuple[object, ...], Compiled] = {}

    def derivative(self, mode: str, given: tuple[bool, ...], width: int, keep: bool, **options: bool) -> Compiled:
        """It takes the inputs, and then in each lane the tangents or seeds that are `given`."""
        if (key := (mode, given, width, keep, *options.items())) not in self._compiled:
            varied, kept = [self.results[at] for at in self.seeded], self.plan.outputs if keep else ()
            keys = [
                each for each, flag in zip(self.inputs if mode == "forward" else varied, given, strict=True) if flag
            ]
            starts = [len(self.variant.dtypes) + lane * len(keys) for lane in range(width)]
            lanes: Any = [{each: at for at, each in enumerate(keys, start)} for start in starts]
            plan = (
                forward(self.plan, lanes, varied, kept, **options)
                if mode == "forward"
                else reverse(self.plan, self.inputs, lanes, kept, **options)
            )
            self._compiled[key] = compile_plan(plan, self.variant)
        return self._compiled[key]


class LoadedTarget(Target):
    """Integers and pointers have the derivative None, and a tangent or seed of None is zero."""

    # Makes the blank operands of `derive_each`.
    zeros: Callable[..., Any] = staticmethod(np.zeros)

    def __init__(self, f: LoadedFunction, inputs: Any, variant: CallVariant, mode: str, *choice: Any) -> None:
        """`choice` has the places, whether there are auxiliary results, and whether every place must hold floats."""
        self._key = variant, added_models(), *choice
        self._f, self._inputs, self.mode = f, inputs, mode
        self._selection = chosen = f.once(self._key, _Selection, f, variant, *choice)
        self.primal_structure, self.result_structure = chosen.primal_structure, chosen.result_structure
        self.aux_structure = chosen.aux_structure
        self._outputs: list[Any] | None = None

    @property
    def call(self) -> tuple[LoadedFunction, Any]:
        return self._f, self._inputs

    def _shape(self, index: int) -> tuple[Any, ...]:
        if self._inputs is None:
            # Only the call can tell the shape of a pointer's array. It checks that a gradient's result is a scalar.
            return getattr(self._f.binding.kinds[index], "shape", ()) if index != ONE else ()
        return getattr(self._inputs[index], "shape", ())

    @property
    def primals(self) -> Sequence[ArrayType]:
        dtypes: Any = self._selection.variant.dtypes
        return [ArrayType(self._shape(index), dtypes[index]) for index in self._selection.inputs]

    @property
    def results(self) -> Sequence[ArrayType]:
        plan, results = self._selection.plan, self._selection.results
        shapes = [plan.shape_of(output, self._shape) for output in results]
        if self._inputs is not None and any(None in shape for shape in shapes):
            shapes = [getattr(value, "shape", ()) for value in self._run()]
        return list(map(ArrayType, shapes, self._selection.dtypes))

    @property
    def variables(self) -> Collection[Variable]:
        return self._f.origin.variables.values()

    def varies(self, value: ArrayType) -> bool:
        return value.dtype.kind in "fc" or is_differentiable(value.dtype)

    def checked(self, noun: str, given: Any, structure: tree.Structure, types: Sequence[ArrayType]) -> list[Any]:
        pairs = zip(matching_leaves(noun, given, structure), types, strict=True)
        return [None if leaf is None else _as_array(noun, leaf, one) for leaf, one in pairs if self.varies(one)]

    def gradient(self, keep_results: bool) -> Iterator[Output]:
        """Gives the places of the values in `gradient_plan`, so that a gradient is a loaded function in turn."""
        chosen = self._selection
        kept = chosen.plan.outputs if keep_results else chosen.aux
        self.gradient_plan = reverse(chosen.plan, chosen.inputs, [{chosen.results[0]: ONE}], kept)
        return iter(self.gradient_plan.outputs)

    def push_forward(self, tangents: Sequence[Any], keep: bool) -> Iterator[Any]:
        chosen, inputs = self._selection, self._inputs
        # Memory that is its own shadow counts as constant.
        given = [
            tangent.copy() if np.may_share_memory(tangent, inputs[index]) else tangent
            for index, tangent in zip(chosen.inputs, tangents, strict=True)
            if tangent is not None
        ]
        run = chosen.derivative("forward", tuple([each is not None for each in tangents]), 1, keep)
        values = run([*inputs, *given])
        if all(chosen.varying):
            return iter(values)
        count = len(values) - len(chosen.seeded)
        pushed = iter(values[count:])
        return iter([*values[:count], *[next(pushed) if flag else None for flag in chosen.varying]])

    def linearize(self) -> tuple[list[Any], Pullback]:
        f, chosen = self._f, self._selection
        halves = f.once(("halves", self._key), LoadedHalves, f, chosen.variant, chosen.inputs, chosen.seeded)
        # By the time of a pullback, the caller may have changed its arrays.
        inputs = self._inputs = f.binding.snapshot(self._inputs, chosen.variant)
        recording = RecordedRun(halves, inputs)
        self._outputs = recording.results

        def pull_back(seeds: list[Any]) -> Iterator[Any]:
            given = {at: seed for at, seed in zip(chosen.seeded, seeds, strict=True) if seed is not None}
            found = recording.from_tape(halves.inputs, given)
            if found is None:
                found = recording.by_running_again(halves.inputs, [*given], lambda run: run([*inputs, *given.values()]))
            return iter(found)

        return recording.results, pull_back

    @cached_property
    def _rerun(self) -> Rerun:
        return Rerun(effects_of(self._f, self._selection.plan), self.variables, inf)

    def _run(self) -> list[Any]:
        """The outputs of the one run that keeps its effects."""
        if self._outputs is None:
            _ = self._rerun
            self._outputs = self._f.compiled(self._selection.variant)[1](self._inputs)
        return self._outputs

    def derive_each(self, directions: Directions, total: Any, **options: bool) -> Iterator[Any]:
        chosen, rerun, width = self._selection, self._rerun, min(total, _WIDTH)
        first = self._run() if chosen.aux or self._f.origin.footprint.effects or not rerun.is_exact else []
        stacks: list[list[Any]] = [[] for _ in (chosen.seeded if self.mode == "forward" else chosen.inputs)]
        for start in range(0, total, _WIDTH):
            batch = directions(start, stop := min(start + width, total))
            # The last batch repeats a direction, so as to need no code of its own.
            given = [array[min(lane, stop - start - 1), ...] for lane in range(width) for array in batch]
            run = chosen.derivative(self.mode, (True,) * len(batch), width, not rerun.is_exact, **options)
            with rerun.again():
                values = run([*self._inputs, *given], self.zeros)
            if not rerun.is_exact:
                check_same(first[: len(chosen.results)], values[: len(chosen.results)], f"{self._f.__name__}()")
            for at, value in enumerate(values[len(values) - width * len(stacks) :][: (stop - start) * len(stacks)]):
                stacks[at % len(stacks)].append(value)
        return iter([*first[len(chosen.results) :], *stacks])


def _as_array(noun: str, leaf: Any, primal: ArrayType) -> Any:
    if type(leaf) is not np.ndarray or not leaf.ndim:
        refuse_masked(leaf)
        is_converted = not isinstance(leaf, np.ndarray) or not leaf.ndim
        leaf = np.asarray(leaf)
        # Numbers and lists are converted, as arguments are.
        if is_converted and leaf.dtype != primal.dtype and np.can_cast(leaf.dtype, primal.dtype, "same_kind"):
            leaf = leaf.astype(primal.dtype)
    if leaf.shape != primal.shape or leaf.dtype != primal.dtype:
        leaf = checked_derivative(noun, leaf, primal)
    return leaf if leaf.flags.aligned else leaf.copy()


def planned(
    f: LoadedFunction, name: str, transform: Callable[[Target], Any], places: Places, has_aux: bool
) -> LoadedFunction:
    """A gradient as a loaded function. The transform runs once for each variant, to say where its values will be."""

    def planner(variant: CallVariant) -> CallPlan:
        target = LoadedTarget(f, None, variant, "reverse", places, has_aux, True)
        outputs, structure = tree.flatten(transform(target))
        return replace(target.gradient_plan, outputs=outputs, structure=structure)

    return LoadedFunction(f"{name}({f.__name__})", f.origin, f.binding, planner)
