"""Calls of the OpenMP runtime, and the ops by which the reverse sweep follows the order that the threads took."""

from collections.abc import Callable, Sequence

from mlir import ir

from cotan._models.libraries.declared import named
from cotan._models.parallel.teams import ask_runtime
from cotan.dialects import cotan
from cotan.rules import (
    Flow,
    Forward,
    Inactive,
    NoRule,
    Passive,
    Reverse,
    Synchronization,
    build,
    decomposition,
    inactive,
    library,
    model,
    register,
)

_LOCK_SIZES = {"_mutex_": 40, "mtx_": 40, "_rwlock_": 56, "_spin_": 4, "cond": 48, "_attr_": 56}


class Ordering(Inactive, Synchronization):
    """Orders the threads of the program, and touches nothing outside it."""

    def __init__(self, writes: Sequence[int] | slice = ()) -> None:
        super().__init__(writes=writes, repeatable=True)


class Construct(Ordering):
    """Part of a construct that binds to the team around it. Where the request has none, its caller must have none."""

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        if not ctx.has_tangents and not ctx.is_concurrent(op):
            message = (
                "this OpenMP construct belongs to a parallel region outside the differentiated function; "
                "differentiate the function that holds the region"
            )
            cotan.fault(build.compare("ne", ask_runtime("omp_get_num_threads"), 1), message)
        ctx.copy(op)


def _call_for_this_thread(name: str, like: ir.OpView, ctx: Reverse) -> None:
    """The reverse sweep may run on another thread of the process, which has another number."""
    position = ctx.primal(like.operands[0])
    thread = build.call_library("__kmpc_global_thread_num", [position], [like.operands[1].type])
    build.call_library(name, [position, *thread])


@model(library("__kmpc_barrier"))
class TeamBarrier(Construct):
    is_barrier = True

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        if ctx.is_concurrent(op):
            _call_for_this_thread("__kmpc_barrier", op, ctx)


class OnLock(Ordering):
    """Its first operand is a lock or the like, whose size a checkpointed loop needs."""

    @staticmethod
    def _size(op: ir.OpView) -> int:
        name = str(op.attributes.get("callee"))
        return next((size for kind, size in _LOCK_SIZES.items() if kind in name), 0)

    def tells_touched(self, op: ir.OpView, position: int) -> bool:
        return position == 0 and self._size(op) > 0

    def touched(self, op: ir.OpView, position: int, visit: Callable[[ir.Value, ir.Value], None]) -> None:
        visit(op.operands[0], build.word(self._size(op)))


class Mutex(OnLock):
    """Takes a lock, gives one up, or both. Numbering these events lets the reverse sweep pass them last first."""

    def __init__(self, acquires: bool = False, releases: bool = False, writes: Sequence[int] = ()) -> None:
        super().__init__(writes=writes)
        self._acquires, self._releases = acquires, releases

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        if not ctx.is_concurrent(op):
            return
        for point in [ctx.after] * self._acquires + [ctx.before] * self._releases:
            with point(op):
                turn = build.value("cotan.take_turn", [ctx.tape()], build.i64())
            build.op("cotan.give_back_turn", [ctx.tape(), turn])


class HandoverCall(Mutex, Construct):
    """One of OpenMP's own."""


register(
    Mutex(acquires=True, writes=[0]),
    *named("pthread_mutex_lock pthread_mutex_trylock pthread_spin_lock pthread_spin_trylock mtx_lock mtx_trylock"),
    *named("pthread_rwlock_rdlock pthread_rwlock_wrlock pthread_rwlock_tryrdlock pthread_rwlock_trywrlock"),
)
register(
    Mutex(releases=True, writes=[0]),
    *named("pthread_mutex_unlock pthread_spin_unlock pthread_rwlock_unlock mtx_unlock"),
)
register(
    OnLock(writes=[0]),
    *named("pthread_mutex_init pthread_mutex_destroy pthread_rwlock_init pthread_rwlock_destroy"),
    *named("pthread_attr_init pthread_attr_destroy pthread_attr_setdetachstate pthread_attr_setstacksize"),
    *named("pthread_cond_init pthread_cond_destroy pthread_cond_signal pthread_cond_broadcast"),
    *named("_ZNSt18condition_variableC* _ZNSt18condition_variableD* _ZNSt18condition_variable10notify_*"),
)
inactive(*named("sched_yield _ZNSt6thread20hardware_concurrencyEv"), repeatable=True)
register(HandoverCall(acquires=True), *named("__kmpc_critical __kmpc_critical_with_hint __kmpc_ordered"))
register(HandoverCall(releases=True), *named("__kmpc_end_critical __kmpc_end_ordered"))
register(
    HandoverCall(acquires=True, writes=[0]), *named("omp_set_lock omp_set_nest_lock omp_test_lock omp_test_nest_lock")
)
register(HandoverCall(releases=True, writes=[0]), *named("omp_unset_lock omp_unset_nest_lock"))
register(HandoverCall(acquires=True, releases=True), "cotan.give_back_turn")
inactive("cotan.take_turn", repeatable=True)

# What these decide for a thread is on its tape like any other integer, so the reverse sweep does not call them.
register(Construct(writes=slice(3, 7)), library("__kmpc_for_static_init_*"))
register(Construct(writes=slice(2, 6)), library("__kmpc_dispatch_next_*"))
register(Construct(), *named("__kmpc_single __kmpc_master __kmpc_masked"))
inactive(
    *named("__kmpc_for_static_fini __kmpc_dispatch_init_* __kmpc_dispatch_fini_* __kmpc_dispatch_deinit"),
    *named("__kmpc_end_single __kmpc_end_master __kmpc_end_masked __kmpc_global_thread_num __kmpc_push_proc_bind"),
    *named("__kmpc_push_num_threads omp_in_parallel omp_get_num_procs omp_get_level"),
    *named("omp_set_num_threads omp_set_dynamic omp_get_dynamic omp_get_thread_limit omp_set_schedule"),
    *named("omp_set_nested omp_set_max_active_levels omp_get_active_level omp_get_ancestor_thread_num"),
    repeatable=True,
)
inactive(*named("omp_init_lock omp_destroy_lock omp_init_nest_lock omp_destroy_nest_lock"), writes=[0], repeatable=True)


class SerializedRegion(Ordering):
    """Starts or ends a team of one, for an `if` clause that is false. Barriers in between wait for no other."""

    starts_team = True

    def __init__(self, opposite: str) -> None:
        super().__init__()
        self._opposite = opposite

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        if ctx.is_concurrent(op):
            _call_for_this_thread(self._opposite, op, ctx)


register(SerializedRegion("__kmpc_end_serialized_parallel"), library("__kmpc_serialized_parallel"))
register(SerializedRegion("__kmpc_serialized_parallel"), library("__kmpc_end_serialized_parallel"))


@model(library("__kmpc_flush"))
class Flush(Synchronization):
    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        if ctx.is_concurrent(op):
            raise NoRule(
                "threads that are ordered by flushes cannot be reversed", "use a barrier or a critical section"
            )


@model(library("__kmpc_threadprivate_cached"))
class ThreadPrivate(Passive):
    """Gives this thread's copy of a variable. Only serial code may keep active data there."""

    is_per_thread = True

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.offsets(op.results[0], op.operands[2])

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        ctx.set_shadow(op.results[0], ctx.shadow(op.operands[2]))


class Unsupported(Synchronization):
    """An error even where nothing seems active, since the analyses cannot see the code that it has run."""

    always_applies = True

    def __init__(self, construct: str, remedy: str) -> None:
        self._construct, self._remedy = construct, remedy

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        raise NoRule(f"{self._construct} is not supported", f"{self._remedy}, or mark the function inactive")


register(
    Unsupported("this kind of task", "use a plain task or a parallel loop"), *named("__kmpc_omp_task* __kmpc_task*")
)
register(Unsupported("this OpenMP construct", "use parallel loops, sections, barriers and locks"), library("__kmpc_*"))


@decomposition("cotan.settle")
def drop_settle(op: ir.OpView) -> Sequence[ir.Value]:
    """The sums that it waits for are no longer marked as deferrable."""
    return []


@model("cotan.tape_of_thread")
class TapeOfThread(Passive):
    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.same(op.results[0], op.operands[0])
