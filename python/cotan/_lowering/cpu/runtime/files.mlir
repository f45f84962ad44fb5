// Which files have been given active data during a request, so that reading one back can be a fault.

llvm.func @fstat(i32, !llvm.ptr) -> i32
llvm.func @fileno(!llvm.ptr) -> i32
llvm.func @strncmp(!llvm.ptr, !llvm.ptr, i64) -> i32

// A hash table by inode. An entry also depends on the epoch, so that a new epoch empties the table.
llvm.mlir.global internal @__cotan_written_files(dense<0> : tensor<16384xi64>) : !llvm.array<16384 x i64>
llvm.mlir.global internal @__cotan_file_epoch(0 : i64) : i64
llvm.mlir.global private constant @__cotan_filebuf_name("St13basic_filebufI")

llvm.func internal @__cotan_forget_files() {
  %one = arith.constant 1 : i64
  %epoch = llvm.mlir.addressof @__cotan_file_epoch : !llvm.ptr
  %old = llvm.atomicrmw add %epoch, %one monotonic : !llvm.ptr, i64
  llvm.return
}

// Whether a file is in the table, which it then enters if %enters. The standard streams never do.
llvm.func internal @__cotan_look_up_file(%descriptor: i32, %enters: i1) -> i1 {
  %false = arith.constant false
  %zero = arith.constant 0 : i32
  %stderr = arith.constant 2 : i32
  %words = arith.constant 32 : i64
  %status = llvm.alloca %words x i64 : (i64) -> !llvm.ptr
  %is_own = arith.cmpi sgt, %descriptor, %stderr : i32
  %is_open = scf.if %is_own -> i1 {
    %error = llvm.call @fstat(%descriptor, %status) : (i32, !llvm.ptr) -> i32
    %worked = arith.cmpi eq, %error, %zero : i32
    scf.yield %worked : i1
  } else {
    scf.yield %false : i1
  }
  %found = scf.if %is_open -> i1 {
    %mask = arith.constant 16383 : i64
    %odd = arith.constant 0x2545F4914F6CDD1D : i64
    %device = llvm.load %status : !llvm.ptr -> i64
    %at_inode = llvm.getelementptr %status[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %inode = llvm.load %at_inode : !llvm.ptr -> i64
    %at_epoch = llvm.mlir.addressof @__cotan_file_epoch : !llvm.ptr
    %epoch = llvm.load %at_epoch atomic monotonic {alignment = 8} : !llvm.ptr -> i64
    %0 = arith.muli %epoch, %odd : i64
    %1 = arith.addi %0, %device : i64
    %2 = arith.muli %1, %odd : i64
    %key = arith.addi %2, %inode : i64
    %index = arith.andi %key, %mask : i64
    %table = llvm.mlir.addressof @__cotan_written_files : !llvm.ptr
    %slot = llvm.getelementptr %table[%index] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %entry = llvm.load %slot atomic monotonic {alignment = 8} : !llvm.ptr -> i64
    scf.if %enters {
      llvm.store %key, %slot atomic monotonic {alignment = 8} : i64, !llvm.ptr
    }
    %matches = arith.cmpi eq, %entry, %key : i64
    scf.yield %matches : i1
  } else {
    scf.yield %false : i1
  }
  llvm.return %found : i1
}

llvm.func internal @__cotan_file_written(%descriptor: i32) {
  %true = arith.constant true
  %found = llvm.call @__cotan_look_up_file(%descriptor, %true) : (i32, i1) -> i1
  llvm.return
}

llvm.func internal @__cotan_is_file_written(%descriptor: i32) -> i1 {
  %false = arith.constant false
  %found = llvm.call @__cotan_look_up_file(%descriptor, %false) : (i32, i1) -> i1
  llvm.return %found : i1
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
