/* Decides, as a checkpointed loop runs, where it takes its snapshots and which steps it tapes together.
 *
 * The first pass need not know its length. It spaces its snapshots evenly, and drops every other one when it has too many.
 * The reverse sweep then tapes and reverses one segment at a time, last first. To reach a segment it runs from the latest
 * snapshot, and places further ones as Griewank and Walther's Revolve does. Under a budget, the number of snapshots and
 * the length of a segment follow from the sizes seen so far.
 */
#include "checkpoint.h"

/* _autodiff/tape/scheduled.py has the same numbers. */
enum { IS_PERIODIC = 1, IS_AUTOMATIC = 2, HAS_LOG = 4, WATCHES = 8 };

static u64 divide_up(u64 a, u64 b) { return (a + b - 1) / b; }
static u64 budget_of(struct loop *loop) { return shared_tape(loop->tape)->budget; }

/* A tape that the loop destroys itself, whatever happens. */
static NO_INLINE struct tape *new_tape(struct loop *loop, u64 growth) {
  struct tape *tape = calloc(1, sizeof *tape);
  if (!tape) __cotan_fault(loop->failure);
  rewind_tape(tape);
  tape->growth = growth;
  tape->within = loop;
  tape->budget = budget_of(loop);
  tape->make_room = shared_tape(loop->tape)->make_room;
  tape->size_of_block = shared_tape(loop->tape)->size_of_block;
  tape->notes = shared_tape(loop->tape)->notes;
  tape->charged = tape->budget ? sizeof *tape : 0;
  __cotan_count_bytes(tape->charged);
  return tape;
}

/* Snapshots */

static NO_INLINE void destroy_snapshot(struct loop *loop, struct snapshot **link) {
  struct snapshot *snapshot = *link;
  if (!snapshot) return;
  *link = snapshot->previous;
  if (snapshot == loop->in_use) loop->in_use = NULL;
  __cotan_unpin_blocks(loop, &snapshot->pins);
  __cotan_tape_destroy(snapshot->tape);
}

static void drop(struct loop *loop, struct snapshot **link) {
  destroy_snapshot(loop, link);
  loop->snapshots--;
}

/* The first is never dropped, nor that from which the loop's values came. The latest goes last. */
bool __cotan_evict(struct loop *loop) {
  struct snapshot **best = NULL;
  i64 least = INT64_MAX, later = INT64_MAX / 2;
  for (struct snapshot **link = &loop->latest, *each; (each = *link)->previous; link = &each->previous) {
    i64 gap = later - each->previous->position;
    if (each != loop->in_use && gap <= least) best = link, least = gap;
    later = each->position;
  }
  if (best) drop(loop, best);
  return best;
}

static NO_INLINE void take_snapshot(struct loop *loop, struct snapshot **into) {
  if (loop->device) loop->device->wait();
  __cotan_list_runs(loop);
  /* Each request gets a chunk of just its size, unless there are many small ones. */
  struct tape *tape = new_tape(loop, loop->live ? 1 << 10 : 0);
  struct snapshot *snapshot = *into = from(loop, tape, sizeof *snapshot);
  *snapshot = (struct snapshot){.tape = tape, .position = loop->position, .runs = loop->run_count};
  char *contents = snapshot->contents = from(loop, tape, loop->run_bytes);
  for (struct run *run = loop->runs; run; contents += run->size, run = run->next) memcpy(contents, run->address, run->size);
  snapshot->pins = __cotan_pin_blocks(loop, tape);
  if (loop->device) snapshot->on_device = loop->device->save(loop, tape);
}

static NO_INLINE void restore(struct loop *loop, struct snapshot *snapshot, bool with_shadows) {
  char *contents = snapshot->contents;
  u64 left = snapshot->runs;
  for (struct run *run = loop->runs; run; run = run->next) {
    if (with_shadows || !run->is_shadow) memcpy(run->address, left ? contents : run->original, run->size);
    if (left) left--, contents += run->size;
  }
  __cotan_restore_blocks(loop, &snapshot->pins, with_shadows);
  if (loop->device) loop->device->restore(loop, snapshot->on_device);
  loop->position = snapshot->position;
}

enum motion { MEASURE, SET_ASIDE, PUT_BACK };

static u64 move_bytes(char *address, u64 size, char *copy, enum motion motion) {
  if (motion != MEASURE) memcpy(motion == SET_ASIDE ? copy : address, motion == SET_ASIDE ? address : copy, size);
  return size;
}

static NO_INLINE u64 move_adjoints(struct loop *loop, enum motion motion) {
  u64 bytes = 0;
  for (struct run *run = loop->runs; run; run = run->next)
    if (run->is_shadow) bytes += move_bytes(run->address, run->size, loop->adjoints + bytes, motion);
  for (u64 i = 0; i < loop->at_end.count; i++) {
    struct block *block = loop->at_end.each[i].block;
    if (block->flags & HAS_STRUCTURE) bytes += move_bytes(block->address, block->size, loop->adjoints + bytes, motion);
  }
  return bytes;
}

/* Sizes */

/* About what the next one will take. */
static u64 snapshot_bytes(struct loop *loop) {
  struct snapshot *latest = loop->latest;
  return MAX(latest->tape->charged, sizeof(struct tape) + loop->run_bytes + loop->device_bytes + 2 * loop->live_bytes) +
         (latest->previous ? 0 : loop->run_bytes);
}

/* What the budget leaves for the snapshots and the segment together. */
static NO_INLINE u64 room(struct loop *loop) {
  u64 own = budget_of(loop) + loop->segment->charged;
  for (struct place *place = loop->segment->places; place; place = place->next) own += place->tape->charged;
  for (struct snapshot *each = loop->latest; each; each = each->previous) own += each->tape->charged;
  return own - MIN(own, bytes_in_use());
}

/* Until a step has been taped, and beside inner loops that want snapshots of their own, half of the room stays free. */
static NO_INLINE u64 allowed_snapshots(struct loop *loop) {
  if (!budget_of(loop)) return loop->most_snapshots;
  u64 all = room(loop), segment = loop->step_bytes * loop->length;
  u64 reserved = !segment || loop->has_inner_loops ? all / 2 : MAX(segment + segment / 4, loop->segment->charged);
  u64 fitting = (all - MIN(all, reserved)) / snapshot_bytes(loop);
  return MAX(1, MIN(fitting, loop->most_snapshots));
}

static u64 bytes_recorded(struct tape *tape) {
  u64 bytes = tape->held + sizeof tape->first_space - (tape->end - tape->cursor);
  for (struct chunk *chunk = tape->used; chunk; chunk = chunk->next) bytes += chunk->size;
  for (struct place *place = tape->places; place; place = place->next)
    if (place->holder) bytes += bytes_recorded(place->tape);
  return bytes;
}

static i64 segment_length(struct loop *loop) {
  u64 slots = loop->most_snapshots, gap = loop->end - loop->latest->position;
  /* Segments spread the cost of a restore over several steps, in a tape no longer than the row of snapshots. */
  u64 asked = loop->is_periodic ? (u64)loop->spacing : MAX(1, MIN(loop->steps / (16 * slots), slots));
  if (!budget_of(loop)) return asked;
  if (!loop->step_bytes || loop->has_inner_loops) return 1;
  /* A quarter of the room allows for steps that are larger than any so far. */
  u64 fitting = room(loop) / 4 / loop->step_bytes, cached = MAX(1 << 20, 4 * snapshot_bytes(loop)) / loop->step_bytes;
  /* If the steps since the latest snapshot fit, none of them runs again. If not, a short tape is faster. */
  u64 wanted = !loop->is_automatic ? asked : gap <= fitting ? MAX(gap, (u64)loop->spacing) : cached;
  return MAX(1, MIN(MIN(wanted, fitting), 4 * (u64)loop->length));
}

/* Revolve: with s snapshots and t runs of each segment, C(s + t, s) segments can be reversed. */

static NO_INLINE u64 repetitions(u64 segments, u64 snapshots, u64 *with_one_fewer) {
  u64 runs = 0, reach = 1;
  if (snapshots == 1) return segments - 1;
  while (reach < segments) *with_one_fewer = reach, runs++, reach = reach * (snapshots + runs) / runs;
  return runs;
}

static u64 segments_to_skip(u64 segments, u64 snapshots) {
  u64 with_fewer_runs = 1, runs = repetitions(segments, snapshots, &with_fewer_runs);
  if (snapshots == 1) return segments - 1;
  u64 with_fewer_of_both = with_fewer_runs * snapshots / (snapshots + runs - 1);
  return MAX(1, MIN(with_fewer_runs, segments - with_fewer_of_both));
}

static u64 spare_snapshots(struct loop *loop) {
  u64 allowed = allowed_snapshots(loop);
  return allowed - MIN(allowed, loop->snapshots);
}

/* Whether the snapshots are so placed that the steps after the latest would run more often than Revolve runs any. */
static bool is_crowded(struct loop *loop) {
  u64 unused, gap = loop->end - loop->latest->position;
  return repetitions(divide_up(gap, loop->length), spare_snapshots(loop) + 1, &unused) >
         repetitions(divide_up(loop->steps, loop->length), allowed_snapshots(loop), &unused);
}

/* The start and the end */

static NO_INLINE void release_snapshots(struct loop *loop) {
  if (!loop->segment) return;
  /* Inner loops, which end with the segment, may still look at this one. */
  __cotan_tape_destroy(loop->segment);
  __cotan_release_dying(loop);
  while (loop->latest) drop(loop, &loop->latest);
  destroy_snapshot(loop, &loop->draft);
  destroy_snapshot(loop, &loop->final);
  __cotan_unpin_blocks(loop, &loop->at_start);
  __cotan_unpin_blocks(loop, &loop->at_end);
  __cotan_end_log(loop);
  if (loop->log) __cotan_tape_destroy(loop->log);
  loop->segment = NULL;
}

/* Runs when the tape that the loop was started on is destroyed, whether or not the loop was reversed. */
static void end_loop(void *address) {
  struct loop *loop = address;
  loop->tape->loops = loop->next;
  release_snapshots(loop);
  __cotan_end_blocks(loop);
}

/* `steps` is negative if it is not known. */
struct loop *__cotan_loop_start(struct tape *tape, i64 steps, u64 snapshots, u64 flags, const char *failure) {
  struct loop *loop = __cotan_tape_bump(tape, sizeof *loop, 8, failure);
  *loop = (struct loop){.next = tape->loops, .tape = tape, .failure = failure, .steps = steps, .length = 1};
  loop->most_snapshots = snapshots;
  loop->spacing = steps > 0 ? divide_up(steps, snapshots) : 1;
  loop->is_periodic = flags & IS_PERIODIC;
  loop->is_automatic = flags & IS_AUTOMATIC;
  loop->last_run = &loop->runs;
  __cotan_tape_defer(tape, loop, end_loop, failure);
  tape->loops = loop;
  loop->segment = new_tape(loop, 32 << 10);
  if (flags & HAS_LOG) {
    loop->log = new_tape(loop, 32 << 10);
    __cotan_start_log(loop);
  }
  if (flags & WATCHES) {
    loop->watcher = from(loop, loop->log, sizeof *loop);
    *loop->watcher = (struct loop){.log = loop->log, .failure = failure};
    __cotan_start_log(loop->watcher);
  }
  return loop;
}

/* Runs without a tape */

static bool is_due_in_first_pass(struct loop *loop) {
  if (!loop->latest) return true;
  if (loop->position == loop->steps) return false;
  __cotan_list_runs(loop);
  while (loop->position % loop->spacing == 0 && !spare_snapshots(loop)) {
    loop->spacing *= 2;
    for (struct snapshot **link = &loop->latest; *link;) {
      if ((*link)->position % loop->spacing) drop(loop, link);
      else link = &(*link)->previous;
    }
  }
  return loop->position % loop->spacing == 0;
}

/* The tape for a snapshot, if one is to be taken here. `__cotan_loop_keep` then completes it. */
struct tape *__cotan_loop_snapshot(struct loop *loop) {
  bool is_between = loop->is_reversing && loop->latest->position < loop->position && loop->position < loop->start;
  if (loop->is_reversing ? !is_between || !spare_snapshots(loop) : !is_due_in_first_pass(loop)) return NULL;
  take_snapshot(loop, &loop->draft);
  return loop->draft->tape;
}

void __cotan_loop_keep(struct loop *loop, void *record) {
  loop->draft->record = record;
  loop->draft->previous = loop->latest;
  loop->latest = loop->draft;
  loop->draft = NULL;
  loop->snapshots++;
}

/* Whether there are more steps to run. `__cotan_loop_stride` then says how many. */
bool __cotan_loop_goes_on(struct loop *loop) {
  if (loop->is_reversing) {
    i64 remaining = loop->start - loop->position, segments = divide_up(remaining, loop->length) + 1;
    if (!remaining) return false;
    /* Segments are counted back from the end, so the first may be short. */
    loop->stride = remaining - (segments - 1 - segments_to_skip(segments, spare_snapshots(loop) + 1)) * loop->length;
    return true;
  }
  loop->stride = loop->spacing - loop->position % loop->spacing;
  if (loop->steps >= 0) loop->stride = MIN(loop->stride, loop->steps - loop->position);
  return loop->stride;
}

i64 __cotan_loop_position(struct loop *loop) { return loop->position; }
i64 __cotan_loop_stride(struct loop *loop) { return loop->stride; }

COLD void __cotan_loop_fault(struct loop *loop, const char *cause) {
  int asprintf(char **, const char *, ...);
  char *message;
  int place = strstr(loop->failure, "error: ") - loop->failure;
  __cotan_fault(asprintf(&message, "%.*serror: %s", place, loop->failure, cause) < 0 ? loop->failure : message);
}

static void fault_for_divergence(struct loop *loop) {
  __cotan_loop_fault(loop, "a step of this checkpointed loop did something else when it ran again; "
                           "it may depend on an address, on uninitialized memory or on the order of threads");
}

/* After each run, with a tape or without. Only a loop of unknown length says that it has ended. */
void __cotan_loop_advanced(struct loop *loop, i64 steps, bool has_ended, bool may_end) {
  loop->position += steps;
  if (loop->is_taping) move_adjoints(loop, PUT_BACK);
  if (!loop->is_reversing) loop->steps = has_ended ? loop->position : loop->steps;
  else if (steps != loop->stride || (may_end && has_ended != (loop->position == loop->steps))) fault_for_divergence(loop);
}

/* The reverse sweep */

/* Restores the latest snapshot before the next segment, and gives its record. When all is reversed, it restores the
 * memory as it was when that began, and gives null. */
void *__cotan_loop_rewind(struct loop *loop) {
  if (loop->device) loop->device->wait();
  if (!loop->final) {
    __cotan_note_changed_reads(loop);
    loop->is_reversing = true;
    loop->end = loop->position;
    take_snapshot(loop, &loop->final);
    loop->at_end = __cotan_pin_blocks(loop, NULL);
  }
  loop->in_use = NULL;
  if (!loop->end) {
    restore(loop, loop->final, false);
    release_snapshots(loop);
    return NULL;
  }
  while (loop->latest->position >= loop->end) drop(loop, &loop->latest);
  loop->length = segment_length(loop);
  while (is_crowded(loop) && __cotan_evict(loop)) {}
  loop->start = MAX(loop->end - loop->length, loop->latest->position);
  loop->adjoints = from(loop, loop->segment, move_adjoints(loop, MEASURE));
  move_adjoints(loop, SET_ASIDE);
  restore(loop, loop->in_use = loop->latest, true);
  return loop->latest->record;
}

/* The tape for the segment, at whose start the loop now stands. */
struct tape *__cotan_loop_segment(struct loop *loop) {
  loop->at_start = __cotan_pin_blocks(loop, NULL);
  loop->stride = loop->end - loop->start;
  loop->is_taping = true;
  return loop->segment;
}

void __cotan_loop_reversed(struct loop *loop) {
  struct tape *segment = loop->segment;
  if (loop->serial != loop->at_end.serial) fault_for_divergence(loop);
  if (segment->needed && loop->stride == 1)
    __cotan_over_budget(loop->failure, "one step of this loop", segment, segment->needed);
  loop->step_bytes = MAX(loop->step_bytes, bytes_recorded(segment) / loop->stride + 1);
  loop->has_inner_loops = segment->loops;
  __cotan_empty_tape(segment);
  rewind_tape(segment);
  if (segment->needed) {
    /* Its steps were far larger than those before. Later segments are shorter, and need fewer chunks. */
    loop->step_bytes *= 2;
    loop->segment = new_tape(loop, 32 << 10);
    __cotan_tape_destroy(segment);
  }
  loop->is_taping = false;
  __cotan_release_dying(loop);
  __cotan_unpin_blocks(loop, &loop->at_end);
  loop->at_end = loop->at_start;
  loop->at_start = (struct pins){0};
  loop->end = loop->start;
}

/* Fixed-point loops have two steps: the program's whole loop, and the probe. fixed_point.c says which to differentiate. */

/* Puts the program's memory back as it was before a step, and gives the record of that moment. */
void *__cotan_loop_take_back(struct loop *loop, i64 step) {
  if (loop->latest->position != 1) __cotan_fault(loop->failure);
  struct snapshot *snapshot = step ? loop->latest : loop->latest->previous;
  __cotan_list_runs(loop);
  loop->in_use = loop->latest;
  restore(loop, snapshot, true);
  loop->position = 2;
  return snapshot->record;
}

/* Whether the second step has changed a pointer that led into some shadow. */
bool __cotan_loop_has_redirected(struct loop *loop, const char *shadow, u64 size) {
  char *contents = loop->latest->contents, *old, *new;
  u64 left = loop->latest->runs;
  for (struct run *run = loop->runs; run; run = run->next) {
    for (u64 at = -(u64)run->address % 8; run->is_shadow && at + 8 <= run->size; at += 8) {
      memcpy(&old, (left ? contents : run->original) + at, 8), memcpy(&new, run->address + at, 8);
      if (old != new && (u64)(old - shadow) < size) return true;
    }
    if (left) left--, contents += run->size;
  }
  return false;
}

/* In place of `__cotan_loop_reversed`: has the next rewind go to a step, or finish if that is negative. */
void __cotan_loop_repeat(struct loop *loop, i64 step) {
  loop->at_end.serial = loop->serial;
  __cotan_loop_reversed(loop);
  loop->end = step + 1;
}
