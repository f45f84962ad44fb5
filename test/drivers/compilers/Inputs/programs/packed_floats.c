/* Pairs of floats and integers that travel in one register. */
#include <math.h>
struct Pair { float a, b; };
struct Tagged { int id; float value; };
struct Triple { float x, y, z; };
__attribute__((noinline)) struct Pair turn(struct Pair p) { return (struct Pair){p.b * p.a, -p.a}; }
__attribute__((noinline)) struct Tagged next(struct Tagged t) { t.id++; t.value *= t.value * t.id; return t; }
__attribute__((noinline)) struct Triple cross(struct Triple u, struct Triple v) {
  return (struct Triple){u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}
double f(double *x) {
  struct Pair p = turn(turn((struct Pair){x[0], x[1]}));
  struct Tagged t = next(next((struct Tagged){1, x[3]}));
  struct Triple w = cross((struct Triple){x[0], x[1], x[2]}, (struct Triple){p.a, 2, t.value});
  return w.x + w.y * w.z + p.b;
}
#define STEP 1e-2
#define TOLERANCE 1e-3

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
