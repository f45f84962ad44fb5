// Aggregates, vectors, casts, and atomic and integer ops on what may be addresses.

llvm.func @pair(%a: f64, %b: f64) -> !llvm.struct<(f64, f64)> attributes {no_inline} {
  %none = llvm.mlir.poison : !llvm.struct<(f64, f64)>
  %half = llvm.insertvalue %a, %none[0] : !llvm.struct<(f64, f64)>
  %both = llvm.insertvalue %b, %half[1] : !llvm.struct<(f64, f64)>
  llvm.return %both : !llvm.struct<(f64, f64)>
}

llvm.func @check_values(%x: !llvm.ptr, %k: f64, %n: i64) -> f64 {
  %c0 = llvm.mlir.constant(0 : i64) : i64
  %c1 = llvm.mlir.constant(1 : i64) : i64
  %c8 = llvm.mlir.constant(8 : i64) : i64
  %v = llvm.load %x {alignment = 8} : !llvm.ptr -> vector<4xf64>
  %w = llvm.insertelement %k, %v[%c1 : i64] : vector<4xf64>
  %s = llvm.shufflevector %v, %w [3, 5, 0, 3] : vector<4xf64>
  %p = llvm.fmul %s, %w : vector<4xf64>
  llvm.store %p, %x {alignment = 8} : vector<4xf64>, !llvm.ptr
  %e = llvm.extractelement %p[%c0 : i64] : vector<4xf64>

  %address = llvm.ptrtoint %x : !llvm.ptr to i64
  %offset = llvm.mul %n, %c8 : i64
  %moved = llvm.add %address, %offset : i64
  %cell = llvm.inttoptr %moved : i64 to !llvm.ptr
  %old = llvm.atomicrmw fadd %cell, %e monotonic : !llvm.ptr, f64
  %bits = llvm.bitcast %old : f64 to i64
  %fifth = llvm.getelementptr %x[5] : (!llvm.ptr) -> !llvm.ptr, f64
  llvm.store %bits, %fifth : i64, !llvm.ptr

  %both = llvm.call @pair(%e, %old) : (f64, f64) -> !llvm.struct<(f64, f64)>
  %a = llvm.extractvalue %both[0] : !llvm.struct<(f64, f64)>
  %b = llvm.extractvalue %both[1] : !llvm.struct<(f64, f64)>
  %r = llvm.fmul %a, %b : f64
  llvm.return %r : f64
}

llvm.func @check_size_hint(%x: !llvm.ptr) -> f64 {
  %bytes = llvm.mlir.constant(8 : i64) : i64
  "cotan.size_hint"(%x, %bytes) : (!llvm.ptr, i64) -> ()
  %v = llvm.load %x : !llvm.ptr -> f64
  %square = llvm.fmul %v, %v : f64
  llvm.store %square, %x : f64, !llvm.ptr
  llvm.return %square : f64
}

// A comparison's mask keeps some lanes of a vector, as SIMD intrinsics spell a select.
llvm.func @check_mask(%x: !llvm.ptr) {
  %one = llvm.mlir.constant(dense<1.0> : vector<4xf64>) : vector<4xf64>
  %v = llvm.load %x {alignment = 8} : !llvm.ptr -> vector<4xf64>
  %square = llvm.fmul %v, %v : vector<4xf64>
  %large = llvm.fcmp "ogt" %v, %one : vector<4xf64>
  %mask = llvm.sext %large : vector<4xi1> to vector<4xi64>
  %bits = llvm.bitcast %square : vector<4xf64> to vector<4xi64>
  %kept = llvm.and %bits, %mask : vector<4xi64>
  %result = llvm.bitcast %kept : vector<4xi64> to vector<4xf64>
  llvm.store %result, %x {alignment = 8} : vector<4xf64>, !llvm.ptr
  llvm.return
}
