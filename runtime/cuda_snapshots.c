/* The state of a checkpointed loop that lies in CUDA's memory.
 *
 * Nothing tells which bytes a kernel touches, so the unit is a whole allocation. One on the device is copied there. One
 * that the host can reach is left to first_touch.c, which also sees the host's own stores to it.
 */
#include "checkpoint.h"
#include "cuda_calls.h"

struct copy {
  struct copy *next;
  struct allocation *of;
  void *contents;
};

static void *copy_of(struct loop *loop, struct tape *tape, struct allocation *allocation) {
  hold(tape, allocation->size, loop->failure);
  void *contents = __cotan_cuda_scratch(allocation->size);
  __cotan_tape_defer(tape, contents, __cotan_cuda_free, loop->failure);
  __cotan_cuda_copy(contents, allocation->start, allocation->size);
  return contents;
}

/* What the loop only reads has its original contents in every snapshot but the one from after the loop. */
static void *save(struct loop *loop, struct tape *tape) {
  struct copy *copies = NULL;
  for (struct allocation *each = loop->allocations; each; each = each->next) {
    if (!each->original || !(each->is_written || (loop->final && loop->final->tape == tape))) continue;
    struct copy *copy = from(loop, tape, sizeof *copy);
    *copy = (struct copy){copies, each, copy_of(loop, tape, each)};
    copies = copy;
  }
  return copies;
}

static void restore(struct loop *loop, void *copies) {
  for (struct allocation *each = loop->allocations; each; each = each->next) {
    struct copy *copy = copies;
    while (copy && copy->of != each) copy = copy->next;
    if (each->original) __cotan_cuda_copy(each->start, copy ? copy->contents : each->original, each->size);
  }
}

static const struct device cuda = {__cotan_cuda_wait, save, restore};

static struct allocation *add(struct loop *loop, struct allocation found) {
  struct allocation *allocation = from(loop, loop->log, sizeof *allocation);
  *allocation = found;
  allocation->next = loop->allocations;
  loop->allocations = allocation;
  if (found.is_on_device) allocation->original = copy_of(loop, loop->log, allocation);
  __cotan_tape_defer(loop->log, allocation, __cotan_cuda_unlist_state, loop->failure);
  __cotan_cuda_list_state(allocation);
  return allocation;
}

/* As `__cotan_note`, for memory of any kind. A kernel's pointer comes with a negative size. */
void __cotan_cuda_note(struct loop *loop, char *address, i64 size, bool writes) {
  if (!address || !size) return;
  struct allocation *known = loop->allocations, found;
  while (known && (u64)(address - known->start) >= known->size) known = known->next;
  if (known && known->is_written >= writes) return;
  if (!known && !__cotan_cuda_find_allocation(address, &found)) {
    if (size < 0) __cotan_fault("error: a kernel in a checkpointed loop is given memory that is not from CUDA, and so has "
                                "no known extent; allocate it with cudaMalloc or cudaMallocManaged");
    return __cotan_note(loop, address, size, writes);
  }
  loop->device = &cuda;
  __cotan_cuda_wait();
  /* A step's own allocations have been excluded, and so count as noted. */
  if (!known && !(__cotan_is_noted(loop, found.start) && __cotan_is_noted(loop, found.start + found.size - 1)))
    known = add(loop, found);
  struct allocation *whole = known ?: &found;
  if (!whole->is_on_device) __cotan_note(loop, whole->start, whole->size, writes);
  if (known && known->is_on_device && writes) loop->device_bytes += known->size;
  whole->is_written |= writes;
}
