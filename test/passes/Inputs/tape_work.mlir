// Fills `count` blocks of `words` words with their numbers, and returns the tape. Each starts with a link to the last.
func.func @fill(%count: i64, %words: i64) -> (!llvm.ptr, !llvm.ptr) attributes {llvm.emit_c_interface} {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %eight = arith.constant 8 : i64
  %sixteen = arith.constant 16 : i64
  %null = llvm.mlir.zero : !llvm.ptr
  %bytes = arith.muli %words, %eight : i64
  %tape = "cotan.tape_create"() : () -> !llvm.ptr
  %last = scf.for %i = %zero to %count step %one iter_args(%previous = %null) -> !llvm.ptr : i64 {
    %record = "cotan.tape_alloc"(%tape, %sixteen) {alignment = 8} : (!llvm.ptr, i64) -> !llvm.ptr
    %block = "cotan.tape_alloc"(%tape, %bytes) {alignment = 32} : (!llvm.ptr, i64) -> !llvm.ptr
    "cotan.tape_store"(%previous, %record, %one, %zero) {offset = 0} : (!llvm.ptr, !llvm.ptr, i64, i64) -> ()
    "cotan.tape_store"(%block, %record, %one, %zero) {offset = 8} : (!llvm.ptr, !llvm.ptr, i64, i64) -> ()
    scf.for %j = %zero to %words step %one : i64 {
      "cotan.tape_store"(%i, %block, %words, %j) {offset = 0} : (i64, !llvm.ptr, i64, i64) -> ()
    }
    scf.yield %record : !llvm.ptr
  }
  %heap = memref.alloc() {alignment = 64} : memref<100xf64>
  "cotan.tape_defer_free"(%tape, %heap) : (!llvm.ptr, memref<100xf64>) -> ()
  return %tape, %last : !llvm.ptr, !llvm.ptr
}

// Sums what `fill` stored, and destroys the tape.
func.func @drain(%tape: !llvm.ptr, %last: !llvm.ptr, %count: i64, %words: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %r:2 = scf.for %i = %zero to %count step %one iter_args(%record = %last, %sum = %zero) -> (!llvm.ptr, i64) : i64 {
    %previous = "cotan.tape_load"(%record, %one, %zero) {offset = 0} : (!llvm.ptr, i64, i64) -> !llvm.ptr
    %block = "cotan.tape_load"(%record, %one, %zero) {offset = 8} : (!llvm.ptr, i64, i64) -> !llvm.ptr
    %total = scf.for %j = %zero to %words step %one iter_args(%partial = %sum) -> i64 : i64 {
      %word = "cotan.tape_load"(%block, %words, %j) {offset = 0} : (!llvm.ptr, i64, i64) -> i64
      %next = arith.addi %partial, %word : i64
      scf.yield %next : i64
    }
    scf.yield %previous, %total : !llvm.ptr, i64
  }
  "cotan.tape_destroy"(%tape) : (!llvm.ptr) -> ()
  return %r#1 : i64
}

func.func @work(%count: i64, %words: i64, %fail: i1) -> i64 {
  %tape, %last = call @fill(%count, %words) : (i64, i64) -> (!llvm.ptr, !llvm.ptr)
  "cotan.fault"(%fail) {message = "asked to fail"} : (i1) -> ()
  %sum = call @drain(%tape, %last, %count, %words) : (!llvm.ptr, !llvm.ptr, i64, i64) -> i64
  return %sum : i64
}
