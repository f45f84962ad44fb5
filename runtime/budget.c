/* Holds tapes and snapshots within a budget.
 *
 * A tape that would pass it first has snapshots dropped. If that is not enough, the work goes on for a little, to learn
 * how much it needs, and then faults with that figure.
 */
#include <stdio.h>

#include "checkpoint.h"

int asprintf(char **, const char *, ...);

/* As the compilers read --tape-budget: digits, and perhaps K, M, G or T. Zero if it is malformed. */
static u64 parse_size(const char *text) {
  u64 number = 0;
  for (; *text >= '0' && *text <= '9'; text++)
    if ((number = 10 * number + (*text - '0')) >> 60) return 0;
  const char *units = "KMGT", *unit = *text ? strchr(units, *text & ~0x20) : NULL;
  int shift = unit ? 10 * (unit - units + 1) : 0;
  return text[unit != NULL] || number >> (60 - shift) ? 0 : number << shift;
}

static u64 current_budget(u64 built_in) {
  const char *setting = getenv("COTAN_TAPE_BUDGET");
  u64 budget = setting && *setting ? parse_size(setting) : built_in;
  if (!budget) __cotan_fault("error: COTAN_TAPE_BUDGET must be a positive size, such as 500M or 2G");
  return budget;
}

void __cotan_limit_tape(struct tape *tape, u64 built_in, const char *notes) {
  /* A tape from the pool brings chunks along, which the budget has no use for. */
  for (struct chunk *chunk; (chunk = tape->spare); free(chunk)) {
    tape->spare = chunk->next;
    tape->bytes -= chunk->size;
  }
  tape->make_room = __cotan_make_room;
  tape->size_of_block = __cotan_size_of_block;
  tape->notes = notes;
  tape->budget = current_budget(built_in);
}

/* For memory on a GPU. */
void __cotan_hold(struct tape *tape, u64 bytes, const char *failure) { hold(tape, bytes, failure); }

/* Writes a size in the largest unit that divides it. */
static char *spelled(char text[32], u64 bytes) {
  int unit = 0;
  for (; unit < 4 && bytes % 1024 == 0; unit++) bytes /= 1024;
  snprintf(text, 32, "%lu%.*s", bytes, unit > 0, &" KMGT"[unit]);
  return text;
}

/* The location is taken from the start of `failure`. A `needed` of zero is not known. */
COLD void __cotan_over_budget(const char *failure, const char *subject, struct tape *tape, u64 needed) {
  const char *end = strstr(failure, "error: ");
  int place = end ? end - failure : 0;
  /* Half as much again allows for larger steps, and for a few snapshots. */
  u64 unit = needed < 1 << 20 ? 1 << 10 : 1 << 20, enough = (needed + needed / 2 + unit - 1) / unit * unit;
  char given[32], figure[32], remedy[64] = "raise the budget, or checkpoint the loop", *message;
  if (needed) snprintf(remedy, sizeof remedy, "a budget of %s would do", spelled(figure, enough));
  const char *format = "%.*serror: out of memory: %s does not fit the tape budget of %s\n"
                       "%.*snote: %s; set it with --tape-budget, tape_budget or COTAN_TAPE_BUDGET%s";
  int length = asprintf(&message, format, place, failure, subject, spelled(given, tape->budget), place, failure, remedy,
                        tape->notes ?: "");
  __cotan_fault(length < 0 ? failure : message);
}

/* Threads that share a tape may run out of room together. */
static i64 eviction_lock;

/* Outer loops and earlier ones give way first, since their snapshots are needed last. */
static bool evict_one(struct tape *tape) {
  if (tape->within && evict_one(shared_tape(tape->within->tape))) return true;
  struct loop *earliest = NULL;
  for (struct loop *loop = tape->loops; loop; loop = loop->next)
    if (loop->snapshots > 1u + (loop->in_use && loop->in_use->previous)) earliest = loop;
  return earliest && __cotan_evict(earliest);
}

void __cotan_make_room(struct tape *tape, const char *failure) {
  spin_lock(&eviction_lock);
  while (bytes_in_use() > tape->budget && evict_one(tape)) {}
  u64 needed = bytes_in_use();
  /* A loop looks at this after each segment. The tape of a whole derivative has no such bound. */
  struct tape *judged = tape->within ? tape->within->segment : tape;
  if (needed > tape->budget && needed > judged->needed) judged->needed = needed, judged->needed_by = failure;
  spin_unlock(&eviction_lock);
  if (!tape->within && needed > 2 * tape->budget + (256 << 20)) __cotan_over_budget(failure, "the tape", tape, 0);
}

/* Comes before a tape is destroyed. */
void __cotan_check_budget(struct tape *tape) {
  if (tape->needed) __cotan_over_budget(tape->needed_by, "the tape", tape, tape->needed);
}

/* For a loop that has its schedule in compiled code. `before` bytes were in use before its first snapshot. The others
 * get half of the room, and each starts a chunk of its own. */
u64 __cotan_snapshots_that_fit(u64 built_in, u64 before, u64 most) {
  u64 budget = current_budget(built_in), now = bytes_in_use();
  u64 each = now - MIN(now, before) + sizeof(struct tape) + MIN(32 << 10, budget / 64);
  return MAX(1, MIN(most, (budget - MIN(budget, now)) / 2 / each));
}

/* How many more steps a loop may tape before it turns to checkpoints. It has taken `done`, `before` bytes were in use when
 * it started, and it may have one part in `parts` of the room. */
u64 __cotan_plain_steps(u64 built_in, u64 parts, u64 before, u64 done) {
  enum { ALWAYS_ALLOWED = 32 << 10 };
  u64 now = bytes_in_use(), taken = now - MIN(now, before);
  if (!done || 2 * taken <= ALWAYS_ALLOWED) return MAX(done, 1);
  u64 budget = current_budget(built_in), share = (budget - MIN(budget, before)) / parts;
  return taken >= share ? 0 : MIN(done, (share - taken) / (taken / done + 1));
}
