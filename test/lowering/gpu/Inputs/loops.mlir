// y[i] += the sum over j of exp(x[i, j] * x[5 - i, j])
!matrix = memref<6x5xf64>
func.func @f(%x: !matrix, %y: memref<6xf64>) {
  %c5 = arith.constant 5 : index
  %products = memref.alloc() : !matrix
  %powers = memref.alloc() : !matrix
  scf.forall (%i, %j) in (6, 5) {
    %mirrored = arith.subi %c5, %i : index
    %a = memref.load %x[%i, %j] : !matrix
    %b = memref.load %x[%mirrored, %j] : !matrix
    %product = arith.mulf %a, %b : f64
    memref.store %product, %products[%i, %j] : !matrix
  }
  affine.parallel (%i, %j) = (0, 0) to (6, 5) {
    %product = affine.load %products[%i, %j] : !matrix
    %power = math.exp %product : f64
    affine.store %power, %powers[%i, %j] : !matrix
  }
  linalg.reduce { arith.addf } ins(%powers : !matrix) outs(%y : memref<6xf64>) dimensions = [1]
  memref.dealloc %products : !matrix
  memref.dealloc %powers : !matrix
  return
}
