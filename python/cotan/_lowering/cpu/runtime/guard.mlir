// Only for the JIT: runs a call so that a fault returns from it, instead of ending the process.

!guard = !llvm.struct<(
  ptr,  // 0 the tapes that the call has made and not yet destroyed (see tape.mlir)
  ptr,  // 1 the message of the fault
  array<64 x i64>  // 2 room for any platform's jmp_buf
)>
// The last field of a thread's state is its innermost guard.
!thread = !llvm.struct<(ptr, i64, i64, ptr)>

llvm.func @_setjmp(!llvm.ptr) -> i32 attributes {passthrough = ["returns_twice"]}
llvm.func @_longjmp(!llvm.ptr, i32) attributes {passthrough = ["noreturn"]}
llvm.func @__cotan_start_thread() -> !llvm.ptr
llvm.func @__cotan_tape_destroy(!llvm.ptr)
llvm.func @__cotan_unlist_tape(!llvm.ptr)
llvm.func @cotan_error(!llvm.ptr)
llvm.func @exit(i32)
llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @__cxa_begin_catch(!llvm.ptr) -> !llvm.ptr
llvm.func @__cxa_end_catch()

llvm.mlir.global private constant @__cotan_escaped("error: a C++ exception left the compiled code; catch it there\00")

// Calls `entry(frame)`, and makes a fault of an exception, which could not pass through Python.
llvm.func internal @__cotan_catch(%entry: !llvm.ptr, %frame: !llvm.ptr) attributes {personality = @__gxx_personality_v0} {
  %any_type = llvm.mlir.zero : !llvm.ptr
  llvm.invoke %entry(%frame) to ^returned unwind ^thrown : !llvm.ptr, (!llvm.ptr) -> ()
^returned:
  llvm.return
^thrown:
  %caught = llvm.landingpad (catch %any_type : !llvm.ptr) : !llvm.struct<(ptr, i32)>
  %exception = llvm.extractvalue %caught[0] : !llvm.struct<(ptr, i32)>
  llvm.call @__cxa_begin_catch(%exception) : (!llvm.ptr) -> !llvm.ptr
  llvm.call @__cxa_end_catch() : () -> ()
  %message = llvm.mlir.addressof @__cotan_escaped : !llvm.ptr
  llvm.call @__cotan_fault(%message) : (!llvm.ptr) -> ()
  llvm.unreachable
}

// Calls `entry(frame)`. Returns null, or the message of the fault that ended it.
llvm.func @__cotan_guard(%entry: !llvm.ptr, %frame: !llvm.ptr) -> !llvm.ptr {
  %null = llvm.mlir.zero : !llvm.ptr
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i64
  %guard = llvm.alloca %one x !guard {alignment = 16} : (i64) -> !llvm.ptr
  %thread = llvm.call @__cotan_start_thread() : () -> !llvm.ptr
  %has_state = llvm.icmp "ne" %thread, %null : !llvm.ptr
  cf.cond_br %has_state, ^guarded, ^unguarded
^unguarded:
  llvm.call %entry(%frame) : !llvm.ptr, (!llvm.ptr) -> ()
  llvm.return %null : !llvm.ptr

^guarded:
  %message_at = llvm.getelementptr %guard[0, 1] : (!llvm.ptr) -> !llvm.ptr, !guard
  %jump = llvm.getelementptr %guard[0, 2] : (!llvm.ptr) -> !llvm.ptr, !guard
  %innermost_at = llvm.getelementptr %thread[0, 3] : (!llvm.ptr) -> !llvm.ptr, !thread
  %outer = llvm.load %innermost_at : !llvm.ptr -> !llvm.ptr
  llvm.store %null, %guard : !llvm.ptr, !llvm.ptr
  llvm.store %null, %message_at : !llvm.ptr, !llvm.ptr
  llvm.store %guard, %innermost_at : !llvm.ptr, !llvm.ptr
  %jumped = llvm.call @_setjmp(%jump) : (!llvm.ptr) -> i32
  %is_first_return = arith.cmpi eq, %jumped, %zero : i32
  scf.if %is_first_return {
    llvm.call @__cotan_catch(%entry, %frame) : (!llvm.ptr, !llvm.ptr) -> ()
  }
  llvm.store %outer, %innermost_at : !llvm.ptr, !llvm.ptr

  // After a fault nobody else can destroy the live tapes. Otherwise they are the caller's, as in split mode.
  %message = llvm.load volatile %message_at : !llvm.ptr -> !llvm.ptr
  %faulted = llvm.icmp "ne" %message, %null : !llvm.ptr
  %none = scf.while : () -> !llvm.ptr {
    %tape = llvm.load volatile %guard : !llvm.ptr -> !llvm.ptr
    %more = llvm.icmp "ne" %tape, %null : !llvm.ptr
    scf.condition(%more) %tape : !llvm.ptr
  } do {
  ^bb0(%tape: !llvm.ptr):
    scf.if %faulted {
      llvm.call @__cotan_tape_destroy(%tape) : (!llvm.ptr) -> ()
    } else {
      llvm.call @__cotan_unlist_tape(%tape) : (!llvm.ptr) -> ()
    }
    scf.yield
  }
  llvm.return %message : !llvm.ptr
}

// Replaces the one in fault.mlir. A thread that the program itself started has no guard, and faults as an object does.
llvm.func @__cotan_fault(%message: !llvm.ptr) attributes {no_inline, passthrough = ["cold", "noreturn"]} {
  %null = llvm.mlir.zero : !llvm.ptr
  %one = arith.constant 1 : i32
  %thread = llvm.call @__cotan_start_thread() : () -> !llvm.ptr
  %has_state = llvm.icmp "ne" %thread, %null : !llvm.ptr
  cf.cond_br %has_state, ^find_guard, ^unguarded
^find_guard:
  %innermost_at = llvm.getelementptr %thread[0, 3] : (!llvm.ptr) -> !llvm.ptr, !thread
  %guard = llvm.load %innermost_at : !llvm.ptr -> !llvm.ptr
  %is_guarded = llvm.icmp "ne" %guard, %null : !llvm.ptr
  cf.cond_br %is_guarded, ^jump, ^unguarded
^jump:
  %message_at = llvm.getelementptr %guard[0, 1] : (!llvm.ptr) -> !llvm.ptr, !guard
  %jump = llvm.getelementptr %guard[0, 2] : (!llvm.ptr) -> !llvm.ptr, !guard
  llvm.store %message, %message_at : !llvm.ptr, !llvm.ptr
  llvm.call @_longjmp(%jump, %one) : (!llvm.ptr, i32) -> ()
  llvm.unreachable
^unguarded:
  llvm.call @cotan_error(%message) : (!llvm.ptr) -> ()
  llvm.call @exit(%one) : (i32) -> ()
  llvm.unreachable
}
