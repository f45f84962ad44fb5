"""Readies a request's loops for checkpointing, and ties its tapes to its budget."""

from mlir import ir

from cotan._analysis.program import CHECKPOINT, PreparedProgram
from cotan._analysis.time_loops import AUTOMATIC
from cotan._autodiff.state import Job
from cotan._autodiff.tape.state_log import call, remove_marks
from cotan._ir.calls import Externals
from cotan._ir.walk import inner_first, symbols_of
from cotan._prepare.resumable_loops import RESUMABLE, make_resumable
from cotan.rules import build

_MOST_REASONS = 3


def _is_automatic(loop: ir.Operation) -> bool:
    request = ir.DictAttr(loop.attributes[CHECKPOINT])
    return "schedule" in request and request["schedule"].value == AUTOMATIC


def ready_loops(program: PreparedProgram, budget: int) -> bool:
    """Says whether the program has changed. A counted loop that the user marked is ready from the start."""
    ops = (op for function in program.functions() for op in inner_first(function.operation))
    marked = (op for op in ops if op.name in ("scf.for", "scf.while") and CHECKPOINT in op.attributes)
    loops = [op for op in marked if _is_automatic(op) or (op.name == "scf.while" and not program.is_inner)]
    if loops:
        make_resumable(loops, budget)
        program.symbols.update(symbols_of(program.module))
    return bool(loops)


def remove_checkpoint_marks(function: ir.OpView) -> None:
    """A request of higher order would take them for its own."""
    for op in inner_first(function.operation):
        remove_marks(op)
        for name in (CHECKPOINT, RESUMABLE):
            if name in op.attributes:
                del op.attributes[name]


def apply_budget(job: Job, function: ir.OpView, program: PreparedProgram) -> None:
    reasons = list(program.taped_loops.items())[:_MOST_REASONS]
    notes = "".join(f"\n{where}: note: this loop cannot be checkpointed: {why}" for where, why in reasons)
    for op in inner_first(function.operation):
        if op.name == "cotan.tape_create":
            with ir.InsertionPoint.after(op), op.location:
                text = Externals(job.module).string(notes) if notes else build.null()
                call("limit_tape", op.result, job.request.tape_budget, text)
        elif op.name == "cotan.tape_destroy":
            with ir.InsertionPoint(op), op.location:
                call("check_budget", op.operands[0])
