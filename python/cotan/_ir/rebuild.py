"""Replaces ops, and gives structured ones more results by building them anew around their blocks."""

from collections.abc import Callable, Iterable, Sequence

from mlir import ir

_HOLDER = "builtin.unrealized_conversion_cast"


def replace_values(old: Iterable[ir.Value], new: Iterable[ir.Value]) -> None:
    for before, after in zip(old, new, strict=True):
        before.replace_all_uses_with(after)


def replace_op(op: ir.Operation, values: Iterable[ir.Value]) -> None:
    replace_values(op.results, values)
    op.erase()


def _rebuilt(op: ir.OpView, operands: Sequence[ir.Value], types: Sequence[ir.Type]) -> list[ir.Value]:
    """Replaces an op by one with further operands and results. Returns those results."""
    count = len(op.results)
    new = ir.Operation.create(
        op.operation.name,
        [*op.results.types, *types],
        [*op.operands, *operands],
        dict(op.attributes.items()),
        regions=len(op.regions),
        loc=op.location,
        ip=ir.InsertionPoint(op),
    )
    for old_region, new_region in zip(op.regions, new.regions, strict=True):
        for block in list(old_region):
            block.append_to(new_region)
    for old, result in zip(op.results, new.results, strict=False):
        old.replace_all_uses_with(result)
    op.erase()
    return list(new.results)[count:]


def hold(values: Sequence[ir.Value] = ()) -> ir.Operation:
    """A temporary op. It marks a place, and keeps track of values while the ops that make them are built anew."""
    return ir.Operation.create(_HOLDER, operands=list(values))


def is_holder(op: ir.OpView) -> bool:
    return op.operation.name == _HOLDER and not len(op.results)


def also_yield(block: ir.Block, values: Sequence[ir.Value]) -> None:
    """Appends operands to a block's terminator."""
    _rebuilt(block.operations[-1], values, [])


def add_results(side: ir.Block, values: Sequence[ir.Value]) -> list[ir.Value]:
    """Makes an `scf.if` yield values from one side, and poison from the other."""
    branch = side.owner
    for region in branch.regions:
        if not len(region.blocks):
            ir.Operation.create("scf.yield", loc=branch.location, ip=ir.InsertionPoint(region.blocks.append()))
        block = region.blocks[0]
        with ir.InsertionPoint(block.operations[-1]), branch.location:
            yielded = values if block == side else [ir.Operation.create("ub.poison", [v.type]).result for v in values]
        also_yield(block, yielded)
    return _rebuilt(branch, [], [value.type for value in values])


def add_iteration_values(
    body: ir.Block, initial: Sequence[ir.Value], step: Callable[[list[ir.Value]], Sequence[ir.Value]]
) -> list[ir.Value]:
    """Makes an `scf.for` carry more values, which `step` advances at the end of its body. Returns the final ones."""
    loop = body.owner
    carried = [body.add_argument(each.type, loop.location) for each in initial]
    with ir.InsertionPoint(body.operations[-1]):
        following = step(carried)
    also_yield(body, following)
    return _rebuilt(loop, initial, [each.type for each in initial])


def add_carried_value(block: ir.Block, initial: ir.Value, step: Callable[[ir.Value], ir.Value]) -> ir.Value:
    """Makes an `scf.while` carry one more value, which `step` advances at the end of `block`. Returns the final one."""
    loop = block.owner
    for region in loop.regions:
        current = region.blocks[0]
        carried = current.add_argument(initial.type, loop.location)
        if current == block:
            with ir.InsertionPoint(current.operations[-1]), loop.location:
                carried = step(carried)
        also_yield(current, [carried])
    return _rebuilt(loop, [initial], [initial.type])[0]
