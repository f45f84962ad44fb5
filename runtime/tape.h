/* The tape: a bump arena over chunks that grow geometrically. Each `failure` is the message for when memory runs out. */
#pragma once
#include "runtime.h"

struct chunk {
  struct chunk *next;
  u64 size;
  char space[];
};

/* A call that waits until its tape is destroyed. */
struct deferred {
  struct deferred *next;
  void *memory;
  void (*release)(void *);
};

/* Where a thread records in place of a tape that several share (see thread_tapes.c). */
struct place {
  struct place *next;
  struct tape *tape;
  u64 holder;  /* the thread that has it, or 0 */
  u64 counted; /* how many of its bytes the shared tape has counted */
};

struct tape {
  char *cursor; /* the next free byte, always a multiple of 8 */
  char *end;
  struct chunk *used;  /* newest first */
  struct chunk *spare; /* in the order of their last use */
  struct deferred *deferred;
  u64 growth;         /* the size of the next new chunk */
  u64 bytes;          /* in all chunks */
  struct tape *next;  /* in the pool, or in the list of a guarded call */
  struct tape **link; /* what points to it in the list of a guarded call */
  char first_space[4000];
  struct place *places; /* they stay with it in the pool */
  struct tape *owner;   /* in the tape of a thread, the shared one */
  u64 turns;
  struct copies *copies; /* see ranges.c */
  u64 last_taken;       /* the new bytes of its latest copy or recycled block */
  struct recycled *recycled; /* see recycled.c */
  struct kept *kept; /* the shadows that the caller passed itself (see replaced.c) */
  /* The rest is zero unless the tape has a budget or a checkpointed loop (see budget.c and checkpoint.h). */
  u64 budget;
  u64 charged; /* what it counts for against the budget */
  u64 held;    /* the part of that which is not its own, such as memory whose free is deferred */
  void (*make_room)(struct tape *tape, const char *failure);
  u64 (*size_of_block)(void *memory, void (*release)(void *));
  struct loop *loops;  /* those that were started on it */
  struct loop *within; /* the one that it belongs to */
  u64 needed;          /* the most that was in use beyond the budget, and the message from where that was */
  const char *needed_by;
  const char *notes; /* on the loops that could not be checkpointed, or null */
};

/* A call that a fault returns from (see jit/guard.cpp). */
struct guard {
  struct tape *volatile tapes; /* those that it has made and not yet destroyed */
  const char *volatile message;
};

struct thread {
  struct tape *pool;
  u64 pooled_tapes, pooled_bytes;
  struct guard *guard; /* the innermost */
};

extern i64 __cotan_list_lock;

/* The calling thread's state, made if need be. Null if there is no memory for it. */
struct thread *__cotan_start_thread(void);
struct tape *__cotan_tape_create(const char *failure);
void __cotan_tape_destroy(struct tape *tape);
void __cotan_unlist_tape(struct tape *tape);
/* Runs the deferred calls, and makes all chunks spare. */
void __cotan_empty_tape(struct tape *tape);
void *__cotan_tape_bump(struct tape *tape, u64 bytes, u64 alignment, const char *failure);
void __cotan_tape_defer(struct tape *tape, void *memory, void (*release)(void *), const char *failure);
/* 0 if it is not known. */
u64 __cotan_size_of_block(void *memory, void (*release)(void *));
/* Changes the bytes in use by all tapes that have a budget, and gives the new total. */
u64 __cotan_count_bytes(i64 change);
/* Whether a tape may grow by `growth` bytes, to `total`. */
bool __cotan_has_room(u64 growth, u64 total);

static inline struct tape *shared_tape(struct tape *tape) { return tape->owner ? tape->owner : tape; }

/* Counts bytes against the budget, if there is one. */
static inline void charge(struct tape *tape, i64 bytes, const char *failure) {
  struct tape *shared = shared_tape(tape);
  if (!shared->budget) return;
  __atomic_fetch_add(&tape->charged, bytes, __ATOMIC_RELAXED);
  if (__cotan_count_bytes(bytes) > shared->budget && bytes > 0) shared->make_room(shared, failure);
}

/* The same for memory that stays allocated for as long as the tape's contents. */
static inline void hold(struct tape *tape, u64 bytes, const char *failure) {
  tape->held += bytes;
  charge(tape, bytes, failure);
}

static inline void rewind_tape(struct tape *tape) {
  tape->cursor = tape->first_space;
  tape->end = tape->first_space + sizeof tape->first_space;
  tape->growth = 32 << 10;
  tape->kept = NULL;
  tape->copies = NULL;
  tape->recycled = NULL;
}
