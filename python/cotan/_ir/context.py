"""MLIR contexts that know the project's dialects."""

from mlir import ir
from mlir.dialects import irdl
from mlir.dialects._ods_common import _cext

from cotan import _plugins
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


def has_dialect(context: ir.Context, name: str) -> bool:
    try:
        context.get_dialect_descriptor(name)
    except ValueError:
        return False
    return True


def load_plugin_dialects(context: ir.Context) -> None:
    """Registers those that the context lacks."""
    _plugins.load_installed()
    # Such a context may hold ops of these names, which a definition would leave dangling.
    if context.allow_unregistered_dialects:
        return
    if missing := [text for name, text in _plugins.dialects.items() if not has_dialect(context, name)]:
        irdl.load_dialects(ir.Module.parse("\n".join(missing), context))


def new_context() -> ir.Context:
    """An MLIR context that knows upstream's dialects, cotan's, and those that plugins have loaded so far."""
    forget_types()
    context = ir.Context()
    # Passes written in Python hold the interpreter lock, so threads would only add start-up cost.
    context.enable_multithreading(False)
    load_dialects(context)
    load_plugin_dialects(context)
    return context


context = new_context
