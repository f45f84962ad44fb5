"""Builders for loads, stores and loops over raw memory."""

from collections.abc import Iterator
from contextlib import contextmanager

from mlir import ir
from mlir.dialects import complex as complex_dialect
from mlir.dialects import llvm, memref, scf

from cotan._ir.layout import DYNAMIC_GEP_INDEX
from cotan.dialects import shaped
from cotan.dialects.shaped import Extent, integer
from cotan.rules.build import stack_cell


def stored_type(element: ir.Type) -> ir.Type:
    """The LLVM type of a cell. Loads and stores of `i1` would not vectorize."""
    if isinstance(element, ir.ComplexType):
        return llvm.StructType.get_literal([element.element_type] * 2)
    if isinstance(element, ir.IndexType):
        return ir.IntegerType.get_signless(64)
    if isinstance(element, ir.IntegerType):
        return ir.IntegerType.get_signless(max(element.width, 8))
    return element


def advance(pointer: ir.Value, element: ir.Type, cells: Extent) -> ir.Value:
    if cells == 0:
        return pointer
    indices = [integer(cells)]
    return llvm.getelementptr(pointer.type, pointer, indices, [DYNAMIC_GEP_INDEX], stored_type(element), None)


def load(pointer: ir.Value, element: ir.Type) -> ir.Value:
    if isinstance(element, ir.ComplexType):
        part = element.element_type
        return complex_dialect.create_(element, load(pointer, part), load(advance(pointer, part, 1), part))
    cell = llvm.load(stored_type(element), pointer)
    if cell.type == element:
        return cell
    return shaped.create("arith.index_cast" if isinstance(element, ir.IndexType) else "arith.trunci", element, cell)


def store(value: ir.Value, pointer: ir.Value) -> None:
    element, cell = value.type, stored_type(value.type)
    if isinstance(element, ir.ComplexType):
        store(complex_dialect.re(value), pointer)
        store(complex_dialect.im(value), advance(pointer, element.element_type, 1))
    elif cell == element:
        llvm.store(value, pointer)
    else:
        widen = "arith.index_cast" if isinstance(element, ir.IndexType) else "arith.extui"
        llvm.store(shaped.create(widen, cell, value), pointer)


def base_pointer(buffer: ir.Value) -> ir.Value:
    return llvm.inttoptr(llvm.PointerType.get(), integer(memref.extract_aligned_pointer_as_index(buffer)))


@contextmanager
def loop(start: Extent, stop: Extent, step: int = 1, hints: str = "") -> Iterator[ir.Value]:
    op = scf.ForOp(shaped.index(start), shaped.index(stop), shaped.index(step))
    if hints:
        op.attributes["loop_annotation"] = ir.Attribute.parse(f"#llvm.loop_annotation<{hints}>")
    with ir.InsertionPoint(op.body):
        yield op.induction_variable
        scf.YieldOp([])


def on_stack(value: ir.Value) -> ir.Value:
    """The address of a copy of a value."""
    cell = stack_cell(stored_type(value.type))
    store(value, cell)
    return cell
