// Runs a call so that a fault returns from it, instead of ending the process. It is in C++ since C cannot catch.
extern "C" {
#include "../tape.h"

// Declared here with room for any processor's jmp_buf.
struct jump {
  alignas(16) u64 registers[64];
};
__attribute__((returns_twice)) int _setjmp(jump *) noexcept;
[[noreturn]] void _longjmp(jump *, int) noexcept;

struct guarded_call : guard {
  jump back;
};

// An exception could not pass through Python.
static NO_INLINE void call_catching(void (*entry)(void *), void *frame) {
  try {
    return entry(frame);
  } catch (...) {
  }
  __cotan_fault("error: a C++ exception left the compiled code; catch it there");
}

const char *__cotan_guard(void (*entry)(void *), void *frame) {
  thread *own = __cotan_start_thread();
  if (!own) return entry(frame), nullptr;
  guarded_call call;
  call.tapes = nullptr;
  call.message = nullptr;
  guard *outer = own->guard;
  own->guard = &call;
  if (!_setjmp(&call.back)) call_catching(entry, frame);
  own->guard = outer;
  // After a fault nobody else can destroy the live tapes. Otherwise they are the caller's, as in split mode.
  while (tape *live = call.tapes) call.message ? __cotan_tape_destroy(live) : __cotan_unlist_tape(live);
  return call.message;
}

// A thread that the program itself started has no guard, and faults as an object does.
COLD void __cotan_fault(const char *message) {
  thread *own = __cotan_start_thread();
  if (own && own->guard) {
    own->guard->message = message;
    _longjmp(&static_cast<guarded_call *>(own->guard)->back, 1);
  }
  cotan_error(message);
  exit(1);
}
}
