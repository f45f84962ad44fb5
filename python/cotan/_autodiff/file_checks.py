"""Checks at run time that a derivative does not read back a file to which it has written active data."""

from mlir import ir

from cotan._analysis.effects import Stated
from cotan._analysis.opaque import READS_FILE, WRITES_FILE
from cotan._analysis.request import Analysis
from cotan._autodiff.state import Job
from cotan._ir.walk import nested_ops
from cotan.dialects import cotan
from cotan.rules import build

_READ_BACK = (
    "this reads a file to which active data was written without its derivatives; "
    "keep the data in memory, or mark the function that writes it inactive"
)


def check_files(job: Job, analysis: Analysis, derivative: ir.OpView) -> None:
    if job.errors or not analysis.activity.opaque.doubts_files:
        return
    with ir.InsertionPoint.at_block_begin(build.block_of(derivative)):
        build.call_library("__cotan_forget_files", [])
    for op in [op for function in job.built for op in nested_ops(build.block_of(function))]:
        for role in filter(op.attributes.__contains__, (READS_FILE, WRITES_FILE)):
            del op.attributes[role]
            with ir.InsertionPoint(op), op.location:
                for channel in Stated(op, job.models.of(op)).channels:
                    if channel.descriptor is not None:
                        _check(channel.descriptor(), role)
                        break


def _check(descriptor: ir.Value, role: str) -> None:
    if role == WRITES_FILE:
        build.call_library("__cotan_file_written", [descriptor])
    else:
        cotan.fault(build.call_library("__cotan_is_file_written", [descriptor], [build.i1()])[0], _READ_BACK)
