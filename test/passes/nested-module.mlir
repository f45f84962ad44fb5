// RUN: cotan-opt %s --differentiate | FileCheck %s

// A request is filled in the module that declares it.
// CHECK:      module @inner
// CHECK:        func.func private @df(%
// CHECK:          math.cos
module {
  module @inner {
    func.func @f(%x: f64) -> f64 {
      %r = math.sin %x : f64
      return %r : f64
    }
    func.func private @df(f64, f64) -> f64 attributes {cotan.derivative = {
      of = @f, mode = "reverse", args = ["active"], results = ["activenoneed"]}}
  }
}
