"""Derivatives of kernels, against those that the CPU back end gives for the same function in NumPy."""

import re
from pathlib import Path

import numpy as np
import pytest

import cotan
import cotan.numpy as cnp
from cotan.errors import CompileError, RuntimeFault
from support.device_programs import DeviceProgram, Host, derive, pulled_back

INPUTS = Path(__file__).with_name("Inputs")
random = np.random.default_rng(0).standard_normal


def source(name):
    return (INPUTS / f"{name}.mlir").read_text()


def both_modes(text, args):
    return DeviceProgram(text, f"{derive(args)},{derive(args, 'tf', 'forward')}")


def assert_close(actual, expected, tolerance=1e-11):
    np.testing.assert_allclose(actual, expected, rtol=tolerance, atol=tolerance)


def check(program, reference, *inputs, place=lambda array: array):
    """For a function of arrays that adds its result to a last, zeroed one."""
    tangents = [random(each.shape) for each in inputs]
    value, tangent = cotan.jvp(reference, inputs, tuple(tangents))
    y, dy = np.zeros_like(value), np.zeros_like(value)
    program.f(*map(place, (*inputs, y)))
    assert_close(y, value)
    program.tf(*(place(each) for pair in zip((*inputs, y * 0), (*tangents, dy), strict=True) for each in pair))
    assert_close(dy, tangent)
    seed, adjoints = random(value.shape), [np.ones_like(each) for each in inputs]
    program.df(*(place(each) for pair in zip((*inputs, y * 0), (*adjoints, seed.copy()), strict=True) for each in pair))
    for adjoint, expected in zip(adjoints, pulled_back(reference, inputs, seed), strict=True):
        assert_close(adjoint - 1, expected)


def test_shared_memory_reduction(device):
    check(both_modes(source("reduction"), "dup,dup"), lambda x: cnp.sum(x**3, keepdims=True), random(500))


def test_tiled_matmul(device):
    check(both_modes(source("matmul"), "dup,dup,dup"), cnp.matmul, random((16, 24)), random((24, 8)))


def stencil_steps(u):
    for _ in range(3):
        u = cnp.pad(u[:-2] * u[2:] + u[1:-1] / 2, 1)
    return u


def test_stencil_with_copies_from_either_side(device):
    program = both_modes(source("stencil"), "dup,dup")
    check(program, stencil_steps, random(70), place=Host)
    check(program, stencil_steps, random(70))


def test_shuffles_reductions_and_private_memory(device):
    lanes = np.arange(40)

    def reference(x):
        return x * (x[lanes // 32 * 32 + 3] + x[lanes ^ 1]) + x.max() * cnp.sum(x * x)

    check(both_modes(source("warp"), "dup,dup"), reference, random(40))


def test_views_of_shared_memory_and_stack_arrays(device):
    def steps(x):
        rows = x.reshape(2, 8)
        for _ in range(2):
            rows = rows * cnp.roll(rows, -1, 1)
        return rows.ravel()

    check(both_modes(source("buffers"), "dup,dup"), steps, random(16))


def test_dynamic_shared_memory_products_clusters_and_heap_memory(device):
    def reference(x):
        v, blocks = x * x, np.arange(64) // 32
        y = v.reshape(2, 32)[:, ::-1].ravel() * cnp.prod(cnp.cos(x).reshape(2, 32), 1)[blocks]
        return cnp.where(np.arange(64) < 60, y * v.reshape(8, 8).max(1)[np.arange(64) // 8] + x[0] * x[1], 0)

    check(both_modes(source("cooperation"), "dup,dup"), reference, random(64) / 2)


def test_a_loop_with_no_bound_is_measured_before_the_launch(device):
    x = np.linspace(1.01, 120, 8) ** 0.5
    powers = 2 ** np.ceil(np.log2(np.log(100) / np.log(x)))
    program = both_modes(source("unbounded"), "dup,dup")
    check(program, lambda x: x**powers, x)
    assert "malloc" not in program.ptx
    assert "atom." not in program.ptx


def test_a_loop_that_depends_on_what_the_kernel_writes_is_refused():
    with pytest.raises(CompileError, match=r"test.mlir:8:.*cannot size this kernel's tape(.|\n)*give the loop a bound"):
        DeviceProgram(source("unbounded").replace("%y[%t]", "%x[%t]"), derive("dup,dup"))


def test_gather_with_repeated_indices_in_a_parallel_loop(device):
    program = DeviceProgram(source("gather"), derive("dup,const,dup", more="results=active"))
    x, at, y, seed = random(7), np.arange(600) ** 2 % 7, np.zeros(600), random(600)
    dx = np.zeros(7)
    (total,) = program.df(x, dx, at, y, seed.copy(), 2.0, results=1)
    assert_close(total, np.sum(x[at] ** 2))
    assert_close(dx, cotan.grad(lambda x: cnp.sum(x[at] ** 2 * (seed + 2)))(x))


def test_forall_affine_loops_and_linalg_on_memrefs(device):
    check(both_modes(source("loops"), "dup,dup"), lambda x: cnp.exp(x * x[::-1]).sum(1), random((6, 5)))


def test_hessian_vector_product(device):
    program = DeviceProgram(
        source("reduction"), f"{derive('dup,dup')},{derive('dup,dup,dup,dup', 'h', 'forward', 'df')}"
    )
    x, direction, product = random(300), random(300), np.zeros(300)
    program.h(x, direction, np.zeros(300), product, np.zeros(1), np.zeros(1), np.ones(1), np.zeros(1))
    assert_close(product, 6 * x * direction)


def test_reverse_over_reverse(device):
    twice = f"{derive('dup,dup')},{derive('dup,dup,dup,dup', 'h', 'reverse', 'df')}"
    program, x, direction, product = DeviceProgram(source("reduction"), twice), random(300), random(300), np.zeros(300)
    program.h(x, product, np.zeros(300), direction.copy(), np.zeros(1), np.zeros(1), np.ones(1), np.zeros(1))
    assert_close(product, 6 * x * direction)


def test_two_directions_at_once(device):
    program = DeviceProgram(source("reduction"), derive("dup,dup", more="width=2"))
    x, first, second = random(100), np.zeros(100), np.zeros(100)
    program.df(x, first, second, np.zeros(1), np.ones(1), np.full(1, 2.0))
    assert_close([first, second], [3 * x**2, 6 * x**2])


def test_elementwise_adjoint_has_no_atomics(device):
    program = DeviceProgram(source("elementwise"), derive("const,const,dup,dup,dup"))
    x, w, seed, dx, dw = random(150), random(150), random(150), np.zeros(150), np.zeros(150)
    program.df(2.0, np.ones(1), x, dx, w, dw, np.zeros(150), seed.copy())
    assert_close([dx, dw], [2 * seed * w * np.cos(x), 2 * seed * np.sin(x)])
    assert "atom." not in program.ptx
    assert "red." not in program.ptx.replace("shared.", "")
    with pytest.raises(RuntimeFault, match="share their shadow"):
        program.df(2.0, np.ones(1), x, dx, x, dx, np.zeros(150), seed)


def test_broadcast_scalars_take_one_atomic_for_each_block(device):
    program = DeviceProgram(source("elementwise"), derive("active,dup,dup,const,dup"))
    x, w, seed, db, dx = random(150), random(150), random(150), np.zeros(1), np.zeros(150)
    # Two scalars, three blocks.
    with device.counting(atomics=2 * 3):
        (da,) = program.df(2.0, np.full(1, 3.0), db, x, dx, w, np.zeros(150), seed.copy(), results=1)
    total = np.sum(seed * w * np.sin(x))
    assert_close([da, db[0]], [3 * total, 2 * total])
    assert_close(dx, 6 * seed * w * np.cos(x))


def test_a_kernel_may_call_a_derivative(device):
    program = DeviceProgram("""
        gpu.module @m {
          func.func @f(%x: f64) -> f64 { %y = math.sin %x : f64 return %y : f64 }
          func.func private @df(f64, f64) -> f64
              attributes {cotan.derivative = {of = @f, mode = "reverse", args = ["active"], results = ["activenoneed"]}}
          gpu.func @k(%x: memref<?xf64>) kernel {
            %i = gpu.thread_id x
            %v = memref.load %x[%i] : memref<?xf64>
            %slope = func.call @df(%v, %v) : (f64, f64) -> f64
            memref.store %slope, %x[%i] : memref<?xf64>
            gpu.return
          }
        }""")
    x = np.arange(4.0)
    program.launch_k(1, 1, 1, 4, 1, 1, x)
    assert_close(x, np.arange(4) * np.cos(np.arange(4)))


def test_reverse_over_reverse_of_a_checkpointed_loop_of_launches(device):
    request = '{cotan.checkpoint = {schedule = "binomial", snapshots = 2}}'
    text, count = re.subn(r"(gpu.memcpy %u, %v .*\n  })", rf"\1 {request}", source("stencil"))
    assert count == 1
    program = DeviceProgram(text, f"{derive('dup,dup')},{derive('dup,dup,dup,dup', 'h', 'reverse', 'df')}")
    x, direction, seed, product = random(20), random(20), random(20), np.zeros(20)
    program.h(*map(Host, (x, product, x * 0, direction.copy(), x * 0, x * 0, seed.copy(), x * 0)))
    assert_close(product, cotan.hvp(lambda u: cnp.sum(stencil_steps(u) * seed), (x,), (direction,)))
