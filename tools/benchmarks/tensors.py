#!/usr/bin/env python3
"""Times gradients of tensor programs in cotan, and in JAX and PyTorch where they are installed.

The libraries take turns within one run, their gradients are compared, and each time is the best that was seen.
First calls and memory are measured in a new process for each workload and library.
"""

import argparse
import ctypes
import importlib.util
import multiprocessing
import os
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plots import bar_chart
from tensor_libraries import LIBRARIES

_GROWTH = 10
_CHAIN_LINKS = 10
_BURST_SECONDS = 0.1
# Lets one library's worker threads stop spinning before the next is timed.
_PAUSE_SECONDS = 0.15
Clock = Callable[[], float]
CLOCKS = {"wall": time.perf_counter, "cpu": time.process_time}


def timed(function: Callable[[], Any], clock: Clock = time.perf_counter) -> tuple[float, Any]:
    start = clock()
    result = function()
    return clock() - start, result


def best_of_burst(function: Callable[[], Any], clock: Clock = time.perf_counter) -> float:
    time.sleep(_PAUSE_SECONDS)
    times: list[float] = []
    while len(times) < 3 or sum(times) < _BURST_SECONDS:
        times.append(timed(function, clock)[0])
    return min(times)


def disagreement(found: list[Any], wanted: list[Any]) -> float:
    """The largest relative distance between two gradients' arrays."""
    import numpy as np

    def on_host(array: Any) -> Any:
        return np.asarray(array.to("cpu") if hasattr(array, "to") else array)

    pairs = zip(map(on_host, found), map(on_host, wanted), strict=True)
    return max(float(np.linalg.norm(a - b) / np.linalg.norm(b)) for a, b in pairs)


@dataclass
class Speed:
    gradient: float
    primal: float


def checked_runs(workload: Any, names: list[str], device: str) -> dict[str, Any]:
    import numpy as np

    runs = {name: LIBRARIES[name](workload, device) for name in names}
    ours = runs["cotan"].gradient()
    for name in names[1:]:
        if not (error := disagreement(ours, runs[name].gradient())) < np.finfo(workload.dtype).eps ** 0.5:
            sys.exit(f"{workload.name}: the gradient differs from {name}'s by {error:.1e}")
    return runs


def speeds(workload: Any, names: list[str], rounds: int, device: str) -> dict[str, Speed]:
    runs = checked_runs(workload, names, device)
    bursts = [{name: best_of_burst(run.gradient) for name, run in runs.items()} for _ in range(rounds)]
    return {name: Speed(min(burst[name] for burst in bursts), best_of_burst(runs[name].primal)) for name in names}


@dataclass
class Start:
    """What a new process takes: to import a library and run a trivial gradient, and then for a workload's."""

    start_up: float
    first_call: float
    peak_bytes: int


def _memory(field: str) -> int:
    return 1024 * int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0])


def _start(library: str, chosen: str | int, device: str) -> Start:
    from tensor_workloads import TRIVIAL, WORKLOADS, chain

    workload = chain(chosen) if isinstance(chosen, int) else next(one for one in WORKLOADS if one.name == chosen)
    start_up, _ = timed(lambda: LIBRARIES[library](TRIVIAL, device).gradient())
    gradient = LIBRARIES[library](workload, device).gradient
    # This resets the high-water mark.
    Path("/proc/self/clear_refs").write_text("5")
    before = _memory("VmRSS")
    first_call = timed(gradient)[0]
    gradient()
    return Start(start_up, first_call, _memory("VmHWM") - before)


def starts(chosen: str | int, names: list[str], device: str) -> dict[str, Start]:
    """For a workload's name or a chain's length. Under "cached" is cotan's second process, which finds its code."""

    def in_new_process(library: str) -> Start:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(_start, library, chosen, device).result()

    with tempfile.TemporaryDirectory() as os.environ["COTAN_CACHE_DIR"]:
        found = {name: in_new_process(name) for name in names} | {"cached": in_new_process("cotan")}
    os.environ["COTAN_CACHE_DIR"] = ""
    return found


def blas_kernels() -> str:
    """Those that OpenBLAS chose, or was told to use through OPENBLAS_CORETYPE."""
    from cotan._lowering.tensor import blas_library

    name = ctypes.CDLL(str(blas_library())).scipy_openblas_get_corename
    name.restype = ctypes.c_char_p
    return name().decode()


def cell(figures: Iterable[float], digits: int) -> str:
    return " / ".join(f"{figure:.{digits}f}" for figure in figures)


def print_row(*cells: str, is_heading: bool = False) -> None:
    print("\n" * is_heading + f"| {' | '.join(cells)} |" + f"\n{'| --- ' * len(cells)}|" * is_heading, flush=True)


def _suited(workload: Any, names: list[str]) -> list[str]:
    return [name for name in names if name != "torch" or workload.suits_torch]


def print_means(times: dict[str, dict[str, float]], peers: list[str]) -> None:
    print()
    for name in peers:
        if ratios := [best[name] / best["cotan"] for best in times.values() if name in best]:
            figures = statistics.geometric_mean(ratios), statistics.median(ratios), min(ratios)
            print(f"Geometric mean, median and least of {name} / cotan: {cell(figures, 2)}. The gradients agree.")


def compare_times(workloads: list[Any], names: list[str], options: argparse.Namespace) -> None:
    print_row("Workload", "Gradient, ms", "Peers / cotan", is_heading=True)
    times = {}
    for workload in workloads:
        runs = checked_runs(workload, _suited(workload, names), options.device)
        bursts = [
            {name: best_of_burst(run.gradient, CLOCKS[options.times]) for name, run in runs.items()}
            for _ in range(options.rounds)
        ]
        best = times[workload.name] = {name: 1e3 * min(burst[name] for burst in bursts) for name in runs}
        print_row(workload.name, cell(best.values(), 2), cell([one / best["cotan"] for one in best.values()][1:], 2))
    print_means(times, names[1:])


def compare_workloads(workloads: list[Any], every: list[str], options: argparse.Namespace) -> None:
    peers, compilers = every[1:], [name for name in every if name != "torch"]
    columns = ["Gradient, ms", *(f"{name} / cotan" for name in peers), "Gradient / primal", "Peak, MiB"]
    columns += ["First call, s", "From disk, s", f"Time for {_GROWTH} times the data"]
    print_row("Workload", *columns, is_heading=True)
    times, started = {}, []
    for workload in workloads:
        names = _suited(workload, every)
        started.append(start := starts(workload.name, names, options.device))
        found = speeds(workload, names, options.rounds, options.device)
        best = times[workload.name] = {name: 1e3 * found[name].gradient for name in names}
        larger = speeds(workload.grown(_GROWTH), compilers, 1, options.device) if workload.length else {}
        print_row(
            workload.name,
            cell(best.values(), 2),
            *(cell([best[name] / best["cotan"]], 2) if name in best else "" for name in peers),
            cell((one.gradient / one.primal for one in found.values()), 1),
            cell((start[name].peak_bytes / 2**20 for name in names), 0),
            cell((start[name].first_call for name in compilers), 2),
            cell([start["cached"].first_call], 3),
            cell((one.gradient / found[name].gradient for name, one in larger.items()), 1),
        )
    print_means(times, peers)
    start_ups = [min(start[name].start_up for start in started if name in start) for name in started[0]]
    print(f"Import and a trivial first gradient, s: {cell(start_ups[:-1], 2)}; cotan from disk, {start_ups[-1]:.2f}")
    options.folder.mkdir(parents=True, exist_ok=True)
    (path := options.folder / "tensors.svg").write_text(bar_chart("Time of one gradient, ms", times))
    print(f"Plot: {path}")


def compare_overheads(names: list[str], options: argparse.Namespace) -> None:
    from tensor_workloads import TRIVIAL

    calls = speeds(TRIVIAL, names, options.rounds, options.device)
    print(f"\nA call of a trivial gradient, microseconds: {cell((1e6 * one.gradient for one in calls.values()), 1)}")
    # JAX is not given the longer chain, over which it takes many minutes.
    short = starts(_CHAIN_LINKS, [name for name in names if name != "torch"], options.device)
    long = starts(_GROWTH * _CHAIN_LINKS, ["cotan"], options.device)["cotan"].first_call
    del short["cached"]
    print(f"First call of a chain of {_CHAIN_LINKS} layers, s: {cell((one.first_call for one in short.values()), 2)}")
    print(f"With {_GROWTH} times the layers, cotan takes {long / short['cotan'].first_call:.1f} times as long.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/dev bench tensors", description=__doc__)
    add = parser.add_argument
    add("workloads", nargs="*", metavar="WORKLOAD", help="by default all, and then the overheads of calls and compiles")
    add("--cores", type=int, help="confine every library to this many cores")
    add("--rounds", type=int, default=4, help="how often to time each gradient, taking turns")
    add("--peers", default="jax,torch", help="those that are not installed are left out")
    add("--times", choices=CLOCKS, help="measure only the gradients' times, by this clock")
    add("--device", choices=("cpu", "cuda"), default="cpu")
    add("--folder", type=Path, default=Path("build/bench"), help="where the plot goes")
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
    print(f"{len(os.sched_getaffinity(0))} cores, device {options.device}, OpenBLAS's {blas_kernels()} kernels.")
    print(
        f"Each cell: {' / '.join(names)}. The peak is what the first two calls add to the process, compiler included."
    )
    compare = compare_times if options.times else compare_workloads
    compare([known[name] for name in options.workloads or known], names, options)
    if not (options.workloads or options.times):
        compare_overheads(names, options)


if __name__ == "__main__":
    main()
