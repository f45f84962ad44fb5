"""Checks many functions against themselves on plain arrays, in one program that is compiled without optimization."""

import zlib
from dataclasses import replace
from unittest import mock

import numpy as np

import cotan
from cotan._api.staging import trace
from cotan._frontends.python import tree
from cotan._frontends.python.capture.entry import in_session, interpreted
from cotan._frontends.python.tracer import peek


def unoptimized():
    from cotan._frontends.python import compiler

    return mock.patch.object(compiler, "_OPTIONS", replace(compiler._OPTIONS, level=0))


def random(*shape, low=-1.0, high=1.0, complex=False, seed=0):
    real, imaginary = np.random.default_rng([seed, *shape]).uniform(low, high, (2, *shape))
    return (real + 1j * imaginary if complex else real)[()]


def _leaves(result):
    return [leaf for item in result for leaf in _leaves(item)] if isinstance(result, (tuple, list)) else [result]


def _like(x, name):
    return random(*np.shape(x), complex=np.iscomplexobj(x), seed=zlib.crc32(name.encode()))


def _slope(function, step):
    return (8 * (function(step) - function(-step)) - (function(2 * step) - function(-2 * step))) / (12 * step)


def assert_same_values(name, found, wanted, tolerance=1e-11):
    for ours, theirs in zip(_leaves(found), _leaves(wanted), strict=True):
        ours, theirs = np.asarray(ours), np.asarray(theirs)
        assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype), name
        np.testing.assert_allclose(ours, theirs, rtol=tolerance, atol=tolerance, err_msg=name)


def check_values(cases):
    """Compares what Python sees of each traced result with a plain call's. Nothing is compiled."""
    for name, (f, x) in cases.items():
        with in_session():
            closure, structure = trace(interpreted(lambda f=f, x=x: f(cotan.numpy.asarray(x))), [], compiled_once=True)
        assert_same_values(name, tree.unflatten(structure, [*map(peek, closure.outputs)]), f(x.copy()))


def check_derivatives(cases, modes=("forward", "reverse"), dynamic=False):
    """`cases` maps names to a function and its argument. The mode "second" is forward over reverse."""

    def weighted(name, x):
        leaves = [leaf for leaf in _leaves(cases[name][0](x)) if leaf.dtype.kind in "fc"]
        return sum(np.sum(leaf * weight).real for leaf, weight in zip(leaves, weights[name], strict=True))

    def each(name, x, u, v):
        def f(x):
            return weighted(name, x)

        found = {}
        if "forward" in modes:
            found["value"], found["forward"] = cotan.jvp(f, (x,), (u,))
        if "second" in modes:
            gradient, product = cotan.jvp(cotan.grad(f), (x,), (v,))
            found["reverse"], found["second"] = np.vdot(gradient, u).real, np.vdot(product, u).real
        elif "reverse" in modes:
            found["value"], gradient = cotan.value_and_grad(f)(x)
            found["reverse"] = np.vdot(gradient, u).real
        return found

    weights = {
        name: [
            _like(leaf, f"{name}{at}")
            for at, leaf in enumerate(map(np.asarray, _leaves(f(x.copy()))))
            if leaf.dtype.kind in "fc"
        ]
        for name, (f, x) in cases.items()
    }
    points = {name: (x, _like(x, f"u{name}"), _like(x, f"v{name}")) for name, (_, x) in cases.items()}
    with unoptimized():
        results = cotan.jit(lambda points: {name: each(name, *points[name]) for name in cases}, dynamic=dynamic)(points)
    wrong = {}
    for name, (x, u, v) in points.items():

        def along(h, k=0.0, name=name, x=x, u=u, v=v):
            return weighted(name, x + h * u + k * v)

        wanted = {"value": along(0.0), "forward": (slope := _slope(along, 1e-4)), "reverse": slope}
        if "second" in modes:
            wanted["second"] = _slope(lambda k, along=along: _slope(lambda h: along(h, k), 3e-4), 3e-4)
        for mode, found in results[name].items():
            if not abs(found - wanted[mode]) <= {"value": 1e-11, "second": 1e-5}.get(mode, 1e-7) * (1 + abs(found)):
                wrong[name, mode] = found, wanted[mode]
    assert not wrong, wrong
