/* `matmul`, of arrays of any two types. C promotes them as Fortran does. */
#pragma once
#include "fortran_arrays.h"

/* The element of a matrix, or of a vector taken as a row or a column. */
#define ENTRY(Number, array, i, i_axis, j, j_axis)                                                                     \
  (*(Number *)(array->base + (i_axis < 0 ? 0 : i * array->dimensions[i_axis].stride) +                                 \
              (j_axis < 0 ? 0 : j * array->dimensions[j_axis].stride)))

#define TYPE_OF(number)                                                                                                \
  _Generic(number,                                                                                                     \
      float: TYPE_FLOAT,                                                                                               \
      double: TYPE_DOUBLE,                                                                                             \
      _Complex float: TYPE_COMPLEX_FLOAT,                                                                              \
      default: TYPE_COMPLEX_DOUBLE)

#define MATMULS(types, X, Y) MATMUL(Matmul##types, X, Y, 0) MATMUL(MatmulTranspose##types, X, Y, 1)
#define MATMUL(name, X, Y, transposed)                                                                                 \
  INLINE void _FortranA##name(Array *result, const Array *x, const Array *y, SOURCE) {                                 \
    typedef __typeof__((X)0 * (Y)0) Product;                                                                           \
    int row_axis = x->rank == 1 ? -1 : transposed, inner_axis = x->rank == 1 ? 0 : !transposed;                        \
    int column_axis = y->rank == 1 ? -1 : 1;                                                                           \
    int64_t rows = row_axis < 0 ? 1 : x->dimensions[row_axis].extent, inner = y->dimensions[0].extent;                 \
    int64_t columns = column_axis < 0 ? 1 : y->dimensions[1].extent;                                                   \
    require(inner == x->dimensions[inner_axis].extent, "the shapes in this matmul do not match");                      \
    establish(result, x, x->rank + y->rank - 2);                                                                       \
    result->element_bytes = sizeof(Product), result->type = TYPE_OF((Product)0);                                       \
    set_extent(result, 0, row_axis < 0 ? columns : rows);                                                              \
    if (result->rank == 2) set_extent(result, 1, columns);                                                             \
    allocate(result);                                                                                                  \
    for (int64_t j = 0; j < columns; j++)                                                                              \
      for (int64_t i = 0; i < rows; i++) {                                                                             \
        Product sum = 0;                                                                                               \
        for (int64_t k = 0; k < inner; k++)                                                                            \
          sum += ENTRY(X, x, i, row_axis, k, inner_axis) * ENTRY(Y, y, k, 0, j, column_axis);                          \
        ((Product *)result->base)[i + j * rows] = sum;                                                                 \
      }                                                                                                                \
  }
