// The allocator of the arrays that traced code returns.

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @madvise(!llvm.ptr, i64, i32) -> i32

// A large block is often new to the process, and faulting it in by small pages takes longer than computing it.
llvm.func @__cotan_malloc_in_huge_pages(%bytes: i64) -> !llvm.ptr {
  %large = arith.constant 0x400000 : i64
  %block = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  %address = llvm.ptrtoint %block : !llvm.ptr to i64
  %null = arith.constant 0 : i64
  %exists = arith.cmpi ne, %address, %null : i64
  %is_large = arith.cmpi uge, %bytes, %large : i64
  %is_advised = arith.andi %exists, %is_large : i1
  scf.if %is_advised {
    %page_mask = arith.constant -4096 : i64
    %huge_pages = arith.constant 14 : i32
    %rounded = arith.andi %address, %page_mask : i64
    %page = llvm.inttoptr %rounded : i64 to !llvm.ptr
    llvm.call @madvise(%page, %bytes, %huge_pages) : (!llvm.ptr, i64, i32) -> i32
  }
  llvm.return %block : !llvm.ptr
}
