/* How compiled code reports a fault. The JIT has its own `__cotan_fault` and `__cotan_guard`, in jit/guard.cpp. */
#include <stdio.h>

#include "runtime.h"

PUBLIC void cotan_error(const char *message) {
  dprintf(2, "%s\n", message);
  exit(1);
}

SHARED COLD void __cotan_fault(const char *message) {
  cotan_error(message);
  exit(1);
}

INLINE void __cotan_fault_if(bool condition, const char *message) {
  if (condition) __cotan_fault(message);
}

const char *__cotan_guard(void (*entry)(void *), void *frame) {
  entry(frame);
  return NULL;
}
