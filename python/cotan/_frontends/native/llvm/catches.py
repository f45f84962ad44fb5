"""Turns the exceptions that a function catches into its ordinary control flow.

Whatever throws is inlined into the function. A throw then happens inside a small inactive function, which stops the
exception and returns it. Another one for each landing pad throws it again, to learn which clause the C++ runtime picks.

Any allocation or library call may throw as well. Following those would give every loop a second exit, so they stay
exceptions, and it is a fault if a handler goes on after one. So it is for a recursive or indirect call, which cannot be
inlined.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from cotan._frontends.native.llvm import blocks
from cotan._frontends.native.llvm.support import FAULT_PREFIX
from cotan._ir.llvm.builder import Builder, before, define
from cotan._ir.llvm.capi import do, number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Type, Value

_THROWS = re.compile(
    r"__cxa_(throw|rethrow|bad_cast|bad_typeid)$|_ZSt17rethrow_exception"
    r"|_ZSt\d+__throw_(out_of_range|invalid_argument|bad_cast|(domain|runtime|range|overflow|underflow)_error)"
)
_NOT_FOLLOWED = (
    "this handler goes on after an exception that a derivative cannot follow: a lack of memory, or one from a library "
    "or from a recursive or indirect call; catch it around the derivative, or test for the failure before it happens"
)
_MOST_ROUNDS = 24
_KEPT = "cotan.kept"
_TYPE_ID = "llvm.eh.typeid.for.p0"


def _handled_invokes(function: Value) -> list[Value]:
    """Those from which an exception may lead on to a normal return."""
    returning = blocks.returning_blocks(function)
    return [end for end in function.terminators if end.is_a("InvokeInst") and word.GetUnwindDest(end) in returning]


def _is_throw(function: Value) -> bool:
    return function.is_a("Function") and bool(_THROWS.match(function.name))


class _Catches:
    def __init__(self, module: Module, sealed: Collection[str]) -> None:
        self._module, self._sealed = module, sealed
        self.helpers: set[str] = set()

    def _throwers(self) -> set[int]:
        """The functions that can be inlined, and that may throw other than for lack of memory or the like."""
        functions = self._module.functions
        passing = [each for each in functions if not each.attribute("nounwind") and each.name not in self._sealed]
        callers: dict[int, list[int]] = {each: [call.function for call in each.calls] for each in passing}
        found = blocks.reachable([each for each in functions if _is_throw(each)], callers)
        inlinable = (each for each in passing if each in found and not each.is_declaration)
        return {each for each in inlinable if each not in blocks.reachable(callers[each], callers)}

    def inline_throwers(self, function: Value) -> None:
        throwers = self._throwers()
        for _ in range(_MOST_ROUNDS):
            pending = [each for each in _handled_invokes(function) if each.callee.without_casts() in throwers]
            if not pending:
                return
            for invoke in pending:
                invoke.remove_attribute("noinline")
                invoke.add_attribute("alwaysinline")
            self._module.run("always-inline")

    @contextmanager
    def _helper(self, like: Value, result: Type, arguments: list[Value]) -> Iterator[Builder]:
        module = self._module
        helper = module.add_function("cotan.exception", result, [each.type for each in arguments])
        helper.linkage = Linkage.INTERNAL
        helper.add_attribute("noinline")
        do.SetPersonalityFn(helper, word.GetPersonalityFn(like))
        self.helpers.add(helper.name)
        with define(module, helper) as builder:
            yield builder

    def _library(self, name: str, *types: Type) -> Value:
        return self._module.lookup(name) or self._module.add_function(name, types[0], types[1:])

    def _raise(self) -> Value:
        return self._library("_Unwind_RaiseException", self._module.integer_type(32), self._module.pointer_type)

    def _intercept(self, builder: Builder, callee: Value, type: int, clauses: list[int]) -> list[Value]:
        """Calls something that throws with the helper's parameters, and gives the exception and its selector."""
        module, returned, landed = self._module, builder.new_block(), builder.new_block()
        word.BuildInvoke2(builder.handle, type, callee, builder.function.parameters, returned, landed, b"")
        builder.enter(returned)
        word.BuildUnreachable(builder.handle)
        builder.enter(landed)
        pair = module.struct_type([module.pointer_type, module.integer_type(32)])
        pad = Value(word.BuildLandingPad(builder.handle, pair, None, 0, b""))
        for clause in dict.fromkeys([*clauses, builder.zero(module.pointer_type)]):
            do.AddClause(pad, clause)
        return builder.unpack(pad)

    def _replace_throw(self, invoke: Value, slot: Value) -> None:
        callee, type, arguments = invoke.callee, word.GetCalledFunctionType(invoke), invoke.arguments
        with before(self._module, invoke) as builder:
            with self._helper(invoke.function, self._module.pointer_type, arguments) as helper:
                helper.finish(self._intercept(helper, callee, type, [])[0])
            builder.store(builder.call(helper.function, arguments), slot)
            word.BuildBr(builder.handle, word.GetUnwindDest(invoke))
        invoke.erase()

    def _copy_handlers(self, function: Value, invokes: list[Value]) -> None:
        """Has some invokes unwind to a copy of the handlers, in which going on normally is a fault.

        It follows `reg2mem`, so there is no phi to repair.
        """
        ends = {word.GetInstructionParent(end): end for end in function.terminators}
        edges = blocks.edges_of(function)
        normal = {block: edges[block][: 1 if end.is_a("InvokeInst") else None] for block, end in ends.items()}
        ordinary = blocks.reachable([word.GetEntryBasicBlock(function)], normal)
        ordinary |= {block for block, end in ends.items() if end.is_a("ReturnInst")}
        within = {block: [each for each in edges[block] if each not in ordinary] for block in ends}
        reached = blocks.reachable([word.GetUnwindDest(each) for each in invokes], within)
        values: dict[Value, Value] = {}
        with before(self._module, next(function.instructions)) as builder:
            copies = {block: builder.new_block() for block in ends if block in reached}
            for block, copy in copies.items():
                builder.enter(copy)
                end = blocks.copy_block(block, builder, values)
                places = [end, *blocks.instructions_of(copy), *invokes]
                for index, target in enumerate(edges[block]):
                    do.SetSuccessor(end, index, copies.get(target) or self._fault_block(builder, places))
        blocks.link_copies(values)
        for invoke in invokes:
            do.SetUnwindDest(invoke, copies[word.GetUnwindDest(invoke)])

    def _fault_block(self, builder: Builder, places: list[Value]) -> int:
        place = next(filter(number.GetDebugLocLine, places), places[0])
        builder.enter(block := builder.new_block())
        call = builder.call(self._library(FAULT_PREFIX + _NOT_FOLLOWED, self._module.void_type), [])
        do.InstructionSetDebugLoc(call, word.InstructionGetDebugLoc(place))
        word.BuildUnreachable(builder.handle)
        return block

    def _replace_pad(self, pad: Value, slot: Value, selectors: dict[int, int]) -> None:
        module = self._module
        clauses = [word.GetClause(pad, index) for index in range(number.GetNumClauses(pad))]
        with before(module, pad) as builder:
            exception = builder.load(module.pointer_type, slot)
            with self._helper(pad.function, module.integer_type(32), [exception]) as helper:
                _, native = self._intercept(helper, self._raise(), self._raise().value_type, clauses)
                chosen = helper.integer(0, 32)
                for clause in filter(selectors.__contains__, clauses):
                    own = helper.call(self._library(_TYPE_ID, native.type, exception.type), [Value(clause)])
                    chosen = helper.choose_if_equal(native, own, helper.integer(selectors[clause], 32), chosen)
                helper.finish(chosen)
            pad.replace_with(builder.pack([exception, builder.call(helper.function, [exception])]))
        pad.erase()

    def _replace_resume(self, resume: Value) -> None:
        """The search for a handler starts afresh. It returns only if there is none."""
        module = self._module
        with before(module, resume) as builder:
            exception, _ = builder.unpack(resume.operands[0])
            builder.call(self._raise(), [exception])
            builder.call(self._library("__cxa_begin_catch", module.pointer_type, module.pointer_type), [exception])
            builder.call(self._library("_ZSt9terminatev", module.void_type), [])
            word.BuildUnreachable(builder.handle)
        resume.erase()

    def convert(self, function: Value) -> None:
        module = self._module
        module.run("reg2mem", function)
        instructions = list(function.instructions)
        invokes = [each for each in _handled_invokes(function) if _is_throw(each.callee)]
        self._copy_handlers(
            function, [each for each in instructions if each.is_a("InvokeInst") and each not in invokes]
        )
        pads = dict.fromkeys(Value(word.GetFirstInstruction(word.GetUnwindDest(each))) for each in invokes)
        with before(module, instructions[0]) as builder:
            slot = builder.local(module.pointer_type)
            selectors: dict[int, int] = {}
            for call in (each for each in instructions if each.is_call and each.callee.name == _TYPE_ID):
                call.replace_with(builder.integer(selectors.setdefault(call.arguments[0], len(selectors) + 1), 32))
        for resume in [each for each in instructions if each.is_a("ResumeInst")]:
            self._replace_resume(resume)
        for invoke in invokes:
            self._replace_throw(invoke, slot)
        for pad in pads:
            self._replace_pad(pad, slot, selectors)


def _catchers(module: Module) -> list[Value]:
    """The functions that may go on after an exception."""
    end = module.lookup("__cxa_end_catch")
    return list(filter(_handled_invokes, dict.fromkeys(call.function for call in end.calls))) if end else []


def convert_catches(module: Module, sealed: Collection[str], kept: Collection[str]) -> set[str]:
    """Gives the functions that it adds, through which no derivative passes."""
    functions = [each for each in _catchers(module) if each.name not in sealed]
    if not functions:
        return set()
    catches = _Catches(module, sealed)
    # The inliner erases a function that it has left without callers.
    module.add_table(_KEPT, [*functions, *filter(None, map(module.lookup, kept))])
    # All inlining comes first, since a function that has been converted no longer throws in a way that can be followed.
    for function in functions:
        catches.inline_throwers(function)
    for function in functions:
        catches.convert(function)
    if table := module.lookup(_KEPT):
        table.erase()
    return catches.helpers
