/* The shadows of buffers that a `dup` argument owned, and that the function replaced. Each is checked and released
 * when its tape is destroyed, or later if the tape of an earlier split stage may still refer to it. */
#include "tape.h"

#include <malloc.h>

/* _models/llvm/replaced_buffers.py builds `handle`, and knows the first three members. */
struct replaced {
  void *shadow;
  u64 size;        /* 0 if it is not to be checked */
  u64 fingerprint; /* of its floats when it was replaced */
  void (*handle)(struct replaced *, bool releases); /* releases the shadow, or takes its fingerprint */
  struct replaced *next;                            /* while it waits for a stage */
};

struct kept {
  struct kept *next;
  void *shadow;
};

static const char NO_MEMORY[] = "error: out of memory for the tape";
/* The split stages that have allocated a caller's shadow and are not yet reversed, and the records that wait for them. */
PUBLIC u64 __cotan_open_stages;
PUBLIC struct replaced *__cotan_waiting_shadows;

/* Shared, since its address tells these records from a tape's other deferred calls. */
SHARED void __cotan_release_replaced(void *address) {
  struct replaced *record = address;
  record->handle(record, true);
  free(record);
}

static NO_INLINE void defer_all(struct tape *tape, struct replaced *record) {
  for (; record; record = record->next) __cotan_tape_defer(tape, record, __cotan_release_replaced, NO_MEMORY);
}

/* The caller passed this shadow itself, and so can still read and free it. It need not come from malloc. */
void __cotan_keep_shadow(struct tape *tape, void *shadow) {
  struct kept *kept = __cotan_tape_bump(tape, sizeof *kept, 8, NO_MEMORY);
  *kept = (struct kept){tape->kept, shadow};
  tape->kept = kept;
}

/* A negative `size` is minus the room in the primal's block. malloc may have rounded the shadow's up by less. */
void __cotan_replace_shadow(struct tape *tape, void *shadow, i64 size, void (*handle)(struct replaced *, bool)) {
  for (struct kept *kept = shared_tape(tape)->kept; kept; kept = kept->next)
    if (kept->shadow == shadow) return;
  if (size < 0) size = MIN((u64)-size, malloc_usable_size(shadow));
  struct replaced *record = malloc(sizeof *record);
  if (!record) __cotan_fault(NO_MEMORY);
  *record = (struct replaced){.shadow = shadow, .size = size, .handle = handle};
  handle(record, false);
  defer_all(tape, record);
}

/* Takes the records from a tape, and gives them as a list. */
static NO_INLINE struct replaced *take_replaced(struct tape *tape) {
  struct replaced *taken = NULL;
  for (struct deferred **link = &tape->deferred, *call; (call = *link);) {
    struct replaced *record = call->memory;
    if (call->release == __cotan_release_replaced) {
      *link = call->next;
      record->next = taken;
      taken = record;
    } else {
      link = &call->next;
    }
  }
  return taken;
}

void __cotan_open_stage(void) { __atomic_fetch_add(&__cotan_open_stages, 1, __ATOMIC_SEQ_CST); }

static struct replaced *take_waiting(void) {
  return __atomic_exchange_n(&__cotan_waiting_shadows, NULL, __ATOMIC_SEQ_CST);
}

static struct replaced *join(struct replaced *first, struct replaced *list) {
  for (struct replaced *next; first; first = next) {
    next = first->next;
    first->next = list;
    list = first;
  }
  return list;
}

/* Comes just before a tape is destroyed. `closed` is 1 if it is that of an open stage, and otherwise 0. */
NO_INLINE void __cotan_close_stage(struct tape *tape, u64 closed) {
  /* The list is taken first: no stage that opens after the count is read can refer to what is on it. */
  struct replaced *list = take_waiting();
  if (__atomic_fetch_sub(&__cotan_open_stages, closed, __ATOMIC_SEQ_CST) == closed) return defer_all(tape, list);
  list = join(take_replaced(tape), list);
  while (!__sync_bool_compare_and_swap(&__cotan_waiting_shadows, NULL, list)) list = join(take_waiting(), list);
}

/* Destroys a tape that an exception leaves behind. No reverse sweep has used up the seeds, so nothing is checked. */
COLD void __cotan_abandon_tape(struct tape *tape) {
  struct replaced *list = take_replaced(tape);
  for (struct replaced *record = list; record; record = record->next) record->size = record->fingerprint = 0;
  defer_all(tape, list);
  __cotan_close_stage(tape, 0);
  __cotan_tape_destroy(tape);
}
