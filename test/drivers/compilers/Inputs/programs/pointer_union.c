/* A tagged union of a float, an integer and a pointer, copied whole and reused. */
#include <math.h>
struct Value { int tag; union { double real; long count; const double *link; }; };
__attribute__((noinline)) double read_value(const struct Value *v) {
  return v->tag == 0 ? v->real : v->tag == 1 ? (double)v->count : *v->link;
}
__attribute__((noinline)) void assign(struct Value *to, const struct Value *from) { *to = *from; }
__attribute__((noinline)) struct Value twice(struct Value v) {
  if (v.tag == 0) v.real *= 2;
  if (v.tag == 1) v.count *= 2;
  return v;
}
double f(double *x) {
  struct Value slots[3] = {{0, {.real = x[0] * x[1]}}, {1, {.count = 3}}, {2, {.link = x + 2}}}, spare;
  double product = 1;
  for (int i = 0; i < 7; i++) {
    assign(&spare, &slots[i % 3]);
    assign(&slots[i % 3], &slots[(i + 1) % 3]);
    slots[(i + 1) % 3] = twice(spare);
    product = sin(product) * read_value(&slots[i % 3]) + x[3];
  }
  return product;
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
