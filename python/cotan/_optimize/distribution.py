"""Moves a sum of the primal, whose order is fixed, out of a loop that could otherwise be vectorized.

The loop runs in strips. Each leaves its terms in a small buffer, and a second loop then adds them up in order.
"""

from mlir import ir

from cotan._analysis.affine import blocks_around
from cotan._analysis.model_table import ModelTable
from cotan._ir.editing import replace_op
from cotan._ir.layout import size_of
from cotan._ir.walk import STRUCTURES
from cotan._optimize.loops import Loop, copy_op, innermost_loops
from cotan.rules import Cost, build

_STRIP = 64
_LEAST_WORK = 10 * Cost.ARITHMETIC
"""A loop with less waits for its sum anyway."""


def distribute_sums(function: ir.OpView, models: ModelTable) -> None:
    for op in innermost_loops(function):
        ops = list(build.block_of(op))
        if not len(op.results):
            continue
        costs = [models.of(each).cost or 0 for each in ops]
        # A call of a library function stays scalar.
        if sum(each for each in costs if each > Cost.INTEGER) < _LEAST_WORK or max(costs) >= Cost.LIBRARY:
            continue
        loop = Loop(op, models)
        chains = {each: _chain(each, loop) for each in list(loop.body.arguments)[1:] if not loop.may_reorder(each)}
        is_sequential = all(block.owner.operation.name in STRUCTURES for block in blocks_around(op))
        if chains and all(chains.values()) and is_sequential and loop.has_independent_accesses:
            with op.location:
                _distribute(loop, chains, build.block_of(function))


def _chain(carried: ir.BlockArgument, loop: Loop) -> list[ir.OpView]:
    """The ops that add to a float in turn, if nothing else sees it."""
    found, value = list[ir.OpView](), carried
    while isinstance(value.type, ir.FloatType) and len(uses := list(value.uses)) == 1:
        user, position = uses[0].owner, uses[0].operand_number
        if user.operation.name == "scf.yield":
            return found if position == carried.arg_number - 1 else []
        if position not in loop.models.of(user).summands:
            break
        found.append(user)
        value = user.results[0]
    return []


def _distribute(loop: Loop, chains: dict[ir.Value, list[ir.OpView]], entry: ir.Block) -> None:
    op, count, sums = loop.op, loop.op.operands[1], [each for chain in chains.values() for each in chain]
    totals = {*chains, *(each.results[0] for each in sums)}
    terms = dict.fromkeys(v for each in sums for v in each.operands if v not in totals and loop.is_inside(v))
    with ir.InsertionPoint.at_block_begin(entry):
        length = build.constant(build.i64(), _STRIP)
        buffers = {
            v: build.value("llvm.alloca", [length], build.pointer(), elem_type=ir.TypeAttr.get(v.type)) for v in terms
        }

    def cell(term: ir.Value, index: ir.Value) -> ir.Value:
        offset = build.integer_op("muli", build.to_integer(index, build.i64()), size_of(term.type))
        return build.byte_offset(buffers[term], offset)

    carried, yielded = list(loop.body.arguments)[1:], list(build.last_op(loop.body).operands)
    with ir.InsertionPoint(op):
        strips = _new_loop(count, _STRIP, list(op.operands)[3:])
    with ir.InsertionPoint(strips):
        start, state = strips.arguments[0], dict(zip(carried, list(strips.arguments)[1:], strict=True))
        length = build.integer_op("minsi", build.integer_op("subi", count, start), _STRIP)
        for is_serial in (False, True):
            slots = [each for each in carried if (each in chains) == is_serial]
            with ir.InsertionPoint(inner := _new_loop(length, 1, [state[each] for each in slots])):
                index, *values = inner.arguments
                copies = dict(zip(slots, values, strict=True))
                if is_serial:
                    copies |= {term: build.load(term.type, cell(term, index)) for term in terms}
                else:
                    copies[loop.counter] = build.integer_op("addi", start, index)
                for each in (each for each in list(loop.body)[:-1] if (each in sums) == is_serial):
                    copy_op(each, copies, loop.is_inside)
                for term in () if is_serial else terms:
                    build.store(copies[term], cell(term, index))
                nexts = (yielded[each.arg_number - 1] for each in slots)
                build.op("scf.yield", [copies.get(each, each) for each in nexts])
            state |= zip(slots, inner.owner.results, strict=True)
        build.op("scf.yield", list(state.values()))
    replace_op(op.operation, strips.owner.results)


def _new_loop(end: ir.Value, step: int, starts: list[ir.Value]) -> ir.Block:
    types, limits = [each.type for each in starts], [build.constant(end.type, 0), end, build.constant(end.type, step)]
    return build.op("scf.for", [*limits, *starts], types, regions=1).regions[0].blocks.append(end.type, *types)
