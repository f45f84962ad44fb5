"""Room to recurse over nested IR, which both MLIR and the engine do."""

import resource
import threading
from collections.abc import Callable
from typing import TypeVar

from cotan._recursion import deep_recursion

_Result = TypeVar("_Result")
_STACK_BYTES = 512 << 20
_RECURSION_LIMIT = 50_000


def on_large_stack(work: Callable[[], _Result]) -> _Result:
    results: list[_Result] = []
    errors: list[BaseException] = []

    def run() -> None:
        try:
            with deep_recursion(_RECURSION_LIMIT):
                results.append(work())
        except BaseException as error:
            errors.append(error)

    # Under `ulimit -v`, the libraries need the room more.
    space = resource.getrlimit(resource.RLIMIT_AS)[0]
    previous = threading.stack_size(_STACK_BYTES if space == resource.RLIM_INFINITY else min(_STACK_BYTES, space // 16))
    worker = threading.Thread(target=run, daemon=True)
    worker.start()
    threading.stack_size(previous)
    worker.join()
    if errors:
        raise errors[0]
    return results[0]
