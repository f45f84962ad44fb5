// Whether a tape may grow. Linux lets malloc promise memory that it does not have, and kills the process that uses it.

llvm.func @getenv(!llvm.ptr) -> !llvm.ptr
llvm.func @strtol(!llvm.ptr, !llvm.ptr, i32) -> i64
llvm.func @strstr(!llvm.ptr, !llvm.ptr) -> !llvm.ptr
llvm.func @fopen(!llvm.ptr, !llvm.ptr) -> !llvm.ptr
llvm.func @fread(!llvm.ptr, i64, i64, !llvm.ptr) -> i64
llvm.func @fclose(!llvm.ptr) -> i32

llvm.mlir.global private constant @__cotan_limit_name("COTAN_TAPE_LIMIT_MIB\00")
llvm.mlir.global private constant @__cotan_meminfo("/proc/meminfo\00")
llvm.mlir.global private constant @__cotan_read_mode("re\00")
llvm.mlir.global private constant @__cotan_available_key("MemAvailable:\00")
llvm.mlir.global private constant @__cotan_swap_key("SwapFree:\00")

// The number that follows `key` in `text`. If there is none, more than any machine has.
llvm.func internal @__cotan_number_after(%text: !llvm.ptr, %key: !llvm.ptr, %key_length: i64) -> i64 {
  %null = llvm.mlir.zero : !llvm.ptr
  %decimal = arith.constant 10 : i32
  %found = llvm.call @strstr(%text, %key) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %is_absent = llvm.icmp "eq" %found, %null : !llvm.ptr
  cf.cond_br %is_absent, ^unknown, ^read
^read:
  %digits = llvm.getelementptr %found[%key_length] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %number = llvm.call @strtol(%digits, %null, %decimal) : (!llvm.ptr, !llvm.ptr, i32) -> i64
  llvm.return %number : i64
^unknown:
  %plenty = arith.constant 0x1000000000000000 : i64
  llvm.return %plenty : i64
}

// For a tape that `growth` more bytes would bring to `total`.
llvm.func linkonce_odr hidden @__cotan_has_room(%growth: i64, %total: i64) -> i1 attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %true = arith.constant true
  %one = arith.constant 1 : i64
  %to_kib = arith.constant 10 : i64
  %to_mib = arith.constant 20 : i64
  %text = llvm.alloca %one x !llvm.array<2048 x i8> : (i64) -> !llvm.ptr
  %name = llvm.mlir.addressof @__cotan_limit_name : !llvm.ptr
  %setting = llvm.call @getenv(%name) : (!llvm.ptr) -> !llvm.ptr
  %is_unset = llvm.icmp "eq" %setting, %null : !llvm.ptr
  cf.cond_br %is_unset, ^open, ^parse
^parse:
  %decimal = arith.constant 10 : i32
  %limit = llvm.call @strtol(%setting, %null, %decimal) : (!llvm.ptr, !llvm.ptr, i32) -> i64
  %is_limit = arith.cmpi sge, %limit, %one : i64
  cf.cond_br %is_limit, ^compare, ^open
^compare:
  %total_mib = arith.shrui %total, %to_mib : i64
  %is_within = arith.cmpi ule, %total_mib, %limit : i64
  llvm.return %is_within : i1

^open:
  %path = llvm.mlir.addressof @__cotan_meminfo : !llvm.ptr
  %mode = llvm.mlir.addressof @__cotan_read_mode : !llvm.ptr
  %file = llvm.call @fopen(%path, %mode) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %is_absent = llvm.icmp "eq" %file, %null : !llvm.ptr
  cf.cond_br %is_absent, ^unknown, ^read
^read:
  %capacity = arith.constant 2047 : i64
  %terminator = arith.constant 0 : i8
  %length = llvm.call @fread(%text, %one, %capacity, %file) : (!llvm.ptr, i64, i64, !llvm.ptr) -> i64
  %closed = llvm.call @fclose(%file) : (!llvm.ptr) -> i32
  %end = llvm.getelementptr %text[%length] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %terminator, %end : i8, !llvm.ptr
  %available_key = llvm.mlir.addressof @__cotan_available_key : !llvm.ptr
  %available_length = arith.constant 13 : i64
  %available = llvm.call @__cotan_number_after(%text, %available_key, %available_length) : (!llvm.ptr, !llvm.ptr, i64) -> i64
  %swap_key = llvm.mlir.addressof @__cotan_swap_key : !llvm.ptr
  %swap_length = arith.constant 9 : i64
  %swap = llvm.call @__cotan_number_after(%text, %swap_key, %swap_length) : (!llvm.ptr, !llvm.ptr, i64) -> i64
  %free_kib = arith.addi %available, %swap : i64
  %growth_kib = arith.shrui %growth, %to_kib : i64
  %fits = arith.cmpi ule, %growth_kib, %free_kib : i64
  llvm.return %fits : i1
^unknown:
  llvm.return %true : i1
}
