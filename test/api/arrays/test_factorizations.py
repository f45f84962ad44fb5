"""The derivatives of NumPy's factorizations, where they are regular and where they are not."""

import numpy as np
import pytest
from numpy import linalg

import cotan
from cotan.errors import RuntimeFault, SingularMatrixError
from support.directional import check_derivatives, check_values, random, unoptimized

SQUARE, TALL, WIDE = random(3, 3), random(4, 3), random(2, 3)
COMPLEX, COMPLEX_TALL = random(3, 3, complex=True), random(3, 2, complex=True)


@pytest.fixture(autouse=True)
def _unoptimized():
    with unoptimized():
        yield


def without_phases(a):
    u, s, vh = linalg.svd(a, full_matrices=False)
    return u * s**2 @ vh


def test_first_and_second_order():
    cases = {
        "eigh": (linalg.eigh, random(2, 3, 3)),
        "svd": (linalg.svd, TALL),
        "qr": (linalg.qr, TALL),
        "pinv": (linalg.pinv, WIDE),
        "eigvals": (linalg.eigvals, random(2, 5, 5)),
    }
    check_derivatives(cases, ("forward", "second"))


def test_complex_matrices_and_other_shapes():
    cases = {
        "eigh": (lambda a: linalg.eigh(a, "U"), COMPLEX),
        "eig": (linalg.eig, random(4, 4)),
        "eigvals": (linalg.eigvals, COMPLEX),
        "svd": (without_phases, COMPLEX_TALL.T.copy()),
        "qr": (linalg.qr, COMPLEX_TALL.T.copy()),
        "lstsq": (lambda a: linalg.lstsq(a, np.arange(3.0))[:2], COMPLEX_TALL),
    }
    check_derivatives(cases)


def test_values():
    functions = {
        "eigvalsh": linalg.eigvalsh,
        "eigvals": linalg.eigvals,
        "real eig": lambda a: linalg.eig(a + a.T),
        "svdvals": linalg.svdvals,
        "full svd": lambda a: (linalg.svd(a[:1]), linalg.svd(a[:, :1]), linalg.svd(a + a.T, hermitian=True)[1]),
        "qr": lambda a: (linalg.qr(a[:, :2], "complete"), linalg.qr(a, "r")),
        "pinv": lambda a: (linalg.pinv(a, 0.5), linalg.pinv(a[:1].T @ a[:1], rtol=None)),
        "lstsq": lambda a: (linalg.lstsq(a[:, :2], a), linalg.lstsq(a[:2], a[0, :2])),
        "pinv by QR": lambda a: [linalg.pinv(np.kron(a, random(7, 6) * part), 1e-12) for part in (1, np.arange(6) > 0)],
        "rank": lambda a: (linalg.matrix_rank(a[:1].T @ a[:1]), linalg.matrix_rank(a, 0.5)),
        "norms": lambda a: [linalg.norm(a, order, keepdims=True) for order in (2, -2, "nuc")],
        "new norms": lambda a: (linalg.matrix_norm(a, ord=1), linalg.vector_norm(a, ord=3)),
        "cond": lambda a: [linalg.cond(a, order) for order in (None, -2, 1, "fro")],
        "tensors": lambda a: (linalg.tensorinv(np.kron(a, a).reshape(9, 3, 3), 1), linalg.tensorsolve(a[None], a[:1])),
        "multi_dot": lambda a: (linalg.multi_dot([a, a[:, :2], a[:2]]), linalg.multi_dot([a[0], a, a, a[1]])),
        "new names": lambda a: (linalg.trace(a), linalg.diagonal(a), linalg.cross(a, a.T), linalg.outer(a[0], a[1])),
    }
    check_values({name: (f, SQUARE) for name, f in functions.items()})


def test_a_defective_matrix():
    with pytest.raises(RuntimeFault, match="defective"):
        cotan.grad(lambda a: linalg.eigvals(a).real.sum())(np.array([[1.0, 1], [0, 1]]))


def cofactors(a):
    minors = [[np.delete(np.delete(a, i, 0), j, 1) for j in range(len(a))] for i in range(len(a))]
    return linalg.det(minors) * (-1) ** np.add.outer(*[np.arange(len(a))] * 2)


def test_a_singular_matrix_has_its_cofactors():
    direction = random(5, 5, seed=1)
    both = cotan.jit(lambda a: cotan.jvp(cotan.grad(linalg.det), (a,), (direction,)))
    for a in [np.eye(5, k=1), np.zeros((5, 5)), *(random(5, rank) @ random(rank, 5) for rank in (3, 4, 5))]:
        gradient, product = both(a)
        np.testing.assert_allclose(gradient, cofactors(a), atol=1e-12)
        slope = (cofactors(a + 1e-5 * direction) - cofactors(a - 1e-5 * direction)) / 2e-5
        np.testing.assert_allclose(product, slope, atol=1e-8)


ROTATION = linalg.qr(SQUARE)[0]
REPEATED = [np.eye(3), np.diag([1.0, 1.0, 2.0]), ROTATION * [0.5, 2, 2] @ ROTATION.T]


def test_smooth_functions_of_repeated_eigenvalues():
    def square_entry(a):
        """It is `(a @ a - a)[0, 1]`. At the identity, every seed is 0."""
        w, v = linalg.eigh((a + a.T) / 2)
        return (v * (w * w - w) @ v.T)[0, 1]

    def by_products(a):
        a = (a + a.T) / 2
        return (a @ a - a)[0, 1]

    slopes = cotan.jit(cotan.grad(square_entry))
    for a in [*REPEATED, np.zeros((3, 3))]:
        wanted = [(by_products(a + step) - by_products(a - step)) / 2 for step in np.eye(9).reshape(9, 3, 3)]
        np.testing.assert_allclose(slopes(a).ravel(), wanted, atol=1e-9)


def test_repeated_singular_values_need_equal_weights():
    slope = cotan.jit(cotan.grad(lambda a, weights: linalg.svdvals(a) @ weights))
    np.testing.assert_allclose(slope(ROTATION, np.ones(3)), ROTATION, atol=1e-14)
    np.testing.assert_allclose(slope(np.diag([2.0, 0, 0]), np.array([1.0, 0, 0])), np.diag([1, 0, 0]))
    for a, weights in [(ROTATION, [1.0, 0, 0]), (np.diag([2.0, 1, 0]), [1.0, 1, 1])]:
        with pytest.raises(SingularMatrixError, match=r"test_factorizations.py:\d+.*repeated or zero"):
            slope(a, np.array(weights))


def test_a_function_that_vanishes_at_repeated_zeros():
    def entry(a, weights):
        w, v = linalg.eigh((a + a.T) / 2)
        return (v * (weights * np.sin(w)) @ v.T)[0, 1]

    slope, a = cotan.jit(cotan.grad(entry)), np.diag([0.0, 0, 1])
    with pytest.raises(SingularMatrixError, match="repeated"):
        slope(a, np.ones(3))
    # Only the largest pair is used.
    a = np.pad([[1.0, 1], [1, 1]], (0, 2))
    last, step = np.eye(4)[3], random(4, 4)
    wanted = (entry(a + 1e-6 * step, last) - entry(a - 1e-6 * step, last)) / 2e-6
    assert np.vdot(slope(a, last), step) == pytest.approx(wanted, rel=1e-6)


def test_vectors_that_are_the_choice_of_lapack():
    cases = {
        "qr": (lambda a: linalg.qr(a, "complete"), random(2, 4, 2)),
        "svd": (linalg.svd, random(3, 5, complex=True)),
    }
    check_derivatives(cases, ["forward"])
    check_derivatives({"phases": (lambda a: linalg.svd(a, False), COMPLEX_TALL)}, ["reverse"])
    with pytest.raises(RuntimeFault, match=r"test_factorizations.py:\d+.*depends on the choice"):
        cotan.grad(lambda a: linalg.qr(a, "complete")[0][0, 2])(TALL[:, :1].copy())


def test_a_complex_vector_whose_first_entry_is_rounding():
    a = COMPLEX * [[1, 1e-17, 1e-17], [1e-17, 1, 1], [1e-17, 1, 1]]
    check_derivatives({"eigh": (lambda a: (v := linalg.eigh(a)[1]) * [1, 2, 4] @ v.conj().T, a)})


@pytest.mark.parametrize("vectors", [lambda a: linalg.eigh(a)[1], lambda a: linalg.svd(a)[2].conj().T])
def test_forward_mode_refuses_only_a_phase_that_it_cannot_follow(vectors):
    def entries(a, weight):
        v = vectors(a)
        return v * [1, 2, 4] @ v.conj().T + weight * v

    slope = cotan.jit(lambda a, weight: cotan.jvp(lambda a: entries(a, weight), (a,), (COMPLEX.T.copy(),))[1])
    for small, weight in ((1e-9, 0.0), (0.0, 0.0), (1.0, 1.0)):
        a, step = COMPLEX * [[1, small, small], [small, 1, 1], [small, 1, 1]], 1e-6 * COMPLEX.T
        wanted = (entries(a + step, weight) - entries(a - step, weight)) / 2e-6
        np.testing.assert_allclose(slope(a, weight), wanted, atol=1e-7)
        if not weight:
            with pytest.raises(RuntimeFault, match=r"test_factorizations.py:\d+.*no entry that fixes its phase"):
                slope(a, 1.0)


def test_forward_mode_at_a_tie():
    slope = cotan.jit(lambda a, u, weights: cotan.jvp(lambda a: linalg.eigvalsh(a) @ weights, (a,), (u,))[1])
    direction, least = SQUARE + SQUARE.T, np.array([1.0, 0, 0])
    for a in REPEATED:
        assert slope(a, direction, np.ones(3)) == pytest.approx(np.trace(direction), abs=1e-10)
        # The tie persists along this direction.
        assert slope(a, a, least) == pytest.approx(linalg.eigvalsh(a)[0])
    with pytest.raises(SingularMatrixError, match="repeated"):
        slope(np.eye(3), direction, least)
