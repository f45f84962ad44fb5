/* The calls into Flang's runtime that move or combine array elements. A derivative is built from these bodies.
 * They are inlined, so that ranks and element sizes fold to constants wherever the caller knows them. */
#include <float.h>
#include <math.h>

#include "fortran_matmul.h"
#include "fortran_types.h"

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
  require(from->element_bytes == state->array->element_bytes,
          "a derivative cannot pad strings in an array constructor");
  int64_t count = size(from);
  char *to = append(state, count);
  for (int64_t i = 0; i < count; i++) copy_element(from, to + i * from->element_bytes, at(from, i));
  detach_any(to, count, from);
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

HELPER void shift(Array *result, const Array *source, int axis, const Array *shifts, int64_t by, bool wraps,
                  const Array *boundary) {
  require(source->type != TYPE_CHARACTER || wraps || boundary, "a derivative cannot shift blanks into strings");
  establish(result, source, source->rank);
  for (int each = 0; each < source->rank; each++) set_extent(result, each, source->dimensions[each].extent);
  allocate(result);
  int64_t step = size_before(source, axis), length = source->dimensions[axis].extent;
  for (int64_t i = 0, count = size(source); i < count; i++) {
    int64_t row = i % step + i / (step * length) * step, here = i / step % length;
    int64_t there = here + (shifts ? integer_at(shifts, row) : by);
    if (wraps) there = (there % length + length) % length;
    if (there >= 0 && there < length) copy_element(source, at(result, i), at(source, i + (there - here) * step));
    else if (boundary) copy_element(source, at(result, i), at(boundary, row));
    else __builtin_memset(at(result, i), 0, source->element_bytes);
  }
}

INLINE void _FortranACshiftVector(Array *result, const Array *source, int64_t by, SOURCE) {
  shift(result, source, 0, NULL, by, true, NULL);
}

INLINE void _FortranACshift(Array *result, const Array *source, const Array *shifts, int dim, SOURCE) {
  shift(result, source, dim - 1, shifts, 0, true, NULL);
}

INLINE void _FortranAEoshiftVector(Array *result, const Array *source, int64_t by, const Array *boundary, SOURCE) {
  shift(result, source, 0, NULL, by, false, boundary);
}

INLINE void _FortranAEoshift(Array *result, const Array *source, const Array *shifts, const Array *boundary, int dim,
                             SOURCE) {
  shift(result, source, dim - 1, shifts, 0, false, boundary);
}

INLINE void _FortranAUnpack(Array *result, const Array *vector, const Array *mask, const Array *field, SOURCE) {
  establish(result, vector, mask->rank);
  for (int axis = 0; axis < mask->rank; axis++) set_extent(result, axis, mask->dimensions[axis].extent);
  allocate(result);
  for (int64_t i = 0, next = 0, count = size(mask); i < count; i++)
    copy_element(vector, at(result, i), is_chosen(mask, i) ? at(vector, next++) : at(field, i));
}

HELPER void transfer(Array *result, const Array *source, const Array *mold, int rank, int64_t count) {
  establish(result, mold, rank);
  if (rank) set_extent(result, 0, count);
  allocate(result);
  int64_t bytes = source->element_bytes, room = (rank ? count : 1) * mold->element_bytes;
  int64_t whole = room / bytes < size(source) ? room / bytes : size(source);
  for (int64_t i = 0; i < whole; i++) copy_element(source, result->base + i * bytes, at(source, i));
  if (whole < size(source) && mold->element_bytes % bytes)
    __builtin_memcpy(result->base + whole * bytes, at(source, whole), room % bytes);
}

INLINE void _FortranATransfer(Array *result, const Array *source, const Array *mold, SOURCE) {
  int64_t bytes = size(source) * source->element_bytes;
  transfer(result, source, mold, mold->rank > 0, (bytes + mold->element_bytes - 1) / mold->element_bytes);
}

INLINE void _FortranATransferSize(Array *result, const Array *source, const Array *mold, SOURCE, int64_t count) {
  transfer(result, source, mold, 1, count);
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

/* Scalar functions. */

/* `exp(x * x) * erfc(x)`, by a continued fraction where the first factor is about to overflow. */
HELPER double scaled_erfc(double x) {
  if (x < 4) return exp(x * x) * erfc(x);
  double fraction = x;
  for (int k = 32; k; k--) fraction = x + 0.5 * k / fraction;
  return M_2_SQRTPI / 2 / fraction;
}

#define SCALARS(kind, Float, f, letter)                                                                                \
  INLINE Float _FortranAFraction##kind(Float x) { return __builtin_frexp##f(x, &(int){0}); }                           \
  INLINE Float _FortranAScale##kind(Float x, int64_t power) { return __builtin_scalbln##f(x, power); }                 \
  INLINE Float _FortranASetExponent##kind(Float x, int64_t power) {                                                    \
    return _FortranAScale##kind(_FortranAFraction##kind(x), power);                                                    \
  }                                                                                                                    \
  INLINE Float _FortranARRSpacing##kind(Float x) {                                                                     \
    return _FortranAScale##kind(__builtin_fabs##f(_FortranAFraction##kind(x)), kind == 4 ? FLT_MANT_DIG : DBL_MANT_DIG);\
  }                                                                                                                    \
  INLINE Float _FortranAErfcScaled##kind(Float x) { return scaled_erfc(x); }                                           \
  HELPER _Complex Float power##kind(_Complex Float base, int64_t exponent) {                                           \
    _Complex Float result = 1;                                                                                         \
    for (uint64_t rest = exponent < 0 ? -exponent : exponent; rest; rest /= 2) {                                       \
      if (rest % 2) result *= base;                                                                                    \
      if (rest > 1) base *= base;                                                                                      \
    }                                                                                                                  \
    return exponent < 0 ? 1 / result : result;                                                                         \
  }                                                                                                                    \
  INLINE _Complex Float _FortranA##letter##powi(_Complex Float base, int exponent) {                                   \
    return power##kind(base, exponent);                                                                                \
  }                                                                                                                    \
  INLINE _Complex Float _FortranA##letter##powk(_Complex Float base, int64_t exponent) {                               \
    return power##kind(base, exponent);                                                                                \
  }

SCALARS(4, float, f, c)
SCALARS(8, double, , z)

/* Bessel functions of a range of orders. The library takes two values, and a recurrence that is singular at zero. */

#define BESSELS(name, kind, Float, function)                                                                           \
  INLINE void _FortranABessel##name##_##kind(Array *result, int first, int last, Float x, Float a, Float b, SOURCE) {  \
    set_extent(result, 0, last - first + 1);                                                                           \
    allocate(result);                                                                                                  \
    for (int order = first; order <= last; order++) *(Float *)at(result, order - first) = function(order, x);          \
  }                                                                                                                    \
  INLINE void _FortranABessel##name##X0_##kind(Array *result, int first, int last, SOURCE) {                           \
    _FortranABessel##name##_##kind(result, first, last, 0, 0, 0, file, line);                                          \
  }

BESSELS(Jn, 4, float, jnf)
BESSELS(Jn, 8, double, jn)
BESSELS(Yn, 4, float, ynf)
BESSELS(Yn, 8, double, yn)

void library_random(const Array *, SOURCE) LIBRARY("_FortranARandomNumber");

INLINE void _FortranARandomNumber(const Array *array, SOURCE) {
  /* What was there loses its derivative. */
  for (int64_t i = 0, count = size(array); i < count; i++) __builtin_memset(at(array, i), 0, array->element_bytes);
  library_random(array, file, line);
}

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
  MATMULS(Real##kind##Real##kind, Float, Float)

REAL_KIND(4, float, FLT_MAX)
REAL_KIND(8, double, DBL_MAX)

#define COMPLEX_KIND(kind, Number, conjugate)                                                                          \
  INLINE void _FortranACppSumComplex##kind(Number *sum, const Array *x, SOURCE, int dim, const Array *mask) {          \
    int64_t first = 0, step = 1, count = size(x);                                                                      \
    *sum = 0;                                                                                                          \
    EACH(Number, *sum += value)                                                                                        \
  }                                                                                                                    \
  INLINE void _FortranACppProductComplex##kind(Number *product, const Array *x, SOURCE, int dim, const Array *mask) {  \
    int64_t first = 0, step = 1, count = size(x);                                                                      \
    *product = 1;                                                                                                      \
    EACH(Number, *product *= value)                                                                                    \
  }                                                                                                                    \
  INLINE void _FortranACppDotProductComplex##kind(Number *sum, const Array *x, const Array *y, SOURCE) {               \
    require(x->type == y->type, "a derivative needs both vectors of a complex dot product to be of one type");         \
    *sum = 0;                                                                                                          \
    for (int64_t i = 0, count = size(x); i < count; i++) *sum += conjugate(*(Number *)at(x, i)) * *(Number *)at(y, i); \
  }                                                                                                                    \
  MATMULS(Complex##kind##Complex##kind, Number, Number)                                                                \
  HELPER Number complex_sum##kind(SLICE) {                                                                             \
    Number sum = 0;                                                                                                    \
    EACH(Number, sum += value)                                                                                         \
    return sum;                                                                                                        \
  }                                                                                                                    \
  HELPER Number complex_product##kind(SLICE) {                                                                         \
    Number product = 1;                                                                                                \
    EACH(Number, product *= value)                                                                                     \
    return product;                                                                                                    \
  }

COMPLEX_KIND(4, _Complex float, __builtin_conjf)
COMPLEX_KIND(8, _Complex double, __builtin_conj)

#define ALONG(reduce, Single, Double, is_double)                                                                       \
  establish(result, x, x->rank - 1);                                                                                   \
  for (int axis = 0; axis < result->rank; axis++)                                                                      \
    set_extent(result, axis, x->dimensions[axis + (axis >= dim - 1)].extent);                                          \
  allocate(result);                                                                                                    \
  int64_t step = size_before(x, dim - 1), count = x->dimensions[dim - 1].extent;                                       \
  for (int64_t i = 0, results = size(result); i < results; i++) {                                                      \
    int64_t first = i % step + i / step * step * count;                                                                \
    if (is_double) ((Double *)result->base)[i] = reduce##8(x, mask, first, step, count);                               \
    else ((Single *)result->base)[i] = reduce##4(x, mask, first, step, count);                                         \
  }

#define REALS_ALONG(reduce)                                                                                            \
  require(x->type == TYPE_FLOAT || x->type == TYPE_DOUBLE, "a derivative can reduce only kinds 4 and 8 with dim=");    \
  ALONG(reduce, float, double, x->type == TYPE_DOUBLE)

#define COMPLEX_ALONG(reduce)                                                                                          \
  if (x->type == TYPE_COMPLEX_FLOAT || x->type == TYPE_COMPLEX_DOUBLE) {                                               \
    ALONG(complex_##reduce, _Complex float, _Complex double, x->type == TYPE_COMPLEX_DOUBLE)                           \
    return;                                                                                                            \
  }

/* Integers, whose codes come before those of the reals, are left to the library. */
#define WITH_DIM(name, reduce, ...)                                                                                    \
  void library_##reduce(Array *, const Array *, int, SOURCE, const Array *) LIBRARY("_FortranA" #name);                \
  INLINE void _FortranA##name(Array *result, const Array *x, int dim, SOURCE, const Array *mask) {                     \
    if (x->type < TYPE_HALF) return library_##reduce(result, x, dim, file, line, mask);                                \
    __VA_ARGS__                                                                                                        \
    REALS_ALONG(reduce)                                                                                                \
  }

enum { TYPE_HALF = 25 };
WITH_DIM(SumDim, sum, COMPLEX_ALONG(sum))
WITH_DIM(ProductDim, product, COMPLEX_ALONG(product))
WITH_DIM(MaxvalDim, maximum)
WITH_DIM(MinvalDim, minimum)

INLINE void _FortranANorm2Dim(Array *result, const Array *x, int dim, SOURCE) {
  const Array *mask = NULL;
  REALS_ALONG(norm)
}
