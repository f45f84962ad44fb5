"""Maps a function over an axis of its arguments."""

import functools
from collections.abc import Callable
from typing import Any

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.staging import Input, protected, staged, trace
from cotan._api.wrappers import made_by
from cotan._frontends.python import tree
from cotan._frontends.python.batching import apply_batched
from cotan._frontends.python.capture.entry import adopted, interpreted
from cotan._frontends.python.primitives.layout import with_batch
from cotan._frontends.python.record import ArrayType
from cotan._frontends.python.tracer import Tracer, own
from cotan.errors import ShapeError


def _axes(name: str, axes: Any, structure: tree.Structure) -> list[Any]:
    spread = tree.spread(axes, structure)
    if spread is None:
        raise sites.error(ShapeError, f"{name}={axes} does not fit the structure {tree.describe(structure)}")
    return spread


def vmap(
    f: Callable[..., Any], in_axes: Any = 0, out_axes: Any = 0, *, axis_size: int | None = None
) -> Callable[..., Any]:
    """`f` for a batch of arguments. `in_axes` gives the batch axis of each, or None; keywords are mapped on axis 0."""

    def record(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        leaves, structure = tree.flatten((args, kwargs))
        axes = _axes("in_axes", in_axes, tree.flatten(args)[1]) + [0] * len(tree.leaves(kwargs))
        batches = [
            cnp.moveaxis(own(cnp.asarray(x)), axis, 0) for x, axis in zip(leaves, axes, strict=True) if axis is not None
        ]
        extents = [x.shape[0] for x in batches] + [axis_size] * (axis_size is not None)
        if not extents or any(extent != extents[0] for extent in extents):
            cause = f"the mapped axes have different extents: {[int(extent) for extent in extents]}"
            raise sites.error(ShapeError, cause if extents else "vmap needs an argument to map over, or axis_size")

        def one_example(*tracers: Tracer) -> Any:
            examples = iter(tracers)
            values = [protected(x) if axis is None else next(examples) for x, axis in zip(leaves, axes, strict=True)]
            args, kwargs = adopted(tree.unflatten(structure, values))
            return interpreted(f)(*args, **kwargs)

        mapped = [x for x, axis in zip(leaves, axes, strict=True) if axis is not None]
        rows = [
            Input(ArrayType(x.shape[1:], x.dtype), x.current.activity, batch=original)
            for x, original in zip(batches, mapped, strict=True)
        ]
        closure, outputs = trace(one_example, rows)
        flags = [True] * len(batches) + [False] * len(closure.captured)
        values, batched = apply_batched(
            closure.program(), [*batches, *map(Tracer, closure.captured)], flags, extents[0]
        )
        results = []
        for value, is_batched, axis in zip(values, batched, _axes("out_axes", out_axes, outputs), strict=True):
            if axis is None and is_batched:
                raise sites.error(ShapeError, "out_axes is None for a result that differs between examples")
            results.append(
                own(value if axis is None else cnp.moveaxis(with_batch(value, is_batched, extents[0]), 0, axis))
            )
        return tree.unflatten(outputs, results)

    @made_by(functools.partial(vmap, axis_size=axis_size), f, in_axes, out_axes)
    def mapped(*args: Any, **kwargs: Any) -> Any:
        return staged(lambda: record(args, kwargs))

    return mapped
