"""Which memory of a checkpointed loop may be CUDA's, and whether the loop's launches can be repeated.

runtime/cuda_snapshots.c keeps that memory.
"""

from cotan._analysis.constraints import AllocationLink
from cotan._analysis.effects import Order, Site, unknown_calls
from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.loop_state import has_field
from cotan._analysis.model_table import callee_name
from cotan._analysis.points_to import Region
from cotan._analysis.recording import REMOVE, Recording, RefusedError
from cotan.dialects import cuda_launches
from cotan.rules import Concurrent, Model


def starts_kernel(model: Model) -> bool:
    return isinstance(model, Concurrent) and model.is_kernel


def is_in_kernel(site: Site) -> bool:
    for instance, op in Order.chain(site).items():
        while (op := instance.summary.parents[op]) >= 0:
            if starts_kernel(instance.summary.models[op]):
                return True
    return False


def moves_device_data(model: Model) -> bool:
    """Whether it is a launch, a copy or a product in the host code of a CUDA program."""
    return model.is_on_device and type(model).touched is not Model.touched


def device_regions(tree: CallTree) -> set[Region]:
    """Those that the host may be unable to copy."""
    found: set[Region] = set()
    for instance in tree.instances:
        summary = instance.summary
        values = [each.place.value for each in summary.touches if moves_device_data(summary.models[each.op])]
        values += (
            each.value
            for each in summary.links
            if isinstance(each, AllocationLink) and summary.models[each.op].is_on_device
        )
        found.update(tree.pointer(instance.base + value).locate() for value in values)
    return found


def _launches(tree: CallTree) -> dict[Site, dict[str, str]]:
    ops = ((each, op) for each in tree.instances for op, model in enumerate(each.summary.models) if model.is_on_device)
    return {(each, op): cuda_launches.notes_of(each.summary.ops[op]) for each, op in ops}


def check_launches(
    tree: CallTree,
    info: dict[Instance, FunctionInfo],
    loop: Site,
    sites: set[Site],
    recording: Recording,
    on_device: set[Region],
) -> None:
    """Refuses a loop whose state is more than the allocations that its calls are given."""
    launches, order = _launches(tree), Order(tree)
    inside = {site: notes for site, notes in launches.items() if site in sites}
    if not inside:
        return
    writers = [site for site, notes in launches.items() if cuda_launches.CHANGES_VARIABLES in notes]
    writers += ((each, call.op) for each in tree.instances for call in unknown_calls(tree, each))
    writers += (
        (each, number)
        for each in tree.instances
        for number, op in enumerate(each.summary.ops)
        if callee_name(op) in cuda_launches.SYMBOL_COPIES
    )
    may_change = tree.request.mode in ("augmented", "adjoint") or any(
        site in sites or order.may_follow(loop, site) for site in writers
    )
    for (instance, op), notes in inside.items():
        if cuda_launches.LOADS_POINTERS in notes:
            cause = "a kernel in it finds pointers in memory, and its snapshots cannot follow those"
            raise RefusedError(cause, f"pass each pointer as an argument, or in a struct by value, {REMOVE}")
        if cuda_launches.CHANGES_VARIABLES in notes or (may_change and cuda_launches.USES_VARIABLES in notes):
            cause = "a kernel in it uses a __device__ or __constant__ variable that may change before it runs again"
            raise RefusedError(cause, f"pass that data as an argument, {REMOVE}")
        if has_field(info[instance], op, "address", "union"):
            raise RefusedError("it copies pointers with CUDA", f"copy them before the loop, {REMOVE}")
    for (instance, op), regions in recording.once.items():
        name = callee_name(instance.summary.ops[op]) or ""
        if regions & on_device:
            raise RefusedError(f"'{name}' may write device memory, and cannot run again", f"use a kernel, {REMOVE}")
        if name.startswith(("cuda", "cublas")) and ("Create" in name or "Destroy" in name):
            raise RefusedError(f"'{name}' cannot run again", f"call it outside the loop, {REMOVE}")
