// The threads that help with large tensor loops and matrix products.
//
// A job is cut into shares, which the caller and any worker that is awake claim one at a time. The caller waits only
// for shares that have been claimed, so a worker that is asleep, or whose core is taken, delays nobody. OpenBLAS and
// OpenMP wait for every thread, spinning, and are many times slower than one thread on a busy machine.

!pool = !llvm.struct<(
  i64,  // 0 shares that nobody has claimed
  i64,  // 1 shares that are not finished
  i64,  // 2 whether a caller is using the pool
  i64,  // 3 workers that wait on the semaphore
  i64,  // 4 threads, counting the caller
  ptr,  // 5 the task
  ptr,  // 6 its context
  i64,  // 7 its extent
  i64,  // 8 the size of a share
  array<8 x i64>  // 9 the semaphore
)>
llvm.mlir.global internal @pool() {alignment = 64} : !pool {
  %zero = llvm.mlir.zero : !pool
  llvm.return %zero : !pool
}

llvm.func @sched_yield() -> i32
llvm.func @sem_init(!llvm.ptr, i32, i32) -> i32
llvm.func @sem_post(!llvm.ptr) -> i32
llvm.func @sem_wait(!llvm.ptr) -> i32
llvm.func @pthread_create(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32

llvm.func internal @run_share(%task: !llvm.ptr, %context: !llvm.ptr, %extent: i64, %size: i64, %share: i64) {
  %start = arith.muli %share, %size : i64
  %end = arith.addi %start, %size : i64
  %stop = arith.minsi %end, %extent : i64
  llvm.call %task(%context, %start, %stop) : !llvm.ptr, (!llvm.ptr, i64, i64) -> ()
  llvm.return
}

// Runs one share, if there is one to claim. The job is read after the claim, which keeps it from ending.
llvm.func internal @help() -> i1 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %unclaimed_at = llvm.mlir.addressof @pool : !llvm.ptr
  %unclaimed = llvm.load %unclaimed_at atomic monotonic {alignment = 8} : !llvm.ptr -> i64
  %has_work = arith.cmpi sgt, %unclaimed, %zero : i64
  scf.if %has_work {
    %share = arith.subi %unclaimed, %one : i64
    %outcome = llvm.cmpxchg %unclaimed_at, %unclaimed, %share acquire monotonic : !llvm.ptr, i64
    %is_claimed = llvm.extractvalue %outcome[1] : !llvm.struct<(i64, i1)>
    scf.if %is_claimed {
      %unfinished_at = llvm.getelementptr %unclaimed_at[0, 1] : (!llvm.ptr) -> !llvm.ptr, !pool
      %task_at = llvm.getelementptr %unclaimed_at[0, 5] : (!llvm.ptr) -> !llvm.ptr, !pool
      %context_at = llvm.getelementptr %unclaimed_at[0, 6] : (!llvm.ptr) -> !llvm.ptr, !pool
      %extent_at = llvm.getelementptr %unclaimed_at[0, 7] : (!llvm.ptr) -> !llvm.ptr, !pool
      %size_at = llvm.getelementptr %unclaimed_at[0, 8] : (!llvm.ptr) -> !llvm.ptr, !pool
      %task = llvm.load %task_at : !llvm.ptr -> !llvm.ptr
      %context = llvm.load %context_at : !llvm.ptr -> !llvm.ptr
      %extent = llvm.load %extent_at : !llvm.ptr -> i64
      %size = llvm.load %size_at : !llvm.ptr -> i64
      llvm.call @run_share(%task, %context, %extent, %size, %share) : (!llvm.ptr, !llvm.ptr, i64, i64, i64) -> ()
      %before = llvm.atomicrmw sub %unfinished_at, %one release : !llvm.ptr, i64
    }
  }
  llvm.return %has_work : i1
}

// A worker looks for work for some hundreds of microseconds, giving way to any other thread, and then sleeps. If it
// misses a job while it falls asleep, the caller does that job alone.
llvm.func internal @work(%unused: !llvm.ptr) -> !llvm.ptr {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %patience = arith.constant 1000 : i64
  %pool = llvm.mlir.addressof @pool : !llvm.ptr
  %sleepers_at = llvm.getelementptr %pool[0, 3] : (!llvm.ptr) -> !llvm.ptr, !pool
  %semaphore = llvm.getelementptr %pool[0, 9] : (!llvm.ptr) -> !llvm.ptr, !pool
  cf.br ^look(%zero : i64)
^look(%misses: i64):
  %found = llvm.call @help() : () -> i1
  cf.cond_br %found, ^look(%zero : i64), ^idle
^idle:
  llvm.call @sched_yield() : () -> i32
  %more_misses = arith.addi %misses, %one : i64
  %is_patient = arith.cmpi slt, %misses, %patience : i64
  cf.cond_br %is_patient, ^look(%more_misses : i64), ^sleep
^sleep:
  %before = llvm.atomicrmw add %sleepers_at, %one monotonic : !llvm.ptr, i64
  llvm.call @sem_wait(%semaphore) : (!llvm.ptr) -> i32
  cf.br ^look(%zero : i64)
}

// A thread that cannot be started is merely never there to help.
llvm.func @cotan_start_workers(%threads: i64) {
  %none = arith.constant 0 : i32
  %one = arith.constant 1 : i64
  %null = llvm.mlir.zero : !llvm.ptr
  %pool = llvm.mlir.addressof @pool : !llvm.ptr
  %work = llvm.mlir.addressof @work : !llvm.ptr
  %threads_at = llvm.getelementptr %pool[0, 4] : (!llvm.ptr) -> !llvm.ptr, !pool
  %semaphore = llvm.getelementptr %pool[0, 9] : (!llvm.ptr) -> !llvm.ptr, !pool
  %handle = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.store %threads, %threads_at : i64, !llvm.ptr
  llvm.call @sem_init(%semaphore, %none, %none) : (!llvm.ptr, i32, i32) -> i32
  scf.for %worker = %one to %threads step %one : i64 {
    llvm.call @pthread_create(%handle, %null, %work, %null) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
  }
  llvm.return
}

llvm.func internal @wake(%wanted: i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %pool = llvm.mlir.addressof @pool : !llvm.ptr
  %sleepers_at = llvm.getelementptr %pool[0, 3] : (!llvm.ptr) -> !llvm.ptr, !pool
  %semaphore = llvm.getelementptr %pool[0, 9] : (!llvm.ptr) -> !llvm.ptr, !pool
  %sleepers = llvm.load %sleepers_at atomic monotonic {alignment = 8} : !llvm.ptr -> i64
  %woken = arith.minsi %sleepers, %wanted : i64
  %before = llvm.atomicrmw sub %sleepers_at, %woken monotonic : !llvm.ptr, i64
  scf.for %worker = %zero to %woken step %one : i64 {
    llvm.call @sem_post(%semaphore) : (!llvm.ptr) -> i32
  }
  llvm.return
}

// Calls `task(context, start, stop)` on at most `most` ranges that partition [0, extent). Both are above 1. The ranges
// do not depend on who runs them, so neither does any rounding.
llvm.func @cotan_parallel(%task: !llvm.ptr, %context: !llvm.ptr, %extent: i64, %most: i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %vector = arith.constant 16 : i64
  %long = arith.constant 64 : i64
  %unclaimed_at = llvm.mlir.addressof @pool : !llvm.ptr
  %unfinished_at = llvm.getelementptr %unclaimed_at[0, 1] : (!llvm.ptr) -> !llvm.ptr, !pool
  %busy_at = llvm.getelementptr %unclaimed_at[0, 2] : (!llvm.ptr) -> !llvm.ptr, !pool
  %threads_at = llvm.getelementptr %unclaimed_at[0, 4] : (!llvm.ptr) -> !llvm.ptr, !pool
  %task_at = llvm.getelementptr %unclaimed_at[0, 5] : (!llvm.ptr) -> !llvm.ptr, !pool
  %context_at = llvm.getelementptr %unclaimed_at[0, 6] : (!llvm.ptr) -> !llvm.ptr, !pool
  %extent_at = llvm.getelementptr %unclaimed_at[0, 7] : (!llvm.ptr) -> !llvm.ptr, !pool
  %size_at = llvm.getelementptr %unclaimed_at[0, 8] : (!llvm.ptr) -> !llvm.ptr, !pool

  %threads = llvm.load %threads_at : !llvm.ptr -> i64
  %wanted = arith.minsi %most, %threads : i64
  %even = arith.ceildivui %extent, %wanted : i64
  %vectors = arith.ceildivui %even, %vector : i64
  %rounded = arith.muli %vectors, %vector : i64
  %is_long = arith.cmpi sge, %even, %long : i64
  %size = arith.select %is_long, %rounded, %even : i64
  %shares = arith.ceildivui %extent, %size : i64

  %was_busy = llvm.atomicrmw xchg %busy_at, %one acquire : !llvm.ptr, i64
  %is_ours = arith.cmpi eq, %was_busy, %zero : i64
  cf.cond_br %is_ours, ^publish, ^alone
^alone:
  scf.for %share = %zero to %shares step %one : i64 {
    llvm.call @run_share(%task, %context, %extent, %size, %share) : (!llvm.ptr, !llvm.ptr, i64, i64, i64) -> ()
  }
  llvm.return
^publish:
  llvm.store %task, %task_at : !llvm.ptr, !llvm.ptr
  llvm.store %context, %context_at : !llvm.ptr, !llvm.ptr
  llvm.store %extent, %extent_at : i64, !llvm.ptr
  llvm.store %size, %size_at : i64, !llvm.ptr
  llvm.store %shares, %unfinished_at atomic monotonic {alignment = 8} : i64, !llvm.ptr
  llvm.store %shares, %unclaimed_at atomic release {alignment = 8} : i64, !llvm.ptr
  %helpers = arith.subi %shares, %one : i64
  llvm.call @wake(%helpers) : (i64) -> ()
  cf.br ^help
^help:
  %found = llvm.call @help() : () -> i1
  cf.cond_br %found, ^help, ^check(%zero : i64)
^check(%spins: i64):
  %unfinished = llvm.load %unfinished_at atomic acquire {alignment = 8} : !llvm.ptr -> i64
  %is_done = arith.cmpi eq, %unfinished, %zero : i64
  cf.cond_br %is_done, ^done, ^wait
^wait:
  // The other shares are about to end, unless a worker has lost its core. To give way may cost a whole time slice.
  %patience = arith.constant 500000 : i64
  %more_spins = arith.addi %spins, %one : i64
  %is_overdue = arith.cmpi sgt, %spins, %patience : i64
  scf.if %is_overdue {
    llvm.call @sched_yield() : () -> i32
  }
  cf.br ^check(%more_spins : i64)
^done:
  llvm.store %zero, %busy_at atomic release {alignment = 8} : i64, !llvm.ptr
  llvm.return
}
