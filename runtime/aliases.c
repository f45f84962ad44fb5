/* Checks, as a request starts, that no derivative is lost through a second name for memory. Addresses are integers
 * here, so that a derivative of higher order takes them for plain numbers. */
#include <sys/mman.h>
#include <unistd.h>

#include "runtime.h"

SHARED u64 __cotan_mapped_pages[256];

static COLD bool is_mapped(u64 address) {
  unsigned char answer;
  return mincore((void *)(address - address % getpagesize()), 1, &answer) == 0;
}

/* The word that holds an address, shifted to start there; or 0. The function itself might never follow the pointer, so
 * that may be null or stale. Pages that were found mapped are remembered, which saves the system call. */
SHARED NO_INLINE UNSANITIZED u64 __cotan_peek(u64 address) {
  u64 page = address >> 12, *known = &__cotan_mapped_pages[page % 256];
  if (!page) return 0;
  if (LOAD(known, RELAXED) != page) {
    if (!is_mapped(address)) return 0;
    STORE(known, page, RELAXED);
  }
  return *(volatile u64 *)(address & -8) >> 8 * (address & 7);
}

/* GPU lowering replaces this. In the host's memory it is 0, for none. */
u64 __cotan_allocation_start(u64 address) { return 0; }

INLINE u64 __cotan_offset_from(u64 address, u64 start) { return address - start; }

/* The `size` bytes at `start + i * outer + j * inner`, for i below `rows` and j below `columns`. The strides are not
 * negative, and the size is 0 if the access does not happen. */
struct access {
  u64 start, size, outer, rows, inner, columns;
};

/* What is left of a distance after as many strides as fit, short of `count`. */
static u64 after_strides(u64 distance, u64 stride, u64 count) {
  return distance - MIN(distance / MAX(stride, 1), count - 1) * stride;
}

/* Whether one access touches the first byte of another. */
static bool covers_start(const struct access *a, const struct access *other) {
  u64 distance = other->start - a->start;
  if (distance >= a->outer * a->rows + a->inner * a->columns + a->size) return false;
  return other->size && after_strides(after_strides(distance, a->outer, a->rows), a->inner, a->columns) < a->size;
}

/* Whether an access of one table meets an access of the other. */
bool __cotan_overlap(u64 first, i64 first_count, u64 second, i64 second_count) {
  const struct access *left = (void *)first, *right = (void *)second;
  bool found = false;
  for (i64 i = 0; i < first_count; i++)
    for (i64 j = 0; j < second_count; j++)
      found |= covers_start(left + i, right + j) || covers_start(right + j, left + i);
  return found;
}

/* Whether any of the pointers that lie in the cells of the first table leads to an access of the second. */
SHARED NO_INLINE bool __cotan_leads_to(u64 first, i64 first_count, u64 second, i64 second_count) {
  for (const struct access *a = (void *)first; first_count--; a++)
    for (u64 i = 0; a->size && i < a->rows; i++)
      for (u64 j = 0; j < a->columns; j++) {
        struct access start = {__cotan_peek(a->start + i * a->outer + j * a->inner), 1, 0, 1, 0, 1};
        if (start.start && __cotan_overlap((u64)&start, 1, second, second_count)) return true;
      }
  return false;
}

/* The active accesses, and the addresses that they all lie between. */
struct watch {
  u64 low, length, table, count;
};

void __cotan_watch(u64 at, u64 table, i64 count) {
  u64 low = UINT64_MAX, high = 0;
  for (const struct access *a = (void *)table; a < (struct access *)table + count; a++)
    if (a->size) {
      low = MIN(low, a->start);
      high = MAX(high, a->start + a->outer * (a->rows - 1) + a->inner * (a->columns - 1) + a->size);
    }
  *(struct watch *)at = (struct watch){low, high > low ? high - low : 0, table, count};
}

static NO_INLINE bool is_touched(const struct watch *watch, u64 address) {
  return __cotan_overlap((u64) & (struct access){address, 1, 0, 1, 0, 1}, 1, watch->table, watch->count);
}

INLINE bool __cotan_is_watched(u64 at, u64 address) {
  const struct watch *watch = (void *)at;
  return address - watch->low < watch->length && is_touched(watch, address);
}

/* For the least and the greatest address of an access that several threads make. */
INLINE void __cotan_widen_range(u64 at, i64 address) {
  i64 *ends = (void *)at;
  if (address < LOAD(ends, RELAXED)) __atomic_fetch_min(ends, address, __ATOMIC_RELAXED);
  if (address > LOAD(ends + 1, RELAXED)) __atomic_fetch_max(ends + 1, address, __ATOMIC_RELAXED);
}

/* Whether any tie may have cut off a derivative. Until then no gradient is searched. */
SHARED bool __cotan_cut_off;

void __cotan_note_cut_off(void) { STORE(&__cotan_cut_off, true, RELAXED); }

bool __cotan_has_cut_off(void) { return LOAD(&__cotan_cut_off, RELAXED); }

/* The number of the tie that a NaN among some floats and doubles names, or -1. See _models/ties.py. */
SHARED NO_INLINE i64 __cotan_find_cut_off(u64 table, i64 count) {
  for (const struct access *a = (void *)table; count--; a++)
    for (u64 i = 0; a->size && i < a->rows; i++)
      for (u64 j = 0; j < a->columns; j++) {
        u64 address = a->start + i * a->outer + j * a->inner + a->size - 4;
        u32 top = (u32)__cotan_peek(address) & INT32_MAX;
        if (a->size == 8 && top >> 12 == 0x7FFD3) return top & 0xFFF;
        if (a->size == 4 && top >> 15 == 0xFFD3) return top >> 3 & 0xFFF;
      }
  return -1;
}

/* What the last derivative that wrote active data to a global left there. */
struct stamp {
  u64 parts; /* a bit for each member in the low half, and for each word in the high half */
  u64 hash;
  u64 function;
};

/* Of a large global, the hash takes a thousand evenly spaced words or so. */
static NO_INLINE UNSANITIZED u64 hash(u64 address, u64 size) {
  typedef u32 __attribute__((aligned(1))) any_u32;
  u64 words = size / 4, result = 0;
  for (u64 i = 0; i < words; i += words >> 10 | 1) result = (result ^ ((volatile any_u32 *)address)[i]) * 0x100000001b3;
  return result;
}

void __cotan_stamp_global(u64 at, u64 global, u64 size, u64 parts, u64 function) {
  *(struct stamp *)at = (struct stamp){parts, hash(global, size), function};
}

/* Whether some parts of a global still hold the active data that a derivative of another function left there. */
bool __cotan_is_stamped(u64 at, u64 global, u64 size, u64 parts, u64 function) {
  const struct stamp *stamp = (void *)at;
  u64 common = stamp->parts & parts;
  return (u32)common && common >> 32 && stamp->function != function && stamp->hash == hash(global, size);
}
