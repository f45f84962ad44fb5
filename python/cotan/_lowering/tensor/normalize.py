"""Rewrites that leave fusion only generics, views and inserted slices to reason about."""

import math
from collections.abc import Callable, Mapping, Sequence

from mlir import ir
from mlir.dialects import arith, bufferization
from mlir.dialects import complex as complex_dialect
from mlir.dialects import math as math_dialect

from cotan._ir.editing import replace_op
from cotan._lowering.tensor.scalars import SNAPSHOT
from cotan.dialects import shaped
from cotan.dialects.decompositions import DECOMPOSITIONS, Decomposition
from cotan.dialects.shaped import Extent, Slice
from cotan.dialects.structured import (
    SUMS,
    Operand,
    Structured,
    clone_op,
    elementwise,
    fill,
    flip,
    generic,
    is_structured,
    loop_index,
    nested_ops,
    projection,
    reduce_axis,
    zeros,
)
from cotan.rules import build

_LONG_SUM = 1 << 16


def rewrite(function: ir.Operation, rewrites: Mapping[str, Decomposition]) -> None:
    """Applies the rewrite for each op's name, inner ops first. The name `structured` stands for any such op."""
    for op in reversed(list(nested_ops(function))):
        if replace := rewrites.get(op.name) or (rewrites.get("structured") if is_structured(op) else None):
            with ir.InsertionPoint(op), op.location:
                values = replace(op)
            if values is not None:
                replace_op(op, values)


def normalize(function: ir.Operation) -> None:
    rewrite(function, {**DECOMPOSITIONS, **_REWRITES})
    rewrite(function, {"structured": _sum_in_single_precision})


def widen_long_sums(function: ir.Operation) -> None:
    """For the CPU, whose few running sums lose digits where NumPy's pairwise sums, or a GPU's many, do not."""
    rewrite(function, {"structured": _sum_in_double_precision})


def share_factorizations(function: ir.Operation) -> None:
    """Factors a matrix once, which CSE does not, since it cannot know the ops to be pure. Must follow CSE."""
    earlier: dict[tuple[str, ir.Value], list[ir.Operation]] = {}
    for op in nested_ops(function):
        if op.name in ("cotan_linalg.lu_factor", "cotan_linalg.cholesky"):
            alike, outer = earlier.setdefault((op.name, op.operands[0]), []), op
            blocks: list[ir.Block] = []
            while outer != function:
                blocks, outer = [*blocks, outer.block], outer.parent
            if first := next((one for one in alike if one.block in blocks), None):
                replace_op(op, list(first.results))
            else:
                alike.append(op)


def take_snapshots(function: ir.Operation) -> None:
    """Must follow canonicalization, which removes any plain copy."""
    rewrite(function, {"bufferization.to_tensor": _snapshot})


def _strong_product(op: ir.Operation) -> list[ir.Value]:
    """As plain ops, this can be fused, merged and dropped."""
    derivative, partial = op.operands
    zero = shaped.constant(derivative.type, 0)
    if isinstance(derivative.type, ir.ComplexType):
        is_zero, product = complex_dialect.eq(derivative, zero), complex_dialect.mul(derivative, partial)
    else:
        is_zero, product = arith.cmpf(arith.CmpFPredicate.OEQ, derivative, zero), arith.mulf(derivative, partial)
    return [arith.select(is_zero, zero, product)]


def _concatenate(op: ir.Operation) -> list[ir.Value]:
    axis, pieces = op.attributes["dim"].value, [(piece, shaped.extents(piece)) for piece in op.operands]
    starts: list[Extent] = [0]
    for _, sizes in pieces:
        starts.append(shaped.plus(starts[-1], sizes[axis]))
    first = pieces[0][1]
    whole = shaped.empty([*first[:axis], starts[-1], *first[axis + 1 :]], op.result.type.element_type)
    for (piece, sizes), start in zip(pieces, starts[:-1], strict=True):
        whole = Slice.box([start if other == axis else 0 for other in range(len(sizes))], sizes).insert(piece, whole)
    return [shaped.cast(whole, op.result.type)]


def _from_elements(op: ir.Operation) -> list[ir.Value] | None:
    return [fill(op.result.type.shape, op.operands[0])] if len(op.operands) == 1 else None


def _insert(op: ir.Operation) -> list[ir.Value] | None:
    shape = op.result.type.shape
    return [fill(shape, op.operands[0])] if all(size == 1 for size in shape) else None


def _select(op: ir.Operation) -> list[ir.Value] | None:
    condition, *sides = op.operands
    if not isinstance(op.result.type, ir.RankedTensorType) or isinstance(condition.type, ir.ShapedType):
        return None
    # The sides may differ in their dynamic extents, so this is a branch and not an elementwise op.
    return build.choose(condition, [op.result.type], lambda: sides[:1], lambda: sides[1:])


def _snapshot(op: ir.Operation) -> list[ir.Value] | None:
    """A tensor is a value, whatever happens to the memory that it came from. Fusion drops the copy where it can."""
    if not isinstance(op.result.type, ir.RankedTensorType):
        return None
    copy = elementwise(lambda x: x, bufferization.to_tensor(op.result.type, op.operands[0], restrict=True))
    copy.owner.attributes[SNAPSHOT] = ir.UnitAttr.get()
    return [copy]


def _allocate(op: ir.Operation) -> list[ir.Value]:
    view = op.opview
    sizes = shaped.mixed(op.result.type.shape, list(view.dynamic_sizes)) if view.copy is None else []
    return [shaped.empty(sizes, op.result.type.element_type) if view.copy is None else view.copy]


def _materialize(op: ir.Operation) -> list[ir.Value] | None:
    return [op.operands[0]] if len(op.results) else None


def _softmax(op: ir.Operation) -> list[ir.Value]:
    (values, destination), axis = op.operands, op.attributes["dimension"].value
    if isinstance(values.type, ir.MemRefType):
        type = ir.RankedTensorType.get(values.type.shape, values.type.element_type)
        values = bufferization.to_tensor(type, values, restrict=True)
    largest = reduce_axis(values, axis, -math.inf, arith.maximumf)
    powers = elementwise(lambda x, top: math_dialect.exp(arith.subf(x, top)), values, largest)
    result = elementwise(arith.divf, powers, reduce_axis(powers, axis, 0, arith.addf))
    if len(op.results):
        return [shaped.cast(result, op.result.type)]
    bufferization.MaterializeInDestinationOp(None, result, destination, writable=True)
    return []


def _cumsum(op: ir.Operation) -> list[ir.Value]:
    axis, is_exclusive = op.attributes["axis"].value, op.attributes["exclusive"].value
    flipped = [axis] if op.attributes["reverse"].value else []
    values = flip(op.operands[0], flipped)
    sizes, element = shaped.extents(values), values.type.element_type
    identity = projection(len(sizes))
    others = projection(len(sizes), [other for other in range(len(sizes)) if other != axis])
    outputs = [
        Operand(zeros(sizes[:axis] + sizes[axis + 1 :], element), others),
        Operand(shaped.empty(sizes, element), identity),
    ]

    def body(term: ir.Value, before: ir.Value, _: ir.Value) -> list[ir.Value]:
        after = shaped.add(before, term)
        return [after, before if is_exclusive else after]

    return [flip(generic([Operand(values, identity)], outputs, body).results[1], flipped)]


def _slogdet(op: ir.Operation) -> list[ir.Value]:
    _, factors, pivots = op.operands
    *batch, _ = shaped.extents(pivots)
    rank, (unit, real) = len(batch) + 1, (result.type.element_type for result in op.results)

    def body(diagonal: ir.Value, pivot: ir.Value, sign: ir.Value, total: ir.Value) -> list[ir.Value]:
        zero = shaped.constant(real, 0)
        is_complex = isinstance(unit, ir.ComplexType)
        size = complex_dialect.abs(diagonal) if is_complex else math_dialect.absf(diagonal)
        row = arith.index_cast(pivot.type, arith.addi(loop_index(rank - 1), shaped.index(1)))
        divisor = arith.select(arith.cmpi(arith.CmpIPredicate.eq, pivot, row), size, arith.negf(size))
        divisor = arith.select(arith.cmpf(arith.CmpFPredicate.OEQ, size, zero), shaped.constant(real, 1), divisor)
        if is_complex:
            phase = complex_dialect.div(diagonal, complex_dialect.create_(unit, divisor, zero))
        else:
            phase = arith.divf(diagonal, divisor)
        return [shaped.multiply(sign, phase), arith.addf(total, math_dialect.log(size))]

    inputs = [Operand(factors, projection(rank, [*range(rank), rank - 1])), Operand(pivots, projection(rank))]
    starts = (fill(batch, shaped.constant(unit, 1)), zeros(batch, real))
    return list(generic(inputs, [Operand(start, projection(rank, range(rank - 1))) for start in starts], body).results)


def _is_half(type: ir.Type) -> bool:
    return isinstance(type, ir.F16Type | ir.BF16Type)


def _convert(values: ir.Value, element: ir.Type) -> ir.Value:
    name = "arith.truncf" if element.width < values.type.element_type.width else "arith.extf"
    return elementwise(lambda x: shaped.create(name, element, x), values, element=element)


def _sum_in_single_precision(op: ir.Operation) -> Sequence[ir.Value] | None:
    """Half precision is for storage: a sum in f16 stops growing at 2048, and BLAS has no such type."""
    if not any(_is_half(result.type.element_type) for result in op.results):
        return None
    return _widened_sums(Structured(op), _is_half, ir.F32Type.get())


def _sum_in_double_precision(op: ir.Operation) -> Sequence[ir.Value] | None:
    if not any(isinstance(result.type.element_type, ir.F32Type) for result in op.results):
        return None
    nest = Structured(op)
    output = nest.outputs[0]
    summed = [
        value.type.shape[axis] for loop, (value, axis) in enumerate(nest.extent_sources) if loop not in output.loops
    ]
    is_total = output.value.type.rank == 0
    is_long = is_total if min(summed, default=0) < 0 else math.prod(summed) > _LONG_SUM
    # Products of matrices are left to BLAS.
    if not is_long or (nest.contracted() and not is_total):
        return None
    return _widened_sums(nest, lambda type: isinstance(type, ir.F32Type), ir.F64Type.get())


def _widened_sums(
    nest: Structured, is_narrow: Callable[[ir.Type], bool], element: ir.Type
) -> Sequence[ir.Value] | None:
    widened = {
        position: reduction.term
        for position, output in enumerate(nest.outputs)
        if is_narrow(output.value.type.element_type) and not nest.is_covered(output)
        if (reduction := nest.reduction(position)) and reduction.combiner.name in SUMS
    }
    if not widened:
        return None
    outputs = [
        output._replace(value=_convert(output.value, element)) if position in widened else output
        for position, output in enumerate(nest.outputs)
    ]

    def body(*arguments: ir.Value) -> list[ir.Value]:
        values = dict(zip(nest.arguments, arguments, strict=True))
        skipped = [nest.yielded[position].owner for position in widened]
        for inner in nest.ops:
            if inner not in skipped:
                clone_op(inner, values)
        for position, term in widened.items():
            total = values[nest.output_arguments[position]]
            values[nest.yielded[position]] = arith.addf(total, arith.extf(element, values.get(term, term)))
        return [values.get(value, value) for value in nest.yielded]

    factors = nest.contracted()
    if factors and all(isinstance(factor.value.type, ir.RankedTensorType) for factor in factors):
        inputs = [factor._replace(value=_convert(factor.value, element)) for factor in factors]
        wide = generic(inputs, outputs, lambda a, b, total: [arith.addf(total, arith.mulf(a, b))], nest.extents())
    else:
        wide = generic(nest.inputs, outputs, body)
    return [
        _convert(value, result.type.element_type) if position in widened else value
        for position, (value, result) in enumerate(zip(wide.results, nest.op.results, strict=True))
    ]


_REWRITES: dict[str, Decomposition] = {
    "arith.select": _select,
    "bufferization.alloc_tensor": _allocate,
    "bufferization.dealloc_tensor": lambda _: [],
    "bufferization.materialize_in_destination": _materialize,
    "cotan.strong_mul": _strong_product,
    "cotan_linalg.cumsum": _cumsum,
    "cotan_linalg.factorization": lambda op: list(op.operands)[1:],
    "cotan_linalg.lu_slogdet": _slogdet,
    "cotan_linalg.needed": lambda op: [op.operands[0]],
    "linalg.softmax": _softmax,
    "tensor.concat": _concatenate,
    "tensor.from_elements": _from_elements,
    "tensor.insert": _insert,
}
