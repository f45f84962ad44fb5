// With v = x[t], in one block of 40: y[t] = v * (lane 3's v) + v * (v of lane t ^ 1) + max(x) * sum(x^2).
func.func @f(%x: memref<?xf64>, %y: memref<?xf64>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c40 = arith.constant 40 : index
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %width = arith.constant 32 : i32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%t, %ty, %tz) in (%sx = %c40, %sy = %c1, %sz = %c1)
             private(%own: memref<2xf64, #gpu.address_space<private>>) {
    %loaded = memref.load %x[%t] : memref<?xf64>
    %parity = arith.andi %t, %c1 : index
    memref.store %loaded, %own[%c0] : memref<2xf64, #gpu.address_space<private>>
    memref.store %loaded, %own[%c1] : memref<2xf64, #gpu.address_space<private>>
    %v = memref.load %own[%parity] : memref<2xf64, #gpu.address_space<private>>
    %third:2 = gpu.shuffle idx %v, %three, %width : f64
    %partner:2 = gpu.shuffle xor %v, %one, %width : f64
    %square = arith.mulf %v, %v : f64
    %largest = gpu.all_reduce maximumf %v uniform {} : (f64) -> f64
    %sum = gpu.all_reduce add %square uniform {} : (f64) -> f64
    %others = arith.addf %third#0, %partner#0 : f64
    %local = arith.mulf %v, %others : f64
    %common = arith.mulf %largest, %sum : f64
    %result = arith.addf %local, %common : f64
    memref.store %result, %y[%t] : memref<?xf64>
    gpu.terminator
  }
  return
}
