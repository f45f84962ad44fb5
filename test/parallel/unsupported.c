// REQUIRES: clang
// RUN: not cotan-cc -O2 -fopenmp -c %s -o %t.o 2>&1 | FileCheck %s

// What cannot be differentiated without a race is an error at its line.
#include <cotan/cotan.h>

void broadcast(double *x) {
  double first;
#pragma omp parallel private(first)
  {
    // CHECK-DAG: unsupported.c:[[@LINE+2]]:{{.*}} error: {{.*}}'copyprivate' is not supported
#pragma omp single copyprivate(first)
    first = x[0];
#pragma omp for
    for (int i = 1; i < 4; i++) x[i] *= first;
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
  __enzyme_autodiff((void *)broadcast, x, dx);
  __enzyme_autodiff((void *)thread_local_data, x, dx);
  __enzyme_autodiff((void *)flag, x, dx);
}
