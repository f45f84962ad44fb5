"""Follows whether floats are *regular*: finite, with finite derivatives in all that they are computed from.

One that is not does no harm until it is used. A select, a maximum or a branch may yet discard it, as in
`r = sqrt(s); if (r > 1e-9) y += r`.
"""

from collections.abc import Callable, Mapping

from mlir import ir

from cotan._autodiff.ties import logic
from cotan._autodiff.ties.sources import Sources
from cotan._ir.walk import producer
from cotan.rules import build, is_select

Conditions = list[ir.Value]
"""At most one truth value, and one vector of them for each shape."""
_MOST_STEPS = 200


def _joined(conditions: Conditions) -> Conditions:
    types = dict.fromkeys(each.type for each in conditions)
    return [logic.both(*(each for each in conditions if each.type == type)) for type in types]


def _like(model: ir.Value, condition: ir.Value) -> ir.Value:
    """In the shape of another. One truth may choose between whole vectors."""
    if condition.type == model.type:
        return condition
    whole = logic.everywhere([condition])
    return whole if whole.type == model.type else build.value("vector.broadcast", [whole], model.type)


def of_result(
    sources: Sources, op: ir.OpView, is_varied: Callable[[int], bool], given: Mapping[int, Conditions]
) -> Conditions:
    """Builds the conditions for the result of a pure op, from those of its operands by position."""
    model = sources.model(op)
    found = [] if is_select(op) else logic.regularity(op, model, is_varied)
    shares = logic.partials(op, model, is_varied) if given and sources.chooses(op.operation) else {}
    for at, conditions in given.items():
        unused = None
        if is_select(op):
            unused = logic.negation(op.operands[0]) if at == 1 else op.operands[0]
        elif (share := shares.get(at)) is not None:
            unused = logic.negation(logic.is_nonzero(share))
        found += conditions if unused is None else (logic.either(_like(each, unused), each) for each in conditions)
    return _joined(found)


class Earlier:
    """Builds the conditions for values that are already computed, like the root in `r = sqrt(s); if (r != 0) ...`."""

    def __init__(self, sources: Sources, function: str) -> None:
        self._sources, self._function = sources, function
        self._known: dict[ir.Value, Conditions] = {}

    def is_computed(self, value: ir.Value) -> bool:
        op = producer(value)
        return op is not None and self._sources.is_varied(self._function, value) and self._sources.is_computed(op)

    def of(self, value: ir.Value) -> Conditions:
        if value not in self._known:
            self._known[value] = []
            if self.is_computed(value) and len(self._known) <= _MOST_STEPS:
                op = value.owner.opview
                given = {at: conditions for at, each in enumerate(op.operands) if (conditions := self.of(each))}
                varied = [self._sources.is_varied(self._function, each) for each in op.operands]
                self._known[value] = of_result(self._sources, op, varied.__getitem__, given)
        return self._known[value]
