// Dry runs of the two sides of a tie. Their stores go into a journal, and each address is tested before it is used.
//
// A trial is an array of i64: 0 status, 1 the status bits that count, 2 the side that runs, 3 depth of recursion,
// 4 the journal, 5 its capacity, 6 its size, 7 the newest allocation, 8 the number of the futex system call.
// The journal is a hash table of aligned words, each of five i64: 0 address, 1 and 2 the contents after each side,
// 3 a mask of the bytes that either wrote, 4 what was stored (1 a double, 2 floats, 4 other bits that must agree,
// 8 computed from the compared value, 16 scratch). _autodiff/ties/trial.py has the same numbers.
llvm.func @calloc(i64, i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.func @syscall(i64, ...) -> i64
llvm.func @__errno_location() -> !llvm.ptr
llvm.func extern_weak @__asan_region_is_poisoned(!llvm.ptr, i64) -> !llvm.ptr

// Pages that were found usable, each plus 1 if it may be written. The first element says whether the others are valid.
llvm.mlir.global linkonce_odr hidden @__cotan_usable_pages(dense<0> : tensor<257xi64>) : !llvm.array<257 x i64>

// Called when a derivative starts, since memory may have been unmapped since the last one.
llvm.func internal @__cotan_trial_forget_pages() {
  %zero = arith.constant 0 : i64
  %pages = llvm.mlir.addressof @__cotan_usable_pages : !llvm.ptr
  %valid = llvm.load %pages atomic monotonic {alignment = 8} : !llvm.ptr -> i64
  %is_valid = arith.cmpi ne, %valid, %zero : i64
  scf.if %is_valid {
    llvm.store %zero, %pages atomic monotonic {alignment = 8} : i64, !llvm.ptr
  }
  llvm.return
}

llvm.func internal @__cotan_trial_flag(%trial: !llvm.ptr, %condition: i1, %bit: i64) {
  scf.if %condition {
    %status = llvm.load %trial : !llvm.ptr -> i64
    %flagged = arith.ori %status, %bit : i64
    llvm.store %flagged, %trial : i64, !llvm.ptr
  }
  llvm.return
}

// Asks the kernel, which answers EFAULT where an access would crash. FUTEX_CMP_REQUEUE reads a word, and FUTEX_WAKE_OP
// adds 0 to one atomically.
llvm.func internal @__cotan_is_usable_page(%trial: !llvm.ptr, %address: i64, %writes: i1) -> i1 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %bits = arith.constant 12 : i64
  %last = arith.constant 255 : i64
  %end = arith.constant 257 : i64
  %pages = llvm.mlir.addressof @__cotan_usable_pages : !llvm.ptr
  %valid = llvm.load %pages atomic monotonic {alignment = 8} : !llvm.ptr -> i64
  %is_stale = arith.cmpi eq, %valid, %zero : i64
  scf.if %is_stale {
    scf.for %i = %one to %end step %one : i64 {
      %each = llvm.getelementptr %pages[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
      llvm.store %zero, %each atomic monotonic {alignment = 8} : i64, !llvm.ptr
    }
    llvm.store %one, %pages atomic monotonic {alignment = 8} : i64, !llvm.ptr
  }
  %number = arith.shrui %address, %bits : i64
  %page = arith.shli %number, %bits : i64
  %hash = arith.andi %number, %last : i64
  %index = arith.addi %hash, %one : i64
  %slot = llvm.getelementptr %pages[%index] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %known = llvm.load %slot atomic monotonic {alignment = 8} : !llvm.ptr -> i64
  %writable = arith.ori %page, %one : i64
  %wanted = arith.select %writes, %writable, %page : i64
  %is_wanted = arith.cmpi eq, %known, %wanted : i64
  %is_writable = arith.cmpi eq, %known, %writable : i64
  %is_known = arith.ori %is_wanted, %is_writable : i1
  %is_mappable = arith.cmpi ne, %page, %zero : i64
  %true = arith.constant true
  %is_unknown = arith.xori %is_known, %true : i1
  %must_ask = arith.andi %is_unknown, %is_mappable : i1
  %answer = scf.if %must_ask -> i1 {
    %aligned = arith.constant -4 : i64
    %requeue = arith.constant 132 : i64
    %wake = arith.constant 133 : i64
    %add_nothing = arith.constant 0x10000000 : i64
    %efault = arith.constant 14 : i32
    %no_error = arith.constant 0 : i32
    %futex_at = llvm.getelementptr %trial[8] : (!llvm.ptr) -> !llvm.ptr, i64
    %futex = llvm.load %futex_at : !llvm.ptr -> i64
    %word = arith.andi %address, %aligned : i64
    %own = llvm.ptrtoint %trial : !llvm.ptr to i64
    %operation = arith.select %writes, %wake, %requeue : i64
    %first = arith.select %writes, %own, %word : i64
    %second = arith.select %writes, %word, %own : i64
    %errno = llvm.call @__errno_location() : () -> !llvm.ptr
    %saved = llvm.load %errno : !llvm.ptr -> i32
    llvm.store %no_error, %errno : i32, !llvm.ptr
    %ignored = llvm.call @syscall(%futex, %first, %operation, %zero, %zero, %second, %add_nothing)
        vararg(!llvm.func<i64 (i64, ...)>) : (i64, i64, i64, i64, i64, i64, i64) -> i64
    %error = llvm.load %errno : !llvm.ptr -> i32
    llvm.store %saved, %errno : i32, !llvm.ptr
    %is_usable = arith.cmpi ne, %error, %efault : i32
    scf.if %is_usable {
      llvm.store %wanted, %slot atomic monotonic {alignment = 8} : i64, !llvm.ptr
    }
    scf.yield %is_usable : i1
  } else {
    scf.yield %is_mappable : i1
  }
  llvm.return %answer : i1
}

// Whether the trial goes on, which it does not once it has met an address that it cannot use.
llvm.func internal @__cotan_trial_may_use(%trial: !llvm.ptr, %address: !llvm.ptr, %size: i64, %writes: i1) -> i1 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %stops = arith.constant 7 : i64
  %unsafe = arith.constant 2 : i64
  %in_page = arith.constant 4095 : i64
  %true = arith.constant true
  %null = llvm.mlir.zero : !llvm.ptr
  %start = llvm.ptrtoint %address : !llvm.ptr to i64
  %end = arith.addi %start, %size : i64
  %wraps = arith.cmpi ult, %end, %start : i64
  llvm.call @__cotan_trial_flag(%trial, %wraps, %unsafe) : (!llvm.ptr, i1, i64) -> ()
  %reached, %goes_on = scf.while (%at = %start) : (i64) -> (i64, i1) {
    %status = llvm.load %trial : !llvm.ptr -> i64
    %stopped = arith.andi %status, %stops : i64
    %is_running = arith.cmpi eq, %stopped, %zero : i64
    %is_within = arith.cmpi ult, %at, %end : i64
    %more = arith.andi %is_running, %is_within : i1
    scf.condition(%more) %at, %is_running : i64, i1
  } do {
  ^page(%at: i64, %unused: i1):
    %is_usable = llvm.call @__cotan_is_usable_page(%trial, %at, %writes) : (!llvm.ptr, i64, i1) -> i1
    %is_unusable = arith.xori %is_usable, %true : i1
    llvm.call @__cotan_trial_flag(%trial, %is_unusable, %unsafe) : (!llvm.ptr, i1, i64) -> ()
    %last = arith.ori %at, %in_page : i64
    %next = arith.addi %last, %one : i64
    scf.yield %next : i64
  }
  %sanitizer = llvm.mlir.addressof @__asan_region_is_poisoned : !llvm.ptr
  %is_sanitized = llvm.icmp "ne" %sanitizer, %null : !llvm.ptr
  %must_ask = arith.andi %is_sanitized, %goes_on : i1
  %answer = scf.if %must_ask -> i1 {
    %poisoned = llvm.call @__asan_region_is_poisoned(%address, %size) : (!llvm.ptr, i64) -> !llvm.ptr
    %is_poisoned = llvm.icmp "ne" %poisoned, %null : !llvm.ptr
    llvm.call @__cotan_trial_flag(%trial, %is_poisoned, %unsafe) : (!llvm.ptr, i1, i64) -> ()
    %is_clean = arith.xori %is_poisoned, %true : i1
    scf.yield %is_clean : i1
  } else {
    scf.yield %goes_on : i1
  }
  llvm.return %answer : i1
}

// The entry of a word, or else the empty one where it belongs.
llvm.func internal @__cotan_journal_find(%journal: !llvm.ptr, %capacity: i64, %word: i64) -> !llvm.ptr {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %half = arith.constant 32 : i64
  %golden = arith.constant 0x61C8864680B583EB : i64
  %mask = arith.subi %capacity, %one : i64
  %mixed = arith.muli %word, %golden : i64
  %hash = arith.shrui %mixed, %half : i64
  %last, %found = scf.while (%probe = %hash) : (i64) -> (i64, !llvm.ptr) {
    %index = arith.andi %probe, %mask : i64
    %entry = llvm.getelementptr %journal[%index] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<5 x i64>
    %key = llvm.load %entry : !llvm.ptr -> i64
    %is_used = arith.cmpi ne, %key, %zero : i64
    %is_other = arith.cmpi ne, %key, %word : i64
    %collides = arith.andi %is_used, %is_other : i1
    scf.condition(%collides) %index, %entry : i64, !llvm.ptr
  } do {
  ^collision(%index: i64, %unused: !llvm.ptr):
    %next = arith.addi %index, %one : i64
    scf.yield %next : i64
  }
  llvm.return %found : !llvm.ptr
}

// Makes room for the words of `size` more bytes. Without it, the trial is undecided.
llvm.func internal @__cotan_journal_reserve(%trial: !llvm.ptr, %size: i64) -> i1 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %three = arith.constant 3 : i64
  %undecided = arith.constant 4 : i64
  %slack = arith.constant 4 : i64
  %entry_size = arith.constant 40 : i64
  %top = arith.constant 65 : i64
  %true = arith.constant true
  %null = llvm.mlir.zero : !llvm.ptr
  %journal_at = llvm.getelementptr %trial[4] : (!llvm.ptr) -> !llvm.ptr, i64
  %capacity_at = llvm.getelementptr %trial[5] : (!llvm.ptr) -> !llvm.ptr, i64
  %count_at = llvm.getelementptr %trial[6] : (!llvm.ptr) -> !llvm.ptr, i64
  %old = llvm.load %journal_at : !llvm.ptr -> !llvm.ptr
  %capacity = llvm.load %capacity_at : !llvm.ptr -> i64
  %count = llvm.load %count_at : !llvm.ptr -> i64
  %words = arith.shrui %size, %three : i64
  %sum = arith.addi %count, %words : i64
  %most = arith.addi %sum, %slack : i64
  %half = arith.shrui %capacity, %one : i64
  %fits = arith.cmpi ule, %most, %half : i64
  cf.cond_br %fits, ^done(%true : i1), ^grow
^grow:
  %leading = "llvm.intr.ctlz"(%most) <{is_zero_poison = false}> : (i64) -> i64
  %power = arith.subi %top, %leading : i64
  %larger = arith.shli %one, %power : i64
  %new = llvm.call @calloc(%larger, %entry_size) : (i64, i64) -> !llvm.ptr
  %failed = llvm.icmp "eq" %new, %null : !llvm.ptr
  llvm.call @__cotan_trial_flag(%trial, %failed, %undecided) : (!llvm.ptr, i1, i64) -> ()
  %succeeded = arith.xori %failed, %true : i1
  cf.cond_br %failed, ^done(%succeeded : i1), ^move
^move:
  scf.for %i = %zero to %capacity step %one : i64 {
    %entry = llvm.getelementptr %old[%i] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<5 x i64>
    %word = llvm.load %entry : !llvm.ptr -> i64
    %place = llvm.call @__cotan_journal_find(%new, %larger, %word) : (!llvm.ptr, i64, i64) -> !llvm.ptr
    "llvm.intr.memcpy"(%place, %entry, %entry_size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  }
  llvm.call @free(%old) : (!llvm.ptr) -> ()
  llvm.store %new, %journal_at : !llvm.ptr, !llvm.ptr
  llvm.store %larger, %capacity_at : i64, !llvm.ptr
  cf.br ^done(%true : i1)
^done(%has_room: i1):
  llvm.return %has_room : i1
}

// Moves bytes between `buffer` and the running side's view of memory. A `kind` of -1 loads, and any other stores.
llvm.func internal @__cotan_journal_move(%trial: !llvm.ptr, %address: !llvm.ptr, %buffer: !llvm.ptr, %size: i64,
                                         %kind: i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %seven = arith.constant 7 : i64
  %eight = arith.constant 8 : i64
  %no = arith.constant 0 : i8
  %yes = arith.constant -1 : i8
  %side_at = llvm.getelementptr %trial[2] : (!llvm.ptr) -> !llvm.ptr, i64
  %journal_at = llvm.getelementptr %trial[4] : (!llvm.ptr) -> !llvm.ptr, i64
  %capacity_at = llvm.getelementptr %trial[5] : (!llvm.ptr) -> !llvm.ptr, i64
  %count_at = llvm.getelementptr %trial[6] : (!llvm.ptr) -> !llvm.ptr, i64
  %side = llvm.load %side_at : !llvm.ptr -> i64
  %journal = llvm.load %journal_at : !llvm.ptr -> !llvm.ptr
  %capacity = llvm.load %capacity_at : !llvm.ptr -> i64
  %stores = arith.cmpi sge, %kind, %zero : i64
  %start = llvm.ptrtoint %address : !llvm.ptr to i64
  %end = arith.addi %start, %size : i64
  %skew = arith.andi %start, %seven : i64
  %first = arith.subi %start, %skew : i64
  scf.for %word = %first to %end step %eight : i64 {
    %entry = llvm.call @__cotan_journal_find(%journal, %capacity, %word) : (!llvm.ptr, i64, i64) -> !llvm.ptr
    scf.if %stores {
      %key = llvm.load %entry : !llvm.ptr -> i64
      %is_new = arith.cmpi eq, %key, %zero : i64
      %added = arith.extui %is_new : i1 to i64
      %count = llvm.load %count_at : !llvm.ptr -> i64
      %more = arith.addi %count, %added : i64
      llvm.store %more, %count_at : i64, !llvm.ptr
      llvm.store %word, %entry : i64, !llvm.ptr
      %kinds_at = llvm.getelementptr %entry[4] : (!llvm.ptr) -> !llvm.ptr, i64
      %kinds = llvm.load %kinds_at : !llvm.ptr -> i64
      %all = arith.ori %kinds, %kind : i64
      llvm.store %all, %kinds_at : i64, !llvm.ptr
    }
    %after = arith.addi %word, %eight : i64
    %from = arith.maxsi %word, %start : i64
    %to = arith.minsi %after, %end : i64
    scf.for %at = %from to %to step %one : i64 {
      %byte = arith.subi %at, %word : i64
      %offset = arith.subi %at, %start : i64
      %memory = llvm.getelementptr %address[%offset] : (!llvm.ptr, i64) -> !llvm.ptr, i8
      %own = llvm.getelementptr %buffer[%offset] : (!llvm.ptr, i64) -> !llvm.ptr, i8
      %general = llvm.getelementptr %entry[1, %byte] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<8 x i8>
      %taken = llvm.getelementptr %general[1] : (!llvm.ptr) -> !llvm.ptr, i64
      %written_at = llvm.getelementptr %general[2] : (!llvm.ptr) -> !llvm.ptr, i64
      %view = llvm.getelementptr %general[%side] : (!llvm.ptr, i64) -> !llvm.ptr, i64
      %written = llvm.load %written_at : !llvm.ptr -> i8
      %is_unwritten = arith.cmpi eq, %written, %no : i8
      scf.if %stores {
        scf.if %is_unwritten {
          %original = llvm.load %memory : !llvm.ptr -> i8
          llvm.store %original, %general : i8, !llvm.ptr
          llvm.store %original, %taken : i8, !llvm.ptr
          llvm.store %yes, %written_at : i8, !llvm.ptr
        }
        %value = llvm.load %own : !llvm.ptr -> i8
        llvm.store %value, %view : i8, !llvm.ptr
      } else {
        %source = llvm.select %is_unwritten, %memory, %view : i1, !llvm.ptr
        %value = llvm.load %source : !llvm.ptr -> i8
        llvm.store %value, %own : i8, !llvm.ptr
      }
    }
  }
  llvm.return
}

// A trial that has stopped reads zeros.
llvm.func linkonce_odr hidden @__cotan_trial_load(%trial: !llvm.ptr, %address: !llvm.ptr, %buffer: !llvm.ptr,
                                                  %size: i64) attributes {no_inline} {
  %zero = arith.constant 0 : i64
  %no = arith.constant 0 : i8
  %loads = arith.constant -1 : i64
  %false = arith.constant false
  %may = llvm.call @__cotan_trial_may_use(%trial, %address, %size, %false) : (!llvm.ptr, !llvm.ptr, i64, i1) -> i1
  %count_at = llvm.getelementptr %trial[6] : (!llvm.ptr) -> !llvm.ptr, i64
  %count = llvm.load %count_at : !llvm.ptr -> i64
  %is_empty = arith.cmpi eq, %count, %zero : i64
  scf.if %may {
    scf.if %is_empty {
      "llvm.intr.memcpy"(%buffer, %address, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    } else {
      llvm.call @__cotan_journal_move(%trial, %address, %buffer, %size, %loads)
          : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> ()
    }
  } else {
    "llvm.intr.memset"(%buffer, %no, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  }
  llvm.return
}

llvm.func linkonce_odr hidden @__cotan_trial_store(%trial: !llvm.ptr, %address: !llvm.ptr, %buffer: !llvm.ptr,
                                                   %size: i64, %kind: i64) attributes {no_inline} {
  %true = arith.constant true
  %may = llvm.call @__cotan_trial_may_use(%trial, %address, %size, %true) : (!llvm.ptr, !llvm.ptr, i64, i1) -> i1
  scf.if %may {
    %has_room = llvm.call @__cotan_journal_reserve(%trial, %size) : (!llvm.ptr, i64) -> i1
    scf.if %has_room {
      llvm.call @__cotan_journal_move(%trial, %address, %buffer, %size, %kind)
          : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> ()
    }
  }
  llvm.return
}

// Copies from `source`, or if `fills`, repeats `byte`.
llvm.func linkonce_odr hidden @__cotan_trial_copy(%trial: !llvm.ptr, %target: !llvm.ptr, %source: !llvm.ptr,
                                                  %fills: i1, %byte: i8, %size: i64, %kind: i64)
    attributes {no_inline} {
  %one = arith.constant 1 : i64
  %undecided = arith.constant 4 : i64
  %true = arith.constant true
  %null = llvm.mlir.zero : !llvm.ptr
  %may = llvm.call @__cotan_trial_may_use(%trial, %target, %size, %true) : (!llvm.ptr, !llvm.ptr, i64, i1) -> i1
  cf.cond_br %may, ^allocate, ^done
^allocate:
  %buffer = llvm.call @calloc(%size, %one) : (i64, i64) -> !llvm.ptr
  %failed = llvm.icmp "eq" %buffer, %null : !llvm.ptr
  llvm.call @__cotan_trial_flag(%trial, %failed, %undecided) : (!llvm.ptr, i1, i64) -> ()
  cf.cond_br %failed, ^done, ^copy
^copy:
  scf.if %fills {
    "llvm.intr.memset"(%buffer, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  } else {
    llvm.call @__cotan_trial_load(%trial, %source, %buffer, %size) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()
  }
  llvm.call @__cotan_trial_store(%trial, %target, %buffer, %size, %kind)
      : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> ()
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  cf.br ^done
^done:
  llvm.return
}

// Zeroed memory, aligned to 64 bytes, that lasts as long as the trial. Its header has the previous header, the memory's
// address and its size.
llvm.func linkonce_odr hidden @__cotan_trial_allocate(%trial: !llvm.ptr, %size: i64) -> !llvm.ptr
    attributes {no_inline} {
  %one = arith.constant 1 : i64
  %unsafe = arith.constant 2 : i64
  %room = arith.constant 96 : i64
  %aligned = arith.constant -64 : i64
  %null = llvm.mlir.zero : !llvm.ptr
  %total = llvm.intr.uadd.sat(%size, %room) : (i64, i64) -> i64
  %header = llvm.call @calloc(%total, %one) : (i64, i64) -> !llvm.ptr
  %failed = llvm.icmp "eq" %header, %null : !llvm.ptr
  llvm.call @__cotan_trial_flag(%trial, %failed, %unsafe) : (!llvm.ptr, i1, i64) -> ()
  cf.cond_br %failed, ^done(%null : !llvm.ptr), ^link
^link:
  %newest_at = llvm.getelementptr %trial[7] : (!llvm.ptr) -> !llvm.ptr, i64
  %newest = llvm.load %newest_at : !llvm.ptr -> !llvm.ptr
  %past = llvm.getelementptr %header[96] : (!llvm.ptr) -> !llvm.ptr, i8
  %memory = llvm.intr.ptrmask %past, %aligned : (!llvm.ptr, i64) -> !llvm.ptr
  %memory_at = llvm.getelementptr %header[1] : (!llvm.ptr) -> !llvm.ptr, i64
  %size_at = llvm.getelementptr %header[2] : (!llvm.ptr) -> !llvm.ptr, i64
  llvm.store %newest, %header : !llvm.ptr, !llvm.ptr
  llvm.store %memory, %memory_at : !llvm.ptr, !llvm.ptr
  llvm.store %size, %size_at : i64, !llvm.ptr
  llvm.store %header, %newest_at : !llvm.ptr, !llvm.ptr
  cf.br ^done(%memory : !llvm.ptr)
^done(%result: !llvm.ptr):
  llvm.return %result : !llvm.ptr
}

// Whether a side may free this memory with no lasting effect.
llvm.func linkonce_odr hidden @__cotan_trial_owns(%trial: !llvm.ptr, %address: !llvm.ptr) -> i1 attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %newest_at = llvm.getelementptr %trial[7] : (!llvm.ptr) -> !llvm.ptr, i64
  %is_null = llvm.icmp "eq" %address, %null : !llvm.ptr
  cf.cond_br %is_null, ^done(%is_null : i1), ^next(%newest_at : !llvm.ptr)
^next(%link: !llvm.ptr):
  %header = llvm.load %link : !llvm.ptr -> !llvm.ptr
  %is_left = llvm.icmp "ne" %header, %null : !llvm.ptr
  cf.cond_br %is_left, ^compare, ^done(%is_left : i1)
^compare:
  %memory_at = llvm.getelementptr %header[1] : (!llvm.ptr) -> !llvm.ptr, i64
  %memory = llvm.load %memory_at : !llvm.ptr -> !llvm.ptr
  %is_it = llvm.icmp "eq" %memory, %address : !llvm.ptr
  cf.cond_br %is_it, ^done(%is_it : i1), ^next(%header : !llvm.ptr)
^done(%owns: i1):
  llvm.return %owns : i1
}

llvm.func internal @__cotan_are_close(%a: f64, %b: f64, %tolerance: f64) -> i1 {
  %gap = arith.subf %a, %b : f64
  %distance = llvm.intr.fabs(%gap) : (f64) -> f64
  %size = llvm.intr.fabs(%b) : (f64) -> f64
  %allowed = arith.mulf %size, %tolerance : f64
  %excess = arith.subf %distance, %allowed : f64
  %zero = arith.constant 0.0 : f64
  %close = arith.cmpf ole, %excess, %zero : f64
  llvm.return %close : i1
}

llvm.func internal @__cotan_are_close_floats(%a_at: !llvm.ptr, %b_at: !llvm.ptr, %tolerance: f64) -> i1 {
  %a_bits = llvm.load %a_at : !llvm.ptr -> i32
  %b_bits = llvm.load %b_at : !llvm.ptr -> i32
  %same = arith.cmpi eq, %a_bits, %b_bits : i32
  %a = arith.bitcast %a_bits : i32 to f32
  %b = arith.bitcast %b_bits : i32 to f32
  %wide_a = arith.extf %a : f32 to f64
  %wide_b = arith.extf %b : f32 to f64
  %close = llvm.call @__cotan_are_close(%wide_a, %wide_b, %tolerance) : (f64, f64, f64) -> i1
  %either = arith.ori %same, %close : i1
  llvm.return %either : i1
}

// Frees what the sides allocated, and compares the rest of what they wrote. Status 16 says that a word differs, and 32
// that one which was computed from the compared value does not.
llvm.func linkonce_odr hidden @__cotan_trial_compare(%trial: !llvm.ptr, %for_doubles: f64, %for_floats: f64)
    attributes {no_inline} {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  %seven = arith.constant 7 : i64
  %eight = arith.constant 8 : i64
  %differs = arith.constant 16 : i64
  %agrees = arith.constant 32 : i64
  %true = arith.constant true
  %null = llvm.mlir.zero : !llvm.ptr
  %journal_at = llvm.getelementptr %trial[4] : (!llvm.ptr) -> !llvm.ptr, i64
  %capacity_at = llvm.getelementptr %trial[5] : (!llvm.ptr) -> !llvm.ptr, i64
  %newest_at = llvm.getelementptr %trial[7] : (!llvm.ptr) -> !llvm.ptr, i64
  %journal = llvm.load %journal_at : !llvm.ptr -> !llvm.ptr
  %capacity = llvm.load %capacity_at : !llvm.ptr -> i64
  %newest = llvm.load %newest_at : !llvm.ptr -> !llvm.ptr
  %has_journal = arith.cmpi ne, %capacity, %zero : i64
  scf.while (%header = %newest) : (!llvm.ptr) -> !llvm.ptr {
    %is_left = llvm.icmp "ne" %header, %null : !llvm.ptr
    scf.condition(%is_left) %header : !llvm.ptr
  } do {
  ^allocation(%header: !llvm.ptr):
    scf.if %has_journal {
      %start_at = llvm.getelementptr %header[1] : (!llvm.ptr) -> !llvm.ptr, i64
      %size_at = llvm.getelementptr %header[2] : (!llvm.ptr) -> !llvm.ptr, i64
      %start = llvm.load %start_at : !llvm.ptr -> i64
      %size = llvm.load %size_at : !llvm.ptr -> i64
      %end = arith.addi %start, %size : i64
      scf.for %word = %start to %end step %eight : i64 {
        %entry = llvm.call @__cotan_journal_find(%journal, %capacity, %word) : (!llvm.ptr, i64, i64) -> !llvm.ptr
        %written_at = llvm.getelementptr %entry[3] : (!llvm.ptr) -> !llvm.ptr, i64
        %kind_at = llvm.getelementptr %entry[4] : (!llvm.ptr) -> !llvm.ptr, i64
        llvm.store %zero, %written_at : i64, !llvm.ptr
        llvm.store %zero, %kind_at : i64, !llvm.ptr
      }
    }
    %previous = llvm.load %header : !llvm.ptr -> !llvm.ptr
    llvm.call @free(%header) : (!llvm.ptr) -> ()
    scf.yield %previous : !llvm.ptr
  }
  scf.for %i = %zero to %capacity step %one : i64 {
    %general_at = llvm.getelementptr %journal[%i, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<5 x i64>
    %taken_at = llvm.getelementptr %general_at[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %kind_at = llvm.getelementptr %general_at[3] : (!llvm.ptr) -> !llvm.ptr, i64
    %kind = llvm.load %kind_at : !llvm.ptr -> i64
    %type = arith.andi %kind, %seven : i64
    %matters = arith.cmpi ne, %type, %zero : i64
    scf.if %matters {
      %general = llvm.load %general_at : !llvm.ptr -> i64
      %taken = llvm.load %taken_at : !llvm.ptr -> i64
      %same = arith.cmpi eq, %general, %taken : i64
      %a = arith.bitcast %general : i64 to f64
      %b = arith.bitcast %taken : i64 to f64
      %close = llvm.call @__cotan_are_close(%a, %b, %for_doubles) : (f64, f64, f64) -> i1
      %is_double = arith.trunci %kind : i64 to i1
      %doubles = arith.andi %is_double, %close : i1
      %a_high = llvm.getelementptr %general_at[1] : (!llvm.ptr) -> !llvm.ptr, f32
      %b_high = llvm.getelementptr %taken_at[1] : (!llvm.ptr) -> !llvm.ptr, f32
      %low = llvm.call @__cotan_are_close_floats(%general_at, %taken_at, %for_floats) : (!llvm.ptr, !llvm.ptr, f64) -> i1
      %high = llvm.call @__cotan_are_close_floats(%a_high, %b_high, %for_floats) : (!llvm.ptr, !llvm.ptr, f64) -> i1
      %single = arith.andi %kind, %two : i64
      %is_single = arith.cmpi ne, %single, %zero : i64
      %both = arith.andi %low, %high : i1
      %floats = arith.andi %is_single, %both : i1
      %numbers = arith.ori %doubles, %floats : i1
      %is_equal = arith.ori %same, %numbers : i1
      %is_unequal = arith.xori %is_equal, %true : i1
      %computed = arith.andi %kind, %eight : i64
      %is_computed = arith.cmpi ne, %computed, %zero : i64
      %is_evidence = arith.andi %is_equal, %is_computed : i1
      llvm.call @__cotan_trial_flag(%trial, %is_unequal, %differs) : (!llvm.ptr, i1, i64) -> ()
      llvm.call @__cotan_trial_flag(%trial, %is_evidence, %agrees) : (!llvm.ptr, i1, i64) -> ()
    }
  }
  llvm.return
}

// Leaves in memory the very bits that the side taken would have, for the first `capacity` entries, and frees a journal.
llvm.func linkonce_odr hidden @__cotan_trial_commit(%handle: i64, %capacity: i64) attributes {no_inline} {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %eight = arith.constant 8 : i64
  %scratch = arith.constant 16 : i64
  %no = arith.constant 0 : i8
  %journal = llvm.inttoptr %handle : i64 to !llvm.ptr
  scf.for %i = %zero to %capacity step %one : i64 {
    %entry = llvm.getelementptr %journal[%i] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<5 x i64>
    %word = llvm.load %entry : !llvm.ptr -> !llvm.ptr
    %kind_at = llvm.getelementptr %entry[4] : (!llvm.ptr) -> !llvm.ptr, i64
    %kind = llvm.load %kind_at : !llvm.ptr -> i64
    // The reverse sweep may still read what the general side left in scratch memory.
    %is_scratch = arith.cmpi eq, %kind, %scratch : i64
    %bytes = arith.select %is_scratch, %zero, %eight : i64
    scf.for %byte = %zero to %bytes step %one : i64 {
      %general_at = llvm.getelementptr %entry[1, %byte] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<8 x i8>
      %taken_at = llvm.getelementptr %general_at[1] : (!llvm.ptr) -> !llvm.ptr, i64
      %written_at = llvm.getelementptr %general_at[2] : (!llvm.ptr) -> !llvm.ptr, i64
      %written = llvm.load %written_at : !llvm.ptr -> i8
      %is_written = arith.cmpi ne, %written, %no : i8
      scf.if %is_written {
        %taken = llvm.load %taken_at : !llvm.ptr -> i8
        %memory = llvm.getelementptr %word[%byte] : (!llvm.ptr, i64) -> !llvm.ptr, i8
        llvm.store %taken, %memory : i8, !llvm.ptr
      }
    }
  }
  llvm.call @free(%journal) : (!llvm.ptr) -> ()
  llvm.return
}
