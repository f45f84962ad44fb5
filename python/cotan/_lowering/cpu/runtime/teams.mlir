// Starts a team of threads for a parallel region of an OpenMP program, in the library that Clang calls.

!position = !llvm.struct<(i32, i32, i32, i32, ptr)>

llvm.func @__kmpc_global_thread_num(!llvm.ptr) -> i32
llvm.func @__kmpc_push_num_threads(!llvm.ptr, i32, i32)
llvm.func @__kmpc_fork_call(!llvm.ptr, i32, !llvm.ptr, ...)
llvm.func @cotan_error(!llvm.ptr)
llvm.func @exit(i32)
llvm.func @__cotan_guard(!llvm.ptr, !llvm.ptr) -> !llvm.ptr

llvm.mlir.global private constant @__cotan_no_source(";unknown;unknown;0;0;;\00")
llvm.mlir.global private constant @__cotan_no_position() : !position {
  %from_c = llvm.mlir.constant(2 : i32) : i32
  %source = llvm.mlir.addressof @__cotan_no_source : !llvm.ptr
  %0 = llvm.mlir.zero : !position
  %1 = llvm.insertvalue %from_c, %0[1] : !position
  %position = llvm.insertvalue %source, %1[4] : !position
  llvm.return %position : !position
}

// A fault ends the process even in the JIT, since the other threads would wait for this one at their next barrier.
llvm.func internal @__cotan_run_member(%global: !llvm.ptr, %local: !llvm.ptr, %body: !llvm.ptr, %context: !llvm.ptr) {
  %null = llvm.mlir.zero : !llvm.ptr
  %message = llvm.call @__cotan_guard(%body, %context) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %faulted = llvm.icmp "ne" %message, %null : !llvm.ptr
  scf.if %faulted {
    %failure = arith.constant 1 : i32
    llvm.call @cotan_error(%message) : (!llvm.ptr) -> ()
    llvm.call @exit(%failure) : (i32) -> ()
  }
  llvm.return
}

// Calls `body(context)` on each of at most `size` threads.
llvm.func internal @__cotan_run_team(%body: !llvm.ptr, %context: !llvm.ptr, %size: i32) {
  %two = arith.constant 2 : i32
  %position = llvm.mlir.addressof @__cotan_no_position : !llvm.ptr
  %member = llvm.mlir.addressof @__cotan_run_member : !llvm.ptr
  %thread = llvm.call @__kmpc_global_thread_num(%position) : (!llvm.ptr) -> i32
  llvm.call @__kmpc_push_num_threads(%position, %thread, %size) : (!llvm.ptr, i32, i32) -> ()
  llvm.call @__kmpc_fork_call(%position, %two, %member, %body, %context) vararg(!llvm.func<void (ptr, i32, ptr, ...)>)
      : (!llvm.ptr, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
