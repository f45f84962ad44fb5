"""What every command runs under: a supervisor, and a report in place of a traceback."""

import os
import sys
import traceback
from collections.abc import Callable
from typing import NoReturn

from cotan._drivers import startup, supervisor
from cotan.errors import CompileError, CotanError


def run(work: Callable[[], int]) -> NoReturn:
    """Exits with the status that `work` gives, or with 1 if it raises."""

    def guarded() -> int:
        try:
            startup.tune_process()
            return work()
        except BaseException as error:
            _report(error)
            return 1

    supervisor.supervise(guarded)


def _report(error: BaseException) -> None:
    if os.environ.get("COTAN_TRACEBACK"):
        traceback.print_exception(error)
    if isinstance(error, CompileError):
        print(error, file=sys.stderr)
    elif isinstance(error, CotanError | OSError):
        print(f"error: {error}", file=sys.stderr)
    elif isinstance(error, MemoryError):
        print("error: out of memory", file=sys.stderr)
    else:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{frame.filename}:{frame.lineno}:1"
        print(f"{where}: error: {type(error).__name__}: {error}", file=sys.stderr)
        print(f"{where}: note: this is a bug in a plugin or in cotan; COTAN_TRACEBACK=1 shows more", file=sys.stderr)
