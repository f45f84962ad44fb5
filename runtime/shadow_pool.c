/* The pool of a forward-mode request: shadows of heap memory that a global may still hold when it ends. */
#include "runtime.h"

/* A ring of blocks, each with its header just before it. The pool is a header too. */
struct header {
  struct header *next, *previous;
  union {
    void *memory; /* what malloc gave */
    i64 lock;     /* of the pool */
  };
};

void __cotan_shadow_pool_start(struct header *pool) { *pool = (struct header){pool, pool}; }

NO_INLINE void *__cotan_shadow_pool_alloc(struct header *pool, u64 bytes, u64 alignment) {
  u64 extra = sizeof(struct header) + alignment;
  char *memory = malloc(saturating_sum(bytes, extra));
  if (!memory) __cotan_fault("error: out of memory for a shadow");
  char *block = memory + extra - ((u64)memory + extra) % alignment;
  struct header *header = (struct header *)block - 1;
  spin_lock(&pool->lock);
  *header = (struct header){pool->next, pool, {memory}};
  pool->next->previous = header;
  pool->next = header;
  spin_unlock(&pool->lock);
  return block;
}

NO_INLINE void __cotan_shadow_pool_free(struct header *pool, void *block) {
  if (!block) return;
  struct header *header = (struct header *)block - 1;
  spin_lock(&pool->lock);
  header->previous->next = header->next;
  header->next->previous = header->previous;
  spin_unlock(&pool->lock);
  free(header->memory);
}

void __cotan_shadow_pool_end(struct header *pool) {
  while (pool->next != pool) __cotan_shadow_pool_free(pool, pool->next + 1);
}
