// RUN: cotan-opt %s --lower-to-gpu=chip=sm_90 --emit=ptx | FileCheck %s

// A chain of elementwise ops is one kernel, named after its function.
// CHECK: .target sm_90
// CHECK: .entry squares_map(
// CHECK-NOT: .entry
func.func @squares(%x: tensor<1000xf32>, %y: tensor<1000xf32>) -> tensor<1000xf32> {
  %sum = arith.addf %x, %y : tensor<1000xf32>
  %square = arith.mulf %sum, %sum : tensor<1000xf32>
  return %square : tensor<1000xf32>
}
