"""Edits of IR that the bindings do not offer. All of them expect an ambient context and location."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from mlir import ir
from mlir.passmanager import PassManager

from cotan._ir.walk import inner_first, ops_of, reachable_blocks

_HOLDER = "builtin.unrealized_conversion_cast"

Rewrite = Callable[[ir.Operation], Sequence[ir.Value] | None]
"""Builds the values that replace an op's results, or returns None to keep the op."""


def replace_values(old: Iterable[ir.Value], new: Iterable[ir.Value]) -> None:
    for before, after in zip(old, new, strict=True):
        before.replace_all_uses_with(after)


def replace_op(op: ir.Operation, values: Iterable[ir.Value]) -> None:
    replace_values(op.results, values)
    op.erase()


def replace(op: ir.Operation, builder: Callable[..., Sequence[ir.Value] | None], *arguments: object) -> None:
    """Replaces an op by what `builder(*arguments)` builds in its place."""
    with ir.InsertionPoint(op), op.location:
        values = builder(*arguments)
    replace_op(op, values or ())


def rewrite_ops(module: ir.Module, rewrites: Mapping[str, Rewrite]) -> None:
    """Applies to each op the rewrite for its name, innermost first, building at the op's place and location."""
    found = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        if op.name in rewrites:
            found.append(op)
        return ir.WalkResult.ADVANCE

    for top in module.body.operations:
        # A nested module has symbols of its own, and may be meant for another target.
        if top.operation.name not in ("builtin.module", "gpu.module"):
            top.operation.walk(visit, ir.WalkOrder.POST_ORDER)
    for op in found:
        with ir.InsertionPoint(op), op.location:
            replacements = rewrites[op.name](op)
        if replacements is not None:
            replace_op(op, replacements)


def drop_promises(op: ir.Operation) -> None:
    """Removes what would make an op's result poison, or let it be reordered."""
    for name in filter(op.attributes.__contains__, ("tbaa", "isDisjoint", "nonNeg", "isExact", "noundef")):
        del op.attributes[name]
    for name in filter(op.attributes.__contains__, ("noWrapFlags", "overflowFlags")):
        old = op.attributes[name]
        is_number = isinstance(old, ir.IntegerAttr)
        op.attributes[name] = (
            ir.IntegerAttr.get(old.type, 0) if is_number else ir.Attribute.parse("#arith.overflow<none>")
        )


def copy_module(module: ir.Module, ops: Iterable[ir.Operation]) -> ir.Module:
    """A module with the same attributes, and copies of some ops."""
    copy = ir.Module.create(module.operation.location)
    for name, attribute in module.operation.attributes.items():
        copy.operation.attributes[name] = attribute
    for op in ops:
        op.clone(ir.InsertionPoint(copy.body))
    return copy


def run_passes(op: ir.Operation, pipeline: str) -> None:
    manager = PassManager.parse(f"any({pipeline})")
    manager.enable_verifier(False)
    manager.run(op)


def splice_before(block: ir.Block, anchor: ir.Operation, arguments: Sequence[ir.Value] = ()) -> list[ir.Value]:
    """Moves a block's ops in front of `anchor`, and returns the operands of its terminator, which stays behind."""
    replace_values(block.arguments, arguments)
    *body, last = ops_of(block)
    for op in body:
        op.move_before(anchor)
    return list(last.operands)


def remap_operands(root: ir.Operation, mapping: Mapping[ir.Value, ir.Value]) -> None:
    for op in inner_first(root):
        for position, operand in enumerate(op.operands):
            if operand in mapping:
                op.operands[position] = mapping[operand]


def erase_blocks(blocks: Iterable[ir.Block]) -> None:
    """Erases blocks whose values only they use, by way of an op that takes them along when it goes."""
    holder = ir.Operation.create("scf.execute_region", regions=1, ip=False)
    for block in blocks:
        block.append_to(holder.regions[0])
    holder.erase()


def replace_body_with_stub(function: ir.Operation) -> None:
    """The function stays a definition, of one `llvm.unreachable`."""
    types = list(function.regions[0].blocks[0].arguments.types)
    erase_blocks(list(function.regions[0]))
    ir.Operation.create("llvm.unreachable", ip=ir.InsertionPoint(function.regions[0].blocks.append(*types)))


def erase_unreachable_blocks(region: ir.Region) -> None:
    reachable = set(reachable_blocks([region.blocks[0]]))
    erase_blocks([block for block in region.blocks if block not in reachable])


def placeholder(type: ir.Type) -> ir.Value:
    """A value that is never looked at.

    A flag is false. Canonicalization turns `if a { if b }` into `if (a & b)`, which looks at `b` where `a` is false.
    """
    if type == ir.IntegerType.get_signless(1):
        return ir.Operation.create("arith.constant", [type], attributes={"value": ir.IntegerAttr.get(type, 0)}).result
    return ir.Operation.create("ub.poison", [type]).result


def make_if(condition: ir.Value, results: Sequence[ir.Type] = (), *, has_else: bool = True) -> ir.Operation:
    """An `scf.if` with empty blocks."""
    op = ir.Operation.create("scf.if", results, [condition], regions=2)
    op.regions[0].blocks.append()
    if has_else:
        op.regions[1].blocks.append()
    return op


def end_with_yield(block: ir.Block, values: Sequence[ir.Value] = ()) -> ir.Operation:
    return ir.Operation.create("scf.yield", operands=values, ip=ir.InsertionPoint(block))


def replace_yield(old: ir.Operation, values: Sequence[ir.Value]) -> ir.Operation:
    new = ir.Operation.create("scf.yield", operands=values, ip=ir.InsertionPoint(old))
    old.erase()
    return new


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


def add_results(side: ir.Block, values: Sequence[ir.Value], others: Sequence[ir.Value] = ()) -> list[ir.Value]:
    """Makes an `scf.if` yield values from one side, and `others` or poison from the other."""
    branch = side.owner
    for region in branch.regions:
        if not len(region.blocks):
            ir.Operation.create("scf.yield", loc=branch.location, ip=ir.InsertionPoint(region.blocks.append()))
        block = region.blocks[0]
        with ir.InsertionPoint(block.operations[-1]), branch.location:
            yielded = values if block == side else others or [placeholder(v.type) for v in values]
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


def erase_lifetimes(root: ir.Operation) -> None:
    for marker in [op for op in inner_first(root) if op.name.startswith("llvm.intr.lifetime.")]:
        marker.erase()
