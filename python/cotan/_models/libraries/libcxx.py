"""The strings, streams and clocks of LLVM's libc++. See cxx_streams.py for those of libstdc++.

Most of it is inline code, whose names are many. So the front end says which family each function is like.
"""

import re

from mlir import ir

from cotan._models.libraries.declared import (
    CLOCK,
    GENERATOR,
    PROCESS,
    Declared,
    Scans,
    addresses,
    callee,
    declared,
    i32,
    named,
    uses,
)
from cotan.rules import Bytes, Channel, Effects, Numbers, build, inactive, is_address

_STRING_SIZE, _STREAM_SIZE = 24, 112
_ABI_TAG = re.compile(r"B\d+[a-z]+\d{6}")
_CONSTRUCTOR = re.compile(r"EEC[12]")
_EXTRACTED_SIZES = {"b": 1, "s": 2, "t": 2, "i": 4, "j": 4, "f": 4, "e": 16} | dict.fromkeys("lmxyd", 8)


def _name(op: ir.OpView) -> str:
    return _ABI_TAG.sub("", callee(op))


def _string(address: ir.Value) -> Channel:
    return Channel("string", address, _STRING_SIZE, is_outside=False)


def _stream(address: ir.Value, has_file: bool = True) -> Channel:
    def descriptor() -> ir.Value:
        return build.call_library("__cotan_libcxx_stream_descriptor", [address], [i32()])[0]

    return Channel("C++ stream", address, _STREAM_SIZE, descriptor=descriptor if has_file else None)


def _texts(values: list[ir.Value]) -> list[ir.Value | Bytes | Channel]:
    """The names do not tell strings from characters in every case, so an address stands for both."""
    return [*values, *map(Bytes, addresses(values)), *map(_string, addresses(values))]


class _StringMember(Declared):
    def _written(self, op: ir.OpView) -> list[ir.Value]:
        written = super()._written(op)
        return written if re.search(r"4swapE|OS\d*_|__move_assign|4copyE", _name(op)) else written[:1]


@declared("cotan.libcxx.reads_string")
def read_string(op: ir.OpView, effects: Effects) -> None:
    effects.pure()
    for result in op.results:
        if is_address(result.type):
            effects.returns(_string(op.operands[0]))
        elif isinstance(result.type, ir.FloatType):
            effects.converts(result, _string(op.operands[0]))


@declared("cotan.libcxx.changes_string", slice(None), _StringMember)
def change_string(op: ir.OpView, effects: Effects) -> None:
    """What it builds or changes comes first: its own string, or the one that it returns."""
    name, (first, *others) = _name(op), op.operands
    is_new = bool(_CONSTRUCTOR.search(name)) or "6substrE" in name or "9to_stringE" in name
    if is_new:
        effects.opens(_string(first))
    effects.converts(_string(first), *_texts(others), replaces=is_new or "EEaSE" in name)
    if "4swapE" in name or "4copyE" in name:
        effects.converts(_string(others[0]) if "4swapE" in name else Bytes(others[0]), _string(first))
    if addresses(list(op.results)):
        effects.returns(_string(first))


def _gives_stream(op: ir.OpView, effects: Effects) -> None:
    if addresses(list(op.results)):
        effects.returns(_stream(op.operands[0]))


@declared("cotan.libcxx.stream", writes=[0])
def stream_member(op: ir.OpView, effects: Effects) -> None:
    name, operands = _name(op), list(op.operands)
    if not operands or not is_address(operands[0].type) or "6sentry" in name:
        effects.sends(PROCESS)
        return
    first, given = operands[0], addresses(operands[1:])
    if name.endswith("EE3strEv"):
        effects.opens(_string(first))
        effects.converts(_string(first), _stream(given[0]), replaces=True)
    elif given and re.search(r"(fstream|filebuf).*EE(C[12]|4open)E(PKc|RKNS_12basic_string)", name):
        effects.opens(_stream(first), given[0])
    else:
        # It may not yet have been constructed, so it is not asked for its file.
        effects.sends(_stream(first, has_file=False), *map(_string, given))
        if _CONSTRUCTOR.search(name):
            effects.opens(_stream(first))
        for result in addresses(list(op.results)):
            effects.converts(result, _stream(first))


@declared("cotan.libcxx.insert", writes=[0])
def insert(op: ir.OpView, effects: Effects) -> None:
    first, *others = op.operands
    effects.sends(_stream(first), *_texts(others), *map(Numbers, addresses(others)))
    _gives_stream(op, effects)


@declared("cotan.libcxx.extract", slice(None), Scans)
def extract(op: ir.OpView, effects: Effects) -> None:
    name, (first, *others) = _name(op), op.operands
    source = _stream(first)
    effects.receives(source, *(each for each in op.results if not is_address(each.type)))
    _gives_stream(op, effects)
    for target in addresses(others) if "EErsEPF" not in name else ():
        if "12basic_string" in name:
            effects.converts(_string(target), source, replaces=True)
        elif found := re.search(r"EErsER(.)$", name):
            effects.receives(source, Numbers(target))
            effects.overwrites(target, _EXTRACTED_SIZES[found[1]])
        else:
            effects.receives(source, target, Bytes(target), Numbers(target))


declared("_ZNSt3__16chrono12steady_clock3nowEv _ZNSt3__16chrono12system_clock3nowEv")(uses(CLOCK))
declared("_ZNSt3__113random_device*")(uses(GENERATOR))
inactive(
    *named("_ZNSt3__112__next_primeEm _ZNSt3__113__hash_memoryEPKvm _ZNSt3__122__libcpp_verbose_abort*"),
    repeatable=True,
)
inactive(*named("_ZNKSt3__119__shared_weak_count13__get_deleter* _ZNKSt3__16locale*"), repeatable=True)
inactive(
    *named("_ZNSt3__117bad_function_call* _ZNSt3__112bad_weak_ptr* _ZNSt20bad_array_new_length* _ZNSt3__16locale*"),
    *named(" ".join(f"_ZNSt3__16__sortIRNS_6__lessI{type}*" for type in "cahstijlmxyw")),
    writes=[0],
    repeatable=True,
)
