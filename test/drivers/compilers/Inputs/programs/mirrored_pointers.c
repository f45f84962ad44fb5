/* A shadow keeps the structure of its primal, also in a call through which no derivative passes. */
#include "expect.h"
#include <stdint.h>

typedef struct { double *now, *next; } Buffers;
typedef struct { uintptr_t now, next; } Handles;
static volatile size_t word = sizeof(void *);

static void flip(Buffers *b) {
  double *kept = b->now;
  b->now = b->next, b->next = kept;
}

static void flip_bytes(Buffers *b) {
  char *bytes = (char *)b, kept;
  for (size_t i = 0, n = word; i < n; i++) kept = bytes[i], bytes[i] = bytes[n + i], bytes[n + i] = kept;
}

static void flip_handles(Handles *h) {
  uintptr_t kept = h->now;
  h->now = h->next, h->next = kept;
}

static double weighted(double x, const double *weight) { return weight[0] * x * x; }

int main(void) {
  double u, v, du, dv, weight = 5;
  Buffers b = {&u, &v}, db = {&du, &dv};
  __enzyme_fwddiff((void *)flip, &b, &db);
  EXPECT(db.now == &dv && db.next == &du, 1);
  __enzyme_autodiff((void *)flip, &b, &db);
  EXPECT(db.now == &du && db.next == &dv, 1);
  __enzyme_fwddiff((void *)flip_bytes, &b, &db);
  EXPECT(db.now == &dv && db.next == &du, 1);
  __enzyme_autodiff((void *)flip_bytes, &b, &db);
  EXPECT(db.now == &du && db.next == &dv, 1);

  Handles h = {(uintptr_t)&u, (uintptr_t)&v}, dh = {(uintptr_t)&du, (uintptr_t)&dv};
  __enzyme_autodiff((void *)flip_handles, &h, &dh);
  EXPECT(dh.now == (uintptr_t)&dv && dh.next == (uintptr_t)&du, 1);

  /* Under run-time activity, an argument that is its own shadow is constant. */
  EXPECT(__enzyme_fwddiff((void *)weighted, enzyme_runtime_activity, 3.0, 1.0, &weight, &weight), 30);
  EXPECT(__enzyme_autodiff((void *)weighted, enzyme_runtime_activity, 3.0, &weight, &weight), 30);
  EXPECT(weight, 5);
  return failures;
}
