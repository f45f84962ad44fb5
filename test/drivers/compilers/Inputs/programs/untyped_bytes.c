/* Floats that travel as other types, in pieces, or through memory that has other types at other times. */
#include "expect.h"
#include <stdint.h>
#include <stdlib.h>

#define APART __attribute__((noinline)) static
static volatile size_t four = 4;

APART void copy_bytes(void *to, const void *from, size_t size) {
  for (size_t i = 0; i < size; i++) ((char *)to)[i] = ((const char *)from)[i];
}

APART void copy_reversed(void *to, const void *from, size_t size) {
  for (size_t i = 0; i < size; i++) ((char *)to)[i] = ((const char *)from)[size - 1 - i];
}

APART void swap_bytes(void *first, void *second, size_t size) {
  for (char *a = first, *b = second, kept; size--; a++, b++) kept = *a, *a = *b, *b = kept;
}

APART void *kept_as_pointer(void *value) {
  static void *volatile kept;
  kept = value;
  return kept;
}

static double in_a_pointer(double *x) {
  union { double number; float pair[2]; void *pointer; } one = {.number = x[0] * x[1]}, two = {.pair = {2, 3}};
  one.pointer = kept_as_pointer(one.pointer);
  two.pointer = kept_as_pointer(two.pointer);
  return one.number * two.pair[1] * *(double *)kept_as_pointer(x + 2);
}

static double workspace(double *x) {
  size_t n = four;
  void *work = malloc(n * sizeof(double));
  double sum = 0, *wide = work, **pointers = work;
  for (size_t i = 0; i < n; i++) wide[i] = x[i];
  for (size_t i = 0; i < n; i++) sum += wide[i] * wide[i];
  for (size_t i = 0; i < n; i++) ((long *)work)[i] = -1 - (long)i;
  for (size_t i = 0; i < n; i++) sum += ((long *)work)[i] * x[i];
  for (size_t i = 0; i < n; i++) pointers[i] = x + n - 1 - i;
  for (size_t i = 0; i < n; i++) sum += sin(*pointers[i]) * x[i];
  free(work);
  return sum;
}

typedef struct { char name[3]; int count; double weight, *place; } Record;

static double swapped_records(double *x) {
  Record records[3];
  for (int i = 0; i < 3; i++) records[i] = (Record){"ab", -i, sin(x[i]), x + i + 1};
  swap_bytes(records, records + four / 2, sizeof *records);
  swap_bytes(records + 1, records + four / 4, sizeof *records);
  double sum = 0;
  for (int i = 0; i < 3; i++) sum = 0.5 * sum + records[i].weight * *records[i].place + records[i].count;
  return sum;
}

static double serialized(double *x) {
  char *wire = malloc(64), *at = wire + four - 1;
  double product = x[0] * x[1], constant = 0.625, back[3];
  copy_reversed(at, &product, 8), copy_bytes(at + 8, x + 2, 8), copy_bytes(at + 16, &constant, 8);
  unsigned checksum = 0;
  for (size_t i = 0; i < 6 * four; i++) checksum = 31 * checksum + (unsigned char)at[i];
  memcpy(at + 24, &checksum, sizeof checksum);
  copy_reversed(back, at, 8), memcpy(back + 1, at + 8, 4 * four);
  free(wire);
  return back[0] * back[1] * back[2];
}

static double by_shifts(double *x) {
  unsigned char bytes[8];
  uint64_t bits, back = 0;
  double y;
  memcpy(&bits, x, 8);
  for (size_t i = 0; i < 2 * four; i++) bytes[i] = bits >> 8 * i;
  for (size_t i = 0; i < 2 * four; i++) back |= (uint64_t)bytes[i] << 8 * i;
  memcpy(&y, &back, 8);
  return y * x[1];
}

static double in_chunks(double *x) {
  double y[4];
  for (size_t done = 0, step = four + 1; done < sizeof y; done += step)
    memcpy((char *)y + done, (char *)x + done, done + step < sizeof y ? step : sizeof y - done);
  return y[0] * y[1] + y[2] * y[3];
}

APART double square(double x, double *slope) {
  if (slope) *slope = 2 * x;
  return x * x;
}

static double null_output(double *x) { return square(x[0], 0) * x[1]; }

typedef struct { float single; int count; double wide; } Mixed;

static void rotate(Mixed *records, size_t size) {
  swap_bytes(records, records + 1, size);
  records[0].single *= 3;
  records[0].wide *= records[1].wide;
  records[1].single *= 2;
  records[1].wide *= 5;
}

static void move_unseen(void *to, const void *from, size_t size) { memcpy(to, from, size); }

static double serialized_slope(double *x) {
  double direction[4] = {1, 0, 0, 0};
  return __enzyme_fwddiff((void *)serialized, x, direction);
}

/* A double is written byte by byte at an odd place, and read as a pointer's bytes. */
typedef void *__attribute__((may_alias, aligned(1))) Address;
static volatile int odd = 3;
__attribute__((noinline)) void copy_words(void *to, const void *from, size_t size) {
  size_t i = 0;
  for (; i + 8 <= size; i += 8) *(Address *)((char *)to + i) = *(Address *)((char *)from + i);
  for (; i < size; i++) ((char *)to)[i] = ((char *)from)[i];
}

static double bytes_then_words(double *x) {
  char wire[32], *at = wire + odd;
  double square = x[0] * x[1], back;
  for (int i = 0; i < odd + 5; i++) at[i] = ((char *)&square)[i];
  copy_words(&back, at, sizeof back);
  return back * x[2];
}

typedef struct { double a, b; } Two;
Two __enzyme_fwddiff_two(void *, ...);

static void the_callers_seeds_follow_their_floats(void) {
  Mixed records[2] = {{1, 7, 2}, {3, 8, 4}}, seeds[2] = {{1, 7, 10}, {100, 8, 1000}};
  __enzyme_autodiff((void *)rotate, records, seeds, enzyme_const, sizeof *records);
  EXPECT(seeds[0].single, 200), EXPECT(seeds[1].single, 3);
  EXPECT(seeds[0].wide, 10 * 4 + 1000 * 5), EXPECT(seeds[1].wide, 10 * 2);
  EXPECT(seeds[0].count, 8), EXPECT(seeds[1].count, 7);
}

static void tangents_need_no_types(void) {
  double from[2] = {1, 2}, tangents[2] = {3, 4}, to[2], moved[2] = {0};
  __enzyme_fwddiff((void *)move_unseen, to, moved, from, tangents, enzyme_const, sizeof from);
  EXPECT(moved[0], 3), EXPECT(moved[1], 4);
}

static void two_directions(void) {
  double x[4] = {2, 3, 5, 7}, first[4] = {1, 0, 0, 0}, second[4] = {0, 0, 1, 0};
  Two slopes = __enzyme_fwddiff_two((void *)serialized, enzyme_width, 2, x, first, second);
  EXPECT(slopes.a, 3 * 5 * 0.625), EXPECT(slopes.b, 2 * 3 * 0.625);
  first[0] = second[2] = 0;
  __enzyme_autodiff((void *)serialized, enzyme_width, 2, x, first, second);
  EXPECT(first[1], 2 * 5 * 0.625), EXPECT(second[1], 2 * 5 * 0.625);
}

int main(void) {
  EXPECT_GRADIENT(in_a_pointer);
  EXPECT_GRADIENT(workspace);
  EXPECT_GRADIENT(swapped_records);
  EXPECT_GRADIENT(serialized);
  EXPECT_GRADIENT(bytes_then_words);
  EXPECT_GRADIENT(by_shifts);
  EXPECT_GRADIENT(in_chunks);
  EXPECT_GRADIENT(null_output);
  EXPECT_GRADIENT(serialized_slope);
  the_callers_seeds_follow_their_floats();
  tangents_need_no_types();
  two_directions();
  return failures;
}
