!matrix = tensor<?x?xf64>
!row = tensor<?xf64>

func.func @check_moves(%a: !matrix, %v: tensor<3xf64>, %s: f64, %n: index) -> (tensor<?x3xf64>, !matrix, tensor<2x2xf64>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %element = tensor.extract %a[%c1, %c2] : !matrix
  %inserted = tensor.insert %s into %a[%c2, %c1] : !matrix
  %squares = arith.mulf %inserted, %a : !matrix
  %column = tensor.extract_slice %squares[0, %c1] [%n, 1] [1, 1] : !matrix to !row
  %fixed = tensor.cast %column : !row to tensor<3xf64>
  %product = arith.mulf %fixed, %v : tensor<3xf64>
  %patched = tensor.insert_slice %product into %squares[%c2, 0] [1, 3] [1, 1] : tensor<3xf64> into !matrix
  %joined = tensor.concat dim(0) %patched, %a : (!matrix, !matrix) -> !matrix
  %flat = tensor.collapse_shape %joined [[0, 1]] : !matrix into !row
  %rows = arith.addi %n, %n : index
  %folded = tensor.expand_shape %flat [[0, 1]] output_shape [%rows, 3] : !row into tensor<?x3xf64>
  %padded = tensor.pad %squares low[1, 0] high[0, %c2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %element : f64
  } : !matrix to !matrix
  %listed = tensor.from_elements %s, %element, %s, %s : tensor<2x2xf64>
  return %folded, %padded, %listed : tensor<?x3xf64>, !matrix, tensor<2x2xf64>
}

func.func @check_rarer_ops(%a: tensor<3x4xf64>, %s: f64) -> (tensor<3x4xf64>, tensor<2x6xf64>) {
  %c1 = arith.constant 1 : index
  %rows = arith.constant dense<[[2], [0]]> : tensor<2x1xindex>
  %shape = arith.constant dense<[2, 6]> : tensor<2xi32>
  %gathered = tensor.gather %a[%rows] gather_dims([0]) : (tensor<3x4xf64>, tensor<2x1xindex>) -> tensor<2x4xf64>
  %splat = tensor.splat %s : tensor<2x4xf64>
  %scaled = arith.mulf %gathered, %splat : tensor<2x4xf64>
  %generated = tensor.generate {
  ^bb0(%i: index, %j: index):
    %0 = tensor.extract %a[%c1, %j] : tensor<3x4xf64>
    %1 = arith.mulf %0, %s : f64
    tensor.yield %1 : f64
  } : tensor<3x4xf64>
  %scattered = tensor.scatter %scaled into %generated[%rows] scatter_dims([0]) unique
      : (tensor<2x4xf64>, tensor<3x4xf64>, tensor<2x1xindex>) -> tensor<3x4xf64>
  %blank = tensor.empty() : tensor<2x4x2xf64>
  %packed = linalg.pack %scattered padding_value(%s : f64) inner_dims_pos = [0] inner_tiles = [2] into %blank
      : tensor<3x4xf64> -> tensor<2x4x2xf64>
  %sines = math.sin %packed : tensor<2x4x2xf64>
  %unpacked = linalg.unpack %sines inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<2x4x2xf64> -> tensor<3x4xf64>
  %reshaped = tensor.reshape %scattered(%shape) : (tensor<3x4xf64>, tensor<2xi32>) -> tensor<2x6xf64>
  return %unpacked, %reshaped : tensor<3x4xf64>, tensor<2x6xf64>
}
