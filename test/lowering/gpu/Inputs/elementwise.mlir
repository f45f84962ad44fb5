// y[i] = a * b[0] * sin(x[i]) * w[i]
func.func @f(%a: f64, %b: memref<?xf64>, %x: memref<?xf64>, %w: memref<?xf64>, %y: memref<?xf64>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  %n = memref.dim %x, %c0 : memref<?xf64>
  %blocks = arith.ceildivui %n, %c64 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %blocks, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c64, %sy = %c1, %sz = %c1) {
    %first = arith.muli %bx, %sx : index
    %i = arith.addi %first, %tx : index
    %inside = arith.cmpi ult, %i, %n : index
    scf.if %inside {
      %xi = memref.load %x[%i] : memref<?xf64>
      %wi = memref.load %w[%i] : memref<?xf64>
      %b0 = memref.load %b[%c0] : memref<?xf64>
      %sine = math.sin %xi : f64
      %weighted = arith.mulf %sine, %wi : f64
      %scaled = arith.mulf %weighted, %a : f64
      %yi = arith.mulf %scaled, %b0 : f64
      memref.store %yi, %y[%i] : memref<?xf64>
    }
    gpu.terminator
  }
  return
}
