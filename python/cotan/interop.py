"""cotan's derivatives in SciPy's solvers, in PyTorch and in JAX. None of those is imported until it is used."""

import functools
import math
from collections.abc import Callable, Sequence
from itertools import compress
from typing import Any

import numpy as np

import cotan
from cotan import _sites as sites
from cotan._api.derivatives import runs_now, target_of
from cotan._api.staging import look_into, run, staged
from cotan._api.wrappers import Transformed, made_by
from cotan._frontends.loading.function import LoadedFunction
from cotan._frontends.python import tree
from cotan._frontends.python.capture.entry import interpreted
from cotan._frontends.python.effects import CHANGES
from cotan._frontends.python.graph import constant
from cotan._frontends.python.reruns import check_same
from cotan._frontends.python.tracer import Tracer
from cotan.errors import DeviceError, GraphError

__all__ = ["Objective", "jax_function", "torch_function"]

Function = Callable[..., Any]


class Objective:
    """A function `f(x, *args)` with the callbacks that `scipy.optimize` takes: `fun`, `jac`, `hess` and `hessp`.

    `jac` is the gradient of a scalar result, for `minimize`, and the Jacobian of any other, for `least_squares`. Each
    is compiled once; pass `jit=False` if `f` branches in Python on the values of its arguments. With `sparse`, the
    Jacobian and the Hessian are sparse arrays. `solve_ivp` calls `f(t, y)`, so it needs `argnums=1`.
    """

    def __init__(self, f: Function, jit: bool = True, *, sparse: bool = False, argnums: int = 0) -> None:
        is_loaded = isinstance(f, LoadedFunction)

        def result_shapes(args: Sequence[Any]) -> list[Any]:
            if isinstance(f, LoadedFunction) and runs_now(f, args):
                return [one.shape for one in target_of(f, args, {}, "forward", argnums).results]
            return [one.shape for one in look_into(lambda: interpreted(f)(*args)).closure.outputs]

        def value(*args: Any) -> Any:
            """A loaded function must not write SciPy's arrays."""
            return f.evaluate(args) if isinstance(f, LoadedFunction) and runs_now(f, args) else f(*args)

        def jacobian(*args: Any) -> Any:
            is_tall = sum(map(math.prod, result_shapes(args))) > np.size(args[argnums])
            return (cotan.jacfwd if is_tall else cotan.jacrev)(f, argnums)(*args)

        def hessian_product(*args: Any) -> Any:
            # SciPy finds an operator's dtype by applying it to a vector of integers.
            tangent = cotan.numpy.astype(args[argnums + 1], args[argnums].dtype)
            primals = (*args[: argnums + 1], *args[argnums + 2 :])
            gradient = cotan.grad(f, argnums)
            target = target_of(gradient, primals, {}, "forward", (argnums,), tangents=tangent)
            given = target.checked("tangent", [tangent], target.primal_structure, target.primals)
            return next(target.push_forward(given, False))

        def prepare(name: str, function: Function, is_traced: bool = not is_loaded) -> Function:
            prepared: Any = (
                cotan.jit(function) if is_traced and jit else Transformed(_on_arrays, function, argnums, is_traced)
            )
            prepared.recipe = getattr, (self, name)
            return prepared  # type: ignore[no-any-return]

        self._recipe = functools.partial(Objective, sparse=sparse, argnums=argnums), (f, jit)
        self.fun = prepare("fun", value if is_loaded else f)
        self.jac = prepare("jac", jacobian)
        self.fun_and_jac = prepare("fun_and_jac", cotan.value_and_grad(f, argnums))
        """For `minimize(..., jac=True)`, which then runs `f` once for both."""
        self.hess = prepare("hess", cotan.hessian(f, argnums))
        self.hessp = prepare("hessp", hessian_product)
        if sparse:
            inner = self.fun if jit and not is_loaded else f
            gradient, matrix = self.jac, cotan.sparse_jacobian(inner, argnums)
            is_scalar: dict[Any, bool] = {}

            def sparse_jacobian(*args: Any) -> Any:
                if (shape := np.shape(args[argnums])) not in is_scalar:
                    is_scalar[shape] = result_shapes(args) == [()]
                return (gradient if is_scalar[shape] else matrix)(*args)

            self.jac = prepare("jac", sparse_jacobian, is_traced=False)
            self.hess = prepare("hess", cotan.sparse_hessian(inner, argnums), is_traced=False)

    def __reduce__(self) -> Any:
        return self._recipe


def _on_arrays(function: Function, place: int, is_traced: bool, *args: Any) -> Any:
    def call() -> Any:
        return interpreted(function)(*args[:place], cotan.numpy.asarray(args[place]), *args[place + 1 :])

    return staged(call) if is_traced else call()


def _split(
    args: Any, kwargs: Any, is_array: Callable[[Any], bool], f: Function
) -> tuple[list[Any], Function, Function]:
    """Another library's arrays among the arguments; `f` from just those to a list; and from that list to its result."""
    leaves, structure = tree.flatten((args, kwargs))
    places = [at for at, leaf in enumerate(leaves) if is_array(leaf)]
    outputs: list[tree.Structure] = []
    # A pullback runs later, and must neither keep the tensors alive nor see later changes to the arrays.
    others = [None if at in places else x.copy() if isinstance(x, np.ndarray) else x for at, x in enumerate(leaves)]

    def on_arrays(*arrays: Any) -> list[Any]:
        given = dict(zip(places, arrays, strict=True))
        args, kwargs = tree.unflatten(structure, [given.get(at, leaf) for at, leaf in enumerate(others)])
        results, output = tree.flatten(interpreted(f)(*args, **kwargs))
        outputs[:] = [output]
        return results

    return [leaves[at] for at in places], on_arrays, lambda results: tree.unflatten(outputs[0], results)


def torch_function(f: Function) -> Function:
    """`f` as an op on PyTorch's CPU tensors, which PyTorch can differentiate in reverse mode to any order.

    Tensors may be nested in tuples, lists and dicts, and other arguments are passed on as they are.
    """
    import torch

    @made_by(torch_function, f)
    def on_tensors(*args: Any, **kwargs: Any) -> Any:
        tensors, on_arrays, rebuild = _split(args, kwargs, lambda leaf: isinstance(leaf, torch.Tensor), f)
        return rebuild(_autograd_function().apply(on_arrays, *tensors))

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


def jax_function(f: Function) -> Function:
    """`f` as an op on JAX's arrays, which JAX can compile, map, and differentiate in both modes to any order.

    Arrays may be nested in tuples, lists and dicts, and other arguments are passed on as they are.
    """
    import jax

    @made_by(jax_function, f, traceable=False)
    def on_jax_arrays(*args: Any, **kwargs: Any) -> Any:
        arrays, on_arrays, rebuild = _split(args, kwargs, lambda leaf: isinstance(leaf, jax.Array), f)
        return rebuild(_jax_primitive().bind(*arrays, function=on_arrays))

    return on_jax_arrays


@functools.cache
def _jax_primitive() -> Any:
    """One primitive calls any function, and so its tangent, its transpose and its batched form too."""
    import jax
    from jax.extend.core import Primitive
    from jax.interpreters import ad, batching, mlir

    def traced(function: Function, arrays: Sequence[Any]) -> Any:
        found = look_into(lambda: function(*(Tracer(constant(np.array(x))) for x in arrays)))
        if any(equation.effects & CHANGES for equation in found.closure.equations):
            cause = "JAX may drop or repeat a call, so it cannot make one that changes a loaded function's state"
            raise sites.error(GraphError, cause, "pass that state as arguments")
        return found

    def types(*arguments: Any, function: Function) -> list[Any]:
        outputs = traced(function, [np.ones(one.shape, one.dtype) for one in arguments]).closure.outputs
        return [jax.core.ShapedArray(one.shape, jax.dtypes.canonicalize_dtype(one.dtype)) for one in outputs]

    def on_host(*arrays: Any, function: Function) -> list[Any]:
        results = map(np.asarray, run(traced(function, arrays)))
        return [x.astype(jax.dtypes.canonicalize_dtype(x.dtype)) for x in results]

    def compiled(*arrays: Any, function: Function) -> Any:
        return jax.pure_callback(
            functools.partial(on_host, function=function), types(*arrays, function=function), *arrays
        )

    def tangent(primals: Sequence[Any], tangents: Sequence[Any], *, function: Function) -> Any:
        moving = [at for at, one in enumerate(tangents) if type(one) is not ad.Zero]
        results = primitive.bind(*primals, function=function)
        varying = [jax.numpy.issubdtype(result.dtype, np.inexact) for result in results]

        def pushed(*values: Any) -> list[Any]:
            def partial(*chosen: Any) -> Any:
                given = dict(zip(moving, chosen, strict=True))
                return list(compress(function(*(given.get(at, values[at]) for at in range(count))), varying))

            return cotan.jvp(partial, [values[at] for at in moving], values[count:])[1]  # type: ignore[no-any-return]

        count = len(primals)
        found = iter(primitive.bind(*primals, *(tangents[at] for at in moving), function=pushed))
        zeros = [ad.Zero(jax.typeof(result).to_tangent_aval()) for result in results]
        return results, [next(found) if flag else zero for flag, zero in zip(varying, zeros, strict=True)]

    def transpose(seeds: Sequence[Any], *arguments: Any, function: Function) -> list[Any]:
        wanted = list(map(ad.is_undefined_primal, arguments))
        known = [np.zeros(x.aval.shape, x.aval.dtype) if flag else x for x, flag in zip(arguments, wanted, strict=True)]

        def transposed(*values: Any) -> list[Any]:
            # cotan's adjoints of complex values are the conjugates of JAX's.
            results, pullback = _vjp(function, wanted, values[: len(wanted)])
            given = [x.conj().astype(like.dtype) for x, like in zip(values[len(wanted) :], results, strict=True)]
            return [adjoint.conj() for adjoint in pullback(given)]

        found = iter(primitive.bind(*known, *map(ad.instantiate_zeros, seeds), function=transposed))
        return [next(found) if flag else None for flag in wanted]

    def batched(arrays: Sequence[Any], axes: Sequence[Any], *, function: Function) -> Any:
        results = primitive.bind(*arrays, function=cotan.vmap(function, tuple(axes)))
        return results, [0] * len(results)

    primitive = Primitive("cotan_call")
    primitive.multiple_results = True
    primitive.def_impl(lambda *arrays, function: list(map(jax.numpy.asarray, on_host(*arrays, function=function))))
    primitive.def_abstract_eval(types)
    mlir.register_lowering(primitive, mlir.lower_fun(compiled, multiple_results=True))
    ad.primitive_jvps[primitive], ad.primitive_transposes[primitive] = tangent, transpose
    batching.primitive_batchers[primitive] = batched
    return primitive
