"""What every command runs under: a large stack, and a report in place of a traceback."""

import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from cotan.errors import CompileError, CotanError

_Result = TypeVar("_Result")
_STACK_BYTES = 512 << 20
_RECURSION_LIMIT = 50_000
_PROGRESS_SECONDS = 15


def on_large_stack(work: Callable[[], _Result]) -> _Result:
    """MLIR recurses over nested IR. The second thread also lets this one answer Ctrl-C and show progress."""
    outcome: Future[_Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    sys.setrecursionlimit(_RECURSION_LIMIT)
    previous = threading.stack_size(_STACK_BYTES)
    worker = threading.Thread(target=run, daemon=True)
    worker.start()
    threading.stack_size(previous)
    start, reported = time.monotonic(), 0
    while worker.is_alive():
        elapsed = int(time.monotonic() - start)
        if elapsed >= reported + _PROGRESS_SECONDS and sys.stderr.isatty():
            print(f"{os.path.basename(sys.argv[0])}: still working after {elapsed} s", file=sys.stderr)
            reported = elapsed
        # A signal may be delivered to either thread, and is handled only when this one wakes.
        worker.join(0.1)
    return outcome.result()


def report(error: BaseException) -> None:
    if os.environ.get("COTAN_TRACEBACK"):
        traceback.print_exception(error)
    if isinstance(error, CompileError):
        print(error, file=sys.stderr)
    elif isinstance(error, CotanError):
        print(f"error: {error}", file=sys.stderr)
    else:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{frame.filename}:{frame.lineno}:1"
        print(f"{where}: error: {type(error).__name__}: {error}", file=sys.stderr)
        print(f"{where}: note: this is a bug in a plugin or in cotan; COTAN_TRACEBACK=1 shows more", file=sys.stderr)
