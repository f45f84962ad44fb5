"""Which floats may pass a derivative on to an output, with the members of a struct told apart.

The activity analysis takes a struct as a whole. Here the two sides of a tie may leave a value and an estimate of its
error in one, and need agree only in the value.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from cotan._analysis.constraints import Touch
from cotan._analysis.graphs import Vertex, reach
from cotan._analysis.instances import Instance
from cotan._analysis.overwrites import Footprint
from cotan._analysis.request import Analysis
from cotan._analysis.summary import Shape
from cotan.rules import Load, Store


class Usefulness:
    def __init__(self, analysis: Analysis) -> None:
        self._tree, self._activity = analysis.tree, analysis.activity
        self._writes: dict[object, dict[Footprint, list[tuple[Instance, int]]]] = defaultdict(dict)
        for instance in self._tree.instances:
            for touch in instance.summary.touches:
                if touch.is_write and not instance.summary.models[touch.op].is_hint:
                    footprint = self._footprint(instance, touch)
                    self._writes[footprint.where].setdefault(footprint, []).append((instance, touch.op))
        self._whole = self._activity.shared | self._activity.exposed | self._activity.owned

    @cached_property
    def _useful(self) -> set[Vertex]:
        return reach(self._activity.outputs, self._before)

    def _footprint(self, instance: Instance, touch: Touch) -> Footprint:
        pointer = self._tree.pointer(instance.base + touch.place.value)
        return Footprint(pointer.region, None, pointer.offset + touch.place.offset, pointer.stride, touch.size)

    def writers(self, instance: Instance, load: int) -> list[tuple[Instance, int]]:
        reads = [self._footprint(instance, touch) for touch in instance.summary.touches_of.get(load, ())]
        groups = (some for read in reads for other, some in self._writes[read.where].items() if read.may_overlap(other))
        return [each for some in groups for each in some]

    def _before(self, vertex: Vertex) -> Iterable[Vertex]:
        """A load leads past its region, to the stores that it may read."""
        coarsely = self._activity.flows.backward.get(vertex, ())
        if not isinstance(vertex, int):
            return coarsely
        instance, number = self._tree.owner(vertex)
        summary = instance.summary
        op = summary.defining_op[number]
        touches = summary.touches_of.get(op, ())
        if len(touches) != 1 or not isinstance(summary.models[op], Load) or summary.shapes[number] is not Shape.FLOAT:
            return coarsely
        read, found = self._footprint(instance, touches[0]), list[Vertex]()
        for owner, write in self.writers(instance, op):
            model, view = owner.summary.models[write], owner.summary.ops[write]
            if isinstance(model, Store):
                found += [(owner, write, "store"), owner.base + owner.summary.number[model.value(view)]]
            elif len(model.accessed_bytes(view)) != 1:
                return coarsely
        return coarsely if read.where in self._whole else found

    def of_value(self, instance: Instance, number: int) -> bool:
        return instance.base + number in self._useful

    def of_store(self, instance: Instance, op: int) -> bool:
        regions = (self._footprint(instance, touch).where for touch in instance.summary.touches_of.get(op, ()))
        return (instance, op, "store") in self._useful or not self._useful.isdisjoint(regions)
