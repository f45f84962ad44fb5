"""Writes output files whole or not at all."""

import os
import stat
import sys
from pathlib import Path

from cotan._drivers.supervisor import finish_undisturbed
from cotan.errors import CompileError, Diagnostic


def write_output(destination: str, data: bytes, executable: bool = False) -> None:
    """Writes to standard output for `-`. If writing a file fails, what was there before stays."""
    try:
        if destination == "-":
            sys.stdout.flush()
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
        elif os.path.exists(destination) and not stat.S_ISREG(os.stat(destination).st_mode):
            # A device or a pipe must not be replaced.
            Path(destination).write_bytes(data)
        else:
            _replace(Path(os.path.realpath(destination)), data, 0o777 if executable else 0o666)
    except OSError as error:
        raise CompileError(Diagnostic("", f"cannot write '{destination}': {error.strerror}")) from None


def _replace(path: Path, data: bytes, mode: int) -> None:
    finish_undisturbed()
    temporary = path.with_name(f".cotan-{os.urandom(8).hex()}")
    descriptor = os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
    try:
        with open(descriptor, "wb") as file:
            file.write(data)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
