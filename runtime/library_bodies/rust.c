/* Rust's default allocator, which is the C library's. */
#include <stddef.h>

#include "support.h"

enum { MALLOC_ALIGNMENT = 16 };
void *memalign(size_t, size_t);

INLINE void *__rust_alloc(size_t bytes, size_t alignment) {
  return alignment <= MALLOC_ALIGNMENT ? __builtin_malloc(bytes) : memalign(alignment, bytes);
}

INLINE void *__rust_alloc_zeroed(size_t bytes, size_t alignment) {
  if (alignment <= MALLOC_ALIGNMENT) return __builtin_calloc(bytes, 1);
  void *memory = memalign(alignment, bytes);
  return memory ? __builtin_memset(memory, 0, bytes) : NULL;
}

INLINE void __rust_dealloc(void *memory, size_t bytes, size_t alignment) { __builtin_free(memory); }

INLINE void *__rust_realloc(void *old, size_t old_bytes, size_t alignment, size_t bytes) {
  void *memory = __rust_alloc(bytes, alignment);
  if (!memory) return NULL;
  __builtin_memcpy(memory, old, old_bytes < bytes ? old_bytes : bytes);
  __builtin_free(old);
  return memory;
}

INLINE void __rust_no_alloc_shim_is_unstable_v2(void) {}
