// REQUIRES: clang
// RUN: not cotan-cc -O2 -fopenmp -c %s -o %t.o 2>&1 | FileCheck %s

// What cannot be differentiated without a race is an error at its line.
#include <cotan/cotan.h>

void tasks(double *x) {
#pragma omp parallel
#pragma omp single
  // CHECK-DAG: unsupported.c:[[@LINE+1]]:{{.*}} error: {{.*}}an OpenMP task is not supported
#pragma omp task
  x[0] *= x[1];
}

void nested(double *x) {
#pragma omp parallel for
  for (int i = 0; i < 4; i++)
    // CHECK-DAG: unsupported.c:[[@LINE+1]]:{{.*}} error: {{.*}}nested in another parallel region
#pragma omp parallel for
    for (int j = 0; j < 4; j++) x[4 * i + j] *= x[4 * i + j];
}

_Thread_local double scratch[2];
void thread_local_data(double *x) {
  // CHECK-DAG: unsupported.c:{{[0-9]+}}:{{.*}} error: a thread-local variable holds active data
#pragma omp parallel for
  for (int i = 0; i < 4; i++) {
    scratch[i % 2] = x[i];
    x[i] *= scratch[0];
  }
}

int is_ready;
void flag(double *x) {
#pragma omp parallel sections
  {
    {
      x[0] *= x[0];
      __atomic_store_n(&is_ready, 1, __ATOMIC_RELEASE);
    }
#pragma omp section
    {
      // CHECK-DAG: unsupported.c:[[@LINE+1]]:{{.*}} error: cannot reverse threads that are ordered by atomic
      while (!__atomic_load_n(&is_ready, __ATOMIC_ACQUIRE)) continue;
      x[1] *= x[0];
    }
  }
}

void derivatives(double *x, double *dx) {
  __enzyme_autodiff((void *)tasks, x, dx);
  __enzyme_autodiff((void *)nested, x, dx);
  __enzyme_autodiff((void *)thread_local_data, x, dx);
  __enzyme_autodiff((void *)flag, x, dx);
}
