"""The derivatives of eigenvalues, singular values and their vectors.

Where two values tie, neither they nor their vectors have derivatives of their own. The formulas leave out the terms
that would divide by the gap, and a fault is raised unless the tangent or the seeds show that this is right.
"""

import functools
import operator
from collections.abc import Sequence

from mlir import ir

from cotan._models.numbers import Number, constant, integer, rough, where
from cotan._models.tensors.matrices import (
    INDEX,
    Change,
    adjoint,
    anywhere,
    each,
    epsilon,
    identity_like,
    largest,
    product,
    real_type,
    refuse,
)
from cotan._models.tensors.values import total, zeros_like
from cotan.dialects import cotan, cotan_linalg, shaped, undefined
from cotan.dialects.undefined import ProbeState
from cotan.rules import build

Seeds = Sequence[ir.Value | None]
_TIE = (
    "eigenvalues or singular values are repeated or zero here, and the result is not shown to be smooth; "
    "use a function of the whole matrix, such as its pseudo-inverse or exponential, or move the values apart. "
    "A symmetric function of the values has a derivative if no vectors are asked for: in reverse mode, or in a "
    "function that returns its result and changes nothing else"
)
_PHASE = (
    "the result depends on the arbitrary phase of a complex vector; use its magnitudes, or products with its conjugate"
)
_LOST_PHASE = (
    "a complex vector has no entry that fixes its phase here, and the result is not shown to be free of that phase; "
    "use reverse mode, or a function that returns its result and changes nothing else"
)


class Options:
    """The op's attributes, and which of its results are active."""

    def __init__(self, op: ir.OpView, active: Sequence[bool]) -> None:
        self.element = op.operands[0].type.element_type
        self.is_by_product = "by_product" in op.attributes
        self.is_probed, self.is_real = "probed" in op.attributes, "is_real" in op.attributes
        self.real_row = op.attributes["real_row"].value if "real_row" in op.attributes else None
        values = len(active) - 2
        self.has_values, self.has_vectors = active[values], any(active[:values]) or active[-1]


class Spectrum:
    def __init__(self, values: ir.Value) -> None:
        self.values, self.scale = values, largest("i->", values)
        # Across a gap `g`, rounding errors grow by `scale / g`.
        self.close, self.slack = epsilon(values) ** 0.75, epsilon(values) ** 0.5

        def is_tie(a: Number, b: Number, scale: Number, i: Number, j: Number) -> Number:
            return (rough(a - b) <= self.close * scale) & ~i.equals(j)

        self.ties = each("i,j,,i,j->ij", is_tie, values, values, self.scale, INDEX, INDEX, element=build.i1())

    def is_zero(self, value: Number, scale: Number) -> Number:
        return rough(value) <= 16 * epsilon(self.values) * scale

    def over_gaps(self, P: Change) -> Change:
        def weight(a: Number, b: Number, scale: Number) -> Number:
            return _reciprocal(b - a, rough(a - b) <= self.close * scale)

        return P.weighted("i,j,", weight, self.values, self.values, self.scale)

    def changes(self, P: Change, options: Options) -> tuple[Change, Change]:
        """`P`, which is the change of the matrix in the basis of the vectors; and the change of the values."""
        if options.is_probed:
            P = P.mapped(self._probe_ties, lambda seeds: seeds)
        elif not options.is_by_product:
            P = P.watched(self._check_ties_hold)
        return P, P.diagonal(self.values, options.element)

    def in_basis(self, left: ir.Value, right: Change, options: Options) -> tuple[Change, Change]:
        """`changes` of `left @ right`. For the values alone, reverse mode only scales where it would multiply."""
        P, values = self.changes(left @ right, options)

        def pull(seeds: ir.Value) -> ir.Value:
            return each("ji,j->ij", lambda x, seed: x.conjugate() * seed, left, seeds)

        return P, values if options.has_vectors else right.mapped(lambda x: values.pushed({right: x}), pull)

    def _splits(self, tie: Number, between: Number, a: Number, b: Number, size: Number) -> Number:
        return tie & (rough(between) + rough(a - b) > self.slack * size)

    def _check_ties_hold(self, P: ir.Value) -> None:
        refuse(_TIE, "ij,ij,ii,jj,", self._splits, self.ties, P, P, P, largest("ij->", P))

    def _probe_ties(self, P: ir.Value) -> ir.Value:
        """At a tie that is split, the vectors get no tangents, and the values those that the current probe wants."""
        size, real = largest("ij->", P), real_type(P)
        split = each("ij,ij,ii,jj,->ij", self._splits, self.ties, P, P, P, size, element=build.i1())
        is_split = Number(anywhere("ij", lambda x: x, split))
        state = Number(undefined.meet_tie(is_split.value))
        cotan.fault((is_split & state.equals(ProbeState.IMPOSSIBLE)).value, _TIE)

        def push(is_split: Number, i: Number, j: Number) -> Number:
            first, second = _noise(i, real), _noise(j, real)
            return where(
                is_split & (state >= ProbeState.APART), where(state.equals(ProbeState.APART), first - second, 1), 0
            )

        def entry(x: Number, is_split: Number, push: Number, size: Number, i: Number, j: Number) -> Number:
            return where(i.equals(j), x + push * size, where(is_split, Number(undefined.tangent(x.type)), x))

        pushes = each("ij,i,j->i", push, split, INDEX, INDEX, element=real)
        return each("ij,ij,i,,i,j->ij", entry, P, split, pushes, size, INDEX, INDEX)

    def undefined_at_kinks(self, changes: ir.Value) -> ir.Value:
        """Singular values that tie or are 0 get no tangents."""
        is_tied = each("ij->i", lambda tie: tie, self.ties, combine=operator.or_)

        def change(x: Number, is_tied: Number, value: Number, scale: Number) -> Number:
            return where(is_tied | self.is_zero(value, scale), Number(undefined.tangent(x.type)), x)

        return each("i,i,i,->i", change, changes, is_tied, self.values, self.scale)

    def differs(self, a: Number, b: Number, gap: Number, size: Number) -> Number:
        """Whether two seeds are further apart than a smooth function would have them, across such a gap."""
        return rough(a - b) > 1e-3 * rough(a) + self.slack * size + epsilon(self.values) ** -0.4 * rough(gap)

    def check_seeds(self, of_values: ir.Value | None, used: ir.Value | None) -> None:
        """`used` is the size of the seed of each vector."""
        values = self.values
        if of_values is not None:

            def is_uneven(tie: Number, a: Number, b: Number, x: Number, y: Number, size: Number) -> Number:
                return tie & self.differs(a, b, x - y, size)

            size = largest("i->", of_values)
            refuse(_TIE, "ij,i,j,i,j,", is_uneven, self.ties, of_values, of_values, values, values, size)
        if used is not None:
            refuse(_TIE, "ij,j", lambda tie, size: tie & (size > 0), self.ties, used)
        if used is not None and of_values is not None:
            # In `V f(w) V'`, the seeds of vectors vanish where `f` does, although the function depends on them.
            def is_exact(tie: Number, x: Number, y: Number, scale: Number) -> Number:
                return tie & (rough(x - y) <= 0) & (~self.is_zero(x, scale) | (rough(x) <= 0))

            refuse(_TIE, "ij,i,j,", is_exact, self.ties, values, values, self.scale)


def _reciprocal(x: Number, is_zero: Number) -> Number:
    return where(is_zero, 0, 1 / where(is_zero, 1, x))


def _is_complex(values: ir.Value) -> bool:
    return isinstance(values.type.element_type, ir.ComplexType)


def _anchors(V: ir.Value, row: str) -> ir.Value:
    """The reciprocal of the one entry of each column that LAPACK keeps real, and zeros elsewhere.

    An entry that is nearly 0 does not fix the phase, and dividing by it would spoil results that do not depend on that.
    """
    rows = Number(shaped.integer(shaped.extent(V, -2)))
    if row == "largest":
        sizes = each("ij->ij", lambda v: where(rough(v.imag) <= 0, rough(v), 0), V, element=real_type(V))

        def place(size: Number, top: Number, i: Number) -> Number:
            return where(size >= top, rows - i, 0)

        from_end = each(
            "ij,j,i->j", place, sizes, largest("ij->j", sizes), INDEX, element=build.i64(), combine=Number.at_least
        )
    else:
        chosen = rows if row == "first" else integer(1)
        from_end = each("ij->j", lambda _: chosen, V, element=build.i64(), combine=Number.at_least)

    def weight(v: Number, from_end: Number, i: Number) -> Number:
        return _reciprocal(
            v.real, ~(rows - i).equals(from_end) | (rough(v.real) <= epsilon(V) ** 0.4 + 1e3 * rough(v.imag))
        )

    return each("ij,j,i->ij", weight, V, from_end, INDEX)


def _without(dV: Change, V: ir.Value, measure: ir.Value, part: str) -> Change:
    """Takes from each column the real or imaginary multiple of itself that makes this part of a measure constant."""

    def remove(against: ir.Value, along: ir.Value, changes: ir.Value) -> ir.Value:
        sums = each("ij,ij->j", lambda m, x: m.conjugate() * x, against, changes)
        body = (lambda x, v, s: x - v * s.real) if part == "real" else (lambda x, v, s: x - v * (s - s.real))
        return each("ij,ij,j->ij", body, changes, along, sums)

    return dV.mapped(lambda x: remove(measure, V, x), lambda x: remove(V, measure, x))


class _FreePhases:
    """Forward mode cannot follow the phase of a vector that has no anchor, so probes show that it does not matter."""

    def __init__(self, dA: Change, scale: ir.Value) -> None:
        self._scale, self.sizes = scale, list[ir.Value]()
        self.dA = dA.watched(lambda change: self.sizes.append(largest("ij->", change)))

    def probed(self, dV: Change, V: ir.Value, *anchors: ir.Value) -> Change:
        def push(changes: ir.Value) -> ir.Value:
            fixed = total(*(largest("ij->j", one) for one in anchors))
            sizes = each(
                "j,,->j",
                lambda fixed, size, scale: where(fixed > 0, 0, size / where(scale > 0, scale, 1)),
                fixed,
                self.sizes[0],
                self._scale,
            )
            is_free = Number(anywhere("j", lambda size: size > 0, sizes))
            state = Number(undefined.meet_tie(is_free.value))
            cotan.fault((is_free & state.equals(ProbeState.IMPOSSIBLE)).value, _LOST_PHASE)

            def entry(x: Number, v: Number, size: Number, i: Number, j: Number) -> Number:
                turn = v * constant(x.type, 1j) * (2 + _noise(j, size.type))
                shift = constant(x.type, 1 + 1j) * _noise(i + 3 * j, size.type)
                return where(
                    state >= ProbeState.APART, x + where(state.equals(ProbeState.APART), turn, shift) * size, x
                )

            return each("ij,ij,j,i,j->ij", entry, changes, V, sizes, INDEX, INDEX)

        return dV.mapped(push, lambda seeds: seeds)


def _phased(dV: Change, V: ir.Value, options: Options, free: _FreePhases | None = None) -> Change:
    if not (_is_complex(V) and options.real_row and options.has_vectors):
        return dV
    dV = _without(dV, V, anchors := _anchors(V, options.real_row), "imaginary")
    return free.probed(dV, V, anchors) if free else dV


def eigh(dA: Change, w: ir.Value, V: ir.Value, options: Options) -> list[Change]:
    """`A V = V diag(w)`, for a Hermitian matrix whose change is Hermitian too."""
    spectrum = Spectrum(w)
    free = _FreePhases(dA, spectrum.scale)
    P, dw = spectrum.in_basis(adjoint(V), free.dA @ V, options)
    return [dw, _phased(V @ spectrum.over_gaps(P), V, options, free)]


def _noise(i: Number, type: ir.Type) -> Number:
    return Number(build.value("arith.sitofp", [(i * i + 1).value], type)).apply("math.sin")


def _unless_defective(solved: ir.Value) -> ir.Value:
    """It is the inverse of the vectors, times numbers of about 1."""
    message = "the eigenvalues have no derivative: the matrix is defective, or nearly so"
    refuse(message, "ij", lambda x: rough(x) > epsilon(solved) ** -0.75, solved)
    return solved


def _in_real_numbers(w: ir.Value, V: ir.Value, seeds: ir.Value) -> tuple[ir.Value, ir.Value]:
    """A real matrix has only the real part of its adjoint, which a real system gives in a quarter of the time.

    The two vectors of a conjugate pair are adjacent, and are replaced by the real and the imaginary part of the first.
    """

    def of_partner(value: Number, seed: Number, i: Number, j: Number) -> Number:
        return where(j.equals(where(value.imag > 0, i + 1, where(value.imag < 0, i - 1, i))), seed.conjugate(), 0)

    def row(v: Number, value: Number, seed: Number, partner: Number) -> Number:
        term = (seed + partner) * v.conjugate()
        return 0.5 * where(value.imag < 0, term.imag, term.real)

    partners, real = each("i,j,i,j->i", of_partner, w, seeds, INDEX, INDEX), real_type(V)
    basis = each("ij,j->ij", lambda v, value: where(value.imag < 0, -v.imag, v.real), V, w, element=real)
    return basis, each("ji,i,i,i->ij", row, V, w, seeds, partners, element=real)


def eig(dA: Change, w: ir.Value, V: ir.Value, options: Options) -> list[Change]:
    """`A V = V diag(w)` in complex numbers, with columns of length 1."""
    spectrum = Spectrum(w)

    @functools.cache
    def inverse() -> ir.Value:
        return _unless_defective(cotan_linalg.solve(V, identity_like(V)))

    def pull(seeds: ir.Value) -> ir.Value:
        """`inverse(V') diag(seeds) V'`, by one solve."""
        if options.is_real:
            basis, right = _in_real_numbers(w, V, seeds)
        else:
            basis, right = V, each("ji,i->ij", lambda v, seed: seed * v.conjugate(), V, seeds)
        factors = cotan_linalg.lu_factor(basis)
        size = shaped.extents(basis)[:-1]
        probe = each(
            "ij,i->ij", lambda x, i: _noise(i, real_type(V)), shaped.empty([*size, 1], basis.type.element_type), INDEX
        )
        _unless_defective(cotan_linalg.lu_solve(basis, *factors, probe, True))
        return each("ij->ij", lambda x: x, cotan_linalg.lu_solve(basis, *factors, right, True), element=options.element)

    P = (dA @ V).mapped(lambda x: product(inverse(), x), lambda x: product(adjoint(inverse()), x))
    P, values = spectrum.changes(P, options)
    dw = values if options.has_vectors else dA.mapped(lambda x: values.pushed({dA: x}), pull)
    return [dw, _phased(_without(V @ spectrum.over_gaps(P), V, V, "real"), V, options)]


def check_eigenvectors(seeds: Seeds, w: ir.Value, V: ir.Value, options: Options) -> None:
    of_values, of_vectors = seeds
    Spectrum(w).check_seeds(of_values, None if of_vectors is None else largest("ij->j", of_vectors))
    if of_vectors is not None and _is_complex(V):
        anchors = _anchors(V, options.real_row) if options.real_row else zeros_like(V)
        _check_phases(_turns(V, of_vectors), largest("ij->j", of_vectors), largest("ij->j", anchors))


def _turns(V: ir.Value, seeds: ir.Value) -> ir.Value:
    return each("ij,ij->j", lambda v, seed: (v.conjugate() * seed).imag, V, seeds, element=real_type(V))


def _check_phases(turns: ir.Value, used: ir.Value, anchors: ir.Value) -> None:
    def depends(turn: Number, anchor: Number, size: Number) -> Number:
        return (anchor <= 0) & (rough(turn) > epsilon(used) ** 0.5 * size)

    refuse(_PHASE, "j,j,", depends, turns, anchors, largest("j->", used))


def _singular_anchors(U: ir.Value, V: ir.Value) -> list[ir.Value]:
    """LAPACK keeps real the first entry of each vector on the shorter side, which for a square matrix is `V`."""
    rows, columns = (Number(shaped.integer(shaped.extent(one, -2))) for one in (U, V))
    return [
        each("ij->ij", lambda x, is_used=is_used: where(is_used, x, 0), _anchors(one, "first"))
        for one, is_used in ((U, rows < columns), (V, rows >= columns))
    ]


def _phased_pair(dU: Change, U: ir.Value, dV: Change, V: ir.Value, free: _FreePhases) -> tuple[Change, Change]:
    """Turns both vectors of each pair alike, so that the entry which is real stays so."""

    def angles(changes: Change, weights: ir.Value) -> Change:
        def pull(x: ir.Value) -> ir.Value:
            return each("ij,j->ij", lambda weight, x: weight * (x - x.real), weights, x)

        def push(x: ir.Value) -> ir.Value:
            return each("ij,ij->j", lambda weight, x: weight * (x - x.real), weights, x)

        return changes.mapped(push, pull)

    def turn(vectors: ir.Value) -> Change:
        return angle.mapped(
            lambda x: each("ij,j->ij", Number.__mul__, vectors, x),
            lambda x: each("ij,ij->j", lambda v, x: v.conjugate() * x, vectors, x),
        )

    of_left, of_right = _singular_anchors(U, V)
    angle = angles(dU, of_left) + angles(dV, of_right)
    return free.probed(dU - turn(U), U, of_left, of_right), free.probed(dV - turn(V), V, of_left, of_right)


def _may_be_longer(vectors: ir.Value) -> bool:
    rows, columns = vectors.type.shape[-2:]
    return rows != columns or vectors.type.is_dynamic_dim(vectors.type.rank - 1)


def svd(dA: Change, U: ir.Value, s: ir.Value, Vh: ir.Value, options: Options) -> list[Change]:
    """`A = U diag(s) V'`, with as many columns as values."""
    spectrum, V = Spectrum(s), adjoint(Vh)
    # The size of the whole change, which forward mode finds first, tells what is mere rounding.
    free = _FreePhases(dA, spectrum.scale)
    dA, sizes = free.dA, free.sizes
    right = dA @ V
    P = adjoint(U) @ right

    def check_zeros_stay(axes: str, changes: ir.Value) -> None:
        def moves(x: Number, value: Number, scale: Number, size: Number) -> Number:
            return spectrum.is_zero(value, scale) & (rough(x) > spectrum.slack * size)

        refuse(_TIE, f"{axes},j,,", moves, changes, s, spectrum.scale, sizes[0])

    def check_zeros_tie(skew: ir.Value) -> None:
        def splits(tie: Number, x: Number, value: Number, scale: Number, size: Number) -> Number:
            return tie & spectrum.is_zero(value, scale) & (rough(x) > spectrum.slack * size)

        refuse(_TIE, "ij,ij,j,,", splits, spectrum.ties, skew, s, spectrum.scale, sizes[0])

    # At 0 a singular value has a kink. With real vectors it may as well change its sign.
    if options.has_values and (_is_complex(U) if options.has_vectors else not options.is_by_product):
        P = P.watched(lambda P: check_zeros_stay("jj", P))
    symmetric, ds = spectrum.changes(
        (P + P.H).weighted("", lambda _: constant(real_type(s), 0.5), spectrum.scale), options
    )
    if options.is_by_product:
        ds = ds.mapped(spectrum.undefined_at_kinks, lambda seeds: seeds)
    shared = spectrum.over_gaps(symmetric)
    opposed = (
        (P - P.H)
        .watched(check_zeros_tie)
        .weighted(
            "i,j,", lambda a, b, scale: _reciprocal(2 * (a + b), spectrum.is_zero(a + b, scale)), s, s, spectrum.scale
        )
    )

    def inverse(value: Number, scale: Number) -> Number:
        return _reciprocal(value, spectrum.is_zero(value, scale))

    def outwards(within: Change, whole: Change, basis: ir.Value, inside: Change) -> Change:
        """Adds the part of a change that leaves the span of the vectors."""
        if not _may_be_longer(basis):
            return basis @ within
        outside = (whole - basis @ inside).watched(lambda x: check_zeros_stay("ij", x))
        return basis @ within + outside.weighted("j,", inverse, s, spectrum.scale)

    dU, dV = outwards(shared + opposed, right, U, P), outwards(shared - opposed, dA.H @ U, V, P.H)
    if _is_complex(U) and options.has_vectors:
        dU, dV = _phased_pair(dU, U, dV, V, free)
    return [dU, ds, dV.H]


def check_singular_vectors(seeds: Seeds, U: ir.Value, s: ir.Value, Vh: ir.Value, options: Options) -> None:
    spectrum, of_values = Spectrum(s), seeds[1]
    sides = [(U, seeds[0])] * (seeds[0] is not None) + ([] if seeds[2] is None else [(adjoint(Vh), adjoint(seeds[2]))])
    sizes = [largest("ij->j", seed) for _, seed in sides]
    used = total(*sizes)
    spectrum.check_seeds(of_values, used)
    for (vectors, _), size in zip(sides, sizes, strict=True):
        if _may_be_longer(vectors):
            rows, columns = (Number(shaped.integer(shaped.extent(vectors, axis))) for axis in (-2, -1))

            def is_free(size: Number, value: Number, scale: Number, is_longer: Number = rows > columns) -> Number:
                return spectrum.is_zero(value, scale) & (size > 0) & is_longer

            refuse(_TIE, "j,j,", is_free, size, s, spectrum.scale)
    if of_values is not None:

        def has_kink(seed: Number, value: Number, scale: Number, size: Number, used: Number) -> Number:
            may_change_sign = (used > 0) & (len(sides) == 2 and not _is_complex(U))
            return spectrum.is_zero(value, scale) & spectrum.differs(seed, 0 * seed, value, size) & ~may_change_sign

        size = largest("i->", of_values)
        refuse(_TIE, "j,j,,,j", has_kink, of_values, s, spectrum.scale, size, s if used is None else used)
    if used is not None and _is_complex(U):
        anchors = total(*(largest("ij->j", one) for one in _singular_anchors(U, adjoint(Vh))))
        _check_phases(total(*(_turns(*side) for side in sides)), used, anchors)
