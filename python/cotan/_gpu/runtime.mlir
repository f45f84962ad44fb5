// The host's side of GPU code. It opens the CUDA driver at first use, and faults on any code but CUDA_SUCCESS.
// All work goes to the default stream, in the primary context of device 0. A CUdeviceptr is passed as a pointer.
// `%what` begins the message of a fault.

llvm.func @dlopen(!llvm.ptr, i32) -> !llvm.ptr
llvm.func @dlsym(!llvm.ptr, !llvm.ptr) -> !llvm.ptr
llvm.func @getenv(!llvm.ptr) -> !llvm.ptr
llvm.func @asprintf(!llvm.ptr, !llvm.ptr, ...) -> i32
llvm.func @__cotan_fault(!llvm.ptr)

llvm.mlir.global private constant @__cotan_gpu_variable("COTAN_CUDA_DRIVER\00")
llvm.mlir.global private constant @__cotan_gpu_library_name("libcuda.so.1\00")
llvm.mlir.global private constant @__cotan_gpu_no_driver("%s: no CUDA driver was found (%s%s)\00")
llvm.mlir.global private constant @__cotan_gpu_old_driver("%s: the CUDA driver is too old, and lacks %s%s\00")
llvm.mlir.global private constant @__cotan_gpu_failed("%s: %s failed: %s\00")
llvm.mlir.global private constant @__cotan_gpu_too_large("%s: the grid or the block has a size out of range%s%s\00")
llvm.mlir.global private constant @__cotan_gpu_unknown("unknown error\00")
llvm.mlir.global private constant @__cotan_gpu_nothing("\00")
llvm.mlir.global private constant @__cotan_cuGetErrorString("cuGetErrorString\00")
llvm.mlir.global private constant @__cotan_cuInit("cuInit\00")
llvm.mlir.global private constant @__cotan_cuDeviceGet("cuDeviceGet\00")
llvm.mlir.global private constant @__cotan_cuDevicePrimaryCtxRetain("cuDevicePrimaryCtxRetain\00")
llvm.mlir.global private constant @__cotan_cuCtxSetCurrent("cuCtxSetCurrent\00")
llvm.mlir.global private constant @__cotan_cuMemAllocAsync("cuMemAllocAsync\00")
llvm.mlir.global private constant @__cotan_cuMemFreeAsync("cuMemFreeAsync\00")
llvm.mlir.global private constant @__cotan_cuMemcpy("cuMemcpy\00")
llvm.mlir.global private constant @__cotan_cuMemsetD8_v2("cuMemsetD8_v2\00")
llvm.mlir.global private constant @__cotan_cuPointerGetAttribute("cuPointerGetAttribute\00")
llvm.mlir.global private constant @__cotan_cuModuleLoadData("cuModuleLoadData\00")
llvm.mlir.global private constant @__cotan_cuModuleGetFunction("cuModuleGetFunction\00")
llvm.mlir.global private constant @__cotan_cuLaunchKernel("cuLaunchKernel\00")
llvm.mlir.global private constant @__cotan_cuStreamSynchronize("cuStreamSynchronize\00")

llvm.mlir.global internal @__cotan_gpu_library(0 : i64) : i64
llvm.mlir.global internal @__cotan_gpu_context(0 : i64) : i64
llvm.mlir.global internal @__cotan_gpu_module(0 : i64) : i64
llvm.mlir.global internal @__cotan_gpu_failed_free(0 : i32) : i32

// The message is never freed, since whoever handles the fault may keep it.
llvm.func internal @__cotan_gpu_fail(%format: !llvm.ptr, %what: !llvm.ptr, %first: !llvm.ptr, %second: !llvm.ptr)
    attributes {no_inline, passthrough = ["cold"]} {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i64
  %out = llvm.alloca %one x !llvm.ptr : (i64) -> !llvm.ptr
  %length = llvm.call @asprintf(%out, %format, %what, %first, %second) vararg(!llvm.func<i32 (ptr, ptr, ...)>)
      : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
  %is_made = arith.cmpi sge, %length, %zero : i32
  %made = llvm.load %out : !llvm.ptr -> !llvm.ptr
  %message = llvm.select %is_made, %made, %what : i1, !llvm.ptr
  llvm.call @__cotan_fault(%message) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func internal @__cotan_gpu_fail_if(%condition: i1, %format: !llvm.ptr, %what: !llvm.ptr, %detail: !llvm.ptr) {
  scf.if %condition {
    %nothing = llvm.mlir.addressof @__cotan_gpu_nothing : !llvm.ptr
    llvm.call @__cotan_gpu_fail(%format, %what, %detail, %nothing) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  }
  llvm.return
}

// Threads that race to fill a global all store something valid.
llvm.func internal @__cotan_gpu_symbol(%name: !llvm.ptr, %what: !llvm.ptr) -> !llvm.ptr attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %cell = llvm.mlir.addressof @__cotan_gpu_library : !llvm.ptr
  %known = llvm.load %cell atomic acquire {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
  %is_new = llvm.icmp "eq" %known, %null : !llvm.ptr
  %library = scf.if %is_new -> !llvm.ptr {
    %variable = llvm.mlir.addressof @__cotan_gpu_variable : !llvm.ptr
    %usual = llvm.mlir.addressof @__cotan_gpu_library_name : !llvm.ptr
    %chosen = llvm.call @getenv(%variable) : (!llvm.ptr) -> !llvm.ptr
    %is_unset = llvm.icmp "eq" %chosen, %null : !llvm.ptr
    %path = llvm.select %is_unset, %usual, %chosen : i1, !llvm.ptr
    %now = arith.constant 2 : i32
    %opened = llvm.call @dlopen(%path, %now) : (!llvm.ptr, i32) -> !llvm.ptr
    %is_missing = llvm.icmp "eq" %opened, %null : !llvm.ptr
    %no_driver = llvm.mlir.addressof @__cotan_gpu_no_driver : !llvm.ptr
    llvm.call @__cotan_gpu_fail_if(%is_missing, %no_driver, %what, %path) : (i1, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    llvm.store %opened, %cell atomic release {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    scf.yield %opened : !llvm.ptr
  } else {
    scf.yield %known : !llvm.ptr
  }
  %function = llvm.call @dlsym(%library, %name) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %is_absent = llvm.icmp "eq" %function, %null : !llvm.ptr
  %old_driver = llvm.mlir.addressof @__cotan_gpu_old_driver : !llvm.ptr
  llvm.call @__cotan_gpu_fail_if(%is_absent, %old_driver, %what, %name) : (i1, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return %function : !llvm.ptr
}

llvm.func internal @__cotan_gpu_check(%code: i32, %name: !llvm.ptr, %what: !llvm.ptr) attributes {no_inline} {
  %success = arith.constant 0 : i32
  %one = arith.constant 1 : i64
  %cell = llvm.alloca %one x !llvm.ptr : (i64) -> !llvm.ptr
  %has_failed = arith.cmpi ne, %code, %success : i32
  scf.if %has_failed {
    %describer = llvm.mlir.addressof @__cotan_cuGetErrorString : !llvm.ptr
    %describe = llvm.call @__cotan_gpu_symbol(%describer, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %status = llvm.call %describe(%code, %cell) : !llvm.ptr, (i32, !llvm.ptr) -> i32
    %is_described = arith.cmpi eq, %status, %success : i32
    %description = llvm.load %cell : !llvm.ptr -> !llvm.ptr
    %unknown = llvm.mlir.addressof @__cotan_gpu_unknown : !llvm.ptr
    %reason = llvm.select %is_described, %description, %unknown : i1, !llvm.ptr
    %format = llvm.mlir.addressof @__cotan_gpu_failed : !llvm.ptr
    llvm.call @__cotan_gpu_fail(%format, %what, %name, %reason) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  }
  llvm.return
}

llvm.func internal @__cotan_gpu_enter(%what: !llvm.ptr) attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i64
  %out = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %cell = llvm.mlir.addressof @__cotan_gpu_context : !llvm.ptr
  %known = llvm.load %cell atomic acquire {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
  %is_new = llvm.icmp "eq" %known, %null : !llvm.ptr
  scf.if %is_new {
    %init_name = llvm.mlir.addressof @__cotan_cuInit : !llvm.ptr
    %init = llvm.call @__cotan_gpu_symbol(%init_name, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %init_code = llvm.call %init(%zero) : !llvm.ptr, (i32) -> i32
    llvm.call @__cotan_gpu_check(%init_code, %init_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
    %get_name = llvm.mlir.addressof @__cotan_cuDeviceGet : !llvm.ptr
    %get = llvm.call @__cotan_gpu_symbol(%get_name, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %get_code = llvm.call %get(%out, %zero) : !llvm.ptr, (!llvm.ptr, i32) -> i32
    llvm.call @__cotan_gpu_check(%get_code, %get_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
    %device = llvm.load %out : !llvm.ptr -> i32
    %retain_name = llvm.mlir.addressof @__cotan_cuDevicePrimaryCtxRetain : !llvm.ptr
    %retain = llvm.call @__cotan_gpu_symbol(%retain_name, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %retain_code = llvm.call %retain(%out, %device) : !llvm.ptr, (!llvm.ptr, i32) -> i32
    llvm.call @__cotan_gpu_check(%retain_code, %retain_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
    %retained = llvm.load %out : !llvm.ptr -> !llvm.ptr
    llvm.store %retained, %cell atomic release {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
  }
  %context = llvm.load %cell atomic acquire {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
  %set_name = llvm.mlir.addressof @__cotan_cuCtxSetCurrent : !llvm.ptr
  %set = llvm.call @__cotan_gpu_symbol(%set_name, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %set_code = llvm.call %set(%context) : !llvm.ptr, (!llvm.ptr) -> i32
  llvm.call @__cotan_gpu_check(%set_code, %set_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// Even an empty buffer gets an address of its own.
llvm.func internal @__cotan_gpu_allocate(%bytes: i64, %what: !llvm.ptr) -> !llvm.ptr attributes {no_inline} {
  %stream = llvm.mlir.zero : !llvm.ptr
  %one = arith.constant 1 : i64
  %out = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %size = arith.maxui %bytes, %one : i64
  llvm.call @__cotan_gpu_enter(%what) : (!llvm.ptr) -> ()
  %allocate_name = llvm.mlir.addressof @__cotan_cuMemAllocAsync : !llvm.ptr
  %allocate = llvm.call @__cotan_gpu_symbol(%allocate_name, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %allocate_code = llvm.call %allocate(%out, %size, %stream) : !llvm.ptr, (!llvm.ptr, i64, !llvm.ptr) -> i32
  llvm.call @__cotan_gpu_check(%allocate_code, %allocate_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
  %block = llvm.load %out : !llvm.ptr -> !llvm.ptr
  llvm.return %block : !llvm.ptr
}

// A tape calls this while it recovers from a fault, so a failure is kept for `finish` to report.
llvm.func internal @__cotan_gpu_free(%block: !llvm.ptr) attributes {no_inline} {
  %stream = llvm.mlir.zero : !llvm.ptr
  %name = llvm.mlir.addressof @__cotan_cuMemFreeAsync : !llvm.ptr
  llvm.call @__cotan_gpu_enter(%name) : (!llvm.ptr) -> ()
  %free = llvm.call @__cotan_gpu_symbol(%name, %name) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %code = llvm.call %free(%block, %stream) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> i32
  %cell = llvm.mlir.addressof @__cotan_gpu_failed_free : !llvm.ptr
  %earlier = llvm.atomicrmw umax %cell, %code monotonic : !llvm.ptr, i32
  llvm.return
}

// Under unified addressing the driver tells the direction from the addresses.
llvm.func internal @__cotan_gpu_copy(%target: !llvm.ptr, %source: !llvm.ptr, %bytes: i64, %what: !llvm.ptr)
    attributes {no_inline} {
  %zero = arith.constant 0 : i64
  %is_any = arith.cmpi ne, %bytes, %zero : i64
  scf.if %is_any {
    llvm.call @__cotan_gpu_enter(%what) : (!llvm.ptr) -> ()
    %copy_name = llvm.mlir.addressof @__cotan_cuMemcpy : !llvm.ptr
    %copy = llvm.call @__cotan_gpu_symbol(%copy_name, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %copy_code = llvm.call %copy(%target, %source, %bytes) : !llvm.ptr, (!llvm.ptr, !llvm.ptr, i64) -> i32
    llvm.call @__cotan_gpu_check(%copy_code, %copy_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
  }
  llvm.return
}

llvm.func internal @__cotan_gpu_set_bytes(%target: !llvm.ptr, %byte: i8, %bytes: i64, %what: !llvm.ptr) {
  %widened = arith.extui %byte : i8 to i32
  llvm.call @__cotan_gpu_enter(%what) : (!llvm.ptr) -> ()
  %set_name = llvm.mlir.addressof @__cotan_cuMemsetD8_v2 : !llvm.ptr
  %set = llvm.call @__cotan_gpu_symbol(%set_name, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %set_code = llvm.call %set(%target, %widened, %bytes) : !llvm.ptr, (!llvm.ptr, i32, i64) -> i32
  llvm.call @__cotan_gpu_check(%set_code, %set_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// The driver refuses to give a device pointer for memory that kernels cannot reach.
llvm.func internal @__cotan_gpu_expect_device_memory(%address: !llvm.ptr, %cells: i64, %what: !llvm.ptr)
    attributes {no_inline} {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %device_pointer = arith.constant 3 : i32
  %out = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %is_any = arith.cmpi ne, %cells, %zero : i64
  scf.if %is_any {
    llvm.call @__cotan_gpu_enter(%what) : (!llvm.ptr) -> ()
    %ask_name = llvm.mlir.addressof @__cotan_cuPointerGetAttribute : !llvm.ptr
    %ask = llvm.call @__cotan_gpu_symbol(%ask_name, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %ask_code = llvm.call %ask(%out, %device_pointer, %address)
        : !llvm.ptr, (!llvm.ptr, i32, !llvm.ptr) -> i32
    llvm.call @__cotan_gpu_check(%ask_code, %ask_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
  }
  llvm.return
}

// `%sizes` holds the grid and the block as six i64. An empty launch does nothing.
llvm.func internal @__cotan_gpu_launch(%ptx: !llvm.ptr, %kernel: !llvm.ptr, %sizes: !llvm.ptr, %parameters: !llvm.ptr,
                                       %what: !llvm.ptr) attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %no_bytes = arith.constant 0 : i32
  %most = arith.constant 2147483647 : i64
  %out = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %wide = llvm.load %sizes {alignment = 8 : i64} : !llvm.ptr -> vector<6xi64>
  %smallest = "llvm.intr.vector.reduce.umin"(%wide) : (vector<6xi64>) -> i64
  %largest = "llvm.intr.vector.reduce.umax"(%wide) : (vector<6xi64>) -> i64
  %is_any = arith.cmpi ne, %smallest, %zero : i64
  scf.if %is_any {
    %is_too_large = arith.cmpi ugt, %largest, %most : i64
    %too_large = llvm.mlir.addressof @__cotan_gpu_too_large : !llvm.ptr
    %nothing = llvm.mlir.addressof @__cotan_gpu_nothing : !llvm.ptr
    llvm.call @__cotan_gpu_fail_if(%is_too_large, %too_large, %what, %nothing)
        : (i1, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    llvm.call @__cotan_gpu_enter(%what) : (!llvm.ptr) -> ()
    %cell = llvm.mlir.addressof @__cotan_gpu_module : !llvm.ptr
    %known = llvm.load %cell atomic acquire {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %is_new = llvm.icmp "eq" %known, %null : !llvm.ptr
    scf.if %is_new {
      %load_name = llvm.mlir.addressof @__cotan_cuModuleLoadData : !llvm.ptr
      %load = llvm.call @__cotan_gpu_symbol(%load_name, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
      %load_code = llvm.call %load(%out, %ptx) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> i32
      llvm.call @__cotan_gpu_check(%load_code, %load_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
      %loaded = llvm.load %out : !llvm.ptr -> !llvm.ptr
      llvm.store %loaded, %cell atomic release {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    }
    %module = llvm.load %cell atomic acquire {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %find_name = llvm.mlir.addressof @__cotan_cuModuleGetFunction : !llvm.ptr
    %find = llvm.call @__cotan_gpu_symbol(%find_name, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %find_code = llvm.call %find(%out, %module, %kernel) : !llvm.ptr, (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
    llvm.call @__cotan_gpu_check(%find_code, %find_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
    %function = llvm.load %out : !llvm.ptr -> !llvm.ptr
    %narrow = arith.trunci %wide : vector<6xi64> to vector<6xi32>
    %n:6 = vector.to_elements %narrow : vector<6xi32>
    %launch_name = llvm.mlir.addressof @__cotan_cuLaunchKernel : !llvm.ptr
    %launch = llvm.call @__cotan_gpu_symbol(%launch_name, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %launch_code = llvm.call %launch(%function, %n#0, %n#1, %n#2, %n#3, %n#4, %n#5, %no_bytes, %null, %parameters, %null)
        : !llvm.ptr, (!llvm.ptr, i32, i32, i32, i32, i32, i32, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
    llvm.call @__cotan_gpu_check(%launch_code, %launch_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
  }
  llvm.return
}

// Waits for the device, so that a function's caller sees its results and its errors.
llvm.func internal @__cotan_gpu_finish(%what: !llvm.ptr) attributes {no_inline} {
  %stream = llvm.mlir.zero : !llvm.ptr
  %success = arith.constant 0 : i32
  %free_name = llvm.mlir.addressof @__cotan_cuMemFreeAsync : !llvm.ptr
  %cell = llvm.mlir.addressof @__cotan_gpu_failed_free : !llvm.ptr
  %free_code = llvm.atomicrmw xchg %cell, %success monotonic : !llvm.ptr, i32
  llvm.call @__cotan_gpu_enter(%what) : (!llvm.ptr) -> ()
  %wait_name = llvm.mlir.addressof @__cotan_cuStreamSynchronize : !llvm.ptr
  %wait = llvm.call @__cotan_gpu_symbol(%wait_name, %what) : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %wait_code = llvm.call %wait(%stream) : !llvm.ptr, (!llvm.ptr) -> i32
  llvm.call @__cotan_gpu_check(%wait_code, %wait_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
  llvm.call @__cotan_gpu_check(%free_code, %free_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
