"""Finds ops, symbols and attributes in the IR."""

from collections.abc import Iterator

from mlir import ir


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


def symbol_name(op: ir.OpView) -> str:
    return str(ir.StringAttr(op.attributes["sym_name"]).value)


def symbols_of(module: ir.Module) -> dict[str, ir.OpView]:
    return {symbol_name(op): op for op in module.body if "sym_name" in op.attributes}


def body_of(function: ir.OpView) -> ir.Block | None:
    return next(iter(function.regions[0]), None)


def argument_attribute(function: ir.OpView, index: int, name: str) -> ir.Attribute | None:
    if "arg_attrs" not in function.attributes:
        return None
    attributes = ir.DictAttr(ir.ArrayAttr(function.attributes["arg_attrs"])[index])
    return attributes[name] if name in attributes else None  # noqa: SIM401
