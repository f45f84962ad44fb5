"""Arguments that share memory, with each other or with what the function closes over, go on doing so."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import cotan
from cotan import errors
from support.interpretation import captured

BUFFER = np.zeros(8)


def fresh():
    BUFFER[:] = np.arange(1.0, 9)
    return BUFFER


def stores_then_reads(x, y):
    x[0] = 10 * x[1]
    return (y * y).sum()


def in_a_loop(x, y):
    total = 0.0
    for i in range(4):
        total += y[i]
        x[3 - i] *= total
    return total


def in_a_branch(x, y):
    if x[1] > 1:
        y *= 2
    return x.sum()


def reads_a_global(x, y):
    x *= 2
    return BUFFER @ BUFFER


def stores_into_a_global(x, y):
    before = x.sum()
    BUFFER[1:5] = 0.5
    return before + x @ x


def asks_whether_they_are_one(x, y):
    return 1.0 * (x is y) + 2.0 * (x is BUFFER)


PARTS = {
    "same": lambda a: (a, a),
    "shifted": lambda a: (a[:5], a[1:6]),
    "reversed": lambda a: (a[3::-1], a[:4]),
    "interleaved": lambda a: (a[::2], a[1::2]),
    "transposed": lambda a: (a.reshape(2, 4)[0], a.reshape(2, 4).T.T[0]),
}
FUNCTIONS = [stores_then_reads, in_a_loop, in_a_branch, reads_a_global, stores_into_a_global, asks_whether_they_are_one]


@pytest.mark.parametrize("parts", PARTS)
@pytest.mark.parametrize("f", FUNCTIONS)
def test_values_are_those_of_a_plain_call(f, parts):
    expected = f(*PARTS[parts](fresh()))
    after = BUFFER.copy() if f is stores_into_a_global else fresh().copy()
    assert_allclose(captured(f, *PARTS[parts](fresh()))[0], expected)
    assert_allclose(BUFFER, after)


@pytest.mark.parametrize(
    "transform",
    [
        cotan.jit,
        lambda f: cotan.jit(f, dynamic=True),
        lambda f: lambda *args, g=cotan.value_and_grad(f): g(*args)[0],  # noqa: B008
        lambda f: cotan.jit(lambda x, y: cotan.value_and_grad(f, 1)(x, y)[0]),
    ],
)
def test_a_trace_for_separate_arrays_is_not_used_for_overlapping_ones(transform):
    g = transform(stores_then_reads)
    assert g(fresh().copy(), BUFFER) == 204
    assert g(BUFFER, BUFFER) == 603
    g = transform(reads_a_global)
    assert g(fresh().copy(), np.ones(8)) == 204
    assert g(BUFFER, np.ones(8)) == 816


def test_the_first_argument_has_the_derivative_in_the_shared_memory():
    a, expected = np.array([1.0, 2.0, 3.0]), [0, 404, 6]
    first, second = cotan.grad(stores_then_reads, (0, 1))(a, a)
    assert first.tolist() == expected and not second.any()
    for call in (cotan.jit(stores_then_reads), cotan.checkpoint(stores_then_reads)):
        assert cotan.grad(lambda x, call=call: call(x, x[:]))(a).tolist() == expected
    assert cotan.jvp(stores_then_reads, (a, a), (np.ones(3), np.ones(3)))[1] == 410
    assert a.tolist() == [1, 2, 3]


def test_an_overlap_that_the_function_cannot_see_leaves_partial_derivatives():
    start = np.array([1.0, 2.0])

    def reads_first(x):
        product = x @ start
        x *= 3
        return product + x.sum()

    def assigns_the_same(x):
        old = start.copy()
        start[:] = x
        return (x - old) @ start

    assert cotan.grad(reads_first)(start).tolist() == [4, 5]
    assert cotan.grad(assigns_the_same)(start).tolist() == [1, 2]


def test_tensors_and_mapped_rows():
    tensor = cotan.tensor([1.0, 2.0, 3.0], requires_grad=True)
    cotan.jit(stores_then_reads)(tensor, tensor).backward()
    assert tensor.grad.tolist() == [0, 404, 6]
    with pytest.raises(errors.TracerError, match="mapped over"):
        cotan.vmap(stores_then_reads)(rows := np.ones((2, 3)), rows)
