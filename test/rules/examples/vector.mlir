!lanes = vector<4xf64>
!square = vector<2x2xf64>

func.func @check_arithmetic(%m: memref<8xf64>, %s: f64, %n: index) -> (f64, f64, f64) {
  %c0 = arith.constant 0 : index
  %a = vector.load %m[%n] : memref<8xf64>, !lanes
  %b = vector.broadcast %s : f64 to !lanes
  %mixed = vector.shuffle %a, %b [3, 4, 0, 1] : !lanes, !lanes
  %fused = vector.fma %a, %mixed, %b : !lanes
  %inserted = vector.insert %s, %fused[%n] : f64 into !lanes
  %square = vector.shape_cast %inserted : !lanes to !square
  %turned = vector.transpose %square, [1, 0] : !square to !square
  %even, %odd = vector.deinterleave %fused : !lanes -> vector<2xf64>
  %outer = vector.outerproduct %even, %odd, %turned : vector<2xf64>, vector<2xf64>
  %product = vector.contract {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]} %outer, %square, %turned : !square, !square into !square
  %sums = vector.multi_reduction <add>, %product, %odd [0] : !square to vector<2xf64>
  %row = vector.extract %outer[1] : vector<2xf64> from !square
  %woven = vector.interleave %sums, %row : vector<2xf64> -> !lanes
  %middle = vector.extract_strided_slice %woven {offsets = [1], sizes = [2], strides = [1]} : !lanes to vector<2xf64>
  %patched = vector.insert_strided_slice %middle, %fused {offsets = [2], strides = [1]} : vector<2xf64> into !lanes
  vector.store %patched, %m[%c0] : memref<8xf64>, !lanes
  %total = vector.reduction <mul>, %even, %s : vector<2xf64> into f64
  %largest = vector.reduction <maximumf>, %a : !lanes into f64
  %lane = vector.extract %woven[%n] : f64 from !lanes
  return %total, %largest, %lane : f64, f64, f64
}

func.func @check_masked_memory(%m: memref<8xf64>, %grid: memref<?x?xf64>, %t: tensor<?xf64>, %s: f64) -> tensor<?xf64> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %mask = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  %offsets = arith.constant dense<[5, 0, 2, 3]> : vector<4xi32>
  %filler = vector.broadcast %s : f64 to !lanes
  %a = vector.maskedload %m[%c1], %mask, %filler : memref<8xf64>, vector<4xi1>, !lanes into !lanes
  %b = vector.gather %m[%c1] [%offsets], %mask, %a : memref<8xf64>, vector<4xi32>, vector<4xi1>, !lanes into !lanes
  %c = vector.expandload %m[%c2], %mask, %b : memref<8xf64>, vector<4xi1>, !lanes into !lanes
  %column = vector.transfer_read %grid[%c1, %c2], %s {permutation_map = affine_map<(i, j) -> (i)>} : memref<?x?xf64>, !lanes
  %d = vector.fma %a, %b, %column : !lanes
  %e = arith.mulf %c, %d : !lanes
  vector.maskedstore %m[%c0], %mask, %d : memref<8xf64>, vector<4xi1>, !lanes
  vector.scatter %m[%c2] [%offsets], %mask, %e : memref<8xf64>, vector<4xi32>, vector<4xi1>, !lanes
  vector.compressstore %m[%c1], %mask, %column : memref<8xf64>, vector<4xi1>, !lanes
  vector.transfer_write %e, %grid[%c0, %c1] : !lanes, memref<?x?xf64>
  %written = vector.transfer_write %d, %t[%c1] : !lanes, tensor<?xf64>
  return %written : tensor<?xf64>
}

func.func @check_mask_op(%m: memref<8xf64>, %s: f64, %n: index) -> (f64, f64, f64) {
  %c0 = arith.constant 0 : index
  %mask = vector.create_mask %n : vector<4xi1>
  %a = vector.mask %mask { vector.transfer_read %m[%n], %s : memref<8xf64>, !lanes } : vector<4xi1> -> !lanes
  %b = arith.mulf %a, %a : !lanes
  vector.mask %mask { vector.transfer_write %b, %m[%c0] : !lanes, memref<8xf64> } : vector<4xi1>
  %product = vector.mask %mask { vector.reduction <mul>, %a : !lanes into f64 } : vector<4xi1> -> f64
  %sum = vector.mask %mask { vector.multi_reduction <add>, %b, %s [0] : !lanes to f64 } : vector<4xi1> -> f64
  %bits = vector.bitcast %b : !lanes to vector<4xi64>
  %word = vector.extract %bits[1] : i64 from vector<4xi64>
  %lane = arith.bitcast %word : i64 to f64
  return %product, %sum, %lane : f64, f64, f64
}
