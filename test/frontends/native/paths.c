// RUN: mkdir -p %t/source %t/build && cp %s %t/source/far.c && cd %t/build
// RUN: not cotan-cc -c %t/source/far.c 2>&1 | FileCheck %s -DFOLDER=%t

// An error names a source outside the working directory, as in a CMake build, by a path that opens.
double unknown(double), __enzyme_autodiff(void *, ...);
// CHECK: [[FOLDER]]/source/far.c:[[@LINE+1]]:{{.*}} error:
double f(double x) { return unknown(x); }
double slope(double x) { return __enzyme_autodiff(f, x); }
