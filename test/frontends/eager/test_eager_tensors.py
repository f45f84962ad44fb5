"""Eager tensors: gradients, views, changes in place, checkpoints, and what is compiled and kept."""

import copy
import gc
import pickle
import sys
import threading
import tracemalloc
import weakref

import numpy as np
import pytest
from mlir.dialects import math as mlir_math
from numpy.testing import assert_allclose, assert_array_equal

import cotan
from cotan import errors

X = np.array([0.3, -1.2, 2.0])


def leaf(data=X):
    return cotan.tensor(data, requires_grad=True)


def test_gradients_accumulate_and_can_be_cleared():
    x, unused = leaf(), leaf()
    loss = (x * x).sum()
    loss.backward()
    (x * x).backward(np.ones(3))
    loss.backward(2.0)
    assert_allclose(x.grad, 8 * X)
    x.grad = None
    loss.backward()
    assert_allclose(x.grad, 2 * X)
    assert (unused.grad, loss.grad, loss.item()) == (None, None, pytest.approx(X @ X))


def test_a_wrong_seed_changes_no_gradient():
    x = leaf()
    for seed, kind in (
        (None, errors.NonScalarOutputError),
        (np.ones(2), errors.SeedError),
        (X.astype("f4"), errors.SeedError),
    ):
        with pytest.raises(kind):
            (x * x).backward(seed)
    with pytest.raises(errors.GraphError, match="requires_grad"):
        cotan.tensor(1.0).backward()
    assert x.grad is None


def test_errors_are_raised_at_the_op():
    x = leaf()
    mistakes = {
        errors.ShapeError: lambda: x * cotan.tensor(np.ones(4)),
        errors.DTypeError: lambda: x << 1,
        errors.AxisError: lambda: x.sum(2),
        errors.IndexingError: lambda: x.narrow(0, 2, 2),
        errors.DeviceError: lambda: x.to("tpu"),
    }
    for kind, mistake in mistakes.items():
        with pytest.raises(kind, match=f"test_eager_tensors.py:{mistake.__code__.co_firstlineno}:"):
            mistake()


def test_a_fault_in_a_shared_kernel_names_the_line_that_ran_it():
    x, index = leaf(), cotan.tensor([0, 1])
    assert x[index].tolist() == [0.3, -1.2]
    with pytest.raises(errors.IndexingError, match=f"test_eager_tensors.py:{sys._getframe().f_lineno + 1}:"):
        x[cotan.tensor([0, 3])]


def test_functional_gradients_can_be_differentiated_again():
    x, y, unused = leaf(), leaf(), leaf()
    product = x * y
    in_x, in_product, missing = cotan.autograd.grad(
        (product * x).sum(), [x, product, unused], create_graph=True, allow_unused=True
    )
    assert missing is None
    assert_allclose([in_x.detach(), in_product.detach()], [2 * X * X, X])
    assert_allclose(cotan.autograd.grad(in_x, [x, y], np.ones(3)), [2 * X, 2 * X])
    with pytest.raises(errors.GraphError, match="input 1"):
        cotan.autograd.grad(product.sum(), [x, unused])
    assert (x.grad, y.grad) == (None, None)


def test_transforms_take_tensors_and_close_over_them():
    x, scale = leaf(), leaf(2.0)

    def f(x):
        return (scale * x * x * x.detach()).sum(dim=0)

    gradient, (_, tangent), (_, pullback) = cotan.grad(f)(x), cotan.jvp(f, (x,), (x,)), cotan.vjp(f, x)
    with cotan.no_grad():
        x *= 0
    assert (x.grad, scale.grad) == (None, None)
    assert_allclose([gradient.detach(), pullback(1.0)[0].detach()], [4 * X * X] * 2)
    assert cotan.autograd.grad(tangent, scale)[0].item() == pytest.approx(2 * np.sum(X**3))
    gradient.backward(np.ones(3))
    assert_allclose(x.grad, 4 * X)


def test_a_compiled_function_reads_the_present_value_of_a_tensor():
    w = leaf()
    f = cotan.jit(lambda x: (w * x).sum())
    f(X).backward()
    with cotan.no_grad():
        w -= w.grad
    assert f(X).item() == 0


def test_only_what_depends_on_a_leaf_requires_gradients():
    x = leaf()
    for _ in range(2):
        results = [np.zeros_like(x), x > 0, cotan.jit(cotan.stop_gradient)(x), np.full_like(x, 2.0), x * 2.0]
        assert [result.requires_grad for result in results] == [False] * 4 + [True]


def test_a_transposed_operand_has_the_right_gradient():
    a, w = np.arange(6.0).reshape(2, 3), leaf(np.ones((4, 3)))
    (a @ w.T).backward(np.ones((2, 4)))
    assert_array_equal(cotan.tensor(a).T @ cotan.tensor(a[:, :2]).T, a.T @ a[:, :2].T)
    w.data -= w.grad
    assert_array_equal(w.detach(), np.tile(1 - a.sum(0), (4, 1)))


def test_no_grad_is_per_thread():
    x, seen = leaf(), []
    with cotan.no_grad():
        thread = threading.Thread(target=lambda: seen.append((x * x).requires_grad))
        thread.start()
        thread.join()
        seen.append((x * x).requires_grad)
    assert [*seen, (x * x).requires_grad] == [True, False, True]


def test_threads_differentiate_at_once():
    shared = leaf()

    def work():
        for _ in range(200):
            (shared * shared).sum().backward()

    threads = [threading.Thread(target=work) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert_allclose(shared.grad, 1600 * X)


def test_conversions_and_pytorch_indexing_are_differentiable():
    x, index = leaf(), cotan.tensor([2, 0, 2])
    y = x.index_add(0, index, x.index_select(0, index)).narrow(0, 1, 2).to("float32").to("cpu")
    y.backward(np.ones(2, "f4"))
    assert y.dtype == np.float32
    assert_array_equal(x.grad.numpy(), [0.0, 1.0, 3.0], strict=True)


def test_views_share_memory_and_see_changes():
    base = cotan.tensor(np.arange(6.0).reshape(2, 3))
    views = [base.T, base[1, ::-2], np.broadcast_to(base[:, None], (2, 4, 3)), base.reshape(-1), base.narrow(1, 1, 2)]
    base += 1
    views[1][0] = 10
    assert (views[0][2, 1].item(), views[2][1, 3, 2].item(), views[3][0].item()) == (10, 10, 1)
    assert all(np.shares_memory(view.numpy(), base.numpy()) for view in views)
    with pytest.raises(errors.GraphError, match="broadcast"):
        views[2] += 1


def change_in_place(x, data):
    with cotan.no_grad():
        x *= 0


def change_through_view(x, data):
    x.detach()[1:].zero_()


def change_exported(x, data):
    x.detach().numpy()[:] = 0


def change_source(x, data):
    data[:] = 0


@pytest.mark.parametrize("change", [change_in_place, change_through_view, change_exported, change_source])
def test_later_changes_never_corrupt_a_gradient(change):
    data = X.copy()
    x = leaf(data)
    loss = (x * x * data).sum()
    change(x, data)
    loss.backward()
    assert_allclose(x.grad, 2 * X * X)


def test_memory_that_was_lent_earlier_is_safe_too():
    x, owner = leaf(), X.copy()
    lent = x.detach().numpy()
    loss = (x * x * cotan.from_dlpack(owner)).sum()
    with cotan.no_grad():
        x += 1
    assert_array_equal(lent, X + 1)
    lent[:] = owner[:] = 0
    loss.backward()
    assert_allclose([x.grad, x.detach()], [2 * X * X, 0 * X])


def test_changes_in_place_are_recorded():
    x = leaf()
    y = x * x
    tail = y[1:]
    y *= x
    y[1:] += x[:2]
    tail.sum().backward()
    assert_allclose(x.grad, [1, 1 + 3 * X[1] ** 2, 3 * X[2] ** 2])
    for target in (x, x[1:]):
        with pytest.raises(errors.GraphError, match="no_grad"):
            target += 1


def test_a_checkpoint_frees_values_and_replays_them():
    def run(checkpoints):
        x = y = leaf()
        held = []
        for _ in range(3):
            inner = np.sin(y * x)
            held.append(weakref.ref(inner._array))
            y = inner * inner
            y = y.checkpoint() if checkpoints else y
        del inner
        alive = sum(one() is not None for one in held)
        (slope,) = cotan.autograd.grad(y.sum(), x, create_graph=True)
        slope.sum().backward()
        return alive, y.is_leaf, [slope.detach(), x.grad]

    plain, replayed = run(False), run(True)
    assert (plain[:2], replayed[:2]) == ((3, False), (0, True))
    assert_allclose(replayed[2], plain[2])


def test_users_ops_work_and_may_fail():
    def rule(primals, tangents):
        if primals[0].shape == (2,):
            raise KeyError("from the rule")
        return sine(*primals), 2 * tangents[0]

    sine = cotan.Op("sine", shape=lambda x: x, lower=lambda types, x: mlir_math.sin(x))
    sine.defjvp(rule)
    with pytest.raises(KeyError, match="from the rule"):
        sine(leaf(X[:2]))
    x = leaf()
    y = sine(x)
    y.sum().backward()
    assert_allclose([y.detach(), x.grad], [np.sin(X), [2, 2, 2]])


def test_once_warm_nothing_new_is_compiled():
    w = leaf(np.ones((3, 2)))

    def step(batch, rate, repeats):
        nonlocal w
        y = cotan.tensor(np.ones((batch + 2, 3)))[2 : batch + 2] @ w
        for count in range(repeats):
            y = y * count
        y.reshape(batch * 2).mean().backward()
        with cotan.no_grad():
            w -= rate * w.grad
        w.grad = None

    step(4, 0.1, 1)
    before = cotan.cache.stats().misses
    for arguments in ((2, 0.5, 3), (3, 1.0, 7), (50, 1e-3, 0)):
        step(*arguments)
    assert cotan.cache.stats().misses == before


def test_a_long_chain_is_differentiated_and_freed():
    x = y = leaf()
    for _ in range(10_000):
        y = y * 1.0001
    middle = weakref.ref((y := y * 1.0)._array)
    (y * 1.0).sum().backward()
    assert_allclose(x.grad, np.full(3, 1.0001**10_000))
    gc.disable()
    try:
        del y
        assert middle() is None
    finally:
        gc.enable()


def test_memory_is_flat_over_many_steps():
    w = leaf()

    def train(steps):
        nonlocal w
        for step in range(steps):
            (w * w).sum().backward()
            with cotan.no_grad():
                w -= w.grad * (1e-6 * step)
            w.grad = None
        gc.collect()  # Empties the interpreter's free lists too.
        return tracemalloc.get_traced_memory()[0]

    train(2)
    tracemalloc.start()
    try:
        early, late = train(100), train(2000)
    finally:
        tracemalloc.stop()
    assert late - early < 2000


def test_the_profiler_reports_by_op():
    x = leaf()
    with cotan.autograd.profile() as profile:
        (x * x * x).sum().backward()
    assert {row.name: row.calls for row in profile.rows} == {
        "multiply": 2,
        "sum": 1,
        "multiply.backward": 2,
        "sum.backward": 1,
    }
    assert all(row.seconds > 0 and row.name in str(profile) for row in profile.rows)


def test_interchange():
    x = cotan.tensor(X)
    for exported in (np.from_dlpack(x), np.asarray(x), np.asarray(memoryview(x))):
        assert np.shares_memory(exported, x.numpy())
    for export in (np.from_dlpack, np.asarray, memoryview):
        with pytest.raises(errors.GraphError, match="detach"):
            export(leaf())
    assert (
        repr(leaf(np.eye(2, dtype="f4"))) == "tensor([[1., 0.],\n        [0., 1.]], dtype=float32, requires_grad=True)"
    )
    for twin in (copy.deepcopy(leaf()), pickle.loads(pickle.dumps(leaf()))):
        assert (twin.tolist(), twin.requires_grad) == (X.tolist(), True)


def test_views_and_copies_are_numpys():
    def f(x):
        a, z = x * 1, x * (1 + 2j)
        diagonal, windows, column_major = np.diag(a), np.lib.stride_tricks.sliding_window_view(a[0], 2), a.T * 2
        np.split(a, 2)[0][0] *= 3
        column_major.ravel()[0] = 0
        z.real[0] = x[1]
        z.imag[1] *= x[0]
        return (diagonal**2).sum() + (windows**2).sum() + (column_major**2).sum() + (abs(z) ** 2).sum()

    x = np.array([[1.0, 2], [3, 4]])
    (value := f(leaf := cotan.tensor(x, requires_grad=True))).backward()
    np.testing.assert_allclose(value.item(), f(x))
    np.testing.assert_allclose(leaf.grad.numpy(), cotan.grad(f)(x))


def test_small_calls_agree_with_the_general_way():
    compiled = cotan.jit(lambda x, at, scale, count: (x[at] * scale, (x * count).sum()))
    x = np.arange(8, dtype="f4")
    for turn in range(150):
        given = (x[:4], x[::2], np.frombuffer(b"\0" + x[:4].tobytes(), "f4", offset=1))[turn % 3]
        found = compiled(given, np.array([3, 0]), np.float32(0.5), turn)
        assert_array_equal(found[0], given[[3, 0]] / 2, strict=True)
        assert (type(found[1]), found[1]) == (np.float32, given.sum() * turn)
    with pytest.raises(errors.IndexingError):
        compiled(x[:4], np.array([4, 0]), np.float32(0.5), 1)


def test_transposes_that_cancel_still_give_each_gradient():
    a, w = np.arange(6.0).reshape(2, 3), leaf(np.ones((4, 3)))
    flipped = w.T
    in_flipped, in_w = cotan.autograd.grad((a @ flipped).sum() + w.sum(), [flipped, w])
    assert_array_equal(in_flipped, np.tile(a.sum(0), (4, 1)).T)
    assert_array_equal(in_w, np.tile(a.sum(0), (4, 1)) + 1)
    with cotan.autograd.profile() as profile:
        (a @ w.T).sum().backward()
    assert "transpose.backward" not in str(profile)
