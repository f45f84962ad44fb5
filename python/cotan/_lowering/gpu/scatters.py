"""Lets the iterations of a structured op run in any order, though its body stores at indices that it computes."""

from mlir import ir
from mlir.dialects import arith, memref

from cotan._ir.editing import replace
from cotan._lowering.gpu.buffers import cell_address, cell_bytes, scratch
from cotan.dialects import kernels, shaped
from cotan.dialects.shaped import integer
from cotan.dialects.structured import SUMS, Structured, loop_index, nested_ops
from cotan.rules import build

_ATOMIC_TYPES = ("f16", "f32", "f64", "i32", "i64", "complex<f32>", "complex<f64>")
_ADD_FLOATS, _RELAXED = 11, 2
_EFFECTS = ("memref.store", "llvm.store", "vector.store", "vector.transfer_write", "func.call", "llvm.call")


def effects(op: ir.Operation) -> list[ir.Operation]:
    """The ops of its body that may write memory other than atomically."""
    return [inner for inner in nested_ops(op) if inner.name in _EFFECTS and not _is_pure_call(inner)]


def _is_pure_call(op: ir.Operation) -> bool:
    is_address = (isinstance(each.type, ir.MemRefType) or "ptr" in str(each.type) for each in op.operands)
    return op.name.endswith(".call") and not any(is_address)


def _lone_store(nest: Structured) -> tuple[ir.Operation, list[ir.Operation]] | None:
    """The one store of a body, with the loads from the same buffer."""
    stores = effects(nest.op)
    if len(stores) != 1 or stores[0].name != "memref.store" or stores[0].block != nest.body:
        return None
    buffer = stores[0].operands[1]
    if kernels.is_inside(buffer, nest.op) or buffer in list(nest.op.operands):
        return None
    return stores[0], [op for op in nested_ops(nest.op) if op.name == "memref.load" and op.operands[0] == buffer]


def _add_atomically(term: ir.Value, buffer: ir.Value, *indices: ir.Value) -> None:
    if not isinstance(term.type, ir.ComplexType):
        kernels.atomic_add(term, buffer, indices)
        return
    real, options = term.type.element_type, {"bin_op": build.integer(_ADD_FLOATS), "ordering": build.integer(_RELAXED)}
    for number, name in enumerate(("complex.re", "complex.im")):
        address = build.byte_offset(cell_address(buffer, indices), number * cell_bytes(real))
        build.value("llvm.atomicrmw", [address, build.value(name, [term], real)], real, **options)


def make_sum_atomic(nest: Structured) -> None:
    """Rewrites a body's `buffer[i] += x`."""
    if (found := _lone_store(nest)) is None or len(found[1]) != 1:
        return
    store, (load,) = found
    total, *place = store.operands
    adder = shaped.producer(total)
    if adder is None or adder.name not in SUMS or str(total.type) not in _ATOMIC_TYPES:
        return
    if list(load.operands) != place or load.result not in list(adder.operands):
        return
    if len(list(total.uses)) == len(list(load.result.uses)) == 1:
        (term,) = (operand for operand in adder.operands if operand != load.result)
        replace(store, _add_atomically, term, *place)
        adder.erase()
        load.erase()


def elect_last_writers(nest: Structured) -> tuple[ir.Operation, ir.Value] | None:
    """Has only the last iteration that names a cell store to it.

    Returns a copy of the op that must run first to find those iterations, and the buffer that it leaves them in.
    """
    if (found := _lone_store(nest)) is None or found[1] or nest.outputs:
        return None
    store, sizes = found[0], nest.extents()
    winners = scratch(shaped.extents(store.operands[1]), build.i64())
    with kernels.each_element(shaped.extents(winners), "fill") as at:
        memref.store(integer(0), winners, at)
    election = nest.op.clone().operation

    def number() -> ir.Value:
        return integer(kernels.flatten([shaped.index(0), *map(loop_index, range(len(sizes)))], [1, *sizes]))

    def vote(op: ir.Operation) -> None:
        kind = build.integer(int(arith.AtomicRMWKind.maxu))
        build.value("memref.atomic_rmw", [number(), winners, *list(op.operands)[2:]], kind=kind)

    def store_if_elected() -> None:
        with build.when(build.compare("eq", memref.load(winners, list(store.operands)[2:]), number())):
            store.clone()

    replace(copy := effects(election)[0], vote, copy)
    replace(store, store_if_elected)
    return election, winners
