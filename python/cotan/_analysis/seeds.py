"""Refuses a request in reverse mode whose only output is memory that does not exist yet when the seeds are given."""

from cotan._analysis.activity import Activity
from cotan._analysis.graphs import reach
from cotan._analysis.instances import CallTree
from cotan._analysis.points_to import DUP, HEAP
from cotan._analysis.summary import Shape
from cotan._ir.locations import diagnostic
from cotan.dialects._request import Request, kind_of
from cotan.errors import CompileError


def require_seeds(tree: CallTree, activity: Activity, request: Request) -> None:
    kinds, summary = list(map(kind_of, request.results)), tree.root.summary
    if request.mode != "reverse" or "active" in kinds or "dup" not in kinds:
        return
    results = [
        tree.pointer(value)
        for value, kind in zip(summary.returned, kinds, strict=True)
        if kind == "dup" and summary.shapes[value] is not Shape.FLOAT
    ]
    returned = reach(results, lambda pointer: pointer.region.links.values())
    outputs = [pointer for pointer in returned if pointer.region in activity.active_regions]
    outputs += (
        pointer
        for instance in tree.instances
        for touch in instance.summary.touches
        if touch.is_write and (pointer := tree.pointer(instance.base + touch.place.value)).origins & DUP
    )
    if any(each.origins & HEAP for each in outputs) and not any(each.origins & DUP for each in outputs):
        cause = "this function allocates its 'dup' result, so reverse mode has nowhere to take seeds from"
        remedy = (
            "use the 'augmented' and 'adjoint' modes and seed the shadow between them, or write to a 'dup' argument"
        )
        raise CompileError(diagnostic(summary.function.location, cause, remedy))
