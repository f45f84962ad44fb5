"""A double of CUDA's libraries. It assembles each module with ptxas, and then runs its PTX on the CPU."""

import ctypes
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from cotan._lowering.gpu import toolkit

CHIPS = ("sm_80", "sm_90")
PTXAS, HEADER = toolkit.find("bin/ptxas"), toolkit.find("include/cuda.h")
LIBRARY = "libcuda_double.so"
_HERE = Path(__file__).parent


def compile_library(source, library, *flags):
    clang = shutil.which("clang-22") or shutil.which("clang")
    command = [clang, "--driver-mode=g++", "-std=c++17", "-shared", "-fPIC", "-w", f"-I{_HERE}", source, "-o", library]
    subprocess.run([*command, *flags], check=True)


class Counters(ctypes.Structure):
    _fields_ = [
        (name, ctypes.c_uint64)
        for name in "launches blocks atomics live_allocations to_device to_host waits errors products".split()
    ]


class Double:
    """Any process can use it, through COTAN_CUDA_DRIVER or LD_PRELOAD. The rest is about this process."""

    def __init__(self, folder):
        self.path, self._folder = folder / LIBRARY, folder
        compile_library(_HERE / "runtime.cpp", self.path, f"-I{HEADER.parent}", "-O1")
        translator = folder / "translate"
        command = shlex.join([sys.executable, "-m", "support.cuda_double.build_module"])
        translator.write_text(f'#!/bin/sh\nPYTHONPATH={shlex.quote(str(_HERE.parents[1]))} exec {command} "$1"\n')
        translator.chmod(0o755)
        self._library = ctypes.CDLL(str(self.path))
        self._library.double_counters.restype = ctypes.POINTER(Counters)
        self.counters = self._library.double_counters().contents

    def take_spills(self):
        """The bytes spilled for any of `CHIPS`, by the modules that were built since the last call."""
        notes = list(self._folder.glob("*.spills"))
        total = sum(int(note.read_text()) for note in notes)
        for note in notes:
            note.unlink()
        return total

    def fail(self, function):
        """Makes every call of one driver function fail; the empty name ends that."""
        self._library.double_fail(function.encode())

    def reset(self):
        """Forgets the failure of a kernel, which on a GPU only a new process does."""
        self._library.double_reset()

    @property
    def context_depth(self):
        return self._library.double_context_depth()

    def set_pools(self, has_pools):
        self._library.double_set_pools(has_pools)

    def set_device_count(self, count):
        self._library.double_set_device_count(count)
