// Calls cuBLAS, which is opened at first use and need not be installed. It follows runtime.mlir.

llvm.mlir.global private constant @__cotan_cublas_variable("COTAN_CUBLAS\00")
llvm.mlir.global private constant @__cotan_cublas_13("libcublas.so.13\00")
llvm.mlir.global private constant @__cotan_cublas_12("libcublas.so.12\00")
llvm.mlir.global private constant @__cotan_cublas_11("libcublas.so.11\00")
llvm.mlir.global private constant @__cotan_cublas_create("cublasCreate_v2\00")
llvm.mlir.global private constant @__cotan_cublas_failed("%s: %s failed%s\00")

// The address of `library` stands for "none" in either, since null stands for "not looked for yet".
llvm.mlir.global internal @__cotan_cublas_library(0 : i64) : i64
llvm.mlir.global internal @__cotan_cublas_handle(0 : i64) : i64

// Opens `%path`, unless a library has been found already. `dlopen` would take an empty path for the program itself.
llvm.func internal @__cotan_cublas_or_else(%found: !llvm.ptr, %path: !llvm.ptr) -> !llvm.ptr {
  %null = llvm.mlir.zero : !llvm.ptr
  %end = arith.constant 0 : i8
  %lazily = arith.constant 1 : i32
  %first = llvm.load %path : !llvm.ptr -> i8
  %is_named = arith.cmpi ne, %first, %end : i8
  %is_missing = llvm.icmp "eq" %found, %null : !llvm.ptr
  %is_wanted = arith.andi %is_named, %is_missing : i1
  %library = scf.if %is_wanted -> !llvm.ptr {
    %opened = llvm.call @dlopen(%path, %lazily) : (!llvm.ptr, i32) -> !llvm.ptr
    scf.yield %opened : !llvm.ptr
  } else {
    scf.yield %found : !llvm.ptr
  }
  llvm.return %library : !llvm.ptr
}

// `%seen` is where the compiler found it. NVIDIA's library would not work with a driver that has been replaced.
llvm.func internal @__cotan_cublas_open(%seen: !llvm.ptr, %what: !llvm.ptr) -> !llvm.ptr attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.addressof @__cotan_cublas_library : !llvm.ptr
  %own_variable = llvm.mlir.addressof @__cotan_cublas_variable : !llvm.ptr
  %driver_variable = llvm.mlir.addressof @__cotan_gpu_variable : !llvm.ptr
  %own = llvm.call @getenv(%own_variable) : (!llvm.ptr) -> !llvm.ptr
  %driver = llvm.call @getenv(%driver_variable) : (!llvm.ptr) -> !llvm.ptr
  %is_unset = llvm.icmp "eq" %own, %null : !llvm.ptr
  %chosen = llvm.select %is_unset, %driver, %own : i1, !llvm.ptr
  %is_chosen = llvm.icmp "ne" %chosen, %null : !llvm.ptr
  %library = scf.if %is_chosen -> !llvm.ptr {
    %only = llvm.call @__cotan_cublas_or_else(%null, %chosen) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    scf.yield %only : !llvm.ptr
  } else {
    %v13 = llvm.mlir.addressof @__cotan_cublas_13 : !llvm.ptr
    %v12 = llvm.mlir.addressof @__cotan_cublas_12 : !llvm.ptr
    %v11 = llvm.mlir.addressof @__cotan_cublas_11 : !llvm.ptr
    %first = llvm.call @__cotan_cublas_or_else(%null, %seen) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %second = llvm.call @__cotan_cublas_or_else(%first, %v13) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %third = llvm.call @__cotan_cublas_or_else(%second, %v12) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %fourth = llvm.call @__cotan_cublas_or_else(%third, %v11) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    scf.yield %fourth : !llvm.ptr
  }
  %is_missing = llvm.icmp "eq" %library, %null : !llvm.ptr
  %result = llvm.select %is_missing, %none, %library : i1, !llvm.ptr
  llvm.return %result : !llvm.ptr
}

// A library that is too new for the driver gives no handle.
llvm.func internal @__cotan_cublas_start(%library: !llvm.ptr, %what: !llvm.ptr) -> !llvm.ptr attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %success = arith.constant 0 : i32
  %one = arith.constant 1 : i64
  %out = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %none = llvm.mlir.addressof @__cotan_cublas_library : !llvm.ptr
  %is_open = llvm.icmp "ne" %library, %none : !llvm.ptr
  cf.cond_br %is_open, ^look_up, ^without
^look_up:
  %name = llvm.mlir.addressof @__cotan_cublas_create : !llvm.ptr
  %create = llvm.call @dlsym(%library, %name) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %is_there = llvm.icmp "ne" %create, %null : !llvm.ptr
  cf.cond_br %is_there, ^create, ^without
^create:
  llvm.call @__cotan_gpu_enter(%what) : (!llvm.ptr) -> ()
  %status = llvm.call %create(%out) : !llvm.ptr, (!llvm.ptr) -> i32
  llvm.call @__cotan_gpu_leave(%what) : (!llvm.ptr) -> ()
  %is_made = arith.cmpi eq, %status, %success : i32
  cf.cond_br %is_made, ^made, ^without
^made:
  %handle = llvm.load %out : !llvm.ptr -> !llvm.ptr
  llvm.return %handle : !llvm.ptr
^without:
  llvm.return %none : !llvm.ptr
}

// c = alpha a b + beta c, by the routine `%name`. Returns whether that is still to be done, as there is no cuBLAS.
llvm.func internal @__cotan_gpu_multiply(%name: !llvm.ptr, %seen: !llvm.ptr, %alpha: !llvm.ptr, %beta: !llvm.ptr,
    %m: i64, %n: i64, %k: i64, %count: i64,
    %a: !llvm.ptr, %a_transposed: i64, %a_leading: i64, %a_stride: i64,
    %b: !llvm.ptr, %b_transposed: i64, %b_leading: i64, %b_stride: i64,
    %c: !llvm.ptr, %c_transposed: i64, %c_leading: i64, %c_stride: i64, %what: !llvm.ptr) -> i1 attributes {no_inline} {
  %success = arith.constant 0 : i32
  %none = llvm.mlir.addressof @__cotan_cublas_library : !llvm.ptr
  %open = llvm.mlir.addressof @__cotan_cublas_open : !llvm.ptr
  %library = llvm.call @__cotan_gpu_once(%none, %open, %seen, %what)
      : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %cell = llvm.mlir.addressof @__cotan_cublas_handle : !llvm.ptr
  %start = llvm.mlir.addressof @__cotan_cublas_start : !llvm.ptr
  %handle = llvm.call @__cotan_gpu_once(%cell, %start, %library, %what)
      : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %is_left = llvm.icmp "eq" %handle, %none : !llvm.ptr
  scf.if %is_left {
  } else {
    %ta = arith.trunci %a_transposed : i64 to i32
    %tb = arith.trunci %b_transposed : i64 to i32
    %m32 = arith.trunci %m : i64 to i32
    %n32 = arith.trunci %n : i64 to i32
    %k32 = arith.trunci %k : i64 to i32
    %lda = arith.trunci %a_leading : i64 to i32
    %ldb = arith.trunci %b_leading : i64 to i32
    %ldc = arith.trunci %c_leading : i64 to i32
    %count32 = arith.trunci %count : i64 to i32
    %routine = llvm.call @dlsym(%library, %name) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    llvm.call @__cotan_gpu_enter(%what) : (!llvm.ptr) -> ()
    %status = llvm.call %routine(%handle, %ta, %tb, %m32, %n32, %k32, %alpha, %a, %lda, %a_stride, %b, %ldb, %b_stride,
        %beta, %c, %ldc, %c_stride, %count32) : !llvm.ptr, (!llvm.ptr, i32, i32, i32, i32, i32, !llvm.ptr, !llvm.ptr,
        i32, i64, !llvm.ptr, i32, i64, !llvm.ptr, !llvm.ptr, i32, i64, i32) -> i32
    llvm.call @__cotan_gpu_leave(%what) : (!llvm.ptr) -> ()
    %has_failed = arith.cmpi ne, %status, %success : i32
    %format = llvm.mlir.addressof @__cotan_cublas_failed : !llvm.ptr
    llvm.call @__cotan_gpu_fail_if(%has_failed, %format, %what, %name) : (i1, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  }
  llvm.return %is_left : i1
}
