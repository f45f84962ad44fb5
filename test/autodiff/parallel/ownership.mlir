// RUN: cotan-opt %s --differentiate | FileCheck %s

// Each iteration reads cells of its own, so the adjoint is a parallel loop of plain adds. If the two shadows turn out
// to overlap, it runs on one thread.
// CHECK-LABEL: func private @elementwise_adjoint(
// CHECK:         scf.parallel
// CHECK:         scf.parallel
// CHECK-NEXT:      cotan.serial_if
// CHECK-NOT:       atomic_rmw
// CHECK:         return
func.func private @elementwise_adjoint(memref<8x8xf64>, memref<8x8xf64>, memref<8x8xf64>, memref<8x8xf64>, memref<8x8xf64>, memref<8x8xf64>)
    attributes {cotan.derivative = {of = @elementwise, mode = "reverse", args = ["dup", "dup", "dup"], results = []}}
func.func @elementwise(%x: memref<8x8xf64>, %y: memref<8x8xf64>, %out: memref<8x8xf64>) {
  scf.forall (%i, %j) in (8, 8) {
    %u = memref.load %x[%i, %j] : memref<8x8xf64>
    %v = memref.load %y[%j, %i] : memref<8x8xf64>
    %product = arith.mulf %u, %v : f64
    memref.store %product, %out[%i, %j] : memref<8x8xf64>
  }
  return
}

// A cell that all iterations read has a reduction for its adjoint.
// CHECK-LABEL: func private @broadcast_adjoint(
// CHECK-NOT:     atomic_rmw
// CHECK:         scf.reduce(%{{.+}} : f64)
// CHECK-NOT:     atomic_rmw
// CHECK:         return
func.func private @broadcast_adjoint(memref<f64>, memref<f64>, memref<64xf64>, memref<64xf64>)
    attributes {cotan.derivative = {of = @broadcast, mode = "reverse", args = ["dup", "dup"], results = []}}
func.func @broadcast(%scale: memref<f64>, %x: memref<64xf64>) {
  affine.parallel (%i) = (0) to (64) {
    %a = affine.load %scale[] : memref<f64>
    %v = affine.load %x[%i] : memref<64xf64>
    %scaled = arith.mulf %a, %v : f64
    affine.store %scaled, %x[%i] : memref<64xf64>
  }
  return
}

// Windows as wide as the step do not meet.
// CHECK-LABEL: func private @windows_adjoint(
// CHECK-NOT:     atomic_rmw
// CHECK:         return
func.func private @windows_adjoint(memref<64xf64>, memref<64xf64>, memref<64xf64>, memref<64xf64>)
    attributes {cotan.derivative = {of = @windows, mode = "reverse", args = ["dup", "dup"], results = []}}
func.func @windows(%x: memref<64xf64>, %out: memref<64xf64>) {
  affine.parallel (%i) = (0) to (60) step (4) {
    affine.for %k = 0 to 4 {
      %v = affine.load %x[%i + %k] : memref<64xf64>
      affine.store %v, %out[%i + %k] : memref<64xf64>
    }
  }
  return
}

// One cell wider, and they do.
// CHECK-LABEL: func private @wide_windows_adjoint(
// CHECK:         memref.atomic_rmw addf
// CHECK:         return
func.func private @wide_windows_adjoint(memref<64xf64>, memref<64xf64>, memref<64xf64>, memref<64xf64>)
    attributes {cotan.derivative = {of = @wide_windows, mode = "reverse", args = ["dup", "dup"], results = []}}
func.func @wide_windows(%x: memref<64xf64>, %out: memref<64xf64>) {
  affine.parallel (%i) = (0) to (60) step (4) {
    affine.for %k = 0 to 5 {
      %v = affine.load %x[%i + %k] : memref<64xf64>
      affine.store %v, %out[%i] : memref<64xf64>
    }
  }
  return
}

// Each of these loads alone has its cells to itself, but they meet each other's.
// CHECK-LABEL: func private @transposed_adjoint(
// CHECK-COUNT-2: memref.atomic_rmw addf
// CHECK:         return
func.func private @transposed_adjoint(memref<8x8xf64>, memref<8x8xf64>, memref<8x8xf64>, memref<8x8xf64>)
    attributes {cotan.derivative = {of = @transposed, mode = "reverse", args = ["dup", "dup"], results = []}}
func.func @transposed(%x: memref<8x8xf64>, %out: memref<8x8xf64>) {
  scf.forall (%i, %j) in (8, 8) {
    %u = memref.load %x[%i, %j] : memref<8x8xf64>
    %v = memref.load %x[%j, %i] : memref<8x8xf64>
    %product = arith.mulf %u, %v : f64
    memref.store %product, %out[%i, %j] : memref<8x8xf64>
  }
  return
}

// An index that leaves out one dimension of the loop is shared along it.
// CHECK-LABEL: func private @rows_adjoint(
// CHECK:         memref.atomic_rmw addf
// CHECK:         return
func.func private @rows_adjoint(memref<8xf64>, memref<8xf64>, memref<8x8xf64>, memref<8x8xf64>)
    attributes {cotan.derivative = {of = @rows, mode = "reverse", args = ["dup", "dup"], results = []}}
func.func @rows(%x: memref<8xf64>, %out: memref<8x8xf64>) {
  scf.forall (%i, %j) in (8, 8) {
    %v = memref.load %x[%i] : memref<8xf64>
    memref.store %v, %out[%i, %j] : memref<8x8xf64>
  }
  return
}
