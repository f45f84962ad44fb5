/* The bytes of integers that a tie has decided, each with the value that it has at neighbouring inputs.
 *
 * A flag in memory may have been set by a tie, or by the caller. Only a record of the writes can tell which.
 * _autodiff/ties/nearby.py builds the calls. Where nothing ties, the log stays empty.
 */
#include "runtime.h"

u64 pthread_self(void);

/* It says nothing once the byte no longer holds `actual`, so writes of floats need not be noted. */
struct byte {
  u64 address;
  u8 actual, nearby;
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

static NO_INLINE void put(u64 address, u8 actual, u8 nearby) {
  if (2 * log.count >= log.room) grow();
  struct byte *row = row_for(address);
  if (!row->address && actual == nearby) return;
  STORE(&log.count, log.count + !row->address, RELAXED);
  *row = (struct byte){address, actual, nearby};
}

/* Stands for a place of this thread's own, through which an argument or a result is passed. */
static u64 slot_address(u64 slot) { return (u64)1 << 63 | pthread_self() >> 8 << 22 | slot << 3; }

static NO_INLINE void note(u64 address, u64 size, u64 actual, u64 nearby) {
  spin_lock(&log.lock);
  for (u64 i = 0; i < size && log.open; i++) put(address + i, actual >> i % 8 * 8, nearby >> i % 8 * 8);
  spin_unlock(&log.lock);
}

static bool is_news(u64 actual, u64 nearby) { return actual != nearby ? LOAD(&log.open, RELAXED) : LOAD(&log.count, RELAXED); }

/* Goes with a write of `actual`, in place of which neighbouring inputs write `nearby`. */
void __cotan_flags_note(void *address, u64 size, u64 actual, u64 nearby) {
  if (is_news(actual, nearby)) note((u64)address, size, actual, nearby);
}

void __cotan_flags_note_passed(u64 slot, u64 actual, u64 nearby) {
  if (is_news(actual, nearby)) note(slot_address(slot), 8, actual, nearby);
}

static NO_INLINE void copy(u64 target, u64 source, u64 size) {
  spin_lock(&log.lock);
  for (u64 done = 0; done < size; done++) {
    u64 i = target < source ? done : size - 1 - done;
    struct byte from = *row_for(source + i);
    put(target + i, from.actual, from.nearby);
  }
  spin_unlock(&log.lock);
}

void __cotan_flags_note_copy(void *target, void *source, u64 size) {
  if (LOAD(&log.count, RELAXED)) copy((u64)target, (u64)source, size);
}

static NO_INLINE u64 look_up(u64 address, u64 size, u64 value) {
  spin_lock(&log.lock);
  for (u64 i = 0; i < size; i++) {
    struct byte *row = row_for(address + i);
    if (row->actual == (u8)(value >> 8 * i)) value ^= (u64)(row->actual ^ row->nearby) << 8 * i;
  }
  spin_unlock(&log.lock);
  return value;
}

/* What a load that gave `value` gives at neighbouring inputs. */
u64 __cotan_flags_nearby(void *address, u64 size, u64 value) {
  return LOAD(&log.count, RELAXED) ? look_up((u64)address, size, value) : value;
}

u64 __cotan_flags_nearby_passed(u64 slot, u64 value) {
  return LOAD(&log.count, RELAXED) ? look_up(slot_address(slot), 8, value) : value;
}
