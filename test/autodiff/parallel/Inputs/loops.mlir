// Each function takes an input, scratch space of the same length, and a scalar.

func.func @sum(%x: memref<?xf64>, %y: memref<?xf64>, %a: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %x, %c0 : memref<?xf64>
  %total:2 = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%a, %c0) -> (f64, index) {
    %v = memref.load %x[%i] : memref<?xf64>
    %w = memref.load %x[%c1] : memref<?xf64>
    %va = arith.mulf %v, %a : f64
    %s = math.sin %va : f64
    %term = arith.mulf %s, %w : f64
    scf.reduce(%term, %c1 : f64, index) {
    ^bb0(%l: f64, %r: f64):
      %add = arith.addf %l, %r : f64
      scf.reduce.return %add : f64
    }, {
    ^bb0(%l: index, %r: index):
      %add = arith.addi %l, %r : index
      scf.reduce.return %add : index
    }
  }
  %count = arith.index_cast %total#1 : index to i64
  %size = arith.sitofp %count : i64 to f64
  %mean = arith.divf %total#0, %size : f64
  return %mean : f64
}

func.func @product_and_maximum(%x: memref<?xf64>, %y: memref<?xf64>, %a: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c9 = arith.constant 9 : index
  %r:3 = scf.parallel (%i, %j) = (%c1, %c2) to (%c9, %c9) step (%c3, %c2) init (%a, %a, %a) -> (f64, f64, f64) {
    %ij = arith.muli %i, %j : index
    %v = memref.load %x[%ij] : memref<?xf64>
    %e = math.exp %v : f64
    scf.reduce(%v, %a, %e : f64, f64, f64) {
    ^bb0(%l: f64, %r: f64):
      %mul = arith.mulf %l, %r : f64
      scf.reduce.return %mul : f64
    }, {
    ^bb0(%l: f64, %r: f64):
      %add = arith.addf %l, %r : f64
      scf.reduce.return %add : f64
    }, {
    ^bb0(%l: f64, %r: f64):
      %max = arith.maximumf %l, %r : f64
      scf.reduce.return %max : f64
    }
  }
  %p = arith.mulf %r#0, %r#1 : f64
  %q = arith.addf %p, %r#2 : f64
  return %q : f64
}

func.func private @halve_until_small(%x: memref<?xf64>, %i: index) -> f64 attributes {no_inline} {
  %small = arith.constant 0.01 : f64
  %half = arith.constant 0.5 : f64
  %start = memref.load %x[%i] : memref<?xf64>
  %end = scf.while (%v = %start) : (f64) -> f64 {
    %more = arith.cmpf ogt, %v, %small : f64
    scf.condition(%more) %v : f64
  } do {
  ^bb0(%v: f64):
    %s = math.sin %v : f64
    %next = arith.mulf %s, %half : f64
    scf.yield %next : f64
  }
  return %end : f64
}

// Repeated indices, a tape of unknown length, and stack memory in each iteration.
func.func @gather(%x: memref<?xf64>, %y: memref<?xf64>, %a: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : index
  %n = memref.dim %x, %c0 : memref<?xf64>
  scf.forall (%i) in (%n) {
    %own = memref.alloca() : memref<2xf64>
    %j = arith.remui %i, %c7 : index
    %v = func.call @halve_until_small(%x, %j) : (memref<?xf64>, index) -> f64
    %c2 = arith.constant 2 : index
    %k = arith.remui %i, %c2 : index
    memref.store %v, %own[%k] : memref<2xf64>
    %u = memref.load %own[%k] : memref<2xf64>
    %w = memref.load %x[%i] : memref<?xf64>
    %uw = arith.mulf %u, %w : f64
    memref.store %uw, %y[%i] : memref<?xf64>
  }
  %r = func.call @sum(%y, %x, %a) : (memref<?xf64>, memref<?xf64>, f64) -> f64
  return %r : f64
}

// Every iteration reads the same weights, and its neighbours' cells.
func.func @convolution(%x: memref<?xf64>, %y: memref<?xf64>, %a: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : memref<?xf64>
  %r = affine.parallel (%i) = (0) to (symbol(%n) - 3) reduce ("addf") -> f64 {
    %dot = affine.parallel (%k) = (0) to (4) reduce ("addf") -> f64 {
      %w = affine.load %x[%k] : memref<?xf64>
      %v = affine.load %x[%i + %k] : memref<?xf64>
      %wv = arith.mulf %w, %v : f64
      affine.yield %wv : f64
    }
    %scaled = arith.mulf %dot, %a : f64
    %t = math.tanh %scaled : f64
    affine.yield %t : f64
  }
  return %r : f64
}

// Tiles of two, in a loop over time.
func.func @tiles(%x: memref<?xf64>, %y: memref<?xf64>, %a: f64) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %n = memref.dim %x, %c0 : memref<?xf64>
  scf.for %t = %c0 to %c3 step %c1 {
    scf.forall (%i) = (0) to (%n) step (2) {
      %from = memref.subview %x[%i] [2] [1] : memref<?xf64> to memref<2xf64, strided<[1], offset: ?>>
      %to = memref.subview %y[%i] [2] [1] : memref<?xf64> to memref<2xf64, strided<[1], offset: ?>>
      linalg.generic {indexing_maps = [affine_map<(d) -> (d)>, affine_map<(d) -> (d)>], iterator_types = ["parallel"]}
          ins(%from : memref<2xf64, strided<[1], offset: ?>>) outs(%to : memref<2xf64, strided<[1], offset: ?>>) {
      ^bb0(%v: f64, %old: f64):
        %c = math.cos %old : f64
        %new = arith.mulf %c, %v : f64
        linalg.yield %new : f64
      }
    }
  }
  %r = func.call @sum(%y, %x, %a) : (memref<?xf64>, memref<?xf64>, f64) -> f64
  return %r : f64
}

func.func @tensors(%x: memref<?xf64>, %y: memref<?xf64>, %a: f64) -> f64 {
  %c1 = arith.constant 1 : index
  %v = memref.load %x[%c1] : memref<?xf64>
  %t = tensor.from_elements %a, %v, %v, %a : tensor<4xf64>
  %squares = scf.forall (%i) = (0) to (4) step (2) shared_outs(%out = %t) -> tensor<4xf64> {
    %slice = tensor.extract_slice %t[%i] [2] [1] : tensor<4xf64> to tensor<2xf64>
    %square = arith.mulf %slice, %slice : tensor<2xf64>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %square into %out[%i] [2] [1] : tensor<2xf64> into tensor<4xf64>
    }
  }
  %c3 = arith.constant 3 : index
  %p = tensor.extract %squares[%c1] : tensor<4xf64>
  %q = tensor.extract %squares[%c3] : tensor<4xf64>
  %r = arith.mulf %p, %q : f64
  return %r : f64
}

func.func @dot(%x: memref<?xf64>, %y: memref<?xf64>) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  %n = memref.dim %x, %c0 : memref<?xf64>
  %r = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%zero) -> f64 {
    %u = memref.load %x[%i] : memref<?xf64>
    %v = memref.load %y[%i] : memref<?xf64>
    %uv = arith.mulf %u, %v : f64
    scf.reduce(%uv : f64) {
    ^bb0(%l: f64, %r: f64):
      %add = arith.addf %l, %r : f64
      scf.reduce.return %add : f64
    }
  }
  return %r : f64
}
