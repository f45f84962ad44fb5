"""Lets each thread gather its atomic sums in a small table, so that a cell which many iterations share is a reduction.

The table is indexed by the low bits of the address. A sum reaches memory when another cell needs its row, when
`cotan.settle` names its cell, and before the thread lets another go on.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from mlir import ir
from mlir.dialects import llvm, memref

from cotan._ir.layout import size_of
from cotan._ir.walk import callee_name
from cotan.rules import build
from cotan.rules.build import integer_op

_DEFERRABLE = "cotan.deferrable"
_ROWS = 1024
_FLOAT_ADD, _RELAXED = 11, 2


def _address(base: ir.Value, indices: Sequence[ir.Value] = ()) -> ir.Value:
    """Of a cell, as an integer."""
    if not isinstance(base.type, ir.MemRefType):
        return llvm.ptrtoint(build.i64(), base)
    _, place, *shape = memref.ExtractStridedMetadataOp(base).results
    for index, stride in zip(indices, shape[len(indices) :], strict=True):
        place = integer_op("addi", place, integer_op("muli", index, stride))
    start = memref.extract_aligned_pointer_as_index(base)
    address = integer_op("addi", start, integer_op("muli", place, size_of(base.type.element_type)))
    return build.to_integer(address, build.i64())


def _operands(op: ir.OpView) -> tuple[ir.Value, ir.Value, list[ir.Value]]:
    """The term, the memory and the indices of an atomic sum."""
    first, second, *indices = op.operands
    return (second, first, indices) if op.operation.name == "llvm.atomicrmw" else (first, second, indices)


def _can_gather(op: ir.OpView) -> bool:
    if _DEFERRABLE not in op.attributes or not isinstance(op.results[0].type, ir.F32Type | ir.F64Type):
        return False
    type = _operands(op)[1].type
    return type.memory_space is None if isinstance(type, ir.MemRefType) else bool(type == build.pointer())


class _Table:
    """Each row has an address, zero if it is free, and a sum. The rows in use are listed, to be found again quickly."""

    def __init__(self, element: ir.Type) -> None:
        self._element, self._size = element, size_of(element)
        rows, one, i64 = build.constant(build.i64(), _ROWS), build.constant(build.i64(), 1), build.i64()
        self._addresses, self._sums, self._used = (llvm.alloca(build.pointer(), rows, t) for t in (i64, element, i64))
        self._count = llvm.alloca(build.pointer(), one, i64)
        build.memset_zero(self._addresses, integer_op("muli", rows, 8))
        build.store(build.constant(i64, 0), self._count)

    def _row_for(self, address: ir.Value) -> ir.Value:
        return integer_op("andi", integer_op("divui", address, self._size), _ROWS - 1)

    def _fields(self, row: ir.Value) -> tuple[ir.Value, ir.Value]:
        return _word(self._addresses, row), build.byte_offset(self._sums, integer_op("muli", row, self._size))

    def _pay(self, address: ir.Value, sum_at: ir.Value) -> list[ir.Value]:
        operands = [llvm.inttoptr(build.pointer(), address), build.load(self._element, sum_at)]
        kind, ordering = build.integer(_FLOAT_ADD), build.integer(_RELAXED)
        # A settled row stays in use, with nothing to add.
        with build.when(build.compare("une", operands[1], 0)):
            build.value("llvm.atomicrmw", operands, self._element, bin_op=kind, ordering=ordering)
        return []

    def _list(self, row: ir.Value) -> list[ir.Value]:
        count = build.load(build.i64(), self._count)
        build.store(row, _word(self._used, count))
        build.store(integer_op("addi", count, 1), self._count)
        return []

    def add(self, address: ir.Value, term: ir.Value) -> None:
        address_at, sum_at = self._fields(row := self._row_for(address))
        held = build.load(build.i64(), address_at)
        with build.when(build.compare("ne", held, address)):
            build.choose(build.compare("eq", held, 0), [], lambda: self._list(row), lambda: self._pay(held, sum_at))
            build.store(address, address_at)
            build.store(build.constant(self._element, 0), sum_at)
        build.store(build.add(build.load(self._element, sum_at), term), sum_at)

    def settle(self, address: ir.Value) -> None:
        address_at, sum_at = self._fields(self._row_for(address))
        with build.when(build.compare("eq", build.load(build.i64(), address_at), address)):
            self._pay(address, sum_at)
            build.store(build.constant(self._element, 0), sum_at)

    def empty(self) -> None:
        zero = build.constant(build.i64(), 0)
        with build.counted_loop(build.load(build.i64(), self._count)) as position:
            address_at, sum_at = self._fields(build.load(build.i64(), _word(self._used, position)))
            self._pay(build.load(build.i64(), address_at), sum_at)
            build.store(zero, address_at)
        build.store(zero, self._count)


def _word(array: ir.Value, index: ir.Value) -> ir.Value:
    return build.byte_offset(array, integer_op("muli", index, 8))


def _is_repeated(op: ir.OpView, region: ir.Operation) -> bool:
    parent = op.operation.parent
    while parent != region and parent.name not in ("scf.for", "scf.while", "scf.parallel"):
        parent = parent.parent
    return bool(parent != region)


def _own_ops(block: ir.Block) -> Iterator[ir.OpView]:
    """Leaves out those of inner teams, which other threads run."""
    for op in block:
        yield op
        for region in op.regions if op.operation.name != "omp.parallel" else ():
            for inner in region:
                yield from _own_ops(inner)


def gather_sums(region: ir.Operation) -> None:
    """Rewrites the deferrable sums in the loops of an `omp.parallel`."""
    body = build.block_of(region)
    sums, settles, ends = defaultdict(list), [], []
    for op in _own_ops(body):
        name = callee_name(op.operation) if op.operation.name == "llvm.call" else op.operation.name
        if _can_gather(op) and _is_repeated(op, region):
            sums[op.results[0].type].append(op)
        elif name == "cotan.settle":
            settles.append(op)
        elif name in ("__kmpc_barrier", "cotan.give_back_turn", "omp.parallel", "omp.terminator"):
            ends.append(op)
    for element, ops in sums.items():
        with ir.InsertionPoint.at_block_begin(body):
            table = _Table(element)
        for op in ops:
            with ir.InsertionPoint(op), op.location:
                term, base, indices = _operands(op)
                table.add(_address(base, indices), term)
            op.erase()
        for op in settles:
            with ir.InsertionPoint(op), op.location:
                table.settle(_address(op.operands[0], list(op.operands)[1:]))
        for op in ends:
            with ir.InsertionPoint(op):
                table.empty()
