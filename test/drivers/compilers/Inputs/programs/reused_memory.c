/* One block that holds a struct at first and then an array; and records whose places are computed in bytes. */
#include <stdlib.h>
#include <string.h>

typedef struct { double time; int id, kind; double *data; } Header;
static volatile int length = 4;

__attribute__((noinline)) double as_header(Header *header, double *x) {
  header->time = x[1], header->id = 1, header->kind = 2, header->data = x;
  return header->time * *header->data;
}

__attribute__((noinline)) double as_array(double *cells, const double *x) {
  memcpy(cells, x, 4 * sizeof *x);
  double sum = 0;
  for (int i = 0; i < length; i++) sum += cells[i] * cells[i];
  return sum;
}

__attribute__((noinline)) double as_records(char *block, double *x, size_t step) {
  for (int i = 0; i < length; i++) {
    Header *header = (Header *)(block + i * step);
    header->time = x[i] * x[0], header->id = i, header->kind = 1, header->data = x + i;
  }
  memmove(block + sizeof(Header), block + 2 * sizeof(Header), (length - 2) * step);
  double sum = 0;
  for (int i = 0; i < length; i++) {
    Header copy;
    memcpy(&copy, block + i * step, step);
    sum += copy.time * copy.id * *copy.data;
  }
  return sum;
}

double f(double *x) {
  void *block = malloc(64);
  double result = as_header(block, x);
  result *= as_array(block, x);
  free(block);
  Header records[4];
  return result + as_records((char *)records, x, sizeof(Header) * length / 4);
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
