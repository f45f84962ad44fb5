/* The calls into Flang's runtime that reduce a mask or search an array. No derivative passes through them, but the
 * outcome of a tie does, as in `if (all(b == 0)) return`. */
#include "fortran_arrays.h"

enum { TYPE_INT8 = 7, TYPE_LOGICAL2 = 13, TYPE_LOGICAL8 = 15, TYPE_BOOL = 39 };

#define SLICE int64_t first, int64_t step, int64_t count

HELPER int64_t count_of(const Array *mask, SLICE) {
  int64_t found = 0;
  for (int64_t i = 0; i < count; i++) found += is_chosen(mask, first + i * step);
  return found;
}

HELPER bool any_of(const Array *mask, SLICE) {
  bool found = false;
  for (int64_t i = 0; i < count; i++) found |= is_chosen(mask, first + i * step);
  return found;
}

HELPER bool all_of(const Array *mask, SLICE) {
  bool found = true;
  for (int64_t i = 0; i < count; i++) found &= is_chosen(mask, first + i * step);
  return found;
}

INLINE int64_t _FortranACount(const Array *mask, SOURCE, int dim) { return count_of(mask, 0, 1, size(mask)); }
INLINE bool _FortranAAny(const Array *mask, SOURCE, int dim) { return any_of(mask, 0, 1, size(mask)); }
INLINE bool _FortranAAll(const Array *mask, SOURCE, int dim) { return all_of(mask, 0, 1, size(mask)); }

INLINE int32_t _FortranASumInteger4(const Array *x, SOURCE, int dim, const Array *mask) {
  uint32_t sum = 0;
  for (int64_t i = 0, count = size(x); i < count; i++) sum += is_chosen(mask, i) ? *(uint32_t *)at(x, i) : 0;
  return sum;
}

HELPER void put_integer(Array *array, int64_t position, int64_t value) {
  char *element = array->base + position * array->element_bytes;
  if (array->element_bytes == 8) *(int64_t *)element = value;
  else if (array->element_bytes == 4) *(int32_t *)element = value;
  else if (array->element_bytes == 2) *(int16_t *)element = value;
  else *element = value;
}

HELPER void make_integers(Array *result, int kind) {
  result->element_bytes = kind, result->type = TYPE_INT8 + __builtin_ctz(kind);
}

/* Fills a result that has every dimension of `x` but one. With a `kind`, it has integers. */
#define ALONG(x, kind, value)                                                                                          \
  establish(result, x, x->rank - 1);                                                                                   \
  if (kind) make_integers(result, kind);                                                                               \
  int64_t step = 1, count = x->dimensions[dim - 1].extent;                                                             \
  for (int axis = 0; axis < result->rank; axis++) {                                                                    \
    set_extent(result, axis, x->dimensions[axis + (axis >= dim - 1)].extent);                                          \
    step *= axis < dim - 1 ? x->dimensions[axis].extent : 1;                                                           \
  }                                                                                                                    \
  allocate(result);                                                                                                    \
  for (int64_t i = 0, results = size(result); i < results; i++) {                                                      \
    int64_t first = i % step + i / step * step * count;                                                                \
    put_integer(result, i, value);                                                                                     \
  }

INLINE void _FortranAAnyDim(Array *result, const Array *mask, int dim, SOURCE) {
  ALONG(mask, 0, any_of(mask, first, step, count))
}

INLINE void _FortranAAllDim(Array *result, const Array *mask, int dim, SOURCE) {
  ALONG(mask, 0, all_of(mask, first, step, count))
}

INLINE void _FortranACountDim(Array *result, const Array *mask, int dim, int kind, SOURCE) {
  require(kind <= 8, "a derivative cannot count in integers of kind 16");
  ALONG(mask, kind, count_of(mask, first, step, count))
}

HELPER bool is_real(const Array *x) { return x->type == TYPE_FLOAT || x->type == TYPE_DOUBLE; }
HELPER bool is_logical(const Array *x) {
  return x->type == TYPE_BOOL || (x->type >= TYPE_LOGICAL2 && x->type <= TYPE_LOGICAL8);
}
HELPER bool is_integer(const Array *x) { return x->type >= TYPE_INT8 && x->type < TYPE_INT8 + 4; }

/* Any other search is left to the library. */
HELPER bool can_find(const Array *x, const Array *value, int kind) {
  return kind <= 8 && (is_logical(x) || ((is_real(x) || is_integer(x)) && (is_real(value) || is_integer(value))));
}

HELPER bool matches(const Array *x, int64_t position, const Array *value) {
  if (is_logical(x)) return is_chosen(x, position) == is_chosen(value, 0);
  if (is_integer(x) && is_integer(value)) return integer_at(x, position) == integer_at(value, 0);
  if (x->type != TYPE_DOUBLE && value->type != TYPE_DOUBLE) return (float)real_at(x, position) == (float)real_at(value, 0);
  return real_at(x, position) == real_at(value, 0);
}

/* Counts from 1, and gives 0 for none. */
HELPER int64_t find(const Array *x, const Array *value, const Array *mask, bool back, SLICE) {
  int64_t found = 0;
  for (int64_t i = 0; i < count; i++) {
    int64_t here = back ? i : count - 1 - i, position = first + here * step;
    if (is_chosen(mask, position) && matches(x, position, value)) found = here + 1;
  }
  return found;
}

void library_find(Array *, const Array *, const Array *, int, SOURCE, const Array *, bool) LIBRARY("_FortranAFindloc");
void library_find_along(Array *, const Array *, const Array *, int, int, SOURCE, const Array *, bool)
    LIBRARY("_FortranAFindlocDim");

INLINE void _FortranAFindloc(Array *result, const Array *x, const Array *value, int kind, SOURCE, const Array *mask,
                             bool back) {
  if (!can_find(x, value, kind)) return library_find(result, x, value, kind, file, line, mask, back);
  establish(result, x, 1);
  make_integers(result, kind);
  set_extent(result, 0, x->rank);
  allocate(result);
  int64_t found = find(x, value, mask, back, 0, 1, size(x)), rest = found - 1;
  for (int axis = 0; axis < x->rank; axis++) {
    put_integer(result, axis, found ? rest % x->dimensions[axis].extent + 1 : 0);
    if (found) rest /= x->dimensions[axis].extent;
  }
}

INLINE void _FortranAFindlocDim(Array *result, const Array *x, const Array *value, int kind, int dim, SOURCE,
                                const Array *mask, bool back) {
  if (!can_find(x, value, kind)) return library_find_along(result, x, value, kind, dim, file, line, mask, back);
  ALONG(x, kind, find(x, value, mask, back, first, step, count))
}
