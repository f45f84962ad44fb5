"""Calls a gradient that has been compiled before, with no session, where its arguments are arrays and numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from cotan._api.reuse import remember
from cotan._api.traced import TracedTarget
from cotan._frontends.python.graph import state
from cotan._frontends.python.tracer import execute
from cotan.errors import CotanError
from cotan.numpy._operands import PYTHON_SCALARS, SUPPORTED


class PlainGradients:
    """`places` are the positions of the arguments that are differentiated."""

    def __init__(self, places: Sequence[int], keeps_results: bool) -> None:
        self._places, self._request = places, (keeps_results, True)
        self._targets: dict[Any, TracedTarget] = {}

    def _key(self, args: Sequence[Any], others: list[Any]) -> Any:
        key: Any = (state.rule_sets,)
        for at, one in enumerate(args):
            if type(one) is np.ndarray and one.dtype in SUPPORTED:
                key += one.shape, one.dtype, one.strides
                others += [one] * (at not in self._places)
            elif type(one) in PYTHON_SCALARS or isinstance(one, np.number):
                key += (type(one),) if at in self._places else (type(one), repr(one))
            else:
                return None
        return key if len(others) < 2 or len({*map(id, others)}) == len(others) else None

    def add(self, args: Sequence[Any], target: Any) -> None:
        """After a call of `target` has succeeded."""
        is_kept = target.kept and self._request in target.runners and not target.program.effects
        if is_kept and (key := self._key(args, [])):
            remember(self._targets, key, replace(target, operands=[]), 64)

    def call(self, args: Sequence[Any]) -> tuple[TracedTarget, Iterator[Any]] | None:
        """The target and what its `gradient` gives; or None, if the call must take the long way."""
        others: list[Any] = []
        target = self._targets.get(self._key(args, others)) if self._targets else None
        if target is None or target.kept is None:
            return None
        (guards, constants), leaves = target.kept, [args[at] for at in self._places]
        if not guards.hold(others + leaves):
            return None
        leaves += [guards.value_of(var, others) for var in constants]
        try:
            return target, iter(execute(target.runners[self._request], [*leaves, 1.0]))
        except CotanError:
            return None
