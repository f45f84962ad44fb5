"""What vectorizers emit: masked memory accesses, vectors of addresses and matrices. Each is restated lane by lane."""

import functools
import itertools
import re
from collections.abc import Sequence

from mlir import ir

from cotan.rules import Cost, build, decomposition, inactive, layout, library

inactive("llvm.intr.stepvector", "llvm.intr.get.active.lane.mask", "llvm.intr.vscale", cost=Cost.INTEGER)


def lanes(vector: ir.Value) -> list[ir.Value]:
    positions = (build.constant(build.i64(), index) for index in range(vector.type.shape[0]))
    return [build.value("llvm.extractelement", [vector, each], vector.type.element_type) for each in positions]


def packed(elements: Sequence[ir.Value]) -> ir.Value:
    vector = build.op("llvm.mlir.zero", results=[ir.VectorType.get([len(elements)], elements[0].type)]).result
    for index, element in enumerate(elements):
        vector = build.value("llvm.insertelement", [vector, element, build.constant(build.i64(), index)])
    return vector


def _is_scalable(op: ir.OpView) -> bool:
    return any(isinstance(each.type, ir.VectorType) and each.type.scalable for each in (*op.operands, *op.results))


@decomposition("llvm.getelementptr")
def offset_each_lane(op: ir.OpView) -> Sequence[ir.Value] | None:
    type = op.results[0].type
    if not isinstance(type, ir.VectorType) or type.scalable:
        return None
    columns = [lanes(each) if isinstance(each.type, ir.VectorType) else [each] * type.shape[0] for each in op.operands]
    attributes = {name: op.attributes[name] for name in ("elem_type", "rawConstantIndices")}
    return [packed([build.value(op.operation.name, row, **attributes) for row in zip(*columns, strict=True)])]


def _element(base: ir.Value, index: ir.Value | int, type: ir.Type) -> ir.Value:
    size = layout.size_of(type)
    return build.byte_offset(base, index * size if isinstance(index, int) else build.integer_op("muli", index, size))


def _addresses(name: str, base: ir.Value, mask: Sequence[ir.Value], type: ir.Type) -> list[ir.Value]:
    if isinstance(base.type, ir.VectorType):
        return lanes(base)
    if not name.endswith(("expandload", "compressstore")):
        return [_element(base, index, type) for index in range(len(mask))]
    steps = [build.to_integer(each, build.i64(), signed=False) for each in mask[:-1]]
    counts = itertools.accumulate(steps, functools.partial(build.integer_op, "addi"))
    return [base, *(_element(base, count, type) for count in counts)]


def _load_where(mask: Sequence[ir.Value], addresses: Sequence[ir.Value], otherwise: ir.Value) -> ir.Value:
    def lane(is_on: ir.Value, address: ir.Value, old: ir.Value) -> ir.Value:
        return build.choose(is_on, [old.type], lambda: [build.load(old.type, address, 1)], lambda: [old])[0]

    return packed(list(map(lane, mask, addresses, lanes(otherwise))))


def _store_where(mask: Sequence[ir.Value], addresses: Sequence[ir.Value], vector: ir.Value) -> None:
    for is_on, address, lane in zip(mask, addresses, lanes(vector), strict=True):
        with build.when(is_on):
            build.store(lane, address, 1)


def _zeros(type: ir.Type) -> ir.Value:
    return build.op("llvm.mlir.zero", results=[type]).result


@decomposition(*(f"llvm.intr.masked.{name}" for name in ("load", "gather", "expandload")))
def masked_load(op: ir.OpView) -> Sequence[ir.Value] | None:
    if _is_scalable(op):
        return None
    base, mask, *rest = op.operands
    type, is_on = op.results[0].type, lanes(mask)
    addresses = _addresses(op.operation.name, base, is_on, type.element_type)
    return [_load_where(is_on, addresses, rest[0] if rest else _zeros(type))]


@decomposition(*(f"llvm.intr.masked.{name}" for name in ("store", "scatter", "compressstore")))
def masked_store(op: ir.OpView) -> Sequence[ir.Value] | None:
    if _is_scalable(op):
        return None
    vector, base, mask = op.operands
    is_on = lanes(mask)
    _store_where(is_on, _addresses(op.operation.name, base, is_on, vector.type.element_type), vector)
    return []


def _signs(mask: ir.Value) -> list[ir.Value]:
    """x86 takes the top bit of each lane for its mask."""
    bits = ir.IntegerType.get_signless(8 * layout.size_of(mask.type.element_type))
    integers = build.value("llvm.bitcast", [mask], build.with_element(mask.type, bits))
    return lanes(build.compare("slt", integers, 0))


@decomposition(library("llvm.x86.avx.maskload"), library("llvm.x86.avx2.maskload"))
def x86_masked_load(op: ir.OpView) -> Sequence[ir.Value]:
    type, is_on = op.results[0].type, _signs(op.operands[1])
    return [_load_where(is_on, _addresses("", op.operands[0], is_on, type.element_type), _zeros(type))]


@decomposition(library("llvm.x86.avx.maskstore"), library("llvm.x86.avx2.maskstore"))
def x86_masked_store(op: ir.OpView) -> Sequence[ir.Value]:
    base, mask, vector = op.operands
    is_on = _signs(mask)
    _store_where(is_on, _addresses("", base, is_on, vector.type.element_type), vector)
    return []


@decomposition(
    library("llvm.x86.avx2.gather"),
    *(library(f"llvm.x86.avx512.mask.gather.{index}p{kind}") for index in "dq" for kind in "sd"),
)
def x86_gather(op: ir.OpView) -> Sequence[ir.Value]:
    otherwise, base, indices, mask, scale = op.operands
    is_on = lanes(mask) if mask.type.element_type == build.i1() else _signs(mask)
    steps = (build.to_integer(index, build.i64()) for index in lanes(indices))
    addresses = [
        build.byte_offset(base, build.integer_op("muli", step, build.constant_value(scale) or 1)) for step in steps
    ]
    loaded = lanes(_load_where(is_on, addresses, otherwise))
    # With fewer indices than lanes, the rest are zero.
    return [packed(loaded + lanes(_zeros(otherwise.type))[len(loaded) :])]


@decomposition(*(library(f"llvm.x86.{name}") for name in ("sse41.blendvps", "sse41.blendvpd", "avx.blendv")))
def x86_blend(op: ir.OpView) -> Sequence[ir.Value]:
    return [build.select(packed(_signs(op.operands[2])), op.operands[1], op.operands[0])]


_VECTOR_LIBM = (
    "acos asin atan atan2 cbrt cos cosh erf exp exp2 expm1 log log10 log1p log2 pow sin sinh tan tanh".split()
)


@decomposition(library("_ZGV*"))
def raise_vector_call(op: ir.OpView) -> Sequence[ir.Value] | None:
    """The vector forms of libm's functions, which `-fveclib=libmvec` calls."""
    found = re.fullmatch(r"_ZGV\wN\d+v+_(\w+)", ir.FlatSymbolRefAttr(op.attributes["callee"]).value)
    name = found and next((each for each in _VECTOR_LIBM if found[1] in (each, each + "f")), None)
    return [build.value("math.powf" if name == "pow" else f"math.{name}", list(op.operands))] if name else None


def _number(op: ir.OpView, name: str) -> int:
    return int(ir.IntegerAttr(op.attributes[name]).value)


@decomposition(*(f"llvm.intr.vector.{name}" for name in ("extract", "insert", "interleave2", "deinterleave2")))
def rearrange(op: ir.OpView) -> Sequence[ir.Value] | None:
    if _is_scalable(op):
        return None
    name, type, (first, *others) = op.operation.name.rpartition(".")[2], op.results[0].type, map(lanes, op.operands)
    if name == "extract":
        return [packed(first[_number(op, "pos") :][: type.shape[0]])]
    if name == "insert":
        first[_number(op, "pos") : _number(op, "pos") + len(others[0])] = others[0]
        return [packed(first)]
    if name == "interleave2":
        return [packed([lane for pair in zip(first, others[0], strict=True) for lane in pair])]
    halves = build.poison(type)
    for half in range(2):
        position = ir.DenseI64ArrayAttr.get([half])
        halves = build.value("llvm.insertvalue", [halves, packed(first[half::2])], position=position)
    return [halves]


# A matrix lies in a vector column by column.


@decomposition("llvm.intr.matrix.transpose")
def transpose(op: ir.OpView) -> Sequence[ir.Value]:
    cells, rows = lanes(op.operands[0]), _number(op, "rows")
    return [packed([cell for row in range(rows) for cell in cells[row::rows]])]


@decomposition("llvm.intr.matrix.multiply")
def multiply(op: ir.OpView) -> Sequence[ir.Value]:
    (left, right), kind = map(lanes, op.operands), "f" if layout.is_float(op.results[0].type.element_type) else "i"
    rows, inner = _number(op, "lhs_rows"), _number(op, "lhs_columns")

    def cell(column: int, row: int) -> ir.Value:
        pairs = zip(left[row::rows], right[column * inner :], strict=False)
        terms = [build.value(f"arith.mul{kind}", pair) for pair in pairs]
        return functools.reduce(lambda total, term: build.value(f"arith.add{kind}", [total, term]), terms)

    return [packed([cell(column, row) for column in range(_number(op, "rhs_columns")) for row in range(rows)])]


def _cells(op: ir.OpView, type: ir.Type) -> list[ir.Value]:
    base, stride = list(op.operands)[-2:]
    stride = build.to_integer(stride, build.i64(), signed=False)
    columns = [_element(base, build.integer_op("muli", stride, each), type) for each in range(_number(op, "columns"))]
    return [_element(column, row, type) for column in columns for row in range(_number(op, "rows"))]


@decomposition("llvm.intr.matrix.column.major.load")
def load_matrix(op: ir.OpView) -> Sequence[ir.Value]:
    type = op.results[0].type.element_type
    return [packed([build.load(type, cell, 1) for cell in _cells(op, type)])]


@decomposition("llvm.intr.matrix.column.major.store")
def store_matrix(op: ir.OpView) -> Sequence[ir.Value]:
    for lane, cell in zip(lanes(op.operands[0]), _cells(op, op.operands[0].type.element_type), strict=True):
        build.store(lane, cell, 1)
    return []
