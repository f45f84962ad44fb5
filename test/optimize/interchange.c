// RUN: clang -O1 -S -emit-llvm %s -o %t.ll
// RUN: cotan-opt %t.ll --derive='of=product name=df mode=reverse args=dup,dup,dup,const results=' | FileCheck %s

// The adjoint runs along the rows of `a`, and so gathers each sum into `v` in a register.
// CHECK-LABEL: @df(
// CHECK:         cotan.tape_store
// CHECK:         %[[SUM:.*]] = scf.for {{.*}} -> (f64)
// CHECK:           cotan.tape_load
// CHECK:         arith.addf %{{.*}}, %[[SUM]]
void product(const double *restrict a, const double *restrict v, double *restrict out, long n) {
  for (long j = 0; j < n; j++) {
    double sum = 0;
    for (long k = 0; k < n; k++) sum += a[k * n + j] * v[k];
    out[j] = sum;
  }
}
