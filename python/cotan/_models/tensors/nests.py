"""The rules of a loop nest with any maps and any body. The body is differentiated by the scalar models."""

from collections.abc import Sequence

from mlir import ir
from mlir.dialects import tensor

from cotan._models.tensors.normal_form import carried_outputs
from cotan.dialects import shaped
from cotan.dialects.structured import Operand, Structured, flip, generic, projection, zeros
from cotan.rules import Forward, Reverse, Sweep, build

# A partial derivative may reuse the result of one of these, which is then read instead of being computed again.
_COSTLY = ("math.", "arith.divf", "complex.")


def primal(operand: Operand, ctx: Sweep) -> Operand:
    return operand._replace(value=ctx.primal(operand.value))


def primal_extents(nest: Structured, ctx: Sweep) -> list[shaped.Extent]:
    return [shaped.extent(ctx.primal(value), axis) for value, axis in nest.extent_sources]


def forward(nest: Structured, ctx: Forward) -> None:
    """One nest computes the values and their tangents together; fusion separates them if that is better."""
    inputs = [primal(operand, ctx) for operand in nest.inputs]
    outputs = [primal(operand, ctx) for operand in nest.outputs]
    # The direction and the position of each operand that is a tangent.
    read: list[tuple[int, int]] = []
    written: list[tuple[int, int]] = []
    for lane in ctx.lanes():
        for position, (argument, (value, map)) in enumerate(zip(nest.input_arguments, nest.inputs, strict=True)):
            if ctx.is_active(argument) and (tangent := ctx.tangent(value)) is not None:
                inputs.append(Operand(tangent, map))
                read.append((lane, position))
        for position, (argument, (value, map)) in enumerate(zip(nest.output_arguments, nest.outputs, strict=True)):
            if ctx.is_active(argument) or ctx.is_active(nest.op.results[position]):
                outputs.append(Operand(ctx.tangent_or_zero(value), map))
                written.append((lane, position))

    def body(*given: ir.Value) -> list[ir.Value]:
        for originals, new, positions in (
            (nest.input_arguments, given[: len(inputs)], read),
            (nest.output_arguments, given[len(inputs) :], written),
        ):
            for argument, value in zip(originals, new[: len(originals)], strict=True):
                ctx.set_primal(argument, value)
            tangents = dict(zip(positions, new[len(originals) :], strict=True))
            for lane in ctx.lanes():
                for position, argument in enumerate(originals):
                    if ctx.is_active(argument):
                        ctx.set_tangent(argument, tangents.get((lane, position)))
        ctx.sweep(nest.body)
        yielded = [ctx.primal(value) for value in nest.yielded]
        for lane in ctx.lanes():
            yielded += [ctx.tangent_or_zero(nest.yielded[k]) for own, k in written if own == lane]
        return yielded

    op = generic(inputs, outputs, body)
    for result, value in zip(nest.op.results, list(op.results)[: len(nest.outputs)], strict=True):
        ctx.set_primal(result, value)
    tangents = dict(zip(written, list(op.results)[len(nest.outputs) :], strict=True))
    for lane in ctx.lanes():
        for position, result in enumerate(nest.op.results):
            if ctx.is_active(result):
                ctx.set_tangent(result, tangents[lane, position])


class Adjoint:
    """Builds the nest that reverses a nest, in one direction.

    An output that is summed, or written once, hands its adjoint to every iteration. Any other is *carried*: the
    iterations then run backwards, on flipped operands, and each is told what the output held when it began. Nothing
    is divided, so a product has its exact derivative at zeros.
    """

    def __init__(self, nest: Structured, ctx: Reverse) -> None:
        self.nest, self.ctx = nest, ctx
        self.results = list(nest.op.results)
        self.extents = primal_extents(nest, ctx)
        self.carried = carried_outputs(nest)
        loops = set(range(nest.loop_count))
        self.flipped = {loop for position in self.carried for loop in loops - set(nest.outputs[position].loops)}
        self.seeds = {k: seed for k, result in enumerate(self.results) if (seed := ctx.adjoint(result)) is not None}

    def _flip(self, operand: Operand) -> Operand:
        axes = [axis for axis, loop in enumerate(operand.loops) if loop in self.flipped]
        return operand._replace(value=flip(operand.value, axes))

    def _histories(self) -> dict[int, Operand]:
        """What each carried output holds at the start of each iteration."""
        nest, ctx = self.nest, self.ctx
        if not self.carried:
            return {}
        every = projection(nest.loop_count)
        blank = [Operand(shaped.empty(self.extents, nest.output_arguments[k].type), every) for k in self.carried]
        operands = [primal(operand, ctx) for operand in nest.operands]
        outer = {value: ctx.primal(value) for value in nest.captured}

        def body(*given: ir.Value) -> list[ir.Value]:
            values = outer | dict(zip(nest.arguments, given[: -len(blank)], strict=True))
            return nest.clone_body(values, [*nest.yielded, *(nest.output_arguments[k] for k in self.carried)])

        op = generic(operands[: len(nest.inputs)], operands[len(nest.inputs) :] + blank, body)
        return {
            k: Operand(value, every)
            for k, value in zip(self.carried, list(op.results)[len(nest.outputs) :], strict=True)
        }

    def _target(self, value: ir.Value, map: ir.AffineMap) -> tuple[Operand, bool]:
        """Where the adjoint of an operand or of a captured scalar goes, and whether it must be summed there."""
        if not isinstance(value.type, ir.RankedTensorType):
            return Operand(zeros([], value.type), map), True
        is_summed = not self.nest.is_covered(Operand(value, map))
        sizes = shaped.extents(self.ctx.primal(value))
        return Operand((zeros if is_summed else shaped.empty)(sizes, value.type.element_type), map), is_summed

    def build(self) -> None:
        nest, ctx = self.nest, self.ctx
        if not self.seeds:
            return
        histories = self._histories()
        primals = [primal(operand, ctx) for operand in nest.inputs]
        primals += [histories.get(k) or primal(output, ctx) for k, output in enumerate(nest.outputs)]
        reused = [k for k, output in enumerate(nest.outputs) if nest.is_covered(output) and self._is_costly(k)]
        broadcast = [k for k in self.seeds if k not in self.carried]
        inputs = primals + [Operand(ctx.primal(self.results[k]), nest.outputs[k].map) for k in reused]
        inputs += [Operand(self.seeds[k], nest.outputs[k].map) for k in broadcast]

        # Each value of the body whose adjoint leaves the nest, and the outer value that receives it.
        scalar = projection(nest.loop_count, [])
        leaving = [
            (argument, operand)
            for argument, operand in zip(nest.input_arguments, nest.inputs, strict=True)
            if ctx.is_active(argument)
        ]
        leaving += [(value, Operand(value, scalar)) for value in nest.captured if ctx.is_active(value)]
        leaving = [(inner, operand) for inner, operand in leaving if ctx.is_active(operand.value)]
        targets = [self._target(*operand) for _, operand in leaving]
        # The adjoint of an output's first contents starts as that of its result, and the nest updates it.
        updated = [k for k in range(len(nest.outputs)) if self._updates_adjoint(k)]
        outputs = [target for target, _ in targets]
        outputs += [Operand(self.seeds.get(k) or ctx.zero(self.results[k]), nest.outputs[k].map) for k in updated]

        def body(*given: ir.Value) -> list[ir.Value]:
            elements = iter(given)
            ctx.replay(nest.body, [next(elements) for _ in primals])
            stored = {ctx.primal(nest.yielded[k]): next(elements) for k in reused}
            seeds = {k: next(elements) for k in broadcast}
            sums = [next(elements) for _ in targets]
            seeds |= {k: value for k, value in zip(updated, elements, strict=True) if k in self.carried}
            for k, seed in seeds.items():
                ctx.accumulate(nest.yielded[k], seed)
            ctx.sweep(nest.body)
            for recomputed, value in stored.items():
                recomputed.replace_all_uses_with(value)
            adjoints = [ctx.adjoint_or_zero(inner) for inner, _ in leaving]
            adjoints = [
                build.add(so_far, new) if summed else new
                for so_far, new, (_, summed) in zip(sums, adjoints, targets, strict=True)
            ]
            return adjoints + [ctx.adjoint_or_zero(nest.output_arguments[k]) for k in updated]

        outer = {value: ctx.adjoint(value) for value in nest.captured if ctx.is_active(value)}
        self._forget([*outer])
        op = generic(list(map(self._flip, inputs)), list(map(self._flip, outputs)), body) if outputs else None
        self._forget([*outer, *filter(ctx.is_active, nest.arguments)])
        for value, adjoint in outer.items():
            ctx.set_adjoint(value, adjoint)
        adjoints = [
            self._flip(output._replace(value=value)).value
            for output, value in zip(outputs, op.results if op else (), strict=True)
        ]
        for (_, (value, _)), adjoint in zip(leaving, adjoints[: len(leaving)], strict=True):
            ctx.accumulate(
                value, adjoint if isinstance(value.type, ir.RankedTensorType) else tensor.extract(adjoint, [])
            )
        for k, adjoint in (self.seeds | dict(zip(updated, adjoints[len(leaving) :], strict=True))).items():
            if k in updated or not nest.is_covered(nest.outputs[k]):
                ctx.accumulate(nest.outputs[k].value, adjoint)
        if op:
            _release_unread(Structured(op))

    def _updates_adjoint(self, position: int) -> bool:
        nest, output, argument = self.nest, self.nest.outputs[position], self.nest.output_arguments[position]
        if position in self.carried:
            return self.ctx.is_active(argument) or self.ctx.is_active(self.results[position])
        if nest.is_revisited(output) or not self.ctx.is_active(output.value):
            return False
        return self.ctx.is_active(argument) or not nest.is_covered(output)

    def _is_costly(self, position: int) -> bool:
        op = shaped.producer(self.nest.yielded[position])
        return op is not None and op in self.nest.ops and op.name.startswith(_COSTLY)

    def _forget(self, values: Sequence[ir.Value]) -> None:
        for value in values:
            self.ctx.set_adjoint(value, None)


def _release_unread(nest: Structured) -> None:
    """Replaces each input that is not read by its mere shape, so that it is not kept for the reverse sweep."""
    needed = nest.needs(nest.yielded)
    for op in reversed(nest.ops):
        if needed.isdisjoint(op.results):
            op.erase()
    with ir.InsertionPoint(nest.op):
        for position, (argument, (value, _)) in enumerate(zip(nest.input_arguments, nest.inputs, strict=True)):
            if argument not in needed and isinstance(value.type, ir.RankedTensorType):
                nest.op.operands[position] = shaped.empty(shaped.extents(value), argument.type)
