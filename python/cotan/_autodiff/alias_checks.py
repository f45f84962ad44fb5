"""Checks, as a request starts, that memory which its derivative takes to be apart is so. See runtime/aliases.c."""

import itertools
from collections.abc import Iterable, Mapping, Sequence

from mlir import ir

from cotan._analysis.hidden_aliases import HiddenAliases, Site
from cotan._analysis.points_to import CAN_BE_SHADOWED, FOREIGN, GIVEN, OWNED, Region
from cotan._analysis.request import Analysis
from cotan._analysis.shadow_owners import holders, source_name
from cotan._autodiff.entry_values import ByteRange, EntryValues, Known, as_integer
from cotan._autodiff.lookahead import Gathers
from cotan.dialects import cotan, cuda_launches
from cotan.rules import PREDICATES, Load, build, calculation_of
from cotan.rules.build import integer_op

CONSTANT_POINTER = (
    "this pointer comes from a global or a 'const' argument, and so has no shadow, but it leads to active memory; "
    "reach that memory only through the 'dup' argument, or pass what holds the pointer, {}, as 'dup' too"
)
_ON_DEVICE = (
    "a kernel uses {}, which has no shadow, but it is or leads into an allocation that holds active memory; "
    "pass that memory to the kernel as an argument"
)
_TWO_SHADOWS = (
    "{} leads to memory that a 'dup' argument has another shadow for; "
    "mark that argument cotan_shadowed, in a call with a context"
)
_OWNED_AND_CONSTANT = "{} leads to active memory that a 'const' argument also leads to; mark that cotan_shadowed"
_OWNED_AND_NAMED = "{} leads to a global that the function also names; give the call a context"
_NAMED = "a 'dup' argument leads to the global '{}', which the function also names; pass a copy"
_STALE = (
    "the reverse rule of this call reads memory that is later overwritten through another pointer; "
    "have the augmented rule save what is needed on its tape, or do not work in place"
)
_MOST_SITES, _MOST_EXTENTS = 64, 4
"""For each region. More would seldom find more, and every call pays for them."""
_FIELDS = 6

Table = tuple[ir.Value, ir.Value]
"""The address and the length of an array of the runtime's accesses."""
Fields = Sequence[ir.Value]


def _merged(extents: Iterable[ByteRange]) -> list[ByteRange]:
    """Joins those that differ only by a constant, as the members of one record do."""
    found: dict[object, ByteRange] = {}
    for extent in extents:
        key = (extent.start.base, extent.condition, extent.dimensions)
        other = found.get(key, extent)
        low = min(each.start.offset for each in (extent, other))
        high = max(each.start.offset + each.size for each in (extent, other))
        found[key] = extent._replace(start=extent.start._replace(offset=low), size=high - low)
    return list(found.values())


def _fields(extent: ByteRange) -> list[ir.Value]:
    start, happens, dimensions = extent.start.value(), extent.condition, []
    # What is reached through a null pointer is no memory.
    tests = [build.compare("uge", start, 4096), *([] if happens is None else [happens])]
    for stride, count in extent.dimensions:
        travel = build.value("arith.muli", [stride, build.value("arith.subi", [count, build.word(1)])])
        backwards = build.compare("slt", stride, 0)
        start = build.select(backwards, build.value("arith.addi", [start, travel]), start)
        dimensions.append([build.value("math.absi", [stride]), count])
        tests.append(build.compare("sgt", count, 0))
    outer, inner = [*dimensions, *[[build.word(0), build.word(1)]] * 2][:2]
    if len(dimensions) == 2:
        swaps = build.compare("ult", outer[0], inner[0])
        pairs = list(zip(outer, inner, strict=True))
        outer, inner = [build.select(swaps, b, a) for a, b in pairs], [build.select(swaps, a, b) for a, b in pairs]
    size = build.word(extent.size)
    for test in tests:
        size = build.select(test, size, build.word(0))
    return [start, size, *outer, *inner]


def access_table(extents: Sequence[ByteRange]) -> Table:
    table = build.stack_cell(build.i64(), len(extents) * _FIELDS)
    for position, field in enumerate(field for extent in extents for field in _fields(extent)):
        build.store(field, build.byte_offset(table, 8 * position))
    return as_integer(table), build.word(len(extents))


def _covers_start(access: Fields, other: Fields) -> ir.Value:
    """As in runtime/aliases.c."""
    start, size, outer, rows, inner, columns = access
    distance, span = _plain("subi", other[0], start), size
    for stride, count in ((outer, rows), (inner, columns)):
        span = _plain("addi", span, _plain("muli", stride, count))

    def is_hit() -> list[ir.Value]:
        left = distance
        for stride, count in ((outer, rows), (inner, columns)):
            fitting = integer_op("divui", left, integer_op("maxui", stride, 1))
            left = _plain(
                "subi", left, _plain("muli", integer_op("minui", fitting, integer_op("subi", count, 1)), stride)
            )
        return [integer_op("andi", build.compare("ult", left, size), build.compare("ne", other[1], 0))]

    is_near = build.compare("ult", distance, span)
    return build.choose(is_near, [build.i1()], is_hit, lambda: [build.constant(build.i1(), 0)])[0]


def _allocation(extent: ByteRange) -> ByteRange:
    """The first byte of the device's allocation in which it starts."""
    (start,) = build.call_library("__cotan_allocation_start", [extent.start.value()], [build.i64()])
    return ByteRange(Known(start), 1, extent.condition)


def _plain(name: str, left: ir.Value, right: ir.Value) -> ir.Value:
    return build.value(f"arith.{name}", [left, right])


def may_be_end(pointer: ir.Value, unless_followed: bool) -> bool:
    """Whether a pointer is compared or measured, as the end of a vector is, which may be the start of another array."""
    made = (len(use.owner.results) == 1 and calculation_of(use.owner.results[0]) for use in pointer.uses)
    return (all if unless_followed else any)(each and each.operator in ("address", *PREDICATES) for each in made)


class _Accesses:
    """Those that others must not overlap. A GPU's thread compares them in registers, and the host in a table."""

    def __init__(self, extents: Sequence[ByteRange], is_on_device: bool) -> None:
        self._fields = [*map(_fields, extents)] if is_on_device else []
        self.table = None if is_on_device else access_table(extents)

    def fault_if_overlap(self, extents: Sequence[ByteRange], message: str, place: ir.OpView) -> None:
        if not extents:
            return
        if self.table:
            (overlap,) = build.call_library("__cotan_overlap", [*access_table(extents), *self.table], [build.i1()])
        else:
            overlap = build.constant(build.i1(), 0)
            for pair in itertools.product([*map(_fields, extents)], self._fields):
                overlap = integer_op(
                    "ori", overlap, integer_op("ori", _covers_start(*pair), _covers_start(*pair[::-1]))
                )
        cotan.fault(overlap, message, loc=place.location)

    def fault_if_led_to(self, pointers: Sequence[ByteRange], message: str, place: ir.OpView) -> None:
        if pointers and self.table:
            (found,) = build.call_library("__cotan_leads_to", [*access_table(pointers), *self.table], [build.i1()])
            cotan.fault(found, message, loc=place.location)


class AliasChecks:
    """Each access stands for the bytes that it is sure to touch, so arrays that only adjoin or interleave pass."""

    def __init__(self, analysis: Analysis, arguments: Mapping[ir.Value, ir.Value]) -> None:
        self._tree, self._aliases, self._arguments = analysis.tree, HiddenAliases(analysis), arguments
        self._analysis, self._active_regions = analysis, analysis.activity.active_regions
        self._holders = holders(analysis.tree)
        self._values = EntryValues(analysis.tree, arguments)

    def _accesses(self, extents: Sequence[ByteRange]) -> _Accesses:
        return _Accesses(extents, self._values.is_on_device)

    def _gathers(self, gathers: Gathers, sites: Sequence[Site]) -> list[ByteRange]:
        """Finding those takes a pass over the indices, which only the host can make, in its own memory."""
        return [] if self._analysis.is_on_device else gathers.extents(sites)

    def _loaded_pointers(self) -> dict[Region, list[Known]]:
        """Those from outside. They stand in for accesses whose addresses cannot be told ahead."""
        found: dict[Region, list[Known]] = {}
        firsts = {key: min(self._aliases.pointer(s).offset for s in each) for key, each in self._aliases.sites.items()}
        for sites in self._aliases.sites.values():
            for instance, touch in sites:
                op = instance.summary.ops[touch.op]
                if not isinstance(instance.summary.models[touch.op], Load) or op.results[0].type != build.pointer():
                    continue
                pointer = self._tree.pointer(instance.base + instance.summary.number[op.results[0]])
                known = found.setdefault(pointer.region, [])
                # Of the two ends of a vector, only the first is within it.
                first = firsts.get(pointer.region)
                if first is not None and not known and pointer.offset <= first and not may_be_end(op.results[0], True):
                    known += filter(None, [self._values.of(instance, op.results[0])])
        return found

    def _pointer_arrays(self, region: Region) -> list[ByteRange]:
        """Those that hold the rows of a jagged array, of which `_loaded_pointers` has only the first."""
        found: list[ByteRange] = []
        for instance, touch in () if self._analysis.is_on_device else itertools.chain(*self._aliases.sites.values()):
            op = instance.summary.ops[touch.op]
            if not isinstance(instance.summary.models[touch.op], Load) or op.results[0].type != build.pointer():
                continue
            pointer = self._tree.pointer(instance.base + instance.summary.number[op.results[0]])
            if pointer.region is not region or pointer.origins & CAN_BE_SHADOWED or len(found) == _MOST_EXTENTS:
                continue
            # A plain array holds no ends, though a sanitizer compares its rows.
            if not may_be_end(op.results[0], unless_followed=self._aliases.pointer((instance, touch)).stride == 8):
                extent = self._values.extent(instance, touch)
                found += [extent] if extent and extent.dimensions else []
        return found

    def _extents(self, sites: Sequence[Site], starts: Iterable[Known] = ()) -> list[ByteRange]:
        found = _merged(filter(None, (self._values.extent(*site) for site in sites[:_MOST_SITES])))
        found.sort(key=lambda extent: -len(extent.dimensions))
        return [*found[:_MOST_EXTENTS], *(ByteRange(start, 1) for start in starts)]

    def check_constant_pointers(
        self,
        dups: Sequence[tuple[ir.Value, ir.Value]],
        named: Mapping[str, ByteRange],
        tracked: Sequence[tuple[Site, ByteRange]] = (),
    ) -> Table | None:
        """`dups` has each pointer argument with a shadow of it, and `named` the globals that hold floats.

        Returns the active accesses. As the request ends, the check is made again with the ranges that were `tracked`.
        """
        # A `const` argument that is itself a `dup` one asks for a partial derivative, and is left alone.
        linked, active = self._aliases.linked, self._aliases.active()
        constant = {region: sites for region, sites in self._aliases.constant().items() if region in linked}
        if (self._tree.request.context or self._tree.request.own_buffers) and not tracked:
            self._check_owned(dups, named)
        carrying = [each for name, each in named.items() if self._tree.globals[name].region in self._active_regions]
        if not (constant and (dups or carrying)) and not (named and linked.intersection(active)):
            return None
        loaded, gathers = self._loaded_pointers(), Gathers(self._analysis, self._arguments)
        shadowed = [
            ByteRange(Known(as_integer(primal)), 1, build.compare("ne", primal, shadow)) for primal, shadow in dups
        ]
        nested: list[ByteRange] = []
        for region, sites in active.items():
            # Under run-time activity, the memory may be constant after all.
            if sites and not any(self._aliases.pointer(site).origins & FOREIGN for site in sites):
                extents = self._extents(sites, loaded.get(region, ()))
                shadowed += extents + (self._gathers(gathers, sites) if constant else [])
                shadowed += (extent for site, extent in tracked if site in sites)
                nested += (each for each in extents if each.start.is_loaded)
        if nested and named:
            table = self._accesses(nested)
            for name, extent in named.items():
                table.fault_if_overlap([extent], _NAMED.format(source_name(name)), self._tree.root.summary.function)
        if not constant:
            return None
        # The host sees the accesses of only one thread, so for a kernel it compares whole allocations as well.
        for_kernels = self._analysis.is_on_device and not self._values.is_on_device
        table = self._accesses([*shadowed, *carrying, *(map(_allocation, shadowed) if for_kernels else ())])
        for region, sites in constant.items():
            extents = self._extents(sites, loaded.get(region, ())) + self._gathers(gathers, sites)
            extents = [each for each in extents if each.start.is_loaded]
            extents += (extent for site, extent in tracked if site in sites)
            extents += [*map(_allocation, extents)] if for_kernels else ()
            message = CONSTANT_POINTER.format(self._holders.get(region, "whatever it is"))
            place = sites[0][0].summary.ops[sites[0][1].op]
            table.fault_if_overlap(extents, message, place)
            table.fault_if_led_to(self._pointer_arrays(region), message, place)
        return table.table

    def check_launches(self, dups: Sequence[tuple[ir.Value, ir.Value]]) -> None:
        """A CUDA kernel that is given no active memory cannot check the pointers that it finds, so the host does."""
        holders: dict[object, tuple[ir.Value, int, bool, str, ir.OpView]] = {}
        for instance in self._tree.instances:
            summary = instance.summary
            for op in (op for op, model in zip(summary.ops, summary.models, strict=True) if model.is_on_device):
                notes = cuda_launches.notes_of(op)
                for name, size, has_pointers in cuda_launches.used_variables(notes):
                    if name not in holders:
                        (host,) = build.call_library(cuda_launches.VARIABLE + name, [], [build.i64()])
                        holders[name] = host, size, has_pointers, f"the device variable '{source_name(name)}'", op
                for table in cuda_launches.pointer_tables(op, notes):
                    pointer = self._tree.pointer(instance.base + summary.number[table])
                    if not pointer.origins & CAN_BE_SHADOWED and (known := self._values.of(instance, table)):
                        holders[instance, table] = known.value(), 0, True, "a constant table of pointers", op
        if not holders:
            return
        active = [(as_integer(primal), as_integer(shadow)) for primal, shadow in dups]
        loaded = self._loaded_pointers()
        for region, sites in self._aliases.active().items():
            if sites and not any(self._aliases.pointer(site).origins & FOREIGN for site in sites):
                active += ((each.value(), build.word(0)) for each in loaded.get(region, ()))
        for (address, size, has_pointers, what, op), pair in itertools.product(holders.values(), active):
            holder = [address, build.word(size), build.constant(build.i1(), has_pointers)]
            (leads,) = build.call_library("__cotan_cuda_leads_to", [*holder, *pair], [build.i1()])
            cotan.fault(leads, _ON_DEVICE.format(what), loc=op.location)

    def _check_owned(self, dups: Sequence[tuple[ir.Value, ir.Value]], named: Mapping[str, ByteRange]) -> None:
        """What has its shadow in a context has no other, and is not constant under another name."""
        loaded, tree = self._loaded_pointers(), self._tree
        given = [
            ByteRange(Known(as_integer(primal)), 1, build.compare("ne", primal, shadow)) for primal, shadow in dups
        ]
        for region, sites in self._aliases.active().items():
            is_sure = not any(self._aliases.pointer(site).origins & (FOREIGN | OWNED) for site in sites)
            given += self._extents(sites, loaded.get(region, ())) if sites and is_sure else ()
        unshadowed = [each for sites in self._aliases.constant().values() for each in self._extents(sites)]
        others = {_TWO_SHADOWS: given, _OWNED_AND_CONSTANT: unshadowed}
        others[_OWNED_AND_NAMED] = [each for name, each in named.items() if not tree.globals[name].origins & OWNED]
        tables = {message: self._accesses(extents) for message, extents in others.items() if extents}
        for region, every in self._aliases.constant(or_owned=True).items() if tables else ():
            if sites := [each for each in every if self._aliases.pointer(each).origins & (OWNED | FOREIGN) == OWNED]:
                # Where pointers of several origins meet in a region, its start may be that of any of them.
                is_mixed = any(
                    self._aliases.pointer(each).origins & (FOREIGN | GIVEN) for each in self._aliases.sites[region]
                )
                extents = self._extents(
                    sites, () if is_mixed else [*loaded.get(region, ()), *self._arguments_in(region)]
                )
                for message, table in tables.items():
                    place = sites[0][0].summary.ops[sites[0][1].op]
                    table.fault_if_overlap(extents, message.format(self._holders.get(region, "a pointer")), place)

    def check_rules(self) -> None:
        for hazard in self._aliases.rule_hazards():
            written: dict[Region, list[Site]] = {}
            for site in hazard.writes:
                written.setdefault(self._aliases.pointer(site).region, []).append(site)
            loaded = self._loaded_pointers()
            reads, writes = (
                [
                    extent
                    for region, sites in group.items()
                    for extent in self._extents(sites, [*loaded.get(region, ()), *self._arguments_in(region)])
                ]
                for group in ({region: self._aliases.sites[region] for region in hazard.read}, written)
            )
            if writes:
                self._accesses(writes).fault_if_overlap(reads, _STALE, hazard.call)

    def _arguments_in(self, region: Region) -> list[Known]:
        root = self._tree.root
        pointers = (each for each in self._arguments if each.type == build.pointer())
        inside = (each for each in pointers if self._tree.pointer(root.summary.number[each]).region is region)
        return [known for each in inside if (known := self._values.of(root, each))]
