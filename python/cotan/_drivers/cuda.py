"""Compiles one CUDA file that has hooks, for each of its chips and for the host.

Each side needs something of the other. The host's derivatives need to know what the kernels read and write. They then
tell which derivatives of kernels the device needs, whose code the host's object holds in the end.
"""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path

from mlir import ir

from cotan import passes
from cotan._drivers.unit import fill_requests, finish_unit, resolve_hooks
from cotan._execution.translate import translate
from cotan._frontends.cuda import kernels, stubs
from cotan._frontends.native import tools
from cotan._frontends.native.jobs import DriverJob
from cotan._frontends.native.llvm import extraction
from cotan._frontends.native.options import record_options
from cotan._ir.llvm.module import Context, Module, new_context
from cotan._ir.llvm.values import Linkage
from cotan._lowering.gpu.device_functions import Launched, Needs, lower_device_functions
from cotan._resources import resource
from cotan.dialects.cuda_launches import Variant
from cotan.dialects.kernels import SHADOW_SUFFIX
from cotan.errors import CompileError, Diagnostic

_LIBDEVICE, _FAT_BINARY = "-mlink-builtin-bitcode", "-fcuda-include-gpubinary"


class _Device:
    """The code for one chip."""

    def __init__(self, job: DriverJob, unit: Module, warn: Callable[[Diagnostic], None]) -> None:
        self.job, self.unit = job, unit
        self._findings = resolve_hooks(unit, warn)
        self._fill(None)

    def _fill(self, launched: Launched | None) -> Needs | None:
        requests, needs = self._findings.requests, []
        halves = [name for name, (request, _) in requests.items() if request.mode in ("augmented", "adjoint")]

        def derive(module: ir.Module) -> Module:
            passes.run(module, "differentiate")
            needs.append(lower_device_functions(module, halves, launched))
            context, unit = self.unit.context, self.unit
            return Module(context, translate(module, context.handle, unit.target, unit.data_layout))

        fill_requests(self.unit, self._findings, derive)
        requests.clear()
        return next(iter(needs), None)

    def add(self, kernel: kernels.CudaKernel, variant: Variant, position: str) -> Needs:
        requests = kernels.requests_of(variant)
        kernels.add_variant(self.unit, kernel, variant)
        self._findings.requests.update((name, (request, position)) for name, request in requests.items())
        needs = self._fill(Launched(list(requests), variant.width))
        assert needs is not None
        return needs

    def finish(self) -> bytes:
        unit = self.unit
        support = unit.context.parse(_support(self.job.command[0]), "support.c")
        support.take_target_of(unit)
        names = [function.name for function in support.functions if not function.is_declaration]
        model = next((function for function in unit.functions if not function.is_declaration), None)
        unit.link(support)
        for function in filter(None, map(unit.lookup, names)):
            function.linkage = Linkage.INTERNAL
            function.inherit_code_generation(model or function)
        for variable in unit.variables:
            # LLVM makes names fit for PTX only if they are local, which dynamic shared memory is not.
            if SHADOW_SUFFIX in variable.name:
                variable.name = variable.name.replace(".", "_")
        finish_unit(unit, self.job.debug_kind)
        for function in unit.functions:
            if function.is_declaration and function.name.startswith("__cotan_"):
                cause = f"a derivative needs '{function.name}', which does not run on a GPU"
                raise CompileError(
                    Diagnostic(f"{self.job.input}:1:1", cause, "remove checkpoints and unions from kernels")
                )
        return unit.bitcode()


@functools.cache
def _support(clang: str) -> bytes:
    target = ["-triple", "nvptx64-nvidia-cuda", "-target-cpu", "sm_60", "-internal-isystem"]
    headers = tools.run([clang, "-print-resource-dir"]).decode().strip() + "/include"
    flags = ["-O1", "-disable-llvm-passes", "-ffreestanding", "-emit-llvm-bc", "-o", "-"]
    return tools.run([clang, "-cc1", *target, headers, *flags, str(resource("runtime/device/support.c"))])


class CudaBuild:
    def __init__(
        self,
        run: Callable[[Sequence[str]], None],
        generate_code: Callable[[DriverJob, Path], object],
        warn: Callable[[Diagnostic], None],
        options: Sequence[str],
        scratch: Path,
    ) -> None:
        self._run, self._generate_code, self._warn = run, generate_code, warn
        self._options, self._scratch, self._bitcode = options, scratch, scratch / "unit.bc"

    def _read(self, job: DriverJob, text: bytes, context: Context) -> Module:
        if "-fgpu-rdc" in job.command or job.language != "cuda":
            cause = "derivatives in CUDA files work with neither -fgpu-rdc nor -save-temps"
            raise CompileError(Diagnostic(f"{job.input}:1:1", cause, "remove the flag for this file"))
        # The functions of libdevice have rules, and their bodies work on bits. They are linked in afterwards.
        self._run(job.without(_LIBDEVICE, values=1).front_half(text, self._bitcode, self._scratch).command)
        unit = context.parse(self._bitcode.read_bytes(), job.input)
        record_options(unit, self._options)
        return unit

    def _write(self, job: DriverJob, bitcode: bytes) -> None:
        self._bitcode.write_bytes(bitcode)
        self._generate_code(job, self._bitcode)

    def compile(self, jobs: Sequence[DriverJob], text: Callable[[DriverJob], bytes]) -> None:
        """`jobs` are those for each chip, those of NVIDIA's tools, and last that for the host, if there is one."""
        with new_context() as context:
            devices = [_Device(job, self._read(job, text(job), context), self._warn) for job in jobs if job.is_for_gpu]
            host = jobs[-1] if jobs[-1].action and not jobs[-1].is_for_gpu else None
            fat_binary = host and next(map(Path, host.values_of(_FAT_BINARY)), None)
            if host:
                if fat_binary and devices:
                    fat_binary.write_bytes(b"stand-in")
                unit = self._read(host, text(host), context)
                self._derive_host(unit, devices)
            for job in jobs:
                if job.is_for_gpu:
                    self._write(job, next(each for each in devices if each.job == job).finish())
                elif job != host:
                    self._run(job.command)
            if host:
                if fat_binary:
                    stubs.embed_device_code(unit, fat_binary.read_bytes())
                finish_unit(unit, host.debug_kind)
                self._write(host, unit.bitcode())

    def _derive_host(self, unit: Module, devices: Sequence[_Device]) -> None:
        findings = resolve_hooks(unit, self._warn)
        if not findings.requests:
            return
        names = stubs.launched_kernels(unit, extraction.extract(unit, findings.roots))
        launched: dict[str, kernels.CudaKernel] = {}
        for device in devices:
            launched = kernels.merged(launched, kernels.open_kernels(device.unit, names))
        stubs.expose_launches(unit, launched)
        fill_requests(unit, findings)
        position = next(iter(findings.requests.values()))[1]
        for variant in stubs.variants_called(unit):
            needs = [device.add(launched[variant.kernel], variant, position) for device in devices]
            if len({each.dynamic_shadows for each in needs}) > 1:
                cause = f"the kernel '{variant.kernel}' keeps active data in dynamic shared memory on only some chips"
                raise CompileError(Diagnostic(position, cause, "compile for one chip at a time"))
            stride = kernels.HANDLE_BYTES + max(each.tape_bytes for each in needs)
            stubs.define_variant(
                unit, variant, stride, any(each.tape_may_grow for each in needs), needs[0].dynamic_shadows
            )
        stubs.define_variables(unit)
        stubs.define_launches(unit, launched.values())
