"""Finds the accesses that the analyses take to be apart, and that would lose a derivative if they overlapped."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from mlir import ir

from cotan._analysis.constraints import Touch
from cotan._analysis.instances import Instance
from cotan._analysis.overwrites import Events, Footprint
from cotan._analysis.points_to import CAN_BE_SHADOWED, DUP, FOREIGN, GIVEN, GLOBAL, OWNED, Pointer, Region
from cotan._analysis.request import Analysis
from cotan._analysis.rereads import reread_pointers
from cotan.rules import Load, Store, build

Site = tuple[Instance, Touch]


class Hazard(NamedTuple):
    """The reverse rule of `call` reads some regions in place, and later writes reach others that may overlap those."""

    call: ir.OpView
    read: list[Region]
    writes: list[Site]


class HiddenAliases:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._tree = analysis, analysis.tree
        self.sites: dict[Region, list[Site]] = defaultdict(list)
        """The accesses through pointers to memory that the request did not allocate."""
        for instance in self._tree.instances:
            for touch in instance.summary.touches:
                is_pointer = instance.summary.values[touch.place.value].type == build.pointer()
                if is_pointer and (pointer := self.pointer((instance, touch))).origins & (DUP | FOREIGN | GLOBAL):
                    self.sites[pointer.region].append((instance, touch))
        self.linked = {link.region for region in self.sites for link in region.links.values()}
        """The regions that such memory holds pointers to."""

    def pointer(self, site: Site) -> Pointer:
        return self._tree.pointer(site[0].base + site[1].place.value)

    def active(self, origin: int = GIVEN) -> dict[Region, list[Site]]:
        """The accesses to floats that have derivatives in a `dup` argument, or in memory of another origin."""
        regions = self._analysis.activity.active_regions
        found = {region: self.sites[region] for region in self.sites if region in regions}
        return {
            region: [each for each in sites if self.pointer(each).origins & origin] for region, sites in found.items()
        }

    def constant(self, or_owned: bool = False) -> dict[Region, list[Site]]:
        """The accesses to floats without a shadow, or with one in a context, but for reads that reach no output."""
        found = {
            region: [each for each in sites if self._is_constant_use(each, or_owned)]
            for region, sites in self.sites.items()
        }
        return {region: sites for region, sites in found.items() if sites}

    def _is_constant_use(self, site: Site, or_owned: bool) -> bool:
        (instance, touch), pointer = site, self.pointer(site)
        has_floats = pointer.region in self._analysis.contents.with_floats
        is_owned = or_owned and pointer.origins & OWNED and not pointer.origins & GIVEN and not pointer.region.symbols
        if instance.is_muted or (pointer.origins & CAN_BE_SHADOWED and not is_owned) or not has_floats:
            return False
        op, model = instance.summary.ops[touch.op], instance.summary.models[touch.op]
        moved = model.value(op) if isinstance(model, Store) else op.results[0] if isinstance(model, Load) else None
        if moved is not None and moved.type == build.pointer():
            return False
        if moved is None or touch.is_write:
            return True
        return instance.base + instance.summary.number[moved] in self._analysis.activity.useful

    def rule_hazards(self) -> Iterator[Hazard]:
        tree, root = self._tree, self._analysis.root
        rereads = [(instance, each) for instance in tree.instances for each in instance.summary.rereads_in_place]
        if not rereads:
            return
        late = {(tree.root, op) for op in (*root.undone_ops, *root.postponed_ops)}
        writes = [site for sites in self.sites.values() for site in sites if site[1].is_write]
        writes = [site for site in writes if (site[0], site[1].op) not in late]
        events = Events(tree, set())
        for site in writes:
            events.add(site[0], site[1].op, Footprint(site))
        events.solve()
        for instance, reread in rereads:
            pointers = reread_pointers(tree, tree.pointer(instance.base + reread.address), reread)
            read = [region for region in self.sites if any(each.region is region for each in pointers)]
            later = [site for site in writes if events.may_follow(instance, reread.op, Footprint(site))]
            if read and later and reread.op in self._analysis.info[instance].reverse_ops:
                yield Hazard(instance.summary.ops[reread.op], read, later)
