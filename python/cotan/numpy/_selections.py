"""`x[mask]`, where only compiled code knows how many elements are selected.

Most such selections are summed, or stored back under the same mask. Those uses are restated with `where` on the whole
array, which leaves the gathering of the elements unused.
"""

import math
from typing import Any

from cotan._frontends.python.arrays import IDENTITY, Tracer, record
from cotan._frontends.python.graph import Var, state
from cotan._frontends.python.primitives.elementwise import ELEMENTWISE
from cotan._frontends.python.primitives.indexing import GATHER, SCATTER
from cotan._frontends.python.primitives.layout import BROADCAST, INDEX, IOTA, RESHAPE, SLICE
from cotan._frontends.python.primitives.reductions import CUMSUM, REDUCE
from cotan._frontends.python.sizes import is_local
from cotan.numpy._elementwise import where
from cotan.numpy._extents import define, expression
from cotan.numpy._operands import cast, literal

# How many elementwise ops may lie between a selection and its use.
_MOST_OPS = 32


def positions(mask: Tracer) -> list[Any]:
    """`np.nonzero(mask)`, whose length is a local symbol. The positions are known to be in range."""
    assert state.graph is not None
    shape, size = mask.shape, math.prod(mask.shape)
    flat = record(RESHAPE, mask, shape=(size,))
    count = define(record(REDUCE, cast(mask, INDEX), op="add", axes=tuple(range(len(shape)))), (0,), (size,))
    # The elements that are left out all go to one spare place.
    places = where(flat, record(CUMSUM, cast(flat, INDEX), axis=0, exclusive=True, reverse=False), count)
    found = record(BROADCAST, literal(0, INDEX), shape=(count + 1,))
    found = record(SCATTER, found, record(IOTA, size=size), places, axes=(0,), combine="set")
    found = record(SLICE, found, starts=(0,), shape=(count,), steps=(1,))
    indices = (
        [found // math.prod(shape[axis + 1 :]) % extent for axis, extent in enumerate(shape)] if shape[1:] else [found]
    )
    state.graph.masks |= {index.current: mask.current for index in indices}
    return indices


def is_position(index: Any) -> bool:
    return type(index) is Tracer and state.graph is not None and index.current in state.graph.masks


def unselected(x: Any) -> tuple[Tracer, Tracer] | None:
    """`mask` and `whole`, if `x` is `whole[mask]` and they have one shape."""
    if type(x) is not Tracer or len(x.shape) != 1 or not is_local(x.shape[0]) or state.graph is None:
        return None
    masks, found, wholes = state.graph.masks, list[Var](), dict[Var, Any]()

    def whole(var: Var) -> Any:
        equation = var.equation
        if not var.shape or var in wholes:
            return wholes.get(var, var)
        if equation is None or len(wholes) > _MOST_OPS:
            return None
        primitive, (source, *rest) = equation.primitive, equation.operands or [var]
        wholes[var] = None
        if primitive is GATHER and len(rest) == len(source.shape) and all(one in masks for one in rest):
            if len({masks[one] for one in rest}) == 1 and len(masks[rest[0]].shape) == len(rest):
                found.append(masks[rest[0]])
                wholes[var] = source
        elif primitive in (ELEMENTWISE, IDENTITY):
            operands = [whole(one) for one in equation.operands]
            if all(one is not None for one in operands) and len({expression(one) for one in found}) == 1:
                # The op may be singular at an element that is left out, and no NaN may come back from there.
                operands = [where(Tracer(found[0]), Tracer(one), False) if one.activity else one for one in operands]
                wholes[var] = record(primitive, *operands, **equation.parameters).current
        return wholes[var]

    result = whole(x.current)
    return None if result is None else (Tracer(found[0]), Tracer(result))
