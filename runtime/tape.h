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
/* Whether a tape may grow by `growth` bytes, to `total`. */
bool __cotan_has_room(u64 growth, u64 total);

static inline void rewind_tape(struct tape *tape) {
  tape->cursor = tape->first_space;
  tape->end = tape->first_space + sizeof tape->first_space;
  tape->growth = 32 << 10;
}
