// RUN: cotan-opt %s | FileCheck %s

// The code moves only bytes, so the declared types are all that tells what they are.
// CHECK: @copy(%arg0: !llvm.ptr {cotan.pointee = f64{{[^}]*}}}, %arg1: !llvm.ptr {cotan.pointee = f32
typedef double real;
void copy(real *to, const float from[][4], long n) { __builtin_memcpy(to, from, n); }
