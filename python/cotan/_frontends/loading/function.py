"""Loaded functions as Python sees them, and their transforms."""

import contextlib
import math
import operator
from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from cotan._frontends.loading import jacobians, recording
from cotan._frontends.loading.binding import Binding, Variant
from cotan._frontends.loading.embedding import TensorCall
from cotan._frontends.loading.executable import Executable
from cotan._frontends.loading.kinds import MemRef, describe, is_differentiable
from cotan._frontends.loading.nesting import Nested, leaves, map_leaves, pair_leaves
from cotan._frontends.loading.operands import fetch_outputs, make_operands
from cotan._frontends.loading.plan import ONE, Output, Plan, forward, is_scalar, reverse
from cotan._frontends.loading.protocol import Argnums, Loaded
from cotan._frontends.python.effects import READS_UNSAVED
from cotan._frontends.python.graph import state
from cotan._frontends.python.masks import refuse_masked
from cotan._frontends.python.reruns import Rerun, check_same
from cotan._frontends.python.runtime import added_models
from cotan._frontends.python.tracer import Array
from cotan._sites import error
from cotan.errors import ArgumentError, CompileError, DTypeError, NonScalarOutputError, SeedError

if TYPE_CHECKING:
    from cotan._autodiff import TapeEntry
    from cotan._frontends.loading.raw import RawFunction


class Function(Loaded):
    """A function of NumPy values that is compiled on first use. Its transforms never change their arguments."""

    binding: Binding
    # A function and the arguments from which it makes this one again, in any process.
    recipe: tuple[Callable[..., Any], tuple[Any, ...]]

    def __init__(self, name: str, origin: "RawFunction") -> None:
        # The function of the source that this one was made from, whose effects it has.
        self.origin = origin
        self._plans: dict[Variant, Plan] = {}
        self._compiled: dict[Variant, tuple[Plan, Executable, int]] = {}
        self._transformed: dict[Hashable, Function] = {}
        self._recorders: dict[tuple[Variant, Nested, int], recording.Recorder | None] = {}
        self.__name__ = name

    def __repr__(self) -> str:
        return f"<loaded function {self.__name__}>"

    def __reduce__(self) -> Any:
        return self.recipe

    def __call__(self, *args: Any) -> Any:
        for arg in args:
            if isinstance(arg, Array):
                break
        else:
            if state.graph is None or not self.is_deferred():
                return self._call(args)
        from cotan.numpy._loaded_calls import call_loaded

        return call_loaded(self, args)

    def is_deferred(self) -> bool:
        return state.graph is not None and state.graph.defers(self.origin.footprint.effects)

    def _call(self, args: Sequence[Any]) -> Any:
        return self.evaluate(args)

    def evaluate(self, args: Sequence[Any]) -> Any:
        return self._run(*self.binding.bind(args))

    @abstractmethod
    def _make_plan(self, variant: Variant) -> Plan: ...

    def _plan(self, variant: Variant) -> Plan:
        if variant not in self._plans:
            self._plans[variant] = self._make_plan(variant)
        return self._plans[variant]

    def _run(self, inputs: Sequence[Any], variant: Variant) -> Any:
        compiled = self._compiled.get(variant)
        if compiled is None or compiled[2] != added_models():
            plan = self._plan(variant)
            compiled = self._compiled[variant] = plan, plan.specialized().compile(), added_models()
        plan, executable, _ = compiled
        operands = make_operands(plan.operands, inputs, variant.groups)
        # Outputs do not share memory with each other, even where the arguments did.
        return fetch_outputs(plan.outputs, operands, executable(operands), copy=bool(variant.groups))

    def _transform(self, key: Hashable, name: str, step: Callable[[Plan, Variant], Plan]) -> "Function":
        """The function whose plans are `step` of this one's. It is made once, so that it is compiled once."""
        if key not in self._transformed:
            made = Planned(
                f"{name}({self.__name__})",
                self.origin,
                self.binding,
                lambda variant: step(self._plan(variant), variant),
            )
            self._transformed.setdefault(key, made)
        return self._transformed[key]

    def specialize(self, args: Sequence[Any]) -> TensorCall:
        inputs, given, variant = self.binding.bind_abstract(args)
        return TensorCall(self._plan(variant), self.binding, inputs, given)

    def tape_entries(self, args: Sequence[Any]) -> list["TapeEntry"]:
        routine = self._plan(self.binding.bind(args)[1]).specialized()
        return routine.source.tape_entries(routine.symbol)

    def grad(self, argnums: Argnums = 0, has_aux: bool = False) -> "Function":
        return self._gradient(argnums, has_aux, with_value=False)

    def value_and_grad(self, argnums: Argnums = 0, has_aux: bool = False) -> "Function":
        return self._gradient(argnums, has_aux, with_value=True)

    def _gradient(self, argnums: Argnums, has_aux: bool, with_value: bool) -> "Function":
        positions = _positions(argnums)

        def step(plan: Plan, variant: Variant) -> Plan:
            inputs = self._differentiated(positions, variant)
            output, aux = self._split(plan, has_aux)
            self._check_real_scalar(plan, output)
            derivative = reverse(plan, leaves(inputs), [{output: ONE}], (output if with_value else None, aux))
            (gradient,) = derivative.lanes(inputs)
            if with_value:
                return derivative.returning((derivative.value((output, aux) if has_aux else output), gradient))
            return derivative.returning((gradient, derivative.value(aux)) if has_aux else gradient)

        name = "value_and_grad" if with_value else "grad"
        gradient = self._transform((name, positions, has_aux), name, step)
        gradient.recipe = Function._gradient, (self, positions, has_aux, with_value)
        return gradient

    def _differentiated(self, positions: Nested, variant: Variant) -> Nested:
        """The inputs that the arguments at `positions` consist of."""
        arguments = self.binding.arguments
        for position in leaves(positions):
            if not -len(arguments) <= position < len(arguments):
                raise error(
                    ArgumentError, f"argnums has {position}, but {self.__name__}() takes {len(arguments)} arguments"
                )
            if not any(is_differentiable(variant.dtypes[index]) for index in leaves(arguments[position])):
                cause = f"cannot differentiate in {self.binding.name_of(position)}, which holds no floats"
                raise error(DTypeError, cause, "choose other arguments with argnums")
        if len({position % len(arguments) for position in leaves(positions)}) < len(leaves(positions)):
            raise error(ArgumentError, f"argnums names an argument twice: {positions}")
        inputs = map_leaves(arguments.__getitem__, positions)
        return map_leaves(lambda index: index if is_differentiable(variant.dtypes[index]) else None, inputs)

    def _split(self, plan: Plan, has_aux: bool) -> tuple[Nested, Nested]:
        """The output and the auxiliary data, which is all that follows the first result."""
        if plan.outputs is None:
            cause = f"{self.__name__}() returns nothing to differentiate"
            raise error(NonScalarOutputError, cause, "if it fills an array, say which with with_outputs")
        if not has_aux:
            return plan.outputs, None
        if not isinstance(plan.outputs, tuple) or len(plan.outputs) < 2:
            raise error(ArgumentError, f"has_aux needs a function with several results, but {self.__name__}() has one")
        output, *aux = plan.outputs
        return output, aux[0] if len(aux) == 1 else tuple(aux)

    def _check_real_scalar(self, plan: Plan, output: Nested) -> None:
        dtype = None if output is None or isinstance(output, tuple) else plan.dtype_of(output)
        if isinstance(output, tuple):
            found = f"{len(output)} values; use has_aux or vjp"
        elif dtype is None:
            found = "a pointer; use derive"
        elif not is_scalar(plan, output):
            found = "an array; use vjp or jacrev"
        elif dtype.kind != "f":
            found = f"a number of type {dtype}"
        else:
            return
        raise error(
            NonScalarOutputError, f"a gradient needs a real scalar output, but {self.__name__}() returns {found}"
        )

    def jvp(self, primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool = False) -> tuple[Any, ...]:
        _check_sequences(primals, tangents)
        (value, aux), tangent = self._push_forward(primals, [tangents], has_aux, with_value=True)
        return (value, tangent, aux) if has_aux else (value, tangent)

    def hvp(self, primals: Sequence[Any], tangents: Sequence[Any]) -> Any:
        _check_sequences(primals, tangents)
        padded = (*tangents, *[None] * (len(primals) - len(tangents)))
        return self.grad()._push_forward(primals, [padded], has_aux=False, with_value=False)[1]

    def _push_forward(
        self, primals: Sequence[Any], directions: Sequence[Sequence[Any]], has_aux: bool, with_value: bool
    ) -> Any:
        """The output with its auxiliary data, or else None; and then the tangent along each direction."""
        inputs, variant = self.binding.bind(primals)
        lanes = [self._add_tangents(inputs, variant, tangents) for tangents in directions]

        def step(plan: Plan, _: Variant) -> Plan:
            output, aux = self._split(plan, has_aux)
            kept = (output, aux) if with_value else None
            derivative = forward(plan, lanes, output, kept)
            return derivative.returning((derivative.value(kept), *derivative.lanes(output)))

        key = ("jvp", tuple(lanes[0]), len(lanes), has_aux, with_value)
        return self._transform(key, "jvp", step)._run(inputs, variant)

    def _add_tangents(self, inputs: list[Any], variant: Variant, tangents: Sequence[Any]) -> dict[int, int]:
        """Appends tangents to the inputs, and says where that of each input is."""
        arguments = self.binding.arguments
        if len(tangents) != len(arguments):
            cause = f"there must be one tangent for each of the {len(arguments)} primals, not {len(tangents)}"
            raise error(SeedError, cause)
        holders = {}
        for position, (argument, given) in enumerate(zip(arguments, tangents, strict=True)):
            name = f"the tangent of argument {position}"
            for index, tangent in _pair_seeds(argument, given, name):
                if tangent is not None and is_differentiable(dtype := variant.dtypes[index]):
                    holders[index] = len(inputs)
                    array = _conforming(tangent, np.shape(inputs[index]), dtype, name)
                    # Memory that is its own shadow counts as constant.
                    inputs.append(array.copy() if np.may_share_memory(array, inputs[index]) else array)
        return holders

    def vjp(self, primals: Sequence[Any], has_aux: bool = False) -> tuple[Any, ...]:
        value, aux, pull_back, _ = self._linearize(primals, None, has_aux)

        def pullback(cotangent: Any) -> Any:
            return pull_back([cotangent])[0]

        return (value, pullback, aux) if has_aux else (value, pullback)

    def _linearize(
        self, primals: Sequence[Any], positions: Nested, has_aux: bool
    ) -> tuple[Any, Any, jacobians.Batched, Rerun]:
        """The output, the auxiliary data, and the adjoints of the arguments at `positions`, or of all, by cotangent."""
        inputs, variant = self.binding.bind(primals)
        # By the time of a pullback, the caller may have changed its arrays.
        inputs = self.binding.snapshot(inputs, variant)
        if positions is None:
            varied = map_leaves(lambda i: i if is_differentiable(variant.dtypes[i]) else None, self.binding.arguments)
        else:
            varied = self._differentiated(positions, variant)
        plan = self._plan(variant)
        output, aux = self._split(plan, has_aux)
        effects = self.origin.footprint.effects | READS_UNSAVED * recording.reaches_uncopied_memory(plan, inputs)
        variables = self.origin.variables.values()
        # A Jacobian is sure to need the variables again.
        rerun = Rerun(effects, variables) if positions is None else Rerun(effects, variables, math.inf)
        recorder = self._recorder(variant, len(inputs), varied, output) if positions is None else None
        first, recorded = recorder.record(inputs, variant) if recorder else (self._run(inputs, variant), None)
        values = dict(pair_leaves(plan.outputs, first))
        shapes = {leaf: np.shape(value) for leaf, value in values.items()}
        checked = None if rerun.is_exact else output
        expected = [np.array(values[leaf]) for leaf in leaves(checked)]

        def pull_back(cotangents: Sequence[Any]) -> Any:
            extended = list(inputs)
            lanes: list[dict[Output, int]] = [{} for _ in cotangents]
            for seeds, cotangent in zip(lanes, cotangents, strict=True):
                for leaf, seed in _pair_seeds(output, cotangent, "the cotangent"):
                    if seed is not None and plan.is_differentiable(leaf):
                        seeds[leaf] = len(extended)
                        extended.append(_conforming(seed, shapes[leaf], plan.dtype_of(leaf), "the cotangent"))
            if (
                recorded
                and (adjoints := recorded.pull_back({leaf: extended[at] for leaf, at in lanes[0].items()})) is not None
            ):
                return (adjoints,)

            def step(plan: Plan, _: Variant) -> Plan:
                derivative = reverse(plan, leaves(varied), lanes, checked)
                return derivative.returning((derivative.value(checked), derivative.lanes(varied)))

            key = ("vjp", varied, tuple(lanes[0]), len(lanes), checked)
            with rerun.again():
                again, adjoints = self._transform(key, "vjp", step)._run(extended, variant)
            check_same(expected, leaves(again), f"{self.__name__}()")
            return adjoints

        return map_leaves(values.__getitem__, output), map_leaves(values.__getitem__, aux), pull_back, rerun

    def _recorder(self, variant: Variant, count: int, varied: Nested, output: Nested) -> recording.Recorder | None:
        if (key := (variant, output, added_models())) not in self._recorders:
            plan, recorder = self._plan(variant), None
            # A returned memref is seeded through a buffer, whose shape is not known before the first run.
            if not any(isinstance(kind, MemRef) for kind in plan.routine.results):
                # What split mode lacks, running again may have. Otherwise the pullback reports the error.
                with contextlib.suppress(CompileError):
                    seeded = list(filter(plan.is_differentiable, leaves(output)))
                    recorder = recording.Recorder(plan, count, varied, seeded)
            self._recorders[key] = recorder
        return self._recorders[key]

    def jacobian(
        self, args: Sequence[Any], argnums: Argnums, has_aux: bool, mode: Literal["forward", "reverse"]
    ) -> Any:
        positions = _positions(argnums)
        value, aux, pull_back, rerun = self._linearize(args, positions, has_aux)
        if mode == "reverse":
            found = jacobians.by_rows(value, pull_back)
        else:
            inputs, variant = self.binding.bind(args)

            def push(index: int, tangents: Sequence[Any]) -> Any:
                directions = [map_leaves({index: tangent}.get, self.binding.arguments) for tangent in tangents]
                with rerun.again():
                    again, *pushed = self._push_forward(args, directions, has_aux, with_value=not rerun.is_exact)
                if again is not None:
                    check_same(leaves(value), leaves(again[0]), f"{self.__name__}()")
                return pushed

            found = jacobians.by_columns(value, self._differentiated(positions, variant), inputs, push)
        return (found, aux) if has_aux else found


class Planned(Function):
    """A function made from another, by a transform or by `with_outputs`."""

    def __init__(self, name: str, origin: "RawFunction", binding: Binding, planner: Callable[[Variant], Plan]) -> None:
        super().__init__(name, origin)
        self.binding = binding
        self._planner = planner

    def _make_plan(self, variant: Variant) -> Plan:
        return self._planner(variant)


def _positions(argnums: Argnums) -> Nested:
    try:
        return tuple(map(operator.index, argnums)) if isinstance(argnums, Sequence) else operator.index(argnums)
    except TypeError:
        raise error(ArgumentError, f"argnums must be an integer or a sequence of integers, not {argnums!r}") from None


def _check_sequences(primals: Any, tangents: Any) -> None:
    if not isinstance(primals, tuple | list) or not isinstance(tangents, tuple | list):
        raise error(
            ArgumentError,
            f"primals and tangents must be tuples or lists, not {describe(primals)} and {describe(tangents)}",
        )


def _pair_seeds(nested: Nested, seeds: Any, name: str) -> list[tuple[Any, Any]]:
    try:
        return pair_leaves(nested, seeds)
    except TypeError as misfit:
        raise error(SeedError, f"{name} {misfit}") from None


def _conforming(value: Any, shape: tuple[int, ...], dtype: Any, name: str) -> Any:
    """A tangent or a seed as an array, which must be like the value that it belongs to."""
    refuse_masked(value)
    array = np.asarray(value)
    if array.shape != shape:
        raise error(SeedError, f"{name} must have shape {shape}, not {array.shape}")
    if array.dtype != dtype:
        # Python's own numbers have no width, and a scalar argument is converted like one.
        if (isinstance(value, np.ndarray) and shape) or not np.can_cast(array.dtype, dtype, "same_kind"):
            raise error(SeedError, f"{name} must have dtype {dtype}, not {array.dtype}")
        return array.astype(dtype)
    return array if array.flags.aligned else array.copy()
