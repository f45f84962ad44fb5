"""Keeps the objects that the compilers make, so that the same bitcode is not differentiated and optimized again.

The front end always runs. It has then read the headers, given its warnings and written its list of dependencies.
"""

import hashlib
import platform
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

_INSTRUMENTING = ("-fsanitize", "-fprofile", "-fxray", "-fmemory-profile", "-flto")


def _depends_on_input_alone(job: DriverJob) -> bool:
    return job.output != "-" and not any(map(_OTHER_EFFECTS.match, job.command))


def may_split(job: DriverJob) -> bool:
    """Whether its object can be joined from several. Instrumentation has tables for a whole module."""
    is_native = all(triple.startswith(platform.machine()) and "linux" in triple for triple in job.values_of("-triple"))
    is_plain = _depends_on_input_alone(job) and not any(word.startswith(_INSTRUMENTING) for word in job.command)
    return job.action == "-emit-obj" and is_native and is_plain


def compile_once(
    job: DriverJob, inputs: Sequence[bytes], settings: object, scratch: Path, build: Callable[[], str]
) -> str:
    """Has `build` write the output of a job, unless that is known already. Both give what they printed."""
    if not (_depends_on_input_alone(job) and disk.may_share()):
        return build()
    command = [word.replace(str(scratch), "") for word in job.writing(job.action or "", "").command[:-1]]
    digests = [hashlib.sha256(each).hexdigest() for each in inputs]
    key = repr((digests, command, tools.stamps(job.command[0]), settings, tuning.current()))
    output = Path(job.output)
    if (kept := disk.read(key)) is not None:
        warnings, _, code = kept.partition(b"\0")
        sys.stderr.write(warnings.decode())
        output.write_bytes(code)
        return warnings.decode()
    said = build().replace("\0", "")
    if output.is_file():
        disk.write(key, said.encode(errors="replace") + b"\0" + output.read_bytes())
    return said
