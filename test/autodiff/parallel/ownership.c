// REQUIRES: clang
// RUN: clang -O2 -Xclang -disable-llvm-passes -fno-math-errno -fopenmp -c -emit-llvm %s -o %t.bc
// RUN: cotan-opt %t.bc --derive='of=elementwise name=elementwise_adjoint mode=reverse args=dup,dup,dup,active,const' \
// RUN:   --derive='of=rows name=rows_adjoint mode=reverse args=dup,dup,const,const' \
// RUN:   --derive='of=phases name=phases_adjoint mode=reverse args=dup,dup,const' \
// RUN:   --derive='of=no_wait name=no_wait_adjoint mode=reverse args=dup,dup,const' \
// RUN:   --derive='of=may_overlap name=may_overlap_adjoint mode=reverse args=dup,dup,dup,const' \
// RUN:   --derive='of=any_stride name=any_stride_adjoint mode=reverse args=dup,dup,const,const' | FileCheck %s
#include <math.h>

// Neither the arrays nor the shared scalar need an atomic sum.
// CHECK-LABEL: func @elementwise_adjoint(
// CHECK-NOT:     atomicrmw
// CHECK:         llvm.return
void elementwise(double *restrict x, double *restrict y, double *out, double scale, int n) {
#pragma omp parallel for
  for (int i = 0; i < n; i++) out[i] = scale * sin(x[i]) * y[i];
}

// CHECK-LABEL: func @rows_adjoint(
// CHECK-NOT:     atomicrmw
// CHECK:         llvm.return
void rows(double *restrict x, double *out, int n, int m) {
#pragma omp parallel for schedule(dynamic)
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) out[i] += x[i * m + j] * x[i * m + j];
}

// A barrier keeps the two loops apart.
// CHECK-LABEL: func @phases_adjoint(
// CHECK-NOT:     atomicrmw
// CHECK:         llvm.return
void phases(double *x, double *out, int n) {
#pragma omp parallel
  {
#pragma omp for
    for (int i = 0; i < n; i++) out[i] = sin(x[i]);
#pragma omp for
    for (int i = 0; i < n / 2; i++) out[n + i] = cos(x[i]);
  }
}

// CHECK-LABEL: func @no_wait_adjoint(
// CHECK-COUNT-2: atomicrmw fadd
// CHECK:         llvm.return
void no_wait(double *x, double *out, int n) {
#pragma omp parallel
  {
#pragma omp for nowait
    for (int i = 0; i < n; i++) out[i] = sin(x[i]);
#pragma omp for
    for (int i = 0; i < n / 2; i++) out[n + i] = cos(x[i]);
  }
}

// The sums are atomic only if the arrays turn out to overlap.
// CHECK-LABEL: func @may_overlap_adjoint(
// CHECK:         llvm.icmp "ult"
// CHECK:         atomicrmw fadd
// CHECK-NEXT:    } else {
// CHECK:         llvm.return
void may_overlap(double *x, double *y, double *out, int n) {
#pragma omp parallel for
  for (int i = 0; i < n; i++) out[i] = x[i] * y[i];
}

// The stride may be zero.
// CHECK-LABEL: func @any_stride_adjoint(
// CHECK:         atomicrmw fadd
// CHECK:         llvm.return
void any_stride(double *x, double *out, int n, int stride) {
#pragma omp parallel for
  for (int i = 0; i < n; i++) out[i] = sin(x[i * stride]);
}
