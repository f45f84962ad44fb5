// y[t] = x[t], squared until it is 100 or more.
func.func @f(%x: memref<?xf64>, %y: memref<?xf64>) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %limit = arith.constant 100.0 : f64
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%t, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    %start = memref.load %x[%t] : memref<?xf64>
    %end = scf.while (%value = %start) : (f64) -> f64 {
      %is_small = arith.cmpf olt, %value, %limit : f64
      scf.condition(%is_small) %value : f64
    } do {
    ^bb0(%value: f64):
      %square = arith.mulf %value, %value : f64
      scf.yield %square : f64
    }
    memref.store %end, %y[%t] : memref<?xf64>
    gpu.terminator
  }
  return
}
