"""Readies a module that starts threads for runtime/library_bodies/threads.c, which runs each as it is started."""

import re
from collections.abc import Sequence

from cotan._ir.llvm.builder import before
from cotan._ir.llvm.capi import number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Value

STARTS_THREAD = re.compile(r"pthread_create$|_ZNSt6thread15_M_start_thread")
_CHECKS = {
    "wait": re.compile(
        r"pthread_(cond_\w*wait|barrier_wait)$|sem_\w*wait$|sched_yield$|_ZNSt18condition_variable4wait"
    ),
    "identity": re.compile(r"pthread_(self|[gs]etspecific)$"),
    "exit": re.compile(r"pthread_exit$"),
}


def _call_before(module: Module, place: Value, name: str, arguments: Sequence[Value] = ()) -> None:
    check = module.lookup(name) or module.add_function(name, module.void_type, [each.type for each in arguments])
    with before(module, place) as builder:
        builder.call(check, arguments)


def _calls(module: Module, name: str) -> list[Value]:
    found = module.lookup(name)
    return found.calls if found else []


def _return_in_place_of(module: Module, exit_call: Value) -> None:
    """Only in a thread's own routine, which nothing calls by name."""
    function, following = exit_call.function, word.GetNextInstruction(exit_call)
    if function.calls or not function.value_type.result.is_pointer or not Value(following).is_a("UnreachableInst"):
        return
    with before(module, exit_call) as builder:
        builder.finish(exit_call.arguments[0])
    Value(following).erase()
    exit_call.erase()
    function.remove_attribute("noreturn")


def guard_threads(module: Module) -> None:
    """Makes faults of what would tell that the threads are one."""
    if not any(each.is_declaration and each.users and STARTS_THREAD.match(each.name) for each in module.functions):
        return
    for call in _calls(module, "pthread_exit"):
        if call.is_a("CallInst"):
            _return_in_place_of(module, call)
    for call in _calls(module, "pthread_mutex_lock"):
        _call_before(module, call, "cotan_check_lock", call.arguments)
    for function in list(module.functions):
        for kind in (kind for kind, pattern in _CHECKS.items() if pattern.match(function.name)):
            for call in function.calls:
                _call_before(module, call, f"cotan_check_{kind}")
    for variable in module.variables:
        if number.IsThreadLocal(variable) and "__once_call" not in variable.name:
            for user in (each for each in variable.users if each.is_a("Instruction")):
                _call_before(module, user, "cotan_check_identity")
