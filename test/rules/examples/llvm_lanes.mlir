!lanes = vector<4xf64>
!mask = vector<4xi1>
!addresses = vector<4x!llvm.ptr>

llvm.func @check_masked_memory(%x: !llvm.ptr {cotan.pointee = f64}, %s: f64) {
  %mask = llvm.mlir.constant(dense<[true, false, true, true]> : !mask) : !mask
  %offsets = llvm.mlir.constant(dense<[5, 0, 2, 5]> : vector<4xi32>) : vector<4xi32>
  %filler = llvm.load %x {alignment = 8} : !llvm.ptr -> !lanes
  %cells = llvm.getelementptr %x[%offsets] : (!llvm.ptr, vector<4xi32>) -> !addresses, f64
  %later = llvm.getelementptr %x[9] : (!llvm.ptr) -> !llvm.ptr, f64
  %a = llvm.intr.masked.load %later, %mask, %filler {alignment = 8 : i32} : (!llvm.ptr, !mask, !lanes) -> !lanes
  %b = llvm.intr.masked.gather %cells, %mask, %a {alignment = 8 : i32} : (!addresses, !mask, !lanes) -> !lanes
  %c = "llvm.intr.masked.expandload"(%later, %mask, %b) : (!llvm.ptr, !mask, !lanes) -> !lanes
  %d = llvm.intr.fma(%a, %b, %c) : (!lanes, !lanes, !lanes) -> !lanes
  llvm.intr.masked.store %d, %x, %mask {alignment = 8 : i32} : !lanes, !mask into !llvm.ptr
  llvm.intr.masked.scatter %b, %cells, %mask {alignment = 8 : i32} : !lanes, !mask into !addresses
  "llvm.intr.masked.compressstore"(%d, %later, %mask) : (!lanes, !llvm.ptr, !mask) -> ()
  %old = llvm.atomicrmw fmax %later, %s monotonic : !llvm.ptr, f64
  llvm.return
}
