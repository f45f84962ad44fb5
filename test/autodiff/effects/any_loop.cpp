// RUN: cotan-c++ -O2 -I%S/../../drivers/compilers/Inputs %s -o %t && %t

// Loops whose length, state or allocations are known only as they run. Each is compared with finite differences.
#include "expect.h"
#include <stdlib.h>
#include <utility>
#include <vector>

#define APART __attribute__((noinline))

static void compare(const char *name, double (*f)(double *), const double *gradient, const double *left) {
  double x[4];
  memcpy(x, point, sizeof x);
  f(x);
  for (int i = 0; i < 4; i++) {
    expect_near(name, i, gradient[i], difference(f, i), 1e-7);
    expect_near(name, 10 + i, left[i], x[i], 1e-12);
  }
}

// Also checks that the function leaves its argument as a plain call does.
#define CHECK(f)                                                                                                       \
  do {                                                                                                                 \
    double x[4], dx[4] = {0};                                                                                          \
    memcpy(x, point, sizeof x);                                                                                        \
    __enzyme_autodiff((void *)f, x, dx);                                                                               \
    compare(#f, f, dx, x);                                                                                             \
  } while (0)

static volatile int steps = 37, length = 4;

static double until_end_time(double *x) {
  double t = 0;
  while (t < 3) {
    cotan_checkpoint(3);
    double step = 0.05 / (1 + x[0] * x[0]);
    for (int i = 0, n = length; i < n; i++) x[i] += step * sin(x[(i + 1) % n]);
    if ((t += step) > 2.5 && x[1] < 0) break;
  }
  return t * x[2];
}

static double hint_too_small(double *x) {
  cotan_size_hint(x, 4);
  for (int t = 0, n = steps; t < n; t++) {
    cotan_checkpoint(2);
    x[t % 4] = sin(x[t % 4] + 0.1 * x[(t + 1) % 4]);
  }
  return x[0] * x[3];
}

static double read_then_overwritten(double *x) {
  double u = 1;
  for (int t = 0, n = steps; t < n; t++) {
    cotan_checkpoint(2);
    u = u * 0.9 + sin(u * x[t % 4]);
  }
  for (int i = 0, n = length; i < n; i++) x[i] = u * x[i];
  return x[1] * u;
}

struct Mesh {
  int n;
  double *now, *next, scale, *work;
};

APART static void allocate(Mesh *m) { m->work = (double *)calloc(m->n, sizeof(double)); }
APART static void release(Mesh *m) { free(m->work), m->work = nullptr; }
APART static void relax(Mesh *m) {
  for (int i = 0; i < m->n; i++) m->work[i] += sin(m->now[(i + 1) % m->n]);
  for (int i = 0; i < m->n; i++) m->next[i] = m->now[i] + m->scale * m->work[i];
  std::swap(m->now, m->next);
}

static double swapped_members(double *x) {
  Mesh m = {length, x, (double *)malloc(length * sizeof(double)), 0.1 * x[0]};
  for (int t = 0, n = steps; t < n; t++) {
    cotan_checkpoint(3);
    allocate(&m), relax(&m), release(&m);
  }
  double result = m.now[0] * m.next[2];
  free(m.now == x ? m.next : m.now);
  return result;
}

APART static std::vector<double> next_field(const std::vector<double> &u) {
  std::vector<double> v(u.size());
  for (size_t i = 0; i < u.size(); i++) v[i] = u[i] + 0.1 * sin(u[(i + 1) % u.size()]);
  return v;
}

static double new_field_each_step(double *x) {
  std::vector<double> u(x, x + length), history;
  for (int t = 0, n = steps; t < n; t++) {
    cotan_checkpoint(3);
    u = next_field(u);
    history.push_back(u[t % 4]);
  }
  double total = 0;
  for (double each : history) total += each * each;
  return total + u[1];
}

struct Node {
  double value;
  Node *older;
};

static double delay_line(double *x) {
  Node *newest = nullptr;
  double u = x[0];
  for (int t = 0, n = steps; t < n; t++) {
    cotan_checkpoint(2);
    newest = new Node{u * x[1], newest};
    if (t < 3) continue;
    Node *before_last = newest->older->older;
    u = sin(u + 0.1 * before_last->older->value);
    delete before_last->older;
    before_last->older = nullptr;
  }
  for (Node *older; newest; newest = older) u += newest->value, older = newest->older, delete newest;
  return u;
}

static double nested(double *x) {
  for (int shot = 0, shots = length; shot < shots; shot++) {
    cotan_checkpoint(2);
    for (double t = 0; t < 1; t += 0.07 + 0.01 * shot) {
      cotan_checkpoint(2);
      x[shot] = sin(x[shot] + 0.2 * x[(shot + 1) % 4]);
    }
  }
  return x[0] * x[3];
}

int main() {
  CHECK(until_end_time);
  CHECK(hint_too_small);
  CHECK(read_then_overwritten);
  CHECK(swapped_members);
  CHECK(new_field_each_step);
  CHECK(delay_line);
  CHECK(nested);
  return failures != 0;
}
