// The shadows of buffers that a `dup` argument owned, and that the function replaced. Each is checked and released
// when its tape is destroyed, or later if the tape of an earlier split stage may still refer to it.

!replaced = !llvm.struct<(
  ptr,  // 0 the shadow
  i64,  // 1 its size, or 0 if it is not to be checked
  i64,  // 2 the fingerprint of its floats when it was replaced
  ptr,  // 3 the function that takes this record, and whether to release the shadow or to take its fingerprint
  ptr   // 4 next, while it waits for a stage
)>
!deferred = !llvm.struct<(ptr, ptr, ptr)>
!tape = !llvm.struct<(ptr, ptr, ptr, ptr, ptr)>

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.func @__cotan_fault_if(i1, !llvm.ptr)
llvm.func @__cotan_tape_defer(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr)
llvm.func @__cotan_tape_destroy(!llvm.ptr)

llvm.mlir.global private constant @__cotan_no_record("error: out of memory for the tape\00")
// The split stages that have allocated a caller's shadow and are not yet reversed, and the records that wait for them.
llvm.mlir.global weak_odr @__cotan_open_stages(0 : i64) : i64
llvm.mlir.global weak_odr @__cotan_waiting_shadows(0 : i64) : i64

llvm.func linkonce_odr hidden @__cotan_release_replaced(%record: !llvm.ptr) {
  %releases = arith.constant true
  %fields = llvm.load %record : !llvm.ptr -> !replaced
  %function = llvm.extractvalue %fields[3] : !replaced
  llvm.call %function(%record, %releases) {no_unwind} : !llvm.ptr, (!llvm.ptr, i1) -> ()
  llvm.call @free(%record) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func internal @__cotan_defer_record(%tape: !llvm.ptr, %record: !llvm.ptr) {
  %release = llvm.mlir.addressof @__cotan_release_replaced : !llvm.ptr
  %failure = llvm.mlir.addressof @__cotan_no_record : !llvm.ptr
  llvm.call @__cotan_tape_defer(%tape, %record, %release, %failure) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

llvm.func linkonce_odr hidden @__cotan_replace_shadow(%tape: !llvm.ptr, %shadow: !llvm.ptr, %size: i64, %function: !llvm.ptr) {
  %null = llvm.mlir.zero : !llvm.ptr
  %bytes = arith.constant 40 : i64
  %releases = arith.constant false
  %failure = llvm.mlir.addressof @__cotan_no_record : !llvm.ptr
  %record = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  %failed = llvm.icmp "eq" %record, %null : !llvm.ptr
  llvm.call @__cotan_fault_if(%failed, %failure) : (i1, !llvm.ptr) -> ()
  %empty = llvm.mlir.zero : !replaced
  %with_shadow = llvm.insertvalue %shadow, %empty[0] : !replaced
  %with_size = llvm.insertvalue %size, %with_shadow[1] : !replaced
  %fields = llvm.insertvalue %function, %with_size[3] : !replaced
  llvm.store %fields, %record : !replaced, !llvm.ptr
  llvm.call %function(%record, %releases) : !llvm.ptr, (!llvm.ptr, i1) -> ()
  llvm.call @__cotan_defer_record(%tape, %record) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// Takes from a tape the records of one shadow, or of all if that is null, and gives them as a list.
llvm.func linkonce_odr hidden @__cotan_take_replaced(%tape: !llvm.ptr, %shadow: !llvm.ptr) -> !llvm.ptr {
  %null = llvm.mlir.zero : !llvm.ptr
  %release = llvm.mlir.addressof @__cotan_release_replaced : !llvm.ptr
  %head = llvm.getelementptr %tape[0, 4] : (!llvm.ptr) -> !llvm.ptr, !tape
  %takes_all = llvm.icmp "eq" %shadow, %null : !llvm.ptr
  cf.br ^next(%head, %null : !llvm.ptr, !llvm.ptr)
^next(%link: !llvm.ptr, %taken: !llvm.ptr):
  %node = llvm.load %link : !llvm.ptr -> !llvm.ptr
  %is_end = llvm.icmp "eq" %node, %null : !llvm.ptr
  cf.cond_br %is_end, ^done, ^look
^look:
  %fields = llvm.load %node : !llvm.ptr -> !deferred
  %following = llvm.extractvalue %fields[0] : !deferred
  %record = llvm.extractvalue %fields[1] : !deferred
  %function = llvm.extractvalue %fields[2] : !deferred
  %is_record = llvm.icmp "eq" %function, %release : !llvm.ptr
  cf.cond_br %is_record, ^compare, ^next(%node, %taken : !llvm.ptr, !llvm.ptr)
^compare:
  %own = llvm.load %record : !llvm.ptr -> !llvm.ptr
  %is_same = llvm.icmp "eq" %own, %shadow : !llvm.ptr
  %is_wanted = arith.ori %takes_all, %is_same : i1
  cf.cond_br %is_wanted, ^take, ^next(%node, %taken : !llvm.ptr, !llvm.ptr)
^take:
  %next_at = llvm.getelementptr %record[0, 4] : (!llvm.ptr) -> !llvm.ptr, !replaced
  llvm.store %following, %link : !llvm.ptr, !llvm.ptr
  llvm.store %taken, %next_at : !llvm.ptr, !llvm.ptr
  cf.br ^next(%link, %record : !llvm.ptr, !llvm.ptr)
^done:
  llvm.return %taken : !llvm.ptr
}

// The caller passed this shadow itself, and so can still read and free it.
llvm.func linkonce_odr hidden @__cotan_keep_shadow(%tape: !llvm.ptr, %shadow: !llvm.ptr) {
  %null = llvm.mlir.zero : !llvm.ptr
  %exists = llvm.icmp "ne" %shadow, %null : !llvm.ptr
  scf.if %exists {
    // A shadow is released once, so the list has at most one record.
    %record = llvm.call @__cotan_take_replaced(%tape, %shadow) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    llvm.call @free(%record) : (!llvm.ptr) -> ()
  }
  llvm.return
}

llvm.func linkonce_odr hidden @__cotan_open_stage() {
  %one = arith.constant 1 : i64
  %stages = llvm.mlir.addressof @__cotan_open_stages : !llvm.ptr
  %before = llvm.atomicrmw add %stages, %one seq_cst : !llvm.ptr, i64
  llvm.return
}

// Comes just before a tape is destroyed. `closed` is 1 if it is that of an open stage, and otherwise 0.
llvm.func linkonce_odr hidden @__cotan_close_stage(%tape: !llvm.ptr, %closed: i64) {
  %null = llvm.mlir.zero : !llvm.ptr
  %zero = arith.constant 0 : i64
  %stages = llvm.mlir.addressof @__cotan_open_stages : !llvm.ptr
  %waiting = llvm.mlir.addressof @__cotan_waiting_shadows : !llvm.ptr
  // The list is taken first: no stage that opens after the count is read can refer to what is on it.
  %earlier = llvm.atomicrmw xchg %waiting, %null seq_cst : !llvm.ptr, !llvm.ptr
  %before = llvm.atomicrmw sub %stages, %closed seq_cst : !llvm.ptr, i64
  %is_last = arith.cmpi eq, %before, %closed : i64
  cf.cond_br %is_last, ^release(%earlier : !llvm.ptr), ^wait
^release(%record: !llvm.ptr):
  %is_released = llvm.icmp "eq" %record, %null : !llvm.ptr
  cf.cond_br %is_released, ^done, ^defer
^defer:
  %next_at = llvm.getelementptr %record[0, 4] : (!llvm.ptr) -> !llvm.ptr, !replaced
  %next = llvm.load %next_at : !llvm.ptr -> !llvm.ptr
  llvm.call @__cotan_defer_record(%tape, %record) : (!llvm.ptr, !llvm.ptr) -> ()
  cf.br ^release(%next : !llvm.ptr)
^wait:
  %own = llvm.call @__cotan_take_replaced(%tape, %null) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %joined = llvm.call @__cotan_join_records(%own, %earlier) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  cf.br ^put(%joined : !llvm.ptr)
^put(%list: !llvm.ptr):
  %swapped = llvm.cmpxchg %waiting, %null, %list seq_cst seq_cst : !llvm.ptr, !llvm.ptr
  %is_put = llvm.extractvalue %swapped[1] : !llvm.struct<(ptr, i1)>
  cf.cond_br %is_put, ^done, ^merge
^merge:
  %others = llvm.atomicrmw xchg %waiting, %null seq_cst : !llvm.ptr, !llvm.ptr
  %all = llvm.call @__cotan_join_records(%others, %list) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  cf.br ^put(%all : !llvm.ptr)
^done:
  llvm.return
}

llvm.func internal @__cotan_join_records(%first: !llvm.ptr, %second: !llvm.ptr) -> !llvm.ptr {
  %null = llvm.mlir.zero : !llvm.ptr
  cf.br ^next(%first, %second : !llvm.ptr, !llvm.ptr)
^next(%record: !llvm.ptr, %list: !llvm.ptr):
  %is_end = llvm.icmp "eq" %record, %null : !llvm.ptr
  cf.cond_br %is_end, ^done, ^move
^move:
  %next_at = llvm.getelementptr %record[0, 4] : (!llvm.ptr) -> !llvm.ptr, !replaced
  %following = llvm.load %next_at : !llvm.ptr -> !llvm.ptr
  llvm.store %list, %next_at : !llvm.ptr, !llvm.ptr
  cf.br ^next(%following, %record : !llvm.ptr, !llvm.ptr)
^done:
  llvm.return %list : !llvm.ptr
}

// Destroys a tape that an exception leaves behind. No reverse sweep has used up the seeds, so nothing is checked.
llvm.func linkonce_odr hidden @__cotan_abandon_tape(%tape: !llvm.ptr) attributes {no_inline, passthrough = ["cold"]} {
  %null = llvm.mlir.zero : !llvm.ptr
  %zero = arith.constant 0 : i64
  %first = llvm.call @__cotan_take_replaced(%tape, %null) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  cf.br ^next(%first : !llvm.ptr)
^next(%record: !llvm.ptr):
  %is_end = llvm.icmp "eq" %record, %null : !llvm.ptr
  cf.cond_br %is_end, ^done, ^excuse
^excuse:
  %size_at = llvm.getelementptr %record[0, 1] : (!llvm.ptr) -> !llvm.ptr, !replaced
  %before_at = llvm.getelementptr %record[0, 2] : (!llvm.ptr) -> !llvm.ptr, !replaced
  %next_at = llvm.getelementptr %record[0, 4] : (!llvm.ptr) -> !llvm.ptr, !replaced
  %following = llvm.load %next_at : !llvm.ptr -> !llvm.ptr
  llvm.store %zero, %size_at : i64, !llvm.ptr
  llvm.store %zero, %before_at : i64, !llvm.ptr
  llvm.call @__cotan_defer_record(%tape, %record) : (!llvm.ptr, !llvm.ptr) -> ()
  cf.br ^next(%following : !llvm.ptr)
^done:
  llvm.call @__cotan_close_stage(%tape, %zero) : (!llvm.ptr, i64) -> ()
  llvm.call @__cotan_tape_destroy(%tape) : (!llvm.ptr) -> ()
  llvm.return
}

//===--- The pool of a forward-mode request: shadows of heap memory that a global may still hold when it ends ---===//

// A ring of blocks. The pool is a header too, whose last field is its lock. A block's header lies just before it.
!header = !llvm.struct<(
  ptr,  // 0 next
  ptr,  // 1 previous
  ptr   // 2 what malloc gave
)>

llvm.func linkonce_odr hidden @__cotan_shadow_pool_start(%pool: !llvm.ptr) {
  %empty = llvm.mlir.zero : !header
  %with_next = llvm.insertvalue %pool, %empty[0] : !header
  %ring = llvm.insertvalue %pool, %with_next[1] : !header
  llvm.store %ring, %pool : !header, !llvm.ptr
  llvm.return
}

// Puts a header into the ring, or takes it out.
llvm.func internal @__cotan_shadow_pool_link(%pool: !llvm.ptr, %header: !llvm.ptr, %adds: i1) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %lock = llvm.getelementptr %pool[0, 2] : (!llvm.ptr) -> !llvm.ptr, !header
  scf.while : () -> () {
    %before = llvm.atomicrmw xchg %lock, %one acquire : !llvm.ptr, i64
    %was_held = arith.cmpi ne, %before, %zero : i64
    scf.condition(%was_held)
  } do {
    scf.yield
  }
  %previous_at = llvm.getelementptr %header[0, 1] : (!llvm.ptr) -> !llvm.ptr, !header
  scf.if %adds {
    %first = llvm.load %pool : !llvm.ptr -> !llvm.ptr
    llvm.store %first, %header : !llvm.ptr, !llvm.ptr
    llvm.store %pool, %previous_at : !llvm.ptr, !llvm.ptr
  }
  %next = llvm.load %header : !llvm.ptr -> !llvm.ptr
  %previous = llvm.load %previous_at : !llvm.ptr -> !llvm.ptr
  %back_at = llvm.getelementptr %next[0, 1] : (!llvm.ptr) -> !llvm.ptr, !header
  %forward = arith.select %adds, %header, %next : !llvm.ptr
  %back = arith.select %adds, %header, %previous : !llvm.ptr
  llvm.store %forward, %previous : !llvm.ptr, !llvm.ptr
  llvm.store %back, %back_at : !llvm.ptr, !llvm.ptr
  llvm.store %zero, %lock atomic release {alignment = 8} : i64, !llvm.ptr
  llvm.return
}

llvm.func linkonce_odr hidden @__cotan_shadow_pool_alloc(%pool: !llvm.ptr, %bytes: i64, %alignment: i64) -> !llvm.ptr
    attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %header_size = arith.constant 24 : i64
  %adds = arith.constant true
  %failure = llvm.mlir.addressof @__cotan_no_record : !llvm.ptr
  %extra = arith.addi %header_size, %alignment : i64
  %total = llvm.intr.uadd.sat(%bytes, %extra) : (i64, i64) -> i64
  %memory = llvm.call @malloc(%total) : (i64) -> !llvm.ptr
  %failed = llvm.icmp "eq" %memory, %null : !llvm.ptr
  llvm.call @__cotan_fault_if(%failed, %failure) : (i1, !llvm.ptr) -> ()
  %start = llvm.ptrtoint %memory : !llvm.ptr to i64
  %latest = arith.addi %start, %extra : i64
  %excess = arith.remui %latest, %alignment : i64
  %offset = arith.subi %extra, %excess : i64
  %block = llvm.getelementptr %memory[%offset] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %header = llvm.getelementptr %block[-1] : (!llvm.ptr) -> !llvm.ptr, !header
  %memory_at = llvm.getelementptr %header[0, 2] : (!llvm.ptr) -> !llvm.ptr, !header
  llvm.store %memory, %memory_at : !llvm.ptr, !llvm.ptr
  llvm.call @__cotan_shadow_pool_link(%pool, %header, %adds) : (!llvm.ptr, !llvm.ptr, i1) -> ()
  llvm.return %block : !llvm.ptr
}

llvm.func linkonce_odr hidden @__cotan_shadow_pool_free(%pool: !llvm.ptr, %block: !llvm.ptr) attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %adds = arith.constant false
  %exists = llvm.icmp "ne" %block, %null : !llvm.ptr
  scf.if %exists {
    %header = llvm.getelementptr %block[-1] : (!llvm.ptr) -> !llvm.ptr, !header
    %memory_at = llvm.getelementptr %header[0, 2] : (!llvm.ptr) -> !llvm.ptr, !header
    %memory = llvm.load %memory_at : !llvm.ptr -> !llvm.ptr
    llvm.call @__cotan_shadow_pool_link(%pool, %header, %adds) : (!llvm.ptr, !llvm.ptr, i1) -> ()
    llvm.call @free(%memory) : (!llvm.ptr) -> ()
  }
  llvm.return
}

llvm.func linkonce_odr hidden @__cotan_shadow_pool_end(%pool: !llvm.ptr) {
  %last = scf.while : () -> !llvm.ptr {
    %header = llvm.load %pool : !llvm.ptr -> !llvm.ptr
    %more = llvm.icmp "ne" %header, %pool : !llvm.ptr
    scf.condition(%more) %header : !llvm.ptr
  } do {
  ^bb0(%header: !llvm.ptr):
    %block = llvm.getelementptr %header[1] : (!llvm.ptr) -> !llvm.ptr, !header
    llvm.call @__cotan_shadow_pool_free(%pool, %block) : (!llvm.ptr, !llvm.ptr) -> ()
    scf.yield
  }
  llvm.return
}
