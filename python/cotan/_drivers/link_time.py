"""Gathers the bitcode on a linker's command line into one unit, so that derivatives may cross files under -flto."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cotan._drivers.supervisor import announce
from cotan._frontends.native.jobs import Job
from cotan._ir.llvm.module import Context, Module, is_bitcode

_ARCHIVE = b"!<arch>\n"
_HEADER_BYTES, _SIZE_FIELD = 60, slice(48, 58)


@dataclass(frozen=True)
class Bitcode:
    name: str
    data: bytes
    in_archive: bool

    @property
    def has_hooks(self) -> bool:
        return any(
            name in self.data for name in (b"enzyme_", b"cotan_checkpoint", b"cotan_size_hint", b"cotan_stop_gradient")
        )


def _members(archive: bytes) -> Iterator[bytes]:
    start = len(_ARCHIVE)
    while (size := archive[start : start + _HEADER_BYTES][_SIZE_FIELD].strip()).isdigit():
        start += _HEADER_BYTES
        yield archive[start : start + int(size)]
        start += int(size) + int(size) % 2


def _input_files(job: Job) -> Iterator[str]:
    words = job.command[1:]
    folders = [word[2:] for word in words if word.startswith("-L")]
    for previous, word in zip(("", *words), words, strict=False):
        if word.startswith("-l"):
            names = [word[3:]] if word.startswith("-l:") else [f"lib{word[2:]}.so", f"lib{word[2:]}.a"]
            paths = (os.path.join(folder, name) for folder in folders for name in names)
            yield from list(filter(os.path.isfile, paths))[:1]
        elif previous != "-o" and os.path.isfile(word):
            yield word


def bitcode_inputs(job: Job) -> list[Bitcode]:
    found = []
    for name in dict.fromkeys(_input_files(job)):
        with open(name, "rb") as file:
            start = file.read(len(_ARCHIVE))
        if is_bitcode(start):
            found.append(Bitcode(name, Path(name).read_bytes(), in_archive=False))
        elif start == _ARCHIVE:
            members = filter(is_bitcode, _members(Path(name).read_bytes()))
            found += [Bitcode(name, member, in_archive=True) for member in members]
    return found


def merge(inputs: list[Bitcode], context: Context) -> Module:
    """Takes from archives, as a linker would, the members that define what is missing, and those that have hooks."""
    waiting: list[tuple[Module, set[str]]] = []
    required = []
    for number, bitcode in enumerate(inputs):
        announce(f"reading {bitcode.name}")
        module = context.parse(bitcode.data, bitcode.name)
        for variable in module.variables:
            # Registrations need not have different names in different files.
            if "__enzyme_" in variable.name and not variable.is_declaration:
                variable.name += f".{number}"
        if bitcode.in_archive and not bitcode.has_hooks:
            waiting.append((module, {symbol.name for symbol in module.definitions if not symbol.is_local}))
        else:
            required.append(module)
    unit, *required = required
    while True:
        for module in required:
            unit.link(module)
        missing = {symbol.name for symbol in unit.functions + unit.variables if symbol.is_declaration}
        wanted = next((entry for entry in waiting if entry[1] & missing), None)
        if wanted is None:
            return unit
        waiting.remove(wanted)
        required = [wanted[0]]
