// RUN: cotan-cc -O2 -I%S/../../drivers/compilers/Inputs %s -o %t -lm && %t

// The caller may change what a checkpointed loop only reads. The derivative is right, with a hint or without.
#include "expect.h"

void *__enzyme_augmentfwd(void *, ...);
double __enzyme_reverse(void *, ...);

#define STEPS                                                                                                          \
  for (int i = 0; i < n; i++) {                                                                                        \
    cotan_checkpoint(2);                                                                                               \
    x = sin(x * weights[i % 3]);                                                                                       \
  }                                                                                                                    \
  return x;

static double hinted(double x, const double *weights, int n) {
  cotan_size_hint((void *)weights, 3 * sizeof *weights);
  STEPS
}
static double unhinted(double x, const double *weights, int n) { STEPS }

#define SPLIT(f, weights, between)                                                                                     \
  ({                                                                                                                   \
    void *tape = __enzyme_augmentfwd(f, 0.7, enzyme_const, weights, 20);                                               \
    between;                                                                                                           \
    __enzyme_reverse(f, 0.7, enzyme_const, weights, 20, 1.0, tape);                                                    \
  })

int main(void) {
  static const double read_only[] = {1.1, 1.2, 1.3};
  double weights[] = {1.1, 1.2, 1.3}, x = 0.7, want = 1;
  for (int i = 0; i < 20; i++) want *= cos(x * weights[i % 3]) * weights[i % 3], x = sin(x * weights[i % 3]);
  EXPECT(SPLIT(hinted, read_only, ), want);
  EXPECT(SPLIT(unhinted, weights, weights[1] = 5), want);
  EXPECT(weights[1], 5);
  weights[1] = 1.2;
  EXPECT(SPLIT(hinted, weights, weights[2] = 5), want);
  EXPECT(weights[2], 5);
  return failures != 0;
}
