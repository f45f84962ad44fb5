/* Finds the derivatives that the steps of a fixed-point loop touch. _analysis/fixed_points.py says where it is called.
 *
 * While the loop and its probe run without derivatives, they note the shadows of the floats that they use. There is a
 * first-touch log for each direction, precision and role.
 */
#include "fixed_point.h"

static struct loop **logs_of(struct loop *loop, i64 lane, i64 cell_size) {
  return loop->shadow_logs + (2 * lane + (cell_size == 8)) * LISTED;
}

/* Stands for a note until the loop's handle is known. */
void __cotan_fixed_point_touches(char *shadow, i64 bytes, i64 lane, i64 cell_size, i64 writes) {}

static void end_logs(void *address) {
  struct loop *loop = address;
  for (i64 at = 0; at < 2 * loop->lanes * LISTED; at++) {
    struct loop *log = loop->shadow_logs[at];
    loop->shadow_logs[at] = NULL;
    if (log) __cotan_end_log(log), __cotan_tape_destroy(log->log);
  }
}

void __cotan_fixed_point_start_logs(struct loop *loop, i64 lanes) {
  u64 bytes = 2 * lanes * LISTED * sizeof *loop->shadow_logs;
  loop->shadow_logs = memset(from(loop, loop->tape, bytes), 0, bytes), loop->lanes = lanes;
  __cotan_tape_defer(loop->tape, loop, end_logs, loop->failure);
}

/* Each has a tape of its own, since threads may add to several at once. */
static NO_INLINE struct loop *start_log(struct loop *loop, struct loop **slot) {
  struct tape *tape = calloc(1, sizeof *tape);
  if (!tape) __cotan_fault(loop->failure);
  rewind_tape(tape);
  struct loop *log = from(loop, tape, sizeof *log), *other = NULL;
  *log = (struct loop){.log = tape, .failure = loop->failure, .last_run = &log->runs};
  __cotan_start_log(log);
  if (__atomic_compare_exchange_n(slot, &other, log, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) return log;
  __cotan_tape_destroy(tape);
  return other;
}

INLINE struct loop *__cotan_fixed_point_log(struct loop *loop, i64 lane, i64 cell_size, bool writes) {
  struct loop **slot = logs_of(loop, lane, cell_size) + (!writes ? READ : loop->position ? WRITTEN : SKIPPED);
  return LOAD(slot, ACQUIRE) ?: start_log(loop, slot);
}

/* Whether a shadow is still there between the loop and its probe. Those that a step has allocated may not be. */
static bool lasts(struct loop *loop, char *shadow) {
  if (!loop->log || !__cotan_is_noted(loop, shadow)) return true;
  const struct pins *pins = &loop->latest->pins;
  for (struct pin *pin = pins->each; pin < pins->each + pins->count; pin++)
    if ((u64)(shadow - pin->block->address) < pin->block->size) return pin->block->flags & IS_SHADOW;
  return false;
}

/* Gives a cell only the first of its roles. */
static NO_INLINE void list_cells(struct loop *loop, i64 lane, i64 cell_size, enum role role) {
  struct loop **logs = logs_of(loop, lane, cell_size);
  struct cells *last = NULL;
  __cotan_list_runs(logs[role]);
  for (struct run *run = logs[role]->runs; run; run = run->next)
    for (char *shadow = run->address; shadow + cell_size <= run->address + run->size; shadow += cell_size) {
      bool is_wanted = lasts(loop, shadow);
      for (enum role other = 0; other < role; other++) is_wanted &= !logs[other] || !__cotan_is_noted(logs[other], shadow);
      if (!is_wanted) continue;
      if (!last || last->shadow + last->count * cell_size != shadow) {
        last = from(loop, loop->tape, sizeof *last);
        *last = (struct cells){loop->touched, shadow, 0, cell_size, lane, role};
        loop->touched = last;
      }
      last->count++;
    }
}

/* After the probe. The list is far smaller than the logs, and may have to wait long for the reverse sweep. */
void __cotan_fixed_point_end_logs(struct loop *loop) {
  for (i64 lane = 0; lane < loop->lanes; lane++)
    for (i64 cell_size = 4; cell_size <= 8; cell_size += 4)
      for (enum role role = 0; role < LISTED; role++)
        if (logs_of(loop, lane, cell_size)[role]) list_cells(loop, lane, cell_size, role);
  end_logs(loop);
}
