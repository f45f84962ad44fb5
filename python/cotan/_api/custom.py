"""Control over how a function is differentiated: rules of its own, recomputation, or no derivative at all."""

import functools
import inspect
from collections.abc import Callable, Sequence
from itertools import compress
from types import FunctionType
from typing import Any, NamedTuple

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.staging import (
    Input,
    Traced,
    checked_derivative,
    current_modes,
    matching_leaves,
    protected,
    trace,
    variable,
)
from cotan._api.wrappers import Transformed, global_name, made_by
from cotan._frontends.python import tree
from cotan._frontends.python.capture.entry import interpreted
from cotan._frontends.python.effects import CHANGES
from cotan._frontends.python.graph import Closure, Equation, Var, share_captures, state
from cotan._frontends.python.primitives.calls import CHECKPOINT, CUSTOM, DERIVATIVE, STOP_GRADIENT
from cotan._frontends.python.record import ArrayType, Program, foreign_in, type_of
from cotan._frontends.python.tracer import Eager, Tracer, bind
from cotan.errors import Diagnostic, MissingRuleError, SeedError, TracerError
from cotan.numpy._operands import as_array, is_weak

Function = Callable[..., Any]


def stop_gradient(x: Any) -> Any:
    """The same values, in any nesting, through which no derivative passes."""

    def stop(leaf: Any) -> Any:
        if isinstance(leaf, Eager) and state.graph is None:
            return leaf.detach()
        if not isinstance(leaf, (Tracer, Eager)) or leaf.dtype.kind not in "fc":
            return leaf
        return Tracer(bind(STOP_GRADIENT, leaf).current, is_weak(leaf))

    return tree.map_leaves(stop, x)


def _modes_of(variables: Sequence[Var]) -> tuple[int, tuple[str, ...]]:
    """The levels of the derivatives that may pass through some values, as bits, and the modes among them."""
    modes = current_modes()
    activity = functools.reduce(int.__or__, (var.activity for var in variables), 0) & ((1 << len(modes)) - 1)
    return activity, tuple(sorted({mode for level, mode in enumerate(modes) if activity >> level & 1}))


def checkpoint(f: Function, *, static_argnums: int | Sequence[int] = ()) -> Function:
    """`f`, but reverse mode keeps only its arguments, and runs it again for its adjoint.

    Arguments that are not traced stay as they are, so none needs to be named in `static_argnums`.
    """

    @made_by(checkpoint, f)
    def recomputed(*args: Any, **kwargs: Any) -> Any:
        if state.graph is None and not any(isinstance(leaf, Eager) for leaf in tree.leaves((args, kwargs))):
            return f(*args, **kwargs)
        closure, structure = trace(
            lambda: interpreted(f)(*map(protected, args), **{name: protected(one) for name, one in kwargs.items()}), []
        )
        options = {
            "inputs": tuple(bool(var.activity) for var in closure.captured),
            "modes": _modes_of(closure.captured)[1],
        }
        return tree.unflatten(structure, bind(CHECKPOINT, *closure.captured, program=closure.program(), **options))

    return recomputed


class Rule(NamedTuple):
    """`functions` is `(jvp,)` for forward mode, and `(fwd, bwd)` for reverse mode."""

    mode: str
    functions: tuple[Function, ...]


class _Invocation:
    """One call of a function that has rules, with the arguments that have no derivative set aside."""

    def __init__(self, function: Function, args: Sequence[Any], fixed_places: Sequence[int]) -> None:
        self._function = function
        self._fixed = {at % len(args): stop_gradient(args[at]) for at in sorted(fixed_places)}
        self._count = len(args)
        self.leaves, self._structure = tree.flatten(tuple(x for at, x in enumerate(args) if at not in self._fixed))
        self.variables = [variable(leaf) for leaf in self.leaves]

    def inputs(self, activity: int) -> list[Input]:
        pairs = zip(self.variables, self.leaves, strict=True)
        return [Input(var, var.activity & activity, var, is_weak(leaf), leaf) for var, leaf in pairs]

    def _all_arguments(self, tracers: Sequence[Any]) -> list[Any]:
        free = iter(tree.unflatten(self._structure, tracers))
        return [protected(self._fixed[at]) if at in self._fixed else next(free) for at in range(self._count)]

    def body(self, *tracers: Any) -> Any:
        return self._function(*self._all_arguments(tracers))

    def apply_rule(self, rule: Rule, body: Traced, *tracers: Any) -> list[Any]:
        """From the arguments and their tangents to the results' tangents, or from the results' seeds to adjoints."""
        primals, given = tracers[: len(self.variables)], tracers[len(self.variables) :]
        fixed, results = self._fixed.values(), body.closure.outputs
        if rule.mode == "forward":
            tangents = tree.unflatten(self._structure, _with_zeros(given, primals))
            _, derivative = _pair(rule.functions[0](*fixed, tree.unflatten(self._structure, primals), tangents), "jvp")
            return _checked("tangent that the rule returns", derivative, body.structure, results)
        _, residuals = _pair(rule.functions[0](*self._all_arguments(primals)), "fwd")
        derivative = rule.functions[1](*fixed, residuals, tree.unflatten(body.structure, _with_zeros(given, results)))
        return _checked("adjoint that the rule returns", derivative, self._structure, self.variables)


def _pair(result: Any, rule: str) -> tuple[Any, Any]:
    if not isinstance(result, (tuple, list)) or len(result) != 2:
        raise sites.error(SeedError, f"a {rule} rule must return a pair that begins with the function's result")
    return result[0], result[1]


def _with_zeros(derivatives: Sequence[Any], primals: Sequence[Any]) -> list[Any]:
    remaining = iter(derivatives)
    return [next(remaining) if type_of(one).is_inexact else cnp.zeros(one.shape, one.dtype) for one in primals]


def _checked(noun: str, derivative: Any, structure: tree.Structure, primals: Sequence[Any]) -> list[Any]:
    checked = []
    for leaf, primal in zip(matching_leaves(noun, derivative, structure), map(type_of, primals), strict=True):
        if primal.is_inexact:
            leaf = cnp.zeros(*primal) if leaf is None else as_array(leaf)
            # Constants in a rule widen its result, as they would any NumPy expression.
            is_like = leaf.dtype.kind != "c" or primal.dtype.kind == "c"
            checked.append(checked_derivative(noun, cnp.astype(leaf, primal.dtype) if is_like else leaf, primal))
    return checked


def _inexact(values: Sequence[Any]) -> list[ArrayType]:
    return [one for one in map(type_of, values) if one.is_inexact]


def _transposed(linear: Closure, arity: int, inputs: Sequence[Input], modes: tuple[str, ...]) -> Closure:
    """A rule is linear in the derivatives that it is given, so its adjoint in them is the rule of the other mode."""
    program = linear.program()
    flags = [arity <= at < len(linear.inputs) for at in range(len(program.inputs))]

    def transpose(*tracers: Tracer) -> Any:
        zeros = [cnp.zeros(*one) for one in compress(program.inputs, flags)]
        count = len(program.outputs)
        request = {"mode": "reverse", "inputs": tuple(flags), "outputs": (True,) * count, "keep": (False,) * count}
        return bind(
            DERIVATIVE, *tracers[:arity], *zeros, *linear.captured, *tracers[arity:], program=program, **request
        )

    return trace(transpose, [*inputs, *map(Input, program.output_types)], modes).closure


class Differentiable:
    """A function to which derivative rules can be given, for good or within a `RuleSet`."""

    def __init__(self, function: Function, nondiff_argnums: Sequence[int] = ()) -> None:
        functools.update_wrapper(self, function, updated=())
        self._function, self._fixed_places = function, tuple(nondiff_argnums)
        self._rules: dict[str, Rule] = {}

    def __reduce_ex__(self, protocol: Any) -> Any:
        return global_name(self) or super().__reduce_ex__(protocol)

    def defjvp(self, jvp: Function) -> Function:
        """`jvp(*nondiff, primals, tangents)` returns the result and its tangent. Can be used as a decorator."""
        self._rules["forward"] = Rule("forward", (jvp,))
        return jvp

    def defjvps(self, *terms: Function | None) -> None:
        """One `term(tangent, result, *primals)` for each argument, or None. The tangent is their sum."""
        self.defjvp(functools.partial(self._sum_of_terms, terms))

    def _sum_of_terms(self, terms: Sequence[Function | None], primals: Sequence[Any], tangents: Sequence[Any]) -> Any:
        result = self(*primals)
        parts = [interpreted(term)(one, result, *primals) for term, one in zip(terms, tangents, strict=True) if term]
        return result, sum(parts, cnp.zeros_like(result))

    def defvjp(self, fwd: Function, bwd: Function) -> None:
        """`fwd(*args)` returns the result and residuals; `bwd(*nondiff, residuals, seed)`, a tuple of adjoints."""
        self._rules["reverse"] = Rule("reverse", (fwd, bwd))

    def _rules_in_force(self) -> dict[str, Rule]:
        for scope in reversed(state.rule_sets):
            if rules := {rule.mode: rule for target, rule in scope if target is self}:
                return rules
        return self._rules

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(self._function, (FunctionType, Transformed)):
            return self._invoke(functools.partial(self._function, **kwargs), args, kwargs)
        # A rule takes by position every argument that can be.
        bound = inspect.signature(self._function).bind(*args, **kwargs)
        bound.apply_defaults()
        return self._invoke(functools.partial(self._function, **bound.kwargs), bound.args, bound.kwargs)

    def _without_rules(self, function: Function, args: Sequence[Any]) -> Any:
        cause = f"'{getattr(self, '__name__', self)}' is differentiated, but has been given no rule"
        raise MissingRuleError(Diagnostic(sites.describe(sites.current_site()), cause, "call its defjvp or defvjp"))

    def _invoke(self, function: Function, args: Sequence[Any], options: dict[str, Any]) -> Any:
        """`function` has been given the keyword-only `options`, which the rules take too."""
        if state.graph is None and not any(isinstance(leaf, Eager) for leaf in tree.leaves(args)):
            return function(*args)
        function = interpreted(function)
        if state.session is not None:
            state.session.guards.add_state(self._rules)
        call = _Invocation(function, args, self._fixed_places)
        activity, needed = _modes_of(call.variables)
        levels, rules = current_modes(), self._rules_in_force()
        innermost = max(activity.bit_length() - 1, 0)
        # A linear function may be its own rule. Transposing that rule has to look inside it.
        if needed and (self, innermost) in state.transposing:
            return function(*args)
        if needed and not rules:
            return self._without_rules(function, args)
        body = trace(call.body, call.inputs(0))
        if any(var.activity for var in body.closure.captured):
            if not needed:
                return function(*args)
            cause = "a function with its own derivative rule closes over a value that is being differentiated"
            raise sites.error(TracerError, cause, "pass the value as an argument")

        # The innermost derivative uses the rule, and only those around it differentiate the rule in turn.
        outer, primals = (1 << innermost) - 1, call.inputs((1 << innermost) - 1)
        closures, reruns = {"program": body.closure}, False
        own = _stateful_calls(body.closure.equations)

        def is_repeat(equation: Equation) -> bool:
            """A rule also calls the function, for a result that is not used."""
            return _stateful_calls([equation]).keys() <= own.keys()

        for mode in needed:
            rule = rules.get(mode) or next(iter(rules.values()))
            rule = Rule(rule.mode, tuple(functools.partial(interpreted(one), **options) for one in rule.functions))
            given = _inexact(call.variables if rule.mode == "forward" else body.closure.outputs)
            transposes = rule.mode != mode
            inputs = [*primals, *(Input(one, outer | transposes << innermost) for one in given)]
            enclosing = state.transposing
            state.transposing += ((self, innermost),) * transposes
            try:
                modes = levels[:innermost] + ("reverse",) * transposes
                closure = trace(
                    functools.partial(call.apply_rule, rule, body), inputs, modes, is_repeat=is_repeat
                ).closure
            finally:
                state.transposing = enclosing
            for digest, effects in _stateful_calls(closure.equations).items():
                # An adjoint runs in the reverse sweep, where only `bwd` expects to.
                reruns |= (
                    (digest in own or transposes) if mode == "reverse" else digest in own and effects & CHANGES > 0
                )
            name = "tangent" if mode == "forward" else "adjoint"
            closures[name] = _transposed(closure, len(primals), primals, levels[:innermost]) if transposes else closure
        programs, captured = share_captures(list(closures.values()))
        named = {
            name: _derivatives_last(one, len(primals), len(captured))
            for name, one in zip(closures, programs, strict=True)
        }
        return tree.unflatten(
            body.structure, bind(CUSTOM, *call.variables, *captured, arity=len(primals), reruns=reruns, **named)
        )


def _stateful_calls(equations: Sequence[Equation]) -> dict[str, int]:
    """The effects of each foreign function that has some."""
    functions = (one for equation in equations if equation.effects for one in foreign_in(equation.parameters).values())
    return {function.digest: function.effects for function in functions if function.effects}


def _derivatives_last(program: Program, arity: int, captured: int) -> Program:
    """Moves the inputs that a rule closed over in front of its tangents or seeds."""
    count = len(program.inputs)
    order = [*range(arity), *range(count - captured, count), *range(arity, count - captured)]
    places = {old: new for new, old in enumerate(order)}

    def renumbered(numbers: Sequence[int]) -> tuple[int, ...]:
        return tuple(places.get(number, number) for number in numbers)

    instructions = [one._replace(operands=renumbered(one.operands)) for one in program.instructions]
    return Program(
        [program.inputs[old] for old in order], instructions, renumbered(program.outputs), program.output_types
    )


class custom_jvp(Differentiable):
    """A function with a forward rule, given by `defjvp`. Reverse mode transposes the rule."""


class custom_vjp(Differentiable):
    """A function with a reverse rule, given by `defvjp`. Forward mode transposes the rule."""


class RuleSet:
    """Rules that hold only inside `with rules:`, or within a call to `rules(f)`, and only in that thread.

    They replace all other rules of the functions and ops that they name.
    """

    def __init__(self) -> None:
        self._rules: list[tuple[Differentiable, Rule]] = []

    def defjvp(self, target: Differentiable, jvp: Function) -> "RuleSet":
        return self._add(target, Rule("forward", (jvp,)))

    def defvjp(self, target: Differentiable, fwd: Function, bwd: Function) -> "RuleSet":
        return self._add(target, Rule("reverse", (fwd, bwd)))

    def _add(self, target: Differentiable, rule: Rule) -> "RuleSet":
        if not isinstance(target, Differentiable):
            raise TypeError("a rule can be given only to a cotan.Op, a custom_jvp or a custom_vjp")
        self._rules.append((target, rule))
        return self

    def __enter__(self) -> "RuleSet":
        state.rule_sets += (tuple(self._rules),)
        return self

    def __exit__(self, *exception: object) -> None:
        state.rule_sets = state.rule_sets[:-1]

    def __call__(self, f: Function) -> Function:
        @made_by(self, f)
        def scoped(*args: Any, **kwargs: Any) -> Any:
            with self:
                return interpreted(f)(*args, **kwargs)

        return scoped
