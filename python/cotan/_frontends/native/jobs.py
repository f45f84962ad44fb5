"""The jobs that the driver of clang or flang would run for a command line.

The real driver interprets the user's flags. cotan only splits a compile job in two, at the point where it has LLVM IR.
"""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from cotan._frontends.native import tools
from cotan._frontends.native.attribute_tests import answered_sources
from cotan._frontends.native.attributes import with_standard_attributes
from cotan._frontends.native.directives import included_text, refuse_directives
from cotan._resources import resource
from cotan.errors import CompileError, Diagnostic

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_JOB = re.compile(rf"^((?: {_QUOTED})+)$", re.MULTILINE | re.DOTALL)
_ACTIONS = ("-emit-obj", "-S", "-emit-llvm", "-emit-llvm-bc")
_DEBUG_KIND = "-debug-info-kind="
_MENTION = re.compile(rb"enzyme|cotan_(checkpoint|size_hint|stop_gradient|free_context)", re.IGNORECASE)
_DIFFERS_FROM_SOURCE = b"\n#pragma enzyme nofree\n"
"""Harmless, but a text with anything to respell is compiled in place of its source."""

DEBUG_INFO_ADDED = "cotan-added-debug-info"
"""Recorded in bitcode whose debug information the user did not ask for."""


@dataclass(frozen=True)
class DriverJob:
    command: tuple[str, ...]

    @property
    def is_fortran(self) -> bool:
        return self.command[1:2] == ("-fc1",)

    @property
    def is_frontend(self) -> bool:
        return self.command[1:2] in (("-cc1",), ("-fc1",))

    @property
    def action(self) -> str | None:
        """What a job that generates code emits; None for any other job."""
        return next((word for word in self.command if word in _ACTIONS), None) if self.is_frontend else None

    @property
    def is_cuda(self) -> bool:
        """Whether it compiles a CUDA file, for either side."""
        return bool(self.action) and any(
            triple.startswith("nvptx") for triple in self.values_of("-triple", "-aux-triple")
        )

    @property
    def is_for_gpu(self) -> bool:
        return self.is_cuda and "-fcuda-is-device" in self.command

    def values_of(self, *flags: str) -> list[str]:
        return [value for flag, value in pairwise(self.command) if flag in flags]

    @property
    def is_lto(self) -> bool:
        return any(word.startswith("-flto") for word in self.command)

    @property
    def language(self) -> str:
        return self.command[-2]

    @property
    def input(self) -> str:
        return self.command[-1]

    @property
    def output(self) -> str:
        return self.command[self.command.index("-o") + 1]

    @property
    def debug_kind(self) -> str | None:
        return next((word.removeprefix(_DEBUG_KIND) for word in self.command if word.startswith(_DEBUG_KIND)), None)

    def adding(self, *flags: str) -> "DriverJob":
        return replace(self, command=(*self.command[:-3], *flags, *self.command[-3:]))

    def without(self, *prefixes: str, values: int = 0) -> "DriverJob":
        """Drops the flags that start in one of these ways, each with the given number of values after it."""
        dropped = {i + j for i, word in enumerate(self.command) if word.startswith(prefixes) for j in range(values + 1)}
        return replace(self, command=tuple(word for i, word in enumerate(self.command) if i not in dropped))

    def reading(self, language: str, path: Path) -> "DriverJob":
        return replace(self, command=(*self.command[:-2], language, str(path)))

    def writing(self, action: str, path: Path | str) -> "DriverJob":
        command = [action if word in _ACTIONS else word for word in self.command]
        command[command.index("-o") + 1] = str(path)
        return replace(self, command=tuple(command))

    def preprocess(self) -> bytes:
        """The text that the job compiles; nothing if that has errors, which compiling will then report."""
        if self.language == "ir":
            return Path(self.input).read_bytes()
        done = subprocess.run(self.writing("-E", "-").command, capture_output=True, check=False)
        if self.is_fortran:
            return done.stdout + included_text(Path(self.input), done.stdout, self._folders)
        return self._with_attribute_tests(done.stdout)

    @property
    def _folders(self) -> list[Path]:
        return [Path(folder) for flag, folder in pairwise(self.command) if flag == "-I"]

    def _with_attribute_tests(self, text: bytes) -> bytes:
        """Preprocesses again, for as long as that leads to more files that test for Enzyme's attributes."""
        answered: dict[bytes, bytes] = {}
        while found := {name: source for name, source in answered_sources(text) if name not in answered}:
            answered |= found
            with tempfile.TemporaryDirectory(prefix="cotan-") as folder:
                job = self.writing("-E", output := Path(folder, "output"))
                for number, (name, source) in enumerate(answered.items()):
                    (copy := Path(folder, str(number))).write_bytes(source)
                    job = job.adding("-remap-file", f"{os.fsdecode(name)};{copy}")
                tools.run(job.command)
                text = output.read_bytes() + _DIFFERS_FROM_SOURCE
        return text

    def front_half(self, text: bytes, output: Path | str, scratch: Path) -> "DriverJob":
        """The job that stops at unoptimized bitcode, with names and debug information. `text` is from `preprocess`."""
        job = self.writing("-emit-llvm-bc", output).without("-discard-value-names", "-flto=thin", "-ffat-lto")
        if self.debug_kind in (None, "line-tables-only", "line-directives-only"):
            job = job.without(_DEBUG_KIND).adding(_DEBUG_KIND + ("standalone" if self.is_fortran else "constructor"))
        if self.debug_kind is None:
            job = job.adding("-dwarf-version=4", *["-dwarf-debug-flags", DEBUG_INFO_ADDED] * (not self.is_fortran))
        if self.is_fortran:
            refuse_directives(Path(self.input), text, self._folders)
            # Flang has no flag that skips LLVM's passes, but bisecting down to none of them does.
            job = job.adding("-mllvm", "-opt-bisect-limit=0", "-mllvm", "-opt-bisect-verbose=false")
            return job.with_enzyme_module(scratch) if mentions_hooks(text) else job
        job = job.adding("-disable-llvm-passes")
        if self.language != "ir" and (rewritten := with_standard_attributes(text)) != text:
            source = scratch / "preprocessed"
            source.write_bytes(rewritten)
            language = self.language.removesuffix("cpp-output").rstrip("-") or "c"
            job = job.reading("cpp-output" if language == "c" else f"{language}-cpp-output", source)
            job = job.without("-include", "-dependency-file", values=1).adding("-Wno-error")
        return job

    def with_enzyme_module(self, scratch: Path) -> "DriverJob":
        """A module file suits only the compiler that wrote it, so `enzyme.mod` is built when it is needed."""
        if not (scratch / "enzyme.mod").exists():
            source = resource("include/enzyme.f90")
            tools.run([self.command[0], "-fc1", "-fsyntax-only", "-w", "-module-dir", str(scratch), str(source)])
        return self.adding("-I", str(scratch))


@dataclass(frozen=True)
class DriverPlan:
    jobs: list[DriverJob]
    version: int
    messages: list[str]
    """The driver's own warnings and errors."""
    failed: bool

    def by_cuda_file(self) -> Iterator[list[DriverJob]]:
        """Each job alone, but for those of one CUDA file: for each chip, NVIDIA's tools, and then for the host."""
        group: list[DriverJob] = []
        for job in self.jobs:
            if group and job.is_cuda and job.values_of("-main-file-name") != group[0].values_of("-main-file-name"):
                yield group
                group = []
            group.append(job)
            if not group[0].is_for_gpu or (job.is_cuda and not job.is_for_gpu):
                yield group
                group = []
        if group:
            yield group

    def check_version(self) -> None:
        """LLVM reads the bitcode of older releases, but may abort on that of a newer one."""
        for job in self.jobs:
            if job.is_fortran and self.version != tools.LLVM_VERSION:
                # The layout of descriptors and the calls of the runtime change from one release to the next.
                cause = f"Flang {self.version} is not supported: cotan knows the runtime of Flang {tools.LLVM_VERSION}"
                remedy = f"install flang-{tools.LLVM_VERSION}, or set COTAN_FC to it"
                raise CompileError(Diagnostic(f"{job.input}:1:1", cause, remedy))
        if self.version > tools.LLVM_VERSION and self.jobs:
            raise tools.unusable_compiler(self.jobs[0].command[0], f"LLVM {self.version} is too new")


def mentions_hooks(text: bytes) -> bool:
    return _MENTION.search(text) is not None


def include_flags(language: str) -> list[str]:
    if language == "fortran":
        return []
    return ["--start-no-unused-arguments", "-isystem", str(resource("include")), "--end-no-unused-arguments"]


def plan(command: Sequence[str], scratch: Path) -> DriverPlan:
    """The jobs of a compiler's command line. Their temporary files lie in `scratch`."""
    environment = os.environ | {"TMPDIR": str(scratch)}
    done = tools.attempt([command[0], "-###", *command[1:]], env=environment)
    said = os.fsdecode(done.stderr)
    if done.returncode and "Target: " not in said and not re.search(r"^[cf]lang\S*: error: ", said, re.MULTILINE):
        raise tools.unusable_compiler(command[0], "it does not answer as Clang and Flang do")
    jobs = [
        DriverJob(tuple(re.sub(r"\\(.)", r"\1", word[1:-1]) for word in re.findall(_QUOTED, line, re.DOTALL)))
        for line in _JOB.findall(said)
    ]
    messages = [line for line in _JOB.sub("", said).splitlines() if "warning: " in line or "error: " in line]
    version = re.search(r"(?:clang|flang\S*) version (\d+)", said)
    failed = done.returncode != 0 or any("error: " in line for line in messages)
    return DriverPlan(jobs, int(version[1]) if version else tools.LLVM_VERSION, messages, failed)
