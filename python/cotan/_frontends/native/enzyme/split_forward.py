"""`__enzyme_fwdsplit`, which gives the tangents of a call that `__enzyme_augmentfwd` has already made.

It runs forward mode afresh. That is right only if a second run reads what the first did, and changes nothing more.
"""

from itertools import takewhile

from cotan._frontends.native.enzyme.arguments import Misuse
from cotan._frontends.native.enzyme.custom_rules import with_inferred_attributes
from cotan._frontends.native.llvm.declared_types import declared_parameters
from cotan._ir.llvm.capi import chain, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Value

# LLVM's `memory` attribute has a bit for reads and one for writes, of arguments, the allocator, errno, and all else.
_READS, _WRITES_ELSEWHERE = 0b01_00_00_01, 0b10_00_00_00


def _may_write(instruction: Value) -> bool:
    """To memory that a function could be given."""
    if instruction.is_a("StoreInst"):
        slot = instruction.operands[1]
        uses = (user.is_a("LoadInst") or (user.is_a("StoreInst") and user.operands[0] != slot) for user in slot.users)
        return not slot.is_a("AllocaInst") or not all(
            use or _is_lifetime(user) for use, user in zip(uses, slot.users, strict=True)
        )
    return not _is_lifetime(instruction) and any(
        map(instruction.is_a, ("CallInst", "AtomicRMWInst", "AtomicCmpXchgInst"))
    )


def _is_lifetime(instruction: Value) -> bool:
    return instruction.is_call and instruction.callee.name.startswith("llvm.lifetime")


def _follows_first_half(call: Value) -> bool:
    earlier = list(map(Value, chain(word.GetPreviousInstruction(call), word.GetPreviousInstruction)))
    between = list(takewhile(lambda each: not (each.is_call and "enzyme_augmentfwd" in each.callee.name), earlier))
    return len(between) < len(earlier) and not any(map(_may_write, between))


def require_repeatable(module: Module, target: Value, call: Value, is_promised: bool) -> None:
    """`is_promised` says that the program has marked the memory as not overwritten."""
    function = with_inferred_attributes(module, [target.name]).lookup(target.name)
    assert function is not None
    effects = word.GetEnumAttributeValue(found) if (found := function.attribute("memory")) else -1

    def has(position: int, *names: str) -> bool:
        return any(function.attribute(name, position) for name in names)

    pairs = enumerate(zip(target.parameters, declared_parameters(target), strict=True), 1)
    pointers = [at for at, (each, declared) in pairs if each.type.is_pointer and not declared.is_const]
    written = [at for at in pointers if not has(at, "readonly", "readnone", "byval", "sret")]
    if effects & _WRITES_ELSEWHERE or not all(has(at, "writeonly") and has(at, "noalias") for at in written):
        raise Misuse(
            f"__enzyme_fwdsplit runs '{target.name}' again, which may change its own inputs or do input or output",
            "declare the pointers to its outputs 'restrict', or call __enzyme_fwddiff in place of both halves",
        )
    if effects & _READS and not is_promised and not _follows_first_half(call):
        raise Misuse(
            f"__enzyme_fwdsplit runs '{target.name}' again, on memory that may have changed since the first half",
            "pass enzyme_not_overwritten if it has not, or call __enzyme_fwddiff in place of both halves",
        )
