/* OpenMP's reductions, tasks and `copyprivate`, which the runtime would do through callbacks. */
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include "support.h"

void __kmpc_critical(void *position, int32_t thread, void *lock);
void __kmpc_end_critical(void *position, int32_t thread, void *lock);
void __kmpc_barrier(void *position, int32_t thread);

/* Tells the caller to add its private values to the shared variables itself, and then to end the reduction. */
enum { COMBINE_HERE = 1 };

INLINE int32_t __kmpc_reduce_nowait(void *position, int32_t thread, int32_t count, size_t size, void *values,
                                    void *combine, void *lock) {
  __kmpc_critical(position, thread, lock);
  return COMBINE_HERE;
}

INLINE int32_t __kmpc_reduce(void *position, int32_t thread, int32_t count, size_t size, void *values, void *combine,
                             void *lock) {
  __kmpc_critical(position, thread, lock);
  return COMBINE_HERE;
}

INLINE void __kmpc_end_reduce_nowait(void *position, int32_t thread, void *lock) {
  __kmpc_end_critical(position, thread, lock);
}

INLINE void __kmpc_end_reduce(void *position, int32_t thread, void *lock) {
  __kmpc_end_critical(position, thread, lock);
  __kmpc_barrier(position, thread);
}

/* A task runs as soon as it is made, on the thread that makes it. That meets every dependence, so nothing waits. */
typedef struct Task Task;
typedef int32_t Routine(int32_t thread, Task *task);
struct Task {
  void *shared;
  Routine *run;
  int32_t part;
  Routine *destroy;
};

enum { TIED = 1, DETACHABLE = 64 };

INLINE Task *__kmpc_omp_task_alloc(void *position, int32_t thread, int32_t flags, size_t size, size_t shared_size,
                                   Routine *run) {
  require((flags & (TIED | DETACHABLE)) == TIED, "an untied or detached OpenMP task cannot be differentiated");
  Task *task = malloc(size);
  task->shared = malloc(shared_size);
  task->run = run;
  task->destroy = NULL;
  return task;
}

HELPER void finish(int32_t thread, Task *task) {
  if (task->destroy) task->destroy(thread, task);
  free(task->shared);
  free(task);
}

INLINE int32_t __kmpc_omp_task(void *position, int32_t thread, Task *task) {
  task->run(thread, task);
  finish(thread, task);
  return 0;
}

INLINE int32_t __kmpc_omp_task_with_deps(void *position, int32_t thread, Task *task, int32_t count, void *dependences,
                                         int32_t more_count, void *more) {
  return __kmpc_omp_task(position, thread, task);
}

/* The program has set the bounds to those of the whole loop, which is thus one task. */
INLINE void __kmpc_taskloop(void *position, int32_t thread, Task *task, int32_t is_deferred, uint64_t *first,
                            uint64_t *last, int64_t step, int32_t no_group, int32_t schedule, uint64_t grain,
                            void (*duplicate)(Task *, Task *, int32_t)) {
  require(!duplicate, "a taskloop with 'lastprivate', or with copies of objects, cannot be differentiated");
  __kmpc_omp_task(position, thread, task);
}

INLINE void __kmpc_omp_task_begin_if0(void *position, int32_t thread, Task *task) {}
INLINE void __kmpc_omp_task_complete_if0(void *position, int32_t thread, Task *task) { finish(thread, task); }
INLINE int32_t __kmpc_omp_taskwait(void *position, int32_t thread) { return 0; }
INLINE void __kmpc_omp_taskwait_deps_51(void *position, int32_t thread, int32_t count, void *dependences,
                                        int32_t more_count, void *more, int32_t no_wait) {}
INLINE int32_t __kmpc_omp_taskyield(void *position, int32_t thread, int32_t is_end) { return 0; }
INLINE void __kmpc_taskgroup(void *position, int32_t thread) {}
INLINE void __kmpc_end_taskgroup(void *position, int32_t thread) {}

/* All teams pass their values through one cell, which the thread that has them holds a lock on. */
static void *broadcast;
static _Alignas(8) int32_t broadcast_lock[8];

INLINE void __kmpc_copyprivate(void *position, int32_t thread, size_t size, void *own, void (*copy)(void *, void *),
                               int32_t has_values) {
  if (has_values) {
    __kmpc_critical(position, thread, broadcast_lock);
    broadcast = own;
  }
  __kmpc_barrier(position, thread);
  if (!has_values) copy(own, broadcast);
  __kmpc_barrier(position, thread);
  if (has_values) __kmpc_end_critical(position, thread, broadcast_lock);
}
