"""Dialects from plugins, and the rewrites that take their ops and types to upstream ones."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from mlir import ir
from mlir.dialects import irdl

from cotan import _plugins
from cotan._ir.context import has_dialect, new_context
from cotan._ir.locations import diagnostic, from_mlir_error
from cotan._ir.walk import symbol_name
from cotan.errors import CompileError, Diagnostic
from cotan.rules import _registry
from cotan.rules._registry import Key, RegistrationError

_Function = TypeVar("_Function", bound=Callable[..., Any])


def load_dialect(irdl_text_or_path: str | os.PathLike[str]) -> None:
    """Defines the dialects of an IRDL text or file, for every tool and for `cotan.context()`.

    Their ops are verified, and are written in generic form. Loading the same definition again does nothing.
    """
    context = new_context()
    module = _read(irdl_text_or_path, context)
    definitions = {symbol_name(op): op for op in module.body if op.operation.name == "irdl.dialect"}
    if not definitions:
        raise CompileError(diagnostic(module.operation.location, "there is no 'irdl.dialect' to load"))
    texts = {name: op.get_asm(use_local_scope=True) for name, op in definitions.items()}
    for name, text in list(texts.items()):
        if _plugins.dialects.get(name) == text:
            del texts[name]
        elif has_dialect(context, name):
            raise RegistrationError(f"a dialect named '{name}' exists already; give this one another name")
    if not texts:
        return
    # Together, since one may use the types of another.
    problems: list[Diagnostic] = []
    with context.attach_diagnostic_handler(
        lambda found: not problems.append(diagnostic(found.location, str(found.message)))  # type: ignore[func-returns-value]
    ):
        try:
            irdl.load_dialects(module if len(texts) == len(definitions) else _parse(texts, context))
        except RuntimeError as error:
            raise CompileError(problems or [diagnostic(module.operation.location, str(error))]) from None
    _plugins.dialects.update(texts)
    _registry.note_change()


def _parse(texts: dict[str, str], context: ir.Context) -> ir.Module:
    return ir.Module.parse("\n".join(texts.values()), context)


def _read(source: str | os.PathLike[str], context: ir.Context) -> ir.Module:
    try:
        if isinstance(source, str) and "irdl.dialect" in source:
            return ir.Module.parse(source, context)
        if not os.path.isfile(source):
            cause = f"cannot read a dialect from '{str(source)[:200]}': there is no such file"
            raise CompileError(Diagnostic("", cause, "give a path, or text that has an 'irdl.dialect'"))
        return ir.Module.parseFile(str(Path(source)), context)
    except ir.MLIRError as error:
        raise from_mlir_error(error) from None


def lowering(*keys: Key, override: bool = False) -> Callable[[_Function], _Function]:
    """Registers how every back end restates an op, after differentiation.

    The function builds at the op, and returns the values that replace its results, or None to leave it. What it builds
    is lowered in turn. An op is lowered before those in its regions.

    With a key such as `"!my.type"`, the function takes a type and returns the upstream type that stands for it. The
    lowering of an op then gets operands of lowered types, and returns values of lowered types.
    """

    def decorate(function: _Function) -> _Function:
        for key in keys:
            is_type = isinstance(key, str) and key.startswith("!")
            table = _plugins.type_lowerings if is_type else _registry.lowerings
            _registry.insert(table, [key], function, override, "a lowering")
        return function

    return decorate
