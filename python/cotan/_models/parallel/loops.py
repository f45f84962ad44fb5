"""`scf.parallel`, whose derivatives are parallel loops over the same iterations."""

from collections.abc import Sequence

from mlir import ir

from cotan.rules import (
    Concurrent,
    CountedScope,
    Flow,
    Forward,
    Identity,
    NoRule,
    Partition,
    Reverse,
    Synchronization,
    any_overlap,
    build,
    model,
)

Bounds = Sequence[Sequence[ir.Value]]
"""The start, end and step of each dimension."""


def bounds_of(op: ir.OpView) -> Bounds:
    return list(zip(op.lowerBound, op.upperBound, op.step, strict=True))


def new_loop(bounds: Bounds, initial: Sequence[ir.Value] = ()) -> tuple[ir.Operation, ir.Block]:
    """An `scf.parallel` and its empty body."""
    segments = ir.DenseI32ArrayAttr.get([len(bounds)] * 3 + [len(initial)])
    operands = [*(limits[kind] for kind in range(3) for limits in bounds), *initial]
    loop = build.op("scf.parallel", operands, [each.type for each in initial], regions=1, operandSegmentSizes=segments)
    return loop, loop.regions[0].blocks.append(*[ir.IndexType.get()] * len(bounds))


def _length(start: ir.Value, end: ir.Value, step: ir.Value) -> ir.Value:
    return build.integer_op("ceildivui", build.integer_op("subi", build.integer_op("maxsi", end, start), start), step)


def iteration_count(bounds: Bounds) -> ir.Value:
    count = build.constant(ir.IndexType.get(), 1)
    for limits in bounds:
        count = build.integer_op("muli", count, _length(*limits))
    return count


def iteration_number(bounds: Bounds, indices: Sequence[ir.Value]) -> ir.Value:
    number = build.constant(ir.IndexType.get(), 0)
    for (start, end, step), index in zip(bounds, indices, strict=True):
        place = build.integer_op("divui", build.integer_op("subi", index, start), step)
        number = build.integer_op("addi", build.integer_op("muli", number, _length(start, end, step)), place)
    return number


def is_sum(combiner: ir.Region) -> bool:
    block = combiner.blocks[0]
    add, *others = block.operations
    return (
        add.operation.name in ("arith.addf", "complex.add", "llvm.fadd")
        and len(others) == 1
        and set(add.operands) == set(block.arguments)
        and others[0].operands[0] == add.results[0]
    )


def _reduce(terms: Sequence[ir.Value], combiners: Sequence[ir.Region] = ()) -> None:
    """Ends a body. The first terms are combined as `combiners` do it, and the rest are summed."""
    reduce = build.op("scf.reduce", terms, regions=len(terms))
    for position, (term, region) in enumerate(zip(terms, reduce.regions, strict=True)):
        if position < len(combiners):
            combiners[position].blocks[0].append_to(region)
            continue
        with ir.InsertionPoint(block := region.blocks.append(term.type, term.type)):
            build.op("scf.reduce.return", [build.add(*block.arguments)])


@model("scf.parallel")
class ParallelLoop(Concurrent):
    """Sums are the only reductions that may be active: all others of floats have been restated."""

    checks_overlap = True

    def partitions(self, op: ir.OpView) -> Sequence[Partition]:
        pairs = zip(build.block_of(op).arguments, bounds_of(op), strict=True)
        return [Partition([Identity(index, end, start, step) for index, (start, end, step) in pairs])]

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        reduce = build.last_op(build.block_of(op))
        for result, initial, term, combiner in zip(
            op.results, op.initVals, reduce.operands, reduce.regions, strict=True
        ):
            (flow.depends if is_sum(combiner) else flow.scrambles)(result, initial, term)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        body, results, initial = build.block_of(op), list(op.results), list(op.initVals)
        reduce = build.last_op(body)
        for result, combiner in zip(results, reduce.regions, strict=True):
            if ctx.has_shadow(result) or (ctx.is_active(result) and not is_sum(combiner)):
                raise NoRule(f"it reduces active values of type {result.type}", "reduce floats, one at a time")
        bounds = [list(map(ctx.primal, limits)) for limits in bounds_of(op)]
        new, new_body = new_loop(bounds, [*map(ctx.primal, initial), *ctx.carried(initial, results)])
        ctx.set_copy(op, new)
        with ir.InsertionPoint(new_body):
            ctx.receive(list(body.arguments), list(new_body.arguments))
            ctx.sweep(body)
            terms = list(reduce.operands)
            carried, copy = ctx.carried(terms, results), ctx.clone(reduce).operation.detach_from_parent()
            _reduce([*map(ctx.primal, terms), *carried], list(copy.regions))
            copy.erase()
        ctx.receive(results, list(new.results))

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        body, forward, captured = build.block_of(op), build.block_of(ctx.copy_of(op)), ctx.captured_parts(op)
        bounds = [list(map(ctx.primal, limits)) for limits in bounds_of(op)]
        with ctx.before(op):
            count = build.to_integer(iteration_count(bounds), build.i64())
        with ir.InsertionPoint.at_block_begin(forward):
            number = build.to_integer(iteration_number(bounds, list(forward.arguments)), build.i64())

        sums = [
            (part, term, initial)
            for result, term, initial in zip(op.results, build.last_op(body).operands, op.initVals, strict=True)
            for part in ctx.active_parts(result)
        ]
        seeds, overlap = ctx.take([part for part, _, _ in sums]), any_overlap(op, ctx)
        new, new_body = new_loop(bounds, ctx.take(captured))
        with ir.InsertionPoint(new_body):
            if overlap is not None:
                build.op("cotan.serial_if", [overlap])
            known = dict(zip(forward.arguments, new_body.arguments, strict=True))
            known[number] = build.to_integer(iteration_number(bounds, list(new_body.arguments)), build.i64())
            ctx.give([part._replace(value=term) for part, term, _ in sums], seeds)
            ctx.sweep(body, CountedScope(forward, count, number, known=known))
            _reduce(ctx.take(captured))
        ctx.give(captured, list(new.results))
        ctx.give([part._replace(value=initial) for part, _, initial in sums], seeds)


@model("cotan.serial_if")
class SerialIf(Synchronization):
    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if ctx.lane == 0:
            ctx.clone(op)
