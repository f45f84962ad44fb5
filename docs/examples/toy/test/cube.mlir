// RUN: cotan-opt %s --derive='of=f name=slope args=active results=active' | FileCheck %s

// The derivative keeps the dialect's op, and adds the partial derivative.
// CHECK-LABEL: @slope(
// CHECK-SAME:    %[[X:[^:]+]]: f64
// CHECK-DAG:     "toy.cube"(%[[X]])
// CHECK-DAG:     arith.constant 3.0
func.func @f(%x: f64) -> f64 {
  %y = "toy.cube"(%x) : (f64) -> f64
  return %y : f64
}
