"""The emission of the primitives on arrays: one small op each, which the lowering fuses."""

from typing import Any

import numpy as np
from mlir import ir

from cotan._frontends.python.emit import scalars, structured
from cotan._frontends.python.emit.module import Emitted, Emitter, conform, emits, tensor_type
from cotan._frontends.python.emit.scalars import create
from cotan._frontends.python.emit.structured import (
    broadcast_access,
    from_index,
    generic,
    loop_index,
    tabulate,
    to_index,
)
from cotan._frontends.python.primitives import OUT_OF_RANGE, reductions
from cotan._frontends.python.primitives.layout import INDEX
from cotan._frontends.python.record import ArrayType
from cotan._frontends.python.sizes import Extent, Shape, is_empty
from cotan._lowering.tensor.repeats import REPEATS
from cotan.dialects import cotan_linalg
from cotan.dialects import structured as nests

Axes = tuple[int, ...]
_BOOL = np.dtype(bool)


@emits("identity")
def _identity(emitter: Emitter, result: ArrayType, x: Emitted) -> ir.Value:
    return x.value


@emits("literal")
def _literal(emitter: Emitter, result: ArrayType, value: Any, dtype: str) -> ir.Value:
    return scalars.constant(value, result.dtype)


@emits("size")
def _size(emitter: Emitter, result: ArrayType, size: Extent) -> ir.Value:
    return from_index(emitter.index(size))


@emits("iota")
def _iota(emitter: Emitter, result: ArrayType, size: Extent) -> ir.Value:
    return tabulate(emitter, result, [], lambda: from_index(loop_index(0)))


@emits("elementwise")
def _elementwise(emitter: Emitter, result: ArrayType, *operands: Emitted, op: str, dtype: str) -> ir.Value:
    def body(*elements: ir.Value) -> ir.Value:
        remaining = iter(elements)
        values = [next(remaining) if x.shape else x.value for x in operands]
        return scalars.apply(op, values, operands[-1].dtype, result.dtype)

    inputs = [(x.value, broadcast_access(x.shape, result.shape)) for x in operands if x.shape]
    return tabulate(emitter, result, inputs, body) if result.shape else body()


@emits("broadcast")
def _broadcast(emitter: Emitter, result: ArrayType, x: Emitted, shape: Shape) -> ir.Value:
    if not x.shape:
        return structured.fill(emitter, result, x.value)
    return tabulate(emitter, result, [(x.value, broadcast_access(x.shape, shape))], lambda element: element)


@emits("repeat")
def _repeat(emitter: Emitter, result: ArrayType, x: Emitted, extent: Extent) -> ir.Value:
    emitter.module.operation.attributes[REPEATS] = ir.UnitAttr.get()
    return _broadcast(emitter, result, x, result.shape)


@emits("reshape")
def _reshape(emitter: Emitter, result: ArrayType, x: Emitted, shape: Shape) -> ir.Value:
    if not shape and x.shape:
        return structured.extract_slice(emitter, x.value, result, (0,) * len(x.shape), (), ())
    if not x.shape:
        return structured.fill(emitter, result, x.value)
    return structured.reshape(emitter, x.value, x.shape, result)


@emits("transpose")
def _transpose(emitter: Emitter, result: ArrayType, x: Emitted, axes: Axes) -> ir.Value:
    return tabulate(emitter, result, [(x.value, [axes.index(axis) for axis in range(len(axes))])], lambda one: one)


@emits("reverse")
def _reverse(emitter: Emitter, result: ArrayType, x: Emitted, axes: Axes) -> ir.Value:
    return x.value if is_empty(x.shape) else nests.flip(x.value, axes)


@emits("windows")
def _windows(emitter: Emitter, result: ArrayType, x: Emitted, axis: int, width: Extent) -> ir.Value:
    if is_empty(result.shape):
        return structured.zeros(emitter, result)
    rank = len(result.shape)
    *at, within = (ir.AffineDimExpr.get(loop) for loop in range(rank))
    at[axis] += within
    source = nests.Operand(x.value, ir.AffineMap.get(rank, 0, at))
    output = nests.Operand(emitter.empty(result), nests.projection(rank))
    return nests.generic([source], [output], lambda element, _: [element]).result


@emits("slice")
def _slice(emitter: Emitter, result: ArrayType, x: Emitted, starts: Shape, shape: Shape, steps: Shape) -> ir.Value:
    return structured.extract_slice(emitter, x.value, result, starts, shape, steps)


@emits("update_slice")
def _update_slice(emitter: Emitter, result: ArrayType, x: Emitted, update: Emitted, starts: Shape, steps: Shape) -> Any:
    return structured.insert_slice(emitter, update, x.value, starts, update.shape, steps)


@emits("concatenate")
def _concatenate(emitter: Emitter, result: ArrayType, *parts: Emitted, axis: int) -> ir.Value:
    if is_empty(result.shape):
        return structured.zeros(emitter, result)
    whole, starts = emitter.empty(result), [0] * len(result.shape)
    for part in parts:
        whole = structured.insert_slice(emitter, part, whole, (*starts,), part.shape, (1,) * len(starts))
        starts[axis] += part.shape[axis]
    return whole


@emits("check_index")
def _check_index(emitter: Emitter, result: ArrayType, indices: Emitted, size: Extent, axis: int) -> ir.Value:
    bound = from_index(emitter.index(size))

    def wrap(index: ir.Value) -> ir.Value:
        negative = scalars.apply("less", [index, scalars.constant(0, INDEX)], INDEX)
        return scalars.apply("where", [negative, scalars.apply("add", [index, bound], INDEX), index], INDEX)

    def outside(index: ir.Value) -> ir.Value:
        return scalars.apply("greater_equal", [index, bound], np.dtype(np.uint64))

    loops = range(len(result.shape))
    if result.shape:
        wrapped = tabulate(emitter, result, [(indices.value, loops)], wrap)
        start = scalars.constant(False, _BOOL)
        (found,) = generic(
            len(loops),
            [(wrapped, loops)],
            [(start, ())],
            lambda index, seen: [scalars.apply("add", [seen, outside(index)], _BOOL)],
        )
        is_bad = conform(found, start.type)
    else:
        wrapped = wrap(indices.value)
        is_bad = outside(wrapped)
    message = ir.StringAttr.get(f"{OUT_OF_RANGE} for axis {axis}")
    ir.Operation.create("cotan.fault", [], [is_bad], {"message": message})
    return wrapped


def _one_pick(x: Emitted, indices: tuple[Emitted, ...], axes: Axes) -> tuple[Shape, Shape, Shape]:
    """The window that scalar indices pick."""
    at = dict(zip(axes, indices, strict=True))
    starts = tuple(to_index(at[axis].value) if axis in at else 0 for axis in range(len(x.shape)))
    return starts, tuple(1 if axis in at else extent for axis, extent in enumerate(x.shape)), (1,) * len(x.shape)


def _other_loops(x: Emitted, indices: tuple[Emitted, ...], axes: Axes) -> dict[int, int]:
    others = [axis for axis in range(len(x.shape)) if axis not in axes]
    return {axis: loop for loop, axis in enumerate(others, len(indices[0].shape))}


@emits("gather")
def _gather(emitter: Emitter, result: ArrayType, x: Emitted, *indices: Emitted, axes: Axes) -> ir.Value:
    if is_empty(x.shape):
        return structured.zeros(emitter, result)
    if not indices[0].shape:
        return structured.extract_slice(emitter, x.value, result, *_one_pick(x, indices, axes))
    others = _other_loops(x, indices, axes)

    def body(*picked: ir.Value) -> ir.Value:
        place = [
            loop_index(others[axis]) if axis in others else to_index(picked[axes.index(axis)])
            for axis in range(len(x.shape))
        ]
        return create("tensor.extract", x.value.type.element_type, [x.value, *place])

    return tabulate(emitter, result, [(index.value, range(len(index.shape))) for index in indices], body)


@emits("scatter")
def _scatter(
    emitter: Emitter, result: ArrayType, x: Emitted, updates: Emitted, *indices: Emitted, axes: Axes, combine: Any
) -> ir.Value:
    if is_empty(x.shape) or is_empty(updates.shape):
        return x.value
    if not indices[0].shape:
        window = _one_pick(x, indices, axes)
        picked = ArrayType(reductions.without(x.shape, axes), x.dtype)
        new = conform(updates.value, tensor_type(picked)) if picked.shape else updates.value
        if combine == "add":
            old = Emitted(structured.extract_slice(emitter, x.value, picked, *window), *picked)
            new = _elementwise(emitter, picked, old, updates, op="add", dtype="")
        return structured.insert_slice(emitter, Emitted(new, *picked), x.value, *window)
    others = _other_loops(x, indices, axes)

    def coordinates(axis: int) -> ir.Value:
        index_tensor = ir.RankedTensorType.get(updates.value.type.shape, ir.IndexType.get())
        empty = create("tensor.empty", index_tensor, emitter.dynamic(updates.shape))
        if axis in others:
            return tabulate(emitter, updates, [], lambda: loop_index(others[axis]), empty)
        index = indices[axes.index(axis)]
        return tabulate(emitter, updates, [(index.value, range(len(index.shape)))], to_index, empty)

    return cotan_linalg.scatter(x.value, [coordinates(axis) for axis in range(len(x.shape))], updates.value, combine)


def _neutral(op: str, dtype: np.dtype[Any]) -> Any:
    if op in ("add", "multiply"):
        return int(op == "multiply")
    if dtype.kind == "f":
        least, greatest = -np.inf, np.inf
    else:
        least, greatest = (0, 1) if dtype.kind == "b" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
    return least if op == "maximum" else greatest


@emits("reduce")
def _reduce(emitter: Emitter, result: ArrayType, x: Emitted, op: str, axes: Axes) -> ir.Value:
    loops = range(len(x.shape))
    start = structured.fill(emitter, result, scalars.constant(_neutral(op, x.dtype), x.dtype))
    return generic(
        len(loops),
        [(x.value, loops)],
        [(start, reductions.without((*loops,), axes))],
        lambda element, total: [scalars.apply(op, [total, element], x.dtype)],
    )[0]


@emits("find_extreme")
def _find_extreme(emitter: Emitter, result: ArrayType, x: Emitted, op: str, axis: int) -> ir.Value:
    # The least position that holds the extreme, or a NaN: both steps are plain reductions, in any order.
    loops = range(len(x.shape))
    kept = reductions.without((*loops,), (axis,))
    extreme = _reduce(emitter, ArrayType(result.shape, x.dtype), x, "maximum" if op == "argmax" else "minimum", (axis,))
    beyond = scalars.constant(np.iinfo(INDEX).max, INDEX)

    def body(element: ir.Value, best: ir.Value, first: ir.Value) -> list[ir.Value]:
        tests = [scalars.apply("equal", [element, best], x.dtype), scalars.apply("not_equal", [element] * 2, x.dtype)]
        here = scalars.apply("where", [scalars.apply("add", tests, _BOOL), from_index(loop_index(axis)), beyond], INDEX)
        return [scalars.apply("minimum", [first, here], INDEX)]

    start = structured.fill(emitter, result, beyond)
    return generic(len(loops), [(x.value, loops), (extreme, kept)], [(start, kept)], body)[0]


@emits("cumsum")
def _cumsum(emitter: Emitter, result: ArrayType, x: Emitted, **options: Any) -> ir.Value:
    return cotan_linalg.cumsum(x.value, **options)


@emits("contract")
def _contract(emitter: Emitter, result: ArrayType, a: Emitted, b: Emitted, left: Axes, right: Axes, out: Axes) -> Any:
    order = list(dict.fromkeys((*out, *left, *right)))

    def body(first: ir.Value, second: ir.Value, total: ir.Value) -> list[ir.Value]:
        return [scalars.apply("add", [total, scalars.apply("multiply", [first, second], a.dtype)], a.dtype)]

    inputs = [(x.value, [order.index(label) for label in labels]) for x, labels in ((a, left), (b, right))]
    return generic(len(order), inputs, [(structured.zeros(emitter, result), range(len(out)))], body)[0]


@emits("solve")
def _solve(emitter: Emitter, result: ArrayType, a: Emitted, b: Emitted) -> ir.Value:
    return cotan_linalg.solve(a.value, b.value)


@emits("cholesky")
def _cholesky(emitter: Emitter, result: ArrayType, a: Emitted) -> ir.Value:
    return cotan_linalg.cholesky(a.value)


@emits("slogdet")
def _slogdet(emitter: Emitter, results: list[ArrayType], a: Emitted) -> Any:
    return cotan_linalg.slogdet(a.value)


@emits("fft")
def _fft(
    emitter: Emitter, result: ArrayType, x: Emitted, axis: int, extent: Extent, dtype: str, inverse: bool, power: float
) -> ir.Value:
    how, type = cotan_linalg.Fourier(axis, inverse, power, doubled=result.dtype.kind == "f"), tensor_type(result)
    if not type.is_dynamic_dim(axis % type.rank) and not x.value.type.is_dynamic_dim(axis % type.rank):
        return cotan_linalg.fft_along(x.value, type, how)
    size = extent if isinstance(extent, int) else emitter.index(extent)
    return conform(cotan_linalg.fft_by_steps(x.value, size, type.element_type, how), type)
