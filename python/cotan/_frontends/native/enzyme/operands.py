"""Finds what the operands of a hook stand for, in code that has not been optimized."""

import re

from cotan._ir.llvm.capi import do, number, read_string, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Value

ACTIVITY_MARKERS = {
    "enzyme_const": "const",
    "enzyme_out": "active",
    "enzyme_dup": "dup",
    "enzyme_dupnoneed": "dupnoneed",
    "enzyme_dupv": "dup",
    "enzyme_dupnoneedv": "dupnoneed",
    "cotan_shadowed": "shadowed",
    "cotan_callee": "const",
}
BATCH_MARKERS = ("enzyme_scalar", "enzyme_vector", "enzyme_buffer")
ARGUMENT_MARKERS = (*ACTIVITY_MARKERS, *BATCH_MARKERS, "enzyme_byref", "enzyme_interleave")
"""Those whose place among the arguments matters."""
RESULT_MARKERS = {"enzyme_const_return": "const", "enzyme_active_return": "active", "enzyme_dup_return": "dup"}
FLAG_MARKERS = (
    "enzyme_primal_return",
    "enzyme_noret",
    "enzyme_runtime_activity",
    "enzyme_strong_zero",
    "enzyme_not_overwritten",
    "enzyme_nofree",
    *RESULT_MARKERS,
)
VALUE_MARKERS = ("enzyme_width", "enzyme_allocated", "enzyme_tape", "enzyme_context")
# Each with how many values follow it. A region needs no listing, since the run finds what the step reads.
FIXED_POINT_MARKERS = {
    "enzyme_fp_state": 2,
    "enzyme_fp_reduction": 1,
    "enzyme_fp_max_iters": 1,
    "enzyme_fp_control": 1,
    "enzyme_checkpoint_region": 2,
}
_KNOWN = (*FIXED_POINT_MARKERS, *ARGUMENT_MARKERS, *FLAG_MARKERS, *VALUE_MARKERS)
# The name may be mangled: in a C++ namespace or a Fortran module, `static`, or renamed apart by LLVM.
_MARKER_NAME = re.compile(r"(?:^|[\d.E])(enzyme_[a-z_]+|cotan_shadowed|cotan_callee)(?:E|\d*|\.\d+)$")


def sole_write(slot: Value) -> Value | None:
    """The one store or memcpy into a stack slot, if no other code is handed its address."""
    writes = []
    for user in slot.users:
        callee = user.callee.name if user.is_call else ""
        if user.is_a("StoreInst") and user.operands[1] == slot:
            writes.append(user)
        elif callee.startswith("llvm.memcpy"):
            writes += [user] if user.operands[0] == slot else []
        elif user.is_call and not callee.startswith("llvm.lifetime") and "enzyme_" not in callee:
            return None
    return writes[0] if len(writes) == 1 else None


def held_at(address: Value) -> Value | None:
    """What is at an address that is written once."""
    if address.is_a("GlobalVariable"):
        return address.initializer if number.IsGlobalConstant(address) else None
    write = sole_write(address) if address.is_a("AllocaInst") else None
    return write.operands[0] if write is not None and write.is_a("StoreInst") else None


def _is_aliased(address: Value) -> bool:
    def only_accesses(user: Value) -> bool:
        return user.is_a("LoadInst") or user.is_call or (user.is_a("StoreInst") and user.operands[0] != address)

    return address.is_a("AllocaInst") and not all(map(only_accesses, address.users))


def _origin(value: Value) -> Value:
    """Looks through casts, and through variables that hold one value and are only read."""
    seen = set()
    while (value := value.without_casts()).is_a("LoadInst") and value not in seen:
        seen.add(value)
        address = value.operands[0]
        held = None if _MARKER_NAME.search(address.name) or _is_aliased(address) else held_at(address)
        if held is None or held.type != value.type:
            break
        value = held
    return value


def alternatives(value: Value) -> list[Value]:
    """The values that this one may be, through selects and phis."""
    found: dict[Value, None] = {}
    seen, pending = set(), [value]
    while pending:
        value = _origin(pending.pop())
        if value in seen:
            continue
        seen.add(value)
        if value.is_a("SelectInst"):
            pending += value.operands[1:]
        elif value.is_a("PHINode"):
            pending += value.operands
        else:
            found[value] = None
    return list(found)


def known_function(value: Value) -> Value | None:
    only, *others = alternatives(value)
    return only if only.is_a("Function") and not others else None


def _marker_name(value: Value) -> str | None:
    if value.is_a("MDString"):
        return read_string(word.GetMDString, value)
    if value.is_a("LoadInst"):
        value = value.operands[0].without_casts()
    named = value.is_a("GlobalVariable") or value.is_a("AllocaInst")
    match = _MARKER_NAME.search(value.name) if named else None
    return match and match[1]


def marker(operand: Value) -> str | None:
    """A marker is known by its name, never by its value."""
    names = set(map(_marker_name, alternatives(operand)))
    return names.pop() if len(names) == 1 else None


def constant_integer(operand: Value) -> int | None:
    """The number that an operand is, or in Fortran, that it is the address of."""
    value = _origin(operand)
    held = held_at(value) if value.type.is_pointer else value
    return None if held is None else held.integer


def define_markers(module: Module) -> None:
    """A program may declare its markers `extern` and define them nowhere."""
    for variable in module.variables:
        if variable.is_declaration and _marker_name(variable) in _KNOWN:
            do.SetInitializer(variable, word.ConstNull(variable.value_type))
            variable.linkage = Linkage.INTERNAL
