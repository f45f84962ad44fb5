/* Copies of structs that hold arrays of several types. The accesses alone do not tell where each array ends. */
#include "expect.h"

static volatile int length = 3;

typedef struct { int counts[3]; double cells[3]; long ids[3]; double *links[3]; double weights[3]; } Block;
__attribute__((noinline)) static void assign(Block *to, const Block *from) { *to = *from; }

static double array_of_them(double *x) {
  Block blocks[3];
  int n = length;
  for (int k = 0; k < n - 1; k++)
    for (int i = 0; i < n; i++) {
      blocks[k].counts[i] = i + 1, blocks[k].cells[i] = x[i + k], blocks[k].ids[i] = -2;
      blocks[k].links[i] = x + i, blocks[k].weights[i] = x[i] * x[3];
    }
  assign(blocks + 2, blocks + 1);
  double sum = 0;
  for (Block *each = blocks; each < blocks + n; each++)
    for (int i = 1; i <= n; i++)
      sum += each->counts[i - 1] * each->cells[i - 1] * each->ids[i - 1] * *each->links[i - 1] * each->weights[i - 1];
  return sum;
}

static double laid_out_by_hand(double *x) {
  _Alignas(8) char from[72], to[72];
  int n = length;
  for (int i = 0; i < n; i++) ((long *)from)[i] = i + 1, ((double *)from)[3 + i] = x[i], ((double **)from)[6 + i] = x + i;
  memcpy(to, from, sizeof to);
  double sum = 0;
  for (int i = 0; i < n; i++) sum += ((long *)to)[i] * ((double *)to)[3 + i] * *((double **)to)[6 + i];
  return sum;
}

typedef struct { char name[4]; double cells[3]; } Named;
__attribute__((noinline)) static void move_bytes(void *to, const void *from, size_t size) { memmove(to, from, size); }

static double starting_with_text(double *x) {
  Named all[3];
  int n = length;
  for (int k = 0; k < n; k++)
    for (int i = 0; i < n; i++) all[k].name[i] = i + 1, all[k].cells[i] = x[(i + k) % 4];
  move_bytes(all + 1, all, (n - 1) * sizeof *all);
  double sum = 0;
  for (int k = 0; k < n; k++)
    for (int i = 0; i < n; i++) sum += all[k].name[i] * all[k].cells[i] * all[k].cells[i];
  return sum;
}

int main(void) {
  EXPECT_GRADIENT(starting_with_text);
  EXPECT_GRADIENT(array_of_them);
  EXPECT_GRADIENT(laid_out_by_hand);
  return failures;
}
