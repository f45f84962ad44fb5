"""Time by op."""

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cotan._frontends.eager.history import mode


class Row(NamedTuple):
    name: str
    calls: int
    seconds: float


class Profile:
    """A context that times this thread's eager kernels, with the compilation of any that is new."""

    def __init__(self) -> None:
        self._rows: dict[str, Row] = {}

    def __enter__(self) -> "Profile":
        self._enclosing, mode.profile = mode.profile, self
        return self

    def __exit__(self, *exception: object) -> None:
        mode.profile = self._enclosing

    @property
    def rows(self) -> list[Row]:
        """Each op's name, calls and seconds, the slowest first. An adjoint's name ends in `.backward`."""
        return sorted(self._rows.values(), key=lambda row: -row.seconds)

    def __str__(self) -> str:
        lines = [f"{row.name:<28}{row.calls:>8}{1e3 * row.seconds:>12.3f}" for row in self.rows]
        return "\n".join([f"{'op':<28}{'calls':>8}{'total ms':>12}", *lines])

    def _add(self, name: str, seconds: float) -> None:
        _, calls, total = self._rows.get(name, (name, 0, 0.0))
        self._rows[name] = Row(name, calls + 1, total + seconds)


def timed(name: str, runner: Callable[[Sequence[Any]], list[Any]], values: Sequence[Any]) -> list[Any]:
    profile = mode.profile
    if profile is None:
        return runner(values)
    start = time.perf_counter()
    results = runner(values)
    profile._add(name, time.perf_counter() - start)
    return results
