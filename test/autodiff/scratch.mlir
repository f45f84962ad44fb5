// RUN: cotan-opt %s --split-input-file --differentiate | FileCheck %s

// A buffer that is cheap to fill is filled again, even where the loop cannot be fused.
// CHECK-LABEL: func private @refilled_adjoint(
// CHECK-NOT:     cotan.tape_store
// CHECK:         return
func.func @refilled(%points: memref<?x4xf64>, %centre: memref<4xf64>) -> f64 {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f64
  %n = memref.dim %points, %c0 : memref<?x4xf64>
  %apart = memref.alloc() : memref<4xf64>
  %total = affine.for %p = 0 to %n iter_args(%outer = %zero) -> f64 {
    affine.for %i = 0 to 4 {
      %x = affine.load %points[%p, %i] : memref<?x4xf64>
      %c = affine.load %centre[%i] : memref<4xf64>
      %d = arith.subf %x, %c : f64
      affine.store %d, %apart[%i] : memref<4xf64>
    }
    %more = affine.for %i = 0 to 4 iter_args(%sum = %outer) -> f64 {
      %a = affine.load %apart[%i] : memref<4xf64>
      %b = affine.load %apart[3 - %i] : memref<4xf64>
      %next = math.fma %a, %b, %sum : f64
      affine.yield %next : f64
    }
    affine.yield %more : f64
  }
  memref.dealloc %apart : memref<4xf64>
  %r = math.sin %total : f64
  return %r : f64
}
func.func private @refilled_adjoint(memref<?x4xf64>, memref<4xf64>, memref<4xf64>, f64) attributes {cotan.derivative = {
  of = @refilled, mode = "reverse", args = ["const", "dup"], results = ["activenoneed"]}}

// -----

// A summing loop whose scratch is dear to fill is fused, so its tape lasts for one iteration. That holds though its sum
// is stored, and though it runs only on a condition.
// CHECK-LABEL: func private @fused_adjoint(
// CHECK:         %[[BYTES:.*]] = arith.select %{{.*}}, %c64_i64, %c0_i64
// CHECK-NEXT:    "cotan.tape_alloc"(%{{.*}}, %[[BYTES]])
func.func @fused(%x: memref<4xf64>, %out: memref<1xf64>, %n: index, %wanted: i1) {
  %zero = arith.constant 0.0 : f64
  %waves = memref.alloca() : memref<4xf64>
  %total = scf.if %wanted -> f64 {
    %all = affine.for %p = 0 to %n iter_args(%sum = %zero) -> f64 {
      %count = arith.index_cast %p : index to i64
      %time = arith.sitofp %count : i64 to f64
      affine.for %i = 0 to 4 {
        %rate = affine.load %x[%i] : memref<4xf64>
        %phase = arith.mulf %rate, %time : f64
        %wave = math.sin %phase : f64
        affine.store %wave, %waves[%i] : memref<4xf64>
      }
      %one = arith.constant 1.0 : f64
      %term = affine.for %i = 0 to 4 iter_args(%product = %one) -> f64 {
        %wave = affine.load %waves[%i] : memref<4xf64>
        %next = arith.mulf %product, %wave : f64
        affine.yield %next : f64
      }
      %next = arith.addf %sum, %term : f64
      affine.yield %next : f64
    }
    %negated = arith.negf %all : f64
    scf.yield %negated : f64
  } else {
    scf.yield %zero : f64
  }
  affine.store %total, %out[0] : memref<1xf64>
  return
}
func.func private @fused_adjoint(memref<4xf64>, memref<4xf64>, memref<1xf64>, memref<1xf64>, index, i1) attributes {
  cotan.derivative = {of = @fused, mode = "reverse", args = ["dup", "dup", "const", "const"], results = []}}
