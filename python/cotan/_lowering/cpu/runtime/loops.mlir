// Runs the shares of a parallel loop on OpenMP's threads. The library is sought at run time, so that an object needs
// none to link; without one, the loop runs on the calling thread.

!library = !llvm.struct<(
  ptr,  // 0 GOMP_parallel, which GCC's and LLVM's libraries both have
  ptr,  // 1 omp_get_max_threads
  ptr,  // 2 omp_get_num_threads
  ptr   // 3 omp_get_thread_num
)>
!loop = !llvm.struct<(
  ptr,  // 0 the function that runs one share
  ptr,  // 1 its first argument
  i64,  // 2 the number of shares
  ptr   // 3 the message of a fault
)>

llvm.func @dlopen(!llvm.ptr, i32) -> !llvm.ptr
llvm.func @dlsym(!llvm.ptr, !llvm.ptr) -> !llvm.ptr
llvm.func @pthread_once(!llvm.ptr, !llvm.ptr) -> i32
llvm.func @__cotan_fault(!llvm.ptr)

llvm.mlir.global private constant @__cotan_gnu_openmp("libgomp.so.1\00")
llvm.mlir.global private constant @__cotan_llvm_openmp("libomp.so.5\00")
llvm.mlir.global private constant @__cotan_fork_name("GOMP_parallel\00")
llvm.mlir.global private constant @__cotan_most_name("omp_get_max_threads\00")
llvm.mlir.global private constant @__cotan_size_name("omp_get_num_threads\00")
llvm.mlir.global private constant @__cotan_number_name("omp_get_thread_num\00")
llvm.mlir.global linkonce_odr hidden @__cotan_openmp_once(0 : i32) : i32
llvm.mlir.global linkonce_odr hidden @__cotan_openmp() : !library {
  %none = llvm.mlir.zero : !library
  llvm.return %none : !library
}

// Takes the functions of a library, or for a null handle those of the program. Returns whether there are any.
llvm.func internal @__cotan_use_openmp(%handle: !llvm.ptr) -> i1 {
  %null = llvm.mlir.zero : !llvm.ptr
  %fork_name = llvm.mlir.addressof @__cotan_fork_name : !llvm.ptr
  %most_name = llvm.mlir.addressof @__cotan_most_name : !llvm.ptr
  %size_name = llvm.mlir.addressof @__cotan_size_name : !llvm.ptr
  %number_name = llvm.mlir.addressof @__cotan_number_name : !llvm.ptr
  %fork = llvm.call @dlsym(%handle, %fork_name) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %most = llvm.call @dlsym(%handle, %most_name) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %size = llvm.call @dlsym(%handle, %size_name) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %number = llvm.call @dlsym(%handle, %number_name) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %0 = llvm.mlir.poison : !library
  %1 = llvm.insertvalue %fork, %0[0] : !library
  %2 = llvm.insertvalue %most, %1[1] : !library
  %3 = llvm.insertvalue %size, %2[2] : !library
  %library = llvm.insertvalue %number, %3[3] : !library
  %library_at = llvm.mlir.addressof @__cotan_openmp : !llvm.ptr
  llvm.store %library, %library_at : !library, !llvm.ptr
  %is_found = llvm.icmp "ne" %fork, %null : !llvm.ptr
  llvm.return %is_found : i1
}

// GCC's library comes first, since LLVM's ends the process if it meets another copy of itself.
llvm.func linkonce_odr hidden @__cotan_find_openmp() {
  %program = llvm.mlir.zero : !llvm.ptr
  %lazily = arith.constant 1 : i32
  %has_own = llvm.call @__cotan_use_openmp(%program) : (!llvm.ptr) -> i1
  cf.cond_br %has_own, ^done, ^gnu
^gnu:
  %gnu_name = llvm.mlir.addressof @__cotan_gnu_openmp : !llvm.ptr
  %gnu = llvm.call @dlopen(%gnu_name, %lazily) : (!llvm.ptr, i32) -> !llvm.ptr
  %has_gnu = llvm.call @__cotan_use_openmp(%gnu) : (!llvm.ptr) -> i1
  cf.cond_br %has_gnu, ^done, ^llvm
^llvm:
  %llvm_name = llvm.mlir.addressof @__cotan_llvm_openmp : !llvm.ptr
  %llvm = llvm.call @dlopen(%llvm_name, %lazily) : (!llvm.ptr, i32) -> !llvm.ptr
  llvm.call @__cotan_use_openmp(%llvm) : (!llvm.ptr) -> i1
  cf.br ^done
^done:
  llvm.return
}

llvm.func internal @__cotan_ask_openmp(%field: i64) -> i64 attributes {always_inline} {
  %library_at = llvm.mlir.addressof @__cotan_openmp : !llvm.ptr
  %function_at = llvm.getelementptr %library_at[%field] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
  %function = llvm.load %function_at : !llvm.ptr -> !llvm.ptr
  %answer = llvm.call %function() : !llvm.ptr, () -> i32
  %wide = arith.extsi %answer : i32 to i64
  llvm.return %wide : i64
}

// Into how many shares to divide a loop: one for each thread, but at least one and no more than `wanted`.
llvm.func internal @__cotan_count_shares(%wanted: i64) -> i64 {
  %null = llvm.mlir.zero : !llvm.ptr
  %one = arith.constant 1 : i64
  %is_large = arith.cmpi sgt, %wanted, %one : i64
  cf.cond_br %is_large, ^find, ^single
^find:
  %once = llvm.mlir.addressof @__cotan_openmp_once : !llvm.ptr
  %find = llvm.mlir.addressof @__cotan_find_openmp : !llvm.ptr
  llvm.call @pthread_once(%once, %find) : (!llvm.ptr, !llvm.ptr) -> i32
  %library_at = llvm.mlir.addressof @__cotan_openmp : !llvm.ptr
  %fork = llvm.load %library_at : !llvm.ptr -> !llvm.ptr
  %is_found = llvm.icmp "ne" %fork, %null : !llvm.ptr
  cf.cond_br %is_found, ^several, ^single
^several:
  %most = llvm.call @__cotan_ask_openmp(%one) : (i64) -> i64
  %count = arith.minsi %most, %wanted : i64
  llvm.return %count : i64
^single:
  llvm.return %one : i64
}

// The JIT has one of its own, in guard.mlir, which returns the message of a fault.
llvm.func internal @__cotan_guard(%entry: !llvm.ptr, %frame: !llvm.ptr) -> !llvm.ptr {
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.call %entry(%frame) : !llvm.ptr, (!llvm.ptr) -> ()
  llvm.return %null : !llvm.ptr
}

// The team may have fewer threads than there are shares.
llvm.func internal @__cotan_run_own_shares(%loop: !llvm.ptr) {
  %size_field = arith.constant 2 : i64
  %number_field = arith.constant 3 : i64
  %size = llvm.call @__cotan_ask_openmp(%size_field) : (i64) -> i64
  %number = llvm.call @__cotan_ask_openmp(%number_field) : (i64) -> i64
  %context_at = llvm.getelementptr %loop[0, 1] : (!llvm.ptr) -> !llvm.ptr, !loop
  %count_at = llvm.getelementptr %loop[0, 2] : (!llvm.ptr) -> !llvm.ptr, !loop
  %body = llvm.load %loop : !llvm.ptr -> !llvm.ptr
  %context = llvm.load %context_at : !llvm.ptr -> !llvm.ptr
  %count = llvm.load %count_at : !llvm.ptr -> i64
  scf.for %share = %number to %count step %size : i64 {
    llvm.call %body(%context, %share) : !llvm.ptr, (!llvm.ptr, i64) -> ()
  }
  llvm.return
}

llvm.func internal @__cotan_run_thread(%loop: !llvm.ptr) {
  %null = llvm.mlir.zero : !llvm.ptr
  %entry = llvm.mlir.addressof @__cotan_run_own_shares : !llvm.ptr
  %message = llvm.call @__cotan_guard(%entry, %loop) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %faulted = llvm.icmp "ne" %message, %null : !llvm.ptr
  scf.if %faulted {
    %message_at = llvm.getelementptr %loop[0, 3] : (!llvm.ptr) -> !llvm.ptr, !loop
    llvm.store %message, %message_at atomic monotonic {alignment = 8} : !llvm.ptr, !llvm.ptr
  }
  llvm.return
}

// Calls `body(context, share)` for each share. A fault is reported on this thread, once all are done.
llvm.func internal @__cotan_run_shares(%body: !llvm.ptr, %context: !llvm.ptr, %count: i64) {
  %null = llvm.mlir.zero : !llvm.ptr
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %loop = llvm.alloca %one x !loop : (i64) -> !llvm.ptr
  %is_single = arith.cmpi eq, %count, %one : i64
  scf.if %is_single {
    llvm.call %body(%context, %zero) : !llvm.ptr, (!llvm.ptr, i64) -> ()
  } else {
    %0 = llvm.mlir.zero : !loop
    %1 = llvm.insertvalue %body, %0[0] : !loop
    %2 = llvm.insertvalue %context, %1[1] : !loop
    %fields = llvm.insertvalue %count, %2[2] : !loop
    llvm.store %fields, %loop : !loop, !llvm.ptr
    %library_at = llvm.mlir.addressof @__cotan_openmp : !llvm.ptr
    %fork = llvm.load %library_at : !llvm.ptr -> !llvm.ptr
    %entry = llvm.mlir.addressof @__cotan_run_thread : !llvm.ptr
    %threads = arith.trunci %count : i64 to i32
    %no_flags = arith.constant 0 : i32
    llvm.call %fork(%entry, %loop, %threads, %no_flags) : !llvm.ptr, (!llvm.ptr, !llvm.ptr, i32, i32) -> ()
    %message_at = llvm.getelementptr %loop[0, 3] : (!llvm.ptr) -> !llvm.ptr, !loop
    %message = llvm.load %message_at : !llvm.ptr -> !llvm.ptr
    %faulted = llvm.icmp "ne" %message, %null : !llvm.ptr
    scf.if %faulted {
      llvm.call @__cotan_fault(%message) : (!llvm.ptr) -> ()
    }
  }
  llvm.return
}
