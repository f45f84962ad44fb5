// RUN: cotan-opt %s | FileCheck %s

// A small array that only short loops index becomes values, so the reverse sweep need not store what it holds.
// CHECK-LABEL: llvm.func @cells
// CHECK-NOT:   llvm.alloca
// CHECK:       llvm.return
static double spread(const double *corner) {
  double sum = 0;
  for (int i = 0; i < 8; i++)
    for (int j = 0; j < 8; j++) sum += corner[i] * corner[j] * (i + j);
  return sum;
}

double cells(const double *x, const int *nodes, int count) {
  double total = 0, corner[8];
  for (int cell = 0; cell < count; cell++) {
    for (int i = 0; i < 8; i++) corner[i] = x[nodes[8 * cell + i]];
    total += spread(corner);
  }
  return total;
}
