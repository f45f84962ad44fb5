"""Derivatives of Python functions. Each is one request, which the engine fills."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.finite import is_checked
from cotan._api.staging import Input, checked_derivatives, current_modes, describe, protected, staged, trace, variable
from cotan._frontends.python import tree
from cotan._frontends.python.batching import apply_batched, loop
from cotan._frontends.python.effects import CHANGES, IRREVERSIBLE, READS_UNSAVED, WRITES_UNSAVED
from cotan._frontends.python.graph import Var, state
from cotan._frontends.python.primitives.calls import CALL, DERIVATIVE
from cotan._frontends.python.primitives.variables import restore_variables, save_variables
from cotan._frontends.python.pullbacks import Halves, Recording
from cotan._frontends.python.record import ArrayType, Program
from cotan._frontends.python.reruns import Rerun
from cotan._frontends.python.runtime import Runner
from cotan._frontends.python.tracer import Eager, Tracer, bind, var_of
from cotan.errors import DTypeError, GraphError, NonScalarOutputError, SeedError, ShapeError
from cotan.numpy._operands import is_weak, literal

Function = Callable[..., Any]


@dataclass
class _Target:
    """A traced function. The program takes the primals and then what it closed over, and returns results, then aux."""

    program: Program
    operands: list[Any]
    mode: str
    primal_structure: tree.Structure
    result_structure: tree.Structure
    aux_structure: tree.Structure
    check_finite: bool

    @property
    def primals(self) -> Sequence[ArrayType]:
        return self.program.inputs[: tree.count(self.primal_structure)]

    @property
    def results(self) -> Sequence[ArrayType]:
        return self.program.output_types[: tree.count(self.result_structure)]

    def request(self, keep_results: bool, keep_aux: bool) -> dict[str, Any]:
        program, primals, results = self.program, self.primals, self.results
        aux = len(program.outputs) - len(results)
        return {
            "program": program,
            "mode": self.mode,
            "inputs": (*(one.is_inexact for one in primals), *[False] * (len(program.inputs) - len(primals))),
            "outputs": (*(one.is_inexact for one in results), *[False] * aux),
            "keep": (keep_results,) * len(results) + (keep_aux,) * aux,
            "check_finite": self.check_finite,
        }

    def derive(self, given: Sequence[Any], keep_results: bool, keep_aux: bool) -> Iterator[Any]:
        return iter(bind(DERIVATIVE, *self.operands, *given, **self.request(keep_results, keep_aux)))


def _trace(f: Function, primals: Any, has_aux: bool, mode: str, of: Function) -> _Target:
    """`f` takes the whole tree of primals, and calls `of`."""
    leaves, structure = tree.flatten(primals)
    variables, modes = [variable(leaf) for leaf in leaves], current_modes()
    inputs = [
        Input(var, var.activity | 1 << len(modes), var, is_weak(leaf))
        for var, leaf in zip(variables, leaves, strict=True)
    ]

    def with_aux(*tracers: Tracer) -> tuple[Any, Any]:
        result = f(tree.unflatten(structure, tracers))
        if has_aux and not (isinstance(result, (tuple, list)) and len(result) == 2):
            raise sites.error(ShapeError, "with has_aux=True, the function must return a pair (result, aux)")
        return (result[0], result[1]) if has_aux else (result, None)

    closure, pair = trace(with_aux, inputs, (*modes, mode), is_immediate=True)
    assert pair is not None
    result, aux = pair[2]
    return _Target(closure.program(), [*variables, *closure.captured], mode, structure, result, aux, is_checked(of))


def _trace_in(
    f: Function, args: tuple[Any, ...], kwargs: dict[str, Any], argnums: Any, has_aux: bool, mode: str
) -> _Target:
    is_single = not isinstance(argnums, Sequence)
    listed = [argnums] if is_single else list(argnums)
    if not all(-len(args) <= number < len(args) for number in listed):
        raise TypeError(f"argnums={argnums} needs more positional arguments than the {len(args)} given")
    places = [number % len(args) for number in listed]
    if len(set(places)) < len(places):
        raise ValueError(f"argnums={argnums} names an argument twice")

    def partial(chosen: Any) -> Any:
        replaced = dict(zip(places, [chosen] if is_single else chosen, strict=True))
        return f(
            *(replaced[at] if at in replaced else protected(one) for at, one in enumerate(args)), **protected(kwargs)
        )

    primals = args[places[0]] if is_single else tuple(args[at] for at in places)
    for leaf in tree.leaves(primals):
        if (dtype := variable(leaf).dtype).kind not in "fc":
            cause = f"cannot differentiate in an argument of dtype {dtype}"
            raise sites.error(DTypeError, cause, "convert it to float, or leave it out of `argnums`")
    return _trace(partial, primals, has_aux, mode, f)


def gradient(
    f: Function, args: tuple[Any, ...], kwargs: dict[str, Any], argnums: Any, has_aux: bool, with_value: bool
) -> Any:
    target = _trace_in(f, args, kwargs, argnums, has_aux, "reverse")
    if target.result_structure is not None or target.results[0].shape or target.results[0].dtype.kind != "f":
        found = tree.describe(target.result_structure) if target.result_structure else describe(target.results[0])
        remedy = "reduce it with `np.sum`, or use `cotan.vjp` or `cotan.jacrev`; has_aux=True carries other results"
        raise sites.error(
            NonScalarOutputError, f"a gradient needs a real scalar result, but the result is {found}", remedy
        )
    values = target.derive([literal(1, target.results[0].dtype)], with_value, True)
    value = next(values) if with_value else None
    aux, gradients = tree.unflatten(target.aux_structure, values), tree.unflatten(target.primal_structure, values)
    if with_value:
        return (value, aux) if has_aux else value, gradients
    return (gradients, aux) if has_aux else gradients


def jvp(f: Function, primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool) -> tuple[Any, ...]:
    if not isinstance(primals, (tuple, list)) or not isinstance(tangents, (tuple, list)):
        raise sites.error(SeedError, "primals and tangents must be tuples or lists, with one item for each argument")
    target = _trace(lambda args: f(*args), tuple(primals), has_aux, "forward", f)
    values = target.derive(
        checked_derivatives("tangent", tangents, target.primal_structure, target.primals), True, True
    )
    result, aux = tree.unflatten(target.result_structure, values), tree.unflatten(target.aux_structure, values)
    pushed = [next(values) if one.is_inexact else cnp.zeros(one.shape, one.dtype) for one in target.results]
    return result, tree.unflatten(target.result_structure, pushed), *[aux] * has_aux


def hvp(gradient: Function, primals: Sequence[Any], tangents: Sequence[Any]) -> Any:
    if not isinstance(primals, (tuple, list)) or not isinstance(tangents, (tuple, list)) or not tangents:
        raise sites.error(SeedError, "primals and tangents must be tuples or lists, with one item for each argument")
    moving = [at for at in range(len(primals)) if at < len(tangents) and tangents[at] is not None]
    if len(tangents) > len(primals):
        raise sites.error(SeedError, f"there are {len(tangents)} tangents for {len(primals)} primals")

    def partial(chosen: Sequence[Any]) -> Any:
        replaced = dict(zip(moving, chosen, strict=True))
        return gradient(*(replaced.get(at, one) for at, one in enumerate(primals)))

    target = _trace(partial, [primals[at] for at in moving], False, "forward", gradient)
    given = checked_derivatives("tangent", [tangents[at] for at in moving], target.primal_structure, target.primals)
    return tree.unflatten(target.result_structure, target.derive(given, False, False))


def _kept(var: Var) -> Any:
    """An operand as it is now, since a pullback runs later."""
    if var.graph is not None or state.graph is not None:
        return var
    return var.value._snapshot() if isinstance(var.value, Eager) else np.array(var.value)


class _Linearization:
    """The first run of a function, and the adjoints that follow from it."""

    def __init__(self, target: _Target) -> None:
        program, request = target.program, target.request(False, False)
        self._target, self._wanted, self._graph = target, request["inputs"], state.graph
        self._seeded = [at for at, flag in enumerate(request["outputs"]) if flag]
        self._world, self._recording = state.graph and state.graph.world, None
        can_save = program.effects and not program.effects & (READS_UNSAVED | IRREVERSIBLE)
        self._saved = save_variables(program.variables) if can_save and state.graph else None
        if state.graph is None and not any(isinstance(operand, Eager) for operand in target.operands):
            halves = Halves(Runner(program), self._wanted, request["outputs"], check_finite=target.check_finite)
            self._recording = Recording(halves, target.operands)
            self._rerun, self.results = self._recording.rerun, self._recording.results
        else:
            self._rerun = Rerun(program.effects, program.variables.values())
            self.results = bind(CALL, *target.operands, program=program)
        if can_save and state.graph is None:
            self._saved = self._rerun.arrays()

    def adjoints(self, seeds: list[Any]) -> Iterator[Any]:
        if self._recording is None or state.graph or any(isinstance(seed, Eager) for seed in seeds):
            return self._in_one_piece(seeds)
        found = self._recording.from_tape(self._wanted, dict(zip(self._seeded, seeds, strict=True)))
        values = [*self._target.operands, *seeds]
        return iter(found or self._recording.by_running_again(self._wanted, self._seeded, lambda run: run(values)))

    def _in_one_piece(self, seeds: list[Any]) -> Iterator[Any]:
        """A tape cannot be differentiated or batched, so the function runs again, in the state that it first had."""
        target, program, graph = self._target, self._target.program, state.graph
        if not program.effects:
            return target.derive(seeds, False, False)
        world = graph and graph.world
        is_same = not program.effects & CHANGES and world is self._world and self._rerun.is_current()
        # Saved bytes have no derivative, so they cannot stand for variables that may have one.
        is_active = graph and any(var.activity for var in (*map(var_of, target.operands), world, self._world) if var)
        # Code that is compiled once goes on running after the variables have changed.
        outlives = graph and graph.compiled_once and self._graph is None
        if self._saved is not None and not is_active and (outlives or not is_same):
            present = save_variables(program.variables)
            restore_variables(program.variables, self._saved)
            try:
                return target.derive(seeds, False, False)
            finally:
                restore_variables(program.variables, present)
        if not is_same:
            cause = "this pullback would run a loaded function again, and its state cannot be put back"
            remedy = "use `grad`, or call `vjp` and its pullback on NumPy arrays, outside any transform"
            raise sites.error(GraphError, cause, remedy)
        return target.derive(seeds, False, False)


def vjp(f: Function, primals: tuple[Any, ...], has_aux: bool) -> tuple[Any, ...]:
    target = _trace(lambda args: f(*args), primals, has_aux, "reverse", f)
    target.operands = [_kept(var) for var in target.operands]
    first_run = _Linearization(target)

    def pullback(seed: Any) -> Any:
        adjoints = first_run.adjoints(checked_derivatives("seed", seed, target.result_structure, target.results))
        return tree.unflatten(
            target.primal_structure, [next(adjoints) if one.is_inexact else None for one in target.primals]
        )

    values = iter(first_run.results)
    result, aux = tree.unflatten(target.result_structure, values), tree.unflatten(target.aux_structure, values)
    return result, pullback, *[aux] * has_aux


def _for_each_direction(program: Program, operands: list[Any], batched: list[bool], total: Any, target: _Target) -> Any:
    if not program.effects & CHANGES:
        return apply_batched(program, operands, batched, total)[0]
    if program.effects & WRITES_UNSAVED and total != 1:
        cause = "a Jacobian runs its function for each direction, and a loaded call in it cannot be undone"
        remedy = "keep the memory that it changes in arguments, or use `jvp` or `vjp`"
        raise sites.error(GraphError, cause, remedy)
    repeats = bool(total != 1)
    values = loop(CALL, total, batched, *operands, rewinds=repeats, program=program, is_repeated=repeats)[0]
    return [value[0] if at < tree.count(target.aux_structure) else value for at, value in enumerate(values)]


def _blocks(target: _Target) -> tuple[list[list[Any]], Any]:
    """A block of the Jacobian for each result and each primal, and the auxiliary result."""
    forward = target.mode == "forward"
    seeded, derived = (target.primals, target.results) if forward else (target.results, target.primals)
    for one in (*seeded, *derived):
        if not one.is_inexact or (one.dtype.kind == "c" and any(one is other for other in seeded)):
            role = "arguments" if forward else "results"
            cause = f"a Jacobian by {target.mode} mode needs real {role} and no integers, but one value is {one.dtype}"
            raise sites.error(DTypeError, cause, "use `cotan.jvp` or `cotan.vjp`, or return the value as aux")
    starts = [0, *accumulate(math.prod(one.shape) for one in seeded)]
    total = starts[-1]
    basis = [
        cnp.eye(total, math.prod(one.shape), -start, one.dtype).reshape(total, *one.shape)
        for one, start in zip(seeded, starts, strict=False)
    ]
    program = Program.of(
        DERIVATIVE, [*target.program.inputs, *seeded], sites.current_site(), **target.request(False, True)
    )
    batched = [False] * len(target.operands) + [True] * len(basis)
    values = iter(_for_each_direction(program, [*map(Tracer, target.operands), *basis], batched, total, target))
    aux, wide = tree.unflatten(target.aux_structure, values), list(values)

    def block(result: int, primal: int) -> Any:
        along, other = (primal, result) if forward else (result, primal)
        rows = wide[other][starts[along] : starts[along + 1]]
        shape = target.results[result].shape + target.primals[primal].shape
        return (cnp.moveaxis(rows, 0, -1) if forward else rows).reshape(shape).copy()

    return [[block(row, column) for column in range(len(target.primals))] for row in range(len(target.results))], aux


def jacobian(f: Function, args: tuple[Any, ...], kwargs: dict[str, Any], argnums: Any, has_aux: bool, mode: str) -> Any:
    def record() -> Any:
        target = _trace_in(f, args, kwargs, argnums, has_aux, mode)
        blocks, aux = _blocks(target)
        result = tree.unflatten(
            target.result_structure, [tree.unflatten(target.primal_structure, row) for row in blocks]
        )
        return (result, aux) if has_aux else result

    return staged(record)
