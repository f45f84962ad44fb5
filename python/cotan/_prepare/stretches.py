"""Wraps stretches of a huge branch graph, each with one entry and one exit, in regions of their own.

Upstream's lifting to `scf` computes dominance anew after each step, so its time is quadratic in the size of a region.
"""

from mlir import ir
from mlir.dialects import cf

from cotan._ir.editing import end_with_yield
from cotan._ir.walk import ops_of, terminator

_FEWEST_BLOCKS, _MOST_BLOCKS = 32, 256
_Graph = dict[ir.Block, list[ir.Block]]


def _post_order(starts: list[ir.Block], edges: _Graph) -> list[ir.Block]:
    order, seen, pending = [], set(), [(start, False) for start in starts]
    while pending:
        block, is_finished = pending.pop()
        if is_finished:
            order.append(block)
        elif block not in seen:
            seen.add(block)
            pending += [(block, True), *((each, False) for each in edges[block])]
    return order


def _post_dominators(successors: _Graph, predecessors: _Graph) -> dict[ir.Block, ir.Block]:
    """The nearest block that all paths from each must pass, if any. The method is Cooper, Harvey and Kennedy's."""
    blocks = _post_order([block for block, targets in successors.items() if not targets], predecessors)
    number, end = {block: position for position, block in enumerate(blocks)}, len(blocks)
    targets = [[number[each] for each in successors[block] if each in number] or [end] for block in blocks]
    nearest, has_changed = {end: end}, True
    while has_changed:
        has_changed = False
        for block in reversed(range(end)):
            common, *others = (each for each in targets[block] if each in nearest)
            for other in others:
                while common != other:
                    common, other = nearest[min(common, other)], max(common, other)
            has_changed |= nearest.get(block) != common
            nearest[block] = common
    return {blocks[block]: blocks[found] for block, found in nearest.items() if found != end}


def _find_stretches(region: ir.Region) -> list[list[ir.Block]]:
    """Each begins with its entry."""
    successors = {block: list(block.successors) for block in region.blocks}
    predecessors = {block: list(block.predecessors) for block in region.blocks}
    beyond = _post_dominators(successors, predecessors)
    stretches, taken = [], {region.blocks[0]}

    def stretch_from(entry: ir.Block) -> list[ir.Block]:
        inside: dict[ir.Block, None] = {}
        last = entry
        while len(inside) < _FEWEST_BLOCKS:
            if last not in beyond or beyond[last] in inside:
                return []
            pending, last = [last], beyond[last]
            while pending:
                if (block := pending.pop()) != last and block not in inside:
                    if block in taken or block not in beyond or len(inside) == _MOST_BLOCKS:
                        return []
                    inside[block] = None
                    pending += successors[block]
        has_one_entry = all(each in inside for block in list(inside)[1:] for each in predecessors[block])
        return list(inside) if has_one_entry else []

    for entry in reversed(_post_order([region.blocks[0]], successors)):
        if entry not in taken and (stretch := stretch_from(entry)):
            stretches.append(stretch)
            taken.update(stretch)
    return stretches


def _redirect(sources: list[ir.Block], old: ir.Block, new: ir.Block) -> None:
    for source in sources:
        targets = terminator(source).successors
        for position in [position for position, target in enumerate(targets) if target == old]:
            targets[position] = new


def _uses_outside(value: ir.Value, inside: set[ir.Block], region: ir.Region) -> list[tuple[ir.OpView, int]]:
    def is_inside(op: ir.Operation) -> bool:
        while op.block.region != region:
            op = op.parent
        return op.block in inside

    return [(use.owner, use.operand_number) for use in value.uses if not is_inside(use.owner.operation)]


def _wrap(stretch: list[ir.Block], region: ir.Region) -> None:
    entry, inside = stretch[0], set(stretch)
    [following] = {each for block in stretch for each in block.successors} - inside
    values = [
        value
        for block in stretch
        for each in (block.arguments, *(op.results for op in ops_of(block)))
        for value in each
    ]
    # What is used later dominates the exit, so it can leave as a result.
    escaping = {value: uses for value in values if (uses := _uses_outside(value, inside, region))}
    site, passed = region.blocks.append(*entry.arguments.types), following.arguments.types
    _redirect([each for each in entry.predecessors if each not in inside], entry, site)
    with ir.InsertionPoint(site):
        holder = ir.Operation.create("scf.execute_region", [*passed, *(each.type for each in escaping)], regions=1)
        cf.br(list(holder.results)[: len(passed)], following)
    inner = holder.regions[0]
    cf.br(list(site.arguments), entry, ip=ir.InsertionPoint(inner.blocks.append()))
    end = inner.blocks.append(*passed)
    end_with_yield(end, [*end.arguments, *escaping])
    _redirect(stretch, following, end)
    for block in stretch:
        block.append_to(inner)
    for result, uses in zip(list(holder.results)[len(passed) :], escaping.values(), strict=True):
        for user, position in uses:
            user.operands[position] = result


def wrap_stretches(region: ir.Region) -> None:
    """Expects only `cf` branches, and no unreachable block."""
    while len(region.blocks) > _MOST_BLOCKS and (stretches := _find_stretches(region)):
        for stretch in stretches:
            _wrap(stretch, region)
