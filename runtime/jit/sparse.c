/* The loops over a sparse matrix that `cotan.sparse_jacobian` needs. Patterns are in compressed rows. */
#include "../runtime.h"

/* Gives each column the first colour that no earlier column in one of its rows has. `taken` is scratch, of zeros. */
void cotan_colour_columns(i64 columns, const i64 *row_starts, const i64 *row_entries, const i64 *column_starts,
                          const i64 *column_entries, i64 *taken, i64 *colours) {
  for (i64 column = 0; column < columns; column++) {
    for (i64 at = column_starts[column]; at < column_starts[column + 1]; at++) {
      i64 row = column_entries[at];
      for (i64 other = row_starts[row]; other < row_starts[row + 1] && row_entries[other] < column; other++)
        taken[colours[row_entries[other]]] = column + 1;
    }
    i64 colour = 0;
    while (taken[colour] == column + 1) colour++;
    colours[column] = colour;
  }
}

enum { MISMATCH = 1, NOT_FINITE = 2 };

/* `products` has the matrix times each colour's columns, and last times `probe`. This reads the entries off into
 * `values`, and compares their own product with `probe`. A row may be off by its rounding error and by its `noise`,
 * which `learns` raises to fit. */
i64 cotan_decompress(i64 rows, const i64 *starts, const int32_t *entries, const int32_t *colours, i64 colour_count,
                     const double *const *products, const double *probe, double tolerance, i64 learns, double *noise,
                     double *values) {
  i64 flags = 0;
  for (i64 row = 0; row < rows; row++) {
    double sum = 0, size = 0;
    for (i64 at = starts[row]; at < starts[row + 1]; at++) {
      double value = values[at] = products[colours[entries[at]]][row];
      sum += value * probe[entries[at]];
      size += __builtin_fabs(value);
    }
    double excess = __builtin_fabs(sum - products[colour_count][row]) - tolerance * size;
    if (excess <= 0 || excess <= noise[row] || __builtin_isinf(noise[row])) continue;
    /* A row with an infinite entry cannot be checked. One that lacks such an entry fails. */
    if (__builtin_isfinite(size)) flags |= MISMATCH;
    if (!__builtin_isfinite(excess)) flags |= NOT_FINITE;
    else if (learns) noise[row] = 16 * excess;
  }
  return flags;
}
