"""Restates structured ops in the few forms that have rules. Fusion later undoes whatever this splits.

Afterwards every such op is on tensors, has a straight-line body, and is one of: a gather, whose body yields an element
of a captured tensor; an extremum of one input; or a nest that reads floats through its operands and scalars alone.
"""

from collections.abc import Callable, Sequence

from mlir import ir
from mlir.dialects import affine, memref, scf, tensor

from cotan._models.tensors.values import has_derivative, read_buffer, write_buffer
from cotan.dialects import shaped
from cotan.dialects.structured import (
    EXTREMA,
    SUMS,
    Operand,
    Structured,
    clone_op,
    generic,
    loop_index,
    nested_ops,
    projection,
)

_SCALAR_DIALECTS = ("arith.", "math.", "complex.", "index.", "linalg.", "affine.apply", "tensor.extract", "tensor.dim")
_SCALAR_OPS = ("cotan.strong_mul", "cotan.fault", "ub.poison")


def is_sum(nest: Structured, position: int) -> bool:
    reduction = nest.reduction(position)
    return reduction is not None and reduction.combiner.name in SUMS


def extremum_term(nest: Structured, position: int) -> ir.Value | None:
    """What an output takes the greatest or least of, if that is all that it does."""
    reduction = nest.reduction(position) if nest.is_revisited(nest.outputs[position]) else None
    if reduction is None or reduction.combiner.name not in EXTREMA:
        return None
    return reduction.term if nest.needs([reduction.term]).isdisjoint(nest.output_arguments) else None


def carried_outputs(nest: Structured) -> list[int]:
    """The outputs whose value in one iteration matters to the next, other than as a sum."""
    return [k for k, output in enumerate(nest.outputs) if nest.is_revisited(output) and not is_sum(nest, k)]


def gathered(nest: Structured) -> ir.Operation | None:
    """The `tensor.extract` of a gather."""
    if len(nest.outputs) != 1 or not nest.is_covered(nest.outputs[0]):
        return None
    extracts = _float_extracts(nest)
    is_gather = len(extracts) == 1 and extracts[0].result == nest.yielded[0]
    return extracts[0] if is_gather and nest.output_arguments[0] not in nest.needs(nest.yielded) else None


def _float_extracts(nest: Structured) -> list[ir.Operation]:
    return [op for op in nest.ops if op.name == "tensor.extract" and has_derivative(op.result)]


def tabulate(nest: Structured, value: ir.Value, keep_faults: bool = True) -> Operand:
    """A value of the body, which must not depend on any output, for every iteration."""
    extents, needed = nest.extents(), nest.needs([value], keep_faults)
    inputs = {
        argument: operand
        for argument, operand in zip(nest.input_arguments, nest.inputs, strict=True)
        if argument in needed
    }
    output = Operand(shaped.empty(extents, value.type), projection(nest.loop_count))

    def body(*arguments: ir.Value) -> list[ir.Value]:
        return nest.clone_body(dict(zip(inputs, arguments[:-1], strict=True)), [value], keep_faults)

    return output._replace(value=generic(list(inputs.values()), [output], body).result)


def _with_inputs(
    nest: Structured, replaced: dict[ir.Value, Operand], outputs: Sequence[int] | None = None
) -> list[ir.Value]:
    """The op, or some of its outputs, with some values of its body read from operands instead."""
    outputs = range(len(nest.outputs)) if outputs is None else outputs
    inputs = dict(zip(nest.input_arguments, nest.inputs, strict=True)) | replaced
    arguments = [*inputs, *(nest.output_arguments[k] for k in outputs)]

    def body(*given: ir.Value) -> list[ir.Value]:
        return nest.clone_body(dict(zip(arguments, given, strict=True)), [nest.yielded[k] for k in outputs])

    return list(generic(list(inputs.values()), [nest.outputs[k] for k in outputs], body, nest.extents()).results)


def normal_form(op: ir.OpView) -> Sequence[ir.Value] | None:
    """One step towards the normal form; None once there."""
    nest = Structured(op.operation)
    is_straight = all(inner.name.startswith(_SCALAR_DIALECTS) or inner.name in _SCALAR_OPS for inner in nest.ops)
    if any(isinstance(value.type, ir.MemRefType) for value, _ in nest.operands):
        return _on_tensors(nest) if is_straight and not _feeds_itself(nest) else _as_loops(nest)
    if not any(has_derivative(output.value) for output in nest.outputs):
        return None if is_straight else _as_loops(nest)
    if not is_straight:
        return _as_loops(nest)
    accumulators = set(nest.output_arguments)
    if not gathered(nest) and (extracts := _float_extracts(nest)):
        if accumulators & nest.needs([extracts[0].result], keep_faults=True):
            return _as_loops(nest)
        return _with_inputs(nest, {extracts[0].result: tabulate(nest, extracts[0].result)})
    for position in range(len(nest.outputs)):
        if (term := extremum_term(nest, position)) is not None:
            return _split_extremum(nest, position, term)
    if any(has_derivative(nest.outputs[position].value) for position in carried_outputs(nest)):
        return _make_reversible(nest)
    return None


def _feeds_itself(nest: Structured) -> bool:
    """Whether an op on buffers reads cells that its other iterations write."""
    return any(out.value == other.value and out.map != other.map for out in nest.outputs for other in nest.operands)


def _on_tensors(nest: Structured) -> list[ir.Value]:
    def as_tensor(operand: Operand) -> Operand:
        return (
            operand._replace(value=read_buffer(operand.value))
            if isinstance(operand.value.type, ir.MemRefType)
            else operand
        )

    needed = nest.needs(nest.yielded, keep_faults=True)
    outputs = [
        output._replace(value=shaped.empty(shaped.extents(output.value), argument.type))
        if nest.is_covered(output) and argument not in needed
        else as_tensor(output)
        for output, argument in zip(nest.outputs, nest.output_arguments, strict=True)
    ]

    def body(*arguments: ir.Value) -> list[ir.Value]:
        return nest.clone_body(dict(zip(nest.arguments, arguments, strict=True)), nest.yielded)

    for result, output in zip(
        generic(list(map(as_tensor, nest.inputs)), outputs, body).results, nest.outputs, strict=True
    ):
        write_buffer(result, output.value)
    return []


def _split_extremum(nest: Structured, position: int, term: ir.Value) -> list[ir.Value] | None:
    is_input = term in nest.input_arguments and isinstance(
        nest.inputs[nest.arguments.index(term)].value.type, ir.ShapedType
    )
    if is_input and len(nest.outputs) == 1:
        return None
    others = [other for other in range(len(nest.outputs)) if other != position]
    results = _with_inputs(nest, {}, others) if others else []
    source = nest.inputs[nest.arguments.index(term)] if is_input else tabulate(nest, term, keep_faults=False)
    results.insert(position, *_with_inputs(nest, {term: source}, [position]))
    return results


def _make_reversible(nest: Structured) -> list[ir.Value] | None:
    """A nest can be run backwards by flipping its operands, if they follow its loops and it reads no index."""

    def is_simple(operand: Operand) -> bool:
        return all(isinstance(axis, ir.AffineDimExpr | ir.AffineConstantExpr) for axis in operand.map.results)

    if not all(map(is_simple, nest.outputs)):
        return _as_loops(nest)
    needed = nest.needs(nest.yielded, keep_faults=True)
    replaced = {
        argument: tabulate(nest, argument, keep_faults=False)
        for argument, operand in zip(nest.input_arguments, nest.inputs, strict=True)
        if argument in needed and not is_simple(operand)
    }
    for op in nest.ops:
        if op.name == "linalg.index":
            loop = op.attributes["dim"].value
            positions = Operand(shaped.empty([nest.extents()[loop]], op.result.type), projection(1))
            iota = generic([], [positions], lambda _: [loop_index(0)]).result
            replaced[op.result] = Operand(iota, projection(nest.loop_count, [loop]))
    return _with_inputs(nest, replaced) if replaced else None


def _as_loops(nest: Structured) -> list[ir.Value]:
    """Plain loops, which can differentiate any body at all, though they are neither fused nor tiled."""
    extents = [shaped.index(extent) for extent in nest.extents()]
    is_on_tensors = len(nest.op.results) > 0

    def iteration(indices: list[ir.Value], tensors: list[ir.Value]) -> list[ir.Value]:
        def cell(operand: Operand) -> list[ir.Value]:
            return [_apply(operand.map, axis, indices) for axis in operand.map.results]

        outputs = [
            output._replace(value=value) for output, value in zip(nest.outputs, tensors, strict=is_on_tensors)
        ] or nest.outputs
        values = {}
        for argument, operand in zip(nest.arguments, [*nest.inputs, *outputs], strict=True):
            if not isinstance(operand.value.type, ir.ShapedType):
                values[argument] = operand.value
            elif any(True for _ in argument.uses):
                read = memref.load if isinstance(operand.value.type, ir.MemRefType) else tensor.extract
                values[argument] = read(operand.value, cell(operand))
        for op in nest.ops:
            copy = clone_op(op, values)
            for inner in (copy, *nested_ops(copy)):
                if inner.name == "linalg.index":
                    index = indices[inner.attributes["dim"].value]
                    inner.result.replace_all_uses_with(index)
                    values.update(dict.fromkeys(op.results if inner == copy else (), index))
                    inner.erase()
        write: Callable[..., ir.Value] = tensor.insert if is_on_tensors else memref.store
        written = [
            write(values.get(value, value), out.value, cell(out))
            for value, out in zip(nest.yielded, outputs, strict=True)
        ]
        return written if is_on_tensors else []

    def loops(indices: list[ir.Value], tensors: list[ir.Value]) -> list[ir.Value]:
        if len(indices) == len(extents):
            return iteration(indices, tensors)
        loop = scf.ForOp(shaped.index(0), extents[len(indices)], shaped.index(1), tensors)
        with ir.InsertionPoint(loop.body):
            scf.YieldOp(loops([*indices, loop.induction_variable], list(loop.inner_iter_args)))
        return list(loop.results)

    return loops([], [output.value for output in nest.outputs] if is_on_tensors else [])


def _apply(map: ir.AffineMap, axis: ir.AffineExpr, indices: list[ir.Value]) -> ir.Value:
    if isinstance(axis, ir.AffineDimExpr):
        return indices[axis.position]
    return affine.apply(ir.AffineMap.get(map.n_dims, 0, [axis]), indices)
