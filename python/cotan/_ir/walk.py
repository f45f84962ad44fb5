"""Finds ops, symbols and attributes in the IR."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from mlir import ir

from cotan._ir import capi

FUNCTIONS = ("func.func", "llvm.func")
CALLS = ("func.call", "llvm.call")
STRUCTURES = ("scf.for", "scf.if", "scf.while")
CONSTANTS = ("arith.constant", "llvm.mlir.constant", "index.constant")

Uses = dict[ir.Value, list[tuple[ir.Operation, int]]]


def nested_ops(block: ir.Block) -> Iterator[ir.OpView]:
    """The ops of a block and of all its regions, each before those inside it."""
    pending = [iter(block)]
    while pending:
        op = next(pending[-1], None)
        if op is None:
            pending.pop()
            continue
        yield op
        if len(op.regions):
            pending += reversed([iter(inner) for region in op.regions for inner in region])


def with_nested(op: ir.OpView) -> Iterator[ir.OpView]:
    yield op
    for region in op.regions:
        for block in region:
            yield from nested_ops(block)


def inner_first(root: ir.Operation) -> list[ir.Operation]:
    """`root` and all that it holds, each op after those inside it."""
    found: list[ir.Operation] = []
    add, advance = found.append, ir.WalkResult.ADVANCE
    root.walk(lambda op: add(op) or advance, ir.WalkOrder.POST_ORDER)  # type: ignore[func-returns-value]
    return found


def outside_uses(ops: list[ir.Operation], own: set[ir.Value]) -> Uses:
    """Adds what the ops define to `own`, and gives their uses of all else."""
    for op in ops:
        own.update(op.results)
        for region in op.regions:
            own.update(argument for block in region for argument in block.arguments)
    found: Uses = {}
    for op in ops:
        for position, operand in enumerate(op.operands):
            if operand not in own:
                found.setdefault(operand, []).append((op, position))
    return found


def producer(value: ir.Value) -> ir.Operation | None:
    owner = value.owner
    return None if isinstance(owner, ir.Block) else owner.operation


def defining_block(value: ir.Value) -> ir.Block:
    owner = value.owner
    return owner if isinstance(owner, ir.Block) else owner.operation.block


def is_used(value: ir.Value) -> bool:
    return next(iter(value.uses), None) is not None


def symbol_name(op: ir.OpView | ir.Operation) -> str:
    return str(ir.StringAttr(op.attributes["sym_name"]).value)


def symbols_of(module: ir.Module) -> dict[str, ir.OpView]:
    return {symbol_name(op): op for op in module.body if "sym_name" in op.attributes}


def body_of(function: ir.OpView) -> ir.Block | None:
    return next(iter(function.regions[0]), None)


def has_body(function: ir.Operation) -> bool:
    return len(function.regions[0].blocks) > 0


def argument_attribute(function: ir.OpView, index: int, name: str) -> ir.Attribute | None:
    if "arg_attrs" not in function.attributes:
        return None
    attributes = ir.DictAttr(ir.ArrayAttr(function.attributes["arg_attrs"])[index])
    return attributes[name] if name in attributes else None  # noqa: SIM401


def is_variadic(function: ir.Operation | ir.OpView) -> bool:
    return function.operation.name == "llvm.func" and capi.is_variadic(function.attributes["function_type"].value)


def passes_by_value(op: ir.Operation | ir.OpView) -> bool:
    """Whether a function or a call has an argument that stands for a copy of the memory behind it."""
    return any("llvm.byval" in each for each in op.attributes.get("arg_attrs", ()))


def has_attribute(op: ir.Operation | ir.OpView, name: str, text: str) -> bool:
    """Whether it equals the one that a text spells."""
    return name in op.attributes and bool(op.attributes[name] == ir.Attribute.parse(text, op.context))


def has_linkage(op: ir.Operation | ir.OpView, *linkages: str) -> bool:
    return any(has_attribute(op, "linkage", f"#llvm.linkage<{each}>") for each in linkages)


def ops_by_name(root: ir.Operation) -> dict[str, list[ir.Operation]]:
    found = defaultdict(list)
    for op in inner_first(root):
        found[op.name].append(op)
    return found


def ops_of(block: ir.Block) -> list[ir.Operation]:
    return [op.operation for op in block.operations]


def terminator(block: ir.Block) -> ir.Operation:
    return block.operations[-1].operation


def callee_name(call: ir.Operation) -> str | None:
    callee = call.attributes.get("callee")
    return None if callee is None else ir.FlatSymbolRefAttr(callee).value


def reachable_blocks(start: Iterable[ir.Block]) -> list[ir.Block]:
    found = dict.fromkeys(start)
    pending = list(found)
    while pending:
        for successor in pending.pop().successors:
            if successor not in found:
                found[successor] = None
                pending.append(successor)
    return list(found)


def blocks_reaching(targets: Iterable[ir.Block]) -> set[ir.Block]:
    found = set(targets)
    pending = list(found)
    while pending:
        for predecessor in pending.pop().predecessors:
            if predecessor not in found:
                found.add(predecessor)
                pending.append(predecessor)
    return found


def symbols(module: ir.Module) -> dict[str, ir.Operation]:
    """As plain operations, since a view of a function gives its symbol as its `name`."""
    return {name: op.operation for name, op in symbols_of(module).items()}


def enclosing(op: ir.Operation, *names: str) -> ir.Operation | None:
    """The nearest op of one of those kinds around an op."""
    parent = op.parent
    while parent is not None and parent.name not in names:
        parent = parent.parent
    return parent


def is_within(op: ir.OpView | ir.Operation, body: ir.Block) -> bool:
    parent, loop = op.operation.parent, body.owner.operation
    while parent is not None and parent != loop:
        parent = parent.parent
    return parent is not None


def is_inside(value: ir.Value, body: ir.Block) -> bool:
    owner = value.owner
    return bool(owner == body) or is_within(owner.owner if isinstance(owner, ir.Block) else owner, body)
