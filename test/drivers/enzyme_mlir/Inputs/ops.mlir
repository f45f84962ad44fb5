#active = #enzyme.activity<enzyme_active>
#const = #enzyme.activity<enzyme_const>
#dup = #enzyme.activity<enzyme_dup>
#seeded = #enzyme.activity<enzyme_activenoneed>
#tangent = #enzyme.activity<enzyme_dupnoneed>

func.func @wave(%x: f64, %y: f64) -> f64 {
  %sine = math.sin %x : f64
  %wave = arith.mulf %sine, %y : f64
  return %wave : f64
}
func.func private @slope(%x: f64, %y: f64, %seed: f64) -> f64 {
  %dx = enzyme.autodiff @wave(%x, %y, %seed) <
    activity = [#active, #const], // A comment, with a > in it.
    ret_activity = [#seeded]
  > : (f64, f64, f64) -> f64
  return %dx : f64
}
llvm.func @square(%x: f64, %unused: i32) -> f64 {
  %square = llvm.fmul %x, %x : f64
  llvm.return %square : f64
}

func.func @scalars(%x: f64, %y: f64, %d: f64) -> (f64, f64, f64, f64, f64, f64, f64) {
  %all:3 = enzyme.autodiff @wave(%x, %y, %d) {
    activity = [#enzyme<activity enzyme_active>, #active], ret_activity = [#active]} : (f64, f64, f64) -> (f64, f64, f64)
  %generic = "enzyme.fwddiff"(%x, %d, %y) <{fn = @wave, activity = [#dup, #const], ret_activity = [#tangent],
    width = 1, strong_zero = true}> : (f64, f64, f64) -> f64
  %oldest = enzyme.autodiff @wave(%x, %y, %d) {activity = [#enzyme<activity enzyme_out>, #const]} : (f64, f64, f64) -> f64
  %nested = enzyme.fwddiff @slope(%x, %d, %y, %d) <{activity = [#dup, #const, #const], ret_activity = [#tangent]}>
    : (f64, f64, f64, f64) -> f64
  %n = arith.constant 1 : i32
  %packed:2 = enzyme.fwddiff @square(%x, %d, %n, %n) <activity = [#dup, #dup], ret_activity = [#dup]>
    : (f64, f64, i32, i32) -> (f64, f64)
  return %all#0, %all#1, %all#2, %generic, %oldest, %nested, %packed#1 : f64, f64, f64, f64, f64, f64, f64
}

func.func private @grow(%x: tensor<?xf64>) -> tensor<?xf64> {
  %y = math.exp %x : tensor<?xf64>
  return %y : tensor<?xf64>
}
func.func @stacks(%x: tensor<?xf64>, %dx: tensor<2x?xf64>, %seeds: tensor<2xf64>, %y: f64)
    -> (tensor<2x?xf64>, tensor<2xf64>, tensor<2x3xf64>) {
  %tangents = enzyme.fwddiff @grow(%x, %dx) <activity = [#dup], ret_activity = [#tangent], width = 2>
    : (tensor<?xf64>, tensor<2x?xf64>) -> tensor<2x?xf64>
  %adjoints = enzyme.autodiff @wave(%y, %y, %seeds) <activity = [#active, #const], ret_activity = [#seeded], width = 2>
    : (f64, f64, tensor<2xf64>) -> tensor<2xf64>
  %members = tensor.cast %dx : tensor<2x?xf64> to tensor<2x3xf64>
  %batch = enzyme.batch @wave(%members, %y) {batch_shape = array<i64: 2, 3>} : (tensor<2x3xf64>, f64) -> tensor<2x3xf64>
  return %tangents, %adjoints, %batch : tensor<2x?xf64>, tensor<2xf64>, tensor<2x3xf64>
}
