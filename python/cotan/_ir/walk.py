"""Finds ops, symbols and attributes in the IR."""

from collections.abc import Iterator

from mlir import ir

FUNCTIONS = ("func.func", "llvm.func")
CALLS = ("func.call", "llvm.call")
STRUCTURES = ("scf.for", "scf.if", "scf.while")
CONSTANTS = ("arith.constant", "llvm.mlir.constant", "index.constant")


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
    found = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        found.append(op)
        return ir.WalkResult.ADVANCE

    root.walk(visit, ir.WalkOrder.POST_ORDER)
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
