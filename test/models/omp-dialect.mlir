// RUN: not cotan-opt %s --derive='of=f name=df args=dup' 2>&1 | FileCheck %s

// A block that only wraps a loop has no terminator, and what the loop does must not be overlooked.
// CHECK: error: cannot differentiate 'omp.parallel'
func.func @f(%x: memref<4xf64>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i) : index = (%c0) to (%c4) step (%c1) {
        %old = memref.load %x[%i] : memref<4xf64>
        %new = math.sin %old : f64
        memref.store %new, %x[%i] : memref<4xf64>
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
