"""A structured op on memrefs, seen as loops that threads may share and loops that one thread runs in order."""

from collections.abc import Mapping, Sequence

from mlir import ir
from mlir.dialects import affine, memref

from cotan._ir.walk import is_used
from cotan.dialects import kernels, shaped
from cotan.dialects.shaped import Extent
from cotan.dialects.structured import Operand, Structured, clone_op, nested_ops

Point = dict[int, ir.Value]
"""The index of each loop."""


def indices(operand: Operand, point: Point) -> list[ir.Value]:
    found = []
    for loop, expression in zip(operand.loops, operand.map.results, strict=True):
        if loop is not None:
            found.append(point[loop])
            continue
        at = [point[each] if each in point else shaped.index(0) for each in range(operand.map.n_dims)]
        found.append(affine.apply(ir.AffineMap.get(len(at), 0, [expression]), at))
    return found


def load(operand: Operand, point: Point) -> ir.Value:
    is_buffer = isinstance(operand.value.type, ir.MemRefType)
    return memref.load(operand.value, indices(operand, point)) if is_buffer else operand.value


def store(value: ir.Value, operand: Operand, point: Point) -> None:
    memref.store(value, operand.value, indices(operand, point))


def depends_on(operand: Operand, loop: int) -> bool:
    if None not in operand.loops:
        return loop in operand.loops
    moved = [ir.AffineDimExpr.get(each) + (each == loop) for each in range(operand.map.n_dims)]
    shift = ir.AffineMap.get(operand.map.n_dims, 0, moved)
    return any(result.compose(shift) != result for result in operand.map.results)


def followed_loops(operand: Operand) -> list[int | None]:
    """For each axis, the loop that it follows one for one, if any: also backwards, or from an offset."""
    count, found = operand.map.n_dims, operand.loops
    for axis, result in enumerate(operand.map.results):
        single = Operand(operand.value, ir.AffineMap.get(count, 0, [result]))
        if found[axis] is None and "mod" not in str(result) and "div" not in str(result):
            loops = [loop for loop in range(count) if depends_on(single, loop)]
            found[axis] = loops[0] if len(loops) == 1 else None
    return found


class KernelNest:
    """The part of an op that computes the `wanted` outputs. `initial` has those that start as one number throughout.

    Unless it `is_independent`, the body has effects that must happen in order.
    """

    def __init__(
        self, op: Structured, wanted: Sequence[int], initial: Mapping[int, ir.Value], is_independent: bool = True
    ) -> None:
        self.op, self.sizes, self._initial = op, op.extents(), initial
        self.outputs = {number: op.outputs[number] for number in wanted}
        every = list(range(op.loop_count))
        self.trivial = [loop for loop in every if isinstance(self.sizes[loop], int) and self.sizes[loop] == 1]
        loops = [loop for loop in every if loop not in self.trivial]
        followed = {number: followed_loops(output) for number, output in self.outputs.items()}
        # In the order of the output with the most axes, so that neighbouring threads write neighbouring cells.
        order = max(followed.values(), key=len, default=every)
        self.parallel = [
            loop
            for loop in dict.fromkeys(order)
            if loop in loops and is_independent and all(loop in each for each in followed.values())
        ]
        self.serial = [loop for loop in loops if loop not in self.parallel]
        self.carried = [
            number
            for number, output in self.outputs.items()
            if self.serial and not any(depends_on(output, loop) for loop in self.serial)
        ]
        """The outputs that stay the same cell throughout the serial loops, and so can be kept in registers."""
        self.is_only_carried = is_independent and all(
            number in self.carried or set(loops) <= set(each) for number, each in followed.items()
        )
        """Whether nothing but the carried values passes from one iteration to another."""

    def count(self, loops: Sequence[int]) -> Extent:
        return kernels.product([self.sizes[loop] for loop in loops])

    def point(self, loops: Sequence[int], number: ir.Value) -> Point:
        places = kernels.unflatten(number, [self.sizes[loop] for loop in loops])
        return dict.fromkeys(self.trivial, shaped.index(0)) | dict(zip(loops, places, strict=True))

    def is_preset(self, number: int) -> bool:
        return number in self._initial

    def start(self, number: int, point: Point) -> ir.Value:
        """An element of an output, as the op finds it."""
        return self._initial[number] if number in self._initial else load(self.op.outputs[number], point)

    def has_contiguous_terms(self) -> bool:
        """Whether neighbouring cells of the largest input go into the same result."""
        buffers = [followed_loops(each) for each in self.op.inputs if isinstance(each.value.type, ir.MemRefType)]
        wide = [[loop for loop in loops if loop is not None and loop not in self.trivial] for loops in buffers]
        largest = max(wide, key=len, default=[])
        return not largest or largest[-1] not in self.parallel

    def run_body(self, point: Point, carried: Sequence[ir.Value], stores: bool = True) -> list[ir.Value]:
        """Returns the carried values. What only other outputs need is left for LLVM to drop."""
        op = self.op
        values = {op.output_arguments[number]: value for number, value in zip(self.carried, carried, strict=True)}
        for argument, operand in zip(op.input_arguments, op.inputs, strict=True):
            if is_used(argument):
                values[argument] = load(operand, point)
        for number, argument in enumerate(op.output_arguments):
            if argument not in values and is_used(argument):
                values[argument] = self.start(number, point)
        for inner in op.ops:
            copy = clone_op(inner, values)
            for each in [copy, *nested_ops(copy)] if len(copy.regions) or copy.name == "linalg.index" else ():
                if each.name == "linalg.index":
                    index = point[each.attributes["dim"].value]
                    each.result.replace_all_uses_with(index)
                    values.update({inner.result: index} if each == copy else {})
                    each.erase()
        results = [values.get(value, value) for value in op.yielded]
        for number, output in self.outputs.items():
            if stores and number not in self.carried:
                store(results[number], output, point)
        return [results[number] for number in self.carried]

    def run_serial(self, point: Point, start: Extent, step: Extent, initial: Sequence[ir.Value]) -> list[ir.Value]:
        def body(number: ir.Value, *carried: ir.Value) -> list[ir.Value]:
            return self.run_body(point | self.point(self.serial, number), carried)

        return kernels.fold(start, self.count(self.serial), step, initial, body)

    def run_thread(self, number: ir.Value) -> None:
        """All that there is to do at one point of the parallel loops."""
        point = self.point(self.parallel, number)
        if not self.serial:
            self.run_body(point, [])
            return
        results = self.run_serial(point, 0, 1, [self.start(each, point) for each in self.carried])
        for each, result in zip(self.carried, results, strict=True):
            store(result, self.outputs[each], point)
