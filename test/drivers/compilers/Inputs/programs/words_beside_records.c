/* Doubles that are moved as words, into memory that cannot be told from an array of records that start with a pointer. */
#include <stdlib.h>
#include <string.h>

typedef struct { const char *name; long numbers[3]; } Record;
volatile int size = 4, is_record = 0;

static void move_words(char *to, const char *from, int count, long step) {
  for (int i = 0; i < count; i++) memcpy(to + i * step, from + 8 * i, 8);
}

double f(double *x) {
  int n = size;
  double *squares = malloc(n * sizeof *x), *between = malloc(n * sizeof *x), total = 0;
  void *block = calloc(n, sizeof(Record));
  for (int i = 1; i <= n; i++) (squares - 1)[i] = x[i - 1] * x[i - 1];
  move_words((char *)between, (char *)squares, n, 8);
  move_words(block, (char *)between, n, 2 * n);
  for (int i = 0; i < n; i++) total += is_record ? *((Record *)block)[i].name : ((double *)block)[i] * x[i];
  free(squares), free(between), free(block);
  return total;
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
