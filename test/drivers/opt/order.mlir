// RUN: cotan-opt %s --affine-loop-unroll=unroll-factor=-1 -lower-math --canonicalize | FileCheck %s
// RUN: cotan-opt --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}),lower-math,canonicalize)' < %s | FileCheck %s
// RUN: cotan-opt %s --linalg-detensorize --emit=bytecode | cotan-opt - --affine-loop-unroll=unroll-factor=-1 --lower-math -o %t
// RUN: FileCheck %s < %t

// Upstream passes, whatever op they are anchored on, mix with cotan's.
// CHECK-NOT:     affine.for
// CHECK-COUNT-2: llvm.call @erf
func.func @f(%x: f64) -> f64 {
  %r = affine.for %i = 0 to 2 iter_args(%a = %x) -> f64 {
    %e = math.erf %a : f64
    affine.yield %e : f64
  }
  return %r : f64
}
