"""Under `joins_nans`, an operation on several NaNs gives one with the payload bits of all.

The processor would keep only one payload. With all kept, each bit of a NaN tangent travels as a direction of its own
would, which lets `cotan.sparse_jacobian` check a pattern exactly in few directions.
"""

from collections.abc import Iterator

from mlir import ir

from cotan._analysis.graphs import reach
from cotan._autodiff.finite import any_element
from cotan._autodiff.state import Job
from cotan._ir.layout import is_float
from cotan._ir.walk import body_of, callee_name, nested_ops, symbol_name, symbols_of
from cotan.dialects import cotan, cotan_linalg
from cotan.rules import Passive, build, is_address

_LOST = "the payloads of NaNs cannot be joined here"
_ARITHMETIC = """
arith.addf arith.subf arith.mulf arith.divf llvm.fadd llvm.fsub llvm.fmul llvm.fdiv llvm.intr.fma llvm.intr.fmuladd
math.fma vector.fma cotan.strong_mul
""".split()
# Their other ops move or choose numbers, or are not linear and so get no tangents.
_PLAIN_DIALECTS = "affine arith bufferization builtin cf func llvm math memref scf tensor ub vector".split()
_PLAIN_OPS = """
cotan.strong_mul cotan.tape_load cotan.tape_store cotan_linalg.scatter linalg.broadcast linalg.fill linalg.generic
linalg.transpose linalg.yield
""".split()
_SUMS = "asm atomic contract intrinsic matrix outerproduct reduc scan".split()
_ONLY_ALLOCATE = "__cotan_tape", "__cotan_fault"


def _is_nan(number: ir.Value) -> ir.Value:
    unordered = ir.IntegerAttr.get(build.i64(), 14)
    return build.value("arith.cmpf", [number, number], _like(number.type, build.i1()), predicate=unordered)


def _like(type: ir.Type, element: ir.Type) -> ir.Type:
    if isinstance(type, ir.RankedTensorType):
        return ir.RankedTensorType.get(type.shape, element)
    return build.with_element(type, element)


def _bits(number: ir.Value) -> ir.Value:
    integer = ir.IntegerType.get_signless(build.element_type(number.type).width)
    return build.value("arith.bitcast", [number], _like(number.type, integer))


def _nan_bits(number: ir.Value) -> ir.Value:
    """0 for any other number."""
    bits = _bits(number)
    return build.value("arith.select", [_is_nan(number), bits, build.value("arith.xori", [bits, bits])], bits.type)


def _join(op: ir.OpView) -> None:
    (result,), uses = op.results, list(op.results[0].uses)
    if op.operation.name == "cotan_linalg.scatter":
        destination, updates, *indices = op.operands
        parts = [cotan_linalg.scatter(_nan_bits(destination), indices, _nan_bits(updates), "or")]
    else:
        parts = list(map(_nan_bits, dict.fromkeys(op.operands)))
    bits = own = _bits(result)
    for part in parts:
        bits = build.value("arith.ori", [bits, part])
    if op.operation.name == "cotan.strong_mul":
        bits = build.value("arith.select", [_is_nan(result), bits, own], own.type)
    new = build.value("arith.bitcast", [bits], result.type)
    for owner, position in [(use.owner, use.operand_number) for use in uses]:
        owner.operands[position] = new


def _computes(op: ir.OpView) -> bool:
    if op.operation.name == "cotan_linalg.scatter":
        return op.attributes["combine"].value == "add" and is_float(op.results[0].type.element_type)
    return op.operation.name in _ARITHMETIC


def _may_lose_bits(op: ir.OpView, job: Job, symbols: dict[str, ir.OpView]) -> bool:
    name, elements = op.operation.name, [build.element_type(each.type) for each in (*op.operands, *op.results)]
    if callee := callee_name(op):
        if callee in symbols and body_of(symbols[callee]) is not None:
            return False
        has_arrays = any(is_address(each.type) or isinstance(each.type, ir.ShapedType) for each in op.operands)
        return has_arrays and not (callee.startswith(_ONLY_ALLOCATE) or isinstance(job.models.of(op), Passive))
    if any(isinstance(each, ir.ComplexType) or (is_float(each) and each.width < 32) for each in elements):
        return True
    is_plain = name in _PLAIN_OPS or (name.split(".")[0] in _PLAIN_DIALECTS and not any(map(name.__contains__, _SUMS)))
    return not is_plain and any(map(is_float, elements))


def _shows_loss(op: ir.OpView) -> bool:
    """Whether all that it gives is in tensors of floats, in which a NaN can be looked for."""
    types = [each.type for each in op.results]
    return bool(types) and all(isinstance(each, ir.RankedTensorType) and is_float(each.element_type) for each in types)


def join_nans(job: Job, function: ir.OpView) -> None:
    """It is a fault to run where that cannot be done, as in a library's code."""
    symbols = symbols_of(job.module)

    def ops_of(name: str) -> list[ir.OpView]:
        return [op for block in symbols[name].regions[0] for op in nested_ops(block)]

    def referred(name: str) -> Iterator[str]:
        attributes = (each for op in ops_of(name) for each in op.attributes.values())
        names = (each.value for each in attributes if isinstance(each, ir.FlatSymbolRefAttr))
        return (each for each in names if each in symbols and len(symbols[each].regions))

    names, is_lost = sorted(reach([symbol_name(function)], referred)), False
    for op in [op for name in names for op in ops_of(name) if op.operation.name == "cotan.accumulate"]:
        with ir.InsertionPoint(op), op.location:
            cotan.expand_accumulate(op)
        op.erase()
    for op in [op for name in names for op in ops_of(name)]:
        with op.location:
            if not _may_lose_bits(op, job, symbols):
                if _computes(op):
                    with ir.InsertionPoint.after(op):
                        _join(op)
            elif _shows_loss(op):
                with ir.InsertionPoint.after(op):
                    for result in op.results:
                        cotan.fault(any_element(result, _is_nan), _LOST)
            else:
                is_lost = True
    if is_lost:
        with ir.InsertionPoint.at_block_begin(function.regions[0].blocks[0]), function.location:
            cotan.fault(build.constant(build.i1(), 1), _LOST)
