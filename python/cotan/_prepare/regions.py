"""Dissolves the region ops other than `scf.for`, `scf.while` and `scf.if`."""

from mlir import ir
from mlir.dialects import arith, memref

from cotan._ir.editing import end_with_yield, make_if, replace_op, replace_yield, splice_before
from cotan._ir.walk import inner_first, ops_of, producer, terminator
from cotan._prepare.branches import matches_any
from cotan.rules import build

_SEQUENTIAL = ("scf.for", "scf.while", "scf.if", "memref.alloca_scope", "scf.execute_region", "scf.index_switch")


def _dissolve_alloca_scope(scope: ir.Operation) -> None:
    """Without its scope an alloca in a loop would grow the stack, so it leaves the loop or moves to the heap."""
    outermost = scope
    while outermost.parent.name in _SEQUENTIAL:
        outermost = outermost.parent
    body = build.block_of(scope)
    for op in ops_of(body):
        if op.name == "memref.alloca" and len(op.operands):
            attributes = dict(op.attributes.items())
            with ir.InsertionPoint(op), op.location:
                buffer = ir.Operation.create("memref.alloc", op.results.types, list(op.operands), attributes).result
                memref.dealloc(buffer, ip=ir.InsertionPoint(terminator(body)))
            replace_op(op, [buffer])
    for op in ops_of(body):
        if op.name == "memref.alloca":
            op.move_before(outermost)
    replace_op(scope, splice_before(body, scope))


def _emit_choice(
    selector: ir.Value, cases: list[tuple[int, ir.Block]], default: ir.Block, anchor: ir.Operation
) -> list[ir.Value]:
    """A balanced tree of `scf.if` in front of `anchor`, so that nesting grows with the logarithm of the cases."""
    if not cases:
        return splice_before(default, anchor)
    first, rest = cases[: (len(cases) + 1) // 2], cases[(len(cases) + 1) // 2 :]
    with ir.InsertionPoint(anchor):
        if len(first) == 1:
            # In this form, a test of a widened flag folds to the flag.
            elsewhere = arith.cmpi(arith.CmpIPredicate.ne, selector, build.constant(selector.type, first[0][0]))
        else:
            matched = matches_any(selector, [value for value, _ in first])
            elsewhere = arith.xori(matched, build.constant(matched.type, 1))
        choice = make_if(elsewhere, [value.type for value in terminator(default).operands])
    for side, (some, otherwise) in enumerate([(rest, default), (first[:-1], first[-1][1])]):
        end = end_with_yield(build.block_of(choice, side))
        replace_yield(end, _emit_choice(selector, some, otherwise, end))
    return list(choice.results)


def _dissolve_switch(switch: ir.Operation) -> None:
    selector, values = switch.operands[0], list(switch.attributes["cases"])
    if (cast := producer(selector)) and cast.name == "arith.index_castui":
        width = cast.operands[0].type.width
        if width < 64 and all(0 <= value < 2**width for value in values):
            selector = cast.operands[0]
            values = [value - 2**width if value >= 2 ** (width - 1) else value for value in values]
    cases = [(value, build.block_of(switch, position + 1)) for position, value in enumerate(values)]
    with switch.location:
        replace_op(switch, _emit_choice(selector, cases, build.block_of(switch), switch))


def dissolve_regions(module: ir.Module) -> None:
    for op in inner_first(module.operation):
        name = op.name
        if name == "scf.execute_region":
            replace_op(op, splice_before(build.block_of(op), op))
        elif name == "scf.index_switch":
            _dissolve_switch(op)
        elif name == "memref.alloca_scope":
            _dissolve_alloca_scope(op)
