/* The size of memory whose release a tape has deferred. */
#include <malloc.h>

#include "tape.h"

/* The C++ library's own `delete` takes memory from malloc. One that the program has replaced may not. */
static bool is_standard_delete(void (*release)(void *)) {
  struct { const char *file; void *others[3]; } found;
  __attribute__((weak)) int dladdr(const void *, void *);
  /* The lowest bit is the answer. Looking it up takes long. */
  static u64 known[8];
  u64 *slot = &known[(u64)release / 16 % 8], answer = LOAD(slot, RELAXED);
  if (answer >> 1 != (u64)release) {
    bool is_found = dladdr && dladdr(release, &found);
    answer = (u64)release << 1 | (is_found && (strstr(found.file, "/libstdc++.so") || strstr(found.file, "/libc++")));
    STORE(slot, answer, RELAXED);
  }
  return answer & 1;
}

u64 __cotan_size_of_block(void *memory, void (*release)(void *)) {
  return release == free || is_standard_delete(release) ? malloc_usable_size(memory) : 0;
}
