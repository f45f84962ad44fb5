"""Cuts huge functions into pieces, since many of LLVM's passes take time quadratic in the size of a function."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import count

from mlir import ir
from mlir.dialects import func, llvm

from cotan._analysis.affine import is_short
from cotan._ir.walk import (
    CONSTANTS,
    FUNCTIONS,
    inner_first,
    is_used,
    outside_uses,
    producer,
    symbol_name,
    symbols,
)
from cotan._lowering.cpu.llvm_forms import INHERITED
from cotan.dialects.unwinding import marker_name
from cotan.passes._base import Pass
from cotan.rules import build

FOR_CLANG = "cotan.for_clang"
"""On a module whose code Clang will generate."""

_COPIED = (*CONSTANTS, "llvm.mlir.zero", "llvm.mlir.poison", "llvm.mlir.undef", "llvm.mlir.addressof", "ub.poison")
_ALLOCAS = ("llvm.alloca", "memref.alloca")
_TIED_TO_FRAME = (*_ALLOCAS, "llvm.intr.stacksave", "llvm.intr.stackrestore", "llvm.intr.vastart")
_TAPE_LIFETIME = ("__cotan_tape_create", "__cotan_tape_destroy")
_HINTS = ("llvm.intr.lifetime.", "llvm.intr.dbg.")
_SEQUENTIAL = ("scf.for", "scf.while", "scf.if")
_NOT_VECTORIZED = "#llvm.loop_annotation<vectorize = <disable = true>>"
_SLOT_BYTES = 8
_COST_OF_A_BRANCH = 20
"""As many ops cost LLVM as much as one loop or branch."""


@dataclass(frozen=True)
class SplitFunctions(Pass):
    """Move runs of about `piece` ops out of each structured function that has at least `above`.

    cotan's back end has a quicker way with long arithmetic, so there only the ops that reach memory count.
    """

    name = "split-functions"
    above: int = 30_000
    piece: int = 2_000
    widest: int = 10_000
    """A loop with this many ops in its body is kept from the vectorizer, which would take minutes."""
    loops: int = 96
    """Clang's passes are slow on a function with this many long loops, whatever its size. It gets shorter pieces."""

    def run(self, module: ir.Module) -> None:
        taken = symbols(module)
        for function in [op for op in taken.values() if op.name in FUNCTIONS and len(op.regions[0].blocks) == 1]:
            ops = inner_first(function)
            is_for_clang = FOR_CLANG in module.operation.attributes
            is_huge = _size(ops if is_for_clang else list(filter(_is_more_than_arithmetic, ops))) >= self.above
            if is_huge or (is_for_clang and sum(op.name == "scf.for" and not is_short(op) for op in ops) >= self.loops):
                for hint in [op for op in ops if op.name.startswith(_HINTS)]:
                    hint.erase()
                with function.location:
                    _Splitter(function, taken, self.piece // (1 if is_huge else 4)).split(build.block_of(function))
            elif len(ops) >= self.widest:
                for loop in (op for op in ops if op.name == "scf.for"):
                    if len(build.block_of(loop).operations) >= self.widest:
                        loop.attributes["loop_annotation"] = ir.Attribute.parse(_NOT_VECTORIZED)


@dataclass
class _Piece:
    ops: list[ir.Operation] = field(default_factory=list)
    nested: list[list[ir.Operation]] = field(default_factory=list)
    """Each of `ops` with all that it holds."""
    size: int = 0
    passed: list[ir.Value] = field(default_factory=list)
    body: ir.Block = field(init=False)


class _Splitter:
    """Scalars go from piece to piece through slots in memory, so the caller is left with little but calls."""

    def __init__(self, function: ir.Operation, taken: Collection[str], size: int) -> None:
        self._function, self._size = function, size
        stem = symbol_name(function)
        self._names = (name for number in count(1) if (name := f"{stem}.part.{number}") not in taken)
        self._private: dict[ir.Value, bool] = {}

    def split(self, block: ir.Block) -> None:
        pieces, kept = self._partition(block)
        if pieces:
            self._outline(block, pieces, kept)
        for op in kept:
            for inner in (inner for region in op.regions for inner in region) if op.name in _SEQUENTIAL else ():
                self.split(inner)

    def _partition(self, block: ir.Block) -> tuple[list[_Piece], list[ir.Operation]]:
        *ops, terminator = (op.operation for op in block)
        runs, kept, total = [_Piece()], [terminator], 0
        for op in ops:
            # These depend on nothing, so the calls can follow them.
            if op.name in _COPIED or (op.name in _ALLOCAS and all(map(_is_copied, op.operands))):
                continue
            nested = inner_first(op) if len(op.regions) else [op]
            total += (size := _size(nested))
            is_long = op.name in _SEQUENTIAL and size > 4 * self._size
            if is_long or any(map(_is_tied_to_frame, nested)):
                kept.append(op)
                runs.append(_Piece())
                continue
            if runs[-1].size >= self._size:
                runs.append(_Piece())
            runs[-1].ops.append(op)
            runs[-1].nested.append(nested)
            runs[-1].size += size
        least = self._size / 8 if total > 4 * self._size else total + 1
        kept += (op for run in runs if run.size < least for op in run.ops)
        return [run for run in runs if run.size >= least], kept

    def _outline(self, block: ir.Block, pieces: list[_Piece], kept: list[ir.Operation]) -> None:
        homes = {result: piece for piece in pieces for op in piece.ops for result in op.results}
        slots: dict[ir.Value, int] = {}
        placeholders = [self._move(piece, homes, slots) for piece in pieces]
        for value, slot in slots.items():
            with ir.InsertionPoint.after(value.owner):
                build.store(value, build.byte_offset(homes[value].body.arguments[0], slot))
        with ir.InsertionPoint.at_block_begin(build.block_of(self._function)):
            frame = llvm.alloca(build.pointer(), llvm.mlir_constant(build.integer(len(slots))), build.i64())

        remaining = outside_uses([each for op in kept for each in inner_first(op)], set())
        wanted = {*remaining, *(value for piece in pieces for value in piece.passed)}
        returned: dict[ir.Value, ir.Value] = {}
        for piece, placeholder in zip(pieces, placeholders, strict=True):
            results = [result for op in piece.ops for result in op.results if result in wanted]
            func.ReturnOp(results, ip=ir.InsertionPoint(piece.body))
            callee = piece.body.owner
            signature = ir.FunctionType.get(piece.body.arguments.types, [result.type for result in results])
            callee.attributes["function_type"] = ir.TypeAttr.get(signature)
            operands = [frame, *(returned.get(value, value) for value in piece.passed)]
            call = func.CallOp(callee, operands, ip=ir.InsertionPoint(placeholder))
            returned.update(zip(results, call.results, strict=True))
            placeholder.erase()
        for value in remaining.keys() & returned.keys():
            _redirect(remaining[value], returned[value])
        for op in [op for op in block if op.operation.name in _COPIED and not is_used(op.result)]:
            op.erase()

    def _move(self, piece: _Piece, homes: dict[ir.Value, _Piece], slots: dict[ir.Value, int]) -> ir.Operation:
        """Makes the piece a function that has no result yet, and leaves a placeholder for its call."""
        with ir.InsertionPoint(piece.ops[-1]):
            placeholder = build.op("llvm.mlir.poison", results=[build.i1()])
        function = func.FuncOp(
            next(self._names),
            ([build.pointer()], []),
            visibility="private",
            ip=ir.InsertionPoint(self._function.block),
        )
        function.attributes["llvm.linkage"] = ir.Attribute.parse("#llvm.linkage<internal>")
        for name in filter(self._function.attributes.__contains__, INHERITED):
            function.attributes[name] = self._function.attributes[name]
        # The conversion of functions drops `no_inline`.
        inherited = [each for each in function.attributes.get("passthrough", ()) if "inline" not in str(each)]
        function.attributes["passthrough"] = ir.ArrayAttr.get([*inherited, ir.StringAttr.get("noinline")])
        piece.body = body = function.add_entry_block()
        are_apart, own = [True], set[ir.Value]()
        inside: dict[ir.Value, ir.Value] = {}
        for op, nested in zip(piece.ops, piece.nested, strict=True):
            for value, uses in outside_uses(nested, own).items():
                if value not in inside:
                    with ir.InsertionPoint(body):
                        if _is_copied(value):
                            inside[value] = value.owner.operation.clone().result
                        elif value in homes and _fits_slot(value.type):
                            slot = slots.setdefault(value, _SLOT_BYTES * len(slots))
                            inside[value] = build.load(value.type, build.byte_offset(body.arguments[0], slot))
                        else:
                            are_apart.append(self._is_private(value))
                            inside[value] = body.add_argument(value.type, self._function.location)
                            piece.passed.append(value)
                _redirect(uses, inside[value])
            body.append(op)
        noalias = ir.DictAttr.get({"llvm.noalias": ir.UnitAttr.get()})
        function.attributes["arg_attrs"] = ir.ArrayAttr.get(
            [noalias if apart else ir.DictAttr.get() for apart in are_apart]
        )
        return placeholder

    def _is_private(self, value: ir.Value) -> bool:
        """Whether a value is the only address of a local variable. It is first asked before any use has moved."""
        if value not in self._private:
            is_local = (op := producer(value)) is not None and op.name == "llvm.alloca"
            self._private[value] = is_local and all(
                (use.owner.operation.name, use.operand_number) in (("llvm.load", 0), ("llvm.store", 1))
                for use in value.uses
            )
        return self._private[value]


def _is_more_than_arithmetic(op: ir.Operation) -> bool:
    return op.name.startswith(("scf.", "memref.", "llvm.load", "llvm.store", "llvm.getelementptr"))


def _size(ops: list[ir.Operation]) -> int:
    return len(ops) + _COST_OF_A_BRANCH * sum(op.name in _SEQUENTIAL for op in ops)


def _is_copied(value: ir.Value) -> bool:
    return (op := producer(value)) is not None and op.name in _COPIED


def _fits_slot(type: ir.Type) -> bool:
    if isinstance(type, ir.IntegerType):
        return type.is_signless and type.width <= 8 * _SLOT_BYTES
    return isinstance(type, ir.F64Type | ir.F32Type | llvm.PointerType)


def _redirect(uses: list[tuple[ir.Operation, int]], value: ir.Value) -> None:
    for user, position in uses:
        user.operands[position] = value


def _is_tied_to_frame(op: ir.Operation) -> bool:
    """What an exception cleans up is found within one function."""
    if op.name != "llvm.call":
        return op.name in _TIED_TO_FRAME
    return bool(marker_name(op)) or build.callee(op) in _TAPE_LIFETIME
