// REQUIRES: clang
// RUN: cotan-cc -O2 -g -fopenmp %s -o %t -lm
// RUN: env OMP_WAIT_POLICY=passive %t | FileCheck %s

// The reverse sweep keeps the order that barriers, critical sections and locks gave the threads.
// CHECK: 9 checks, 0 failures
#include <pthread.h>
#include <stdlib.h>

#include "Inputs/check.h"

__attribute__((noinline)) static void smooth(double *to, const double *from, int n) {
#pragma omp for
  for (int i = 0; i < n; i++) to[i] = sin(from[i]) + 0.3 * from[n - 1 - i];
}

double steps(const double *x, double *y, int n) {
  double *other = malloc(n * sizeof *other), sum = 0;
#pragma omp parallel
  {
    smooth(y, x, n);
    for (int step = 0; step < 3; step++) {
      smooth(other, y, n);
#pragma omp single
      other[0] *= other[n - 1];
      smooth(y, other, n);
    }
#pragma omp master
    y[1] *= y[n - 2];
#pragma omp barrier
#pragma omp for reduction(+ : sum) nowait
    for (int i = 0; i < n; i++) sum += y[i] * y[1];
  }
  free(other);
  return sum;
}

// The product does not depend on the order of its factors, but the partial products on the tapes do.
double exclusive(const double *x, double *y, int n) {
  double product = 1, other = 1, third = 1, sum = 0;
  pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  omp_lock_t lock;
  omp_init_lock(&lock);
#pragma omp parallel for schedule(dynamic)
  for (int i = 0; i < n; i++) {
#pragma omp critical
    product *= 0.94 + 0.1 * x[i];
    omp_set_lock(&lock);
    other /= 0.94 + 0.1 * x[i] * x[i];
    omp_unset_lock(&lock);
    pthread_mutex_lock(&mutex);
    third *= 0.95 + 0.1 * sin(x[i]);
    pthread_mutex_unlock(&mutex);
#pragma omp atomic
    sum += x[i] * x[i];
#pragma omp atomic
    y[i % 5] -= sin(x[i]);
  }
  omp_destroy_lock(&lock);
  return product * other * third * sum + y[1] * y[2];
}

// The order of the threads does not change the result, though it changes what each reads.
double atomics(const double *x, double *y, int n) {
  double product = 1, total = 0, squares = 0, largest = 0;
#pragma omp parallel for schedule(dynamic) reduction(+ : squares)
  for (int i = 0; i < n; i++) {
    double before, shared;
#pragma omp atomic
    product *= 0.94 + 0.1 * x[i];
#pragma omp atomic capture
    {
      before = total;
      total += x[i];
    }
    squares += (2 * before + x[i]) * x[i];
#pragma omp atomic write
    y[0] = x[1] * x[2];
#pragma omp atomic read
    shared = y[0];
#pragma omp atomic
    y[1] += shared;
#pragma omp atomic compare
    largest = largest < x[i] * i ? x[i] * i : largest;
  }
  return product * squares + y[1] + largest;
}

double in_turn(const double *x, double *y, int n) {
  double state = 0;
#pragma omp parallel for ordered schedule(static, 1)
  for (int i = 0; i < n; i++) {
    double term = exp(x[i]);
#pragma omp ordered
    state = 0.9 * state + sin(state * 0.01 + term);
  }
  return state;
}

// The iterations are independent but for their turns at the counter, which must still be reversed.
double counted(const double *x, double *y, int n) {
  int count = 0;
#pragma omp parallel for
  for (int i = 0; i < n; i++) {
    y[i] = sin(x[i]);
#pragma omp critical
    count++;
  }
  return y[0] * y[n - 1] * count;
}

double sections(const double *x, double *y, int n) {
  double left, right;
#pragma omp parallel sections
  {
    left = sin(x[0]) * x[1];
#pragma omp section
    right = cos(x[0]) * x[2];
  }
  return left * right;
}

double by_hand(const double *x, double *y, int n) {
#pragma omp parallel
  {
    int thread = omp_get_thread_num();
    double *own = malloc(sizeof *own);
    *own = 0;
    for (int i = thread; i < n; i += omp_get_num_threads()) *own += x[i] * x[i] * x[0];
    y[thread] = *own;
    free(own);
  }
  return y[0] + y[1] + y[2];
}

FIRST_ORDER(steps)
SECOND_ORDER(steps)
FIRST_ORDER(exclusive)
SECOND_ORDER(exclusive)
FIRST_ORDER(atomics)
FIRST_ORDER(in_turn)
FIRST_ORDER(counted)
FIRST_ORDER(sections)
FIRST_ORDER(by_hand)
MAIN(check_steps, check_steps_twice, check_exclusive, check_exclusive_twice, check_atomics, check_in_turn,
     check_counted, check_sections, check_by_hand)
