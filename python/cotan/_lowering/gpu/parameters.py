"""Keeps a kernel's parameters within the 4 KB that a launch can pass."""

import itertools

from mlir import ir

from cotan._ir.layout import round_up, size_of
from cotan._lowering.cpu.llvm_forms import llvm_type
from cotan._lowering.gpu.buffers import in_memory_form, redirect
from cotan._lowering.gpu.runtime import Runtime
from cotan.dialects import kernels
from cotan.dialects.shaped import integer
from cotan.dialects.structured import captured_values
from cotan.rules import build
from cotan.rules.build import cast, stack_cell

_MOST_BYTES = 4096
_SLOT = 8


def _slot_bytes(value: ir.Value) -> int:
    return round_up(size_of(llvm_type(value.type)), _SLOT)


def pass_excess_in_memory(launch: kernels.Launch, kept: list[ir.Value], runtime: Runtime) -> None:
    """If there are too many, all but the `kept` go into a table on the device, which lasts for the launch."""
    values = [value for value in captured_values(launch.op) if value not in kept]
    # A vector may need as much again for its alignment.
    padded = (_slot_bytes(value) * (1 + isinstance(value.type, ir.VectorType)) for value in kept + values)
    if sum(padded) <= _MOST_BYTES:
        return
    *offsets, size = itertools.accumulate(map(_slot_bytes, values), initial=0)
    with ir.InsertionPoint(launch.op):
        staged = stack_cell(build.i64(), size // _SLOT)
        for value, offset in zip(values, offsets, strict=True):
            build.store(in_memory_form(value), build.byte_offset(staged, offset), _SLOT)
        table = runtime.call("allocate", [integer(size)], launch.op, build.pointer()).result
        runtime.call("copy", [table, staged, integer(size)], launch.op)
    with ir.InsertionPoint.after(launch.op):
        runtime.externals.call("__cotan_gpu_free", [table])
    with launch.start:
        loaded = [
            build.load(llvm_type(v.type), build.byte_offset(table, at), _SLOT)
            for v, at in zip(values, offsets, strict=True)
        ]
        for each in loaded:
            # LLVM may then move it to its use, which spares a register for each.
            each.owner.attributes["invariant"] = ir.UnitAttr.get()
        redirect(launch.op, {value: cast(each, value.type) for value, each in zip(values, loaded, strict=True)})
