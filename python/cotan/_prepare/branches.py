"""Lifts branch graphs, of the cf or the llvm dialect, to `scf` ops."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import arith, cf

from cotan._ir.calls import function_signature
from cotan._ir.editing import end_with_yield, erase_unreachable_blocks, make_if, placeholder, remap_operands, run_passes
from cotan._ir.walk import blocks_reaching, inner_first, ops_of, reachable_blocks, terminator
from cotan._prepare.fences import NORETURN
from cotan._prepare.stretches import wrap_stretches
from cotan.dialects.shaped import create
from cotan.dialects.structured import clone_op
from cotan.rules import build

_DEAD_ENDS = ("llvm.unreachable", "llvm.resume", "ub.unreachable")
# A path that never returns is copied for each branch into it. A longer one stays an ordinary exit.
_MOST_COPIED_BLOCKS = 32


class Unstructured(Exception):
    """The control flow has no `scf` form. The message says why."""


@dataclass
class Edge:
    target: ir.Block
    arguments: list[ir.Value]


@dataclass
class _Branch:
    """Any branch, seen as a switch. A conditional branch has the single case 1."""

    selector: ir.Value | None
    cases: dict[int, Edge]
    default: Edge

    def emit(self) -> None:
        default = self.default
        if self.selector is None or not self.cases:
            cf.br(default.arguments, default.target)
        elif len(self.cases) == 1:
            [(value, edge)] = self.cases.items()
            cf.cond_br(self.matches([value]), edge.arguments, default.arguments, edge.target, default.target)
        else:
            edges, type = list(self.cases.values()), self.selector.type
            sizes = [len(edge.arguments) for edge in edges]
            values = [ir.IntegerAttr.get(type, value) for value in self.cases]
            attributes = {
                "case_values": ir.DenseElementsAttr.get(values, ir.VectorType.get([len(values)], type)),
                "case_operand_segments": ir.DenseI32ArrayAttr.get(sizes),
                "operandSegmentSizes": ir.DenseI32ArrayAttr.get([1, len(default.arguments), sum(sizes)]),
            }
            operands = [self.selector, *default.arguments, *(value for edge in edges for value in edge.arguments)]
            ir.Operation.create("cf.switch", [], operands, attributes, [default.target, *(e.target for e in edges)])

    def matches(self, values: list[int]) -> ir.Value:
        assert self.selector is not None
        if self.selector.type.width == 1 and len(values) == 1 and values[0]:
            return self.selector
        return matches_any(self.selector, values)


def matches_any(selector: ir.Value, values: list[int]) -> ir.Value:
    found = build.constant(ir.IntegerType.get_signless(1), 0)
    for value in values:
        found = arith.ori(found, arith.cmpi(arith.CmpIPredicate.eq, selector, build.constant(selector.type, value)))
    return found


def _read_branch(op: ir.Operation) -> _Branch:
    kind = op.name.removeprefix("llvm.").removeprefix("cf.")
    if kind not in ("br", "cond_br", "switch"):
        raise Unstructured(f"it branches with '{op.name}', which has no structured form")
    operands = list(op.operands)
    selector = None if kind == "br" else operands.pop(0)
    remaining = iter(operands)
    edges = [Edge(target, [next(remaining) for _ in target.arguments]) for target in op.successors]
    if kind == "cond_br":
        return _Branch(selector, {1: edges[0]}, edges[1])
    if selector is None or len(edges) == 1:
        return _Branch(None, {}, edges[0])
    if selector.type.width not in (1, 8, 16, 32, 64):
        if selector.type.width > 64:
            raise Unstructured("it switches on an integer of more than 64 bits")
        return _read_odd_switch(op, selector, edges)
    return _Branch(selector, dict(zip(map(int, op.attributes["case_values"]), edges[1:], strict=True)), edges[0])


def _read_odd_switch(op: ir.Operation, selector: ir.Value, edges: list[Edge]) -> _Branch:
    """The bindings cannot read integers of odd widths, so the folder widens the case values."""
    values = op.attributes["case_values"]
    i64 = ir.IntegerType.get_signless(64)
    scratch = ir.Module.create()
    with ir.InsertionPoint(scratch.body):
        wide = arith.extui(ir.VectorType.get([len(values)], i64), create("arith.constant", values.type, value=values))
        user = ir.Operation.create("func.return", operands=[wide])
    run_passes(scratch.operation, "canonicalize")
    cases = dict(zip(user.operands[0].owner.attributes["value"], edges[1:], strict=True))
    with ir.InsertionPoint(op):
        return _Branch(arith.extui(i64, selector), cases, edges[0])


def _copy_dead_end(edge: Edge, path: list[ir.Block], condition: ir.Value) -> None:
    """Emits `if condition { the blocks of path }`."""
    guard = make_if(condition, has_else=False)
    guard.attributes[NORETURN] = ir.UnitAttr.get()
    with ir.InsertionPoint(end_with_yield(build.block_of(guard))):
        holder = ir.Operation.create("scf.execute_region", regions=1)
    entry = holder.regions[0].blocks.append()
    copies = {block: holder.regions[0].blocks.append(*block.arguments.types) for block in path}
    mapping: dict[ir.Value, ir.Value] = {}
    for block, copy in copies.items():
        mapping.update(zip(block.arguments, copy.arguments, strict=True))
        *body, last = ops_of(block)
        with ir.InsertionPoint(copy):
            for op in body if last.name in _DEAD_ENDS else [*body, last]:
                clone_op(op, mapping)
        if last.name in _DEAD_ENDS:
            end_with_yield(copy)
        successors = terminator(copy).successors
        for position, successor in enumerate(list(successors)):
            successors[position] = copies[successor]
    remap_operands(holder, mapping)
    cf.br(edge.arguments, copies[edge.target], ip=ir.InsertionPoint(entry))
    _rewrite_branches(holder.regions[0], {})


def _dead_ends(region: ir.Region) -> dict[ir.Block, list[ir.Block]]:
    """For each block that leads only to an abort or a throw, and is entered from elsewhere, the blocks on the way."""
    ends = [block for block in region.blocks if len(block.successors) == 0]
    returning = blocks_reaching(block for block in ends if terminator(block).name not in _DEAD_ENDS)
    ending = blocks_reaching(ends)
    paths = {}
    for block in region.blocks:
        if block not in returning and any(predecessor in returning for predecessor in block.predecessors):
            path = reachable_blocks([block])
            if len(path) <= _MOST_COPIED_BLOCKS and ending.issuperset(path):
                paths[block] = path
    return paths


def divert(op: ir.Operation, dead_ends: Container[ir.Block], leave_if: Callable[[Edge, ir.Value], None]) -> None:
    """Replaces a branch by a cf one that enters no dead end, unless it must. `leave_if` builds what stands for each."""
    with ir.InsertionPoint(op), op.location:
        branch = _read_branch(op)
        live = {value: edge for value, edge in branch.cases.items() if edge.target not in dead_ends}
        default = branch.default
        if live or default.target not in dead_ends:
            for value, edge in branch.cases.items():
                if value not in live:
                    leave_if(edge, branch.matches([value]))
            if default.target in dead_ends:
                matched = branch.matches(list(branch.cases))
                leave_if(default, arith.xori(matched, build.constant(matched.type, 1)))
                _, default = live.popitem()
            branch = _Branch(branch.selector, live, default)
        branch.emit()
    op.erase()


def _rewrite_branches(region: ir.Region, dead_ends: dict[ir.Block, list[ir.Block]]) -> None:
    """Leaves only cf branches, none of which enters a dead end."""
    doomed = {block for path in dead_ends.values() for block in path}
    for block in list(region.blocks):
        op = terminator(block)
        if len(op.successors):
            avoided = () if block in doomed else dead_ends
            divert(op, avoided, lambda edge, condition: _copy_dead_end(edge, dead_ends[edge.target], condition))
    erase_unreachable_blocks(region)


def _replace_exits(region: ir.Region, old: tuple[str, ...], name: str, results: list[ir.Type]) -> None:
    for block in region.blocks:
        op = terminator(block)
        if op.name in old:
            with ir.InsertionPoint(op), op.location:
                values = map(placeholder, results) if op.name in _DEAD_ENDS else op.operands
                ir.Operation.create(name, operands=list(values))
            op.erase()


def lift_branches(function: ir.Operation) -> None:
    body = function.regions[0]
    _, results = function_signature(function)
    graphs = [region for op in inner_first(function) for region in op.regions if len(region.blocks) > 1]
    for region in graphs:
        erase_unreachable_blocks(region)
        _rewrite_branches(region, _dead_ends(region))
        if region.owner.operation.name == "scf.execute_region":
            _replace_exits(region, _DEAD_ENDS, "scf.yield", region.owner.results.types)
        wrap_stretches(region)
    _replace_exits(body, ("llvm.return", *_DEAD_ENDS), "func.return", results)

    if graphs:
        # The upstream pass looks only into a func.func, so the blocks visit one.
        type = ir.TypeAttr.get(ir.FunctionType.get(body.blocks[0].arguments.types, results))
        attributes = {"sym_name": function.attributes["sym_name"], "function_type": type}
        host = ir.Operation.create("func.func", attributes=attributes, regions=1, loc=function.location, ip=False)
        for block in list(body.blocks):
            block.append_to(host.regions[0])
        try:
            run_passes(host, "lift-cf-to-scf")
        except ir.MLIRError as error:
            raise Unstructured("it has an endless loop inside a region") from error
        finally:
            for block in list(host.regions[0].blocks):
                block.append_to(body)
            host.erase()
    if function.name == "llvm.func":
        _replace_exits(body, ("func.return",), "llvm.return", results)
