"""What a loop does to memory, as the models of its ops and the dependence analysis tell."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement
from typing import Literal

from mlir import ir

from cotan._analysis.affine import Access, Affine, blocks_around, counter_of, is_short
from cotan._analysis.dependence import Dependence
from cotan._analysis.model_table import ModelTable
from cotan._analysis.polynomials import Polynomial
from cotan._analysis.sums import only_sums
from cotan._ir.layout import stored_size
from cotan._ir.walk import inner_first, is_inside, nested_ops
from cotan.dialects.cotan import ARRAY, BUFFER, FALLBACK
from cotan.rules import Cell, Load, build, calculation_of

Copies = dict[ir.Value, ir.Value]
_MOST_RIVALS = 48


@dataclass(eq=False)
class LoopUse:
    """A load, a store, or a sum into a cell."""

    op: ir.OpView
    model: Cell
    kind: Literal["load", "store", "sum"]
    array: str | None
    affine: Affine

    @cached_property
    def access(self) -> Access | None:
        return self.affine.access(self.op, self.model)


def counted_loops(function: ir.OpView) -> list[ir.OpView]:
    """Those that may be long and hot, and count in steps of one. Inner ones come first."""
    loops = [op.opview for op in inner_first(function.operation) if op.name == "scf.for"]
    fallbacks = {build.block_of(loop) for loop in loops if FALLBACK in loop.attributes}
    steady = (loop for loop in loops if build.constant_value(loop.operands[2]) == 1 and not is_short(loop))
    signed = (loop for loop in steady if "unsignedCmp" not in loop.attributes)
    return [loop for loop in signed if not fallbacks or fallbacks.isdisjoint(_blocks_from(loop))]


def _blocks_from(loop: ir.OpView) -> list[ir.Block]:
    return [*blocks_around(loop), build.block_of(loop)]


def is_flat(op: ir.OpView) -> bool:
    """Whether it holds neither a loop nor a branch."""
    return not any(len(each.regions) for region in op.regions for block in region for each in block)


def flat_loops(function: ir.OpView) -> list[ir.OpView]:
    return list(filter(is_flat, counted_loops(function)))


def long_loops(function: ir.OpView) -> list[ir.OpView]:
    """Those that count from zero, as all of a reverse sweep's do."""
    return [loop for loop in counted_loops(function) if build.constant_value(loop.operands[0]) == 0]


def innermost_loops(function: ir.OpView) -> list[ir.OpView]:
    return list(filter(is_flat, long_loops(function)))


def leaf_loops(function: ir.OpView) -> list[ir.OpView]:
    """The long loops that hold no loop, but perhaps branches."""

    def is_leaf(block: ir.Block) -> bool:
        holders = (op for op in block if len(op.regions))
        return all(op.operation.name == "scf.if" and all(is_leaf(b) for r in op.regions for b in r) for op in holders)

    return [op for op in long_loops(function) if is_leaf(build.block_of(op))]


def _name(op: ir.OpView, attribute: str) -> str | None:
    return op.attributes[attribute].value if attribute in op.attributes else None


class LoopEffects:
    """It describes the loop as it was when first asked."""

    def __init__(self, op: ir.OpView, models: ModelTable, may_test: bool = False) -> None:
        """With `may_test`, its answers hold only where `conditions_hold` finds so at run time."""
        self.op, self.body, self.counter, self.models = op, build.block_of(op), counter_of(op), models
        self.affine = Affine()
        self._dependence = Dependence(self.affine, (lambda value: not self.varies(value)) if may_test else None)
        self._varying: dict[ir.Value, bool] = {}

    def conditions_hold(self) -> ir.Value:
        """Builds before the loop."""
        holds, copies = build.constant(build.i1(), 1), Copies()
        for condition in sorted(self._dependence.conditions, key=Polynomial.magnitude):
            margin = self.affine.build(condition, lambda value: copy_of(value, copies, self.is_inside))
            holds = build.integer_op("andi", holds, build.compare("sge", margin, 0))
        return holds

    def is_inside(self, value: ir.Value) -> bool:
        return is_inside(value, self.body)

    def varies(self, value: ir.Value) -> bool:
        """Whether a value may differ between iterations. The planner recomputes bounds wherever it needs them."""
        if value not in self._varying:
            is_inside, made = self.is_inside(value), calculation_of(value)
            is_constant = build.constant_value(value) is not None
            self._varying[value] = is_inside and not is_constant and (not made or any(map(self.varies, made.operands)))
        return self._varying[value]

    @cached_property
    def uses(self) -> list[LoopUse] | None:
        """None if the loop has any other effect."""
        found = []
        for op in nested_ops(self.body):
            name, model = op.operation.name, self.models.of(op)
            if name in ("scf.for", "scf.if", "scf.yield") or model.cost_of(op) is not None:
                continue
            if not isinstance(model, Cell):
                return None
            kind = "sum" if name == "cotan.accumulate" else "load" if isinstance(model, Load) else "store"
            if not (kind == "sum" or (model.is_repeatable(op) if isinstance(model, Load) else model.can_drop(op))):
                return None
            found.append(LoopUse(op, model, kind, _name(op, ARRAY), self.affine))  # type: ignore[arg-type]
        return found

    def stride(self, use: LoopUse, loop: ir.OpView | None = None) -> int | None:
        """How many bytes an access moves with each iteration, of this loop or of one within it."""
        subscripts = map(self.affine.of, (use.model.address(use.op), *use.model.position(use.op)))
        *others, last = (self.affine.stride(each, loop or self.op, self.varies) for each in subscripts)
        if last is None or any(each != 0 for each in others):
            return None
        return last * stored_size(use.model.cell_type(use.op)) if others else last

    def _are_apart(self, first: LoopUse, second: LoopUse) -> bool:
        if first.array and second.array and first.array != second.array:
            return True
        # The buffers that an outer loop swaps are apart within each of its iterations.
        names = [_name(each.op, BUFFER) for each in (first, second)]
        if not names[0] or not names[1]:
            return False
        bases = [each.access.base if each.access else None for each in (first, second)]
        if any(each is None or self.is_inside(self.affine.values[each]) for each in bases):
            return False
        return names[0] != names[1] and names[0].partition(".")[0] == names[1].partition(".")[0]

    def may_meet(self, first: LoopUse, second: LoopUse) -> bool:
        if self._are_apart(first, second):
            return False
        return not first.access or not second.access or self._dependence.may_meet(first.access, second.access, self.op)

    def is_carried(self, first: LoopUse, second: LoopUse) -> bool:
        if self._are_apart(first, second):
            return False
        return (
            not first.access or not second.access or self._dependence.is_carried(first.access, second.access, self.op)
        )

    def is_only_added_to(self, sum: LoopUse) -> bool:
        """Whether nothing in the loop but other sums reaches the cells of a sum."""
        return not any(each.kind != "sum" and self.may_meet(sum, each) for each in self.uses or ())

    @staticmethod
    def may_reorder(carried: ir.Value) -> bool:
        """Whether the loop only adds derivatives to a value that it carries."""
        flags = build.fast_math("reassoc,nsz,contract")
        return only_sums(carried, lambda op: "fastmath" in op.attributes and op.attributes["fastmath"] == flags)

    @cached_property
    def is_order_free(self) -> bool:
        """Whether the iterations may run in any order."""
        return all(map(self.may_reorder, list(self.body.arguments)[1:])) and self.has_independent_accesses

    @cached_property
    def has_independent_accesses(self) -> bool:
        if self.uses is None:
            return False
        for rivals in _by_array(self.uses):
            if len(kinds := {each.kind for each in rivals}) == 1 and kinds != {"store"}:
                continue
            # Each cell of a tape that is only being filled is written once.
            if all(each.op.operation.name == "cotan.tape_store" for each in rivals):
                continue
            pairs = combinations_with_replacement(rivals, 2)
            conflicts = (pair for pair in pairs if pair[0].kind == "store" or pair[0].kind != pair[1].kind)
            if len(rivals) > _MOST_RIVALS or any(self.is_carried(*pair) for pair in conflicts):
                return False
        return True


def is_handed_on(carried: ir.BlockArgument, loop: LoopEffects) -> bool:
    """Whether a value that a loop carries is no recurrence: its next value does not follow from it."""
    following, seen, pending = build.last_op(loop.body).operands[carried.arg_number - 1], {carried}, [carried]
    while pending:
        for user in (use.owner.operation for use in pending.pop().uses):
            if user.block != loop.body:
                return False
            pending += (each for each in user.results if each not in seen)
            seen.update(user.results)
    return following not in seen


def _by_array(uses: Iterable[LoopUse]) -> Iterator[list[LoopUse]]:
    found: dict[str | None, list[LoopUse]] = defaultdict(list)
    for use in uses:
        found[use.array].append(use)
    unnamed = found.pop(None, [])
    return (each + unnamed for each in found.values() or [[]])


def new_loop(limits: list[ir.Value], starts: list[ir.Value]) -> ir.Block:
    """Builds an `scf.for`, and gives its empty body."""
    types = [each.type for each in starts]
    return build.op("scf.for", [*limits, *starts], types, regions=1).regions[0].blocks.append(limits[0].type, *types)


def copy_of(value: ir.Value, copies: Copies, is_inside: Callable[[ir.Value], bool]) -> ir.Value:
    """Builds a value of some loops again outside them, from those that `copies` has."""
    if value not in copies and is_inside(value):
        copy_op(value.owner, copies, is_inside)
    return copies.get(value, value)


def copy_op(op: ir.OpView, copies: Copies, is_inside: Callable[[ir.Value], bool]) -> ir.Operation:
    operands = [copy_of(each, copies, is_inside) for each in op.operands]
    copy = op.operation.clone()
    for number, operand in enumerate(operands):
        copy.operands[number] = operand
    copies.update(zip(op.results, copy.results, strict=True))
    return copy
