/* The integers in memory that a tie has decided, each with the value that it has at neighbouring inputs.
 *
 * A flag in the caller's memory may have been set by a tie, or by the caller. Only a record of the stores can tell which.
 * _autodiff/ties/flag_log.py builds the calls. Where nothing ties, the log stays empty.
 */
#include "runtime.h"

struct byte {
  u64 address;
  bool is_decided;
  u8 nearby;
};

SHARED struct {
  struct byte *bytes; /* a hash table */
  u64 count, room;
  i64 lock, open; /* derivatives that are running, on any thread */
} __cotan_flags;
#define log __cotan_flags

static struct byte *row_for(u64 address) {
  for (u64 at = address * 0x2545F4914F6CDD1D >> 24;; at++) {
    struct byte *row = &log.bytes[at & (log.room - 1)];
    if (!row->address || row->address == address) return row;
  }
}

static void grow(void) {
  u64 room = MAX(2 * log.room, 64);
  struct byte *old = log.bytes, *end = old + log.room, *bytes = calloc(room, sizeof *old);
  if (!bytes) spin_unlock(&log.lock), __cotan_fault("error: out of memory for the flags that ties have set");
  log.bytes = bytes, log.room = room;
  for (struct byte *row = old; row < end; row++)
    if (row->address) *row_for(row->address) = *row;
  free(old);
}

void __cotan_flags_open(void) {
  spin_lock(&log.lock);
  STORE(&log.open, log.open + 1, RELAXED);
  spin_unlock(&log.lock);
}

/* To the next derivative, these flags are constants. */
NO_INLINE void __cotan_flags_close(void) {
  spin_lock(&log.lock);
  STORE(&log.open, log.open - 1, RELAXED);
  if (!log.open) {
    free(log.bytes);
    log.bytes = NULL, log.room = 0;
    STORE(&log.count, 0, RELAXED);
  }
  spin_unlock(&log.lock);
}

static NO_INLINE void note(u64 address, u64 size, u64 nearby, bool is_decided) {
  spin_lock(&log.lock);
  for (u64 i = 0; i < size && log.open && address >= 4096; i++) {
    if (2 * log.count >= log.room) grow();
    struct byte *row = row_for(address + i);
    if (!row->address && !is_decided) continue;
    STORE(&log.count, log.count + !row->address, RELAXED);
    *row = (struct byte){address + i, is_decided, nearby >> i % 8 * 8};
  }
  spin_unlock(&log.lock);
}

/* Goes with a write. If a tie has decided it, neighbouring inputs leave `nearby` there instead. */
void __cotan_flags_note(void *address, u64 size, u64 nearby, bool is_decided) {
  if (is_decided ? LOAD(&log.open, RELAXED) : LOAD(&log.count, RELAXED)) note((u64)address, size, nearby, is_decided);
}

static NO_INLINE u64 look_up(u64 address, u64 size, u64 value) {
  spin_lock(&log.lock);
  for (u64 i = 0; i < size; i++) {
    struct byte *row = row_for(address + i);
    if (row->is_decided) value = (value & ~((u64)0xff << 8 * i)) | (u64)row->nearby << 8 * i;
  }
  spin_unlock(&log.lock);
  return value;
}

/* What a load that gave `value` gives at neighbouring inputs. */
u64 __cotan_flags_nearby(void *address, u64 size, u64 value) {
  return LOAD(&log.count, RELAXED) ? look_up((u64)address, size, value) : value;
}
