// RUN: not cotan-cc -O1 -c %s -o %t.o -DSTALE 2>&1 | FileCheck %s --check-prefix=STALE
// RUN: not cotan-cc -O1 -c %s -o %t.o -DOPAQUE 2>&1 | FileCheck %s --check-prefix=OPAQUE
// RUN: not cotan-cc -O1 -c %s -o %t.o -DUNSEEDED 2>&1 | FileCheck %s --check-prefix=UNSEEDED
// RUN: not cotan-cc -O1 -c %s -o %t.o -DREAD_BACK 2>&1 | FileCheck %s --check-prefix=READ-BACK

// Each of these would otherwise give a wrong derivative, or zero.
#include <cotan/cotan.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { double *data; } Box;

#ifdef STALE
double square(const Box *x) { return *x->data * *x->data; }
double square_augmented(const Box *x, Box *dx) { return square(x); }
void square_reverse(const Box *x, Box *dx, double seed) { *dx->data += 2 * *x->data * seed; }
void *__enzyme_register_gradient_square[] = {square, square_augmented, square_reverse};
double f(double x) {
  // STALE: [[# @LINE + 1]]:{{[0-9]+}}: error: the reverse rule of this call reads memory that is overwritten
  for (int i = 0; i < 9; i++) x = square(&(Box){&x});
  return x;
}
double slope(double x) { return __enzyme_autodiff(f, x); }
#endif

#ifdef OPAQUE
void allocates_result(double x, Box *result);
double f(double x) {
  Box result;
  // OPAQUE: [[# @LINE + 1]]:3: error: cannot differentiate call to 'allocates_result'
  allocates_result(x, &result);
  return *result.data;
}
double slope(double x) { return __enzyme_autodiff(f, x); }
#endif

#ifdef UNSEEDED
// UNSEEDED: error: this function allocates its 'dup' result, so reverse mode has nowhere to take seeds from
double *f(const double *x) {
  double *y = malloc(sizeof *y);
  *y = *x * *x;
  return y;
}
void gradient(double *x, double *dx) { __enzyme_autodiff(f, enzyme_dup_return, x, dx); }
#endif

#ifdef READ_BACK
double f(double x, FILE *file) {
  double y;
  fwrite(&x, sizeof x, 1, file);
  rewind(file);
  // READ-BACK: [[# @LINE + 1]]:3: error: this may read back active data
  fread(&y, sizeof y, 1, file);
  return y;
}
double slope(double x, FILE *file) { return __enzyme_autodiff(f, x, enzyme_const, file); }
#endif
