// Two steps of s[t] = s[t] * s[(t + 1) % 8], by way of views of shared memory and of an array on the stack.
!shared = memref<2x8xf64, #gpu.address_space<workgroup>>
func.func @f(%x: memref<?xf64>, %y: memref<?xf64>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant 0.0 : f64
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c2, %gz = %c1)
             threads(%tx, %ty, %t) in (%sx = %c1, %sy = %c1, %sz = %c8) workgroup(%rows: !shared) {
    %i = gpu.global_id z
    %base = arith.muli %by, %c8 : index
    %at = arith.addi %base, %i : index
    %start = memref.load %x[%at] : memref<?xf64>
    memref.store %start, %rows[%c0, %t] : !shared
    %pair = memref.alloca() : memref<2xf64>
    scf.for %step = %c0 to %c2 step %c1 {
      gpu.barrier
      %target = arith.xori %step, %c1 : index
      %row = memref.subview %rows[%step, 0] [1, 8] [1, 1]
          : !shared to memref<8xf64, strided<[1], offset: ?>, #gpu.address_space<workgroup>>
      scf.for %k = %c0 to %c2 step %c1 {
        %shifted = arith.addi %t, %k : index
        %j = arith.remui %shifted, %c8 : index
        %cell = memref.load %row[%j] : memref<8xf64, strided<[1], offset: ?>, #gpu.address_space<workgroup>>
        memref.store %cell, %pair[%k] : memref<2xf64>
      }
      %a = memref.load %pair[%step] : memref<2xf64>
      %b = memref.load %pair[%target] : memref<2xf64>
      %product = arith.mulf %a, %b : f64
      memref.store %product, %rows[%target, %t] : !shared
    }
    %end = memref.load %rows[%c0, %t] : !shared
    memref.store %end, %y[%at] : memref<?xf64>
    gpu.terminator
  }
  return
}
