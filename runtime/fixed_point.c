/* Decides which steps of a fixed-point loop are differentiated, and how often. See _autodiff/tape/fixed_points.py.
 *
 * The passes over the probe end when no derivative that it touches changes any more. They say nothing of what only the
 * program's own steps computed. So forward mode first differentiates those, and reverse mode does so last, if an adjoint
 * is left on anything that they wrote.
 */
#include <stdio.h>

#include "fixed_point.h"

enum { DEFAULT_PASSES = 10000, STALLED_PASSES = 16, NOISY_PASSES = 100, QUIET_PASSES = 8 };
/* What is differentiated next. _autodiff/tape/fixed_points.py has the same numbers. */
enum trip { NOTHING = -1, OWN_STEPS, PROBE };

struct watched {
  struct cells cells;
  char *primal; /* of a listed array; and `at_fixed_point` is a copy of that */
  char *at_fixed_point;
  struct cell {
    double before; /* as the last pass left it */
    double kept;   /* a tangent from before the loop, or the greatest size of an adjoint */
    bool is_listed, is_dying;
  } each[];
};

/* Of the cells with one role in one direction. Changes and sizes are sums of squares. */
struct progress {
  double change, size, first_change, least_change, largest_change, largest_size;
  i64 since_least, since_largest;
  bool is_single, is_spreading;
};

struct iteration {
  struct iteration *outer;
  struct watched *watched;
  const char *where;
  bool is_forward, has_unseen_writes, writes_listed, skips_listed;
  bool is_stirring; /* whether the last pass changed a written cell noticeably, for its own size */
  enum { PUSHING, ITERATING, TRYING_OTHER_TANGENTS, CHECKING_START } stage;
  i64 lanes, passes, settled_passes, most_passes;
  double reduction, disturbance;
  int (*control)(double *change, double *reduction);
  struct progress progress[][ROLES];
};

/* The innermost one. */
static _Thread_local struct iteration *current;

#define FOR_WATCHED(each) for (struct watched *each = current->watched; each; each = (struct watched *)each->cells.next)
#define FOR_CELLS(watched, at) FOR_WATCHED(watched) for (i64 at = 0; at < watched->cells.count; at++)

/* The program's own run of the loop: one trip of the loop around it, which is no probe. */
i64 __cotan_fixed_point_trips(void) { return 1; }
i64 __cotan_fixed_point_is_probe(i64 trip) { return trip; }
void __cotan_fixed_point_state(void *state, i64 bytes, double reduction, i64 most_passes, void *control) {}

static double number(const struct watched *watched, const char *memory, i64 at) {
  return watched->cells.cell_size == 4 ? ((const float *)memory)[at] : ((const double *)memory)[at];
}

static double derivative(const struct watched *watched, i64 at) { return number(watched, watched->cells.shadow, at); }

static void set_derivative(struct watched *watched, i64 at, double value) {
  if (watched->cells.cell_size == 4) ((float *)watched->cells.shadow)[at] = value;
  else ((double *)watched->cells.shadow)[at] = value;
}

static u64 bytes_of(const struct watched *watched) { return watched->cells.count * watched->cells.cell_size; }

static NO_INLINE enum trip end(void) {
  struct iteration *iteration = current;
  for (struct cells *cells = (struct cells *)iteration->watched, *next; cells; cells = next) next = cells->next, free(cells);
  current = iteration->outer;
  free(iteration);
  return NOTHING;
}

static COLD __attribute__((noreturn)) void fail(const char *cause) {
  static _Thread_local char message[1024];
  snprintf(message, sizeof message, "%serror: %s", current->where, cause);
  end();
  __cotan_fault(message);
}

static NO_INLINE struct watched *watch(struct cells cells, u64 more_bytes) {
  struct watched *watched = malloc(sizeof *watched + cells.count * sizeof *watched->each + more_bytes);
  if (!watched) fail("out of memory for a fixed-point loop");
  cells.next = (struct cells *)current->watched;
  *(current->watched = watched) = (struct watched){cells};
  current->progress[cells.lane][cells.role].is_single |= cells.cell_size == 4;
  for (i64 at = 0; at < cells.count; at++) {
    double now = derivative(watched, at);
    watched->each[at] = (struct cell){now, current->is_forward ? now : __builtin_fabs(now)};
  }
  return watched;
}

void __cotan_fixed_point_begin(struct loop *loop, bool is_forward, bool has_unseen_writes, const char *where) {
  struct iteration *iteration = calloc(1, sizeof *iteration + loop->lanes * sizeof *iteration->progress);
  if (!iteration) __cotan_fault("out of memory for a fixed-point loop");
  *iteration = (struct iteration){current, NULL, where, is_forward, has_unseen_writes, .lanes = loop->lanes};
  iteration->stage = is_forward ? PUSHING : ITERATING, iteration->reduction = iteration->most_passes = -1;
  current = iteration;
  /* Forward mode has no reverse sweep, but from here on it too only repeats what the first pass did. */
  loop->is_reversing |= is_forward;
  for (struct cells *cells = loop->touched; cells; cells = cells->next) watch(*cells, 0);
}

/* For the copy in memory of a derivative that compiled code has in a variable. */
void __cotan_fixed_point_variable(char *copy, i64 bytes, i64 cell_size, i64 lane, i64 role) {
  watch((struct cells){NULL, copy, bytes / cell_size, cell_size, lane, role}, 0);
}

/* The step calls this for each listed array, in every pass. */
void __cotan_fixed_point_watch(char *primal, char *shadow, i64 bytes, i64 cell_size, i64 lane, double reduction,
                               i64 most_passes, void *control) {
  if (!current) __cotan_fault("a fixed-point loop was not recognized as a loop; make its step a function, and use __enzyme_fixed_point");
  if (current->stage != ITERATING || current->passes || bytes <= 0) return;
  FOR_CELLS(watched, at) {
    enum role role = watched->cells.role;
    if (role > SKIPPED || (u64)(watched->cells.shadow + at * watched->cells.cell_size - shadow) >= (u64)bytes) continue;
    watched->each[at].is_listed = current->writes_listed = true;
    current->skips_listed |= role == SKIPPED && !current->has_unseen_writes;
    /* An early step may have had no derivative. The passes forget any start, but for this one. */
    if (current->is_forward && role == WRITTEN && !__builtin_isfinite(derivative(watched, at))) set_derivative(watched, at, 0);
  }
  struct watched *listed = watch((struct cells){NULL, shadow, bytes / cell_size, cell_size, lane, LISTED}, bytes);
  listed->primal = primal, listed->at_fixed_point = memcpy(listed->each + listed->cells.count, primal, bytes);
  current->reduction = reduction, current->most_passes = most_passes, current->control = control;
}

/* The next pass would look for the derivatives where they no longer are. */
static const char MOVED[] = "a step of this fixed-point loop moves its state to other memory; copy the new state over the old";

/* For a shadow that one step hands to the next in a variable. */
void __cotan_fixed_point_carries(char *old, char *new) {
  if (old == new || current->stage != ITERATING || current->passes) return;
  FOR_WATCHED(watched)
    if (watched->primal && (u64)(old - watched->cells.shadow) < bytes_of(watched)) fail(MOVED);
}

/* Checks the step. The loop's own tolerance is not known, so this finds only one that has given up far from its fixed point. */
void __cotan_fixed_point_stepped(struct loop *loop) {
  bool __cotan_loop_has_redirected(struct loop *loop, const char *shadow, u64 size);
  if (current->stage != ITERATING || current->passes) return;
  FOR_WATCHED(listed) {
    if (!listed->primal) continue;
    if (__cotan_loop_has_redirected(loop, listed->cells.shadow, bytes_of(listed))) fail(MOVED);
    double change = 0, size = 1;
    for (i64 at = 0; at < listed->cells.count; at++) {
      double old = number(listed, listed->at_fixed_point, at);
      size = MAX(size, __builtin_fabs(old));
      change = MAX(change, __builtin_fabs(number(listed, listed->primal, at) - old));
    }
    if (change > size / 100) fail("this fixed-point loop did not converge; give it more iterations, or do not mark it");
  }
}

static const char DIVERGED[] =
    "the derivative of this fixed-point loop did not converge; its step must be a contraction, or needs more iterations. "
    "A sum over the steps has no fixed point: pass its terms through cotan_stop_gradient, or do not mark the loop";

/* Derivatives that are not finite are passed on, as by any other code, unless they grew so. */
static NO_INLINE void measure(struct watched *watched) {
  struct progress *progress = &current->progress[watched->cells.lane][watched->cells.role];
  bool is_single = watched->cells.cell_size == 4;
  double rounding = is_single ? 0x1p-22 : 0x1p-51, noticed = is_single ? 1e-5 : 1e-11, change = 0, size = 0;
  for (i64 at = 0; at < watched->cells.count; at++) {
    struct cell *cell = &watched->each[at];
    double now = derivative(watched, at), step = __builtin_fabs(now - cell->before), magnitude = __builtin_fabs(now);
    if (__builtin_isfinite(step)) {
      change += step > rounding * magnitude ? step * step : 0, size += now * now;
    } else if (__builtin_isfinite(now) || __builtin_isfinite(cell->before)) {
      if (!__builtin_isfinite(now) && __builtin_fabs(cell->before) > 1e30 && current->passes > 1) fail(DIVERGED);
      progress->is_spreading = true;
    }
    cell->before = now;
    current->is_stirring |= watched->cells.role == WRITTEN && step > noticed * (current->is_forward ? magnitude : cell->kept);
    if (current->is_forward) continue;
    /* One that stays is many times its last change, and one that is still being gathered is at its greatest. */
    cell->kept = MAX(cell->kept, magnitude);
    cell->is_dying = magnitude <= (2 * magnitude < cell->kept ? 1e4 : 10) * step;
  }
  progress->change += change, progress->size += size;
}

static NO_INLINE bool has_settled(struct progress *progress, enum role role, bool is_last) {
  double change = progress->change, size = progress->size;
  bool is_single = progress->is_single, is_least = current->passes == 1 || change < progress->least_change;
  if (!__builtin_isfinite(change) && current->passes > 1) fail(DIVERGED);
  progress->first_change = progress->first_change ?: change;
  progress->least_change = is_least ? change : progress->least_change;
  progress->since_least = is_least ? 0 : progress->since_least + 1;
  progress->since_largest = size > progress->largest_size ? 0 : progress->since_largest + 1;
  progress->largest_change = MAX(progress->largest_change, change), progress->largest_size = MAX(progress->largest_size, size);
  if (progress->is_spreading) return is_last;

  double fine = is_single ? 1e-12 : 1e-24, reduction = current->reduction >= 0 ? current->reduction : fine;
  /* The first change of a tangent may be mostly that of the initial guess, which says nothing of the answer's size. */
  double scale = current->is_forward ? MIN(progress->first_change, size) : progress->largest_change;
  if (change <= reduction * scale || (role == LISTED && change <= (is_single ? 2e-13 : 1e-30) * size)) return true;
  /* Rounding may keep it from getting that far. */
  double whole = MAX(progress->largest_change, current->is_forward ? size : 0), enough = is_single ? 1e-10 : 1e-16;
  if (progress->since_least && change <= fine * whole) return true;
  if (is_last && current->reduction < 0) enough = MAX(enough * (is_single ? 100 : 1), 1e-12);
  if ((progress->since_least >= STALLED_PASSES || is_last) && change <= enough * whole) return true;
  /* The tangent of a ratio of residuals, say, is all rounding. It neither falls nor grows. */
  return current->is_forward && role != LISTED && MIN(progress->since_least, progress->since_largest) >= NOISY_PASSES;
}

static const char UNCHANGED[] =
    "at its fixed point, a step of this loop does not write its state; update the state before the test that ends the loop";

static double other_tangent(const struct cell *cell) { return cell->before == 1 ? 2 : 1; }

static NO_INLINE void put_back(void) { FOR_CELLS(watched, at) set_derivative(watched, at, watched->each[at].before); }

/* Tangents that a pass did not change may be right, or the step may not write them. Others tell which. */
static NO_INLINE bool try_other_tangents(void) {
  bool is_written = false, has_tried = current->stage == TRYING_OTHER_TANGENTS;
  FOR_CELLS(listed, at) {
    if (!listed->primal) break;
    is_written |= derivative(listed, at) != other_tangent(&listed->each[at]);
    set_derivative(listed, at, other_tangent(&listed->each[at]));
  }
  if (has_tried && !is_written) fail(UNCHANGED);
  if (has_tried) put_back();
  current->stage = has_tried ? ITERATING : TRYING_OTHER_TANGENTS;
  return true;
}

static NO_INLINE bool needs_pass(void) {
  i64 most = current->most_passes < 0 ? DEFAULT_PASSES : current->most_passes;
  bool is_settled = true, has_listed = false, is_last = ++current->passes == most;
  double changes[ROLES] = {0}, listed_size = 0, reduction = current->reduction >= 0 ? current->reduction : 1e-12;
  current->is_stirring = current->has_unseen_writes;
  FOR_WATCHED(watched) measure(watched), has_listed |= watched->primal != NULL;
  for (i64 lane = 0; lane < current->lanes; lane++)
    for (enum role role = 0; role < ROLES; role++) {
      struct progress *progress = &current->progress[lane][role];
      is_settled &= has_settled(progress, role, is_last);
      changes[role] += progress->change, listed_size += role == LISTED ? progress->size : 0;
      progress->change = progress->size = progress->is_spreading = 0;
    }
  if (current->control) {
    /* Tapenade's protocol. Under MPI it sums the changes, so every rank must ask it, and equally often. Its first
     * change is that from a derivative of 0. */
    double change = MAX(MAX(changes[LISTED], changes[WRITTEN]), current->is_forward && current->passes == 1 ? listed_size : 0);
    if (current->passes == 1) current->control(&(double){-1}, &reduction);
    return current->control(&change, &reduction) && !is_last;
  }
  if (has_listed && !current->writes_listed && current->passes == 1 && changes[LISTED] == 0) {
    if (current->is_forward) return try_other_tangents();
    if (listed_size > 0) fail(UNCHANGED);
  }
  if (!is_settled && is_last) fail(DIVERGED);
  /* The change of a cell with a far smaller scale than the rest shows only once it has reached them. */
  current->settled_passes = is_settled ? current->settled_passes + 1 : 0;
  return !is_settled || (current->is_stirring && current->settled_passes < QUIET_PASSES && !is_last);
}

/* Listed cells that the probe skips have only the derivative of the steps that wrote them. That is the fixed point's if
 * it no longer depends on where they started. */
static bool is_skipped_state(const struct watched *watched, i64 at) {
  return watched->cells.role == SKIPPED && watched->each[at].is_listed;
}

/* Has the program's steps run again from their tangents, with those of the skipped state disturbed. */
static NO_INLINE enum trip disturb_start(void) {
  current->disturbance = 1;
  FOR_CELLS(watched, at)
    if (is_skipped_state(watched, at)) current->disturbance = MAX(current->disturbance, __builtin_fabs(watched->each[at].before));
  FOR_CELLS(watched, at)
    if (!watched->primal) set_derivative(watched, at, watched->each[at].kept + is_skipped_state(watched, at) * current->disturbance);
  return OWN_STEPS;
}

static NO_INLINE void check_start(void) {
  double left = 0, given = 0;
  FOR_CELLS(watched, at) {
    if (!is_skipped_state(watched, at)) continue;
    double now = derivative(watched, at), before = watched->each[at].before;
    left += __builtin_fabs(current->is_forward ? now - before : now);
    given += current->is_forward ? current->disturbance : __builtin_fabs(before);
  }
  if (given > 0 && left > 1e-4 * given)
    fail("this fixed-point loop stopped updating some of its state before the derivative had converged; "
         "update all of the state in every step, before the test that ends the loop");
  if (current->is_forward) put_back();
}

/* What is left of an adjoint that was dying away would count as that of the initial guess. */
static NO_INLINE bool leaves_adjoints(void) {
  bool leaves = current->has_unseen_writes;
  FOR_CELLS(watched, at) {
    if (watched->cells.role > SKIPPED) break;
    if (watched->cells.role == WRITTEN && watched->each[at].is_dying) set_derivative(watched, at, 0);
    leaves |= derivative(watched, at) != 0;
  }
  return leaves;
}

/* After each trip: the one to differentiate next. */
i64 __cotan_fixed_point_next(void) {
  if (current->stage == PUSHING) {
    FOR_CELLS(watched, at) watched->each[at].before = derivative(watched, at);
    return current->stage = ITERATING, PROBE;
  }
  if (current->stage == CHECKING_START) return current->skips_listed ? check_start() : (void)0, end();
  if (current->stage == TRYING_OTHER_TANGENTS ? try_other_tangents() : needs_pass()) return PROBE;
  current->stage = CHECKING_START;
  if (current->is_forward) return current->skips_listed ? disturb_start() : end();
  return leaves_adjoints() ? OWN_STEPS : end();
}
