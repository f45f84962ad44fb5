"""Rewrites the memref ops that upstream's conversion to LLVM gets wrong, or leaves to a support library."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import arith, llvm, memref, scf

from cotan._ir.locations import diagnostic
from cotan._passes.base import Pass
from cotan._passes.rewriting import pointer_type, rewrite_ops
from cotan.errors import CompileError

_SCOPING_LOOPS = ("scf.for", "affine.for")
_BRANCHES = ("scf.if", "affine.if", "scf.index_switch")


@dataclass(frozen=True)
class LegalizeMemref(Pass, name="legalize-memref"):
    """Turn strided copies into loops, and make scopes and loops give back the stack that they take."""

    def apply(self, module: ir.Module) -> None:
        restoring: set[ir.Operation] = set()
        rewrite_ops(
            module,
            {
                "memref.copy": _copy,
                "memref.alloca": lambda op: _scope_alloca(op, restoring),
                "memref.alloca_scope": _inline_scope,
            },
        )


def _copy(op: ir.Operation) -> Sequence[ir.Value] | None:
    source, target = op.operands
    ranked = [value.type for value in op.operands if isinstance(value.type, ir.MemRefType)]
    if not ranked:
        cause = "cannot lower a copy between two unranked memrefs"
        raise CompileError(diagnostic(op.location, cause, "cast one of them to a ranked type first"))
    if len(ranked) == 2 and all(map(has_identity_layout, ranked)):
        return None
    source, target = (_with_rank(value, ranked[0].rank) for value in (source, target))
    index = ir.IndexType.get()
    zero, one = arith.constant(index, 0), arith.constant(index, 1)
    extents = [memref.dim(source, arith.constant(index, dimension)) for dimension in range(ranked[0].rank)]
    position = []
    with ExitStack() as nest:
        for extent in extents:
            loop = scf.ForOp(zero, extent, one)
            nest.enter_context(ir.InsertionPoint(scf.YieldOp([], ip=ir.InsertionPoint(loop.body))))
            position.append(loop.induction_variable)
        memref.store(memref.load(source, position), target, position)
    return []


def has_identity_layout(memory: ir.MemRefType) -> bool:
    return memory == ir.MemRefType.get(memory.shape, memory.element_type, None, memory.memory_space)


def _with_rank(value: ir.Value, rank: int) -> ir.Value:
    if not isinstance(value.type, ir.UnrankedMemRefType):
        return value
    unknown = ir.ShapedType.get_dynamic_size()
    layout = ir.StridedLayoutAttr.get(unknown, [unknown] * rank)
    ranked = ir.MemRefType.get([unknown] * rank, value.type.element_type, layout, value.type.memory_space)
    return memref.cast(ranked, value)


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
    if not len(op.operands) and owner is not None and owner.name in ("func.func", "llvm.func"):
        op.move_before(owner.regions[0].blocks[0].operations[0])
    elif loop not in restoring:
        restoring.add(loop)
        body = loop.regions[0].blocks[0]
        stack = llvm.intr_stacksave(pointer_type(), ip=ir.InsertionPoint.at_block_begin(body))
        llvm.intr_stackrestore(stack, ip=ir.InsertionPoint.at_block_terminator(body))


def _inline_scope(op: ir.Operation) -> Sequence[ir.Value]:
    stack = llvm.intr_stacksave(pointer_type())
    *body, terminator = op.regions[0].blocks[0].operations
    for inner in body:
        inner.move_before(op)
    llvm.intr_stackrestore(stack)
    return list(terminator.operands)
