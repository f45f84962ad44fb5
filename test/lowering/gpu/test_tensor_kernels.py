"""Each kind of kernel that tensor programs become, at sizes that choose it, against NumPy."""

import numpy as np
import pytest

import cotan
import cotan.numpy as cnp
from cotan.errors import SingularMatrixError

random = np.random.default_rng(2).standard_normal


def check(function, *arguments, dynamic=False, tolerance=1e-10):
    found = cotan.jit(function, device="cuda", dynamic=dynamic)(*arguments)
    for actual, wanted in zip(found, function(*arguments), strict=True):
        np.testing.assert_allclose(actual.to("cpu").numpy(), wanted, rtol=tolerance, atol=tolerance)


@pytest.mark.parametrize("dynamic", [False, True])
def test_reductions_and_running_sums(device, dynamic):
    def totals(long, tall):
        both_ways = (tall * tall).sum(0), (tall * tall).sum(1)
        scans = np.cumsum(long), np.cumsum(tall, 0), np.cumsum(long[:600].reshape(2, 300)[:, ::-1], 1)
        return long.max(), (long + 1j).sum(), (long > 4).any(), tall.min(0), *both_ways, *scans

    check(totals, random(16500), random((70, 37)), dynamic=dynamic)


def test_products_with_large_tiles_and_split_sums(device):
    def products(a, b, c, d):
        return a @ b, c.T @ d

    shapes = (128, 66, 3), (3, 35), (300, 17), (300, 20)
    check(products, *(random(shape).astype(np.float32) for shape in shapes), tolerance=1e-4)


def test_the_last_write_of_a_scatter_wins(device):
    at, values = np.arange(300) ** 2 % 11, random(300)
    written, added = cotan.jit(
        lambda x, v: (cnp.asarray(x).at[at].set(v), cnp.asarray(x * 1j).at[at].add(v + 2j)), device="cuda"
    )(np.ones(12), values)
    expected, sums = np.ones(12), np.full(12, 1j)
    expected[at] = values
    np.add.at(sums, at, values + 2j)
    assert written.tolist() == expected.tolist()
    np.testing.assert_allclose(added.tolist(), sums)


def test_solves_factorizations_and_transforms(device):
    def loss(a, b, z):
        factor = cnp.linalg.cholesky(z @ z.conj().T + np.eye(3))
        spectrum = cnp.fft.ifft(cnp.fft.fft(b.reshape(2, 60)) ** 2)
        parts = cnp.linalg.solve(a, b), cnp.linalg.slogdet(a)[1], factor, spectrum
        return sum((cnp.abs(part + 1) ** 2).sum() for part in parts)

    arguments = random((2, 6, 6)), random((2, 6, 10)), random((3, 3)) + 1j * random((3, 3))
    check(cotan.grad(loss, (0, 1, 2)), *arguments, tolerance=1e-8)


def test_a_singular_matrix_is_reported(device):
    with pytest.raises(SingularMatrixError):
        cotan.jit(cnp.linalg.solve, device="cuda")(np.ones((2, 2)), np.ones(2))


def test_a_step_neither_waits_nor_launches_small_kernels(device):
    """The pieces of the padding share a kernel, the sum needs no zeroing, and its value stays on the device."""
    step = cotan.jit(lambda x: cnp.pad(x[1:-1] / cnp.sum(x), 1, constant_values=2.0), device="cuda")
    x = cotan.tensor(np.ones(400), device="cuda")
    with device.counting(launches=2, waits=0):
        y = step(x)
    assert y.tolist() == [2.0, *[1 / 400] * 398, 2.0]


def test_a_recurrence_of_scalars_is_one_kernel_in_each_sweep(device):
    gradient = cotan.grad(lambda xs: cotan.scan(lambda carry, x: (carry * x + 1, carry), 1.0, xs)[1].sum())
    with device.counting(launches=range(10)):
        check(lambda xs: [gradient(xs)], random(50))
