// RUN: cotan-opt %s --prepare --print-dependences -o /dev/null | FileCheck %s

// A row and a column are told apart though the length of a row is a variable.
// CHECK-LABEL: function @transpose_lower
// CHECK-NEXT:    reads: never{{$}}
void transpose_lower(double *a, long n) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < i; j++) a[i * n + j] = a[j * n + i];
}

// That a column lies within a leading dimension is left to a test at run time.
// CHECK-LABEL: function @with_leading_dimension
// CHECK-NEXT:    reads: never
// CHECK:         if %arg2 - %arg1 >= 0
void with_leading_dimension(double *a, long n, long lda) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < i; j++) a[i * lda + j] = a[j * lda + i];
}

// A recurrence reads only final values.
// CHECK-LABEL: function @recurrence
// CHECK-NEXT:    reads: before{{$}}
void recurrence(double *x, long n) {
  for (long i = 2; i < n; i++) x[i] = 3 * x[i - 2];
}

// A shift reads only first values.
// CHECK-LABEL: function @shift
// CHECK-NEXT:    reads: after{{$}}
void shift(double *x, long n) {
  for (long i = 0; i < n; i++) x[i] = 3 * x[i + 2];
}

// Even cells are not odd ones.
// CHECK-LABEL: function @red_black
// CHECK-NEXT:    reads: never
void red_black(double *x, long n) {
  for (long i = 0; i < n; i += 2) x[i] = 3 * x[i + 5];
}

// The halves of one workspace are apart.
// CHECK-LABEL: function @halves
// CHECK-NEXT:    reads: never
void halves(double *work, long n) {
  for (long i = 0; i < n; i++) work[n + i] = 3 * work[n - 1 - i];
}

// An index from memory may be any.
// CHECK-LABEL: function @gather
// CHECK-NEXT:    reads: before and after
void gather(double *x, const int *from, long n) {
  for (long i = 0; i < n; i++) x[i] = 3 * x[from[i]];
}

// So may one of 8 bits, which is meant to wrap around.
// CHECK-LABEL: function @ring
// CHECK-NEXT:    reads: before and after
void ring(double *x, long n) {
  for (long i = 0; i < n; i++) x[(unsigned char)i] = 3 * x[(unsigned char)(i + 2)];
}

// LLVM carries `i` from the test of `i + 1`.
// CHECK-LABEL: function @interior
// CHECK-NEXT:    reads: before{{$}}
void interior(double *x, unsigned long n) {
  for (unsigned long i = 2; i + 1 < n; i++) x[i] = 3 * x[i - 2];
}
