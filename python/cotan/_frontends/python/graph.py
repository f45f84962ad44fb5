"""Recording: the graph that a running function builds, and its closing into a program."""

import itertools
import threading
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.effects import CHANGES
from cotan._frontends.python.record import ArrayType, Instruction, Primitive, Program, effects_of, has_checks
from cotan._frontends.python.sizes import LocalSymbol, Size
from cotan.errors import TracerError

# Eager tensors may be differentiated after the trace is over, so the two outermost levels are kept for them.
EAGER_LEVELS = ("reverse", "reverse")
EAGER_ACTIVITY = 0b11
# The state of loaded code may hold floats, and so have a derivative.
_WORLD = ArrayType((), np.dtype(float))

# Orders the making of arrays and objects against the opening of graphs.
clock = itertools.count(1)


class Misprediction(TracerError):
    """Captured code has met a case that it does not stand for. The function can still be run with nothing captured."""

    arguments: frozenset[Any] = frozenset()


class Var:
    """An immutable value of a graph, or a constant, which belongs to none."""

    __slots__ = ("activity", "dtype", "equation", "graph", "is_boxed", "shape", "source", "value", "varies")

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
        # Whether it may have another value in a later call that passes the same guards.
        self.varies = False


class Lost(Var):
    """The contents of an array that another may or may not have overwritten. They cannot be read."""

    __slots__ = ("arguments",)

    def __init__(self, like: Var, arguments: frozenset[Any] = frozenset()) -> None:
        super().__init__(like, None)
        # The arguments that would have to share their memory for it to be known.
        self.arguments = arguments


class Equation(NamedTuple):
    primitive: Primitive
    operands: Sequence[Var]
    parameters: dict[str, Any]
    results: Sequence[Var]
    site: sites.Site
    effects: int = 0
    # If it has effects: the state of loaded code before it, unless that is the present state; and after it.
    before: Var | None = None
    after: Var | None = None


class Graph:
    """The ops recorded while one function runs. As a context manager, it is the graph that ops go to.

    It `is_immediate` if it will run once, in its place, as that of `grad` does and that of `jit` or a loop does not.
    """

    def __init__(
        self, modes: tuple[str, ...] | None = None, compiled_once: bool = False, is_immediate: bool = False
    ) -> None:
        self.parent = parent = state.graph
        # The modes of the derivatives that will be taken of this graph, outermost first.
        self.modes: tuple[str, ...] = modes if modes is not None else parent.modes if parent else EAGER_LEVELS
        # A function that is traced on every call takes its Python floats as inputs, lest each new one compile it again.
        self.compiled_once: bool = compiled_once or (parent is not None and parent.compiled_once)
        # By `id`, with the object itself to keep that `id` taken. Shared by the whole nest of graphs.
        self.constants: dict[int, tuple[Any, Var]] = parent.constants if parent else {}
        self.scalars: dict[tuple[int, str], tuple[Any, Var]] = parent.scalars if parent else {}
        self.is_immediate: bool = is_immediate and (parent is None or parent.is_immediate)
        # The state of loaded code after the last change that was recorded, if there was one.
        self.world: Var | None = parent and parent.world  # type: ignore[assignment]
        # Whether a recorded op has effects. It has yet to run, so no later change may overtake it.
        self.has_effects: bool = parent is not None and parent.has_effects
        self.inputs: list[Var] = []
        self.equations: list[Equation] = []
        self.is_open = False
        self.start = next(clock)
        # Arrays that were made before this time belong to the caller of a transform, and cannot be changed.
        self.floor = self.start
        # Whether it is the body of a captured loop, or a side of a captured branch.
        self.is_captured = False
        # The local symbols that it has defined, by what they are computed from; and the numbers for new ones.
        self.symbols: dict[Any, Size] = {}
        self.locals: list[LocalSymbol] = parent.locals if parent else []
        # For each array of positions that compiled code finds, the mask that it is from.
        self.masks: dict[Var, Var] = parent.masks if parent else {}
        self.is_unrolled = False
        # Whether a long loop runs in Python, now and in every call; but not if it has values that cannot be known.
        self.is_stepping = self.has_unknowns = False
        # For such a loop: where each iteration begins, and its constants, by their `id`s.
        self.cuts: list[int] = []
        self.numbers: dict[int, tuple[Any, Var]] = {}
        self.arrays: dict[Any, Any] = {}
        # How many of its equations are known to pass their checks.
        self.checked = 0
        self.thread = threading.get_ident()

    def __enter__(self) -> "Graph":
        self.is_open = True
        state.graph = self
        return self

    def __exit__(self, *exception: object) -> None:
        self.is_open = False
        state.graph = self.parent
        # A value that leaks from here must not keep the trace alive.
        self.parent, self.constants, self.scalars, self.masks, self.equations = None, {}, {}, {}, []
        self.numbers, self.arrays = {}, {}

    def add_input(self, array_type: Any, activity: int = 0, source: Var | None = None) -> Var:
        var = Var(array_type, self, activity)
        var.source, var.varies = source, source is None or source.varies or self.parent is None
        self.inputs.append(var)
        return var

    def defers(self, effects: int) -> bool:
        """Whether a call with these effects must be recorded although its arguments are known."""
        is_pending = self.world is not None or (self.has_effects and effects & CHANGES)
        return bool(effects and (is_pending or not self.is_immediate))

    def record(self, primitive: Primitive, operands: Sequence[Var], parameters: dict[str, Any]) -> list[Var]:
        activity, is_boxed, varies = 0, False, False
        for operand in operands:
            activity |= operand.activity
            is_boxed |= operand.is_boxed
            varies |= operand.varies
            if operand.graph is not self:
                check_reachable(operand)
        effects = primitive.variadic and effects_of(parameters)
        if primitive.variadic and any(isinstance(one, Program) and one.is_unrolled for one in parameters.values()):
            self.is_unrolled = True
        if effects and self.world is not None:
            activity |= self.world.activity
        if not primitive.passes_derivatives:
            activity = 0
        types = primitive.result_types(*operands, **parameters)
        results = [Var(one, self, activity) for one in types] if primitive.variadic else [Var(types, self, activity)]
        equation = Equation(primitive, operands, parameters, results, sites.current_site())
        if effects:
            equation = self._ordered(equation, effects, activity)
        for result in results:
            result.equation, result.varies = equation, varies or bool(effects)
            if is_boxed and not result.shape and not primitive.variadic:
                box(result)
        self.equations.append(equation)
        return results

    def _ordered(self, equation: Equation, effects: int, activity: int) -> Equation:
        # A variable that nothing computes stands for a state that is not known until the compiled code runs.
        before, after = self.world if self.is_immediate else Var(_WORLD, self), Var(_WORLD, self, activity)
        after.equation = equation._replace(effects=effects, before=before, after=after)
        self.has_effects, self.world = True, after if effects & CHANGES else self.world
        return after.equation

    def close(self, outputs: Sequence[Var], is_repeat: Callable[[Equation], bool] | None = None) -> "Closure":
        """Keeps the equations that the outputs need or that change state or check, and finds what they close over.

        A change that `is_repeat` has been made elsewhere, and is kept only for its results.
        """
        needed = set(outputs)
        equations = []
        for equation in reversed(self.equations):
            if (
                not needed.isdisjoint(equation.results)
                or (equation.effects & CHANGES and not (is_repeat and is_repeat(equation)))
                or (not equation.effects and has_checks(equation.primitive, equation.parameters))
                or "symbol" in equation.parameters
            ):
                equations.append(equation)
                needed.update(equation.operands)
        equations.reverse()
        used = [operand for equation in equations for operand in equation.operands] + list(outputs)
        captured = list(dict.fromkeys(var for var in used if var.graph is not self))
        for var in captured:
            check_reachable(var)
        return Closure(self.inputs, equations, outputs, captured, self.is_unrolled)


class Closure(NamedTuple):
    inputs: Sequence[Var]
    equations: Sequence[Equation]
    outputs: Sequence[Var]
    captured: Sequence[Var]
    is_unrolled: bool = False
    # Whether the values that its variables have now are those of its only run.
    has_values: bool = False

    def program(self, captured: Sequence[Var] | None = None) -> Program:
        """The program whose inputs are the closure's own, then `captured`, which may hold more than it needs."""
        inputs = [*self.inputs, *(self.captured if captured is None else captured)]
        numbers = {var: number for number, var in enumerate(inputs)}
        instructions = []
        for primitive, operands, parameters, results, site, _, _, _ in self.equations:
            operand_numbers = tuple([numbers[operand] for operand in operands])
            instructions.append(Instruction(primitive, operand_numbers, parameters, _types(results), site))
            for result in results:
                numbers[result] = len(numbers)
        outputs = [numbers[var] for var in self.outputs]
        known = {at: var.value for var, at in numbers.items() if var.value is not None} if self.has_values else None
        return Program(_types(inputs), instructions, outputs, _types(self.outputs), self.is_unrolled, known)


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
            "make that array with `np.array`, in code that is captured (`cotan.explain` says what is not)",
        )
    var.is_boxed = True


def check_reachable(var: Var) -> None:
    if type(var) is Lost:
        cause = "an array is read after a store into another that may or may not be the same array"
        error = sites.error(Misprediction, cause, "copy the array before the loop or the branch that chooses it")
        if var.arguments:
            cause = "an argument overlaps another array, and one is read after a store into the other"
            error = sites.error(Misprediction, cause, "pass a copy")
            error.arguments = var.arguments
        raise error
    if var.graph is not None and not (var.graph.is_open and state.graph and var.graph.thread == state.graph.thread):
        origin = f" (made at {sites.describe(var.equation.site)})" if var.equation else ""
        raise sites.error(
            TracerError,
            f"a traced value{origin} is used outside the transform that made it",
            "return it from the function (has_aux=True carries extra results) instead of storing it",
        )


def constant(value: Any, activity: int = 0) -> Var:
    var = Var(value, None, activity)
    var.value, var.varies = value, bool(activity)
    return var


class _State(threading.local):
    graph: Graph | None = None
    # The rule sets in force, innermost last, and the custom rules that are being transposed.
    rule_sets: tuple[Any, ...] = ()
    transposing: tuple[Any, ...] = ()
    # What `capture` knows of the outermost transform that is running.
    session: Any = None


state = _State()
