/* The allocator of the arrays that traced code returns. */
#include <malloc.h>
#include <sys/mman.h>

#include "../runtime.h"

/* From MAPPED bytes, malloc maps each block anew. */
enum { HUGE_PAGE = 2 << 20, MAPPED = 32 << 20, MOST_KEPT = 128 << 20 };

/* The last such result to be dropped. The next call often wants one like it, which the kernel would have to clear. */
static void *spare;

void __cotan_free_result(void *block) {
  u64 size = malloc_usable_size(block);
  free(size >= MAPPED && size <= MOST_KEPT ? __atomic_exchange_n(&spare, block, __ATOMIC_ACQ_REL) : block);
}

/* A large block is often new to the process, and faulting it in by small pages takes longer than computing it. */
void *__cotan_malloc_in_huge_pages(u64 bytes) {
  bool is_mapped = bytes >= MAPPED && bytes < 1ull << 62;
  void *block = is_mapped ? __atomic_exchange_n(&spare, NULL, __ATOMIC_ACQ_REL) : NULL;
  if (block && malloc_usable_size(block) - bytes <= bytes / 8) return block;
  free(block);
  /* Unless it is aligned, its ends lie in hundreds of small pages. */
  block = is_mapped ? aligned_alloc(HUGE_PAGE, bytes = (bytes + HUGE_PAGE - 1) & -HUGE_PAGE) : malloc(bytes);
  if (block && bytes >= 4 << 20) madvise((void *)((u64)block & -4096), bytes, MADV_HUGEPAGE);
  return block;
}
