"""Offers a large product to cuBLAS. Whether that is installed, and takes these strides, is known only at run time."""

import functools
import itertools
from collections.abc import Sequence

from mlir import ir

from cotan._lowering.gpu import toolkit
from cotan._lowering.gpu.buffers import cell_address, descriptor_fields
from cotan._lowering.gpu.nests import KernelNest
from cotan._lowering.gpu.runtime import Runtime
from cotan.dialects import shaped
from cotan.dialects.shaped import integer
from cotan.dialects.structured import Operand
from cotan.rules import build
from cotan.rules.build import stack_cell

_LEAST_TERMS = 1 << 24
"""Below this, loading the library would cost more than it saves."""
_MOST_INT = 2**31 - 1
_NAMES = [f"{folder}/libcublas.so.{version}" for folder in ("lib", "lib64") for version in (13, 12, 11)]


def _either(*conditions: ir.Value) -> ir.Value:
    return functools.reduce(functools.partial(build.integer_op, "ori"), conditions)


class _CublasCall:
    def __init__(self, nest: KernelNest) -> None:
        self._nest = nest
        self.obstacles: list[ir.Value] = []

    def stride(self, operand: Operand, loops: Sequence[int]) -> ir.Value:
        """The step from one point of some loops to the next, which must be the same throughout."""
        strides = descriptor_fields(operand.value)[3 + operand.value.type.rank :]
        steps = dict.fromkeys(loops, integer(0))
        for loop, stride in zip(operand.loops, strides, strict=True):
            if loop in steps:
                steps[loop] = build.integer_op("addi", steps[loop], stride)
        for outer, inner in itertools.pairwise(loops):
            whole = build.integer_op("muli", steps[inner], integer(self._nest.sizes[inner]))
            self.obstacles.append(build.compare("ne", steps[outer], whole))
        return steps[loops[-1]] if loops else integer(0)

    def matrix(self, operand: Operand, rows: Sequence[int], columns: Sequence[int]) -> list[ir.Value]:
        """Whether it is stored by columns, and its leading dimension."""
        down, across = self.stride(operand, rows), self.stride(operand, columns)
        is_by_columns = build.compare("ne", across, 1)
        leading, other = build.select(is_by_columns, across, down), build.select(is_by_columns, down, across)
        least = build.select(is_by_columns, integer(self._nest.count(rows)), integer(self._nest.count(columns)))
        tests = ("ne", other, 1), ("slt", leading, least), ("sgt", leading, _MOST_INT)
        self.obstacles += itertools.starmap(build.compare, tests)
        return [build.to_integer(is_by_columns, build.i64(), signed=False), leading]


def offer(
    nest: KernelNest, left: Operand, right: Operand, batch: list[int], rows: list[int], columns: list[int]
) -> ir.Value | None:
    """Builds the call, and gives whether the product is still to be done. None if there is no use in trying."""
    ((number, output),) = nest.outputs.items()
    element, terms = output.value.type.element_type, nest.count([*nest.parallel, *nest.serial])
    is_plain = all(None not in each.loops and each.value.type.element_type == element for each in (left, right, output))
    if not is_plain or str(element) not in ("f32", "f64") or (isinstance(terms, int) and terms < _LEAST_TERMS):
        return None
    if nest.is_preset(number) and not shaped.is_zero(nest.start(number, {})):
        return None
    call, sizes = _CublasCall(nest), [integer(nest.count(loops)) for loops in (columns, rows, nest.serial, batch)]
    # cuBLAS stores matrices by columns, so it is asked for the transposed product.
    fields = [*sizes]
    for operand, axes in ((right, (nest.serial, columns)), (left, (rows, nest.serial)), (output, (rows, columns))):
        is_transposed, leading = call.matrix(operand, *axes)
        fields += [cell_address(operand.value), is_transposed, leading, call.stride(operand, batch)]
    obstacles = [
        *call.obstacles,
        build.compare("ne", is_transposed, 0),
        build.compare("ult", integer(terms), _LEAST_TERMS),
    ]
    obstacles += [build.compare("ugt", size, _MOST_INT) for size in sizes]

    def run() -> list[ir.Value]:
        runtime = Runtime(build.enclosing_module().opview)
        factors = [stack_cell(element), stack_cell(element)]
        for cell, factor in zip(factors, (1, int(not nest.is_preset(number))), strict=True):
            build.store(build.constant(element, factor), cell)
        name = f"cublas{'S' if str(element) == 'f32' else 'D'}gemmStridedBatched"
        texts = map(runtime.externals.string, (name, str(next(filter(None, map(toolkit.find, _NAMES)), ""))))
        return [runtime.call("multiply", [*texts, *factors, *fields], nest.op.op, build.i1()).result]

    return build.choose(_either(*obstacles), [build.i1()], lambda: [build.constant(build.i1(), 1)], run)[0]
