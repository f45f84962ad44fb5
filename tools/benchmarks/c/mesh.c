// The kinetic energy of a sheet of triangles after some steps. Each gathers its corners and scatters its forces.

#include "harness.h"

typedef struct {
  int nodes, triangles, *corners;
  double *x, *y, *u, *v;
} Sheet;

static void step(Sheet *s) {
  double *fx = calloc(s->nodes, sizeof *fx), *fy = calloc(s->nodes, sizeof *fy);
  for (int t = 0; t < s->triangles; t++) {
    int a = s->corners[3 * t], b = s->corners[3 * t + 1], c = s->corners[3 * t + 2];
    double f11 = s->x[b] - s->x[a], f12 = s->x[c] - s->x[a], f21 = s->y[b] - s->y[a], f22 = s->y[c] - s->y[a];
    double area = f11 * f22 - f12 * f21, pressure = (area - 1) - 1 / area;
    double p11 = f11 + pressure * f22, p12 = f12 - pressure * f21, p21 = f21 - pressure * f12, p22 = f22 + pressure * f11;
    fx[a] += p11 + p12, fx[b] -= p11, fx[c] -= p12;
    fy[a] += p21 + p22, fy[b] -= p21, fy[c] -= p22;
  }
  for (int i = 0; i < s->nodes; i++) {
    s->x[i] += 0.05 * (s->u[i] += 0.05 * fx[i]);
    s->y[i] += 0.05 * (s->v[i] += 0.05 * fy[i]);
  }
  free(fx), free(fy);
}

double energy(const double *push, Sheet *s, int side, int steps) {
  for (int i = 0; i < s->nodes; i++) s->x[i] = i % side, s->y[i] = i / side, s->u[i] = push[i], s->v[i] = 0;
  for (int t = 0; t < steps; t++) step(s);
  double total = 0;
  for (int i = 0; i < s->nodes; i++) total += s->u[i] * s->u[i] + s->v[i] * s->v[i];
  return total;
}

static Parameter push;
static Sheet sheet, shadow;
static int side, steps;

static Sheet empty(int n) {
  Sheet s = {n * n, 0, calloc(6 * n * n, sizeof(int))};
  s.x = random_array(n * n, 0, 0), s.y = random_array(n * n, 0, 0);
  s.u = random_array(n * n, 0, 0), s.v = random_array(n * n, 0, 0);
  for (int i = 0; i < n * (n - 1); i++) {
    int pair[] = {i, i + 1, i + n, i + n + 1, i + n, i + 1};
    for (int k = 0; k < 6 && i % n < n - 1; k++) s.corners[3 * s.triangles + k] = pair[k];
    s.triangles += i % n < n - 1 ? 2 : 0;
  }
  return s;
}

static void setup(void) {
  side = at_run_time(60), steps = at_run_time(100), push = parameter(side * side, -0.1, 0.1);
  sheet = empty(side), shadow = empty(side);
}

static double primal(void) { return energy(push.value, &sheet, side, steps); }

static void gradient(void) { __enzyme_autodiff(energy, DUP(push), enzyme_dup, &sheet, &shadow, CONST(side), CONST(steps)); }
