/* Shadows of temporary heap arrays. The reverse sweep uses one only between the mirror images of its primal's `free`
 * and `malloc`, so arrays that never live at once can share one. The tape keeps the memory. */
#include "tape.h"

enum { ALIGNMENT = 16, MOST_TRIED = 256 };

/* Just before the shadow. */
struct recycled {
  struct recycled *next;
  u64 size;
};

NO_INLINE void *__cotan_recycled_take(struct tape *tape, u64 size, const char *failure) {
  struct recycled **link = &tape->recycled, *block;
  tape->last_taken = 0;
  for (u64 tried = 0; (block = *link) && tried < MOST_TRIED; link = &block->next, tried++) {
    if (size > block->size || size < block->size / 2) continue;
    *link = block->next;
    return block + 1;
  }
  block = __cotan_tape_bump(tape, saturating_sum(sizeof *block, size), ALIGNMENT, failure);
  block->size = tape->last_taken = size;
  return block + 1;
}

NO_INLINE void __cotan_recycled_give(struct tape *tape, void *shadow) {
  if (!shadow) return;
  struct recycled *block = (struct recycled *)shadow - 1;
  block->next = tape->recycled;
  tape->recycled = block;
}

/* Of what later arrays have left in it. */
NO_INLINE void __cotan_recycled_clear(void *shadow) {
  if (shadow) memset(shadow, 0, ((struct recycled *)shadow - 1)->size);
}
