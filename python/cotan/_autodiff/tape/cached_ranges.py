"""Tapes the memory that a nest of two loops reads again and again once, and not each value as it is loaded.

A product of a matrix and a vector that is later overwritten then stores n numbers, not n * n.
"""

from collections.abc import Callable

from mlir import ir

from cotan._autodiff.state import Frame
from cotan._ir.layout import size_of
from cotan._optimize.accesses import copy_of, is_short, slope
from cotan.dialects import cotan
from cotan.rules import build
from cotan.rules.build import integer_op

_WIDEST_STEP = 4
"""In cells. Wider steps would make a window mostly gaps."""
_DEPTH = 12


class Window:
    """The bytes that one load reads during one run of the loop around its own."""

    def __init__(self, load: ir.OpView, is_pure: Callable[[ir.OpView], bool]) -> None:
        self._load, self._is_pure = load, is_pure
        self._inner = load.operation.parent
        self._outer = self._inner.parent
        self._size = size_of(load.results[0].type)

    def pays(self) -> bool:
        inner, outer = self._inner, self._outer
        if self._load.operation.name != "llvm.load" or outer is None or {inner.name, outer.name} != {"scf.for"}:
            return False
        if is_short(inner) or is_short(outer):
            return False
        if any(
            build.constant_value(loop.operands[2]) != 1 or "unsignedCmp" in loop.attributes for loop in (inner, outer)
        ):
            return False
        address = self._load.operands[0]
        if address.type != build.pointer() or self._is_inside(self._chain()[0]):
            return False
        slopes = [slope(address, build.block_of(loop).arguments[0], self._is_inside) for loop in (inner, outer)]
        is_narrow = all(each is not None and abs(each) <= _WIDEST_STEP * self._size for each in slopes)
        return is_narrow and all(self._is_computable(bound) for bound in list(inner.operands)[:2])

    def _is_inside(self, value: ir.Value) -> bool:
        block = value.owner if isinstance(value.owner, ir.Block) else value.owner.operation.block
        return block in (build.block_of(self._inner), build.block_of(self._outer))

    def _is_counter(self, value: ir.Value) -> bool:
        return isinstance(value, ir.BlockArgument) and value.arg_number == 0

    def _is_computable(self, value: ir.Value, depth: int = _DEPTH) -> bool:
        """Whether a value follows from the counters and from what is defined before the nest."""
        if not self._is_inside(value) or self._is_counter(value):
            return True
        if not depth or not isinstance(value, ir.OpResult) or not self._is_pure(value.owner):
            return False
        return all(self._is_computable(operand, depth - 1) for operand in value.owner.operands)

    def _chain(self) -> tuple[ir.Value, list[ir.OpView]]:
        """The pointer from outside the nest that the address is made from, and the offsets that lead from it."""
        base, offsets = self._load.operands[0], []
        while (
            self._is_inside(base)
            and isinstance(base, ir.OpResult)
            and base.owner.operation.name == "llvm.getelementptr"
        ):
            offsets.append(base.owner)
            base = base.owner.operands[0]
        return base, offsets[::-1]

    def _extremes(self, base: ir.Value) -> list[ir.Value]:
        """Builds a loop that finds the least and the greatest offset from `base` at which a load starts."""
        i64, outer_counter, inner_counter = (
            build.i64(),
            *(build.block_of(loop).arguments[0] for loop in (self._outer, self._inner)),
        )
        empty = [build.constant(i64, 1 << 60), build.constant(i64, -(1 << 60))]
        loop = build.op("scf.for", [*list(self._outer.operands)[:3], *empty], [i64, i64], regions=1)
        with ir.InsertionPoint(body := loop.regions[0].blocks.append(outer_counter.type, i64, i64)):
            counter, *so_far = body.arguments
            built = {outer_counter: counter}
            low, high = (copy_of(bound, built, self._is_inside) for bound in list(self._inner.operands)[:2])

            def widen() -> list[ir.Value]:
                least, greatest = so_far
                for end in (low, integer_op("subi", high, 1)):
                    address = copy_of(self._load.operands[0], {**built, inner_counter: end}, self._is_inside)
                    offset = build.value(
                        "arith.subi", [build.value("llvm.ptrtoint", [each], i64) for each in (address, base)]
                    )
                    least, greatest = integer_op("minsi", least, offset), integer_op("maxsi", greatest, offset)
                return [least, greatest]

            build.op("scf.yield", build.choose(build.compare("slt", low, high), [i64, i64], widen, lambda: so_far))
        return list(loop.results)

    def open(self, frame: Frame) -> None:
        """Copies the window to the tape before the nest, and makes the load read that copy."""
        base, offsets = self._chain()
        with ir.InsertionPoint(self._outer), self._load.location:
            least, greatest = self._extremes(base)
            size = integer_op("maxsi", integer_op("addi", integer_op("subi", greatest, least), self._size), 0)
            copy = cotan.tape_alloc(frame.get_tape(), size, 8)
            build.memcpy(copy, build.byte_offset(base, least), size)
            address = build.byte_offset(copy, integer_op("muli", least, -1))
        with ir.InsertionPoint(self._load):
            for offset in offsets:
                moved = offset.operation.clone()
                moved.operands[0] = address
                moved.attributes["noWrapFlags"] = ir.IntegerAttr.get(ir.IntegerType.get_signless(32), 0)
                address = moved.result
        self._load.operands[0] = address
        self._load.attributes["alignment"] = build.integer(1)
        if tag := frame.alias_tag("tape", "window"):
            self._load.attributes["tbaa"] = tag
