#ij = affine_map<(i, j) -> (i, j)>
#ji = affine_map<(i, j) -> (j, i)>
#i = affine_map<(i, j) -> (i)>
#j = affine_map<(i, j) -> (j)>
#none = affine_map<(i, j) -> ()>
!matrix = tensor<?x?xf64>
!row = tensor<?xf64>

// Broadcasts, a transpose, a diagonal, captured and operand scalars, an index, and an output that is read.
func.func @check_elementwise(%a: !matrix, %b: !row, %start: !matrix, %s: f64, %t: f64) -> (!matrix, !matrix) {
  %r:2 = linalg.generic {indexing_maps = [#ji, #j, affine_map<(i, j) -> (i, i)>, #none, #ij, #ji],
                         iterator_types = ["parallel", "parallel"]}
      ins(%a, %b, %a, %t : !matrix, !row, !matrix, f64) outs(%start, %start : !matrix, !matrix) {
  ^bb0(%x: f64, %y: f64, %d: f64, %u: f64, %old: f64, %unread: f64):
    %i = linalg.index 0 : index
    %integer = arith.index_cast %i : index to i64
    %real = arith.sitofp %integer : i64 to f64
    %0 = arith.mulf %x, %y : f64
    %1 = math.fma %0, %s, %real : f64
    %2 = math.fma %old, %d, %u : f64
    %3 = arith.divf %1, %2 : f64
    %4 = math.exp %0 : f64
    linalg.yield %3, %4 : f64, f64
  } -> (!matrix, !matrix)
  %sine = math.sin %r#1 : !matrix
  return %r#0, %sine : !matrix, !matrix
}

// A sum, a maximum of a computed term, and a recurrence in which order and position matter.
func.func @check_reductions(%a: !matrix, %start: !row, %s: f64) -> (!row, !row, !row) {
  %r:3 = linalg.generic {indexing_maps = [#ij, #i, #i, #i], iterator_types = ["parallel", "reduction"]}
      ins(%a : !matrix) outs(%start, %start, %start : !row, !row, !row) {
  ^bb0(%x: f64, %sum: f64, %best: f64, %state: f64):
    %j = linalg.index 1 : index
    %integer = arith.index_cast %j : index to i64
    %real = arith.sitofp %integer : i64 to f64
    %square = arith.mulf %x, %x : f64
    %0 = arith.addf %sum, %square : f64
    %1 = arith.maximumf %best, %square : f64
    %2 = math.fma %state, %x, %real : f64
    %3 = math.sin %2 : f64
    %4 = arith.mulf %3, %s : f64
    linalg.yield %0, %1, %4 : f64, f64, f64
  } -> (!row, !row, !row)
  return %r#0, %r#1, %r#2 : !row, !row, !row
}

// Outputs that are not covered, or are overwritten; maps that reverse, overlap and divide.
func.func @check_maps(%x: tensor<4xf64>, %square: tensor<4x4xf64>) -> (tensor<4x4xf64>, tensor<4xf64>, tensor<4xf64>) {
  %diagonal = linalg.generic {indexing_maps = [affine_map<(i) -> (3 - i)>, affine_map<(i) -> (i floordiv 2)>,
                                               affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      ins(%x, %x : tensor<4xf64>, tensor<4xf64>) outs(%square : tensor<4x4xf64>) {
  ^bb0(%a: f64, %b: f64, %unread: f64):
    %0 = arith.mulf %a, %b : f64
    linalg.yield %0 : f64
  } -> tensor<4x4xf64>
  %last = linalg.generic {indexing_maps = [#ij, #i], iterator_types = ["parallel", "reduction"]}
      ins(%diagonal : tensor<4x4xf64>) outs(%x : tensor<4xf64>) {
  ^bb0(%a: f64, %unread: f64):
    %0 = math.sin %a : f64
    linalg.yield %0 : f64
  } -> tensor<4xf64>
  %window = tensor.empty() : tensor<2xf64>
  %flat = tensor.collapse_shape %square [[0, 1]] : tensor<4x4xf64> into tensor<16xf64>
  %products = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i * 2 + j * 2)>, #j, #i],
                              iterator_types = ["parallel", "reduction"]}
      ins(%flat, %window : tensor<16xf64>, tensor<2xf64>) outs(%x : tensor<4xf64>) {
  ^bb0(%a: f64, %unread: f64, %product: f64):
    %0 = arith.mulf %product, %a : f64
    linalg.yield %0 : f64
  } -> tensor<4xf64>
  return %diagonal, %last, %products : tensor<4x4xf64>, tensor<4xf64>, tensor<4xf64>
}

// Elements read in a body: repeatedly, and under a guard.
func.func @check_extract_in_body(%x: !row, %table: !matrix) -> (!row, !row) {
  %c1 = arith.constant 1 : index
  %gathered = linalg.map ins(%x : !row) outs(%x : !row) (%a: f64, %unread: f64) {
    %i = linalg.index 0 : index
    %half = arith.shrui %i, %c1 : index
    %0 = tensor.extract %table[%half, %c1] : !matrix
    %1 = tensor.extract %x[%half] : !row
    %2 = math.fma %0, %a, %1 : f64
    linalg.yield %2 : f64
  }
  %shifted = linalg.map ins(%gathered : !row) outs(%x : !row) (%a: f64, %unread: f64) {
    %i = linalg.index 0 : index
    %has_left = arith.cmpi uge, %i, %c1 : index
    %0 = scf.if %has_left -> f64 {
      %left = arith.subi %i, %c1 : index
      %1 = tensor.extract %x[%left] : !row
      %2 = arith.mulf %1, %a : f64
      scf.yield %2 : f64
    } else {
      scf.yield %a : f64
    }
    linalg.yield %0 : f64
  }
  return %gathered, %shifted : !row, !row
}

func.func @check_named(%a: !matrix, %b: !matrix, %v: !row, %s: f64) -> (!matrix, !row) {
  %filled = linalg.fill ins(%s : f64) outs(%a : !matrix) -> !matrix
  %product = linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%filled : !matrix) -> !matrix
  %turned = linalg.transpose ins(%product : !matrix) outs(%a : !matrix) permutation = [1, 0]
  %wide = linalg.broadcast ins(%v : !row) outs(%a : !matrix) dimensions = [0]
  %quotient = linalg.div ins(%turned, %wide : !matrix, !matrix) outs(%a : !matrix) -> !matrix
  %soft = linalg.softmax dimension(1) ins(%quotient : !matrix) outs(%a : !matrix) -> !matrix
  %image = linalg.matvec ins(%soft, %v : !matrix, !row) outs(%v : !row) -> !row
  %least = linalg.reduce {arith.minimumf} ins(%b : !matrix) outs(%image : !row) dimensions = [0]
  return %soft, %least : !matrix, !row
}

!image = tensor<1x2x2x2xf64>
func.func @check_windows(%x: tensor<1x5x5x2xf64>, %filter: !image, %start: tensor<1x4x4x1xf64>, %pooled: !image)
    -> (tensor<1x4x4x1xf64>, !image, !image) {
  %features = linalg.conv_2d_nhwc_fhwc ins(%x, %filter : tensor<1x5x5x2xf64>, !image)
      outs(%start : tensor<1x4x4x1xf64>) -> tensor<1x4x4x1xf64>
  %window = tensor.empty() : tensor<3x3xf64>
  %largest = linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>}
      ins(%x, %window : tensor<1x5x5x2xf64>, tensor<3x3xf64>) outs(%pooled : !image) -> !image
  %sums = linalg.pooling_nhwc_sum {strides = dense<2> : tensor<2xi64>}
      ins(%x, %window : tensor<1x5x5x2xf64>, tensor<3x3xf64>) outs(%largest : !image) -> !image
  return %features, %largest, %sums : tensor<1x4x4x1xf64>, !image, !image
}

!buffer = memref<?x?xf64>
func.func @check_buffers(%a: !buffer, %b: !buffer, %c: !buffer, %s: f64) {
  linalg.matmul ins(%a, %b : !buffer, !buffer) outs(%c : !buffer)
  linalg.mul ins(%a, %c : !buffer, !buffer) outs(%a : !buffer)
  linalg.softmax dimension(0) ins(%a : !buffer) outs(%b : !buffer)
  %corner = memref.subview %c[1, 0] [2, 2] [1, 2] : !buffer to memref<2x2xf64, strided<[?, 2], offset: ?>>
  linalg.fill ins(%s : f64) outs(%corner : memref<2x2xf64, strided<[?, 2], offset: ?>>)
  return
}

func.func @check_bufferization(%x: !row, %m: memref<?xf64>) -> !row {
  %c1 = arith.constant 1 : index
  %before = bufferization.to_tensor %m restrict : memref<?xf64> to !row
  %product = arith.mulf %before, %x : !row
  %buffer = bufferization.to_buffer %product read_only : !row to memref<?xf64>
  %element = memref.load %buffer[%c1] : memref<?xf64>
  %copy = bufferization.alloc_tensor() copy(%x) : !row
  %changed = tensor.insert %element into %copy[%c1] : !row
  bufferization.materialize_in_destination %changed in writable %m : (!row, memref<?xf64>) -> ()
  %result = arith.mulf %before, %changed : !row
  return %result : !row
}

// Tensors through a counted loop, a branch and a loop that runs until a value is reached.
func.func @check_control_flow(%a: !matrix, %v: !row, %n: index) -> !row {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %limit = arith.constant 20.0 : f64
  %looped = scf.for %i = %c0 to %n step %c1 iter_args(%state = %v) -> !row {
    %row = tensor.extract_slice %a[%i, 0] [1, %n] [1, 1] : !matrix to !row
    %is_odd = arith.cmpi eq, %i, %c1 : index
    %next = scf.if %is_odd -> !row {
      %0 = linalg.matvec ins(%a, %state : !matrix, !row) outs(%row : !row) -> !row
      %1 = math.log %0 : !row
      scf.yield %1 : !row
    } else {
      %0 = arith.mulf %state, %row : !row
      scf.yield %0 : !row
    }
    scf.yield %next : !row
  }
  %grown = scf.while (%state = %looped) : (!row) -> !row {
    %first = tensor.extract %state[%c0] : !row
    %more = arith.cmpf olt, %first, %limit : f64
    scf.condition(%more) %state : !row
  } do {
  ^bb0(%state: !row):
    %0 = arith.mulf %state, %v : !row
    %1 = arith.addf %0, %state : !row
    scf.yield %1 : !row
  }
  return %grown : !row
}
