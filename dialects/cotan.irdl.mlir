// The ops that derivatives are made of, beside the upstream ones. Each has a model, so that a derivative can be
// differentiated again before they are lowered.
irdl.dialect @cotan {
  // A tape is an arena: everything allocated from it lives until it is destroyed. Tapes are independent of each
  // other, and may be destroyed in any order and on any thread.
  irdl.operation @tape_create {
    %ptr = irdl.is !llvm.ptr
    irdl.results(tape: %ptr)
  }

  irdl.operation @tape_destroy {
    %ptr = irdl.is !llvm.ptr
    irdl.operands(tape: %ptr)
  }

  // An uninitialized block of `bytes` bytes. It is never null, even for no bytes.
  irdl.operation @tape_alloc {
    %ptr = irdl.is !llvm.ptr
    %i64 = irdl.is i64
    %integer = irdl.base "#builtin.integer"
    irdl.operands(tape: %ptr, bytes: %i64)
    irdl.attributes {"alignment" = %integer}
    irdl.results(block: %ptr)
  }

  // A copy of some bytes, in tape memory. It must not be changed, since equal copies may be one.
  irdl.operation @tape_copy {
    %ptr = irdl.is !llvm.ptr
    %i64 = irdl.is i64
    irdl.operands(tape: %ptr, source: %ptr, bytes: %i64)
    irdl.results(copy: %ptr)
  }

  // An uninitialized memref of identity layout in tape memory, aligned to 64 bytes; one size for each dynamic extent.
  irdl.operation @tape_buffer {
    %ptr = irdl.is !llvm.ptr
    %index = irdl.is index
    %memref = irdl.base "!builtin.memref"
    irdl.operands(tape: %ptr, sizes: variadic %index)
    irdl.results(buffer: %memref)
  }

  // A block holds columns of `count` cells each. The cell of a value lies `offset * count + index * size` bytes in,
  // where `size` is that of its type; a ranked memref takes up its descriptor.
  irdl.operation @tape_store {
    %any = irdl.any
    %ptr = irdl.is !llvm.ptr
    %i64 = irdl.is i64
    %integer = irdl.base "#builtin.integer"
    irdl.operands(value: %any, block: %ptr, count: %i64, index: %i64)
    irdl.attributes {"offset" = %integer}
  }

  irdl.operation @tape_load {
    %any = irdl.any
    %ptr = irdl.is !llvm.ptr
    %i64 = irdl.is i64
    %integer = irdl.base "#builtin.integer"
    irdl.operands(block: %ptr, count: %i64, index: %i64)
    irdl.attributes {"offset" = %integer}
    irdl.results(value: %any)
  }

  // Has the tape release `memory` when it is destroyed. `with` names a function that takes the one pointer.
  // A memref is released as `memref.dealloc` would, and has no `with`.
  irdl.operation @tape_defer_free {
    %ptr = irdl.is !llvm.ptr
    %any = irdl.any
    irdl.operands(tape: %ptr, memory: %any)
  }

  // The calling thread's own tape, which lives as long as `tape`. Threads may ask at once, but none may use `tape` itself.
  irdl.operation @tape_of_thread {
    %ptr = irdl.is !llvm.ptr
    irdl.operands(tape: %ptr)
    irdl.results(own: %ptr)
  }

  // Numbers an event, counting on from the last one of any thread that shares the tape.
  irdl.operation @take_turn {
    %ptr = irdl.is !llvm.ptr
    %i64 = irdl.is i64
    irdl.operands(tape: %ptr)
    irdl.results(turn: %i64)
  }

  // Waits until all later turns have been given back, and gives back this one.
  irdl.operation @give_back_turn {
    %ptr = irdl.is !llvm.ptr
    %i64 = irdl.is i64
    irdl.operands(tape: %ptr, turn: %i64)
  }

  // Adds a derivative to the cell at a pointer, or at some indices of a memref. Such sums may be made in any order.
  //
  // This op, loads and stores may carry `cotan.array`, a name. Within a function, those of different names never overlap.
  irdl.operation @accumulate {
    %any = irdl.any
    %address = irdl.any
    %index = irdl.is index
    irdl.operands(value: %any, address: %address, indices: variadic %index)
  }

  // A thread may put off an atomic sum marked `cotan.deferrable` until it next waits for others, or meets this op for
  // the same cell. Where no sum is put off, it does nothing.
  irdl.operation @settle {
    %any = irdl.any
    %index = irdl.is index
    irdl.operands(address: %any, indices: variadic %index)
  }

  // Directly within an `scf.parallel`: if `condition` holds, the loop must run on one thread.
  irdl.operation @serial_if {
    %i1 = irdl.is i1
    irdl.operands(condition: %i1)
  }

  // `derivative * partial`, but exactly zero where `derivative` is zero. Floats, or vectors of them.
  irdl.operation @strong_mul {
    %type = irdl.any
    irdl.operands(derivative: %type, partial: %type)
    irdl.results(product: %type)
  }

  // `value`, with the derivative of `like`.
  irdl.operation @with_derivative {
    %type = irdl.any
    irdl.operands(value: %type, like: %type)
    irdl.results(result: %type)
  }

  // Whether a float changes with the inputs of a request: in forward mode, whether its tangent is not zero, and in
  // reverse mode, whether it is active. With `at_any_order`, both modes ask the latter. Outside any derivative it is false.
  irdl.operation @varies {
    %any = irdl.any
    %i1 = irdl.is i1
    irdl.operands(value: %any)
    irdl.results(varies: %i1)
  }

  // `value`. If `condition` holds, a tie has cut off a derivative in it, which is a fault with this `message` if it
  // depends on the inputs. Reverse mode knows that only if it is marked `certain`, and otherwise gives it a NaN adjoint,
  // which holds the number `tie`. It is a fault if that is found in the gradient.
  irdl.operation @cut_off {
    %type = irdl.any
    %i1 = irdl.is i1
    %string = irdl.base "#builtin.string"
    irdl.operands(value: %type, condition: %i1)
    irdl.attributes {"message" = %string}
    irdl.results(result: %type)
  }

  // If `condition` holds, reports `message` at this op's location through `cotan_error`, and does not return.
  irdl.operation @fault {
    %i1 = irdl.is i1
    %string = irdl.base "#builtin.string"
    irdl.operands(condition: %i1)
    irdl.attributes {"message" = %string}
  }

  // Promises that `pointer` addresses at least `bytes` bytes, which gives it an extent for cloning and copying.
  irdl.operation @size_hint {
    %ptr = irdl.base "!llvm.ptr"
    %i64 = irdl.is i64
    irdl.operands(pointer: %ptr, bytes: %i64)
  }
}
