// RUN: cotan-cc -O1 -pthread %s -o %t && %t none
// RUN: not %t atomic 2>&1 | FileCheck %s
// RUN: not %t inactive 2>&1 | FileCheck %s
// RUN: not %t volatile 2>&1 | FileCheck %s
// RUN: not %t mutex 2>&1 | FileCheck %s
// RUN: not %t doze 2>&1 | FileCheck %s
// RUN: not %t barrier 2>&1 | FileCheck %s
// RUN: not %t condition 2>&1 | FileCheck %s
// RUN: not %t semaphore 2>&1 | FileCheck %s
// RUN: not %t reader 2>&1 | FileCheck %s
// RUN: not %t lock 2>&1 | FileCheck %s
// CHECK: waiting_threads.c:{{.*}}none can wait for another

// A thread that waits for its starter is a fault, however it waits, and never a hang. One that need not wait is right.
#include <cotan/cotan.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

static atomic_int is_set;
static volatile int is_shown;
static int is_ready, way;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
static pthread_rwlock_t shared = PTHREAD_RWLOCK_INITIALIZER;
static pthread_spinlock_t spin;
static pthread_barrier_t barrier;
static sem_t semaphore, open_semaphore;

// Nothing in these is active.
__attribute__((noinline)) void poll_flag(void) {
  while (!is_set) {}
}
static void *monitor(void *unused) { return poll_flag(), NULL; }

static void *square(void *x) {
  if (way == 'a') poll_flag();
  while (way == 'v' && !is_shown) {}
  while (way == 'd' && !is_set) sleep(10);
  for (int seen = way != 'm'; !seen; pthread_mutex_unlock(&mutex)) pthread_mutex_lock(&mutex), seen = is_ready;
  if (way == 'b') pthread_barrier_wait(&barrier);
  while (way == 'c' && !is_ready) pthread_mutex_lock(&mutex), pthread_cond_wait(&condition, &mutex);
  sem_wait(way == 's' ? &semaphore : &open_semaphore);
  if (way == 'r') pthread_rwlock_rdlock(&shared);
  if (way == 'l') pthread_spin_lock(&spin);
  sched_yield();
  *(double *)x *= *(double *)x;
  return NULL;
}

static double f(double x) {
  pthread_t thread;
  pthread_rwlock_wrlock(&shared), pthread_spin_lock(&spin);
  if (way == 'i') pthread_create(&thread, NULL, monitor, NULL);
  pthread_create(&thread, NULL, square, &x);
  pthread_rwlock_unlock(&shared), pthread_spin_unlock(&spin);
  is_set = is_shown = is_ready = 1;
  pthread_join(thread, NULL);
  return x;
}

typedef struct { double sum, term; pthread_mutex_t lock; } Shared;

static void *add(void *address) {
  Shared *shared = address;
  double *part = malloc(sizeof *part);
  pthread_mutex_lock(&shared->lock);
  *part = shared->sum += shared->term;
  pthread_mutex_unlock(&shared->lock);
  return part;
}

// Each step starts threads, and multiplies by 3.
static double stepped(double x, int steps) {
  for (int step = 0; step < steps; step++) {
    cotan_checkpoint(2);
    Shared shared = {0, x};
    pthread_t threads[2];
    pthread_mutex_init(&shared.lock, NULL);
    for (int i = 0; i < 2; i++) pthread_create(threads + i, NULL, add, &shared);
    for (int i = x = 0; i < 2; i++) {
      void *part;
      pthread_join(threads[i], &part);
      x += *(double *)part;
      free(part);
    }
    pthread_mutex_destroy(&shared.lock);
  }
  return x;
}

int main(int count, char **words) {
  way = *words[1];
  pthread_barrier_init(&barrier, NULL, 2), pthread_spin_init(&spin, 0);
  sem_init(&semaphore, 0, 0), sem_init(&open_semaphore, 0, 1);
  return __enzyme_autodiff(f, 3.0) != 6 || __enzyme_autodiff(stepped, 1.0, 3 * count) != 729;
}
