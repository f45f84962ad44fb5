"""The emission of calls to NumPy and SciPy, and of factorizations."""

from collections.abc import Sequence
from typing import Any

from mlir import ir

from cotan._frontends.python.emit.module import Emitted, Emitter, as_tensor, conform, emits, tensor_type
from cotan._frontends.python.emit.structured import generic, tabulate
from cotan._frontends.python.record import ArrayType, Foreign
from cotan.dialects import cotan, cotan_linalg
from cotan.rules import build


@emits("callback")
def _callback(
    emitter: Emitter, results: Sequence[ArrayType], *operands: Emitted, function: Foreign, types: Any, batch: int
) -> list[ir.Value]:
    extents = [extent for one in results for extent in emitter.dynamic(one.shape)]
    tensors = [as_tensor(x.value) for x in operands]
    return cotan_linalg.call(function.digest, [*map(tensor_type, results)], tensors, extents, batch)


@emits("factorization")
def _factorization(emitter: Emitter, results: Any, a: Emitted, *factors: Emitted, kind: str, **options: Any) -> Any:
    return cotan_linalg.factorization(kind, a.value, [factor.value for factor in factors], **options)


@emits("unless")
def _unless(emitter: Emitter, result: ArrayType, failed: Emitted, x: Emitted, message: str) -> ir.Value:
    found, loops = failed.value, range(len(failed.shape))
    if failed.shape:
        start = build.constant(build.i1(), 0)
        (found,) = generic(
            len(loops), [(found, loops)], [(start, ())], lambda one, seen: [build.integer_op("ori", seen, one)]
        )
    cotan.fault(conform(found, build.i1()), message)
    return x.value


@emits("triangular_solve")
def _triangular_solve(emitter: Emitter, result: ArrayType, lower: Emitted, b: Emitted, adjoint: bool) -> ir.Value:
    return cotan_linalg.triangular_solve(lower.value, b.value, adjoint)


@emits("pivots")
def _pivots(emitter: Emitter, result: ArrayType, a: Emitted) -> ir.Value:
    loops = range(len(result.shape))
    return tabulate(emitter, result, [(cotan_linalg.lu_factor(a.value)[0], [*loops, loops[-1]])], lambda pivot: pivot)
