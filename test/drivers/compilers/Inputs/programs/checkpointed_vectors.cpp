// Beside destructors, C++ reaches the markers of checkpointing through invokes.
#include "expect.h"

#include <vector>

volatile int size = 6;

static double diffuse(double *x) {
  int n = size;
  std::vector<double> now(n), next(n);
  for (int i = 0; i < n; i++) now[i] = x[i % 4];
  cotan_size_hint(now.data(), n * sizeof(double));
  cotan_size_hint(next.data(), n * sizeof(double));
  for (int step = 0; step < 50; step++) {
    cotan_checkpoint(4);
    for (int i = 1; i + 1 < n; i++) next[i] = now[i] + 0.1 * sin(now[i - 1] - now[i + 1]);
    for (int i = 1; i + 1 < n; i++) now[i] = next[i];
  }
  return now[2] * now[3];
}

int main() {
  EXPECT_GRADIENT(diffuse);
  return failures;
}
