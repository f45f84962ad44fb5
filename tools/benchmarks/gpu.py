#!/usr/bin/env python3
"""Checks and times gradients on the GPU: of CUDA kernels beside their primals, and of tensor programs beside peers.

A time is the best that was seen for a call and the wait for its result, by the host's clock. The data is on the device.
While a bundle is built, the cases are compiled and the expected results computed, but nothing large is run.
"""

import argparse
import ctypes
import functools
import importlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
import tensor_workloads
from gpu_kernels import KERNELS, Kernel
from tensor_libraries import LIBRARIES
from tensors import best_of_burst

from cotan._execution.cuda import DeviceArray, driver
from cotan._execution.frames import EntryFrame
from cotan.errors import DeviceError
from support.bundle import prebuilt
from support.device_programs import Cuda, DeviceProgram, derive

_GROWTH, _ROUNDS, _SAMPLES = 32, 2, 4096


def _expect_close(what: str, found: Any, wanted: Any, tolerance: float) -> None:
    if not (error := np.linalg.norm(found - wanted) / np.linalg.norm(wanted)) <= tolerance:
        raise AssertionError(f"{what} is off by {error:.1e}")


def _inner(left: list[np.ndarray], right: list[np.ndarray]) -> float:
    return sum(np.sum(a * b, dtype=np.float64) for a, b in zip(left, right, strict=True))


def _checked_launches(kernel: Kernel, program: DeviceProgram, n: int) -> list[Callable[[], Any]]:
    """The primal and the gradient. Forward mode is held to NumPy at the small size, and reverse mode to that."""
    uniform = functools.partial(np.random.default_rng(0).random, dtype=np.float32)
    (x, w, _), (tx, tw, seed) = ([uniform(shape) + 0.5 for shape in kernel.shapes(n)] for _ in range(2))
    zeros = [np.zeros(shape, np.float32) for shape in kernel.shapes(n)]
    y, ty, dx, dw, dy, *given = map(DeviceArray.of, [zeros[2], zeros[2], *zeros[:2], seed, x, tx, w, tw])
    grid = kernel.launch(n)
    primal = functools.partial(getattr(program, f"launch_{kernel.name}"), *grid, given[0], given[2], y, n)
    gradient = functools.partial(program.launch_gradient, *grid, given[0], dx, given[2], dw, y, dy, n)
    program.launch_tangent(*grid, *given, y, ty, n)
    gradient()
    pulled = _inner([dx.to_host(), dw.to_host()], [tx, tw])
    _expect_close("the gradient", pulled, _inner([ty.to_host()], [seed]), 1e-4)
    if n == kernel.small:
        at = [kernel.reference(x + step * tx, w + step * tw) for step in np.array([0, 1e-6, -1e-6])]
        _expect_close("the primal", y.to_host(), at[0], 1e-5)
        _expect_close("the tangent", ty.to_host(), (at[1] - at[2]) / 2e-6, 1e-4)
    return [primal, gradient]


def time_kernel(kernel: Kernel, peers: list[str]) -> str:
    header, *bodies = Path(__file__).with_name("gpu_kernels.cu").read_text().split("\nKERNEL(")
    source = Cuda(header + "".join(f"\nKERNEL({body}" for body in bodies if body.startswith(f"{kernel.name})")))
    modes = {"gradient": "reverse", "tangent": "forward"}
    program = DeviceProgram(source, ",".join(derive("dup,dup,dup,const", *each, kernel.name) for each in modes.items()))
    _checked_launches(kernel, program, kernel.small)
    if prebuilt.IS_BUILDING:
        return "built"
    primal, gradient = map(best_of_burst, _checked_launches(kernel, program, kernel.large))
    return f"primal {1e3 * primal:.3f} ms, gradient {1e3 * gradient:.3f} ms, ratio {gradient / primal:.1f}"


def _sample(gradient: list[Any]) -> list[np.ndarray]:
    arrays = (np.asarray(each.to("cpu") if hasattr(each, "to") else each).ravel() for each in gradient)
    return [array[np.linspace(0, array.size - 1, min(array.size, _SAMPLES), dtype=int)] for array in arrays]


def _sees_gpu(peer: str) -> bool:
    try:
        module = importlib.import_module(peer)
        return bool(module.cuda.is_available() if peer == "torch" else module.devices("cuda"))
    except (ImportError, RuntimeError):
        return False


def time_tensors(workload: Any, peers: list[str]) -> str:
    key = f"{workload.name} {workload.parameters} {workload.data} {Path(tensor_workloads.__file__).read_text()}"
    expected = prebuilt.value(key, lambda: _sample(LIBRARIES["cotan"](workload, "cpu").gradient()), reuse=True)
    with prebuilt.case(key):
        ours = LIBRARIES["cotan"](workload, "cuda")
        if prebuilt.IS_BUILDING:
            return _compile_only(ours)
        runs = {"cotan": ours} | {name: LIBRARIES[name](workload, "cuda") for name in filter(_sees_gpu, peers)}
        # A ReLU whose input rounds to the other side of 0 changes a gradient by far more than rounding.
        tolerance = 10 * np.finfo(workload.dtype).eps ** 0.5
        for name, run in runs.items():
            for found, wanted in zip(_sample(run.gradient()), expected, strict=True):
                _expect_close(f"{name}'s gradient", found, wanted, tolerance)
        bursts = [{name: best_of_burst(run.gradient) for name, run in runs.items()} for _ in range(_ROUNDS)]
        times = {name: min(burst[name] for burst in bursts) for name in runs}
        ratio = times["cotan"] / best_of_burst(ours.primal)
    gradients = ", ".join(f"{name} {1e3 * seconds:.3f} ms" for name, seconds in times.items())
    return f"gradient: {gradients}; cotan's is {ratio:.1f} times its primal"


class _NotRunError(Exception):
    pass


def _compile_only(runs: Any) -> str:
    with mock.patch.object(EntryFrame, "call_on_device", side_effect=_NotRunError):
        for run in (runs.gradient, runs.primal):
            try:
                run()
            except _NotRunError:
                continue
    return "built"


def cases() -> dict[str, Callable[[list[str]], str]]:
    found = {f"kernel/{kernel.name}": functools.partial(time_kernel, kernel) for kernel in KERNELS}
    for workload in [tensor_workloads.TRIVIAL, *(one for one in tensor_workloads.WORKLOADS if one.suits_torch)]:
        found[f"tensors/{workload.name}"] = functools.partial(time_tensors, workload)
        if workload.length:
            found[f"large/{workload.name}"] = functools.partial(time_tensors, workload.grown(_GROWTH))
    return found


def describe_device() -> str:
    gpu, name, version, device = driver(), ctypes.create_string_buffer(256), ctypes.c_int(), ctypes.c_int()
    gpu.call("cuDeviceGet", ctypes.byref(device), 0)
    gpu.call("cuDeviceGetName", name, len(name), device)
    gpu.call("cuDriverGetVersion", ctypes.byref(version))
    return f"{name.value.decode()}, sm_{gpu.capability}, CUDA {version.value // 1000}.{version.value % 1000 // 10}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/dev gpu", description=__doc__)
    parser.add_argument("words", nargs="*", metavar="WORD", help=f"parts of these names: {', '.join(cases())}")
    parser.add_argument(
        "--peers", default="jax,torch", help="those that are not installed, or see no GPU, are left out"
    )
    parser.add_argument("--describe", action="store_true", help="only name the device")
    options = parser.parse_args()
    # JAX would take most of the memory, and multiply float32 matrices in a shorter format.
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    os.environ.setdefault("JAX_DEFAULT_MATMUL_PRECISION", "highest")
    prebuilt.start()
    try:
        description = describe_device()
    except DeviceError as error:
        sys.exit(str(error))
    if options.describe:
        print(description)
        return
    chosen = {name: case for name, case in cases().items() if any(word in name for word in options.words or [""])}
    if prebuilt.IS_BUILDING:
        (prebuilt.FOLDER / "benchmarks.txt").write_text("".join(f"{name}\n" for name in chosen))
    for name, case in chosen.items():
        print(f"{name:20} {case([peer for peer in options.peers.split(',') if peer in ('jax', 'torch')])}", flush=True)


if __name__ == "__main__":
    main()
