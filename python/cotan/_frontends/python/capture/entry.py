"""How the transforms run the user's functions."""

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from cotan._frontends.python.arrays import Tracer
from cotan._frontends.python.capture import branches, machine, plain
from cotan._frontends.python.capture.guards import Guards
from cotan._frontends.python.capture.session import OPEN_EXTENTS, CaptureSession, in_vain
from cotan._frontends.python.graph import Graph, Misprediction, Var, state
from cotan._frontends.python.primitives import MISPREDICTED
from cotan._frontends.python.primitives.linalg import CHOLESKY, SOLVE
from cotan._frontends.python.record import symbols_in
from cotan._frontends.python.tracer import peek
from cotan.errors import Diagnostic, IndexingError, RuntimeFault, TracedBranchError

Function = Callable[..., Any]
Result = TypeVar("Result")
_MOST_IN_VAIN = 4096


@contextmanager
def in_session(
    captures: bool = True, excluded: frozenset[Any] = frozenset(), skips: int = 0
) -> Iterator[CaptureSession]:
    """The session of the outermost transform, which is begun here if there is none."""
    if state.session is not None:
        yield state.session
        return
    state.session = CaptureSession(machine.call, captures, excluded, skips)
    try:
        yield state.session
    finally:
        state.session = None


def attempted(transform: Callable[[], Result], failure: Exception | None = None) -> Result:
    """Runs a transform. If what was captured proves not to stand for the function, runs it again with less captured.

    `failure` is the fault of an earlier trace's code for the same call.
    """
    if state.session is not None:
        return transform()
    excluded, captures, skips = frozenset[Any](), failure is None, 0
    opened: set[Any] = set()
    while True:
        with in_session(captures, excluded, skips) as session:
            if failure is not None:
                _note(session, "a loop or a branch is not captured" if captures else "nothing is captured", failure)
            try:
                result = transform()
            except Exception as error:
                skips = max(skips, session.outputs)
                if isinstance(error, Misprediction) and not error.arguments <= excluded and not session.effects:
                    excluded |= error.arguments
                    continue
                if failure is not None and not captures and isinstance(error, TracedBranchError):
                    raise failure from None
                if not captures or session.effects or not is_misprediction(error, session.guards):
                    raise
                # Only while tracing is it known which arrays were in doubt.
                suspects = {OPEN_EXTENTS} if session.guards.has_open_extents else session.suspects
                captures = not suspects <= excluded and (MISPREDICTED not in str(error) or OPEN_EXTENTS in suspects)
                failure, excluded, opened = error, excluded | suspects, opened or session.open_places
            else:
                # Python will run for later calls too, which need not try this again.
                if opened and captures and not session.guards.suffice and len(in_vain) < _MOST_IN_VAIN:
                    in_vain.update(opened)
                return result


def _note(session: CaptureSession, text: str, failure: Exception) -> None:
    found = getattr(failure, "diagnostic", None) or Diagnostic("", str(failure))
    session.note(f"{text}, since {found.cause.removeprefix(MISPREDICTED)}", found.where)


def is_misprediction(error: Exception, guards: Guards) -> bool:
    if guards.has_open_extents:
        return True
    return isinstance(error, Misprediction) or (
        isinstance(error, (IndexingError, RuntimeFault)) and guards.has_handlers
    )


def retrying(transform: Function) -> Function:
    @functools.wraps(transform)
    def call(*args: Any, **kwargs: Any) -> Any:
        return attempted(lambda: transform(*args, **kwargs))

    return call


def interpreted(f: Function) -> Function:
    """`f`, which under a trace is run by the interpreter. Any function of the user's must be called through this."""

    def call(*args: Any, **kwargs: Any) -> Any:
        session = state.session
        if session is None or state.graph is None:
            return f(*args, **kwargs)
        session.has_begun = True
        if not session.depth:
            session.watch((*args, *kwargs.values()))
        try:
            return machine.call(session.watch(f), args, kwargs)
        except Exception as error:
            raise error.with_traceback(machine.without_interpreter(error.__traceback__))  # noqa: B904

    return call


def adopted(tree: Any) -> Any:
    """Containers that a transform has made for the function are the function's own."""
    return tree if state.session is None else plain.own_results(tree)


def finish(graph: Graph, outputs: Sequence[Var]) -> None:
    """Called at the end of a transform's function, while its graph is open."""
    session = state.session
    if session.guards.has_open_extents:
        defined = {one.parameters.get("symbol") for one in graph.equations}
        if branches.open_call(graph.equations) or not defined.isdisjoint(symbols_in([var.shape for var in outputs])):
            session.need_extents()
    if session.refusal is not None:
        raise session.refusal
    session.finish(graph)
    checks = [one.results[0] for one in graph.equations if one.primitive in (CHOLESKY, SOLVE)]
    used = {*outputs, *(operand for one in graph.equations for operand in one.operands)} if checks else set()
    for var in checks:
        # The compiler would drop it, and with it the error that NumPy raises.
        if var not in used:
            peek(var)

    def number(value: Any) -> Any:
        """A plain value that the function has kept somewhere gets its value, as in a list of losses."""
        if type(value) is not Tracer or not value.is_number or value.current.graph not in (graph, None):
            return value
        if value.current.activity and not value.weak:
            return value
        found = peek(value.current)
        return value if found is None else plain.value_of(value)

    for place in session.escapes:
        if (new := plain.mapped(number, old := place.get())) is not old:
            place.set(new)
