// Which files have been given active data during a request, so that reading one back can be a fault.
//
// Besides a real one, a descriptor may be -1 for no file, or -2 for a C stream on memory, all of which count as one
// file. Bit 30 marks one that was opened only for the check, which closes it.

llvm.func @calloc(i64, i64) -> !llvm.ptr
llvm.func @close(i32) -> i32
llvm.func @fileno(!llvm.ptr) -> i32
llvm.func @free(!llvm.ptr)
llvm.func @fstat(i32, !llvm.ptr) -> i32
llvm.func @open(!llvm.ptr, i32, ...) -> i32
llvm.func @pthread_getspecific(i32) -> !llvm.ptr
llvm.func @pthread_key_create(!llvm.ptr, !llvm.ptr) -> i32
llvm.func @pthread_once(!llvm.ptr, !llvm.ptr) -> i32
llvm.func @pthread_setspecific(i32, !llvm.ptr) -> i32
llvm.func @strncmp(!llvm.ptr, !llvm.ptr, i64) -> i32

// Each request advances the clock as it starts, and its thread remembers that time under the key. A file is in a table
// if it entered since, so requests that run at once do not disturb each other. An entry has a hash of the file in its
// high half, and the time in its low half.
llvm.mlir.global internal @__cotan_written_files(dense<0> : tensor<16384xi64>) : !llvm.array<16384 x i64>
llvm.mlir.global internal @__cotan_mapped_files(dense<0> : tensor<16384xi64>) : !llvm.array<16384 x i64>
llvm.mlir.global internal @__cotan_file_clock(0 : i64) : i64
llvm.mlir.global internal @__cotan_file_key(-1 : i32) : i32
llvm.mlir.global internal @__cotan_file_key_once(0 : i32) : i32
llvm.mlir.global private constant @__cotan_filebuf_name("St13basic_filebufI")

llvm.func internal @__cotan_create_file_key() {
  %null = llvm.mlir.zero : !llvm.ptr
  %key = llvm.mlir.addressof @__cotan_file_key : !llvm.ptr
  %error = llvm.call @pthread_key_create(%key, %null) : (!llvm.ptr, !llvm.ptr) -> i32
  llvm.return
}

llvm.func internal @__cotan_get_file_key() -> i32 {
  %once = llvm.mlir.addressof @__cotan_file_key_once : !llvm.ptr
  %create = llvm.mlir.addressof @__cotan_create_file_key : !llvm.ptr
  %error = llvm.call @pthread_once(%once, %create) : (!llvm.ptr, !llvm.ptr) -> i32
  %at_key = llvm.mlir.addressof @__cotan_file_key : !llvm.ptr
  %key = llvm.load %at_key : !llvm.ptr -> i32
  llvm.return %key : i32
}

llvm.func internal @__cotan_forget_files() {
  %one = arith.constant 1 : i64
  %clock = llvm.mlir.addressof @__cotan_file_clock : !llvm.ptr
  %old = llvm.atomicrmw add %clock, %one monotonic : !llvm.ptr, i64
  %now = arith.addi %old, %one : i64
  %start = llvm.inttoptr %now : i64 to !llvm.ptr
  %key = llvm.call @__cotan_get_file_key() : () -> i32
  %error = llvm.call @pthread_setspecific(%key, %start) : (i32, !llvm.ptr) -> i32
  llvm.return
}

// A hash of the device and the inode, or 0. The standard streams have none.
llvm.func internal @__cotan_identify_file(%marked: i32) -> i64 {
  %zero = arith.constant 0 : i32
  %stderr = arith.constant 2 : i32
  %memory = arith.constant -2 : i32
  %mark = arith.constant 0x40000000 : i32
  %none = arith.constant 0 : i64
  %words = arith.constant 32 : i64
  %odd = arith.constant 0x2545F4914F6CDD1D : i64
  %status = llvm.alloca %words x i64 : (i64) -> !llvm.ptr
  %is_own = arith.cmpi sgt, %marked, %stderr : i32
  %hash = scf.if %is_own -> i64 {
    %descriptor = arith.remui %marked, %mark : i32
    %error = llvm.call @fstat(%descriptor, %status) : (i32, !llvm.ptr) -> i32
    %closes = arith.cmpi ne, %descriptor, %marked : i32
    scf.if %closes {
      %ignored = llvm.call @close(%descriptor) : (i32) -> i32
    }
    %device = llvm.load %status : !llvm.ptr -> i64
    %at_inode = llvm.getelementptr %status[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %inode = llvm.load %at_inode : !llvm.ptr -> i64
    %0 = arith.muli %device, %odd : i64
    %1 = arith.addi %0, %inode : i64
    %mixed = arith.muli %1, %odd : i64
    %worked = arith.cmpi eq, %error, %zero : i32
    %found = arith.select %worked, %mixed, %none : i64
    scf.yield %found : i64
  } else {
    %is_memory = arith.cmpi eq, %marked, %memory : i32
    %found = arith.select %is_memory, %odd, %none : i64
    scf.yield %found : i64
  }
  llvm.return %hash : i64
}

// Of the 16 slots that a file may take, its own, or else the oldest.
llvm.func internal @__cotan_file_slot(%table: !llvm.ptr, %file: i64) -> !llvm.ptr {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %ways = arith.constant 16 : i64
  %mask = arith.constant 16368 : i64
  %half = arith.constant 0x100000000 : i64
  %first = arith.andi %file, %mask : i64
  %end = arith.addi %first, %ways : i64
  %best:2 = scf.for %index = %first to %end step %one iter_args(%chosen = %first, %least = %half) -> (i64, i64) : i64 {
    %slot = llvm.getelementptr %table[%index] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %entry = llvm.load %slot atomic monotonic {alignment = 8} : !llvm.ptr -> i64
    %difference = arith.xori %entry, %file : i64
    %is_own = arith.cmpi ult, %difference, %half : i64
    %time = arith.remui %entry, %half : i64
    %later = arith.addi %time, %one : i64
    %rank = arith.select %is_own, %zero, %later : i64
    %is_better = arith.cmpi ult, %rank, %least : i64
    %next = arith.select %is_better, %index, %chosen : i64
    %lower = arith.minui %rank, %least : i64
    scf.yield %next, %lower : i64, i64
  }
  %found = llvm.getelementptr %table[%best#0] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.return %found : !llvm.ptr
}

// Whether a file is in the table %searched. If %enters, it is also put into %entered.
llvm.func internal @__cotan_look_up_file(%descriptor: i32, %searched: !llvm.ptr, %entered: !llvm.ptr, %enters: i1) -> i1 {
  %false = arith.constant false
  %zero = arith.constant 0 : i64
  %half = arith.constant 0x100000000 : i64
  %file = llvm.call @__cotan_identify_file(%descriptor) : (i32) -> i64
  %is_file = arith.cmpi ne, %file, %zero : i64
  %found = scf.if %is_file -> i1 {
    %clock = llvm.mlir.addressof @__cotan_file_clock : !llvm.ptr
    %now = llvm.load %clock atomic monotonic {alignment = 8} : !llvm.ptr -> i64
    %low = arith.remui %file, %half : i64
    %high = arith.subi %file, %low : i64
    scf.if %enters {
      %place = llvm.call @__cotan_file_slot(%entered, %file) : (!llvm.ptr, i64) -> !llvm.ptr
      %new = arith.addi %high, %now : i64
      llvm.store %new, %place atomic monotonic {alignment = 8} : i64, !llvm.ptr
    }
    // A worker of a parallel loop has started no request, and goes by the latest.
    %key = llvm.call @__cotan_get_file_key() : () -> i32
    %kept = llvm.call @pthread_getspecific(%key) : (i32) -> !llvm.ptr
    %own = llvm.ptrtoint %kept : !llvm.ptr to i64
    %is_worker = arith.cmpi eq, %own, %zero : i64
    %start = arith.select %is_worker, %now, %own : i64
    %slot = llvm.call @__cotan_file_slot(%searched, %file) : (!llvm.ptr, i64) -> !llvm.ptr
    %entry = llvm.load %slot atomic monotonic {alignment = 8} : !llvm.ptr -> i64
    %time = arith.xori %entry, %high : i64
    %is_own = arith.cmpi ult, %time, %half : i64
    %is_recent = arith.cmpi uge, %time, %start : i64
    %matches = arith.andi %is_own, %is_recent : i1
    scf.yield %matches : i1
  } else {
    scf.yield %false : i1
  }
  llvm.return %found : i1
}

// Notes that a file gets active data, and says whether it has been mapped.
llvm.func internal @__cotan_write_file(%descriptor: i32) -> i1 {
  %true = arith.constant true
  %written = llvm.mlir.addressof @__cotan_written_files : !llvm.ptr
  %mapped = llvm.mlir.addressof @__cotan_mapped_files : !llvm.ptr
  %found = llvm.call @__cotan_look_up_file(%descriptor, %mapped, %written, %true) : (i32, !llvm.ptr, !llvm.ptr, i1) -> i1
  llvm.return %found : i1
}

// Whether a file has got active data.
llvm.func internal @__cotan_read_file(%descriptor: i32, %maps: i1) -> i1 {
  %written = llvm.mlir.addressof @__cotan_written_files : !llvm.ptr
  %mapped = llvm.mlir.addressof @__cotan_mapped_files : !llvm.ptr
  %found = llvm.call @__cotan_look_up_file(%descriptor, %written, %mapped, %maps) : (i32, !llvm.ptr, !llvm.ptr, i1) -> i1
  llvm.return %found : i1
}

llvm.func internal @__cotan_file_descriptor(%file: !llvm.ptr) -> i32 {
  %zero = arith.constant 0 : i32
  %memory = arith.constant -2 : i32
  %descriptor = llvm.call @fileno(%file) : (!llvm.ptr) -> i32
  %is_memory = arith.cmpi slt, %descriptor, %zero : i32
  %chosen = arith.select %is_memory, %memory, %descriptor : i32
  llvm.return %chosen : i32
}

// Room for a name of 4096 characters, which `__cotan_named_descriptor` frees.
llvm.func internal @__cotan_name_buffer() -> !llvm.ptr {
  %one = arith.constant 1 : i64
  %size = arith.constant 4097 : i64
  %name = llvm.call @calloc(%one, %size) : (i64, i64) -> !llvm.ptr
  llvm.return %name : !llvm.ptr
}

// A descriptor of the file whose name is padded with blanks, marked to be closed.
llvm.func internal @__cotan_named_descriptor(%name: !llvm.ptr) -> i32 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %size = arith.constant 4096 : i64
  %blank = arith.constant 32 : i8
  %nul = arith.constant 0 : i8
  %path_only = arith.constant 0x280000 : i32  // O_PATH | O_CLOEXEC
  %mark = arith.constant 0x40000000 : i32
  %length = scf.for %index = %zero to %size step %one iter_args(%so_far = %zero) -> i64 : i64 {
    %at = llvm.getelementptr %name[%index] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %character = llvm.load %at : !llvm.ptr -> i8
    %is_blank = arith.cmpi eq, %character, %blank : i8
    %after = arith.addi %index, %one : i64
    %next = arith.select %is_blank, %so_far, %after : i64
    scf.yield %next : i64
  }
  %end = llvm.getelementptr %name[%length] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %nul, %end : i8, !llvm.ptr
  %descriptor = llvm.call @open(%name, %path_only) vararg(!llvm.func<i32 (ptr, i32, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.call @free(%name) : (!llvm.ptr) -> ()
  %marked = arith.ori %descriptor, %mark : i32
  llvm.return %marked : i32
}

// The descriptor of the file behind a stream of libstdc++, or -1. The offsets are those of its ABI on x86-64.
llvm.func internal @__cotan_stream_descriptor(%stream: !llvm.ptr) -> i32 {
  %none = arith.constant -1 : i32
  %zero = arith.constant 0 : i32
  %length = arith.constant 18 : i64
  %null = llvm.mlir.zero : !llvm.ptr
  %stream_table = llvm.load %stream : !llvm.ptr -> !llvm.ptr
  %at_base_offset = llvm.getelementptr %stream_table[-24] : (!llvm.ptr) -> !llvm.ptr, i8
  %base_offset = llvm.load %at_base_offset : !llvm.ptr -> i64
  %ios = llvm.getelementptr %stream[%base_offset] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %at_buffer = llvm.getelementptr %ios[232] : (!llvm.ptr) -> !llvm.ptr, i8
  %buffer = llvm.load %at_buffer : !llvm.ptr -> !llvm.ptr
  %has_buffer = llvm.icmp "ne" %buffer, %null : !llvm.ptr
  cf.cond_br %has_buffer, ^buffer, ^none
^buffer:
  %buffer_table = llvm.load %buffer : !llvm.ptr -> !llvm.ptr
  %at_type = llvm.getelementptr %buffer_table[-8] : (!llvm.ptr) -> !llvm.ptr, i8
  %type = llvm.load %at_type : !llvm.ptr -> !llvm.ptr
  %has_type = llvm.icmp "ne" %type, %null : !llvm.ptr
  cf.cond_br %has_type, ^type, ^none
^type:
  %at_name = llvm.getelementptr %type[8] : (!llvm.ptr) -> !llvm.ptr, i8
  %name = llvm.load %at_name : !llvm.ptr -> !llvm.ptr
  %wanted = llvm.mlir.addressof @__cotan_filebuf_name : !llvm.ptr
  %order = llvm.call @strncmp(%name, %wanted, %length) : (!llvm.ptr, !llvm.ptr, i64) -> i32
  %is_filebuf = arith.cmpi eq, %order, %zero : i32
  cf.cond_br %is_filebuf, ^filebuf, ^none
^filebuf:
  %at_file = llvm.getelementptr %buffer[104] : (!llvm.ptr) -> !llvm.ptr, i8
  %file = llvm.load %at_file : !llvm.ptr -> !llvm.ptr
  %is_open = llvm.icmp "ne" %file, %null : !llvm.ptr
  cf.cond_br %is_open, ^file, ^none
^file:
  %descriptor = llvm.call @fileno(%file) : (!llvm.ptr) -> i32
  llvm.return %descriptor : i32
^none:
  llvm.return %none : i32
}
