/* Checks each case of `run`, which changes a buffer in place, under each combination of its options.
 *
 * The values that a derivative computes must be those of the plain call, its tangent must match differences, and its
 * adjoint the tangent. Define COMPLEX or SINGLE for the other precisions. EVERYTHING adds the cases that are too
 * slow to build for every run of the tests.
 */
#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#ifdef SINGLE
typedef float Real;
#define REAL_NAME(prefix, name) prefix##s##name
#define COMPLEX_NAME(prefix, name) prefix##c##name
#define STEP 2e-3
#define ROUNDING 2e-5
#define SLACK 2e-2
#else
typedef double Real;
#define REAL_NAME(prefix, name) prefix##d##name
#define COMPLEX_NAME(prefix, name) prefix##z##name
#define STEP 1e-6
#define ROUNDING 1e-12
#define SLACK 1e-7
#endif
#ifdef COMPLEX
typedef __typeof__((Real)1 * I) T;
#define NAME(prefix, real, complex) COMPLEX_NAME(prefix, complex)
#define IF_COMPLEX(...) __VA_ARGS__
#define IF_REAL(...)
#else
typedef Real T;
#define NAME(prefix, real, complex) REAL_NAME(prefix, real)
#define IF_COMPLEX(...)
#define IF_REAL(...) __VA_ARGS__
#endif
#define I32(n) (&(int){n})
#define EACH(i) for (int i = 0; i < SIZE; i++)

/* Three matrices with a leading dimension of 5, and a heavy diagonal. */
enum { LD = 5, BLOCK = 25, SIZE = 3 * BLOCK * sizeof(T) / sizeof(Real) };
extern int enzyme_dup, enzyme_const;
void __enzyme_fwddiff(void *, ...), __enzyme_autodiff(void *, ...);
static void run(Real *buffer, int which, int options);
/* Whether the adjoint is checked too. */
static int is_reversed;

static double noise(int i) { return sin(i * i * 1.7 + 0.3); }

static void start(Real *x, double step) {
  EACH(i) x[i] = noise(i) + step * noise(i + SIZE);
  for (int block = 0; block < 3; block++)
    for (int i = 0; i < LD; i++) ((T *)x)[block * BLOCK + i * (LD + 1)] += 3 + i;
}

static int check(int cases, int combinations, int reverses) {
  int failures = 0;
  is_reversed = reverses;
  for (int which = 0; which < cases; which++)
    for (int options = 0; options < combinations; options++) {
      Real plain[SIZE], above[SIZE], below[SIZE], x[SIZE], tangent[SIZE], adjoint[SIZE];
      start(plain, 0), start(above, STEP), start(below, -STEP), start(x, 0);
      run(plain, which, options), run(above, which, options), run(below, which, options);
      EACH(i) tangent[i] = noise(i + SIZE), adjoint[i] = noise(i + 2 * SIZE);
      __enzyme_fwddiff(run, enzyme_dup, x, tangent, enzyme_const, which, enzyme_const, options);
      double value = 0, slope = 0, pairing = 0, size = 1;
      EACH(i) {
        value += fabs(x[i] - plain[i]), slope += fabs(tangent[i] - (above[i] - below[i]) / (2 * STEP));
        pairing += tangent[i] * adjoint[i], size += fabs(tangent[i]);
      }
      start(x, 0);
      if (reverses) __enzyme_autodiff(run, enzyme_dup, x, adjoint, enzyme_const, which, enzyme_const, options);
      EACH(i) pairing -= adjoint[i] * noise(i + SIZE);
      if (value < ROUNDING * size && slope < SLACK * size && (!reverses || fabs(pairing) < ROUNDING * size)) continue;
      printf("case %d, options %d: value %g, tangent %g, adjoint %g\n", which, options, value, slope, pairing);
      failures++;
    }
  return failures;
}
