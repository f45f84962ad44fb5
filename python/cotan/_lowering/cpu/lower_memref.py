"""Rewrites the memref ops that upstream's conversion to LLVM gets wrong, or leaves to a support library."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import arith, llvm, memref, scf

from cotan._ir.calls import Externals
from cotan._ir.editing import rewrite_ops
from cotan._ir.layout import size_of
from cotan._ir.locations import diagnostic
from cotan._ir.walk import FUNCTIONS, producer
from cotan._lowering.cpu.llvm_forms import advance, data_pointer, llvm_type
from cotan.dialects.shaped import integer
from cotan.passes._base import Pass
from cotan.rules import build
from cotan.rules.build import cast

_SCOPING_LOOPS = ("scf.for", "affine.for")
_ACQUIRE, _ACQUIRE_RELEASE = 4, 6
_MOST_AXES = 8
_BRANCHES = ("scf.if", "affine.if", "scf.index_switch")


@dataclass(frozen=True)
class LegalizeMemref(Pass):
    """Expand strided copies, dynamic reshapes and atomics, and make scopes and loops give back their stack."""

    name = "legalize-memref"

    def run(self, module: ir.Module) -> None:
        restoring: set[ir.Operation] = set()
        rewrite_ops(
            module,
            {
                "memref.copy": lambda op: _copy(op, module),
                "memref.alloca": lambda op: _scope_alloca(op, restoring),
                "memref.alloca_scope": _inline_scope,
                "memref.expand_shape": _expand_shape,
                "memref.atomic_rmw": _update_atomically,
                "memref.generic_atomic_rmw": _update_atomically,
            },
        )


@dataclass(frozen=True)
class LowerNarrowMemref(Pass):
    """Give each integer narrower than a byte, such as an i1, a byte of its own in a memref."""

    name = "lower-narrow-memref"

    def run(self, module: ir.Module) -> None:
        rewrite_ops(module, {"memref.load": _load_narrow, "memref.store": _store_narrow})


def _is_narrow(value: ir.Value) -> bool:
    return isinstance(value.type, ir.IntegerType) and value.type.width < 8


def _load_narrow(op: ir.Operation) -> Sequence[ir.Value] | None:
    if not _is_narrow(op.result):
        return None
    return [arith.trunci(op.result.type, llvm.load(ir.IntegerType.get_signless(8), _address(*op.operands)))]


def _store_narrow(op: ir.Operation) -> Sequence[ir.Value] | None:
    value, *place = op.operands
    if not _is_narrow(value):
        return None
    llvm.store(arith.extui(ir.IntegerType.get_signless(8), value), _address(*place))
    return []


def _address(memory: ir.Value, *indices: ir.Value) -> ir.Value:
    descriptor, i64 = cast(memory, llvm_type(memory.type)), ir.IntegerType.get_signless(64)

    def field(known: int, position: list[int]) -> ir.Value:
        is_dynamic = ir.ShapedType.is_dynamic_stride_or_offset(memory.type, known)
        return llvm.extractvalue(i64, descriptor, position) if is_dynamic else integer(known)

    strides, offset = memory.type.get_strides_and_offset()
    total = field(offset, [2])
    for dimension, (index, stride) in enumerate(zip(indices, strides, strict=True)):
        total = arith.addi(total, arith.muli(arith.index_cast(i64, index), field(stride, [4, dimension])))
    return advance(
        llvm.extractvalue(data_pointer(memory.type), descriptor, [1]), total, size_of(memory.type.element_type)
    )


def _update_atomically(op: ir.Operation) -> Sequence[ir.Value] | None:
    """Upstream's loop compares and swaps the value itself, which LLVM allows only for integers."""
    type, is_generic = op.result.type, bool(len(op.regions))
    kind = "" if is_generic else arith.AtomicRMWKind(op.attributes["kind"].value).name
    if not isinstance(type, ir.FloatType) or kind in ("addf", "assign"):
        return None
    address, bits = _address(*list(op.operands)[not is_generic :]), ir.IntegerType.get_signless(type.width)
    loop = build.op("scf.while", [build.load(bits, address)], [bits], regions=2)
    attempt, again = (region.blocks.append(bits) for region in loop.regions)
    with ir.InsertionPoint(attempt):
        old = arith.bitcast(type, attempt.arguments[0])
        if is_generic:
            build.block_of(op).arguments[0].replace_all_uses_with(old)
            *body, terminator = build.block_of(op).operations
            for inner in body:
                attempt.append(inner)
        new = terminator.operands[0] if is_generic else build.value(f"arith.{kind}", [old, op.operands[0]])
        orderings = {"success_ordering": build.integer(_ACQUIRE_RELEASE), "failure_ordering": build.integer(_ACQUIRE)}
        operands = [address, attempt.arguments[0], arith.bitcast(bits, new)]
        swap = build.value("llvm.cmpxchg", operands, llvm.StructType.get_literal([bits, build.i1()]), **orderings)
        failed = build.integer_op("xori", llvm.extractvalue(build.i1(), swap, [1]), 1)
        scf.condition(failed, [llvm.extractvalue(bits, swap, [0])])
    with ir.InsertionPoint(again):
        build.op("scf.yield", list(again.arguments))
    return [arith.bitcast(type, loop.result)]


def _expand_shape(op: ir.Operation) -> Sequence[ir.Value] | None:
    """Upstream aborts on an extent that is split into several dynamic ones."""
    source, *dynamic = op.operands
    expanded = op.result.type
    groups = [[entry.value for entry in group] for group in op.attributes["reassociation"]]
    if all(sum(map(expanded.is_dynamic_dim, group)) < 2 for group in groups):
        return None
    sizes = [
        dynamic.pop(0) if ir.ShapedType.is_dynamic_size(extent) else arith.constant(ir.IndexType.get(), extent)
        for extent in op.attributes["static_output_shape"]
    ]
    base, offset, *layout = memref.ExtractStridedMetadataOp(source).results
    strides = []
    for group, stride in zip(groups, layout[len(groups) :], strict=True):
        inner_first = [stride]
        for dimension in reversed(group[1:]):
            inner_first.append(arith.muli(inner_first[-1], sizes[dimension]))
        strides += reversed(inner_first)
    unknown = [ir.ShapedType.get_dynamic_size()]
    general = _any_memref(expanded, expanded.rank)
    view = memref.ReinterpretCastOp(
        general, base, [offset], sizes, strides, unknown, unknown * len(sizes), unknown * len(sizes)
    )
    return [memref.cast(expanded, view.result)]


def _copy(op: ir.Operation, module: ir.Module) -> Sequence[ir.Value] | None:
    source, target = op.operands[0], op.operands[1] = [_before_cast(each) for each in op.operands]
    ranked = [value.type for value in op.operands if isinstance(value.type, ir.MemRefType)]
    if not ranked:
        rank = memref.rank(source)
        cause = f"cannot copy between unranked memrefs of more than {_MOST_AXES} axes"
        externals = Externals(module)
        message = externals.string(str(diagnostic(op.location, cause)))
        externals.call("__cotan_fault_if", [build.compare("sgt", rank, _MOST_AXES), message])
        for each in range(_MOST_AXES + 1):
            with build.when(build.compare("eq", rank, each)):
                _copy_cells(source, target, each)
    elif len(ranked) == 2 and all(map(has_identity_layout, ranked)):
        return None
    else:
        _copy_cells(source, target, ranked[0].rank)
    return []


def _before_cast(buffer: ir.Value) -> ir.Value:
    made = producer(buffer)
    is_erased = made is not None and made.name == "memref.cast" and isinstance(buffer.type, ir.UnrankedMemRefType)
    return buffer.owner.operands[0] if is_erased else buffer


def _copy_cells(source: ir.Value, target: ir.Value, rank: int) -> None:
    source, target = (_with_rank(value, rank) for value in (source, target))
    index = ir.IndexType.get()
    zero, one = arith.constant(index, 0), arith.constant(index, 1)
    extents = [memref.dim(source, arith.constant(index, dimension)) for dimension in range(rank)]
    position = []
    with ExitStack() as nest:
        for extent in extents:
            loop = scf.ForOp(zero, extent, one)
            nest.enter_context(ir.InsertionPoint(scf.YieldOp([], ip=ir.InsertionPoint(loop.body))))
            position.append(loop.induction_variable)
        memref.store(memref.load(source, position), target, position)


def has_identity_layout(memory: ir.MemRefType) -> bool:
    return memory == ir.MemRefType.get(memory.shape, memory.element_type, None, memory.memory_space)


def _with_rank(value: ir.Value, rank: int) -> ir.Value:
    if not isinstance(value.type, ir.UnrankedMemRefType):
        return value
    return memref.cast(_any_memref(value.type, rank), value)


def _any_memref(like: ir.Type, rank: int) -> ir.Type:
    unknown = ir.ShapedType.get_dynamic_size()
    layout = ir.StridedLayoutAttr.get(unknown, [unknown] * rank)
    return ir.MemRefType.get([unknown] * rank, like.element_type, layout, like.memory_space)


def _scope_alloca(op: ir.Operation, restoring: set[ir.Operation]) -> None:
    """A counted loop's allocas end with each iteration, which the conversion to branches forgets."""
    loop = op.parent
    while loop is not None and loop.name in _BRANCHES:
        loop = loop.parent
    if loop is None or loop.name not in _SCOPING_LOOPS:
        return
    owner: ir.Operation | None = loop
    while owner is not None and owner.name in (*_SCOPING_LOOPS, *_BRANCHES, "scf.while", "scf.execute_region"):
        owner = owner.parent
    if not len(op.operands) and owner is not None and owner.name in FUNCTIONS:
        op.move_before(owner.regions[0].blocks[0].operations[0])
    elif loop not in restoring:
        restoring.add(loop)
        body = loop.regions[0].blocks[0]
        stack = llvm.intr_stacksave(build.pointer(), ip=ir.InsertionPoint.at_block_begin(body))
        llvm.intr_stackrestore(stack, ip=ir.InsertionPoint.at_block_terminator(body))


def _inline_scope(op: ir.Operation) -> Sequence[ir.Value]:
    stack = llvm.intr_stacksave(build.pointer())
    *body, terminator = op.regions[0].blocks[0].operations
    for inner in body:
        inner.move_before(op)
    llvm.intr_stackrestore(stack)
    return list(terminator.operands)
