"""Lets neighbouring lanes that add to one cell make a single atomic sum.

When all threads read the same cell, as in the inner loop of an n-body kernel, their adjoints all add to it, and the
hardware would make those sums one after another.
"""

from mlir import ir

from cotan._ir.walk import is_used
from cotan._lowering.cpu.lower_memref import has_identity_layout
from cotan._lowering.gpu.buffers import cell_bytes
from cotan.dialects import collectives, kernels, shaped
from cotan.dialects.divergence import controls, sources, spelling
from cotan.dialects.shaped import integer
from cotan.dialects.structured import nested_ops
from cotan.rules import build

_THREAD_X = 3
_ATOMICS = ("memref.atomic_rmw", "memref.generic_atomic_rmw", "llvm.atomicrmw", "llvm.cmpxchg")
_FENCES = ("llvm.fence", "llvm.inline_asm", "nvvm.membar", "nvvm.memory.barrier", "nvvm.fence")
_SAME_FOR_ALL = ("arith.", "index.", "affine.", "llvm.", "memref.", "ub.", "builtin.", "scf.")


def may_signal(launch: kernels.Launch) -> bool:
    """Whether a thread may tell others, with no barrier, that its sums are made. It must then make them itself."""
    return any(
        spelling(op).startswith(_FENCES) or op.name in _FENCES or (op.name in _ATOMICS and is_used(op.results[0]))
        for op in nested_ops(launch.op)
    )


def _is_likely_shared(place: list[ir.Value], launch: kernels.Launch) -> bool:
    """Whether an address does not follow the x of the thread's id. This is only a hint: the lanes compare addresses."""
    pending, seen = list(place), set()
    while pending:
        if (value := pending.pop()) in seen or not kernels.is_inside(value, launch.op):
            continue
        seen.add(value)
        maker = shaped.producer(value)
        op = maker or value.owner.owner.operation
        if op == launch.op:
            if value == launch.thread_ids[0]:
                return False
        elif (register := kernels.register_number(op)) is not None:
            if register == _THREAD_X:
                return False
        elif not op.name.startswith(_SAME_FOR_ALL) or "alloca" in op.name or op.name == "llvm.call_intrinsic":
            return False
        else:
            pending += controls(op) + sources(value) if len(op.regions) else op.operands
    return True


def _sum_of_run(term: ir.Value, address: ir.Value) -> tuple[ir.Value, ir.Value]:
    """Whether a lane is the first of a run of neighbours with one address, and if so the sum of their terms."""
    word = ir.IntegerType.get_signless(32)
    present = kernels.intrinsic("activemask", [], word)
    alike = kernels.intrinsic("match.any.sync.i64", [present, address], word)
    lane = build.to_integer(collectives.lane(), word)
    from_here = build.integer_op("shrui", alike, lane)
    for distance in (1, 2, 4, 8, 16):
        run = (2 << distance) - 1
        is_in_run = build.compare("eq", build.integer_op("andi", from_here, run), run)
        term = build.select(is_in_run, build.add(term, _from_above(term, distance, present)), term)
    follows = build.integer_op("shrui", build.integer_op("shli", alike, 1), lane)
    return build.compare("eq", build.integer_op("andi", follows, 1), 0), term


def _from_above(value: ir.Value, distance: int, lanes: ir.Value) -> ir.Value:
    words = ir.VectorType.get([value.type.width // 32], lanes.type)
    how = [build.constant(lanes.type, number) for number in (distance, collectives.WARP - 1)]
    parts = build.value("llvm.bitcast", [value], words)
    for at in (build.constant(lanes.type, number) for number in range(words.shape[0])):
        part = build.value("llvm.extractelement", [parts, at], lanes.type)
        moved = kernels.intrinsic("shfl.sync.down.i32", [lanes, part, *how], lanes.type)
        parts = build.value("llvm.insertelement", [parts, moved, at], words)
    return build.value("llvm.bitcast", [parts], value.type)


def _address(memory: ir.Value, *indices: ir.Value) -> ir.Value:
    """As an i64."""
    if not isinstance(memory.type, ir.MemRefType):
        return build.value("llvm.ptrtoint", [memory], build.i64())
    base = build.value("memref.extract_aligned_pointer_as_index", [memory], ir.IndexType.get())
    cell = kernels.flatten(indices, shaped.extents(memory)) if indices else 0
    return integer(shaped.plus(base, shaped.times(cell, cell_bytes(memory.type.element_type))))


def sum_within_warp(op: ir.Operation, launch: kernels.Launch) -> None:
    """For an atomic sum whose old value is not used."""
    position = int(op.name == "llvm.atomicrmw")
    term, place = op.operands[position], [each for number, each in enumerate(op.operands) if number != position]
    if str(term.type) not in ("f32", "f64") or not _is_likely_shared(place, launch):
        return
    if not (position or has_identity_layout(place[0].type)):
        return
    with ir.InsertionPoint(op), op.location:
        is_first, op.operands[position] = _sum_of_run(term, _address(*place))
        with build.when(is_first):
            op.clone()
    op.erase()
