"""The host code's use of the driver, and the checks of the double that the other tests rely on."""

import ctypes
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from cotan._execution.cuda import DeviceArray
from cotan.errors import RuntimeFault
from support.device_programs import DeviceProgram, Host

INPUTS = Path(__file__).with_name("Inputs")
DRIVER_CALLS = """
    cuInit cuDeviceGet cuDevicePrimaryCtxRetain cuDeviceGetDefaultMemPool cuMemPoolSetAttribute cuCtxPushCurrent_v2
    cuCtxPopCurrent_v2 cuMemAllocAsync cuMemcpy cuModuleLoadData cuModuleGetFunction cuLaunchKernel cuMemFreeAsync
    cuStreamSynchronize
""".split()

# x[i] = x[i + shift] + 1, with no barrier.
SHIFT = """
func.func @f(%x: memref<?xf64>, %threads: index, %shift: index) {
  %c1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f64
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%i, %ty, %tz) in (%sx = %threads, %sy = %c1, %sz = %c1) {
    %j = arith.addi %i, %shift : index
    %old = memref.load %x[%j] : memref<?xf64>
    %new = arith.addf %old, %one : f64
    memref.store %new, %x[%i] : memref<?xf64>
    gpu.terminator
  }
  return
}
"""


def test_every_return_code_is_checked(double):
    program = DeviceProgram((INPUTS / "stencil.mlir").read_text())
    for name in DRIVER_CALLS:
        double.fail(name)
        with pytest.raises(RuntimeFault, match=rf"test.mlir:\d+:\d+: error: cannot .*: {name} failed"):
            program.f(Host(np.ones(5)), Host(np.ones(5)))


def test_bad_launches_are_faults(device):
    program, x = DeviceProgram(SHIFT), np.zeros(8)
    for arguments, cause in [
        ((Host(x), 8, 0), "argument 0 must be in device memory"),
        ((x, 2000, 0), "cannot launch the kernel 'f_kernel': cuLaunchKernel failed"),
        ((x, 2**32 + 8, 0), "out of range"),
    ]:
        with pytest.raises(RuntimeFault, match=cause):
            program.f(*arguments)
    program.f(x, 0, 0)
    program.f(x, 4, 4)
    assert x.tolist() == [1] * 4 + [0] * 4


@pytest.mark.parametrize(("threads", "shift", "cause"), [(9, 0, "outside device memory in f_kernel"), (4, 1, "a race")])
def test_the_double_finds_bad_accesses(double, threads, shift, cause):
    program = DeviceProgram(SHIFT)
    with pytest.raises(RuntimeFault, match=cause):
        program.f(np.zeros(8), threads, shift)
    double.reset()


def test_tapes_are_freed(double):
    program = DeviceProgram((INPUTS / "stencil.mlir").read_text(), "derive{of=f name=df mode=reverse args=dup,dup}")
    before = double.counters.live_allocations
    program.df(*(Host(np.ones(5)) for _ in range(4)))
    assert double.counters.live_allocations <= before


def test_the_host_cannot_read_device_memory(double):
    array, libc = DeviceArray.of(np.ones(4)), ctypes.CDLL(None)
    ends = (ctypes.c_int * 2)()
    libc.pipe(ends)
    assert libc.write(ends[1], ctypes.c_void_p(array.address), 8) == -1
    for end in ends:
        libc.close(end)


CALLER = """
import ctypes, sys
x, y = (ctypes.c_double * 4)(1, 2, 3, 4), (ctypes.c_double * 4)()
ctypes.CDLL(sys.argv[1]).f(*(each for array in (x, y) for each in (array, array, *map(ctypes.c_long, (0, 4, 1)))))
print(list(y))
"""


def test_a_shared_library_finds_the_driver_when_it_runs(double, tmp_path, monkeypatch):
    library = tmp_path / "stencil.so"
    subprocess.run(["cotan-opt", INPUTS / "stencil.mlir", "--lower-to-gpu", "--emit=shared", "-o", library], check=True)
    x, y = np.arange(1.0, 5), np.zeros(4)
    arrays = [ctypes.c_long(each) for array in (x, y) for each in (array.ctypes.data, array.ctypes.data, 0, 4, 1)]
    ctypes.CDLL(str(library)).f(*arrays)
    assert y.tolist() == [0, 1, 2.375, 0]
    monkeypatch.setenv("COTAN_CUDA_DRIVER", str(tmp_path / "libcuda.so.1"))
    done = subprocess.run([sys.executable, "-c", CALLER, library], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "no CUDA driver was found" in done.stderr


def test_a_kernel_with_many_registers_still_fills_a_block(device):
    """Each thread holds 48 doubles across a barrier, and 1,024 threads have 64 registers each."""
    loads = "".join(f"%v{k} = affine.load %x[{k}] : memref<?xf64> " for k in range(48))
    sums = "".join(f"%s{k + 1} = math.fma %s{k}, %s0, %v{k} : f64 " for k in range(48))
    body = (
        f"{loads} gpu.barrier %s0 = memref.load %y[%i] : memref<?xf64> {sums} memref.store %s48, %y[%i] : memref<?xf64>"
    )
    program = DeviceProgram(f"""
        func.func @f(%x: memref<?xf64>, %y: memref<?xf64>, %threads: index) {{
          %c1 = arith.constant 1 : index
          gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
                     threads(%i, %ty, %tz) in (%sx = %threads, %sy = %c1, %sz = %c1) {{ {body} gpu.terminator }}
          return
        }}""")
    y = np.ones(1024)
    # The first launch is refused.
    with device.counting(errors=1):
        program.f(np.ones(48), y, 1024)
    assert y.tolist() == [49] * 1024


def test_an_argument_of_the_host_may_be_on_the_device_only_if_no_loop_uses_it(device):
    text = """
        func.func @f(%x: memref<?xf64>, %y: memref<?xf64>) {
          %c0 = arith.constant 0 : index
          %sum = affine.parallel (%i) = (0) to (3) reduce ("addf") -> f64 {
            %v = affine.load %x[%i] : memref<?xf64>
            affine.yield %v : f64
          }
          STORE
          return
        }"""
    store, x, y = "memref.store %sum, %y[%c0] : memref<?xf64>", np.ones(3), np.zeros(2)
    DeviceProgram(text.replace("STORE", store)).f(x, y)
    assert y.tolist() == [3, 0]
    with pytest.raises(RuntimeFault, match="argument 1 must be in host memory"):
        DeviceProgram(text.replace("STORE", f"affine.for %j = 0 to 2 {{ {store} }}")).f(x, y)
