"""Recording: the graph that a running function builds, and its closing into a program."""

import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from cotan._trace import sites
from cotan._trace.record import ArrayType, Instruction, Primitive, Program
from cotan.errors import TracerError

# Eager tensors may be differentiated after the trace is over, so the two outermost levels are kept for them.
EAGER_LEVELS = ("reverse", "reverse")
EAGER_ACTIVITY = 0b11


class Var:
    """An immutable value of a graph, or a constant, which belongs to none."""

    __slots__ = ("activity", "dtype", "equation", "graph", "is_boxed", "shape", "source", "value")

    def __init__(self, array_type: Any, graph: "Graph | None", activity: int = 0) -> None:
        self.shape = array_type.shape
        self.dtype: np.dtype[Any] = array_type.dtype
        self.graph = graph
        # Bit k is set if the derivative at level k of the graph's `modes` may pass through this value.
        self.activity = activity if self.dtype.kind in "fc" else 0
        self.equation: Equation | None = None
        # For an input, the value of an outer graph that it is known to equal.
        self.source: Var | None = None
        self.value: Any = None
        # A scalar that may be an element of a NumPy array of objects.
        self.is_boxed = False


class Equation(NamedTuple):
    primitive: Primitive
    operands: Sequence[Var]
    parameters: dict[str, Any]
    results: Sequence[Var]
    site: sites.Site


class Graph:
    """The ops recorded while one function runs. As a context manager, it is the graph that ops go to."""

    def __init__(self, modes: tuple[str, ...] | None = None, compiled_once: bool = False) -> None:
        self.parent = parent = state.graph
        # The modes of the derivatives that will be taken of this graph, outermost first.
        self.modes: tuple[str, ...] = modes if modes is not None else parent.modes if parent else EAGER_LEVELS
        # A function that is traced on every call takes its Python floats as inputs, lest each new one compile it again.
        self.compiled_once: bool = compiled_once or (parent is not None and parent.compiled_once)
        # By `id`, with the object itself to keep that `id` taken. Shared by the whole nest of graphs.
        self.constants: dict[int, tuple[Any, Var]] = parent.constants if parent else {}
        self.scalars: dict[tuple[int, str], tuple[Any, Var]] = parent.scalars if parent else {}
        self.inputs: list[Var] = []
        self.equations: list[Equation] = []
        self.is_open = False

    def __enter__(self) -> "Graph":
        self.is_open = True
        state.graph = self
        return self

    def __exit__(self, *exception: object) -> None:
        self.is_open = False
        state.graph = self.parent
        # A value that leaks from here must not keep the trace alive.
        self.parent, self.constants, self.scalars, self.equations = None, {}, {}, []

    def add_input(self, array_type: Any, activity: int = 0, source: Var | None = None) -> Var:
        var = Var(array_type, self, activity)
        var.source = source
        self.inputs.append(var)
        return var

    def record(self, primitive: Primitive, operands: Sequence[Var], parameters: dict[str, Any]) -> list[Var]:
        activity, is_boxed = 0, False
        for operand in operands:
            activity |= operand.activity
            is_boxed |= operand.is_boxed
            if operand.graph is not self:
                check_reachable(operand)
        if not primitive.passes_derivatives:
            activity = 0
        types = primitive.result_types(*operands, **parameters)
        results = [Var(one, self, activity) for one in types] if primitive.variadic else [Var(types, self, activity)]
        equation = Equation(primitive, operands, parameters, results, sites.current_site())
        for result in results:
            result.equation = equation
            if is_boxed and not result.shape and not primitive.variadic:
                box(result)
        self.equations.append(equation)
        return results

    def close(self, outputs: Sequence[Var]) -> "Closure":
        """Keeps the equations that the outputs need, and finds what they take from outside."""
        needed = set(outputs)
        equations = []
        for equation in reversed(self.equations):
            if not needed.isdisjoint(equation.results):
                equations.append(equation)
                needed.update(equation.operands)
        equations.reverse()
        used = [operand for equation in equations for operand in equation.operands] + list(outputs)
        captured = list(dict.fromkeys(var for var in used if var.graph is not self))
        for var in captured:
            check_reachable(var)
        return Closure(self.inputs, equations, outputs, captured)


class Closure(NamedTuple):
    inputs: Sequence[Var]
    equations: Sequence[Equation]
    outputs: Sequence[Var]
    captured: Sequence[Var]

    def program(self, captured: Sequence[Var] | None = None) -> Program:
        """The program whose inputs are the closure's own, then `captured`, which may hold more than it needs."""
        inputs = [*self.inputs, *(self.captured if captured is None else captured)]
        numbers = {var: number for number, var in enumerate(inputs)}
        instructions = []
        for primitive, operands, parameters, results, site in self.equations:
            operand_numbers = tuple([numbers[operand] for operand in operands])
            instructions.append(Instruction(primitive, operand_numbers, parameters, _types(results), site))
            for result in results:
                numbers[result] = len(numbers)
        return Program(_types(inputs), instructions, [numbers[var] for var in self.outputs], _types(self.outputs))


def share_captures(closures: Sequence[Closure]) -> tuple[list[Program], list[Var]]:
    captured = list(dict.fromkeys(var for closure in closures for var in closure.captured))
    return [closure.program(captured) for closure in closures], captured


def _types(variables: Sequence[Var]) -> list[ArrayType]:
    return [ArrayType(var.shape, var.dtype) for var in variables]


def box(var: Var) -> None:
    """NumPy takes any array of objects to be its own real part, so no complex value may come to be in one."""
    if var.dtype.kind == "c":
        raise sites.error(
            TracerError,
            "a complex value is computed from one in an array of objects, whose `.real` and `.imag` NumPy gets wrong",
            "make that array with `np.array` or `cotan.numpy.array`, not with a name imported from `numpy`",
        )
    var.is_boxed = True


def check_reachable(var: Var) -> None:
    if var.graph is not None and not (var.graph.is_open and state.graph is not None):
        origin = f" (made at {sites.describe(var.equation.site)})" if var.equation else ""
        raise sites.error(
            TracerError,
            f"a traced value{origin} is used outside the transform that made it",
            "return it from the function (has_aux=True carries extra results) instead of storing it",
        )


def constant(value: Any, activity: int = 0) -> Var:
    var = Var(value, None, activity)
    var.value = value
    return var


class _State(threading.local):
    graph: Graph | None = None
    # The rule sets in force, innermost last, and the custom rules that are being transposed.
    rule_sets: tuple[Any, ...] = ()
    transposing: tuple[Any, ...] = ()


state = _State()
