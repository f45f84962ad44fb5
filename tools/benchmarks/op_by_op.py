#!/usr/bin/env python3
"""Times the gradients of loops that cannot be captured, beside HIPS autograd's. Each time is the best CPU time seen."""

import itertools
import sys
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any

import autograd
import autograd.numpy
import numpy

import cotan

ROUNDS = 5


def workloads(np: ModuleType) -> dict[str, tuple[Callable[[Any], Any], Any]]:
    """Most ask for the time in each step, which only Python can do."""
    random = numpy.random.default_rng(0)
    weights, data = random.normal(size=(32, 32)) / 6, random.normal(size=(300, 32))

    def chain(x: Any) -> Any:
        for _ in range(1000):
            x = np.sin(x) * 0.9 + 0.1 * x
            time.monotonic()
        return np.sum(x)

    def oscillator(p: Any) -> Any:
        x, v = p[0], p[1]
        for step in itertools.islice(itertools.count(), 500):
            force = -p[2] * x - 0.1 * v if x > 0 else -2 * p[2] * x
            v = v + 0.02 * (force + np.cos(0.02 * step))
            x = x + 0.02 * v
            time.monotonic()
        return x * x + v * v

    def heat(u: Any) -> Any:
        for _ in range(300):
            u = np.concatenate([u[:1], u[1:-1] + 0.2 * (u[2:] - 2 * u[1:-1] + u[:-2]), u[-1:]])
            time.monotonic()
        return np.dot(u, u)

    def network(w: Any) -> Any:
        hidden, loss = data[0], 0.0
        for row in data:
            hidden = np.tanh(np.dot(w, hidden) + row)
            loss = loss + np.sum((hidden - row) ** 2)
            time.monotonic()
        return loss

    def growing(x: Any) -> Any:
        for _ in range(200):
            x = np.concatenate([x, np.sin(x[-2:]) * np.mean(x)])
        return np.sum(x)

    def recursion(x: Any, depth: int = 9) -> Any:
        time.monotonic()
        return np.sin(x) * x if not depth else recursion(x * 0.9, depth - 1) + recursion(x + 0.1, depth - 1)

    return {
        "Chain on four numbers": (chain, numpy.linspace(0.1, 1, 4)),
        "Scalar oscillator with a branch": (oscillator, numpy.array([1.0, 0.0, 2.0])),
        "Heat equation on 100 points": (heat, random.normal(size=100)),
        "Recurrent network of width 32": (network, weights),
        "Array that grows": (growing, numpy.linspace(0.1, 1, 4)),
        "Recursion": (recursion, 0.7),
    }


def timed(gradient: Callable[[Any], Any], x: Any) -> float:
    start = time.process_time()
    gradient(x)
    return time.process_time() - start


def main(words: list[str]) -> None:
    print("| Loop | cotan, ms | autograd, ms | cotan / autograd |\n| --- | --- | --- | --- |")
    for (name, (f, x)), (g, _) in zip(workloads(numpy).items(), workloads(autograd.numpy).values(), strict=True):
        if all(word in name for word in words):
            gradients = cotan.grad(f), autograd.grad(g)
            numpy.testing.assert_allclose(*(gradient(x) for gradient in gradients), rtol=1e-7, atol=1e-12)
            rounds = [[timed(gradient, x) for gradient in gradients] for _ in range(ROUNDS)]
            ours, theirs = map(min, zip(*rounds, strict=True))
            print(f"| {name} | {1e3 * ours:.1f} | {1e3 * theirs:.1f} | {ours / theirs:.2f} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
