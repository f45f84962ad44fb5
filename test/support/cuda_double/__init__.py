"""A double of the CUDA driver library. It assembles each module with ptxas, and then runs its PTX on the CPU."""

import ctypes
import hashlib
import re
import subprocess
import traceback
from pathlib import Path

from cotan._gpu import toolkit
from support.cuda_double.translation import translate
from support.native import CLANG

CHIPS = ("sm_80", "sm_90")
PTXAS, HEADER = toolkit.find("bin/ptxas"), toolkit.find("include/cuda.h")
_HERE = Path(__file__).parent
_Compiler = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)


def assemble(ptx, chip, folder):
    """Assembles PTX, which must succeed. Gives the bytes spilled, and each kernel's registers and shared bytes."""
    source = folder / "kernels.ptx"
    source.write_text(ptx)
    command = [PTXAS, "--verbose", f"--gpu-name={chip}", source, "-o", folder / "kernels.cubin"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    report = done.stderr + done.stdout
    spills = re.findall(r"(\d+) bytes spill", report)
    assert spills
    uses = re.findall(r"entry function '(\w+)'(?s:.*?)Used (\d+) registers(?:.*?(\d+) bytes smem)?", report)
    return sum(map(int, spills)), {name: (int(registers), int(shared or 0)) for name, registers, shared in uses}


def _compile(source, library, *flags):
    command = [CLANG, "--driver-mode=g++", "-std=c++17", "-shared", "-fPIC", "-w", f"-I{_HERE}", source, "-o", library]
    subprocess.run([*command, *flags], check=True)


class Counters(ctypes.Structure):
    _fields_ = [
        (name, ctypes.c_uint64)
        for name in "launches blocks atomics live_allocations to_device to_host waits errors".split()
    ]


class Double:
    def __init__(self, folder):
        self.path, self._folder = folder / "libcuda_double.so", folder
        self.spilled_bytes = 0
        """Over all modules loaded so far, and all of `CHIPS`."""
        _compile(_HERE / "driver.cpp", self.path, f"-I{HEADER.parent}", "-O1")
        self._library, self._modules = ctypes.CDLL(str(self.path)), {}
        self._library.double_counters.restype = ctypes.POINTER(Counters)
        self.counters = self._library.double_counters().contents
        self._callback = _Compiler(self._load)
        self._library.double_set_compiler(self._callback)

    def _load(self, ptx):
        try:
            if ptx not in self._modules:
                self._modules[ptx] = ctypes.create_string_buffer(bytes(self._build(ptx.decode())))
            return ctypes.addressof(self._modules[ptx])
        except Exception:
            traceback.print_exc()
            return None

    def _build(self, ptx):
        spills, needs = zip(*(assemble(ptx, chip, self._folder) for chip in CHIPS), strict=True)
        self.spilled_bytes += sum(spills)
        source = self._folder / f"{hashlib.sha256(ptx.encode()).hexdigest()[:16]}.cpp"
        source.with_suffix(".ptx").write_text(ptx)
        source.write_text(translate(ptx, needs[0]))
        _compile(source, source.with_suffix(".so"), "-ffp-contract=off", "-Wno-narrowing", self.path)
        return source.with_suffix(".so")

    def fail(self, function):
        """Makes every call of one driver function fail; the empty name ends that."""
        self._library.double_fail(function.encode())

    def reset(self):
        """Forgets the failure of a kernel, which on a GPU only a new process does."""
        self._library.double_reset()

    @property
    def context_depth(self):
        return self._library.double_context_depth()

    def set_device_count(self, count):
        self._library.double_set_device_count(count)
