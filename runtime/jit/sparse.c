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

/* `products` has the matrix times each colour's columns, and last times `probe`. This reads the entries off into
 * `values`, and sets `excess` to how far their own product with `probe` is from that, beyond its rounding error. */
void cotan_decompress(i64 rows, const i64 *starts, const int32_t *entries, const int32_t *colours, i64 colour_count,
                      const double *products, const double *probe, double tolerance, double *values, double *excess) {
  for (i64 row = 0; row < rows; row++) {
    double sum = 0, size = 0;
    for (i64 at = starts[row]; at < starts[row + 1]; at++) {
      double value = values[at] = products[colours[entries[at]] * rows + row];
      sum += value * probe[entries[at]];
      size += __builtin_fabs(value);
    }
    double difference = __builtin_fabs(sum - products[colour_count * rows + row]);
    /* NaN marks a row with an entry that is not finite, and infinity one that misses such an entry. */
    excess[row] = size - size != 0 ? size - size : difference != difference ? __builtin_inf() : difference - tolerance * size;
  }
}
