"""Extents and offsets that compiled code computes, such as the length of `x[i:j]` in a captured loop."""

import operator
from typing import Any

import numpy as np

from cotan._frontends.python.arrays import IDENTITY, Tracer, record
from cotan._frontends.python.graph import Var, state
from cotan._frontends.python.primitives.calls import CHECK, DEFINE
from cotan._frontends.python.primitives.elementwise import ELEMENTWISE
from cotan._frontends.python.primitives.layout import INDEX, LITERAL, SIZE
from cotan._frontends.python.sizes import LocalSymbol, Size, holds, is_local
from cotan._frontends.python.tracer import peek

# How far back two integers are compared, to see that they are computed alike.
_DEPTH = 5
_ARITHMETIC = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul}


def is_in_region() -> bool:
    return state.graph is not None and state.graph.is_captured


def may_stay_open(x: Tracer) -> bool:
    """Whether an extent that depends on `x` is to be a symbol. If not, Python needs the value of `x`."""
    if is_in_region():
        return x.current.varies or peek(x.current) is None
    return x.current.varies and state.session is not None and state.session.open_extent()


def _value(extent: Any) -> Any:
    return record(SIZE, size=extent) if type(extent) is Size else record(LITERAL, value=int(extent), dtype=INDEX.str)


def _computed(op: str, *extents: Any, dtype: Any = INDEX) -> Any:
    return record(ELEMENTWISE, *map(_value, extents), op=op, dtype=dtype.str)


def expression(var: Var, depth: int = _DEPTH) -> Any:
    """Equal for two variables that are sure to have the same value."""
    equation = var.equation
    if not depth or equation is None or equation.primitive.variadic:
        return var
    operands = [expression(operand, depth - 1) for operand in equation.operands]
    return operands[0] if equation.primitive is IDENTITY else (equation.primitive, repr(equation.parameters), *operands)


def define(value: Tracer, least: tuple[Any, ...] = (), greatest: tuple[Any, ...] = (), is_index: bool = False) -> Any:
    """A size that equals a traced integer, which must lie within these bounds."""
    key, graph = expression(value.current), state.graph
    assert graph is not None
    scope: Any = graph
    while scope is not None:
        if key in scope.symbols:
            return scope.symbols[key]
        scope = scope.parent if scope.is_captured else None
    graph.locals.append(local := LocalSymbol(len(graph.locals), least, greatest, is_index))
    record(DEFINE, value, symbol=local.name)
    return graph.symbols.setdefault(key, local.size())


def size_of(var: Var, depth: int = _DEPTH) -> Any:
    """A traced integer as a polynomial, so that `k + 3` is known to be 3 more than `k`."""
    equation = var.equation
    if var.dtype != INDEX:
        return define(record(ELEMENTWISE, var, op="convert", dtype=INDEX.str))
    if equation is not None and depth:
        primitive, parameters = equation.primitive, equation.parameters
        if primitive is LITERAL or primitive is SIZE:
            return parameters["value" if primitive is LITERAL else "size"]
        if primitive is IDENTITY or (primitive is ELEMENTWISE and parameters["op"] in _ARITHMETIC):
            operands = [size_of(operand, depth - 1) for operand in equation.operands]
            return operands[0] if primitive is IDENTITY else _ARITHMETIC[parameters["op"]](*operands)
    return define(Tracer(var))


def _ordered(first: Any, second: Any) -> tuple[Any, Any] | None:
    if holds(first - second, operator.le):
        return first, second
    return (second, first) if not is_local(first - second) or holds(first - second, operator.ge) else None


def _shared_bounds(first: Any, second: Any, relation: Any) -> tuple[int, ...]:
    return (0,) if holds(first, relation) and holds(second, relation) else ()


def greater_of(first: Any, second: Any, greatest: tuple[Any, ...] = ()) -> Any:
    if pair := _ordered(first, second):
        return pair[1]
    return define(_computed("maximum", first, second), (first, second), greatest)


def lesser_of(first: Any, second: Any) -> Any:
    if pair := _ordered(first, second):
        return pair[0]
    return define(_computed("minimum", first, second), _shared_bounds(first, second, operator.ge), (first, second))


def clamped(bound: Any, size: Any, least: Any, greatest: Any) -> Any:
    """A bound of a slice, counted from the start of the axis and kept within it."""
    is_negative = holds(bound, operator.lt)
    if is_negative is not None:
        return greater_of(bound + size, least, (greatest,)) if is_negative else lesser_of(bound, greatest)
    sides = _computed("maximum", bound + size, least), _computed("minimum", bound, greatest)
    test = _computed("less", bound, 0, dtype=np.dtype(bool))
    return define(record(ELEMENTWISE, test, *sides, op="where", dtype=INDEX.str), (least,), (greatest,))


def expect_zero(size: Size) -> None:
    record(CHECK, _computed("not_equal", size, 0, dtype=np.dtype(bool)), cause="two extents differ")
