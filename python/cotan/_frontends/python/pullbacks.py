"""A run of a program that keeps its tape, so that its pullback need not run it again."""

import contextlib
import weakref
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import compress
from typing import Any, Protocol

import numpy as np

from cotan._execution.frames import EntryFrame
from cotan._frontends.python import sizes
from cotan._frontends.python.callbacks import VALUES_TIE
from cotan._frontends.python.effects import READS, Variable
from cotan._frontends.python.primitives.calls import ADJOINT_ENTRY, AUGMENTED, TAPE, derivative_program
from cotan._frontends.python.primitives.layout import Flags
from cotan._frontends.python.record import Program
from cotan._frontends.python.reruns import Rerun, check_same
from cotan._frontends.python.runtime import Runner, entry_pair, frame_of, specific_error
from cotan.errors import CompileError, CotanError, RuntimeFault

# The programs whose halves could not be built, which would fail as slowly each time.
_without_halves: set[tuple[str, int]] = set()


SecondHalf = Callable[[Mapping[int, Any]], list[Any]]


class Reversible(Protocol):
    """Reverse mode in two calls, for the adjoints of `inputs`. Seeds go by the positions of outputs."""

    inputs: tuple[bool, ...]
    effects: int
    variables: Collection[Variable]

    def start(self, values: Sequence[Any]) -> tuple[list[Any], SecondHalf | None]:
        """The outputs, and the second half, which must be called once. A seed that it is not given is zero."""

    def whole(self, wanted: Flags, seeded: Sequence[int], keep: bool) -> Any:
        """A function from the values and then the seeds to the adjoints; after the outputs, if `keep`."""


class Halves:
    """Those of a program, with a seed for each of `outputs`."""

    def __init__(self, runner: Runner, inputs: Flags, outputs: Flags, **options: Any) -> None:
        self.runner, self.inputs, self.outputs, self.options = runner, tuple(inputs), tuple(outputs), options
        program, flags = runner.program, {"inputs": self.inputs, "outputs": self.outputs}
        self.effects = program.effects
        self.variables: Collection[Variable] = program.variables.values()
        self._first = Program.of(AUGMENTED, program.inputs, None, program=program, **flags, **options)
        self._seeds = dict(compress(enumerate(program.output_types), outputs))
        # It serves only to lay out a frame.
        second = Program([*program.inputs, *self._seeds.values(), TAPE], [], [], [*compress(program.inputs, inputs)])
        self._frames = frame_of(self._first, runner.symbols), frame_of(second, runner.symbols)

    def start(self, values: Sequence[Any]) -> tuple[list[Any], SecondHalf | None]:
        key, entries = (self._first.digest, len(self.runner.symbols)), None
        # What the halves lack, one piece may have. If not, the error belongs to the pullback, which may never run.
        if key not in _without_halves and any(self.inputs) and any(self.outputs):
            try:
                entries = entry_pair(self._first, key[1], ADJOINT_ENTRY)
            except CompileError:
                _without_halves.add(key)
        if entries is None:
            return self.runner(values), None
        tape, *results = _call(self._frames[0], entries[0], values)

        def finish(seeds: Mapping[int, Any]) -> list[Any]:
            given = [seeds[at] if at in seeds else self._zeros(*one) for at, one in self._seeds.items()]
            return _call(self._frames[1], entries[1], [*values, *given, tape])

        return results, finish

    def whole(self, wanted: Flags, seeded: Sequence[int], keep: bool) -> Runner:
        runner, key = self.runner, ("again", tuple(wanted), tuple(seeded), keep)
        if key not in runner.derived:
            outputs = [at in seeded for at in range(len(runner.program.outputs))]
            program = derivative_program(runner.program, "reverse", wanted, outputs, keep, **self.options)
            runner.derived[key] = Runner(program, runner.symbols)
        return runner.derived[key]  # type: ignore[no-any-return]

    def _zeros(self, shape: sizes.Shape, dtype: np.dtype[Any]) -> Any:
        return np.zeros([sizes.evaluate(extent, self.runner.symbols) for extent in shape], dtype)[()]


def _call(frame: EntryFrame, entry: Any, values: Sequence[Any]) -> list[Any]:
    try:
        return frame.call(entry, values)
    except RuntimeFault as fault:
        raise specific_error(fault) from None


class RecordedRun:
    """Runs a program on `values`, which must not change afterwards. Its tape serves one pullback."""

    def __init__(self, halves: Reversible, values: Sequence[Any]) -> None:
        self._halves, self.rerun = halves, Rerun(halves.effects, halves.variables)
        self.results, finish = halves.start(values)
        self._expected = None if self.rerun.is_exact else [np.array(result) for result in self.results]
        # Unlike `__del__`, a finalizer keeps the compiled code loaded when it is garbage together with this.
        self._tape: Any = finish and weakref.finalize(self, _discard, finish)
        if self._tape:
            self._tape.atexit = False

    def from_tape(self, wanted: Flags, seeds: Mapping[int, Any]) -> list[Any] | None:
        """The adjoints of the `wanted` inputs, from seeds by the positions of outputs. None if the tape is gone."""
        unused = self._tape and self._tape.detach()
        if not unused:
            return None
        # Checkpoints and custom rules may read the variables again.
        is_read = self._halves.effects == READS and not self.rerun.is_current()
        with self.rerun.again() if is_read else contextlib.nullcontext():
            try:
                adjoints = unused[2][0](seeds)
            except RuntimeFault as fault:
                # At a tie of eigenvalues, only a run of the whole can find the limit.
                if VALUES_TIE not in str(fault) or self._halves.effects:
                    raise
                return None
        return list(compress(adjoints, compress(wanted, self._halves.inputs)))

    def by_running_again(self, wanted: Flags, seeded: Sequence[int], run: Callable[[Runner], list[Any]]) -> list[Any]:
        """`run` calls its argument on the values and the seeds."""
        expected = self._expected or []
        whole = self._halves.whole(wanted, seeded, bool(expected))
        with self.rerun.again():
            results = run(whole)
        check_same(expected, [getattr(one, "_elements", one) for one in results[: len(expected)]], "a loaded function")
        return results[len(expected) :]


def _discard(finish: SecondHalf) -> None:
    """Only the second half frees the tape and what hangs from it, so it always runs."""
    with contextlib.suppress(CotanError):
        finish({})
