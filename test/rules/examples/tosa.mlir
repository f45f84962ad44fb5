// tosa is lowered to linalg, for the derivative and for the function itself.

func.func @check_tosa(%x: tensor<1x2x3xf32>, %w: tensor<1x3x2xf32>) -> tensor<1x2x1xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %m = tosa.matmul %x, %w, %z, %z : (tensor<1x2x3xf32>, tensor<1x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %t = tosa.sigmoid %m : (tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  %p = tosa.mul %t, %m, %s : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xi8>) -> tensor<1x2x2xf32>
  %sh = tosa.const_shape {values = dense<[1, 4, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %q = tosa.reshape %p, %sh : (tensor<1x2x2xf32>, !tosa.shape<3>) -> tensor<1x4x1xf32>
  %a = tosa.reduce_sum %q {axis = 1 : i32} : (tensor<1x4x1xf32>) -> tensor<1x1x1xf32>
  %r = tosa.reduce_max %p {axis = 2 : i32} : (tensor<1x2x2xf32>) -> tensor<1x2x1xf32>
  %o = tosa.add %r, %a : (tensor<1x2x1xf32>, tensor<1x1x1xf32>) -> tensor<1x2x1xf32>
  return %o : tensor<1x2x1xf32>
}
