/* Follows the heap memory that a step of a checkpointed loop allocates, and that may outlive the step.
 *
 * Snapshots hold addresses of such blocks, and adjoints gather in their shadows. So while a snapshot or a segment's end
 * refers to a block, it is pinned, and a step that runs again gets the same block back. Others come and go as usual.
 */
#include <malloc.h>
#include <search.h>

#include "checkpoint.h"

static int order(u64 a, u64 b) { return (a > b) - (a < b); }
static int by_serial(const void *a, const void *b) { return order(((struct block *)a)->serial, ((struct block *)b)->serial); }
static int by_address(const void *a, const void *b) {
  return order((u64)((struct block *)a)->address, (u64)((struct block *)b)->address);
}

static void put(struct block **list, struct block *block) {
  if ((block->next = *list)) block->next->link = &block->next;
  *(block->link = list) = block;
}

static void take(struct block *block) {
  if (block->link && (*block->link = block->next)) block->next->link = block->link;
  block->link = NULL;
}

static void forget(struct loop *loop, struct block *block) {
  take(block);
  tdelete(block, &loop->by_serial, by_serial);
  if (block->address) tdelete(block, &loop->by_address, by_address);
  free(block);
}

static void release_if_unused(struct loop *loop, struct block *block) {
  if (block->is_live || block->pins) return;
  if (block->release && !(block->flags & IS_IN_CONTEXT)) block->release(block->address);
  forget(loop, block);
}

static void set_live(struct loop *loop, struct block *block, bool is_live) {
  loop->live_bytes += (is_live - block->is_live) * block->size;
  block->is_live = is_live;
  take(block);
  if (is_live) put(&loop->live, block);
}

/* The others are shadows that hold nothing but adjoints. */
static bool is_state(struct block *block) { return !(block->flags & IS_SHADOW) || block->flags & HAS_STRUCTURE; }

/* Comes before each allocation: the block to use in its place, or null. */
void *__cotan_block_again(struct loop *loop) {
  struct block key = {.serial = ++loop->serial}, **found = tfind(&key, &loop->by_serial, by_serial);
  if (!found) return NULL;
  struct block *block = loop->newest = *found;
  set_live(loop, block, true);
  if (is_state(block)) memset(block->address, 0, block->size);
  return block->address;
}

/* Comes after an allocation that had no such block. The shadows of a block follow it directly. */
void __cotan_block_add(struct loop *loop, char *address, u64 size, u64 flags) {
  bool is_shadow = flags & IS_SHADOW;
  if (!address) return (void)(loop->newest = is_shadow ? loop->newest : NULL);
  struct block *block = malloc(sizeof *block);
  if (!block) __cotan_fault(loop->failure);
  *block = (struct block){loop->serial, address, size, flags & IS_OURS ? free : NULL, flags};
  if (!tsearch(block, &loop->by_serial, by_serial) || !tsearch(block, &loop->by_address, by_address))
    __cotan_fault(loop->failure);
  if (is_shadow && loop->newest) loop->newest->shadow = block;
  set_live(loop, loop->newest = block, true);
  __cotan_exclude(loop, address, size);
}

void __cotan_block_asked(struct loop *loop, u64 size) {
  if (loop->newest) loop->newest->asked = size;
}

/* Stands for `malloc_usable_size`, by which `realloc` decides whether to move. malloc may round up by more in one pass than
 * in another. */
u64 __cotan_block_room(struct loop *loop, char *address) {
  struct block key = {.address = address}, **found = tfind(&key, &loop->by_address, by_address);
  return found && (*found)->asked ? (*found)->asked : malloc_usable_size(address);
}

/* A shadow that the caller never sees. */
void *__cotan_block_shadow(struct loop *loop, void *primal, u64 size) {
  void *shadow = primal ? aligned_alloc(64, (size + 64) & -64) : NULL;
  if (primal && !shadow) __cotan_fault(loop->failure);
  return shadow ? memset(shadow, 0, size) : NULL;
}

/* Comes in place of each free. Gives the tape on which the free is still to be deferred, or null. Outside the loop that is
 * `tape`. Memory from before the loop is freed once, when all is done. */
struct tape *__cotan_block_free(struct loop *loop, struct tape *tape, char *address, void (*release)(void *)) {
  if (!loop) return tape;
  struct block key = {.address = address}, **found = tfind(&key, &loop->by_address, by_address);
  if (!found) return address && !loop->is_reversing ? loop->tape : NULL;
  for (struct block *block = *found, *shadow; block; block = shadow) {
    shadow = block->shadow;
    block->release = block->release ?: release;
    set_live(loop, block, false);
    if (!loop->is_taping) {
      release_if_unused(loop, block);
      continue;
    }
    put(&loop->dying, block);
    hold(loop->segment, block->size, loop->failure);
  }
  return NULL;
}

/* Those that a segment freed, now that it has been reversed. */
void __cotan_release_dying(struct loop *loop) {
  for (struct block *block; (block = loop->dying);) {
    take(block);
    release_if_unused(loop, block);
  }
}

struct pins __cotan_pin_blocks(struct loop *loop, struct tape *tape) {
  struct pins pins = {.serial = loop->serial};
  for (struct block *block = loop->live; block; block = block->next) pins.count++;
  if (!pins.count) return pins;
  struct pin *pin = pins.each = malloc(pins.count * sizeof *pin);
  if (!pin) __cotan_fault(loop->failure);
  for (struct block *block = loop->live; block; block = block->next, pin++) {
    *pin = (struct pin){block};
    block->pins++;
    if (!tape) continue;
    hold(tape, block->size + sizeof *pin, loop->failure);
    if (is_state(block)) pin->contents = memcpy(from(loop, tape, block->size), block->address, block->size);
  }
  return pins;
}

void __cotan_restore_blocks(struct loop *loop, const struct pins *pins, bool with_shadows) {
  for (struct block *block; (block = loop->live);) {
    set_live(loop, block, false);
    release_if_unused(loop, block);
  }
  loop->serial = pins->serial;
  for (struct pin *pin = pins->each; pin < pins->each + pins->count; pin++) {
    set_live(loop, pin->block, true);
    if (pin->contents && (with_shadows || !(pin->block->flags & IS_SHADOW)))
      memcpy(pin->block->address, pin->contents, pin->block->size);
  }
}

void __cotan_unpin_blocks(struct loop *loop, struct pins *pins) {
  for (struct pin *pin = pins->each; pin < pins->each + pins->count; pin++) {
    pin->block->pins--;
    release_if_unused(loop, pin->block);
  }
  free(pins->each);
  *pins = (struct pins){0};
}

/* The blocks that are still live are the program's. */
void __cotan_end_blocks(struct loop *loop) {
  __cotan_release_dying(loop);
  for (struct block *block; (block = loop->live); forget(loop, block))
    if (block->flags & IS_OURS) free(block->address);
}
