"""cotan's derivatives in SciPy's optimizers and in PyTorch's autograd. Neither library is imported until it is used."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import cotan
from cotan import _sites as sites
from cotan._api.staging import look_into, run, staged
from cotan._api.wrappers import Transformed, made_by
from cotan._frontends.python import tree
from cotan._frontends.python.reruns import check_same
from cotan.errors import DeviceError

__all__ = ["Objective", "torch_function"]

Function = Callable[..., Any]


class Objective:
    """A function `f(x, *args)` with the callbacks that `scipy.optimize` takes: `fun`, `jac`, `hess` and `hessp`.

    `jac` is the gradient of a scalar result, for `minimize`, and the Jacobian of any other, for `least_squares`. Each
    is compiled once; pass `jit=False` if `f` branches in Python on the values of its arguments.
    """

    def __init__(self, f: Function, jit: bool = True) -> None:
        def jacobian(x: Any, *args: Any) -> Any:
            is_tall = sum(math.prod(one.shape) for one in look_into(lambda: f(x, *args)).closure.outputs) > np.size(x)
            return (cotan.jacfwd if is_tall else cotan.jacrev)(f)(x, *args)

        def prepare(name: str, function: Function) -> Function:
            prepared: Any = cotan.jit(function) if jit else Transformed(_traced_anew, function)
            prepared.recipe = getattr, (self, name)
            return prepared  # type: ignore[no-any-return]

        self._arguments = f, jit
        self.fun = prepare("fun", f)
        self.jac = prepare("jac", jacobian)
        self.fun_and_jac = prepare("fun_and_jac", cotan.value_and_grad(f))
        """For `minimize(..., jac=True)`, which then runs `f` once for both."""
        self.hess = prepare("hess", cotan.hessian(f))
        # SciPy finds an operator's dtype by applying it to a vector of integers.
        self.hessp = prepare("hessp", lambda x, p, *args: cotan.hvp(f, (x, *args), (cotan.numpy.astype(p, x.dtype),)))

    def __reduce__(self) -> Any:
        return type(self), self._arguments


def _traced_anew(function: Function, x: Any, *args: Any) -> Any:
    return staged(lambda: function(cotan.numpy.asarray(x), *args))


def torch_function(f: Function) -> Function:
    """`f` as an op on PyTorch's CPU tensors, which PyTorch can differentiate in reverse mode to any order.

    Tensors may be nested in tuples, lists and dicts, and other arguments are passed on as they are.
    """
    import torch

    @made_by(torch_function, f)
    def on_tensors(*args: Any, **kwargs: Any) -> Any:
        leaves, structure = tree.flatten((args, kwargs))
        places = [at for at, leaf in enumerate(leaves) if isinstance(leaf, torch.Tensor)]
        tensors = [leaves[at] for at in places]
        outputs: list[tree.Structure] = []
        # A pullback runs later, and must neither keep the tensors alive nor see later changes to the arrays.
        others = [None if at in places else x.copy() if isinstance(x, np.ndarray) else x for at, x in enumerate(leaves)]

        def on_arrays(*arrays: Any) -> list[Any]:
            given = dict(zip(places, arrays, strict=True))
            args, kwargs = tree.unflatten(structure, [given.get(at, leaf) for at, leaf in enumerate(others)])
            results, output = tree.flatten(f(*args, **kwargs))
            outputs[:] = [output]
            return results

        results = _autograd_function().apply(on_arrays, *tensors)
        return tree.unflatten(outputs[0], results)

    return on_tensors


def _vjp(function: Function, wanted: Sequence[bool], arguments: Sequence[Any]) -> Any:
    """In the `wanted` arguments."""
    places = [at for at, flag in enumerate(wanted) if flag]

    def partial(*chosen: Any) -> Any:
        given = dict(zip(places, chosen, strict=True))
        return function(*(given[at] if at in given else cotan.numpy.asarray(one) for at, one in enumerate(arguments)))

    return cotan.vjp(partial, *(arguments[at] for at in places))


def _pullback(function: Function, wanted: Sequence[bool]) -> Function:
    """From a function's arguments and then its seeds, to the adjoints of the `wanted` arguments."""
    return lambda *values: list(_vjp(function, wanted, values[: len(wanted)])[1](list(values[len(wanted) :])))


@functools.cache
def _autograd_function() -> Any:
    import torch

    class CotanFunction(torch.autograd.Function):
        @staticmethod
        def forward(ctx: Any, function: Function, *tensors: Any) -> tuple[Any, ...]:
            for tensor in tensors:
                if tensor.device.type != "cpu":
                    cause = f"a tensor on device '{tensor.device}' is passed to code that runs on 'cpu'"
                    raise sites.error(DeviceError, cause, "move it to the CPU first")
            ctx.function = function
            ctx.save_for_backward(*tensors)
            arrays = [tensor.numpy(force=True) for tensor in tensors]
            traced = look_into(lambda: function(*map(cotan.numpy.asarray, arrays)))
            # Backward runs the function again, unless it has effects.
            if any(ctx.needs_input_grad) and any(equation.effects for equation in traced.closure.equations):
                results, ctx.pullback = _vjp(function, ctx.needs_input_grad[1:], arrays)
            else:
                results, ctx.pullback = run(traced), None
            return tuple(torch.from_numpy(np.asarray(result)) for result in results)

        @staticmethod
        def backward(ctx: Any, *seeds: Any) -> tuple[Any, ...]:
            wanted = ctx.needs_input_grad[1:]
            taped = ctx.pullback and ctx.pullback([seed.numpy(force=True) for seed in seeds])
            if taped and not torch.is_grad_enabled():
                adjoints = (torch.from_numpy(np.asarray(adjoint)) for adjoint in taped)
            else:
                found = CotanFunction.apply(_pullback(ctx.function, wanted), *ctx.saved_tensors, *seeds)
                if taped:
                    check_same(taped, [adjoint.numpy(force=True) for adjoint in found], "a loaded function")
                adjoints = (adjoint for adjoint in found)
            return None, *(next(adjoints) if flag else None for flag in wanted)

    return CotanFunction
