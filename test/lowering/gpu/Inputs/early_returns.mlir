// y[0] is the product of all of x. Half of the threads leave the loop in each round.
!cells = memref<64xf64, #gpu.address_space<workgroup>>
func.func @f(%x: memref<?xf64>, %y: memref<?xf64>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %c64 = arith.constant 64 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%i, %ty, %tz) in (%sx = %c64, %sy = %c1, %sz = %c1) workgroup(%cells: !cells) {
    %own = memref.load %x[%i] : memref<?xf64>
    memref.store %own, %cells[%i] : !cells
    %last = scf.while (%half = %c32) : (index) -> index {
      gpu.barrier
      %stays = arith.cmpi ult, %i, %half : index
      scf.condition(%stays) %half : index
    } do {
    ^fold(%half: index):
      %other = arith.addi %i, %half : index
      %left = memref.load %cells[%i] : !cells
      %right = memref.load %cells[%other] : !cells
      %both = arith.mulf %left, %right : f64
      memref.store %both, %cells[%i] : !cells
      %quarter = arith.shrui %half, %c1 : index
      scf.yield %quarter : index
    }
    %is_first = arith.cmpi eq, %i, %c0 : index
    scf.if %is_first {
      %total = memref.load %cells[%c0] : !cells
      memref.store %total, %y[%c0] : memref<?xf64>
    }
    gpu.terminator
  }
  return
}
