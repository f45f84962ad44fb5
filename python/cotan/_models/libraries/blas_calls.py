"""The two ways to call BLAS: CBLAS takes numbers by value and either layout, Fortran takes them by reference."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import llvm

from cotan._models.libraries.strided import Strided, index
from cotan.rules import Forward, NoRule, Reverse, Sweep, build, function_model, is_address

_ROW_MAJOR, _COLUMN_MAJOR = 101, 102
_NO_TRANSPOSE, _TRANSPOSE, _CONJUGATE_ONLY = 111, 112, 114
_LOWER_CASE_BIT = 0x20

SCALARS = ("alpha", "beta")
ARRAYS = ("a", "b", "c", "x", "y")


@dataclass(frozen=True)
class Interface:
    """`parameters` are named as in the BLAS reference."""

    parameters: tuple[str, ...]
    by_reference: bool
    bits: int

    def element(self) -> ir.Type:
        return ir.F32Type.get() if self.bits == 32 else ir.F64Type.get()

    def type_of(self, name: str) -> ir.Type:
        """The type of a parameter's value, or of its cells."""
        if name in SCALARS or name in ARRAYS:
            return self.element()
        return ir.IntegerType.get_signless(8 if name.startswith("trans") else 32)

    def operands(self, op: ir.OpView) -> dict[str, ir.Value] | None:
        """None if the call does not have this interface. Fortran adds the lengths of its strings at the end."""
        given = list(op.operands)
        found = dict(zip(self.parameters, given, strict=False))
        fits = len(found) == len(self.parameters) and all(
            is_address(value.type) == (self.by_reference or name in ARRAYS)
            and (name not in SCALARS or self.by_reference or value.type == self.element())
            for name, value in found.items()
        )
        return found if fits and all(result.type == self.element() for result in op.results) else None


class Call:
    """One call to BLAS, with its numbers read at the current insertion point."""

    def __init__(self, interface: Interface, op: ir.OpView, ctx: Sweep) -> None:
        operands = interface.operands(op)
        if operands is None:
            raise NoRule("it is not declared as in the BLAS reference", "include the header that declares it")
        self.op, self.operands, self.element = op, operands, interface.element()
        self._interface, self._ctx = interface, ctx
        self._values = {name: self._read(name) for name in operands}

    def _read(self, name: str) -> ir.Value:
        value = self._ctx.primal(self.operands[name])
        if name in ARRAYS:
            return value
        if self._interface.by_reference:
            value = build.load(self._interface.type_of(name), value)
        return value if name in SCALARS else build.to_integer(value, build.i64())

    def __getitem__(self, name: str) -> ir.Value:
        return self._values[name]

    def transposes(self, name: str) -> ir.Value:
        if self._interface.by_reference:
            return build.compare("ne", build.integer_op("ori", self[name], _LOWER_CASE_BIT), ord("n"))
        flags = [build.compare("ne", self[name], code) for code in (_NO_TRANSPOSE, _CONJUGATE_ONLY)]
        return build.integer_op("andi", *flags)

    def vector(self, name: str, length: ir.Value) -> Strided:
        return Strided(self[name], self.element, length, self[f"inc{name}"])

    def matrix(self, name: str, rows: ir.Value, columns: ir.Value, transposed: ir.Value) -> Strided:
        """A matrix of `rows` by `columns`, after any transposition. Row-major is one more of those."""
        if not self._interface.by_reference:
            transposed = build.integer_op("xori", transposed, build.compare("eq", self["layout"], _ROW_MAJOR))
        down, across = build.select(transposed, columns, rows), build.select(transposed, rows, columns)
        return Strided(self[name], self.element, down, index(1), across, self[f"ld{name}"], transposed)

    def varies(self, name: str) -> bool:
        operand = self.operands[name]
        if not is_address(operand.type):
            return self._ctx.is_active(operand)
        return self._ctx.has_shadow(operand) and self._ctx.holds_derivatives(operand)

    def tangent(self, name: str, ctx: Forward) -> ir.Value | None:
        """The tangent of alpha or beta."""
        operand = self.operands[name]
        if not self.varies(name):
            return None
        if not self._interface.by_reference:
            return ctx.tangent(operand)
        return unless_constant(ctx, operand, self.element, lambda: build.load(self.element, ctx.shadow(operand)))

    def accumulate(self, name: str, adjoint: ir.Value, ctx: Reverse) -> None:
        operand = self.operands[name]
        if not self._interface.by_reference:
            ctx.accumulate(operand, adjoint)
            return
        with ctx.if_shadowed(operand):
            cell = ctx.shadow(operand)
            build.store(build.add(build.load(self.element, cell), adjoint), cell)

    def again(self, **arguments: ir.Value) -> None:
        """Calls the same routine in column-major order. Transpositions are given as `i1`."""
        callee = self._ctx.symbol(ir.FlatSymbolRefAttr(self.op.attributes["callee"]).value)
        by_reference = self._interface.by_reference
        codes = (ord("T"), ord("N")) if by_reference else (_TRANSPOSE, _NO_TRANSPOSE)
        values = []
        for name, operand in self.operands.items():
            value = index(_COLUMN_MAJOR) if name == "layout" else arguments[name]
            if name.startswith("trans"):
                value = build.select(value, *map(index, codes))
            is_sized = not by_reference and name not in SCALARS and name not in ARRAYS
            values.append(build.to_integer(value, operand.type) if is_sized else value)
        if by_reference:
            callee = _by_value(callee, [value.type for value in values], self.op)
        function_model(callee.operation.name).call(callee, values)


def unless_constant(ctx: Sweep, address: ir.Value, type: ir.Type, read: Callable[[], ir.Value]) -> ir.Value:
    """What `read` builds from a shadow, or zero where the memory turns out to have none."""
    if not ctx.may_be_constant(address):
        return read()
    return build.choose(ctx.is_constant(address), [type], lambda: [build.constant(type, 0)], lambda: [read()])[0]


def _by_value(routine: ir.OpView, types: Sequence[ir.Type], example: ir.OpView) -> ir.OpView:
    """A wrapper of a Fortran routine, which keeps the cells for its numbers out of the caller's loops."""
    module = build.enclosing_module()
    name = f"{ir.SymbolTable.get_symbol_name(routine).value}.by_value"
    symbols = ir.SymbolTable(module)
    if name in symbols:
        return symbols[name]
    with ir.InsertionPoint(build.block_of(module)), ir.Location.unknown():
        wrapper = function_model("llvm.func").declare(name, types, [], "private")
        wrapper.attributes["linkage"] = ir.Attribute.parse("#llvm.linkage<internal>")
        body = wrapper.regions[0].blocks.append(*types)
        with ir.InsertionPoint(body):
            arguments = [value if is_address(value.type) else _in_cell(value) for value in body.arguments]
            lengths = [build.constant(operand.type, 1) for operand in list(example.operands)[len(types) :]]
            function_model(routine.operation.name).call(routine, [*arguments, *lengths])
            build.op("llvm.return")
    return wrapper


def _in_cell(value: ir.Value) -> ir.Value:
    """On a little-endian machine, the cell of an `i64` also serves for a narrower integer or a character."""
    cell = llvm.alloca(build.pointer(), index(1), value.type)
    build.store(value, cell)
    return cell
