"""Which indices and pointers a request can read as it starts, and the ranges of the gathers that follow from them."""

from collections.abc import Iterable, Mapping
from functools import cache, partial

from mlir import ir

from cotan._analysis.constraints import Touch
from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.instances import Instance
from cotan._analysis.overwrites import Footprint
from cotan._analysis.points_to import DUP, FOREIGN, GLOBAL, TABLE
from cotan._analysis.polynomials import Polynomial
from cotan._analysis.replay import may_exit, sites_within
from cotan._analysis.request import Analysis
from cotan._analysis.swaps import base_of, call_arguments
from cotan._autodiff.entry_values import ByteRange, Known, as_integer
from cotan._autodiff.ranges import Activation, Probe, Reader, build_ranges
from cotan._ir.walk import argument_attribute
from cotan.rules import Store, build
from cotan.rules.build import integer_op

_MOST_GATHERS = 8
"""For each region. Every call pays for a pass over the indices of each."""


class Lookahead:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._tree, root = analysis, analysis.tree, analysis.tree.root.summary
        self._writes = [
            (self._footprint(instance, touch), _writes_floats(analysis.info[instance], touch))
            for instance in self._tree.instances
            for touch in instance.summary.touches
            if touch.is_write and is_callers(self._analysis, instance, touch)
        ]
        exits = (op for op in range(len(root.ops)) if may_exit(sites_within(self._tree.root, op, itself=True)))
        self._first_exit = next((min(op, root.loop_starts[op]) for op in exits), len(root.ops))

    def _footprint(self, instance: Instance, touch: Touch) -> Footprint:
        pointer = self._tree.pointer(instance.base + touch.place.value)
        whole = Footprint(pointer.region, self._analysis.activity.alias_class(instance, touch))
        return whole._replace(offset=pointer.offset + touch.place.offset, stride=pointer.stride, size=touch.size)

    def may_load(self, instance: Instance, load: ir.OpView) -> bool:
        """Whether an index or a pointer stays as it is. If only floats are stored over it, the test will find that."""
        summary = instance.summary
        touches = summary.touches_of.get(summary.op_number[load], ())
        if len(touches) != 1 or isinstance(build.element_type(load.results[0].type), ir.FloatType):
            return False
        if not is_callers(self._analysis, instance, touches[0]):
            return self._tree.pointer(instance.base + touches[0].place.value).origins == TABLE
        read = self._footprint(instance, touches[0])
        return not any(
            read.may_overlap(each)
            if each.where is read.where
            else not is_float and read._replace(size=None).may_overlap(each)
            for each, is_float in self._writes
        )

    def is_reached(self, instance: Instance, op: ir.OpView) -> bool:
        if instance is self._tree.root:
            return instance.summary.op_number[op] < self._first_exit
        return self._first_exit == len(self._tree.root.summary.ops)

    def is_member(self, instance: Instance, load: ir.OpView) -> bool:
        """Whether it lies within an object that the caller passed by reference, and so can always be read."""
        summary, access = instance.summary, instance.summary.access(instance.summary.op_number[load])
        if instance is not self._tree.root or access is None or access.base not in summary.arguments:
            return False
        size = argument_attribute(summary.function, access.base, "llvm.dereferenceable")
        offset = (access.address - Polynomial.variable(access.base)).constant
        return size is not None and offset is not None and 0 <= offset <= size.value - access.size


class Gathers:
    """The accesses whose indices or loop bounds come from memory, as in `x[columns[k]]`."""

    def __init__(self, analysis: Analysis, arguments: Mapping[ir.Value, ir.Value]) -> None:
        self._tree, self._arguments, self._ahead = analysis.tree, arguments, Lookahead(analysis)
        self._is_closed = not any(map(analysis.activity.opaque.open_calls, self._tree.instances))
        self._activation = cache(self._activation_of)

    def _activation_of(self, instance: Instance) -> Activation:
        summary, call = instance.summary, None
        if instance.caller:
            caller, op = instance.caller
            call = self._activation(caller), caller.summary.ops[op], call_arguments(caller.summary, op)
        return Activation(
            summary.function.operation,
            summary.affine,
            lambda value, _: self._arguments[value],
            lambda load: self._is_closed and self._ahead.may_load(instance, load),
            partial(self._ahead.is_reached, instance),
            partial(self._ahead.is_member, instance),
            caller=call,
        )

    def is_known_ahead(self, instance: Instance, value: ir.Value) -> bool:
        return self._activation(instance).varying(value) is not None

    def _base(self, instance: Instance, address: ir.Value) -> ir.Value | None:
        """None if it changes. Other objects may lie between the rows of a jagged array."""
        base, activation = base_of(instance.summary, address), self._activation(instance)
        if instance.caller and activation.caller and activation.is_outside(base):
            return self._base(instance.caller[0], activation.caller[2][base.arg_number])
        return base if activation.varying(base) == frozenset() else None

    def _is_gather(self, instance: Instance, op: ir.OpView, address: ir.Value) -> bool:
        activation, block = self._activation(instance), op.operation.block
        if not activation.varying(address) or not activation.is_certain(block) or not activation.is_reached(op):
            return False
        loops = [level for level in activation.levels(block) if level.is_loop]
        has_odd_bounds = any(loop.activation.irregular(each) for loop in loops for each in loop.controls)
        return has_odd_bounds or bool(activation.irregular(address))

    def extents(self, sites: Iterable[tuple[Instance, Touch]]) -> list[ByteRange]:
        """Builds for each gather the cells from the least to the greatest that it reaches, in steps of its stride."""
        found: dict[tuple[Instance, ir.Value, int], tuple[Probe, Touch, ir.Value]] = {}
        for instance, touch in sites:
            op, address = instance.summary.ops[touch.op], instance.summary.values[touch.place.value]
            is_wanted = touch.size and len(found) < _MOST_GATHERS and not instance.is_muted
            if is_wanted and self._is_gather(instance, op, address) and (base := self._base(instance, address)):
                key, measure = (instance, address, touch.place.offset), partial(_position, address)
                probe = Probe(self._activation(instance), op.operation.block, [address], [key], measure)
                found[key] = probe, touch, base
        ranges, extents = build_ranges(probe for probe, _, _ in found.values()) if found else {}, []
        for key, (_, touch, base) in found.items():
            (low, high), stride = ranges[key], self._tree.pointer(key[0].base + touch.place.value).stride or 1
            count = integer_op("addi", integer_op("divsi", integer_op("subi", high, low), stride), 1)
            is_loaded = isinstance(base, ir.OpResult) and len(base.owner.operands) > 0
            start = Known(low, touch.place.offset, is_loaded=is_loaded)
            extents.append(ByteRange(start, touch.size or 1, None, ((build.constant(build.i64(), stride), count),)))
        return extents


def _position(address: ir.Value, read: Reader) -> list[ir.Value]:
    return [as_integer(read(address))]


def is_callers(analysis: Analysis, instance: Instance, touch: Touch) -> bool:
    pointer = analysis.tree.pointer(instance.base + touch.place.value)
    is_outside = pointer.origins & (DUP | FOREIGN | GLOBAL) or pointer.region in analysis.activity.shared
    return bool(is_outside and pointer.origins & ~TABLE)


def _writes_floats(info: FunctionInfo, touch: Touch) -> bool:
    op, model = info.summary.ops[touch.op], info.summary.models[touch.op]
    if isinstance(model, Store):
        return isinstance(build.element_type(model.value(op).type), ir.FloatType)
    fields = info.contents[touch.op].fields if touch.op in info.contents else ()
    return bool(fields) and all(field.kind == "float" for field in fields)
