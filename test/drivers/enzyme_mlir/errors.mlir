// RUN: cotan-opt %s --split-input-file --enzyme --verify-diagnostics
// RUN: not cotan-opt %S/Inputs/ops.mlir --lower-to-cpu 2>&1 | FileCheck %s

// CHECK: ops.mlir:13:9: error: 'enzyme.autodiff' has not been filled

func.func @f(%x: f64) -> f64 {
  return %x : f64
}
func.func @misuse(%x: f64, %stack: tensor<2xf64>) {
  // expected-error @below {{names an unknown function 'g'}}
  enzyme.fwddiff @g(%x) {activity = []} : (f64) -> ()
  // expected-error @below {{lists 0 in 'activity', but 'f' has 1 argument}}
  enzyme.fwddiff @f(%x) {activity = []} : (f64) -> ()
  // expected-error @below {{has a type that does not fit 'f' with these activities}}
  %0 = enzyme.fwddiff @f(%x) {activity = [#enzyme.activity<enzyme_dup>]} : (f64) -> f64
  // expected-error @below {{has #enzyme.activity<enzyme_both> in 'activity'}}
  enzyme.fwddiff @f(%x) {activity = [#enzyme.activity<enzyme_both>]} : (f64) -> ()
  // expected-error @below {{has an unknown attribute 'widht'}}
  enzyme.fwddiff @f(%x) {widht = 2} : (f64) -> ()
  // expected-error @below {{has the type tensor<2xf64> for operand 0}}
  %1 = enzyme.batch @f(%stack) <batch_shape = [3]> : (tensor<2xf64>) -> tensor<3xf64>
  // expected-error @below {{'enzyme.placeholder' is not supported}}
  %2 = "enzyme.placeholder"() : () -> f64
  return
}

// -----

// Enzyme's ops let no other unknown dialect in.
func.func @f() {
  enzyme.fwddiff @f() : () -> ()
  // expected-error @below {{'other.op' is an op of an unregistered dialect}}
  "other.op"() : () -> ()
  return
}

// -----

// expected-error @below {{the attribute 'enzyme.custom_rule' is not supported}}
func.func private @ruled(f64) -> f64 attributes {enzyme.custom_rule = @rule}
func.func @f() {
  enzyme.fwddiff @f() : () -> ()
  return
}
