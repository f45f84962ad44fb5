// The tape: a bump arena over chunks that grow geometrically. A destroyed tape keeps its chunks and waits in a pool of
// its thread, so a gradient that is computed again calls no allocator and touches no fresh page.
//
// Every object carries a copy, and the linker keeps one. All memory comes from malloc, so any copy can destroy any tape.

!tape = !llvm.struct<(
  ptr,  // 0 cursor: the next free byte, always a multiple of 8
  ptr,  // 1 end of the space that the cursor is in
  ptr,  // 2 chunks in use, newest first
  ptr,  // 3 spare chunks, in the order of their last use
  ptr,  // 4 deferred frees, newest first
  i64,  // 5 size of the next new chunk
  i64,  // 6 bytes in all chunks
  ptr,  // 7 next tape in the pool, or in the list of a guarded call
  ptr,  // 8 the pointer to this tape in the list of a guarded call, or null
  array<500 x i64>,  // 9 the first space, which fills the block up to 4 KiB
  ptr,  // 10 the places of the threads that have used it, which stay with it in the pool (see thread_tapes.mlir)
  ptr,  // 11 in the tape of a thread, the tape that it belongs to
  i64   // 12 the number of turns taken
)>
!place = !llvm.struct<(
  ptr,  // 0 next
  ptr,  // 1 the tape
  i64,  // 2 the thread that has it, or 0
  i64   // 3 how many of its bytes its owner has counted
)>
!chunk = !llvm.struct<(
  ptr,  // 0 next
  i64,  // 1 size of the space
  array<0 x i64>  // 2 the space
)>
!deferred = !llvm.struct<(
  ptr,  // 0 next
  ptr,  // 1 memory
  ptr   // 2 the function that releases it
)>
!thread = !llvm.struct<(
  ptr,  // 0 pooled tapes
  i64,  // 1 their number
  i64,  // 2 their bytes
  ptr   // 3 the innermost guarded call, which starts with the head of its list of live tapes (see guard.mlir)
)>

// What a thread's pool may hold.
llvm.mlir.global private constant @__cotan_pool_max_tapes(16 : i64) : i64
llvm.mlir.global private constant @__cotan_pool_max_bytes(0x40000000 : i64) : i64

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @calloc(i64, i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.func @pthread_once(!llvm.ptr, !llvm.ptr) -> i32
llvm.func @pthread_key_create(!llvm.ptr, !llvm.ptr) -> i32
llvm.func @pthread_key_delete(i32) -> i32
llvm.func @pthread_getspecific(i32) -> !llvm.ptr
llvm.func @pthread_setspecific(i32, !llvm.ptr) -> i32
llvm.func @__cotan_fault_if(i1, !llvm.ptr)
llvm.func @__cotan_has_room(i64, i64) -> i1

//===--- The state of each thread. A key, unlike a thread-local variable, has a destructor and works in the JIT. ---===//

llvm.mlir.global linkonce_odr hidden @__cotan_key_once(0 : i32) : i32
llvm.mlir.global linkonce_odr hidden @__cotan_key(0 : i32) : i32
llvm.mlir.global linkonce_odr hidden @__cotan_key_is_valid(0 : i32) : i32

llvm.func linkonce_odr hidden @__cotan_create_key() {
  %zero = arith.constant 0 : i32
  %key = llvm.mlir.addressof @__cotan_key : !llvm.ptr
  %is_valid = llvm.mlir.addressof @__cotan_key_is_valid : !llvm.ptr
  %destructor = llvm.mlir.addressof @__cotan_end_thread : !llvm.ptr
  %status = llvm.call @pthread_key_create(%key, %destructor) : (!llvm.ptr, !llvm.ptr) -> i32
  %created = arith.cmpi eq, %status, %zero : i32
  %flag = arith.extui %created : i1 to i32
  llvm.store %flag, %is_valid atomic release {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

llvm.func internal @__cotan_has_key() -> i1 attributes {always_inline} {
  %zero = arith.constant 0 : i32
  %is_valid = llvm.mlir.addressof @__cotan_key_is_valid : !llvm.ptr
  %flag = llvm.load %is_valid atomic acquire {alignment = 4} : !llvm.ptr -> i32
  %has_key = arith.cmpi ne, %flag, %zero : i32
  llvm.return %has_key : i1
}

// This thread's state, or null if it has none.
llvm.func internal @__cotan_thread() -> !llvm.ptr attributes {always_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %has_key = llvm.call @__cotan_has_key() : () -> i1
  %thread = scf.if %has_key -> !llvm.ptr {
    %key_at = llvm.mlir.addressof @__cotan_key : !llvm.ptr
    %key = llvm.load %key_at : !llvm.ptr -> i32
    %found = llvm.call @pthread_getspecific(%key) : (i32) -> !llvm.ptr
    scf.yield %found : !llvm.ptr
  } else {
    scf.yield %null : !llvm.ptr
  }
  llvm.return %thread : !llvm.ptr
}

// This thread's state, made if need be. Null if there is no key or no memory for it; tapes are then not pooled.
llvm.func linkonce_odr hidden @__cotan_start_thread() -> !llvm.ptr attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %found = llvm.call @__cotan_thread() : () -> !llvm.ptr
  %exists = llvm.icmp "ne" %found, %null : !llvm.ptr
  cf.cond_br %exists, ^done(%found : !llvm.ptr), ^find_key
^find_key:
  %once = llvm.mlir.addressof @__cotan_key_once : !llvm.ptr
  %create_key = llvm.mlir.addressof @__cotan_create_key : !llvm.ptr
  llvm.call @pthread_once(%once, %create_key) : (!llvm.ptr, !llvm.ptr) -> i32
  %has_key = llvm.call @__cotan_has_key() : () -> i1
  cf.cond_br %has_key, ^create, ^done(%null : !llvm.ptr)
^create:
  %zero = arith.constant 0 : i32
  %fields = arith.constant 4 : i64
  %field_size = arith.constant 8 : i64
  %thread = llvm.call @calloc(%fields, %field_size) : (i64, i64) -> !llvm.ptr
  %key_at = llvm.mlir.addressof @__cotan_key : !llvm.ptr
  %key = llvm.load %key_at : !llvm.ptr -> i32
  %status = llvm.call @pthread_setspecific(%key, %thread) : (i32, !llvm.ptr) -> i32
  %stored = arith.cmpi eq, %status, %zero : i32
  cf.cond_br %stored, ^done(%thread : !llvm.ptr), ^give_up
^give_up:
  llvm.call @free(%thread) : (!llvm.ptr) -> ()
  cf.br ^done(%null : !llvm.ptr)
^done(%result: !llvm.ptr):
  llvm.return %result : !llvm.ptr
}

llvm.func linkonce_odr hidden @__cotan_end_thread(%thread: !llvm.ptr) attributes {no_inline} {
  llvm.call @__cotan_empty_pool(%thread) : (!llvm.ptr) -> ()
  llvm.call @free(%thread) : (!llvm.ptr) -> ()
  llvm.return
}

// The key must not outlive the library that holds its destructor.
llvm.mlir.global_dtors dtors = [@__cotan_unload], priorities = [65535 : i32], data = [#llvm.zero]
llvm.func linkonce_odr hidden @__cotan_unload() {
  %has_key = llvm.call @__cotan_has_key() : () -> i1
  scf.if %has_key {
    %zero = arith.constant 0 : i32
    %thread = llvm.call @__cotan_thread() : () -> !llvm.ptr
    %is_valid = llvm.mlir.addressof @__cotan_key_is_valid : !llvm.ptr
    llvm.store %zero, %is_valid atomic release {alignment = 4} : i32, !llvm.ptr
    %key_at = llvm.mlir.addressof @__cotan_key : !llvm.ptr
    %key = llvm.load %key_at : !llvm.ptr -> i32
    llvm.call @pthread_key_delete(%key) : (i32) -> i32
    llvm.call @__cotan_end_thread(%thread) : (!llvm.ptr) -> ()
  }
  llvm.return
}

//===--- The pool ---===//

// Frees a list of chunks, and returns the bytes that they held.
llvm.func linkonce_odr hidden @__cotan_free_chunks(%first: !llvm.ptr) -> i64 attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %zero = arith.constant 0 : i64
  %last:2 = scf.while (%chunk = %first, %bytes = %zero) : (!llvm.ptr, i64) -> (!llvm.ptr, i64) {
    %more = llvm.icmp "ne" %chunk, %null : !llvm.ptr
    scf.condition(%more) %chunk, %bytes : !llvm.ptr, i64
  } do {
  ^bb0(%chunk: !llvm.ptr, %bytes: i64):
    %next = llvm.load %chunk : !llvm.ptr -> !llvm.ptr
    %size_at = llvm.getelementptr %chunk[0, 1] : (!llvm.ptr) -> !llvm.ptr, !chunk
    %size = llvm.load %size_at : !llvm.ptr -> i64
    %sum = arith.addi %bytes, %size : i64
    llvm.call @free(%chunk) : (!llvm.ptr) -> ()
    scf.yield %next, %sum : !llvm.ptr, i64
  }
  llvm.return %last#1 : i64
}

// Frees a tape whose chunks are all spare, and those of its threads, which have none of their own.
llvm.func internal @__cotan_free_tape(%tape: !llvm.ptr) {
  %null = llvm.mlir.zero : !llvm.ptr
  %places_at = llvm.getelementptr %tape[0, 10] : (!llvm.ptr) -> !llvm.ptr, !tape
  %none = scf.while : () -> !llvm.ptr {
    %place = llvm.load %places_at : !llvm.ptr -> !llvm.ptr
    %more = llvm.icmp "ne" %place, %null : !llvm.ptr
    scf.condition(%more) %place : !llvm.ptr
  } do {
  ^bb0(%place: !llvm.ptr):
    %fields = llvm.load %place : !llvm.ptr -> !place
    %next = llvm.extractvalue %fields[0] : !place
    %own = llvm.extractvalue %fields[1] : !place
    llvm.store %next, %places_at : !llvm.ptr, !llvm.ptr
    llvm.call @__cotan_free_tape(%own) : (!llvm.ptr) -> ()
    llvm.call @free(%place) : (!llvm.ptr) -> ()
    scf.yield
  }
  %spare_at = llvm.getelementptr %tape[0, 3] : (!llvm.ptr) -> !llvm.ptr, !tape
  %spare = llvm.load %spare_at : !llvm.ptr -> !llvm.ptr
  llvm.call @__cotan_free_chunks(%spare) : (!llvm.ptr) -> i64
  llvm.call @free(%tape) : (!llvm.ptr) -> ()
  llvm.return
}

// Adds a tape to the totals of the pool if `sign` is 1, and takes it from them if it is -1.
llvm.func internal @__cotan_count_pooled(%thread: !llvm.ptr, %tape: !llvm.ptr, %sign: i64) attributes {always_inline} {
  %count_at = llvm.getelementptr %thread[0, 1] : (!llvm.ptr) -> !llvm.ptr, !thread
  %pooled_at = llvm.getelementptr %thread[0, 2] : (!llvm.ptr) -> !llvm.ptr, !thread
  %bytes_at = llvm.getelementptr %tape[0, 6] : (!llvm.ptr) -> !llvm.ptr, !tape
  %count = llvm.load %count_at : !llvm.ptr -> i64
  %pooled = llvm.load %pooled_at : !llvm.ptr -> i64
  %bytes = llvm.load %bytes_at : !llvm.ptr -> i64
  %change = arith.muli %bytes, %sign : i64
  %new_count = arith.addi %count, %sign : i64
  %new_pooled = arith.addi %pooled, %change : i64
  llvm.store %new_count, %count_at : i64, !llvm.ptr
  llvm.store %new_pooled, %pooled_at : i64, !llvm.ptr
  llvm.return
}

// Takes the newest tape from the pool. Null if there is none, or `thread` is null.
llvm.func internal @__cotan_pop_tape(%thread: !llvm.ptr) -> !llvm.ptr attributes {always_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %has_pool = llvm.icmp "ne" %thread, %null : !llvm.ptr
  cf.cond_br %has_pool, ^look, ^none
^look:
  %tape = llvm.load %thread : !llvm.ptr -> !llvm.ptr
  %has_tape = llvm.icmp "ne" %tape, %null : !llvm.ptr
  cf.cond_br %has_tape, ^pop, ^none
^pop:
  %minus_one = arith.constant -1 : i64
  %next_at = llvm.getelementptr %tape[0, 7] : (!llvm.ptr) -> !llvm.ptr, !tape
  %next = llvm.load %next_at : !llvm.ptr -> !llvm.ptr
  llvm.store %next, %thread : !llvm.ptr, !llvm.ptr
  llvm.call @__cotan_count_pooled(%thread, %tape, %minus_one) : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.return %tape : !llvm.ptr
^none:
  llvm.return %null : !llvm.ptr
}

llvm.func linkonce_odr hidden @__cotan_empty_pool(%thread: !llvm.ptr) attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %last = scf.while : () -> !llvm.ptr {
    %tape = llvm.call @__cotan_pop_tape(%thread) : (!llvm.ptr) -> !llvm.ptr
    %more = llvm.icmp "ne" %tape, %null : !llvm.ptr
    scf.condition(%more) %tape : !llvm.ptr
  } do {
  ^bb0(%tape: !llvm.ptr):
    llvm.call @__cotan_free_tape(%tape) : (!llvm.ptr) -> ()
    scf.yield
  }
  llvm.return
}

// Public: frees the tapes that the calling thread keeps for reuse.
llvm.func weak_odr @cotan_release_tapes() {
  %thread = llvm.call @__cotan_thread() : () -> !llvm.ptr
  llvm.call @__cotan_empty_pool(%thread) : (!llvm.ptr) -> ()
  llvm.return
}

// Pools or frees a tape whose chunks are all spare. Older tapes make way for one that fits only without them.
llvm.func internal @__cotan_retire_tape(%tape: !llvm.ptr) attributes {always_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %max_bytes_at = llvm.mlir.addressof @__cotan_pool_max_bytes : !llvm.ptr
  %max_bytes = llvm.load %max_bytes_at : !llvm.ptr -> i64
  %bytes_at = llvm.getelementptr %tape[0, 6] : (!llvm.ptr) -> !llvm.ptr, !tape
  %bytes = llvm.load %bytes_at : !llvm.ptr -> i64
  %thread = llvm.call @__cotan_start_thread() : () -> !llvm.ptr
  %has_pool = llvm.icmp "ne" %thread, %null : !llvm.ptr
  %is_small = arith.cmpi ule, %bytes, %max_bytes : i64
  %may_stay = arith.andi %has_pool, %is_small : i1
  cf.cond_br %may_stay, ^make_room, ^free
^make_room:
  %pooled_at = llvm.getelementptr %thread[0, 2] : (!llvm.ptr) -> !llvm.ptr, !thread
  %pooled = llvm.load %pooled_at : !llvm.ptr -> i64
  %total = arith.addi %pooled, %bytes : i64
  %too_much = arith.cmpi ugt, %total, %max_bytes : i64
  scf.if %too_much {
    llvm.call @__cotan_empty_pool(%thread) : (!llvm.ptr) -> ()
  }
  %max_tapes_at = llvm.mlir.addressof @__cotan_pool_max_tapes : !llvm.ptr
  %max_tapes = llvm.load %max_tapes_at : !llvm.ptr -> i64
  %count_at = llvm.getelementptr %thread[0, 1] : (!llvm.ptr) -> !llvm.ptr, !thread
  %count = llvm.load %count_at : !llvm.ptr -> i64
  %has_room = arith.cmpi ult, %count, %max_tapes : i64
  cf.cond_br %has_room, ^push, ^free
^push:
  %one = arith.constant 1 : i64
  %newest = llvm.load %thread : !llvm.ptr -> !llvm.ptr
  %next_at = llvm.getelementptr %tape[0, 7] : (!llvm.ptr) -> !llvm.ptr, !tape
  llvm.store %newest, %next_at : !llvm.ptr, !llvm.ptr
  llvm.store %tape, %thread : !llvm.ptr, !llvm.ptr
  llvm.call @__cotan_count_pooled(%thread, %tape, %one) : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.return
^free:
  llvm.call @__cotan_free_tape(%tape) : (!llvm.ptr) -> ()
  llvm.return
}

//===--- The live tapes of a guarded call, which are destroyed if it faults ---===//

// Held for a few stores, since another thread may destroy a listed tape.
llvm.mlir.global linkonce_odr hidden @__cotan_list_lock(0 : i32) : i32

llvm.func internal @__cotan_lock_lists() attributes {always_inline} {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %lock = llvm.mlir.addressof @__cotan_list_lock : !llvm.ptr
  scf.while : () -> () {
    %before = llvm.atomicrmw xchg %lock, %one acquire : !llvm.ptr, i32
    %was_held = arith.cmpi ne, %before, %zero : i32
    scf.condition(%was_held)
  } do {
    scf.yield
  }
  llvm.return
}

llvm.func internal @__cotan_unlock_lists() attributes {always_inline} {
  %zero = arith.constant 0 : i32
  %lock = llvm.mlir.addressof @__cotan_list_lock : !llvm.ptr
  llvm.store %zero, %lock atomic release {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

// Makes the list pointer at `link` point to `tape`, which may be null.
llvm.func internal @__cotan_set_link(%link: !llvm.ptr, %tape: !llvm.ptr) attributes {always_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.store %tape, %link : !llvm.ptr, !llvm.ptr
  %exists = llvm.icmp "ne" %tape, %null : !llvm.ptr
  scf.if %exists {
    %link_at = llvm.getelementptr %tape[0, 8] : (!llvm.ptr) -> !llvm.ptr, !tape
    llvm.store %link, %link_at atomic monotonic {alignment = 8} : !llvm.ptr, !llvm.ptr
  }
  llvm.return
}

llvm.func internal @__cotan_list_tape(%thread: !llvm.ptr, %tape: !llvm.ptr) attributes {always_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %has_state = llvm.icmp "ne" %thread, %null : !llvm.ptr
  scf.if %has_state {
    %guard_at = llvm.getelementptr %thread[0, 3] : (!llvm.ptr) -> !llvm.ptr, !thread
    %guard = llvm.load %guard_at : !llvm.ptr -> !llvm.ptr
    %is_guarded = llvm.icmp "ne" %guard, %null : !llvm.ptr
    scf.if %is_guarded {
      llvm.call @__cotan_lock_lists() : () -> ()
      %newest = llvm.load %guard : !llvm.ptr -> !llvm.ptr
      %next_at = llvm.getelementptr %tape[0, 7] : (!llvm.ptr) -> !llvm.ptr, !tape
      llvm.call @__cotan_set_link(%next_at, %newest) : (!llvm.ptr, !llvm.ptr) -> ()
      llvm.call @__cotan_set_link(%guard, %tape) : (!llvm.ptr, !llvm.ptr) -> ()
      llvm.call @__cotan_unlock_lists() : () -> ()
    }
  }
  llvm.return
}

llvm.func linkonce_odr hidden @__cotan_unlist_tape(%tape: !llvm.ptr) {
  %null = llvm.mlir.zero : !llvm.ptr
  %link_at = llvm.getelementptr %tape[0, 8] : (!llvm.ptr) -> !llvm.ptr, !tape
  %seen = llvm.load %link_at atomic monotonic {alignment = 8} : !llvm.ptr -> !llvm.ptr
  %was_listed = llvm.icmp "ne" %seen, %null : !llvm.ptr
  scf.if %was_listed {
    llvm.call @__cotan_lock_lists() : () -> ()
    %link = llvm.load %link_at : !llvm.ptr -> !llvm.ptr
    %is_listed = llvm.icmp "ne" %link, %null : !llvm.ptr
    scf.if %is_listed {
      %next_at = llvm.getelementptr %tape[0, 7] : (!llvm.ptr) -> !llvm.ptr, !tape
      %next = llvm.load %next_at : !llvm.ptr -> !llvm.ptr
      llvm.call @__cotan_set_link(%link, %next) : (!llvm.ptr, !llvm.ptr) -> ()
      llvm.store %null, %link_at atomic monotonic {alignment = 8} : !llvm.ptr, !llvm.ptr
    }
    llvm.call @__cotan_unlock_lists() : () -> ()
  }
  llvm.return
}

//===--- Tapes. `failure` is the message to report when memory runs out. ---===//

llvm.func internal @__cotan_new_tape() -> !llvm.ptr attributes {always_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %one = arith.constant 1 : i64
  %past = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !tape
  %size = llvm.ptrtoint %past : !llvm.ptr to i64
  %new = llvm.call @calloc(%one, %size) : (i64, i64) -> !llvm.ptr
  llvm.return %new : !llvm.ptr
}

llvm.func linkonce_odr hidden @__cotan_tape_create(%failure: !llvm.ptr) -> (!llvm.ptr {llvm.noalias, llvm.nonnull})
    attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %thread = llvm.call @__cotan_thread() : () -> !llvm.ptr
  %pooled = llvm.call @__cotan_pop_tape(%thread) : (!llvm.ptr) -> !llvm.ptr
  %is_new = llvm.icmp "eq" %pooled, %null : !llvm.ptr
  %tape = scf.if %is_new -> !llvm.ptr {
    %new = llvm.call @__cotan_new_tape() : () -> !llvm.ptr
    %failed = llvm.icmp "eq" %new, %null : !llvm.ptr
    llvm.call @__cotan_fault_if(%failed, %failure) : (i1, !llvm.ptr) -> ()
    scf.yield %new : !llvm.ptr
  } else {
    scf.yield %pooled : !llvm.ptr
  }
  llvm.call @__cotan_rewind_tape(%tape) : (!llvm.ptr) -> ()
  llvm.call @__cotan_list_tape(%thread, %tape) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return %tape : !llvm.ptr
}

llvm.func internal @__cotan_rewind_tape(%tape: !llvm.ptr) attributes {always_inline} {
  %first_chunk = arith.constant 0x8000 : i64
  %space = llvm.getelementptr %tape[0, 9] : (!llvm.ptr) -> !llvm.ptr, !tape
  %end = llvm.getelementptr %tape[0, 10] : (!llvm.ptr) -> !llvm.ptr, !tape
  %end_at = llvm.getelementptr %tape[0, 1] : (!llvm.ptr) -> !llvm.ptr, !tape
  %growth_at = llvm.getelementptr %tape[0, 5] : (!llvm.ptr) -> !llvm.ptr, !tape
  llvm.store %space, %tape : !llvm.ptr, !llvm.ptr
  llvm.store %end, %end_at : !llvm.ptr, !llvm.ptr
  llvm.store %first_chunk, %growth_at : i64, !llvm.ptr
  llvm.return
}

llvm.func linkonce_odr hidden @__cotan_tape_destroy(%tape: !llvm.ptr) attributes {no_inline} {
  llvm.call @__cotan_unlist_tape(%tape) : (!llvm.ptr) -> ()
  llvm.call @__cotan_empty_tape(%tape) : (!llvm.ptr) -> ()
  llvm.call @__cotan_retire_tape(%tape) : (!llvm.ptr) -> ()
  llvm.return
}

// Runs the deferred frees, and makes all chunks spare.
llvm.func internal @__cotan_empty_tape(%tape: !llvm.ptr) attributes {always_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %deferred_at = llvm.getelementptr %tape[0, 4] : (!llvm.ptr) -> !llvm.ptr, !tape
  %none_deferred = scf.while : () -> !llvm.ptr {
    %record = llvm.load %deferred_at : !llvm.ptr -> !llvm.ptr
    %more = llvm.icmp "ne" %record, %null : !llvm.ptr
    scf.condition(%more) %record : !llvm.ptr
  } do {
  ^bb0(%record: !llvm.ptr):
    %fields = llvm.load %record : !llvm.ptr -> !deferred
    %next = llvm.extractvalue %fields[0] : !deferred
    %memory = llvm.extractvalue %fields[1] : !deferred
    %release = llvm.extractvalue %fields[2] : !deferred
    llvm.store %next, %deferred_at : !llvm.ptr, !llvm.ptr
    llvm.call %release(%memory) : !llvm.ptr, (!llvm.ptr) -> ()
    scf.yield
  }

  // Moving the chunks one by one reverses them, so that the same requests again meet the same chunks.
  %used_at = llvm.getelementptr %tape[0, 2] : (!llvm.ptr) -> !llvm.ptr, !tape
  %spare_at = llvm.getelementptr %tape[0, 3] : (!llvm.ptr) -> !llvm.ptr, !tape
  %none_used = scf.while : () -> !llvm.ptr {
    %chunk = llvm.load %used_at : !llvm.ptr -> !llvm.ptr
    %more = llvm.icmp "ne" %chunk, %null : !llvm.ptr
    scf.condition(%more) %chunk : !llvm.ptr
  } do {
  ^bb0(%chunk: !llvm.ptr):
    llvm.call @__cotan_move_chunk(%used_at, %spare_at) : (!llvm.ptr, !llvm.ptr) -> ()
    scf.yield
  }
  llvm.return
}

// Moves the chunk that the list pointer at `from` points to, to the head of the list at `to`.
llvm.func internal @__cotan_move_chunk(%from: !llvm.ptr, %to: !llvm.ptr) attributes {always_inline} {
  %chunk = llvm.load %from : !llvm.ptr -> !llvm.ptr
  %rest = llvm.load %chunk : !llvm.ptr -> !llvm.ptr
  %head = llvm.load %to : !llvm.ptr -> !llvm.ptr
  llvm.store %rest, %from : !llvm.ptr, !llvm.ptr
  llvm.store %head, %chunk : !llvm.ptr, !llvm.ptr
  llvm.store %chunk, %to : !llvm.ptr, !llvm.ptr
  llvm.return
}

// Puts a chunk of at least `need` bytes into use: the first spare one that is large enough, or else a new one.
llvm.func internal @__cotan_add_chunk(%tape: !llvm.ptr, %need: i64, %failure: !llvm.ptr) -> !llvm.ptr
    attributes {always_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %used_at = llvm.getelementptr %tape[0, 2] : (!llvm.ptr) -> !llvm.ptr, !tape
  %spare_at = llvm.getelementptr %tape[0, 3] : (!llvm.ptr) -> !llvm.ptr, !tape

  // Chunks double up to 64 MiB. A larger request gets a chunk of just its size.
  %two = arith.constant 2 : i64
  %max_growth = arith.constant 0x4000000 : i64
  %growth_at = llvm.getelementptr %tape[0, 5] : (!llvm.ptr) -> !llvm.ptr, !tape
  %growth = llvm.load %growth_at : !llvm.ptr -> i64
  %doubled = arith.muli %growth, %two : i64
  %next_growth = arith.minui %doubled, %max_growth : i64
  llvm.store %next_growth, %growth_at : i64, !llvm.ptr
  cf.br ^search(%spare_at : !llvm.ptr)

^search(%link: !llvm.ptr):
  %spare = llvm.load %link : !llvm.ptr -> !llvm.ptr
  %exhausted = llvm.icmp "eq" %spare, %null : !llvm.ptr
  cf.cond_br %exhausted, ^allocate, ^try
^try:
  %spare_size_at = llvm.getelementptr %spare[0, 1] : (!llvm.ptr) -> !llvm.ptr, !chunk
  %spare_size = llvm.load %spare_size_at : !llvm.ptr -> i64
  %fits = arith.cmpi uge, %spare_size, %need : i64
  cf.cond_br %fits, ^reuse, ^search(%spare : !llvm.ptr)
^reuse:
  llvm.call @__cotan_move_chunk(%link, %used_at) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return %spare : !llvm.ptr

^allocate:
  // The spare chunks are all too small. Freeing them keeps a tape from growing as its work varies.
  %too_small = llvm.load %spare_at : !llvm.ptr -> !llvm.ptr
  %freed = llvm.call @__cotan_free_chunks(%too_small) : (!llvm.ptr) -> i64
  llvm.store %null, %spare_at : !llvm.ptr, !llvm.ptr
  %bytes_at = llvm.getelementptr %tape[0, 6] : (!llvm.ptr) -> !llvm.ptr, !tape
  %bytes = llvm.load %bytes_at : !llvm.ptr -> i64
  %kept = arith.subi %bytes, %freed : i64
  llvm.store %kept, %bytes_at : i64, !llvm.ptr

  %header = arith.constant 16 : i64
  %size = arith.maxui %need, %growth : i64
  %total = arith.addi %size, %header : i64
  %grown = arith.addi %kept, %size : i64
  %largest_unchecked = arith.constant 0x4000000 : i64
  %is_large = arith.cmpi ugt, %grown, %largest_unchecked : i64
  scf.if %is_large {
    %has_room = llvm.call @__cotan_has_room(%size, %grown) : (i64, i64) -> i1
    %yes = arith.constant true
    %is_full = arith.xori %has_room, %yes : i1
    llvm.call @__cotan_fault_if(%is_full, %failure) : (i1, !llvm.ptr) -> ()
  }
  %chunk = llvm.call @malloc(%total) : (i64) -> !llvm.ptr
  %failed = llvm.icmp "eq" %chunk, %null : !llvm.ptr
  llvm.call @__cotan_fault_if(%failed, %failure) : (i1, !llvm.ptr) -> ()
  %used = llvm.load %used_at : !llvm.ptr -> !llvm.ptr
  %size_at = llvm.getelementptr %chunk[0, 1] : (!llvm.ptr) -> !llvm.ptr, !chunk
  llvm.store %used, %chunk : !llvm.ptr, !llvm.ptr
  llvm.store %size, %size_at : i64, !llvm.ptr
  llvm.store %chunk, %used_at : !llvm.ptr, !llvm.ptr
  llvm.store %grown, %bytes_at : i64, !llvm.ptr
  llvm.return %chunk : !llvm.ptr
}

// The bytes from `cursor` to the next multiple of `alignment`. Folds to zero for an alignment of 8 or less.
llvm.func internal @__cotan_padding(%cursor: !llvm.ptr, %alignment: i64) -> i64 attributes {always_inline} {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %whole_words = arith.constant -8 : i64
  %address = llvm.ptrtoint %cursor : !llvm.ptr to i64
  %negated = arith.subi %zero, %address : i64
  %low_bits = arith.subi %alignment, %one : i64
  %mask = arith.andi %low_bits, %whole_words : i64
  %padding = arith.andi %negated, %mask : i64
  llvm.return %padding : i64
}

llvm.func internal @__cotan_round_to_words(%bytes: i64) -> i64 attributes {always_inline} {
  %seven = arith.constant 7 : i64
  %whole_words = arith.constant -8 : i64
  %over = arith.addi %bytes, %seven : i64
  %rounded = arith.andi %over, %whole_words : i64
  llvm.return %rounded : i64
}

llvm.func internal @__cotan_distance(%from: !llvm.ptr, %to: !llvm.ptr) -> i64 attributes {always_inline} {
  %start = llvm.ptrtoint %from : !llvm.ptr to i64
  %end = llvm.ptrtoint %to : !llvm.ptr to i64
  %distance = arith.subi %end, %start : i64
  llvm.return %distance : i64
}

// The slow path: serves a request from another chunk.
llvm.func linkonce_odr hidden @__cotan_tape_grow(%tape: !llvm.ptr, %bytes: i64, %alignment: i64, %failure: !llvm.ptr)
    -> (!llvm.ptr {llvm.nonnull}) attributes {no_inline, passthrough = ["cold"]} {
  %max_bytes = arith.constant 0x1000000000000000 : i64
  %overflowed = arith.cmpi ugt, %bytes, %max_bytes : i64
  llvm.call @__cotan_fault_if(%overflowed, %failure) : (i1, !llvm.ptr) -> ()
  %size = llvm.call @__cotan_round_to_words(%bytes) : (i64) -> i64
  %slack = llvm.call @__cotan_round_to_words(%alignment) : (i64) -> i64
  %need = arith.addi %size, %slack : i64
  %chunk = llvm.call @__cotan_add_chunk(%tape, %need, %failure) : (!llvm.ptr, i64, !llvm.ptr) -> !llvm.ptr

  %capacity_at = llvm.getelementptr %chunk[0, 1] : (!llvm.ptr) -> !llvm.ptr, !chunk
  %capacity = llvm.load %capacity_at : !llvm.ptr -> i64
  %space = llvm.getelementptr %chunk[0, 2] : (!llvm.ptr) -> !llvm.ptr, !chunk
  %padding = llvm.call @__cotan_padding(%space, %alignment) : (!llvm.ptr, i64) -> i64
  %block = llvm.getelementptr %space[%padding] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %new_cursor = llvm.getelementptr %block[%size] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %new_end = llvm.getelementptr %space[%capacity] : (!llvm.ptr, i64) -> !llvm.ptr, i8

  // Carry on in whichever chunk has more room left.
  %end_at = llvm.getelementptr %tape[0, 1] : (!llvm.ptr) -> !llvm.ptr, !tape
  %cursor = llvm.load %tape : !llvm.ptr -> !llvm.ptr
  %end = llvm.load %end_at : !llvm.ptr -> !llvm.ptr
  %room = llvm.call @__cotan_distance(%cursor, %end) : (!llvm.ptr, !llvm.ptr) -> i64
  %new_room = llvm.call @__cotan_distance(%new_cursor, %new_end) : (!llvm.ptr, !llvm.ptr) -> i64
  %is_roomier = arith.cmpi ugt, %new_room, %room : i64
  scf.if %is_roomier {
    llvm.store %new_cursor, %tape : !llvm.ptr, !llvm.ptr
    llvm.store %new_end, %end_at : !llvm.ptr, !llvm.ptr
  }
  llvm.return %block : !llvm.ptr
}

// The fast path, which is inlined where the size is a constant.
llvm.func internal @__cotan_tape_bump(%tape: !llvm.ptr, %bytes: i64, %alignment: i64, %failure: !llvm.ptr) -> !llvm.ptr
    attributes {always_inline} {
  %end_at = llvm.getelementptr inbounds %tape[0, 1] : (!llvm.ptr) -> !llvm.ptr, !tape
  %cursor = llvm.load %tape : !llvm.ptr -> !llvm.ptr
  %end = llvm.load %end_at : !llvm.ptr -> !llvm.ptr
  %room = llvm.call @__cotan_distance(%cursor, %end) : (!llvm.ptr, !llvm.ptr) -> i64
  %padding = llvm.call @__cotan_padding(%cursor, %alignment) : (!llvm.ptr, i64) -> i64
  %need = llvm.intr.uadd.sat(%bytes, %padding) : (i64, i64) -> i64
  %fits = arith.cmpi ule, %need, %room : i64
  llvm.cond_br %fits weights([2000, 1]), ^bump, ^grow
^bump:
  %size = llvm.call @__cotan_round_to_words(%bytes) : (i64) -> i64
  %block = llvm.getelementptr inbounds %cursor[%padding] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %next = llvm.getelementptr inbounds %block[%size] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %next, %tape : !llvm.ptr, !llvm.ptr
  llvm.return %block : !llvm.ptr
^grow:
  %grown = llvm.call @__cotan_tape_grow(%tape, %bytes, %alignment, %failure)
      : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
  llvm.return %grown : !llvm.ptr
}

// The same as a call, which tells LLVM that the block aliases nothing, and that no memory of the program changes.
llvm.func linkonce_odr hidden @__cotan_tape_alloc(
    %tape: !llvm.ptr, %bytes: i64, %alignment: i64 {llvm.allocalign}, %failure: !llvm.ptr {llvm.readonly})
    -> (!llvm.ptr {llvm.noalias, llvm.nonnull})
    attributes {no_inline, no_unwind, memory_effects = #llvm.memory_effects<
      other = none, argMem = readwrite, inaccessibleMem = readwrite, errnoMem = none, targetMem0 = none, targetMem1 = none>} {
  %block = llvm.call @__cotan_tape_bump(%tape, %bytes, %alignment, %failure)
      : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
  llvm.return %block : !llvm.ptr
}

llvm.func internal @__cotan_tape_defer(%tape: !llvm.ptr, %memory: !llvm.ptr, %release: !llvm.ptr, %failure: !llvm.ptr) {
  %bytes = arith.constant 24 : i64
  %alignment = arith.constant 8 : i64
  %record = llvm.call @__cotan_tape_bump(%tape, %bytes, %alignment, %failure)
      : (!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr
  %deferred_at = llvm.getelementptr %tape[0, 4] : (!llvm.ptr) -> !llvm.ptr, !tape
  %memory_at = llvm.getelementptr %record[0, 1] : (!llvm.ptr) -> !llvm.ptr, !deferred
  %release_at = llvm.getelementptr %record[0, 2] : (!llvm.ptr) -> !llvm.ptr, !deferred
  %newest = llvm.load %deferred_at : !llvm.ptr -> !llvm.ptr
  llvm.store %newest, %record : !llvm.ptr, !llvm.ptr
  llvm.store %memory, %memory_at : !llvm.ptr, !llvm.ptr
  llvm.store %release, %release_at : !llvm.ptr, !llvm.ptr
  llvm.store %record, %deferred_at : !llvm.ptr, !llvm.ptr
  llvm.return
}

// A product of sizes, or the largest size if it overflows, which no allocation can satisfy.
llvm.func internal @__cotan_size_product(%left: i64, %right: i64) -> i64 attributes {always_inline} {
  %largest = arith.constant -1 : i64
  %checked = "llvm.intr.umul.with.overflow"(%left, %right) : (i64, i64) -> !llvm.struct<(i64, i1)>
  %product = llvm.extractvalue %checked[0] : !llvm.struct<(i64, i1)>
  %overflowed = llvm.extractvalue %checked[1] : !llvm.struct<(i64, i1)>
  %size = arith.select %overflowed, %largest, %product : i64
  llvm.return %size : i64
}
