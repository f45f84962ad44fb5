"""Runs a command's work in a child process.

Native code holds the interpreter lock and may crash. Only another process can answer Ctrl-C at once, show progress,
explain a crash, and remove the temporary files whatever happens.
"""

import atexit
import contextlib
import ctypes
import mmap
import os
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from typing import IO, NoReturn

from cotan._frontends.native.tools import ended_by_signal

_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_QUIET_SECONDS = 5
_PR_SET_PDEATHSIG = 1

# The child's stage, and the program that it is waiting for.
_STAGE, _PID = struct.Struct("256s"), struct.Struct("i")
_shared = mmap.mmap(-1, _STAGE.size + _PID.size)


def announce(stage: str) -> None:
    """Says what the work is doing now, as in "reading"."""
    _STAGE.pack_into(_shared, 0, os.fsencode(stage))


def _stage() -> str:
    return os.fsdecode(_STAGE.unpack_from(_shared)[0].rstrip(b"\0")) or "starting"


def run_program(command: Sequence[str], stderr: IO[bytes] | None = None) -> int:
    """Runs a program that writes files, and so must not outlive an interruption. Gives its status."""
    announce(f"running {os.path.basename(command[0])}")
    with subprocess.Popen(command, stderr=stderr) as process:
        _PID.pack_into(_shared, _STAGE.size, process.pid)
        status = process.wait()
    _PID.pack_into(_shared, _STAGE.size, 0)
    return status


def finish_undisturbed() -> None:
    """What is left is brief, and would leave a partial file if it were cut short."""
    for number in _STOPS:
        signal.signal(number, signal.SIG_IGN)


def supervise(work: Callable[[], int]) -> NoReturn:
    """Exits with the status that `work` gives."""
    stops = [number for number in _STOPS if signal.getsignal(number) != signal.SIG_IGN]
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [*stops, signal.SIGCHLD])
    scratch = None
    # A command that needs no temporary files works without a place for them.
    with contextlib.suppress(OSError):
        scratch = tempfile.tempdir = tempfile.mkdtemp(prefix="cotan-")
    if not (child := os.fork()):
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        for number in (*stops, signal.SIGPIPE):
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        status = work()
        atexit._run_exitfuncs()
        _exit(status)
    status = _wait(child, stops)
    if scratch:
        shutil.rmtree(scratch, ignore_errors=True)
    _exit(status if status >= 0 else _explain(-status))


def _exit(status: int) -> NoReturn:
    """Taking the IR and the modules apart would take a tenth of a short run."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with contextlib.suppress(OSError):
            stream.flush()
    os._exit(status)


def _wait(child: int, stops: Sequence[int]) -> int:
    """The child's status, or the negated signal that ended it."""
    start, shown, stopped = time.monotonic(), None, 0
    while not (ended := os.waitpid(child, os.WNOHANG))[0]:
        received = signal.sigtimedwait([*stops, signal.SIGCHLD], 1)
        seconds = int(time.monotonic() - start)
        if received and received.si_signo in stops:
            stopped = received.si_signo
            os.kill(child, stopped)
        elif not received and seconds >= _QUIET_SECONDS and os.isatty(2) and shown != (_stage(), seconds // 15):
            # Whole lines, since the work's own messages and those of parallel jobs share the terminal.
            shown = _stage(), seconds // 15
            print(f"{_name()}: {_stage()} ({seconds} s)", file=sys.stderr, flush=True)
    if program := _PID.unpack_from(_shared, _STAGE.size)[0]:
        with contextlib.suppress(ProcessLookupError):
            os.kill(program, signal.SIGTERM)
    status = os.waitstatus_to_exitcode(ended[1])
    return -stopped if status and stopped else status


def _explain(cause: int) -> int:
    if cause in (*_STOPS, signal.SIGPIPE):
        if cause != signal.SIGPIPE:
            with contextlib.suppress(OSError):
                print(f"{_name()}: interrupted", file=sys.stderr)
        return 128 + cause
    print(ended_by_signal(f"while {_stage()}, {_name()}", cause), file=sys.stderr)
    return 1


def _name() -> str:
    return os.path.basename(sys.argv[0])
