// A parallel loop that reads one cell from every iteration, writes its own, and sums.
func.func @check_parallel(%x: memref<?xf64>, %y: memref<?xf64>, %k: f64, %n: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %sum = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%k) -> f64 {
    %shared = memref.load %x[%c0] : memref<?xf64>
    %own = memref.load %x[%i] : memref<?xf64>
    %product = arith.mulf %shared, %own : f64
    %term = math.powf %product, %k : f64
    memref.store %term, %y[%i] : memref<?xf64>
    scf.reduce(%term : f64) {
    ^bb0(%a: f64, %b: f64):
      %s = arith.addf %a, %b : f64
      scf.reduce.return %s : f64
    }
  }
  return %sum : f64
}

// Each iteration has cells of its own, unless the arrays overlap.
func.func @check_own_cells(%x: memref<?xf64>, %y: memref<?xf64>, %z: memref<?xf64>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %a = memref.load %x[%i] : memref<?xf64>
    %b = memref.load %y[%i] : memref<?xf64>
    %product = arith.mulf %a, %b : f64
    memref.store %product, %z[%i] : memref<?xf64>
  }
  return
}
