"""NumPy programs and eager tensors on the GPU, against the CPU back end."""

import gc
import pickle

import numpy as np
import pytest

import cotan
import cotan.numpy as cnp
from cotan import nn
from cotan.errors import DeviceError, GraphError, IndexingError

random = np.random.default_rng(1).standard_normal

_DIRECTIONS = np.array([(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)])
_WEIGHTS = np.array([4 / 9] + [1 / 9] * 4 + [1 / 36] * 4)[:, None, None]


def lattice_boltzmann(f, rate):
    """One D2Q9 step of collision and streaming."""
    cx, cy = _DIRECTIONS.T.astype(float)[:, :, None, None]
    density = f.sum(0)
    ux, uy = (f * cx).sum(0) / density, (f * cy).sum(0) / density
    along = cx * ux + cy * uy
    f = f + rate * (_WEIGHTS * density * (1 + 3 * along + 4.5 * along**2 - 1.5 * (ux**2 + uy**2)) - f)
    q, x, y = np.indices(f.shape)
    streamed = f[q, (x - _DIRECTIONS[q, 0]) % f.shape[1], (y - _DIRECTIONS[q, 1]) % f.shape[2]]
    return cnp.sum(streamed**2 * np.arange(12.0))


def mlp(w1, b1, w2, x, labels):
    return -cnp.mean(nn.log_softmax(cnp.tanh(x @ w1 + b1) @ w2)[np.arange(len(x)), labels])


def stencil(u):
    return cnp.sum((u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4 * u[1:-1, 1:-1]) ** 2)


def recurrence(w, xs):
    return cotan.scan(lambda h, x: (cnp.tanh(w @ h + x), None), np.zeros(5), xs)[0].sum()


def assorted(x):
    rows = cnp.cumsum(x, 1).max(1) * x.min(1) + cnp.prod(x[:, :4], 1)
    spread = cnp.where(x > 0, cnp.exp(x) ** x, cnp.log1p(x * x)).at[np.array([1, 1])].set(x[:2])
    return rows.sum() + (spread * x.mean(0)).sum() + cnp.abs(cnp.exp(1j * x) + x).sum() + cnp.cos(1e12 + x[0, 0])


def complex_functions(x):
    z = x[0] + 1j * x[1]
    return cnp.abs(cnp.sin(z) + cnp.sqrt(z) * cnp.log(z) + cnp.tanh(10 * x[0])).sum()


def single(*shape):
    return random(shape).astype(np.float32)


# A function, its arguments, and how many of those it is differentiated in.
PROGRAMS = {
    "long sum": (lambda x: cnp.sum(cnp.sin(x) * x), [random(5000)], 1),
    "matmul": (lambda a, b: cnp.sum((a @ b) ** 2), [random((2, 19, 33)), random((33, 17))], 2),
    "stencil": (stencil, [random((20, 21))], 1),
    "lattice Boltzmann": (lattice_boltzmann, [1 + random((9, 10, 12)) / 10, 1.3], 2),
    "gather": (lambda x, at: cnp.sum(x[at] ** 3), [random((7, 3)), np.arange(300) ** 2 % 7], 1),
    "mlp": (mlp, [single(20, 24), single(24), single(24, 10), single(40, 20), np.arange(40) % 10], 3),
    "scan": (recurrence, [random((5, 5)), random((4, 5))], 2),
    "complex": (complex_functions, [random((2, 40))], 1),
    "assorted": (assorted, [random((3, 40))], 1),
}


def host(tensor):
    assert tensor.device == "cuda"
    return tensor.detach().to("cpu").numpy()


@pytest.mark.parametrize("name", PROGRAMS)
def test_gradients_match_the_cpu(device, name):
    function, arguments, count = PROGRAMS[name]
    both = cotan.value_and_grad(function, tuple(range(count)))
    value, gradients = cotan.jit(both, device="cuda")(*arguments)
    expected, expected_gradients = cotan.jit(both)(*arguments)
    tolerance = 1e-4 if expected.dtype == np.float32 else 1e-10
    for actual, wanted in zip([value, *gradients], [expected, *expected_gradients], strict=True):
        np.testing.assert_allclose(host(actual), wanted, rtol=tolerance, atol=tolerance)


def test_the_example_of_the_manual(device):
    gradient = cotan.jit(cotan.grad(lambda x: cnp.sum(x**2)), device="cuda")
    on_device = gradient(np.ones(3))  # NumPy arguments are copied for the call

    w = cotan.tensor([1.0, 2.0], requires_grad=True)
    (w.to("cuda") ** 2).sum().backward()  # w.grad is on the CPU, where w is

    assert (host(on_device).tolist(), w.grad.numpy().tolist()) == ([2, 2, 2], [2, 4])


def test_symbolic_extents(device):
    gradient = cotan.jit(cotan.grad(lambda a, b: cnp.sum((a @ b) ** 2)), dynamic=True, device="cuda")
    for rows, depth in ((3, 40), (18, 5)):
        a, b = random((rows, depth)), random((depth, 4))
        np.testing.assert_allclose(host(gradient(a, b)), 2 * a @ b @ b.T, rtol=1e-10, atol=1e-12)


def test_data_stays_on_the_device_and_is_freed(device):
    step = cotan.jit(lambda x: x - 0.25 * cotan.grad(lambda y: cnp.sum(y * y))(x), device="cuda")
    gc.collect()
    with device.counting(live_allocations=0):
        x = cotan.tensor(np.ones(100), device="cuda")
        with device.counting(to_device=0, to_host=0):
            for _ in range(3):
                x = step(x)
        assert x.tolist() == [0.125] * 100
        del x


def test_gradients_flow_back_across_devices(device):
    data = random((3, 4))
    x = cotan.tensor(data, requires_grad=True)
    y = x.to("cuda")
    loss = (y * y * y).sum()
    assert loss.device == "cuda"
    assert loss.item() == pytest.approx(np.sum(data**3))
    (first,) = cotan.autograd.grad(loss, x, create_graph=True)
    loss.backward()
    assert x.grad.device == first.device == "cpu"
    np.testing.assert_allclose(x.grad.numpy(), 3 * data**2)
    np.testing.assert_allclose(cotan.autograd.grad(first.sum(), x)[0].numpy(), 6 * data)


def test_changes_in_place(device):
    w = cotan.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True, device="cuda")
    (w * w).sum().backward()
    with cotan.no_grad():
        w -= w.grad
        w[0, 1] = 7.0
        with pytest.raises(GraphError, match="read-only"):
            w[1].add_(1.0)
    assert pickle.loads(pickle.dumps(w)).tolist() == [[-1.0, 7.0], [-3.0, -4.0]]
    assert "device='cuda'" in repr(w)


def test_dlpack_shares_memory(device):
    first = cotan.tensor([1.0, 2.0], device="cuda")
    second = cotan.from_dlpack(first)
    assert first.__dlpack_device__() == (2, 0)
    second -= second
    del second
    assert first.tolist() == [0.0, 0.0]
    assert cotan.from_dlpack(cotan.tensor(3.0, device="cuda")).item() == 3.0
    first.__dlpack__()
    gc.collect()
    assert first._loans == 0


def test_a_bad_index_in_a_kernel_is_reported(device):
    take = cotan.jit(lambda x, at: x[at], device="cuda")
    with pytest.raises(IndexingError):
        take(np.ones(3), np.array([0, 3]))
    assert take(np.arange(3.0), np.array([2, -3])).tolist() == [2.0, 0.0]


def test_nothing_falls_back_to_the_cpu(device):
    x = cotan.tensor(np.eye(2), device="cuda")
    for misuse in (x.numpy, lambda: np.asarray(x), lambda: x + cotan.tensor(np.eye(2)), lambda: np.linalg.eig(x)):
        with pytest.raises(DeviceError, match="cuda"):
            misuse()
    with pytest.raises(DeviceError, match="outermost"):
        cotan.jit(lambda y: cotan.jit(cnp.sin, device="cuda")(y))(1.0)


def test_no_driver(monkeypatch, tmp_path):
    monkeypatch.setenv("COTAN_CUDA_DRIVER", str(tmp_path / "libcuda.so.1"))
    for use in (lambda: cotan.jit(cnp.sin, device="cuda"), lambda: cotan.tensor(1.0).to("cuda")):
        with pytest.raises(DeviceError, match="no CUDA driver was found"):
            use()


def test_no_device(double, monkeypatch, tmp_path):
    (tmp_path / "libcuda.so.1").symlink_to(double.path)
    monkeypatch.setenv("COTAN_CUDA_DRIVER", str(tmp_path / "libcuda.so.1"))
    double.set_device_count(0)
    try:
        with pytest.raises(DeviceError, match="cuInit failed: no CUDA-capable device"):
            cotan.tensor(1.0).to("cuda")
    finally:
        double.set_device_count(1)
