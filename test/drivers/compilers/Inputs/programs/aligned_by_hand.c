/* An allocator that aligns through an integer, and keeps the original pointer before the block. */
#include <stdint.h>
#include <stdlib.h>
__attribute__((noinline)) static void *take(size_t size) {
  void *raw = malloc(size + 64);
  void **aligned = (void **)(((uintptr_t)raw + 64) & ~(uintptr_t)63);
  aligned[-1] = raw;
  return aligned;
}
__attribute__((noinline)) static void give(void *block) { free(((void **)block)[-1]); }
struct Handle { uintptr_t address; };
__attribute__((noinline)) static double at(const struct Handle *h, int i) { return *(double *)(h->address + 8 * i); }
double f(double *x) {
  double *squares = take(4 * sizeof *squares);
  int *order = take(4 * sizeof *order);
  for (int i = 0; i < 4; i++) squares[i] = x[i] * x[i], order[i] = x[i] > 0.5 ? 3 - i : i;
  struct Handle h = {(uintptr_t)squares};
  double sum = 0;
  for (int i = 0; i < 4; i++) sum += at(&h, order[i]) * x[i];
  give(order), give(squares);
  return sum;
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
