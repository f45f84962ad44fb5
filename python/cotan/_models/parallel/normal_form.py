"""Restates parallel loops as an `scf.parallel` whose only reductions of floats are sums."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack

from mlir import ir

from cotan._models.parallel.loops import Bounds, bounds_of, is_sum, iteration_count, iteration_number, new_loop
from cotan.rules import ValueModel, build, decomposition, layout, model_of_type

_Values = Sequence[ir.Value]
_ADD_FLOATS = 0
_WITHOUT_EFFECTS = ("arith.", "math.", "index.", "memref.load", "memref.dim", "memref.subview", "llvm.getelementptr")


def _move_here(op: ir.OpView) -> None:
    ir.InsertionPoint.current.insert(op.detach_from_parent())


def _inline(block: ir.Block, arguments: _Values) -> ir.OpView:
    """Moves all but the terminator, which it returns, to the insertion point."""
    for argument, value in zip(block.arguments, arguments, strict=True):
        argument.replace_all_uses_with(value)
    *body, terminator = block.operations
    for op in body:
        _move_here(op)
    return terminator


def _nest(bounds: Bounds, initial: _Values, body: Callable[[_Values, _Values], _Values]) -> _Values:
    """Builds one `scf.for` for each dimension. `body` takes the indices and the carried values."""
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


def _uses_tensors(op: ir.OpView) -> bool:
    def visit(inner: ir.Operation) -> ir.WalkResult:
        found.extend(value for value in inner.operands if isinstance(value.type, ir.RankedTensorType))
        return ir.WalkResult.INTERRUPT if found else ir.WalkResult.ADVANCE

    found: list[ir.Value] = []
    op.operation.walk(visit)
    return bool(found)


def _in_order(op: ir.OpView) -> _Values:
    def body(indices: _Values, totals: _Values) -> _Values:
        reduce = _inline(build.block_of(op), indices)
        pairs = zip(reduce.regions, totals, reduce.operands, strict=True)
        return [_inline(region.blocks[0], [total, term]).operands[0] for region, total, term in pairs]

    return _nest(bounds_of(op), list(op.initVals), body)


def _with_later_reductions(op: ir.OpView, later: Sequence[int]) -> _Values:
    """The loop stores the terms of some reductions, and a second loop combines them in order."""
    bounds, initial, index = bounds_of(op), list(op.initVals), ir.IndexType.get()
    kept = [position for position in range(len(initial)) if position not in later]
    count, segments, buffers = iteration_count(bounds), ir.DenseI32ArrayAttr.get([1, 0]), []
    for position in later:
        type = ir.MemRefType.get([ir.ShapedType.get_dynamic_size()], initial[position].type)
        buffers.append(build.value("memref.alloc", [count], type, operandSegmentSizes=segments))
    loop, body = new_loop(bounds, [initial[position] for position in kept])
    with ir.InsertionPoint(body):
        old = _inline(build.block_of(op), list(body.arguments))
        number = iteration_number(bounds, list(body.arguments))
        for position, buffer in zip(later, buffers, strict=True):
            build.op("memref.store", [old.operands[position], buffer, number])
        reduce = build.op("scf.reduce", [old.operands[position] for position in kept], regions=len(kept))
        for position, region in zip(kept, reduce.regions, strict=True):
            old.regions[position].blocks[0].append_to(region)

    def combine(indices: _Values, totals: _Values) -> _Values:
        combined = []
        for position, buffer, total in zip(later, buffers, totals, strict=True):
            term = build.value("memref.load", [buffer, *indices], total.type)
            combined.append(_inline(old.regions[position].blocks[0], [total, term]).operands[0])
        return combined

    limits = [build.constant(index, 0), count, build.constant(index, 1)]
    totals = _nest([limits], [initial[position] for position in later], combine)
    for buffer in buffers:
        build.op("memref.dealloc", [buffer])
    results = dict(zip([*kept, *later], [*loop.results, *totals], strict=True))
    return [results[position] for position in range(len(initial))]


def _shared_loads(body: ir.Block) -> Iterator[ir.OpView]:
    """Those of a float that every iteration reads from one cell, before it has written anything."""
    for op in list(body):
        if not op.operation.name.startswith(_WITHOUT_EFFECTS):
            return
        owners = (operand.owner for operand in op.operands)
        is_invariant = all((each if isinstance(each, ir.Block) else each.operation.block) != body for each in owners)
        if op.operation.name == "memref.load" and is_invariant and layout.is_float(op.results[0].type):
            yield op


def _hoist_shared_loads(op: ir.OpView) -> None:
    """The adjoint of a value from outside the loop is a reduction, where that of a load would be an atomic sum."""
    for load in _shared_loads(build.block_of(op)):
        type, runs = load.results[0].type, build.compare("ne", iteration_count(bounds_of(op)), 0)

        def read(load: ir.OpView = load) -> _Values:
            return list(load.operation.clone().results)

        def zero(type: ir.Type = type) -> _Values:
            return [build.constant(type, 0)]

        load.results[0].replace_all_uses_with(build.choose(runs, [type], read, zero)[0])
        load.erase()


@decomposition("scf.parallel")
def parallel(op: ir.OpView) -> _Values | None:
    if _uses_tensors(op):
        return _in_order(op)
    reductions = enumerate(zip(op.results, build.last_op(build.block_of(op)).regions, strict=True))
    later = [
        position
        for position, (result, combiner) in reductions
        if isinstance(model_of_type(result.type), ValueModel) and not is_sum(combiner)
    ]
    if later:
        return _with_later_reductions(op, later)
    _hoist_shared_loads(op)
    return None


@decomposition("scf.forall")
def forall(op: ir.OpView) -> _Values | None:
    """One that makes tensors inserts its slices in order."""
    dynamic, body = iter(op.operands), build.block_of(op)

    def limit(static: int) -> ir.Value:
        return next(dynamic) if ir.ShapedType.is_dynamic_size(static) else build.constant(ir.IndexType.get(), static)

    def insert_slices(indices: _Values, tensors: _Values) -> _Values:
        current = dict(zip(tensors, tensors, strict=True))
        for insert in build.block_of(_inline(body, [*indices, *tensors])):
            source, target, *others = insert.operands
            operands, attributes = [source, current[target], *others], dict(insert.attributes.items())
            current[target] = build.value("tensor.insert_slice", operands, target.type, **attributes)
        return list(current.values())

    limits = [list(map(limit, op.attributes[f"static{name}"])) for name in ("LowerBound", "UpperBound", "Step")]
    bounds = list(zip(*limits, strict=True))
    if len(op.results):
        return _nest(bounds, list(dynamic), insert_slices)
    with ir.InsertionPoint(block := new_loop(bounds)[1]):
        _inline(body, list(block.arguments))
        build.op("scf.reduce")
    return []


@decomposition("memref.generic_atomic_rmw")
def atomic_sum(op: ir.OpView) -> _Values | None:
    """One that only adds a value from outside, and whose result is unused."""
    body = build.block_of(op)
    *ops, end = body
    if len(ops) != 1 or ops[0].operation.name != "arith.addf" or any(True for _ in op.results[0].uses):
        return None
    terms = [each for each in ops[0].operands if each != body.arguments[0]]
    if len(terms) != 1 or end.operands[0] != ops[0].results[0]:
        return None
    return [build.value("memref.atomic_rmw", [terms[0], *op.operands], kind=build.integer(_ADD_FLOATS))]
