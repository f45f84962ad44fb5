/* A checkpointed loop whose schedule, and part of whose state, are found as it runs.
 *
 * schedule.c keeps its snapshots and decides what runs next, first_touch.c finds the memory that it overwrites, and
 * blocks.c follows what it allocates. _autodiff/tape/scheduled.py builds the code that calls them.
 *
 * A shadow in which the steps store addresses has two lives. Its *structure* is state like any other, and belongs to the
 * passes that run forwards. Its adjoints are set aside during those, and put back before each segment is reversed.
 */
#pragma once
#include "tape.h"

enum { PAGE_BYTES = 4096, PAGE_WORDS = PAGE_BYTES / 8, CACHED_PAGES = 2048 };

/* What is known of one page of the program's memory. Each mask has a bit for each byte of a word. */
struct page {
  u64 number;
  u8 noted[2][PAGE_WORDS];    /* bytes whose reads, and whose writes, need no more attention */
  u8 unlisted[2][PAGE_WORDS]; /* written and in no run yet: the program's, and those of shadows */
  bool is_whole[2], has_unlisted;
  char *original; /* what each byte held when it was first touched */
  struct page *next, *newer;
};

/* Adjacent bytes that the loop overwrites, within one page. */
struct run {
  struct run *next;
  char *address, *original;
  u32 size;
  bool is_shadow;
};

/* _autodiff/tape/state_log.py has the same numbers. */
enum { IS_SHADOW = 1, HAS_STRUCTURE = 2, IS_OURS = 4, IS_IN_CONTEXT = 8 };

struct block {
  u64 serial; /* counts the loop's allocations, so it is the same each time that a step runs */
  char *address;
  u64 size;
  void (*release)(void *);
  u64 flags, pins;
  u64 asked; /* the size that the program asked for */
  bool is_live;
  struct block *shadow; /* the first of its shadows, or the next */
  struct block *next, **link;
};

/* The blocks that were live at some step, which cannot be released while this lasts. */
struct pins {
  u64 count, serial;
  struct pin {
    struct block *block;
    char *contents;
  } *each;
};

struct snapshot {
  struct snapshot *previous;
  struct tape *tape; /* holds this, and all that it points to */
  i64 position;
  void *record; /* the loop's values, as compiled code has laid them out */
  u64 runs;
  char *contents; /* of that many runs */
  struct pins pins;
  void *on_device;
};

/* How to keep the part of the state that the host cannot reach (see cuda_snapshots.c). */
struct device {
  void (*wait)(void);
  void *(*save)(struct loop *loop, struct tape *tape);
  void (*restore)(struct loop *loop, void *saved);
};

struct loop {
  struct loop *next;
  struct tape *tape; /* that it was started on */
  const char *failure;

  i64 position;       /* how many steps lie behind the program's state */
  i64 steps;          /* in all; unknown while negative */
  i64 spacing;        /* of the snapshots of the first pass */
  i64 start, end;     /* of the segment to reverse next; all after it are done */
  i64 length, stride; /* of a full segment; of the run without a tape that is under way */
  u64 most_snapshots, snapshots;
  u64 step_bytes; /* the most tape that a step has taken, on average over a segment */
  bool is_periodic, is_automatic, is_reversing, is_taping, has_inner_loops;
  struct snapshot *latest, *in_use, *draft, *final;
  struct tape *segment, *log;
  char *adjoints; /* of the shadows that are part of the state, while steps run forwards */

  i64 lock;
  struct page **cache, *pages, *oldest_page;
  struct loop *watcher; /* only its pages are used (see watch.c) */
  void *page_tree;
  struct run *runs, **last_run;
  u64 run_count, run_bytes;

  const struct device *device;
  struct allocation *allocations;
  u64 device_bytes;

  u64 serial, live_bytes;
  void *by_serial, *by_address;
  struct block *live, *dying, *newest;
  struct pins at_start, at_end; /* of the segment */

  /* Of a fixed-point loop (see fixed_point_log.c). */
  i64 lanes;
  struct loop **shadow_logs;
  struct cells *touched;
};

static inline u64 bytes_in_use(void) { return __cotan_count_bytes(0); }
static inline void *from(struct loop *loop, struct tape *tape, u64 bytes) {
  void *__cotan_tape_alloc(struct tape *, u64, u64, const char *);
  return __cotan_tape_alloc(tape, bytes, 8, loop->failure);
}

/* budget.c */
void __cotan_make_room(struct tape *tape, const char *failure);
__attribute__((noreturn)) void __cotan_over_budget(const char *failure, const char *subject, struct tape *tape, u64 needed);

/* schedule.c: drops the snapshot that is needed least, if there is one to spare. */
bool __cotan_evict(struct loop *loop);

/* A fault at the loop's place. */
__attribute__((noreturn)) void __cotan_loop_fault(struct loop *loop, const char *cause);

/* first_touch.c */
void __cotan_start_log(struct loop *loop);
void __cotan_end_log(struct loop *loop);
void __cotan_note(struct loop *loop, char *address, u64 size, bool writes);
bool __cotan_is_noted(struct loop *loop, char *address);
void __cotan_exclude(struct loop *loop, char *address, u64 size);
bool __cotan_has_page(struct loop *loop, u64 number);
void __cotan_list_runs(struct loop *loop);
void __cotan_note_changed_reads(struct loop *loop);

/* blocks.c. With no tape, the contents of the blocks are not kept. */
struct pins __cotan_pin_blocks(struct loop *loop, struct tape *tape);
void __cotan_restore_blocks(struct loop *loop, const struct pins *pins, bool with_shadows);
void __cotan_unpin_blocks(struct loop *loop, struct pins *pins);
void __cotan_release_dying(struct loop *loop);
void __cotan_end_blocks(struct loop *loop);
