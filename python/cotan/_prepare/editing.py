"""Small edits of IR that the bindings do not offer. All of them expect an ambient context and location."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from mlir import ir
from mlir.passmanager import PassManager

from cotan import rules

FUNCTIONS = ("func.func", "llvm.func")
CALLS = ("func.call", "llvm.call")
CONSTANTS = ("arith.constant", "llvm.mlir.constant", "index.constant")


def run_passes(op: ir.Operation, pipeline: str) -> None:
    manager = PassManager.parse(f"any({pipeline})")
    manager.enable_verifier(False)
    manager.run(op)


def nested_ops(root: ir.Operation) -> list[ir.Operation]:
    """`root` and all that it holds, inner ops first."""
    found = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        found.append(op)
        return ir.WalkResult.ADVANCE

    root.walk(visit, ir.WalkOrder.POST_ORDER)
    return found


def ops_by_name(root: ir.Operation) -> dict[str, list[ir.Operation]]:
    found = defaultdict(list)
    for op in nested_ops(root):
        found[op.name].append(op)
    return found


def ops_of(block: ir.Block) -> list[ir.Operation]:
    return [op.operation for op in block.operations]


def terminator(block: ir.Block) -> ir.Operation:
    return block.operations[-1].operation


def only_block(op: ir.Operation, region: int = 0) -> ir.Block:
    return op.regions[region].blocks[0]


def symbol_name(op: ir.Operation) -> str:
    return ir.StringAttr(op.attributes["sym_name"]).value


def callee_name(call: ir.Operation) -> str | None:
    callee = call.attributes.get("callee")
    return None if callee is None else ir.FlatSymbolRefAttr(callee).value


def function_signature(function: ir.Operation) -> tuple[list[ir.Type], list[ir.Type]]:
    return rules.function_model(function.name).signature(function.opview)


def has_body(function: ir.Operation) -> bool:
    return len(function.regions[0].blocks) > 0


def defined_functions(module: ir.Module) -> list[ir.Operation]:
    return [op for op in ops_of(module.body) if op.name in FUNCTIONS and has_body(op)]


def producer(value: ir.Value) -> ir.Operation | None:
    owner = value.owner
    return None if isinstance(owner, ir.Block) else owner.operation


def defining_block(value: ir.Value) -> ir.Block:
    owner = value.owner
    return owner if isinstance(owner, ir.Block) else owner.operation.block


def is_used(value: ir.Value) -> bool:
    return next(iter(value.uses), None) is not None


def constant_integer(value: ir.Value) -> int | None:
    op = producer(value)
    if op is None or op.name not in CONSTANTS:
        return None
    attribute = op.attributes["value"]
    return int(attribute.value) if isinstance(attribute, ir.IntegerAttr | ir.BoolAttr) else None


def replace_values(old: Iterable[ir.Value], new: Iterable[ir.Value]) -> None:
    for before, after in zip(old, new, strict=True):
        before.replace_all_uses_with(after)


def replace_op(op: ir.Operation, values: Iterable[ir.Value]) -> None:
    replace_values(op.results, values)
    op.erase()


def splice_before(block: ir.Block, anchor: ir.Operation, arguments: Sequence[ir.Value] = ()) -> list[ir.Value]:
    """Moves a block's ops in front of `anchor`, and returns the operands of its terminator, which stays behind."""
    replace_values(block.arguments, arguments)
    *body, last = ops_of(block)
    for op in body:
        op.move_before(anchor)
    return list(last.operands)


def remap_operands(root: ir.Operation, mapping: Mapping[ir.Value, ir.Value]) -> None:
    for op in nested_ops(root):
        for position, operand in enumerate(op.operands):
            if operand in mapping:
                op.operands[position] = mapping[operand]


def clone(op: ir.Operation, mapping: dict[ir.Value, ir.Value]) -> ir.Operation:
    """Copies an op to the insertion point, reading through `mapping` and recording its results there."""
    copy = op.clone().operation
    remap_operands(copy, mapping)
    mapping.update(zip(op.results, copy.results, strict=True))
    return copy


def erase_blocks(blocks: Iterable[ir.Block]) -> None:
    """Erases blocks whose values only they use, by way of an op that takes them along when it goes."""
    holder = ir.Operation.create("scf.execute_region", regions=1, ip=False)
    for block in blocks:
        block.append_to(holder.regions[0])
    holder.erase()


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


def erase_unreachable_blocks(region: ir.Region) -> None:
    reachable = set(reachable_blocks([region.blocks[0]]))
    erase_blocks([block for block in region.blocks if block not in reachable])


def emit(name: str, result: ir.Type, *operands: ir.Value, **attributes: ir.Attribute) -> ir.Value:
    return ir.Operation.create(name, [result], operands, attributes).result


def integer(type: ir.Type, value: int) -> ir.Value:
    return emit("arith.constant", type, value=ir.IntegerAttr.get(type, value))


def placeholder(type: ir.Type) -> ir.Value:
    """A value that is never looked at."""
    return emit("ub.poison", type)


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
