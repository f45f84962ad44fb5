// RUN: not cotan-opt %s --verify-diagnostics 2>&1 | FileCheck %s

// An expectation on another line matches nothing, and leaves the real error unexpected.
// CHECK: wrong-expectations.mlir:[[@LINE+4]]:10: error: unexpected error: use of undeclared SSA value
// CHECK: wrong-expectations.mlir:[[@LINE+1]]:1: error: expected error "undeclared" was not produced
// expected-error @+1 {{undeclared}}
func.func @f() {
  return %missing : f64
}
