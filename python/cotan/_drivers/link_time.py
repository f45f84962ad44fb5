"""Gathers the bitcode on a linker's command line into one unit, so that derivatives may cross files under -flto."""

import os
import re
import shlex
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cotan._drivers.supervisor import announce
from cotan._ir.llvm.module import Context, Module, is_bitcode
from cotan._ir.llvm.values import Linkage

FAT_SECTION = ".llvm.lto"
"""Where a fat object has its bitcode."""
_ARCHIVE, _THIN_ARCHIVE, _ELF_64 = b"!<arch>\n", b"!<thin>\n", b"\x7fELF\x02\x01"
_HEADER_BYTES, _NAME_FIELD, _SIZE_FIELD = 60, slice(0, 16), slice(48, 58)
_MOST_NESTED_FILES = 8
_HOOKS = re.compile(rb"enzyme_|cotan_(checkpoint|size_hint|stop_gradient|free_context)")
_SWITCHES = {"-whole-archive": ("whole", True), "-no-whole-archive": ("whole", False), "-Bdynamic": ("static", False)}
_SWITCHES |= dict.fromkeys(("-Bstatic", "-static"), ("static", True))


@dataclass(frozen=True)
class Bitcode:
    name: str
    data: bytes
    is_optional: bool
    """Whether a linker would take it only if something needs it."""

    @property
    def has_hooks(self) -> bool:
        return _HOOKS.search(self.data) is not None


def _bitcode_in(data: bytes) -> bytes | None:
    if is_bitcode(data):
        return data
    if not data.startswith(_ELF_64) or FAT_SECTION.encode() not in data:
        return None
    try:
        start, step, count, of_names = struct.unpack_from("<40xQ10xHHH", data)
        sections = [struct.unpack_from("<I20xQQ", data, start + step * index) for index in range(count)]
        names, wanted = sections[of_names][1], f"{FAT_SECTION}\0".encode()
    except (struct.error, IndexError):
        return None  # The linker will say what is wrong with it.
    found = (data[at : at + size] for name, at, size in sections if data.startswith(wanted, names + name))
    return next(filter(is_bitcode, found), None)


def _members(path: Path) -> Iterator[bytes]:
    """A thin archive has only the names of its members, relative to itself."""
    archive, start, names = path.read_bytes(), len(_ARCHIVE), b""
    while (size := (header := archive[start : start + _HEADER_BYTES])[_SIZE_FIELD].strip()).isdigit():
        start, name = start + _HEADER_BYTES, header[_NAME_FIELD].rstrip()
        is_table = name in (b"/", b"//", b"/SYM64/")
        if is_table or archive.startswith(_ARCHIVE):
            contents = archive[start : start + int(size)]
            start += int(size) + int(size) % 2
            names = contents if name == b"//" else names
            yield from [] if is_table else [contents]
        else:
            name = names[int(name[1:]) :].partition(b"/\n")[0] if name[1:].isdigit() else name.rstrip(b"/")
            member = path.parent / os.fsdecode(name)
            yield from [member.read_bytes()] if member.is_file() else []


def _expanded(words: Sequence[str], depth: int = 0) -> Iterator[str]:
    for word in words:
        if word.startswith("@") and os.path.isfile(word[1:]) and depth < _MOST_NESTED_FILES:
            try:
                yield from _expanded(shlex.split(os.fsdecode(Path(word[1:]).read_bytes())), depth + 1)
            except ValueError:
                yield word
        else:
            yield word


def _joined(words: Iterator[str]) -> Iterator[str]:
    """Gives each library and each folder of libraries one spelling."""
    for word in words:
        option, _, value = word.partition("=")
        short = {"--library": "-l", "--library-path": "-L"}.get(option, word if word in ("-l", "-L") else None)
        yield short + (value or next(words, "")) if short else word


class Link:
    """The bitcode among the inputs of a link, and the command that links all else."""

    def __init__(self, command: Sequence[str], scratch: Path) -> None:
        self.inputs: list[Bitcode] = []
        self._scratch, self._seen, self._first = scratch, set[tuple[str, bool]](), 0
        self._command = [command[0]]
        words = list(_joined(_expanded(command[1:])))
        folders = [word[2:] for word in words if word.startswith("-L")]
        state = {"whole": False, "static": False}
        for previous, word in zip(("", *words), words, strict=False):
            state.update(filter(None, [_SWITCHES.get(word.replace("--", "-", 1))]))
            paths = [] if previous == "-o" else [word]
            if word.startswith("-l"):
                self._first = self._first or len(self._command)
                suffixes = (".a",) if state["static"] else (".so", ".a")
                names = [word[3:]] if word.startswith("-l:") else [f"lib{word[2:]}{suffix}" for suffix in suffixes]
                paths = [os.path.join(folder, name) for folder in folders for name in names]
            path = next(filter(os.path.isfile, paths), None)
            self._command += self._read(word, Path(path), state["whole"]) if path else [word]

    def _read(self, word: str, path: Path, is_whole: bool) -> list[str]:
        """Takes the bitcode of one input, and gives the words that are to stand for the rest of it."""
        with path.open("rb") as file:
            start = file.read(18)
        is_archive = start.startswith((_ARCHIVE, _THIN_ARCHIVE))
        is_object = is_bitcode(start) or (start.startswith(_ELF_64) and start.endswith(b"\1\0"))
        members = list(_members(path)) if is_archive else [path.read_bytes()] if is_object else []
        found = list(map(_bitcode_in, members))
        if not any(found):
            return [word]
        self._first = self._first or len(self._command)
        is_optional = is_archive and not is_whole
        is_new = (key := (os.path.realpath(path), is_optional)) not in self._seen
        self._seen.add(key)
        self.inputs += [Bitcode(str(path), data, is_optional) for data in found if data and is_new]
        rest = [word] if is_optional else []
        for index, (member, data) in enumerate(zip(members, found, strict=True)):
            if not data and not is_optional and is_new:
                rest.append(str(self._scratch / f"member.{len(self._seen)}.{index}.o"))
                Path(rest[-1]).write_bytes(member)
        return rest

    @property
    def has_hooks(self) -> bool:
        return any(each.has_hooks for each in self.inputs)

    def command_with(self, merged: Path) -> list[str]:
        return [*self._command[: self._first], str(merged), *self._command[self._first :]]

    def merge(self, context: Context) -> Module:
        """Takes from archives, as a linker would, the members that define what is missing.

        It takes those with hooks as well, which a native object may need, unless they define something a second time.
        """
        waiting: list[tuple[Module, set[str], bool]] = []
        required = []
        for number, bitcode in enumerate(self.inputs):
            announce(f"reading {bitcode.name}")
            module = context.parse(bitcode.data, bitcode.name)
            for variable in module.variables:
                # Registrations need not have different names in different files.
                if "__enzyme_" in variable.name and not variable.is_declaration:
                    variable.name += f".{number}"
            if bitcode.is_optional:
                defined = {symbol.name for symbol in module.definitions if not symbol.is_local}
                waiting.append((module, defined, bitcode.has_hooks))
            else:
                required.append(module)
        unit, *required = required or [waiting.pop([each[2] for each in waiting].index(True))[0]]
        while True:
            for module in required:
                unit.link(module)
            missing = {symbol.name for symbol in unit.functions + unit.variables if symbol.is_declaration}
            wanted = next((entry for entry in waiting if entry[1] & missing), None)
            if wanted is None:
                taken = _strong_symbols(unit)
                wanted = next((each for each in waiting if each[2] and not taken & _strong_symbols(each[0])), None)
            if wanted is None:
                return unit
            waiting.remove(wanted)
            required = [wanted[0]]


def _strong_symbols(module: Module) -> set[str]:
    return {symbol.name for symbol in module.definitions if symbol.linkage == Linkage.EXTERNAL}
