"""Lowers Fourier transforms to calls of runtime/fft.h."""

import functools

from mlir import ir
from mlir.dialects import complex as complex_dialect
from mlir.dialects import func

from cotan._ir.locations import diagnostic
from cotan._lowering.tensor.bufferization import to_buffer, to_tensor
from cotan._lowering.tensor.cells import base_pointer
from cotan._lowering.tensor.normalize import rewrite
from cotan._lowering.tensor.scalars import DISJOINT
from cotan._lowering.tensor.sharing import Split, run_in_shares
from cotan._lowering.tensor.symbols import LibrarySymbols
from cotan.dialects import cotan_linalg, shaped
from cotan.dialects.cotan_linalg import Fourier
from cotan.dialects.shaped import integer, times
from cotan.dialects.structured import elementwise
from cotan.errors import CompileError

_LETTERS = {"f32": "s", "f64": "d"}
# The elements that are worth handing to another thread, and the sequences that fill a vector.
_SHARE, _LANES = 1 << 14, 8
_LONG = 1 << 13


def restate_transforms(root: ir.Operation) -> None:
    """Leaves only complex transforms along the last axis. Must come before fusion."""

    def restate(op: ir.Operation) -> list[ir.Value]:
        how, type = _checked(op), op.result.type
        result = cotan_linalg.fft_by_steps(op.operands[0], type.shape[how.axis], type.element_type, how)
        return [shaped.cast(result, type)]

    rewrite(root, {"cotan_linalg.fft_along": restate})


def lower_transforms(function: ir.Operation, symbols: LibrarySymbols) -> None:
    lowerings = {"cotan_linalg.fft": _fft, "cotan_linalg.fft_along": _fft_along}
    rewrite(function, {name: functools.partial(lower, symbols) for name, lower in lowerings.items()})


def _real_type(element: ir.Type) -> ir.Type:
    return element.element_type if isinstance(element, ir.ComplexType) else element


def _checked(op: ir.Operation) -> Fourier:
    how, types = Fourier.of(op), (op.operands[0].type, op.result.type)
    reals = [type for type in types if not isinstance(type.element_type, ir.ComplexType)]
    precisions = {str(_real_type(type.element_type)) for type in types}
    shapes = [list(type.shape) for type in types]
    if len(reals) < 2 and precisions in ({"f32"}, {"f64"}) and -min(map(len, shapes)) <= how.axis < 0:
        extents = {shape.pop(how.axis) for shape in shapes}
        n = reals[0].shape[how.axis] if reals else max(extents)
        allowed = [{n, n // 2 + 1}] * bool(reals) + [{n}] * (not how.doubled)
        if shapes[0] == shapes[1] and extents in allowed and n > 0:
            return how
    cause = f"cannot take the Fourier transform of a {types[0]} to a {types[1]} along axis {how.axis}"
    remedy = "give both f32 or both f64, with static extents along the axis that the op's definition allows"
    raise CompileError(diagnostic(op.location, cause, remedy))


def _fft_along(symbols: LibrarySymbols, op: ir.Operation) -> list[ir.Value]:
    return [_call(symbols, op.operands[0], op.result.type, _checked(op))]


def _fft(symbols: LibrarySymbols, op: ir.Operation) -> list[ir.Value]:
    element, values = op.result.type.element_type, op.operands[0]
    if not isinstance(element, ir.ComplexType) or op.result.type.rank == 0 or element.element_type.width > 64:
        cause = f"cannot take the Fourier transform of a {op.result.type}"
        raise CompileError(diagnostic(op.location, cause, "give it complex elements and at least one axis"))
    how = Fourier(inverse=op.attributes["inverse"].value)
    if str(element.element_type) in _LETTERS:
        return [_call(symbols, values, values.type, how)]
    values = _converted(values, "arith.extf", ir.ComplexType.get(ir.F32Type.get()))
    return [_converted(_call(symbols, values, values.type, how), "arith.truncf", element)]


def _converted(values: ir.Value, name: str, to: ir.ComplexType) -> ir.Value:
    def body(number: ir.Value) -> ir.Value:
        parts = (complex_dialect.re(number), complex_dialect.im(number))
        return complex_dialect.create_(to, *(shaped.create(name, to.element_type, part) for part in parts))

    result = elementwise(body, values, element=to)
    result.owner.attributes[DISJOINT] = ir.UnitAttr.get()
    return result


def _call(symbols: LibrarySymbols, values: ir.Value, type: ir.Type, how: Fourier) -> ir.Value:
    sizes = [
        size if type.is_dynamic_dim(axis) else type.shape[axis] for axis, size in enumerate(shaped.extents(values))
    ]
    buffers = [to_buffer(values), to_buffer(shaped.empty(sizes, type.element_type), is_written=True)]
    from_real, to_real = (not isinstance(one.type.element_type, ir.ComplexType) for one in buffers)
    options = sum(flag << bit for bit, flag in enumerate((how.inverse, from_real, to_real, how.doubled)))
    scale = max(values.type.shape[how.axis], type.shape[how.axis]) ** -how.power if how.power else 1.0

    def transform(source: ir.Value, target: ir.Value, *rest: ir.Value) -> None:
        *counts, start, stop = map(integer, rest)
        arguments = [source, target, *counts, integer(options), shaped.constant(ir.F64Type.get(), scale), start, stop]
        symbols.call_external(f"__cotan_fft_{_LETTERS[str(_real_type(type.element_type))]}", arguments)

    # Memory is planned only for buffers whose address the function itself does not take.
    function = symbols.begin_function("fft", [buffer.type for buffer in buffers])
    with ir.InsertionPoint(function.entry_block):
        shape, axis = shaped.extents(function.arguments[0]), how.axis % type.rank
        outer, inner = (functools.reduce(times, part, 1) for part in (shape[:axis], shape[axis + 1 :]))
        counts = [shape[axis], shaped.extent(function.arguments[1], axis), inner]
        arguments, sequences = [*map(base_pointer, function.arguments), *map(shaped.index, counts)], times(outer, inner)
        is_long = isinstance(shape[axis], int) and shape[axis] > 2 * _LONG and inner == 1
        split = Split.of([sequences, shape[axis]], 0, _SHARE, 1 if is_long else _LANES)
        run_in_shares(symbols, "transform", transform, arguments, split or sequences)
        func.ReturnOp([])
    func.CallOp([], symbols.end_function(function), buffers)
    return to_tensor(buffers[1])
