"""The Jacobian of a function at one point, as a matrix that can only be multiplied."""

import functools
import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.derivatives import Function, check_jacobian_types, runs_now, target_of
from cotan._api.loaded import LoadedTarget
from cotan._api.reuse import Traces
from cotan._api.sparse.decisions import decisions_of
from cotan._api.sparse.memory import Recycled
from cotan._api.staging import Input, staged, trace
from cotan._api.target import Places, Target
from cotan._api.traced import TracedTarget
from cotan._frontends.python import tree
from cotan._frontends.python.effects import Contents, contents_of, restore
from cotan._frontends.python.graph import constant
from cotan._frontends.python.record import type_of
from cotan._frontends.python.runtime import Runner
from cotan._frontends.python.tracer import Tracer, concrete, execute
from cotan.errors import DTypeError

Matrix = np.ndarray[Any, Any]


class Colours:
    """Seeds of zeros and ones: a direction for each number below `count`, with ones where `numbers` has it."""

    def __init__(self, numbers: Matrix, count: int) -> None:
        self.numbers, self.count = numbers, count

    def __len__(self) -> int:
        return self.count

    @functools.cached_property
    def seeds(self) -> Matrix:
        return (self.numbers == np.arange(self.count)[:, None]).astype(float)  # type: ignore[no-any-return]


def _run_kept(target: TracedTarget, key: Any, derive: Function, parts: Sequence[Any]) -> list[Any]:
    """`derive(target, parts)`, which is traced only once for all the calls that share the target's trace."""
    values, count = [*map(concrete, target.operands), *parts], len(target.operands)

    def on_tracers(*given: Tracer) -> Any:
        return derive(replace(target, operands=[one.current for one in given[:count]]), given[count:])

    kept: Any = target.runners
    if key not in kept:
        closure = trace(on_tracers, [Input(type_of(one)) for one in values]).closure
        kept[key] = Runner(closure.program()), [var.value for var in closure.captured]
    runner, constants = kept[key]
    return execute(runner, [*values, *constants])


class Products:
    """Rows are the elements of the results, and columns those of the arguments at `places`."""

    def __init__(
        self, f: Function, args: Sequence[Any], kwargs: dict[str, Any], places: Places, traces: dict[str, Traces[Any]]
    ) -> None:
        """`traces` has those of earlier calls, for each mode."""
        self._call, self._traces = (f, args, kwargs, places), traces
        self._is_traced = bool(kwargs) or not runs_now(f, args)
        self._targets: dict[str, Target] = {}
        self.strong_zero = False
        target = self._target("forward")
        self._before = contents_of(target.variables)
        self._after: Contents | None = None
        check_jacobian_types(target)
        self.types = tuple(target.results), tuple(target.primals)
        dtypes = {one.dtype for side in self.types for one in side}
        if others := dtypes - {np.dtype(np.float32), np.dtype(np.float64)}:
            cause = f"a sparse Jacobian needs float32 or float64, but one value is {others.pop()}"
            raise sites.error(DTypeError, cause, "convert it, or use `cotan.jacfwd`")
        self.dtype, self.epsilon = (
            np.result_type(np.float32, *dtypes),
            max((np.finfo(x).eps for x in dtypes), default=0),
        )
        rows, columns = (sum(math.prod(one.shape) for one in side) for side in self.types)
        self.shape = rows, columns
        sizes = tree.unflatten(target.primal_structure, [math.prod(one.shape) for one in target.primals])
        self.argument_sizes = [sum(tree.leaves(one)) for one in (sizes if isinstance(places, tuple) else [sizes])]

    @functools.cached_property
    def decisions(self) -> Any:
        return decisions_of(self._target("forward"))

    @property
    def can_join_nans(self) -> bool:
        """Not if the derivative is run op by op."""
        target = self._target("forward")
        return not (isinstance(target, TracedTarget) and target.program.is_unrolled)

    def _target(self, mode: str) -> Target:
        if mode not in self._targets:
            f, args, kwargs, places = self._call
            self._targets[mode] = target_of(f, args, kwargs, mode, places, needs_floats=True, traces=self._traces[mode])
        return self._targets[mode]

    def times(
        self, mode: str, seeds: Matrix | Colours, memory: Recycled | None = None, joins_nans: bool = False
    ) -> list[Matrix]:
        """Each row of `seeds` times the Jacobian in reverse mode, or times its transpose in forward mode."""
        seeded = self.types[mode == "forward"]
        bounds = list(pairwise([0, *accumulate(math.prod(one.shape) for one in seeded)]))

        # Compiled code reads a byte of the colours for each element, and not a float for each direction.
        is_coloured = isinstance(seeds, Colours) and self._is_traced
        whole = seeds if not isinstance(seeds, Colours) else seeds.numbers[None] if is_coloured else seeds.seeds
        parts = [
            np.ascontiguousarray(whole[:, first:last], None if is_coloured else one.dtype).reshape(
                len(whole), *one.shape
            )
            for one, (first, last) in zip(seeded, bounds, strict=True)
        ]
        count = len(seeds)

        def derive(target: Target, parts: Sequence[Any]) -> list[Any]:
            if is_coloured:
                lanes = cnp.arange(count, dtype=whole.dtype)
                pairs = zip(parts, seeded, strict=True)
                parts = [cnp.astype(part == lanes.reshape(-1, *[1] * one.ndim), one.dtype) for part, one in pairs]

            def directions(start: int, stop: int) -> list[Any]:
                return [part if self._is_traced else part[start:stop] for part in parts]

            return list(target.derive_each(directions, count, strong_zero=self.strong_zero, joins_nans=joins_nans))

        # However many products are taken, loaded variables end as one run leaves them.
        restore(self._before)
        target = self._target(mode)
        if isinstance(target, LoadedTarget):
            target.zeros = memory.zeros if memory else np.zeros
            stacks = derive(target, parts)
        elif isinstance(target, TracedTarget) and not (target.program.effects or target.program.is_unrolled):
            stacks = _run_kept(
                target, (count, is_coloured and whole.dtype, self.strong_zero, joins_nans), derive, parts
            )
        else:
            # A trace copies an array that it meets, but not one that is a constant already.
            stacks = staged(lambda: derive(target, [Tracer(constant(part)) for part in parts]))
        self._after = self._after or contents_of(self._before)
        restore(self._after)
        pieces = ([np.ravel(one) for one in lane] for lane in zip(*stacks, strict=True))
        return [np.asarray(one[0] if len(one) == 1 else np.concatenate(one), np.float64) for one in pieces]
