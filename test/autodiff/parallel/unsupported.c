// REQUIRES: clang
// RUN: not cotan-cc -O2 -fopenmp -c %s -o %t.o 2>&1 | FileCheck %s

// What cannot be differentiated without a race is an error at its line.
#include <cotan/cotan.h>

void cancelled(double *x) {
#pragma omp parallel
  {
    x[0] *= x[1];
    // CHECK-DAG: unsupported.c:[[@LINE+1]]:{{.*}} error: {{.*}}this OpenMP construct is not supported
#pragma omp cancel parallel
  }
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
  __enzyme_autodiff((void *)cancelled, x, dx);
  __enzyme_autodiff((void *)thread_local_data, x, dx);
  __enzyme_autodiff((void *)flag, x, dx);
}
