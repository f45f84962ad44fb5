"""Adjoints of kernels in which some threads return while others go on to a barrier or a shuffle."""

from pathlib import Path

import numpy as np

from support.device_programs import Cuda, DeviceProgram, derive

INPUTS = Path(__file__).with_name("Inputs")
ONE_BLOCK = 1, 1, 1, 64, 1, 1


def product(x):
    return np.pad([np.prod(x)], (0, 63))


def handover(x):
    return np.pad(x[:-21:-1] ** 2 * x[1:21] ** 2 * np.sum(x[:20].real > 0), (0, 44))


def lanes(x):
    v = x[::-1].reshape(2, 8, 4).prod(1)
    v[1] *= v[1, [1, 0, 3, 2]]
    return np.pad(v + 2 * v[::-1], ((0, 0), (0, 28))).ravel()


def check(pull_back, reference, dtype):
    numbers = np.random.default_rng(0)
    x, seed = numbers.uniform(0.8, 1.2, 64) * numbers.choice([-1, 1], 64), numbers.uniform(1, 2, 64)
    dx, y = np.zeros(64, dtype), np.zeros(64, dtype)
    pull_back(x.astype(dtype), dx, y, seed.astype(dtype))
    np.testing.assert_allclose(y, reference(x), rtol=1e-4)
    by_complex_step = [seed @ reference(x + 1e-20j * direction).imag / 1e-20 for direction in np.eye(64)]
    np.testing.assert_allclose(dx, by_complex_step, rtol=1e-4)


def test_cuda_kernels(device):
    references = {"tree": product, "handover": handover, "lanes": lanes, "called": product}
    requests = ",".join(["differentiate", *(derive("dup,dup", f"d{name}", of=name) for name in references)])
    program = DeviceProgram(Cuda((INPUTS / "early_returns.cu").read_text()), requests)
    for name, reference in [*((f"d{name}", each) for name, each in references.items()), ("asks", product)]:
        check(lambda *arrays, name=name: getattr(program, f"launch_{name}")(*ONE_BLOCK, *arrays), reference, np.float32)


def test_second_order_in_cuda(device):
    source = (INPUTS / "early_returns.cu").read_text().partition("// The threads that leave")[0]
    requests = f"{derive('dup,dup', of='tree')},{derive('dup,dup,dup,dup', 'h', 'forward', 'df')}"
    program = DeviceProgram(Cuda(source.replace("float", "double")), requests)
    check_second_order(lambda *arrays: program.launch_h(*ONE_BLOCK, *arrays))


def test_a_launch_at_first_and_second_order(device):
    requests = f"{derive('dup,dup')},{derive('dup,dup,dup,dup', 'h', 'forward', 'df')}"
    program = DeviceProgram((INPUTS / "early_returns.mlir").read_text(), requests)
    check(program.df, product, np.float64)
    check_second_order(program.h)


def check_second_order(tangent_of_gradient):
    x, direction, found = np.linspace(0.5, 1.5, 64), np.cos(np.arange(64)), np.zeros(64)
    tangent_of_gradient(x, direction, np.zeros(64), found, np.zeros(64), np.zeros(64), np.ones(64), np.zeros(64))
    np.testing.assert_allclose(found, np.prod(x) / x * (np.sum(direction / x) - direction / x))
