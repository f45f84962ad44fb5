// y[0] += sum(x^3), by a grid-stride loop, a tree in shared memory, and an atomic sum for each block.
module attributes {gpu.container_module} {
  gpu.module @kernels {
    func.func @cube(%x: f64) -> f64 {
      %square = arith.mulf %x, %x : f64
      %cube = arith.mulf %square, %x : f64
      return %cube : f64
    }

    gpu.func @sum(%x: memref<?xf64>, %y: memref<?xf64>)
        workgroup(%partial: memref<64xf64, #gpu.address_space<workgroup>>) kernel {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %zero = arith.constant 0.0 : f64
      %thread = gpu.thread_id x
      %block = gpu.block_id x
      %threads = gpu.block_dim x
      %blocks = gpu.grid_dim x
      %n = memref.dim %x, %c0 : memref<?xf64>
      %base = arith.muli %block, %threads : index
      %first = arith.addi %base, %thread : index
      %stride = arith.muli %blocks, %threads : index
      %own = scf.for %i = %first to %n step %stride iter_args(%sum = %zero) -> f64 {
        %xi = memref.load %x[%i] : memref<?xf64>
        %term = func.call @cube(%xi) : (f64) -> f64
        %next = arith.addf %sum, %term : f64
        scf.yield %next : f64
      }
      memref.store %own, %partial[%thread] : memref<64xf64, #gpu.address_space<workgroup>>
      gpu.barrier
      %half = arith.shrui %threads, %c1 : index
      cf.br ^test(%half : index)
    ^test(%width: index):
      %more = arith.cmpi ugt, %width, %c0 : index
      cf.cond_br %more, ^fold, ^done
    ^fold:
      %busy = arith.cmpi ult, %thread, %width : index
      scf.if %busy {
        %other = arith.addi %thread, %width : index
        %left = memref.load %partial[%thread] : memref<64xf64, #gpu.address_space<workgroup>>
        %right = memref.load %partial[%other] : memref<64xf64, #gpu.address_space<workgroup>>
        %both = arith.addf %left, %right : f64
        memref.store %both, %partial[%thread] : memref<64xf64, #gpu.address_space<workgroup>>
      }
      gpu.barrier
      %narrower = arith.shrui %width, %c1 : index
      cf.br ^test(%narrower : index)
    ^done:
      %is_first = arith.cmpi eq, %thread, %c0 : index
      scf.if %is_first {
        %total = memref.load %partial[%c0] : memref<64xf64, #gpu.address_space<workgroup>>
        %old = memref.atomic_rmw addf %total, %y[%c0] : (f64, memref<?xf64>) -> f64
      }
      gpu.return
    }
  }

  func.func @f(%x: memref<?xf64>, %y: memref<?xf64>) {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c64 = arith.constant 64 : index
    gpu.launch_func @kernels::@sum blocks in (%c3, %c1, %c1) threads in (%c64, %c1, %c1)
        args(%x : memref<?xf64>, %y : memref<?xf64>)
    return
  }
}
