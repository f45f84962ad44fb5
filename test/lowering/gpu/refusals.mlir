// RUN: cotan-opt %s --lower-to-gpu --split-input-file --verify-diagnostics

func.func @clusters(%n: index) {
  // expected-error @below {{clusters and streams are not supported}}
  gpu.launch clusters(%m, %o, %p) in (%q = %n, %r = %n, %s = %n)
      blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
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
  // expected-error @below {{'on_the_host' in host code on memory that a kernel uses is not supported}}
  func.call @on_the_host(%buffer) : (memref<4xf32>) -> ()
  return
}
