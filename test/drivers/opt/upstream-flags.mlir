// RUN: cotan-opt %s --cse --canonicalize --lower-to-cpu --mlir-print-ir-before=lower-to-cpu --mlir-print-ir-after=cse \
// RUN:   --mlir-elide-elementsattrs-if-larger=2 --verify-roundtrip -o /dev/null 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not='IR Dump'
// CHECK: IR Dump After cse
// CHECK: dense_resource<__elided__>
// CHECK: IR Dump Before lower-to-cpu

// RUN: not cotan-opt %s --cse --derive='of=g name=dg' --mlir-print-ir-after-failure 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FAILURE --implicit-check-not='IR Dump'
// FAILURE: IR Dump After derive Failed

// RUN: cotan-opt --show-dialects --irdl-file=%S/../../../docs/examples/toy/cotan_toy/toy.irdl.mlir \
// RUN:   | FileCheck %s --check-prefix=DIALECTS
// DIALECTS: Available Dialects: {{.*}},arith,{{.*}},cotan,{{.*}},toy,

func.func @f() -> tensor<3xf32> {
  %constant = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  return %constant : tensor<3xf32>
}
