"""Computes, as a request starts, the addresses of those accesses that its arguments and globals determine."""

from collections.abc import Mapping
from typing import NamedTuple

from mlir import ir
from mlir.dialects import llvm

from cotan._analysis.constraints import CallLink, Touch
from cotan._analysis.instances import INACTIVE, CallTree, Instance
from cotan._analysis.overwrites import Footprint
from cotan._analysis.points_to import CAN_BE_SHADOWED, DUP, HEAP, OWNED, STACK
from cotan._ir.layout import size_of
from cotan.dialects.cotan import mark_measured
from cotan.dialects.kernels import is_for_device, register_number, registers
from cotan.rules import PREDICATES, Calculation, Load, Store, View, build, calculation_of
from cotan.rules._registry import find_global_model

_NEED_CONSTANTS = ("shli", "shrsi", "shrui", "divsi", "divui", "remsi", "remui")
_BELOW = ("ne", "slt", "sle", "ult", "ule")
"""Counting one iteration too few does no harm."""
_DEEPEST = 40

Loop = tuple[Instance, int]


class Known(NamedTuple):
    """An integer or an address, as an `i64`, in the first iteration of every loop: `base + offset`."""

    base: ir.Value
    offset: int = 0
    strides: Mapping[Loop, ir.Value] = {}
    """What each iteration of a loop adds."""
    irregular: frozenset[Loop] = frozenset()
    """The loops in which it changes in any other way."""
    is_loaded: bool = False
    """Whether it comes from a pointer that was found in memory."""

    @property
    def loops(self) -> frozenset[Loop]:
        return self.irregular.union(self.strides)

    def value(self) -> ir.Value:
        return _arithmetic("addi", self.base, build.word(self.offset)) if self.offset else self.base


class ByteRange(NamedTuple):
    """Some of the bytes that an access touches if `condition` holds, and never any others."""

    start: Known
    size: int
    condition: ir.Value | None = None
    dimensions: tuple[tuple[ir.Value, ir.Value], ...] = ()
    """A stride and a count for at most two loops."""


def _arithmetic(name: str, left: ir.Value, right: ir.Value) -> ir.Value:
    """With no promise about overflow, as the operands may be garbage that the function never looks at."""
    return build.value(f"arith.{name}", [left, right])


def as_integer(value: ir.Value) -> ir.Value:
    mark_measured(value)
    if isinstance(value.type, llvm.PointerType) and value.type.address_space:
        value = build.value("llvm.addrspacecast", [value], build.pointer())
    if value.type == build.pointer():
        return build.value("llvm.ptrtoint", [value], build.i64())
    return build.to_integer(value, build.i64(), signed=value.type != build.i1())


def _is_scalar(type: ir.Type) -> bool:
    is_integer = isinstance(type, ir.IndexType) or (isinstance(type, ir.IntegerType) and type.width <= 64)
    return is_integer or isinstance(type, llvm.PointerType)


def _narrowed(value: ir.Value, type: ir.Type, signed: bool = True) -> ir.Value:
    if not isinstance(type, ir.IntegerType) or type.width == 64:
        return value
    return build.to_integer(build.to_integer(value, type), build.i64(), signed and type.width > 1)


def _passed_on(value: ir.Value) -> ir.Value:
    """Sees through an argument of the second region of an `scf.while`, which is a value of the first."""
    loop = value.owner.owner if isinstance(value, ir.BlockArgument) else None
    if loop is None or loop.operation.name != "scf.while" or value.owner == build.block_of(loop):
        return value
    return build.last_op(build.block_of(loop)).operands[value.arg_number + 1]


def constant_step(current: ir.Value, following: ir.Value) -> int | None:
    made = calculation_of(following)
    if made is None or _passed_on(made.operands[0]) != current:
        return None
    if made.operator == "offset":
        return None if made.scales else made.constant
    return build.constant_value(made.operands[1]) if made.operator == "addi" else None


class EntryValues:
    """Builds at the current insertion point. Memory is read only through the runtime's safe `__cotan_peek`."""

    def __init__(self, tree: CallTree, arguments: Mapping[ir.Value, ir.Value]) -> None:
        self._tree, self._arguments = tree, arguments
        self.is_on_device = is_for_device(tree.program.module)
        self._known: dict[tuple[Instance, ir.Value], Known | None] = {}
        self._conditions: dict[tuple[Instance, ir.Block], tuple[ir.Value | None, frozenset[Loop]] | None] = {}
        self._counts: dict[Loop, ir.Value] = {}
        self._written: dict[object, set[Footprint]] = {}
        for instance in tree.instances:
            for touch in instance.summary.touches:
                op, model = instance.summary.ops[touch.op], instance.summary.models[touch.op]
                is_float = isinstance(model, Store) and not _is_scalar(model.value(op).type)
                if touch.is_write and not is_float and not touch.moves_floats:
                    footprint = self._footprint(instance, touch)
                    self._written.setdefault(footprint.where, set()).add(footprint)

    def _footprint(self, instance: Instance, touch: Touch) -> Footprint:
        pointer = self._tree.pointer(instance.base + touch.place.value)
        return Footprint(pointer.region, None, pointer.offset + touch.place.offset, pointer.stride, touch.size)

    def of(self, instance: Instance, value: ir.Value, depth: int = 0) -> Known | None:
        if (instance, value) not in self._known:
            is_tried = depth < _DEEPEST and _is_scalar(value.type) and value in instance.summary.number
            self._known[instance, value] = self._compute(instance, value, depth + 1) if is_tried else None
        return self._known[instance, value]

    def _compute(self, instance: Instance, value: ir.Value, depth: int) -> Known | None:
        if isinstance(value, ir.BlockArgument):
            return self._block_argument(instance, value, depth)
        op, summary = value.owner, instance.summary
        number, made = summary.number[value], calculation_of(value)
        model = summary.models[summary.defining_op[number]]
        if (constant := build.constant_value(value)) is not None:
            return Known(build.word(constant & 1 if value.type == build.i1() else constant))
        if number in summary.literals:
            return Known(build.word(0))
        if self.is_on_device and register_number(op.operation) is not None:
            return Known(as_integer(op.operation.clone().results[0]))
        if number in summary.named:
            variable = self._tree.program.symbols.get(summary.named[number])
            if variable is None:
                return None
            kind = find_global_model(variable.operation.name)
            return Known(as_integer(kind.address(variable))) if kind and INACTIVE not in variable.attributes else None
        if op.operation.name == "scf.if":
            sides = (build.last_op(region.blocks[0]).operands[value.result_number] for region in op.regions)
            made = Calculation("select", (op.operands[0], *sides))
        elif isinstance(model, View) and model.is_per_thread:
            made = Calculation("address", (op.operands[0],))
        elif isinstance(model, Load) and model.accessed_bytes(op):
            address = self.of(instance, model.address(op), depth)
            return address and self._load(instance, op, address)
        operands = [known for each in (made.operands if made else ()) if (known := self.of(instance, each, depth))]
        return self._apply(made, operands, value.type) if made and len(operands) == len(made.operands) else None

    def _block_argument(self, instance: Instance, value: ir.BlockArgument, depth: int) -> Known | None:
        summary, position = instance.summary, value.arg_number
        if value.owner == summary.block:
            if instance is self._tree.root:
                return Known(as_integer(self._arguments[value]))
            given = self._given(instance, value)
            return given and self.of(*given, depth)
        owner = value.owner.owner
        loop, name = (instance, summary.op_number[owner]), owner.operation.name
        if name == "scf.for" and position == 0:
            low, by = (self.of(instance, owner.operands[at], depth) for at in (0, 2))
            if low is None or by is None:
                return None
            return Known(low.value(), 0, {loop: by.value()}, low.loops | by.loops)
        if name == "scf.for":
            first, following = owner.operands[position + 2], build.last_op(value.owner).operands[position - 1]
        elif name == "scf.while" and value.owner == build.block_of(owner):
            first, following = (
                owner.operands[position],
                _passed_on(build.last_op(build.block_of(owner, 1)).operands[position]),
            )
        elif name == "scf.while":
            return self.of(instance, _passed_on(value), depth)
        elif name == "gpu.launch" and position < 12 and self.is_on_device:
            return Known(as_integer(registers()[position]))
        elif name == "gpu.launch" and position < 12:
            # Each thread checks its own accesses, and the host those of the first.
            sizes = list(owner.operands)[:6]
            return Known(build.word(0)) if position < 6 else self.of(instance, sizes[position - 6], depth)
        else:
            return None
        known = self.of(instance, first, depth)
        if known is None or (step := constant_step(value, following)) is None:
            return known and known._replace(irregular=known.irregular | {loop})
        return known._replace(strides={**known.strides, loop: build.word(step)})

    @staticmethod
    def _sum(left: Known, right: Known) -> Known:
        strides = dict(left.strides)
        for loop, stride in right.strides.items():
            strides[loop] = _arithmetic("addi", strides[loop], stride) if loop in strides else stride
        base, irregular = _arithmetic("addi", left.base, right.base), left.irregular | right.irregular
        return Known(base, left.offset + right.offset, strides, irregular, left.is_loaded or right.is_loaded)

    @staticmethod
    def _scaled(known: Known, factor: Known) -> Known:
        strides = {loop: _arithmetic("muli", stride, factor.value()) for loop, stride in known.strides.items()}
        return Known(_arithmetic("muli", known.value(), factor.value()), 0, strides, known.irregular | factor.loops)

    def _element(self, made: Calculation, operands: list[Known]) -> Known:
        address = operands[0]._replace(offset=operands[0].offset + made.constant)
        for index, scale in zip(operands[1:], made.scales, strict=True):
            address = self._sum(address, self._scaled(index, Known(build.word(scale))))
        return address

    def _load(self, instance: Instance, op: ir.OpView, address: Known) -> Known | None:
        """A cell that the request may write tells nothing, unless it holds a pointer that never gets a shadow."""
        summary, result = instance.summary, op.results[0]
        touches = summary.touches_of.get(summary.op_number[op])
        if not touches:
            return None
        footprint = self._footprint(instance, touches[0])
        if any(map(footprint.may_overlap, self._written.get(footprint.where, ()))):
            origins = self._tree.pointer(instance.base + summary.number[result]).origins
            holder = self._tree.pointer(instance.base + touches[0].place.value).origins
            is_swapped = (holder & DUP or origins & OWNED) and not origins & (HEAP | STACK)
            if self.is_on_device or result.type != build.pointer() or (origins & CAN_BE_SHADOWED and not is_swapped):
                return None
        name, place = "__cotan_peek", address.value()
        if self.is_on_device:
            # A thread cannot ask whether memory is mapped, so it reads only what the function is sure to.
            found = self._condition(instance, op.operation.block)
            if found is None and not self._is_member(instance, summary.values[touches[0].place.value]):
                return None
            name += f"_i{8 * size_of(result.type)}"
            place = place if not found or found[0] is None else build.select(found[0], place, build.word(0))
        (word,) = build.call_library(name, [place], [build.i64()])
        return Known(_narrowed(word, result.type), 0, {}, address.loops, result.type == build.pointer())

    def _is_member(self, instance: Instance, address: ir.Value) -> bool:
        """Whether it lies at a fixed place in a global, or behind one of the request's arguments."""
        summary = instance.summary
        while (made := calculation_of(address)) and made.operator in ("offset", "address") and len(made.operands) == 1:
            address = made.operands[0]
        if summary.number.get(address) in summary.named:
            return True
        if not isinstance(address, ir.BlockArgument) or address.owner != summary.block:
            return False
        return instance is self._tree.root or bool(
            (given := self._given(instance, address)) and self._is_member(*given)
        )

    @staticmethod
    def _given(instance: Instance, argument: ir.BlockArgument) -> tuple[Instance, ir.Value] | None:
        if instance.caller is None:
            return None
        caller, number = instance.caller
        call = next(link for link in caller.summary.links if isinstance(link, CallLink) and link.op == number)
        return caller, caller.summary.values[call.arguments[argument.arg_number]]

    def _apply(self, made: Calculation, operands: list[Known], type: ir.Type) -> Known | None:
        first, name, source = operands[0], made.operator, made.operands[0].type
        loops = frozenset[Loop]().union(*(each.loops for each in operands))
        if name == "offset":
            return self._element(made, operands)
        if name == "unsigned":
            return first._replace(base=_narrowed(_narrowed(first.value(), source, signed=False), type), offset=0)
        if name == "signed" and size_of(type) < size_of(source):
            return first._replace(base=_narrowed(first.value(), type), offset=0)
        if len(operands) == 1:
            return first
        values = [each.value() for each in operands]
        if name == "select":
            chosen = build.select(build.compare("ne", values[0], 0), *values[1:])
            return Known(chosen, 0, {}, loops, operands[1].is_loaded and operands[2].is_loaded)
        if name in PREDICATES:
            return Known(as_integer(build.compare(name, *values)), 0, {}, loops)
        second, constant = operands[1], build.constant_value(made.operands[1])
        if name in _NEED_CONSTANTS and not 0 < (constant or 0) < (64 if "sh" in name else 1 << 62):
            return None
        if name == "addi":
            return self._sum(first, second)
        if name == "subi":
            return self._sum(first, self._scaled(second, Known(build.word(-1))))._replace(is_loaded=False)
        if name == "muli":
            return self._scaled(*((second, first) if second.strides else (first, second)))
        if name == "shli":
            return self._scaled(first, Known(_arithmetic("shli", build.word(1), values[1])))
        left = _narrowed(values[0], type, signed=False) if name.endswith("ui") else values[0]
        return Known(_narrowed(_arithmetic(name, left, values[1]), type), 0, {}, loops)

    def _condition(self, instance: Instance, block: ir.Block) -> tuple[ir.Value | None, frozenset[Loop]] | None:
        """Whether a block runs in the first iteration of all loops, and in which loops that may change."""
        if (instance, block) not in self._conditions:
            self._conditions[instance, block] = self._compute_condition(instance, block)
        return self._conditions[instance, block]

    def _compute_condition(self, instance: Instance, block: ir.Block) -> tuple[ir.Value | None, frozenset[Loop]] | None:
        if block == instance.summary.block:
            if instance.caller is None:
                return None, frozenset()
            caller, call = instance.caller
            return self._condition(caller, caller.summary.ops[call].operation.block)
        owner = block.owner
        name, outer = owner.operation.name, self._condition(instance, owner.operation.block)
        if outer is not None and name == "scf.while":
            if block == build.block_of(owner):
                return outer[0], outer[1] | self._count_while(instance, owner)
            outer = self._condition(instance, build.block_of(owner))
            goes_on = self.of(instance, build.last_op(build.block_of(owner)).operands[0])
            if outer is None or goes_on is None:
                return None
            runs = build.compare("ne", goes_on.value(), 0)
            return (runs if outer[0] is None else _arithmetic("andi", outer[0], runs)), outer[1]
        if outer is None or name not in ("scf.if", "scf.for"):
            return outer
        operands = [known for each in list(owner.operands)[:3] if (known := self.of(instance, each))]
        if len(operands) != min(len(owner.operands), 3):
            return None
        values = [each.value() for each in operands]
        if name == "scf.if":
            runs = build.compare("ne" if block == build.block_of(owner) else "eq", values[0], 0)
        else:
            runs, step = build.compare("slt", *values[:2]), _arithmetic("maxui", values[2], build.word(1))
            length = _arithmetic("subi", values[1], values[0])
            self._counts[instance, instance.summary.op_number[owner]] = _arithmetic("ceildivui", length, step)
        both = runs if outer[0] is None else _arithmetic("andi", outer[0], runs)
        return both, outer[1].union(*(each.loops for each in operands))

    def _count_while(self, instance: Instance, op: ir.OpView) -> frozenset[Loop]:
        """Counts a loop that goes on until a rising number meets a bound. Gives the loops that the count depends on."""
        loop = instance, instance.summary.op_number[op]
        test = calculation_of(build.last_op(build.block_of(op)).operands[0])
        if test is None or test.operator not in _BELOW:
            return frozenset()
        counter, bound = (self.of(instance, each) for each in test.operands)
        if counter is None or bound is None or loop not in counter.strides or loop in counter.irregular | bound.loops:
            return frozenset()
        room = _arithmetic("maxsi", _arithmetic("subi", bound.value(), counter.value()), build.word(0))
        stride = counter.strides[loop]
        more = _arithmetic("ceildivui", room, _arithmetic("maxsi", stride, build.word(1)))
        more = build.select(build.compare("sgt", stride, 0), more, build.word(0))
        # The second region runs once less than the first, and one count serves for both.
        tests_last = len(build.block_of(op, 1).operations) == 1
        self._counts[loop] = _arithmetic("addi" if tests_last else "maxsi", more, build.word(1))
        return (counter.loops | bound.loops) - {loop}

    def extent(self, instance: Instance, touch: Touch) -> ByteRange | None:
        summary = instance.summary
        op = summary.ops[touch.op]
        address = self.of(instance, summary.values[touch.place.value])
        if address is None or (found := self._condition(instance, op.operation.block)) is None:
            return None
        condition, changing = found
        regular = [loop for loop in address.strides if loop not in changing | address.irregular]
        dimensions = [(address.strides[loop], self._counts[loop]) for loop in regular if loop in self._counts]
        if touch.size is None and (runs := summary.models[touch.op].accessed_bytes(op)):
            length = self.of(instance, runs[0][1])
            dimensions = [(build.word(1), length.value())] if length else []
        start = address._replace(offset=address.offset + touch.place.offset)
        return ByteRange(start, touch.size or 1, condition, tuple(dimensions[-2:]))
