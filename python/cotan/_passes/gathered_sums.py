"""Lets each thread gather its atomic sums in a small table, so that a cell which many iterations share is a reduction.

The table is indexed by the low bits of the address. A sum reaches memory when another cell needs its row, and at the
next barrier.
"""

from collections import defaultdict

from mlir import ir
from mlir.dialects import llvm

from cotan._ir.layout import size_of
from cotan._ir.walk import nested_ops
from cotan._prepare.editing import callee_name
from cotan.rules import build
from cotan.rules.build import integer_op

_DEFERRABLE = "cotan.deferrable"
_ROWS = 1024
_FLOAT_ADD, _RELAXED = 11, 2


def _cell(op: ir.OpView) -> tuple[ir.Value, ir.Value]:
    """The address, as an integer, and the term of an atomic sum."""
    if op.operation.name == "llvm.atomicrmw":
        return llvm.ptrtoint(build.i64(), op.operands[0]), op.operands[1]
    term, buffer, *indices = op.operands
    index = ir.IndexType.get()
    place = build.constant(index, 0)
    for dimension, each in enumerate(indices):
        length = build.value("memref.dim", [buffer, build.constant(index, dimension)], index)
        place = integer_op("addi", integer_op("muli", place, length), each)
    start = build.value("memref.extract_aligned_pointer_as_index", [buffer], index)
    address = integer_op("addi", start, integer_op("muli", place, size_of(term.type)))
    return build.to_integer(address, build.i64()), term


def _can_gather(op: ir.OpView) -> bool:
    if _DEFERRABLE not in op.attributes or not isinstance(op.results[0].type, ir.F32Type | ir.F64Type):
        return False
    if op.operation.name == "llvm.atomicrmw":
        return bool(op.operands[0].type == build.pointer())
    type = op.operands[1].type
    return bool(type == ir.MemRefType.get(type.shape, type.element_type))


class _Table:
    def __init__(self, element: ir.Type) -> None:
        self._element, self._size = element, size_of(element)
        rows = build.constant(build.i64(), _ROWS)
        self._addresses, self._sums = (llvm.alloca(build.pointer(), rows, type) for type in (build.i64(), element))
        build.memset_zero(self._addresses, integer_op("muli", rows, 8))

    def _row(self, number: ir.Value) -> tuple[ir.Value, ir.Value]:
        address_at = build.byte_offset(self._addresses, integer_op("muli", number, 8))
        return address_at, build.byte_offset(self._sums, integer_op("muli", number, self._size))

    def _settle(self, address: ir.Value, sum_at: ir.Value) -> None:
        with build.when(build.compare("ne", address, 0)):
            operands = [llvm.inttoptr(build.pointer(), address), build.load(self._element, sum_at)]
            kind, ordering = build.integer(_FLOAT_ADD), build.integer(_RELAXED)
            build.value("llvm.atomicrmw", operands, self._element, bin_op=kind, ordering=ordering)

    def add(self, address: ir.Value, term: ir.Value) -> None:
        address_at, sum_at = self._row(integer_op("andi", integer_op("divui", address, self._size), _ROWS - 1))
        held = build.load(build.i64(), address_at)
        with build.when(build.compare("ne", held, address)):
            self._settle(held, sum_at)
            build.store(address, address_at)
            build.store(build.constant(self._element, 0), sum_at)
        build.store(build.add(build.load(self._element, sum_at), term), sum_at)

    def empty(self) -> None:
        with build.counted_loop(build.constant(build.i64(), _ROWS)) as number:
            address_at, sum_at = self._row(number)
            self._settle(build.load(build.i64(), address_at), sum_at)
            build.store(build.constant(build.i64(), 0), address_at)


def _is_repeated(op: ir.OpView, region: ir.Operation) -> bool:
    parent = op.operation.parent
    while parent != region and parent.name not in ("scf.for", "scf.while", "scf.parallel"):
        parent = parent.parent
    return bool(parent != region)


def gather_sums(region: ir.Operation) -> None:
    """Rewrites the deferrable sums in the loops of an `omp.parallel`."""
    body = build.block_of(region)
    sums, ends = defaultdict(list), [build.last_op(body)]
    for op in nested_ops(body):
        if _can_gather(op) and _is_repeated(op, region):
            sums[op.results[0].type].append(op)
        elif op.operation.name == "llvm.call" and callee_name(op.operation) == "__kmpc_barrier":
            ends.append(op)
    for element, ops in sums.items():
        with ir.InsertionPoint.at_block_begin(body):
            table = _Table(element)
        for op in ops:
            with ir.InsertionPoint(op), op.location:
                table.add(*_cell(op))
            op.erase()
        for end in ends:
            with ir.InsertionPoint(end):
                table.empty()
