/* Ranges of the program's memory that a loop nest uses: whether they overlap, and copies of them on a tape. */
#include "tape.h"

enum { REMEMBERED = 64, SMALLEST_SHARED = 1 << 10 };

struct span {
  u64 start, end;
};

/* Whether none of the first `written` spans meets any other. */
NO_INLINE u64 __cotan_are_apart(const struct span *spans, u64 count, u64 written) {
  bool meet = false;
  for (u64 i = 0; i < written; i++)
    for (u64 j = i + 1; j < count; j++) meet |= MAX(spans[i].start, spans[j].start) < MIN(spans[i].end, spans[j].end);
  return !meet;
}

/* The latest large copies on a tape. */
struct copies {
  u64 count;
  struct copy {
    const char *source;
    char *bytes;
    u64 size;
  } latest[REMEMBERED];
};

/* The entry whose source holds a range, or else the oldest. */
static struct copy *entry_for(struct tape *tape, const char *source, u64 size, const char *failure) {
  struct copies *copies = tape->copies;
  if (!copies) (copies = tape->copies = __cotan_tape_bump(tape, sizeof *copies, 8, failure))->count = 0;
  for (u64 age = 1; age <= MIN(copies->count, REMEMBERED); age++) {
    struct copy *copy = &copies->latest[(copies->count - age) % REMEMBERED];
    if (size <= copy->size && (u64)source - (u64)copy->source <= copy->size - size) return copy;
  }
  struct copy *copy = &copies->latest[copies->count++ % REMEMBERED];
  copy->size = 0;
  return copy;
}

/* A copy that must not be changed, since it may be shared: most arrays are read by several nests, or in every step,
 * between two changes. To compare costs less than to copy, and takes no fresh page. */
NO_INLINE UNSANITIZED const void *__cotan_tape_copy(struct tape *tape, const char *source, u64 size, const char *failure) {
  struct copy *copy = size < SMALLEST_SHARED ? NULL : entry_for(tape, source, size, failure);
  tape->last_taken = 0;
  if (copy && copy->size && !memcmp(copy->bytes + (source - copy->source), source, size))
    return copy->bytes + (source - copy->source);
  char *bytes = __cotan_tape_bump(tape, tape->last_taken = size, 8, failure);
  if (size) memcpy(bytes, source, size);
  if (copy) *copy = (struct copy){source, bytes, size};
  return bytes;
}
