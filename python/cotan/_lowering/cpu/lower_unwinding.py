"""Turns the markers of exceptions back into invokes and landing pads, which also destroy the live tapes."""

from dataclasses import dataclass

from mlir import ir
from mlir.dialects import llvm

from cotan._ir import calls
from cotan._ir.calls import Externals
from cotan._ir.editing import erase_unreachable_blocks
from cotan._ir.walk import callee_name, has_body, inner_first, ops_of, reachable_blocks, symbols, terminator
from cotan._lowering.cpu.mirrored_handlers import Mirrors
from cotan.dialects import unwinding
from cotan.passes._base import Pass
from cotan.rules import build

_CREATE, _DESTROY, _ABANDON = "__cotan_tape_create", "__cotan_tape_destroy", "__cotan_abandon_tape"
_PERSONALITIES = ("__gxx_personality_v0", "__gcc_personality_v0")


@dataclass(frozen=True)
class LowerUnwinding(Pass):
    """Make exceptions run the destructors of derivatives in the LLVM dialect, and free their tapes."""

    name = "lower-unwinding"

    def run(self, module: ir.Module) -> None:
        known = symbols(module)
        if unwinding.TRY not in known and not (_CREATE in known and unwinding.has_exceptions(known)):
            return
        lowering = _Unwinding(module)
        for function in known.values():
            if function.name == "llvm.func" and has_body(function):
                with function.location:
                    lowering.lower(function)
        with ir.Location.unknown():
            lowering.mirrors.finish()
        for name in known.keys() & unwinding.MARKERS:
            known[name].erase()


@dataclass(eq=False)
class _Scope:
    """What to do for an exception: go to the entry of a marker, or destroy a tape."""

    marker: ir.Operation | None = None
    shadows: tuple[ir.Operation, ...] = ()
    tape: ir.Value | None = None

    def is_ended_by(self, op: ir.Operation) -> bool:
        if self.marker is None:
            return op.operands[0] == self.tape if len(op.operands) else False
        names = (unwinding.HANDLER, unwinding.ENTRY)
        return all(name in op.attributes and op.attributes[name] == self.marker.attributes[name] for name in names)


_Scopes = tuple[_Scope, ...]
"""Outermost first."""


def _is_nested(tape: ir.Value) -> bool:
    """Whether another tape has been told to destroy it."""
    return any(use.operand_number == 1 and "defer" in (callee_name(use.owner.operation) or "") for use in tape.uses)


def _starts(function: ir.Operation, found: dict[str, list[ir.Operation]]) -> dict[ir.Operation, _Scope]:
    """The scope that begins after each op, or that an exit enters."""
    starts, waiting = {}, []
    for op in found["markers"]:
        if callee_name(op) == unwinding.SHADOW:
            waiting.append(op)
        elif callee_name(op) != unwinding.END_TRY:
            starts[op], waiting = _Scope(op, tuple(waiting)), []
    created, destroyed = [op.results[0] for op in found[_CREATE]], [op.operands[0] for op in found[_DESTROY]]
    entry, others = build.block_of(function), set(destroyed) - set(created)
    # A tape that may be destroyed under another name is left alone. The second half of split mode loads its own.
    owned = [tape for tape in created if tape in destroyed or not (others or _is_nested(tape))]
    for op in found[_DESTROY]:
        tape = op.operands[0]
        is_loaded = isinstance(tape, ir.OpResult) and tape.owner.operation.block == entry
        if tape in others and is_loaded and terminator(op.block).name == "llvm.return":
            owned.append(tape)
    return starts | {tape.owner.operation: _Scope(tape=tape) for tape in owned}


class _Unwinding:
    def __init__(self, module: ir.Module) -> None:
        self._module, self._symbols, self._externals = module, symbols(module), Externals(module)
        self.mirrors = Mirrors(module)

    def _may_throw(self, call: ir.Operation) -> bool:
        name = callee_name(call)
        if "no_unwind" in call.attributes or name in unwinding.MARKERS or (name or "").startswith("__cotan_"):
            return False
        return name is None or "no_unwind" not in self._symbols[name].attributes

    def _scopes_at_calls(
        self, function: ir.Operation, starts: dict[ir.Operation, _Scope]
    ) -> list[tuple[ir.Operation, _Scopes]]:
        """A scope holds where it does on every path. Gives the exits, and the calls within a scope, in order."""
        entry = build.block_of(function)
        blocks = reachable_blocks([entry])
        events = {block: [op for op in ops_of(block) if op.name == "llvm.call" or op in starts] for block in blocks}
        before: dict[ir.Block, _Scopes] = {entry: ()}
        found: dict[ir.Block, list[tuple[ir.Operation, _Scopes]]] = {}
        pending = [entry]
        while pending:
            block = pending.pop()
            scopes, found[block] = before[block], []
            for op in events[block]:
                name = callee_name(op)
                if name == unwinding.EXIT_IF:
                    found[block].append((op, (*scopes, starts[op])))
                elif op in starts:
                    scopes += (starts[op],)
                elif name in (unwinding.END_TRY, _DESTROY):
                    scopes = tuple(each for each in scopes if not each.is_ended_by(op))
                elif scopes and self._may_throw(op):
                    found[block].append((op, scopes))
            for successor in block.successors:
                common = tuple(each for each in before.get(successor, scopes) if each in scopes)
                if before.get(successor) != common:
                    before[successor] = common
                    pending.append(successor)
        return [each for block in blocks for each in found[block]]

    def lower(self, function: ir.Operation) -> None:
        found: dict[str, list[ir.Operation]] = {"markers": [], _CREATE: [], _DESTROY: []}
        for op in (op for op in inner_first(function) if op.name == "llvm.call"):
            name = callee_name(op) or ""
            found.get("markers" if name in unwinding.MARKERS else name, []).append(op)
        if not any(found.values()):
            return
        self._function, self._pads = function, dict[_Scopes, ir.Block]()
        sites = self._scopes_at_calls(function, _starts(function, found))
        if sites:
            _gather_allocas(function)
        # Last first, so that each op moves to a new block only once, and a result is replaced after its uses are built.
        for op, scopes in reversed(sites):
            with op.location:
                (self._exit if callee_name(op) == unwinding.EXIT_IF else self._invoke)(op, scopes)
        for marker in found["markers"]:
            marker.erase()
        erase_unreachable_blocks(function.regions[0])

    def _new_block(self) -> ir.Block:
        return self._function.regions[0].blocks.append()

    def _exit(self, marker: ir.Operation, scopes: _Scopes) -> None:
        rest, leaving = _split_after(marker), self._new_block()
        with ir.InsertionPoint(marker.block):
            llvm.CondBrOp(marker.operands[0], [], [], leaving, rest, branch_weights=[1, 2000])
        with ir.InsertionPoint(leaving):
            self._enter(scopes, llvm.mlir_zero(build.pointer()))

    def _invoke(self, call: ir.Operation, scopes: _Scopes) -> None:
        targets = [_split_after(call), self._pad(scopes)]
        with ir.InsertionPoint(call):
            new = calls.invoke(call.results.types, calls.callee_operands(call), calls.call_attributes(call), targets)
        for old, result in zip(call.results, new.results, strict=True):
            old.replace_all_uses_with(result)
        call.erase()

    def _pad(self, scopes: _Scopes) -> ir.Block:
        if scopes in self._pads:
            return self._pads[scopes]
        markers = [scope.marker for scope in scopes if scope.marker]
        self._give_personality(markers)
        pad = self._pads[scopes] = self._new_block()
        catches = any(unwinding.CATCHES in marker.attributes for marker in markers)
        with ir.InsertionPoint.at_block_begin(build.block_of(self._function)):
            clauses = [llvm.mlir_zero(build.pointer())] if catches else []
        with ir.InsertionPoint(pad):
            caught = llvm.LandingpadOp(ir.Type.parse("!llvm.struct<(ptr, i32)>"), clauses, cleanup=not catches).result
            while scopes and scopes[-1].tape is not None:
                self._externals.call(_ABANDON, [scopes[-1].tape])
                scopes = scopes[:-1]
            if scopes:
                self._enter(scopes, llvm.extractvalue(build.pointer(), caught, [0]))
            else:
                llvm.ResumeOp(caught)
        return pad

    def _give_personality(self, markers: list[ir.Operation]) -> None:
        """That of C has no `catch`, but needs no C++ library."""
        attributes = self._function.attributes
        if markers:
            handler = self._symbols[markers[0].attributes[unwinding.HANDLER].value]
            attributes["personality"] = handler.attributes["personality"]
        elif "personality" not in attributes:
            name = next((name for name in _PERSONALITIES if name in self._symbols), _PERSONALITIES[-1])
            if name not in self._symbols:
                type, end = (
                    ir.TypeAttr.get(ir.Type.parse("!llvm.func<i32 (...)>")),
                    ir.InsertionPoint(self._module.body),
                )
                self._symbols[name] = llvm.LLVMFuncOp(name, type, ip=end, loc=ir.Location.unknown()).operation
            attributes["personality"] = ir.FlatSymbolRefAttr.get(name)

    def _enter(self, scopes: _Scopes, exception: ir.Value) -> None:
        """Calls the handler of the innermost scope, which throws to the others."""
        *outer, scope = scopes
        marker = scope.marker
        assert marker is not None
        handler = self._symbols[marker.attributes[unwinding.HANDLER].value]
        types = list(build.block_of(handler).arguments.types)
        skipped = callee_name(marker) == unwinding.EXIT_IF
        positions = dict(enumerate(marker.attributes[unwinding.PARAMETERS], skipped))
        given = {position: marker.operands[operand] for operand, position in positions.items()}
        given |= {0: llvm.mlir_constant(marker.attributes[unwinding.ENTRY]), 1: exception}
        arguments = [given[at] if at in given else llvm.mlir_zero(type) for at, type in enumerate(types)]
        copies: dict[tuple[int, int], dict[int, ir.Value]] = {}
        for shadow in scope.shadows:
            position, lineage = (
                positions[shadow.attributes[unwinding.OPERAND].value],
                shadow.attributes[unwinding.LINEAGE],
            )
            direction = sum(key[0] == lineage.value and position in held for key, held in copies.items())
            copies.setdefault((lineage.value, direction), {})[position] = shadow.operands[0]
        if unwinding.IS_BARE in marker.attributes:
            name = self.mirrors.without_cleanups(handler)
        else:
            name, arguments = self.mirrors.with_shadows(handler, arguments, list(copies.values()))
        callee = {"callee": ir.FlatSymbolRefAttr.get(name)}
        if outer:
            end = self._new_block()
            calls.invoke([], arguments, callee, [end, self._pad(tuple(outer))])
            llvm.UnreachableOp(ip=ir.InsertionPoint(end))
        else:
            calls.call([], arguments, callee)
            llvm.UnreachableOp()


def _split_after(op: ir.Operation) -> ir.Block:
    """Moves what follows an op into a new block."""
    rest = op.block.create_after()
    while (following := ir.InsertionPoint.after(op).ref_operation) is not None:
        rest.append(following)
    return rest


def _gather_allocas(function: ir.Operation) -> None:
    """Only in the first block is an allocation part of the frame, so none may follow an invoke there."""
    entry = build.block_of(function)
    for op in ops_of(entry):
        if op.name == "llvm.alloca" and build.constant_value(op.operands[0]) is not None:
            count = op.operands[0].owner.operation.clone(ir.InsertionPoint.at_block_begin(entry))
            op.move_after(count)
            op.operands[0] = count.results[0]
