"""The vector dialect.

Only packing, unpacking and `fma` have rules. Every other op is restated lane by lane, on NumPy arrays of scalar values,
and LLVM packs the lanes again. Scalable vectors, whose lanes cannot be counted, have no derivative.
"""

from __future__ import annotations

import contextlib
import functools
import itertools
import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from mlir import ir
from mlir.dialects import arith, memref, tensor, vector

from cotan._models.scalars import multiply_add
from cotan.dialects import shaped
from cotan.dialects.structured import Operand, generic, projection
from cotan.rules import (
    Cost,
    Flow,
    Forward,
    Linear,
    Part,
    Reverse,
    Sweep,
    build,
    decomposition,
    elementwise,
    inactive,
    layout,
    model,
)

elementwise("vector.fma", cost=Cost.ARITHMETIC)(multiply_add)
inactive("vector.constant_mask", "vector.create_mask", "vector.step", "vector.vscale", cost=Cost.INTEGER)
inactive("vector.print")


def _has_floats(op: ir.OpView) -> bool:
    return layout.is_float(build.element_type(op.results[0].type))


class Packing(Linear):
    """Lanes of integers may carry the bits of floats, and move as bytes."""

    cost = Cost.INTEGER

    def lanes(self, op: ir.OpView) -> tuple[ir.Value, Sequence[ir.Value]]:
        raise NotImplementedError

    def _moves(self, op: ir.OpView) -> Iterator[tuple[ir.Value, int, ir.Value, int, int]]:
        whole, lanes = self.lanes(op)
        size = layout.size_of(whole.type.element_type)
        for index, lane in enumerate(lanes):
            yield (
                (whole, index * size, lane, 0, size) if whole == op.results[0] else (lane, 0, whole, index * size, size)
            )

    def _carried(self, op: ir.OpView, ctx: Sweep) -> Iterator[tuple[Part, Part]]:
        for target, at, source, start, size in self._moves(op):
            for part in ctx.active_parts(target):
                if at <= part.offset < at + size:
                    yield part, Part(source, start + part.offset - at, part.type)

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        if _has_floats(op):
            # A lane that is left out may be infinite.
            for result in op.results:
                flow.depends(result, *op.operands, conditional=len(op.results) > 1)
        for move in () if _has_floats(op) else self._moves(op):
            flow.moves(*move)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        if _has_floats(op):
            super().tangent(op, ctx)
        for target, source in () if _has_floats(op) else self._carried(op, ctx):
            ctx.set_tangent(target, ctx.tangent(source))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if _has_floats(op):
            self.float_adjoint(op, ctx)
        for target, source in () if _has_floats(op) else self._carried(op, ctx):
            ctx.accumulate(source, ctx.adjoint(target))

    def float_adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        raise NotImplementedError


@model("vector.from_elements")
class Pack(Packing):
    def lanes(self, op: ir.OpView) -> tuple[ir.Value, Sequence[ir.Value]]:
        return op.results[0], list(op.operands)

    def float_adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if (adjoint := ctx.adjoint(op.results[0])) is not None:
            for element, lane in zip(op.operands, _lanes(adjoint).flat, strict=True):
                ctx.accumulate(element, lane)


@model("vector.to_elements")
class Unpack(Packing):
    def lanes(self, op: ir.OpView) -> tuple[ir.Value, Sequence[ir.Value]]:
        return op.operands[0], list(op.results)

    def float_adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        lanes = [ctx.adjoint_or_zero(result) for result in op.results]
        ctx.accumulate(op.operands[0], vector.from_elements(op.operands[0].type, lanes))


def _array(values: Sequence[ir.Value], shape: Sequence[int]) -> np.ndarray:
    return np.fromiter(values, dtype=object, count=len(values)).reshape(shape)


def _lanes(value: ir.Value) -> np.ndarray:
    if not isinstance(value.type, ir.VectorType):
        return _array([value], ())
    packing = shaped.producer(value)
    if packing is not None and packing.name == "vector.from_elements":
        return _array(list(packing.operands), value.type.shape)
    types = [value.type.element_type] * math.prod(value.type.shape)
    return _array(list(build.op("vector.to_elements", [value], types).results), value.type.shape)


def _map(function: Callable[..., ir.Value], *arrays: np.ndarray) -> np.ndarray:
    arrays = np.broadcast_arrays(*arrays)
    return _array([function(*lanes) for lanes in zip(*(array.flat for array in arrays), strict=True)], arrays[0].shape)


_ByLane = Callable[[ir.OpView], Sequence["np.ndarray | ir.Value"]]
_BY_LANE: dict[str, _ByLane] = {}


def _is_scalable(op: ir.OpView) -> bool:
    return any(isinstance(each.type, ir.VectorType) and each.type.scalable for each in (*op.operands, *op.results))


def _mask_around(op: ir.OpView) -> np.ndarray | None:
    parent = op.operation.parent
    return _lanes(parent.operands[0]) if parent.name == "vector.mask" else None


def by_lane(*names: str) -> Callable[[_ByLane], _ByLane]:
    """Registers a function that gives the lanes of each result of an op. What is not an array is a whole result."""

    def register(function: _ByLane) -> _ByLane:
        def decompose(op: ir.OpView) -> list[ir.Value] | None:
            if op.operation.parent.name == "vector.mask" or _is_scalable(op):
                return None
            return [_packed(lanes, result.type) for lanes, result in zip(function(op), op.results, strict=True)]

        _BY_LANE.update({f"vector.{name}": function for name in names})
        decomposition(*(f"vector.{name}" for name in names))(decompose)
        return function

    return register


def _packed(lanes: np.ndarray | ir.Value, type: ir.Type) -> ir.Value:
    if not isinstance(lanes, np.ndarray):
        return lanes
    return vector.from_elements(type, list(lanes.flat)) if isinstance(type, ir.VectorType) else lanes.item()


@decomposition("vector.mask")
def under_mask(op: ir.OpView) -> list[ir.Value] | None:
    """The function of the op inside minds the mask itself, where more than the lanes of its result depend on it."""
    inner, (mask, *passed) = build.block_of(op).operations[0], op.operands
    name = inner.operation.name
    if _is_scalable(op) or (name not in _BY_LANE and name != "vector.yield"):
        return None
    found = _BY_LANE[name](inner) if name in _BY_LANE else list(inner.operands)
    results = [_packed(lanes, result.type) for lanes, result in zip(found, op.results, strict=True)]
    return [build.select(mask, results[0], passed[0])] if passed else results


def _integers(attribute: ir.Attribute) -> list[int]:
    return [each if isinstance(each, int) else each.value for each in attribute]


@by_lane("broadcast")
def broadcast(op: ir.OpView) -> list[np.ndarray]:
    return [np.broadcast_to(_lanes(op.operands[0]), op.result.type.shape)]


@by_lane("shape_cast")
def shape_cast(op: ir.OpView) -> list[np.ndarray]:
    return [_lanes(op.operands[0])]


@by_lane("bitcast")
def bitcast(op: ir.OpView) -> list[np.ndarray]:
    source, type = np.atleast_1d(_lanes(op.operands[0])), op.result.type
    rows = source.reshape(-1, source.shape[-1])
    before = ir.VectorType.get([rows.shape[1]], op.operands[0].type.element_type)
    after = ir.VectorType.get(type.shape[-1:] or [1], type.element_type)
    return [np.stack([_lanes(build.value("llvm.bitcast", [_packed(row, before)], after)) for row in rows])]


@by_lane("transpose")
def transpose(op: ir.OpView) -> list[np.ndarray]:
    return [_lanes(op.operands[0]).transpose(_integers(op.permutation))]


@by_lane("shuffle")
def shuffle(op: ir.OpView) -> list[np.ndarray]:
    return [np.concatenate([np.atleast_1d(_lanes(value)) for value in op.operands])[_integers(op.mask)]]


@by_lane("interleave")
def interleave(op: ir.OpView) -> list[np.ndarray]:
    return [np.stack([_lanes(value) for value in op.operands], axis=-1)]


@by_lane("deinterleave")
def deinterleave(op: ir.OpView) -> list[np.ndarray]:
    lanes = _lanes(op.operands[0])
    return [lanes[..., 0::2], lanes[..., 1::2]]


def _is_at(position: ir.Value, index: int) -> ir.Value:
    return build.compare("eq", position, index)


@by_lane("extract")
def extract(op: ir.OpView) -> list[np.ndarray]:
    lanes = _lanes(op.operands[0])
    for position in shaped.mixed(list(op.static_position), list(op.dynamic_position)):
        chosen = lanes[position if isinstance(position, int) else 0, ...]
        for index in range(1, 0 if isinstance(position, int) else len(lanes)):
            chosen = _map(functools.partial(build.select, _is_at(position, index)), lanes[index, ...], chosen)
        lanes = chosen
    return [lanes]


@by_lane("insert")
def insert(op: ir.OpView) -> list[np.ndarray]:
    part, lanes = _lanes(op.operands[0]), _lanes(op.operands[1])
    positions = shaped.mixed(list(op.static_position), list(op.dynamic_position))
    for at in np.ndindex(*lanes.shape[: len(positions)]):
        if all(position == index for position, index in zip(positions, at, strict=True) if isinstance(position, int)):
            chosen = part
            for position, index in zip(positions, at, strict=True):
                if not isinstance(position, int):
                    chosen = _map(functools.partial(build.select, _is_at(position, index)), chosen, lanes[*at, ...])
            lanes[*at, ...] = chosen
    return [lanes]


@by_lane("extract_strided_slice")
def extract_slice(op: ir.OpView) -> list[np.ndarray]:
    box = [slice(start, start + size) for start, size in zip(_integers(op.offsets), _integers(op.sizes), strict=True)]
    return [_lanes(op.operands[0])[*box]]


@by_lane("insert_strided_slice")
def insert_slice(op: ir.OpView) -> list[np.ndarray]:
    part, lanes = _lanes(op.operands[0]), _lanes(op.operands[1])
    sizes = (1,) * (lanes.ndim - part.ndim) + part.shape
    lanes[*(slice(start, start + size) for start, size in zip(_integers(op.offsets), sizes, strict=True))] = part
    return [lanes]


def _kind(op: ir.OpView) -> str:
    return str(op.kind).removeprefix("#vector.kind<").removesuffix(">")


def _combine(kind: str, left: ir.Value, right: ir.Value) -> ir.Value:
    is_float = isinstance(left.type, ir.FloatType)
    suffix = "" if kind.startswith(("min", "max")) else "f" if is_float else "i"
    return build.value(f"arith.{kind}{suffix}", [left, right])


def _unless_masked(kind: str, terms: np.ndarray, mask: np.ndarray | None) -> np.ndarray:
    """Puts the identity of a reduction in place of the terms that a mask leaves out."""
    if mask is None:
        return terms
    type = terms.flat[0].type
    if kind.endswith("si"):
        limit = 1 << type.width - 1
        number: float = -limit if kind == "maxsi" else limit - 1
    elif kind.endswith("f"):
        number = math.inf if kind.startswith("min") else -math.inf
    else:
        number = {"mul": 1, "and": -1, "minui": -1}.get(kind, 0)
    return _map(build.select, mask, terms, _array([build.constant(type, number)], ()))


def _reduce(kind: str, terms: Sequence[ir.Value]) -> ir.Value:
    if not (kind.startswith(("min", "max")) and isinstance(terms[0].type, ir.FloatType)) or len(terms) == 1:
        return functools.reduce(functools.partial(_combine, kind), terms)
    # As one linalg reduction, ties are split evenly among all lanes rather than pair by pair.
    element = terms[0].type
    values = tensor.from_elements(ir.RankedTensorType.get([len(terms)], element), terms)
    identity = build.constant(element, math.inf if kind.startswith("min") else -math.inf)
    start = Operand(tensor.from_elements(ir.RankedTensorType.get([], element), [identity]), projection(1, []))
    best = generic([Operand(values, projection(1))], [start], lambda x, so_far: [_combine(kind, so_far, x)])
    return tensor.extract(best.result, [])


@by_lane("reduction")
def reduction(op: ir.OpView) -> list[ir.Value]:
    source, *start = op.operands
    return [_reduce(_kind(op), [*start, *_unless_masked(_kind(op), _lanes(source), _mask_around(op)).flat])]


@by_lane("multi_reduction")
def multi_reduction(op: ir.OpView) -> list[np.ndarray]:
    source, start, axes = _lanes(op.operands[0]), _lanes(op.operands[1]), sorted(_integers(op.reduction_dims))
    source = _unless_masked(_kind(op), source, _mask_around(op))
    rows = np.moveaxis(source, axes, range(-len(axes), 0)).reshape(start.size, -1)
    return [
        _array([_reduce(_kind(op), [first, *row]) for first, row in zip(start.flat, rows, strict=True)], start.shape)
    ]


@by_lane("scan")
def scan(op: ir.OpView) -> list[np.ndarray]:
    axis, combine = op.reduction_dim.value, functools.partial(_combine, _kind(op))
    source = np.moveaxis(_lanes(op.operands[0]), axis, 0)
    rows = [source[0, ...] if op.inclusive.value else _lanes(op.operands[1])]
    for index in range(1, len(source)):
        rows.append(_map(combine, rows[-1], source[index if op.inclusive.value else index - 1, ...]))
    return [np.stack(rows, axis), rows[-1]]


@by_lane("outerproduct")
def outer_product(op: ir.OpView) -> list[np.ndarray]:
    left, right, *start = map(_lanes, op.operands)
    products = _map(shaped.multiply, left[:, None] if right.ndim else left, right)
    products = _unless_masked(_kind(op), products, _mask_around(op))
    return [_map(functools.partial(_combine, _kind(op)), *start, products) if start else products]


@by_lane("contract")
def contract(op: ir.OpView) -> list[np.ndarray]:
    arrays = [_lanes(value) for value in op.operands]
    maps = [[axis.position for axis in each.value.results] for each in op.indexing_maps]
    extents = {
        loop: size
        for array, loops in zip(arrays, maps, strict=True)
        for loop, size in zip(loops, array.shape, strict=True)
    }
    element, mask = build.element_type(op.result.type), _mask_around(op)
    terms = {at: [start] for at, start in np.ndenumerate(arrays[2])}

    def widened(lane: ir.Value) -> ir.Value:
        extend = arith.extf if isinstance(element, ir.FloatType) else arith.extsi
        return lane if lane.type == element else extend(element, lane)

    for point in np.ndindex(*(extents[loop] for loop in range(len(extents)))):
        left, right, at = (tuple(point[loop] for loop in loops) for loops in maps)
        term = _array([shaped.multiply(widened(arrays[0][left]), widened(arrays[1][right]))], ())
        terms[at].append(_unless_masked(_kind(op), term, None if mask is None else mask[*point, ...]).item())
    return [_array([_reduce(_kind(op), each) for each in terms.values()], arrays[2].shape)]


def _cell(start: Sequence[ir.Value], offsets: Sequence[shaped.Extent]) -> list[ir.Value]:
    """Indices that are `offsets` beyond `start` in the last axes."""
    padded = [0] * (len(start) - len(offsets)) + list(offsets)
    return [shaped.index(shaped.plus(index, offset)) for index, offset in zip(start, padded, strict=True)]


def _load(
    base: ir.Value, cell: list[ir.Value], guard: ir.Value | None = None, otherwise: ir.Value | None = None
) -> ir.Value:
    read = functools.partial(memref.load if isinstance(base.type, ir.MemRefType) else tensor.extract, base, cell)
    return (
        read()
        if guard is None
        else build.choose(guard, [base.type.element_type], lambda: [read()], lambda: [otherwise])[0]
    )


def _store(lane: ir.Value, base: ir.Value, cell: list[ir.Value], guard: ir.Value | None = None) -> ir.Value:
    """Returns the memref, or the new tensor."""
    if isinstance(base.type, ir.RankedTensorType):
        write = functools.partial(tensor.insert, lane, base, cell)
        return write() if guard is None else build.choose(guard, [base.type], lambda: [write()], lambda: [base])[0]
    with contextlib.nullcontext() if guard is None else build.when(guard):
        memref.store(lane, base, cell)
    return base


def _offsets(op: ir.OpView, shape: Sequence[int]) -> list[list[shaped.Extent]]:
    """How far from the op's indices the cell of each lane is."""
    name = op.operation.name
    if name in ("vector.gather", "vector.scatter"):
        return [[build.to_integer(lane, ir.IndexType.get())] for lane in _lanes(op.indices).flat]
    if name in ("vector.expandload", "vector.compressstore"):
        steps = [build.to_integer(lane, ir.IndexType.get(), signed=False) for lane in _lanes(op.mask).flat]
        return [[offset] for offset in itertools.accumulate(steps[:-1], shaped.plus, initial=0)]
    return [list(at) for at in np.ndindex(*shape)]


def _start(op: ir.OpView) -> list[ir.Value]:
    return list(op.offsets if op.operation.name in ("vector.gather", "vector.scatter") else op.indices)


@by_lane("load", "maskedload", "gather", "expandload")
def load(op: ir.OpView) -> list[np.ndarray | ir.Value]:
    if op.base.type.element_type == op.result.type:
        return [memref.load(op.base, _start(op))]
    cells = [_cell(_start(op), offsets) for offsets in _offsets(op, op.result.type.shape)]
    guards = [] if op.operation.name == "vector.load" else [_lanes(op.mask).flat, _lanes(op.pass_thru).flat]
    if (outer := _mask_around(op)) is not None:
        guards[0] = outer.flat
    return [_array([_load(op.base, *access) for access in zip(cells, *guards, strict=True)], op.result.type.shape)]


@by_lane("store", "maskedstore", "scatter", "compressstore")
def store(op: ir.OpView) -> list[ir.Value]:
    base, values = op.base, op.valueToStore
    if base.type.element_type == values.type:
        memref.store(values, base, _start(op))
        return []
    cells = [_cell(_start(op), offsets) for offsets in _offsets(op, values.type.shape)]
    guards = [] if op.operation.name == "vector.store" else [_lanes(op.mask).flat]
    for lane, *access in zip(_lanes(values).flat, cells, *guards, strict=True):
        base = _store(lane, base, *access)
    return [base][: len(op.results)]


def _transfers(op: ir.OpView, shape: Sequence[int]) -> list[tuple[list[ir.Value], ir.Value | None]]:
    """The cell of each lane of a transfer, and the condition on which it is touched."""
    axes = [each.position if isinstance(each, ir.AffineDimExpr) else None for each in op.permutation_map.value.results]
    mask = _mask_around(op) if op.mask is None else _lanes(op.mask)
    found = []
    for at in np.ndindex(*shape):
        offsets = {axis: offset for axis, offset in zip(axes, at, strict=True) if axis is not None}
        cell = _cell(list(op.indices), [offsets.get(axis, 0) for axis in range(len(op.indices))])
        guards = [] if mask is None else [mask[tuple(offsets[axis] for axis in sorted(offsets)) or 0]]
        for axis, is_in_bounds in zip(axes, op.in_bounds, strict=True):
            if axis is not None and not is_in_bounds.value:
                guards.append(build.compare("slt", cell[axis], shaped.index(shaped.extent(op.base, axis))))
        found.append((cell, functools.reduce(arith.andi, guards) if guards else None))
    return found


@by_lane("transfer_read")
def transfer_read(op: ir.OpView) -> list[np.ndarray]:
    shape = op.result.type.shape
    return [_array([_load(op.base, *access, op.padding) for access in _transfers(op, shape)], shape)]


@by_lane("transfer_write")
def transfer_write(op: ir.OpView) -> list[ir.Value]:
    base, lanes = op.base, _lanes(op.valueToStore)
    for lane, access in zip(lanes.flat, _transfers(op, lanes.shape), strict=True):
        base = _store(lane, base, *access)
    return [base][: len(op.results)]
