// The tapes that threads use in place of one that they share, and the count by which they take turns.

// As in tape.mlir.
!tape = !llvm.struct<(ptr, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, array<500 x i64>, ptr, ptr, i64)>
!place = !llvm.struct<(ptr, ptr, i64, i64)>

llvm.func @calloc(i64, i64) -> !llvm.ptr
llvm.func @pthread_self() -> i64
llvm.func @sched_yield() -> i32
llvm.func @__cotan_fault_if(i1, !llvm.ptr)
llvm.func @__cotan_new_tape() -> !llvm.ptr
llvm.func @__cotan_rewind_tape(!llvm.ptr)
llvm.func @__cotan_empty_tape(!llvm.ptr)
llvm.func @__cotan_tape_defer(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr)
llvm.func @__cotan_lock_lists()
llvm.func @__cotan_unlock_lists()

// The tape that a thread's tape belongs to; any other tape is its own.
llvm.func internal @__cotan_shared_tape(%tape: !llvm.ptr) -> !llvm.ptr attributes {always_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %owner_at = llvm.getelementptr %tape[0, 11] : (!llvm.ptr) -> !llvm.ptr, !tape
  %owner = llvm.load %owner_at : !llvm.ptr -> !llvm.ptr
  %is_shared = llvm.icmp "eq" %owner, %null : !llvm.ptr
  %shared = llvm.select %is_shared, %tape, %owner : i1, !llvm.ptr
  llvm.return %shared : !llvm.ptr
}

// The first place that `thread` has, or null.
llvm.func internal @__cotan_find_place(%shared: !llvm.ptr, %thread: i64) -> !llvm.ptr attributes {always_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %places_at = llvm.getelementptr %shared[0, 10] : (!llvm.ptr) -> !llvm.ptr, !tape
  cf.br ^search(%places_at : !llvm.ptr)
^search(%link: !llvm.ptr):
  %place = llvm.load %link atomic acquire {alignment = 8} : !llvm.ptr -> !llvm.ptr
  %exhausted = llvm.icmp "eq" %place, %null : !llvm.ptr
  cf.cond_br %exhausted, ^done, ^compare
^compare:
  %holder_at = llvm.getelementptr %place[0, 2] : (!llvm.ptr) -> !llvm.ptr, !place
  %holder = llvm.load %holder_at atomic monotonic {alignment = 8} : !llvm.ptr -> i64
  %is_found = arith.cmpi eq, %holder, %thread : i64
  cf.cond_br %is_found, ^done, ^search(%place : !llvm.ptr)
^done:
  llvm.return %place : !llvm.ptr
}

// Deferred until the shared tape is destroyed. The chunks stay, and count towards the size of that tape in its pool.
llvm.func internal @__cotan_vacate_place(%place: !llvm.ptr) {
  %zero = arith.constant 0 : i64
  %own_at = llvm.getelementptr %place[0, 1] : (!llvm.ptr) -> !llvm.ptr, !place
  %holder_at = llvm.getelementptr %place[0, 2] : (!llvm.ptr) -> !llvm.ptr, !place
  %counted_at = llvm.getelementptr %place[0, 3] : (!llvm.ptr) -> !llvm.ptr, !place
  %own = llvm.load %own_at : !llvm.ptr -> !llvm.ptr
  llvm.call @__cotan_empty_tape(%own) : (!llvm.ptr) -> ()
  %shared = llvm.call @__cotan_shared_tape(%own) : (!llvm.ptr) -> !llvm.ptr
  %bytes_at = llvm.getelementptr %own[0, 6] : (!llvm.ptr) -> !llvm.ptr, !tape
  %total_at = llvm.getelementptr %shared[0, 6] : (!llvm.ptr) -> !llvm.ptr, !tape
  %bytes = llvm.load %bytes_at : !llvm.ptr -> i64
  %counted = llvm.load %counted_at : !llvm.ptr -> i64
  %total = llvm.load %total_at : !llvm.ptr -> i64
  %others = arith.subi %total, %counted : i64
  %new_total = arith.addi %others, %bytes : i64
  llvm.store %new_total, %total_at : i64, !llvm.ptr
  llvm.store %bytes, %counted_at : i64, !llvm.ptr
  llvm.store %zero, %holder_at : i64, !llvm.ptr
  llvm.return
}

// Gives `thread` a vacant place, or a new one.
llvm.func internal @__cotan_take_place(%shared: !llvm.ptr, %thread: i64, %failure: !llvm.ptr) -> !llvm.ptr
    attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %nobody = arith.constant 0 : i64
  llvm.call @__cotan_lock_lists() : () -> ()
  %vacant = llvm.call @__cotan_find_place(%shared, %nobody) : (!llvm.ptr, i64) -> !llvm.ptr
  %is_full = llvm.icmp "eq" %vacant, %null : !llvm.ptr
  cf.cond_br %is_full, ^allocate, ^take(%vacant : !llvm.ptr)
^allocate:
  %one = arith.constant 1 : i64
  %cache_line = arith.constant 64 : i64
  %new = llvm.call @calloc(%one, %cache_line) : (i64, i64) -> !llvm.ptr
  %tape = llvm.call @__cotan_new_tape() : () -> !llvm.ptr
  %no_place = llvm.icmp "eq" %new, %null : !llvm.ptr
  %no_tape = llvm.icmp "eq" %tape, %null : !llvm.ptr
  %failed = arith.ori %no_place, %no_tape : i1
  scf.if %failed {
    llvm.call @__cotan_unlock_lists() : () -> ()
  }
  llvm.call @__cotan_fault_if(%failed, %failure) : (i1, !llvm.ptr) -> ()
  %owner_at = llvm.getelementptr %tape[0, 11] : (!llvm.ptr) -> !llvm.ptr, !tape
  %tape_at = llvm.getelementptr %new[0, 1] : (!llvm.ptr) -> !llvm.ptr, !place
  %places_at = llvm.getelementptr %shared[0, 10] : (!llvm.ptr) -> !llvm.ptr, !tape
  %others = llvm.load %places_at atomic monotonic {alignment = 8} : !llvm.ptr -> !llvm.ptr
  llvm.store %shared, %owner_at : !llvm.ptr, !llvm.ptr
  llvm.store %tape, %tape_at : !llvm.ptr, !llvm.ptr
  llvm.store %others, %new : !llvm.ptr, !llvm.ptr
  llvm.store %new, %places_at atomic release {alignment = 8} : !llvm.ptr, !llvm.ptr
  cf.br ^take(%new : !llvm.ptr)
^take(%place: !llvm.ptr):
  %holder_at = llvm.getelementptr %place[0, 2] : (!llvm.ptr) -> !llvm.ptr, !place
  %own_at = llvm.getelementptr %place[0, 1] : (!llvm.ptr) -> !llvm.ptr, !place
  %own = llvm.load %own_at : !llvm.ptr -> !llvm.ptr
  llvm.store %thread, %holder_at atomic monotonic {alignment = 8} : i64, !llvm.ptr
  llvm.call @__cotan_rewind_tape(%own) : (!llvm.ptr) -> ()

  // The record of the deferred call goes in the thread's first space, so that nothing can fault while the lock is held.
  %vacate = llvm.mlir.addressof @__cotan_vacate_place : !llvm.ptr
  llvm.call @__cotan_tape_defer(%own, %place, %vacate, %failure) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  %own_deferred_at = llvm.getelementptr %own[0, 4] : (!llvm.ptr) -> !llvm.ptr, !tape
  %deferred_at = llvm.getelementptr %shared[0, 4] : (!llvm.ptr) -> !llvm.ptr, !tape
  %record = llvm.load %own_deferred_at : !llvm.ptr -> !llvm.ptr
  %earlier = llvm.load %deferred_at : !llvm.ptr -> !llvm.ptr
  llvm.store %null, %own_deferred_at : !llvm.ptr, !llvm.ptr
  llvm.store %earlier, %record : !llvm.ptr, !llvm.ptr
  llvm.store %record, %deferred_at : !llvm.ptr, !llvm.ptr
  llvm.call @__cotan_unlock_lists() : () -> ()
  llvm.return %place : !llvm.ptr
}

llvm.func internal @__cotan_tape_of_thread(%tape: !llvm.ptr, %failure: !llvm.ptr) -> !llvm.ptr {
  %null = llvm.mlir.zero : !llvm.ptr
  %shared = llvm.call @__cotan_shared_tape(%tape) : (!llvm.ptr) -> !llvm.ptr
  %thread = llvm.call @pthread_self() : () -> i64
  %found = llvm.call @__cotan_find_place(%shared, %thread) : (!llvm.ptr, i64) -> !llvm.ptr
  %is_new = llvm.icmp "eq" %found, %null : !llvm.ptr
  %place = scf.if %is_new -> !llvm.ptr {
    %taken = llvm.call @__cotan_take_place(%shared, %thread, %failure) : (!llvm.ptr, i64, !llvm.ptr) -> !llvm.ptr
    scf.yield %taken : !llvm.ptr
  } else {
    scf.yield %found : !llvm.ptr
  }
  %own_at = llvm.getelementptr %place[0, 1] : (!llvm.ptr) -> !llvm.ptr, !place
  %own = llvm.load %own_at : !llvm.ptr -> !llvm.ptr
  llvm.return %own : !llvm.ptr
}

llvm.func internal @__cotan_take_turn(%tape: !llvm.ptr) -> i64 {
  %one = arith.constant 1 : i64
  %shared = llvm.call @__cotan_shared_tape(%tape) : (!llvm.ptr) -> !llvm.ptr
  %count_at = llvm.getelementptr %shared[0, 12] : (!llvm.ptr) -> !llvm.ptr, !tape
  %turn = llvm.atomicrmw add %count_at, %one acq_rel : !llvm.ptr, i64
  llvm.return %turn : i64
}

// Spins briefly, and then yields, since the thread whose turn it is may be waiting for this one's core.
llvm.func internal @__cotan_give_back_turn(%tape: !llvm.ptr, %turn: i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %patience = arith.constant 1000 : i64
  %shared = llvm.call @__cotan_shared_tape(%tape) : (!llvm.ptr) -> !llvm.ptr
  %count_at = llvm.getelementptr %shared[0, 12] : (!llvm.ptr) -> !llvm.ptr, !tape
  %awaited = arith.addi %turn, %one : i64
  %spins = scf.while (%tries = %zero) : (i64) -> i64 {
    %count = llvm.load %count_at atomic acquire {alignment = 8} : !llvm.ptr -> i64
    %must_wait = arith.cmpi ne, %count, %awaited : i64
    scf.condition(%must_wait) %tries : i64
  } do {
  ^bb0(%tries: i64):
    %is_long = arith.cmpi uge, %tries, %patience : i64
    scf.if %is_long {
      llvm.call @sched_yield() : () -> i32
    }
    %next = arith.addi %tries, %one : i64
    scf.yield %next : i64
  }
  llvm.store %turn, %count_at atomic release {alignment = 8} : i64, !llvm.ptr
  llvm.return
}
