/* The threads that help with large tensor loops and matrix products.
 *
 * A job is cut into shares, which the caller and any worker that is awake claim one at a time. The caller waits only
 * for shares that have been claimed, so a worker that is asleep, or whose core is taken, delays nobody. OpenBLAS and
 * OpenMP wait for every thread, spinning, and are many times slower than one thread on a busy machine.
 */
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>

#include "../runtime.h"

struct job {
  void (*task)(void *context, i64 start, i64 stop);
  void *context;
  i64 extent, share_size;
};

static _Alignas(64) struct {
  i64 unclaimed, unfinished; /* shares */
  i64 is_busy;
  i64 sleepers;
  i64 threads; /* counting the caller */
  struct job job;
  sem_t alarm;
} pool;

static void run_share(const struct job *job, i64 share) {
  i64 start = share * job->share_size;
  job->task(job->context, start, MIN(start + job->share_size, job->extent));
}

/* Runs one share, if there is one to claim. The job is read after the claim, which keeps it from ending. */
static bool help(void) {
  i64 left = LOAD(&pool.unclaimed, RELAXED);
  if (left <= 0) return false;
  if (__atomic_compare_exchange_n(&pool.unclaimed, &left, left - 1, false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED)) {
    run_share(&pool.job, left - 1);
    __atomic_fetch_sub(&pool.unfinished, 1, __ATOMIC_RELEASE);
  }
  return true;
}

/* A worker looks for work for some hundreds of microseconds, giving way to any other thread, and then sleeps. If it
 * misses a job while it falls asleep, the caller does that job alone. */
static void *work(void *unused) {
  for (;;) {
    for (int misses = 0; misses <= 1000; misses++) {
      while (help()) misses = 0;
      sched_yield();
    }
    __atomic_fetch_add(&pool.sleepers, 1, __ATOMIC_RELAXED);
    sem_wait(&pool.alarm);
  }
}

/* A thread that cannot be started is merely never there to help. */
void cotan_start_workers(i64 threads) {
  pool.threads = threads;
  sem_init(&pool.alarm, 0, 0);
  pthread_t handle;
  for (i64 i = 1; i < threads; i++) pthread_create(&handle, NULL, work, NULL);
}

static void wake(i64 wanted) {
  i64 sleepers = LOAD(&pool.sleepers, RELAXED), woken = MIN(sleepers, wanted);
  __atomic_fetch_sub(&pool.sleepers, woken, __ATOMIC_RELAXED);
  for (i64 i = 0; i < woken; i++) sem_post(&pool.alarm);
}

static u64 divide_up(u64 a, u64 b) { return (a + b - 1) / b; }

/* Calls `task(context, start, stop)` on at most `most` ranges that partition [0, extent). Both are above 1. The ranges
 * do not depend on who runs them, so neither does any rounding. */
void cotan_parallel(void (*task)(void *, i64, i64), void *context, i64 extent, i64 most) {
  enum { VECTOR = 16 };
  i64 even = divide_up(extent, MIN(most, pool.threads));
  struct job job = {task, context, extent, even >= 4 * VECTOR ? divide_up(even, VECTOR) * VECTOR : even};
  i64 shares = divide_up(extent, job.share_size);
  if (__atomic_exchange_n(&pool.is_busy, 1, __ATOMIC_ACQUIRE)) {
    for (i64 share = 0; share < shares; share++) run_share(&job, share);
    return;
  }
  pool.job = job;
  STORE(&pool.unfinished, shares, RELAXED);
  STORE(&pool.unclaimed, shares, RELEASE);
  wake(shares - 1);
  while (help()) {}
  /* The other shares are about to end, unless a worker has lost its core. To give way may cost a whole time slice. */
  for (i64 spins = 0; LOAD(&pool.unfinished, ACQUIRE); spins++)
    if (spins > 500000) sched_yield();
  STORE(&pool.is_busy, 0, RELEASE);
}
