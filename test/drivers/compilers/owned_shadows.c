// RUN: not cotan-cc -DSPLIT -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=SPLIT
// RUN: cotan-cc %s -o %t && not %t 2>&1 | FileCheck %s --check-prefix=TWO
// RUN: not %t a constant 2>&1 | FileCheck %s --check-prefix=CONSTANT
// RUN: not %t narrow 2>&1 | FileCheck %s --check-prefix=NARROW

// Where a shadow that cotan owns would lose a derivative, the error names the variable.
#include <cotan/cotan.h>

double *state;

double square(double *x) {
  // SPLIT: owned_shadows.c:[[# @LINE + 2]]:12: error: active data is written {{.*}}; the global 'state' leads to it
  // SPLIT: note: give both halves a context
  state[0] = x[0] * x[0];
  return x[0] * state[1];
}

double view(double x, const double *seen) {
  state[0] = x * x;
  return seen[0];
}

int main(int count, char **words) {
  double x[2] = {1, 2}, dx[2] = {0};
  state = x;
#ifdef SPLIT
  __enzyme_augmentfwd(square, x, dx);
#else
  // CONSTANT: error: the global 'state' leads to active memory that a 'const' argument also leads to
  if (count > 2) __enzyme_autodiff(view, 3.0, enzyme_const, x);
  // NARROW: error: this context has too few directions
  if (count > 1) __enzyme_shadow(__enzyme_context(1), x, 1);
  // TWO: error: the global 'state' leads to memory that a 'dup' argument has another shadow for
  __enzyme_autodiff(square, enzyme_context, __enzyme_context(1), x, dx);
#endif
}
