// RUN: cotan-cc -O1 --explain-tape=measure %s -o %t -lm 2>&1 | FileCheck %s --check-prefix=ESTIMATED
// RUN: %t 2>&1 | FileCheck %s --check-prefix=MEASURED
// RUN: not cotan-cc --explain-tape=all %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: error: unknown option '--explain-tape=all'

#include <cotan/cotan.h>
#include <math.h>
#include <stdlib.h>

struct field {
  double *heat;
};

// A callee's total allows for the loop that calls it, so it comes first: 100 steps of 100 cells.
// ESTIMATED:      tape: about
// ESTIMATED-NEXT: relax
// ESTIMATED-NEXT: 156.2 KB {{.*}}tape-totals.c:[[@LINE+2]]:3: 16 bytes for each iteration: {{flux 8, f->heat 8|f->heat 8, flux 8}}
__attribute__((noinline)) void relax(struct field *f, int n) {
  for (int i = 0; i < n; i++) {
    double flux = // A statement may span lines; this is no assignment: a = b
        exp(f->heat[i]);
    f->heat[i] *= flux;
  }
}

// ESTIMATED: % run{{$}}
// ESTIMATED: remark: 'relax.augmented' stores
double run(double x, int n, int steps) {
  struct field f = {malloc(n * sizeof(double))};
  double *weights = malloc(n * sizeof(double));
  for (int i = 0; i < n; i++) f.heat[i] = -x, weights[i] = x / (1 + i);
  for (int t = 0; t < steps; t++) {
    relax(&f, n);
    x = sin(x) + f.heat[t % n] * weights[t % n];
  }
  free(f.heat), free(weights);
  return x;
}

// The peak is that of the longer run, which is neither the first nor the last.
// MEASURED:      all functions
// MEASURED-NEXT: relax
// MEASURED-NEXT: 32.0 KB {{.*}}% 44.0 KB {{.*}} 16 bytes for each iteration
// MEASURED:      memory whose free must wait: weights
int main(void) {
  __enzyme_autodiff((void *)run, 0.5, 64, 4);
  __enzyme_autodiff((void *)run, 0.5, 64, 32);
  __enzyme_autodiff((void *)run, 0.5, 64, 8);
}
