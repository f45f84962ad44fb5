/* Sizes that only the run knows, so that _FORTIFY_SOURCE leaves its checked calls in place. */
#define _GNU_SOURCE
#include "expect.h"

int count = 4;

double f(double *x) {
  double first[8], second[8];
  char number[40], text[40];
  explicit_bzero(first, count * 16);
  memcpy(first, x, count * 8);
  memmove(first + 1, first, count * 8);
  mempcpy(second, first, count * 8);
  snprintf(number, count * 4, "%d", count);
  strcpy(text, number);
  strncat(text, number, count);
  if (count > 10 && fgets(number, count, stdin) && fread(number, 1, count, stdin)) puts(number);
  return first[1] * first[2] * second[3] * strlen(text);
}

int main(void) {
  EXPECT_GRADIENT(f);
  return failures;
}
