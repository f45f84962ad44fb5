"""Finds a function to check each rule by, and keeps track of which rules have been checked."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from mlir import ir

from cotan._execution.kinds import ArgumentPromise, Kind, MemRef, PointerKind, Scalar, is_differentiable
from cotan._frontends.loading.module import LoadedModule, load
from cotan._frontends.loading.raw import RawFunction
from cotan._frontends.native.read import parse_module
from cotan._ir.context import new_context
from cotan._ir.walk import inner_first
from cotan.rules import Callee, Elementwise, Model, Passive, registered
from cotan.rules._model import Restated
from cotan.testing._batches import Batch, RuleUse
from cotan.testing._checks import failures

_EXAMPLE = re.compile(r"(\w+::)*check_\w+")
_SIZE = 3  # Of dynamic extents, and the value of integers.
_POINTER_ELEMENTS = 64
_RULES = ("shadow", "tangent", "adjoint", "forward", "reverse")


def check_rules(*keys: str | Callee) -> set[Model]:
    """Checks the rules for these ops or calls by their `samples` or their `example`, and returns the models checked.

    An `example` is an attribute of a model: MLIR text, as `check_examples` takes. With no keys, checks all that have
    either.
    """
    chosen = {key: registered().get(key) for key in keys} or {k: m for k, m in registered().items() if _has_check(k, m)}
    for key, model in chosen.items():
        if model is None or not _has_check(key, model):
            raise AssertionError(
                f"{key}: {'there is no rule' if model is None else 'the rule has no samples or example'}"
            )
    uses = [
        RuleUse(key, model)
        for key, model in chosen.items()
        if isinstance(model, Elementwise) and _has_samples(key, model)
    ]
    _report([failure for dtype in (np.float64, np.float32) for failure in _batch_failures(uses, np.dtype(dtype))])
    checked: set[Model] = {use.rule for use in uses}
    for key, model in chosen.items():
        if model not in checked:
            checked |= _check_example(key, model)  # type: ignore[arg-type]
        if model not in checked:
            raise AssertionError(f"{key}: no derivative passes through it in its example")
    return checked


def _check_example(key: str | Callee, model: Model) -> set[Model]:
    context = new_context()
    # A rule may be for an op whose dialect was never defined.
    context.allow_unregistered_dialects = True
    module = parse_module(model.example, f"<example for {key}>", context)  # type: ignore[attr-defined]
    return _check_module(LoadedModule(module, f"the example for {key}"))


def check_examples(source: str | os.PathLike[str] | ir.Module, flags: Sequence[str] = ()) -> set[Model]:
    """Loads `source`, checks each function named `check_...`, and returns the models that took part."""
    return _check_module(load(source, flags))


def check_function(function: RawFunction, args: Sequence[Any] | None = None) -> set[Model]:
    """Checks a function from `cotan.load` in all its floats, and returns the models that took part.

    By default floats are random, between 0.5 and 1.5; integers and dynamic extents are 3; a pointer has 64 elements.
    """
    if args is None:
        random = np.random.default_rng(0)
        inputs = [_random_input(kind, random) for kind in function.binding.kinds]
    else:
        accepted = zip(function.binding.accept(args), function.binding.kinds, strict=True)
        inputs = [
            np.array(value).astype(kind.dtype)[()] if isinstance(kind, Scalar) else value for value, kind in accepted
        ]
    routine = function.signature.routine
    if any(isinstance(kind, MemRef) and is_differentiable(kind.dtype) for kind in routine.results):
        raise TypeError(f"cannot check {function.__name__}(), which returns a memref: have it fill an argument")
    routine = routine.promising([ArgumentPromise(getattr(value, "dtype", None), noalias=False) for value in inputs])
    # The models are to be run, not the code that they once gave.
    routine.source.uses_disk = False
    with routine.source.editing():
        names = {op.name for op in inner_first(routine.source.extract([routine.symbol]).operation)}
    restated = {model for name in names if isinstance(model := registered().get(name), Restated)}
    with _recording() as consulted:
        _report(failures(routine, inputs, [0] * len(inputs), [function.__name__]))
    return consulted | restated


def unchecked_rules(checked: Collection[Model]) -> list[str]:
    """The ops and calls that have a derivative, but whose model is not among those `checked`."""
    return sorted(str(key) for key, model in registered().items() if _has_derivative(model) and model not in checked)


def _has_derivative(model: Model) -> bool:
    defaults = {getattr(base, rule) for base in (Model, Passive) for rule in _RULES}
    return isinstance(model, Restated) or any(getattr(type(model), rule) not in defaults for rule in _RULES)


def _has_samples(key: str | Callee, model: Elementwise) -> bool:
    names_one_function = not isinstance(key, Callee) or (key.by != "attribute" and not key.text.endswith("*"))
    return bool(model.samples) and names_one_function


def _has_check(key: str | Callee, model: Model) -> bool:
    return hasattr(model, "example") or (isinstance(model, Elementwise) and _has_samples(key, model))


def _batch_failures(uses: Sequence[RuleUse], dtype: np.dtype[Any]) -> Iterator[str]:
    uses = [use for use in uses if use.suits(dtype)]
    if not uses:
        return
    batch = Batch(uses, dtype)
    for number in range(batch.sample_count):
        names = [f"{use.key} at {sample} in {dtype}" for use, sample in zip(uses, batch.samples(number), strict=True)]
        yield from failures(batch.routine, batch.arguments(number), batch.labels, names)


def _check_module(module: LoadedModule) -> set[Model]:
    examples = [function for function in module.values() if _EXAMPLE.fullmatch(function.__name__)]
    if not examples:
        raise AssertionError(f"{module!r} has no function whose name starts with 'check_'")
    return {model for function in examples for model in check_function(function)}


def _report(found: Sequence[str]) -> None:
    if found:
        raise AssertionError("\n".join(dict.fromkeys(found)))


def _random_input(kind: Kind, random: np.random.Generator) -> Any:
    dtype = np.dtype(np.float64) if kind.dtype is None else kind.dtype
    extents = (_POINTER_ELEMENTS,) if isinstance(kind, PointerKind) else getattr(kind, "shape", ())
    shape = tuple(_SIZE if extent is None else extent for extent in extents)
    real, imaginary = random.uniform(0.5, 1.5, (2, *shape))
    numbers = {"f": real, "c": real + 1j * imaginary}.get(dtype.kind, np.full(shape, _SIZE))
    array = np.array(numbers, dtype)
    return kind.accept(array) if not isinstance(kind, Scalar) else array[()]


@contextmanager
def _recording() -> Iterator[set[Model]]:
    """Gathers the models that the sweeps call on. Whatever reverse mode calls on, forward mode does too."""
    consulted: set[Model] = set()

    def spy(model: Model, forward: Callable[..., None]) -> Callable[..., None]:
        def record(*args: Any) -> None:
            consulted.add(model)
            forward(*args)

        return record

    models = set(registered().values())
    for model in models:
        vars(model)["forward"] = spy(model, model.forward)
    try:
        yield consulted
    finally:
        for model in models:
            del vars(model)["forward"]
