"""Turns each structured op on memrefs into one kernel: a map, a reduction within blocks, or a tiled product."""

import math
from collections.abc import Callable, Sequence

from mlir import ir
from mlir.dialects import affine, memref

from cotan._gpu.editing import replace, shared_type, unsupported
from cotan._ir.walk import is_used
from cotan.dialects import kernels, shaped
from cotan.dialects.kernels import BLOCK_SIZE, ceiling, product, unflatten
from cotan.dialects.shaped import Extent
from cotan.dialects.structured import PRODUCTS, SUMS, Operand, Reduction, Structured, clone_op, nested_ops
from cotan.rules import build

_TILE = 16
_WARP = 32
# A long sum with few results is split among about this many blocks, each with this many terms for a thread or more.
_MOST_BLOCKS, _TERMS_PER_THREAD = 1024, 8
_ATOMIC_TYPES = ("f32", "f64", "i32", "i64")

Point = dict[int, ir.Value]
"""The index of each loop."""


def lower_structured(op: ir.Operation) -> None:
    if len(op.results):
        raise unsupported(op, f"'{op.name}' on tensors outside a function", "move it into a func.func")
    replace(op, lambda: _Nest(Structured(op)).lower())


def _indices(operand: Operand, point: Point) -> list[ir.Value]:
    indices = []
    for loop, expression in zip(operand.loops, operand.map.results, strict=True):
        if loop is not None:
            indices.append(point[loop])
            continue
        at = [point[each] if each in point else shaped.index(0) for each in range(operand.map.n_dims)]
        indices.append(affine.apply(ir.AffineMap.get(len(at), 0, [expression]), at))
    return indices


def _load(operand: Operand, point: Point) -> ir.Value:
    is_buffer = isinstance(operand.value.type, ir.MemRefType)
    return memref.load(operand.value, _indices(operand, point)) if is_buffer else operand.value


def _store(value: ir.Value, operand: Operand, point: Point) -> None:
    memref.store(value, operand.value, _indices(operand, point))


def _depends_on(operand: Operand, loop: int) -> bool:
    if None not in operand.loops:
        return loop in operand.loops
    moved = [ir.AffineDimExpr.get(each) + (each == loop) for each in range(operand.map.n_dims)]
    shift = ir.AffineMap.get(operand.map.n_dims, 0, moved)
    return any(result.compose(shift) != result for result in operand.map.results)


def _fold(
    start: ir.Value, end: Extent, step: Extent, initial: Sequence[ir.Value], body: Callable[..., Sequence[ir.Value]]
) -> list[ir.Value]:
    """A loop whose body takes the index and the carried values."""
    types = [value.type for value in initial]
    loop = build.op("scf.for", [start, shaped.index(end), shaped.index(step), *initial], types, regions=1)
    block = loop.regions[0].blocks.append(start.type, *types)
    with ir.InsertionPoint(block):
        build.op("scf.yield", list(body(*block.arguments)))
    return list(loop.results)


def _combine(reduction: Reduction, left: ir.Value, right: ir.Value) -> ir.Value:
    return build.value(reduction.combiner.name, [left, right])


class _Nest:
    def __init__(self, nest: Structured) -> None:
        self.nest, self.sizes = nest, nest.extents()
        every = list(range(nest.loop_count))
        self.trivial = [loop for loop in every if isinstance(self.sizes[loop], int) and self.sizes[loop] == 1]
        self.loops = [loop for loop in every if loop not in self.trivial]
        is_independent = _make_sums_atomic(nest)
        # In the order of the output with the most axes, so that neighbouring threads write neighbouring cells.
        order = max((output.loops for output in nest.outputs), key=len, default=every)
        self.parallel = [
            loop
            for loop in dict.fromkeys(order)
            if loop in self.loops and is_independent and all(loop in output.loops for output in nest.outputs)
        ]
        self.serial = [loop for loop in self.loops if loop not in self.parallel]
        # The outputs that stay the same cell throughout the serial loops, and so can be kept in registers.
        self.carried = [
            number
            for number, output in enumerate(nest.outputs)
            if self.serial and not any(_depends_on(output, loop) for loop in self.serial)
        ]
        self.reductions = [found for number in self.carried if (found := nest.reduction(number))]
        self.is_reorderable = is_independent and len(self.reductions) == len(self.carried) > 0
        self.is_reorderable &= all(
            number in self.carried or set(self.loops) <= set(output.loops) for number, output in enumerate(nest.outputs)
        )

    def lower(self) -> None:
        if (factors := self.nest.contracted()) and self.is_reorderable and self._tile_product(*factors):
            return
        if self.is_reorderable and self._is_for_blocks():
            self._reduce_in_blocks()
        else:
            self._map()

    def _extents(self, loops: Sequence[int]) -> list[Extent]:
        return [self.sizes[loop] for loop in loops]

    def _point(self, loops: Sequence[int], number: ir.Value) -> Point:
        return dict(zip(loops, unflatten(number, self._extents(loops)), strict=True))

    def _origin(self) -> Point:
        return dict.fromkeys(self.trivial, shaped.index(0))

    def _run_body(self, point: Point, carried: Sequence[ir.Value]) -> list[ir.Value]:
        nest = self.nest
        values = {nest.output_arguments[number]: value for number, value in zip(self.carried, carried, strict=True)}
        for argument, operand in zip(nest.arguments, nest.operands, strict=True):
            if argument not in values and is_used(argument):
                values[argument] = _load(operand, point)
        for op in nest.ops:
            if op.name == "linalg.index":
                values[op.result] = point[op.attributes["dim"].value]
                continue
            for inner in nested_ops(clone_op(op, values)):
                if inner.name == "linalg.index":
                    inner.result.replace_all_uses_with(point[inner.attributes["dim"].value])
                    inner.erase()
        results = [values.get(value, value) for value in nest.yielded]
        for number, output in enumerate(nest.outputs):
            if number not in self.carried:
                _store(results[number], output, point)
        return [results[number] for number in self.carried]

    def _run_serial(self, point: Point, start: ir.Value, step: Extent, initial: Sequence[ir.Value]) -> list[ir.Value]:
        def body(number: ir.Value, *carried: ir.Value) -> list[ir.Value]:
            return self._run_body(point | self._point(self.serial, number), carried)

        return _fold(start, product(self._extents(self.serial)), step, initial, body)

    def _map(self) -> None:
        outputs = [self.nest.outputs[number] for number in self.carried]
        with kernels.each_element(self._extents(self.parallel), "loop" if self.serial else "map") as indices:
            point = self._origin() | dict(zip(self.parallel, indices, strict=True))
            if not self.serial:
                self._run_body(point, [])
                return
            results = self._run_serial(point, shaped.index(0), 1, [_load(output, point) for output in outputs])
            for output, result in zip(outputs, results, strict=True):
                _store(result, output, point)

    def _is_for_blocks(self) -> bool:
        """A thread for each result is best if the terms are few, or if that reads neighbouring cells."""
        terms, results = (product(self._extents(loops)) for loops in (self.serial, self.parallel))
        if isinstance(terms, int) and terms < _WARP:
            return False
        buffers = [each.loops for each in self.nest.inputs if isinstance(each.value.type, ir.MemRefType)]
        largest = [loop for loop in max(buffers, key=len, default=[]) if loop not in self.trivial]
        is_few = isinstance(results, int) and results < _WARP
        return is_few or not largest or largest[-1] not in self.parallel

    def _reduce_in_blocks(self) -> None:
        outputs = [self.nest.outputs[number] for number in self.carried]
        terms, results = (product(self._extents(loops)) for loops in (self.serial, self.parallel))
        threads = min(BLOCK_SIZE, 2 ** math.ceil(math.log2(terms))) if isinstance(terms, int) else BLOCK_SIZE
        splits: Extent = 1
        is_sum = all(each.combiner.name in SUMS and str(each.term.type) in _ATOMIC_TYPES for each in self.reductions)
        if is_sum and isinstance(results, int) and 0 < results < _MOST_BLOCKS:
            wanted, most = ceiling(terms, threads * _TERMS_PER_THREAD), _MOST_BLOCKS // results
            splits = min(wanted, most) if isinstance(wanted, int) else build.integer_op("minui", wanted, most)
        is_split = not isinstance(splits, int) or splits > 1
        with kernels.launch([results, splits], [threads], "reduce") as kernel:
            point = self._origin() | self._point(self.parallel, kernel.block_ids[0])
            first = kernels.flatten([kernel.block_ids[1], kernel.thread_ids[0]], [splits, threads])
            neutral = [self._neutral(*pair, point) for pair in zip(self.reductions, outputs, strict=True)]
            partial = self._run_serial(point, first, shaped.times(splits, threads), neutral)
            totals = [_block_reduction(*pair) for pair in zip(self.reductions, partial, strict=True)]
            with build.when(build.compare("eq", kernel.thread_ids[0], 0)):
                for reduction, output, total in zip(self.reductions, outputs, totals, strict=True):
                    if is_split:
                        kernels.atomic_add(total, output.value, _indices(output, point))
                    else:
                        _store(_combine(reduction, _load(output, point), total), output, point)

    @staticmethod
    def _neutral(reduction: Reduction, output: Operand, point: Point) -> ir.Value:
        name = reduction.combiner.name
        if name in SUMS | PRODUCTS or name == "arith.xori":
            return shaped.constant(reduction.term.type, int(name in PRODUCTS))
        # For the others, taking the initial value many times changes nothing.
        return _load(output, point)

    def _tile_product(self, left: Operand, right: Operand) -> bool:
        """Each block computes a tile of the result, from tiles of the factors that it stages in shared memory."""
        (output,) = self.nest.outputs
        if not all(isinstance(each.value.type, ir.MemRefType) for each in (left, right)) or not self.parallel:
            return False
        if _depends_on(left, self.parallel[-1]):
            left, right = right, left
        rows = [loop for loop in self.parallel if not _depends_on(right, loop)]
        columns = [loop for loop in self.parallel if loop not in rows and not _depends_on(left, loop)]
        batch = [loop for loop in self.parallel if loop not in rows + columns]
        if not rows or not columns:
            return False
        height, width, depth = (product(self._extents(loops)) for loops in (rows, columns, self.serial))
        tiles = [product(self._extents(batch)), ceiling(height, _TILE), ceiling(width, _TILE)]
        element = output.value.type.element_type
        # The extra column keeps transposed stores off one bank.
        staging = [shared_type([_TILE, _TILE + 1], element)] * 2
        with kernels.launch([product(tiles)], [_TILE, _TILE], "matmul", staging) as kernel:
            x, y, _ = kernel.thread_ids
            item, *corner = unflatten(kernel.block_ids[0], tiles)
            top, side = (build.integer_op("muli", each, _TILE) for each in corner)
            base, zero = self._origin() | self._point(batch, item), shaped.constant(element, 0)

            def place(loops: list[int], start: ir.Value, offset: ir.Value, size: Extent) -> tuple[Point, ir.Value]:
                number = build.integer_op("addi", start, offset)
                return self._point(loops, number), build.compare("ult", number, shaped.index(size))

            def stage(
                factor: Operand, tile: ir.Value, loops: list[int], start: ir.Value, size: Extent, k: ir.Value
            ) -> None:
                own, summed = (x, y) if factor.loops and factor.loops[-1] in loops else (y, x)
                outer, is_within = place(loops, start, own, size)
                inner, is_term = place(self.serial, k, summed, depth)
                is_valid = build.integer_op("andi", is_within, is_term)
                (value,) = build.choose(
                    is_valid, [element], lambda: [_load(factor, base | outer | inner)], lambda: [zero]
                )
                memref.store(value, tile, [summed, own])

            def add_term(k: ir.Value, total: ir.Value) -> list[ir.Value]:
                a, b = (memref.load(tile, [k, own]) for tile, own in zip(kernel.shared, (y, x), strict=True))
                return [_multiply_add(a, b, total)]

            def add_tile(k: ir.Value, total: ir.Value) -> list[ir.Value]:
                stage(left, kernel.shared[0], rows, top, height, k)
                stage(right, kernel.shared[1], columns, side, width, k)
                kernels.barrier()
                totals = _fold(shaped.index(0), _TILE, 1, [total], add_term)
                kernels.barrier()
                return totals

            (total,) = _fold(shaped.index(0), depth, _TILE, [zero], add_tile)
            (row, is_row), (column, is_column) = place(rows, top, y, height), place(columns, side, x, width)
            with build.when(build.integer_op("andi", is_row, is_column)):
                point = base | row | column
                _store(shaped.add(_load(output, point), total), output, point)
        return True


def _multiply_add(a: ir.Value, b: ir.Value, total: ir.Value) -> ir.Value:
    if isinstance(a.type, ir.FloatType):
        return build.value("math.fma", [a, b, total])
    return shaped.add(total, shaped.multiply(a, b))


def _block_reduction(reduction: Reduction, value: ir.Value) -> ir.Value:
    """The combiner may be one that `gpu.all_reduce` has no name for."""
    op = build.op("gpu.all_reduce", [value], [value.type], 1, uniform=ir.UnitAttr.get())
    block = op.regions[0].blocks.append(value.type, value.type)
    with ir.InsertionPoint(block):
        build.op("gpu.yield", [_combine(reduction, *block.arguments)])
    return op.result


def _make_sums_atomic(nest: Structured) -> bool:
    """Rewrites a body's `buffer[i] += x`. Returns whether its iterations may then run in any order."""
    inner = list(nested_ops(nest.op))
    stores = [op for op in inner if op.name == "memref.store"]
    if not stores:
        return not any(op.name in ("llvm.store", "vector.store") for op in inner)
    store = stores[0]
    total, *place = store.operands
    adder = shaped.producer(total)
    loads = [op for op in inner if op.name == "memref.load" and op.operands[0] == place[0]]
    if len(stores) > 1 or adder is None or adder.name not in SUMS or str(total.type) not in _ATOMIC_TYPES:
        return False
    if len(loads) != 1 or list(loads[0].operands) != place or loads[0].result not in list(adder.operands):
        return False
    if len(list(total.uses)) > 1 or len(list(loads[0].result.uses)) > 1 or store.block != nest.body:
        return False
    (term,) = (operand for operand in adder.operands if operand != loads[0].result)
    replace(store, lambda: kernels.atomic_add(term, place[0], place[1:]))
    adder.erase()
    loads[0].erase()
    nest.ops = [op.operation for op in nest.body][:-1]
    return True
