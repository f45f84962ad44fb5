"""Finds what a checkpointed loop must not do again, and what it must record in its place.

An op that touches the outside world runs only in the loop's first pass. It gets a mark here, by which the
sweeps' copies of it are found later, and made to record what it gives or to play that back.
"""

from collections import defaultdict
from collections.abc import Iterator

from mlir import ir

from cotan._analysis.constraints import CallLink, Touch
from cotan._analysis.effects import Order, Site, Stated, memory_effects, open_calls, stated_effects, tag, unknown_calls
from cotan._analysis.function_info import Problem
from cotan._analysis.graphs import children, reach
from cotan._analysis.instances import CallTree, Instance
from cotan._analysis.model_table import callee_name
from cotan._analysis.opaque import reachable_globals
from cotan._analysis.points_to import SHARED, TABLE, Region
from cotan._analysis.summary import Shape
from cotan._ir.layout import is_float
from cotan._ir.walk import body_of, has_linkage, is_used, nested_ops
from cotan._prepare.symbols import named_symbols
from cotan.rules import Bytes, Channel, Concurrent, Inactive, Load, Numbers, build, is_address
from cotan.rules._registry import find_function_model

ONCE = "cotan.once"
"""Marks an op that runs only in the first pass. It lists `results` if those are recorded, and `watched` if the op may
change memory of which its model does not tell the extent."""
CHECKED = "cotan.checked"
"""Marks a load whose value goes into a checksum, which each pass must end with."""
REMOVE = "or do not checkpoint the loop"
NOT_AT_HIGHER_ORDER = (
    "its derivative is differentiated again; count its steps, and keep its state in arrays of its own function"
)


class RefusedError(Exception):
    def __init__(self, cause: str, remedy: str) -> None:
        self.problem = Problem(f"cannot checkpoint this loop: {cause}", remedy)
        self.advice = f"{cause}; {remedy.removesuffix(f', {REMOVE}')}"


class UnprovedError(RefusedError):
    """The analyses fall short, by no fault of the loop's. It is taped with a warning, which gives the same result."""


def name_of(op: ir.OpView) -> str:
    return f"'{callee_name(op) or op.operation.name}'"


class Recording:
    def __init__(self, tree: CallTree, owner: Instance, sites: set[Site], faulting: set[Site]) -> None:
        """`faulting` are the calls that end the derivative if they are made, so their effects do not matter."""
        self._tree, self._owner, self._sites, self._faulting = tree, owner, sites, faulting
        self._instances = [each for each in tree.instances if each is owner or (each, 0) in sites]
        self.once: dict[Site, set[Region]] = {}
        """Each op that runs once, with the memory that it may change anywhere."""
        self._checked: list[Site] = []
        self.written: dict[Region, None] = {}
        """Memory that the loop's ops write without a record of it among their touches."""
        self.overwritten: list[tuple[Instance, int, Region]] = []
        """The part of that whose bytes the ops' models tell, each with its op."""
        self.scribbled: list[tuple[Instance, int, Region]] = []
        """The rest of it, likewise."""
        for instance in self._instances:
            self._add(instance)
        self._made = {
            self._place(each, channel) for each, _, effects in self._stated_inside() for channel, _ in effects.opened
        }
        self.lent = self._find_lent()
        """Memory that no snapshot need hold."""
        self.reads: dict[Region, list[tuple[Instance, Touch]]] = defaultdict(list)
        """By the ops that are repeated."""
        for instance in self._instances:
            for touch in instance.summary.touches:
                pointer = tree.pointer(instance.base + touch.place.value)
                if (
                    not touch.is_write
                    and not instance.summary.models[touch.op].is_hint
                    and self.is_repeated(instance, touch)
                    and pointer.origins & ~SHARED != TABLE
                    and pointer.region not in self.lent
                ):
                    self.reads[pointer.region].append((instance, touch))
        self.watched = {region for regions in self.once.values() for region in regions if region in self.reads}
        """What the loop reads, and an op that runs once may change anywhere."""
        self.exposed = self.watched.union(
            *(self._reach(each, call) for each in tree.instances for call in self._unbounded_calls(each))
        )
        """What unknown code may change, within the loop or elsewhere."""

    def is_repeated(self, instance: Instance, touch: Touch) -> bool:
        return (instance, touch.op) in self._sites and (instance, touch.op) not in self.once

    def _region(self, instance: Instance, value: ir.Value | int) -> Region:
        return self._tree.pointer(
            instance.base + (value if isinstance(value, int) else instance.summary.number[value])
        ).locate()

    def _unbounded_calls(self, instance: Instance) -> Iterator[CallLink]:
        """Those that may write memory, and of which nothing says where."""
        stated = stated_effects(instance.summary)
        for call in open_calls(self._tree, instance):
            known = memory_effects(self._tree, call)
            may_write = known in ("", "None") or "write" in known
            if may_write and call.op not in stated and (instance, call.op) not in self._faulting:
                yield call

    def _reach(self, instance: Instance, call: CallLink) -> set[Region]:
        shapes = instance.summary.shapes
        given = [self._region(instance, each) for each in call.arguments if shapes[each] is Shape.ADDRESS]
        for each in call.arguments:
            given += children(self._region(instance, each)) if shapes[each] is Shape.CARRIER else ()
        return reach([*given, *reachable_globals(self._tree)], children)

    def _add(self, instance: Instance) -> None:
        summary = instance.summary
        for call in unknown_calls(self._tree, instance):
            if (site := (instance, call.op)) in self._faulting:
                continue
            if site in self._sites and not summary.models[call.op].is_on_device:
                self.once[instance, call.op] = set()
        for call in self._unbounded_calls(instance):
            if (instance, call.op) in self._sites:
                self.once[instance, call.op] = self._reach(instance, call)
        for op, effects in stated_effects(summary).items():
            if (instance, op) not in self._sites or summary.models[op].is_on_device:
                continue
            written = self._written(instance, op, effects)
            if not effects.is_outside:
                self.written.update(dict.fromkeys(region for regions in written.values() for region in regions))
                self.scribbled += ((instance, op, region) for regions in written.values() for region in regions)
                continue
            for each in effects.overwritten:
                own = [self._region(instance, each.address)] if each.address not in written else []
                regions = written.pop(each.address, own)
                self.written.update(dict.fromkeys(regions))
                self.overwritten += ((instance, op, region) for region in regions)
            for region in self._written_late() if op in summary.completions else ():
                self.written[region] = None
                self.overwritten.append((instance, op, region))
            self.once[instance, op] = {region for regions in written.values() for region in regions}

    def _written_late(self) -> list[Region]:
        """An op that completes writes may complete those that were asked for before the loop."""
        late = ((each, touch) for each in self._tree.instances for touch in each.summary.late_writes)
        return list(dict.fromkeys(self._region(each, touch.place.value) for each, touch in late))

    def _written(self, instance: Instance, op: int, effects: Stated) -> dict[ir.Value, list[Region]]:
        """What an op writes through each address."""
        summary = instance.summary
        addresses = [summary.values[touch.place.value] for touch in summary.touches_of.get(op, ()) if touch.is_write]
        written = {each: [self._region(instance, each)] for each in addresses if not effects.is_stream(each)}
        if any(call.op == op for call in instance.opaque_calls):
            for target in (move.target for move in effects.moves):
                if isinstance(target, Numbers | Bytes):
                    written[target.address] = list(reach(children(self._region(instance, target.address)), children))
                elif isinstance(target, ir.Value) and is_address(target.type):
                    written[target] = [self._region(instance, target)]
        return written

    def _is_heeded(self, site: Site) -> bool:
        """Whether an op that is repeated needs a result that only the first pass can give."""
        instance, op = site
        effects = stated_effects(instance.summary).get(op)
        if effects and effects.returned is not None and not effects.may_return_null:
            return False
        users = (use.owner for result in instance.summary.ops[op].results for use in result.uses)
        return any((instance, instance.summary.op_number.get(user)) not in self.once for user in users)

    def _records(self, site: Site) -> bool:
        effects = stated_effects(site[0].summary).get(site[1])
        return self._is_heeded(site) or bool(effects and effects.overwritten) or bool(self.once[site] & self.watched)

    def is_concurrent(self, site: Site) -> bool:
        """Whether threads that start within the loop run an op."""
        for instance, op in Order.chain(site).items():
            while (op := instance.summary.parents[op]) >= 0:
                if (instance, op) in self._sites and isinstance(instance.summary.models[op], Concurrent):
                    return True
        return False

    def is_watched_often(self, region: Region) -> bool:
        """Whether an op that may change it anywhere lies in a loop within the step."""

        def depth(site: Site) -> int:
            loops = 0
            for instance, op in Order.chain(site).items():
                while (op := instance.summary.parents[op]) >= 0:
                    loops += (instance, op) in self._sites and instance.summary.models[op].repeats
            return loops

        return any(region in regions and depth(site) for site, regions in self.once.items())

    def check(self, private: set[Region]) -> None:
        """`private` is the memory that the loop allocates."""
        freed = {
            self._region(each, value)
            for each in self._instances
            for op, value in each.summary.freed
            if (each, op) in self._sites
        }
        callees = (
            callee for each in self._instances for op, callee in each.callees.items() if (each, op) in self._sites
        )
        is_recursive = self._owner in callees
        for site, regions in self.once.items():
            instance, op = site[0], site[0].summary.ops[site[1]]
            if is_recursive:
                raise RefusedError(
                    f"it calls its own function, and {name_of(op)} cannot run again",
                    f"call that outside the loop, {REMOVE}",
                )
            if self._records(site) and self.is_concurrent(site):
                raise RefusedError(
                    f"what {name_of(op)} gives on several threads cannot be recorded",
                    f"call it from one thread, {REMOVE}",
                )
            if regions & self.watched & private:
                raise RefusedError(
                    f"{name_of(op)} may write memory that lasts for one iteration, which cannot be recorded",
                    f"give it a variable that is declared before the loop, {REMOVE}",
                )
            effects = stated_effects(instance.summary).get(site[1])
            given = {self._region(instance, each) for each in op.results if is_address(each.type)}
            if not (effects and effects.returned is not None) and given & (self.reads.keys() | freed):
                raise RefusedError(
                    f"the memory that {name_of(op)} returns may have changed when a step is repeated",
                    f"call it before the loop, {REMOVE}",
                )
        self._check_objects()

    def _stated_inside(self) -> Iterator[tuple[Instance, int, Stated]]:
        for instance in self._instances:
            yield from (
                (instance, op, each)
                for op, each in stated_effects(instance.summary).items()
                if (instance, op) in self._sites
            )

    def _find_lent(self) -> set[Region]:
        """The contents of objects that each iteration makes anew, and the library's own variables, such as `errno`."""
        lenders = [
            (self._region(instance, instance.summary.ops[op].results[0]), self._place(instance, each.returned))
            for instance in self._tree.instances
            for op, each in stated_effects(instance.summary).items()
            if isinstance(each.returned, Channel) and not each.returned.is_outside
        ]
        lent: set[Region] = set()
        while new := {region for region, place in lenders if place in self._made or place[0] in (None, *lent)} - lent:
            lent |= new
        return lent | self._find_handles()

    def _find_handles(self) -> set[Region]:
        """What a library makes within a step and only it looks into, such as the state of a Fortran `write` to text."""
        made: set[Region] = set()
        for instance, op, _ in self._stated_inside():
            results, operands = (
                {self._region(instance, each) for each in values if is_address(each.type)}
                for values in (instance.summary.ops[op].results, instance.summary.ops[op].operands)
            )
            made |= results - operands
        for instance in self._tree.instances if made else ():
            for touch in instance.summary.touches:
                if (instance, touch.op) not in self._sites or not isinstance(
                    instance.summary.models[touch.op], Inactive
                ):
                    made.discard(self._region(instance, touch.place.value))
        return made

    def _check_objects(self) -> None:
        """A snapshot of a string would hold the address of its characters, which may since have been freed."""
        for instance, _, effects in self._stated_inside():
            for target in (move.target for move in effects.moves):
                if isinstance(target, Channel) and not target.is_outside:
                    place = self._place(instance, target)
                    if place not in self._made and place[0] not in (None, *self.lent):
                        cause = f"it changes a {target.kind} that outlives an iteration"
                        raise RefusedError(cause, f"declare that within the loop, {REMOVE}")

    def _place(self, instance: Instance, channel: Channel) -> tuple[Region | None, int]:
        if channel.handle is None:
            return None, 0
        pointer = self._tree.pointer(instance.base + instance.summary.number[channel.handle])
        return pointer.locate(), pointer.offset

    def _copied_to(self, instance: Instance, op: int) -> list[Region]:
        summary = instance.summary
        is_copy = len(summary.models[op].accessed_bytes(summary.ops[op])) == 2
        return [
            self._region(instance, each.place.value) for each in summary.touches_of[op] if is_copy and each.is_write
        ]

    def _final_reads(self, region: Region) -> list[tuple[Instance, Touch]]:
        """Those of a region, and of the memory that it is copied to, other than the copies."""

        def targets(source: Region) -> list[Region]:
            return [each for owner, touch in self.reads.get(source, ()) for each in self._copied_to(owner, touch.op)]

        reads = (pair for each in reach([region], targets) for pair in self.reads.get(each, ()))
        return [(instance, touch) for instance, touch in reads if not self._copied_to(instance, touch.op)]

    def can_check_reads(self, region: Region) -> bool:
        sites = [(instance, touch.op) for instance, touch in self._final_reads(region)]
        return all(
            isinstance(each.summary.models[op], Load) and not self.is_concurrent((each, op)) for each, op in sites
        )

    def check_reads(self, region: Region) -> bool:
        """Has the numbers that are loaded from a region summed in each pass. Says whether there are any."""
        count = len(self._checked)
        for instance, touch in self._final_reads(region):
            op = instance.summary.ops[touch.op]
            element = build.element_type(op.results[0].type)
            holds_address = self._region(instance, op.results[0]).links
            if is_float(element) or (isinstance(element, ir.IntegerType) and not holds_address):
                self._checked.append((instance, touch.op))
        return len(self._checked) > count

    def mark(self) -> None:
        for site, regions in self.once.items():
            instance, op = site
            earlier = instance.summary.ops[op].attributes.get(ONCE, ())
            words = {ir.StringAttr(each).value for each in earlier}
            words |= {"results"} if self._is_heeded(site) else set()
            words |= {"watched"} if regions & self.watched else set()
            tag(instance.summary, op, ONCE, ir.ArrayAttr.get([ir.StringAttr.get(each) for each in sorted(words)]))
        for instance, op in self._checked:
            tag(instance.summary, op, CHECKED)
        self._mark_behind_rules()

    def _mark_behind_rules(self) -> None:
        """A function with a rule of its own is not analysed. Its output can be left out, but no input recorded."""
        program = self._tree.program
        ops = (each.summary.ops[op] for each, op in self._sites if op not in each.callees)
        called = {name for op in ops if (name := callee_name(op)) in program.symbols}

        def body(name: str) -> list[ir.OpView]:
            function = program.symbols[name]
            block = body_of(function) if find_function_model(function.operation.name) else None
            is_library = has_linkage(function, "available_externally")
            return (
                []
                if block is None or is_library or "cotan.function_like" in function.attributes
                else list(nested_ops(block))
            )

        def referred(name: str) -> Iterator[str]:
            calls = [op for op in body(name) if "callee" in op.attributes]
            found = (each for op in (program.symbols[name], *calls) for each in named_symbols(op.operation))
            return filter(program.symbols.__contains__, found)

        analysed = {op for instance in self._tree.instances for op in instance.summary.op_number}
        for op in [op for name in sorted(reach(called, referred)) for op in body(name) if op not in analysed]:
            if program.models.of(op).is_on_device:
                cause = f"a function that has its own rule calls {name_of(op)}, and snapshots cannot follow that"
                raise RefusedError(cause, f"launch kernels outside that function, {REMOVE}")
            if (effects := Stated(op, program.models.of(op))).is_outside:
                gives_operand = effects.returned is not None and not effects.may_return_null
                if effects.overwritten or (any(map(is_used, op.results)) and not gives_operand):
                    raise RefusedError(
                        f"what {name_of(op)} gives within a function that has its own rule cannot be recorded",
                        f"call it outside that function, {REMOVE}",
                    )
                op.attributes[ONCE] = ir.ArrayAttr.get([])
