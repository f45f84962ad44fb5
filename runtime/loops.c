/* Runs the shares of a parallel loop on OpenMP's threads. The library is sought at run time, so that an object needs
 * none to link; without one, the loop runs on the calling thread. */
#include <dlfcn.h>
#include <pthread.h>

#include "runtime.h"

SHARED struct {
  void (*parallel)(void (*entry)(void *), void *argument, unsigned threads, unsigned flags);
  int (*max_threads)(void), (*team_size)(void), (*thread_number)(void);
} __cotan_openmp;
SHARED pthread_once_t __cotan_openmp_once;

struct loop {
  void (*body)(void *context, i64 share);
  void *context;
  i64 shares;
  const char *fault;
};

/* Takes the functions of a library, or for a null handle those of the program. GCC's and LLVM's both have these. */
static NO_INLINE bool use_openmp(void *handle) {
  __cotan_openmp.parallel = dlsym(handle, "GOMP_parallel");
  __cotan_openmp.max_threads = dlsym(handle, "omp_get_max_threads");
  __cotan_openmp.team_size = dlsym(handle, "omp_get_num_threads");
  __cotan_openmp.thread_number = dlsym(handle, "omp_get_thread_num");
  return __cotan_openmp.parallel;
}

/* GCC's library comes first, since LLVM's ends the process if it meets another copy of itself. */
static void find_openmp(void) {
  if (!use_openmp(NULL) && !use_openmp(dlopen("libgomp.so.1", RTLD_LAZY))) use_openmp(dlopen("libomp.so.5", RTLD_LAZY));
}

/* Into how many shares to divide a loop: one for each thread, but at least one and no more than `wanted`. */
i64 __cotan_count_shares(i64 wanted) {
  if (wanted <= 1) return 1;
  pthread_once(&__cotan_openmp_once, find_openmp);
  i64 threads = __cotan_openmp.parallel ? __cotan_openmp.max_threads() : 1;
  return MIN(threads, wanted);
}

/* The team may have fewer threads than there are shares. */
static void run_own_shares(void *argument) {
  struct loop *loop = argument;
  i64 size = __cotan_openmp.team_size();
  for (i64 share = __cotan_openmp.thread_number(); share < loop->shares; share += size) loop->body(loop->context, share);
}

static void run_thread(void *loop) {
  const char *fault = __cotan_guard(run_own_shares, loop);
  if (fault) STORE(&((struct loop *)loop)->fault, fault, RELAXED);
}

/* Calls `body(context, share)` for each share. A fault is reported on this thread, once all are done. */
void __cotan_run_shares(void (*body)(void *, i64), void *context, i64 shares) {
  if (shares == 1) return body(context, 0);
  struct loop loop = {body, context, shares};
  __cotan_openmp.parallel(run_thread, &loop, shares, 0);
  if (loop.fault) __cotan_fault(loop.fault);
}
