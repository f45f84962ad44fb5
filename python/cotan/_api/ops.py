"""Ops that users define."""

import functools
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from cotan import _sites as sites
from cotan._api.custom import Differentiable
from cotan._api.reuse import remember
from cotan._forks import delaying_forks
from cotan._frontends.python.primitives.calls import FOREIGN
from cotan._frontends.python.record import ArrayType, Foreign, type_of
from cotan._frontends.python.tracer import bind
from cotan.errors import ShapeError
from cotan.numpy._operands import as_array, as_shape, check_dtype

Function = Callable[..., Any]


class Op(Differentiable):
    """An op on arrays, with its own shape rule and lowering.

    `shape(*operands)` is given objects with `.shape` and `.dtype`. It returns one of them or a `(shape, dtype)`, or a
    list of those for several results. `lower(result_types, *operands)` builds MLIR on ranked tensors at the current
    insertion point, and returns the results. Keywords of a call must be hashable, and are passed on to both, and
    to the rules.

    `defjvp` and `defvjp` give it a derivative. Without either, the ops that it lowers to are differentiated.
    """

    def __init__(self, name: str, *, shape: Function, lower: Function) -> None:
        super().__init__(self._bind)
        self.__name__ = self.__qualname__ = name
        self._shape, self._lower = shape, lower
        self._lowered: dict[Hashable, Foreign] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_lowered": {}}

    def __call__(self, *operands: Any, **options: Any) -> Any:
        return self._invoke(functools.partial(self._bind, **options), operands, options)

    def _without_rules(self, function: Function, args: Sequence[Any]) -> Any:
        return function(*args)

    def _result_type(self, described: Any) -> ArrayType:
        try:
            shape, dtype = type_of(described) if hasattr(described, "dtype") else described
            result = ArrayType(as_shape(shape), check_dtype(dtype))
        except (TypeError, ValueError):
            result = None
        if result is None or any(extent < 0 for extent in result.shape):
            raise sites.error(
                ShapeError, f"the shape rule of '{self.__name__}' returned {described!r}, not (shape, dtype)"
            )
        return result

    @delaying_forks()
    def _bind(self, *operands: Any, **options: Any) -> Any:
        from cotan._frontends.python.emit.user_ops import lower

        arrays = [as_array(operand) for operand in operands]
        inputs = [type_of(array) for array in arrays]
        described = self._shape(*inputs, **options)
        is_list = isinstance(described, list)
        results = [self._result_type(one) for one in (described if is_list else [described])]
        key = repr((inputs, results)), *sorted((name, type(value), value) for name, value in options.items())
        lowered = self._lowered.get(key) or lower(functools.partial(self._lower, **options), inputs, results)
        remember(self._lowered, key, lowered)
        # The types hold this trace's symbols.
        values = bind(FOREIGN, *arrays, function=Foreign(lowered.digest, results, lowered.define))
        return tuple(values) if is_list else values[0]
