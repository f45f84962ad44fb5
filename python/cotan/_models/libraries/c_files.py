"""The C library's input and output."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from mlir import ir

from cotan._models.libraries.declared import (
    ANY_FILE,
    KEYBOARD,
    PROCESS,
    SCREEN,
    Fills,
    ReturnsWithin,
    Scans,
    ThroughPointers,
    addresses,
    as_size,
    callee,
    constant_text,
    declared,
    i32,
    is_not_null,
    named,
    size_if,
    text_size,
    uses,
)
from cotan.rules import Bytes, Channel, Effects, Numbers, build, inactive, register

_CONVERSION = re.compile(r"%(\*?)(\d*)(hh|ll|[hlLjzt]?)(\[\^?\]?[^\]]*\]|.)", re.DOTALL)
_INTEGER_SIZES = {"hh": 1, "h": 2, "": 4}
_FLOAT_SIZES = {"": 4, "l": 8, "L": 16}


def stream(handle: ir.Value) -> Channel:
    def number() -> ir.Value:
        return build.call_library("__cotan_file_descriptor", [handle], [i32()])[0]

    return Channel("stream", handle, descriptor=number, may_be_memory=True)


def descriptor(number: ir.Value) -> Channel:
    standard = {0: KEYBOARD, 1: SCREEN, 2: SCREEN, None: None}.get(build.constant_value(number))
    return standard or Channel("descriptor", number, descriptor=lambda: build.to_integer(number, i32()))


declared("printf vprintf __printf_chk __vprintf_chk puts putchar perror")(uses(SCREEN))
declared("getchar")(uses(KEYBOARD))
declared("remove rename unlink")(uses(PROCESS))


@declared("fprintf __fprintf_chk")
def print_to_stream(op: ir.OpView, effects: Effects) -> None:
    handle, *values = op.operands
    effects.sends(stream(handle), *values)


@declared("vfprintf __vfprintf_chk")
def print_list_to_stream(op: ir.OpView, effects: Effects) -> None:
    handle, *_, format, values = op.operands
    effects.sends(stream(handle), format, Numbers(values))


@declared("dprintf")
def print_to_descriptor(op: ir.OpView, effects: Effects) -> None:
    number, *values = op.operands
    effects.sends(descriptor(number), *values)


@declared("fputs fputc putc ungetc")
def put(op: ir.OpView, effects: Effects) -> None:
    effects.sends(stream(op.operands[1]), op.operands[0])


@declared("fwrite")
def write_to_stream(op: ir.OpView, effects: Effects) -> None:
    effects.sends(stream(op.operands[3]), Bytes(op.operands[0]))


@declared("write pwrite pwrite64")
def write_to_descriptor(op: ir.OpView, effects: Effects) -> None:
    effects.sends(descriptor(op.operands[0]), Bytes(op.operands[1]))


@declared("fflush fclose pclose feof ferror clearerr fseek fseeko fseeko64 ftell ftello ftello64 rewind fileno")
def handle_stream(op: ir.OpView, effects: Effects) -> None:
    effects.sends(stream(op.operands[0]))


@declared("close lseek lseek64 fsync isatty")
def handle_descriptor(op: ir.OpView, effects: Effects) -> None:
    effects.sends(descriptor(op.operands[0]))


@declared("fopen fopen64")
def open_stream(op: ir.OpView, effects: Effects) -> None:
    effects.opens(stream(op.results[0]), op.operands[0])


@declared("open open64")
def open_descriptor(op: ir.OpView, effects: Effects) -> None:
    effects.sends(PROCESS)
    for result in op.results:
        effects.opens(descriptor(result), op.operands[0])


@declared("mmap mmap64", family=ThroughPointers)
def map_file(op: ir.OpView, effects: Effects) -> None:
    effects.receives(replace(descriptor(op.operands[4]), is_mapped=True), Bytes(op.results[0]))


@declared("tmpfile tmpfile64")
def open_temporary(op: ir.OpView, effects: Effects) -> None:
    effects.opens(stream(op.results[0]))


@declared("system popen")
@declared("_FortranAExecuteCommandLine", family=ThroughPointers)
def run_program(op: ir.OpView, effects: Effects) -> None:
    """It may make its output from its command line, and from any file."""
    effects.sends(ANY_FILE, Numbers(op.operands[0]) if "Fortran" in callee(op) else op.operands[0], ANY_FILE)


@declared(
    "setbuf setvbuf mkdir access stat stat64 getcwd gethostname localtime localtime_r gmtime ctime",
    family=ThroughPointers,
)
def ask_system(op: ir.OpView, effects: Effects) -> None:
    effects.receives(PROCESS, *addresses(list(op.operands)))


@declared("fgetc getc")
def get(op: ir.OpView, effects: Effects) -> None:
    effects.receives(stream(op.operands[0]), op.results[0])


@declared("fgets", writes=[0], family=ReturnsWithin)
def get_line(op: ir.OpView, effects: Effects) -> None:
    text, size, handle = op.operands
    effects.converts(text, stream(handle), replaces=True)
    effects.returns(text, or_null=True)
    effects.overwrites(text, lambda: size_if(is_not_null(op.results[0]), lambda: as_size(size)))


def _read_stream(op: ir.OpView, effects: Effects) -> None:
    effects.receives(stream(op.operands[3]), Bytes(op.operands[0]))


def _read_descriptor(op: ir.OpView, effects: Effects) -> None:
    effects.receives(descriptor(op.operands[0]), Bytes(op.operands[1]))


register(Fills(_read_stream, 0, lambda values: build.integer_op("muli", values[1], values[-1])), *named("fread"))
register(
    Fills(_read_descriptor, 1, lambda values: build.integer_op("maxsi", values[-1], 0)), *named("read pread pread64")
)


def _scanned_sizes(format: str, targets: Sequence[ir.Value], count: ir.Value) -> Iterator[int | Callable[[], ir.Value]]:
    """What each conversion writes, up to the first that is not known. Text has a size only if it was assigned."""

    def if_assigned(target: ir.Value, position: int) -> Callable[[], ir.Value]:
        return lambda: size_if(build.compare("sgt", count, position), lambda: text_size(target))

    conversions = [each[1:] for each in _CONVERSION.findall(format) if not each[0] and each[3] != "%"]
    assigned = 0
    for (width, length, letter), target in zip(conversions, targets, strict=False):
        if letter in "diouxXn":
            yield _INTEGER_SIZES.get(length, 8)
        elif letter in "aefgAEFG" and length in _FLOAT_SIZES:
            yield _FLOAT_SIZES[length]
        elif letter[0] in "cs[" and not length:
            yield int(width or 1) if letter == "c" else if_assigned(target, assigned)
        else:
            return
        assigned += letter != "n"


def _scanf(name: str) -> str:
    return f"{name} __isoc99_{name} __isoc23_{name}"


@declared(_scanf("scanf"), writes=slice(1, None), family=Scans)
@declared(_scanf("fscanf"), writes=slice(2, None), family=Scans)
def scan_stream(op: ir.OpView, effects: Effects) -> None:
    operands = list(op.operands)
    source = stream(operands.pop(0)) if callee(op).endswith("fscanf") else KEYBOARD
    format, *targets = operands
    effects.receives(source, *map(Numbers, addresses(targets)))
    for count in op.results:
        sizes = _scanned_sizes(constant_text(format) or "", targets, count)
        for target, size in zip(targets, sizes, strict=False):
            effects.overwrites(target, size)


@declared(_scanf("sscanf"), writes=slice(2, None), family=Scans)
def scan_text(op: ir.OpView, effects: Effects) -> None:
    text, _, *targets = op.operands
    for target in addresses(targets):
        effects.converts(Numbers(target), text)


_CHECKS = "write_file read_file forget_files stream_descriptor file_descriptor name_buffer named_descriptor"
inactive(*named(" ".join(f"__cotan_{name}" for name in _CHECKS.split())))
