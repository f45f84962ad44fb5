// RUN: cotan-opt %s --prepare | FileCheck %s --check-prefix=PREPARED --implicit-check-not=@unrelated
// RUN: cotan-opt %s --derive='of=f name=slope mode=forward args=dup,const results=dupnoneed width=2' | FileCheck %s --check-prefix=DERIVED

// Preparing keeps what the requests reach, with branches lifted.
// PREPARED-LABEL: func.func @f
// PREPARED-NOT:     cf.cond_br
// PREPARED:         return

// The function that --derive adds is public, and has the options given.
// DERIVED: func.func @slope({{.*}}: f64, {{.*}}: f64, {{.*}}: f64, {{.*}}: i1) -> (f64, f64)
func.func @f(%x: f64, %skip: i1) -> f64 {
  cf.cond_br %skip, ^end(%x : f64), ^work
^work:
  %s = math.sin %x : f64
  cf.br ^end(%s : f64)
^end(%r: f64):
  return %r : f64
}
func.func @unrelated() {
  return
}
func.func private @df(f64, i1, f64) -> f64 attributes {cotan.derivative = {
  of = @f, mode = "reverse", args = ["active", "const"], results = ["activenoneed"]}}
