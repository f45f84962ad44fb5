"""What differs between machines, or runs out on one: kernel parameters, memory pools, cuBLAS, memory for snapshots."""

import numpy as np
import pytest

import cotan
from support.device_programs import DeviceProgram, Host, derive

random = np.random.default_rng(0).standard_normal


def test_a_kernel_may_use_more_values_than_a_launch_can_pass(device):
    """Each memref has 15 fields that are not constant."""
    count, type = 35, f"memref<{'?x' * 7}f64, strided<[{'?, ' * 6}1], offset: ?>>"
    body = "".join(
        f"%v{k} = memref.load %a{k}[%c1{', %c0' * 6}] : {type} memref.store %v{k}, %y[%c{k}] : memref<?xf64> "
        for k in range(count)
    )
    program = DeviceProgram(f"""
        func.func @f(%y: memref<?xf64>, {", ".join(f"%a{k}: {type}" for k in range(count))}) {{
          {"".join(f"%c{k} = arith.constant {k} : index " for k in range(count))}
          gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
                     threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {{ {body} gpu.terminator }}
          return
        }}""")
    assert program.kernel("f_kernel").partition(")")[0].count(".param") == 1
    y, arrays = np.zeros(count), [random((2, 1 + k % 3, 1, 1, 1, 1, 1)) for k in range(count)]
    program.f(y, *arrays)
    assert y.tolist() == [array[1].flat[0] for array in arrays]


def test_a_device_without_memory_pools(double, monkeypatch, tmp_path):
    (tmp_path / "libcuda.so.1").symlink_to(double.path)
    monkeypatch.setenv("COTAN_CUDA_DRIVER", str(tmp_path / "libcuda.so.1"))
    double.set_pools(False)
    try:
        live = double.counters.live_allocations
        assert cotan.jit(np.negative, device="cuda")(np.ones(2)).tolist() == [-1, -1]
        assert double.counters.live_allocations == live
    finally:
        double.set_pools(True)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_large_products_go_to_cublas(device, dtype):
    def products(a, b, c):
        if dtype is np.float32:
            return [a @ b, c + a.swapaxes(1, 2) @ c]
        return [c @ c.swapaxes(1, 2)]

    arguments = [random(shape).astype(dtype) for shape in ((2, 200, 200), (200, 210), (2, 200, 220))]
    compiled = cotan.jit(products, device="cuda", dynamic=dtype is np.float64)
    wanted = products(*arguments)
    with device.counting(products=len(wanted)):
        found = compiled(*arguments)
    for actual, expected in zip(found, wanted, strict=True):
        np.testing.assert_allclose(actual.to("cpu").numpy(), expected, atol=np.finfo(dtype).eps * 2000)


# x[i] = sin(x[i]), five times.
STEPS = """
func.func @f(%x: POINTER) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %bytes = arith.constant 40 : i64
  "cotan.size_hint"(%x, %bytes) : (POINTER, i64) -> ()
  scf.for %step = %c0 to %c5 step %c1 {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
               threads(%tx, %ty, %tz) in (%sx = %c5, %sy = %c1, %sz = %c1) {
      %i = arith.index_cast %tx : index to i64
      %cell = llvm.getelementptr %x[%i] : (POINTER, i64) -> POINTER, f64
      %old = llvm.load %cell : POINTER -> f64
      %new = math.sin %old : f64
      llvm.store %new, %cell : f64, POINTER
      gpu.terminator
    }
  } {cotan.checkpoint = {schedule = "binomial", snapshots = 2}}
  return
}
"""


@pytest.mark.parametrize("pointer", ["!llvm.ptr", "!llvm.ptr<1>"])
def test_snapshots_of_device_memory_stay_on_the_device(device, pointer):
    text = STEPS.replace("POINTER", pointer)
    program, start = DeviceProgram(text, derive("dup"), pointers=True), random(5)
    x, dx = start.copy(), np.ones(5)
    # Only the two arguments go there and back.
    with device.counting(to_device=80, to_host=80):
        program.df(x, dx)
    slope = np.ones(5)
    for _ in range(5):
        start, slope = np.sin(start), slope * np.cos(start)
    np.testing.assert_allclose([x, dx], [start, slope])


def test_what_malloc_gives_to_a_kernel_is_device_memory(device):
    copy = '"llvm.intr.memcpy"({}, %bytes) <{{isVolatile = false}}> : (POINTER, POINTER, i64) -> ()'.format
    text = "llvm.func @malloc(i64) -> POINTER llvm.func @free(POINTER)" + STEPS.replace("%x: ", "%host: ").replace(
        '"cotan.size_hint"(%x, %bytes) : (POINTER, i64) -> ()',
        f"%x = llvm.call @malloc(%bytes) : (i64) -> POINTER {copy('%x, %host')}",
    ).replace("  return", f"{copy('%host, %x')} llvm.call @free(%x) : (POINTER) -> () return")
    program, x = DeviceProgram(text.replace("POINTER", "!llvm.ptr"), pointers=True), np.ones(5)
    with device.counting(live_allocations=0):
        program.f(Host(x))
    np.testing.assert_allclose(x, np.sin(np.sin(np.sin(np.sin(np.sin(1.0))))))
