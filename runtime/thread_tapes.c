/* The tapes that threads use in place of one that they share, and the count by which they take turns. */
#include <pthread.h>
#include <sched.h>

#include "tape.h"

static struct place *find_place(struct tape *shared, u64 holder) {
  struct place *place = LOAD(&shared->places, ACQUIRE);
  while (place && LOAD(&place->holder, RELAXED) != holder) place = place->next;
  return place;
}

/* Deferred until the shared tape is destroyed. The chunks stay, and count towards the size of that tape in its pool. */
static void vacate_place(void *address) {
  struct place *place = address;
  __cotan_empty_tape(place->tape);
  place->tape->owner->bytes += place->tape->bytes - place->counted;
  place->counted = place->tape->bytes;
  place->holder = 0;
}

/* Gives `thread` a vacant place, or a new one. */
static NO_INLINE struct place *take_place(struct tape *shared, u64 thread, const char *failure) {
  enum { CACHE_LINE = 64 };
  spin_lock(&__cotan_list_lock);
  struct place *place = find_place(shared, 0);
  if (!place) {
    place = calloc(1, CACHE_LINE);
    if (!place || !(place->tape = calloc(1, sizeof(struct tape)))) {
      spin_unlock(&__cotan_list_lock);
      __cotan_fault(failure);
    }
    place->tape->owner = shared;
    place->next = LOAD(&shared->places, RELAXED);
    STORE(&shared->places, place, RELEASE);
  }
  STORE(&place->holder, thread, RELAXED);
  rewind_tape(place->tape);
  /* The record goes in the thread's first space, so that nothing can fault while the lock is held. */
  struct deferred *call = __cotan_tape_bump(place->tape, sizeof *call, 8, failure);
  *call = (struct deferred){shared->deferred, place, vacate_place};
  shared->deferred = call;
  spin_unlock(&__cotan_list_lock);
  return place;
}

struct tape *__cotan_tape_of_thread(struct tape *tape, const char *failure) {
  u64 thread = (u64)pthread_self();
  struct place *place = find_place(shared_tape(tape), thread);
  return (place ? place : take_place(shared_tape(tape), thread, failure))->tape;
}

u64 __cotan_take_turn(struct tape *tape) { return __atomic_fetch_add(&shared_tape(tape)->turns, 1, __ATOMIC_ACQ_REL); }

/* Spins briefly, and then yields, since the thread whose turn it is may be waiting for this one's core. */
void __cotan_give_back_turn(struct tape *tape, u64 turn) {
  u64 *turns = &shared_tape(tape)->turns;
  for (u64 tries = 0; LOAD(turns, ACQUIRE) != turn + 1; tries++)
    if (tries >= 1000) sched_yield();
  STORE(turns, turn, RELEASE);
}
