"""One run of cotan-opt: reads the input, runs the passes, and renders the output."""

import argparse
import dataclasses
import io
import re
import sys
import time
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mlir import ir

from cotan._drivers.expectations import Message, messages_of, mismatches
from cotan._drivers.supervisor import announce
from cotan._execution.codegen import CodegenOptions
from cotan._execution.emit import emit
from cotan._frontends.native.read import is_source, parse_module, read_bytes, read_module, read_stream
from cotan._ir.capi import mlir_library
from cotan._ir.context import new_context
from cotan._ir.locations import where
from cotan._ir.walk import symbols
from cotan.errors import CompileError, Diagnostic
from cotan.passes import Pipeline, PipelineError
from cotan.passes._base import named_pipelines, registered_passes
from cotan.passes._pipeline import outermost
from cotan.passes._syntax import Element

_SPLIT = re.compile(rb"^[ \t]*// -----[ \t\r]*$", re.MULTILINE)


class Session:
    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._name = "<stdin>" if options.input == "-" else options.input
        self._seconds: dict[str, float] = defaultdict(float)
        self._messages: list[Message] = []
        for plugin in options.load_plugin:
            _load_plugin(plugin)
        self._context = new_context()
        self._context.allow_unregistered_dialects = options.allow_unregistered_dialect
        self._pipeline = Pipeline(_elements(options.passes), self._context)

    def run(self) -> tuple[bytes, bool]:
        """The output, and whether all went well. Problems have been printed."""
        options = self._options
        data = read_stream(sys.stdin.buffer, self._name) if options.input == "-" else read_bytes(options.input)
        if is_source(options.input):
            results = [self._process(data, lambda: read_module(options.input, self._context))]
        elif options.split_input_file:
            results = [self._process(part, self._parser(part, is_whole_file=False)) for part in _split(data)]
        else:
            results = [self._process(data, self._parser(data, options.input != "-" and Path(options.input).is_file()))]
        if options.mlir_timing:
            self._print_timing()
        return b"// -----\n".join(output for output, _ in results), all(succeeded for _, succeeded in results)

    def _parser(self, data: bytes, is_whole_file: bool) -> Callable[[], ir.Module]:
        return lambda: parse_module(data, self._name, self._context, is_whole_file)

    def _process(self, source: bytes, read: Callable[[], ir.Module]) -> tuple[bytes, bool]:
        self._messages.clear()
        output, succeeded = b"", True
        with self._context.attach_diagnostic_handler(self._record):
            try:
                with self._timed("reading"):
                    module = read()
                self._pipeline.run(module, self._options.verify, self._observe)
                with self._timed("writing"):
                    output = self._render(module)
            except CompileError as error:
                self._messages += messages_of(error.diagnostics)
                succeeded = False
        reported: list[object] = list(self._messages)
        if self._options.verify_diagnostics:
            reported = list(mismatches(source.decode(errors="replace"), self._name, self._messages))
            succeeded = not reported
        for line in reported:
            print(line, file=sys.stderr)
        return output, succeeded

    def _record(self, found: ir.Diagnostic) -> bool:
        """Keeps warnings and remarks. Errors arrive as exceptions."""
        if found.severity != ir.DiagnosticSeverity.ERROR:
            for part in (found, *found.notes):
                self._messages.append(Message(where(part.location), part.severity.name.lower(), str(part.message)))
        return True

    def _render(self, module: ir.Module) -> bytes:
        options = self._options
        if options.emit == "mlir":
            return self._text(module)
        if options.emit == "bytecode":
            buffer = io.BytesIO()
            module.operation.write_bytecode(buffer)
            return buffer.getvalue()
        if options.emit == "ptx":
            from cotan._lowering.gpu.ptx import ptx_of

            return ptx_of(module)
        libraries = []
        if options.emit == "shared" and any(name.startswith("scipy_") for name in symbols(module)):
            from cotan._lowering.tensor import blas_library

            libraries.append(blas_library())
        return emit(module, options.emit, CodegenOptions(level=options.level, cpu=options.mcpu), libraries)

    def _text(self, module: ir.Module) -> bytes:
        buffer = io.BytesIO()
        module.operation.print(
            file=buffer,
            binary=True,
            enable_debug_info=self._options.mlir_print_debuginfo,
            print_generic_op_form=self._options.mlir_print_op_generic,
            use_local_scope=self._options.mlir_print_local_scope,
        )
        return buffer.getvalue().rstrip(b"\n") + b"\n\n"

    @contextmanager
    def _observe(self, name: str, module: ir.Module) -> Iterator[None]:
        if self._options.mlir_print_ir_before_all:
            self._dump(f"Before {name}", module)
        with self._timed(name):
            yield
        if self._options.mlir_print_ir_after_all:
            self._dump(f"After {name}", module)

    def _dump(self, title: str, module: ir.Module) -> None:
        print(f"// -----// IR Dump {title} //----- //\n{self._text(module).decode(errors='replace')}", file=sys.stderr)

    @contextmanager
    def _timed(self, name: str) -> Iterator[None]:
        announce(name if name in ("reading", "writing") else f"running the pass {name}")
        start = time.perf_counter()
        try:
            yield
        finally:
            self._seconds[name] += time.perf_counter() - start

    def _print_timing(self) -> None:
        total = sum(self._seconds.values())
        rule = f"==={'-' * 73}==="
        lines = [rule, "... Execution time report ...".center(79), rule, f"  Total Execution Time: {total:.4f} seconds"]
        lines += ["", "  ----Wall Time----  ----Name----"]
        for name, seconds in [*self._seconds.items(), ("Total", total)]:
            lines.append(f"  {seconds:8.4f} ({100 * seconds / total:5.1f}%)  {name}")
        print("\n".join(lines), file=sys.stderr)


def _load_plugin(plugin: str) -> None:
    from cotan.rules import load_plugin

    announce("loading a plugin")
    try:
        load_plugin(plugin)
    except (Exception, SystemExit) as error:
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        stems = (Path(plugin).stem, plugin.rpartition(".")[2])
        own = [f"{file}:{line}:1" for file, line in places if Path(file).stem in stems]
        cause = f"cannot load plugin '{plugin}': {type(error).__name__}: {error}"
        raise CompileError(Diagnostic(own[-1] if own else "", cause)) from error


def _elements(flags: list[tuple[str, str]]) -> Iterator[Element]:
    for name, text in flags:
        if not name:
            yield from outermost(text)
        elif re.fullmatch(r"[\w.-]+", name):
            yield Element(name, text)
        else:
            raise PipelineError(f"unknown option '--{name}'")


def _split(data: bytes) -> Iterator[bytes]:
    """Each part, padded so that its lines keep their numbers."""
    lines_before = 0
    for part in _SPLIT.split(data):
        yield b"\n" * lines_before + part
        lines_before += part.count(b"\n")


def list_passes() -> None:
    print("cotan's passes:")
    for name, kind in sorted(registered_passes().items()):
        print(f"  --{name:<24} {(kind.__doc__ or '').splitlines()[0]}")
        for field in dataclasses.fields(kind):
            default = "required" if field.default is dataclasses.MISSING else f"default: {field.default!r}"
            print(f"      {field.name.removesuffix('_')} ({default})")
    print("cotan's pipelines:")
    for name, text in named_pipelines().items():
        print(f"  --{name:<24} {text.splitlines()[0].lstrip('# ')}")
    sys.stdout.flush()
    # Only the C++ API can list upstream's registry: this is `mlir::printRegisteredPasses()`.
    mlir_library()["_ZN4mlir21printRegisteredPassesEv"]()
