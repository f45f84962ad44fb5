"""Progress on a terminal, and Ctrl-C, while Python code waits for a compilation."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_FIRST_SECONDS, _LATER_SECONDS = 10, 30


@contextmanager
def interruptible() -> Iterator[None]:
    """The MLIR bindings turn any exception in the callback of a walk into a `RuntimeError` that quotes it."""
    try:
        yield
    except Exception as error:
        cause: BaseException | None = error
        while cause:
            if isinstance(cause, RuntimeError) and "\nKeyboardInterrupt" in str(cause):
                raise KeyboardInterrupt from None
            cause = cause.__cause__
        raise


@contextmanager
def compiling(subject: str) -> Iterator[None]:
    done, start = threading.Event(), time.monotonic()

    def report() -> None:
        pause = _FIRST_SECONDS
        while not done.wait(pause):
            print(f"cotan: compiling {subject} ({time.monotonic() - start:.0f} s)", file=sys.stderr, flush=True)
            pause = _LATER_SECONDS

    if sys.stderr is not None and sys.stderr.isatty():
        threading.Thread(target=report, daemon=True).start()
    try:
        with interruptible():
            yield
    finally:
        done.set()
