"""Finds the accesses through which the run learns which derivatives a fixed-point loop touches.

runtime/fixed_point_log.c has the other half of this.
"""

from collections.abc import Callable, Iterable
from typing import NoReturn

from mlir import ir

from cotan._analysis.affine import blocks_around
from cotan._analysis.constraints import AllocationLink, Touch
from cotan._analysis.fields import Moved
from cotan._analysis.function_info import FloatAccess, FunctionInfo, SettledWrite
from cotan._analysis.graphs import children, reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.loop_state import LoopState, span_of
from cotan._analysis.model_table import callee_name
from cotan._analysis.points_to import Region
from cotan._analysis.recording import Recording, RefusedError
from cotan._analysis.replay import Site, inputs_of
from cotan._analysis.summary import Shape
from cotan._ir.layout import is_float, size_of
from cotan._ir.passing import receivers
from cotan.dialects.fixed_points import STATE
from cotan.rules import Concurrent, Contents, Store, build, is_select

HeldBehind = Callable[[Instance, int, int], Moved]
_MOST_FIELDS = 64


def _accesses(info: FunctionInfo, touch: Touch, held_behind: HeldBehind) -> list[FloatAccess] | None:
    """None if it is not known where the floats lie."""
    span, contents = span_of(info.summary, touch), info.contents.get(touch.op) if touch.is_write else None
    if not touch.is_write and touch.size is not None:
        results = map(info.summary.number.__getitem__, info.summary.ops[touch.op].results)
        parts = [part for result in results for part in info.active.get(result, ())]
        if not parts and len(info.summary.ops[touch.op].results):
            return []
    if contents is None:
        held = held_behind(info.instance, touch.op, touch.place.value)
        if held.is_ambiguous:
            return None
        contents = Contents(tuple(held.fields), held.period)
    floats = [each for each in contents.fields if each.type is not None and each.kind in ("float", "union")]
    if not floats:
        return []
    if span is None or any(each.kind != "float" or each.size not in (4, 8) for each in floats):
        return None
    size, period = floats[0].size, contents.period or span.size
    if all(each.size == size for each in floats) and len(floats) * size == period:
        return [FloatAccess(touch.place.value, span, size)]
    if not span.size or len(floats) * span.size > _MOST_FIELDS * period:
        return None
    places = ((start + each.offset, each.size) for start in range(0, span.size, period) for each in floats)
    return [
        FloatAccess(touch.place.value, span._replace(size=size), size, at)
        for at, size in places
        if at + size <= span.size
    ]


def _check_unseen_state(tree: CallTree, sites: set[Site], derived: set[Instance], written: set[Region]) -> None:
    """Refuses an array that only custom rules hand from step to step, if it is a result and is not listed.

    Nothing would tell when its derivative has converged. One that other code reads shows in what that writes.
    """
    carried, settled = set[Region](), set[Region]()
    root = tree.instances[0]
    given = (at for at in root.summary.arguments if root.summary.shapes[at] in (Shape.ADDRESS, Shape.CARRIER))
    results = set(reach([tree.pointer(at).locate() for at in given], children))
    for instance in tree.instances:
        summary = instance.summary
        for touch in (touch for touch in summary.touches if not touch.is_write):
            region = tree.pointer(instance.base + touch.place.value).locate()
            is_seen = instance in derived and instance.callees.get(touch.op, instance) in derived
            (results if (instance, touch.op) not in sites else settled if is_seen else carried).add(region)
    for instance, op in sites:
        if callee_name(call := instance.summary.ops[op]) == STATE:
            settled.add(tree.pointer(instance.base + instance.summary.number[call.operands[0]]).locate())
    if written & carried & results - settled:
        cause = (
            "a call with a custom rule hands an array to the next step of this fixed-point loop, which does not list it"
        )
        raise RefusedError(cause, "list that array as state")


def watch_derivatives(
    tree: CallTree,
    info: dict[Instance, FunctionInfo],
    loop: Site,
    sites: set[Site],
    recording: Recording,
    state: LoopState,
    private: set[Region],
    held_behind: HeldBehind,
) -> bool:
    """Has the run note the active memory that outlives a step. Says whether it sees all that is written there."""
    is_forward = tree.request.mode == "forward"

    def derived_callees(instance: Instance) -> Iterable[Instance]:
        summary = instance.summary
        return (
            callee
            for op, callee in instance.callees.items()
            if (instance, op) in sites and summary.models[op].derives_callee(summary.ops[op], is_forward)
        )

    derived = reach([loop[0]], derived_callees)
    if any(op in info[each].tagged for each, op in sites):
        return False
    # All ranks must differentiate the same steps, which each cannot decide by itself.
    sees_all = not any((each, op) in sites for each in derived for op, _, _ in each.summary.exchanged)
    unseen: set[Region] = set()
    for instance in (each for each in tree.instances if each is loop[0] or (each, 0) in sites):
        freed = {op for op, _ in instance.summary.freed}
        for touch in instance.summary.touches:
            site, address = (instance, touch.op), info[instance].addresses.get(touch.place.value)
            region = tree.pointer(instance.base + touch.place.value).locate()
            if site not in sites or not (address and address.holds_derivatives) or region in private:
                continue
            # Tangents that are only read do not change.
            if touch.op in freed or instance.summary.models[touch.op].is_hint or (is_forward and not touch.is_write):
                continue
            accesses = _accesses(info[instance], touch, held_behind)
            if accesses and instance in derived and site not in recording.once and not state.has_structure(site):
                state.note_floats(site, region, accesses)
            elif touch.is_write and accesses != []:
                sees_all = False
                unseen.update([region] if instance not in derived else [])
    if unseen:
        _check_unseen_state(tree, sites, set(derived), unseen)
    return sees_all


def _cell_size(instance: Instance, touch: Touch, held_behind: HeldBehind) -> int | None:
    """None if a write may have pointers, or floats beside other data."""
    model = instance.summary.models[touch.op]
    if isinstance(model, Store):
        type = build.element_type(model.value(instance.summary.ops[touch.op]).type)
        if is_float(type) or not isinstance(type, ir.IntegerType):
            return size_of(type) if isinstance(type, ir.F32Type | ir.F64Type) else None
    held = held_behind(instance, touch.op, touch.place.value)
    if isinstance(model, Store) and not any(each.kind != "integer" and each.offset == 0 for each in held.fields):
        return 1
    sizes = {each.size for each in held.fields if each.kind == "float"}
    if held.is_ambiguous or any(each.kind not in ("float", "integer") for each in held.fields):
        return None
    is_dense = len(sizes) == 1 and sum(each.size for each in held.fields if each.kind == "float") == held.period
    return 1 if not sizes else min(sizes) if is_dense and sizes <= {4, 8} else None


def _is_used(carried: ir.Value) -> bool:
    """Not if it is only handed on, as is the address of a step's vector that is freed after a `break`."""

    def handed_to(value: ir.Value) -> list[ir.Value]:
        uses = [(use.owner.operation, use.operand_number) for use in value.uses]
        return [each for op, at in uses for each in (op.results if is_select(op) else receivers(op, at))]

    uses = (use for value in reach([carried], handed_to) for use in value.uses)
    inside = (use for use in uses if carried.owner in blocks_around(use.owner))
    return any(not is_select(use.owner) and not receivers(use.owner.operation, use.operand_number) for use in inside)


def settled_writes(
    tree: CallTree, loop: Site, sites: set[Site], recording: Recording, made: Iterable[Region], held_behind: HeldBehind
) -> list[SettledWrite]:
    """What further steps change. They run as they are, so all of that must be seen, to be taken back.

    `made` is the memory that the loop allocates.
    """

    def refuse(what: str, instance: Instance, op: int) -> NoReturn:
        cause = f"at second order a step of this fixed-point loop runs again, and so may not {what}"
        raise RefusedError(f"{cause}, as at {build.where(instance.summary.ops[op])}", "move that out of the loop")

    for carried in build.block_of(loop[0].summary.ops[loop[1]]).arguments:
        if not isinstance(carried.type, ir.F32Type | ir.F64Type | ir.IntegerType) and _is_used(carried):
            refuse("hand a pointer or a struct to the next", *loop)
    for site in recording.once:
        refuse("have input, output or unknown calls", *site)
    owner, repeated = loop[0], loop[0].summary.ops[loop[1]]
    inputs = inputs_of(owner.summary, loop[1])
    used = (each for each in inputs if any(use.owner != repeated for use in owner.summary.values[each].uses))
    outer = (*(tree.pointer(owner.base + each) for each in used), *tree.globals.values())
    private = set(made) - reach((each.locate() for each in outer), children)
    found, short_lived = dict[ir.OpView, SettledWrite](), set[ir.OpView]()
    for instance in (each for each in tree.instances if each is loop[0] or (each, 0) in sites):
        summary = instance.summary
        for op in (op for op, model in enumerate(summary.models) if (instance, op) in sites):
            if isinstance(summary.models[op], Concurrent):
                refuse("start threads", instance, op)
        owned = [(each.op, each.value) for each in summary.links if isinstance(each, AllocationLink)]
        for op, value in (*owned, *summary.freed):
            if (instance, op) in sites and tree.pointer(instance.base + value).locate() not in private:
                refuse("allocate or free memory that outlives it", instance, op)
        for touch in (each for each in summary.touches if each.is_write and (instance, each.op) in sites):
            write, model = summary.ops[touch.op], summary.models[touch.op]
            if tree.pointer(instance.base + touch.place.value).locate() in private or model.is_hint:
                short_lived.add(write)
            elif not model.accessed_bytes(write) or (size := _cell_size(instance, touch, held_behind)) is None:
                refuse("change pointers, copy mixed data or have a library write for it", instance, touch.op)
            else:
                found[write] = SettledWrite(write, *model.accessed_bytes(write)[0], size)
            if write in found and write in short_lived:
                refuse("use one function to write both its state and a temporary", instance, touch.op)
    return list(found.values())
