"""Fixed points and roots, differentiated by the implicit function theorem.

The solver runs on values that have no derivatives. Its answer `x` then takes steps of the chord method,
`x - S(residual(x) - r0)`, where `S` inverts the Jacobian at the answer and `r0` is the residual's value there. A step
changes no value, but makes the derivatives of one more order exact, in all that the residual takes or closes over.
"""

import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.control import cond, while_loop
from cotan._api.custom import Differentiable, stop_gradient
from cotan._api.derivatives import Function, jacfwd, jvp, vjp
from cotan._api.sparse.transforms import sparse_jacobian
from cotan._api.staging import Input, current_modes, describe, is_numeric, protected, staged, trace, variable
from cotan._frontends.loading.host_calls import call_host
from cotan._frontends.python import tree
from cotan._frontends.python.capture.entry import interpreted
from cotan._frontends.python.effects import CHANGES
from cotan._frontends.python.primitives.calls import CALL, REQUIRE
from cotan._frontends.python.record import type_of
from cotan._frontends.python.runtime import DIVERGED
from cotan._frontends.python.tracer import Tracer, bind
from cotan.errors import ArgumentError, GraphError, ShapeError, SingularMatrixError
from cotan.numpy._operands import as_array

# With more unknowns than this, the Jacobian of a residual is sparse, and SciPy factors it.
_MOST_DENSE = 1000
_SHORTEST_STEP = 2.0**-30
Solve = Callable[[Any], Any]


class _Unknowns:
    """The leaves of a start as one real vector."""

    def __init__(self, start: Any) -> None:
        leaves, self._structure = tree.flatten(start)
        arrays = [as_array(leaf) for leaf in leaves]
        arrays = [x if x.dtype.kind in "fc" else cnp.astype(x, np.float64) for x in arrays]
        if not arrays:
            raise sites.error(ArgumentError, "the start holds no array or number")
        self._types = list(map(type_of, arrays))
        self.dtype = np.result_type(*(np.finfo(one.dtype).dtype for one in self._types))
        self.epsilon = max(float(np.finfo(one.dtype).eps) for one in self._types)
        self.start = Tracer(variable(stop_gradient(self._joined(arrays, self._types))))

    def _joined(self, leaves: Sequence[Any], types: Sequence[Any]) -> Any:
        pairs = zip(leaves, types, strict=True)
        parts = [part for x, one in pairs for part in ([x.real, x.imag] if one.dtype.kind == "c" else [x])]
        return cnp.concatenate([cnp.astype(cnp.ravel(part), self.dtype) for part in parts])

    def pack(self, value: Any, role: str, is_alike: bool = True) -> Any:
        """Unless it `is_alike` the start, it need only have as many elements."""
        leaves, structure = tree.flatten(value)
        leaves = [as_array(leaf) for leaf in leaves]
        self.epsilon = max(self.epsilon, *(float(np.finfo(x.dtype).eps) for x in leaves if x.dtype.kind in "fc"), 0)
        fits = tree.alike(structure, self._structure) and all(
            x.shape == one.shape and (x.dtype.kind != "c" or one.dtype.kind == "c")
            for x, one in zip(leaves, self._types, strict=True)
        )
        if fits or (leaves and not is_alike):
            vector = self._joined(leaves, self._types if fits else leaves)
            if vector.shape == self.start.shape:
                return vector
        found, wanted = (", ".join(map(describe, side)) for side in (leaves, self._types))
        raise sites.error(ShapeError, f"{role} gives {found or 'nothing'}, but the start is {wanted}")

    def unpack(self, vector: Any) -> Any:
        leaves, at = [], 0
        for shape, dtype in self._types:
            size = math.prod(shape)
            part, at = vector[at : at + size], at + size
            if dtype.kind == "c":
                part, at = part + 1j * vector[at : at + size], at + size
            leaves.append(part.astype(dtype).reshape(shape))
        return tree.unflatten(self._structure, leaves)


def _closed(function: Function, *examples: Any, modes: tuple[str, ...] = ()) -> tuple[Function, list[Any]]:
    """A function that takes what this one closes over as further arguments; and those values, without derivatives.

    It can be differentiated in `modes`.
    """
    levels = current_modes()
    inputs = [Input(type_of(one), ((1 << len(modes)) - 1) << len(levels)) for one in examples]
    closure, structure = trace(function, inputs, (*levels, *modes))
    program = closure.program()
    if program.effects & CHANGES:
        cause = "an equation calls a loaded function that changes state, so it does not depend on its arguments alone"
        raise sites.error(GraphError, cause, "pass that state as arguments")
    captured = [stop_gradient(Tracer(var)) if var.activity else Tracer(var) for var in closure.captured]
    return lambda *values: tree.unflatten(structure, bind(CALL, *values, program=program)), captured


def _frozen(function: Function, *examples: Any) -> Function:
    """The function, with no derivative in what it closes over."""
    closed, captured = _closed(function, *examples)
    return lambda *values: closed(*values, *captured)


def _linear(value: Solve, forward: Solve, backward: Solve) -> Solve:
    """A function whose derivative is the linear map `forward`, with the transpose `backward`."""
    function = Differentiable(lambda b: value(b))
    function.defjvp(lambda primals, tangents: (None, _linear(forward, forward, backward)(tangents[0])))
    function.defvjp(lambda b: (None, None), lambda _, seed: (_linear(backward, backward, forward)(seed),))
    return function


def _with_derivatives(x: Any, residual: Function, correction: Callable[[], Solve]) -> Any:
    """`correction()` gives `r -> S(r - r0)`."""
    r = residual(x)
    if orders := variable(r).activity.bit_count():
        correct = correction()
        for order in range(orders):
            x = x - correct(residual(x) if order else r)
    return x


def _largest(vector: Any) -> Any:
    return cnp.max(cnp.abs(cnp.concatenate([vector, cnp.zeros(1, vector.dtype)])))


def _is_settled(change: Any, x: Any, peak: Any, tol: float, epsilon: float) -> Any:
    """The test is relative: for elements near 0, to 1, or to the `peak` of the iterates if that is less."""
    allowed = tol * cnp.maximum(cnp.abs(x), cnp.minimum(peak, 1)) + 4 * epsilon * _largest(x)
    return cnp.all((cnp.abs(change) <= allowed) & cnp.isfinite(x))


def _iterate(step: Function, start: Any, most: int, subject: str, remedy: str) -> Any:
    """`step` gives the next state and whether that is the last. A state is a pair that begins with the answer."""

    def goes_on(carry: Any) -> Any:
        (x, _), is_done, count = carry
        return ~is_done & (count < most) & cnp.all(cnp.isfinite(x))

    (x, _), is_done, _ = while_loop(goes_on, lambda carry: (*step(*carry[0]), carry[2] + 1), (start, np.False_, 0))
    return bind(REQUIRE, x, is_done, message=f"{subject} {DIVERGED} in {most} steps; {remedy}")[0]


def _check_limits(tol: Any, max_steps: Any) -> None:
    if not (tol is None or tol >= 0) or operator.index(max_steps) < 1:
        raise sites.error(ArgumentError, f"tol must be at least 0 and max_steps at least 1, not {tol} and {max_steps}")


def fixed_point(step: Function, start: Any, *parameters: Any, tol: float | None = None, max_steps: int = 10_000) -> Any:
    """The `x` with `x = step(x, *parameters)`, by iterating from `start` until the relative change is below `tol`.

    Its derivatives are iterated in the same way, at the answer, so their memory does not grow with the steps.
    """
    _check_limits(tol, max_steps)

    def compute() -> Any:
        unknowns = _Unknowns(start)

        def flat(x: Any) -> Any:
            return unknowns.pack(interpreted(step)(unknowns.unpack(x), *protected(parameters)), "the step")

        def tolerance() -> float:
            return unknowns.epsilon**0.75 if tol is None else max(tol, unknowns.epsilon)

        def advance(x: Any, peak: Any) -> Any:
            following = flat(x)
            peak = cnp.maximum(peak, _largest(following))
            return (following, peak), _is_settled(following - x, following, peak, tolerance(), unknowns.epsilon)

        remedy = "raise `max_steps` or `tol`, or use `cotan.root` if the step is no contraction"
        first = unknowns.start, _largest(unknowns.start)
        answer = _frozen(lambda: _iterate(advance, first, max_steps, "the fixed-point iteration", remedy))()

        def series(times: Solve) -> Solve:
            """`b + A b + A A b + ...`, which is `S b` for the step's Jacobian `A`."""

            def add(total: Any, term: Any) -> Any:
                term = times(term)
                total = total + term
                return (total, term), (_largest(term) <= tolerance() * _largest(total)) & cnp.all(cnp.isfinite(total))

            def solve(b: Any) -> Any:
                # A seed that is not finite is passed on, as by any other op.
                subject = "the derivative of the fixed point"
                return cond(
                    cnp.all(cnp.isfinite(b)),
                    lambda: _iterate(add, (b, b), max_steps, subject, remedy),
                    lambda: b * np.nan,
                )

            return _frozen(solve, answer)

        def correction() -> Solve:
            forward = series(lambda v: jvp(flat, (answer,), (v,))[1])
            return _linear(cnp.zeros_like, forward, series(lambda v: vjp(flat, answer)[1](v)[0]))

        return unknowns.unpack(_with_derivatives(answer, lambda x: x - flat(x), correction))

    return staged(compute)


def _sparse_solves(residual: Function, like: Any) -> Callable[[Any, Any, str], Any]:
    """From a point, a vector and "N" or "T", to the solution with the Jacobian there or with its transpose."""
    closed, captured = _closed(residual, like, modes=("reverse", "forward"))
    jacobian = sparse_jacobian(closed)

    def solve(how: str, x: Any, b: Any, *rest: Any) -> list[Any]:
        from scipy.sparse.linalg import splu

        matrix = jacobian(x, *rest).tocsc()
        try:
            return [splu(matrix).solve(b, how)]
        except RuntimeError:
            raise SingularMatrixError("the Jacobian of the residual is singular") from None

    return lambda x, b, how: call_host(lambda *values: solve(how, *values), [x, b, *captured], [type_of(x)])[0]


def linear_solution(apply: Function, precondition: Function | None, b: Any, start: Any, solver: Function) -> Any:
    """The vector `x` with `apply(x) = b`, where `apply` is linear.

    `solver(apply, precondition, b, start)` is given NumPy values. For a derivative, the start is None.
    """

    def solving(is_transposed: bool) -> Function:
        def closed(function: Function) -> tuple[Function, list[Any]]:
            def alike(v: Any) -> Any:
                return cnp.astype(function(v), b.dtype)

            return _closed(lambda v: vjp(alike, cnp.zeros_like(v))[1](v)[0] if is_transposed else alike(v), b)

        parts = [closed(one) for one in (apply, precondition) if one is not None]

        def solve(right: Any, guess: Any, has_start: bool, *values: Any) -> list[Any]:
            rest = iter(values)
            given = [(function, [next(rest) for _ in captured]) for function, captured in parts]
            bound = [lambda v, f=f, c=c: f(np.ravel(v).astype(right.dtype), *c) for f, c in given]
            return [solver(bound[0], (*bound, None)[1], right, guess if has_start else None)]

        def traced(right: Any, guess: Any = None) -> Any:
            operands = [right, right if guess is None else guess, *(one for _, captured in parts for one in captured)]
            return call_host(lambda x, y, *rest: solve(x, y, guess is not None, *rest), operands, [type_of(b)])[0]

        return traced

    forward = solving(False)
    answer = forward(*stop_gradient((b, start)))
    return _with_derivatives(answer, lambda x: apply(x) - b, lambda: _linear(cnp.zeros_like, forward, solving(True)))


def root(
    residual: Function,
    start: Any,
    *parameters: Any,
    solver: Function | None = None,
    tol: float | None = None,
    max_steps: int = 100,
) -> Any:
    """The `x` with `residual(x, *parameters) = 0`, by Newton's method with a line search.

    Or by `solver(residual, start, *parameters)`, which is given NumPy values, and is not traced.
    """
    _check_limits(tol, max_steps)

    def compute() -> Any:
        unknowns = _Unknowns(start)

        def flat(x: Any) -> Any:
            return unknowns.pack(
                interpreted(residual)(unknowns.unpack(x), *protected(parameters)), "the residual", is_alike=False
            )

        sparse = _sparse_solves(flat, unknowns.start) if unknowns.start.size > _MOST_DENSE else None

        def newton(x: Any, peak: Any) -> Any:
            r = flat(x)
            direction = cond(
                cnp.all(r == 0),
                lambda: r,
                lambda: sparse(x, r, "N") if sparse else cnp.linalg.solve(jacfwd(flat)(x), r),
            )
            # The error after a step is about the square of its length.
            limit = unknowns.epsilon**0.5 if tol is None else tol
            is_done, size = _is_settled(direction, x, peak, limit, unknowns.epsilon), cnp.linalg.norm(r)

            def is_too_long(length: Any) -> Any:
                return ~is_done & ~(cnp.linalg.norm(flat(x - length * direction)) < size) & (length > _SHORTEST_STEP)

            x = x - while_loop(is_too_long, lambda length: length / 2, cnp.ones((), x.dtype)) * direction
            return (x, cnp.maximum(peak, _largest(x))), is_done

        def find() -> Any:
            if solver is None:
                first = unknowns.start, _largest(unknowns.start)
                return _iterate(newton, first, max_steps, "Newton's method", "start nearer to a root, or pass a solver")
            x = _solved_by(solver, residual, unknowns, parameters)
            left, before = _largest(flat(x)), _largest(flat(unknowns.start))
            scale = cnp.where(cnp.isfinite(before), cnp.maximum(before, 1), 1)
            is_root = left <= scale * (unknowns.epsilon**0.25 if tol is None else tol)
            return bind(REQUIRE, x, is_root, message=f"the solver {DIVERGED}; improve it, or raise `tol`")[0]

        answer = _frozen(find)()

        def correction() -> Solve:
            if sparse:
                return _linear(cnp.zeros_like, lambda b: sparse(answer, b, "N"), lambda b: sparse(answer, b, "T"))
            jacobian = _frozen(jacfwd(flat), answer)(answer)
            return _linear(
                cnp.zeros_like, lambda b: cnp.linalg.solve(jacobian, b), lambda b: cnp.linalg.solve(jacobian.T, b)
            )

        return unknowns.unpack(_with_derivatives(answer, flat, correction))

    return staged(compute)


def _solved_by(solver: Function, residual: Function, unknowns: _Unknowns, parameters: Sequence[Any]) -> Any:
    """What the solver gets to call is the traced residual, since the user's may close over traced values."""
    leaves, structure = tree.flatten((unknowns.unpack(unknowns.start), parameters))
    places = [at for at, leaf in enumerate(leaves) if is_numeric(leaf) and not isinstance(leaf, int)]
    operands = [stop_gradient(Tracer(variable(leaves[at]))) for at in places]

    def arguments(values: Sequence[Any]) -> list[Any]:
        given = dict(zip(places, values, strict=True))
        x, rest = tree.unflatten(structure, [given.get(at, leaf) for at, leaf in enumerate(leaves)])
        return [x, *rest]

    closed, captured = _closed(lambda *values: residual(*arguments(values)), *operands, modes=("reverse", "forward"))

    def solve(*values: Any) -> list[Any]:
        def on_values(x: Any, *rest: Any) -> Any:
            given = [*_leaves_like(x, own[0]), *tree.leaves(rest)]
            chosen = [
                cnp.reshape(cnp.astype(as_array(given[at]), one.dtype), one.shape)
                for at, one in zip(places, operands, strict=True)
            ]
            return closed(*chosen, *values[len(places) :])

        own = arguments(values[: len(places)])
        found = map(np.asarray, _leaves_like(solver(on_values, *own), own[0]))
        shaped = [x.reshape(one.shape) if x.size == one.size else x for x, one in zip(found, values, strict=False)]
        return [unknowns.pack(tree.unflatten(tree.flatten(own[0])[1], shaped), "the solver")]

    return call_host(solve, [*operands, *captured], [type_of(unknowns.start)])[0]


def _leaves_like(value: Any, start: Any) -> list[Any]:
    """A solver may hold an array in a list, or a tuple of numbers in an array."""
    structure = tree.flatten(start)[1]
    return [value] if structure is None else list(value) if isinstance(value, np.ndarray) else tree.leaves(value)
