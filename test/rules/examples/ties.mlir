// The ops that a tie is restated in, away from the tie itself, and std::lerp.

func.func private @_ZSt4lerpddd(%a: f64, %b: f64, %t: f64) -> f64 {
  %span = arith.subf %b, %a : f64
  %value = math.fma %t, %span, %a : f64
  return %value : f64
}

func.func @check_shortcut(%x: f64, %y: f64, %t: f64) -> f64 {
  %zero = arith.constant 0.0 : f64
  %is_zero = arith.cmpf oeq, %t, %zero : f64
  %result = scf.if %is_zero -> f64 {
    scf.yield %x : f64
  } else {
    %between = func.call @_ZSt4lerpddd(%x, %y, %t) : (f64, f64, f64) -> f64
    scf.yield %between : f64
  }
  return %result : f64
}
