"""Loads the installed plugins, and holds what plugins add to the IR. `cotan.rules` fills the tables."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from cotan.errors import CompileError, Diagnostic

if TYPE_CHECKING:
    from mlir import ir

dialects: dict[str, str] = {}
"""The IRDL text of each dialect, by its name, in the order of loading."""
type_lowerings: dict[str, Callable[["ir.Type"], "ir.Type"]] = {}

lock = threading.RLock()
"""Held while the built-in models or the installed plugins load, since either may set off the other."""
is_loading = False
_are_loaded = False


def load_installed() -> None:
    """Imports each entry point of the group `cotan.plugins`, the first time."""
    global is_loading, _are_loaded
    if _are_loaded:
        return
    import importlib.metadata

    with lock:
        if is_loading or _are_loaded:
            return
        is_loading = True
        try:
            for entry in importlib.metadata.entry_points(group="cotan.plugins"):
                try:
                    entry.load()
                except Exception as error:
                    cause = f"cannot load the installed plugin '{entry.value}': {type(error).__name__}: {error}"
                    remedy = f"repair or uninstall the package {entry.dist.name if entry.dist else entry.name}"
                    raise CompileError(Diagnostic("", cause, remedy)) from error
        finally:
            is_loading = False
        _are_loaded = True


def type_name(type: "ir.Type") -> str:
    """A type's name without its parameters, such as `!units.length`. The bindings have no accessor for it."""
    return str(type).partition("<")[0]


def lowered_type(type: "ir.Type") -> "ir.Type | None":
    """What a plugin's type becomes in a back end; None for any other type."""
    lower = type_lowerings.get(type_name(type)) if type_lowerings else None
    if lower is None:
        return None
    with type.context:
        return lower(type)
