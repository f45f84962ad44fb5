/* The columns that complete a basis are LAPACK's choice: they are what its reflectors make of the identity. These
 * functions repeat those reflectors with tangents, to find how the choice moves. algebra.h includes this file.
 */

/* A number and its tangent. */
typedef struct {
  T x, d;
} Dual;

#define REAL_PART(x) ((REAL)(x))
#define SQUARE(x) REAL_PART(CONJUGATE(x) * (x))
#define ROOT_EPSILON (sizeof(REAL) == 8 ? 1.5e-8 : 3.5e-4)

/* Replaces `u` by the vector of its reflector, and gives the `g` in `H = I + g u u'`. */
static Dual make_reflector(Dual *u, i64 length, i64 step, double *least_norm, double *least_pivot) {
  double squares = 0, slope = 0;
  for (i64 i = 0; i < length * step; i += step) squares += SQUARE(u[i].x), slope += REAL_PART(CONJUGATE(u[i].x) * u[i].d);
  REAL beta = -__builtin_copysign(__builtin_sqrt(squares), REAL_PART(u->x)), change = slope / beta;
  *least_norm = MIN(*least_norm, squares), *least_pivot = MIN(*least_pivot, SQUARE((T)REAL_PART(u->x)));
  u->x -= beta, u->d -= change;
  T g = 1 / (beta * CONJUGATE(u->x));
  return (Dual){g, -g * (change / beta + CONJUGATE(u->d / u->x))};
}

static void reflect(const Dual *u, i64 length, i64 step, Dual g, bool is_adjoint, Dual *y) {
  T sum = 0, change = 0;
  for (i64 i = 0; i < length * step; i += step)
    sum += CONJUGATE(u[i].x) * y[i].x, change += CONJUGATE(u[i].d) * y[i].x + CONJUGATE(u[i].x) * y[i].d;
  if (is_adjoint) g = (Dual){CONJUGATE(g.x), CONJUGATE(g.d)};
  change = g.d * sum + g.x * change, sum *= g.x;
  for (i64 i = 0; i < length * step; i += step) y[i].x += sum * u[i].x, y[i].d += change * u[i].x + sum * u[i].d;
}

/* The matrix has `m` rows and `n` columns, and then `sides` right sides. With none, `given` is the last columns of Q.
 * Otherwise it is the last rows of Q' times the right sides. All are row-major. Returns whether `change` was found.
 */
static bool follow(i64 m, i64 n, i64 sides, const T *a, const T *da, const T *given, T *change) {
  i64 columns = sides ?: m - n, first = sides ? n : 0, count = (m - first) * columns;
  Dual *w = allocate(2 * (m * (n + columns) + n)), *rest = w + m * n, *g = rest + m * columns;
  double best = 0.01, scale = 0, size = 0;
  for (i64 i = 0; i < m * (n + sides); i++) scale = MAX(scale, i % (n + sides) < n ? SQUARE(a[i]) : 0);
  for (i64 i = 0; i < count; i++) size += SQUARE(given[i]) / (sides ? 1 : columns);
  double tiny = ROOT_EPSILON * ROOT_EPSILON;
  bool is_found = !(size > 0);
  memset(change, 0, count * sizeof(T));
  /* A long matrix gets QR factors first. Any other is made bidiagonal at once. */
  for (int is_bidiagonal = 0; is_bidiagonal < 2 && size > 0 && best > tiny; is_bidiagonal++) {
    double least_norm = scale, least_pivot = scale, distance = 0;
    for (i64 i = 0; i < m; i++)
      for (i64 j = 0, at = i * (n + sides); j < n + columns; j++, at++)
        w[j * m + i] = j < n + sides ? (Dual){a[at], da[at]} : (Dual){i == j, 0};
    for (i64 k = 0; k < n; k++) {
      Dual *u = w + k * m + k;
      g[k] = make_reflector(u, m - k, 1, &least_norm, &least_pivot);
      for (i64 j = 1; j < n + sides - k; j++) reflect(u, m - k, 1, g[k], true, u + j * m);
      if (!is_bidiagonal || k + 2 >= n) continue;
      Dual right = make_reflector(u + m, n - k - 1, m, &least_norm, &least_pivot);
      for (i64 i = 1; i < m - k; i++) reflect(u + m, n - k - 1, m, right, true, u + m + i);
    }
    for (i64 k = n - 1; k >= 0 && !sides; k--)
      for (i64 j = 0; j < columns; j++) reflect(w + k * m + k, m - k, 1, g[k], false, rest + j * m + k);
    /* Where rounding decides a reflector, the choice jumps, and any motion will do. */
    is_found |= least_pivot <= tiny * scale;
    if (least_norm <= tiny * scale) continue;
    for (i64 i = 0; i < count; i++) distance += SQUARE(rest[i % columns * m + first + i / columns].x - given[i]) / size;
    if (!(distance < best)) continue;
    best = distance, is_found = true;
    for (i64 i = 0; i < count; i++) change[i] = rest[i % columns * m + first + i / columns].d;
  }
  free(w);
  return is_found;
}

/* For `cotan_linalg.call`, on batches: from a matrix, its change and what `follow` is given, to the change of that,
 * and a number that is 1 where it was not found. */
static i64 follow_each(const i64 *words, bool has_sides) {
  i64 rank = words[1], next = rank + 2, batch = 1;
  for (i64 axis = 0; axis < rank - 2; axis++) batch *= words[2 + axis];
  i64 m = words[rank], width = words[rank + 1], columns = words[2 * next + rank + 1];
  i64 count = words[2 * next + rank] * columns, sides = has_sides ? columns : 0;
  const T *a = (T *)words[0], *da = (T *)words[next], *given = (T *)words[2 * next];
  T *change = (T *)words[3 * next];
  for (REAL *is_lost = (REAL *)words[4 * next]; batch--; a += m * width, da += m * width, given += count, change += count)
    *is_lost++ = count && !follow(m, width - sides, sides, a, da, given, change);
  return 0;
}

i64 OURS(follow_columns)(const i64 *words) { return follow_each(words, false); }

i64 OURS(follow_rows)(const i64 *words) { return follow_each(words, true); }
