"""`cotan.load`, and the modules that it returns."""

import difflib
import io
import os
import re
from collections.abc import Iterator, Mapping, Sequence

from mlir import ir

from cotan._forks import delaying_forks
from cotan._frontend.read import parse_module, read_module
from cotan._ir.context import new_context
from cotan._ir.walk import FUNCTIONS, has_body
from cotan._loaded.raw import RawFunction
from cotan._loaded.source import Source
from cotan._progress import interruptible
from cotan._trace.sites import error
from cotan.errors import ArgumentError, UnknownFunctionError


@delaying_forks()
def load(source: str | os.PathLike[str] | ir.Module, flags: Sequence[str] = ()) -> "Module":
    """The functions of a file (.mlir, .mlirbc, .ll, .bc, .c, .cpp, .f90) or of a module, which is left as it is.

    `flags` go to the compiler of a C, C++ or Fortran source.
    """
    if not isinstance(flags, list | tuple) or not all(isinstance(flag, str | os.PathLike) for flag in flags):
        raise error(ArgumentError, f"flags must be a list of strings, not {flags!r}")
    context = new_context()
    if isinstance(source, str | os.PathLike):
        with interruptible():
            return Module(read_module(os.fspath(source), context, flags), os.fspath(source))
    if not isinstance(source, ir.Module):
        raise error(ArgumentError, f"cannot load {type(source).__name__}", "pass a path or an mlir.ir.Module")
    # Text, unlike bytecode, can be written for IR that does not verify, which then gets a proper error.
    text = io.StringIO()
    source.operation.print(file=text, enable_debug_info=True, print_generic_op_form=True)
    return Module(parse_module(text.getvalue(), "<module>", context), "<module>")


class Module(Mapping[str, RawFunction]):
    """Functions by symbol. A C++ or Fortran function may also go by its name in the source, if that is unique."""

    def __init__(self, module: ir.Module, name: str) -> None:
        self._name = name
        self._source = Source(module)
        self._functions = {
            (symbol := op.attributes["sym_name"].value): RawFunction(self._source, symbol, _source_name(symbol))
            for op in (view.operation for view in module.body.operations)
            if op.name in FUNCTIONS and (has_body(op) or "cotan.derivative" in op.attributes)
        }

    def __repr__(self) -> str:
        return f"<loaded module {self._name}>"

    def __iter__(self) -> Iterator[str]:
        return iter(self._functions)

    def __len__(self) -> int:
        return len(self._functions)

    def __getitem__(self, name: str) -> RawFunction:
        if name in self._functions:
            return self._functions[name]
        wanted = f"::{str(name).lower() if self._source.order == 'F' else name}"
        functions = self._functions.values()
        found = [function for function in functions if f"::{function.__name__}" == wanted]
        found = found or [function for function in functions if function.__name__.endswith(wanted)]
        if len(found) == 1:
            return found[0]
        if found:
            symbols = ", ".join(function.symbol for function in found)
            raise error(
                UnknownFunctionError, f"{self._name} has several functions named '{name}'", f"use one of {symbols}"
            )
        names = sorted({function.__name__ for function in functions})
        close = difflib.get_close_matches(str(name), names) or names[:10]
        remedy = f"it defines {', '.join(close)}" if close else "it defines none"
        raise error(UnknownFunctionError, f"{self._name} has no function named '{name}'", remedy)


def _source_name(symbol: str) -> str:
    """The qualified name that flang or a C++ compiler made a symbol from, without its parameters."""
    if procedure := re.fullmatch(r"_QM([a-z0-9_]+)P([a-z0-9_]+)", symbol):
        return "::".join(procedure.groups())
    if re.fullmatch(r"[a-z][a-z0-9_]*_", symbol):
        return symbol[:-1]
    start = re.match(r"_Z(NK?)?", symbol)
    if start is None:
        return symbol
    parts: list[str] = []
    at = start.end()
    while (length := re.compile(r"L?(\d+)").match(symbol, at)) and (start[1] or not parts):
        at = length.end() + int(length[1])
        parts.append(symbol[length.end() : at])
    is_whole = not start[1] or symbol[at : at + 1] in ("E", "I")
    return "::".join(parts) if parts and is_whole else symbol
