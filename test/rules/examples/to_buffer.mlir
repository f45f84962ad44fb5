// A cast and a conversion to a buffer that folding leaves alone.
func.func @check_cast_and_buffer(%x: tensor<?xf64>) -> (tensor<3xf64>, f64) {
  %fixed = tensor.cast %x : tensor<?xf64> to tensor<3xf64>
  %buffer = bufferization.to_buffer %x read_only : tensor<?xf64> to memref<?xf64>
  %view = memref.reinterpret_cast %buffer to offset: [0], sizes: [2], strides: [2]
      : memref<?xf64> to memref<2xf64, strided<[2]>>
  %c1 = arith.constant 1 : index
  %last = memref.load %view[%c1] : memref<2xf64, strided<[2]>>
  %sine = math.sin %last : f64
  return %fixed, %sine : tensor<3xf64>, f64
}
