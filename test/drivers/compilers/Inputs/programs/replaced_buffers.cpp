// The shadows of buffers that a function replaces are released, but none that the caller or another stage still needs.
#include "expect.h"

#include <cstdlib>
#include <stdexcept>
#include <vector>

static void square(std::vector<double> *state) {
  std::vector<double> next(state->size());
  for (size_t i = 0; i < next.size(); i++) next[i] = (*state)[i] * (*state)[i];
  *state = std::move(next);
}

static void start(const double *x, std::vector<double> *state) { *state = std::vector<double>(3, *x); }

static double as_scratch(double x, std::vector<double> *scratch) {
  *scratch = std::vector<double>(5, x);
  if (x < 0) throw std::domain_error("negative");
  return (*scratch)[1] * (*scratch)[4];
}

// Frees its argument, whose shadow stays the caller's.
static double consumes(double *x, int steps) {
  for (int step = 0; step < steps; step++) {
    double *next = static_cast<double *>(malloc(sizeof(double)));
    *next = *x * *x;
    free(x);
    x = next;
  }
  double result = *x;
  free(x);
  return result;
}

// The shadow of a global ends with the call, and so must that of the buffer which it holds then.
static std::vector<double> history;
static double remembers(double x) {
  for (int i = 0; i < 2; i++) history = std::vector<double>(4, x);
  return history[0] * history[3] * x;
}
static double slope(double x) { return __enzyme_fwddiff((void *)remembers, x, 1.0); }
static double gradient(double x) { return __enzyme_autodiff((void *)remembers, x); }

// The new buffer is a local's when the exception comes.
__attribute__((noinline)) static void fill(std::vector<double> *values, double x) {
  values->assign(3, x);
  if (x < 0) throw std::domain_error("negative");
}
static void renews(double x, std::vector<double> *out) {
  std::vector<double> values;
  fill(&values, x);
  out->swap(values);
}

int main() {
  for (int call = 0; call < 2; call++) EXPECT(slope(2), 12);
  EXPECT(__enzyme_autodiff((void *)slope, 3.0), 18);
  EXPECT(__enzyme_fwddiff((void *)gradient, 3.0, 1.0), 18);

  std::vector<double> state, d_state;
  for (int call = 0; call < 3; call++) EXPECT(__enzyme_autodiff((void *)as_scratch, 3.0, &state, &d_state), 6);
  d_state[0] = 1;
  try {
    __enzyme_autodiff((void *)as_scratch, -3.0, &state, &d_state);
  } catch (const std::domain_error &) {
  }

  try {
    __enzyme_autodiff((void *)renews, -3.0, &state, &d_state);
  } catch (const std::domain_error &) {
  }

  double x = 2, dx = 0;
  void *tapes[] = {__enzyme_augmentfwd((void *)start, &x, &dx, &state, &d_state),
                   __enzyme_augmentfwd((void *)square, &state, &d_state),
                   __enzyme_augmentfwd((void *)square, &state, &d_state)};
  d_state[2] = 1;
  __enzyme_reverse((void *)square, &state, &d_state, tapes[2]);
  __enzyme_reverse((void *)square, &state, &d_state, tapes[1]);
  __enzyme_reverse((void *)start, &x, &dx, &state, &d_state, tapes[0]);
  EXPECT(dx, 32);

  double *owned = static_cast<double *>(malloc(sizeof(double))), d_owned = 0;
  *owned = 2;
  __enzyme_autodiff((void *)consumes, owned, &d_owned, 2);
  EXPECT(d_owned, 32);
  return failures;
}
