"""Numbers whose type depends on the path that compiled code takes, as that of `max(0, x)` does.

Such a value is held in the widest of its `types`. Its `tag` is a traced integer that says which one a plain call would
have. Few programs can tell, and `emit.tags` drops the tags of the others.
"""

import functools
import operator
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._frontends.python import tree
from cotan._frontends.python.arrays import Tracer, record
from cotan._frontends.python.graph import Misprediction, state
from cotan._frontends.python.primitives.calls import CHECK
from cotan._frontends.python.primitives.elementwise import ELEMENTWISE
from cotan._frontends.python.primitives.layout import LITERAL, TAG
from cotan._frontends.python.sizes import Size
from cotan._frontends.python.tracer import peek

# Promotion is the union of these bits.
_KINDS = {"b": 0, "i": 1, "u": 1, "f": 3, "c": 7}
KIND_BITS, _NUMPY, _DOUBLE = 7, 8, 16
_LEAST_INEXACT = 2**53


@functools.cache
def code_of(kind: type) -> Any:
    dtype, is_numpy = np.dtype(kind), issubclass(kind, np.generic)
    is_double = is_numpy and dtype.itemsize == (16 if dtype.kind == "c" else 8)
    return TAG.type(_KINDS[dtype.kind] | _NUMPY * is_numpy | _DOUBLE * is_double)


def held_type(x: Any) -> type:
    if isinstance(x, (int, float, complex, Size)):
        return int if type(x) is Size else type(x)
    return type(x.dtype.type(0).item()) if type(x) is Tracer and x.weak else x.dtype.type  # type: ignore[no-any-return]


def tag_of(x: Any) -> Any:
    return x.tag if type(x) is Tracer and x.types else code_of(held_type(x))


def varies_in_dtype(x: Any) -> bool:
    """Not merely between Python's float and NumPy's."""
    return type(x) is Tracer and any(np.dtype(kind) != x.dtype for kind in x.types)


def as_operand(tag: Any) -> Any:
    """A known tag is a literal, since any other constant is an argument of the compiled code."""
    return record(LITERAL, value=int(tag), dtype=TAG.str) if type(tag) is TAG.type else tag


def _applied(op: str, *operands: Any, dtype: Any = TAG) -> Any:
    return record(ELEMENTWISE, *map(as_operand, operands), op=op, dtype=np.dtype(dtype).str)


def give_types(result: Tracer, types: Iterable[type], tags: Sequence[Any]) -> None:
    """`result` has one of `types`, by promotion from operands that have these tags."""
    result.types = found if (found := frozenset(types)) != {held_type(result)} else frozenset()
    if result.types:
        codes = [*map(code_of, result.types)]
        tag = functools.reduce(operator.and_, codes)
        for other in tags:
            tag = _applied("bitwise_or", tag, other)
        result.tag = _applied("bitwise_and", tag, functools.reduce(operator.or_, codes))


def chosen_tag(condition: Any, first: Any, second: Any) -> Tracer:
    return _applied("where", condition, tag_of(first), tag_of(second))  # type: ignore[no-any-return]


def type_for(code: Any, types: Iterable[type]) -> type | None:
    found = [kind for kind in types if code_of(kind) == code]
    return found[0] if len(found) == 1 else None


def converted(value: Any, kind: type) -> Any:
    return (value if np.dtype(kind).kind == "c" else value.real).astype(kind)


def exact(x: Any) -> Any:
    """`x` in the type that a plain call has, if Python can find that out now."""
    if type(x) is not Tracer or not x.types or state.graph is None:
        return x
    code = peek(x.tag.current)
    if code is None or (kind := type_for(code, x.types)) is None:
        return x
    dtype = np.dtype(kind)
    if dtype.kind in "iu" and x.dtype.kind == "f" and np.any(abs(peek(x.current)) >= _LEAST_INEXACT):
        raise sites.error(Misprediction, "an integer is too large for the float that another path gives")
    part = _applied("real", x, dtype=np.finfo(x.dtype).dtype) if x.dtype.kind == "c" != dtype.kind else x
    result = Tracer(_applied("convert", part, dtype=dtype).current if dtype != part.dtype else part.current)
    result.weak = not issubclass(kind, np.generic)
    result.is_array, result.layout = x.is_array, x.layout
    return result


def expect_held_type(array: Tracer) -> None:
    """Before a store, which in an array of integers would be rounded."""
    failed = _applied("not_equal", array.tag, code_of(held_type(array)), dtype=bool)
    record(CHECK, failed, cause="the function stores into an array whose dtype depends on the path that it has taken")


class _Tagged:
    """A result of compiled code, which gets its type back when its tree is rebuilt."""

    def __init__(self, x: Tracer) -> None:
        self.x = x


def _restored(types: frozenset[type], children: list[Any]) -> Any:
    value, tag = children
    if type(value) is Tracer:
        value.types, value.tag = types, tag
    elif isinstance(value, (np.ndarray, np.generic)) and (kind := type_for(tag, types)):
        return converted(value, kind)
    return value


tree.register_pytree_node(_Tagged, lambda node: ([node.x, node.x.tag], node.x.types), _restored)


def keeping_types(result: Any) -> Any:
    """For what a function returns and is not differentiated."""
    if not any(map(varies_in_dtype, tree.leaves(result))):
        return result
    return tree.map_leaves(lambda x: _Tagged(x) if varies_in_dtype(x) else x, result)
