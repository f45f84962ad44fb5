/* Dry runs of the two sides of a tie. Their stores go into a journal, and each address is tested before it is used.
 * _autodiff/ties/trial.py has the same numbers, and the layout of a trial. */
#include <errno.h>
#include <linux/futex.h>
#include <unistd.h>

#include "runtime.h"

/* The bits of a trial's status. The first three stop it. */
enum { SINGULAR = 1, UNSAFE = 2, UNDECIDED = 4, STOPS = 7, DIFFERS = 16, AGREES = 32 };
/* What was stored. EXACT is for other bits that must agree, and COMPUTED for what comes from the compared value. */
enum { DOUBLE = 1, FLOATS = 2, EXACT = 4, COMPUTED = 8, SCRATCH = 16, IRREGULAR = 32 };
enum { GENERAL, TAKEN };

/* The journal is a hash table of aligned words. */
struct entry {
  u64 word;
  union {
    u8 bytes[8];
    u32 halves[2];
    u64 bits;
    float floats[2];
    double number;
  } after[2]; /* each side */
  u8 written[8];
  u8 irregular; /* a bit for each byte that the general side left part of a singular value in */
  u64 kind;
  double rounding_size; /* what the rounding error of the general side is in proportion to */
};

struct allocation {
  struct allocation *previous;
  char *memory;
  u64 size;
  bool outlives; /* the general side took it from the heap, and has not freed it */
  bool is_paired; /* the side taken has got it too, so that the two can be compared */
};

struct trial {
  u64 status, counted_status, side, depth;
  struct entry *journal;
  u64 capacity, size;
  struct allocation *allocations;
  i64 futex_call; /* its number depends on the processor */
  u64 is_nearby;  /* whether the general side finds flags as neighbouring inputs would */
  u64 passed;
};

__attribute__((weak)) void *__asan_region_is_poisoned(void *address, u64 size);

void __cotan_flags_note(void *address, u64 size, u64 actual, u64 nearby);
u64 __cotan_flags_nearby(void *address, u64 size, u64 value);

/* Pages that were found usable, each plus 1 if it may be written. */
SHARED struct {
  u64 is_valid, pages[256];
} __cotan_usable;

/* Called when a derivative starts, since memory may have been unmapped since the last one. */
void __cotan_trial_forget_pages(void) {
  if (LOAD(&__cotan_usable.is_valid, RELAXED)) STORE(&__cotan_usable.is_valid, 0, RELAXED);
}

/* Asks the kernel, which answers EFAULT where an access would crash. FUTEX_CMP_REQUEUE reads a word, and FUTEX_WAKE_OP
 * adds 0 to one atomically. */
static bool is_usable_page(struct trial *trial, u64 address, bool writes) {
  if (!LOAD(&__cotan_usable.is_valid, RELAXED)) {
    for (int i = 0; i < 256; i++) STORE(&__cotan_usable.pages[i], 0, RELAXED);
    STORE(&__cotan_usable.is_valid, 1, RELAXED);
  }
  u64 page = address & -4096, *slot = &__cotan_usable.pages[(address >> 12) % 256];
  if (!page) return false;
  if ((LOAD(slot, RELAXED) | !writes) == (page | 1)) return true;
  u64 word = address & -4, own = (u64)trial, add_nothing = FUTEX_OP(FUTEX_OP_ADD, 0, 0, 0);
  i64 operation = writes ? FUTEX_WAKE_OP_PRIVATE : FUTEX_CMP_REQUEUE_PRIVATE;
  int saved = errno;
  errno = 0;
  syscall(trial->futex_call, writes ? own : word, operation, 0L, 0L, writes ? word : own, add_nothing);
  bool is_usable = errno != EFAULT;
  errno = saved;
  if (is_usable) STORE(slot, page | writes, RELAXED);
  return is_usable;
}

/* Whether the trial goes on, which it does not once it has met an address that it cannot use. */
static NO_INLINE bool may_use(struct trial *trial, void *address, u64 size, bool writes) {
  u64 at = (u64)address, end = at + size;
  if (end < at) trial->status |= UNSAFE;
  for (; !(trial->status & STOPS) && at < end; at = (at | 4095) + 1)
    if (!is_usable_page(trial, at, writes)) trial->status |= UNSAFE;
  if (!(trial->status & STOPS) && __asan_region_is_poisoned && __asan_region_is_poisoned(address, size))
    trial->status |= UNSAFE;
  return !(trial->status & STOPS);
}

/* The entry of a word, or else the empty one where it belongs. */
static NO_INLINE struct entry *find(struct entry *journal, u64 capacity, u64 word) {
  for (u64 probe = word * 0x61C8864680B583EB >> 32;; probe++) {
    struct entry *entry = &journal[probe & (capacity - 1)];
    if (!entry->word || entry->word == word) return entry;
  }
}

/* Makes room for the words of `size` more bytes. Without it, the trial is undecided. */
static bool reserve(struct trial *trial, u64 size) {
  u64 most = trial->size + size / 8 + 4;
  if (most <= trial->capacity / 2) return true;
  u64 capacity = (u64)1 << (65 - __builtin_clzll(most));
  struct entry *journal = calloc(capacity, sizeof *journal);
  if (!journal) {
    trial->status |= UNDECIDED;
    return false;
  }
  for (u64 i = 0; i < trial->capacity; i++) *find(journal, capacity, trial->journal[i].word) = trial->journal[i];
  free(trial->journal);
  trial->journal = journal;
  trial->capacity = capacity;
  return true;
}

/* What a side finds in a byte that the trial has not written. */
static NO_INLINE u8 untouched(struct trial *trial, u8 *address, u64 side) {
  return trial->is_nearby && side == GENERAL ? __cotan_flags_nearby(address, 1, *address) : *address;
}

/* Returns whether the value is regular. A trial that has stopped reads zeros. */
SHARED NO_INLINE bool __cotan_trial_load(struct trial *trial, u8 *address, u8 *buffer, u64 size) {
  if (!may_use(trial, address, size, false)) return memset(buffer, 0, size), true;
  memcpy(buffer, address, size);
  for (u64 i = 0; trial->is_nearby && i < size; i++) buffer[i] = untouched(trial, address + i, trial->side);
  struct entry *entry = NULL;
  bool is_regular = true;
  for (u64 i = 0; trial->size && i < size; i++) {
    u64 byte = (u64)(address + i) & 7;
    if (!i || !byte) entry = find(trial->journal, trial->capacity, (u64)(address + i) - byte);
    if (entry->written[byte]) buffer[i] = entry->after[trial->side].bytes[byte];
    is_regular &= !(entry->irregular >> byte & 1);
  }
  return is_regular;
}

SHARED NO_INLINE void __cotan_trial_store(struct trial *trial, u8 *address, u8 *buffer, u64 size, u64 kind,
                                          double rounding_size) {
  if (!may_use(trial, address, size, true) || !reserve(trial, size)) return;
  struct entry *entry = NULL;
  for (u64 i = 0; i < size; i++) {
    u64 byte = (u64)(address + i) & 7, word = (u64)(address + i) - byte;
    if (!i || !byte) {
      entry = find(trial->journal, trial->capacity, word);
      trial->size += !entry->word;
      entry->word = word;
      entry->kind |= kind & ~IRREGULAR;
      entry->rounding_size = MAX(rounding_size, entry->rounding_size);
    }
    if (!entry->written[byte]) {
      entry->after[GENERAL].bytes[byte] = untouched(trial, address + i, GENERAL);
      entry->after[TAKEN].bytes[byte] = address[i];
    }
    if (trial->side == GENERAL) entry->irregular = (entry->irregular & ~(1 << byte)) | !!(kind & IRREGULAR) << byte;
    entry->written[byte] = true;
    entry->after[trial->side].bytes[byte] = buffer[i];
  }
}

/* Copies from `source`, or if `fills`, repeats `byte`. */
SHARED NO_INLINE void __cotan_trial_copy(struct trial *trial, u8 *target, u8 *source, bool fills, u8 byte, u64 size,
                                         u64 kind) {
  if (!may_use(trial, target, size, true)) return;
  u8 *buffer = calloc(size, 1);
  if (!buffer) return (void)(trial->status |= UNDECIDED);
  if (fills) memset(buffer, byte, size);
  else if (!__cotan_trial_load(trial, source, buffer, size)) kind |= IRREGULAR;
  __cotan_trial_store(trial, target, buffer, size, kind, 0);
  free(buffer);
}

/* Zeroed memory, aligned to 64 bytes, that lasts as long as the trial. */
SHARED NO_INLINE void *__cotan_trial_allocate(struct trial *trial, u64 size, bool is_on_heap) {
  enum { ROOM = 96 };
  struct allocation *oldest = NULL;
  for (struct allocation *each = trial->allocations; is_on_heap && trial->side == TAKEN && each; each = each->previous)
    if (each->outlives && !each->is_paired && each->size == size) oldest = each;
  if (oldest) return oldest->is_paired = true, oldest->memory;
  struct allocation *header = calloc(saturating_sum(size, ROOM), 1);
  if (!header) {
    trial->status |= UNSAFE;
    return NULL;
  }
  *header = (struct allocation){trial->allocations, __builtin_align_down((char *)header + ROOM, 64), size,
                                is_on_heap && trial->side == GENERAL};
  trial->allocations = header;
  return header->memory;
}

/* Whether a side may free this memory with no lasting effect. */
SHARED NO_INLINE bool __cotan_trial_owns(struct trial *trial, void *address) {
  for (struct allocation *each = trial->allocations; address && each; each = each->previous)
    if (each->memory == address) {
      each->outlives &= trial->side == TAKEN;
      each->is_paired = false;
      return true;
    }
  return !address;
}

static bool are_close(double a, double b, double size, double tolerance) {
  return __builtin_fabs(a - b) - (__builtin_fabs(b) + size) * tolerance <= 0;
}

static bool sides_agree(const struct entry *entry, double for_doubles, double for_floats) {
  __auto_type a = &entry->after[GENERAL];
  __auto_type b = &entry->after[TAKEN];
  double size = entry->rounding_size;
  if (a->bits == b->bits || (entry->kind & DOUBLE && are_close(a->number, b->number, size, for_doubles))) return true;
  for (int i = 0; i < 2; i++)
    if (a->halves[i] != b->halves[i] && !are_close(a->floats[i], b->floats[i], size, for_floats)) return false;
  return entry->kind & FLOATS;
}

static NO_INLINE void forget(struct entry *entry) {
  memset(entry->written, 0, sizeof entry->written);
  entry->kind = entry->irregular = 0;
}

static NO_INLINE void forget_contents(struct trial *trial, struct allocation *allocation) {
  for (u64 offset = 0; trial->capacity && offset < allocation->size; offset += 8)
    forget(find(trial->journal, trial->capacity, (u64)allocation->memory + offset));
}

/* Frees what the sides allocated. The real run has other addresses for that, which the journal must leave alone. */
SHARED NO_INLINE void __cotan_trial_release(struct trial *trial) {
  for (struct allocation *each = trial->allocations, *previous; each; each = previous) {
    forget_contents(trial, each);
    for (u64 i = 0; each->is_paired && i < trial->capacity; i++)
      if (trial->journal[i].after[TAKEN].bits - (u64)each->memory <= each->size) forget(&trial->journal[i]);
    previous = each->previous;
    free(each);
  }
}

SHARED NO_INLINE void __cotan_trial_compare(struct trial *trial, double for_doubles, double for_floats) {
  for (struct allocation *each = trial->allocations; each; each = each->previous)
    if (!each->is_paired) forget_contents(trial, each);
  for (u64 i = 0; i < trial->capacity; i++) {
    const struct entry *entry = &trial->journal[i];
    if (entry->irregular && entry->kind != SCRATCH) trial->status |= SINGULAR;
    if (!(entry->kind & (DOUBLE | FLOATS | EXACT))) continue;
    if (!sides_agree(entry, for_doubles, for_floats)) trial->status |= DIFFERS;
    else if (entry->kind & COMPUTED) trial->status |= AGREES;
  }
}

/* Leaves in memory the very bits that the side taken would have, for the first `capacity` entries, and frees a journal. */
SHARED NO_INLINE void __cotan_trial_commit(u64 handle, u64 capacity) {
  struct entry *journal = (void *)handle;
  for (u64 i = 0; i < capacity; i++) {
    const struct entry *entry = &journal[i];
    /* The reverse sweep may still read what the general side left in scratch memory. */
    if (entry->kind == SCRATCH) continue;
    for (int byte = 0; byte < 8; byte++) {
      if (!entry->written[byte]) continue;
      u8 *place = (u8 *)entry->word + byte, taken = entry->after[TAKEN].bytes[byte];
      /* This may be a flag, by which a later branch follows the tie. */
      if (*place != taken) __cotan_flags_note(place, 1, taken, __cotan_flags_nearby(place, 1, *place));
      *place = taken;
    }
  }
  free(journal);
}

/* Follows the side taken. Logs what the general side would have left instead, and frees a journal. */
SHARED NO_INLINE void __cotan_trial_note_flags(u64 handle, u64 capacity) {
  struct entry *journal = (void *)handle;
  for (const struct entry *entry = journal; entry < journal + capacity; entry++)
    for (int byte = 0; byte < 8; byte++)
      if (entry->written[byte])
        __cotan_flags_note((u8 *)entry->word + byte, 1, entry->after[TAKEN].bytes[byte], entry->after[GENERAL].bytes[byte]);
  free(journal);
}
