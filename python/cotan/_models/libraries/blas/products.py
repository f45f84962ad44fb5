"""`gemm` and `gemv` on real numbers. Their derivatives call the same routine, and copy only what is overwritten."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from mlir import ir

from cotan._models.libraries.blas.arrays import Cells, Matrix
from cotan._models.libraries.blas.calls import ARRAYS, CODES, COLUMN_MAJOR, SCALARS, Call, Interface, interfaces
from cotan._models.numbers import Number, constant, integer, where
from cotan.dialects.cotan import tape_alloc
from cotan.rules import (
    Bilinear,
    Flow,
    Memory,
    Model,
    NoRule,
    Reverse,
    build,
    decomposition,
    is_address,
    layout,
    register,
)

# Marks a call whose `beta` is 1.
_ADDS = "cotan.adds"


@dataclass(frozen=True)
class StoredFactor:
    """A matrix in memory, which stands for its transpose where `transposed` holds."""

    cells: Matrix
    transposed: Number

    @property
    def T(self) -> "StoredFactor":
        return StoredFactor(self.cells, ~self.transposed)

    def at(self, address: ir.Value) -> "StoredFactor":
        return StoredFactor(self.cells.at(address), self.transposed)


def _local_cell(type: ir.Type) -> ir.Value:
    """Allocated here, and not on entry to the function, so that each thread has its own."""
    return build.value("llvm.alloca", [integer(1).value], build.pointer(), elem_type=ir.TypeAttr.get(type))


class Product(Bilinear):
    """`output += alpha * a * right`."""

    parameters: ClassVar[str]
    right: ClassVar[str]
    output: ClassVar[str]

    def __init__(self, interface: Interface) -> None:
        self.interface = interface
        self.factors = [interface.parameters.index(name) for name in ("alpha", "a", self.right)]
        self.addend = interface.parameters.index(self.output)

    def arrays(self, call: Call) -> dict[str, StoredFactor]:
        raise NotImplementedError

    def multiply(
        self, call: Call, target: StoredFactor, alpha: Number, left: StoredFactor, right: StoredFactor
    ) -> None:
        """Adds `alpha * left * right` to `target`."""
        raise NotImplementedError

    def multiply_across(
        self, call: Call, target: StoredFactor, alpha: Number, left: StoredFactor, right: StoredFactor
    ) -> None:
        """Adds `alpha * left * right^T` to `target`."""
        self.multiply(call, target, alpha, left, right.T)

    def scale_first(self, op: ir.OpView) -> list[ir.Value] | None:
        """A loop multiplies the output by `beta`, which leaves a call that is bilinear."""
        if _ADDS in op.attributes or not self.interface.fits(op) or len(op.results):
            return None
        call = Call(self.interface, op, list(op.operands))
        call.check_width()
        self.arrays(call)[self.output].cells.scale(call["beta"])
        one = self._passed(constant(call.element, 1).value, build.stack_cell)
        adding = op.clone(ir.InsertionPoint.current)
        adding.operands[self.interface.parameters.index("beta")] = one
        adding.attributes[_ADDS] = ir.UnitAttr.get()
        return []

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        (Bilinear if _ADDS in op.attributes else Model).activity(self, op, flow)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        if _ADDS not in op.attributes:
            memory.opaque()
            return
        for name, value in zip(self.interface.parameters, op.operands, strict=False):
            if is_address(value.type):
                memory.reads(value, self.interface.element() if name in ARRAYS else None)
        memory.writes(op.operands[self.addend], self.interface.element())

    def touched(self, op: ir.OpView, position: int, visit: Callable[[ir.Value, ir.Value], None]) -> None:
        name, size = self.interface.parameters[position], integer(layout.size_of(self.interface.element()))
        if name not in ARRAYS:
            visit(op.operands[position], (size if name in SCALARS else integer(1 if "trans" in name else 4)).value)
            return
        cells = self.arrays(Call(self.interface, op, list(op.operands)))[name].cells
        with cells.each_cell() as at:
            visit(build.byte_offset(cells.address, (cells.offset(at) * size).value), size.value)

    def kept(self, op: ir.OpView, ctx: Reverse) -> tuple[Call, dict[str, StoredFactor], dict[str, StoredFactor]]:
        if ctx.atomic_add:
            raise NoRule("its adjoint cannot add atomically", "write it as a loop")
        with ctx.before(op):
            call = Call(self.interface, op, list(map(ctx.primal, op.operands)))
            arrays = self.arrays(call)
            saved = dict(arrays)
            for position in self.factors[1:]:
                name, others = self.interface.parameters[position], set(self.factors) - {position}
                is_needed = any(self.varies(op.operands[other], ctx) for other in others)
                if is_needed and ctx.is_overwritten(op, op.operands[position]):
                    cells = arrays[name].cells
                    copy = cells.packed_at(tape_alloc(ctx.tape(), cells.bytes()))
                    with cells.each_cell() as at:
                        copy[at] = cells[at]
                    saved[name] = StoredFactor(copy, arrays[name].transposed)
        return call, arrays, saved

    def transpose(self, op: ir.OpView, position: int, seed: ir.Value, kept: Any, ctx: Reverse) -> ir.Value | None:
        (call, arrays, saved), name, operand = kept, self.interface.parameters[position], op.operands[position]
        output, a, right = arrays[self.output].at(seed), saved["a"], saved[self.right]
        if name == "a":
            self.multiply_across(call, arrays[name].at(ctx.shadow(operand)), call["alpha"], output, right)
        elif name == self.right:
            self.multiply(call, arrays[name].at(ctx.shadow(operand)), call["alpha"], a.T, output)
        else:
            (memory,) = build.call_library("calloc", [output.cells.bytes(), integer(1).value], [build.pointer()])
            product = StoredFactor(output.cells.packed_at(memory), output.transposed)
            self.multiply(call, product, constant(call.element, 1), a, right)
            adjoint = output.cells.dot(product.cells)
            build.call_library("free", [memory])
            if not is_address(operand.type):
                return adjoint.value
            cell = Cells(ctx.shadow(operand), call.element)
            cell.store(cell.load() + adjoint)
        return None

    def _passed(self, value: ir.Value, allocate: Callable[[ir.Type], ir.Value]) -> ir.Value:
        """On a little-endian machine, the cell of an `i64` also serves for a narrower integer or a character."""
        if self.interface.style != "fortran":
            return value
        build.store(value, cell := allocate(value.type))
        return cell

    def again(self, call: Call, **arguments: Any) -> None:
        """Calls the same routine in column-major order, with a `beta` of 1."""
        arguments |= {"layout": integer(COLUMN_MAJOR), "beta": constant(call.element, 1)}
        values: list[ir.Value] = []
        stack = build.value("llvm.intr.stacksave", [], build.pointer())
        for name, operand in call.operands.items():
            argument = arguments[name]
            if name.startswith("trans"):
                argument = where(
                    argument, *(ord(each) if is_address(operand.type) else CODES["tran"][each] for each in "tn")
                )
            if isinstance(operand.type, ir.IntegerType):
                argument = Number(build.to_integer(argument.value, operand.type))
            values.append(argument if name in ARRAYS else self._passed(argument.value, _local_cell))
        lengths: Sequence[ir.Value] = list(call.op.operands)[len(values) :]
        values += [build.constant(length.type, 1) for length in lengths]
        build.op(call.op.operation.name, values, **dict(call.op.attributes.items()))
        build.op("llvm.intr.stackrestore", [stack])


class MatrixVector(Product):
    parameters, right, output = "layout trans m n alpha a lda x incx beta y incy", "x", "y"

    def arrays(self, call: Call) -> dict[str, StoredFactor]:
        swapped, plain = call.says("trans", "tc"), call.is_row_major
        transposed = swapped ^ plain
        rows, columns = where(swapped, call["n"], call["m"]), where(swapped, call["m"], call["n"])
        return {
            "a": StoredFactor(call.stored("a", rows, columns, transposed), transposed),
            "x": StoredFactor(call.vector("x", columns), plain),
            # With an empty matrix the routine returns at once, and does not even scale y.
            "y": StoredFactor(call.vector("y", where(columns > 0, rows, 0)), plain),
        }

    def multiply(
        self, call: Call, target: StoredFactor, alpha: Number, left: StoredFactor, right: StoredFactor
    ) -> None:
        a, x, y = left.cells, right.cells, target.cells
        vectors = {"x": x.address, "incx": x.step, "y": y.address, "incy": y.step}
        self.again(
            call, trans=left.transposed, m=a.rows, n=a.columns, alpha=alpha, a=a.address, lda=a.leading, **vectors
        )

    def multiply_across(
        self, call: Call, target: StoredFactor, alpha: Number, left: StoredFactor, right: StoredFactor
    ) -> None:
        def update(down: StoredFactor, across: StoredFactor) -> list[ir.Value]:
            with target.cells.each_cell() as (row, column):
                target.cells[row, column] += alpha * across.cells[column] * down.cells[row]
            return []

        build.choose(target.transposed.value, [], lambda: update(right, left), lambda: update(left, right))


class MatrixMatrix(Product):
    parameters, right, output = "layout transa transb m n k alpha a lda b ldb beta c ldc", "b", "c"

    def arrays(self, call: Call) -> dict[str, StoredFactor]:
        flags = {name: call.is_row_major ^ (name != "c" and call.says(f"trans{name}", "tc")) for name in "abc"}
        return {
            name: StoredFactor(call.stored(name, call[rows], call[columns], flags[name]), flags[name])
            for name, rows, columns in ("amk", "bkn", "cmn")
        }

    def multiply(
        self, call: Call, target: StoredFactor, alpha: Number, left: StoredFactor, right: StoredFactor
    ) -> None:
        def into_storage(first: StoredFactor, second: StoredFactor) -> list[ir.Value]:
            a, b, c = first.cells, second.cells, target.cells
            sizes = {"m": c.rows, "n": c.columns, "k": where(first.transposed, a.rows, a.columns)}
            matrices = {"a": a.address, "lda": a.leading, "b": b.address, "ldb": b.leading}
            flags = {"transa": first.transposed, "transb": second.transposed}
            self.again(call, alpha=alpha, c=c.address, ldc=c.leading, **sizes, **matrices, **flags)
            return []

        transposed = target.transposed.value
        build.choose(transposed, [], lambda: into_storage(right.T, left.T), lambda: into_storage(left, right))


for _name, _kind in (("?gemv", MatrixVector), ("?gemm", MatrixMatrix)):
    for _interface, _symbols in interfaces(_name, _kind.parameters, "sd"):
        register(_product := _kind(_interface), *_symbols)
        decomposition(*_symbols)(_product.scale_first)
