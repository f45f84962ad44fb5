"""A call to a loaded function as a function on tensors, which a traced program can hold and differentiate."""

import math
from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack
from typing import Any

import numpy as np
from mlir import ir
from mlir.dialects import func, llvm, memref, scf, tensor

from cotan._execution.kinds import Memory, MemRef, PointerKind, Scalar, TensorKind
from cotan._frontends.loading import linking
from cotan._frontends.loading.binding import CallBinding
from cotan._frontends.loading.bounds import is_cell
from cotan._frontends.loading.operands import check_scalar_output
from cotan._frontends.loading.plan import ONE, CallPlan, FinalContents, Output, PlanOperand
from cotan._frontends.loading.source import derived_symbol
from cotan._frontends.loading.types import pointee_of, type_of
from cotan._ir.calls import call_function, function_signature
from cotan._ir.layout import DYNAMIC_GEP_INDEX
from cotan._sites import error
from cotan.dialects import cotan, shaped
from cotan.errors import TracerError
from cotan.rules import build

Shape = tuple[int, ...]


class TensorCall:
    """`operands` pairs each value that the call takes with the dtype to give it; `results` are shapes and dtypes."""

    def __init__(self, plan: CallPlan, binding: CallBinding, inputs: Sequence[Any], given: Mapping[int, Any]) -> None:
        self._plan, self._binding = plan, binding
        self._routine = plan.specialized()
        self._shapes = {ONE: (), **{index: np.shape(value) for index, value in enumerate(inputs)}}
        dtypes = {operand.source: operand.dtype for operand in plan.operands if operand.dtype is not None}
        self._sources = [index for index in given if index in dtypes]
        self.operands = tuple((given[index], dtypes[index]) for index in self._sources)
        self._dtypes = [dtype for _, dtype in self.operands]
        for operand in plan.operands:
            self._check(operand)
        self.results = tuple(map(self._describe, plan.outputs))
        origins = [(operand.source, operand.like) for operand in plan.operands]
        identity = (self._routine.source.digest, origins, self._shapes, plan.outputs)
        self.fingerprint = derived_symbol(self._routine.symbol, "on_tensors", identity)

    def symbols(self) -> dict[str, int]:
        """Addresses that the code from `define` needs when it is loaded."""
        return linking.addresses(self._routine)

    def _check(self, operand: PlanOperand) -> None:
        if operand.source == ONE:
            check_scalar_output(self._shapes[operand.like])
        if operand.dtype is not None and operand.dtype.fields is not None:
            raise error(TracerError, "a structured array cannot be passed inside a traced function")

    def _describe(self, output: Output) -> tuple[Shape, np.dtype[Any]]:
        dtype = self._plan.dtype_of(output)
        if dtype is None:
            raise error(TracerError, "a function that returns a pointer cannot be traced")
        shape = self._plan.shape_of(output, self._shapes.__getitem__)
        if None in shape or (
            not isinstance(output, FinalContents) and isinstance(self._routine.results[output.index], MemRef)
        ):
            cause = "a function that returns a memref, or a tensor of dynamic shape, cannot be traced"
            raise error(TracerError, cause, "transform it directly, or have it fill an argument and use with_outputs")
        return shape, dtype

    def define(self, module: ir.Module, forbidden: Collection[str] = ()) -> str:
        """Adds the function, and all that it calls, to a module of any context. Returns its symbol."""
        name = self.fingerprint + ".repeated" * bool(forbidden)
        with module.context, ir.Location.unknown():
            if name in ir.SymbolTable(module.operation):
                return name
            callee = linking.link(self._routine, module, forbidden)
            inputs = [tensor_type(self._shapes[i], dtype) for i, dtype in zip(self._sources, self._dtypes, strict=True)]
            results = [tensor_type(*result) for result in self.results]
            with ir.InsertionPoint(module.body):
                function = func.FuncOp(name, (inputs, results), visibility="private")
            with ir.InsertionPoint(function.add_entry_block()):
                func.return_(self._body(callee, dict(zip(self._sources, function.arguments, strict=True)), results))
        return name

    def _check_sizes(self, given: Mapping[Any, ir.Value]) -> None:
        """When the code runs, since a count may be a traced value."""
        if (bounds := self._binding.bounds) is None:
            return
        dtypes = {operand.like: operand.dtype for operand in reversed(self._plan.operands)}
        numbers = {}
        for name, index in zip(bounds.sizes.formula.inputs, bounds.inputs, strict=True):
            bits, shape = bounds.sizes.cells.get(name), self._shapes[index]
            if index not in given or 0 in shape or (bits and not is_cell(dtypes[index] or np.dtype(bool), bits)):
                return
            numbers[name] = build.to_integer(tensor.extract(given[index], [shaped.index(0)] * len(shape)), build.i64())
        for indices, size in zip(bounds.arrays, bounds.sizes.formula.build(numbers), strict=True):
            for index in indices:
                if (dtype := dtypes.get(index)) is not None:
                    count = math.prod(self._shapes[index])
                    cause = f"is too short: it has {count} elements, and this call uses more"
                    cotan.fault(
                        build.compare("sgt", size, count * dtype.itemsize),
                        f"{self._binding.name_of_input(index)} {cause}",
                    )

    def _body(self, callee: ir.Operation, given: Mapping[Any, ir.Value], types: Sequence[ir.Type]) -> list[ir.Value]:
        self._check_sizes(given)
        buffers, arguments = {}, []
        for index, (operand, type_) in enumerate(zip(self._plan.operands, function_signature(callee)[0], strict=True)):
            if operand.dtype is None:
                arguments.append(llvm.mlir_zero(type_))
                continue
            value = given.get(operand.source)
            if value is None:
                filler = build.constant(type_of(operand.dtype), int(operand.source == ONE))
                value = tensor.splat(tensor_type(self._shapes[operand.like], operand.dtype), filler, [])
            if isinstance(operand.kind, Memory):
                if isinstance(operand.kind, MemRef):
                    value = _convert(value, ir.RankedTensorType.get(value.type.shape, type_.element_type))
                buffers[index] = TensorBuffer(operand.kind, operand.dtype, value)
                arguments.append(buffers[index].address(type_))
            else:
                arguments.append(
                    _convert(tensor.extract(value, []) if isinstance(operand.kind, Scalar) else value, type_)
                )
        returned = call_function(callee, arguments)
        results = []
        for output, type_ in zip(self._plan.outputs, types, strict=True):
            if isinstance(output, FinalContents):
                results.append(_convert(buffers[output.index].contents(), type_))
            elif isinstance(self._routine.results[output.index], TensorKind):
                results.append(_convert(returned[output.index], type_))
            else:
                results.append(tensor.from_elements(type_, [_convert(returned[output.index], type_.element_type)]))
        for buffer in buffers.values():
            buffer.free()
        return results


def tensor_type(shape: Shape, dtype: np.dtype[Any]) -> ir.Type:
    return ir.RankedTensorType.get(list(shape), type_of(dtype))


def _convert(value: ir.Value, type_: ir.Type) -> ir.Value:
    if value.type == type_:
        return value
    if not isinstance(type_, ir.ShapedType):
        return build.to_integer(value, type_)
    if value.type.element_type != type_.element_type:
        value = build.to_integer(value, ir.RankedTensorType.get(value.type.shape, type_.element_type))
    return tensor.cast(type_, value)


class TensorBuffer:
    """New memory that starts with the elements of a tensor."""

    def __init__(self, kind: Memory, dtype: np.dtype[Any], value: ir.Value) -> None:
        self._kind, self._type, self._dtype = kind, value.type, dtype
        self._shape = tuple(value.type.shape)
        if isinstance(kind, PointerKind):
            size = build.constant(build.i64(), max(1, int(np.prod(self._shape)) * dtype.itemsize))
            (self._memory,) = build.call_library("malloc", [size], [build.pointer()])
        else:
            self._memory = memref.alloc(ir.MemRefType.get(value.type.shape, value.type.element_type), [], [])
        with ExitStack() as loops:
            at = [loops.enter_context(build.counted_loop(shaped.index(extent))) for extent in self._shape]
            self._store(tensor.extract(value, at), at)

    def address(self, type_: ir.Type) -> ir.Value:
        if isinstance(self._kind, MemRef) and self._kind.offset:
            raise error(TracerError, f"an array inside a traced function cannot stand for {type_}")
        return self._memory if self._memory.type == type_ else memref.cast(type_, self._memory)

    def contents(self) -> ir.Value:
        def fill(so_far: ir.Value, at: list[ir.Value]) -> ir.Value:
            if len(at) == len(self._shape):
                return tensor.insert(self._load(at), so_far, at)
            loop = scf.ForOp(shaped.index(0), shaped.index(self._shape[len(at)]), shaped.index(1), [so_far])
            with ir.InsertionPoint(loop.body):
                scf.yield_([fill(loop.inner_iter_args[0], [*at, loop.induction_variable])])
            return loop.result

        return fill(tensor.empty(list(self._shape), self._type.element_type), [])

    def free(self) -> None:
        if isinstance(self._kind, PointerKind):
            build.call_library("free", [self._memory])
        else:
            memref.dealloc(self._memory)

    def _cells(self, at: list[ir.Value]) -> list[ir.Value]:
        """The address of an element, or those of its real and imaginary parts."""
        assert isinstance(self._kind, PointerKind)
        axes = list(zip(at, self._shape, strict=True))
        number = shaped.index(0)
        for position, extent in axes if self._kind.order == "C" else reversed(axes):
            number = build.integer_op("addi", build.integer_op("muli", number, extent), position)
        parts = 2 if self._dtype.kind == "c" else 1
        first = build.integer_op("muli", build.to_integer(number, build.i64()), parts)
        return [
            build.value(
                "llvm.getelementptr",
                [self._memory, build.integer_op("addi", first, part)],
                elem_type=ir.TypeAttr.get(pointee_of(self._dtype)),
                rawConstantIndices=ir.DenseI32ArrayAttr.get([DYNAMIC_GEP_INDEX]),
            )
            for part in range(parts)
        ]

    def _store(self, element: ir.Value, at: list[ir.Value]) -> None:
        if isinstance(self._kind, MemRef):
            memref.store(element, self._memory, at)
            return
        held = pointee_of(self._dtype)
        if self._dtype.kind == "c":
            parts = [build.value(f"complex.{part}", [element], held) for part in ("re", "im")]
        else:
            parts = [build.to_integer(element, held, signed=False)]
        for part, cell in zip(parts, self._cells(at), strict=True):
            build.store(part, cell)

    def _load(self, at: list[ir.Value]) -> ir.Value:
        if isinstance(self._kind, MemRef):
            return memref.load(self._memory, at)
        parts = [build.load(pointee_of(self._dtype), cell) for cell in self._cells(at)]
        element = self._type.element_type
        return build.value("complex.create", parts, element) if len(parts) == 2 else build.to_integer(parts[0], element)
