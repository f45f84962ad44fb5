/* The calls into Flang's runtime that move or combine array elements. A derivative is built from these bodies.
 * They are inlined, so that ranks and element sizes fold to constants wherever the caller knows them. */
#include <float.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include "support.h"

/* Descriptors, as in ISO_Fortran_binding.h. */

enum { ALLOCATABLE = 2, HAS_ADDENDUM = 1 };
enum { TYPE_FLOAT = 27, TYPE_DOUBLE = 28, TYPE_CHARACTER = 40, TYPE_DERIVED = 42 };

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

/* The end of Flang's description of a derived type, which follows the dimensions. */
typedef struct {
  char tables[428];
  bool has_parent, needs_no_initialization, needs_no_destruction, needs_no_finalization, has_no_defined_assignment;
} DerivedType;

HELPER const DerivedType *derived_type(const Array *array) {
  bool is_described = array->type == TYPE_DERIVED && array->extra & HAS_ADDENDUM;
  return is_described ? *(const DerivedType *const *)&array->dimensions[array->rank] : NULL;
}

HELPER void require_plain(const Array *array) {
  const DerivedType *type = derived_type(array);
  require(!type || (type->needs_no_destruction && type->has_no_defined_assignment),
          "a derivative cannot copy or free a derived type that has allocatable components, a final procedure or a "
          "defined assignment; treat its components one by one");
}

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
    offset += position % array->dimensions[axis].extent * array->dimensions[axis].stride;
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

HELPER bool is_chosen(const Array *mask, int64_t position) { return !mask || integer_at(mask, position); }

HELPER void copy_element(const Array *like, char *to, const char *from) {
  __builtin_memcpy(to, from, like->element_bytes);
}

HELPER void set_extent(Array *array, int axis, int64_t extent) {
  array->dimensions[axis].lower = 1;
  array->dimensions[axis].extent = extent < 0 ? 0 : extent;
}

HELPER void allocate(Array *array) {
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
  array->base = malloc(bytes ? bytes : 1);
  require(array->base, "out of memory for a Fortran array");
}

/* Starts the description of a result, whose extents are still to be set. */
HELPER void establish(Array *result, const Array *like, int rank) {
  result->element_bytes = like->element_bytes, result->version = like->version, result->type = like->type;
  result->rank = rank, result->attribute = ALLOCATABLE, result->extra = 0;
}

HELPER void copy_elements(const Array *to, const Array *from) {
  for (int64_t i = 0, count = size(to); i < count; i++) copy_element(to, at(to, i), at(from, i));
}

/* Assignment and allocation. */

HELPER bool has_same_shape(const Array *one, const Array *other) {
  bool same = true;
  for (int axis = 0; axis < other->rank; axis++) same &= one->dimensions[axis].extent == other->dimensions[axis].extent;
  return same;
}

/* The address of the first byte of an array, or the one after its last. */
HELPER const char *edge(const Array *array, bool upper) {
  int64_t offset = upper ? array->element_bytes : 0;
  for (int axis = 0; axis < array->rank; axis++) {
    int64_t reach = (array->dimensions[axis].extent - 1) * array->dimensions[axis].stride;
    offset += (reach > 0) == upper ? reach : 0;
  }
  return array->base + offset;
}

HELPER bool may_overlap(const Array *one, const Array *other) {
  return edge(one, false) < edge(other, true) && edge(other, false) < edge(one, true);
}

HELPER void assign_characters(const Array *to, const Array *from) {
  int64_t common = to->element_bytes < from->element_bytes ? to->element_bytes : from->element_bytes;
  for (int64_t i = 0, count = size(to); i < count; i++) {
    __builtin_memmove(at(to, i), at(from, i), common);
    __builtin_memset(at(to, i) + common, ' ', to->element_bytes - common);
  }
}

HELPER void assign(Array *to, const Array *from) {
  require_plain(to);
  bool is_text = to->type == TYPE_CHARACTER;
  bool fits = to->base && has_same_shape(to, from) && (!is_text || to->element_bytes == from->element_bytes);
  if (to->attribute == ALLOCATABLE && !fits) {
    char *old = to->base;
    to->element_bytes = from->element_bytes;
    for (int axis = 0; axis < from->rank; axis++) {
      to->dimensions[axis].lower = from->dimensions[axis].lower;
      to->dimensions[axis].extent = from->dimensions[axis].extent;
    }
    allocate(to);
    copy_elements(to, from);
    free(old);
  } else if (is_text) {
    assign_characters(to, from);
  } else if (from->rank && may_overlap(to, from)) {
    int64_t count = size(to), bytes = to->element_bytes;
    char *saved = malloc(count * bytes + 1);
    require(saved, "out of memory for a Fortran array");
    for (int64_t i = 0; i < count; i++) copy_element(to, saved + i * bytes, at(from, i));
    for (int64_t i = 0; i < count; i++) copy_element(to, at(to, i), saved + i * bytes);
    free(saved);
  } else {
    copy_elements(to, from);
  }
}

#define SOURCE const char *file, int line

INLINE void _FortranAAssign(Array *to, const Array *from, SOURCE) { assign(to, from); }
INLINE void _FortranAAssignTemporary(Array *to, const Array *from, SOURCE) { assign(to, from); }
INLINE void _FortranAShallowCopyDirect(const Array *to, const Array *from, SOURCE) { copy_elements(to, from); }

INLINE void _FortranACopyInAssign(Array *temporary, const Array *variable, SOURCE) {
  establish(temporary, variable, variable->rank);
  for (int axis = 0; axis < variable->rank; axis++) set_extent(temporary, axis, variable->dimensions[axis].extent);
  allocate(temporary);
  copy_elements(temporary, variable);
}

INLINE void _FortranACopyOutAssign(const Array *variable, Array *temporary, SOURCE) {
  if (variable) copy_elements(variable, temporary);
  free(temporary->base);
  temporary->base = NULL;
}

INLINE bool _FortranAIsContiguous(const Array *array) {
  int64_t bytes = array->element_bytes;
  bool is_contiguous = true;
  for (int axis = 0; axis < array->rank; axis++) {
    is_contiguous &= array->dimensions[axis].stride == bytes || array->dimensions[axis].extent == 1;
    bytes *= array->dimensions[axis].extent;
  }
  return is_contiguous || bytes == 0;
}

INLINE int64_t _FortranASize(const Array *array, SOURCE) { return size(array); }

INLINE void _FortranAAllocatableSetBounds(Array *array, int axis, int64_t lower, int64_t upper) {
  set_extent(array, axis, upper - lower + 1);
  if (upper >= lower) array->dimensions[axis].lower = lower;
}

enum { STATUS_NOT_ALLOCATED = 11, STATUS_ALREADY_ALLOCATED = 12 };

INLINE int _FortranAAllocatableAllocate(Array *array, void *stream, bool has_status, void *message, SOURCE,
                                        void *copy) {
  require(has_status || !array->base, "this array is already allocated");
  if (array->base) return STATUS_ALREADY_ALLOCATED;
  const DerivedType *type = derived_type(array);
  require(!type || type->needs_no_initialization,
          "a derivative cannot allocate a derived type that has default values or allocatable components");
  allocate(array);
  return 0;
}

INLINE int _FortranAAllocatableDeallocate(Array *array, bool has_status, void *message, SOURCE) {
  require(has_status || array->base, "this array is not allocated");
  if (!array->base) return STATUS_NOT_ALLOCATED;
  require_plain(array);
  free(array->base);
  array->base = NULL;
  return 0;
}

/* Array constructors. Flang reserves the memory for this state. */

typedef struct {
  Array *array;
  int64_t count, capacity;
} Constructor;

INLINE void _FortranAInitArrayConstructorVector(Constructor *state, Array *array, bool takes_length, SOURCE) {
  require(!takes_length, "a derivative cannot construct an array of strings whose length is not given");
  state->array = array, state->count = 0, state->capacity = array->base ? size(array) : 0;
}

HELPER char *append(Constructor *state, int64_t added) {
  Array *array = state->array;
  int64_t start = state->count, bytes = array->element_bytes;
  state->count += added;
  if (!array->base || state->count > state->capacity) {
    state->capacity = 2 * state->count + 1;
    array->base = realloc(array->base, state->capacity * bytes);
    require(array->base, "out of memory for a Fortran array");
    set_extent(array, 0, state->count);
    array->dimensions[0].stride = bytes;
  }
  if (array->dimensions[0].extent < state->count) array->dimensions[0].extent = state->count;
  return array->base + start * bytes;
}

INLINE void _FortranAPushArrayConstructorValue(Constructor *state, const Array *from) {
  require_plain(from);
  require(from->element_bytes == state->array->element_bytes,
          "a derivative cannot pad strings in an array constructor");
  int64_t count = size(from);
  char *to = append(state, count);
  for (int64_t i = 0; i < count; i++) copy_element(from, to + i * from->element_bytes, at(from, i));
}

INLINE void _FortranAPushArrayConstructorSimpleScalar(Constructor *state, const char *from) {
  copy_element(state->array, append(state, 1), from);
}

/* Rearrangements. */

INLINE void _FortranATranspose(Array *result, const Array *matrix, SOURCE) {
  int64_t rows = matrix->dimensions[0].extent, columns = matrix->dimensions[1].extent;
  establish(result, matrix, 2);
  set_extent(result, 0, columns), set_extent(result, 1, rows);
  allocate(result);
  for (int64_t i = 0; i < rows; i++)
    for (int64_t j = 0; j < columns; j++) copy_element(matrix, at(result, j + i * columns), at(matrix, i + j * rows));
}

INLINE void _FortranAReshape(Array *result, const Array *source, const Array *shape, const Array *pad,
                             const Array *order, SOURCE) {
  establish(result, source, size(shape));
  for (int axis = 0; axis < result->rank; axis++) set_extent(result, axis, integer_at(shape, axis));
  allocate(result);
  for (int64_t i = 0, count = size(result), given = size(source); i < count; i++) {
    int64_t offset = 0, rest = i;
    for (int k = 0; k < result->rank; k++) {
      const Dimension *dimension = &result->dimensions[order ? integer_at(order, k) - 1 : k];
      offset += rest % dimension->extent * dimension->stride, rest /= dimension->extent;
    }
    copy_element(source, result->base + offset, i < given || !pad ? at(source, i) : at(pad, (i - given) % size(pad)));
  }
}

HELPER int64_t size_before(const Array *array, int axis) {
  int64_t count = 1;
  for (int earlier = 0; earlier < axis; earlier++) count *= array->dimensions[earlier].extent;
  return count;
}

INLINE void _FortranASpread(Array *result, const Array *source, int dim, int64_t copies, SOURCE) {
  establish(result, source, source->rank + 1);
  for (int axis = 0; axis < result->rank; axis++)
    set_extent(result, axis, axis == dim - 1 ? copies : source->dimensions[axis - (axis >= dim)].extent);
  allocate(result);
  for (int64_t i = 0, count = size(result), inner = size_before(source, dim - 1); i < count; i++)
    copy_element(source, at(result, i), at(source, i % inner + i / (inner * copies) * inner));
}

INLINE void _FortranACshiftVector(Array *result, const Array *source, int64_t shift, SOURCE) {
  int64_t count = size(source);
  establish(result, source, 1);
  set_extent(result, 0, count);
  allocate(result);
  for (int64_t i = 0; i < count; i++)
    copy_element(source, at(result, i), at(source, (i + shift % count + count) % count));
}

INLINE void _FortranAPack(Array *result, const Array *source, const Array *mask, const Array *rest, SOURCE) {
  int64_t count = size(source), chosen = 0, next = 0;
  for (int64_t i = 0; i < count; i++) chosen += is_chosen(mask, i);
  establish(result, source, 1);
  set_extent(result, 0, rest ? size(rest) : chosen);
  allocate(result);
  for (int64_t i = 0; i < count; i++)
    if (is_chosen(mask, i)) copy_element(source, at(result, next++), at(source, i));
  for (; rest && next < size(rest); next++) copy_element(source, at(result, next), at(rest, next));
}

/* Remainders. That of `mod` has the sign of x, and that of `modulo` the sign of p. */

#define REMAINDERS(kind, Float, remainder)                                                                             \
  INLINE Float _FortranAModReal##kind(Float x, Float p, SOURCE) {                                                      \
    require(p != 0, "mod or modulo with a divisor of zero");                                                           \
    return remainder(x, p);                                                                                            \
  }                                                                                                                    \
  INLINE Float _FortranAModuloReal##kind(Float x, Float p, SOURCE) {                                                   \
    Float rest = _FortranAModReal##kind(x, p, file, line);                                                             \
    return rest != 0 && (rest < 0) != (p < 0) ? rest + p : rest;                                                       \
  }

REMAINDERS(4, float, __builtin_fmodf)
REMAINDERS(8, double, __builtin_fmod)

/* Reductions. Each runs over `count` positions that start at `first` and lie `step` apart. */

#define SLICE const Array *x, const Array *mask, int64_t first, int64_t step, int64_t count
#define EACH(Float, ...)                                                                                               \
  for (int64_t i = 0, position = first; i < count; i++, position += step)                                              \
    if (is_chosen(mask, position)) {                                                                                   \
      Float value = *(Float *)at(x, position);                                                                         \
      __VA_ARGS__;                                                                                                     \
    }

/* Averaging the tied elements leaves the value as it is, and splits the derivative evenly among them. */
#define EXTREMUM(name, Float, beats, if_empty)                                                                         \
  HELPER Float name(SLICE) {                                                                                           \
    Float best = if_empty, excess = 0;                                                                                 \
    int64_t ties = 0;                                                                                                  \
    EACH(Float, if (!ties || value beats best || best != best) best = value, ties = 1; else ties += value == best)     \
    if (ties < 2 || __builtin_isinf(best)) return best;                                                                \
    EACH(Float, if (value == best) excess += value - best)                                                             \
    return best + excess / ties;                                                                                       \
  }

#define WHOLE(name, Float, reduce)                                                                                     \
  INLINE Float _FortranA##name(const Array *x, SOURCE, int dim, const Array *mask) {                                   \
    return reduce(x, mask, 0, 1, size(x));                                                                             \
  }

/* The element of a matrix, or of a vector taken as a row or a column. */
#define ENTRY(Float, array, i, i_axis, j, j_axis)                                                                      \
  (*(Float *)(array->base + (i_axis < 0 ? 0 : i * array->dimensions[i_axis].stride) +                                  \
             (j_axis < 0 ? 0 : j * array->dimensions[j_axis].stride)))

#define MATMUL(name, Float, transposed)                                                                                \
  INLINE void _FortranA##name(Array *result, const Array *x, const Array *y, SOURCE) {                                 \
    int row_axis = x->rank == 1 ? -1 : transposed, inner_axis = x->rank == 1 ? 0 : !transposed;                        \
    int column_axis = y->rank == 1 ? -1 : 1;                                                                           \
    int64_t rows = row_axis < 0 ? 1 : x->dimensions[row_axis].extent, inner = y->dimensions[0].extent;                 \
    int64_t columns = column_axis < 0 ? 1 : y->dimensions[1].extent;                                                   \
    require(inner == x->dimensions[inner_axis].extent, "the shapes in this matmul do not match");                      \
    establish(result, x, x->rank + y->rank - 2);                                                                       \
    set_extent(result, 0, row_axis < 0 ? columns : rows);                                                              \
    if (result->rank == 2) set_extent(result, 1, columns);                                                             \
    allocate(result);                                                                                                  \
    for (int64_t j = 0; j < columns; j++)                                                                              \
      for (int64_t i = 0; i < rows; i++) {                                                                             \
        Float sum = 0;                                                                                                 \
        for (int64_t k = 0; k < inner; k++)                                                                            \
          sum += ENTRY(Float, x, i, row_axis, k, inner_axis) * ENTRY(Float, y, k, 0, j, column_axis);                  \
        ((Float *)result->base)[i + j * rows] = sum;                                                                   \
      }                                                                                                                \
  }

#define REAL_KIND(kind, Float, largest)                                                                                \
  HELPER Float sum##kind(SLICE) {                                                                                      \
    double sum = 0;                                                                                                    \
    EACH(Float, sum += value)                                                                                          \
    return sum;                                                                                                        \
  }                                                                                                                    \
  HELPER Float product##kind(SLICE) {                                                                                  \
    double product = 1;                                                                                                \
    EACH(Float, product *= value)                                                                                      \
    return product;                                                                                                    \
  }                                                                                                                    \
  HELPER Float norm##kind(SLICE) {                                                                                     \
    double peak = 0, squares = 0;                                                                                      \
    EACH(Float, if (!(__builtin_fabs(value) <= peak)) peak = __builtin_fabs(value))                                    \
    if (peak == 0) return 0;                                                                                           \
    double scale = peak > 0x1p400 ? 0x1p-600 : peak < 0x1p-400 ? 0x1p600 : 1; /* Keeps the squares in range. */        \
    EACH(Float, squares += (value * scale) * (value * scale))                                                          \
    return __builtin_sqrt(squares) / scale;                                                                            \
  }                                                                                                                    \
  EXTREMUM(maximum##kind, Float, >, -largest)                                                                          \
  EXTREMUM(minimum##kind, Float, <, largest)                                                                           \
  WHOLE(SumReal##kind, Float, sum##kind)                                                                               \
  WHOLE(ProductReal##kind, Float, product##kind)                                                                       \
  WHOLE(MaxvalReal##kind, Float, maximum##kind)                                                                        \
  WHOLE(MinvalReal##kind, Float, minimum##kind)                                                                        \
  INLINE Float _FortranANorm2_##kind(const Array *x, SOURCE, int dim) { return norm##kind(x, NULL, 0, 1, size(x)); }   \
  INLINE Float _FortranADotProductReal##kind(const Array *x, const Array *y, SOURCE) {                                 \
    double sum = 0;                                                                                                    \
    for (int64_t i = 0, count = size(x); i < count; i++) sum += real_at(x, i) * real_at(y, i);                         \
    return sum;                                                                                                        \
  }                                                                                                                    \
  MATMUL(MatmulReal##kind##Real##kind, Float, 0)                                                                       \
  MATMUL(MatmulTransposeReal##kind##Real##kind, Float, 1)

/* An element of a real or an integer array. */
HELPER double real_at(const Array *array, int64_t position) {
  if (array->type == TYPE_DOUBLE) return *(double *)at(array, position);
  return array->type == TYPE_FLOAT ? *(float *)at(array, position) : (double)integer_at(array, position);
}

REAL_KIND(4, float, FLT_MAX)
REAL_KIND(8, double, DBL_MAX)

#define ALONG(reduce)                                                                                                  \
  require(x->type == TYPE_FLOAT || x->type == TYPE_DOUBLE, "a derivative can reduce only real arrays with dim=");      \
  establish(result, x, x->rank - 1);                                                                                   \
  for (int axis = 0; axis < result->rank; axis++)                                                                      \
    set_extent(result, axis, x->dimensions[axis + (axis >= dim - 1)].extent);                                          \
  allocate(result);                                                                                                    \
  int64_t step = size_before(x, dim - 1), count = x->dimensions[dim - 1].extent;                                       \
  for (int64_t i = 0, results = size(result); i < results; i++) {                                                      \
    int64_t first = i % step + i / step * step * count;                                                                \
    if (x->type == TYPE_DOUBLE) ((double *)result->base)[i] = reduce##8(x, mask, first, step, count);                  \
    else ((float *)result->base)[i] = reduce##4(x, mask, first, step, count);                                          \
  }

INLINE void _FortranASumDim(Array *result, const Array *x, int dim, SOURCE, const Array *mask) { ALONG(sum) }
INLINE void _FortranAProductDim(Array *result, const Array *x, int dim, SOURCE, const Array *mask) { ALONG(product) }
INLINE void _FortranAMaxvalDim(Array *result, const Array *x, int dim, SOURCE, const Array *mask) { ALONG(maximum) }
INLINE void _FortranAMinvalDim(Array *result, const Array *x, int dim, SOURCE, const Array *mask) { ALONG(minimum) }

INLINE void _FortranANorm2Dim(Array *result, const Array *x, int dim, SOURCE) {
  const Array *mask = NULL;
  ALONG(norm)
}
