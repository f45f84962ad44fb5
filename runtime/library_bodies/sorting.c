/* qsort moves the elements, and so their derivatives. This is a stable merge sort, as the C library's usually is. */
#include <stddef.h>

#include "support.h"

typedef int Plain(const void *, const void *), WithState(const void *, const void *, void *);

/* It sorts the elements' numbers, which have no derivatives, and then moves only what is out of place. */
HELPER void sort(void *base, size_t count, size_t size, Plain *plain, WithState *with_state, void *state) {
  if (count < 2) return;
  size_t *order = __builtin_malloc(count * sizeof *order), *merged = __builtin_malloc(count * sizeof *merged);
  char *elements = base, *moved = __builtin_malloc(count * size);
  require(order && merged && moved, "out of memory in qsort");
  for (size_t i = 0; i < count; i++) order[i] = i;
  for (size_t run = 1; run < count; run *= 2) {
    for (size_t start = 0; start < count; start += 2 * run) {
      size_t middle = count - start < run ? count : start + run, end = count - middle < run ? count : middle + run;
      for (size_t left = start, right = middle, next = start; next < end; next++) {
        int takes_left = right == end;
        if (!takes_left && left < middle) {
          const char *first = elements + order[left] * size, *second = elements + order[right] * size;
          takes_left = (with_state ? with_state(first, second, state) : plain(first, second)) <= 0;
        }
        merged[next] = order[takes_left ? left++ : right++];
      }
    }
    for (size_t i = 0; i < count; i++) order[i] = merged[i];
  }
  for (size_t i = 0; i < count; i++)
    if (order[i] != i) __builtin_memcpy(moved + i * size, elements + order[i] * size, size);
  for (size_t i = 0; i < count; i++)
    if (order[i] != i) __builtin_memcpy(elements + i * size, moved + i * size, size);
  __builtin_free(moved), __builtin_free(merged), __builtin_free(order);
}

INLINE void qsort(void *base, size_t count, size_t size, Plain *compare) { sort(base, count, size, compare, NULL, NULL); }

INLINE void qsort_r(void *base, size_t count, size_t size, __attribute__((nonnull)) WithState *compare, void *state) {
  sort(base, count, size, NULL, compare, state);
}

INLINE void *bsearch(const void *key, const void *base, size_t count, size_t size,
                     int (*compare)(const void *, const void *)) {
  for (size_t low = 0, high = count; low < high;) {
    size_t middle = low + (high - low) / 2;
    char *element = (char *)base + middle * size;
    int order = compare(key, element);
    if (order == 0) return element;
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return NULL;
}
