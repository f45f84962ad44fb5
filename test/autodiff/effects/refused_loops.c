// RUN: not cotan-cc -O2 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

// What a checkpointed loop cannot record is an error.
#include <cotan/cotan.h>
#include <stdio.h>
#include <stdlib.h>

const double *next_row(void);

double grown_line(double x, FILE *input) {
  char *line = 0;
  size_t size = 0;
  // CHECK: [[# @LINE + 1]]:{{[0-9]+}}: error: cannot checkpoint this loop: its snapshots must hold some memory
  for (int i = 0; i < 9; i++) {
    cotan_checkpoint(2);
    getline(&line, &size, input);
    x *= strtod(line, 0);
  }
  return x;
}

double lent_row(double x) {
  // CHECK: [[# @LINE + 1]]:{{[0-9]+}}: error: cannot checkpoint this loop: the memory that 'next_row' returns
  for (int i = 0; i < 9; i++) {
    cotan_checkpoint(2);
    x *= next_row()[1];
  }
  return x;
}

double slopes(double x, FILE *input) {
  return __enzyme_autodiff(grown_line, x, enzyme_const, input) + __enzyme_autodiff(lent_row, x);
}
