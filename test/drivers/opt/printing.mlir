// RUN: cotan-opt %s --allow-unregistered-dialect --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// RUN: cotan-opt --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope < %s | FileCheck %s --check-prefix=LOCATION
// RUN: cotan-opt %s --allow-unregistered-dialect --cse --lower-math --mlir-print-ir-after-all --mlir-timing -o /dev/null 2>&1 | FileCheck %s --check-prefix=TRACE
// RUN: not cotan-opt %s 2>&1 | FileCheck %s --check-prefix=UNREGISTERED

// GENERIC: "func.func"
// TRACE: IR Dump After cse
// TRACE: func.func @f
// TRACE: IR Dump After lower-math
// TRACE: Execution time report
// TRACE: %) lower-math
func.func @f() {
  // LOCATION: "other.op"() : () -> () loc("<stdin>":[[@LINE+2]]:3)
  // UNREGISTERED: printing.mlir:[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}unregistered dialect
  "other.op"() : () -> ()
  return
}
