"""Finds the accesses through which the run learns which derivatives a fixed-point loop touches.

runtime/fixed_point_log.c has the other half of this.
"""

from collections.abc import Callable, Iterable

from cotan._analysis.constraints import Touch
from cotan._analysis.fields import Moved
from cotan._analysis.function_info import FloatAccess, FunctionInfo
from cotan._analysis.graphs import children, reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.loop_state import LoopState, span_of
from cotan._analysis.model_table import callee_name
from cotan._analysis.points_to import Region
from cotan._analysis.recording import Recording, RefusedError
from cotan._analysis.replay import Site
from cotan._analysis.summary import Shape
from cotan.dialects.fixed_points import STATE
from cotan.rules import Contents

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
