/* Runs a fixed-point loop on until its derivatives of every order have converged. See _autodiff/settling.py.
 *
 * Only values are seen here, and only values are changed. How fast a disturbance of them dies away is also how fast the
 * derivatives converge. Addresses are integers, so that a derivative takes them for plain numbers.
 */
#include "runtime.h"

/* What `__cotan_settling_next` says. _autodiff/settling.py has the same numbers. */
enum { GO_ON = 1, DONE = 0, NOT_CONVERGED = -1, NO_CONTRACTION = -2, SKIPS_STATE = -3 };
enum { DEFAULT_STEPS = 10000, MOST_LISTED = 64 };

/* A float, or one byte of anything else. */
struct cell {
  u64 address;
  u8 size, kept[8];
  bool is_rewritten;
  double last, largest_change;
};

struct settling {
  struct settling *outer;
  i64 loop, trips, settled_at, most_steps, listed_count;
  struct { u64 start, size; } listed[MOST_LISTED];
  struct cell *cells;
  u64 count, capacity;
};

static _Thread_local struct settling *current;

#define FOR_CELLS(each, s) for (struct cell *each = s->cells; each < s->cells + s->capacity; each++) if (each->address)

static void *zeroed(u64 count, u64 size) {
  void *memory = calloc(count, size);
  if (!memory) __cotan_fault("error: there is no memory for the state of a fixed-point loop");
  return memory;
}

static struct settling *find(i64 loop) {
  struct settling *found = current;
  while (found && found->loop != loop) found = found->outer;
  return found;
}

static struct cell *slot(struct settling *s, u64 address) {
  u64 at = address * 0x9E3779B97F4A7C15 >> 24 & (s->capacity - 1);
  while (s->cells[at].address && s->cells[at].address != address) at = (at + 1) & (s->capacity - 1);
  return &s->cells[at];
}

static void grow(struct settling *s) {
  struct settling old = *s;
  s->cells = zeroed(s->capacity = MAX(64, 2 * s->capacity), sizeof *s->cells);
  FOR_CELLS(each, (&old)) *slot(s, each->address) = *each;
  free(old.cells);
}

static double number(const struct cell *cell, const void *place) {
  float single;
  double wide;
  return cell->size == 4 ? (memcpy(&single, place, 4), single) : (memcpy(&wide, place, 8), wide);
}

static double value(const struct cell *cell) { return number(cell, (void *)cell->address); }
static void put_back(const struct cell *cell) { memcpy((void *)cell->address, cell->kept, cell->size); }

static bool is_listed(const struct settling *s, const struct cell *cell) {
  bool found = false;
  for (i64 i = 0; i < s->listed_count; i++) found |= cell->address - s->listed[i].start < s->listed[i].size;
  return found && cell->size > 1;
}

NO_INLINE void __cotan_settling_begin(i64 loop) {
  struct settling *s = zeroed(1, sizeof *s);
  s->outer = current, s->loop = loop, s->most_steps = DEFAULT_STEPS, current = s;
}

NO_INLINE void __cotan_settling_list(i64 loop, u64 start, u64 size, i64 most_steps) {
  struct settling *s = find(loop);
  if (most_steps >= 0) s->most_steps = most_steps ? most_steps : INT64_MAX;
  for (i64 i = 0; i < s->listed_count; i++)
    if (s->listed[i].start == start) return;
  if (s->listed_count < MOST_LISTED) s->listed[s->listed_count].start = start, s->listed[s->listed_count++].size = size;
}

/* Before a write. Its function may also be called from outside the loop. */
NO_INLINE void __cotan_settling_note(i64 loop, u64 start, u64 bytes, u64 cell_size) {
  struct settling *s = find(loop);
  for (u64 address = start; s && address + cell_size <= start + bytes; address += cell_size) {
    if (2 * s->count >= s->capacity) grow(s);
    struct cell *cell = slot(s, address);
    if (!cell->address) *cell = (struct cell){address, cell_size}, memcpy(cell->kept, (void *)address, cell_size), s->count++;
    cell->is_rewritten |= s->trips > 0;
  }
}

/* After the first further step, which has shown the cells that a step writes at the fixed point. */
static i64 disturb(struct settling *s) {
  double scale = 1, moved = 0;
  FOR_CELLS(cell, s) if (is_listed(s, cell)) {
    if (!cell->is_rewritten) return SKIPS_STATE;
    scale = MAX(scale, __builtin_fabs(number(cell, cell->kept)));
    moved = MAX(moved, __builtin_fabs(value(cell) - number(cell, cell->kept)));
  }
  if (moved > scale / 100) return NOT_CONVERGED;
  u64 random = 1;
  FOR_CELLS(cell, s) if (cell->size > 1 && cell->is_rewritten) {
    /* The order of the table depends on addresses, so the signs do too. They change nothing that converges. */
    random = random * 6364136223846793005 + 1442695040888963407;
    double share = (cell->size == 4 ? 1e-3 : 1e-5) * (random >> 63 ? 1 : -1) * (1 + (random >> 40 & 255) / 256.0);
    double disturbed = value(cell) + share * (value(cell) != 0 ? value(cell) : 1e-3);
    float single = disturbed;
    memcpy((void *)cell->address, cell->size == 4 ? (void *)&single : &disturbed, cell->size);
    cell->last = value(cell);
  }
  return GO_ON;
}

static bool has_settled(struct settling *s) {
  bool settled = true;
  FOR_CELLS(cell, s) if (cell->size > 1 && cell->is_rewritten) {
    double now = value(cell), change = __builtin_fabs(now - cell->last), noise = cell->size == 4 ? 0x1p-21 : 0x1p-48;
    cell->last = now, cell->largest_change = MAX(cell->largest_change, change);
    settled &= !(change > MAX((cell->size == 4 ? 1e-3 : 1e-7) * cell->largest_change, noise * __builtin_fabs(now)));
    settled &= now == now || number(cell, cell->kept) != number(cell, cell->kept);
  }
  return settled;
}

/* After each trip. Rounding hides a disturbance long before a derivative has converged, so the steps that it takes to
 * settle are taken twice more. */
NO_INLINE i64 __cotan_settling_next(i64 loop) {
  struct settling *s = find(loop);
  i64 trip = s->trips++, verdict = GO_ON;
  FOR_CELLS(cell, s) {
    if (!trip) memcpy(cell->kept, (void *)cell->address, cell->size);
    else if (cell->size == 1) put_back(cell); /* Counters stand still, so that no index leaves its array. */
  }
  if (trip == 1) verdict = disturb(s);
  else if (s->settled_at) verdict = trip < 3 * s->settled_at ? GO_ON : DONE;
  else if (trip > s->most_steps && trip > DEFAULT_STEPS) verdict = NO_CONTRACTION;
  else if (trip && has_settled(s)) s->settled_at = trip;
  /* A boundary value that each step copies would keep its disturbance, so the last steps start without. */
  if (verdict != GO_ON || (trip && trip == s->settled_at)) FOR_CELLS(cell, s) put_back(cell);
  if (verdict == GO_ON) return verdict;
  current = s->outer;
  free(s->cells), free(s);
  return verdict;
}
