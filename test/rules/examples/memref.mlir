// Buffers: allocation, views, copies and globals.

memref.global "private" @cell : memref<f64> = dense<0.0>

func.func @check_buffers(%x: memref<2x3xf64>, %y: memref<?xf64>, %n: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c6 = arith.constant 6 : index
  %shape = memref.alloca() : memref<1xindex>
  memref.store %c6, %shape[%c0] : memref<1xindex>
  %flat = memref.reshape %x(%shape) : (memref<2x3xf64>, memref<1xindex>) -> memref<?xf64>
  %row = memref.subview %x[1, 0] [1, 3] [1, 1] : memref<2x3xf64> to memref<3xf64, strided<[1], offset: 3>>
  %stack = memref.alloca() : memref<3xf64>
  %global = memref.get_global @cell : memref<f64>
  %first = memref.load %y[%c0] : memref<?xf64>
  memref.store %first, %global[] : memref<f64>
  scf.for %i = %c0 to %n step %c1 {
    %heap = memref.alloc(%n) : memref<?xf64>
    memref.copy %y, %heap : memref<?xf64> to memref<?xf64>
    memref.copy %row, %stack : memref<3xf64, strided<[1], offset: 3>> to memref<3xf64>
    %a = memref.load %heap[%i] : memref<?xf64>
    %b = memref.load %stack[%i] : memref<3xf64>
    %p = arith.mulf %a, %b : f64
    %old = memref.atomic_rmw addf %p, %flat[%i] : (f64, memref<?xf64>) -> f64
    %g = memref.load %global[] : memref<f64>
    %q = arith.mulf %g, %old : f64
    memref.store %q, %global[] : memref<f64>
    memref.store %p, %y[%c0] : memref<?xf64>
    memref.dealloc %heap : memref<?xf64>
  }
  %r = memref.load %global[] : memref<f64>
  return %r : f64
}

func.func @check_ordered_atomics(%m: memref<4xf64>, %s: f64, %n: index) -> (f64, f64) {
  %c0 = arith.constant 0 : index
  %a = memref.atomic_rmw maximumf %s, %m[%n] : (f64, memref<4xf64>) -> f64
  %b = memref.atomic_rmw mulf %a, %m[%c0] : (f64, memref<4xf64>) -> f64
  %c = memref.generic_atomic_rmw %m[%n] : memref<4xf64> {
  ^bb0(%old: f64):
    %product = arith.mulf %old, %b : f64
    %new = math.sin %product : f64
    memref.atomic_yield %new : f64
  }
  %d = memref.atomic_rmw assign %c, %m[%c0] : (f64, memref<4xf64>) -> f64
  return %c, %d : f64, f64
}

func.func private @copy_any(%source: memref<*xf64>, %target: memref<*xf64>) attributes {no_inline} {
  memref.copy %source, %target : memref<*xf64> to memref<*xf64>
  return
}

func.func @check_unranked_copy(%from: memref<2x3xf64>, %to: memref<2x3xf64>) {
  %source = memref.cast %from : memref<2x3xf64> to memref<*xf64>
  %target = memref.cast %to : memref<2x3xf64> to memref<*xf64>
  func.call @copy_any(%source, %target) : (memref<*xf64>, memref<*xf64>) -> ()
  return
}
