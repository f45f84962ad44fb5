// Kernels whose gradients test for overlap. Each runs on arrays that are apart, the same, and shifted into each other.
#include <math.h>
#include <stdio.h>
#include <string.h>

extern int enzyme_dup, enzyme_const;
double __enzyme_autodiff(void *, ...);

enum { N = 10, SIZE = 3 * N * N + 20 };
static const int from[N] = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3};

double product(double *c, double *a, double *b, int n, int ld) {
  for (int i = 0; i < n; i++)
    for (int k = 0; k < n; k++)
      for (int j = 0; j < n; j++) c[i * ld + j] += 0.1 * a[i * ld + k] * b[k * ld + j];
  return c[1];
}

// With a leading dimension that is too small, rows run into each other.
double eliminate(double *a, double *unused, double *b, int n, int ld) {
  for (int k = 0; k < n; k++)
    for (int i = k + 1; i < n; i++)
      for (int j = k + 1; j < n; j++) a[i * ld + j] -= 0.1 * a[i * ld + k] * a[k * ld + j] * b[j];
  return a[n];
}

double swapping(double *now, double *next, double *rate, int n, int steps) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++) next[i] = now[i] + 0.1 * rate[i] * (now[i - 1] * now[i + 1] - now[i]);
    double *old = now;
    now = next, next = old;
  }
  return now[2];
}

double gather(double *out, double *x, double *y, int n, int times) {
  for (int t = 0; t < times; t++)
    for (int i = 0; i < n; i++) out[i] += 0.1 * x[from[i]] * y[i];
  return out[0];
}

// In place, so that each row is a recurrence, and reads rows that may run into it.
double relax(double *a, double *unused, double *b, int n, int ld) {
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++) {
      double *at = a + i * ld + j;
      *at = 0.2 * (at[-1] + at[1] + at[-ld] * at[-ld - 1] + at[ld] + at[ld + 1] * b[j]);
    }
  return a[ld + 2];
}

// The seeds of a workspace belong to the last iteration, and the sum's own seed comes late.
double workspace(double *work, double *x, double *y, int n, int count) {
  double total = 1;
  for (int p = 0; p < count; p++) {
    for (int i = 0; i < n; i++) work[i] = sin(x[i] * y[p]);
    for (int i = 0; i < n; i++) total += work[i] * work[i] * x[n - 1 - i];
  }
  return log(1 + total * total);
}

static double start(int i) { return 0.5 + 0.4 * sin(1.7 * i); }
static double direction(int i) { return cos(2.3 * i); }
static double seed(int i, int is_seeded) { return is_seeded * sin(0.9 * i + 1); }
typedef double Kernel(double *, double *, double *, int, int);

static double moved(Kernel *f, const int *at, int extra, int is_seeded, double by) {
  double x[SIZE];
  for (int i = 0; i < SIZE; i++) x[i] = start(i) + by * direction(i);
  double total = f(x + at[0], x + at[1], x + at[2], N, extra);
  for (int i = 0; i < SIZE; i++) total += seed(i, is_seeded) * x[i];
  return total;
}

static int differs(const char *name, Kernel *f, const int *at, int extra, int is_seeded, double *x, double *dx) {
  double got = 0, plain[SIZE];
  double want = (moved(f, at, extra, is_seeded, 1e-6) - moved(f, at, extra, is_seeded, -1e-6)) / 2e-6;
  for (int i = 0; i < SIZE; i++) got += dx[i] * direction(i), plain[i] = start(i);
  f(plain + at[0], plain + at[1], plain + at[2], N, extra);
  int is_wrong = !(fabs(got - want) < 1e-6 * (1 + fabs(want)));
  for (int i = 0; i < SIZE; i++) is_wrong |= !(fabs(plain[i] - x[i]) < 1e-12);
  if (is_wrong) printf("%s at %d %d %d, %d: %.10g, want %.10g\n", name, at[0], at[1], at[2], extra, got, want);
  return is_wrong;
}

#define DUP(k) enzyme_dup, x + at[k], dx + at[k]
#define CHECK(f)                                                                   \
  for (int i = 0; i < SIZE; i++) x[i] = start(i), dx[i] = seed(i, is_seeded);      \
  __enzyme_autodiff(f, DUP(0), DUP(1), DUP(2), enzyme_const, N, enzyme_const, extra); \
  failures += differs(#f, f, at, extra, is_seeded, x, dx);

int main(void) {
  const int places[][3] = {{0, 100, 200}, {200, 0, 0}, {0, 0, 200}, {0, 9, 200}, {99, 0, 200}, {0, 100, 5}, {10, 0, 20}};
  double x[SIZE], dx[SIZE];
  int failures = 0;
  for (int place = 0; place < 7; place++)
    for (int extra = N - 3; extra <= N; extra += 3)
      for (int is_seeded = 0; is_seeded < 2; is_seeded++) {
        const int *at = places[place];
        CHECK(product) CHECK(eliminate) CHECK(swapping) CHECK(gather) CHECK(relax) CHECK(workspace)
      }
  return failures != 0;
}
