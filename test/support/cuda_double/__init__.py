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


def spilled_bytes(ptx, chip, folder):
    """Assembles PTX, which must succeed."""
    source = folder / "kernels.ptx"
    source.write_text(ptx)
    command = [PTXAS, "--verbose", f"--gpu-name={chip}", source, "-o", folder / "kernels.cubin"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    spills = re.findall(r"(\d+) bytes spill", done.stderr + done.stdout)
    assert spills
    return sum(map(int, spills))


def _compile(source, library, *flags):
    command = [CLANG, "--driver-mode=g++", "-std=c++17", "-shared", "-fPIC", "-w", f"-I{_HERE}", source, "-o", library]
    subprocess.run([*command, *flags], check=True)


class Counters(ctypes.Structure):
    _fields_ = [
        (name, ctypes.c_uint64) for name in "launches blocks atomics live_allocations to_device to_host errors".split()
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
        self.spilled_bytes += sum(spilled_bytes(ptx, chip, self._folder) for chip in CHIPS)
        source = self._folder / f"{hashlib.sha256(ptx.encode()).hexdigest()[:16]}.cpp"
        source.with_suffix(".ptx").write_text(ptx)
        source.write_text(translate(ptx))
        _compile(source, source.with_suffix(".so"), "-ffp-contract=off", "-Wno-narrowing", self.path)
        return source.with_suffix(".so")

    def fail(self, function):
        """Makes every call of one driver function fail; the empty name ends that."""
        self._library.double_fail(function.encode())

    def set_device_count(self, count):
        self._library.double_set_device_count(count)
