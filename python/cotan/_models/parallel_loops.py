"""Parallel loops on buffers are differentiated as the nests of `scf.for` that run them in order."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from mlir import ir

from cotan.rules import build, decomposition

_Values = Sequence[ir.Value]


def _inline(block: ir.Block, arguments: _Values) -> ir.OpView:
    """Moves all but the terminator, which it returns, to the insertion point."""
    for argument, value in zip(block.arguments, arguments, strict=True):
        argument.replace_all_uses_with(value)
    *body, terminator = block.operations
    for op in body:
        ir.InsertionPoint.current.insert(op.detach_from_parent())
    return terminator


def _nest(bounds: Sequence[_Values], initial: _Values, body: Callable[[_Values, _Values], _Values]) -> _Values:
    """Builds one loop for each start, end and step. `body` takes the indices and the carried values."""
    types, carried, loops = [value.type for value in initial], list(initial), []
    indices: list[ir.Value] = []
    with ExitStack() as nesting:
        for limits in bounds:
            loops.append(build.op("scf.for", [*limits, *carried], types, regions=1))
            if indices:
                build.op("scf.yield", list(loops[-1].results))
            block = loops[-1].regions[0].blocks.append(ir.IndexType.get(), *types)
            index, *carried = block.arguments
            indices.append(index)
            nesting.enter_context(ir.InsertionPoint(block))
        build.op("scf.yield", body(indices, carried))
    return list(loops[0].results)


@decomposition("scf.parallel")
def parallel(op: ir.OpView) -> _Values:
    def body(indices: _Values, totals: _Values) -> _Values:
        reduce = _inline(build.block_of(op), indices)
        pairs = zip(reduce.regions, totals, reduce.operands, strict=True)
        return [_inline(region.blocks[0], [total, term]).operands[0] for region, total, term in pairs]

    return _nest(list(zip(op.lowerBound, op.upperBound, op.step, strict=True)), list(op.initVals), body)


@decomposition("scf.forall")
def forall(op: ir.OpView) -> _Values | None:
    if len(op.results):
        return None
    dynamic = iter(op.operands)

    def limit(static: int) -> ir.Value:
        return next(dynamic) if ir.ShapedType.is_dynamic_size(static) else build.constant(ir.IndexType.get(), static)

    def body(indices: _Values, carried: _Values) -> _Values:
        _inline(build.block_of(op), indices)
        return carried

    limits = [list(map(limit, op.attributes[f"static{name}"])) for name in ("LowerBound", "UpperBound", "Step")]
    return _nest(list(zip(*limits, strict=True)), [], body)
