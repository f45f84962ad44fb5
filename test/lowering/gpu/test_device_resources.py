"""What differs between machines, or runs out on one: kernel parameters, memory pools, cuBLAS, memory for snapshots."""

import numpy as np
import pytest

import cotan
import cotan.numpy as cnp
from cotan._execution.cuda import DeviceArray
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


@pytest.mark.parametrize("pointer", ["!llvm.ptr", "!llvm.ptr<1>"])
def test_a_budget_counts_what_is_on_the_device(device, pointer, monkeypatch):
    """Each step tapes 16 KB there, and 30 of them do not fit."""
    text = STEPS.replace("POINTER", pointer).replace("constant 5 ", "constant 1000 ").replace(" 40 ", " 8000 ")
    text = text.replace("to %c5 step %c1", "to %c30 step %c1").replace(
        "  %bytes =", "  %c30 = arith.constant 30 : index %bytes ="
    )
    text = text.replace(' {cotan.checkpoint = {schedule = "binomial", snapshots = 2}}', "")
    program = DeviceProgram(text, derive("dup", more="tape-budget=120000"), pointers=True)
    start = random(1000)
    x, dx, slope = DeviceArray.of(start), DeviceArray.of(np.ones(1000)), np.ones(1000)
    with device.counting(to_device=0, to_host=0, live_allocations=0, launches=range(91, 250)):
        program.df(x, dx)
    for _ in range(30):
        start, slope = np.sin(start), slope * np.cos(start)
    np.testing.assert_allclose([x.to_host(), dx.to_host()], [start, slope])
    monkeypatch.setenv("COTAN_TAPE_BUDGET", "32K")
    with pytest.raises(cotan.errors.RuntimeFault, match="one step of this loop does not fit the tape budget of 32K"):
        program.df(x, dx)


def test_a_kernel_must_not_find_a_constant_pointer_to_active_memory(device):
    text = STEPS.replace("%x: POINTER", "%x: POINTER, %table: POINTER").replace("POINTER", "!llvm.ptr")
    text = text.replace(' {cotan.checkpoint = {schedule = "binomial", snapshots = 2}}', "").replace(
        "%new = math.sin %old",
        """%found = llvm.load %table : !llvm.ptr -> !llvm.ptr
        %factor = llvm.load %found : !llvm.ptr -> f64
        %new = arith.mulf %old, %factor""",
    )
    program = DeviceProgram(text, derive("dup,const"), pointers=True)
    x, two, dx = DeviceArray.of(np.ones(5)), DeviceArray.of(np.full(1, 2.0)), np.ones(5)
    program.df(x, dx, np.array([two.address]))
    assert dx.tolist() == [32] * 5
    with pytest.raises(cotan.errors.RuntimeFault, match="leads to active memory"):
        program.df(x, dx, np.array([x.address + 8]))


def test_a_budget_for_a_loop_over_tensors(device):
    def loss(x):
        return cnp.sum(cotan.scan(lambda u, _: (u + 0.1 * cnp.sin(u * x), None), x, None, length=30)[0])

    x = random(1000)
    wanted = cotan.grad(loss)(x)
    gradient = cotan.jit(cotan.grad(loss, tape_budget=150_000), device="cuda")
    with device.counting(launches=range(91, 2000)):
        np.testing.assert_allclose(gradient(x).to("cpu").numpy(), wanted)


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
