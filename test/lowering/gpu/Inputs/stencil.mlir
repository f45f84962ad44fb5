// Three steps of u[i] = u[i-1] * u[i+1] + u[i] / 2 on the inner cells. The arguments are only copied.
!array = memref<?xf64>
func.func @f(%x: !array, %y: !array) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c32 = arith.constant 32 : index
  %zero = arith.constant 0.0 : f64
  %half = arith.constant 0.5 : f64
  %n = memref.dim %x, %c0 : !array
  %inner = arith.subi %n, %c2 : index
  %blocks = arith.ceildivui %inner, %c32 : index
  %begun = gpu.wait async
  %u, %allocated = gpu.alloc async [%begun] (%n) : !array
  %copied = gpu.memcpy async [%allocated] %u, %x : !array, !array
  gpu.wait [%copied]
  %v = gpu.alloc(%n) : !array
  scf.for %step = %c0 to %c3 step %c1 {
    gpu.memset %v, %zero : !array, f64
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %blocks, %gy = %c1, %gz = %c1)
               threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
      %first = arith.muli %bx, %sx : index
      %before = arith.addi %first, %tx : index
      %inside = arith.cmpi ult, %before, %inner : index
      scf.if %inside {
        %i = arith.addi %before, %c1 : index
        %after = arith.addi %before, %c2 : index
        %left = memref.load %u[%before] : !array
        %middle = memref.load %u[%i] : !array
        %right = memref.load %u[%after] : !array
        %product = arith.mulf %left, %right : f64
        %kept = arith.mulf %middle, %half : f64
        %new = arith.addf %product, %kept : f64
        memref.store %new, %v[%i] : !array
      }
      gpu.terminator
    }
    gpu.memcpy %u, %v : !array, !array
  }
  gpu.memcpy %y, %u : !array, !array
  gpu.dealloc %u : !array
  gpu.dealloc %v : !array
  return
}
