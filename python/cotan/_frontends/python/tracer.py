"""The arrays that user code holds while it is traced, and the binding of primitives to them."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.effects import (
    OUTSIDE,
    WRITES,
    WRITES_UNSAVED,
    check_holds_no_tensor,
    contents_of,
    holding_tensors,
    rewound,
)
from cotan._frontends.python.graph import EAGER_ACTIVITY, Equation, Var, check_reachable, constant, state
from cotan._frontends.python.record import Primitive, Program, foreign_in, has_sizes, type_of
from cotan._frontends.python.runtime import Runner
from cotan._frontends.python.sizes import Shape
from cotan.errors import GraphError, TracerError


class Array:
    """What traced arrays and eager tensors have in common. `cotan.numpy` gives it its operators and methods."""

    __slots__ = ()

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

        def __getitem__(self, key: Any) -> Any: ...


class Eager(Array):
    """An array that has its value, and that records the programs which are run on it."""

    __slots__ = ()

    def _snapshot(self) -> "Eager":
        """The present value, with its history, safe from later changes to this array."""
        raise NotImplementedError

    @staticmethod
    def _run(runner: Runner, values: Sequence[Any]) -> list[Any]:
        raise NotImplementedError

    @staticmethod
    def _apply(function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """Calls a function of `cotan.numpy` or `cotan.nn` as one op."""
        raise NotImplementedError


class View:
    """How an array is read from, and written back to, the array whose memory it would share in NumPy."""

    __slots__ = ("base", "is_contiguous", "read", "seen", "write")

    def __init__(
        self, base: "Tracer", read: Callable[[Any], Any], write: Callable[[Any, Any], Any], is_contiguous: bool
    ) -> None:
        self.base, self.read, self.write, self.is_contiguous = base, read, write, is_contiguous
        self.seen = base._var


class Tracer(Array):
    """A mutable name for an immutable value: assigning into it points it at a new one."""

    __slots__ = ("_var", "refused_index", "view", "weak")

    def __init__(self, var: Var, weak: bool = False) -> None:
        self._var = var
        # A weak value stands for a Python scalar, which adopts the precision of the array that it meets.
        self.weak = weak
        self.view: View | None = None
        self.refused_index = False

    @property
    def shape(self) -> Shape:
        return self._var.shape  # type: ignore[no-any-return]

    @property
    def dtype(self) -> np.dtype[Any]:
        return self._var.dtype

    @property
    def current(self) -> Var:
        if self.view is None:
            return self._var
        chain = [self]
        while chain[-1].view is not None:
            chain.append(chain[-1].view.base)
        var = chain.pop()._var
        for link in reversed(chain):
            view = link.view
            assert view is not None
            if view.seen is var:
                var = link._var
                continue
            base, var = var, view.read(Tracer(var)).current
            # A value read inside a nested trace ends with that trace.
            if var.graph is link._var.graph:
                view.seen, link._var = base, var
        return var

    def assign(self, value: Any) -> None:
        """Replaces the contents, and with them those of every array that shares them."""
        target = self
        while target.view is not None:
            value = target.view.write(Tracer(target.view.base.current), value)
            target = target.view.base
        if target._var.graph is not state.graph:
            raise sites.error(
                TracerError,
                "an array from outside this function is changed in place under a transform",
                "change a copy, or use `x.at[i].set(v)`, and return the new array",
            )
        target._var = own(value)._var


def var_of(value: Any) -> Var:
    """The value of a tracer, or a constant for a NumPy array or an eager tensor. A graph must be open."""
    if type(value) is Tracer:
        return value.current
    if type(value) is Var:
        return value
    assert state.graph is not None
    _, known = state.graph.constants.get(id(value), (None, None))
    if isinstance(value, Eager):
        known = known or constant(value, EAGER_ACTIVITY if value.requires_grad else 0)
    elif known is None or not _same_bits(known.value, value):
        # The function may go on to change the array, so it is copied. The copy serves for as long as it is the same.
        known = constant(np.array(value, order="C"))
    state.graph.constants[id(value)] = value, known
    return known


def _same_bits(first: Any, second: Any) -> bool:
    return bool(type_of(first) == type_of(second) and first.tobytes() == second.tobytes())


IDENTITY = Primitive("identity", type_of, np.copy, lambda extent, batched, x: x)
# If it `is_repeated`, a loaded function in it faults before it touches the outside world.
CALL = Primitive("call", lambda *operands, program, **options: program.output_types, variadic=True)


def own(value: Any, weak: bool = False) -> Tracer:
    """A new tracer of the open graph with the same contents, which can be changed without changing `value`."""
    var = var_of(value)
    assert state.graph is not None
    return Tracer(var if var.graph is state.graph else state.graph.record(IDENTITY, [var], {})[0], weak)


def bind(primitive: Primitive, *operands: Any, **parameters: Any) -> Any:
    """Records a primitive in the open graph. If there is none, computes it."""
    graph = state.graph
    if graph is not None:
        results = graph.record(primitive, [var_of(operand) for operand in operands], parameters)
        return [Tracer(result) for result in results] if primitive.variadic else Tracer(results[0])
    values = [concrete(operand) for operand in operands]
    primitive.result_types(*values, **parameters)
    computed = _compute(primitive, values, parameters, sites.current_site())
    return computed if primitive.variadic else computed[0]


def concrete(value: Any) -> Any:
    """The data of an operand where no graph is open."""
    var = value.current if type(value) is Tracer else value
    if type(var) is not Var:
        return value
    check_reachable(var)
    return var.value


def _compute(primitive: Primitive, values: Sequence[Any], parameters: dict[str, Any], site: sites.Site) -> list[Any]:
    if primitive.evaluate is None or any(isinstance(value, Eager) for value in values):
        return execute(Runner(Program.of(primitive, [*map(type_of, values)], site, **parameters)), values)
    with np.errstate(all="ignore"):
        results = primitive.evaluate(*values, **parameters)
    return [_unboxed(np.asarray(result)) for result in (results if primitive.variadic else [results])]


def _unboxed(array: Any) -> Any:
    return array if array.ndim else array[()]


def execute(runner: Runner, values: Sequence[Any]) -> list[Any]:
    """Runs a program on NumPy arrays. If there is an eager tensor among them, the results are eager tensors."""
    if holding_tensors:
        for function in runner.program.foreign.values():
            check_holds_no_tensor(function.read)
    for value in values:
        if isinstance(value, Eager):
            return value._run(runner, values)
    return runner(values)


def peek(var: Var) -> Any:
    """The value of a variable, or None if it depends on something that is not known until the compiled code runs."""
    pending = [var]
    while pending:
        current = pending[-1]
        if current.value is not None:
            pending.pop()
            continue
        equation = current.equation
        needs = equation.operands if equation else [current.source] if current.source else None
        if needs is None or (
            equation and (has_sizes(equation.parameters.values()) or equation.effects & WRITES_UNSAVED)
        ):
            return None
        unknown = [need for need in needs if need.value is None]
        if equation and equation.before and equation.before.value is None:
            unknown.append(equation.before)
        if unknown:
            pending += unknown
            continue
        values = [_data(need) for need in needs]
        if equation is None:
            current.value = values[0]
            continue
        if equation.effects:
            try:
                computed = _rehearse(equation, values)
            except GraphError:
                return None
        else:
            computed = _compute(equation.primitive, values, equation.parameters, equation.site)
        for result, value in zip(equation.results, computed, strict=True):
            result.value = value
    return _data(var)


def _rehearse(equation: Equation, values: Sequence[Any]) -> list[Any]:
    """Runs an op in the state that the recorded ones before it will leave, and then undoes all changes."""
    assert equation.after is not None
    variables = [one for function in foreign_in(equation.parameters).values() for one in function.variables().values()]
    contents = contents_of(variables) | (equation.before.value if equation.before else {})
    program = Program.of(equation.primitive, [*map(type_of, values)], equation.site, **equation.parameters)
    with rewound(contents):
        if equation.effects & OUTSIDE:
            computed = _compute(CALL, values, {"program": program, "is_repeated": True}, equation.site)
        else:
            computed = _compute(equation.primitive, values, equation.parameters, equation.site)
        equation.after.value = contents | contents_of(variables if equation.effects & WRITES else ())
    return computed


def _data(var: Var) -> Any:
    return var.value._elements if isinstance(var.value, Eager) else var.value


def replay(program: Program, inputs: Sequence[Any], step: Callable[..., Sequence[Any]]) -> list[Any]:
    """Walks a program, with `step(instruction, operands)` standing for each instruction."""
    values = list(inputs)
    for instruction in program.instructions:
        values += step(instruction, [values[number] for number in instruction.operands])
    return [values[number] for number in program.outputs]
