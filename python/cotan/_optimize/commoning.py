"""Hands what an iteration adds to a neighbouring cell on to the iteration that reaches that cell.

Sums into `dx[i]` and `dx[i + 1]` then become one, and the loop vectorizes without computing anything twice.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial, reduce
from typing import NamedTuple

from mlir import ir

from cotan._analysis.model_table import ModelTable
from cotan._ir.editing import add_iteration_values
from cotan._ir.layout import DYNAMIC_GEP_INDEX, size_of
from cotan._ir.loop_order import is_inside
from cotan._ir.walk import nested_ops, producer, with_nested
from cotan._optimize.accesses import (
    ACCESSES,
    alias_group,
    copy_of,
    copy_op,
    erase_sum,
    is_short,
    is_sum,
    old_total,
    term_of,
)
from cotan._prepare.induction import NSW, wrap_flags
from cotan.rules import build

_FARTHEST = 4
"""In iterations."""
_DEPTH = 12
Terms = dict[ir.Value | None, int]
"""A sum of values with constant factors. That of None is the constant."""


class Line(NamedTuple):
    """Sums whose addresses move by `step` bytes, listed by how many iterations each is ahead of the hindmost."""

    step: int
    sums: list[list[ir.OpView]]


def carry_neighbours(function: ir.OpView, models: ModelTable) -> None:
    for loop in [op.operation for op in with_nested(function) if op.operation.name == "scf.for"]:
        start_and_step = build.constant_value(loop.operands[0]), build.constant_value(loop.operands[2])
        if start_and_step == (0, 1) and "unsignedCmp" not in loop.attributes and not is_short(loop):
            for line in list(_lines(build.block_of(loop), models)):
                with line.sums[0][0].location:
                    _carry(line)


def _is_same_number(op: ir.Operation) -> bool:
    if op.name in ("llvm.trunc", "arith.trunci"):
        return bool(wrap_flags(op) & NSW)
    if op.name in ("llvm.sext", "arith.extsi", "arith.index_cast"):
        return size_of(op.result.type) >= size_of(op.operands[0].type)
    return op.name == "llvm.zext" and "nonNeg" in op.attributes


def _add_terms(value: ir.Value, factor: int, found: Terms, depth: int = _DEPTH) -> None:
    """Follows only arithmetic that cannot wrap around, unless an address would too."""
    op, parts = producer(value), list[tuple[ir.Value, int]]()
    if (constant := build.constant_value(value)) is not None:
        found[None] += factor * constant
    elif op is None or not depth:
        found[value] += factor
    elif op.name == "llvm.getelementptr" and len(indices := list(op.attributes["rawConstantIndices"])) == 1:
        size = size_of(ir.TypeAttr(op.attributes["elem_type"]).value)
        found[None] += 0 if indices[0] == DYNAMIC_GEP_INDEX else factor * size * indices[0]
        parts = list(zip(op.operands, (1, size), strict=False))
    elif _is_same_number(op):
        parts = [(op.operands[0], 1)]
    elif scales := _scales(op):
        parts = list(zip(op.operands, scales, strict=False))
    else:
        found[value] += factor
    for part, scale in parts:
        _add_terms(part, factor * scale, found, depth - 1)


def _scales(op: ir.Operation) -> tuple[int, ...]:
    """The factor of each operand in a sum, a difference, or a product with a constant."""
    kind = op.name.partition(".")[2].removesuffix("i")
    if kind not in ("add", "sub", "mul", "shl") or not (size_of(op.result.type) == 8 or wrap_flags(op) & NSW):
        return ()
    if kind in ("add", "sub"):
        return 1, 1 if kind == "add" else -1
    by = build.constant_value(op.operands[1])
    return () if by is None or (kind == "shl" and not 0 <= by < 32) else (by if kind == "mul" else 1 << by,)


def _lines(body: ir.Block, models: ModelTable) -> Iterator[Line]:
    sums = list(filter(is_sum, body))
    if len(sums) < 2:
        return
    totals, counter = set(map(old_total, sums)), body.arguments[0]
    effects = [op for op in nested_ops(body) if op.operation.name not in ("scf.if", "scf.yield")]
    effects = [op for op in effects if models.of(op).cost_of(op) is None]
    others = {alias_group(op) for op in effects if op not in sums and totals.isdisjoint(op.results)}
    if None in others or any(op.operation.name not in ACCESSES for op in effects):
        return
    lines: dict[tuple[int, object], dict[int, list[ir.OpView]]] = defaultdict(lambda: defaultdict(list))
    for store in sums:
        terms: Terms = defaultdict(int)
        _add_terms(store.operands[1], 1, terms)
        offset, step, type = terms.pop(None, 0), terms.get(counter, 0), store.operands[0].type
        is_affine = all(each == counter or not is_inside(each, body) for each in terms)
        if step and is_affine and isinstance(type, ir.FloatType) and alias_group(store) not in {None, *others}:
            lines[step, (offset % step, type, frozenset(terms.items()))][offset // step].append(store)
    for (step, _), line in lines.items():
        near = [place - min(line) for place in line if place - min(line) <= _FARTHEST]
        if len(near) > 1:
            yield Line(step, [line.get(min(line) + ahead, []) for ahead in range(max(near) + 1)])


def _carry(line: Line) -> None:
    """The loop carries a total for each cell ahead, and those that are left at its end are added after it."""
    (first, *_), *ahead = line.sums
    body, type = first.operation.block, first.operands[0].type
    with ir.InsertionPoint(body.owner):
        zeros = [build.constant(type, 0) for _ in ahead]

    def step(waiting: list[ir.Value]) -> list[ir.Value]:
        further = [[each] for each in waiting[1:]] + [[]]
        totals = [reduce(build.add, [*map(term_of, sums), *rest]) for sums, rest in zip(ahead, further, strict=True)]
        # LLVM vectorizes only if what is carried is made before what was carried is used.
        total, end = first.operands[0].owner, build.last_op(body)
        total.operands[1] = build.add(term_of(first), waiting[0])
        for op in (old_total(first).owner, total, first):
            op.move_before(end)
        return totals

    left = add_iteration_values(body, zeros, step)
    for store in (store for sums in ahead for store in sums):
        erase_sum(store)
    body, loop = first.operation.block, first.operation.parent
    with ir.InsertionPoint.after(loop):
        for number, total in enumerate(left):
            # A loop that is too short to have reached this cell must leave it alone.
            gap = next(each for each, sums in enumerate(ahead[number:]) if sums)
            with build.when(build.compare("sgt", loop.operands[1], gap)):
                last = {body.arguments[0]: build.integer_op("subi", loop.operands[1], 1)}
                address = copy_of(first.operands[1], last, partial(is_inside, body=body))
                copies = {
                    first.operands[1]: build.byte_offset(address, (number + 1) * line.step),
                    term_of(first): total,
                }
                copy_op(first, copies, partial(is_inside, body=body))
