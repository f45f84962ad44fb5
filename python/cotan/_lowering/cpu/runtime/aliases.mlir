// Checks, as a request starts, that no derivative is lost through a second name for memory. Addresses are integers
// here, so that a derivative of higher order takes them for plain numbers.

// The `size` bytes at `start + i * outer stride + j * inner stride`, for i and j below their counts.
!access = !llvm.struct<(
  i64,  // 0 start
  i64,  // 1 size, which is 0 if the access does not happen
  i64,  // 2 outer stride, which like the inner one is not negative
  i64,  // 3 outer count
  i64,  // 4 inner stride
  i64   // 5 inner count
)>
// What the last derivative that wrote active data to a global left there.
!stamp = !llvm.struct<(
  i64,  // 0 which parts: a bit for each member in the low half, and for each word in the high half
  i64,  // 1 the hash of the global
  i64   // 2 a number for the function
)>

llvm.func @getpagesize() -> i32
llvm.func @mincore(!llvm.ptr, i64, !llvm.ptr) -> i32

llvm.mlir.global linkonce_odr hidden @__cotan_mapped_pages(dense<0> : tensor<256xi64>) : !llvm.array<256 x i64>

llvm.func internal @__cotan_is_mapped(%address: i64) -> i1 attributes {no_inline, passthrough = ["cold"]} {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i64
  %answer = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %narrow = llvm.call @getpagesize() : () -> i32
  %size = arith.extui %narrow : i32 to i64
  %within = arith.remui %address, %size : i64
  %start = arith.subi %address, %within : i64
  %page = llvm.inttoptr %start : i64 to !llvm.ptr
  %status = llvm.call @mincore(%page, %one, %answer) : (!llvm.ptr, i64, !llvm.ptr) -> i32
  %is_mapped = arith.cmpi eq, %status, %zero : i32
  llvm.return %is_mapped : i1
}

// The word that holds an address, shifted to start there; or 0. The function itself might never follow the pointer, so
// that may be null or stale. Pages that were found mapped are remembered, which saves the system call.
llvm.func linkonce_odr hidden @__cotan_peek(%address: i64) -> i64
    attributes {no_inline, no_unwind, passthrough = ["disable_sanitizer_instrumentation"]} {
  %zero = arith.constant 0 : i64
  %seven = arith.constant 7 : i64
  %eight = arith.constant 8 : i64
  %page_bits = arith.constant 12 : i64
  %last_slot = arith.constant 255 : i64
  %pages = llvm.mlir.addressof @__cotan_mapped_pages : !llvm.ptr
  %page = arith.shrui %address, %page_bits : i64
  %is_null = arith.cmpi eq, %page, %zero : i64
  cf.cond_br %is_null, ^none, ^look
^look:
  %slot = arith.andi %page, %last_slot : i64
  %slot_at = llvm.getelementptr %pages[%slot] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %known = llvm.load %slot_at atomic monotonic {alignment = 8} : !llvm.ptr -> i64
  %is_known = arith.cmpi eq, %known, %page : i64
  cf.cond_br %is_known, ^read, ^ask
^ask:
  %is_mapped = llvm.call @__cotan_is_mapped(%address) : (i64) -> i1
  cf.cond_br %is_mapped, ^remember, ^none
^remember:
  llvm.store %page, %slot_at atomic monotonic {alignment = 8} : i64, !llvm.ptr
  cf.br ^read
^read:
  %within = arith.andi %address, %seven : i64
  %start = arith.subi %address, %within : i64
  %pointer = llvm.inttoptr %start : i64 to !llvm.ptr
  %word = llvm.load volatile %pointer : !llvm.ptr -> i64
  %defined = llvm.freeze %word : i64
  %bits = arith.muli %within, %eight : i64
  %shifted = arith.shrui %defined, %bits : i64
  llvm.return %shifted : i64
^none:
  llvm.return %zero : i64
}

llvm.func internal @__cotan_offset_from(%address: i64, %start: i64) -> i64 attributes {always_inline} {
  %offset = arith.subi %address, %start : i64
  llvm.return %offset : i64
}

// What is left of a distance after as many strides as fit, short of `count`.
llvm.func internal @__cotan_after_strides(%distance: i64, %stride: i64, %count: i64) -> i64 attributes {always_inline} {
  %one = arith.constant 1 : i64
  %divisor = arith.maxui %stride, %one : i64
  %fitting = arith.divui %distance, %divisor : i64
  %last = arith.subi %count, %one : i64
  %steps = arith.minui %fitting, %last : i64
  %covered = arith.muli %steps, %stride : i64
  %left = arith.subi %distance, %covered : i64
  llvm.return %left : i64
}

// Whether one access touches the first byte of another.
llvm.func internal @__cotan_covers_start(%access: !access, %other: !access) -> i1 attributes {always_inline} {
  %zero = arith.constant 0 : i64
  %no = arith.constant false
  %start = llvm.extractvalue %access[0] : !access
  %size = llvm.extractvalue %access[1] : !access
  %outer = llvm.extractvalue %access[2] : !access
  %rows = llvm.extractvalue %access[3] : !access
  %inner = llvm.extractvalue %access[4] : !access
  %columns = llvm.extractvalue %access[5] : !access
  %point = llvm.extractvalue %other[0] : !access
  %other_size = llvm.extractvalue %other[1] : !access
  %distance = arith.subi %point, %start : i64
  %height = arith.muli %outer, %rows : i64
  %width = arith.muli %inner, %columns : i64
  %both = arith.addi %height, %width : i64
  %span = arith.addi %both, %size : i64
  %is_near = arith.cmpi ult, %distance, %span : i64
  %covers = scf.if %is_near -> i1 {
    %in_row = llvm.call @__cotan_after_strides(%distance, %outer, %rows) : (i64, i64, i64) -> i64
    %in_cell = llvm.call @__cotan_after_strides(%in_row, %inner, %columns) : (i64, i64, i64) -> i64
    %is_inside = arith.cmpi ult, %in_cell, %size : i64
    %happens = arith.cmpi ne, %other_size, %zero : i64
    %found = arith.andi %is_inside, %happens : i1
    scf.yield %found : i1
  } else {
    scf.yield %no : i1
  }
  llvm.return %covers : i1
}

// Whether an access of one table meets an access of the other.
llvm.func linkonce_odr hidden @__cotan_overlap(%first: i64, %first_count: i64, %second: i64, %second_count: i64) -> i1 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %no = arith.constant false
  %lefts = llvm.inttoptr %first : i64 to !llvm.ptr
  %rights = llvm.inttoptr %second : i64 to !llvm.ptr
  %any = scf.for %i = %zero to %first_count step %one iter_args(%so_far = %no) -> i1 : i64 {
    %left_at = llvm.getelementptr %lefts[%i] : (!llvm.ptr, i64) -> !llvm.ptr, !access
    %left = llvm.load %left_at : !llvm.ptr -> !access
    %row = scf.for %j = %zero to %second_count step %one iter_args(%found = %so_far) -> i1 : i64 {
      %right_at = llvm.getelementptr %rights[%j] : (!llvm.ptr, i64) -> !llvm.ptr, !access
      %right = llvm.load %right_at : !llvm.ptr -> !access
      %one_way = llvm.call @__cotan_covers_start(%left, %right) : (!access, !access) -> i1
      %other_way = llvm.call @__cotan_covers_start(%right, %left) : (!access, !access) -> i1
      %meets = arith.ori %one_way, %other_way : i1
      %next = arith.ori %found, %meets : i1
      scf.yield %next : i1
    }
    scf.yield %row : i1
  }
  llvm.return %any : i1
}

// Of a large global, the hash takes a thousand evenly spaced words or so.
llvm.func internal @__cotan_hash(%address: i64, %size: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %word_bits = arith.constant 2 : i64
  %sample_bits = arith.constant 10 : i64
  %prime = arith.constant 0x100000001b3 : i64
  %pointer = llvm.inttoptr %address : i64 to !llvm.ptr
  %words = arith.shrui %size, %word_bits : i64
  %gap = arith.shrui %words, %sample_bits : i64
  %step = arith.ori %gap, %one : i64
  %hash = scf.for %i = %zero to %words step %step iter_args(%so_far = %zero) -> i64 : i64 {
    %word_at = llvm.getelementptr %pointer[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %word = llvm.load %word_at {alignment = 1} : !llvm.ptr -> i32
    %defined = llvm.freeze %word : i32
    %wide = arith.extui %defined : i32 to i64
    %mixed = arith.xori %so_far, %wide : i64
    %next = arith.muli %mixed, %prime : i64
    scf.yield %next : i64
  }
  llvm.return %hash : i64
}

llvm.func linkonce_odr hidden @__cotan_stamp_global(%at: i64, %global: i64, %size: i64, %parts: i64, %function: i64) {
  %pointer = llvm.inttoptr %at : i64 to !llvm.ptr
  %hash = llvm.call @__cotan_hash(%global, %size) : (i64, i64) -> i64
  %empty = llvm.mlir.zero : !stamp
  %with_parts = llvm.insertvalue %parts, %empty[0] : !stamp
  %with_hash = llvm.insertvalue %hash, %with_parts[1] : !stamp
  %stamp = llvm.insertvalue %function, %with_hash[2] : !stamp
  llvm.store %stamp, %pointer : !stamp, !llvm.ptr
  llvm.return
}

// Whether some parts of a global still hold the active data that a derivative of another function left there.
llvm.func linkonce_odr hidden @__cotan_is_stamped(%at: i64, %global: i64, %size: i64, %parts: i64, %function: i64) -> i1 {
  %zero = arith.constant 0 : i64
  %low_half = arith.constant 0xffffffff : i64
  %no = arith.constant false
  %pointer = llvm.inttoptr %at : i64 to !llvm.ptr
  %stamp = llvm.load %pointer : !llvm.ptr -> !stamp
  %written = llvm.extractvalue %stamp[0] : !stamp
  %hash = llvm.extractvalue %stamp[1] : !stamp
  %writer = llvm.extractvalue %stamp[2] : !stamp
  %common = arith.andi %written, %parts : i64
  %members = arith.andi %common, %low_half : i64
  %shares_member = arith.cmpi ne, %members, %zero : i64
  %shares_word = arith.cmpi ugt, %common, %low_half : i64
  %is_other = arith.cmpi ne, %writer, %function : i64
  %shares = arith.andi %shares_member, %shares_word : i1
  %may_be = arith.andi %shares, %is_other : i1
  %is_stamped = scf.if %may_be -> i1 {
    %now = llvm.call @__cotan_hash(%global, %size) : (i64, i64) -> i64
    %is_unchanged = arith.cmpi eq, %now, %hash : i64
    scf.yield %is_unchanged : i1
  } else {
    scf.yield %no : i1
  }
  llvm.return %is_stamped : i1
}
