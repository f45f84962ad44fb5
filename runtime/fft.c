/* The discrete Fourier transform of any length n in O(n log n). A length whose prime factors are small takes Stockham's
 * algorithm. Any other takes Bluestein's, which turns the transform into a convolution whose length is a power of two.
 *
 * Several rows are interleaved as lanes, so that even the first stages fill vectors.
 */
#include "runtime.h"

#pragma STDC FP_CONTRACT ON

enum { WIDTH = 8, LARGEST_RADIX = 31, BLOCK = 32, LONG_ROW = 8192 };

typedef double Vector __attribute__((ext_vector_type(WIDTH), aligned(8)));

typedef struct {
  Vector re, im;
} Lanes;

/* Complex numbers, each with its imaginary part `apart` cells after its real part. */
typedef struct {
  double *re;
  u64 apart;
} Planes;

/* Two buffers, which swap roles at each stage, and the `length` roots of unity. */
typedef struct {
  Planes data, scratch, roots;
  u64 length;
} Transform;

static INLINE Planes after(Planes planes, u64 cells) { return (Planes){planes.re + cells, planes.apart}; }

static INLINE Lanes get(Planes planes, u64 at) {
  return (Lanes){*(Vector *)(planes.re + at), *(Vector *)(planes.re + planes.apart + at)};
}

static INLINE void put(Planes planes, u64 at, Lanes x) {
  *(Vector *)(planes.re + at) = x.re;
  *(Vector *)(planes.re + planes.apart + at) = x.im;
}

static INLINE Lanes sum(Lanes a, Lanes b) { return (Lanes){a.re + b.re, a.im + b.im}; }
static INLINE Lanes difference(Lanes a, Lanes b) { return (Lanes){a.re - b.re, a.im - b.im}; }
static INLINE Lanes conjugate(Lanes x) { return (Lanes){x.re, -x.im}; }
static INLINE Lanes times_minus_i(Lanes x) { return (Lanes){x.im, -x.re}; }

/* Each lane times one entry of a table. */
static INLINE Lanes turn(Lanes x, Planes table, u64 at) {
  double c = table.re[at], s = table.re[table.apart + at];
  return (Lanes){x.re * c - x.im * s, x.re * s + x.im * c};
}

static INLINE void swap_buffers(Transform *t) {
  Planes data = t->data;
  t->data = t->scratch;
  t->scratch = data;
}

/* A butterfly reads a vector every `gap` cells and writes one every `run`. Output k is turned by root k * twist. */
static INLINE void butterfly_of_4(Planes from, Planes to, u64 gap, u64 run, Planes roots, u64 twist) {
  Lanes a = get(from, 0), b = get(from, gap), c = get(from, 2 * gap), d = get(from, 3 * gap);
  Lanes ac = sum(a, c), bd = sum(b, d), odd = difference(a, c), turned = times_minus_i(difference(b, d));
  Lanes y1 = turn(sum(odd, turned), roots, twist), y2 = turn(difference(ac, bd), roots, 2 * twist);
  Lanes y3 = turn(difference(odd, turned), roots, 3 * twist);
  put(to, 0, sum(ac, bd));
  put(to, run, y1);
  put(to, 2 * run, y2);
  put(to, 3 * run, y3);
}

/* The same for any radix, by the definition of the transform. There are radix * part roots. */
static INLINE void butterfly(Planes from, Planes to, u64 gap, u64 run, Planes roots, u64 twist, u64 radix, u64 part) {
  for (u64 k = 0; k < radix; k++) {
    Lanes y = get(from, 0);
    for (u64 j = 1, angle = k * part; j < radix; j++) {
      y = sum(y, turn(get(from, j * gap), roots, angle));
      angle += k * part;
      angle = MIN(angle, angle - radix * part);
    }
    put(to, k * run, turn(y, roots, k * twist));
  }
}

/* The radix of the next stage: 4 if it divides `rest`, or else the least prime that does. If that is large, 0. */
static NO_INLINE u64 radix_of(u64 rest) {
  if (rest % 4 == 0) return 4;
  for (u64 divisor = 2; divisor <= MIN(rest, LARGEST_RADIX); divisor++)
    if (rest % divisor == 0) return divisor;
  return 0;
}

/* Transforms `count` interleaved rows.
 *
 * Whole vectors are written even where a run ends within one. What spills over belongs to runs that are written later,
 * because a run's last vector goes first.
 */
static NO_INLINE void stockham(Transform *t, u64 count) {
  for (u64 done = 1, radix; done < t->length; done *= radix, swap_buffers(t)) {
    radix = radix_of(t->length / done);
    Planes data = t->data, scratch = t->scratch, roots = t->roots;
    u64 part = t->length / radix, gap = part * count, run = done * count;
    for (u64 group = 0; group * done < part; group++)
      for (i64 within = (run - 1) / WIDTH * WIDTH; within >= 0; within -= WIDTH) {
        Planes from = after(data, group * run + within), to = after(scratch, group * run * radix + within);
        if (radix == 4) butterfly_of_4(from, to, gap, run, roots, group * done);
        else butterfly(from, to, gap, run, roots, group * done, radix, part);
      }
  }
}

/* Fills planes with exp(-pi i a / n) for each k below n, where a is k * k for a chirp, and otherwise 2 k. */
static NO_INLINE Planes tabulate(double *restrict table, i64 n, bool is_chirp) {
  /* Angles are reduced as integers, which keeps them small and so accurate. */
  for (i64 k = 0, a = 0; k < n; k++) {
    table[k] = a > n ? a - 2 * n : a;
    a += is_chirp ? 2 * k + 1 : 2;
    if (a >= 2 * n) a -= 2 * n;
  }
  for (i64 k = 0; k < n; k++) {
    double angle = table[k] / n * -3.141592653589793;
    table[k] = __builtin_elementwise_cos(angle);
    table[n + k] = __builtin_elementwise_sin(angle);
  }
  return (Planes){table, n};
}

/* Rows of complex numbers, with the steps to the next number and to the next row. */
typedef struct {
  Planes first;
  u64 step, row;
} Rows;

/* Copies n numbers from each of `count` rows, and multiplies their imaginary parts by `sign`. */
static NO_INLINE void copy(const Rows *from, const Rows *to, u64 n, u64 count, double sign) {
  Rows a = *from, b = *to;
  /* A block at a time, lest rows that are a power of two apart evict each other. */
  for (u64 start = 0; start < n; start += BLOCK)
    for (u64 row = 0; row < count; row++)
      for (u64 k = start; k < MIN(start + BLOCK, n); k++) {
        double *source = a.first.re + row * a.row + k * a.step, *target = b.first.re + row * b.row + k * b.step;
        target[0] = source[0];
        target[b.first.apart] = source[a.first.apart] * sign;
      }
}

/* Replaces each of the first `length` elements of interleaved rows by its conjugate times that of a table, or by 0
 * beyond the table's end. */
static NO_INLINE void modulate(Transform *t, u64 count, u64 length, Planes table) {
  Planes from = t->data, to = t->scratch;
  for (u64 k = 0; k < length; k++)
    put(to, k * count, k < table.apart ? turn(conjugate(get(from, k * count)), table, k) : (Lanes){0});
  swap_buffers(t);
}

/* The length at which Stockham's algorithm runs: n itself, or the first power of two that holds the convolution. */
static u64 working_length(u64 n) {
  u64 rest = n;
  for (u64 radix; (radix = radix_of(rest));) rest /= radix;
  return rest == 1 ? n : (u64)1 << (64 - __builtin_clzll(2 * (n - 1)));
}

/* With chirp[k] = exp(-pi i k^2 / n), the transform of x is chirp * convolution(x * chirp, conj(chirp)). This gives the
 * conjugate of the transform of that filter, over its length, and so serves `modulate`. */
static Planes make_filter(double *table, Transform *t, Planes chirp) {
  u64 m = t->length, n = chirp.apart;
  for (u64 k = 0; k < m; k++) {
    u64 lag = MIN(k, m - k);
    t->data.re[k] = lag < n ? chirp.re[lag] * (1.0 / m) : 0;
    t->data.re[t->data.apart + k] = lag < n ? chirp.re[n + lag] * (1.0 / m) : 0;
  }
  /* The filter is even, so its conjugate has the conjugate transform. */
  stockham(t, 1);
  Planes filter = {table, m};
  copy(&(Rows){t->data, 1}, &(Rows){filter, 1}, m, 1, 1);
  return filter;
}

/* Transforms rows of n complex doubles. A `sign` of -1 conjugates before and after, which gives the inverse. */
NO_INLINE void __cotan_fft_rows(double *source, double *target, u64 rows, u64 n, double sign) {
  if (!rows || !n) return;
  u64 m = working_length(n);
  bool is_convolved = m != n;
  /* Long rows fill vectors by themselves in most stages, and several would not stay in the cache. */
  u64 most = m > LONG_ROW ? 1 : MIN(rows, WIDTH);
  /* A plane is whole vectors, and one more for what spills. */
  u64 apart = (m * most / WIDTH + 2) * WIDTH;
  void *memory;
  if (posix_memalign(&memory, sizeof(Vector), (4 * apart + (is_convolved ? 6 : 2) * m) * sizeof(double)))
    __cotan_fault("error: out of memory for a Fourier transform");
  double *buffers = memory, *tables = buffers + 4 * apart;
  Transform t = {{buffers, apart}, {buffers + 2 * apart, apart}, tabulate(tables, m, false), m};
  Planes chirp = {0}, filter = {0};
  if (is_convolved) {
    chirp = tabulate(tables + 2 * m, n, true);
    filter = make_filter(tables + 4 * m, &t, chirp);
  }
  for (u64 row = 0; row < rows; row += most) {
    u64 count = MIN(rows - row, most);
    Rows from = {{source + 2 * n * row, 1}, 2, 2 * n}, to = {{target + 2 * n * row, 1}, 2, 2 * n};
    /* The first `modulate` conjugates, which is undone beforehand. */
    copy(&from, &(Rows){t.data, count, 1}, n, count, is_convolved ? -sign : sign);
    if (is_convolved) {
      modulate(&t, count, m, chirp);
      stockham(&t, count);
      /* The inverse transform is the forward one between two conjugations. */
      modulate(&t, count, m, filter);
    }
    stockham(&t, count);
    if (is_convolved) modulate(&t, count, n, chirp);
    copy(&(Rows){t.data, count, 1}, &to, n, count, sign);
  }
  free(memory);
}
