"""Binds primitives: records them under a trace and computes them outside one, or when Python needs their values."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python import stepwise
from cotan._frontends.python.arrays import CALL, Eager, Tracer, record
from cotan._frontends.python.arrays import Array as Array
from cotan._frontends.python.arrays import TracedView as TracedView
from cotan._frontends.python.arrays import own as own
from cotan._frontends.python.arrays import var_of as var_of
from cotan._frontends.python.effects import (
    OUTSIDE,
    WRITES,
    WRITES_UNSAVED,
    check_holds_no_tensor,
    contents_of,
    holding_tensors,
    rewound,
)
from cotan._frontends.python.graph import Equation, Graph, Lost, Var, check_reachable, state
from cotan._frontends.python.primitives.calls import COND
from cotan._frontends.python.record import Primitive, Program, foreign_in, has_checks, has_sizes, type_of
from cotan._frontends.python.runtime import Runner
from cotan.errors import GraphError


def bind(primitive: Primitive, *operands: Any, **parameters: Any) -> Any:
    """Records a primitive in the open graph. If there is none, computes it."""
    if state.graph is not None:
        return record(primitive, *operands, **parameters)
    values = [concrete(operand) for operand in operands]
    primitive.result_types(*values, **parameters)
    computed = _compute(primitive, values, parameters, sites.current_site())
    return computed if primitive.variadic else computed[0]


def concrete(value: Any) -> Any:
    """The data of an operand where no graph is open."""
    var = value.current if type(value) is Tracer else value
    if not isinstance(var, Var):
        return value
    check_reachable(var)
    return var.value


def _compute(primitive: Primitive, values: Sequence[Any], parameters: dict[str, Any], site: sites.Site) -> list[Any]:
    has_tensors = any(isinstance(value, Eager) for value in values)
    if primitive is COND and state.graph is not None and not has_tensors:
        branch = parameters["on_true" if values[0] else "on_false"]
        if stepwise.is_simple(branch):
            return stepwise.Plan(branch).run(values[1:])
    if primitive.evaluate is None or has_tensors:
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
    return stepwise.run(runner, values) if runner.program.is_unrolled and stepwise.applies(runner) else runner(values)


def peek(var: Var) -> Any:
    """The value of a variable, or None if it depends on something that is not known until the compiled code runs."""
    if type(var) is Lost:
        check_reachable(var)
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
    if var.varies and state.session is not None:
        state.session.depend_on_value()
    return _data(var)


def run_checks(graph: Graph | None) -> None:
    """Raises now what compiled code would raise for the ops recorded so far, as far as their operands are known."""
    while graph is not None:
        equations, graph.checked = graph.equations[graph.checked :], len(graph.equations)
        for one in equations:
            if (one.results and one.results[0].value is not None) or not has_checks(one.primitive, one.parameters):
                continue
            if one.results:
                peek(one.results[0])
            elif not one.effects and not has_sizes(one.parameters.values()):
                values = [peek(operand) for operand in one.operands]
                if all(value is not None for value in values):
                    with sites.pinned(one.site):
                        _compute(one.primitive, values, one.parameters, one.site)
        graph = graph.parent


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
