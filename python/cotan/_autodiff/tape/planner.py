"""The planner's second step: decides, block by block, which values are stored and which are recomputed.

Blocks are planned from the inside out. A value of an outer block counts as free, since it is stored once for all the
runs of the inner one; using it makes it a need of that outer block.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from mlir import ir

from cotan import _tuning as tuning
from cotan._analysis.function_info import CachedRange
from cotan._autodiff.state import Frame, SharedCopy
from cotan._autodiff.tape import explanation
from cotan._autodiff.tape.cached_ranges import cache_range
from cotan._autodiff.tape.storage import Storage, storage_for
from cotan._autodiff.threads import separate_tapes
from cotan._ir.editing import hold, replace_op
from cotan._ir.layout import size_of
from cotan._ir.min_cut import INFINITE, SINK, SOURCE, Network
from cotan._ir.walk import is_used, with_nested
from cotan.rules import Cost, build
from cotan.rules._registry import model_of_type_class

Use = tuple[ir.OpView, int, ir.Value]
_BEYOND_CACHE = 3
"""How much dearer a byte is on a tape that may outgrow the cache."""
_ON_A_GPU = 16
"""There, arithmetic is cheap, and a tape may cost a kernel that measures it."""
_LANES = 4
"""In a nest whose arrays are apart, arithmetic is likely to be vectorized, and so is that much cheaper."""
_WEIGHTS = {"weigh": 1, "store": 1 << 16, "recompute": 0}


def _operands_within(op: ir.OpView) -> Iterator[Use]:
    return ((inner, index, operand) for inner in with_nested(op) for index, operand in enumerate(inner.operands))


def _uses_across(values: Iterable[ir.Value], forward: ir.Block, reverse: ir.Block) -> list[tuple[ir.OpView, list[Use]]]:
    """The ops of the reverse block that use any of some forward values, themselves or inside, with those uses.

    It climbs from each use. To walk down the reverse block would take time quadratic in the depth of nesting.
    """
    found: dict[ir.Operation, list[Use]] = defaultdict(list)
    holders: dict[ir.Block, ir.Operation | None] = {forward: None}
    for value in values:
        for use in value.uses:
            user = use.owner
            top, climbed = user.operation, []
            while top is not None and (block := top.block) != reverse:
                if block in holders:
                    top = holders[block]
                    break
                climbed.append(block)
                top = top.parent if top.parent.parent is not None else None
            holders.update(dict.fromkeys(climbed, top))
            if top is not None:
                found[top].append((user, use.operand_number, value))
    return [(op, uses) for op in reverse if (uses := found.get(op.operation))] if found else []


def _anchor(block: ir.Block) -> ir.Operation:
    with ir.InsertionPoint.at_block_begin(block):
        return hold()


def _makers(block: ir.Block) -> dict[ir.Value, ir.OpView | None]:
    """The op that defines each value of a block; None for its arguments."""
    return dict.fromkeys(block.arguments) | {result: op for op in block for result in op.results}


def _storage_cost(value: ir.Value) -> int:
    model = model_of_type_class(value.type)
    return Cost.BYTE * (model.size(value.type) if model else size_of(value.type))


class Planner:
    def __init__(self, frame: Frame) -> None:
        self._frame, self._models = frame, frame.job.models
        self._pinned = {value for scope, _ in frame.scopes for value in scope.known.values()}
        self._dearness = _ON_A_GPU if frame.job.is_on_device else _BEYOND_CACHE

    def plan_scopes(self) -> None:
        # Building an op anew spoils the handles of its blocks, so each block is found again through an op inside it.
        scopes = [(scope, _anchor(scope.forward), _anchor(reverse)) for scope, reverse in self._frame.scopes]
        for scope, *anchors in scopes:
            forward, reverse = (anchor.block for anchor in anchors)
            for anchor in anchors:
                anchor.erase()
            storage = storage_for(replace(scope, forward=forward), reverse, self._frame, self.is_pure)
            self.plan(forward, reverse, scope.known, storage)
        separate_tapes(self._frame)

    def _cost(self, op: ir.OpView) -> int | None:
        frame = self._frame
        is_repeatable = any(op.results[0] in each for each in (frame.reloadable, frame.cacheable, frame.copied))
        cost = Cost.LOAD if is_repeatable else self._models.of(op).cost_of(op)
        return cost and cost * _WEIGHTS[tuning.current().planner]

    def _traffic(self, value: ir.Value) -> int:
        """The tape of a fused loop stays in the cache, and the costs of tensor ops allow for theirs."""
        is_cached = self._frame.fused_loop is not None or isinstance(value.type, ir.RankedTensorType)
        return 1 if is_cached else self._dearness

    def is_pure(self, op: ir.OpView) -> bool:
        return not len(op.regions) and self._models.of(op).cost is not None

    def plan(
        self,
        forward: ir.Block,
        reverse: ir.Block,
        known: Mapping[ir.Value, ir.Value],
        storage: Storage,
    ) -> None:
        """Rewrites the reverse block so that it uses nothing that the forward block defines."""
        self._erase_unused(reverse)
        moved = self._move_to_forward(forward, reverse)
        makers = _makers(forward)
        needed = list(dict.fromkeys(use[2] for _, uses in _uses_across(makers, forward, reverse) for use in uses))
        stored, recomputed = self._cut(needed, makers, known, moved)
        if originals := self._cache_ranges([value for value in makers if value in self._frame.cacheable], recomputed):
            makers = _makers(forward)
            stored, recomputed = self._cut(needed, makers, known, moved)
        for value in stored if explanation.is_explaining() else ():
            model = None if (op := makers[value]) is None else self._models.of(op)
            explanation.explain(self._frame, forward, value, op, model, _storage_cost(value) // Cost.BYTE)
        anchors = _anchor(forward), _anchor(reverse)
        storage.save(stored)
        forward, reverse = (anchor.block for anchor in anchors)
        for anchor in anchors:
            anchor.erase()

        available = dict(known)
        for user, found in _uses_across(needed, forward, reverse):
            with ir.InsertionPoint(user), user.location:
                for op, index, value in found:
                    op.operands[index] = self._materialize(value, makers, recomputed, available, storage)
        # The forward sweep finds the memory itself in the cache.
        for copied, original in originals:
            self._frame.reloadable.discard(copied)
            replace_op(copied.owner, [original])
        for op in reversed(moved):
            self._erase_if_unused(op)

    def _cache_ranges(self, offered: list[ir.Value], recomputed: set[ir.Value]) -> list[tuple[ir.Value, ir.Value]]:
        """Makes the copies that the cut has paid for."""
        chosen: dict[CachedRange, list[ir.OpView]] = defaultdict(list)
        for value in offered:
            copy = self._frame.cacheable.pop(value)
            if value in recomputed:
                chosen[copy].append(value.owner)
                self._frame.reloadable.add(value)
        originals = []
        for copy, loads in chosen.items():
            explanation.explain_range(self._frame, loads[0], copy.depth)
            originals += cache_range(loads, copy.depth, self._frame)
        return originals

    def _erase_if_unused(self, op: ir.OpView) -> None:
        if all(not is_used(result) and result not in self._pinned for result in op.results):
            op.erase()

    def _erase_unused(self, block: ir.Block) -> None:
        for op in reversed(list(block)):
            if len(op.results) and self._models.of(op).cost_of(op) is not None:
                self._erase_if_unused(op)

    def _move_to_forward(self, forward: ir.Block, reverse: ir.Block) -> list[ir.OpView]:
        """Gives the cut the choice of storing a partial derivative, or an extent, in place of what it is made from."""
        local = {value for op in forward for value in op.results} | set(forward.arguments)
        terminator, moved = build.last_op(forward), []
        for op in list(reverse):
            operands = list(op.operands)
            if len(op.results) and all(operand in local for operand in operands) and self.is_pure(op):
                if any(result in self._pinned for result in op.results):
                    continue
                op.move_before(terminator)
                local.update(op.results)
                moved.append(op)
        return moved

    def _cut(
        self,
        needed: list[ir.Value],
        makers: Mapping[ir.Value, ir.OpView | None],
        known: Mapping[ir.Value, ir.Value],
        moved: list[ir.OpView],
    ) -> tuple[list[ir.Value], set[ir.Value]]:
        """Each value is an edge, which the cut crosses if it is stored. What lies after the cut is recomputed."""
        network, runs_once_anyway = Network(), set(moved)
        edges: dict[ir.Value, tuple[int, int]] = {}
        copies: dict[CachedRange | SharedCopy, int] = {}
        speed_up = _LANES if not self._frame.copied.keys().isdisjoint(makers) else 1
        pending: list[ir.Value] = []

        def require(value: ir.Value, by: int) -> None:
            if value not in makers or value in known:
                return
            if value not in edges:
                edges[value] = (network.add_node(), network.add_node())
                network.add_edge(*edges[value], _storage_cost(value) * self._traffic(value) * speed_up)
                pending.append(value)
            network.add_edge(edges[value][1], by, INFINITE)

        for value in needed:
            require(value, SINK)
        while pending:
            value = pending.pop()
            op = makers[value]
            cost = None if op is None else self._cost(op)
            if op is None or cost is None:
                network.add_edge(SOURCE, edges[value][0], INFINITE)
                continue
            if copy := self._frame.cacheable.get(value) or self._frame.copied.get(value):
                # All the loads that share a copy pay for it once, and a little more for its own pass over memory.
                if copy not in copies:
                    copies[copy] = network.add_node()
                    network.add_edge(
                        SOURCE, copies[copy], copy.size * (Cost.BYTE * self._traffic(value) * speed_up + 1)
                    )
                network.add_edge(copies[copy], edges[value][0], INFINITE)
            if cost and op not in runs_once_anyway:
                is_call = (self._models.of(op).cost or 0) >= Cost.LIBRARY
                network.add_edge(SOURCE, edges[value][0], cost * speed_up if is_call else cost)
            for _, _, operand in _operands_within(op):
                require(operand, edges[value][0])
        after = network.sink_side()
        recomputed = {value for value, (made, _) in edges.items() if made in after}
        return [value for value, (made, used) in edges.items() if used in after and made not in after], recomputed

    def _materialize(
        self,
        wanted: ir.Value,
        makers: Mapping[ir.Value, ir.OpView | None],
        recomputed: set[ir.Value],
        available: dict[ir.Value, ir.Value],
        storage: Storage,
    ) -> ir.Value:
        pending = [wanted]
        while pending:
            value, op = pending[-1], makers[pending[-1]]
            if value in available:
                pending.pop()
            elif op is None or value not in recomputed:
                available[value] = storage.restore(value)
            elif missing := [each for _, _, each in _operands_within(op) if each in makers and each not in available]:
                pending += missing
            else:
                again = op.operation.clone().opview
                for user, index, operand in list(_operands_within(again)):
                    user.operands[index] = available.get(operand, operand)
                if copy := self._frame.copied.get(value):
                    copy.redirect(op, again)
                available.update(zip(op.results, again.results, strict=True))
        return available[wanted]
