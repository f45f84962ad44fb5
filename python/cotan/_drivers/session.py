"""One run of cotan-opt: reads the input, runs the passes, and renders the output."""

import argparse
import dataclasses
import io
import pkgutil
import re
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import mlir.dialects
from mlir import ir

from cotan import _plugins
from cotan._drivers.expectations import Message, messages_of, mismatches
from cotan._drivers.plugins import load_plugin_or_explain
from cotan._drivers.supervisor import announce
from cotan._execution.codegen import CodegenOptions
from cotan._execution.emit import emit
from cotan._frontends.native.read import is_source, parse_module, read_bytes, read_module, read_stream
from cotan._ir.capi import mlir_library
from cotan._ir.context import has_dialect, new_context
from cotan._ir.locations import diagnostic, where
from cotan._ir.walk import symbols
from cotan._resources import resource
from cotan.dialects._request import TAPE_BUDGET
from cotan.errors import CompileError
from cotan.passes import Pipeline, PipelineError
from cotan.passes._base import named_pipelines, registered_passes
from cotan.passes._pipeline import outermost, require_known
from cotan.passes._syntax import Element, parse_pipeline
from cotan.rules import load_dialect

_SPLIT = re.compile(rb"^[ \t]*// -----[ \t\r]*$", re.MULTILINE)
_UPSTREAM_WITHOUT_MODULES = """
    acc amx arm_neon arm_sme arm_sve async dlti mpi omp pdl_interp ptr rocdl shard smt ub wasmssa x86vector xegpu xevm
""".split()


class Session:
    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._name = "<stdin>" if options.input == "-" else options.input
        self._seconds: dict[str, float] = defaultdict(float)
        self._messages: list[Message] = []
        for plugin in options.load_plugin:
            load_plugin_or_explain(plugin)
        for path in options.irdl_file:
            load_dialect(Path(path))
        self._context = new_context()
        self._pipeline = Pipeline(_elements(options.passes), self._context)
        for name in (*options.mlir_print_ir_before, *options.mlir_print_ir_after):
            require_known(name, self._context)

    def dialects(self) -> list[str]:
        """The bindings cannot list the registry, so each name that they might know is tried."""
        modules = (found.name for found in pkgutil.iter_modules(mlir.dialects.__path__))
        names = {*modules, *_UPSTREAM_WITHOUT_MODULES, *_plugins.dialects}
        names.update(path.name.partition(".")[0] for path in resource("dialects").glob("*.irdl.mlir"))
        return sorted({"enzyme", *(name for name in names if has_dialect(self._context, name))})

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
        self._context.allow_unregistered_dialects = self._options.allow_unregistered_dialect
        with self._context.attach_diagnostic_handler(self._record):
            try:
                with self._timed("reading"):
                    module = read()
                self._check_roundtrip(module)
                if budget := self._options.tape_budget:
                    module.operation.attributes[TAPE_BUDGET] = ir.Attribute.parse(str(budget), self._context)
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

    def _check_roundtrip(self, module: ir.Module) -> None:
        if not self._options.verify_roundtrip:
            return
        bytecode = io.BytesIO()
        module.operation.write_bytecode(bytecode)
        expected = module.operation.get_asm(print_generic_op_form=True, binary=True)
        for form, data in (("text", module.operation.get_asm(binary=True)), ("bytecode", bytecode.getvalue())):
            # In a context of its own, where the names of resources are still free.
            context = new_context()
            context.allow_unregistered_dialects = self._context.allow_unregistered_dialects
            try:
                again = ir.Module.parse(data, context).operation.get_asm(print_generic_op_form=True, binary=True)
            except ir.MLIRError as error:
                again = str(error)
            if again != expected:
                cause = f"the IR does not read back the same from {form}"
                raise CompileError(diagnostic(module.operation.location, cause, "compare --mlir-print-op-generic"))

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
            large_elements_limit=self._options.mlir_elide_elementsattrs_if_larger,
            large_resource_limit=self._options.mlir_elide_resource_strings_if_larger,
        )
        return buffer.getvalue().rstrip(b"\n") + b"\n\n"

    @contextmanager
    def _observe(self, name: str, module: ir.Module) -> Iterator[None]:
        options, flags = self._options, {each for element in parse_pipeline(name) for each in element.pass_names()}
        # A named pipeline is shown only by its name, since its passes are shown and timed one by one.
        is_pass = name not in named_pipelines()
        if (options.mlir_print_ir_before_all and is_pass) or flags.intersection(options.mlir_print_ir_before):
            self._dump(f"Before {name}", module)
        is_shown = (options.mlir_print_ir_after_all and is_pass) or flags.intersection(options.mlir_print_ir_after)
        before = self._text(module) if is_shown and options.mlir_print_ir_after_change else None
        try:
            with self._timed(name) if is_pass else nullcontext():
                yield
        except (CompileError, ir.MLIRError):
            if is_shown or (options.mlir_print_ir_after_failure and is_pass):
                self._dump(f"After {name} Failed", module)
            raise
        if is_shown and not options.mlir_print_ir_after_failure and (before is None or before != self._text(module)):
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
        print(f"  --{name:<24} {(kind.__doc__ or ' ').splitlines()[0]}")
        for field in dataclasses.fields(kind):
            default = "required" if field.default is dataclasses.MISSING else f"default: {field.default!r}"
            print(f"      {field.name.removesuffix('_')} ({default})")
    print("cotan's pipelines:")
    for name, text in named_pipelines().items():
        print(f"  --{name:<24} {text.splitlines()[0].lstrip('# ')}")
    sys.stdout.flush()
    # Only the C++ API can list upstream's registry: this is `mlir::printRegisteredPasses()`.
    mlir_library()["_ZN4mlir21printRegisteredPassesEv"]()
