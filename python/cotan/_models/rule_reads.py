"""What a custom reverse rule reads through its primal pointers, and copies of that for it to read instead.

The part of the rule that computes those addresses is run ahead, in the forward sweep, which tells how much to copy.
"""

from collections.abc import Mapping, Sequence

from mlir import ir

from cotan.dialects import cotan
from cotan.rules import build, layout

_OFFSET = "llvm.getelementptr"
_COPIES = ("llvm.intr.memcpy", "llvm.intr.memmove")
_ALIGNMENT = 64
_EQUALITIES = (1, 6, 8, 13)
_FAR = 1 << 62
Span = Sequence[ir.Value]
"""The first offset, and the one after the last."""


def _name(value: ir.Value) -> str:
    return value.owner.operation.name if isinstance(value, ir.OpResult) else ""


def base_of(address: ir.Value) -> ir.Value:
    while _name(address) == _OFFSET:
        address = address.owner.operands[0]
    return address


def _constant_offset(address: ir.Value) -> int | None:
    offset = 0
    while _name(address) == _OFFSET:
        address, *dynamic = (op := address.owner).operands
        if dynamic:
            return None
        type = ir.TypeAttr(op.attributes["elem_type"]).value
        first, *members = op.attributes["rawConstantIndices"]
        offset += first * layout.size_of(type)
        for index in members:
            within, type = layout.member_at(type, index)
            offset += within
    return offset


def _is_pure(op: ir.OpView) -> bool:
    dialect, _, name = op.operation.name.partition(".")
    arithmetic = "add sub mul sdiv udiv srem urem and or xor shl lshr ashr sext zext trunc icmp select freeze"
    others = "getelementptr mlir.constant mlir.zero intr.smax intr.smin intr.umax intr.umin intr.abs"
    others += " extractvalue intr.sadd.with.overflow intr.ssub.with.overflow intr.smul.with.overflow"
    return dialect in ("arith", "index") or (dialect == "llvm" and name in f"{arithmetic} {others}".split())


def _is_only_checked(op: ir.OpView) -> bool:
    """Whether an op makes a number of an address that is only tested, as a sanitizer does, or reported."""
    pending = [op]
    while pending:
        op = pending.pop()
        name = op.operation.name
        if name == "llvm.ptrtoint" or (_is_pure(op) and name != _OFFSET):
            pending += (use.owner for use in op.results[0].uses if op.results[0].type != build.i1())
        elif name != "llvm.call" or "__ubsan_" not in build.callee(op):
            return False
    return True


def _is_ignored(call: ir.OpView, position: int) -> bool:
    """Whether a call says that it does not reach memory through this argument."""
    promised = call.attributes.get("arg_attrs") if "callee" in call.attributes else None
    return promised is not None and "llvm.readnone" in promised[position]


class Reads:
    """Of one pointer. `known` are the rule's parameters that the forward sweep has, and `primals` their primal part."""

    def __init__(
        self,
        pointer: ir.BlockArgument,
        known: Sequence[ir.Value],
        primals: Sequence[ir.Value],
        with_stores: bool = False,
    ) -> None:
        self._with_stores = with_stores
        """Whether the floats that are stored through the pointer count as read."""
        self._pointer, self._known, self._primals = pointer, set(known), set(primals)
        self._seeds = [each for each in list(pointer.owner.arguments)[len(known) :] if layout.is_float(each.type)]
        self._readers: dict[ir.OpView, ir.Value] = {}
        self._needed: set[ir.OpView] = set()
        self.escapes = False
        """Whether the pointer itself matters: it is passed on, written through, or compared with another."""
        self.followed: set[int | None] = set()
        """The offsets of the pointers that are read from the memory. None stands for any."""
        self._find_readers()
        self.is_measurable = not self.escapes and all(map(self._need_reader, self._readers))

    def __bool__(self) -> bool:
        return self.escapes or bool(self._readers)

    def _find_readers(self) -> None:
        shadow = list(self._pointer.owner.arguments)[self._pointer.arg_number + 1 :][:1]
        pending: list[ir.Value] = [self._pointer]
        while pending:
            for use in (address := pending.pop()).uses:
                user, name = use.owner, use.owner.operation.name
                if name == _OFFSET:
                    pending.append(user.results[0])
                elif name == "llvm.load" or (name in _COPIES and use.operand_number == 1):
                    self._readers[user] = address
                    if name != "llvm.load":
                        self.followed.add(None)
                    elif user.results[0].type == build.pointer():
                        self.followed.add(_constant_offset(address))
                elif name == "llvm.store" and self._with_stores and layout.is_float(user.operands[0].type):
                    self._readers[user] = address
                elif name == "llvm.icmp":
                    other = base_of(user.operands[1 - use.operand_number])
                    self.escapes |= other not in (*shadow, self._pointer) and _name(other) != "llvm.mlir.zero"
                elif not _is_only_checked(user) and not _is_ignored(user, use.operand_number):
                    self.escapes = True
                    self.followed.add(None)

    def _need_reader(self, op: ir.OpView) -> bool:
        extent = [op.operands[2]] if op.operation.name in _COPIES else []
        return all(map(self._need, [self._readers[op], *extent])) and self._need_parents(op)

    def _need_parents(self, op: ir.OpView) -> bool:
        parent = op.operation.parent.opview
        if parent == self._pointer.owner.owner or parent in self._needed:
            return True
        if parent.operation.name == "scf.if":
            # Where it depends on a seed, both sides count.
            self._need(parent.operands[0])
        elif parent.operation.name != "scf.for" or not all(map(self._need, list(parent.operands)[:3])):
            return False
        self._needed.add(parent)
        return self._need_parents(parent)

    def _need(self, value: ir.Value) -> bool:
        """Marks the ops that compute a value, and says whether the forward sweep can run them."""
        if value in self._known:
            return True
        if isinstance(value, ir.BlockArgument):
            loop = value.owner.owner
            return (
                loop.operation.name == "scf.for"
                and value.arg_number == 0
                and self._need_parents(value.owner.operations[0])
            )
        op = value.owner
        is_primal_load = op.operation.name == "llvm.load" and base_of(op.operands[0]) in self._primals
        can_run = self._tests_seed(op) or ((is_primal_load or _is_pure(op)) and all(map(self._need, op.operands)))
        if not can_run or not self._need_parents(op):
            return False
        self._needed.add(op)
        self._known.add(value)
        return True

    def _tests_seed(self, op: ir.OpView) -> bool:
        """Whether the op asks if the seed is zero. The rule reads the most when it is not."""
        if op.operation.name != "llvm.fcmp" or op.operands[0] not in self._seeds:
            return False
        other = op.operands[1]
        is_zero = _name(other) == "llvm.mlir.constant" and other.owner.attributes["value"].value == 0
        return is_zero and op.attributes["predicate"].value in _EQUALITIES and self._need(other)

    def measure(self, arguments: Sequence[ir.Value]) -> Span:
        """Builds the span of all that the rule reads when its leading parameters are `arguments`."""
        body = self._pointer.owner
        nothing = [build.constant(build.i64(), each) for each in (_FAR, -_FAR)]
        seeds = {seed: build.constant(seed.type, 1) for seed in self._seeds}
        return self._measure(body, dict(zip(body.arguments, arguments, strict=False)) | seeds, nothing)

    def _measure(self, block: ir.Block, outer: Mapping[ir.Value, ir.Value], span: Span) -> Span:
        values = dict(outer)
        for op in block:
            if op in self._readers:
                span = self._widened(op, values, span)
            if op not in self._needed:
                continue
            if op.operation.name == "scf.for":
                bounds = [values[each] for each in list(op.operands)[:3]]
                loop = build.op("scf.for", [*bounds, *span], [build.i64()] * 2, regions=1)
                counter, *so_far = loop.regions[0].blocks.append(bounds[0].type, build.i64(), build.i64()).arguments
                with ir.InsertionPoint(build.block_of(loop)):
                    body = build.block_of(op)
                    build.op("scf.yield", self._measure(body, values | {body.arguments[0]: counter}, so_far))
                span = list(loop.results)
            elif op.operation.name == "scf.if":
                span = self._measure_branch(op, values, span)
            else:
                copy = op.operation.clone()
                for index, operand in enumerate(op.operands):
                    copy.operands[index] = values[operand]
                values.update(zip(op.results, copy.results, strict=True))
        return span

    def _measure_branch(self, op: ir.OpView, values: Mapping[ir.Value, ir.Value], span: Span) -> Span:
        def side(index: int, before: Span) -> Span:
            return self._measure(build.block_of(op, index), values, before) if op.regions[index].blocks else before

        if op.operands[0] not in values:
            return side(1, side(0, span))
        return build.choose(values[op.operands[0]], [build.i64()] * 2, lambda: side(0, span), lambda: side(1, span))

    def _widened(self, op: ir.OpView, values: Mapping[ir.Value, ir.Value], span: Span) -> Span:
        start = distance(values[self._readers[op]], values[self._pointer])
        is_copy, moved = op.operation.name in _COPIES, (*op.results, *op.operands)[0]
        size = build.to_integer(values[op.operands[2]], build.i64()) if is_copy else layout.stored_size(moved.type)
        end = build.integer_op("addi", start, size)
        return [build.integer_op("minsi", span[0], start), build.integer_op("maxsi", span[1], end)]


def distance(address: ir.Value, start: ir.Value) -> ir.Value:
    return build.value("arith.subi", [build.value("llvm.ptrtoint", [each], build.i64()) for each in (address, start)])


def saved(pointer: ir.Value, span: Span, tape: ir.Value) -> ir.Value:
    """Builds a copy of a span, aligned as the original is, and gives the pointer that stands for `pointer` in it."""

    def copy() -> list[ir.Value]:
        source, size = build.byte_offset(pointer, span[0]), build.integer_op("subi", span[1], span[0])
        padding = build.integer_op("andi", build.value("llvm.ptrtoint", [source], build.i64()), _ALIGNMENT - 1)
        block = cotan.tape_alloc(tape, build.integer_op("addi", size, padding), _ALIGNMENT)
        target = build.byte_offset(block, padding)
        build.memcpy(target, source, size)
        return [build.byte_offset(target, build.integer_op("muli", span[0], -1))]

    is_there = build.compare("ne", pointer, build.op("llvm.mlir.zero", results=[pointer.type]).result)
    is_read = build.integer_op("andi", build.compare("slt", *span), is_there)
    return build.choose(is_read, [pointer.type], copy, lambda: [pointer])[0]
