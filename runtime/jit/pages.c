/* The allocator of the arrays that traced code returns. */
#include <sys/mman.h>

#include "../runtime.h"

enum { HUGE_PAGE = 2 << 20 };

/* A large block is often new to the process, and faulting it in by small pages takes longer than computing it. */
void *__cotan_malloc_in_huge_pages(u64 bytes) {
  /* From 32 MiB, malloc maps each block anew. Its ends would lie in hundreds of small pages. */
  bool is_mapped = bytes >= 32 << 20 && bytes < 1ull << 62;
  void *block = is_mapped ? aligned_alloc(HUGE_PAGE, bytes = (bytes + HUGE_PAGE - 1) & -HUGE_PAGE) : malloc(bytes);
  if (block && bytes >= 4 << 20) madvise((void *)((u64)block & -4096), bytes, MADV_HUGEPAGE);
  return block;
}
