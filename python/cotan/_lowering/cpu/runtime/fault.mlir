// How compiled code reports a fault. Every object carries a copy, and the linker keeps one.

llvm.func @dprintf(i32, !llvm.ptr, ...) -> i32
llvm.func @exit(i32)

llvm.mlir.global private constant @__cotan_line_format("%s\0A\00")

// The default, which a program may replace.
llvm.func weak @cotan_error(%message: !llvm.ptr) {
  %stderr = arith.constant 2 : i32
  %failure = arith.constant 1 : i32
  %format = llvm.mlir.addressof @__cotan_line_format : !llvm.ptr
  llvm.call @dprintf(%stderr, %format, %message) vararg(!llvm.func<i32 (i32, ptr, ...)>)
      : (i32, !llvm.ptr, !llvm.ptr) -> i32
  llvm.call @exit(%failure) : (i32) -> ()
  llvm.unreachable
}

llvm.func linkonce_odr hidden @__cotan_fault(%message: !llvm.ptr)
    attributes {no_inline, passthrough = ["cold", "noreturn"]} {
  %failure = arith.constant 1 : i32
  llvm.call @cotan_error(%message) : (!llvm.ptr) -> ()
  llvm.call @exit(%failure) : (i32) -> ()
  llvm.unreachable
}

llvm.func internal @__cotan_fault_if(%condition: i1, %message: !llvm.ptr) attributes {always_inline} {
  scf.if %condition {
    llvm.call @__cotan_fault(%message) : (!llvm.ptr) -> ()
  }
  llvm.return
}
