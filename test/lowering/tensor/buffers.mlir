// RUN: cotan-opt %s --lower-tensors | FileCheck %s

!matrix = tensor<64x64xf32>

// Only the result is allocated, and the temporaries share one workspace.
// CHECK-LABEL: func @two_layers(
// CHECK:         cotan.tape_buffer
// CHECK-NOT:     cotan.tape_buffer
// CHECK:         memref.alloc
// CHECK-NOT:     memref.alloc
// CHECK:         return
func.func @two_layers(%x: !matrix, %w: !matrix) -> !matrix {
  %zeros = arith.constant dense<0.0> : !matrix
  %0 = linalg.matmul ins(%x, %w : !matrix, !matrix) outs(%zeros : !matrix) -> !matrix
  %1 = math.tanh %0 : !matrix
  %2 = linalg.matmul ins(%1, %w : !matrix, !matrix) outs(%zeros : !matrix) -> !matrix
  return %2 : !matrix
}

// A loop allocates nothing for a small state, even one that it cannot update in place.
// CHECK-LABEL: func @small_state(
// CHECK:         scf.for
// CHECK-NOT:       memref.alloc(
// CHECK:           scf.yield
func.func @small_state(%a: tensor<3x3xf64>, %v: tensor<3xf64>, %n: index) -> tensor<3xf64> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %last = scf.for %i = %c0 to %n step %c1 iter_args(%state = %v) -> tensor<3xf64> {
    %next = linalg.matvec ins(%a, %state : tensor<3x3xf64>, tensor<3xf64>) outs(%v : tensor<3xf64>) -> tensor<3xf64>
    scf.yield %next : tensor<3xf64>
  }
  return %last : tensor<3xf64>
}

// A product overwrites its output rather than adding to zeros.
// CHECK:     %[[BETA:.+]] = arith.constant 0.0{{.*}} : f32
// CHECK:     call @scipy_cblas_sgemm({{.*}}, %[[BETA]],
