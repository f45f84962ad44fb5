"""`cotan.load`, and the modules that it returns."""

import ctypes
import difflib
import io
import operator
import os
import pickle
import re
import weakref
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mlir import ir

from cotan._forks import delaying_forks
from cotan._frontends.loading.raw import RawFunction
from cotan._frontends.loading.source import Source
from cotan._frontends.native.read import parse_module, read_module
from cotan._frontends.python.effects import WRITES, WRITES_UNSAVED, Variable, restore
from cotan._ir.context import new_context
from cotan._ir.walk import FUNCTIONS, has_body
from cotan._progress import interruptible
from cotan._sites import error
from cotan.dialects._enzyme.calls import restate_enzyme_ops
from cotan.errors import ArgumentError, UnknownFunctionError


@delaying_forks()
def load(source: str | os.PathLike[str] | ir.Module, flags: Sequence[str] = ()) -> "LoadedModule":
    """The functions of a file (.mlir, .mlirbc, .ll, .bc, .c, .cpp, .f90) or of a module, which is left as it is.

    `flags` go to the compiler of a C, C++ or Fortran source.
    """
    if not isinstance(flags, list | tuple) or not all(isinstance(flag, str | os.PathLike) for flag in flags):
        raise error(ArgumentError, f"flags must be a list of strings, not {flags!r}")
    context = new_context()
    if isinstance(source, str | os.PathLike):
        with interruptible():
            return LoadedModule(read_module(os.fspath(source), context, flags), os.fspath(source))
    if not isinstance(source, ir.Module):
        raise error(ArgumentError, f"cannot load {type(source).__name__}", "pass a path or an mlir.ir.Module")
    # Text, unlike bytecode, can be written for IR that does not verify, which then gets a proper error.
    text = io.StringIO()
    source.operation.print(file=text, enable_debug_info=True, print_generic_op_form=True)
    # Its own context may know dialects that no plugin has loaded.
    context.allow_unregistered_dialects = True
    return LoadedModule(parse_module(text.getvalue(), "<module>", context), "<module>")


class LoadedModule(Mapping[str, RawFunction]):
    """Functions by symbol. A C++ or Fortran function may also go by its name in the source, if that is unique."""

    def __init__(self, module: ir.Module, name: str, token: str = "") -> None:
        self._name = name
        if module.context.allow_unregistered_dialects:
            with module.context, ir.Location.unknown():
                restate_enzyme_ops(module)
        self._source = Source(module, uses_disk=True)
        self._functions = {
            (symbol := op.attributes["sym_name"].value): RawFunction(self._source, symbol, _source_name(symbol))
            for op in (view.operation for view in module.body.operations)
            if op.name in FUNCTIONS and (has_body(op) or "cotan.derivative" in op.attributes)
        }
        for symbol, function in self._functions.items():
            function.recipe = operator.getitem, (self, symbol)
        # Tells this load from any other, in any process.
        self._token = token or os.urandom(16).hex()
        self._home = None if token else os.getpid()
        self._received: set[tuple[str, int]] = set()
        _modules[self._token] = self

    def __reduce__(self) -> Any:
        """The IR, and the present contents of the variables that calls may have changed."""
        changed = set(self._received)
        for function in self._functions.values():
            if function.is_used and self._source.state.variables:
                effects, variables, *_ = function.origin.footprint
                if effects & WRITES_UNSAVED and function.reaches_variables:
                    cause = (
                        f"cannot pickle {self._name}: {function.__name__}() may have changed what a global points to"
                    )
                    raise pickle.PicklingError(f"{cause}; load the file in each process, as in a pool's initializer")
                changed.update(variables if effects & WRITES else ())
        # A C++ static that stays behind must be initialized there, so its guard stays too.
        names = {name for name, _ in changed}
        changed = {each for each in changed if not each[0].startswith("_ZGV") or f"_Z{each[0][4:]}" in names}
        with self._source.editing():
            contents = {name: ctypes.string_at(self._source.state.address(name), size) for name, size in changed}
        return _unpickle, (self._token, self._name, self._source.bytecode, contents)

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


_modules: "weakref.WeakValueDictionary[str, LoadedModule]" = weakref.WeakValueDictionary()
# A pool sends the function with every task, and its worker should compile it once.
_recently_received: deque[LoadedModule] = deque(maxlen=16)


@delaying_forks()
def _unpickle(token: str, name: str, bytecode: bytes, contents: Mapping[str, bytes]) -> LoadedModule:
    """A process has one copy of each load. That of the process which loaded it is left as it is."""
    module = _modules.get(token)
    if module is None:
        context = new_context()
        context.allow_unregistered_dialects = True
        module = LoadedModule(ir.Module.parse(bytecode, context), name, token)
    if module._home != os.getpid():
        with module._source.editing():
            restore({Variable(module._source.state.address(each), len(data)): data for each, data in contents.items()})
        module._received.update((each, len(data)) for each, data in contents.items())
        if not any(module is other for other in _recently_received):
            _recently_received.append(module)
    return module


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
