// Only for the JIT: LLVM calls this to round to bf16, and libgcc has it only from version 13.

llvm.func @__truncsfbf2(%value: f32) -> bf16 {
  %one = arith.constant 1 : i32
  %sixteen = arith.constant 16 : i32
  %almost_half = arith.constant 0x7fff : i32
  %quiet = arith.constant 0x400000 : i32
  %bits = arith.bitcast %value : f32 to i32
  %high = arith.shrui %bits, %sixteen : i32
  %odd = arith.andi %high, %one : i32
  %bias = arith.addi %almost_half, %odd : i32
  %to_nearest_even = arith.addi %bits, %bias : i32
  %nan = arith.ori %bits, %quiet : i32
  %is_nan = arith.cmpf uno, %value, %value : f32
  %rounded = arith.select %is_nan, %nan, %to_nearest_even : i32
  %shifted = arith.shrui %rounded, %sixteen : i32
  %narrow = arith.trunci %shifted : i32 to i16
  %result = arith.bitcast %narrow : i16 to bf16
  llvm.return %result : bf16
}
