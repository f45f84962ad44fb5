"""Gives a loop that ends on equal floats a branch for the step that it would take next.

`while (term != 0) { sum += term; term *= x; }` stops at x = 0 before it adds the term that has the derivative. After
the loop comes `if (term != 0) { ...one more step... }`. That never runs by itself, but is the general side of a tie.
A loop over data has all its remaining steps there, and a series has many.
"""

from collections.abc import Iterable

from mlir import ir

from cotan._ir.editing import add_carried_value, also_yield, end_with_yield, make_if, replace_op, replace_values
from cotan._ir.layout import is_float
from cotan._ir.walk import callee_name, inner_first, ops_of, producer, terminator
from cotan._prepare.checkpoints import is_marker
from cotan._prepare.ties import depends_on_equality, holds_when_equal, is_logic, nearest_sources
from cotan.dialects.structured import clone_op
from cotan.rules import build

LAST_STEP = "cotan.last_step"
"""On such a branch. A converged iteration meets its tie in the normal course of things, so that is never a fault."""
_MOST_COPIED_OPS = 600
_MOST_TERMS = 128
_FACTORS = {"mulf": 2, "fmul": 2, "divf": 1, "fdiv": 1, "negf": 1, "fneg": 1}
_INTEGER_TESTS = ("arith.cmpi", "llvm.icmp")


def _test(condition: ir.Value, block: ir.Block) -> list[ir.Operation]:
    """The ops of a block that compare floats for a condition, and combine the outcomes; in order."""
    found, pending = set(), [condition]
    while pending:
        value = pending.pop()
        op = producer(value)
        if op is not None and op.block == block and value not in found and depends_on_equality(value):
            found.add(value)
            pending += op.operands if is_logic(op) else ()
    return [op for op in ops_of(block) if len(op.results) == 1 and op.result in found]


def _can_copy(loop: ir.Operation) -> bool:
    ops = inner_first(loop)
    is_fixed = (
        op.name.endswith(".alloca") or (op.name.endswith(".call") and is_marker(callee_name(op) or "")) for op in ops
    )
    return len(ops) <= _MOST_COPIED_OPS and not any(is_fixed)


def _with_results(loop: ir.Operation, values: list[ir.Value]) -> ir.Operation:
    """The loop, with the last values of some of its own as further results."""
    also_yield(build.block_of(loop), values)
    for value in values:
        build.block_of(loop, 1).add_argument(value.type, loop.location)
    types = [*loop.results.types, *(each.type for each in values)]
    new = build.op(loop.name, list(loop.operands), types, 2, **dict(loop.attributes.items()))
    for old, region in zip(loop.regions, new.regions, strict=True):
        old.blocks[0].append_to(region)
    return new


def _goes_over_data(loop: ir.Operation, test: list[ir.Operation]) -> bool:
    """Whether it has a bound too, and reads floats at addresses that change from step to step."""

    def is_counted(values: Iterable[ir.Value]) -> bool:
        sources = nearest_sources(values)
        carried = (each for region in loop.regions for each in region.blocks[0].arguments)
        return any(each in sources and not is_float(each.type) for each in carried)

    bounds = (each for op in test for each in op.operands if (made := producer(each)) and made.name in _INTEGER_TESTS)
    loads = (op for op in inner_first(loop) if op.name.endswith(".load") and is_float(op.result.type))
    return is_counted(bounds) and is_counted(each for op in loads for each in op.operands)


def _ends_at_zero_product(loop: ir.Operation, test: list[ir.Operation]) -> bool:
    """As a series does at a whole parameter. The terms after a zero one are zero too, but their derivatives are not."""
    before, after = build.block_of(loop), build.block_of(loop, 1)
    earlier = dict(zip(before.arguments, terminator(after).operands, strict=True))
    earlier |= zip(after.arguments, list(terminator(before).operands)[1:], strict=True)
    for start in (each for op in test if holds_when_equal(op) is not None for each in op.operands):
        factors = [start]
        for value in factors:
            op = producer(value)
            count = _FACTORS.get(op.name.rpartition(".")[2], 0) if op else 0
            found = list(op.operands)[:count] if op else [earlier[value]] if value in earlier else []
            if start in found:
                return True
            factors += (each for each in found if each not in factors)
    return False


def _remaining_steps(loop: ir.Operation, start: list[ir.Value]) -> list[ir.Value]:
    """Builds a copy of the loop in which its tests never tie."""
    copy = loop.clone().operation
    for position, value in enumerate(start):
        copy.operands[position] = value
    block = build.block_of(copy)
    for op in _test(terminator(block).operands[0], block):
        if (holds := holds_when_equal(op)) is not None:
            with ir.InsertionPoint(op):
                replace_op(op, [build.constant(build.i1(), not holds)])
    if _goes_over_data(loop, _test(terminator(build.block_of(loop)).operands[0], build.block_of(loop))):
        return list(copy.results)

    def step(steps: ir.Value) -> ir.Value:
        end = terminator(block)
        end.operands[0] = build.integer_op("andi", end.operands[0], build.compare("slt", steps, _MOST_TERMS))
        return build.integer_op("addi", steps, 1)

    with ir.InsertionPoint(copy):
        zero = build.word(0)
    return list(add_carried_value(block, zero, step).owner.results)[:-1]


def add_last_step(loop: ir.Operation) -> None:
    before, after = build.block_of(loop), build.block_of(loop, 1)
    condition = terminator(before).operands[0]
    test = _test(condition, before)
    if not any(holds_when_equal(op) is not None for op in test) or not _can_copy(loop):
        return
    computed = {op.result for op in test}
    inputs = list(dict.fromkeys(each for op in test for each in op.operands if each not in computed))
    inputs = [
        each
        for each in inputs
        if each in set(before.arguments) or (producer(each) and each.owner.operation.block == before)
    ]
    count = len(loop.results)
    with ir.InsertionPoint(loop), loop.location:
        new = _with_results(loop, inputs)
        results = list(new.results)
        values = dict(zip(inputs, results[count:], strict=True))
        for op in test:
            clone_op(op, values)
        branch = make_if(values[condition], loop.results.types)
        branch.attributes[LAST_STEP] = ir.UnitAttr.get()
        passed = results
        with ir.InsertionPoint(build.block_of(branch)):
            is_scan = _goes_over_data(new, test) or _ends_at_zero_product(new, test)
            for block in (after,) if is_scan else (after, before):
                values = dict(zip(block.arguments, passed, strict=True))
                *ops, end = ops_of(block)
                for op in ops:
                    clone_op(op, values)
                passed = [values.get(each, each) for each in end.operands]
            passed = _remaining_steps(new, passed) if is_scan else passed[1:]
        end_with_yield(build.block_of(branch), passed[:count])
        end_with_yield(build.block_of(branch, 1), results[:count])
    replace_values(loop.results, branch.results)
    loop.erase()
