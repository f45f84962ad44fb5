"""Tells Flang's descriptors by their types, and shows their ranks to the bodies that stand in for its runtime."""

import re
from collections.abc import Collection

from cotan._frontends.native.llvm.blocks import instructions_of
from cotan._ir.llvm.builder import before
from cotan._ir.llvm.capi import do, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Type, Value

_HEAD = ["ptr", "i64", "i32", "i8", "i8", "i8", "i8"]
_RANK, _ASSUMED_RANK = 3, 15
"""The position of the rank, and the dimensions that a descriptor has room for if it may have any."""
_BODY = re.compile(r"_FortranA.*\.support")
_CHANGES_DESCRIPTOR = re.compile(r"_FortranA(Assign|MoveAlloc|(Allocatable|Pointer)(Allocate|Deallocate|ApplyMold))")


def _is_descriptor(type: Type | None) -> bool:
    return type is not None and type.is_struct and list(map(str, type.members[: len(_HEAD)])) == _HEAD


def is_of_intrinsic_type(address: Value) -> bool:
    """Whether an address is that of a descriptor with no room for a derived type."""
    type = address.addressed_type
    return type is not None and _is_descriptor(type) and not any(each.is_pointer for each in type.members[1:])


def _descriptor_within(module: Module, type: Type, offset: int) -> Type | None:
    while not (offset == 0 and _is_descriptor(type)):
        if not (members := type.members):
            return None
        if type.is_struct:
            at = max(each for each in range(len(members)) if module.offset_of(type, each) <= offset)
            type, offset = members[at], offset - module.offset_of(type, at)
        else:
            type, offset = members[0], offset % module.size_of(members[0])
    return type


def _member_descriptor(module: Module, address: Value) -> Type | None:
    """The type of one that may lie in a larger object. That of a dummy argument shows where it is copied."""
    if address.is_a("AllocaInst"):
        return None
    if _is_descriptor(type := address.addressed_type):
        return type
    base, *indices = address.operands if address.is_a("ConstantExpr") else [address]
    if base.is_a("GlobalVariable") and len(indices) < 2:
        return _descriptor_within(module, base.value_type, (indices[0].integer or 0) if indices else 0)
    for copy in (each for each in address.users if each.is_a("MemCpyInst")):
        target, source, size = copy.arguments[:3]
        type = (target if source == address else source).addressed_type
        if type is not None and _is_descriptor(type) and size.integer == module.size_of(type):
            return type
    return None


def copy_member_descriptors(module: Module, names: Collection[str]) -> None:
    """Has each call that changes a descriptor in a derived type work on a local copy, for `fix_ranks`."""
    functions = (each for each in module.functions if each.name in names and _CHANGES_DESCRIPTOR.match(each.name))
    for function in functions:
        for call in function.calls:
            for position, address in enumerate(call.arguments[: 1 + ("MoveAlloc" in function.name)]):
                if (type := _member_descriptor(module, address)) is None:
                    continue
                with before(module, call) as builder:
                    builder.store(builder.load(type, address), copy := builder.local(type))
                do.SetOperand(call, position, copy)
                with before(module, Value(word.GetNextInstruction(call))) as builder:
                    builder.store(builder.load(type, copy), address)


def fix_ranks(module: Module) -> bool:
    """Inlines the bodies, and makes a constant of the rank of each local descriptor, so that the loops over it unroll.

    Such a loop is slow, and would seem to reach all that lies around the descriptor, and to mix its types.
    Returns whether there are such bodies.
    """
    if not any(_BODY.match(each.name) for each in module.functions):
        return False
    module.run("always-inline")
    for function in (each for each in module.functions if not each.is_declaration):
        entry = instructions_of(word.GetEntryBasicBlock(function))
        for variable in [each for each in entry if each.is_a("AllocaInst")]:
            if (type := variable.addressed_type) is None or not _is_descriptor(type):
                continue
            rank = sum(len(each.members) for each in type.members[len(_HEAD) : len(_HEAD) + 1])
            members = (each for each in variable.users if each.is_a("GetElementPtrInst") and rank != _ASSUMED_RANK)
            for address in (each for each in members if [v.integer for v in each.operands[1:]] == [0, _RANK]):
                for load in (each for each in address.users if each.is_a("LoadInst")):
                    load.replace_with(Value(word.ConstInt(load.type, rank, False)))
    return True
