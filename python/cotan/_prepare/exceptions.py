"""Moves the code that throws, and the code that an exception runs, out of a function and into its handler.

What is left has no `llvm.invoke`, only the markers of `cotan.dialects.unwinding`. This is right as long as no handler
resumes normal execution.
"""

import re
from collections.abc import Sequence
from hashlib import sha256

from mlir import ir

from cotan._ir import calls
from cotan._ir.editing import erase_unreachable_blocks
from cotan._ir.locations import where
from cotan._ir.walk import (
    blocks_reaching,
    callee_name,
    defining_block,
    has_body,
    inner_first,
    is_variadic,
    ops_of,
    producer,
    reachable_blocks,
    symbol_name,
    terminator,
)
from cotan._prepare.branches import Edge, divert
from cotan._prepare.fences import NORETURN
from cotan._prepare.symbols import named_symbols
from cotan.dialects import unwinding
from cotan.rules import build, function_model

_CONSTANTS = tuple(f"llvm.mlir.{name}" for name in ("constant", "zero", "poison", "undef", "addressof"))
# These are valid only in the frame that they were written for, and a path that never returns can do without them.
_FRAME_HINTS = ("llvm.intr.lifetime.", "llvm.intr.stackrestore", "llvm.intr.dbg.", "llvm.intr.invariant.end")
_RARE = re.compile("bad_alloc|__throw_length_error|bad_array_new_length|__assert_fail|^abort$")
_THROWS = re.compile("throw")
_INHERITED = ("personality", "target_cpu", "target_features", "tune_cpu", "uwtable_kind")
_FIRST_VALUE = 2


def _invokes(function: ir.Operation) -> list[ir.Operation]:
    last_ops = map(terminator, reachable_blocks([function.regions[0].blocks[0]]))
    return [op for op in last_ops if op.name == "llvm.invoke"]


def _returning(function: ir.Operation) -> set[ir.Block]:
    return blocks_reaching(each for each in function.regions[0].blocks if terminator(each).name == "llvm.return")


def find_catch(function: ir.Operation) -> str | None:
    """Describes a handler that can lead to a normal return, if there is one."""
    returning = _returning(function)
    for invoke in _invokes(function):
        if invoke.successors[1] in returning:
            position = where(invoke.location)
            return "it catches exceptions" + (f" from the call at {position}" if position else "")
    return None


def _is_constant(value: ir.Value) -> bool:
    return (op := producer(value)) is not None and op.name in _CONSTANTS


def _symbols_used(ops: Sequence[ir.Operation]) -> list[str]:
    makers = (producer(value) for op in ops for value in op.operands if _is_constant(value))
    return [name for op in (*ops, *makers) if op for name in named_symbols(op)]


def throws_deliberately(op: ir.OpView) -> bool:
    """Whether an exit marker, or the guard of a path that never returns, throws for more than a lack of memory."""
    if unwinding.marker_name(op) == unwinding.EXIT_IF:
        return unwinding.IS_RARE not in op.attributes
    names = _symbols_used(inner_first(op.operation)) if NORETURN in op.attributes else []
    return any(map(_THROWS.search, names)) and not any(map(_RARE.search, names))


def _freeing_before_throw(function: ir.Operation) -> list[ir.Block]:
    """The blocks that may free memory and then always throw. Only a handler would free its shadow too."""
    if function.name != "llvm.func":
        return []
    ends = [block for block in function.regions[0].blocks if terminator(block).name == "llvm.unreachable"]
    if not (throws := [block for block in ends if any(map(_THROWS.search, _symbols_used(ops_of(block))))]):
        return []
    symbols = ir.SymbolTable(function.parent)

    def may_free(op: ir.Operation) -> bool:
        name = callee_name(op)
        return name is not None and (name == "free" or name.startswith("_Zd") or has_body(symbols[name].operation))

    return [block for block in blocks_reaching(throws) - _returning(function) if any(map(may_free, ops_of(block)))]


def _doomed_blocks(function: ir.Operation, returning: set[ir.Block]) -> list[ir.Block]:
    """Those that never return, and lead to or from a landing pad or a free, or share a block with such a path."""
    dead = [block for block in function.regions[0].blocks if block not in returning]
    starts = [op.successors[1] for op in _invokes(function)] + _freeing_before_throw(function)
    found = set(reachable_blocks(starts))
    while (grown := set(reachable_blocks(blocks_reaching(found) - returning))) != found:
        found = grown
    return [block for block in dead if block in found]


class _Handler:
    def __init__(self, function: ir.Operation, blocks: list[ir.Block]) -> None:
        self._function, self._module = function, function.parent
        for op in [op for block in blocks for op in ops_of(block) if op.name.startswith(_FRAME_HINTS)]:
            op.erase()
        inside = set(blocks)
        self._inputs = {
            block: [value for op in block for value in op.operands if defining_block(value) not in inside]
            for block in blocks
        }
        self._blocks = blocks
        self._parameters: dict[ir.Value, int] = {}
        self._entries: dict[tuple[ir.Block, tuple[ir.Value, ...]], tuple[int, list[ir.Value]]] = {}
        self._markers: list[ir.Operation] = []

    def _entry(self, target: ir.Block, arguments: Sequence[ir.Value]) -> tuple[dict[str, ir.Attribute], list[ir.Value]]:
        # The bindings' handle on a successor dies with the branch that it came from.
        key = (self._blocks[self._blocks.index(target)], tuple(arguments))
        if key not in self._entries:
            used = [*arguments, *(value for block in reachable_blocks([target]) for value in self._inputs[block])]
            self._entries[key] = len(self._entries), [each for each in dict.fromkeys(used) if not _is_constant(each)]
        number, values = self._entries[key]
        positions = [self._parameters.setdefault(value, _FIRST_VALUE + len(self._parameters)) for value in values]
        return {
            unwinding.ENTRY: build.integer(number),
            unwinding.PARAMETERS: ir.DenseI32ArrayAttr.get(positions),
        }, values

    def leave_if(self, edge: Edge, condition: ir.Value) -> None:
        attributes, values = self._entry(edge.target, edge.arguments)
        if any(map(_RARE.search, _symbols_used(ops_of(edge.target)))):
            attributes[unwinding.IS_RARE] = ir.UnitAttr.get()
        self._markers.append(unwinding.mark(unwinding.EXIT_IF, [condition, *values], attributes))

    def start_try(self, invoke: ir.Operation) -> ir.Attribute:
        pad = invoke.successors[1]
        attributes, values = self._entry(pad, list(invoke.opview.unwindDestOperands))
        if len(ops_of(pad)[0].operands):
            attributes[unwinding.CATCHES] = ir.UnitAttr.get()
        with ir.InsertionPoint(invoke), invoke.location:
            self._markers.append(unwinding.mark(unwinding.TRY, values, attributes))
        return attributes[unwinding.ENTRY]

    def end_try(self, entry: ir.Attribute) -> None:
        self._markers.append(unwinding.mark(unwinding.END_TRY, [], {unwinding.ENTRY: entry}))

    def move_out(self) -> None:
        """Comes after the last entry is known, and before any value that the entries use is replaced."""
        types = [build.i64(), build.pointer(), *(value.type for value in self._parameters)]
        with ir.InsertionPoint(build.block_of(self._module)):
            handler = self._handler = function_model("llvm.func").declare("cotan.new_handler", types, [], "private")
        for name in _INHERITED:
            if name in self._function.attributes:
                handler.attributes[name] = self._function.attributes[name]
        handler.attributes["linkage"] = ir.Attribute.parse("#llvm.linkage<internal>")
        handler.attributes["passthrough"] = ir.Attribute.parse('["cold", "noreturn"]')
        handler.attributes["no_inline"] = handler.attributes[unwinding.HANDLER] = ir.UnitAttr.get()
        self._fill(handler.regions[0], types)

    def finish(self) -> None:
        """Names the handler by its text, so that each request that reaches the function finds the same one."""
        text = self._handler.get_asm(use_local_scope=True, assume_verified=True)
        name = f"{symbol_name(self._function)}.handler.{sha256(text.encode()).hexdigest()[:12]}"
        if name in ir.SymbolTable(self._module):
            self._handler.erase()
        else:
            self._handler.attributes["sym_name"] = ir.StringAttr.get(name)
        for marker in self._markers:
            marker.attributes[unwinding.HANDLER] = ir.FlatSymbolRefAttr.get(name)

    def _fill(self, body: ir.Region, types: list[ir.Type]) -> None:
        start = body.blocks.append(*types)
        inner = {value: start.arguments[position] for value, position in self._parameters.items()}

        def inside(value: ir.Value) -> ir.Value:
            if value not in inner:
                inner[value] = value.owner.operation.clone(ir.InsertionPoint.at_block_begin(start)).results[0]
            return inner[value]

        for block in self._blocks:
            block.append_to(body)
            outer = set(self._inputs[block])
            for op in ops_of(block):
                for position, operand in enumerate(op.operands):
                    if operand in outer:
                        op.operands[position] = inside(operand)
        unhandled, test = body.blocks.append(), start
        with ir.InsertionPoint(unhandled):
            self._terminate(start.arguments[1])
        for (target, arguments), (number, _) in self._entries.items():
            chosen, following = body.blocks.append(), body.blocks.append()
            with ir.InsertionPoint(test):
                is_chosen = build.compare("eq", start.arguments[0], number)
                sizes = {"operandSegmentSizes": ir.DenseI32ArrayAttr.get([1, 0, 0])}
                ir.Operation.create("llvm.cond_br", [], [is_chosen], sizes, [chosen, following])
            with ir.InsertionPoint(chosen):
                self._enter(target, [inside(each) for each in arguments], start.arguments[1], unhandled)
            test = following
        ir.Operation.create("llvm.unreachable", ip=ir.InsertionPoint(test))

    @staticmethod
    def _enter(target: ir.Block, arguments: list[ir.Value], exception: ir.Value, unhandled: ir.Block) -> None:
        """A landing pad is entered by throwing the exception again, so that the C++ runtime picks its clause."""
        if ops_of(target)[0].name != "llvm.landingpad":
            ir.Operation.create("llvm.br", operands=arguments, successors=[target])
            return
        (status,) = build.call_library("_Unwind_Resume_or_Rethrow", [exception], [ir.IntegerType.get_signless(32)])
        call = status.owner.operation
        calls.invoke([status.type], [exception], calls.call_attributes(call), [unhandled, target], [[], arguments])
        call.erase()

    def _terminate(self, exception: ir.Value) -> None:
        if "gxx" in getattr(self._function.attributes.get("personality"), "value", ""):
            build.call_library("__cxa_begin_catch", [exception], [exception.type])
            build.call_library("_ZSt9terminatev", [])
        else:
            build.op("llvm.intr.trap")
        build.op("llvm.unreachable")


def _give_normal_exit(function: ir.Operation) -> None:
    """Puts a block that can return in front of a function that never does."""
    first = function.regions[0].blocks[0]
    start, end = first.create_before(*first.arguments.types), function.regions[0].blocks.append()
    for old, new in zip(first.arguments, start.arguments, strict=True):
        old.replace_all_uses_with(new)
    for position in reversed(range(len(first.arguments))):
        first.erase_argument(position)
    with ir.InsertionPoint(start):
        sizes = {"operandSegmentSizes": ir.DenseI32ArrayAttr.get([1, 0, 0])}
        ir.Operation.create("llvm.cond_br", [], [build.constant(build.i1(), 1)], sizes, [first, end])
    with ir.InsertionPoint(end):
        results = function_model("llvm.func").signature(function.opview)[1]
        build.op("llvm.return", [build.op("llvm.mlir.zero", results=[type]).result for type in results])


def may_need_handler(function: ir.Operation) -> bool:
    return "personality" in function.attributes or bool(_freeing_before_throw(function))


def lower_invokes(function: ir.Operation) -> None:
    erase_unreachable_blocks(function.regions[0])
    if is_variadic(function):
        # No call of such a function is followed, so the original runs.
        for invoke in _invokes(function):
            calls.call_and_branch(invoke)
        erase_unreachable_blocks(function.regions[0])
    elif _invokes(function) or _freeing_before_throw(function):
        with function.location:
            _outline(function)
    if "personality" in function.attributes:
        del function.attributes["personality"]


def _outline(function: ir.Operation) -> None:
    if not _returning(function):
        _give_normal_exit(function)
    unwinding.declare_markers(function.parent)
    doomed = _doomed_blocks(function, _returning(function))
    handler, avoided, invokes = _Handler(function, doomed), set(doomed), []
    for op in [terminator(block) for block in function.regions[0].blocks if block not in avoided]:
        if op.name == "llvm.invoke":
            invokes.append((op, handler.start_try(op)))
        elif not avoided.isdisjoint(op.successors):
            divert(op, avoided, handler.leave_if)
    handler.move_out()
    for invoke, entry in invokes:
        with ir.InsertionPoint.after(call := calls.call_and_branch(invoke)), call.location:
            handler.end_try(entry)
    handler.finish()
