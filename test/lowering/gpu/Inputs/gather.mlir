// y[i] = x[at[i]]^2, and the sum of the y, as a parallel loop.
func.func @f(%x: memref<?xf64>, %at: memref<?xindex>, %y: memref<?xf64>) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  %n = memref.dim %y, %c0 : memref<?xf64>
  %sum = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%zero) -> f64 {
    %j = memref.load %at[%i] : memref<?xindex>
    %xj = memref.load %x[%j] : memref<?xf64>
    %square = arith.mulf %xj, %xj : f64
    memref.store %square, %y[%i] : memref<?xf64>
    scf.reduce(%square : f64) {
    ^bb0(%left: f64, %right: f64):
      %both = arith.addf %left, %right : f64
      scf.reduce.return %both : f64
    }
  }
  return %sum : f64
}
