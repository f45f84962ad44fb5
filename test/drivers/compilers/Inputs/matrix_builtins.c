/* Clang's matrix types, and builtins that only steer the optimizer or choose a number. */
#include "expect.h"

typedef double Wide __attribute__((matrix_type(2, 3)));
typedef double Tall __attribute__((matrix_type(3, 2)));

static double matrices(double *x) {
  double cells[9], out[12] = {0}, total = 0;
  for (int i = 0; i < 9; i++) cells[i] = x[i % 4] * (i + 1) + x[i / 3];
  Wide a = __builtin_matrix_column_major_load(cells, 2, 3, 3);
  Tall b = __builtin_matrix_transpose(__builtin_matrix_column_major_load(cells + 1, 2, 3, 2));
  __builtin_matrix_column_major_store(b * a, out, 4);
  for (int i = 0; i < 12; i++) total += out[i] * (i + 1);
  return total;
}

static double builtins(double *x) {
  double fenced = __arithmetic_fence(x[0] * x[1]) * x[2];
  return fenced + __builtin_elementwise_maximumnum(x[0], x[1]) * __builtin_elementwise_minimumnum(x[2], x[3]);
}

int main(void) {
  EXPECT_GRADIENT(matrices);
  EXPECT_GRADIENT(builtins);
  return failures;
}
