// RUN: cotan-opt %s --explain-tape -o /dev/null 2>&1 | FileCheck %s
// RUN: cotan-opt %s --explain-tape=measure 2>/dev/null | FileCheck %s --check-prefix=MEASURED

// Known lengths give exact totals. An inner loop has its own line, though it shares the outer one's block.
// CHECK:      tape: about 4.2 KB
// CHECK-NEXT: 4.2 KB 100% slope
// CHECK-NEXT: 4.0 KB {{.*}}.mlir:[[@LINE+9]]:{{.*}} 8 bytes for each iteration: %inner 8
// CHECK-NEXT: 256 B {{.*}}.mlir:[[@LINE+7]]:{{.*}} 8 bytes for each iteration: %outer 8
// MEASURED: call @__cotan_profile_bytes
func.func @nest(%start: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  %c32 = arith.constant 32 : index
  %end = scf.for %t = %c0 to %c32 step %c1 iter_args(%x = %start) -> f64 {
    %last = scf.for %i = %c0 to %c16 step %c1 iter_args(%y = %x) -> f64 {
      %inner = math.sin %y : f64
      scf.yield %inner : f64
    }
    %outer = math.sin %last : f64
    scf.yield %outer : f64
  }
  return %end : f64
}
func.func private @slope(f64, f64) -> f64 attributes {cotan.derivative = {
  of = @nest, mode = "reverse", args = ["active"], results = ["activenoneed"]}}
