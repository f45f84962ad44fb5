"""Loads object code into this process, and calls it.

An entry takes a frame of 8-byte slots: one for each scalar in its LLVM parameters, and then one for each in its result.
Structs, arrays and vectors are flattened, a narrow scalar sits at the start of its slot, and a wide one takes two.
"""

import ctypes
import functools
import hashlib
import threading
import weakref
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mlir import ir

from cotan._execution import buffers, disk
from cotan._execution.codegen import CodegenOptions, Unit, translated
from cotan._execution.entries import (
    FFTS,
    INITIALIZER,
    SHARED_RUNTIME,
    add_entry,
    add_initializer,
    emulate_thread_locals,
    entry_name,
    use_shared_runtime,
)
from cotan._execution.partitions import joined, split_off
from cotan._ir.llvm.capi import check, do, initialize_host_target, sized, take_error, undefined_symbols, word
from cotan._lowering.cpu.link_runtime import LinkRuntime, link, load_part
from cotan.errors import CompileError, Diagnostic, OutOfMemoryError, RuntimeFault

_SYSTEM_LIBRARIES = (
    None,
    "libm.so.6",
    "libmvec.so.1",
    "libgcc_s.so.1",
    "libstdc++.so.6",
    "libatomic.so.1",
    "libomp.so.5",
)
_TO_BFLOAT = "__truncsfbf2"
_HUGE_MALLOC, _FREE_RESULT = "__cotan_malloc_in_huge_pages", "__cotan_free_result"
_EXPORTED = 1
# Its frame is not declared, since converting a declared argument takes longer.
_Entry = ctypes.CFUNCTYPE(ctypes.c_char_p)
_ErrorReporter = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)


class _Definition(ctypes.Structure):
    _fields_ = (("name", ctypes.c_void_p), ("address", ctypes.c_uint64), ("flags", ctypes.c_uint8 * 2))


def compile_object(module: ir.Module, entries: Sequence[str], options: CodegenOptions | None = None) -> bytes:
    """Object code for `Library`, from a module in the LLVM dialect.

    It holds only what `entries` and `options.keep` reach, and can be cached for the same `host_description()`.
    """
    options = options or CodegenOptions()
    with translated(module, options) as unit:
        use_shared_runtime(unit)
        add_initializer(unit)
        emulate_thread_locals(unit)
        kept = [INITIALIZER, *entries, *(options.keep or ())]
        # Entries need the runtime only if what they reach does, so the rest goes first.
        unit.keep_only(kept)
        for name in dict.fromkeys(entries):
            add_entry(unit, name)
        unit.keep_only([*kept, *map(entry_name, entries)])
        # No debugger sees this code, and a line that moves should not make a partition compile again.
        do.StripModuleDebugInfo(unit.module.handle)
        parts = [_partition_code(unit, bitcode) for bitcode in split_off(unit.module)[0]] if options.in_parts else []
        unit.optimize()
        return joined([unit.object_code(), *parts]) if parts else unit.object_code()


def _partition_code(unit: Unit, bitcode: bytes) -> bytes:
    def build() -> bytes:
        part = replace(unit, module=unit.module.context.parse(bitcode, "derivative"))
        part.optimize()
        return part.object_code()

    return disk.built_once(repr((hashlib.sha256(bitcode).hexdigest(), replace(unit.options, keep=None))), build)


class Library:
    """Loaded object code, which stays in memory as long as this object or a function taken from it.

    Undefined symbols are sought in `symbols`, the C and C++ libraries, and then `libraries`, static or shared.
    """

    def __init__(self, code: bytes, symbols: Mapping[str, int] | None = None, libraries: Sequence[Path] = ()) -> None:
        found = {name: (symbols or {}).get(name) or _find(name) for name in undefined_symbols(code)}
        initialize_host_target()
        self._errors: list[str] = []
        jit = ctypes.c_void_p()
        check(word.OrcCreateLLJIT(ctypes.byref(jit), None), "start the JIT")
        self._jit = jit
        errors = self._errors
        reporter = _ErrorReporter(lambda _, error: errors.append(take_error(error)))
        do.OrcExecutionSessionSetErrorReporter(word.OrcLLJITGetExecutionSession(jit), reporter, None)
        # Other threads may still be running the code when the interpreter exits.
        weakref.finalize(self, _dispose, jit, reporter).atexit = False  # type: ignore[misc]

        dylib = word.OrcLLJITGetMainJITDylib(jit)
        self._define(dylib, {name: address for name, address in found.items() if address})
        for path in libraries:
            self._search(dylib, path)
        buffer = word.CreateMemoryBufferWithMemoryRangeCopy(code, len(code), b"cotan")
        check(word.OrcLLJITAddObjectFile(jit, dylib, buffer), "load object code")
        if initializer := self._lookup(INITIALIZER):
            ctypes.CFUNCTYPE(None)(initializer)()
        elif self._errors:
            raise CompileError(_link_failure(self._errors[0]))

    def address(self, name: str) -> int:
        """The address of a function or a variable that was kept."""
        if address := self._lookup(name):
            return address
        raise CompileError(_link_failure(self._errors[0]) if self._errors else Diagnostic("", f"no symbol '{name}'"))

    def function(self, name: str) -> Callable[[object], None]:
        """Calls an entry on a frame (a ctypes array), without the interpreter lock."""
        entry = _Entry(self.address(entry_name(name)))

        def call(frame: object, _keep_loaded: Library = self) -> None:
            if fault := entry(frame):
                raise (OutOfMemoryError if b"out of memory" in fault else RuntimeFault)(fault.decode(errors="replace"))

        call.address = ctypes.cast(entry, ctypes.c_void_p).value  # type: ignore[attr-defined]
        return call

    def _lookup(self, name: str) -> int | None:
        address = ctypes.c_uint64()
        if error := word.OrcLLJITLookup(self._jit, ctypes.byref(address), sized(name)[0]):
            take_error(error)
            return None
        return address.value

    def _define(self, dylib: int, symbols: Mapping[str, int]) -> None:
        definitions = (_Definition * len(symbols))()
        for definition, (name, address) in zip(definitions, symbols.items(), strict=True):
            definition.name = word.OrcLLJITMangleAndIntern(self._jit, sized(name)[0])
            definition.address = address
            definition.flags[0] = _EXPORTED
        check(word.OrcJITDylibDefine(dylib, word.OrcAbsoluteSymbols(definitions, len(symbols))), "define symbols")

    def _search(self, dylib: int, path: Path) -> None:
        generator = ctypes.c_void_p()
        if path.suffix == ".a":
            layer = word.OrcLLJITGetObjLinkingLayer(self._jit)
            error = word.OrcCreateStaticLibrarySearchGeneratorForPath(ctypes.byref(generator), layer, bytes(path))
        else:
            error = word.OrcCreateDynamicLibrarySearchGeneratorForPath(
                ctypes.byref(generator), bytes(path), 0, None, None
            )
        check(error, f"open '{path}'")
        do.OrcJITDylibAddGenerator(dylib, generator)


def _dispose(jit: ctypes.c_void_p, _reporter_in_use: object) -> None:
    check(word.OrcDisposeLLJIT(jit), "unload object code")


def _link_failure(error: str) -> Diagnostic:
    _, is_undefined, names = error.partition("Symbols not found: [")
    if not is_undefined:
        return Diagnostic("", f"cannot load object code: {error}")
    quoted = ", ".join(f"'{name}'" for name in sorted(names.partition(" ]")[0].strip().split(", ")))
    return Diagnostic("", f"undefined symbol {quoted}", "define it in the program, or load the library that has it")


@functools.cache
def _system_library(name: str | None) -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL(name)
    except OSError:
        return None


def _find(name: str) -> int | None:
    if name in (*SHARED_RUNTIME, _TO_BFLOAT):
        return _runtime().address(name)
    if name == "cotan_parallel":
        return _workers().address(name)
    if name in FFTS:
        return _fft(name.removeprefix("__cotan_")).address(name)
    for library in filter(None, map(_system_library, _SYSTEM_LIBRARIES)):
        try:
            return ctypes.cast(library[name], ctypes.c_void_p).value
        except (AttributeError, UnicodeError):
            continue
    return None


_runtime_lock = threading.Lock()
_loaded_runtime: list[Library] = []


def _runtime_code() -> bytes:
    with ir.Context() as context, ir.Location.unknown():
        module = load_part("jit/guard", context)
        for part in ("jit/bfloat", "jit/pages"):
            link(module, load_part(part, context))
        LinkRuntime().run(module)
    with translated(module, CodegenOptions(level=1)) as unit:
        add_initializer(unit)
        unit.keep_only([INITIALIZER, *SHARED_RUNTIME, _TO_BFLOAT, _HUGE_MALLOC, _FREE_RESULT])
        unit.optimize()
        return unit.object_code()


def runtime_part(part: str, names: Sequence[str]) -> Library:
    """A file of runtime/ that needs no other, for Python to call."""

    def build() -> bytes:
        with translated(load_part(part, ir.Context()), CodegenOptions()) as unit:
            unit.keep_only(names)
            unit.optimize()
            return unit.object_code()

    return Library(disk.built_once(part, build))


def huge_page_malloc() -> int:
    """The address of a `malloc` that asks for huge pages for large blocks, as NumPy does."""
    buffers.large_free[0] = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)(_runtime().address(_FREE_RESULT))
    return _runtime().address(_HUGE_MALLOC)


def _runtime() -> Library:
    """The one runtime of this process, so that all code shares a thread's pool of tapes. It is never unloaded."""
    with _runtime_lock:
        if not _loaded_runtime:
            library = Library(disk.built_once("runtime", _runtime_code))
            # Threads that end while the interpreter shuts down still call its destructor.
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(library))
            _loaded_runtime.append(library)
        return _loaded_runtime[0]


def _fft_code(part: str) -> bytes:
    with ir.Context() as context, ir.Location.unknown():
        module = load_part(part, context)
        LinkRuntime().run(module)
    with translated(module, CodegenOptions(vector_math=True)) as unit:
        use_shared_runtime(unit, SHARED_RUNTIME)
        add_initializer(unit)
        unit.keep_only([INITIALIZER, *FFTS])
        unit.optimize()
        return unit.object_code()


@functools.cache
def _fft(part: str) -> Library:
    """It takes longer to compile than most programs that call it, so they share it. It is never unloaded."""
    library = Library(disk.built_once(part, lambda: _fft_code(part)))
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(library))
    return library


_workers_lock = threading.Lock()
_started_workers: list[Library] = []


def _workers() -> Library:
    """The one pool of threads for tensor code. They never end, so it is never unloaded."""
    from cotan._execution import workers

    with _workers_lock:
        if not _started_workers:
            count, library = workers.thread_count(), runtime_part("jit/workers", [workers.START, "cotan_parallel"])
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(library))
            ctypes.CFUNCTYPE(None, ctypes.c_int64)(library.address(workers.START))(count)
            _started_workers.append(library)
        workers.take_over_from_blas()
        return _started_workers[0]


def release_tapes() -> None:
    """Frees the tapes that the calling thread keeps for reuse."""
    if _loaded_runtime:
        ctypes.CFUNCTYPE(None)(_runtime().address("cotan_release_tapes"))()
