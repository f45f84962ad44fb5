/* Flang's descriptors, as in ISO_Fortran_binding.h. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include "support.h"

#define SOURCE const char *file, int line

enum { POINTER = 1, ALLOCATABLE = 2, HAS_ADDENDUM = 1 };
enum { TYPE_FLOAT = 27, TYPE_DOUBLE = 28, TYPE_COMPLEX_FLOAT = 34, TYPE_COMPLEX_DOUBLE = 35 };
enum { TYPE_CHARACTER = 40, TYPE_DERIVED = 42 };

typedef struct {
  int64_t lower, extent, stride;
} Dimension;

typedef struct {
  char *base;
  int64_t element_bytes;
  int version;
  uint8_t rank;
  int8_t type;
  uint8_t attribute, extra;
  Dimension dimensions[];
} Array;

HELPER int64_t size(const Array *array) {
  if (array->rank == 1) return array->dimensions[0].extent;
  int64_t count = 1;
  for (int axis = 0; axis < array->rank; axis++) count *= array->dimensions[axis].extent;
  return count;
}

/* The element at a position in array element order. A scalar is at every position. */
HELPER char *at(const Array *array, int64_t position) {
  if (array->rank == 1) return array->base + position * array->dimensions[0].stride;
  int64_t offset = 0;
  for (int axis = 0; axis < array->rank; axis++) {
    int64_t index = axis == array->rank - 1 ? position : position % array->dimensions[axis].extent;
    offset += index * array->dimensions[axis].stride;
    position /= array->dimensions[axis].extent;
  }
  return array->base + offset;
}

HELPER int64_t integer_at(const Array *array, int64_t position) {
  const char *element = at(array, position);
  int64_t bytes = array->element_bytes;
  if (bytes == 8) return *(int64_t *)element;
  return bytes == 4 ? *(int32_t *)element : bytes == 2 ? *(int16_t *)element : *element;
}

/* An element of a real or an integer array. */
HELPER double real_at(const Array *array, int64_t position) {
  if (array->type == TYPE_DOUBLE) return *(double *)at(array, position);
  return array->type == TYPE_FLOAT ? *(float *)at(array, position) : (double)integer_at(array, position);
}

HELPER bool is_chosen(const Array *mask, int64_t position) { return !mask || integer_at(mask, position); }

/* For whole elements. That no float is cut can be told to the analyses only as an alignment. One of 8 bytes changes no
 * instruction on a 64-bit processor, so it does no harm for smaller elements. */
HELPER void copy_whole(char *to, const char *from, int64_t bytes) {
  __builtin_memcpy((int64_t *)to, (const int64_t *)from, bytes);
}

HELPER void copy_element(const Array *like, char *to, const char *from) {
  /* Where the type is known, a double is moved as one, and nothing is left to inference. */
  bool is_double = like->type == TYPE_DOUBLE;
  if (__builtin_constant_p(is_double) && is_double) *(double *)to = *(const double *)from;
  else copy_whole(to, from, like->element_bytes);
}

HELPER void set_extent(Array *array, int axis, int64_t extent) {
  array->dimensions[axis].lower = 1;
  array->dimensions[axis].extent = extent < 0 ? 0 : extent;
}

/* Makes an array contiguous, and gives its size in bytes. */
HELPER int64_t set_strides(Array *array) {
  int64_t bytes = array->element_bytes;
  if (array->rank == 1) {
    array->dimensions[0].stride = bytes;
    bytes *= array->dimensions[0].extent;
  } else {
    for (int axis = 0; axis < array->rank; axis++) {
      array->dimensions[axis].stride = bytes;
      bytes *= array->dimensions[axis].extent;
    }
  }
  return bytes;
}

HELPER void allocate(Array *array) {
  int64_t bytes = set_strides(array);
  array->base = malloc(bytes ? bytes : 1);
  require(array->base, "out of memory for a Fortran array");
}

#define FOUR_FROM(n) n, n + 1, n + 2, n + 3
#define SIXTEEN_FROM(n) FOUR_FROM(n), FOUR_FROM(n + 4), FOUR_FROM(n + 8), FOUR_FROM(n + 12)

/* Looked up, since a byte that is merely copied from the caller's memory might be a piece of a float. */
HELPER int8_t type_of(const Array *array) {
  static const int8_t codes[] = {-1, SIXTEEN_FROM(0), SIXTEEN_FROM(16), SIXTEEN_FROM(32), SIXTEEN_FROM(48)};
  return codes[array->type + 1];
}

/* Starts the description of a result, whose extents are still to be set. */
HELPER void establish(Array *result, const Array *like, int rank) {
  result->element_bytes = like->element_bytes, result->version = like->version, result->type = like->type;
  result->rank = rank, result->attribute = ALLOCATABLE, result->extra = 0;
}

HELPER void copy_elements(const Array *to, const Array *from) {
  for (int64_t i = 0, count = size(to); i < count; i++) copy_element(to, at(to, i), at(from, i));
}
