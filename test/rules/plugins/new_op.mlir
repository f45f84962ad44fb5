// RUN: not cotan-opt %s --differentiate 2>&1 | FileCheck %s --check-prefix=WITHOUT
// RUN: cotan-opt %s --load-plugin %S/Inputs/hyperbolic_plugin.py --differentiate | FileCheck %s
// RUN: env PYTHONPATH=%S/Inputs cotan-opt %s --load-plugin hyperbolic_plugin --differentiate | FileCheck %s

// An installed package's entry point needs no flag.
// RUN: mkdir -p %t/hyperbolic-1.0.dist-info
// RUN: printf 'Name: hyperbolic\nVersion: 1.0\n' > %t/hyperbolic-1.0.dist-info/METADATA
// RUN: printf '[cotan.plugins]\nhyperbolic = hyperbolic_plugin\n' > %t/hyperbolic-1.0.dist-info/entry_points.txt
// RUN: env PYTHONPATH=%t:%S/Inputs cotan-opt %s --differentiate | FileCheck %s

// A plugin's one rule gives a new op both modes.
func.func @f(%x: f32) -> f32 {
  // WITHOUT: new_op.mlir:[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}spirv.GL.Sinh
  %y = spirv.GL.Sinh %x : f32
  return %y : f32
}

// CHECK-LABEL: @tangent(
// CHECK-SAME:    %[[X:[^:]+]]: f32, %[[DX:[^:]+]]: f32
// CHECK:         %[[PARTIAL:.+]] = spirv.GL.Cosh %[[X]]
// CHECK:         %[[DY:.+]] = arith.mulf %[[DX]], %[[PARTIAL]]
// CHECK:         return %[[DY]]
func.func private @tangent(f32, f32) -> f32 attributes {cotan.derivative = {
  of = @f, mode = "forward", args = ["dup"], results = ["dupnoneed"]}}

// CHECK-LABEL: @adjoint(
// CHECK-SAME:    %[[X:[^:]+]]: f32, %[[SEED:[^:]+]]: f32
// CHECK:         %[[PARTIAL:.+]] = spirv.GL.Cosh %[[X]]
// CHECK:         %[[DX:.+]] = arith.mulf %[[SEED]], %[[PARTIAL]]
// CHECK:         return %[[DX]]
func.func private @adjoint(f32, f32) -> f32 attributes {cotan.derivative = {
  of = @f, mode = "reverse", args = ["active"], results = ["activenoneed"]}}
