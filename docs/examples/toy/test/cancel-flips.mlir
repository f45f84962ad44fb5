// RUN: cotan-opt %s --toy-cancel-flips=count | FileCheck %s

// CHECK:       toy.cancelled = 1
// CHECK-LABEL: @twice(
// CHECK-SAME:    %[[X:[^:]+]]: tensor
// CHECK:         return %[[X]]
func.func @twice(%x: tensor<4xf64>) -> tensor<4xf64> {
  %once = "toy.flip"(%x) : (tensor<4xf64>) -> tensor<4xf64>
  %twice = "toy.flip"(%once) : (tensor<4xf64>) -> tensor<4xf64>
  return %twice : tensor<4xf64>
}
