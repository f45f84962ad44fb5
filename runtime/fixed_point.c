/* Decides how often the derivative of one step of a fixed-point loop is repeated. See _autodiff/tape/fixed_points.py.
 *
 * The passes end when the derivatives of the listed state no longer change. A cell that the step leaves alone, such as a
 * boundary value, thus keeps its tangent and gathers its adjoint like any parameter.
 */
#include <stdio.h>

#include "runtime.h"

enum { DEFAULT_PASSES = 10000 };

/* One listed array, in one direction. */
struct state {
  struct state *next;
  char *primal, *shadow;
  i64 count, cell_size, lane;
  double first_change; /* of the whole lane */
  double last_change, largest_change;
  char before[]; /* the shadow as the last pass left it, and then the primal at the fixed point */
};

struct iteration {
  struct iteration *outer;
  struct state *states;
  const char *where;
  bool is_forward;
  enum { ITERATING, TRYING_OTHER_TANGENTS, HAS_TRIED } stage;
  i64 passes, most_passes;
  double reduction;
  int (*control)(double *change, double *reduction);
};

/* The innermost one. */
static _Thread_local struct iteration *current;

/* The program's own run of the loop: one trip of the loop around it, which is no probe. */
i64 __cotan_fixed_point_trips(void) { return 1; }
i64 __cotan_fixed_point_is_probe(i64 trip) { return trip; }
void __cotan_fixed_point_state(void *state, i64 bytes, double reduction, i64 most_passes, void *control) {}

static double cell(const struct state *state, const char *memory, i64 at) {
  return state->cell_size == 4 ? ((const float *)memory)[at] : ((const double *)memory)[at];
}

static void set_cell(struct state *state, i64 at, double value) {
  if (state->cell_size == 4) ((float *)state->shadow)[at] = value;
  else ((double *)state->shadow)[at] = value;
}

static void end(void) {
  struct iteration *iteration = current;
  for (struct state *state = iteration->states, *next; state; state = next) next = state->next, free(state);
  current = iteration->outer;
  free(iteration);
}

static COLD __attribute__((noreturn)) void fail(const char *cause) {
  static _Thread_local char message[1024];
  snprintf(message, sizeof message, "%serror: %s", current->where, cause);
  end();
  __cotan_fault(message);
}

void __cotan_fixed_point_begin(bool is_forward, const char *where) {
  struct iteration *iteration = malloc(sizeof *iteration);
  if (!iteration) __cotan_fault("out of memory for a fixed-point loop");
  *iteration = (struct iteration){.outer = current, .where = where, .is_forward = is_forward};
  current = iteration;
}

/* The step calls this for each array, in every pass. */
void __cotan_fixed_point_watch(char *primal, char *shadow, i64 bytes, i64 cell_size, i64 lane, double reduction,
                               i64 most_passes, void *control) {
  if (!current) __cotan_fault("a fixed-point loop was not recognized as a loop; make its step a function, and use __enzyme_fixed_point");
  if (current->passes || bytes <= 0) return;
  struct state *state = malloc(sizeof *state + 2 * bytes);
  if (!state) fail("out of memory for a fixed-point loop");
  *state = (struct state){current->states, primal, shadow, bytes / cell_size, cell_size, lane};
  memcpy(state->before, shadow, state->count * cell_size);
  memcpy(state->before + state->count * cell_size, primal, state->count * cell_size);
  current->states = state;
  current->reduction = reduction, current->most_passes = most_passes, current->control = control;
}

/* The next pass would look for the derivatives where they no longer are. */
static const char MOVED[] = "a step of this fixed-point loop moves its state to other memory; copy the new state over the old";

/* For a shadow that one step hands to the next in a variable. */
void __cotan_fixed_point_carries(char *old, char *new) {
  for (struct state *state = current->states; state; state = state->next)
    if (old != new && (u64)(old - state->shadow) < (u64)(state->count * state->cell_size)) fail(MOVED);
}

/* Checks the step. The loop's own tolerance is not known, so this finds only one that has given up far from its fixed point. */
void __cotan_fixed_point_stepped(void *loop) {
  bool __cotan_loop_has_redirected(void *loop, const char *shadow, u64 size);
  for (struct state *state = current->states; state && !current->passes; state = state->next) {
    if (__cotan_loop_has_redirected(loop, state->shadow, state->count * state->cell_size)) fail(MOVED);
    double change = 0, size = 1;
    for (i64 at = 0; at < state->count; at++) {
      double old = cell(state, state->before, state->count + at);
      size = MAX(size, __builtin_fabs(old));
      change = MAX(change, __builtin_fabs(cell(state, state->primal, at) - old));
    }
    if (change > size / 100) fail("this fixed-point loop did not converge; give it more iterations, or do not mark it");
  }
}

/* Adds up the squares of the changes in one lane since the last pass, and those of the derivatives themselves. */
static void measure(i64 lane, double *change, double *size) {
  for (struct state *state = current->states; state; state = state->next) {
    if (state->lane != lane) continue;
    state->largest_change = 0;
    for (i64 at = 0; at < state->count; at++) {
      double now = cell(state, state->shadow, at), step = __builtin_fabs(now - cell(state, state->before, at));
      *change += step * step, *size += now * now;
      state->largest_change = MAX(state->largest_change, step);
    }
    memcpy(state->before, state->shadow, state->count * state->cell_size);
  }
}

static bool has_settled(struct state *state, double change, double size, bool is_last) {
  bool is_single = state->cell_size == 4, stalls = current->passes > 1 && change >= state->last_change;
  if (current->passes == 1) state->first_change = change;
  state->last_change = change;
  /* Derivatives that are not finite from the start are passed on, as by any other code. */
  if (!__builtin_isfinite(change)) return current->passes == 1;
  double reduction = current->reduction >= 0 ? current->reduction : is_single ? 1e-12 : 1e-24;
  double rounding = (is_single ? 2e-13 : 1e-30) * size, enough = (is_single ? 1e-8 : 1e-16) * state->first_change;
  if (is_last && current->reduction < 0) enough = MAX(enough, 1e-12 * state->first_change);
  /* The first change of a tangent may be mostly that of the initial guess, which says nothing of the answer's size. */
  double scale = current->is_forward ? MIN(state->first_change, size) : state->first_change;
  return change <= rounding || change <= reduction * scale || ((stalls || is_last) && change <= enough);
}

static const char UNCHANGED[] =
    "at its fixed point, a step of this loop does not write its state; update the state before the test that ends the loop";

/* Tangents that a pass did not change may be right, or the step may not write them. Others tell which. */
static bool try_other_tangents(void) {
  bool is_written = false;
  for (struct state *state = current->states; state; state = state->next)
    for (i64 at = 0; at < state->count; at++) {
      double old = cell(state, state->before, at), other = old == 1 ? 2 : 1;
      is_written |= cell(state, state->shadow, at) != other;
      set_cell(state, at, current->stage == ITERATING ? other : old);
    }
  if (current->stage++ == TRYING_OTHER_TANGENTS && !is_written) fail(UNCHANGED);
  return true;
}

static bool needs_pass(void) {
  if (current->stage != ITERATING) return current->stage == TRYING_OTHER_TANGENTS && try_other_tangents();
  i64 most = current->most_passes < 0 ? DEFAULT_PASSES : current->most_passes;
  bool is_settled = true, is_last = ++current->passes == most;
  double all_changes = 0, all_sizes = 0, reduction = current->reduction >= 0 ? current->reduction : 1e-12;
  for (struct state *state = current->states; state; state = state->next) {
    struct state *same = current->states;
    while (same->lane != state->lane) same = same->next;
    if (same != state) continue;
    double change = 0, size = 0;
    measure(state->lane, &change, &size);
    is_settled &= has_settled(state, change, size, is_last);
    all_changes += change, all_sizes += size;
  }
  if (current->control) {
    /* Tapenade's protocol. Under MPI it sums the changes, so every rank must ask it, and equally often. */
    if (current->passes == 1) current->control(&(double){-1}, &reduction);
    return current->control(&all_changes, &reduction) && !is_last;
  }
  if (current->states && current->passes == 1 && all_changes == 0) {
    if (current->is_forward) return try_other_tangents();
    if (all_sizes > 0) fail(UNCHANGED);
  }
  if (!is_settled && (is_last || !__builtin_isfinite(all_changes)))
    fail("the derivative of this fixed-point loop did not converge; its step must be a contraction, or needs more iterations");
  return !is_settled;
}

/* After each pass: whether another is needed. */
bool __cotan_fixed_point_goes_on(void) {
  if (needs_pass()) return true;
  /* What is left of an adjoint that was dying away would count as that of the initial guess. */
  for (struct state *state = current->states; state && !current->is_forward; state = state->next)
    for (i64 at = 0; at < state->count; at++)
      if (__builtin_fabs(cell(state, state->shadow, at)) <= 1e4 * state->largest_change) set_cell(state, at, 0);
  end();
  return false;
}
