// RUN: cotan-cc -O2 -I%S/../../drivers/compilers/Inputs %s %S/Inputs/elsewhere.c -o %t -lm && %t

// A checkpointed loop gives the derivative of the plain one, reads its input once and writes its output once.
#include "expect.h"
#include <stdlib.h>
#include <time.h>

__attribute__((enzyme_inactive)) void next_wind(double *wind);
int ticks(void);
extern int calls_elsewhere;

static FILE *input, *output;

__attribute__((noinline)) static double force(double state) {
  char line[32], word[16];
  double push = 0;
  int step;
  if (fscanf(input, "%d %15s %lf ", &step, word, &push) != 3 || !fgets(line, sizeof line, input)) abort();
  fprintf(output, "%d %g\n", step, state);
  return state * (push + atof(line) + 0.01 * strlen(word));
}

#define STEPS(checkpoint)                                                                                              \
  double state = 1, wind = 0;                                                                                          \
  for (int outer = 0; outer < 5; outer++) {                                                                            \
    checkpoint;                                                                                                        \
    for (int inner = 0; inner < 6; inner++) {                                                                          \
      checkpoint;                                                                                                      \
      struct timespec now;                                                                                             \
      clock_gettime(CLOCK_MONOTONIC, &now);                                                                            \
      state = sin(gain * force(state)) + drand48() * gain + (now.tv_sec < 0);                                          \
    }                                                                                                                  \
    float row[2];                                                                                                      \
    if (fread(row, sizeof *row, 2, input) != 2) abort();                                                               \
    next_wind(&wind);                                                                                                  \
    state *= row[0] + row[1] * wind + 0.01 * ticks();                                                                  \
  }                                                                                                                    \
  return state;

static double plain(double gain) { STEPS() }
static double checkpointed(double gain) { STEPS(cotan_checkpoint(2)) }
static double slope(double gain) { return __enzyme_autodiff(checkpointed, gain); }
static double plain_slope(double gain) { return __enzyme_autodiff(plain, gain); }

static void start(void) {
  input = tmpfile(), output = tmpfile();
  for (int step = 0; step < 30; step++) {
    fprintf(input, "%d %.*s %g\n%g\n", step, 1 + step % 5, "abcde", 0.3 + 0.01 * step, 0.1 * (step % 4));
    if (step % 6 == 5) fwrite((float[]){0.5f + step / 64.f, 0.25f}, sizeof(float), 2, input);
  }
  rewind(input);
  srand48(7);
  calls_elsewhere = 0;
}

typedef struct { double value, read, written, drawn, calls; } Outcome;

static Outcome finish(double value) {
  Outcome outcome = {value, ftell(input), ftell(output), drand48(), calls_elsewhere};
  fclose(input), fclose(output);
  return outcome;
}

#define RUN(call) (start(), finish(call))

static void expect_same(Outcome got, Outcome want) {
  EXPECT(got.value, want.value);
  EXPECT(got.read, want.read);
  EXPECT(got.written, want.written);
  EXPECT(got.drawn, want.drawn);
  EXPECT(got.calls, want.calls);
}

int main(void) {
  Outcome want = RUN(plain(0.8));
  double above = RUN(plain(0.8 + 1e-6)).value, below = RUN(plain(0.8 - 1e-6)).value;
  want.value = RUN(plain_slope(0.8)).value;
  expect_near("plain", __LINE__, want.value, (above - below) / 2e-6, 1e-7);
  expect_same(RUN(slope(0.8)), want);
  want.value = RUN(__enzyme_fwddiff(plain_slope, 0.8, 1.0)).value;
  expect_same(RUN(__enzyme_fwddiff(slope, 0.8, 1.0)), want);
  return failures != 0;
}
