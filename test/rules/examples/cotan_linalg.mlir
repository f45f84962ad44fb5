!row = tensor<?xf64>
!indices = tensor<3xindex>
!signal = tensor<2x?xcomplex<f64>>
!pivots = tensor<?x3xi32>

func.func @check_scatters_and_scans(%x: !row, %updates: tensor<3xf64>) -> (!row, !row) {
  %repeated = arith.constant dense<[2, 0, 2]> : !indices
  %added = "cotan_linalg.scatter"(%x, %updates, %repeated) {combine = "add", operandSegmentSizes = array<i32: 1, 1, 1>}
      : (!row, tensor<3xf64>, !indices) -> !row
  %squares = arith.mulf %added, %added : !row
  %set = "cotan_linalg.scatter"(%squares, %updates, %repeated) {combine = "set", operandSegmentSizes = array<i32: 1, 1, 1>}
      : (!row, tensor<3xf64>, !indices) -> !row
  %sums = "cotan_linalg.cumsum"(%set) {axis = 0, exclusive = false, reverse = false} : (!row) -> !row
  %rest = "cotan_linalg.cumsum"(%squares) {axis = 0, exclusive = true, reverse = true} : (!row) -> !row
  return %sums, %rest : !row, !row
}

func.func @check_fft(%z: !signal) -> !signal {
  %spectrum = "cotan_linalg.fft"(%z) {inverse = false} : (!signal) -> !signal
  %product = linalg.mul ins(%spectrum, %z : !signal, !signal) outs(%z : !signal) -> !signal
  %back = "cotan_linalg.fft"(%product) {inverse = true} : (!signal) -> !signal
  return %back : !signal
}

func.func @check_fft_along(%x: tensor<6x2xf64>) -> tensor<7x2xf64> {
  %half = "cotan_linalg.fft_along"(%x) {axis = -2, inverse = false, power = 0.5, doubled = false}
    : (tensor<6x2xf64>) -> tensor<4x2xcomplex<f64>>
  %back = "cotan_linalg.fft_along"(%half) {axis = -2, inverse = true, power = 1.0, doubled = true}
    : (tensor<4x2xcomplex<f64>>) -> tensor<7x2xf64>
  return %back : tensor<7x2xf64>
}

// The shifted diagonal keeps the matrices positive definite.
!real = tensor<?x3x3xf64>
func.func @check_real_matrices(%noise: !real, %b: !real) -> (!real, !real, !real, tensor<?xf64>, tensor<?xf64>) {
  %a = linalg.map ins(%noise : !real) outs(%noise : !real) (%x: f64, %unread: f64) {
    %i = linalg.index 1 : index
    %j = linalg.index 2 : index
    %shift = arith.constant 5.0 : f64
    %shifted = arith.addf %x, %shift : f64
    %is_diagonal = arith.cmpi eq, %i, %j : index
    %0 = arith.select %is_diagonal, %shifted, %x : f64
    linalg.yield %0 : f64
  }
  %factors, %pivots = "cotan_linalg.lu_factor"(%a) : (!real) -> (!real, !pivots)
  %x = "cotan_linalg.lu_solve"(%a, %factors, %pivots, %b) {adjoint = false} : (!real, !real, !pivots, !real) -> !real
  %sign, %logarithm = "cotan_linalg.lu_slogdet"(%a, %factors, %pivots)
      : (!real, !real, !pivots) -> (tensor<?xf64>, tensor<?xf64>)
  %lower = "cotan_linalg.cholesky"(%a) : (!real) -> !real
  %y = "cotan_linalg.triangular_solve"(%a, %b) {adjoint = true} : (!real, !real) -> !real
  return %x, %lower, %y, %sign, %logarithm : !real, !real, !real, tensor<?xf64>, tensor<?xf64>
}

!cx = tensor<?x3x3xcomplex<f64>>
func.func @check_complex_matrices(%noise: !cx, %b: !cx) -> (!cx, !cx, !cx, tensor<?xcomplex<f64>>, tensor<?xf64>) {
  %a = linalg.map ins(%noise : !cx) outs(%noise : !cx) (%x: complex<f64>, %unread: complex<f64>) {
    %i = linalg.index 1 : index
    %j = linalg.index 2 : index
    %shift = complex.constant [5.0, 0.0] : complex<f64>
    %shifted = complex.add %x, %shift : complex<f64>
    %is_diagonal = arith.cmpi eq, %i, %j : index
    %0 = arith.select %is_diagonal, %shifted, %x : complex<f64>
    linalg.yield %0 : complex<f64>
  }
  %factors, %pivots = "cotan_linalg.lu_factor"(%a) : (!cx) -> (!cx, !pivots)
  %x = "cotan_linalg.lu_solve"(%a, %factors, %pivots, %b) {adjoint = false} : (!cx, !cx, !pivots, !cx) -> !cx
  %sign, %logarithm = "cotan_linalg.lu_slogdet"(%a, %factors, %pivots)
      : (!cx, !cx, !pivots) -> (tensor<?xcomplex<f64>>, tensor<?xf64>)
  %lower = "cotan_linalg.cholesky"(%a) : (!cx) -> !cx
  %y = "cotan_linalg.triangular_solve"(%a, %b) {adjoint = true} : (!cx, !cx) -> !cx
  return %x, %lower, %y, %sign, %logarithm : !cx, !cx, !cx, tensor<?xcomplex<f64>>, tensor<?xf64>
}
