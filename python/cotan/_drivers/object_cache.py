"""Keeps the objects that the compilers make, so that the same bitcode is not differentiated and optimized again.

The front end always runs. It has then read the headers, given its warnings and written its list of dependencies.
"""

import hashlib
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from cotan import _tuning as tuning
from cotan._execution import disk
from cotan._frontends.native import tools
from cotan._frontends.native.jobs import DriverJob

# Flags with which code generation reads or writes further files, or reports on itself.
_OTHER_EFFECTS = re.compile(
    r"-(?![IDU]|main-file-name|dependency-file|f\w+-prefix-map)"
    r"([^=]*(mllvm|load|file|output|plugin|trace|bitcode|embed|stats|report|gpubinary)|.*=list=)"
)


def _depends_on_input_alone(job: DriverJob) -> bool:
    return job.output != "-" and not any(map(_OTHER_EFFECTS.match, job.command))


def compile_once(
    job: DriverJob, inputs: Sequence[bytes], settings: object, scratch: Path, build: Callable[[], str]
) -> None:
    """Has `build`, which gives what it printed, write the output of a job, unless that is known already."""
    if not (_depends_on_input_alone(job) and disk.may_share()):
        build()
        return
    command = [word.replace(str(scratch), "") for word in job.writing(job.action or "", "").command[:-1]]
    digests = [hashlib.sha256(each).hexdigest() for each in inputs]
    key = repr((digests, command, tools.stamps(job.command[0]), settings, tuning.current()))
    output = Path(job.output)
    if (kept := disk.read(key)) is not None:
        warnings, _, code = kept.partition(b"\0")
        sys.stderr.write(warnings.decode())
        output.write_bytes(code)
        return
    said = build().replace("\0", "")
    if output.is_file():
        disk.write(key, said.encode(errors="replace") + b"\0" + output.read_bytes())
