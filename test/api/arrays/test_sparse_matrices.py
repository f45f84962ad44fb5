"""Sparse matrices as finite-element programs use them: assembly, `np.matrix`, operators and eigenpairs."""

import numpy as np
import pytest
from scipy import sparse
from scipy.sparse import linalg as solvers

import cotan
from cotan import errors
from support.directional import check_derivatives, check_values, random, unoptimized

SPRINGS = random(6, low=1, high=2)
ELEMENT = np.array([[1.0, -1], [-1, 1]])
FILTER = sparse.diags([1.0, 2, 1], [-1, 0, 1], (6, 6)).tocsc()


def by_entries(k, kind):
    K = kind((7, 7))
    for e in range(6):
        for i in range(2):
            for j in range(2):
                K[e + i, e + j] += k[e] * ELEMENT[i, j]
    K[0, :] = 0
    K[0, 0] = 1
    return K


def by_blocks(k, kind):
    K = alias = kind((7, 7))
    for e, stiffness in enumerate(k):
        K[np.ix_([e, e + 1], [e, e + 1])] += stiffness * ELEMENT
    K[:, -1] = 0
    K[2:4, :2] = sparse.diags(k[:2])
    K[1, [4, 5]] = k[:2]
    K.setdiag(K.diagonal() + 1)
    K *= k[0]
    return alias


def chain(k):
    return sparse.diags([k + np.append(k[1:], 0), -k[1:], -k[1:]], [0, 1, -1], format="csc")


def changed(k):
    K, total = sparse.diags([2.0, -1], [0, 1], (6, 6), format="csr"), sparse.csr_matrix((6, 6))
    K[0, 0] = k[0]
    total += chain(k)
    total[1, 1] += k[2]
    rows = total.tolil()
    rows[[0, 3], :] = 0
    rows += K
    return K.toarray(), total.toarray(), rows.toarray(), rows[[0, 1], [0, 1]].toarray(), total[[0, 1], [0, 1]].A1


def as_matrices(k):
    sums, dense = FILTER.sum(1), chain(k).todense()
    filtered = np.zeros(6)
    filtered[:] = np.asarray(FILTER * k[np.newaxis].T / sums)[:, 0]
    products = dense * k[:, None], k * dense, np.linalg.inv(dense) * sums, dense**2, dense.I, FILTER * dense, dense @ k
    parts = dense[1], dense[:, 2], dense.sum(0), np.exp(dense).T, chain(k).sum(1).A1, np.diag(dense), -dense + 1
    others = FILTER @ k / sums.flatten(), (chain(k) + np.eye(6)) * sums, chain(k) * sums, np.multiply(sums.T, k)
    return filtered, dense[1, 1], [np.asarray(one) for one in (*products, *parts, *others)]


KINDS = [sparse.lil_matrix, sparse.lil_array, sparse.dok_matrix, sparse.csr_matrix]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "f",
    [
        *(lambda k, f=f, kind=kind: f(k, kind).toarray() for f in (by_entries, by_blocks) for kind in KINDS),
        changed,
        as_matrices,
        lambda k: (sparse.kron(np.outer(k, k), FILTER) * np.ones(36), sparse.kronsum(chain(k), FILTER).toarray()),
    ],
)
def test_values(f):
    check_values({"matrix": (f, SPRINGS)})


def by_operator(k, method, **options):
    def times(v):
        return chain(k) @ v + np.roll(v, 1) * (method != "cg") / 10

    return getattr(solvers, method)(solvers.LinearOperator((6, 6), times), k**2, rtol=1e-14, **options)[0]


def modes(k):
    values, vectors = solvers.eigsh(chain(k), 2, sparse.diags(k[::-1]).tocsc(), sigma=0, v0=np.ones(6))
    return values, vectors**2


def test_derivatives():
    def preconditioned(k):
        inverse = solvers.LinearOperator((6, 6), solvers.spilu(chain(k)).solve)
        return solvers.gmres(chain(k), k, M=inverse, rtol=1e-14)[0]

    functions = {
        "assembly": lambda k: solvers.spsolve(by_blocks(k, sparse.lil_matrix).tocsr(), np.ones(7)),
        "cg": lambda k: by_operator(k, "cg", M=solvers.LinearOperator((6, 6), lambda v: v / k)),
        "gmres": lambda k: by_operator(k, "gmres"),
        "plain operator": lambda k: solvers.cg(solvers.aslinearoperator(FILTER) * 2, k, rtol=1e-14)[0],
        "preconditioned": preconditioned,
        "modes": modes,
    }
    check_derivatives({name: (f, SPRINGS) for name, f in functions.items()})


def test_second_derivatives_of_modes():
    check_derivatives({"modes": (modes, SPRINGS)}, ["second"])


def test_a_mode_that_is_repeated_beyond_those_asked_for():
    def lowest(k, count):
        membrane = sparse.kronsum(chain(k[:6]), chain(k[6:]))
        return solvers.eigsh(membrane, count, sigma=0, return_eigenvectors=False).sum()

    k, along = np.tile(SPRINGS, 2), random(12)
    with unoptimized():
        slope = (lowest(k + 1e-6 * along, 3) - lowest(k - 1e-6 * along, 3)) / 2e-6
        assert cotan.grad(lowest)(k, 3) @ along == pytest.approx(slope, rel=1e-6)
        with pytest.raises(errors.SingularMatrixError, match="repeated"):
            cotan.grad(lowest)(k, 2)


def test_a_matrix_from_outside_takes_no_traced_entries():
    def assign(x):
        FILTER[0, 0] = x
        return FILTER.sum()

    with pytest.raises(errors.UnsupportedFunctionError, match="change a copy"):
        cotan.grad(assign)(1.0)
