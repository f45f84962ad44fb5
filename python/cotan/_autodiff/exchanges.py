"""Tells the runtime when a derivative that communicates starts and ends. See runtime/mpi_calls.c."""

from mlir import ir

from cotan._analysis.request import Analysis
from cotan._autodiff.state import Job
from cotan._ir.calls import Externals
from cotan.rules import build


def frame_exchanges(job: Job, analysis: Analysis, derivative: ir.OpView) -> None:
    if job.errors or not any(each.summary.exchanged for each in analysis.tree.instances if not each.is_muted):
        return
    body = build.block_of(derivative)
    if job.request.mode != "adjoint":
        with ir.InsertionPoint.at_block_begin(body):
            where = Externals(job.module).string(f"{build.where(derivative)}: error: ")
            build.call_library("__cotan_mpi_start", [where])
    if job.request.mode != "augmented":
        with ir.InsertionPoint(build.last_op(body)):
            build.call_library("__cotan_mpi_finish", [])
