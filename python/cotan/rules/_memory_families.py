"""The families of loads and of stores."""

from collections.abc import Sequence
from functools import partial

from mlir import ir
from mlir.dialects import llvm

from cotan._ir.layout import is_float
from cotan.rules import _bytes, build, unions
from cotan.rules._effects import Flow, Memory
from cotan.rules._families import is_address
from cotan.rules._model import Model
from cotan.rules._registry import model_of_type
from cotan.rules._sweeps import Field, Forward, NoRule, Part, Reverse, Sweep
from cotan.rules._types import ValueModel


def fault_if_constant(address: ir.Value, ctx: Sweep, also: ir.Value | None = None) -> None:
    """Builds the run-time check for writing active data through an address that may name constant memory."""
    if ctx.has_shadow(address) and not ctx.may_be_constant(address):
        return
    condition = ctx.is_constant(address) if ctx.has_shadow(address) else build.constant(build.i1(), 1)
    message = "active data is written to memory that is 'const' or has no shadow; pass that memory as 'dup'"
    condition = condition if also is None else build.integer_op("andi", condition, also)
    build.op("cotan.fault", [condition], message=ir.StringAttr.get(message))


class Cell(Model):
    """How to reach the cell that a load or store names, in its own or in a shadow's memory."""

    def address(self, op: ir.OpView) -> ir.Value:
        raise NotImplementedError

    def indices(self, op: ir.OpView) -> Sequence[ir.Value] | None:
        """Those of the cell within a memref; none if it lies at the address itself.

        With them, the analyses can tell which accesses to one array meet. None, the default, says that any may.
        """
        return None

    def position(self, op: ir.OpView) -> Sequence[ir.Value]:
        """Indices of which the last counts neighbouring cells. Only speed depends on them."""
        return self.indices(op) or ()

    def cell_type(self, op: ir.OpView) -> ir.Type:
        return op.results[0].type if len(op.results) else op.operands[0].type

    def read(self, op: ir.OpView, ctx: Sweep, address: ir.Value, type: ir.Type) -> ir.Value:
        raise NotImplementedError

    def write(self, op: ir.OpView, ctx: Sweep, address: ir.Value, value: ir.Value) -> None:
        raise NotImplementedError

    def add(self, op: ir.OpView, ctx: Sweep, address: ir.Value, value: ir.Value) -> None:
        """Adds a derivative to the cell. A model that builds `cotan.accumulate` lets the loop transforms move that."""
        self.write(op, ctx, address, build.add(self.read(op, ctx, address, value.type), value))

    def add_atomically(self, op: ir.OpView, ctx: Sweep, address: ir.Value, offset: int, value: ir.Value) -> bool:
        """Builds an atomic sum, or returns False if the cell is one that threads do not share."""
        raise NoRule("its adjoint must add atomically here, and cannot", "give its model an 'add_atomically'")

    def zero(self, like: ir.Value, ctx: Sweep) -> ir.Value:
        return ctx.zero(like)

    def offset(self, op: ir.OpView) -> int:
        """For the analyses: where the cell is, if the op itself adds to the address."""
        return 0

    def alias_class(self, op: ir.OpView) -> str | None:
        return None

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        pass

    def annotate(self, op: ir.OpView, copy: ir.OpView, ctx: Sweep) -> None:
        for name, attribute in ctx.array(self.address(op), False).items():
            copy.attributes[name] = attribute


class Load(Cell):
    def is_repeatable(self, op: ir.OpView) -> bool:
        return True

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.loads(op.results[0], self.address(op), self.offset(op), self.alias_class(op))

    def _read_shadow(self, op: ir.OpView, ctx: Sweep) -> ir.Value:
        return self.read(op, ctx, ctx.shadow(self.address(op)), op.results[0].type)

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        parts = ctx.shadowed_parts(op.results[0])
        if parts and ctx.has_shadow(self.address(op)):
            whole = self._read_shadow(op, ctx)
            # The reverse sweep changes the floats of a shadow, but none of its addresses.
            ctx.may_reload(op, whole)
            for part in parts:
                ctx.set_shadow(part, _bytes.extract(whole, part.offset, part.type))

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        address = self.address(op)
        for part in ctx.active_parts(op.results[0]) if ctx.holds_derivatives(address) else ():

            def read(part: Part = part) -> ir.Value:
                return _bytes.extract(self._read_shadow(op, ctx), part.offset, part.type)

            ctx.set_tangent(part, ctx.from_shadow(address, part, read))

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        address = self.address(op)
        adjoints = [(part, each) for part in ctx.active_parts(op.results[0]) if (each := ctx.adjoint(part)) is not None]
        if not adjoints or not ctx.holds_derivatives(address) or ctx.is_update(op):
            return
        with ctx.if_shadowed(address):
            shadow = ctx.shadow(address)
            if ctx.atomic_add:
                adjoints = [
                    (part, each)
                    for part, each in adjoints
                    if not self.add_atomically(op, ctx, shadow, part.offset, each)
                ]
            if adjoints and is_float(build.element_type(op.results[0].type)):
                self.add(op, ctx, shadow, adjoints[0][1])
            elif adjoints:
                mixed = {part.offset for part in ctx.shadowed_parts(op.results[0])}
                whole = self._read_shadow(op, ctx)
                for part, adjoint in adjoints:
                    model = model_of_type(part.type)
                    assert isinstance(model, ValueModel)
                    if part.offset in mixed:
                        total = unions.plus(_bytes.extract(whole, part.offset, part.type), adjoint)
                    else:
                        total = model.add(_bytes.extract(whole, part.offset, part.type), adjoint)
                    whole = _bytes.insert(whole, part.offset, total)
                self.write(op, ctx, shadow, whole)


def _is_pointer(type: ir.Type) -> bool:
    return isinstance(type, llvm.PointerType)


def _is_derivative(field: Field) -> bool:
    return field.kind in ("float", "unknown")


class Store(Cell):
    """A shadow cell holds a float's derivative, an address's shadow, or a copy of an integer."""

    def value(self, op: ir.OpView) -> ir.Value:
        return op.operands[0]

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        memory.stores(self.value(op), self.address(op), self.offset(op), self.alias_class(op))

    def can_drop(self, op: ir.OpView) -> bool:
        return True

    def _is_float(self, op: ir.OpView) -> bool:
        return isinstance(model_of_type(self.value(op).type), ValueModel)

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        value, address = self.value(op), self.address(op)
        # Memory that nothing reads has no shadow either. The analyses report a write that is sure to be to a constant.
        if ctx.is_active(value) and ctx.has_shadow(address):
            fault_if_constant(address, ctx)
        for part in ctx.shadowed_parts(value):
            fault_if_constant(address, ctx, self._differs(part, ctx))
        if not ctx.is_unneeded(op):
            ctx.copy(op)
        if ctx.has_shadow(address):
            with ctx.if_shadowed(address):
                self.forward_lanes(op, ctx)

    @staticmethod
    def _differs(part: Part, ctx: Forward) -> ir.Value:
        if is_address(part.value.type):
            return build.integer_op("xori", ctx.is_constant(part.value), 1)
        return build.compare("ne", ctx.shadow(part), _bytes.extract(ctx.primal(part.value), part.offset, part.type))

    def _with_shadows(self, op: ir.OpView, ctx: Forward) -> ir.Value:
        value = self.value(op)
        if is_address(value.type):
            return ctx.shadow(value)
        whole = ctx.primal(value)
        for part in ctx.shadowed_parts(value):
            whole = _bytes.insert(whole, part.offset, ctx.shadow(part))
        return whole

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        value, shadow, fields = self.value(op), ctx.shadow(self.address(op)), ctx.contents(op).fields
        if self._is_float(op):
            # Adjoints must not be added to the address that was there before.
            if not ctx.has_tangents and any(field.kind == "union" for field in fields):
                self.write(op, ctx, shadow, ctx.zero(value))
            return
        floats = self._floats(op, ctx)
        if all(map(_is_derivative, fields)) or (floats and ctx.has_tangents):
            return
        whole, is_callers = self._with_shadows(op, ctx), ctx.escapes(self.address(op))
        old = self.read(op, ctx, shadow, value.type) if floats else whole
        for field in floats:
            source, target = (_bytes.extract(each, field.offset, unions.bits_type(field.size)) for each in (whole, old))
            kept = unions.after_copy(source, target if is_callers else None) if field.kind == "union" else target
            whole = _bytes.insert(whole, field.offset, kept)
        self.write(op, ctx, shadow, whole)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        super().reverse(op, ctx)
        self.take_back(op, ctx)

    def take_back(self, op: ir.OpView, ctx: Reverse) -> None:
        """Restores what the primal's cell held before, if the reverse sweep needs that."""
        if ctx.is_undone(op):
            address = ctx.primal(self.address(op))
            with ctx.before(op):
                old = self.read(op, ctx, address, self.value(op).type)
            ctx.redo_at_end(op, partial(self.read, op, ctx, address, old.type), partial(self.write, op, ctx, address))
            self.write(op, ctx, address, old)

    def _floats(self, op: ir.OpView, ctx: Forward) -> list[Field]:
        """The fields that may get a float's bits from this store, or hold a seed that it must not lose."""
        type = self.value(op).type
        if is_address(type) and (ctx.has_tangents or not ctx.escapes(self.address(op)) or not _is_pointer(type)):
            return []
        return [each for each in ctx.contents(op).fields if _is_derivative(each) or each.kind == "union"]

    def _has(self, op: ir.OpView, ctx: Sweep, field: Field) -> bool:
        """Whether the stored value has an active float of a field's type there."""
        return any(part[1:] == (field.offset, field.type) for part in ctx.active_parts(self.value(op)))

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        value, address = self.value(op), self.address(op)
        if self._is_float(op):
            if ctx.holds_derivatives(address):
                self.write(op, ctx, ctx.shadow(address), ctx.tangent_or_zero(value))
        elif floats := self._floats(op, ctx):
            whole = self._with_shadows(op, ctx)
            for field in floats:
                tangent = ctx.tangent(Part(value, field.offset, field.type)) if self._has(op, ctx, field) else None
                bits = unions.bits_type(field.size)
                if field.kind == "union":
                    tangent = unions.keep_structure(_bytes.extract(whole, field.offset, bits), tangent)
                elif tangent is None:
                    whole = _bytes.clear(whole, field.offset, field.size)
                    continue
                whole = _bytes.insert(whole, field.offset, tangent)
            self.write(op, ctx, ctx.shadow(address), whole)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        value, address = self.value(op), self.address(op)
        fields = [field for field in ctx.contents(op).fields if _is_derivative(field) or field.kind == "union"]
        # A cell that holds a memref never holds a float, though the analyses may have merged it with one that does.
        if (
            not fields
            or not ctx.holds_derivatives(address)
            or isinstance(value.type, ir.MemRefType | ir.UnrankedMemRefType)
        ):
            return
        shadow = ctx.shadow(address)
        is_number = self._is_float(op)
        mixed = set() if is_number else {field.offset for field in fields if field.kind == "union"}
        written = {(field.offset, field.type) for field in fields}
        for part in (each for each in ctx.active_parts(value) if is_number or each[1:] in written):

            def read(part: Part = part) -> ir.Value:
                adjoint = _bytes.extract(self.read(op, ctx, shadow, value.type), part.offset, part.type)
                return unions.adjoint_in(adjoint) if part.offset in mixed else adjoint

            ctx.accumulate(part, ctx.from_shadow(address, part, read))
        if ctx.is_update(op):
            return
        # The old contents were overwritten, so no adjoint may reach them.
        with ctx.if_shadowed(address):
            if self._is_float(op):
                cleared = self.zero(value, ctx)
            else:
                cleared = self.read(op, ctx, shadow, value.type)
                for field in fields:
                    if field.offset in mixed:
                        old = _bytes.extract(cleared, field.offset, unions.bits_type(field.size))
                        cleared = _bytes.insert(cleared, field.offset, unions.after_reverse(old, ctx.escapes(address)))
                    else:
                        cleared = _bytes.clear(cleared, field.offset, field.size)
            self.write(op, ctx, shadow, cleared)
