"""`cotan-cc`, `cotan-c++` and `cotan-fc`: clang and flang, with derivative calls resolved on the way."""

import os
import shutil
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NoReturn

from cotan._drivers import guard, link_time, object_cache, supervisor
from cotan._drivers.plugins import load_taken_plugins, take_plugins
from cotan._drivers.stack import on_large_stack
from cotan._execution.partitions import joined, split_off
from cotan._frontends.cuda.flags import with_toolkit
from cotan._frontends.native import jobs, tools
from cotan._frontends.native.demangle import demangled
from cotan._frontends.native.fortran_mpi import with_mpi_module
from cotan._frontends.native.jobs import DriverJob
from cotan._frontends.native.options import record_options, split_options
from cotan._ir.llvm.capi import LOCAL_OVERLAP_CHECKS
from cotan._ir.llvm.module import Context, Module, new_context
from cotan.errors import CompileError, CotanError, Diagnostic

_EXPLAIN_TAPE = "--explain-tape"
_TAPE_REPORTS = ("", "=values", "=measure")
_SANITIZER_PASSES = {"address": "asan", "hwaddress": "hwasan", "memory": "msan", "thread": "tsan-module,function(tsan)"}


class _Failed(Exception):
    """A job failed, and has said why."""


def _run(command: Sequence[str], stderr: IO[bytes] | None = None) -> None:
    try:
        status = supervisor.run_program(command, stderr)
    except OSError as error:
        raise tools.cannot_run(command[0], error) from None
    if status < 0:
        print(tools.ended_by_signal(Path(command[0]).name, -status), file=sys.stderr)
    if status:
        raise _Failed


def _run_and_quote(command: Sequence[str]) -> str:
    """Also gives what the program said."""
    with tempfile.TemporaryFile() as file:
        try:
            _run(command, file)
        finally:
            file.seek(0)
            sys.stderr.write(said := file.read().decode(errors="replace"))
    return said


class _Build:
    def __init__(self, command: list[str], options: list[str], scratch: Path, reports: list[str]) -> None:
        self.command, self.options, self.scratch, self.reports = command, options, scratch, reports
        self.plan = jobs.plan(command, scratch)
        self._texts: dict[DriverJob, bytes] = {}
        self._reads_stdin = any(job.action and job.input == "-" for job in self.plan.jobs)
        if self._reads_stdin:
            # It is read twice: to look for hooks, and to be compiled.
            with tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(sys.stdin.buffer, copy)
                copy.flush()
                os.dup2(copy.fileno(), 0)
                os.lseek(0, 0, os.SEEK_SET)

    def _text(self, job: DriverJob) -> bytes:
        if job not in self._texts:
            self._texts[job] = job.preprocess()
            if self._reads_stdin:
                os.lseek(0, 0, os.SEEK_SET)
        return self._texts[job]

    def _concerns_us(self, job: DriverJob) -> bool:
        if job.action:
            is_intermediate = job.input != "-" and not os.path.exists(job.input)
            return job.is_lto or is_intermediate or jobs.mentions_hooks(self._text(job))
        if job.is_frontend:
            return job.is_fortran and "-fsyntax-only" in job.command
        return link_time.Link(job.command, self.scratch).has_hooks

    def run(self) -> None:
        if self.plan.failed or not any(map(self._concerns_us, self.plan.jobs)):
            _run(self.command)
            return
        self.plan.check_version()
        for message in self.plan.messages:
            print(message, file=sys.stderr)
        for job, *others in self.plan.by_cuda_file():
            if job.is_cuda:
                self._compile_cuda([job, *others])
            elif not self._concerns_us(job):
                _run(job.command)
            elif job.action:
                self._compile(job)
            elif job.is_frontend:
                _run(job.with_enzyme_module(self.scratch).command)
            else:
                self._link(job)

    def _compile_cuda(self, group: list[DriverJob]) -> None:
        if not any(jobs.mentions_hooks(self._text(job)) for job in group if job.action):
            for job in group:
                _run(job.command)
            return
        from cotan._drivers.cuda import CudaBuild

        def warn(warning: Diagnostic) -> None:
            print(demangled(f"{warning.where}: warning: {warning.cause}"), file=sys.stderr)

        load_taken_plugins()
        with self._reporting(sys.stderr.write):
            CudaBuild(_run, self._generate_code, warn, self.options, self.scratch).compile(group, self._text)

    @contextmanager
    def _reporting(self, say: Callable[[str], object]) -> Iterator[None]:
        if not self.reports:
            yield
            return
        from cotan._autodiff import reporting_tape

        with reporting_tape("=values" in self.reports, "=measure" in self.reports, demangled) as report:
            yield
        if report.has_derivatives:
            say(str(report))

    def _compile(self, job: DriverJob) -> None:
        if job.language == "ir":
            from cotan._frontends.native.enzyme import refuse_ir_attributes

            refuse_ir_attributes(self._text(job), job.input)
        if job.is_lto and job.action == "-emit-llvm-bc":
            self._leave_for_link(job, Path(job.output))
        elif job.is_lto and job.action == "-emit-obj" and "-ffat-lto-objects" in job.command:
            self._compile_fat(job)
        else:
            self._compile_now(job)

    def _leave_for_link(self, job: DriverJob, output: Path) -> None:
        """A rule or a request in another file may concern these functions, so they stay unoptimized."""
        _run(job.front_half(self._text(job), output, self.scratch).command)
        if self.options and output.is_file():
            with new_context() as context:
                unit = context.parse(output.read_bytes(), job.input)
                record_options(unit, self.options)
                output.write_bytes(unit.bitcode())

    def _compile_fat(self, job: DriverJob) -> None:
        """Machine code for any linker, with the bitcode for ours."""
        bitcode, plain = self.scratch / "embedded.bc", job.without("-flto", "-ffat-lto").adding("-w")
        self._leave_for_link(job, bitcode)
        try:
            self._compile_now(plain) if jobs.mentions_hooks(self._text(job)) else _run(plain.command)
        except CotanError:
            # A body may be in another file. The link finds it, or reports the error.
            self._generate_code(plain, bitcode)
        section = link_time.FAT_SECTION
        flags = [f"--add-section={section}={bitcode}", f"--set-section-flags={section}=exclude"]
        _run([tools.llvm_tool("llvm-objcopy"), *flags, "--", job.output])

    def _compile_now(self, job: DriverJob) -> None:
        bitcode = self.scratch / "unit.bc"
        _run(job.front_half(self._text(job), bitcode, self.scratch).command)
        data = bitcode.read_bytes()
        self._derive(job, [data], lambda context: context.parse(data, job.input), job.debug_kind, bitcode)

    def _link(self, job: DriverJob) -> None:
        link = link_time.Link(job.command, self.scratch)
        wants_debug_info = any(jobs.DEBUG_INFO_ADDED.encode() not in bitcode.data for bitcode in link.inputs)
        bitcode, merged = self.scratch / "program.bc", self.scratch / "program.o"
        bitcode.touch()
        flags = [word for word in self.command if word.startswith(("-O", "-fsanitize", "--target"))]
        command = [self.command[0], "-O2", "-fPIC", *flags, "-c", str(bitcode), "-o", str(merged)]
        compiling = next(each for each in jobs.plan(command, self.scratch).jobs if each.action)
        data = [bytes([each.is_optional]) + each.data for each in link.inputs]
        debug_kind = "all" if wants_debug_info else None
        self._derive(compiling, data, link.merge, debug_kind, bitcode)
        _run(link.command_with(merged))

    def _derive(
        self,
        job: DriverJob,
        inputs: list[bytes],
        read: Callable[[Context], Module],
        debug_kind: str | None,
        bitcode: Path,
    ) -> None:
        """Writes the output of a job, from the unit that `read` makes of the inputs."""

        def build() -> str:
            with new_context() as context:
                unit, said = self._differentiate(partial(read, context), debug_kind)
                modules, exposed = split_off(unit) if object_cache.may_split(job) else ([], [])
                bitcode.write_bytes(unit.bitcode())
            if modules:
                return said + self._generate_apart(job, bitcode, modules, exposed)
            return said + self._generate_code(job, bitcode)

        # First, since code that they change must not come from the cache.
        load_taken_plugins()
        object_cache.compile_once(job, inputs, (self.options, debug_kind, self.reports), self.scratch, build)

    def _differentiate(self, read: Callable[[], Module], debug_kind: str | None) -> tuple[Module, str]:
        """Also gives the warnings and remarks that it printed."""
        said = []

        def say(text: str) -> None:
            said.append(demangled(f"{text}\n"))
            sys.stderr.write(said[-1])

        supervisor.announce("reading the bitcode")
        # A file without hooks should not wait for MLIR.
        from cotan._drivers.unit import differentiate_unit

        with self._reporting(lambda text: say(text.removesuffix("\n"))):
            unit = read()
            record_options(unit, self.options)
            differentiate_unit(unit, debug_kind, lambda warning: say(f"{warning.where}: warning: {warning.cause}"))
        return unit, "".join(said)

    def _generate_apart(self, job: DriverJob, bitcode: Path, modules: list[bytes], exposed: list[str]) -> str:
        """Compiles what is left of a unit and each partition that is not in the cache, and joins the objects."""
        objects = [self.scratch / f"part.{number}.o" for number in range(len(modules) + 1)]
        said = self._generate_code(job.writing("-emit-obj", objects[0]), bitcode)
        for data, path in zip(modules, objects[1:], strict=True):
            bitcode.write_bytes(data)
            each = job.writing("-emit-obj", path)
            said += object_cache.compile_once(
                each, [data], (), self.scratch, partial(self._generate_code, each, bitcode)
            )
        objects[0].write_bytes(joined([path.read_bytes() for path in objects]))
        local = ["--localize-symbol=" + name.removeprefix("\1") for name in exposed]
        _run([tools.llvm_tool("llvm-objcopy"), *local, str(objects[0])])
        Path(job.output).write_bytes(objects[0].read_bytes())
        return said

    def _generate_code(self, job: DriverJob, bitcode: Path) -> str:
        if self.plan.version >= tools.LLVM_VERSION:
            job = job.reading("ir", bitcode).without("-dependency-file", "-include", values=1)
            return _run_and_quote(job.adding("-mllvm", LOCAL_OVERLAP_CHECKS).command)
        # An older Clang cannot read this bitcode, so LLVM's own tools finish its work.
        level = next((word[2:] for word in reversed(job.command) if word.startswith("-O")), "0")
        level = {"fast": "3", "g": "1", "": "1"}.get(level, level)
        sanitizers = [name for word in job.command if word.startswith("-fsanitize=") for name in word[11:].split(",")]
        passes = [f"default<O{level}>", *filter(None, map(_SANITIZER_PASSES.get, sanitizers))]
        optimize = [tools.llvm_tool("opt"), f"-passes={','.join(passes)}", LOCAL_OVERLAP_CHECKS, str(bitcode), "-o"]
        if job.action in ("-emit-llvm", "-emit-llvm-bc"):
            return _run_and_quote([*optimize, job.output, *["-S"] * (job.action == "-emit-llvm")])
        optimized = str(bitcode.with_suffix(".optimized"))
        said = _run_and_quote([*optimize, optimized])
        options = [f"-O{level if level.isdigit() else 2}", f"-filetype={'asm' if job.action == '-S' else 'obj'}"]
        options += ["-relocation-model=pic", optimized, "-o", job.output]
        return said + _run_and_quote([tools.llvm_tool("llc"), *options])


def _command(language: str, arguments: list[str]) -> list[str]:
    """CMake puts a launcher in front of the project's compiler, which serves if it is a Clang or a Flang."""
    compiler = None
    if arguments[:1] == ["--cotan-launch"] and len(arguments) > 1:
        _, given, *arguments = arguments
        compiler = given if "lang" in Path(given).resolve().name else None
    return [compiler or tools.compiler(language), *jobs.include_flags(language), *with_toolkit(arguments)]


def _main(language: str) -> int:
    warnings.formatwarning = lambda message, *_: demangled(f"warning: {message}\n")  # type: ignore[assignment, misc]
    try:
        words = take_plugins(sys.argv[1:])
        reports = [word.removeprefix(_EXPLAIN_TAPE) for word in words if word.startswith(_EXPLAIN_TAPE)]
        if wrong := [each for each in reports if each not in _TAPE_REPORTS]:
            remedy = f"give {', '.join(_EXPLAIN_TAPE + each for each in _TAPE_REPORTS)}, or several of them"
            raise CompileError(Diagnostic("", f"unknown option '{_EXPLAIN_TAPE}{wrong[0]}'", remedy))
        arguments, options = split_options([word for word in words if not word.startswith(_EXPLAIN_TAPE)])
        command, scratch = _command(language, arguments), Path(tempfile.mkdtemp())
        if language == "fortran":
            command = with_mpi_module(command, scratch)
        on_large_stack(_Build(command, options, scratch, reports).run)
    except _Failed:
        return 1
    except CotanError as error:
        print(demangled(str(error)), file=sys.stderr)
        if "no body" in str(error):
            print("note: to reach a body in another file, compile and link both with -flto", file=sys.stderr)
        return 1
    return 0


def cc() -> NoReturn:
    guard.run(lambda: _main("c"))


def cxx() -> NoReturn:
    guard.run(lambda: _main("c++"))


def fc() -> NoReturn:
    guard.run(lambda: _main("fortran"))
