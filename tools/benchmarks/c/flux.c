// A moment of the final depth of shallow water, with an upwind flux that branches. The fields are members of a struct.

#include "harness.h"

typedef struct {
  int n;
  double *depth, *flow, *depth_flux, *flow_flux;
} Channel;

static void find_fluxes(Channel *c) {
  for (int i = 0; i < c->n - 1; i++) {
    double hl = c->depth[i], hr = c->depth[i + 1], ul = c->flow[i] / hl, ur = c->flow[i + 1] / hr;
    double speed = fmax(fabs(ul) + sqrt(9.8 * hl), fabs(ur) + sqrt(9.8 * hr));
    c->depth_flux[i] = 0.5 * (c->flow[i] + c->flow[i + 1] - speed * (hr - hl));
    c->flow_flux[i] = ul + ur > 0 ? hl * (ul * ul + 4.9 * hl) - 0.5 * speed * (c->flow[i + 1] - c->flow[i])
                                  : hr * (ur * ur + 4.9 * hr) - 0.5 * speed * (c->flow[i + 1] - c->flow[i]);
  }
}

double moment(const double *start, Channel *c, int steps) {
  for (int i = 0; i < c->n; i++) c->depth[i] = start[i], c->flow[i] = 0.5;
  for (int t = 0; t < steps; t++) {
    find_fluxes(c);
    for (int i = 1; i < c->n - 1; i++) {
      c->depth[i] -= 0.05 * (c->depth_flux[i] - c->depth_flux[i - 1]);
      c->flow[i] -= 0.05 * (c->flow_flux[i] - c->flow_flux[i - 1]);
    }
  }
  double total = 0;
  for (int i = 0; i < c->n; i++) total += c->depth[i] * c->depth[i] * (i % 5);
  return total;
}

static Parameter start;
static Channel channel, shadow;
static int steps;

static Channel empty(int n) {
  return (Channel){n, random_array(n, 0, 0), random_array(n, 0, 0), random_array(n, 0, 0), random_array(n, 0, 0)};
}

static void setup(void) {
  int n = at_run_time(2000);
  steps = at_run_time(400), start = parameter(n, 1, 1.01);
  channel = empty(n), shadow = empty(n);
}

static double primal(void) { return moment(start.value, &channel, steps); }

static void gradient(void) { __enzyme_autodiff(moment, DUP(start), enzyme_dup, &channel, &shadow, CONST(steps)); }
