"""Traces a function once for each kind of call, and runs the compiled code thereafter."""

import functools
import inspect
import operator
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np

import cotan
from cotan import _sites as sites
from cotan._api.reuse import Traces, remember
from cotan._api.staging import Input, trace, variable
from cotan._api.wrappers import Recipe, global_name
from cotan._execution.cuda import device_named, driver
from cotan._forks import delaying_forks
from cotan._frontends.python import tree
from cotan._frontends.python.capture.entry import adopted, attempted, in_session, interpreted, is_misprediction
from cotan._frontends.python.capture.guards import Guards
from cotan._frontends.python.effects import holding_tensors
from cotan._frontends.python.graph import EAGER_ACTIVITY, Var, constant, state
from cotan._frontends.python.number_types import keeping_types
from cotan._frontends.python.primitives.calls import CALL
from cotan._frontends.python.record import ArrayType, Program
from cotan._frontends.python.runtime import Runner
from cotan._frontends.python.sizes import Symbols
from cotan._frontends.python.tracer import Eager, bind, execute
from cotan.errors import CotanError, DeviceError
from cotan.numpy._operands import PYTHON_SCALARS, SUPPORTED, as_array, check_dtype, is_weak

Function = Callable[..., Any]
_MOST_TRACES = 512


class Trace(NamedTuple):
    program: Program
    captured: Sequence[Var]
    structure: tree.Structure
    guards: Guards


class CompiledCall(NamedTuple):
    runner: Runner
    constants: list[Any]
    structure: tree.Structure
    guards: Guards


def record(function: Function, inputs: Sequence[Input]) -> Trace:
    with in_session() as session:
        closure, structure = trace(function, inputs, compiled_once=True)
        return Trace(closure.program(), closure.captured, structure, session.guards)


class SymbolicTraces:
    """Traces with symbolic extents. Each serves every call that passes its guards."""

    def __init__(self) -> None:
        self._traces: dict[Hashable, list[tuple[Symbols, Trace]]] = {}

    def call(
        self, key: Hashable, extents: Sequence[int], retrace: Callable[[list[Any]], Trace], leaves: Sequence[Any] = ()
    ) -> CompiledCall:
        """`retrace` is given `extents`, with a symbol for each that is above 1."""
        values = [extent for extent in extents if extent > 1]
        key = key, tuple(min(extent, 2) for extent in extents)
        known = self._traces.get(key) or remember(self._traces, key, [])
        found = next((one for symbols, one in known if symbols.admit(values) and one.guards.hold(leaves)), None)
        if found is None:
            symbols = Symbols()
            found = retrace([symbols.extent(extent) for extent in extents])
            if found.program.has_vanished_extent:
                # It may have been equated with a literal 0, and MLIR's folds make invalid slices of such.
                return _ready(retrace(list(extents)))
            if found.guards.suffice:
                known[:] = [*known[-_MOST_TRACES:], (symbols, found)]
        return _ready(found, values)


def _ready(found: Trace, symbols: Sequence[int] = ()) -> CompiledCall:
    guards = found.guards
    constants = [guards.value_of(var, ()) if guards.suffice else var.value for var in found.captured]
    return CompiledCall(Runner(found.program, symbols), constants, found.structure, guards)


class Lowered:
    """A traced call, whose IR can be printed."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    @delaying_forks()
    def as_text(self, stage: str = "traced") -> str:
        """The IR at a stage: "traced", "differentiated", "bufferized", "lowered" or "llvm"."""
        from cotan._frontends.python.compiler import text_at

        return text_at(stage, self._runner.program, len(self._runner.symbols))


def _static_parameters(f: Function, numbers: Any, names: Any) -> tuple[set[int], set[str]]:
    """A parameter is static however it is passed."""
    numbers = set(numbers if isinstance(numbers, Sequence) else [numbers])
    names = {names} if isinstance(names, str) else set(names)
    try:
        parameters = list(inspect.signature(f).parameters.values()) if numbers or names else []
    except (TypeError, ValueError):
        parameters = []
    for number, parameter in enumerate(parameters):
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD and (number in numbers or parameter.name in names):
            numbers.add(number)
            names.add(parameter.name)
    return numbers, names


class Jitted:
    """What `jit` returns."""

    def __init__(
        self, f: Function, static_argnums: Any, static_argnames: Any, dynamic: bool, device: str | None = None
    ) -> None:
        functools.update_wrapper(self, f, updated=())
        self._function, self.is_dynamic, self._device = f, dynamic, device
        self._static_numbers, self._static_names = _static_parameters(f, static_argnums, static_argnames)
        self._calls = Traces[CompiledCall](_MOST_TRACES)
        self._symbolic = SymbolicTraces()
        # The last call for each `_plain_key`, if it needs no more than its runner.
        self._plain_calls: dict[Any, CompiledCall] = {}
        self.recipe: Recipe = Jitted, (f, static_argnums, static_argnames, dynamic, device)

    def __reduce__(self) -> Any:
        return global_name(self) or self.recipe

    def __get__(self, instance: Any, owner: Any = None) -> Function:
        return self if instance is None else functools.partial(self, instance)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        plain_key, failure = None if kwargs or state.graph is not None else _plain_key(args), None
        if (call := self._plain_calls.get(plain_key)) and not holding_tensors and call.guards.hold(args):
            try:
                results = call.runner([*args, *call.constants] if call.constants else args)
                return results[0] if call.structure is None else tree.unflatten(call.structure, results)
            except CotanError as error:
                if not is_misprediction(error, call.guards):
                    raise
                failure = error
        leaves, structure = self._flatten(args, kwargs)
        if state.graph is not None:
            if self._device == "cuda":
                cause = "a function for device 'cuda' is called under a transform, which would choose the device itself"
                raise sites.error(DeviceError, cause, "give the device to the outermost `jit` alone")
            return self._call_in_trace(leaves, structure)
        given = leaves.copy()
        key = self._key(leaves, structure)
        if failure is None and (found := self._calls.find(key, leaves)):
            call, is_flat = found[1], len(args) == len(leaves) and all(map(operator.is_, args, leaves))
            is_plain = not call.runner.program.is_unrolled and not any(isinstance(x, Eager) for x in call.constants)
            if plain_key and is_flat and is_plain and not self._device:
                remember(self._plain_calls, plain_key, call)
            try:
                return self._run(found[1], leaves)
            except CotanError as error:
                if not is_misprediction(error, found[0]):
                    raise
                failure = error
        return attempted(lambda: self._run(self._specialize(key, given, leaves), leaves), failure)

    def _run(self, call: CompiledCall, leaves: list[Any]) -> Any:
        runner, values = call.runner, leaves + call.constants
        results = execute(runner, self._placed(runner, values) if self._device else values)
        return results[0] if call.structure is None else tree.unflatten(call.structure, results)

    def _placed(self, runner: Runner, values: list[Any]) -> list[Any]:
        """The values on this function's device. On the GPU they are tensors, and so the results are."""
        if self._device == "cpu":
            return [value.to("cpu") if isinstance(value, Eager) else value for value in values]
        if not values:
            raise sites.error(DeviceError, "a function for device 'cuda' needs an argument", "pass it one")
        runner.name = getattr(self, "__name__", runner.name)
        return [
            value.to("cuda") if isinstance(value, Eager) else cotan.tensor(value, dtype=array.dtype, device="cuda")
            for value, array in zip(values, runner.program.inputs, strict=True)
        ]

    def around(self, transformed: Function) -> "Jitted":
        """A transform of this function, compiled with the same options."""
        return Jitted(
            transformed, tuple(self._static_numbers), tuple(self._static_names), self.is_dynamic, self._device
        )

    def lower(self, *args: Any, **kwargs: Any) -> Lowered:
        """Traces the function for these arguments, without compiling it."""
        leaves, structure = self._flatten(args, kwargs)
        given = leaves.copy()
        return Lowered(self._specialize(self._key(leaves, structure), given, leaves).runner)

    def _flatten(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[list[Any], tree.Structure]:
        if self._static_numbers or self._static_names:
            is_static = [not self._static_numbers.isdisjoint((at, at - len(args))) for at in range(len(args))]
            args = tuple(_static(one) if flag else one for one, flag in zip(args, is_static, strict=True))
            kwargs = {name: _static(one) if name in self._static_names else one for name, one in kwargs.items()}
        return tree.flatten(_WithKeywords(args, kwargs) if kwargs else args)

    def _on_leaves(self, structure: tree.Structure) -> Function:
        def call(*tracers: Any) -> Any:
            given = adopted(tree.unflatten(structure, tracers))
            args, kwargs = given if type(given) is _WithKeywords else (given, {})
            options = {name: _plain(one) for name, one in kwargs.items()}
            return keeping_types(interpreted(self._function)(*map(_plain, args), **options))

        return call

    def _key(self, leaves: list[Any], structure: tree.Structure) -> Any:
        """Replaces the leaves that are not yet what compiled code takes."""
        kinds: list[Any] = []
        for at, leaf in enumerate(leaves):
            if type(leaf) is np.ndarray and (dtype := leaf.dtype) in SUPPORTED:
                kinds.append((leaf.shape, dtype, False, False, leaf.flags.c_contiguous or leaf.strides))
            elif type(leaf) in PYTHON_SCALARS:
                kinds.append(((), PYTHON_SCALARS[type(leaf)], False, True, None))
            else:
                leaf = leaves[at] = as_array(leaf)
                is_active, layout = (leaf.requires_grad, leaf._layout) if isinstance(leaf, Eager) else (False, None)
                kinds.append((leaf.shape, leaf.dtype, is_active, False, layout))
        return structure, state.rule_sets, tuple(kinds)

    def _specialize(self, key: Any, given: list[Any], leaves: list[Any]) -> CompiledCall:
        structure, _, kinds = key

        def retrace(extents: Sequence[Any]) -> Trace:
            remaining, inputs = iter(extents), []
            for (shape, dtype, active, weak, _), original, leaf in zip(kinds, given, leaves, strict=True):
                array_type = ArrayType(tuple(next(remaining) for _ in shape), check_dtype(dtype))
                # Python may need the value after all, and then runs at every call.
                is_known = not self.is_dynamic and getattr(leaf, "device", "cpu") == "cpu"
                source = constant(leaf if isinstance(leaf, Eager) else np.array(leaf, dtype)) if is_known else None
                inputs.append(Input(array_type, EAGER_ACTIVITY * active, source, weak, original))
            found = record(self._on_leaves(structure), inputs)
            found.guards.keep_apart(given, state.session.overlaps.written.values())
            return found

        extents = [extent for shape, *_ in kinds for extent in shape]
        with in_session() as session:
            if self.is_dynamic and session.captures:
                pattern = structure, state.rule_sets, *((len(shape), *rest) for shape, *rest in kinds)
                call = self._symbolic.call(pattern, extents, retrace, leaves)
            else:
                call = _ready(retrace(extents))
            if session.captures:
                self._calls.add(key, call.guards, call)
            return call

    def _call_in_trace(self, leaves: list[Any], structure: tree.Structure) -> Any:
        variables = [variable(leaf) for leaf in leaves]
        inputs = [
            Input(ArrayType(var.shape, var.dtype), var.activity, var, is_weak(leaf), leaf)
            for var, leaf in zip(variables, leaves, strict=True)
        ]
        found = record(self._on_leaves(structure), inputs)
        return tree.unflatten(found.structure, bind(CALL, *variables, *found.captured, program=found.program))


def _plain_key(args: tuple[Any, ...]) -> Any:
    """A key that is quick to make, if the arguments are NumPy's arrays and Python's numbers."""
    key: Any = (state.rule_sets,)
    for one in args:
        if type(one) is np.ndarray:
            key += one.shape, one.dtype, one.strides
        elif type(one) in PYTHON_SCALARS:
            key += (type(one),)
        else:
            return None
    return key


class _WithKeywords(NamedTuple):
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


class _StaticArgument(NamedTuple):
    """With its type, since 1, 1.0 and True are equal."""

    value: Hashable
    type: type


def _static(value: Any) -> tree.Static:
    try:
        hash(value)
    except TypeError:
        raise TypeError(f"a static argument must be hashable, and {type(value).__name__} is not") from None
    return tree.Static(_StaticArgument(value, type(value)))


def _plain(argument: Any) -> Any:
    return argument.value if type(argument) is _StaticArgument else argument


def jit(
    f: Function | None = None,
    *,
    static_argnums: int | Sequence[int] = (),
    static_argnames: str | Sequence[str] = (),
    dynamic: bool = False,
    device: str | None = None,
) -> Any:
    """Compiles `f` for the shapes and dtypes of its arguments, and for the values of the static ones.

    With `dynamic`, one compilation serves all extents above 1.
    With `device="cuda"` it runs on the GPU, and returns tensors that are there.
    """
    device = None if device is None else device_named(device)
    if device == "cuda":
        driver()
    if f is None:
        return lambda function: Jitted(function, static_argnums, static_argnames, dynamic, device)
    if not callable(f):
        raise TypeError(f"expected a function to compile, not {type(f).__name__}")
    return Jitted(f, static_argnums, static_argnames, dynamic, device)
