"""A function just as the IR has it: it is called on the caller's own arrays, and may write them."""

import operator
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any

import numpy as np

from cotan._execution.kinds import Kind, Memory, PointerKind, Scalar, unboxed
from cotan._forks import cached_property
from cotan._frontends.loading.binding import CallBinding, CallVariant
from cotan._frontends.loading.bounds import Bounds
from cotan._frontends.loading.effects import LoadedEffects
from cotan._frontends.loading.function import Compiled, LoadedFunction
from cotan._frontends.loading.plan import CallPlan, FinalContents, PlanOperand, Returned
from cotan._frontends.loading.routines import Routine, Signature, flatten
from cotan._frontends.loading.source import Source
from cotan._frontends.loading.uses import with_uses
from cotan._frontends.python import tree
from cotan._frontends.python.tree import Nested, leaves, map_leaves
from cotan._ir.walk import symbols_of
from cotan._sites import error
from cotan.dialects.cotan import Request
from cotan.errors import ArgumentError, ShapeError

_OTHER_HALF = {"augmented": "adjoint", "adjoint": "augmented"}
_OPTIONS = [field.name for field in fields(Request) if field.name not in ("of", "mode", "args", "results")]


class RawFunction(LoadedFunction):
    def __init__(
        self, source: Source, symbol: str, name: str, primal: "tuple[RawFunction, Request] | None" = None
    ) -> None:
        self.source = source
        self.symbol = symbol
        self._primal = primal
        # The binding is found when it is first needed, since that takes an analysis.
        self.__name__, self._made = name, {}
        self.origin = LoadedEffects(source, symbol) if primal is None else primal[0].origin
        self._planner = lambda variant: _primal_plan(self.signature, self.binding, (), variant)

    @cached_property
    def signature(self) -> Signature:
        return flatten(self.source, self.symbol)

    @cached_property
    def binding(self) -> CallBinding:  # type: ignore[override]
        kinds, bounds = self._uses()
        return CallBinding(self.__name__, kinds, self.signature.arguments, bounds)

    @property
    def is_used(self) -> bool:
        return "binding" in vars(self)

    @cached_property
    def reaches_variables(self) -> bool:
        with self.source.editing():
            return not self.source.state.variables.isdisjoint(symbols_of(self.source.extract([self.symbol])))

    def _uses(self) -> tuple[Sequence[Kind], Bounds | None]:
        if self._primal is None:
            return with_uses(self.signature.routine)
        # A derivative uses its arguments as its primal does, so there is no need to analyse it.
        primal, request = self._primal
        kinds = list(self.signature.routine.parameters)
        copies: dict[int, list[int]] = {}
        for _, index, like, shadowed in self._counterparts():
            copies.setdefault(like, []).append(index)
            kind = primal.binding.kinds[like]
            if isinstance(kind, PointerKind) and kind.rank is not None:
                kinds[index] = PointerKind(holds_addresses=True)
            elif isinstance(kind, Memory):
                accumulates = shadowed is not None and request.mode in ("reverse", "adjoint")
                kinds[index] = replace(kind, written=kind.written or accumulates)
        # A descriptor is passed here in place of an assumed-shape array, and an array that is not needed may be short.
        is_alike = copies and not primal.binding.has_extents and "dupnoneed" not in request.args
        return kinds, Bounds(primal.binding.bounds.sizes, copies) if is_alike and primal.binding.bounds else None

    def _counterparts(self) -> Iterator[tuple[int, int, int, int | None]]:
        """For each input of a derivative: its position, its number, that in the primal, and the input it shadows."""
        if self._primal is None or len(self._primal[0].signature.arguments) != len(self._primal[1].args):
            return
        primal, request = self._primal
        arguments = enumerate(self.signature.arguments)
        for original, activity in zip(primal.signature.arguments, request.args, strict=True):
            copies = [next(arguments) for _ in range(1 + request.width if activity.startswith("dup") else 1)]
            for position, copy in copies:
                for index, like, first in zip(leaves(copy), leaves(original), leaves(copies[0][1]), strict=True):
                    yield position, index, like, None if index == first else first

    @cached_property
    def _shadows(self) -> list[tuple[int, int, int]]:
        found = ((position, index, first) for position, index, _, first in self._counterparts() if first is not None)
        return [each for each in found if not isinstance(self.binding.kinds[each[1]], Scalar)]

    def _check_shadows(self, inputs: Sequence[Any]) -> None:
        for position, index, first in self._shadows:
            shadow, primal = inputs[index], inputs[first]
            if shadow is None and primal is not None:
                cause = f"{self.binding.name_of(position)} is a shadow, and cannot be None"
                raise error(ArgumentError, cause, "pass an array like its primal, or mark that 'const'")
            # A pointer's array may be longer than the part in use.
            if not isinstance(self.binding.kinds[index], PointerKind) and shadow.shape != primal.shape:
                cause = f"must have the shape of its primal, {primal.shape}, not {shadow.shape}"
                raise error(ShapeError, f"{self.binding.name_of(position)} {cause}")

    @cached_property
    def _direct(self) -> tuple[Compiled, list[tuple[int, int]]]:
        """The compiled code, and the position and input of each array that it writes."""
        kinds = self.binding.kinds
        written = [
            (position, index)
            for position, argument in enumerate(self.signature.arguments)
            for index in leaves(argument)
            if getattr(kinds[index], "written", False)
        ]
        return self.signature.routine.compile(together_with=self._other_half()), written

    def _other_half(self) -> list[Routine]:
        """The halves of a split derivative share a tape and the shadows of globals, so they are compiled as one."""
        if self._primal is None or self._primal[1].mode not in _OTHER_HALF:
            return []
        primal, request = self._primal
        return [primal._derive(replace(request, mode=_OTHER_HALF[request.mode])).signature.routine]

    def _call(self, args: Sequence[Any]) -> Any:
        inputs = self.binding.accept(args)
        if self._shadows:
            self._check_shadows(inputs)
        executable, written = self._direct
        for position, index in written:
            if isinstance(inputs[index], np.ndarray) and not inputs[index].flags.writeable:
                raise error(
                    ArgumentError, f"{self.binding.name_of(position)} is read-only, but the function may write to it"
                )
        results = executable(inputs)
        if self.signature.results == (0,):
            return unboxed(results[0])
        return map_leaves(lambda index: unboxed(results[index]), _as_returned(self.signature.results))

    def derive(
        self, mode: str = "reverse", *, args: Sequence[str] | str, results: Sequence[str] | str = (), **options: Any
    ) -> "RawFunction":
        """The derivative with the raw signature of a request. `options` are its other fields, such as `width`."""
        for name, value in options.items():
            if name not in _OPTIONS:
                raise error(ArgumentError, f"derive has no option '{name}'", f"its options are {', '.join(_OPTIONS)}")
            if not isinstance(value, int | np.integer | np.bool_):
                raise error(ArgumentError, f"'{name}' must be an integer or a bool, not {value!r}")
        return self._derive(Request(self.symbol, mode, _activities(args), _activities(results), **options))

    def _derive(self, request: Request) -> "RawFunction":
        def make() -> RawFunction:
            name = f"{request.mode}({self.__name__})"
            derived = RawFunction(self.source, self.source.request(request), name, (self, request))
            derived.recipe = RawFunction._derive, (self, request)
            return derived

        return self.once(request, make)

    def with_outputs(self, *outputs: int | Mapping[int, Any]) -> LoadedFunction:
        """A function that returns the arrays which this one fills, after any results of its own.

        A position names an array that is updated in place; it stays an argument. `{position: shape}` names one that is
        only filled: it starts as zeros, and is no longer an argument. The shape may also be an array like the output,
        or a function of the remaining arguments that gives either.
        """
        named: list[tuple[int, Any]] = []
        for output in outputs:
            described = output.items() if isinstance(output, Mapping) else [(output, None)]
            named += [(self._output_input(position), shape) for position, shape in described]
        returned = tuple(index for index, _ in named)
        if not named or len(set(returned)) < len(returned):
            raise error(ArgumentError, "with_outputs needs one or more positions, each named once")
        created = {index: shape for index, shape in named if shape is not None}
        kinds = [
            replace(kind, written=True) if index in returned and isinstance(kind, Memory) else kind
            for index, kind in enumerate(self.binding.kinds)
        ]
        arguments = tuple(argument for argument in self.signature.arguments if argument not in created)
        binding = CallBinding(self.__name__, kinds, arguments, self.binding.bounds, created)
        planner = partial(_primal_plan, self.signature, binding, returned)
        function = LoadedFunction(self.__name__, self.origin, binding, planner)
        function.recipe = RawFunction.with_outputs, (self, *outputs)
        return function

    def _output_input(self, position: Any) -> int:
        arguments = self.signature.arguments
        if not -len(arguments) <= operator.index(position) < len(arguments):
            raise error(ArgumentError, f"{self.__name__}() has no argument {position}")
        index = arguments[position]
        if not isinstance(index, int) or not isinstance(self.binding.kinds[index], Memory):
            raise error(
                ArgumentError, f"{self.binding.name_of(position)} cannot be an output: it is not a pointer or a memref"
            )
        return index


def _primal_plan(signature: Signature, binding: CallBinding, returned: Sequence[int], variant: CallVariant) -> CallPlan:
    aliased = {index for group in variant.groups for index in group}
    operands = tuple(
        PlanOperand(
            kind,
            variant.dtypes[index],
            source=None if index in binding.created else index,
            like=index,
            written=getattr(kind, "written", False),
            aliased=index in aliased,
        )
        for index, kind in enumerate(binding.kinds)
    )
    outputs: Nested = (*map_leaves(Returned, signature.results), *map(FinalContents, returned))
    return CallPlan(signature.routine, operands, *tree.flatten(_as_returned(outputs)))


def _as_returned(results: tuple[Nested, ...]) -> Nested:
    """Several results are a tuple, one is itself, and none is None."""
    return results[0] if len(results) == 1 else results or None


def _activities(given: Sequence[str] | str) -> tuple[str, ...]:
    if not isinstance(given, Iterable):
        raise error(ArgumentError, f"activities must be a list of strings, not {given!r}")
    return tuple(filter(None, map(str.strip, given.split(","))) if isinstance(given, str) else given)
