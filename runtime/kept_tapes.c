/* A reverse sweep sums into the shadows that lie on its tape. One that is to keep the tape puts it back as it was. */
#include "tape.h"

struct saved {
  struct saved *next;
  struct tape *tape; /* if these are the first bytes of a tape, with its fields below */
  struct deferred *deferred;
  char *cursor, *end, *place;
  u64 size;
  char bytes[];
};

static struct saved *save_bytes(struct saved *next, char *place, u64 size) {
  struct saved *saved = malloc(sizeof *saved + size);
  if (!saved) __cotan_fault("error: out of memory for the copy of a tape that is to be kept");
  *saved = (struct saved){.next = next, .place = place, .size = size};
  memcpy(saved->bytes, place, size);
  return saved;
}

static struct saved *save_tape(struct saved *saved, struct tape *tape) {
  for (struct place *place = tape->places; place; place = place->next) saved = save_tape(saved, place->tape);
  for (struct chunk *chunk = tape->used; chunk; chunk = chunk->next)
    saved = save_bytes(saved, chunk->space, chunk->size);
  saved = save_bytes(saved, tape->first_space, sizeof tape->first_space);
  saved->tape = tape, saved->deferred = tape->deferred, saved->cursor = tape->cursor, saved->end = tape->end;
  return saved;
}

NO_INLINE struct saved *__cotan_tape_save(struct tape *tape) { return save_tape(NULL, tape); }

NO_INLINE void __cotan_tape_restore(struct saved *saved) {
  for (struct saved *next; saved; saved = next) {
    struct tape *tape = saved->tape;
    for (struct deferred *call; tape && (call = tape->deferred) != saved->deferred; call->release(call->memory))
      tape->deferred = call->next;
    if (tape) tape->cursor = saved->cursor, tape->end = saved->end, tape->copies = NULL, tape->recycled = NULL;
    memcpy(saved->place, saved->bytes, saved->size);
    next = saved->next;
    free(saved);
  }
}

/* Ends a first half that gets no reverse sweep. Its handle starts with the tape. */
PUBLIC void __cotan_tape_drop(struct tape **handle) {
  if (handle) __cotan_tape_destroy(*handle);
}
