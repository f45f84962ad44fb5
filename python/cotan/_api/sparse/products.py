"""The Jacobian of a function at one point, as a matrix that can only be multiplied."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from cotan import _sites as sites
from cotan._api.derivatives import Function, check_jacobian_types, runs_now, target_of
from cotan._api.reuse import Traces
from cotan._api.staging import staged
from cotan._api.target import Places, Target
from cotan._frontends.python import tree
from cotan._frontends.python.effects import Contents, contents_of, restore
from cotan._frontends.python.graph import constant
from cotan._frontends.python.tracer import Tracer
from cotan.errors import DTypeError

Matrix = np.ndarray[Any, Any]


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

    def _target(self, mode: str) -> Target:
        if mode not in self._targets:
            f, args, kwargs, places = self._call
            self._targets[mode] = target_of(f, args, kwargs, mode, places, needs_floats=True, traces=self._traces[mode])
        return self._targets[mode]

    def times(self, mode: str, seeds: Matrix) -> list[Matrix]:
        """Each row of `seeds` times the Jacobian in reverse mode, or times its transpose in forward mode."""
        seeded = self.types[mode == "forward"]
        bounds = pairwise([0, *accumulate(math.prod(one.shape) for one in seeded)])
        parts = [
            np.ascontiguousarray(seeds[:, start:stop], one.dtype).reshape(len(seeds), *one.shape)
            for one, (start, stop) in zip(seeded, bounds, strict=True)
        ]

        def directions(start: int, stop: int) -> list[Any]:
            # A trace copies an array that it meets, but not one that is a constant already.
            return [Tracer(constant(part)) if self._is_traced else part[start:stop] for part in parts]

        def derive() -> list[Any]:
            return list(target.derive_each(directions, len(seeds), self.strong_zero))

        # However many products are taken, loaded variables end as one run leaves them.
        restore(self._before)
        target = self._target(mode)
        stacks = staged(derive) if self._is_traced else derive()
        self._after = self._after or contents_of(self._before)
        restore(self._after)
        pieces = ([np.ravel(one) for one in lane] for lane in zip(*stacks, strict=True))
        return [np.asarray(one[0] if len(one) == 1 else np.concatenate(one), np.float64) for one in pieces]
