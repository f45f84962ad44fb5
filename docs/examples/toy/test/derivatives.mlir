// RUN: %python -c 'import sys; from cotan import testing; testing.check_rules("toy.cube", "toy.flip"); testing.check_examples(sys.argv[1])' %s

// The other rules are checked by running this function, in both modes and to second order.
func.func @check_orbit(%ring: memref<?xf64>, %x: f64, %steps: index) -> f64 {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %y = "toy.load"(%ring, %c4) : (memref<?xf64>, index) -> f64
  %start = "toy.pack"(%x, %y) : (f64, f64) -> !toy.point
  %end = "toy.repeat"(%steps, %start) ({
  ^bb0(%step: index, %point: !toy.point):
    %a, %b = "toy.unpack"(%point) : (!toy.point) -> (f64, f64)
    %old = "toy.load"(%ring, %c1) : (memref<?xf64>, index) -> f64
    %product = arith.mulf %a, %old : f64
    %sine = math.sin %product : f64
    %cube = "toy.cube"(%b) : (f64) -> f64
    "toy.store"(%sine, %ring, %step) : (f64, memref<?xf64>, index) -> ()
    %next = "toy.pack"(%cube, %sine) : (f64, f64) -> !toy.point
    gpu.yield %next : !toy.point
  }) : (index, !toy.point) -> !toy.point
  %a, %b = "toy.unpack"(%end) : (!toy.point) -> (f64, f64)
  %result = arith.mulf %a, %b : f64
  return %result : f64
}
