// RUN: cotan-opt %s --fuse-tensors | FileCheck %s

!matrix = tensor<64x64xf32>

// A chain of elementwise ops runs inside the reduction that uses it.
// CHECK-LABEL: func @into_reduction(
// CHECK-NOT:     tensor.empty
// CHECK:         linalg.generic
// CHECK:           math.exp
// CHECK-NEXT:      arith.mulf
// CHECK-NEXT:      arith.addf
// CHECK-NOT:     linalg.generic
// CHECK:         return
func.func @into_reduction(%x: !matrix, %start: tensor<64xf32>) -> tensor<64xf32> {
  %powers = math.exp %x : !matrix
  %terms = arith.mulf %powers, %x : !matrix
  %sums = linalg.reduce {arith.addf} ins(%terms : !matrix) outs(%start : tensor<64xf32>) dimensions = [1]
  return %sums : tensor<64xf32>
}

// A costly value that is also returned is stored by the nest that reduces it.
// CHECK-LABEL: func @siblings(
// CHECK:         %{{.+}}:2 = linalg.generic
// CHECK-NOT:     linalg.generic
// CHECK:         return
func.func @siblings(%x: !matrix, %start: tensor<64xf32>) -> (!matrix, tensor<64xf32>) {
  %powers = math.exp %x : !matrix
  %sums = linalg.reduce {arith.addf} ins(%powers : !matrix) outs(%start : tensor<64xf32>) dimensions = [1]
  return %powers, %sums : !matrix, tensor<64xf32>
}

// A costly value is not computed again for each element that it is broadcast to.
// CHECK-LABEL: func @before_broadcast(
// CHECK:         math.exp
// CHECK-NEXT:    linalg.yield
func.func @before_broadcast(%x: !matrix, %v: tensor<64xf32>) -> !matrix {
  %powers = math.exp %v : tensor<64xf32>
  %wide = linalg.broadcast ins(%powers : tensor<64xf32>) outs(%x : !matrix) dimensions = [0]
  %product = arith.mulf %wide, %x : !matrix
  return %product : !matrix
}

// A product reads through a transpose.
// CHECK-LABEL: func @transposed_product(
// CHECK-SAME:    %[[A:[^:]+]]: tensor<64x64xf32>, %[[B:[^:]+]]: tensor<64x64xf32>, %{{[^:]+}}: tensor
// CHECK:         linalg.generic {{.*}} ins(%[[A]], %[[B]] :
func.func @transposed_product(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %turned = linalg.transpose ins(%a : !matrix) outs(%c : !matrix) permutation = [1, 0]
  %product = linalg.matmul ins(%turned, %b : !matrix, !matrix) outs(%c : !matrix) -> !matrix
  return %product : !matrix
}

// Padding is never stored: the nest is split where it begins.
// CHECK-LABEL: func @padded(
// CHECK-NOT:     linalg.fill
// CHECK:         return
func.func @padded(%x: tensor<62x64xf32>, %y: !matrix) -> !matrix {
  %zero = arith.constant 0.0 : f32
  %padded = tensor.pad %x low[1, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<62x64xf32> to !matrix
  %sum = arith.addf %padded, %y : !matrix
  return %sum : !matrix
}
