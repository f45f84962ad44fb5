"""MLIR contexts that know the project's dialects."""

from mlir import ir
from mlir.dialects import irdl
from mlir.dialects._ods_common import _cext

from cotan._ir.layout import forget_types
from cotan._resources import resource

# The bindings search anew for the Python module of a dialect at each of its ops, until they find one.
_cext.globals.append_dialect_search_prefix("cotan.dialects")


def load_dialects(context: ir.Context) -> None:
    """Registers every dialect under dialects/ with a context. Does nothing the second time."""
    if context.is_registered_operation("cotan.fault"):
        return
    for path in sorted(resource("dialects").glob("*.irdl.mlir")):
        irdl.load_dialects(ir.Module.parse(path.read_text(), context))


def new_context() -> ir.Context:
    forget_types()
    context = ir.Context()
    # Passes written in Python hold the interpreter lock, so threads would only add start-up cost.
    context.enable_multithreading(False)
    load_dialects(context)
    return context
