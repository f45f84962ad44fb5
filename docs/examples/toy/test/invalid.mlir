// RUN: cotan-opt %s --verify-diagnostics

// The dialect's ops are verified.
func.func @f(%n: i32) -> i32 {
  // expected-error @below {{'i32' does not satisfy the constraint}}
  %y = "toy.cube"(%n) : (i32) -> i32
  return %y : i32
}
