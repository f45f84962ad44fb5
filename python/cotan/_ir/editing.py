"""Small edits of IR that the bindings do not offer. All of them expect an ambient context and location."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from mlir import ir
from mlir.passmanager import PassManager

from cotan import rules
from cotan._ir.rebuild import replace_values
from cotan._ir.walk import (
    FUNCTIONS,
    has_body,
    inner_first,
)
from cotan.dialects.shaped import create
from cotan.dialects.unwinding import HANDLER


def run_passes(op: ir.Operation, pipeline: str) -> None:
    manager = PassManager.parse(f"any({pipeline})")
    manager.enable_verifier(False)
    manager.run(op)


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


def function_signature(function: ir.Operation) -> tuple[list[ir.Type], list[ir.Type]]:
    return rules.function_model(function.name).signature(function.opview)


def defined_functions(module: ir.Module) -> list[ir.Operation]:
    """But for the handlers of exceptions, which are never differentiated, and keep their branches."""
    return [op for op in ops_of(module.body) if op.name in FUNCTIONS and has_body(op) and HANDLER not in op.attributes]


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


def placeholder(type: ir.Type) -> ir.Value:
    """A value that is never looked at."""
    return create("ub.poison", type)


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
