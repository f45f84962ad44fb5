"""A user's function that an adaptive method calls, and a neighbour of it that shows where derivatives need care."""

import functools
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan._api.custom import stop_gradient
from cotan._api.staging import Input, current_modes, trace
from cotan._frontends.python.primitives.calls import CALL
from cotan._frontends.python.record import Program, type_of
from cotan._frontends.python.runtime import Runner
from cotan._frontends.python.tracer import Tracer, bind
from cotan._scipy.rules import Function, is_active, must_be_traced
from cotan.errors import CotanError
from cotan.numpy._operands import literal


class NothingTraced(Exception):
    """A problem depends on no traced value, so SciPy can solve it."""


_STEPPED = {"sign", "floor", "ceil", "trunc", "rint", "fmod", "copysign", "arctan2"}


def _may_jump(program: Program) -> bool:
    """Whether it compares or rounds a float, or calls code that may."""
    types = list(program.inputs)
    for step in program.instructions:
        decides = any(types[at].is_inexact for at in step.operands) and not all(one.is_inexact for one in step.types)
        inner = (one for one in step.parameters.values() if isinstance(one, Program))
        if decides or step.parameters.get("op") in _STEPPED or any(map(_may_jump, inner)):
            return True
        types += step.types
    return bool(program.foreign)


class Family:
    """A function, as one of a family that varies with what it closes over.

    Steps that are fine for a value may be too long for its derivative, as at an equilibrium. So the difference to the
    `nearby` function, over `distance`, has its error controlled too.
    """

    def __init__(self, function: Function, examples: Sequence[Any], others: Sequence[Any] | None) -> None:
        """`others` are the method's further arguments. With None, it is traced even if nothing in it must be."""
        activity, is_plain = (
            (1 << len(current_modes())) - 1,
            others is not None and not any(map(must_be_traced, [*examples, *others])),
        )
        try:
            closure = trace(function, [Input(type_of(one), activity) for one in examples]).closure
        except CotanError:
            if is_plain and not must_be_traced(function(*examples)):
                raise NothingTraced from None
            raise
        self._program, self._exact = closure.program(), [Tracer(var) for var in closure.captured]
        if is_plain and not any(map(must_be_traced, self._exact)):
            raise NothingTraced
        self.activity = functools.reduce(operator.or_, (x.current.activity for x in self._exact), 0)
        self.is_active, self.is_traced = bool(self.activity), any(map(must_be_traced, self._exact))
        self.distance = 1e-3 if any(x.dtype == np.float32 for x in self._exact) else 1e-6
        self.frozen_values = stop_gradient(self._exact)
        self._nearby = [self.moved(x, seed) if is_active(x) else x for seed, x in enumerate(self._exact, 1)]

    @property
    def may_jump(self) -> bool:
        return _may_jump(self._program)

    def moved(self, x: Any, seed: int = 0) -> Any:
        """Each element moves by another share of itself, or up from 0."""
        x = stop_gradient(x)
        shares = 1 + cnp.sin(cnp.reshape(cnp.arange(x.size), x.shape) * 2.4 + seed) / 2
        return x + cnp.astype(self.distance * shares, x.dtype) * cnp.where(x == 0, literal(1, x.dtype), x)

    def __call__(self, *arguments: Any) -> Any:
        return bind(CALL, *arguments, *self._exact, program=self._program)[0]

    def frozen(self, *arguments: Any) -> Any:
        return self.with_frozen_values(*stop_gradient(arguments))

    def with_frozen_values(self, *arguments: Any) -> Any:
        return bind(CALL, *arguments, *self.frozen_values, program=self._program)[0]

    def on_values(self, values: Sequence[Any]) -> Function:
        """The function of NumPy values, where what it closes over has these."""
        runner, types = Runner(self._program), self._program.inputs
        return lambda *given: runner(
            [*(np.asarray(x, one.dtype)[()] for x, one in zip(given, types, strict=False)), *values]
        )[0]

    def nearby(self, *arguments: Any) -> Any:
        return bind(CALL, *stop_gradient(arguments), *self._nearby, program=self._program)[0]
