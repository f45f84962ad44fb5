"""Derivatives of the device IR that clang emits for CUDA kernels."""

import functools
import os
from pathlib import Path

import numpy as np
import pytest

import cotan
import cotan.numpy as cnp
from cotan._execution.cuda import DeviceArray
from cotan.errors import CompileError
from support.device_programs import Cuda, DeviceProgram, Host, derive, pulled_back

INPUTS = Path(__file__).with_name("Inputs")
random = np.random.default_rng(0).standard_normal


def assert_close(actual, expected, tolerance=1e-11):
    np.testing.assert_allclose(actual, expected, rtol=tolerance, atol=tolerance)


@pytest.mark.usefixtures("clang")
@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("y[0] = x[0]; __nvvm_membar_gl();", "no mirror image"),
        ('y[0] = x[0]; asm volatile("bar.sync 0;");', "no mirror image"),
        ("kept = x[0]; __syncthreads(); y[0] = kept;", "device variable 'kept'"),
        ("y[1] = __nvvm_atom_add_gen_f(y, x[0]);", "order of the threads"),
        ("y[0] = __nvvm_fma_rm_f(x[0], 2, 3);", "compile with -nocudalib"),
        ("if (__nvvm_read_ptx_sreg_tid_x()) return; y[0] = x[0]; __nvvm_barrier_sync_cnt(1, 32);", "may return"),
    ],
)
def test_cuda_kernels_that_cannot_be_reversed(statement, cause):
    kernel = f'extern "C" __attribute__((global)) void f(float *x, float *y) {{ {statement} }}'
    with pytest.raises(CompileError, match=cause):
        DeviceProgram(Cuda(f"__attribute__((device)) float kept; {kernel}"), derive("dup,dup"))


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_cuda_kernel_from_clang(device, level):
    source = Cuda((INPUTS / "kernel.cu").read_text(), level)
    program = DeviceProgram(source, f"{derive('dup,dup,dup')},{derive('dup,dup,dup', 'tf', 'forward')}")

    def reference(x, w):
        return cnp.sum((cnp.sin(x) * 2 ** cnp.sin(x)).reshape(2, 64), axis=1) * w

    x, w, tangent, seed = (random(size).astype(np.float32) for size in (128, 1, 128, 2))
    y, dy, dx, dw = (np.zeros(size, np.float32) for size in (2, 2, 128, 1))
    program.launch_tf(2, 1, 1, 64, 1, 1, x, tangent, w, w * 0, y, dy)
    assert_close([y, dy], cotan.jvp(reference, (x, w), (tangent, w * 0)), 1e-4)
    program.launch_df(2, 1, 1, 64, 1, 1, x, dx, w, dw, y, seed)
    for adjoint, expected in zip((dx, dw), pulled_back(reference, (x, w), seed), strict=True):
        assert_close(adjoint, expected, 1e-4)


@pytest.fixture(scope="module")
def kernels():
    """A function that gives them for the current driver, since a program keeps the first that it finds."""
    compiled = functools.cache(lambda _: compile_kernels())
    return lambda: compiled(os.environ.get("COTAN_CUDA_DRIVER"))


def compile_kernels():
    source = Cuda((INPUTS / "clang_kernels.cu").read_text())
    requests = [
        derive("active,dup,dup,dup,const", "by_all", of="scaled"),
        derive("const,const,dup,dup,const", "by_x", of="scaled"),
        derive("const,dup,const,dup,const", "by_w", of="scaled"),
        derive("dup,dup", "pull_back", of="neighbours"),
        derive("dup,dup,const", "by_coefficients", of="polynomial"),
    ]
    return DeviceProgram(source, ",".join(requests))


def test_a_grid_stride_adjoint_has_no_atomics_and_a_broadcast_one_for_each_block(device, kernels):
    w, x, seed, dw, dx = np.array([3.0]), random(200), random(200), np.zeros(1), np.zeros(200)
    grid, total = (3, 1, 1, 32, 1, 1), seed @ np.hypot(x, 2)
    kernels().launch_by_x(*grid, 2.0, w, x, dx, np.zeros(200), seed.copy(), 200)
    assert_close(dx, 6 * seed * x / np.hypot(x, 2))
    assert "atom." not in kernels().kernel("by_x")
    with device.counting(atomics=3):
        kernels().launch_by_w(*grid, 2.0, w, dw, x, np.zeros(200), seed.copy(), 200)
    assert_close(dw, [2 * total])
    (da,) = kernels().launch_by_all(*grid, 2.0, w, dw, x, dx, np.zeros(200), seed.copy(), 200, results=1)
    assert_close(da, 3 * total)


def test_dynamic_and_large_shared_memory_and_shuffles_of_doubles(device, kernels):
    def reference(x):
        return x[::-1][np.minimum(np.arange(32) + 1, 31)] * (x * x)[np.arange(32) ^ 1]

    x, seed, y, dx = random(32), random(32), np.zeros(32), np.zeros(32)
    kernels().launch_pull_back(1, 1, 1, 32, 1, 1, 256, x, dx, y, seed.copy())
    assert_close([y, dx], [reference(x), pulled_back(reference, (x,), seed)[0]])


def test_neighbours_that_add_to_one_cell_make_one_atomic_sum(device, kernels):
    seed, found, threads = random(40), np.zeros(3), np.arange(40)
    # The runs start at threads 0, 13, 26, 32 and 39.
    with device.counting(atomics=3 * 5):
        kernels().launch_by_coefficients(1, 1, 1, 40, 1, 1, random(3), found, np.zeros(40), seed.copy(), 3)
    assert_close(found, (seed * (threads % 13 != 12)) @ np.vander(threads * 0.1, 3))


def test_a_struct_passed_by_value(device, kernels):
    line, y = np.array([(3, 2.0, 1.0)], np.dtype("i4,f8,f8", align=True)), np.zeros(4)
    kernels().launch_line(1, 1, 1, 4, 1, 1, Host(line), y)
    assert y.tolist() == [1, 3, 5, 0]


@pytest.mark.usefixtures("clang")
def test_a_pointer_behind_a_constant_argument_must_not_lead_to_active_memory(double):
    kernel = """extern "C" __attribute__((global)) void f(double *x, double **table, double *y) {
      int i = __nvvm_read_ptx_sreg_tid_x();
      if (i < 3) y[i] = x[i] * table[0][i];
    }"""
    program, (x, other) = DeviceProgram(Cuda(kernel), derive("dup,const,dup")), map(DeviceArray.of, np.ones((2, 4)))
    launch, dx = functools.partial(program.launch_df, 1, 1, 1, 32, 1, 1, x), np.zeros(4)
    launch(dx, np.array([other.address]), np.zeros(4), np.ones(4))
    assert dx.tolist() == [1, 1, 1, 0]
    with pytest.raises(cotan.errors.RuntimeFault):
        launch(dx, np.array([x.address + 8]), np.zeros(4), np.ones(4))
    double.reset()  # The trap has spoiled the context, in which the arrays must be freed.
