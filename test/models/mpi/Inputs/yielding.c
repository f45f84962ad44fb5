/* MPICH spins while it waits. With more ranks than cores, each message would then take a whole time slice. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <sched.h>

unsigned ucp_worker_progress(void *worker) {
  static unsigned (*progress)(void *);
  if (!progress) progress = dlsym(RTLD_NEXT, "ucp_worker_progress");
  sched_yield();
  return progress(worker);
}
