/* Shadows that cotan owns. contexts.c finds them, and lifetimes.c follows the memory that they belong to. */
#pragma once
#include "runtime.h"

struct window {
  struct window *next;
  u64 start, size; /* the program's addresses */
  char *memory;
  u64 slack; /* before and after the shadows of each direction, for an array that lies across an end */
  u64 span;  /* of one direction */
};

/* A pointer whose shadow the program may follow itself. */
struct link {
  struct link *next;
  void **place, *target;
};

/* `place` held `pointer` when `slot`, its shadow, was given `shadow`. With no place, it is a block of `size` bytes. */
struct loan {
  char **place, **slot, *pointer, *shadow;
  u64 size;
  i64 direction;
  void (*release)(void *); /* of a block's shadow, while that may still turn out to be the context's alone */
};

struct range {
  u64 start, size;
};

/* Memory that a derivative has freed, and whose shadow holds a gradient. */
struct retained {
  struct retained *next;
  void *memory;
  void (*release)(void *);
};

struct context {
  struct context *next;
  struct window *windows;
  struct link *links;
  i64 lock, width;
  struct loan *loans; /* a hash table, by slot and shadow */
  u64 loan_count, loan_room;
  i64 loan_lock;
  u64 seen[64]; /* recent addresses near which there is memory, in units of LEAST_REACH and from 1 */
  i64 running; /* derivatives */
  struct range stale[64]; /* new memory, whose shadows are to be cleared */
  u64 stale_count;
  struct retained *retained;
  struct loan *adopted; /* blocks whose shadows are to move into the windows, by the address of those */
  u64 adopted_count;
};

extern struct context *__cotan_contexts;
extern i64 __cotan_contexts_lock;

/* contexts.c */
void *__cotan_context_find(struct context *context, void *address, i64 direction, void *stored);
bool __cotan_context_owns(struct context *context, const char *shadow);
/* Whether memory that the program may have freed is there, with this pointer in it. */
bool __cotan_holds_pointer(char **place, char *pointer);
/* Moves the loans to a table of another size. With `checks`, it ends those that are out of date. */
void __cotan_rebuild_loans(struct context *context, u64 room, bool checks);

/* lifetimes.c. Clears the stale shadows of the memory at an address, or of all if that is null. */
void __cotan_clear_stale(struct context *context, const void *address);
void __cotan_release_retained(struct context *context);

static inline struct window *window_of(struct context *context, u64 address) {
  struct window *window = LOAD(&context->windows, ACQUIRE);
  while (window && address - window->start >= window->size) window = window->next;
  return window;
}

static inline char *shadow_in(struct window *window, u64 address, i64 direction) {
  return window->memory + direction * window->span + window->slack + (address - window->start);
}
