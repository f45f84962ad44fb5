// RUN: clang -O0 -S -emit-llvm %s -o %t.ll
// RUN: cotan-opt %t.ll | FileCheck %s

// Input from -O0 is simplified all the same.
// CHECK-LABEL: llvm.func @f(
// CHECK-NEXT:    llvm.fmul %arg0, %arg0
static double square(double x) { return x * x; }
double f(double x) { return square(x); }
