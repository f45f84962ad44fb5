"""Finds the small arrays of floats that simplification has left on the stack.

The reverse sweep must store what it loads from such an array, which the next element of a mesh overwrites. Once the
calls and the short loops that use the array are expanded, its entries are values, which can be computed again.
"""

from cotan._ir.llvm.capi import word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Type, Value
from cotan._prepare.checkpoints import is_marker

_MOST_BYTES = 512


def _holds_floats(type: Type) -> bool:
    return type.is_float or (not type.is_struct and any(map(_holds_floats, type.members[:1])))


def _calls_given(array: Value) -> list[Value] | None:
    """None if the array must stay in memory whatever is inlined."""
    calls, pending = [], array.users
    while pending:
        user = pending.pop()
        if user.is_a("GetElementPtrInst"):
            pending += user.users
        elif not user.is_call:
            if not user.is_a("LoadInst") and not (user.is_a("StoreInst") and user.operands[0].type.is_float):
                return None
        elif not user.callee.name.startswith("llvm."):
            if not user.callee.is_a("Function") or user.callee.is_declaration or user.callee.attribute("noinline"):
                return None
            calls.append(user)
    return calls


def holders_of_small_arrays(module: Module) -> dict[Value, set[Value]]:
    """The functions that have such arrays, each with its calls that are given one."""
    found: dict[Value, set[Value]] = {}
    # A loop that asks for checkpoints must stay a loop.
    marked = {call.function for each in module.functions if is_marker(each.name) for call in each.calls}
    for function in module.functions:
        if function in marked or function.attribute("optnone"):
            continue
        for array in filter(word.IsAAllocaInst, function.instructions):
            type = Type(word.GetAllocatedType(array))
            is_small = module.size_of(type) <= _MOST_BYTES and not type.is_float and _holds_floats(type)
            if is_small and (calls := _calls_given(array)) is not None:
                found.setdefault(function, set()).update(calls)
    return found
