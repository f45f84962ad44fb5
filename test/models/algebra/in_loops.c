// RUN: cotan-cc -O1 -w -std=gnu17 -fopenmp %s -o %t -lopenblas -lm && env OMP_NUM_THREADS=2 %t

// LAPACK on threads, in a checkpointed loop, and with several directions at once.
#include <cotan/cotan.h>
#include <math.h>

void dgesv_(), dsyev_();
typedef struct { double first, second; } Pair;
Pair __enzyme_fwddiff_pair(void *, ...);

static double step(double x, double p) {
  double a[] = {1 + p, x, 0.5, 2}, b[] = {x, p}, s[] = {x, p, p, 3}, w[2], work[32];
  int n = 2, one = 1, size = 32, pivots[2], info;
  dgesv_(&n, &one, a, &n, pivots, b, &n, &info);
  dsyev_("V", "L", &n, s, &n, w, work, &size, &info);
  return b[0] + b[1] + 0.1 * w[1] * s[0] * s[0];
}

static double threaded(double p) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < 40; i++) sum += step(0.01 * i, p);
  return sum;
}

static double stepped(double p) {
  double x = 0.3;
  for (int i = 0; i < 20; i++) {
    cotan_checkpoint(3);
    x = step(x, p);
  }
  return x;
}

static double once(double p) { return step(p * p, p); }

static int differs(double found, double (*f)(double)) {
  return !(fabs(found - (f(0.7 + 1e-6) - f(0.7 - 1e-6)) / 2e-6) < 1e-7 * fabs(found));
}

int main(void) {
  Pair pushed = __enzyme_fwddiff_pair(once, enzyme_width, 2, 0.7, 1.0, -2.0);
  return differs(__enzyme_autodiff(threaded, 0.7), threaded) + 2 * differs(__enzyme_fwddiff(threaded, 0.7, 1.0), threaded) +
         4 * differs(__enzyme_autodiff(stepped, 0.7), stepped) + 8 * differs(pushed.first, once) +
         16 * differs(pushed.second / -2, once);
}
