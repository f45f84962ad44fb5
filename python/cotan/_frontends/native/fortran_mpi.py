"""Lets Flang use an MPI that was built for gfortran, whose `mpi.mod` it cannot read."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from cotan._frontends.native import tools

_MODULE = "module mpi\ninclude 'mpif.h'\nend module\n"
# Open MPI declares MPI_Sizeof for reals of 128 bits, which Flang may be built without.
_FOR_QUADS = re.compile(
    rb"^ *SUBROUTINE \w+_(?:real|complex)128_.*?END SUBROUTINE[^\n]*\n", re.MULTILINE | re.DOTALL | re.IGNORECASE
)


def with_mpi_module(command: Sequence[str], scratch: Path) -> list[str]:
    """If the command's include folders have such an MPI, puts one in front with a module made from its `mpif.h`."""
    folders = [Path(word[2:] or following) for word, following in pairwise([*command, ""]) if word.startswith("-I")]

    def find(name: str) -> Path | None:
        return next(filter(Path.is_file, (folder / name for folder in folders)), None)

    header, module = find("mpif.h"), find("mpi.mod")
    if header is None or (module is not None and b"!mod$" in module.read_bytes()[:16]):
        return list(command)
    own = scratch / "mpi"
    own.mkdir()
    if sizes := find("mpif-sizeof.h"):
        (own / sizes.name).write_bytes(_FOR_QUADS.sub(b"", sizes.read_bytes()))
        (own / header.name).write_bytes(header.read_bytes())
    (source := own / "mpi.f90").write_text(_MODULE)
    includes = [f"-I{folder}" for folder in (own, *folders)]
    tools.run([command[0], "-fc1", "-fsyntax-only", "-w", *includes, "-module-dir", str(own), str(source)])
    return [command[0], includes[0], *command[1:]]
