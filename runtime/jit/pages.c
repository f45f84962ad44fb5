/* The allocator of the arrays that traced code returns. */
#include <sys/mman.h>

#include "../runtime.h"

/* A large block is often new to the process, and faulting it in by small pages takes longer than computing it. */
void *__cotan_malloc_in_huge_pages(u64 bytes) {
  void *block = malloc(bytes);
  if (block && bytes >= 4 << 20) madvise((void *)((u64)block & -4096), bytes, MADV_HUGEPAGE);
  return block;
}
