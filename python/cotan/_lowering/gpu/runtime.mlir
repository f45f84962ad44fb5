// The host's side of GPU code. It opens the CUDA driver at first use, and faults on any code but CUDA_SUCCESS.
// All work goes to the default stream, in the primary context of device 0. A CUdeviceptr is passed as a pointer.
// `%what` begins the message of a fault. runtime.py adds two functions for each of the driver's: `__cotan_try_NAME`
// returns its code, and `__cotan_NAME` checks it.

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
llvm.mlir.global private constant @__cotan_gpu_misplaced("%s%s%s\00")
llvm.mlir.global private constant @__cotan_gpu_unknown("unknown error\00")
llvm.mlir.global private constant @__cotan_gpu_nothing("\00")

llvm.mlir.global internal @__cotan_gpu_library(0 : i64) : i64
llvm.mlir.global internal @__cotan_gpu_context(0 : i64) : i64
llvm.mlir.global internal @__cotan_gpu_has_pools(0 : i32) : i32
llvm.mlir.global internal @__cotan_gpu_module(0 : i64) : i64
llvm.mlir.global internal @__cotan_gpu_lean_module(0 : i64) : i64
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

// The contents of `%cell`, which `%make(%first, %what)` gives if it is still null. Threads that race to fill it all
// store something valid.
llvm.func internal @__cotan_gpu_once(%cell: !llvm.ptr, %make: !llvm.ptr, %first: !llvm.ptr, %what: !llvm.ptr)
    -> !llvm.ptr attributes {always_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %known = llvm.load %cell atomic acquire {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
  %is_new = llvm.icmp "eq" %known, %null : !llvm.ptr
  %value = scf.if %is_new -> !llvm.ptr {
    %made = llvm.call %make(%first, %what) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    llvm.store %made, %cell atomic release {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    scf.yield %made : !llvm.ptr
  } else {
    scf.yield %known : !llvm.ptr
  }
  llvm.return %value : !llvm.ptr
}

llvm.func internal @__cotan_gpu_open(%usual: !llvm.ptr, %what: !llvm.ptr) -> !llvm.ptr attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %variable = llvm.mlir.addressof @__cotan_gpu_variable : !llvm.ptr
  %chosen = llvm.call @getenv(%variable) : (!llvm.ptr) -> !llvm.ptr
  %is_unset = llvm.icmp "eq" %chosen, %null : !llvm.ptr
  %path = llvm.select %is_unset, %usual, %chosen : i1, !llvm.ptr
  %now = arith.constant 2 : i32
  %opened = llvm.call @dlopen(%path, %now) : (!llvm.ptr, i32) -> !llvm.ptr
  %is_missing = llvm.icmp "eq" %opened, %null : !llvm.ptr
  %no_driver = llvm.mlir.addressof @__cotan_gpu_no_driver : !llvm.ptr
  llvm.call @__cotan_gpu_fail_if(%is_missing, %no_driver, %what, %path) : (i1, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return %opened : !llvm.ptr
}

llvm.func internal @__cotan_gpu_symbol(%name: !llvm.ptr, %what: !llvm.ptr) -> !llvm.ptr attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %cell = llvm.mlir.addressof @__cotan_gpu_library : !llvm.ptr
  %open = llvm.mlir.addressof @__cotan_gpu_open : !llvm.ptr
  %usual = llvm.mlir.addressof @__cotan_gpu_library_name : !llvm.ptr
  %library = llvm.call @__cotan_gpu_once(%cell, %open, %usual, %what)
      : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr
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
    %status = llvm.call @__cotan_try_cuGetErrorString(%code, %cell, %what) : (i32, !llvm.ptr, !llvm.ptr) -> i32
    %is_described = arith.cmpi eq, %status, %success : i32
    %description = llvm.load %cell : !llvm.ptr -> !llvm.ptr
    %unknown = llvm.mlir.addressof @__cotan_gpu_unknown : !llvm.ptr
    %reason = llvm.select %is_described, %description, %unknown : i1, !llvm.ptr
    %format = llvm.mlir.addressof @__cotan_gpu_failed : !llvm.ptr
    llvm.call @__cotan_gpu_fail(%format, %what, %name, %reason) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  }
  llvm.return
}

// By default the pool would hand its memory back to the system at every wait, and map it anew in every call.
llvm.func internal @__cotan_gpu_start(%unused: !llvm.ptr, %what: !llvm.ptr) -> !llvm.ptr attributes {no_inline} {
  %zero = arith.constant 0 : i32
  %memory_pools_supported = arith.constant 115 : i32
  %release_threshold = arith.constant 4 : i32
  %one = arith.constant 1 : i64
  %everything = arith.constant -1 : i64
  %out = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.call @__cotan_cuInit(%zero, %what) : (i32, !llvm.ptr) -> ()
  llvm.call @__cotan_cuDeviceGet(%out, %zero, %what) : (!llvm.ptr, i32, !llvm.ptr) -> ()
  %device = llvm.load %out : !llvm.ptr -> i32
  llvm.call @__cotan_cuDevicePrimaryCtxRetain(%out, %device, %what) : (!llvm.ptr, i32, !llvm.ptr) -> ()
  %context = llvm.load %out : !llvm.ptr -> !llvm.ptr
  llvm.call @__cotan_cuDeviceGetAttribute(%out, %memory_pools_supported, %device, %what)
      : (!llvm.ptr, i32, i32, !llvm.ptr) -> ()
  %answer = llvm.load %out : !llvm.ptr -> i32
  %note = llvm.mlir.addressof @__cotan_gpu_has_pools : !llvm.ptr
  llvm.store %answer, %note atomic monotonic {alignment = 4 : i64} : i32, !llvm.ptr
  %has_pools = arith.cmpi ne, %answer, %zero : i32
  scf.if %has_pools {
    llvm.call @__cotan_cuDeviceGetDefaultMemPool(%out, %device, %what) : (!llvm.ptr, i32, !llvm.ptr) -> ()
    %pool = llvm.load %out : !llvm.ptr -> !llvm.ptr
    llvm.store %everything, %out : i64, !llvm.ptr
    llvm.call @__cotan_cuMemPoolSetAttribute(%pool, %release_threshold, %out, %what)
        : (!llvm.ptr, i32, !llvm.ptr, !llvm.ptr) -> ()
  }
  llvm.return %context : !llvm.ptr
}

llvm.func internal @__cotan_gpu_started(%what: !llvm.ptr) -> !llvm.ptr {
  %cell = llvm.mlir.addressof @__cotan_gpu_context : !llvm.ptr
  %start = llvm.mlir.addressof @__cotan_gpu_start : !llvm.ptr
  %context = llvm.call @__cotan_gpu_once(%cell, %start, %what, %what)
      : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr
  llvm.return %context : !llvm.ptr
}

// Some devices, such as virtual ones, have no pools.
llvm.func internal @__cotan_gpu_uses_pool(%what: !llvm.ptr) -> i1 {
  %zero = arith.constant 0 : i32
  %context = llvm.call @__cotan_gpu_started(%what) : (!llvm.ptr) -> !llvm.ptr
  %note = llvm.mlir.addressof @__cotan_gpu_has_pools : !llvm.ptr
  %answer = llvm.load %note atomic monotonic {alignment = 4 : i64} : !llvm.ptr -> i32
  %has_pools = arith.cmpi ne, %answer, %zero : i32
  llvm.return %has_pools : i1
}

// The caller's own context, which may be that of another device, is current again after each call of the driver.
llvm.func internal @__cotan_gpu_enter(%what: !llvm.ptr) attributes {no_inline} {
  %context = llvm.call @__cotan_gpu_started(%what) : (!llvm.ptr) -> !llvm.ptr
  llvm.call @__cotan_cuCtxPushCurrent_v2(%context, %what) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

llvm.func internal @__cotan_gpu_leave(%what: !llvm.ptr) attributes {no_inline} {
  %one = arith.constant 1 : i64
  %out = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.call @__cotan_cuCtxPopCurrent_v2(%out, %what) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// Even an empty buffer gets an address of its own.
llvm.func internal @__cotan_gpu_allocate(%bytes: i64, %what: !llvm.ptr) -> !llvm.ptr attributes {no_inline} {
  %stream = llvm.mlir.zero : !llvm.ptr
  %one = arith.constant 1 : i64
  %out = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %size = arith.maxui %bytes, %one : i64
  %uses_pool = llvm.call @__cotan_gpu_uses_pool(%what) : (!llvm.ptr) -> i1
  scf.if %uses_pool {
    llvm.call @__cotan_cuMemAllocAsync(%out, %size, %stream, %what) : (!llvm.ptr, i64, !llvm.ptr, !llvm.ptr) -> ()
  } else {
    llvm.call @__cotan_cuMemAlloc_v2(%out, %size, %what) : (!llvm.ptr, i64, !llvm.ptr) -> ()
  }
  %block = llvm.load %out : !llvm.ptr -> !llvm.ptr
  llvm.return %block : !llvm.ptr
}

// A tape calls this while it recovers from a fault, so a failure is kept for `finish` to report.
llvm.func internal @__cotan_gpu_free(%block: !llvm.ptr) attributes {no_inline} {
  %stream = llvm.mlir.zero : !llvm.ptr
  %name = llvm.mlir.addressof @__cotan_name_cuMemFreeAsync : !llvm.ptr
  %uses_pool = llvm.call @__cotan_gpu_uses_pool(%name) : (!llvm.ptr) -> i1
  %code = scf.if %uses_pool -> i32 {
    %queued = llvm.call @__cotan_try_cuMemFreeAsync(%block, %stream, %name) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
    scf.yield %queued : i32
  } else {
    // Kernels may still be using it. If one of them has failed, so does the next call.
    %waited = llvm.call @__cotan_try_cuStreamSynchronize(%stream, %name) : (!llvm.ptr, !llvm.ptr) -> i32
    %freed = llvm.call @__cotan_try_cuMemFree_v2(%block, %name) : (!llvm.ptr, !llvm.ptr) -> i32
    scf.yield %freed : i32
  }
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
    llvm.call @__cotan_cuMemcpy(%target, %source, %bytes, %what) : (!llvm.ptr, !llvm.ptr, i64, !llvm.ptr) -> ()
  }
  llvm.return
}

llvm.func internal @__cotan_gpu_set_bytes(%target: !llvm.ptr, %byte: i8, %bytes: i64, %what: !llvm.ptr) {
  %widened = arith.extui %byte : i8 to i32
  llvm.call @__cotan_cuMemsetD8_v2(%target, %widened, %bytes, %what) : (!llvm.ptr, i32, i64, !llvm.ptr) -> ()
  llvm.return
}

// Asks for the address that one side has for some memory, which is null if that side cannot reach it. Memory that the
// driver does not know is the host's alone.
llvm.func internal @__cotan_gpu_expect_memory(%address: !llvm.ptr, %cells: i64, %on_device: i1, %what: !llvm.ptr)
    attributes {no_inline} {
  %null = llvm.mlir.zero : !llvm.ptr
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i32
  %device_and_host_pointer = arith.constant dense<[3, 4]> : vector<2xi32>
  %questions = llvm.alloca %one x vector<2xi32> : (i64) -> !llvm.ptr
  %answers = llvm.alloca %two x !llvm.ptr : (i32) -> !llvm.ptr
  %device_at = llvm.alloca %one x !llvm.ptr : (i64) -> !llvm.ptr
  %host_at = llvm.alloca %one x !llvm.ptr : (i64) -> !llvm.ptr
  %is_any = arith.cmpi ne, %cells, %zero : i64
  scf.if %is_any {
    %second = llvm.getelementptr %answers[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    llvm.store %device_and_host_pointer, %questions : vector<2xi32>, !llvm.ptr
    llvm.store %device_at, %answers : !llvm.ptr, !llvm.ptr
    llvm.store %host_at, %second : !llvm.ptr, !llvm.ptr
    llvm.store %null, %device_at : !llvm.ptr, !llvm.ptr
    llvm.store %null, %host_at : !llvm.ptr, !llvm.ptr
    llvm.call @__cotan_cuPointerGetAttributes(%two, %questions, %answers, %address, %what)
        : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    %device = llvm.load %device_at : !llvm.ptr -> !llvm.ptr
    %host = llvm.load %host_at : !llvm.ptr -> !llvm.ptr
    %is_not_on_device = llvm.icmp "eq" %device, %null : !llvm.ptr
    %is_on_device = llvm.icmp "ne" %device, %null : !llvm.ptr
    %has_no_host_address = llvm.icmp "eq" %host, %null : !llvm.ptr
    %is_not_on_host = arith.andi %is_on_device, %has_no_host_address : i1
    %is_wrong = arith.select %on_device, %is_not_on_device, %is_not_on_host : i1
    %format = llvm.mlir.addressof @__cotan_gpu_misplaced : !llvm.ptr
    %nothing = llvm.mlir.addressof @__cotan_gpu_nothing : !llvm.ptr
    llvm.call @__cotan_gpu_fail_if(%is_wrong, %format, %what, %nothing) : (i1, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  }
  llvm.return
}

llvm.func internal @__cotan_gpu_load(%ptx: !llvm.ptr, %what: !llvm.ptr) -> !llvm.ptr attributes {no_inline} {
  %one = arith.constant 1 : i64
  %out = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.call @__cotan_cuModuleLoadData(%out, %ptx, %what) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  %module = llvm.load %out : !llvm.ptr -> !llvm.ptr
  llvm.return %module : !llvm.ptr
}

// With 64 registers for each thread, a block of any size fits.
llvm.func internal @__cotan_gpu_load_lean(%ptx: !llvm.ptr, %what: !llvm.ptr) -> !llvm.ptr attributes {no_inline} {
  %one = arith.constant 1 : i32
  %max_registers = arith.constant 0 : i32
  %registers = arith.constant 64 : i64
  %out = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %option = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %value = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  llvm.store %max_registers, %option : i32, !llvm.ptr
  llvm.store %registers, %value : i64, !llvm.ptr
  llvm.call @__cotan_cuModuleLoadDataEx(%out, %ptx, %one, %option, %value, %what)
      : (!llvm.ptr, !llvm.ptr, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  %module = llvm.load %out : !llvm.ptr -> !llvm.ptr
  llvm.return %module : !llvm.ptr
}

// `%handle` keeps the kernel once it has been found in the module.
llvm.func internal @__cotan_gpu_try_launch(%module: !llvm.ptr, %name: !llvm.ptr, %handle: !llvm.ptr,
    %sizes: vector<7xi32>, %parameters: !llvm.ptr, %what: !llvm.ptr) -> i32 {
  %null = llvm.mlir.zero : !llvm.ptr
  %zero = arith.constant 0 : i32
  %max_dynamic_shared_size = arith.constant 8 : i32
  %one = arith.constant 1 : i64
  %out = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %known = llvm.load %handle atomic acquire {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
  %is_new = llvm.icmp "eq" %known, %null : !llvm.ptr
  scf.if %is_new {
    llvm.call @__cotan_cuModuleGetFunction(%out, %module, %name, %what)
        : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    %found = llvm.load %out : !llvm.ptr -> !llvm.ptr
    llvm.store %found, %handle atomic release {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
  }
  %kernel = llvm.load %handle atomic acquire {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
  %n:7 = vector.to_elements %sizes : vector<7xi32>
  %has_dynamic_memory = arith.cmpi ne, %n#6, %zero : i32
  scf.if %has_dynamic_memory {
    llvm.call @__cotan_cuFuncSetAttribute(%kernel, %max_dynamic_shared_size, %n#6, %what)
        : (!llvm.ptr, i32, i32, !llvm.ptr) -> ()
  }
  %code = llvm.call @__cotan_try_cuLaunchKernel(%kernel, %n#0, %n#1, %n#2, %n#3, %n#4, %n#5, %n#6, %null, %parameters,
      %null, %what) : (!llvm.ptr, i32, i32, i32, i32, i32, i32, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
  llvm.return %code : i32
}

// `%sizes` holds the grid, the block and the bytes of dynamic shared memory as i64. An empty launch does nothing.
// A derivative may want more registers than a block that suited its primal has. It then comes from the lean module.
// `%handles` has a cell for either.
llvm.func internal @__cotan_gpu_launch(%ptx: !llvm.ptr, %name: !llvm.ptr, %handles: !llvm.ptr, %sizes: !llvm.ptr,
                                       %parameters: !llvm.ptr, %what: !llvm.ptr) attributes {no_inline} {
  %zero = arith.constant 0 : i64
  %most = arith.constant 2147483647 : i64
  %out_of_resources = arith.constant 701 : i32
  %threads = llvm.load %sizes {alignment = 8 : i64} : !llvm.ptr -> vector<6xi64>
  %wide = llvm.load %sizes {alignment = 8 : i64} : !llvm.ptr -> vector<7xi64>
  %smallest = "llvm.intr.vector.reduce.umin"(%threads) : (vector<6xi64>) -> i64
  %largest = "llvm.intr.vector.reduce.umax"(%wide) : (vector<7xi64>) -> i64
  %is_any = arith.cmpi ne, %smallest, %zero : i64
  scf.if %is_any {
    %is_too_large = arith.cmpi ugt, %largest, %most : i64
    %too_large = llvm.mlir.addressof @__cotan_gpu_too_large : !llvm.ptr
    %nothing = llvm.mlir.addressof @__cotan_gpu_nothing : !llvm.ptr
    llvm.call @__cotan_gpu_fail_if(%is_too_large, %too_large, %what, %nothing)
        : (i1, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    %narrow = arith.trunci %wide : vector<7xi64> to vector<7xi32>
    %cell = llvm.mlir.addressof @__cotan_gpu_module : !llvm.ptr
    %load = llvm.mlir.addressof @__cotan_gpu_load : !llvm.ptr
    %module = llvm.call @__cotan_gpu_once(%cell, %load, %ptx, %what)
        : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %first = llvm.call @__cotan_gpu_try_launch(%module, %name, %handles, %narrow, %parameters, %what)
        : (!llvm.ptr, !llvm.ptr, !llvm.ptr, vector<7xi32>, !llvm.ptr, !llvm.ptr) -> i32
    %is_too_fat = arith.cmpi eq, %first, %out_of_resources : i32
    %code = scf.if %is_too_fat -> i32 {
      %lean_cell = llvm.mlir.addressof @__cotan_gpu_lean_module : !llvm.ptr
      %load_lean = llvm.mlir.addressof @__cotan_gpu_load_lean : !llvm.ptr
      %lean = llvm.call @__cotan_gpu_once(%lean_cell, %load_lean, %ptx, %what)
          : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.ptr
      %handle = llvm.getelementptr %handles[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
      %second = llvm.call @__cotan_gpu_try_launch(%lean, %name, %handle, %narrow, %parameters, %what)
          : (!llvm.ptr, !llvm.ptr, !llvm.ptr, vector<7xi32>, !llvm.ptr, !llvm.ptr) -> i32
      scf.yield %second : i32
    } else {
      scf.yield %first : i32
    }
    %launch_name = llvm.mlir.addressof @__cotan_name_cuLaunchKernel : !llvm.ptr
    llvm.call @__cotan_gpu_check(%code, %launch_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
  }
  llvm.return
}

// Ends a public function. If it `%waits` for the device, its caller sees its results and its errors.
llvm.func internal @__cotan_gpu_finish(%waits: i1, %what: !llvm.ptr) attributes {no_inline} {
  %stream = llvm.mlir.zero : !llvm.ptr
  %success = arith.constant 0 : i32
  %free_name = llvm.mlir.addressof @__cotan_name_cuMemFreeAsync : !llvm.ptr
  %cell = llvm.mlir.addressof @__cotan_gpu_failed_free : !llvm.ptr
  %free_code = llvm.atomicrmw xchg %cell, %success monotonic : !llvm.ptr, i32
  scf.if %waits {
    llvm.call @__cotan_cuStreamSynchronize(%stream, %what) : (!llvm.ptr, !llvm.ptr) -> ()
  }
  llvm.call @__cotan_gpu_check(%free_code, %free_name, %what) : (i32, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
