"""Builds a request twice if it would tape less, or vectorize, were the caller's buffers known to be apart.

Real code has no `restrict`. So the request starts by finding the range of addresses that it will use in each buffer,
and runs the version that takes them to be apart only if they are. The other version is right under any overlap.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import combinations, product

from mlir import ir

from cotan import _tuning as tuning
from cotan._analysis.constraints import Touch
from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.instances import Instance
from cotan._analysis.overwrites import Apart
from cotan._analysis.points_to import DUP, OWNED, Region
from cotan._analysis.polynomials import Polynomial
from cotan._analysis.request import Analysis
from cotan._analysis.summary import Summary
from cotan._analysis.swaps import alternatives, base_of, call_arguments
from cotan._autodiff.entry_values import as_integer
from cotan._autodiff.lookahead import Lookahead, is_callers
from cotan._autodiff.ranges import Activation, Probe, Range, Reader, build_ranges
from cotan._ir.walk import STRUCTURES
from cotan.dialects._request import Request, kind_of
from cotan.rules import AddressModel, Allocation, View, build, function_model, model_of, model_of_type
from cotan.rules.build import integer_op

_MOST_OPS = 6000
"""In all the calls together. A larger program would take too long to compile twice."""
_MOST_PAIRS = 1000


class _Unbounded(Exception):
    """The addresses of some access cannot be told ahead."""


class OverlapTest:
    """Keys of ranges are a buffer, and a direction or None for the primal. A buffer is an argument or a region."""

    def __init__(self, analysis: Analysis, request: Request) -> None:
        self._analysis, self._tree, self._request = analysis, analysis.tree, request
        self._given: dict[tuple[ir.Value, int | None], ir.Value] = {}
        self._activations: list[tuple[Instance, Activation]] = []
        self._probes: dict[Hashable, Probe] = {}
        self._regions: dict[Hashable, Region] = {}
        self._written, self._inexact = set[Region](), set[Region]()
        root = self._tree.root.summary
        self._arguments = {each: self._tree.pointer(root.number[each]).region for each in root.block.arguments}
        self._linked = {link.region for each in self._tree.solver.pointers for link in each.region.links.values()}
        self._ahead = Lookahead(analysis)
        self._enter(self._tree.root, None)
        for instance, activation in self._activations:
            for touch in instance.summary.touches:
                if is_callers(self._analysis, instance, touch):
                    self._add(instance, activation, touch)
        # Where arguments share a region with other memory, only the region as a whole is tested.
        self._merged = {region for buffer, region in self._regions.items() if buffer is region}
        if len(self._regions) ** 2 * (1 + request.width**2) > 2 * _MOST_PAIRS:
            raise _Unbounded

    def _is_one_object(self, region: Region) -> bool:
        return region not in self._linked and list(self._arguments.values()).count(region) + len(region.symbols) == 1

    def _enter(self, instance: Instance, caller: tuple[Activation, ir.OpView, Sequence[ir.Value]] | None) -> None:
        summary, info = instance.summary, self._analysis.info[instance]
        activation = Activation(
            summary.function.operation,
            summary.affine,
            lambda value, lane: self._given.get((value, lane), self._given[value, None]),
            partial(self._ahead.may_load, instance),
            partial(self._ahead.is_reached, instance),
            partial(self._ahead.is_member, instance),
            lambda value: summary.number.get(value) in info.shadowed,
            caller,
        )
        self._activations.append((instance, activation))
        is_structured = not any(
            len(op.regions) and op.operation.name not in STRUCTURES and _has_memory(op, info) for op in summary.ops
        )
        if not is_structured or self._analysis.activity.opaque.open_calls(instance):
            raise _Unbounded
        if sum(len(each.summary.ops) + 20 for each, _ in self._activations) > _MOST_OPS:
            raise _Unbounded
        for op, callee in instance.callees.items():
            self._enter(callee, (activation, summary.ops[op], call_arguments(summary, op)))

    def _add(self, instance: Instance, activation: Activation, touch: Touch) -> None:
        summary = instance.summary
        op, address = summary.ops[touch.op], summary.values[touch.place.value]
        pointer, length = self._tree.pointer(instance.base + touch.place.value), None
        if isinstance(address.type, ir.MemRefType):
            while isinstance(address, ir.OpResult) and _is_part_of_source(activation, address.owner):
                address = address.owner.operands[0]
        elif (length := dict(summary.models[touch.op].accessed_bytes(op)).get(address)) is None:
            raise _Unbounded
        if address.type != build.pointer() and not (
            isinstance(address.type, ir.MemRefType) and address.type.memory_space is None
        ):
            raise _Unbounded
        self._written.update([pointer.region] * touch.is_write)
        is_exact = activation.is_certain(op.operation.block) and activation.is_reached(op) and length is not None
        self._inexact.update([pointer.region] * (not is_exact))
        lanes = [None, *range(self._request.width * activation.has_shadow(address))]
        values = [address, *[length] * isinstance(length, ir.Value)]
        for origin, stand_ins in self._origins(activation, address):
            if None in map(activation.varying, values) or not activation.can_shadow(address):
                raise _Unbounded
            buffer = origin if origin in self._arguments else pointer.region
            self._regions[buffer] = pointer.region
            keys = [(buffer, lane) for lane in lanes for _ in range(2)]
            measure = partial(_ends, address, length, lanes)
            key = activation, op.operation.block, address, length, stand_ins
            self._probes[key] = Probe(activation, op.operation.block, values, keys, measure, stand_ins)

    def _origins(self, activation: Activation, address: ir.Value) -> Iterator[tuple[ir.Value | None, tuple]]:
        """Each value that an address may be at an offset from, with the stand-ins that lead to it."""
        instance = next(each for each, other in self._activations if other is activation)
        base = base_of(instance.summary, address)
        if activation.is_outside(base) and activation.caller:
            yield from self._origins(activation.caller[0], activation.caller[2][base.arg_number])
        elif activation.varying(base) is not None and not activation.is_choice(base):
            yield base, ()
        else:
            # New memory overlaps none of the caller's.
            summary = instance.summary
            choices = [each for each in alternatives(base) if not _is_new(summary, each)]
            if any(activation.varying(each) != frozenset() or not activation.can_shadow(each) for each in choices):
                raise _Unbounded
            if choices:
                activation.note_choice(base)
            for each in choices:
                for origin, stand_ins in self._origins(activation, each):
                    yield origin, ((activation, base, each), *stand_ins)

    def assumptions(self) -> Apart:
        distinct = {each for each, region in self._arguments.items() if region not in self._merged}
        objects = {region for region in self._regions.values() if self._is_one_object(region)}
        return Apart(distinct, objects, self._can_test)

    def workspaces(self) -> set[Region]:
        """Arguments that could serve as scratch, whose shadows can be tested for zero."""
        found = (region for region in self._written - self._inexact if not region.links and self._is_one_object(region))
        return {region for region in found if region in self._arguments.values()}

    def _can_test(self, instance: Instance, value: ir.Value) -> bool:
        activations = [activation for each, activation in self._activations if each is instance]
        return all(each.varying(value) == frozenset() and _is_at_top(each, value) for each in activations)

    def build(self, fast: Analysis, cleared: set[Region], inputs: Sequence[ir.Value]) -> ir.Value:
        """Builds whether the fast version may run."""
        given = iter(inputs)
        for value, activity in zip(self._arguments, self._request.args, strict=True):
            for lane in (None, *range(self._request.width * (kind_of(activity) == "dup"))):
                self._given[value, lane] = next(given)
        probes = list(self._probes.values())
        for instance, activation in self._activations:
            for condition in sorted(fast.overwrites.conditions(instance), key=Polynomial.magnitude):
                measure = partial(_evaluate, condition, activation)
                probes.append(Probe(activation, instance.summary.block, (), ["condition"], measure))
        ranges = build_ranges(probes)
        failures = [build.compare("slt", ranges["condition"][0], 0)]
        lanes, active = range(self._request.width), self._analysis.activity.active_regions
        for (first, one), (second, other) in combinations(self._regions.items(), 2):
            if one is other and one in self._merged:
                continue
            is_written = one in self._written or other in self._written
            pairs = [(None, None)] * is_written + [*product(lanes, lanes)] * (is_written or {one, other} <= active)
            keys = [((first, a), (second, b)) for a, b in pairs]
            failures += [_overlap(ranges[a], ranges[b]) for a, b in keys if a in ranges and b in ranges]
        passes = build.constant(build.i1(), 1)
        for failure in failures:
            passes = integer_op("andi", passes, integer_op("xori", failure, 1))
        for buffer, region in self._regions.items():
            for key in ((buffer, lane) for lane in lanes if region in cleared and (buffer, lane) in ranges):
                passes = integer_op("andi", passes, _is_zero(self._given[key], ranges[key]))
        return passes


def _is_new(summary: Summary, value: ir.Value) -> bool:
    number = summary.number.get(value)
    if number is None or number in summary.literals:
        return True
    return isinstance(value, ir.OpResult) and isinstance(summary.models[summary.defining_op[number]], Allocation)


def _has_memory(op: ir.OpView, info: FunctionInfo) -> bool:
    summary = info.summary
    inside = summary.ops_within(summary.op_number[op])
    return any(each in summary.touches_of or each in info.instance.callees for each in inside)


def _is_part_of_source(activation: Activation, op: ir.OpView) -> bool:
    model = model_of(op)
    return isinstance(model, View) and model.axes(op) is not None


def _is_at_top(activation: Activation, value: ir.Value) -> bool:
    """Whether a value can be built wherever its function runs."""
    if activation.is_outside(value) or value.owner.operation.parent == activation.scope:
        return True
    op = value.owner
    return (model_of(op).cost or 99) <= 1 and all(_is_at_top(activation, each) for each in op.operands)


def _ends(
    address: ir.Value, length: ir.Value | int | None, lanes: Sequence[int | None], read: Reader
) -> list[ir.Value]:
    model, ends = model_of_type(address.type), []
    assert isinstance(model, AddressModel)
    for lane in lanes:
        start = as_integer(model.raw_pointer(copy := read(address, lane)))
        if length is None:
            distances = model.bounds(copy)
        else:
            size = read(length) if isinstance(length, ir.Value) else build.constant(build.i64(), length)
            distances = build.constant(build.i64(), 0), build.to_integer(size, build.i64())
        ends += [build.value("arith.addi", [start, each]) for each in distances]
    return ends


def _evaluate(condition: Polynomial, activation: Activation, read: Reader) -> list[ir.Value]:
    return [activation.affine.build(condition, read)]


def _overlap(first: Range, second: Range) -> ir.Value:
    return build.compare("slt", integer_op("maxsi", first[0], second[0]), integer_op("minsi", first[1], second[1]))


def _is_zero(shadow: ir.Value, span: Range) -> ir.Value:
    model, byte = model_of_type(shadow.type), ir.IntegerType.get_signless(8)
    assert isinstance(model, AddressModel)
    loop = build.op("scf.for", [*span, build.constant(build.i64(), 1), build.constant(byte, 0)], [byte], regions=1)
    start = model.raw_pointer(shadow)
    with ir.InsertionPoint(body := loop.regions[0].blocks.append(build.i64(), byte)):
        found = build.load(
            byte, build.byte_offset(start, build.value("arith.subi", [body.arguments[0], as_integer(start)]))
        )
        build.op("scf.yield", [integer_op("ori", body.arguments[1], found)])
    return build.compare("eq", loop.result, 0)


def _taped_loads(analysis: Analysis) -> Iterator[tuple[Instance, int]]:
    """Those in long loops that the reverse sweep cannot repeat."""
    for instance, info in analysis.info.items():
        summary = instance.summary
        for op, _ in info.overwritten:
            is_repeated = instance.caller is not None or summary.has_long_loop_around([op])
            if is_repeated and op not in info.reloadable_ops and info.reverse_ops:
                yield instance, op


def overlap_test(analysis: Analysis, request: Request) -> OverlapTest | None:
    """None if a second version cannot be had, or could gain nothing."""
    if request.mode != "reverse" or not tuning.current().versions or analysis.is_on_device:
        return None
    summaries = {instance.summary for instance in analysis.tree.instances}
    if not any(each.has_long_loop_around(range(len(each.ops))) for each in summaries):
        return None
    loads = ((each, touch) for each, op in _taped_loads(analysis) for touch in each.summary.touches_of.get(op, ()))
    if not any(is_callers(analysis, *load) for load in loads):
        return None
    if any(each.origins & OWNED for each in analysis.tree.solver.pointers) or request.context:
        return None
    if any(each.origins & DUP for each in analysis.tree.globals.values()):
        return None
    if analysis.activity.opaque.doubts_files or any(
        info.tagged or info.problems or info.exchanged for info in analysis.info.values()
    ):
        return None
    try:
        return OverlapTest(analysis, request)
    except (_Unbounded, RecursionError):
        return None


def gains(fast: Analysis, slow: Analysis) -> bool:
    def taped(analysis: Analysis) -> set[tuple[Instance, int]]:
        return {(each, op) for each, op in _taped_loads(analysis) if op not in analysis.info[each].cached_ranges}

    return bool(set(_taped_loads(slow)) - set(_taped_loads(fast)) or taped(slow) - taped(fast))


def build_dispatch(function: ir.OpView, passes: Callable[[Sequence[ir.Value]], ir.Value], *versions: ir.OpView) -> None:
    """Fills a request with a call of the first version if a test passes, and otherwise of the second."""
    model, private = function_model(function.operation.name), function_model(versions[0].operation.name)
    inputs, results = private.signature(versions[0])
    with ir.InsertionPoint(body := function.regions[0].blocks.append(*inputs)):
        calls = [partial(private.call, each, list(body.arguments)) for each in versions]
        model.build_return(function, build.choose(passes(list(body.arguments)), results, *calls))
