/* qsort moves the elements, and so their derivatives. This is a stable merge sort, as the C library's usually is. */
#include <stddef.h>

#include "support.h"

INLINE void qsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *)) {
  if (count < 2) return;
  char *elements = base, *merged = __builtin_malloc(count * size);
  require(merged, "out of memory in qsort");
  for (size_t run = 1; run < count; run *= 2) {
    for (size_t start = 0; start < count; start += 2 * run) {
      size_t middle = count - start < run ? count : start + run, end = count - middle < run ? count : middle + run;
      for (size_t left = start, right = middle, next = start; next < end; next++) {
        int takes_left = right == end ||
                         (left < middle && compare(elements + left * size, elements + right * size) <= 0);
        __builtin_memcpy(merged + next * size, elements + (takes_left ? left++ : right++) * size, size);
      }
    }
    for (size_t i = 0; i < count; i++) __builtin_memcpy(elements + i * size, merged + i * size, size);
  }
  __builtin_free(merged);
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
