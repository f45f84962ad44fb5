// RUN: cotan-cc -O2 -fsanitize=address %s -o %t -lm && %t | FileCheck %s --check-prefix=RIGHT
// RUN: cotan-cc -O2 --explain-tape=measure %s -o %t -lm 2> /dev/null && %t 2>&1 | FileCheck %s --check-prefix=SMALL

// A caller's workspace, or a checkpoint elsewhere, must not make the tape grow.
#include <cotan/cotan.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { DISCS = 300, STEPS = 4, CELLS = 4000, SWEEPS = 100 };

// The positions are copied once a step. To copy them for each disc would take 2 MB.
static double spread(double *x, double *force, int n) {
  for (int step = 0; step < STEPS; step++) {
    for (int i = 0; i < 2 * n; i++) force[i] = 0;
    for (int i = 0; i < n; i++)
      for (int j = 0; j < i; j++) {
        double dx = x[2 * i] - x[2 * j], dy = x[2 * i + 1] - x[2 * j + 1], overlap = 0.1 - dx * dx - dy * dy;
        if (overlap < 0) continue;
        double push = overlap * overlap * overlap;
        force[2 * i] += push * dx, force[2 * i + 1] += push * dy;
        force[2 * j] -= push * dx, force[2 * j + 1] -= push * dy;
      }
    for (int i = 0; i < 2 * n; i++) x[i] += force[i];
  }
  double total = 0;
  for (int i = 0; i < 2 * n; i++) total += cos(i) * x[i] * x[i];
  return total;
}

// All sweeps share one shadow for `flux`. One each would take 3 MB. The checkpointed loop's own array gets its own.
static double smooth(double *x, double *unused, int n) {
  double z = x[0];
  for (int sweep = 0; sweep < SWEEPS; sweep++) {
    double *flux = malloc(n * sizeof *flux);
    for (int i = 1; i < n; i++) flux[i] = x[i] - x[i - 1];
    for (int k = 0; k < 5 + n % 2; k++) {
      cotan_checkpoint(2);
      double *terms = malloc((2 + n % 3) * sizeof *terms);
      for (int i = 0; i < 2 + n % 3; i++) terms[i] = sin(z + i);
      z += 0.001 * terms[k % 2];
      free(terms);
    }
    for (int i = 1; i + 1 < n; i++) x[i] += 0.2 * (flux[i + 1] - flux[i]);
    z += flux[1 + sweep];
    free(flux);
  }
  return z + x[n / 2];
}

static double run(int which, double shift, double *slope) {
  int n = which ? CELLS : DISCS, count = which ? n : 2 * n;
  double *x = malloc(count * sizeof *x), *dx = calloc(count, sizeof *dx), result = 0;
  double *work = malloc(count * sizeof *work), *dwork = calloc(count, sizeof *dwork);
  for (int i = 0; i < count; i++) x[i] = 2 * sin(0.7 * i * i) + shift * cos(0.2 * i);
  if (!slope) result = (which ? smooth : spread)(x, work, n);
  else if (which) __enzyme_autodiff((void *)smooth, enzyme_dup, x, dx, enzyme_dup, work, dwork, enzyme_const, n);
  else __enzyme_autodiff((void *)spread, enzyme_dup, x, dx, enzyme_dup, work, dwork, enzyme_const, n);
  for (int i = 0; slope && i < count; i++) *slope += dx[i] * cos(0.2 * i);
  free(x), free(dx), free(work), free(dwork);
  return result;
}

// RIGHT-COUNT-2: right
// SMALL: tape, as measured
// SMALL: {{^ *[0-9.]+}} KB 100% {{.*}} all functions
int main(void) {
  for (int which = 0; which < 2; which++) {
    double slope = 0, h = 1e-6, want = (run(which, h, 0) - run(which, -h, 0)) / (2 * h);
    run(which, 0, &slope);
    printf("%.10g, %.10g: %s\n", slope, want, fabs(slope - want) < 1e-6 * fabs(want) ? "right" : "wrong");
  }
}
