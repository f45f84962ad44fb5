!number = complex<f64>

// The ops that are not holomorphic.
func.func @check_parts(%z: !number, %x: f64) -> (!number, f64, f64) {
  %real = complex.re %z : !number
  %imaginary = complex.im %z : !number
  %scaled = arith.mulf %imaginary, %x : f64
  %swapped = complex.create %scaled, %real : !number
  %conjugate = complex.conj %z : !number
  %product = complex.mul %swapped, %conjugate : !number
  %size = complex.abs %product : !number
  %angle = complex.angle %product : !number
  %unit = complex.sign %product : !number
  return %unit, %size, %angle : !number, f64, f64
}

!matrix = tensor<?x?x!number>
func.func @check_complex_product(%a: !matrix, %b: !matrix) -> !matrix {
  %product = linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%a : !matrix) -> !matrix
  return %product : !matrix
}

func.func private @csqrt(complex<f64>) -> complex<f64>

func.func @check_call_with_complex_type(%z: complex<f64>) -> complex<f64> {
  %root = func.call @csqrt(%z) : (complex<f64>) -> complex<f64>
  return %root : complex<f64>
}
