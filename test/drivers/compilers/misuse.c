// RUN: rm -f %t.o; not cotan-cc -c %s -o %t.o 2>&1 | FileCheck %s
// RUN: not ls %t.o

// One run reports each misuse of a hook at its line, with no -g, and writes no output.
#include <cotan/cotan.h>

extern int enzyme_typo;
long __enzyme_autodiff_long(void *, ...);
double first(double *x) { return *x; }
void in_place(double *x) { *x *= *x; }
double square(double x) { return x * x; }
typedef struct { float weight; int id; } Item;
double weight(Item item) { return item.weight; }
Item make(double x) { return (Item){x, 0}; }

long misuse(double *x, double (*unknown)(double), int width) {
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: the shadow of argument 1 of 'first' is missing
  __enzyme_autodiff(first, x);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: too many arguments for 'square'
  __enzyme_autodiff(square, 1.0, 2.0);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: argument 1 of 'square' has type 'i32', but must have type 'double'
  __enzyme_autodiff(square, 1);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: unknown marker 'enzyme_typo'
  __enzyme_autodiff(square, enzyme_typo, 1.0);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: the shadow of argument 1 of 'first' is missing
  __enzyme_autodiff(first, x, x, enzyme_interleave);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: argument 1 of 'first' cannot be 'enzyme_out'
  __enzyme_autodiff(first, enzyme_out, x);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: argument 1 of 'square' is a value, and has no shadow in reverse mode
  __enzyme_autodiff(square, enzyme_dup, 1.0, 1.0);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: cannot tell which function to differentiate
  __enzyme_autodiff(unknown, 1.0);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: the value after 'enzyme_width' is not a constant
  __enzyme_fwddiff(square, enzyme_width, width, 1.0, 1.0);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: argument 1 of 'square' cannot be 'enzyme_dup' in this call
  __enzyme_batch(square, enzyme_dup, 1.0);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: __enzyme_fwdsplit runs 'in_place' again, which may change its own
  __enzyme_fwdsplit(in_place, x, x + 1, x + 2);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: __enzyme_fwdsplit runs 'first' again, on memory that may have
  __enzyme_fwdsplit(first, x, x + 1, x + 2);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: argument 1 of 'weight' is a struct whose floats are passed as an
  __enzyme_fwddiff(weight, (Item){1, 2}, (Item){1, 0});
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:3: error: 'make' returns a struct whose floats are passed as an integer
  __enzyme_fwddiff(make, 1.0, 1.0);
  // CHECK-DAG: misuse.c:[[# @LINE + 1]]:10: error: this call gives '{ double }', which does not fit
  return __enzyme_autodiff_long(square, 1.0);
}
