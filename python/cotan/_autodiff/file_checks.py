"""Checks at run time that a derivative does not read back a file to which it has written active data."""

from mlir import ir

from cotan._analysis.effects import Stated
from cotan._analysis.model_table import callee_name
from cotan._analysis.opaque import NEEDS_FILE, READS_FILE, WRITES_FILE
from cotan._analysis.request import Analysis
from cotan._autodiff.state import Job
from cotan._ir.walk import nested_ops
from cotan.dialects import cotan
from cotan.rules import Channel, build

_REMEDY = "keep the data in memory, or mark the function that writes it inactive"
_READ_BACK = f"this reads a file to which active data was written without its derivatives; {_REMEDY}"
_MAPPED = f"this writes active data without its derivatives to a file that the function has mapped; {_REMEDY}"
_IN_MEMORY = f"this stream stands for memory, through which active data may come back without derivatives; {_REMEDY}"
_FORGET, _MEMORY_STREAM = "__cotan_forget_files", -2


def check_files(job: Job, analysis: Analysis, derivative: ir.OpView) -> None:
    if job.errors or not analysis.activity.opaque.doubts_files:
        return
    for op in [op for function in job.built for op in nested_ops(build.block_of(function))]:
        # An inner request must not forget what this one has written.
        if "callee" in op.attributes and callee_name(op) == _FORGET:
            op.erase()
            continue
        for role in filter(op.attributes.__contains__, (NEEDS_FILE, READS_FILE, WRITES_FILE)):
            del op.attributes[role]
            channel = next((each for each in Stated(op, job.models.of(op)).channels if each.descriptor), None)
            if channel is None:
                continue
            for point in [*map(ir.InsertionPoint.after, channel.busy_until)] or [ir.InsertionPoint(op)]:
                with point, op.location:
                    _check(channel, role)
    with ir.InsertionPoint.at_block_begin(build.block_of(derivative)):
        build.call_library(_FORGET, [])


def _check(channel: Channel, role: str) -> None:
    assert channel.descriptor is not None
    descriptor = channel.descriptor()
    if role == NEEDS_FILE:
        cotan.fault(build.compare("eq", descriptor, _MEMORY_STREAM), _IN_MEMORY)
    elif role == WRITES_FILE:
        cotan.fault(build.call_library("__cotan_write_file", [descriptor], [build.i1()])[0], _MAPPED)
    else:
        maps = build.constant(build.i1(), channel.is_mapped)
        cotan.fault(build.call_library("__cotan_read_file", [descriptor, maps], [build.i1()])[0], _READ_BACK)
