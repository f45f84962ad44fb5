"""The IR behind one call of `cotan.load`, to which wrappers and requests are added as they are needed."""

import functools
import hashlib
import io
import itertools
import pickle
import re
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, TypeVar

from mlir import ir

from cotan import _progress
from cotan._execution import disk, jit
from cotan._execution.codegen import CodegenOptions
from cotan._forks import delaying_forks
from cotan._frontends.loading.compiling import fill_requests, load_library, lower
from cotan._frontends.loading.state import SharedState
from cotan._frontends.native.demangle import demangled
from cotan._frontends.python.runtime import added_models
from cotan._ir.locations import from_mlir_error
from cotan._prepare.symbols import copy_reachable, take_addresses
from cotan.dialects.cotan import Request, declare
from cotan.errors import CompileError

if TYPE_CHECKING:
    from cotan._autodiff import TapeExplanation

_Answer = TypeVar("_Answer")
_loads: dict[str, Iterator[int]] = defaultdict(itertools.count)


class Source:
    def __init__(self, module: ir.Module, uses_disk: bool = False) -> None:
        self.module, self.uses_disk = module, uses_disk
        self._lock = threading.RLock()
        self._symbols = ir.SymbolTable(module.operation)
        self.state = SharedState(module, self.remembered)
        self._libraries: dict[str, jit.Library] = {}
        self._models = added_models()
        bytecode = io.BytesIO()
        module.operation.write_bytecode(bytecode)
        self.bytecode = bytecode.getvalue()
        self._contents = hashlib.sha256(self.bytecode).hexdigest()
        self.digest = self._contents[:16]
        if self.state.variables:
            # Each load has its own variables. Counting the loads keeps the names the same in the next process.
            self.digest = _digest(f"{self.digest}/{next(_loads[self.digest])}".encode())
        producer = module.operation.attributes.get("llvm.ident")
        self.order: Literal["C", "F"] = "F" if producer is not None and "flang" in producer.value else "C"

    @contextmanager
    def editing(self) -> Iterator[None]:
        """Contexts are not thread-safe, so all work on the IR happens in here."""
        with delaying_forks(), self._lock, _progress.interruptible(), self.module.context, ir.Location.unknown():
            try:
                yield
            except ir.MLIRError as error:
                raise from_mlir_error(error) from None

    def __getitem__(self, symbol: str) -> ir.Operation:
        return self._symbols[symbol].operation

    def __contains__(self, symbol: str) -> bool:
        return symbol in self._symbols

    def remembered(self, question: Hashable, answer: Callable[[], _Answer]) -> _Answer:
        """Keeps on disk what follows from the loaded IR alone."""
        if not (self.uses_disk and disk.may_share()):
            return answer()
        found: _Answer = pickle.loads(disk.built_once(repr((self._contents, question)), lambda: pickle.dumps(answer())))
        return found

    def add(self, function: ir.Operation) -> None:
        self.module.body.append(function)
        self._symbols.insert(function)

    def request(self, request: Request) -> str:
        """Declares a derivative, and returns its symbol."""
        symbol = derived_symbol(request.of, request.mode, request)
        with self.editing():
            if symbol not in self:
                self._symbols.insert(declare(self.module, symbol, request, visibility="private"))
        return symbol

    def extract(self, symbols: Sequence[str]) -> ir.Module:
        """A copy of all that `symbols` reach."""
        with self.editing():
            module, indirect_callees = copy_reachable(self.module, symbols)
            take_addresses(module, indirect_callees)
            return module

    def library(self, symbols: Sequence[str], options: CodegenOptions) -> jit.Library:
        """One library with all of `symbols`, unless the first is in one already."""
        with self.editing():
            if self._models != added_models():
                self._libraries, self._models = {}, added_models()
            if symbols[0] not in self._libraries:
                compile = functools.partial(self._compile, symbols, options)
                subject, key = f"'{symbols[0].partition('.')[0]}'", repr((self._contents, list(symbols), options))
                marked = disk.compiled_once(key, subject, compile)[0] if self.uses_disk else compile()
                library = load_library(marked[1:], self.state.addresses if marked[0] else {})
                self._libraries = dict.fromkeys(symbols, library) | self._libraries
            return self._libraries[symbols[0]]

    def _compile(self, symbols: Sequence[str], options: CodegenOptions) -> bytes:
        """Object code, after a byte that says whether it refers to the shared variables."""
        module = self.extract(symbols)
        with _errors_in_source_terms():
            lower(module, symbols, self.uses_disk)
        return bytes([self.state.link(module, symbols)]) + jit.compile_object(module, symbols, options)

    def tape_entries(self, symbol: str) -> "TapeExplanation":
        """What the derivatives that `symbol` reaches store. They are built in a copy, so no library matters."""
        from cotan._autodiff import TapeExplanation, reporting_tape

        with self.editing(), _errors_in_source_terms(), reporting_tape(False, False, _in_source_terms) as report:
            fill_requests(self.extract([symbol]))
        names = {name: _in_source_terms(name) for name in {entry.derivative for entry in report.entries}}
        return TapeExplanation((replace(each, derivative=names[each.derivative]) for each in report.entries), report)


def derived_symbol(symbol: str, role: str, identity: object) -> str:
    """A name that is the same whenever the same thing is asked for, in any process."""
    return f"{symbol.partition('.')[0]}.{role}.{_digest(repr((symbol, identity)).encode())}"


def _in_source_terms(text: str) -> str:
    return demangled(re.sub(r"(\.[a-z]+)?\.[0-9a-f]{16}\b", "", text))


@contextmanager
def _errors_in_source_terms() -> Iterator[None]:
    try:
        yield
    except CompileError as error:
        found = [replace(each, cause=_in_source_terms(each.cause)) for each in error.diagnostics]
        raise type(error)(found) from error.__cause__


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
