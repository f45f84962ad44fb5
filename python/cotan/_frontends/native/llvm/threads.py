"""Readies a module that starts threads for runtime/library_bodies/threads.c, which runs each as it is started."""

import re
from collections.abc import Collection, Iterator, Sequence

from cotan._ir.llvm.builder import before
from cotan._ir.llvm.capi import number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Value

STARTS_THREAD = re.compile(r"pthread_create$|_ZNSt6thread15_M_start_thread")
_STATE_TABLE = "_ZTVNSt6thread11_State_impl"
# The checks of threads.c, each with the calls that it comes before, and how many of their arguments it takes.
_CHECKS = {
    "wait": (
        r"pthread_(cond_\w*wait|barrier_wait)|cnd_\w*wait|_ZNSt18condition_variable4wait.*|.*_wait_until_steady.*",
        0,
    ),
    "poll": (r"pthread_\w+_try\w*lock|sem_(trywait|getvalue)", 0),
    "yield": (r"sched_yield|thrd_yield", 0),
    "lock": (r"pthread_mutex_(|timed|clock)lock", 1),
    "read_lock": (r"pthread_rwlock_rdlock", 1),
    "write_lock": (r"pthread_rwlock_wrlock", 1),
    "spin_lock": (r"pthread_spin_lock", 1),
    "semaphore": (r"sem_(|timed|clock)wait", 1),
    "futex": (r"syscall", 3),
    **{name: (name, 1) for name in ("sleep", "usleep", "nanosleep")},
    "identity": (r"pthread_(self|[gs]etspecific)", 0),
    "exit": (r"pthread_exit", 0),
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


def _may_poll(instruction: Value) -> bool:
    if instruction.is_a("LoadInst"):
        is_shared = number.GetOrdering(instruction) or number.GetVolatile(instruction)
        return bool(is_shared) and not instruction.operands[0].name.startswith("_ZGV")  # The guard of a static.
    is_exchange = instruction.is_a("AtomicRMWInst") and not number.GetAtomicRMWBinOp(instruction)
    return bool(is_exchange or instruction.is_a("AtomicCmpXchgInst"))


def _referrers(value: Value) -> Iterator[Value]:
    """The functions and variables that name a symbol."""
    for user in value.users:
        if user.is_a("Instruction"):
            yield user.function
        else:
            yield from [user] if user.is_a("GlobalValue") else _referrers(user)


def _leading_to(symbols: Collection[Value]) -> set[Value]:
    found, pending = set(symbols), list(symbols)
    while pending:
        new = set(_referrers(pending.pop())) - found
        found |= new
        pending += new
    return found


def _keep_checks(module: Module, but: Collection[str]) -> None:
    """A function with nothing active would run as the unit has it, without the checks. A private one keeps them.

    Not so for one whose address others may compare, or that starts threads itself, which can then be real ones.
    """

    def is_own_use(symbol: Value, user: Value) -> bool:
        if user.is_call:
            return symbol not in user.arguments or user.callee.name == "pthread_create"
        holders = [] if user.is_a("Instruction") else list(_referrers(user))
        return bool(holders) and all(each.name.startswith(_STATE_TABLE) for each in holders)

    declared = [each for each in module.functions if each.is_declaration]
    checked = _leading_to([each for each in declared if each.name.startswith("cotan_check_")])
    for symbol in checked - _leading_to([each for each in declared if STARTS_THREAD.match(each.name)]):
        is_ours = symbol.is_a("Function") and all(is_own_use(symbol, user) for user in symbol.users)
        if not symbol.is_declaration and symbol.name not in but and (is_ours or symbol.name.startswith(_STATE_TABLE)):
            symbol.linkage = Linkage.INTERNAL


def guard_threads(module: Module, but: Collection[str]) -> None:
    """Makes faults of what would tell that the threads are one."""
    if not any(each.is_declaration and each.users and STARTS_THREAD.match(each.name) for each in module.functions):
        return
    for call in _calls(module, "pthread_exit"):
        if call.is_a("CallInst"):
            _return_in_place_of(module, call)
    for function in list(module.functions):
        for kind, (pattern, count) in _CHECKS.items():
            for call in function.calls if re.fullmatch(pattern, function.name) else ():
                if len(call.arguments) >= count and (kind != "futex" or call.arguments[1].type.is_pointer):
                    _call_before(module, call, f"cotan_check_{kind}", call.arguments[:count])
        for instruction in [each for each in function.instructions if _may_poll(each)]:
            _call_before(module, instruction, "cotan_check_poll")
    for variable in module.variables:
        if number.IsThreadLocal(variable) and "__once_call" not in variable.name:
            for user in (each for each in variable.users if each.is_a("Instruction")):
                _call_before(module, user, "cotan_check_identity")
    _keep_checks(module, but)
