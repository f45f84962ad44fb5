/* Starts a team of threads for a parallel region of an OpenMP program, in the library that Clang calls. */
#include "runtime.h"

struct position {
  int reserved, flags, reserved_too[2];
  const char *source;
};
static const struct position NOWHERE = {.flags = 2, .source = ";unknown;unknown;0;0;;"};

int __kmpc_global_thread_num(const struct position *);
void __kmpc_push_num_threads(const struct position *, int thread, int size);
void __kmpc_fork_call(const struct position *, int arguments, void *entry, ...);

/* A fault ends the process even in the JIT, since the other threads would wait for this one at their next barrier. */
static void run_member(int *global_number, int *number, void (*body)(void *), void *context) {
  const char *fault = __cotan_guard(body, context);
  if (!fault) return;
  cotan_error(fault);
  exit(1);
}

/* Calls `body(context)` on each of at most `size` threads. */
void __cotan_run_team(void (*body)(void *), void *context, int size) {
  __kmpc_push_num_threads(&NOWHERE, __kmpc_global_thread_num(&NOWHERE), size);
  __kmpc_fork_call(&NOWHERE, 2, run_member, body, context);
}
