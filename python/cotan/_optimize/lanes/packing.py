"""Turns the first direction's op of each chosen group into a vector op, and removes the others."""

from mlir import ir

from cotan._ir.walk import producer
from cotan._optimize.lanes import memory
from cotan._optimize.lanes.choice import Choice
from cotan._optimize.lanes.matching import Bundle, Input, Matching, Slot, is_uniform, uses_of, values_in
from cotan.rules import build


def pack(chosen: Choice, matching: Matching) -> None:
    made = dict.fromkeys(bundle for group in chosen for bundle in group.outputs)
    inputs = [(group, slots) for group in chosen for slots in group.inputs]
    linked = {slot for _, slots in inputs if values_in(slots) in made for slot in slots}
    # Editing an op changes its hash, so all that is looked up by op is found first.
    wanted = {bundle: [[use for use in uses_of(value) if use not in linked] for value in bundle] for bundle in made}
    loose = [
        slots
        for group, slots in inputs
        if slots[0] not in linked
        and (chosen[group] is None or (slots[0].op.name in memory.STORES and slots[0].number == 0))
    ]
    spare = sorted((op for group in chosen for op in group.ops[1:]), key=matching.position.__getitem__)

    for bundle, uses in wanted.items():
        if bundle[0].type != build.pointer():
            _widen(bundle, uses)
    for slots in loose:
        _gather(slots)
    for group, slots in inputs:
        for slot in slots[1:] if group.is_passage else ():
            with ir.InsertionPoint(slot.op), slot.op.location:
                slot.op.operands[slot.number] = build.poison(slot.value.type)
    for op in reversed(spare):
        op.erase()
    for group, element in chosen.items():
        if element is not None and not group.is_passage:
            with ir.InsertionPoint(group.first), group.first.location:
                memory.interleave(group.first, len(group.ops), element)


def _widen(bundle: Bundle, scalar_uses: list[list[Slot]]) -> None:
    whole, type, maker = bundle[0], bundle[0].type, producer(bundle[0])
    whole.set_type(ir.VectorType.get([len(bundle)], type))
    with ir.InsertionPoint.at_block_begin(whole.owner) if maker is None else ir.InsertionPoint.after(maker):
        for lane, uses in enumerate(scalar_uses):
            if uses:
                with uses[0].op.location:
                    scalar = build.value(
                        "vector.extract", [whole], type, static_position=ir.DenseI64ArrayAttr.get([lane])
                    )
                for use in uses:
                    use.op.operands[use.number] = scalar


def _gather(slots: Input) -> None:
    (user, number), values = slots[0], values_in(slots)
    type = ir.VectorType.get([len(values)], values[0].type)
    with ir.InsertionPoint(user), user.location:
        if is_uniform(values):
            user.operands[number] = build.value("vector.broadcast", values[:1], type)
        else:
            user.operands[number] = build.value("vector.from_elements", values, type)
