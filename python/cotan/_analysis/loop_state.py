"""Finds the ops through which the run learns the state of a checkpointed loop, and marks them.

Three kinds of state cannot be copied by a size that is known beforehand: memory behind a plain pointer, whose accesses
are *logged*; heap blocks that outlive a step, which are *followed*; and the addresses in shadows, which are called
their *structure*. runtime/checkpoint.h has the other half of this.
"""

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from mlir import ir

from cotan._analysis.constraints import AllocationLink, Touch
from cotan._analysis.effects import stated_effects, tag
from cotan._analysis.function_info import FloatAccess, FunctionInfo, LoggedSpan, Mark, StepOp
from cotan._analysis.graphs import children, reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.points_to import Region
from cotan._analysis.recording import REMOVE, Recording, RefusedError, UnprovedError
from cotan._analysis.replay import Site, sites_within
from cotan._analysis.summary import Shape, Summary
from cotan.rules import Allocation as AllocationModel
from cotan.rules import Free, build

MARK_PREFIX = "cotan.step."
# Never reused, so that no derivative is shared with another loop or request.
_loop_numbers = itertools.count()


def span_of(summary: Summary, touch: Touch) -> LoggedSpan | None:
    """The bytes that an op touches, if they follow from its operands."""
    op, address = summary.ops[touch.op], summary.values[touch.place.value]
    operands = list(op.operands)
    if address.type != build.pointer() or address not in operands:
        return None
    span = LoggedSpan(Mark.WRITES if touch.is_write else Mark.READS, operands.index(address))
    if summary.models[touch.op].tells_touched(op, span.address):
        return span
    if summary.models[touch.op].ordering(op) and len(op.results) and op.operands[0].type == build.pointer():
        return span._replace(size=max(each.size or 0 for each in summary.touches_of[touch.op]))
    if (touch.op, touch.place.value) not in summary.promises:
        return None
    if touch.size is not None:
        return span._replace(size=touch.size)
    lengths = (move.length for move in summary.byte_moves if move.op == touch.op and move.length is not None)
    length = next(lengths, None)
    return None if length is None else span._replace(length=operands.index(summary.values[length]))


def has_field(info: FunctionInfo, op: int, *kinds: str) -> bool:
    return op in info.contents and any(field.kind in kinds for field in info.contents[op].fields)


class LoopState:
    def __init__(
        self, tree: CallTree, info: dict[Instance, FunctionInfo], loop: Site, sites: set[Site], recording: Recording
    ) -> None:
        self._tree, self._info, self._loop, self._sites, self._recording = tree, info, loop, sites, recording
        self._instances = [each for each in tree.instances if each is loop[0] or (each, 0) in sites]
        self.allocations = {
            (each, link.op): self._region(each, link.value)
            for each in self._instances
            for link in each.summary.links
            if isinstance(link, AllocationLink) and (each, link.op) in sites
        }
        self._frees = {
            (each, op): self._region(each, value)
            for each in self._instances
            for op, value in each.summary.freed
            if (each, op) in sites
        }
        self._touches: dict[Region, list[tuple[Instance, Touch]]] = defaultdict(list)
        for each in self._instances:
            for touch in each.summary.touches:
                if recording.is_repeated(each, touch):
                    self._touches[self._region(each, touch.place.value)].append((each, touch))
        self._spans: dict[tuple[Summary, int], set[LoggedSpan]] = defaultdict(set)
        self._structure: dict[Site, list[tuple[int, LoggedSpan]]] = defaultdict(list)
        self._structured: set[Region] = set()
        self._floats: dict[Site, list[FloatAccess]] = defaultdict(list)
        self._with_floats: set[Region] = set()
        self._excluded: set[Site] = set()
        self.followed: set[Site] = set()
        self.watches = False
        self.unlogged: dict[Region, ir.OpView] = {}
        """For memory that could not be logged, an op whose bytes are not known."""

    @property
    def has_log(self) -> bool:
        return bool(self._spans or self._structure or self.followed)

    @property
    def is_needed(self) -> bool:
        return self.has_log or bool(self._floats)

    def _region(self, instance: Instance, value: int) -> Region:
        return self._tree.pointer(instance.base + value).locate()

    def follow_blocks(self, private: set[Region]) -> None:
        """An op is followed in all its calling contexts or in none, so one that is takes others with it."""
        owners = self._frees | {
            site: region
            for site, region in self.allocations.items()
            if not getattr(site[0].summary.models[site[1]], "on_stack", False)
        }
        regions = set(owners.values()) - private
        while True:
            ops = {(each.summary, op) for (each, op), region in owners.items() if region in regions}
            self.followed = {(each, op) for each, op in owners if (each.summary, op) in ops}
            if regions == (regions := {owners[site] for site in self.followed}):
                break
        for site in self.followed:
            model = site[0].summary.models[site[1]]
            if not (isinstance(model, AllocationModel | Free) and model.is_on_heap):
                cause = "memory that it allocates or frees may outlive an iteration, and is not from malloc or new"
                raise RefusedError(cause, f"allocate before the loop, {REMOVE}")
            if self._recording.is_concurrent(site):
                cause = "several threads allocate or free memory that may outlive an iteration"
                raise RefusedError(cause, f"do that on one thread, {REMOVE}")

    def _body_tells(self, instance: Instance, touch: Touch) -> bool:
        """Whether it is by a call with a custom rule, of a function whose own accesses there are logged instead."""
        callee, region = instance.callees.get(touch.op), self._region(instance, touch.place.value)
        if callee is None or "cotan.rule" not in callee.summary.function.attributes:
            return False
        inside = sites_within(instance, touch.op, itself=True) - {(instance, touch.op)}
        is_known = not any(regions for site, regions in self._recording.once.items() if site in inside)
        return is_known and any((each, other.op) in inside for each, other in self._touches[region])

    def _spans_of(self, touches: Iterable[tuple[Instance, Touch]]) -> list[tuple[Summary, int, LoggedSpan]] | None:
        spans = []
        for each, touch in touches:
            if span := span_of(each.summary, touch):
                spans.append((each.summary, touch.op, span))
            elif not self._body_tells(each, touch):
                self.unlogged[self._region(each, touch.place.value)] = each.summary.ops[touch.op]
                return None
        return spans

    def can_log_reads(self, region: Region) -> bool:
        return self._spans_of(self._recording.reads.get(region, ())) is not None

    def log(self, reads: Iterable[Region] = (), writes: Collection[Region] = ()) -> bool:
        """Has the run note the accesses of some regions, if it can tell the bytes of them all."""
        touches = [pair for region in reads for pair in self._recording.reads.get(region, ())]
        touches += (pair for region in writes for pair in self._touches[region] if pair[1].is_write)
        spans = self._spans_of(touches)
        told = {
            (each, touch.op, region) for region in writes for each, touch in self._touches[region] if touch.is_write
        }
        scribbled = {
            region: each.summary.ops[op]
            for each, op, region in self._recording.scribbled
            if region in writes and (each, op, region) not in told
        }
        self.unlogged |= scribbled
        if spans is None or scribbled:
            return False
        for each, op, region in self._recording.overwritten:
            spans += [(each.summary, op, LoggedSpan(Mark.RECORDED))] * (region in writes)
        for summary, op, span in spans:
            self._spans[summary, op].add(span)
        return True

    def watch(self, region: Region) -> bool:
        """Logs memory that unknown calls may change, and has the run compare what was touched around each.

        So it does with the pointers that lead there, since a call that changes one may have freed the memory.
        """
        calls = [site for site, regions in self._recording.once.items() if region in regions]
        regions = [region, *(each for each in self._recording.watched if region in children(each))]
        spans = self._spans_of(pair for each in regions for pair in self._touches[each])
        may_be_gone = not set(regions).isdisjoint((self.allocations | self._frees).values())
        if may_be_gone or spans is None or any(summary.models[op].is_on_device for summary, op, _ in spans):
            return False
        if not self.log(regions, regions):
            return False
        for summary, op, span in spans:
            self._spans[summary, op].add(span._replace(kind=Mark.WATCHES))
        for each, op in calls:
            self._spans[each.summary, op].add(LoggedSpan(Mark.RECORDED))
        self.watches = True
        return True

    def log_structure(self, region: Region, with_reads: bool) -> None:
        self._structured.add(region)
        for each, touch in self._touches[region]:
            info, results = self._info[each], each.summary.ops[touch.op].results
            has_structure = has_field(info, touch.op, "address", "integer", "union")
            loads_address = any(each.summary.number[result] in info.shadowed for result in results)
            if touch.place.value not in info.addresses or not (has_structure or loads_address):
                continue
            if not (touch.is_write or with_reads):
                continue
            span = span_of(each.summary, touch)
            if span is None or (span.length < 0 and not span.size) or touch.op in info.tagged:
                cause = "it changes pointers in memory that has a shadow, and whose type is not known"
                raise UnprovedError(cause, f"keep them in local variables or in plain members, {REMOVE}")
            self._structure[each, touch.op].append((touch.place.value, span))

    def has_structure(self, site: Site) -> bool:
        return site in self._structure

    def note_floats(self, site: Site, region: Region, accesses: list[FloatAccess]) -> None:
        """Has the passes without derivatives note the shadows of some floats."""
        self._floats[site] += accesses
        self._with_floats.add(region)

    def mark(self, changing: dict[Instance, set[int]]) -> str:
        """Gives the name of the attribute that marks this loop's ops."""
        name = f"{MARK_PREFIX}{next(_loop_numbers)}"
        logged = {
            region
            for region, touches in self._touches.items()
            if any((each.summary, touch.op) in self._spans for each, touch in touches)
        }
        logged |= {region for each, op, region in self._recording.overwritten if (each.summary, op) in self._spans}
        logged |= self._structured | self._with_floats
        self._excluded = {site for site, region in self.allocations.items() if region in logged}
        self._excluded -= self.followed
        for each, op in self._excluded:
            if each.summary.ops[op].results[0].type == build.pointer():
                self._spans[each.summary, op].add(LoggedSpan(Mark.EXCLUDED))
        for each, op in self.followed:
            kind = Mark.FREES if (each, op) in self._frees else Mark.ALLOCATES
            self._spans[each.summary, op] = {LoggedSpan(kind)}
            holds_structure = kind is Mark.ALLOCATES and self.allocations[each, op] in self._structured
            earlier = self._info[each].step_ops.get(op, StepOp(kind, ()))
            self._info[each].step_ops[op] = StepOp(
                kind, (*earlier.marks, name), earlier.has_structure or holds_structure
            )
            if any(each.summary.number.get(value) in self._info[each].shadowed for value in self._values(each, op)):
                changing[each].add(op)
        for each, op in self._sites if self.followed else ():
            if getattr(each.summary.models[op], "measures_block", False):
                self._spans[each.summary, op] = {LoggedSpan(Mark.MEASURES)}
        for (summary, op), spans in self._spans.items():
            tag(summary, op, name, ir.DenseI64ArrayAttr.get([int(each) for span in sorted(spans) for each in span]))
        return name

    @staticmethod
    def _values(instance: Instance, op: int) -> list[ir.Value]:
        return [*instance.summary.ops[op].operands, *instance.summary.ops[op].results]

    def _late_writes(self) -> dict[Site, Region]:
        """The ops that start writes which a later step may complete, as `MPI_Irecv` does. It needs the shadow."""
        started = (
            ((each, touch.op), self._region(each, touch.place.value))
            for each in self._instances
            for touch in each.summary.late_writes
            if (each, touch.op) in self._sites and touch.place.value in self._info[each].addresses
        )
        return {site: region for site, region in started if region not in self.allocations.values()}

    def _needed_regions(self) -> set[Region]:
        """Those whose shadows lead to the addresses that one step hands to the next."""
        instance, loop = self._loop
        carried = (instance.summary.number[each] for each in build.block_of(instance.summary.ops[loop]).arguments)
        holders = {self._region(instance, each) for each in carried if each in self._info[instance].shadowed}
        holders |= self._structured
        owners = self.allocations | self._frees
        holders.update(self._late_writes().values())
        seeds = holders.union(*map(children, holders), self._with_floats, (owners[site] for site in self.followed))
        parents = defaultdict(list)
        for region in reach((each.region for each in self._tree.solver.pointers), children) if seeds else ():
            for child in children(region):
                parents[child].append(region)
        return reach(seeds, parents.__getitem__)

    def shadowing_info(self, mark: str | None) -> FunctionInfo:
        """Those for a run with no tape: nothing is active, and only the needed regions have shadows."""
        needed, (owner, loop) = self._needed_regions(), self._loop
        reduced: dict[Instance, FunctionInfo] = {}
        for instance in self._instances:
            info = self._info[instance]
            kept = {value for value in info.shadowed if self._region(instance, value) in needed}
            reduced[instance] = FunctionInfo(
                instance,
                shadowed={value: info.shadowed[value] for value in kept},
                addresses={value: each for value, each in info.addresses.items() if value in kept},
                contents=info.contents,
                exchanged=info.exchanged,
                alias_groups=info.alias_groups,
                looked_up=info.looked_up,
                reused=info.reused,
                unneeded_ops=info.unneeded_ops,
                only_shadows=True,
                # A fixed-point loop is one step, so a tape would gather the shadows of all its iterations' variables.
                lasting_ops={op for each, op in self.allocations if each is instance and self._floats},
            )
        for (instance, op), step in self._step_ops(mark) if mark else ():
            reduced[instance].step_ops[op] = step
        entered = [site for site in self._sites if self._changes_shadows(reduced[site[0]], site[1])]
        entered += self._late_writes()
        callers: dict[Instance, list[Site]] = defaultdict(list)
        for instance in self._instances:
            for op, callee in instance.callees.items():
                callers[callee] += [(instance, op)] * ((instance, op) in self._sites)

        def around(site: Site) -> list[Site]:
            parent = site[0].summary.parents[site[1]]
            return [] if site == (owner, loop) else [(site[0], parent)] if parent >= 0 else callers[site[0]]

        for instance, op in reach(entered, around):
            reduced[instance].forward_ops.add(op)
        for instance, info in reduced.items():
            info.forward_ops.update(instance.summary.defining_op[value] for value in info.shadowed)
            info.forward_ops.discard(-1)
            if any(op in self._info[instance].tagged and (instance, op) in self._sites for op in info.forward_ops):
                raise UnprovedError(
                    "it moves pointers in memory whose type is not known", f"give them a type, {REMOVE}"
                )
            calls = ((op, callee) for op, callee in instance.callees.items() if (instance, op) in self._sites)
            info.callees = {op: reduced[callee] for op, callee in calls if op in info.forward_ops}
        return reduced[owner]

    def _step_ops(self, mark: str) -> Iterator[tuple[Site, StepOp]]:
        for site, accesses in self._structure.items():
            yield site, StepOp(Mark.WRITES, (mark,), accesses=tuple(accesses))
        for (instance, op), floats in self._floats.items():
            kind = Mark.WRITES if self._stores_address(self._info[instance], op) else Mark.FLOATS
            yield (instance, op), StepOp(kind, (mark,), floats=tuple(floats))
        for site in self._excluded:
            if site[0].summary.ops[site[1]].results[0].type == build.pointer():
                yield site, StepOp(Mark.EXCLUDED, (mark,))
        for instance, op in self.followed:
            yield (instance, op), self._info[instance].step_ops[op]._replace(marks=(mark,))

    def _changes_shadows(self, info: FunctionInfo, op: int) -> bool:
        summary = info.summary
        if op in info.step_ops and info.step_ops[op].kind is not Mark.EXCLUDED:
            return any(summary.number.get(value) in info.shadowed for value in self._values(info.instance, op))
        return self._stores_address(info, op)

    @staticmethod
    def _stores_address(info: FunctionInfo, op: int) -> bool:
        summary = info.summary
        if op in stated_effects(summary) or not has_field(info, op, "address", "union"):
            return False
        written = (touch.place.value for touch in summary.touches_of.get(op, ()) if touch.is_write)
        return any(value in info.addresses and summary.shapes[value] is Shape.ADDRESS for value in written)
