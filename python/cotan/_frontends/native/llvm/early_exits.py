"""Gives a loop over data, which equal floats end early, a branch for all the steps that it leaves out.

In `for (i...) { if (x[i] == 0) return 0; p *= x[i]; }` the derivative at a zero is the product of all other factors. So
the loop's test is settled, and made again on the way out. The other side of that second test is a copy of the rest of
the loop, in which nothing ties. It never runs by itself, but is the general side of a tie.
"""

import re
from collections.abc import Callable, Iterator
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
_MOST_COPIED, _MOST_EXITS_OF_A_SEARCH = 4000, 2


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


def _loop_left(branch: Value, position: int) -> tuple[set[int], set[int]]:
    """The blocks and the headers of the outermost loop that an edge leaves; none if it leaves none."""
    edges, block = blocks.edges_of(branch.function), word.GetInstructionParent(branch)
    outside, within = word.GetSuccessor(branch, position), edges
    while True:
        loop = blocks.reachable(within.get(block, ()), within) & blocks.reachable(
            [block], blocks.reversed_edges(within)
        )
        headers = {target for each in edges if each not in loop for target in edges[each] if target in loop}
        if outside not in loop or not headers:
            return (loop, headers) if headers else (set(), set())
        within = {each: [target for target in edges[each] if target not in headers] for each in loop}


def _depends(values: list[Value], loop: set[int], headers: set[int], is_wanted: Callable[[Value], bool]) -> bool:
    """Whether some values are computed from a wanted one that the loop carries, other than through an inner loop."""

    def operands(value: Value) -> list[Value]:
        is_inside = value.is_a("Instruction") and word.GetInstructionParent(value) in loop
        return value.operands if is_inside and not value.is_a("PHINode") else []

    carried = (each for each in reach(values, operands) if each.is_a("PHINode"))
    return any(word.GetInstructionParent(each) in headers and is_wanted(each) for each in carried)


def _goes_over_data(exit: _Exit, loop: set[int], headers: set[int]) -> bool:
    """Otherwise it is an iteration or a series, which meets its tie as it converges, and needs only one more step."""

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
            is_by_tie = len(logic) > 1 or _HOLDS_WHEN_EQUAL[number.GetFCmpPredicate(logic[0])] != position
            if loop and is_by_tie and _goes_over_data(exit, loop, headers):
                yield exit._replace(again_from=_restart(exit, loop))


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
    loop, _ = _loop_left(branch, position)
    values: dict[Value, Value] = {}
    with before(module, branch) as builder:
        copies = {block: builder.new_block() for block in blocks.edges_of(branch.function) if block in loop}
        for block, copy in copies.items():
            builder.enter(copy)
            end = blocks.copy_block(block, builder, values)
            for index, target in enumerate(blocks.successors(end)):
                do.SetSuccessor(end, index, copies.get(target) or checks.get(target, target))
        blocks.link_copies(values)
        for test in filter(values.__contains__, tests):
            holds = not _HOLDS_WHEN_EQUAL[number.GetFCmpPredicate(test)]
            values[test].replace_with(builder.integer(holds, bits=1))
        builder.enter(check := builder.new_block())
        again = {each: blocks.copy_instruction(each, builder) for each in exit.logic}
        end = blocks.copy_instruction(branch, builder)
    blocks.link_copies(again)
    do.SetOperand(end, 0, again[exit.logic[-1]])
    do.SetSuccessor(end, 1 - position, copies[exit.again_from or word.GetSuccessor(branch, 1 - position)])
    checks[check] = word.GetSuccessor(branch, position)
    do.SetSuccessor(branch, position, check)


def restate_early_exits(module: Module) -> None:
    functions = [each for each in module.functions if not each.is_declaration and any(_exits(each))]
    if functions:
        # A `return` from nested loops sets a flag, which each of them tests in turn. This makes it one edge.
        hide_equalities(module)
        for function in functions:
            module.run("jump-threading", function)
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
