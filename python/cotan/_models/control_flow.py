"""Structured control flow and selects. Preparation restates all other control flow in these ops."""

from collections.abc import Sequence

from mlir import ir

from cotan._models.calculations import Calculating
from cotan.rules import (
    BranchScope,
    ChainScope,
    Cost,
    CountedScope,
    Flow,
    Forward,
    Memory,
    Model,
    NoRule,
    Part,
    Piece,
    Rearrangement,
    Reverse,
    build,
    inactive,
    is_address,
    layout,
    model,
)


def _yielded(block: ir.Block) -> list[ir.Value]:
    return list(build.last_op(block).operands)


def _same(flow: Flow, targets: Sequence[ir.Value], sources: Sequence[ir.Value]) -> None:
    for target, source in zip(targets, sources, strict=True):
        flow.same(target, source)


def _pass(ctx: Forward, sources: Sequence[ir.Value], targets: Sequence[ir.Value]) -> list[ir.Value]:
    return [*map(ctx.primal, sources), *ctx.carried(sources, targets)]


def _types(ctx: Forward, values: Sequence[ir.Value]) -> list[ir.Type]:
    return [*(value.type for value in values), *ctx.carried_types(values)]


def _parts(ctx: Reverse, values: Sequence[ir.Value], like: Sequence[ir.Value]) -> list[Part]:
    """The parts of `values` that correspond to the active parts of `like`."""
    return [
        part._replace(value=value)
        for value, other in zip(values, like, strict=True)
        for part in ctx.active_parts(other)
    ]


def _new_op(op: ir.OpView, ctx: Forward, operands: Sequence[ir.Value], types: Sequence[ir.Type]) -> ir.Operation:
    new = build.op(op.operation.name, operands, types, len(op.regions), **dict(op.attributes.items()))
    ctx.set_copy(op, new)
    return new


@model("scf.if")
class If(Model):
    repeats = False

    @staticmethod
    def _sides(op: ir.OpView) -> list[ir.Block | None]:
        return [next(iter(region), None) for region in op.regions]

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        for side in filter(None, self._sides(op)):
            for result, value in zip(op.results, _yielded(side), strict=True):
                owner = value.owner
                is_local = not isinstance(owner, ir.Block) and owner.operation.block == side
                flow.same(result, value, conditional=not is_local)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        results = list(op.results)
        new = _new_op(op, ctx, [ctx.primal(op.operands[0])], _types(ctx, results))
        for side, region in zip(self._sides(op), new.regions, strict=True):
            if side is not None:
                with ir.InsertionPoint(region.blocks.append()):
                    ctx.sweep(side)
                    build.op("scf.yield", _pass(ctx, _yielded(side), results))
        ctx.receive(results, list(new.results))

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        results, captured = list(op.results), ctx.captured_parts(op)
        seeds = ctx.take(_parts(ctx, results, results))
        earlier = [[ctx.adjoint(part) for part in captured] for _ in ctx.lanes()]
        new = build.op("scf.if", [ctx.primal(op.operands[0])], [part.type for part in captured] * ctx.width, regions=2)
        for side, forward, region in zip(self._sides(op), ctx.copy_of(op).regions, new.regions, strict=True):
            with ir.InsertionPoint(region.blocks.append()):
                for lane in ctx.lanes():
                    for part, adjoint in zip(captured, earlier[lane], strict=True):
                        ctx.set_adjoint(part, adjoint)
                if side is not None:
                    ctx.give(_parts(ctx, _yielded(side), results), seeds)
                    ctx.sweep(side, BranchScope(forward.blocks[0]))
                build.op("scf.yield", ctx.take(captured))
        ctx.give(captured, list(new.results))


@model("scf.for")
class For(Model):
    def activity(self, op: ir.OpView, flow: Flow) -> None:
        body = build.block_of(op)
        carried = list(body.arguments)[1:]
        flow.integer(body.arguments[0], *list(op.operands)[:3])
        _same(flow, carried, list(op.operands)[3:])
        _same(flow, carried, _yielded(body))
        _same(flow, list(op.results), carried)
        if "cotan.checkpoint" in op.attributes:
            # Each stretch of the loop starts from what the one before it carried.
            _same(flow, list(op.operands)[3:], carried)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        body, operands = build.block_of(op), list(op.operands)
        counter, *carried = body.arguments
        types = _types(ctx, carried)
        new = _new_op(op, ctx, [*map(ctx.primal, operands[:3]), *_pass(ctx, operands[3:], carried)], types)
        new_body = new.regions[0].blocks.append(counter.type, *types)
        with ir.InsertionPoint(new_body):
            ctx.set_primal(counter, new_body.arguments[0])
            ctx.receive(carried, list(new_body.arguments)[1:])
            ctx.sweep(body)
            build.op("scf.yield", _pass(ctx, _yielded(body), carried))
        ctx.receive(list(op.results), list(new.results), like=carried)

    @staticmethod
    def _wide(op: ir.OpView, value: ir.Value) -> ir.Value:
        return build.to_integer(value, build.i64(), signed="unsignedCmp" not in op.attributes)

    def _trip_count(self, op: ir.OpView, low: ir.Value, high: ir.Value, step: ir.Value) -> ir.Value:
        low, high, step = (self._wide(op, each) for each in (low, high, step))
        end = build.integer_op("maxui" if "unsignedCmp" in op.attributes else "maxsi", high, low)
        span = build.value("arith.subi", [end, low])
        return span if build.constant_value(op.operands[2]) == 1 else build.integer_op("ceildivui", span, step)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        body, forward = build.block_of(op), build.block_of(ctx.copy_of(op))
        carried, captured = list(body.arguments)[1:], ctx.captured_parts(op)
        low, high, step = map(ctx.primal, list(op.operands)[:3])
        with ctx.before(op):
            count = self._trip_count(op, low, high, step)
        with ir.InsertionPoint.at_block_begin(forward):
            index = build.integer_op("subi", self._wide(op, forward.arguments[0]), self._wide(op, low))
            if build.constant_value(op.operands[2]) != 1:
                index = build.integer_op("divui", index, self._wide(op, step))

        initial = ctx.take(_parts(ctx, list(op.results), carried)), ctx.take(captured)
        types = [value.type for values in initial for value in values]
        zero, one = (build.constant(build.i64(), number) for number in (0, 1))
        new = build.op("scf.for", [zero, count, one, *initial[0], *initial[1]], types, regions=1)
        new_body = new.regions[0].blocks.append(build.i64(), *types)
        with ir.InsertionPoint(new_body):
            done, *adjoints = new_body.arguments
            current = build.integer_op("subi", build.integer_op("subi", count, 1), done)
            counter = build.integer_op(
                "addi", self._wide(op, low), build.integer_op("muli", current, self._wide(op, step))
            )
            known = {index: current, forward.arguments[0]: build.to_integer(counter, low.type)}
            ctx.give(captured, adjoints[len(initial[0]) :])
            ctx.give(_parts(ctx, _yielded(body), carried), adjoints)
            ctx.sweep(body, CountedScope(forward, count, index, known=known))
            build.op("scf.yield", ctx.take(_parts(ctx, carried, carried)) + ctx.take(captured))
        ctx.give(captured, list(new.results)[len(initial[0]) :])
        ctx.give(_parts(ctx, list(op.operands)[3:], carried), list(new.results))


@model("scf.while")
class While(Model):
    """In reverse mode the loop also counts its iterations, in the first value that it carries."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        before, after = build.block_of(op, 0), build.block_of(op, 1)
        _same(flow, list(before.arguments), list(op.operands))
        _same(flow, list(before.arguments), _yielded(after))
        _same(flow, list(after.arguments), _yielded(before)[1:])
        _same(flow, list(op.results), list(after.arguments))
        if "cotan.resumable" in op.attributes:
            _same(flow, list(op.operands), list(before.arguments))

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        before, after = build.block_of(op, 0), build.block_of(op, 1)
        entering, passing = list(before.arguments), list(after.arguments)
        counters = [] if ctx.has_tangents else [build.constant(build.i64(), 0)]
        skip, counter_types = len(counters), [each.type for each in counters]
        types = counter_types + _types(ctx, passing)
        new = _new_op(op, ctx, counters + _pass(ctx, list(op.operands), entering), types)
        with ir.InsertionPoint(block := new.regions[0].blocks.append(*counter_types, *_types(ctx, entering))):
            ctx.receive(entering, list(block.arguments)[skip:])
            ctx.sweep(before)
            condition, *values = _yielded(before)
            build.op(
                "scf.condition", [ctx.primal(condition), *list(block.arguments)[:skip], *_pass(ctx, values, passing)]
            )
        with ir.InsertionPoint(block := new.regions[1].blocks.append(*types)):
            ctx.receive(passing, list(block.arguments)[skip:])
            ctx.sweep(after)
            counters = [build.integer_op("addi", each, 1) for each in list(block.arguments)[:skip]]
            build.op("scf.yield", counters + _pass(ctx, _yielded(after), entering))
        ctx.receive(list(op.results), list(new.results)[skip:], like=passing)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        """The first region runs first and last, in the reverse loop as in the forward one."""
        before, after, forward = build.block_of(op, 0), build.block_of(op, 1), ctx.copy_of(op)
        entering, passing, captured = list(before.arguments), list(after.arguments), ctx.captured_parts(op)
        entering_parts, passing_parts = _parts(ctx, entering, entering), _parts(ctx, passing, passing)
        shared = 1 + len(captured) * ctx.width

        def types(parts: list[Part]) -> list[ir.Type]:
            return [
                build.i64(),
                *[part.type for part in captured] * ctx.width,
                *[part.type for part in parts] * ctx.width,
            ]

        initial = [forward.results[0], *ctx.take(captured), *ctx.take(_parts(ctx, list(op.results), passing))]
        new = build.op("scf.while", initial, types(entering_parts), regions=2)
        with ir.InsertionPoint(block := new.regions[0].blocks.append(*types(passing_parts))):
            left, arguments = block.arguments[0], list(block.arguments)
            ctx.give(captured, arguments[1:])
            ctx.give(_parts(ctx, _yielded(before)[1:], passing), arguments[shared:])
            ctx.sweep(before, ChainScope(build.block_of(forward, 0)))
            build.op(
                "scf.condition", [build.compare("ne", left, 0), left, *ctx.take(captured), *ctx.take(entering_parts)]
            )
        with ir.InsertionPoint(block := new.regions[1].blocks.append(*types(entering_parts))):
            left, arguments = block.arguments[0], list(block.arguments)
            ctx.give(captured, arguments[1:])
            ctx.give(_parts(ctx, _yielded(after), entering), arguments[shared:])
            ctx.sweep(after, ChainScope(build.block_of(forward, 1)))
            build.op("scf.yield", [build.integer_op("subi", left, 1), *ctx.take(captured), *ctx.take(passing_parts)])
        ctx.give(captured, list(new.results)[1:])
        ctx.give(_parts(ctx, list(op.operands), entering), list(new.results)[shared:])


@model("arith.select", "llvm.select")
class Select(Calculating):
    cost = Cost.INTEGER

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        for arm in list(op.operands)[1:]:
            flow.same(op.results[0], arm, conditional=True)

    @staticmethod
    def _condition(op: ir.OpView, ctx: Forward | Reverse, part: Part) -> ir.Value:
        """A vector of conditions may choose among integers that carry floats or addresses, one part at a time."""
        condition, result = ctx.primal(op.operands[0]), op.results[0]
        if not isinstance(condition.type, ir.VectorType) or part.type == result.type:
            return condition
        element = build.constant(build.i64(), part.offset // layout.size_of(build.element_type(result.type)))
        return build.value("llvm.extractelement", [condition, element], build.i1())

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        for part in ctx.shadowed_parts(op.results[0]):
            arms = [ctx.shadow(part._replace(value=arm)) for arm in list(op.operands)[1:]]
            ctx.set_shadow(part, build.select(self._condition(op, ctx, part), *arms))

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        for part in ctx.active_parts(op.results[0]):
            arms = [ctx.tangent_or_zero(part._replace(value=arm)) for arm in list(op.operands)[1:]]
            ctx.set_tangent(part, build.select(self._condition(op, ctx, part), *arms))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        _, then, otherwise = op.operands
        for part in ctx.active_parts(op.results[0]):
            if (adjoint := ctx.adjoint(part)) is not None:
                condition, zero = self._condition(op, ctx, part), ctx.zero(part)
                ctx.accumulate(part._replace(value=then), build.select(condition, adjoint, zero))
                ctx.accumulate(part._replace(value=otherwise), build.select(condition, zero, adjoint))


@model("builtin.unrealized_conversion_cast")
class Alias(Rearrangement):
    """A value under a name of its own, or a function's address as a pointer."""

    cost = Cost.FREE

    @staticmethod
    def _is_identity(op: ir.OpView) -> bool:
        return len(op.operands) == 1 and list(op.results.types) == [op.operands[0].type]

    def pieces(self, op: ir.OpView) -> Sequence[Piece]:
        if not self._is_identity(op):
            raise NoRule("it converts between types in an unknown way", "differentiate before the partial lowering")
        return [Piece(0, op.operands[0], 0, layout.stored_size(op.results[0].type))]

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        if self._is_identity(op):
            super().activity(op, flow)
        else:
            Model.activity(self, op, flow)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        if not self._is_identity(op) and any(is_address(value.type) for value in op.operands):
            memory.opaque()
        elif not self._is_identity(op):
            for result in filter(lambda value: is_address(value.type), op.results):
                memory.foreign(result)


inactive("cf.assert")
