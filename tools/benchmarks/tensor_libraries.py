"""Runs a workload in each array library. None is imported before it is wanted."""

import functools
from collections.abc import Callable
from typing import Any, NamedTuple


class Runs(NamedTuple):
    """Each computes its result and waits for it."""

    primal: Callable[[], Any]
    gradient: Callable[[], list[Any]]


def prepare_cotan(workload: Any, device: str) -> Runs:
    import numpy as np
    from tensor_workloads import Library

    import cotan
    from cotan import nn
    from cotan._execution.cuda import driver

    def iterate(step: Callable[[Any], Any], state: Any, count: int) -> Any:
        return cotan.scan(lambda state, _: (step(state), None), state, None, length=count)[0]

    def segment_sum(rows: Any, bins: Any, count: int) -> Any:
        totals = np.zeros((count, *rows.shape[1:]), rows.dtype)
        np.add.at(totals, bins, rows)
        return totals

    gelu = functools.partial(nn.gelu, approximate=True)
    library = Library(np, nn.relu, gelu, nn.softmax, nn.logsumexp, iterate, segment_sum)
    loss = functools.partial(workload.loss, library)
    primal, gradient = cotan.jit(loss), cotan.jit(cotan.grad(loss))
    parameters, data = workload.arguments()
    if device != "cpu":
        parameters, data = ([cotan.tensor(array, device=device) for array in arrays] for arrays in (parameters, data))

        def waited_for(function: Callable[..., Any]) -> Any:
            results = function(parameters, *data)
            driver().wait()
            return results

        return Runs(lambda: waited_for(primal), lambda: waited_for(gradient))
    return Runs(lambda: primal(parameters, *data), lambda: gradient(parameters, *data))


def prepare_jax(workload: Any, device: str) -> Runs:
    import jax
    from tensor_workloads import Library

    def iterate(step: Callable[[Any], Any], state: Any, count: int) -> Any:
        return jax.lax.scan(lambda state, _: (step(state), None), state, None, length=count)[0]

    jax.config.update("jax_enable_x64", True)
    logsumexp = functools.partial(jax.nn.logsumexp, axis=-1)
    library = Library(jax.numpy, jax.nn.relu, jax.nn.gelu, jax.nn.softmax, logsumexp, iterate, jax.ops.segment_sum)
    loss = functools.partial(workload.loss, library)
    primal, gradient = jax.jit(loss), jax.jit(jax.grad(loss))
    parameters, data = jax.device_put(workload.arguments(), jax.devices(device)[0])
    return Runs(
        lambda: primal(parameters, *data).block_until_ready(),
        lambda: jax.block_until_ready(gradient(parameters, *data)),
    )


def prepare_torch(workload: Any, device: str) -> Runs:
    import torch
    from tensor_workloads import Library

    def iterate(step: Callable[[Any], Any], state: Any, count: int) -> Any:
        return functools.reduce(lambda state, _: step(state), range(count), state)

    gelu = functools.partial(torch.nn.functional.gelu, approximate="tanh")
    softmax, logsumexp = (functools.partial(function, dim=-1) for function in (torch.softmax, torch.logsumexp))

    def segment_sum(rows: Any, bins: Any, count: int) -> Any:
        return rows.new_zeros((count, *rows.shape[1:])).index_add(0, bins, rows)

    library = Library(torch, torch.relu, gelu, softmax, logsumexp, iterate, segment_sum)
    parameters, data = ([torch.from_numpy(array).to(device) for array in arrays] for arrays in workload.arguments())
    for parameter in parameters:
        parameter.requires_grad_()

    @torch.no_grad()
    def primal() -> float:
        return workload.loss(library, parameters, *data).item()

    def gradient() -> list[Any]:
        found = list(torch.autograd.grad(workload.loss(library, parameters, *data), parameters))
        if device != "cpu":
            torch.cuda.synchronize()
        return found

    return Runs(primal, gradient)


LIBRARIES: dict[str, Callable[[Any, str], Runs]] = {"cotan": prepare_cotan, "jax": prepare_jax, "torch": prepare_torch}
