"""Every op of the table against NumPy and finite differences. A group's ops share each compilation."""

import functools

import numpy as np
import pytest

import cotan
from support.op_table import GROUPS

every_case = pytest.mark.parametrize(
    ("group", "place"),
    [
        pytest.param(group, place, id=f"{group}-{case.name}")
        for group in GROUPS
        for place, case in enumerate(GROUPS[group])
    ],
)
DIFFERENTIABLE = [
    pytest.param(group, place, id=f"{group}-{case.name}")
    for group in GROUPS
    if group != "dtypes"
    for place, case in enumerate(GROUPS[group])
]


def expected(case, arguments):
    with np.errstate(all="ignore"):
        return np.asarray(case.reference(*arguments))


def assert_matches(found, wanted):
    assert (found.shape, found.dtype) == (wanted.shape, wanted.dtype)
    if wanted.dtype.kind in "fc":
        tolerance = 50 * np.finfo(wanted.dtype).eps if wanted.dtype != np.float16 else 2e-3
        np.testing.assert_allclose(found, wanted, rtol=tolerance, atol=tolerance)
    else:
        np.testing.assert_array_equal(found, wanted)


def whole_group(group):
    return lambda arguments: [case.function(*args) for case, args in zip(GROUPS[group], arguments, strict=True)]


def arguments_of(group, draw=0):
    return [case.arguments(draw) for case in GROUPS[group]]


@functools.cache
def symbolic_values(group):
    return cotan.jit(whole_group(group), dynamic=True)(arguments_of(group))


@every_case
def test_value_with_symbolic_extents(group, place):
    case = GROUPS[group][place]
    assert_matches(symbolic_values(group)[place], expected(case, case.arguments()))


@functools.cache
def batched_values(group):
    """With every argument batched, and then with the first alone."""
    batches = [
        [np.stack(pair) for pair in zip(case.arguments(0), case.arguments(1), strict=True)] for case in GROUPS[group]
    ]

    def only_first(case, first, *others):
        return cotan.vmap(case.function, (0, *[None] * len(others)))(first, *(other[0] for other in others))

    def both(batches):
        pairs = zip(GROUPS[group], batches, strict=True)
        return [
            (cotan.vmap(case.function)(*args), only_first(case, *args) if args[1:] else None) for case, args in pairs
        ]

    return cotan.jit(both)(batches)


@every_case
def test_vmap(group, place):
    case = GROUPS[group][place]
    first, second = case.arguments(0), case.arguments(1)
    everything, only_first = batched_values(group)[place]
    assert_matches(everything, np.stack([expected(case, first), expected(case, second)]))
    if only_first is not None:
        assert_matches(only_first[1], expected(case, (second[0], *first[1:])))


@every_case
def test_value_that_python_sees_while_tracing(group, place):
    case, seen = GROUPS[group][place], []

    def look():
        seen.append(np.asarray(case.function(*map(cotan.numpy.asarray, case.arguments()))))

    cotan.jit(look).lower()
    assert_matches(seen[0], expected(case, case.arguments()))


def is_inexact(array):
    return array.dtype.kind in "fc"


def direction_like(array, seed):
    rng = np.random.default_rng(seed)
    values = rng.normal(size=array.shape) + (1j * rng.normal(size=array.shape) if array.dtype.kind == "c" else 0)
    return np.asarray(values * is_inexact(array)).astype(array.dtype)


def directions(case, seed):
    return tuple(direction_like(argument, (seed, at)) for at, argument in enumerate(case.arguments()))


def seed_of(case):
    return direction_like(expected(case, case.arguments()), 99)


def inner(first, second):
    """The real inner product, under which the Hermitian adjoint is the transpose."""
    return sum(np.vdot(a, b).real for a, b in zip(first, second, strict=True) if a is not None and is_inexact(a))


@functools.cache
def derivatives(group):
    cases, function = GROUPS[group], whole_group(group)

    def everything(arguments, along, seeds):
        def pulled_back(arguments):
            return cotan.vjp(function, arguments)[1](seeds)[0]

        values, tangents = cotan.jvp(function, (arguments,), (along,))
        adjoints, forward_over_reverse = cotan.jvp(pulled_back, (arguments,), (along,))
        (reverse_over_reverse,) = cotan.vjp(pulled_back, arguments)[1](along)
        return values, tangents, adjoints, forward_over_reverse, reverse_over_reverse

    found = cotan.jit(everything)(arguments_of(group), [directions(case, 0) for case in cases], [*map(seed_of, cases)])
    return list(zip(*found, strict=True))


def difference(function, step):
    """The derivative at 0, with an error of fourth order in the step."""
    return (8 * (function(step) - function(-step)) - (function(2 * step) - function(-2 * step))) / (12 * step)


def moved(case, first, second=0.0):
    triples = zip(case.arguments(), directions(case, 0), directions(case, 1), strict=True)
    return expected(case, [x + first * u + second * v if is_inexact(x) else x for x, u, v in triples])


@pytest.mark.parametrize(("group", "place"), DIFFERENTIABLE)
def test_derivatives(group, place):
    case = GROUPS[group][place]
    value, tangent, adjoints, *second_orders = derivatives(group)[place]
    assert_matches(value, expected(case, case.arguments()))
    if not is_inexact(value):
        assert not tangent.any()
        assert inner(adjoints, directions(case, 1)) == 0
        return
    seed = seed_of(case)
    np.testing.assert_allclose(tangent, difference(lambda h: moved(case, h), 1e-5), rtol=1e-8, atol=1e-8)
    slope = difference(lambda h: np.vdot(seed, moved(case, 0.0, h)).real, 1e-5)
    assert inner(adjoints, directions(case, 1)) == pytest.approx(slope, rel=1e-8, abs=1e-8)
    curvature = difference(lambda k: difference(lambda h: np.vdot(seed, moved(case, h, k)).real, 2e-4), 2e-4)
    for product in second_orders:
        assert inner(product, directions(case, 1)) == pytest.approx(curvature, rel=2e-6, abs=2e-6)
