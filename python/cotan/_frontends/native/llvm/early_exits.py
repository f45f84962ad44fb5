"""Gives a loop over data, which equal floats end early, a branch for all the steps that it leaves out.

In `for (i...) { if (x[i] == 0) return 0; p *= x[i]; }` the derivative at a zero is the product of all other factors. So
the loop's test is settled, and made again on the way out. The other side of that second test is a copy of the rest of
the loop, in which nothing ties. It never runs by itself, but is the general side of a tie.
"""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import NamedTuple

from cotan._analysis.graphs import reach
from cotan._frontends.native.llvm import blocks
from cotan._frontends.native.llvm.equalities import hide_equalities, reveal_equalities
from cotan._ir.llvm.builder import before
from cotan._ir.llvm.capi import do, number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Value

SETTLED_PREFIX = "cotan.settled."
"""Of the functions that give their argument to a comparison which follows the side taken."""
_HOLDS_WHEN_EQUAL = {1: True, 6: False, 9: True, 14: False}
_IS_PLACED = re.compile(r"cotan_(checkpoint|size_hint)|enzyme|__kmpc|nvvm").search
"""Calls that mean something by where they stand, and so must not be copied."""
_PRODUCT, _QUOTIENT, _NEGATION = 13, 16, 66
_MOST_COPIED, _MOST_EXITS_OF_A_SEARCH, _LONGEST_TEST = 4000, 2, 32


class _Exit(NamedTuple):
    branch: Value
    position: int
    """Of the successor that lies outside the loop."""
    logic: list[Value]
    """What its condition is made of, from the tests on; in order."""
    again_from: int | None = None
    """The block from which the last step is taken again, if a test has also chosen something within that step."""


def _is_test(value: Value) -> bool:
    is_equality = value.is_a("FCmpInst") and number.GetFCmpPredicate(value) in _HOLDS_WHEN_EQUAL
    return is_equality and not value.type.is_vector


def _logic(value: Value) -> list[Value]:
    if _is_test(value):
        return [value]
    is_logic = (value.is_a("BinaryOperator") or value.is_a("SelectInst")) and str(value.type) == "i1"
    found = dict.fromkeys(each for operand in (value.operands if is_logic else ()) for each in _logic(operand))
    return [*found, value] if found else []


def _at_ties(value: Value) -> set[bool]:
    """What ties may make of a condition."""
    if _is_test(value):
        return {_HOLDS_WHEN_EQUAL[number.GetFCmpPredicate(value)]}
    operands = value.operands if _logic(value) else []
    constants = [each.integer for each in operands]
    found = [_at_ties(each) for each in operands]
    if value.is_a("SelectInst") and constants[1:] != [None, None]:
        follows = constants[2] == 0 or bool(constants[1])
        found[0] = {each == follows for each in found[0]}
    elif value.is_a("BinaryOperator") and constants[1:] == [-1]:
        found[0] = {not each for each in found[0]}
    return set().union(*found)


def _loops_left(branch: Value, position: int) -> list[tuple[set[int], set[int]]]:
    """The blocks and the headers of each loop that an edge leaves, the outermost first."""
    edges, block = blocks.edges_of(branch.function), word.GetInstructionParent(branch)
    found, within = list[tuple[set[int], set[int]]](), edges
    while True:
        loop = blocks.reachable(within.get(block, ()), within)
        loop &= blocks.reachable([block], blocks.reversed_edges(within))
        headers = {target for each in edges if each not in loop for target in edges[each] if target in loop}
        if not headers:
            return found
        if word.GetSuccessor(branch, position) not in loop:
            found.append((loop, headers))
        within = {each: [target for target in edges[each] if target not in headers] for each in loop}


def _loop_left(branch: Value, position: int) -> tuple[set[int], set[int]]:
    return next(iter(_loops_left(branch, position)), (set(), set()))


def _is_running_product(value: Value, headers: set[int]) -> bool:
    """Such as the term of a series. Once it is zero it stays so, but its derivative need not."""

    def factors(each: Value) -> list[Value]:
        opcode = number.GetInstructionOpcode(each) if each.is_a("Instruction") else 0
        return each.operands if opcode in (_PRODUCT, _NEGATION) else each.operands[: opcode == _QUOTIENT]

    carried = [each for each in reach([value], factors) if each.is_a("PHINode")]
    return any(word.GetInstructionParent(each) in headers and each in reach(each.operands, factors) for each in carried)


def _depends(values: list[Value], loop: set[int], headers: set[int], is_wanted: Callable[[Value], bool]) -> bool:
    """Whether some values are computed from a wanted one that the loop carries, other than through an inner loop."""

    def operands(value: Value) -> list[Value]:
        is_inside = value.is_a("Instruction") and word.GetInstructionParent(value) in loop
        return value.operands if is_inside and not value.is_a("PHINode") else []

    carried = (each for each in reach(values, operands) if each.is_a("PHINode"))
    return any(word.GetInstructionParent(each) in headers and is_wanted(each) for each in carried)


def _goes_over_data(exit: _Exit, loop: set[int], headers: set[int]) -> bool:
    """Otherwise it is an iteration, which meets its tie as it converges, and needs only one more step."""

    def is_counted(values: list[Value]) -> bool:
        return _depends(values, loop, headers, lambda each: not each.type.is_float)

    inside = [each for block in loop for each in blocks.instructions_of(block)]
    if len(inside) > _MOST_COPIED or any(
        each.is_a("AllocaInst") or (each.is_call and _IS_PLACED(each.callee.name)) for each in inside
    ):
        return False
    ends = [each for each in inside if each.is_a("BranchInst") and not loop.issuperset(blocks.successors(each))]
    conditions = [each.operands[0] for each in ends]
    bounds = [each for condition in conditions for step in _logic(condition) for each in step.operands]
    if not is_counted([each for each in (*conditions, *bounds) if each.is_a("ICmpInst")]):
        return False
    is_search = not any(each.is_a("StoreInst") or (each.is_a("PHINode") and each.type.is_float) for each in inside)
    if is_search and sum(bool(_logic(each)) for each in conditions) > _MOST_EXITS_OF_A_SEARCH:
        return False
    tests = list(filter(_is_test, exit.logic))
    if any(_is_running_product(each, headers) for test in tests for each in test.operands):
        return True
    is_fresh = is_counted(tests) and not _depends(tests, loop, headers, lambda each: each.type.is_float)
    return is_fresh or is_counted([each for each in inside if each.is_a("LoadInst") and each.type.is_float])


def _only_computes(block: int) -> bool:
    def may_write(each: Value) -> bool:
        is_mathematics = each.is_call and each.callee.is_a("Function") and each.callee.is_declaration
        is_mathematics = is_mathematics and not any(argument.type.is_pointer for argument in each.arguments)
        is_hint = each.is_call and each.callee.name.startswith("llvm.lifetime")
        return each.is_a("StoreInst") or (each.is_call and not (is_mathematics or is_hint))

    return not any(map(may_write, blocks.instructions_of(block)))


def _restart(exit: _Exit, loop: set[int]) -> int | None:
    """LLVM joins the sides of `if (t == 0) return 0; p *= t;` before it leaves, if `t` is declared in the loop."""
    known = {exit.branch, *exit.logic}
    for test in filter(_is_test, exit.logic):
        is_used = any(user not in known and word.GetInstructionParent(user) in loop for user in test.users)
        first, last = word.GetInstructionParent(test), word.GetInstructionParent(exit.branch)
        if is_used and first in loop and _only_computes(first) and _only_computes(last):
            return first
    return None


def _exits(function: Value) -> Iterator[_Exit]:
    branches = [each for each in function.terminators if each.is_a("BranchInst") and number.IsConditional(each)]
    tied = [(branch, logic) for branch in branches if (logic := _logic(branch.operands[0]))]
    returning = blocks.returning_blocks(function) if tied else set()
    for branch, logic in tied:
        for position in (each for each in (0, 1) if word.GetSuccessor(branch, each) in returning):
            loop, headers = _loop_left(branch, position)
            exit = _Exit(branch, position, logic)
            if loop and (position == 0) in _at_ties(logic[-1]) and _goes_over_data(exit, loop, headers):
                yield exit._replace(again_from=_restart(exit, loop))


def _leaves_by_flag(function: Value) -> bool:
    """Clang leaves a scope that has variables by way of a number, which tells `break` from `continue`."""

    def operands(value: Value) -> list[Value]:
        is_logic = any(map(value.is_a, ("BinaryOperator", "SelectInst", "ICmpInst"))) and str(value.type) == "i1"
        return value.operands if is_logic else []

    tested = {word.GetInstructionParent(each) for each in function.instructions if _is_test(each)}
    for end in (each for each in function.terminators if tested and len(blocks.successors(each)) > 1):
        chosen = (each for each in reach(end.operands[:1], operands) if each.is_a("PHINode"))
        flags = [each for each in chosen if any(value.integer is not None for value in each.operands)]
        if any(word.GetInstructionParent(each) == word.GetInstructionParent(end) for each in flags):
            loops = (_loop_left(end, position) for position in range(number.GetNumSuccessors(end)))
            block = word.GetInstructionParent(end)
            if any(not loop.isdisjoint(tested) and block not in headers for loop, headers in loops):
                return True
    return False


def _copy_logic(module: Module, exit: _Exit) -> list[Value]:
    with before(module, exit.branch) as builder:
        copies = {each: blocks.copy_instruction(each, builder) for each in exit.logic}
    blocks.link_copies(copies)
    return list(copies.values())


def _settle(module: Module, test: Value) -> None:
    value, name = test.operands[0], f"{SETTLED_PREFIX}{test.operands[0].type}"
    function = module.lookup(name) or module.add_function(name, value.type, [value.type])
    with before(module, test) as builder:
        do.SetOperand(test, 0, builder.call(function, [value]))


def _add_rest(module: Module, exit: _Exit, tests: list[Value], checks: dict[int, int]) -> None:
    """`checks` leads from each block that makes a test again to the one that the loop left for."""
    branch, position = exit.branch, exit.position
    loops, copies = _loops_left(branch, position)[::-1], dict[tuple[int, int], int]()
    values: list[dict[Value, Value]] = [{} for _ in range(len(loops) + 1)]
    pending: list[tuple[int, int]] = []
    with before(module, branch) as builder:

        def copy_of(block: int, level: int) -> int:
            """Each loop is entered at its header, so what is left of its current step is a copy of its own."""
            if block not in loops[-1][0]:
                return checks.get(block, block)
            key = block, max([level, *(depth + 1 for depth, (_, headers) in enumerate(loops) if block in headers)])
            if key not in copies:
                copies[key] = builder.new_block()
                pending.append(key)
            return copies[key]

        start = copy_of(exit.again_from or word.GetSuccessor(branch, 1 - position), 0)
        for block, level in pending:
            builder.enter(copies[block, level])
            end = blocks.copy_block(block, builder, values[level])
            for index, target in enumerate(blocks.successors(end)):
                do.SetSuccessor(end, index, copy_of(target, level))
        for copied in values:
            blocks.link_copies(copied)
            for test in filter(copied.__contains__, tests):
                holds = not _HOLDS_WHEN_EQUAL[number.GetFCmpPredicate(test)]
                copied[test].replace_with(builder.integer(holds, bits=1))
        builder.enter(check := builder.new_block())
        again = {each: blocks.copy_instruction(each, builder) for each in exit.logic}
        end = blocks.copy_instruction(branch, builder)
    blocks.link_copies(again)
    do.SetOperand(end, 0, again[exit.logic[-1]])
    do.SetSuccessor(end, 1 - position, start)
    checks[check] = word.GetSuccessor(branch, position)
    do.SetSuccessor(branch, position, check)


def uncover_tests(module: Module, sealed: Collection[str]) -> None:
    """Lets a function that only tests floats be inlined, so that a loop which it ends is seen."""
    for function in module.functions:
        if function.attribute("noinline") and function.value_type.result.is_integer and function.name not in sealed:
            body = list(islice(function.instructions, _LONGEST_TEST + 1))
            if (
                len(body) <= _LONGEST_TEST
                and any(map(_is_test, body))
                and all(each.is_float for each in function.value_type.parameters)
            ):
                function.remove_attribute("noinline")


def restate_early_exits(module: Module) -> None:
    functions = [each for each in module.functions if not each.is_declaration]
    functions = [each for each in functions if any(_exits(each)) or _leaves_by_flag(each)]
    if functions:
        # A `return` from nested scopes sets a flag, which each of them tests in turn. This makes it one edge.
        hide_equalities(module)
        for function in functions:
            # That leaves phis of one entry, through which `reg2mem` would lose the result of an invoke.
            module.run("jump-threading,instsimplify", function)
        reveal_equalities(module)
    for function in functions:
        found = list(_exits(function))
        sizes = {exit.branch: len(_loop_left(exit.branch, exit.position)[0]) for exit in found}
        exits, tests = [], dict[Value, list[Value]]()
        for exit in found:
            # Unlike the originals, these copies have no use in another block, so `reg2mem` leaves them whole.
            live, settled = _copy_logic(module, exit), _copy_logic(module, exit)
            do.SetOperand(exit.branch, 0, settled[-1])
            tests[exit.branch] = list(filter(_is_test, settled))
            for test in tests[exit.branch]:
                _settle(module, test)
            tests[exit.branch] += filter(_is_test, exit.logic)
            exits.append(exit._replace(logic=live))
        if not exits:
            continue
        module.run("reg2mem", function)
        checks: dict[int, int] = {}
        # Inner loops first, so that the copy of an outer one has theirs.
        for exit in sorted(exits, key=lambda each: sizes[each.branch]):
            same_loop = [
                test for each in exits if sizes[each.branch] == sizes[exit.branch] for test in tests[each.branch]
            ]
            _add_rest(module, exit, same_loop, checks)
        module.run("mem2reg,adce", function)
