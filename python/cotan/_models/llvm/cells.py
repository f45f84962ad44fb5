"""Loads, stores and atomic updates."""

import re
from collections.abc import Sequence
from functools import lru_cache

from mlir import ir

from cotan._models.atomics import Update
from cotan._models.llvm.allocation import Hint
from cotan.dialects import cotan, kernels
from cotan.rules import (
    AccessKind,
    Cell,
    Flow,
    Forward,
    Inactive,
    Load,
    Memory,
    Model,
    NoRule,
    Reverse,
    Store,
    Sweep,
    build,
    decomposition,
    fault_if_constant,
    layout,
    model,
    register,
)

_ACCESS_TYPE = re.compile(r'access_type = (?:#llvm\.tbaa_type_desc)?<id = "([^"]*)"')
_BASE_TYPE = re.compile(r'base_type = (?:#llvm\.tbaa_type_desc)?<id = "([^"]*)"')
_POINTER_NAME = re.compile(r"(any (p\d+ )?|vtable )pointer|p\d+ .*")
_INTEGER_NAMES = {"bool", "_Bool", "short", "int", "long", "long long"}
_FLOAT_NAMES = {"float": ir.F32Type, "double": ir.F64Type}
_MONOTONIC, _FLOAT_ADD = 2, 11
_OTHER_UPDATES = {0: "assign", 13: "maxnumf", 14: "minnumf", 19: "maximumf", 20: "minimumf"}


@lru_cache(1024)
def _named_types(tag: ir.Attribute) -> tuple[list[str], list[str]]:
    """Those that a type-based aliasing tag gives as its base, and as accessed. To print a large struct's is slow."""
    text = str(tag)
    return _BASE_TYPE.findall(text), _ACCESS_TYPE.findall(text)


def _accessed_as(op: ir.OpView) -> str | None:
    """The C type that the op's type-based aliasing tag names, if it is a scalar."""
    tag = op.attributes.get("tbaa")
    name = "" if tag is None else next(iter(_named_types(tag)[1]), "")
    if name in _INTEGER_NAMES or name in _FLOAT_NAMES:
        return name
    return "pointer" if _POINTER_NAME.fullmatch(name) else None


def _access_kind(op: ir.OpView, type: ir.Type) -> AccessKind:
    if (name := _accessed_as(op)) is None:
        return "bytes"
    base, accessed = _named_types(op.attributes["tbaa"])
    # Programs keep other bits in pointers to void or to scalars. A pointer to a class must lead to one.
    is_pointer_to_object = re.fullmatch(r"vtable pointer|p\d+ _ZTS.*", accessed[0])
    if not isinstance(type, ir.IntegerType) and (name in _FLOAT_NAMES or is_pointer_to_object):
        return "typed"
    return "member" if name not in _FLOAT_NAMES and base[:1] != accessed[:1] else "bytes"


def add_atomically(address: ir.Value, value: ir.Value, kind: int = _FLOAT_ADD) -> ir.Value:
    return build.value(
        "llvm.atomicrmw", [address, value], value.type, bin_op=build.integer(kind), ordering=build.integer(_MONOTONIC)
    )


def _ordering(op: ir.OpView) -> int:
    strength = ir.IntegerAttr(op.attributes.get("ordering") or op.attributes["success_ordering"]).value
    return 2 if strength > _MONOTONIC else 1 if strength else 0


class LLVMCell(Cell):
    def indices(self, op: ir.OpView) -> Sequence[ir.Value]:
        return ()

    def accessed_bytes(self, op: ir.OpView) -> Sequence[tuple[ir.Value, int]]:
        return [(self.address(op), layout.stored_size(self.cell_type(op)))]

    def ordering(self, op: ir.OpView) -> int:
        return _ordering(op)

    def _like(self, op: ir.OpView, ctx: Sweep, address: ir.Value, type: ir.Type) -> dict[str, ir.Attribute]:
        """The attributes that hold for a shadow's cell too. An address that code has aligned may not have an aligned
        shadow, so only a scalar's alignment is kept."""
        attributes = {name: op.attributes[name] for name in ("alignment", "tbaa") if name in op.attributes}
        if "alignment" in attributes or isinstance(type, ir.VectorType):
            given = ir.IntegerAttr(attributes["alignment"]).value if "alignment" in attributes else layout.size_of(type)
            natural = layout.alignment_of(build.element_type(type))
            attributes["alignment"] = build.integer(min(given, natural, 8))
        if tag := ctx.alias_tag(self.address(op), address != ctx.primal(self.address(op)), _accessed_as(op)):
            attributes["tbaa"] = tag
        return attributes | ctx.array(self.address(op), address != ctx.primal(self.address(op)))

    def zero(self, like: ir.Value, ctx: Sweep) -> ir.Value:
        if not isinstance(like.type, ir.FloatType):
            return ctx.zero(like)
        return build.op("llvm.mlir.constant", results=[like.type], value=ir.FloatAttr.get(like.type, 0)).result

    def annotate(self, op: ir.OpView, copy: ir.OpView, ctx: Sweep) -> None:
        if tag := ctx.alias_tag(self.address(op), False, _accessed_as(op)):
            copy.attributes["tbaa"] = tag
        super().annotate(op, copy, ctx)

    def read(self, op: ir.OpView, ctx: Sweep, address: ir.Value, type: ir.Type) -> ir.Value:
        return build.value("llvm.load", [address], type, **self._like(op, ctx, address, type))

    def write(self, op: ir.OpView, ctx: Sweep, address: ir.Value, value: ir.Value) -> None:
        ir.Operation.create("llvm.store", [], [value, address], self._like(op, ctx, address, value.type))

    def add(self, op: ir.OpView, ctx: Sweep, address: ir.Value, value: ir.Value) -> None:
        cotan.accumulate(value, address, **self._like(op, ctx, address, value.type))

    def add_atomically(self, op: ir.OpView, ctx: Sweep, address: ir.Value, offset: int, value: ir.Value) -> bool:
        if not isinstance(value.type, ir.VectorType):
            add_atomically(build.byte_offset(address, offset), value)
            return True
        element = value.type.element_type
        for index in range(value.type.shape[0]):
            scalar = build.value("llvm.extractelement", [value, build.constant(build.i64(), index)], element)
            add_atomically(build.byte_offset(address, offset + index * layout.size_of(element)), scalar)
        return True

    def alias_class(self, op: ir.OpView) -> str | None:
        return _accessed_as(op)

    def state_promises(self, op: ir.OpView, memory: Memory, type: ir.Type) -> None:
        given = op.attributes.get("alignment")
        alignment = ir.IntegerAttr(given).value if given else layout.alignment_of(type)
        memory.only_moves(self.address(op), alignment, _access_kind(op, type))
        name = _accessed_as(op)
        if not isinstance(type, ir.IntegerType) or name is None:
            return
        declared = _FLOAT_NAMES[name].get() if name in _FLOAT_NAMES else build.pointer() if name == "pointer" else type
        if layout.size_of(declared) == layout.size_of(type):
            memory.holds(self.address(op), declared, certain=True)


def _is_plain(op: ir.OpView) -> bool:
    return "volatile_" not in op.attributes and ir.IntegerAttr(op.attributes["ordering"]).value == 0


@model("llvm.load")
class LLVMLoad(LLVMCell, Load):
    def address(self, op: ir.OpView) -> ir.Value:
        return op.operands[0]

    def is_repeatable(self, op: ir.OpView) -> bool:
        return _is_plain(op)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        super().memory(op, memory)
        self.state_promises(op, memory, op.results[0].type)


@decomposition("llvm.load")
def move_bytes_as_words(op: ir.OpView) -> None:
    """Bytes that are loaded only to be stored may hold addresses and floats, which words keep in one piece."""
    loaded = op.results[0]
    length, element = layout.array_shape(loaded.type) or (1, loaded.type)
    is_moved = all(use.owner.operation.name == "llvm.store" and use.operand_number == 0 for use in loaded.uses)
    if length % 8 == 0 and layout.size_of(element) == 1 and is_moved:
        for access in (op, *(use.owner for use in loaded.uses)):
            access.attributes["alignment"] = access.attributes.get("alignment") or build.integer(1)
        loaded.set_type(ir.Type.parse(f"!llvm.array<{length // 8} x i64>"))


@model("llvm.store")
class LLVMStore(LLVMCell, Store):
    def address(self, op: ir.OpView) -> ir.Value:
        return op.operands[1]

    def can_drop(self, op: ir.OpView) -> bool:
        return _is_plain(op)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        super().memory(op, memory)
        self.state_promises(op, memory, op.operands[0].type)


class _UpdatedCell(LLVMCell):
    def address(self, op: ir.OpView) -> ir.Value:
        return op.operands[0]


@model("llvm.atomicrmw")
class AtomicUpdate(Model):
    """A sum of floats is linear. Integers, such as reference counts, are updated in the shadow too."""

    def ordering(self, op: ir.OpView) -> int:
        return _ordering(op)

    @staticmethod
    def _kind(op: ir.OpView) -> int:
        return int(ir.IntegerAttr(op.attributes["bin_op"]).value)

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        address, value = op.operands
        if isinstance(value.type, ir.IntegerType) and self._kind(op):
            flow.integer(value, op.results[0])

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        address, value = op.operands
        memory.loads(op.results[0], address)
        memory.stores(value, address)

    def _is_integer(self, op: ir.OpView, ctx: Sweep) -> bool:
        """Whether the cell holds an integer; if it does not, it must be updated as a float."""
        values = (op.operands[1], op.results[0])
        if not any(ctx.is_active(each) or ctx.has_shadow(each) or layout.is_float(each.type) for each in values):
            return all(field.kind != "float" for field in ctx.contents(op).fields)
        if not layout.is_float(op.results[0].type):
            raise NoRule("it updates a float or a pointer as an integer", "use an atomic add, or a lock")
        return False

    def _other_than_sum(self, op: ir.OpView) -> Update | None:
        kind = _OTHER_UPDATES.get(self._kind(op))
        return Update(op, _UpdatedCell(), op.operands[1], kind) if kind else None

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        address = op.operands[0]
        if self._is_integer(op, ctx) and ctx.has_shadow(address):
            with ctx.if_shadowed(address):
                ctx.clone(op, {0: ctx.shadow(address)})
        elif ctx.is_active(op.operands[1]):
            fault_if_constant(address, ctx)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        address, value = op.operands
        if self._is_integer(op, ctx) or not ctx.holds_derivatives(address):
            return
        if other := self._other_than_sum(op):
            other.tangent(ctx)
            return

        def update() -> Sequence[ir.Value]:
            return list(ctx.clone(op, {0: ctx.shadow(address), 1: ctx.tangent_or_zero(value)}).results)

        if ctx.may_be_constant(address):
            (old,) = build.choose(ctx.is_constant(address), [value.type], lambda: [ctx.zero(value)], update)
        else:
            (old,) = update()
        ctx.set_tangent(op.results[0], old)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        address, value = op.operands
        if ctx.is_active(op.results[0]) and kernels.is_for_device(build.enclosing_module()):
            raise NoRule("its old value is used, which depends on the order of the threads", "use a reduction")
        if self._is_integer(op, ctx) or not ctx.holds_derivatives(address):
            return
        if other := self._other_than_sum(op):
            other.adjoint(ctx)
            return
        for part in ctx.active_parts(value):
            adjoint = ctx.from_shadow(address, part, lambda: build.load(value.type, ctx.shadow(address)))
            ctx.accumulate(value, adjoint if self._kind(op) == _FLOAT_ADD else build.value("arith.negf", [adjoint]))
        if (adjoint := ctx.adjoint(op.results[0])) is not None:
            with ctx.if_shadowed(address):
                add_atomically(ctx.shadow(address), adjoint)


@model("llvm.cmpxchg")
class CompareAndSwap(AtomicUpdate):
    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.moves(op.results[0], 0, op.operands[2], 0, layout.size_of(op.operands[2].type))

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.reads(op.operands[0])
        memory.stores(op.operands[2], op.operands[0])

    def _is_integer(self, op: ir.OpView, ctx: Sweep) -> bool:
        if any(field.kind == "float" for field in ctx.contents(op).fields) or any(
            ctx.is_active(each) or ctx.has_shadow(each) for each in (op.operands[2], op.results[0])
        ):
            raise NoRule("it exchanges a float or a pointer that has a shadow", "use an atomic add, or a lock")
        return True

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        pass

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        pass


class Fence(Inactive):
    def ordering(self, op: ir.OpView) -> int:
        return _ordering(op)


register(Fence(repeatable=True), "llvm.fence")
register(Hint(repeatable=True), "llvm.intr.prefetch")
