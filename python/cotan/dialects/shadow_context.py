"""Contexts, which own the shadows of memory that the caller gave none for. See runtime/contexts.c."""

from mlir import ir

from cotan.dialects import cotan
from cotan.rules import build

CONTEXT = "cotan.context"
"""The name under which it is passed to callees, like the shadow of a global."""
MEMORY = "cotan.context.memory"
"""What a model names for an address that a context gives out. It is like one that is loaded from a global."""
IS_LINKED = "cotan.is_linked"
"""Marks a module that goes to a linker, and so may refer to symbols that nothing defines."""
HAS_SHADOW = "__cotan_has_shadow."
"""With the name of a global, a symbol that each file defines in which the program gives that global a shadow."""
NEW, FREE, ENTER, FIND, OWNS, SHADOW, LINK, ZERO, WROTE, ALLOCATED = (
    f"__cotan_context_{name}"
    for name in ("new", "free", "enter", "find", "owns", "shadow", "link", "zero", "wrote", "allocated")
)
FREED, LEAVE, NEW_MEMORY, NEW_ARRAY = (
    f"__cotan_context_{name}" for name in ("freed", "leave", "new_memory", "new_array")
)
_ALLOCATORS = {"_Znwm": 1, "_Znam": 2}


def allocator_number(function: str) -> int:
    """Tells `ALLOCATED` how memory is released: by `free`, `delete` or `delete[]`, or in a way that it cannot."""
    return _ALLOCATORS.get(function, -1 if function.startswith("_Z") else 0)


def create(tape: ir.Value, width: int) -> ir.Value:
    """Builds a context that is freed when the tape is destroyed."""
    (context,) = build.call_library(NEW, [build.word(width)], [build.pointer()])
    cotan.tape_defer_free(tape, context, FREE)
    return context


def enter(context: ir.Value, width: int) -> None:
    build.call_library(ENTER, [context, build.word(width)])


def find(context: ir.Value, address: ir.Value, direction: int, stored: ir.Value | None = None) -> ir.Value:
    """The shadow of an address. If that was loaded, `stored` is what the shadow of its place holds."""
    stored = build.value("llvm.mlir.zero", [], address.type) if stored is None else stored
    return build.call_library(FIND, [context, address, build.word(direction), stored], [address.type])[0]


def owns(context: ir.Value, shadow: ir.Value) -> ir.Value:
    return build.call_library(OWNS, [context, shadow], [build.i1()])[0]
