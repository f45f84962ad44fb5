"""The strings, streams and clocks of libstdc++, by their mangled names.

Any stream counts as outside the program, since only the run can tell whether an `ostream` writes to a file.
"""

import re
from dataclasses import replace

from mlir import ir

from cotan._models.libraries.declared import (
    CLOCK,
    GENERATOR,
    PROCESS,
    Declared,
    Fills,
    Scans,
    addresses,
    as_size,
    callee,
    declared,
    i32,
    named,
    text_size,
    uses,
)
from cotan.rules import Bytes, Channel, Effects, Numbers, build, inactive, is_address, library, register

_STRING = "_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE"
_CONSTANT_STRING = "_ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE"
_STRING_SIZE, _WIDE_CHARACTER = 32, 4
# An `iostream` has its `ostream` 16 bytes in, and a string stream its string within these. No stream is smaller.
_STREAM_SIZE = 112
_VIRTUAL_TABLES = 24
"""The first bytes of a stream, which hold the addresses that lead inlined code to its base classes."""
_COUNTED_CHARACTERS = re.compile(r"PKcm|IPK?cEEvT_S|PKcS\d*_$")
_CONSTRUCTOR = re.compile(r"EEC[12]")
_EXTRACTED_SIZES = {"b": 1, "s": 2, "t": 2, "i": 4, "j": 4, "f": 4, "e": 16} | dict.fromkeys("lmxyd", 8)


def _members(*classes: str) -> str:
    """The patterns of all members of some templates, for `char` and for `wchar_t`."""
    spelled = [f"St{len(name)}{name}" for name in classes if "string" not in name]
    spelled += [f"St7__cxx11{len(name)}{name}" for name in classes if "string" in name]
    return " ".join(f"_ZN{const}{each}I{type}*" for each in spelled for const in ("", "K") for type in "cw")


def _string(address: ir.Value) -> Channel:
    return Channel("string", address, _STRING_SIZE, is_outside=False)


def _stream(address: ir.Value) -> Channel:
    def descriptor() -> ir.Value:
        return build.call_library("__cotan_stream_descriptor", [address], [i32()])[0]

    return Channel("C++ stream", address, _STREAM_SIZE, descriptor=descriptor)


def _string_member(op: ir.OpView, effects: Effects) -> None:
    """What it builds or changes comes first: its own string, or the one that it returns."""
    name, (first, *others) = callee(op), op.operands
    sources: list[ir.Value | Bytes | Channel] = [each for each in others if not is_address(each.type)]
    if _COUNTED_CHARACTERS.search(name):
        sources += map(Bytes, addresses(others))
    else:
        sources += (
            addresses(others) if re.search(r"PK?c|St17basic_string_view", name) else map(_string, addresses(others))
        )
    is_new = bool(_CONSTRUCTOR.search(name)) or "6substrE" in name
    if is_new:
        effects.opens(_string(first))
    if is_new or not name.startswith("_ZNK"):
        effects.converts(_string(first), *sources, replaces=is_new or bool(re.search(r"EEaSE|6assignE", name)))
    if "4swapE" in name:
        effects.converts(_string(others[0]), _string(first))
    if addresses(list(op.results)):
        effects.returns(_string(first))


class _StringMutator(Declared):
    """Changes any string that it is given, since it may swap or move from one, but no characters."""

    def _written(self, op: ir.OpView) -> list[ir.Value]:
        written = super()._written(op)
        return written if re.search(r"4swapE|E?OS\d*_|_S_(copy|move|assign)", callee(op)) else written[:1]


def _copy_out(op: ir.OpView, effects: Effects) -> None:
    effects.converts(Bytes(op.operands[1]), _string(op.operands[0]))


_OF_STRINGS = _members("basic_string").split()
register(_StringMutator(_string_member, slice(None)), *(library(each) for each in _OF_STRINGS if "_ZNK" not in each))
register(Declared(_string_member), *(library(each) for each in _OF_STRINGS if "_ZNK" in each))
register(Declared(_string_member, [0]), library(_CONSTANT_STRING + "6substrEmm"))
register(Fills(_copy_out, 1, lambda values: values[-1]), library(_CONSTANT_STRING + "4copyEPcmm"))

inactive(*named("_ZNSt6locale* _ZNSaIcE* _ZNSaIwE*"), writes=slice(None), repeatable=True)
inactive(*named("_ZSt11_Hash_bytesPKvmm _ZSt9use_facetI* _ZNKSt5ctypeIcE13_M_widen_initEv"), repeatable=True)
declared("_ZNSt6chrono3_V212steady_clock3nowEv _ZNSt6chrono3_V212system_clock3nowEv")(uses(CLOCK))


@declared("_ZNSt13random_device* _ZNKSt13random_device*")
def random_device(op: ir.OpView, effects: Effects) -> None:
    effects.sends(GENERATOR)


def _gives_stream(op: ir.OpView, effects: Effects) -> None:
    if addresses(list(op.results)):
        effects.returns(_stream(op.operands[0]))


def _overwrites_string(name: str, string: ir.Value, effects: Effects, is_new: bool = False) -> None:
    letter, width = ("w", _WIDE_CHARACTER) if "IwSt11char_traits" in name else ("c", 1)
    members = _STRING.replace("Ic", f"I{letter}")

    def restore(characters: ir.Value, size: ir.Value) -> None:
        if is_new:
            build.call_library(members + "C1Ev", [string])
        count = build.integer_op("divui", size, width)
        build.call_library(f"{members}6assignEPK{letter}m", [string, characters, count], [build.pointer()])

    effects.overwrites(
        string,
        lambda: build.integer_op("muli", build.load(build.i64(), build.byte_offset(string, 8)), width),
        lambda: build.load(build.pointer(), string),
        restore,
    )


@declared(
    _members("basic_ofstream", "basic_ifstream", "basic_fstream", "basic_filebuf", "basic_stringbuf")
    + " "
    + _members("basic_ostringstream", "basic_istringstream", "basic_stringstream")
    + " _ZNSdC* _ZNSdD* _ZNSoC* _ZNSiC*",
    writes=[0],
)
def stream_member(op: ir.OpView, effects: Effects) -> None:
    name, (first, *others) = callee(op), op.operands
    if re.search(r"EE3strEv$", name):
        effects.opens(_string(first))
        effects.converts(_string(first), _stream(others[0]), replaces=True)
        _overwrites_string(name, first, effects, is_new=True)
        return
    given = addresses(others)
    if "string" in name.partition("EE")[0]:
        # It has no file, and may not yet have been constructed.
        effects.sends(replace(_stream(first), descriptor=None), *map(_string, given))
        if _CONSTRUCTOR.search(name):
            effects.opens(_stream(first))
    elif given and re.search(r"EE(C[12]|4open)E(PKc|RKNSt7__cxx1112basic_string)", name):
        effects.opens(_stream(first), given[-1])
    else:
        effects.sends(_stream(first))
    if re.search(r"(EE|_ZNS[dio])C[12]", name):
        effects.overwrites(first, _VIRTUAL_TABLES)
    elif "5rdbufE" in name:
        effects.converts(op.results[0], _stream(first))


@declared("_ZNSt8ios_base* _ZNKSi* _ZNSt12__basic_fileIcED* _ZNKSt12__basic_fileIcE7is_openEv", writes=[0])
@declared(_members("basic_ios"), writes=[0])
def stream_state(op: ir.OpView, effects: Effects) -> None:
    effects.sends(_stream(op.operands[0]) if len(op.operands) else PROCESS)


@declared("_ZNSo* _ZStlsI* _ZSt16__ostream_insertI* _ZSt4endlI* _ZSt4endsI* _ZSt5flushI*", writes=[0])
def insert(op: ir.OpView, effects: Effects) -> None:
    name, (first, *others) = callee(op), op.operands
    sources: list[ir.Value | Bytes | Numbers | Channel] = list(others)
    if "5writeE" in name or "__ostream_insert" in name:
        sources = [Bytes(others[0])]
    elif "St7complex" in name:
        sources = list(map(Numbers, addresses(others)))
    elif "12basic_string" in name:
        sources = list(map(_string, addresses(others)))
    effects.sends(_stream(first), *sources)
    _gives_stream(op, effects)


@declared("_ZNSo6sentry* _ZNSi6sentry*", writes=[0])
def sentry(op: ir.OpView, effects: Effects) -> None:
    """Inlined code tests its first byte."""
    effects.sends(PROCESS)
    effects.overwrites(op.operands[0], 1)


@declared("_ZNSi* _ZStrsI* _ZSt2wsI* _ZSt7getlineI* _ZSt17__istream_extractRSiPcl", slice(None), Scans)
def extract(op: ir.OpView, effects: Effects) -> None:
    name, (first, *others) = callee(op), op.operands
    source, targets = _stream(first), addresses(others)
    effects.receives(source, *(each for each in op.results if not is_address(each.type)))
    _gives_stream(op, effects)
    if not targets or re.match(r"_ZNSirsEPF", name):
        return
    target = targets[0]
    if "12basic_string" in name:
        effects.converts(_string(target), source, replaces=True)
        if re.search("I[cw]St11char_traits", name):
            _overwrites_string(name, target, effects)
    elif re.match(r"_ZNSi(4read|8readsome)E", name):
        effects.receives(source, Bytes(target))
        effects.overwrites(target, lambda: build.load(build.i64(), build.byte_offset(first, 8)))  # As `gcount` does.
    elif re.match(r"_ZNSi(7getline|3get)EPcl|_ZSt17__istream_extract", name):
        effects.converts(target, source, replaces=True)
        effects.overwrites(target, lambda: text_size(target) if "extract" in name else as_size(others[1]))
    else:
        effects.receives(source, Numbers(target))
        found = re.fullmatch(r"_ZNSi(?:rsER|10_M_extractI)(.)(?:EERSiRT_)?", name)
        if found and found[1] in _EXTRACTED_SIZES:
            effects.overwrites(target, _EXTRACTED_SIZES[found[1]])
        elif name == "_ZNSi3getERc" or name.endswith("ES6_RS3_"):
            effects.overwrites(target, 1)
