/* A large struct passed and returned by value, which the callee changes. */
#include <math.h>
struct State { double q[3]; long steps; const double *rate; double t; };
__attribute__((noinline)) struct State advance(struct State s) {
  for (int i = 0; i < 3; i++) s.q[i] += *s.rate * sin(s.q[(i + 1) % 3] + s.t);
  s.steps++, s.t += s.q[s.steps % 3];
  return s;
}
double f(double *x) {
  struct State a = {{x[0], x[1], x[2]}, 0, x + 3, 0}, b = a;
  while (b.steps < 5) b = advance(b);
  return a.q[0] * b.q[1] + b.t;
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
