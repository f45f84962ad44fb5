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

/* A column in one of the queues of `cotan_colour_by_saturation`. The heads of the queues follow the columns. */
typedef struct {
  int32_t previous, next;
  u32 taken;
} Node;

static void unlink_node(Node *nodes, i64 at) {
  nodes[nodes[at].previous].next = nodes[at].next, nodes[nodes[at].next].previous = nodes[at].previous;
}

static void enqueue(Node *nodes, i64 head, i64 at) {
  nodes[at].previous = nodes[head].previous, nodes[at].next = head;
  nodes[nodes[head].previous].next = at, nodes[head].previous = at;
}

/* Brelaz's order, from the column `first`: next comes the column that has the fewest colours left. This finds the five
 * colours of a five-point stencil, where the natural order takes seven. Returns whether `most` sufficed, which is below
 * 32. `nodes` has room for that many more than the columns, and `colours` starts negative. */
i64 cotan_colour_by_saturation(i64 columns, const i64 *row_starts, const i64 *row_entries, const i64 *column_starts,
                               const i64 *column_entries, Node *nodes, i64 *colours, i64 first, i64 most) {
  for (i64 head = columns; head < columns + most; head++) nodes[head].previous = nodes[head].next = head;
  for (i64 step = 0; step < columns; step++) enqueue(nodes, columns, (first + step) % columns);
  for (i64 step = 0; step < columns; step++) {
    i64 head = columns + most - 1;
    while (nodes[head].next == head) head--;
    i64 column = nodes[head].next, colour = colours[column] = __builtin_ctz(~nodes[column].taken);
    unlink_node(nodes, column);
    for (i64 at = column_starts[column]; at < column_starts[column + 1]; at++)
      for (i64 row = column_entries[at], entry = row_starts[row]; entry < row_starts[row + 1]; entry++) {
        i64 other = row_entries[entry];
        if (nodes[other].taken >> colour & 1 || colours[other] >= 0) continue;
        i64 count = __builtin_popcount(nodes[other].taken |= 1u << colour);
        if (count == most) return false;
        unlink_node(nodes, other), enqueue(nodes, columns + count, other);
      }
  }
  return true;
}

/* `products` has the matrix times each colour's columns, and `colours` has that of each entry. These read the entries
 * off into `values`, and return whether all are finite. Memory sets their speed, hence the narrow integers. */
#define DECOMPRESS(name, Integer)                                                                                  \
  i64 name(i64 rows, const Integer *lengths, const Integer *colours, const u64 *const *products, u64 *values) {    \
    u64 carries = 0;                                                                                               \
    for (i64 row = 0; row < rows; row++)                                                                           \
      for (const Integer *end = colours + lengths[row]; colours < end; colours++) {                                \
        u64 bits = products[*colours][row];                                                                        \
        carries |= (bits << 1 >> 1) + (1ull << 52);                                                                \
        *values++ = bits;                                                                                          \
      }                                                                                                            \
    return !(carries >> 63);                                                                                       \
  }
DECOMPRESS(cotan_decompress_narrow, u8)
DECOMPRESS(cotan_decompress_wide, u32)

/* Whether any NaN among `products` has a payload bit that its row's `forbidden` has, once that is moved up by `shift`. */
i64 cotan_has_stray_bits(i64 rows, const u64 *products, const u32 *forbidden, i64 shift) {
  u64 strays = 0;
  for (i64 row = 0; row < rows; row++) {
    u64 bits = products[row];
    strays |= bits << 1 > 0x7ffull << 53 ? bits >> shift & forbidden[row] : 0;
  }
  return strays != 0;
}
