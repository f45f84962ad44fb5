#!/usr/bin/env python3
"""Times eager tensors beside PyTorch's, once warm. The two take turns, and each time is the best that was seen."""

import argparse
import functools
import itertools
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import torch
from tensors import CLOCKS, best_of_burst

import cotan

ROUNDS = 7
CHAIN = 1000


class Library(NamedTuple):
    tensor: Callable[..., Any]
    no_grad: Callable[[], Any]
    log_softmax: Callable[[Any], Any]


LIBRARIES = {
    "cotan": Library(cotan.tensor, cotan.no_grad, cotan.nn.log_softmax),
    "torch": Library(torch.tensor, torch.no_grad, functools.partial(torch.log_softmax, dim=-1)),
}


def training_step(library: Library, transposed: bool = False) -> Callable[[], float]:
    """A 784-512-512-10 MLP on a batch of 128, in float32: forward, backward and update."""
    rng = np.random.default_rng(0)
    layers = []
    for inputs, outputs in itertools.pairwise((784, 512, 512, 10)):
        weight = rng.normal(0, inputs**-0.5, (outputs, inputs) if transposed else (inputs, outputs))
        layers.append([library.tensor(data.astype("f4"), requires_grad=True) for data in (weight, np.zeros(outputs))])
    batch = library.tensor(rng.normal(size=(128, 784)).astype("f4"))
    targets = library.tensor(np.eye(10, dtype="f4")[rng.integers(10, size=128)])

    def step() -> float:
        x = batch
        for depth, (weight, bias) in enumerate(layers):
            x = (x.relu() if depth else x) @ (weight.T if transposed else weight) + bias
        loss = (library.log_softmax(x) * targets).sum() / -128
        loss.backward()
        with library.no_grad():
            for parameter in itertools.chain(*layers):
                parameter -= 0.001 * parameter.grad
                parameter.grad = None
        return loss.item()

    return step


def tiny_ops(library: Library) -> Callable[[], float]:
    """A chain of ops on four numbers, forward and backward."""
    x = library.tensor(np.linspace(0.1, 1, 4), requires_grad=True)

    def step() -> float:
        y, x.grad = x, None
        for _ in range(CHAIN // 4):
            y = ((y * x).sin() + x) * 0.9
        y.sum().backward()
        return x.grad.sum().item()

    return step


WORKLOADS = {
    "MLP training step": training_step,
    "MLP training step, as x @ w.T": functools.partial(training_step, transposed=True),
    f"chain of {CHAIN} tiny ops": tiny_ops,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", choices=CLOCKS, default="wall", help="the clock")
    clock = CLOCKS[parser.parse_args().times]
    print("| workload | cotan ms | torch ms | cotan / torch |\n| --- | --- | --- | --- |")
    for name, prepare in WORKLOADS.items():
        steps = [prepare(library) for library in LIBRARIES.values()]
        if not np.allclose(*([step() for _ in range(3)] for step in steps), rtol=1e-4):
            sys.exit(f"{name}: the results differ")
        ours, theirs = np.min([[best_of_burst(step, clock) for step in steps] for _ in range(ROUNDS)], axis=0)
        print(f"| {name} | {1e3 * ours:.2f} | {1e3 * theirs:.2f} | {ours / theirs:.2f} |", flush=True)


if __name__ == "__main__":
    main()
