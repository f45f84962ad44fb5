// For 2 blocks of 32, with v = x squared and s its reverse within each block:
// y = s * (the block's product of cos x) * (the largest v of each 8 lanes) + x[0] * x[1], for the first 60.
!bytes = memref<?xi8, #gpu.address_space<workgroup>>
!row = memref<32xf64, #gpu.address_space<workgroup>>

func.func @f(%x: memref<?xf64>, %y: memref<?xf64>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c16 = arith.constant 16 : index
  %c31 = arith.constant 31 : index
  %c32 = arith.constant 32 : index
  %c60 = arith.constant 60 : index
  %size = arith.constant 272 : i32
  %n = memref.dim %x, %c0 : memref<?xf64>
  %copy = gpu.alloc(%n) : memref<?xf64, 1>
  gpu.memcpy %copy, %x : memref<?xf64, 1>, memref<?xf64>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
             threads(%t, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) dynamic_shared_memory_size %size {
    %i = gpu.global_id x
    %bytes = gpu.dynamic_shared_memory : !bytes
    %row = memref.view %bytes[%c16][] : !bytes to !row
    %a = memref.load %copy[%i] : memref<?xf64, 1>
    %v = arith.mulf %a, %a : f64
    memref.store %v, %row[%t] : !row
    gpu.barrier
    %mirror = arith.subi %c31, %t : index
    %s = memref.load %row[%mirror] : !row
    %cos = math.cos %a : f64
    %product = gpu.all_reduce mul %cos {} : (f64) -> f64
    %largest = gpu.subgroup_reduce maximumf %v cluster(size = 8) : (f64) -> f64
    %is_wanted = arith.cmpi ult, %i, %c60 : index
    cf.cond_br %is_wanted, ^store, ^end
  ^store:
    %heap = memref.alloc(%c2) : memref<?xf64>
    scf.for %k = %c0 to %c2 step %c1 {
      %b = memref.load %copy[%k] : memref<?xf64, 1>
      memref.store %b, %heap[%k] : memref<?xf64>
    }
    %first = memref.load %heap[%c0] : memref<?xf64>
    %second = memref.load %heap[%c1] : memref<?xf64>
    memref.dealloc %heap : memref<?xf64>
    %0 = arith.mulf %s, %product : f64
    %1 = arith.mulf %0, %largest : f64
    %2 = math.fma %first, %second, %1 : f64
    memref.store %2, %y[%i] : memref<?xf64>
    cf.br ^end
  ^end:
    gpu.terminator
  }
  gpu.dealloc %copy : memref<?xf64, 1>
  return
}
