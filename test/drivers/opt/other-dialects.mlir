// RUN: cotan-opt %s --split-input-file --lower-to-cpu --verify-diagnostics

func.func @f(%x: tensor<f32>) {
  // expected-error @below {{Dialect `stablehlo' not found}}
  // expected-note @below {{iree-opt --iree-stablehlo-input-transformation-pipeline}}
  %y = stablehlo.tanh %x : tensor<f32>
  return
}

// -----

// expected-error @below {{unregistered dialect}}
// expected-note @below {{tco FILE}}
func.func private @f(!fir.ref<f64>)

// -----

// expected-error @below {{a tensor with a sparse encoding is not supported}}
func.func private @f(tensor<4xf64, #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>>)

// -----

// expected-error @below {{has more than 1048576 scalars}}
func.func @f(%v: vector<2x1048576xf32>) {
  return
}

// -----

// expected-error @below {{has more than 16384 scalars}}
func.func @f(%v: vector<65536xf32>) {
  return
}
