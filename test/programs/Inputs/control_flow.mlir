// triangular loops with a step
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %n = memref.dim %x, %c0 : memref<?xf64>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %s) -> f64 {
    %inner = scf.for %j = %c1 to %i step %c2 iter_args(%b = %a) -> f64 {
      %v = memref.load %x[%j] : memref<?xf64>
      %p = arith.mulf %b, %v : f64
      %c = math.cos %p : f64
      scf.yield %c : f64
    }
    memref.store %inner, %x[%i] : memref<?xf64>
    scf.yield %inner : f64
  }
  return %r : f64
}
// -----
// carried values that rotate, in a loop over negative narrow integers
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %from = arith.constant -60 : i8
  %to = arith.constant 60 : i8
  %step = arith.constant 17 : i8
  %one = arith.constant 1.0 : f64
  %r:3 = scf.for %i = %from to %to step %step iter_args(%a = %one, %b = %one, %c = %s) -> (f64, f64, f64) : i8 {
    %k = arith.sitofp %i : i8 to f64
    %shifted = arith.addf %a, %k : f64
    %t = math.sin %shifted : f64
    %p = arith.mulf %t, %b : f64
    scf.yield %b, %c, %p : f64, f64, f64
  }
  %sum = arith.addf %r#0, %r#1 : f64
  return %sum : f64
}
// -----
// loops that never run
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %x, %c0 : memref<?xf64>
  %a = scf.for %i = %n to %c1 step %c1 iter_args(%b = %s) -> f64 {
    %p = arith.mulf %b, %b : f64
    scf.yield %p : f64
  }
  %r = scf.while (%b = %a) : (f64) -> f64 {
    %more = arith.cmpi slt, %n, %c1 : index
    %e = math.exp %b : f64
    scf.condition(%more) %e : f64
  } do {
  ^bb0(%b: f64):
    %p = arith.mulf %b, %b : f64
    scf.yield %p : f64
  }
  return %r : f64
}
// -----
// a while loop in a while loop, whose regions pass different values
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %limit = arith.constant 9.0 : f64
  %small = arith.constant 0.3 : f64
  %rate = memref.load %x[%c0] : memref<?xf64>
  %r:2 = scf.while (%a = %s) : (f64) -> (f64, f64) {
    %more = arith.cmpf olt, %a, %limit : f64
    %root = math.sqrt %a : f64
    scf.condition(%more) %root, %a : f64, f64
  } do {
  ^bb0(%root: f64, %a: f64):
    %shrunk = scf.while (%b = %a) : (f64) -> f64 {
      %large = arith.cmpf ogt, %b, %small : f64
      scf.condition(%large) %b : f64
    } do {
    ^bb0(%b: f64):
      %p = arith.mulf %b, %rate : f64
      scf.yield %p : f64
    }
    %sum = arith.addf %a, %root : f64
    %next = arith.addf %sum, %shrunk : f64
    scf.yield %next : f64
  }
  return %r#0 : f64
}
// -----
// a switch in a loop, and a branch with no else
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  %n = memref.dim %x, %c0 : memref<?xf64>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %s) -> f64 {
    %v = memref.load %x[%i] : memref<?xf64>
    %next = scf.index_switch %i -> f64
    case 0 {
      %p = arith.mulf %a, %v : f64
      scf.yield %p : f64
    }
    case 2 {
      memref.store %a, %x[%c0] : memref<?xf64>
      scf.yield %v : f64
    }
    default {
      %q = math.atan2 %a, %v : f64
      scf.yield %q : f64
    }
    %negative = arith.cmpf olt, %v, %zero : f64
    scf.if %negative {
      memref.store %next, %x[%i] : memref<?xf64>
    }
    scf.yield %next : f64
  }
  return %r : f64
}
// -----
// an irreducible loop with two returns
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0.0 : f64
  %positive = arith.cmpf ogt, %s, %zero : f64
  cf.cond_br %positive, ^even(%s, %c0 : f64, index), ^odd(%s, %c0 : f64, index)
^even(%a: f64, %i: index):
  %v = memref.load %x[%i] : memref<?xf64>
  %p = arith.mulf %a, %v : f64
  %done = arith.cmpi uge, %i, %c4 : index
  cf.cond_br %done, ^first, ^odd(%p, %i : f64, index)
^odd(%b: f64, %j: index):
  %c = math.cos %b : f64
  memref.store %c, %x[%j] : memref<?xf64>
  %next = arith.addi %j, %c1 : index
  %negative = arith.cmpf olt, %c, %zero : f64
  cf.cond_br %negative, ^second, ^even(%c, %next : f64, index)
^first:
  return %p : f64
^second:
  return %b : f64
}
// -----
// a region with a switch, an assertion and an undefined value
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c0 = index.constant 0
  %n = memref.dim %x, %c0 : memref<?xf64>
  %flag = index.casts %n : index to i32
  %v = memref.load %x[%c0] : memref<?xf64>
  %undefined = ub.poison : f64
  %r = scf.execute_region -> f64 {
    cf.switch %flag : i32, [default: ^join(%undefined : f64), 6: ^six(%s : f64), 7: ^join(%v : f64)]
  ^six(%a: f64):
    %ok = arith.cmpf ord, %a, %v : f64
    cf.assert %ok, "not a number"
    %p = math.powf %a, %v : f64
    cf.br ^join(%p : f64)
  ^join(%b: f64):
    scf.yield %b : f64
  }
  return %r : f64
}
// -----
// affine loops and conditions
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : memref<?xf64>
  %r = affine.for %i = 1 to %n iter_args(%a = %s) -> f64 {
    affine.for %j = max affine_map<(i) -> (0, i - 2)>(%i) to affine_map<(i) -> (i)>(%i) {
      %left = affine.load %x[%j] : memref<?xf64>
      %right = affine.load %x[%j + 1] : memref<?xf64>
      %p = arith.mulf %left, %right : f64
      %c = math.cos %p : f64
      affine.store %c, %x[%j + 1] : memref<?xf64>
    }
    %next = affine.if affine_set<(i) : (i mod 2 == 0)>(%i) -> f64 {
      %v = affine.load %x[%i floordiv 2] : memref<?xf64>
      %p = arith.mulf %a, %v : f64
      affine.yield %p : f64
    } else {
      affine.yield %a : f64
    }
    affine.yield %next : f64
  }
  return %r : f64
}
// -----
// mutual recursion that writes memory
func.func private @down(%x: memref<?xf64>, %a: f64, %i: index) -> f64 {
  %c0 = arith.constant 0 : index
  %last = arith.cmpi eq, %i, %c0 : index
  cf.cond_br %last, ^stop, ^go
^stop:
  return %a : f64
^go:
  %v = memref.load %x[%i] : memref<?xf64>
  %r = call @across(%x, %v, %i) : (memref<?xf64>, f64, index) -> f64
  %p = arith.mulf %r, %a : f64
  memref.store %p, %x[%i] : memref<?xf64>
  return %p : f64
}
func.func private @across(%x: memref<?xf64>, %a: f64, %i: index) -> f64 {
  %c1 = arith.constant 1 : index
  %j = arith.subi %i, %c1 : index
  %first = call @down(%x, %a, %j) : (memref<?xf64>, f64, index) -> f64
  %c = math.cos %first : f64
  %second = call @down(%x, %c, %j) : (memref<?xf64>, f64, index) -> f64
  return %second : f64
}
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c3 = arith.constant 3 : index
  %r = call @down(%x, %s, %c3) : (memref<?xf64>, f64, index) -> f64
  return %r : f64
}
// -----
// one callee under several activities, and a call through a value
func.func private @pair(%a: f64, %b: f64) -> (f64, f64) attributes {no_inline} {
  %p = arith.mulf %a, %b : f64
  %e = math.exp %a : f64
  return %p, %e : f64, f64
}
func.func private @swapped(%a: f64, %b: f64) -> (f64, f64) {
  %q = arith.divf %b, %a : f64
  return %q, %a : f64, f64
}
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %half = arith.constant 0.5 : f64
  %a:2 = call @pair(%s, %half) : (f64, f64) -> (f64, f64)
  %b:2 = call @pair(%half, %a#1) : (f64, f64) -> (f64, f64)
  %one = func.constant @pair : (f64, f64) -> (f64, f64)
  %other = func.constant @swapped : (f64, f64) -> (f64, f64)
  %small = arith.cmpf olt, %s, %half : f64
  %chosen = arith.select %small, %one, %other : (f64, f64) -> (f64, f64)
  %c:2 = func.call_indirect %chosen(%b#0, %a#0) : (f64, f64) -> (f64, f64)
  %r = arith.addf %c#0, %c#1 : f64
  return %r : f64
}
// -----
// parallel loops, with reductions
func.func @f(%x: memref<?xf64>, %s: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : memref<?xf64>
  scf.forall (%i, %j) = (1, 0) to (%n, 2) step (3, 1) {
    %at = arith.addi %i, %j : index
    %v = memref.load %x[%at] : memref<?xf64>
    %p = math.fma %v, %v, %s : f64
    memref.store %p, %x[%at] : memref<?xf64>
  }
  %r:2 = affine.parallel (%i, %j) = (0, 0) to (2, 3) reduce ("mulf", "addf") -> (f64, f64) {
    %v = affine.load %x[3 * %i + %j] : memref<?xf64>
    %e = math.exp %v : f64
    affine.yield %v, %e : f64, f64
  }
  %q = arith.divf %r#0, %r#1 : f64
  return %q : f64
}
