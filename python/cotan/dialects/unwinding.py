"""The markers by which structured code says what runs if an exception passes through it.

The code that runs then is in a *handler*, a function that never returns. It takes the number of an entry, the
exception, and the values that any of its entries use. A marker names an entry, and its operands are the values for it:

    cotan.try(values)                 until `cotan.end_try`, a call that throws goes to the entry
    cotan.exit_if(condition, values)  goes to an entry that throws
    cotan.shadow(pointer)             a shadow of an operand of the next marker, for the handler to release

They are calls, since upstream's inliner moves no op of a dialect that it does not know.
"""

from collections.abc import Iterable, Sequence

from mlir import ir

from cotan.rules import build

TRY, END_TRY, EXIT_IF, SHADOW = (f"cotan.{name}" for name in ("try", "end_try", "exit_if", "shadow"))
MARKERS = (TRY, END_TRY, EXIT_IF, SHADOW)
MARKER = "cotan.unwinding"
"""On the declarations of the markers."""
HANDLER = "cotan.handler"
"""On a marker, the function that it names. That function has it too."""
ENTRY = "cotan.entry"
PARAMETERS = "cotan.parameters"
"""For each value of a marker, the handler's parameter that takes it."""
CATCHES = "cotan.catches"
"""The entry may catch the exception, and not only clean up."""
IS_RARE = "cotan.rare"
"""The entry reports a lack of memory or a broken assertion, and no decision of the program's."""
IS_BARE = "cotan.bare"
"""The entry must throw without running any destructor."""
OPERAND = "cotan.operand"
"""Which operand of the next marker a shadow belongs to."""
ORDER = "cotan.order"
"""How often a marker has been differentiated."""
LINEAGE = "cotan.lineage"
"""A bit for each differentiation that took a shadow on the way from the operand to this one."""
IS_NESTED = "cotan.nested"
"""On the creation of a tape that another one destroys."""

_SIGNATURE = "!llvm.func<void (...)>"


def has_exceptions(symbols: Iterable[str]) -> bool:
    """Whether a module with these symbols has C++ code, or code that is built to let exceptions pass."""
    return any(name.startswith(("_Z", "__cxa_throw", "__gxx_personality", "__gcc_personality")) for name in symbols)


def marker_name(op: ir.OpView | ir.Operation) -> str | None:
    callee = op.attributes.get("callee") if op.operation.name == "llvm.call" else None
    return callee.value if callee is not None and callee.value in MARKERS else None


def declare_markers(module: ir.Operation) -> None:
    symbols, type = ir.SymbolTable(module), ir.TypeAttr.get(ir.Type.parse(_SIGNATURE))
    for name in [name for name in MARKERS if name not in symbols]:
        attributes = {"sym_name": ir.StringAttr.get(name), "function_type": type, MARKER: ir.UnitAttr.get()}
        ir.Operation.create("llvm.func", attributes=attributes, regions=1, ip=ir.InsertionPoint(build.block_of(module)))


def mark(name: str, operands: Sequence[ir.Value], attributes: dict[str, ir.Attribute]) -> ir.Operation:
    call = {
        "callee": ir.FlatSymbolRefAttr.get(name),
        "var_callee_type": ir.TypeAttr.get(ir.Type.parse(_SIGNATURE)),
        "operandSegmentSizes": ir.DenseI32ArrayAttr.get([len(operands), 0]),
        "op_bundle_sizes": ir.DenseI32ArrayAttr.get([]),
    }
    return ir.Operation.create("llvm.call", [], list(operands), attributes | call).operation
