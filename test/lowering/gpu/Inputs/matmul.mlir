// c = a @ b, in tiles of 8 by 8.
!matrix = memref<?x?xf64>
!tile = memref<8x8xf64, #gpu.address_space<workgroup>>
func.func @f(%a: !matrix, %b: !matrix, %c: !matrix) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant 0.0 : f64
  %m = memref.dim %a, %c0 : !matrix
  %depth = memref.dim %a, %c1 : !matrix
  %n = memref.dim %b, %c1 : !matrix
  %down = arith.divui %m, %c8 : index
  %across = arith.divui %n, %c8 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %across, %gy = %down, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c8, %sz = %c1) workgroup(%left: !tile, %right: !tile) {
    %top = arith.muli %by, %c8 : index
    %side = arith.muli %bx, %c8 : index
    %row = arith.addi %top, %ty : index
    %column = arith.addi %side, %tx : index
    %result = scf.for %start = %c0 to %depth step %c8 iter_args(%outer = %zero) -> f64 {
      %ka = arith.addi %start, %tx : index
      %kb = arith.addi %start, %ty : index
      %from_a = memref.load %a[%row, %ka] : !matrix
      %from_b = memref.load %b[%kb, %column] : !matrix
      memref.store %from_a, %left[%ty, %tx] : !tile
      memref.store %from_b, %right[%ty, %tx] : !tile
      gpu.barrier
      %total = scf.for %k = %c0 to %c8 step %c1 iter_args(%inner = %outer) -> f64 {
        %l = memref.load %left[%ty, %k] : !tile
        %r = memref.load %right[%k, %tx] : !tile
        %term = arith.mulf %l, %r : f64
        %next = arith.addf %inner, %term : f64
        scf.yield %next : f64
      }
      gpu.barrier
      scf.yield %total : f64
    }
    memref.store %result, %c[%row, %column] : !matrix
    gpu.terminator
  }
  return
}
