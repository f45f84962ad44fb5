// RUN: cotan-opt %s --lower-to-gpu --split-input-file --verify-diagnostics

func.func @heap(%n: index) {
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    // expected-error @below {{heap memory within a kernel is not supported on the GPU}}
    %buffer = memref.alloc(%n) : memref<?xf32>
    gpu.terminator
  }
  return
}

// -----

func.func @dynamic_shared_memory(%n: index, %bytes: i32) {
  // expected-error @below {{clusters and dynamic shared memory are not supported}}
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n)
      dynamic_shared_memory_size %bytes {
    gpu.terminator
  }
  return
}

// -----

// expected-error @below {{a kernel calls 'elsewhere', which has no body on the GPU}}
func.func private @elsewhere()
func.func @external_call(%n: index) {
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    func.call @elsewhere() : () -> ()
    gpu.terminator
  }
  return
}

// -----

func.func private @on_the_host(memref<4xf32>)
func.func @host_access() {
  %buffer = gpu.alloc() : memref<4xf32>
  // expected-error @below {{'func.call' in host code on memory that a kernel uses is not supported}}
  func.call @on_the_host(%buffer) : (memref<4xf32>) -> ()
  return
}
