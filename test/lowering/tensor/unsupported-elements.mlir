// RUN: cotan-opt %s --lower-tensors --split-input-file --verify-diagnostics

func.func @half(%a: tensor<2x2xf16>) -> tensor<2x2xf16> {
  // expected-error @+2 {{has no routine for elements of type f16}}
  // expected-note @+1 {{convert the matrix}}
  %lower = "cotan_linalg.cholesky"(%a) : (tensor<2x2xf16>) -> tensor<2x2xf16>
  return %lower : tensor<2x2xf16>
}

// -----

func.func @real(%x: tensor<4xf64>) -> tensor<4xf64> {
  // expected-error @+2 {{cannot take the Fourier transform}}
  // expected-note @+1 {{give it complex elements}}
  %y = "cotan_linalg.fft"(%x) {inverse = false} : (tensor<4xf64>) -> tensor<4xf64>
  return %y : tensor<4xf64>
}

// -----

func.func @too_few(%x: tensor<8xf64>) -> tensor<3xcomplex<f64>> {
  // expected-error @+2 {{cannot take the Fourier transform}}
  // expected-note @+1 {{extents along the axis}}
  %y = "cotan_linalg.fft_along"(%x) {axis = -1, inverse = false, power = 0.0, doubled = false}
    : (tensor<8xf64>) -> tensor<3xcomplex<f64>>
  return %y : tensor<3xcomplex<f64>>
}
