"""Calls a Python function from compiled code, as one op of a trace."""

import ctypes
import hashlib
import itertools
import weakref
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cotan._execution.kinds import Pointer
from cotan._frontends.python.graph import state
from cotan._frontends.python.primitives.calls import FOREIGN
from cotan._frontends.python.record import ArrayType, Foreign
from cotan._frontends.python.runtime import raised
from cotan._frontends.python.tracer import bind

_ENTRY = "cotan_host_call"
_numbers = itertools.count()
# A call's number is an operand, so that compiled code serves any function of the same types.
_calls: "weakref.WeakValueDictionary[int, _HostCall]" = weakref.WeakValueDictionary()


class _HostCall:
    def __init__(self, function: Callable[..., Any], inputs: Sequence[ArrayType], results: Sequence[ArrayType]) -> None:
        self._function, self._inputs, self._results = function, inputs, results
        self.name = "cotan_host_" + hashlib.sha256(repr((inputs, results)).encode()).hexdigest()[:16]

    def run(self, addresses: Any) -> None:
        arrays = [
            np.ndarray(shape, dtype, (ctypes.c_char * (int(np.prod(shape)) * dtype.itemsize)).from_address(address))
            for address, (shape, dtype) in zip(addresses, [*self._inputs, *self._results], strict=False)
        ]
        count = len(self._inputs)
        for array, value in zip(arrays[count:], self._function(*(x.copy()[()] for x in arrays[:count])), strict=True):
            array[...] = value

    def define(self, module: Any) -> str:
        from mlir import ir
        from mlir.dialects import func, tensor

        from cotan._frontends.loading.embedding import TensorBuffer, tensor_type
        from cotan.dialects import cotan
        from cotan.rules import build

        with module.context, ir.Location.unknown():
            if self.name in ir.SymbolTable(module.operation):
                return self.name
            number = tensor_type((), np.dtype(np.int64))
            inputs, results = ([tensor_type(*one) for one in side] for side in (self._inputs, self._results))
            with ir.InsertionPoint(module.body):
                function = func.FuncOp(self.name, ([number, *inputs], results), visibility="private")
            function.attributes["cotan.inactive"] = ir.UnitAttr.get()
            with ir.InsertionPoint(function.add_entry_block()):
                number, *values = function.arguments
                values += [tensor.splat(one, build.constant(one.element_type, 0), []) for one in results]
                pairs = zip(values, [*self._inputs, *self._results], strict=True)
                buffers = [TensorBuffer(Pointer(), one.dtype, value) for value, one in pairs]
                table = build.stack_cell(build.pointer(), len(buffers))
                for at, buffer in enumerate(buffers):
                    build.store(buffer.address(build.pointer()), build.byte_offset(table, 8 * at))
                (failed,) = build.call_library(_ENTRY, [tensor.extract(number, []), table], [build.i64()])
                found = [buffer.contents() for buffer in buffers[len(inputs) :]]
                for buffer in buffers:
                    buffer.free()
                cotan.fault(build.compare("ne", failed, 0), "a Python function raised an exception")
                func.return_(found)
        return self.name


@ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64, ctypes.POINTER(ctypes.c_void_p))  # type: ignore[untyped-decorator]
def _enter(number: int, addresses: Any) -> int:
    # A branch in a trace may need the result early. The function must then not record into that trace.
    graph, state.graph = state.graph, None
    try:
        _calls[number].run(addresses[at] for at in itertools.count())
    except BaseException as error:
        raised.error = error
        return 1
    finally:
        state.graph = graph
    return 0


def call_host(function: Callable[..., Any], operands: Sequence[Any], results: Sequence[ArrayType]) -> list[Any]:
    """`function` gets copies of the operands, and returns the results. It must be pure, and has no derivative."""
    inputs, outputs = (
        [ArrayType(tuple(map(int, one.shape)), one.dtype) for one in side] for side in (operands, results)
    )
    call = _calls[(number := next(_numbers))] = _HostCall(function, inputs, outputs)
    address = ctypes.cast(_enter, ctypes.c_void_p).value or 0
    foreign = Foreign(call.name, outputs, call.define, lambda: {_ENTRY: address})
    return bind(FOREIGN, np.array(number), *operands, function=foreign)  # type: ignore[no-any-return]
