"""Does work in child processes, so that a crash or a hang costs one result."""

import ctypes
import gc
import os
import pickle
import signal
import sys
import tempfile
import traceback
from contextlib import suppress
from dataclasses import dataclass

from support.derivatives import NotSmoothError

_M_PERTURB = -6
_PR_SET_PDEATHSIG = 1


@dataclass(frozen=True)
class Outcome:
    verdict: str
    """`passed`, `unchecked`, `refused` (where that is allowed) or `failed`."""
    cause: str = ""
    """What shrinking must preserve."""
    details: str = ""


def judged(check, *arguments):
    # glibc then fills new and freed memory with a pattern, so that reading either gives wrong numbers.
    ctypes.CDLL(None).mallopt(_M_PERTURB, 0xBF)
    try:
        check(*arguments)
    except NotSmoothError as error:
        return Outcome("unchecked", details=str(error))
    except AssertionError as error:
        return Outcome("failed", "wrong", str(error))
    except Exception as error:
        return Outcome("failed", type(error).__name__, traceback.format_exc(limit=-4))
    return Outcome("passed")


@dataclass(frozen=True)
class Died:
    status: int
    """Or the negated signal."""
    said: str

    def __str__(self):
        ending = signal.strsignal(-self.status) if self.status < 0 else f"status {self.status}"
        return f"{ending}\n{self.said[-3000:]}"


def _work(function, items, seconds, pipe, output):
    try:
        # A group of its own lets the compilers that it starts be stopped with it.
        os.setpgid(0, 0)
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGALRM):
            signal.signal(number, signal.SIG_DFL)
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
        # The process ends soon, and collecting would copy all the pages that it shares with its parent.
        gc.disable()
        with open(pipe, "wb") as results:
            for item in items:
                signal.alarm(seconds)
                pickle.dump(function(item), results)
                results.flush()
        os._exit(0)
    except BaseException:
        os.write(2, traceback.format_exc(limit=-6).encode())
    finally:
        os._exit(2)


def isolated(function, items, seconds):
    """Yields `function` of each item, or `Died`. After a death, a new child goes on with the next item."""
    done = 0
    while done < len(items):
        sys.stdout.flush()
        reading, writing = os.pipe()
        with tempfile.TemporaryFile() as output, open(reading, "rb") as results:
            if not (child := os.fork()):
                _work(function, items[done:], seconds, writing, output)
            os.close(writing)
            try:
                with suppress(EOFError, pickle.UnpicklingError):
                    while done < len(items):
                        yield pickle.load(results)
                        done += 1
                os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(child, signal.SIGKILL)
                os.kill(child, signal.SIGKILL)
                status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            if done < len(items):
                output.seek(0)
                yield Died(status, output.read().decode(errors="replace"))
                done += 1
