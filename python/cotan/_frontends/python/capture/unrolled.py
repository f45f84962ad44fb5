"""Records the ops of a loop that runs in Python, at a few microseconds each.

Python runs again for the next call, so the values are at hand, and NumPy computes each op as in a plain call.
What the op stands for is traced once for each kind of operands, and is recorded as one call of that program.
"""

import itertools
import operator
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python.arrays import CALL, TracedView, Tracer
from cotan._frontends.python.capture import layouts
from cotan._frontends.python.capture.guards import MISSING, is_atom
from cotan._frontends.python.graph import Equation, Graph, Var, check_reachable, constant, state
from cotan._frontends.python.primitives.calls import CHECK
from cotan._frontends.python.record import ArrayType
from cotan._frontends.python.tracer import peek
from cotan.numpy._elementwise import sum_under_root
from cotan.numpy._indexing import getitem, updated
from cotan.numpy._operands import SUPPORTED

Function = Callable[..., Any]

_MOST_TEMPLATES = 1 << 15
_MOST_ITEMS = 32
_NUMBERS = {float: np.float64, int: np.int64, complex: np.complex128}
_SCALARS = frozenset({np.bool_, *(one.type for one in SUPPORTED), bool, *_NUMBERS})
_NUMPY_SCALARS = _SCALARS - {bool, *_NUMBERS}
_INEXACT = frozenset(one for one in _SCALARS if np.dtype(one).kind in "fc")
_BOUNDS = frozenset({int, type(None)})
_MOST_COMPARED_BYTES = 4096
_new_tuple, _pin = tuple.__new__, sites.pin

# For each argument, the kinds of Python's numbers that are operands.
FLOATS = float, complex
ALL_FLOATS, ALL_NUMBERS = itertools.repeat(FLOATS), [(*FLOATS, int)] * 2
_SUBSCRIPTED = (), (int,), (*FLOATS, int)


class _Unfit(Exception):
    """The op must be traced in full."""


@dataclass(slots=True)
class _Template:
    parameters: dict[str, Any]
    constants: list[Var]
    # The result, as it was traced; and whether that is the first operand itself.
    result: Tracer
    is_operand: bool
    # A norm's square is smooth at 0 only if it can be seen to be one.
    is_norm: bool
    # It keeps the site, whose `id` is in its key.
    site: sites.Site
    # The type of NumPy's result, once that has been seen to agree with the traced one, if there is no more to check.
    kind: type | None = None


_templates: dict[Any, _Template | None] = {}


def is_stepping() -> bool:
    return state.graph is not None and state.graph.is_stepping


def _take(graph: Graph, args: Any, numbers: Any, key: list[Any], variables: list[Var]) -> list[Any]:
    """The plain values of arguments. For each, Python's `numbers` of some types are operands, and others settings."""
    values = []
    for x, kinds in zip(args, numbers):  # noqa: B905
        kind = type(x)
        if kind is np.ndarray:
            x, kind = _traced(graph, x), Tracer
        if kind is Tracer:
            var = x._var if x.view is None else x.current
            value, equation = var.value, var.equation
            if value is None or equation is None or equation[0] is not CALL or var.graph is not graph:
                value = _look(graph, var)
            if x.types or (x.is_array and not var.shape):
                raise _Unfit
            variables.append(var)
            key += var.shape, var.dtype, x.weak or (x.layout and layouts.strides_of(x.layout))
            x = value.item() if x.weak else value
        elif kind in kinds or (kinds and kind in _NUMPY_SCALARS):
            known = graph.numbers.get(id(x))
            if known is None:
                known = graph.numbers[id(x)] = x, constant(_NUMBERS[kind](x) if kind in _NUMBERS else x)
            variables.append(known[1])
            key.append(kind)
        elif kind is slice and _BOUNDS.issuperset((type(x.start), type(x.stop), type(x.step))):
            key += kind, x.start, x.stop, x.step
        elif (kind is tuple or kind is list) and len(x) <= _MOST_ITEMS:
            key += kind, len(x)
            x = kind(_take(graph, x, itertools.repeat(kinds), key, variables))
        # A value need not have the layout that its array would have, on which these orders depend.
        elif kind is type or (is_atom(x) and not (kind is str and x.upper() in "AK")):
            key += kind, None, x
        else:
            raise _Unfit
        values.append(x)
    return values


def _look(graph: Graph, var: Var) -> Any:
    if var.graph is None and type(var.value) is np.ndarray:
        return var.value
    if var.graph is not graph:
        check_reachable(var)
    if var.equation is not None and (var.is_boxed or sum_under_root(var)):
        raise _Unfit
    value = var.value if isinstance(var.value, (np.ndarray, np.generic)) else peek(var)
    if value is None:
        graph.has_unknowns, graph.is_stepping = True, False
        raise _Unfit
    return value


def _traced(graph: Graph, array: Any) -> Tracer:
    session = state.session
    if array.dtype not in SUPPORTED or not array.shape:
        raise _Unfit
    if not session.may_read(array):
        return session.mirrored(array)  # type: ignore[no-any-return]
    # Only an effect can change a large array from outside. Any other may have changed since it was last used.
    writes = session.writes if array.nbytes > _MOST_COMPARED_BYTES and not session.birth_of(array) else None
    place = array.ctypes.data if writes is not None else id(array), array.shape, array.strides, array.dtype
    known = graph.arrays.get(place)
    if known is None or writes is None or known[0] != writes:
        data = known[1] if known and array.flags.c_contiguous and known[1].startswith(array) else array.tobytes()
        if known is None or known[1] != data:
            var = constant(np.frombuffer(data, array.dtype).reshape(array.shape))
            known = None, data, layouts.like(Tracer(var), array)
        # The array is kept, so that no other takes its address.
        known = graph.arrays[place] = writes, *known[1:3], writes is not None and array
    return known[2]  # type: ignore[no-any-return]


def _stand_ins(x: Any, numbers: Any, graph: Graph, inputs: list[Tracer]) -> Any:
    """An argument with an input of the graph for each operand that `_Operands.take` finds in it."""
    kind = type(x)
    if kind in (tuple, list):
        return kind([_stand_ins(one, numbers, graph, inputs) for one in x])
    if kind not in (Tracer, np.ndarray, *numbers) and not (isinstance(x, np.generic) and numbers):
        return x
    array = ArrayType((), np.dtype(kind)) if kind in _NUMBERS else ArrayType(x.shape, x.dtype)
    result = Tracer(graph.add_input(array, (1 << len(graph.modes)) - 1), kind in _NUMBERS or getattr(x, "weak", False))
    inputs.append(layouts.like(result, x))
    return result


def _trace(function: Function, args: Any, numbers: Any) -> _Template | None:
    session = state.session
    outer, guarded, inputs = state.graph, session.guarded, list[Tracer]()
    assert outer is not None
    state.graph, session.guarded = None, 0
    try:
        with Graph(outer.modes) as graph:
            result = function(*[_stand_ins(*pair, graph, inputs) for pair in zip(args, numbers, strict=False)])
            if type(result) is not Tracer or result.twins or any(one._var not in graph.inputs for one in inputs):
                return None
            var, view = result.current, result.view
            # NumPy has made the checks.
            graph.equations = [one for one in graph.equations if one.primitive is not CHECK]
            closure, is_norm = graph.close([var]), sum_under_root(var) is not None
    except Exception:
        return None
    finally:
        state.graph, session.guarded = outer, guarded
    is_simple_view = view and view.base is inputs[0] and view.stages is not None
    if (view and not is_simple_view) or any(result is one for one in inputs[1:]) or graph.locals:
        return None
    # Like the program around it, it is taken apart when it runs.
    program = replace(closure.program(), is_unrolled=True)
    return _Template({"program": program}, [*closure.captured], result, result is inputs[0], is_norm, sites.pin.site)


def record(plain: Function, traced: Function, args: Any, numbers: Any) -> Any:
    """`plain(*args)`, a pure function that `traced` stands for; or `MISSING`. For `numbers`, see `_take`."""
    graph: Any = state.graph
    variables: list[Var] = []
    key, activity = [plain, id(_pin.site), graph.modes], 0
    try:
        values = _take(graph, args, numbers, key, variables)
    except (_Unfit, OverflowError):
        return MISSING
    value = plain(*values)
    kind = type(value)
    for var in variables:
        activity |= var.activity
    if kind is not np.ndarray and (kind not in _INEXACT or not activity):
        return value if kind in _SCALARS else MISSING
    template = _templates.get(found := tuple(key), MISSING)
    if template is MISSING:
        if len(_templates) >= _MOST_TEMPLATES:
            _templates.clear()
        template = _templates[found] = _trace(traced, args, numbers)
    if template is None:
        return MISSING
    if kind in _NUMBERS:
        value = _NUMBERS[kind](value)
    like = template.result
    if kind is not template.kind:
        if (value.dtype, value.shape) != (like.dtype, like.shape) or (template.is_norm and not value.all()):
            return MISSING
        if (template.is_operand or like.view) and type(args[0]) is not Tracer:
            return MISSING
        if template.is_operand:
            return args[0]
        template.kind = None if template.is_norm or like.view else kind
    activity = like._var.activity and activity
    # A value with no derivative is a constant, and is freed as soon as the function drops it.
    var = Var(like._var, graph if activity else None, activity)
    var.value, var.varies = value, True
    if activity:
        variables += template.constants
        var.equation = _new_tuple(Equation, (CALL, variables, template.parameters, [var], template.site, 0, None, None))
        graph.checked += graph.checked == len(graph.equations)
        graph.equations.append(var.equation)
    result = Tracer(var, like.weak)
    result.is_array, result.is_number, result.layout = like.is_array, like.is_number, like.layout
    if like.view is not None:
        result.view = _view_like(like.view, args, plain is operator.getitem)
    return result


def _view_like(view: TracedView, args: Any, is_subscript: bool) -> TracedView:
    base, key = args[0], args[-1]
    is_contiguous = view.is_contiguous and (base.view is None or base.view.is_contiguous)
    if is_subscript:
        # The stages of the template hold its own indices.
        found = TracedView(base, lambda x: getitem(x, key), lambda x, new: updated(x, key, new), is_contiguous)
        found.key = key
    else:
        found = TracedView(base, view.read, view.write, is_contiguous)
        found.stages = view.stages
    return found


def subscript(traced: Function, array: Tracer, key: Any) -> Any:
    if type(key) is not int and type(key) is not slice and (key := _without_mask(array, key)) is MISSING:
        return MISSING
    return record(operator.getitem, traced, (array, key), _SUBSCRIPTED)


def _without_mask(array: Tracer, key: Any) -> Any:
    """A template cannot tell how many elements a mask selects, so it is given their positions."""
    if type(key) is list or (type(key) is tuple and list in map(type, key)):
        return MISSING
    if type(key) not in (Tracer, np.ndarray) or key.dtype != bool or not key.shape:
        return key
    try:
        (mask,) = _take(state.graph, [key], [()], [], [])  # type: ignore[arg-type]
    except _Unfit:
        return MISSING
    if mask.shape != array.shape[: mask.ndim]:
        return MISSING
    return tuple([Tracer(constant(positions)) for positions in mask.nonzero()])


def _stored(array: Any, key: Any, value: Any) -> Any:
    array = array.copy()
    array[key] = value
    return array


def assign(array: Tracer, new: Any) -> bool:
    """Gives an array new contents, if they are of its type."""
    if type(new) is not Tracer or (new.shape, new.dtype) != (array.shape, array.dtype):
        return False
    view = array.view
    if view is None or view.write is None or view.key is None or not store(view.base, view.key, new):
        array.assign(new)
    return True


def store(array: Tracer, key: Any, value: Any) -> bool:
    """`array[key] = value`. False if nothing has been done."""
    view = array.view
    if (view is not None and (view.key is None or view.write is None)) or (key := _without_mask(array, key)) is MISSING:
        return False
    new = record(_stored, updated, (array, key, value), _SUBSCRIPTED)
    return assign(array, new)
