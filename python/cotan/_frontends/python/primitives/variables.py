"""Primitives that save and restore a variable of loaded code, as bytes. No derivative passes through those."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from cotan._frontends.python.effects import READS, WRITES, Variable, contents_of, restore
from cotan._frontends.python.record import ArrayType, Foreign, Primitive
from cotan._frontends.python.tracer import bind

_BYTE = np.dtype(np.uint8)


def _saved(*, state: Foreign) -> list[Any]:
    return [np.frombuffer(data, _BYTE) for data in contents_of(state.variables().values()).values()]


def _restore(*saved: Any, state: Foreign) -> list[Any]:
    restore({variable: data.tobytes() for variable, data in zip(state.variables().values(), saved, strict=True)})
    return []


# A result, or an operand, for each variable of `state`. The program must also call a function that has those.
SAVE = Primitive("save", lambda *, state: state.result_types, _saved, variadic=True)
RESTORE = Primitive("restore", lambda *saved, state: [], _restore, variadic=True)


def _state(variables: Mapping[str, Variable], effects: int) -> Foreign:
    types = [ArrayType((size,), _BYTE) for _, size in variables.values()]
    return Foreign(f"{list(variables)}/{effects}", types, str, effects=effects, variables=lambda: variables)


def save_variables(variables: Mapping[str, Variable]) -> list[Any]:
    return bind(SAVE, state=_state(variables, READS))  # type: ignore[no-any-return]


def restore_variables(variables: Mapping[str, Variable], saved: Sequence[Any]) -> None:
    bind(RESTORE, *saved, state=_state(variables, READS | WRITES))
