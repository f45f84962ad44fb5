"""The bytes that library calls on text touch, so that a checkpointed loop can log them as it does loads and stores."""

import re
from collections.abc import Callable, Iterable

from mlir import ir
from mlir.dialects import llvm

from cotan.rules import build

Extent = Callable[[ir.OpView, int], Iterable[tuple[ir.Value, ir.Value]]]
"""Builds the address and size of all that an op touches through the operand at some position."""

_STRING_MEMBER = re.compile(r"_ZN(K?)St7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE")
_STRING_SIZE = 32
# With these conversions, a pointer need not lead to text that ends with a zero.
_NOT_PLAIN_TEXT = re.compile(r"%[^a-zA-Z%]*(p|[hl]*n|ls|\.[\d*]*s)")


def _unless_null(address: ir.Value, size: Callable[[], ir.Value]) -> tuple[ir.Value, ir.Value]:
    is_there = build.compare("ne", address, build.null())
    return address, build.choose(is_there, [build.i64()], lambda: [size()], lambda: [build.word(0)])[0]


def _length(text: ir.Value, limit: ir.Value | None = None) -> ir.Value:
    """With the zero that ends it."""
    limit = build.word(1 << 40) if limit is None else limit
    (length,) = build.call_library("strnlen", [text, limit], [build.i64()])
    return build.integer_op("minui", build.integer_op("addi", length, 1), limit)


def _text(op: ir.OpView, at: int) -> Iterable[tuple[ir.Value, ir.Value]]:
    yield _unless_null(op.operands[at], lambda: _length(op.operands[at]))


def _short_text(op: ir.OpView, at: int) -> Iterable[tuple[ir.Value, ir.Value]]:
    yield op.operands[at], _length(op.operands[at], list(op.operands)[-1])


def _counted(op: ir.OpView, at: int) -> Iterable[tuple[ir.Value, ir.Value]]:
    yield op.operands[at], list(op.operands)[-1]


def _with_length(op: ir.OpView, at: int) -> Iterable[tuple[ir.Value, ir.Value]]:
    yield op.operands[at], op.operands[at + 1]


def _fixed(size: int) -> Extent:
    return lambda op, at: [_unless_null(op.operands[at], lambda: build.word(size))]


def _copied(op: ir.OpView, at: int) -> Iterable[tuple[ir.Value, ir.Value]]:
    yield op.operands[0], _length(op.operands[1])


def _joined(op: ir.OpView, at: int) -> Iterable[tuple[ir.Value, ir.Value]]:
    first, second = map(_length, op.operands)
    yield op.operands[0], build.integer_op("addi", first, build.integer_op("subi", second, 1))


def _printed(op: ir.OpView, at: int) -> Iterable[tuple[ir.Value, ir.Value]]:
    """Prints to nowhere, to learn the length."""
    target, *others = op.operands
    limit = others.pop(0) if others[0].type != build.pointer() else build.word(-1)
    type, module = ir.TypeAttr.get(ir.Type.parse("!llvm.func<i32 (ptr, i64, ptr, ...)>")), build.enclosing_module()
    if "snprintf" not in ir.SymbolTable(module):
        llvm.LLVMFuncOp("snprintf", type, ip=ir.InsertionPoint(build.block_of(module)))
    arguments = [build.null(), build.word(0), *others]
    length = llvm.CallOp(ir.IntegerType.get_signless(32), arguments, [], [], callee="snprintf", var_callee_type=type)
    yield (
        target,
        build.integer_op("minui", build.integer_op("addi", build.to_integer(length.result, build.i64()), 1), limit),
    )


def _string(op: ir.OpView, at: int) -> Iterable[tuple[ir.Value, ir.Value]]:
    string = op.operands[at]
    yield string, build.word(_STRING_SIZE)
    length = build.load(build.i64(), build.byte_offset(string, 8))
    yield build.load(build.pointer(), string), build.integer_op("addi", length, 1)


_BY_POSITION: dict[str, tuple[Extent | None, ...]] = {
    "strlen strcmp strcasecmp strspn strcspn strchr strrchr strstr strpbrk strdup getenv": (_text, _text),
    "atoi atol atoll atof": (_text,),
    "strtod strtof strtold strtol strtoll strtoul strtoull": (_text, _fixed(8)),
    "strnlen strndup strncmp strncasecmp": (_short_text, _short_text),
    "memcmp bcmp": (_counted, _counted),
    "strcpy stpcpy": (_copied, _text),
    "strncpy": (_counted, _short_text),
    "strcat": (_joined, _text),
    "_FortranAioOutputAscii": (None, _with_length),
    "_FortranAioBeginInternalListOutput _FortranAioBeginInternalListInput": (_with_length,),
    "_FortranAioBeginInternalFormattedOutput _FortranAioBeginInternalFormattedInput": (
        _with_length,
        None,
        _with_length,
    ),
    "rand_r": (_fixed(4),),
    "erand48 nrand48 jrand48": (_fixed(6),),
}
_EXTENTS = {name: extents for names, extents in _BY_POSITION.items() for name in names.split()}


def _of_string_member(name: str, is_constant: bool, count: int, position: int) -> Extent | None:
    """What it only reads: its own string if it is constant, and what its last parameters give."""
    if re.search("EEC[12]EOS4_$", name):
        # A move into a new string, as of a map's key, changes the two objects and no characters outside them.
        return _fixed(_STRING_SIZE)
    if is_constant and position == int("6substrE" in name):
        return _string
    for ending, extent, place in (("RKS4_", _string, 1), ("PKc", _text, 1), ("PKcm", _counted, 2)):
        if name.endswith(ending) and "find" not in name and position == count - place:
            return extent
    return None


def text_extent(op: ir.OpView, position: int, constant_text: Callable[[ir.Value], str | None]) -> Extent | None:
    name = str(getattr(op.attributes.get("callee"), "value", "")).removeprefix("__isoc23_")
    if member := _STRING_MEMBER.match(name):
        return _of_string_member(name, bool(member[1]), len(op.operands), position)
    if name in ("sprintf", "snprintf"):
        format = constant_text(op.operands[1 + (name == "snprintf")])
        return None if format is None or _NOT_PLAIN_TEXT.search(format) else _text if position else _printed
    return next(iter(_EXTENTS.get(name, ())[position:]), None)
