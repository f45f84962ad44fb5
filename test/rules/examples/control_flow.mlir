// Branches, loops and calls, with the scalar ops that need more than a list of partials.

func.func private @recurse(%x: f64, %n: i32) -> f64 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %done = arith.cmpi eq, %n, %zero : i32
  %r = scf.if %done -> f64 {
    scf.yield %x : f64
  } else {
    %fewer = arith.subi %n, %one : i32
    %inner = func.call @recurse(%x, %fewer) : (f64, i32) -> f64
    %s = math.sin %inner : f64
    %p = arith.mulf %s, %x : f64
    scf.yield %p : f64
  }
  return %r : f64
}

func.func @check_control_flow(%x: f64, %y: f64, %n: i32) -> (f64, f64) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %limit = arith.constant 0.1 : f64
  %half = arith.constant 0.5 : f64
  %counted = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> f64 : i32 {
    %sine, %cosine = math.sincos %a : f64
    %larger = arith.cmpf ogt, %sine, %cosine : f64
    %chosen = arith.select %larger, %sine, %cosine : f64
    %next = "cotan.strong_mul"(%chosen, %y) : (f64, f64) -> f64
    scf.yield %next : f64
  }
  %small = scf.while (%a = %y) : (f64) -> f64 {
    %large = arith.cmpf ogt, %a, %limit : f64
    scf.condition(%large) %a : f64
  } do {
  ^bb0(%a: f64):
    %t = math.tanh %a : f64
    %next = arith.mulf %t, %half : f64
    scf.yield %next : f64
  }
  %deep = func.call @recurse(%counted, %n) : (f64, i32) -> f64
  return %deep, %small : f64, f64
}

func.func @check_precision(%x: f32, %y: f64) -> (f32, f64) {
  %wide = arith.extf %x : f32 to f64
  %p = arith.mulf %wide, %y : f64
  %narrow = arith.truncf %p : f64 to f32
  return %narrow, %p : f32, f64
}

func.func @check_checkpointed(%x: f64, %n: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> f64 {
    %s = math.sin %a : f64
    %next = arith.mulf %s, %x : f64
    scf.yield %next : f64
  } {cotan.checkpoint = {schedule = "binomial", snapshots = 2}}
  return %r : f64
}
