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

func.func private @exponential(%x: f64) -> f64 attributes {cotan.rule = {tangent = @exponential_tangent}} {
  %y = math.exp %x : f64
  return %y : f64
}
func.func private @exponential_tangent(%x: f64, %dx: f64) -> (f64, f64) {
  %y = math.exp %x : f64
  %dy = arith.mulf %y, %dx : f64
  return %y, %dy : f64, f64
}

// (x, y) -> (x * y, y * y), with a tensor for a tape. The body would give no derivative.
func.func private @pair(%x: tensor<2xf64>, %y: f64) -> (tensor<2xf64>, f64) attributes {
    cotan.rule = {tangent = @pair_tangent, augmented = @pair_augmented, reverse = @pair_reverse}} {
  %r:2 = func.call @opaque_pair(%x, %y) : (tensor<2xf64>, f64) -> (tensor<2xf64>, f64)
  return %r#0, %r#1 : tensor<2xf64>, f64
}
func.func private @opaque_pair(%x: tensor<2xf64>, %y: f64) -> (tensor<2xf64>, f64) attributes {cotan.inactive} {
  %r:2 = func.call @plain_pair(%x, %y) : (tensor<2xf64>, f64) -> (tensor<2xf64>, f64)
  return %r#0, %r#1 : tensor<2xf64>, f64
}
func.func private @plain_pair(%x: tensor<2xf64>, %y: f64) -> (tensor<2xf64>, f64) {
  %ys = tensor.splat %y : tensor<2xf64>
  %scaled = arith.mulf %x, %ys : tensor<2xf64>
  %square = arith.mulf %y, %y : f64
  return %scaled, %square : tensor<2xf64>, f64
}
func.func private @pair_tangent(tensor<2xf64>, tensor<2xf64>, f64, f64) -> (tensor<2xf64>, tensor<2xf64>, f64, f64)
  attributes {cotan.derivative = {of = @plain_pair, mode = "forward", args = ["dup", "dup"], results = ["dup", "dup"]}}
func.func private @pair_augmented(%x: tensor<2xf64>, %y: f64) -> (tensor<2xf64>, tensor<2xf64>, f64) {
  %r:2 = func.call @plain_pair(%x, %y) : (tensor<2xf64>, f64) -> (tensor<2xf64>, f64)
  %ys = tensor.splat %y : tensor<2xf64>
  return %ys, %r#0, %r#1 : tensor<2xf64>, tensor<2xf64>, f64
}
func.func private @pair_reverse(%x: tensor<2xf64>, %y: f64, %seed: tensor<2xf64>, %other: f64, %ys: tensor<2xf64>)
    -> (tensor<2xf64>, f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %dx = arith.mulf %seed, %ys : tensor<2xf64>
  %terms = arith.mulf %seed, %x : tensor<2xf64>
  %first = tensor.extract %terms[%c0] : tensor<2xf64>
  %second = tensor.extract %terms[%c1] : tensor<2xf64>
  %sum = arith.addf %first, %second : f64
  %twice = arith.addf %y, %y : f64
  %dy = math.fma %twice, %other, %sum : f64
  return %dx, %dy : tensor<2xf64>, f64
}
func.func @check_rules_of_tensors(%x: tensor<2xf64>, %y: f64) -> (tensor<2xf64>, f64) {
  %r:2 = func.call @pair(%x, %y) : (tensor<2xf64>, f64) -> (tensor<2xf64>, f64)
  return %r#0, %r#1 : tensor<2xf64>, f64
}

func.func @check_custom_rules(%x: f64) -> f64 {
  %y = func.call @cube(%x) : (f64) -> f64
  %z = func.call @exponential(%y) : (f64) -> f64
  return %z : f64
}
