// A linear solve whose size is known only at run time.
#include "expect.h"
#include <Eigen/Dense>

volatile int size = 5;

static double solve(double *x) {
  int n = size;
  Eigen::MatrixXd a(n, n);
  Eigen::VectorXd b(n);
  for (int i = 0; i < n; i++) {
    b(i) = x[i % 4];
    for (int j = 0; j < n; j++) a(i, j) = std::sin(x[(i + 2 * j) % 4] * (1 + i * j)) + 3 * (i == j);
  }
  Eigen::VectorXd y = a.partialPivLu().solve(b);
  return y.squaredNorm();
}

int main() {
  EXPECT_GRADIENT(solve);
  return failures;
}
