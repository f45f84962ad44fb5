// RUN: cotan-cc -O1 -pthread %s -o %t && %t none
// RUN: not %t atomic 2>&1 | FileCheck %s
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

static void *square(void *x) {
  while (way == 'a' && !is_set) {}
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
  pthread_create(&thread, NULL, square, &x);
  pthread_rwlock_unlock(&shared), pthread_spin_unlock(&spin);
  is_set = is_shown = is_ready = 1;
  pthread_join(thread, NULL);
  return x;
}

int main(int count, char **words) {
  way = *words[1];
  pthread_barrier_init(&barrier, NULL, 2), pthread_spin_init(&spin, 0);
  sem_init(&semaphore, 0, 0), sem_init(&open_semaphore, 0, 1);
  return __enzyme_autodiff(f, 3.0) != 6;
}
