// Calls to functions that name their own rules.

func.func private @cube(%x: f64) -> f64 attributes {
    cotan.value_rules = {arguments = array<i64: 0>, results = array<i64: 0>, tangent = @scale, adjoint = @scale}} {
  %three = arith.constant 3.0 : f64
  %y = math.powf %x, %three : f64
  return %y : f64
}
func.func private @scale(%x: f64, %derivative: f64) -> f64 {
  %three = arith.constant 3.0 : f64
  %square = arith.mulf %x, %x : f64
  %partial = arith.mulf %three, %square : f64
  %scaled = arith.mulf %partial, %derivative : f64
  return %scaled : f64
}

func.func private @exponential(%x: f64) -> f64 attributes {cotan.rule = {tangent = @exponential_tangent, falls_back}} {
  %y = math.exp %x : f64
  return %y : f64
}
func.func private @exponential_tangent(%x: f64, %dx: f64) -> (f64, f64) {
  %y = math.exp %x : f64
  %dy = arith.mulf %y, %dx : f64
  return %y, %dy : f64, f64
}

func.func @check_custom_rules(%x: f64) -> f64 {
  %y = func.call @cube(%x) : (f64) -> f64
  %z = func.call @exponential(%y) : (f64) -> f64
  return %z : f64
}
