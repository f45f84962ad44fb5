/* Checks each case of `run`, which changes a buffer in place, under each combination of its options.
 *
 * The values that a derivative computes must be those of the plain call, its tangent must match differences, and its
 * adjoint the tangent. Define COMPLEX for the `z` routines. EVERYTHING adds the cases that are too slow
 * to build for every run of the tests.
 */
#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#ifdef COMPLEX
typedef double complex T;
#define NAME(prefix, real, complex) prefix##z##complex
#define IF_COMPLEX(...) __VA_ARGS__
#define IF_REAL(...)
#else
typedef double T;
#define NAME(prefix, real, complex) prefix##d##real
#define IF_COMPLEX(...)
#define IF_REAL(...) __VA_ARGS__
#endif
#define I32(n) (&(int){n})
#define EACH(i) for (int i = 0; i < SIZE; i++)

/* Three matrices with a leading dimension of 5, and a heavy diagonal. */
enum { LD = 5, BLOCK = 25, SIZE = 3 * BLOCK * sizeof(T) / sizeof(double) };
extern int enzyme_dup, enzyme_const;
void __enzyme_fwddiff(void *, ...), __enzyme_autodiff(void *, ...);
static void run(double *buffer, int which, int options);

static double noise(int i) { return sin(i * i * 1.7 + 0.3); }

static void start(double *x, double step) {
  EACH(i) x[i] = noise(i) + step * noise(i + SIZE);
  for (int block = 0; block < 3; block++)
    for (int i = 0; i < LD; i++) ((T *)x)[block * BLOCK + i * (LD + 1)] += 3 + i;
}

static int check(int cases, int combinations) {
  int failures = 0;
  for (int which = 0; which < cases; which++)
    for (int options = 0; options < combinations; options++) {
      double plain[SIZE], above[SIZE], below[SIZE], x[SIZE], tangent[SIZE], adjoint[SIZE];
      start(plain, 0), start(above, 1e-6), start(below, -1e-6), start(x, 0);
      run(plain, which, options), run(above, which, options), run(below, which, options);
      EACH(i) tangent[i] = noise(i + SIZE), adjoint[i] = noise(i + 2 * SIZE);
      __enzyme_fwddiff(run, enzyme_dup, x, tangent, enzyme_const, which, enzyme_const, options);
      double value = 0, slope = 0, pairing = 0, size = 1;
      EACH(i) {
        value += fabs(x[i] - plain[i]), slope += fabs(tangent[i] - (above[i] - below[i]) / 2e-6);
        pairing += tangent[i] * adjoint[i], size += fabs(tangent[i]);
      }
      start(x, 0);
      __enzyme_autodiff(run, enzyme_dup, x, adjoint, enzyme_const, which, enzyme_const, options);
      EACH(i) pairing -= adjoint[i] * noise(i + SIZE);
      if (value < 1e-12 * size && slope < 1e-7 * size && fabs(pairing) < 1e-12 * size) continue;
      printf("case %d, options %d: value %g, tangent %g, adjoint %g\n", which, options, value, slope, pairing);
      failures++;
    }
  return failures;
}
