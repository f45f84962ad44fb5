#!/usr/bin/env python3
"""Times gradients of tensor programs in cotan, and in JAX and PyTorch where they are installed.

The libraries take turns within one run, their gradients are compared, and each time is the best that was seen.
"""

import argparse
import functools
import importlib.util
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

# Takes a workload and a device, and returns a function that computes its gradient and waits for it.
Prepare = Callable[[Any, str], Callable[[], list[Any]]]

_BURST_SECONDS = 0.1
# Lets one library's worker threads stop spinning before the next is timed.
_PAUSE_SECONDS = 0.15


def prepare_cotan(workload: Any, device: str) -> Callable[[], list[Any]]:
    import numpy as np
    from tensor_workloads import Library

    import cotan
    from cotan import nn

    def iterate(step: Callable[[Any], Any], state: Any, count: int) -> Any:
        return cotan.scan(lambda state, _: (step(state), None), state, None, length=count)[0]

    library = Library(np, nn.relu, functools.partial(nn.gelu, approximate=True), nn.softmax, nn.logsumexp, iterate)
    gradient = cotan.jit(cotan.grad(lambda *arguments: workload.loss(library, *arguments)))
    parameters, data = workload.arguments()
    if device != "cpu":
        parameters, data = ([cotan.tensor(array, device=device) for array in arrays] for arrays in (parameters, data))
    return lambda: gradient(parameters, *data)


def prepare_jax(workload: Any, device: str) -> Callable[[], list[Any]]:
    import jax
    from tensor_workloads import Library

    def iterate(step: Callable[[Any], Any], state: Any, count: int) -> Any:
        return jax.lax.scan(lambda state, _: (step(state), None), state, None, length=count)[0]

    jax.config.update("jax_enable_x64", True)
    logsumexp = functools.partial(jax.nn.logsumexp, axis=-1)
    library = Library(jax.numpy, jax.nn.relu, jax.nn.gelu, jax.nn.softmax, logsumexp, iterate)
    gradient = jax.jit(jax.grad(lambda *arguments: workload.loss(library, *arguments)))
    parameters, data = jax.device_put(workload.arguments(), jax.devices(device)[0])
    return lambda: jax.block_until_ready(gradient(parameters, *data))


def prepare_torch(workload: Any, device: str) -> Callable[[], list[Any]]:
    import torch
    from tensor_workloads import Library

    def iterate(step: Callable[[Any], Any], state: Any, count: int) -> Any:
        return functools.reduce(lambda state, _: step(state), range(count), state)

    gelu = functools.partial(torch.nn.functional.gelu, approximate="tanh")
    softmax, logsumexp = (functools.partial(function, dim=-1) for function in (torch.softmax, torch.logsumexp))
    library = Library(torch, torch.relu, gelu, softmax, logsumexp, iterate)
    parameters, data = ([torch.from_numpy(array).to(device) for array in arrays] for arrays in workload.arguments())
    for parameter in parameters:
        parameter.requires_grad_()

    def gradient() -> list[Any]:
        found = list(torch.autograd.grad(workload.loss(library, parameters, *data), parameters))
        if device != "cpu":
            torch.cuda.synchronize()
        return found

    return gradient


LIBRARIES: dict[str, Prepare] = {"cotan": prepare_cotan, "jax": prepare_jax, "torch": prepare_torch}


def timed(function: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = function()
    return time.perf_counter() - start, result


def best_of_burst(function: Callable[[], Any]) -> float:
    time.sleep(_PAUSE_SECONDS)
    times: list[float] = []
    while len(times) < 3 or sum(times) < _BURST_SECONDS:
        times.append(timed(function)[0])
    return min(times)


def disagreement(found: list[Any], wanted: list[Any]) -> float:
    """The largest relative distance between two gradients' arrays."""
    import numpy as np

    def on_host(array: Any) -> Any:
        return np.asarray(array.to("cpu") if hasattr(array, "to") else array)

    pairs = zip(map(on_host, found), map(on_host, wanted), strict=True)
    return max(float(np.linalg.norm(a - b) / np.linalg.norm(b)) for a, b in pairs)


def measure(workload: Any, names: list[str], rounds: int, device: str) -> tuple[dict[str, float], dict[str, float]]:
    """The time of each library's first call, and of its best later one."""
    import numpy as np

    gradients = {name: LIBRARIES[name](workload, device) for name in names}
    first = {name: timed(gradient) for name, gradient in gradients.items()}
    for name in names[1:]:
        if not (error := disagreement(first["cotan"][1], first[name][1])) < np.finfo(workload.dtype).eps ** 0.5:
            sys.exit(f"{workload.name}: the gradient differs from {name}'s by {error:.1e}")
    first_times = {name: first.pop(name)[0] for name in names}
    bursts = [{name: best_of_burst(gradient) for name, gradient in gradients.items()} for _ in range(rounds)]
    return first_times, {name: min(burst[name] for burst in bursts) for name in names}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help="by default, all")
    parser.add_argument("--cores", type=int, help="confine every library to this many cores")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--peers", default="jax,torch")
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    options = parser.parse_args()
    # On a GPU, JAX would take most of the memory, and multiply float32 matrices in a shorter format.
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    os.environ.setdefault("JAX_DEFAULT_MATMUL_PRECISION", "highest")
    # Libraries size their thread pools when they are imported, which is why none has been yet.
    if options.cores:
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-options.cores :])
    from tensor_workloads import WORKLOADS

    known = {workload.name: workload for workload in WORKLOADS}
    if unknown := set(options.workloads) - set(known):
        parser.error(f"unknown workload {min(unknown)}; the workloads are {', '.join(known)}")
    peers = [name for name in options.peers.split(",") if name in LIBRARIES and importlib.util.find_spec(name)]
    names = ["cotan", *peers]
    columns = [f"{name} ms" for name in names] + [f"{name} / cotan" for name in peers]
    columns += [f"{name} first call s" for name in names if name != "torch"]
    print(f"{len(os.sched_getaffinity(0))} cores, device {options.device}\n")
    print(f"| workload | {' | '.join(columns)} |\n|{' --- |' * (1 + len(columns))}")
    ratios: dict[str, list[float]] = {name: [] for name in peers}
    with tempfile.TemporaryDirectory() as os.environ["COTAN_CACHE_DIR"]:
        for workload in map(known.get, options.workloads or known):
            first, best = measure(workload, names, options.rounds, options.device)
            for name in peers:
                ratios[name].append(best[name] / best["cotan"])
            cells = [1e3 * best[name] for name in names] + [ratios[name][-1] for name in peers]
            cells += [first[name] for name in names if name != "torch"]
            print(f"| {workload.name} | {' | '.join(f'{cell:.2f}' for cell in cells)} |", flush=True)
    for name in peers:
        print(f"\ngeometric mean of {name} / cotan: {statistics.geometric_mean(ratios[name]):.2f}", end="")
    print()


if __name__ == "__main__":
    main()
