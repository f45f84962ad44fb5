"""A traced function as the target of a transform. Each derivative is one request, which the engine fills."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.finite import budget_of, is_checked
from cotan._api.reuse import Traces, key_of
from cotan._api.staging import Input, checked_derivatives, current_modes, protected, trace, variable
from cotan._api.target import Directions, Places, Pullback, Target
from cotan._frontends.python import tree
from cotan._frontends.python.batching import apply_batched, loop
from cotan._frontends.python.capture.entry import adopted, in_session, interpreted
from cotan._frontends.python.capture.guards import Guards
from cotan._frontends.python.effects import CHANGES, IRREVERSIBLE, READS_UNSAVED, WRITES_UNSAVED, Variable
from cotan._frontends.python.graph import Var, constant, state
from cotan._frontends.python.number_types import keeping_types
from cotan._frontends.python.primitives.calls import CALL, DERIVATIVE
from cotan._frontends.python.primitives.variables import restore_variables, save_variables
from cotan._frontends.python.pullbacks import Halves, RecordedRun
from cotan._frontends.python.record import ArrayType, Program, type_of
from cotan._frontends.python.reruns import Rerun
from cotan._frontends.python.runtime import Runner
from cotan._frontends.python.tracer import Eager, Tracer, bind, concrete, execute, var_of
from cotan.errors import DTypeError, GraphError, ShapeError
from cotan.numpy._operands import is_weak, literal

Function = Callable[..., Any]


@dataclass
class TracedTarget(Target):
    """A traced function. The program takes the primals and then what it closed over, and returns results, then aux."""

    program: Program
    operands: list[Any]
    mode: str
    primal_structure: tree.Structure
    result_structure: tree.Structure
    aux_structure: tree.Structure
    check_finite: bool
    tape_budget: int = 0
    # By what they keep. The calls that one trace serves share these.
    runners: dict[tuple[bool, bool], Runner] = field(default_factory=dict)
    # If an earlier call traced it: the guards, and the constants as that call kept them.
    kept: tuple[Guards, list[Var]] | None = None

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
            "tape_budget": self.tape_budget,
        }

    def derive(self, given: Sequence[Any], keep_results: bool, keep_aux: bool) -> Iterator[Any]:
        if state.graph is not None:
            return iter(bind(DERIVATIVE, *self.operands, *given, **self.request(keep_results, keep_aux)))
        values, key = [*map(concrete, self.operands), *map(concrete, given)], (keep_results, keep_aux)
        if key not in self.runners:
            request = self.request(keep_results, keep_aux)
            self.runners[key] = Runner(Program.of(DERIVATIVE, [*map(type_of, values)], sites.current_site(), **request))
        return iter(execute(self.runners[key], values))

    @property
    def variables(self) -> Collection[Variable]:
        return self.program.variables.values()

    def varies(self, value: ArrayType) -> bool:
        return value.is_inexact

    def checked(self, noun: str, given: Any, structure: tree.Structure, types: Sequence[ArrayType]) -> list[Any]:
        return checked_derivatives(noun, given, structure, types)

    def gradient(self, keep_results: bool) -> Iterator[Any]:
        dtype = self.results[0].dtype
        return self.derive([literal(1, dtype) if state.graph else dtype.type(1)], keep_results, True)

    def push_forward(self, tangents: Sequence[Any], keep: bool) -> Iterator[Any]:
        values = self.derive(tangents, keep, keep)
        kept = [next(values) for _ in self.program.outputs if keep]
        return iter([*kept, *(next(values) if one.is_inexact else cnp.zeros(*one) for one in self.results)])

    def linearize(self) -> tuple[list[Any], Pullback]:
        self.operands = [_kept(var) for var in self.operands]
        first_run = _Linearization(self)
        return first_run.results, first_run.adjoints

    def derive_each(self, directions: Directions, total: Any, **options: bool) -> Iterator[Any]:
        """A graph must be open."""
        seeded = [one for one in (self.primals if self.mode == "forward" else self.results) if one.is_inexact]
        request = self.request(False, True) | options
        program = Program.of(DERIVATIVE, [*self.program.inputs, *seeded], sites.current_site(), **request)
        operands = [*map(Tracer, self.operands), *directions(0, total)]
        batched = [False] * len(self.operands) + [True] * len(seeded)
        if not program.effects & CHANGES:
            return iter(apply_batched(program, operands, batched, total)[0])
        if program.effects & WRITES_UNSAVED and total != 1:
            cause = "a Jacobian runs its function for each direction, and a loaded call in it cannot be undone"
            remedy = "keep the memory that it changes in arguments, or use `jvp` or `vjp`"
            raise sites.error(GraphError, cause, remedy)
        repeats = bool(total != 1)
        values = loop(CALL, total, batched, *operands, rewinds=repeats, program=program, is_repeated=repeats)[0]
        return (value[0] if at < tree.count(self.aux_structure) else value for at, value in enumerate(values))


def _trace(f: Function, primals: Any, has_aux: bool, mode: str, of: Function) -> TracedTarget:
    """`f` takes the whole tree of primals, and calls `of`."""
    leaves, structure = tree.flatten(primals)
    variables, modes = [_argument(leaf) for leaf in leaves], current_modes()
    inputs = [
        Input(var, var.activity | 1 << len(modes), var, is_weak(leaf), leaf)
        for var, leaf in zip(variables, leaves, strict=True)
    ]

    def with_aux(*tracers: Tracer) -> tuple[Any, Any]:
        result = f(adopted(tree.unflatten(structure, tracers)))
        if has_aux and not (isinstance(result, (tuple, list)) and len(result) == 2):
            raise sites.error(ShapeError, "with has_aux=True, the function must return a pair (result, aux)")
        return (result[0], keeping_types(result[1])) if has_aux else (result, None)

    closure, pair = trace(with_aux, inputs, (*modes, mode), is_immediate=True)
    assert pair is not None
    result, aux = pair[2]
    return TracedTarget(
        closure.program(), [*variables, *closure.captured], mode, structure, result, aux, is_checked(of), budget_of(of)
    )


def _argument(leaf: Any) -> Var:
    """The function may change an array that is also its argument, which has been read by then."""
    if state.graph is None:
        return variable(leaf.copy() if type(leaf) is np.ndarray else leaf)
    if state.session.has_begun:
        return variable(leaf)
    # It is an argument of the outermost transform, and differs from call to call.
    var = variable(leaf)
    if var.graph is None:
        var = constant(var.value, var.activity)
        var.varies = True
    return var


def _copy(array: Any, position: int) -> Any:
    """What the function is given for an array among its other arguments."""
    return state.session.overlaps.given(array, lambda: state.session.add_argument(array.copy("K"), position))


def trace_target(
    f: Function,
    args: Sequence[Any],
    kwargs: dict[str, Any],
    mode: str,
    places: Places,
    has_aux: bool,
    needs_floats: bool,
    traces: Traces[TracedTarget] | None = None,
) -> TracedTarget:
    """The outermost transform looks in `traces` first, and adds to it."""
    primals = args[places] if isinstance(places, int) else tuple(args[at] for at in places)
    leaves, structure = tree.flatten(primals)
    for leaf in leaves if needs_floats else ():
        if (dtype := leaf.dtype if type(leaf) is np.ndarray else variable(leaf).dtype).kind not in "fc":
            cause = f"cannot differentiate in an argument of dtype {dtype}"
            raise sites.error(DTypeError, cause, "convert it to float, or leave it out of `argnums`")
    chosen_places = [places] if isinstance(places, int) else places
    others = tuple([None if at in chosen_places else one for at, one in enumerate(args)]), tuple(kwargs.values())

    def partial(chosen: Any) -> Any:
        copies = {id(array): _copy(array, position) for position, array in enumerate(arrays)}

        def given(one: Any) -> Any:
            if type(one) is tuple:
                return tuple(map(given, one))
            return copies[id(one)] if id(one) in copies else protected(one)

        replaced = {places: chosen} if isinstance(places, int) else dict(zip(places, chosen, strict=True))
        return interpreted(f)(
            *(replaced[at] if at in replaced else given(one) for at, one in enumerate(args)),
            **{name: given(one) for name, one in kwargs.items()},
        )

    with in_session() as session:
        arrays: list[Any] = []
        if session.has_begun:
            return _trace(partial, primals, has_aux, mode, f)
        key = key_of(others, arrays), structure, tree.order_of(structure), places, state.rule_sets, *kwargs
        key += bool(state.graph), *map(_kind, leaves)
        if traces is None or not session.captures or not tree.is_plain(structure):
            return _trace(partial, primals, has_aux, mode, f)
        if found := traces.find(key, [*arrays, *leaves]):
            guards, target = found
            session.guards.has_handlers = guards.has_handlers
            constants = [constant(guards.value_of(var, arrays), var.activity) for var in target.operands]
            return replace(target, operands=[*map(variable, leaves), *constants], kept=(guards, target.operands))
        target = _trace(partial, primals, has_aux, mode, f)
        if all(var.graph is None for var in target.operands[len(leaves) :]):
            session.guards.keep_apart([*arrays, *leaves], session.overlaps.written.values())
            traces.add(
                key, session.guards, replace(target, operands=session.guards.kept(target.operands[len(leaves) :]))
            )
        return target


def _kind(leaf: Any) -> Any:
    if type(leaf) is np.ndarray:
        return leaf.shape, leaf.dtype, leaf.strides
    if isinstance(leaf, (Tracer, Eager)):
        return type(leaf), leaf.shape, leaf.dtype, is_weak(leaf), variable(leaf).activity
    return type(leaf), np.shape(leaf), getattr(leaf, "dtype", None)


def _kept(var: Var) -> Any:
    """An operand as it is now, since a pullback runs later."""
    if var.graph is not None or state.graph is not None:
        return var
    return var.value._snapshot() if isinstance(var.value, Eager) else np.array(var.value)


class _Linearization:
    """The first run of a function, and the adjoints that follow from it."""

    def __init__(self, target: TracedTarget) -> None:
        program, request = target.program, target.request(False, False)
        self._target, self._wanted, self._graph = target, request["inputs"], state.graph
        self._seeded = [at for at, flag in enumerate(request["outputs"]) if flag]
        self._world, self._recording = state.graph and state.graph.world, None
        can_save = program.effects and not program.effects & (READS_UNSAVED | IRREVERSIBLE)
        self._saved = save_variables(program.variables) if can_save and state.graph else None
        is_plain = not program.is_unrolled and not any(isinstance(operand, Eager) for operand in target.operands)
        if state.graph is None and is_plain:
            halves = Halves(
                Runner(program),
                self._wanted,
                request["outputs"],
                check_finite=target.check_finite,
                tape_budget=target.tape_budget,
            )
            self._recording = RecordedRun(halves, target.operands)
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
