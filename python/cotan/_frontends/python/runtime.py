"""Runs programs, compiling only those whose code is neither in memory nor on disk."""

import struct
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._execution.cuda import DeviceArray, Gpu, driver
from cotan._execution.frames import Dense, EntryFrame
from cotan._execution.small_calls import small_call
from cotan._execution.store import StoredCode, store
from cotan._frontends.python import callbacks, sizes
from cotan._frontends.python.effects import REPEATED
from cotan._frontends.python.graph import Misprediction
from cotan._frontends.python.primitives import MISPREDICTED, OUT_OF_RANGE, SingularMatrixError
from cotan._frontends.python.record import Program
from cotan.errors import (
    ConvergenceError,
    DeviceError,
    Diagnostic,
    GraphError,
    IndexingError,
    RuntimeFault,
    ShapeError,
)

DIVERGED = "did not converge"
# After so many calls, it pays to prepare a quicker way to call.
_OFTEN = 64


def added_models() -> int:
    """How many models this process has registered beyond the built-in ones. Each may change any derivative."""
    return getattr(sys.modules.get("cotan.rules._registry"), "added_models", 0)


def _load(program: Program, symbol_count: int, gpu: Gpu | None = None, other_entry: str = "") -> tuple[Any, int, bool]:
    """The program's entry; with `other_entry`, a pair of entries."""
    from cotan._execution import disk, jit
    from cotan._execution.codegen import CodegenOptions
    from cotan._frontends.python.compiler import ENTRY, compile_program, module_at
    from cotan._ir.llvm.capi import undefined_symbols
    from cotan._lowering.tensor import external_symbols

    def compile() -> bytes:
        if not other_entry:
            return compile_program(program, symbol_count, gpu)
        lowered = module_at("lowered", program, symbol_count)
        return jit.compile_object(lowered, [ENTRY, other_entry], CodegenOptions(vector_math=True))

    key = f"{program.digest}/{symbol_count}" + (f"/{gpu}" if gpu else "")
    code, from_disk = disk.compiled_once(key, "a traced function", compile)
    undefined, symbols = undefined_symbols(code), dict(program.addresses)
    if any(name.startswith("scipy_") for name in undefined):
        symbols |= external_symbols()
    if "malloc" in undefined:
        symbols.setdefault("malloc", jit.huge_page_malloc())
    library = jit.Library(code, symbols)
    entry = library.function(ENTRY)
    return (entry, library.function(other_entry)) if other_entry else entry, len(code), from_disk


def entry_pair(program: Program, symbol_count: int, other_entry: str) -> tuple[Any, Any]:
    """The entries of a program whose emission adds a second one."""
    key = program.digest, symbol_count, *program.addresses.items(), added_models()
    return store.fetch(key, lambda: _load(program, symbol_count, None, other_entry))[1]  # type: ignore[no-any-return]


def _dense(types: Sequence[Any], symbols: Sequence[int]) -> list[Dense]:
    return [Dense(tuple([sizes.evaluate(extent, symbols) for extent in one.shape]), one.dtype) for one in types]


def frame_of(program: Program, symbols: Sequence[int]) -> EntryFrame:
    return EntryFrame(_dense(program.inputs, symbols), _dense(program.output_types, symbols), symbols)


def specific_error(fault: RuntimeFault) -> BaseException:
    if DIVERGED in str(fault):
        return ConvergenceError(str(fault))
    where, _, cause = str(fault).rpartition("error: ")
    found = Diagnostic(where.removesuffix(": ") or sites.describe(sites.current_site()), cause)
    if callbacks.CALL_FAILED in cause and (error := callbacks.take_error()):
        if not isinstance(error, np.linalg.LinAlgError):
            return error
        return SingularMatrixError(str(Diagnostic(found.where, str(error).lower())))
    if "only on 'cpu'" in cause:
        return DeviceError(found)
    if MISPREDICTED in cause:
        return Misprediction(found)
    if REPEATED in cause:
        return GraphError(found)
    if OUT_OF_RANGE in cause or " is too short: " in cause:
        return (IndexingError if OUT_OF_RANGE in cause else ShapeError)(found)
    return (SingularMatrixError if "singular" in cause or "positive definite" in cause else type(fault))(str(found))


class Runner:
    """A program and the values of its symbolic extents, ready to be called many times."""

    __slots__ = ("_calls", "_entry", "_frame", "_key", "_models", "_small", "derived", "name", "program", "symbols")

    def __init__(self, program: Program, symbols: Sequence[int] = ()) -> None:
        self.program, self.symbols = program, symbols
        self._frame = frame_of(program, symbols)
        self._key = program.digest, len(symbols), *program.addresses.items()
        self._entry, self._models = StoredCode(), 0
        self._calls = 0
        self._small: Any = None
        # What its kernels are named after, on a GPU.
        self.name = "cotan"
        # The runners that eager tensors have made from this one, such as its pullbacks.
        self.derived: dict[Any, Any] = {}

    def on_device(self, values: Sequence[Any]) -> list[Any]:
        gpu = Gpu(driver().capability, self.name)
        key = self._key, added_models(), gpu, driver().path
        code = store.fetch(key, lambda: _load(self.program, len(self.symbols), gpu))[1]
        try:
            return self._frame.call_on_device(code, values)
        except RuntimeFault as fault:
            raise specific_error(fault) from None

    def __call__(self, values: Sequence[Any]) -> list[Any]:
        """Runs on the GPU if any of the values is there."""
        if DeviceArray.any_made and DeviceArray in map(type, values):
            return self.on_device(values)
        # This is `added_models`, without the cost of a call.
        entry, models = self._entry, getattr(sys.modules.get("cotan.rules._registry"), "added_models", 0)
        code = entry.code
        if code is None or models != self._models:
            self._entry, code = store.fetch((self._key, models), lambda: _load(self.program, len(self.symbols)))
            self._models = models
        else:
            store.uses = entry.used = store.uses + 1
            # The quick call is tied to the code that it was made for, which another thread may have replaced.
            if (small := self._small) and small[0] is entry and (results := small[1](values)):
                return results  # type: ignore[no-any-return]
            self._calls += 1
            if self._calls % _OFTEN == 0 and not (self.program.effects or self.program.foreign):
                kinds = _dense(self.program.inputs, self.symbols), _dense(self.program.output_types, self.symbols)
                self._small = (quick := small_call(code.address, *kinds, self.symbols)) and (entry, quick)
        try:
            return self._frame.call(code, values)
        except RuntimeFault as fault:
            causes = callbacks.VALUES_TIE, callbacks.PHASE_IS_FREE
            is_tie = any(cause in str(fault) for cause in causes) and not self.program.effects
            if is_tie and (limit := callbacks.beside_ties(lambda: self._frame.call(code, values), self.program)):
                return limit
            raise specific_error(fault) from None
        except struct.error:
            raise OverflowError("a Python integer does not fit in 64 bits") from None
