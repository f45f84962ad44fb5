/* Vectors of complex numbers, and the copies between the layout of arrays and that of a Fourier transform.
 *
 * A transform works on `count` interleaved sequences, with the real and the imaginary parts in planes of their own.
 * The count is either WIDTH, so that a vector has an element of each, or 1.
 */
#pragma once
#include "runtime.h"

#pragma STDC FP_CONTRACT ON

typedef REAL Real;
typedef Real Vector __attribute__((ext_vector_type(WIDTH), aligned(sizeof(Real))));

typedef struct {
  Vector re, im;
} Lanes;

/* Complex numbers, each with its imaginary part `apart` cells after its real part. */
typedef struct {
  Real *re;
  i64 apart;
} Planes;

#define AT(address) (*(Vector *)(address))
#define SHUFFLE __builtin_shufflevector
#if WIDTH == 4
#define REVERSED(a) SHUFFLE(a, a, 3, 2, 1, 0)
#define UNZIPPED(a, b, k) SHUFFLE(a, b, k, k + 2, k + 4, k + 6)
#define ZIPPED(a, b, k) SHUFFLE(a, b, k, k + 4, k + 1, k + 5)
#else
#define REVERSED(a) SHUFFLE(a, a, 7, 6, 5, 4, 3, 2, 1, 0)
#define UNZIPPED(a, b, k) SHUFFLE(a, b, k, k + 2, k + 4, k + 6, k + 8, k + 10, k + 12, k + 14)
#define ZIPPED(a, b, k) SHUFFLE(a, b, k, k + 8, k + 1, k + 9, k + 2, k + 10, k + 3, k + 11)
#endif

static INLINE Lanes get(Planes planes, i64 at) { return (Lanes){AT(planes.re + at), AT(planes.re + planes.apart + at)}; }
static INLINE Lanes spread(Planes planes, i64 at) { return (Lanes){planes.re[at], planes.re[planes.apart + at]}; }

static INLINE void put(Planes planes, i64 at, Lanes x) {
  AT(planes.re + at) = x.re;
  AT(planes.re + planes.apart + at) = x.im;
}

static INLINE Lanes sum(Lanes a, Lanes b) { return (Lanes){a.re + b.re, a.im + b.im}; }
static INLINE Lanes difference(Lanes a, Lanes b) { return (Lanes){a.re - b.re, a.im - b.im}; }
static INLINE Lanes product(Lanes a, Lanes b) { return (Lanes){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }
static INLINE Lanes scaled(Lanes x, Real re, Real im) { return (Lanes){x.re * re, x.im * im}; }
static INLINE Lanes times_minus_i(Lanes x) { return (Lanes){x.im, -x.re}; }

/* Entry k of a table, for each element k that the vector at a cell holds. */
static INLINE Lanes entries(Planes table, u64 at, u64 count) {
  return count == 1 ? get(table, at) : spread(table, at / WIDTH);
}

/* The conjugate of element `last` - k, for each element k that the vector at a cell holds. */
static INLINE Lanes mirrored(Planes planes, i64 last, i64 at, u64 count) {
  Lanes x = get(planes, count == 1 ? last - at - (WIDTH - 1) : last * WIDTH - at);
  return count == 1 ? (Lanes){REVERSED(x.re), -REVERSED(x.im)} : (Lanes){x.re, -x.im};
}

static INLINE void interleave(Real *to, Vector a, Vector b, Vector c, Vector d) {
  Vector even = ZIPPED(a, c, 0), odd = ZIPPED(b, d, 0);
  AT(to) = ZIPPED(even, odd, 0), AT(to + WIDTH) = ZIPPED(even, odd, WIDTH / 2);
  even = ZIPPED(a, c, WIDTH / 2), odd = ZIPPED(b, d, WIDTH / 2);
  AT(to + 2 * WIDTH) = ZIPPED(even, odd, 0), AT(to + 3 * WIDTH) = ZIPPED(even, odd, WIDTH / 2);
}

/* Swaps the blocks off the diagonal, from the largest to single cells. */
static INLINE void transpose(Vector *v) {
#define EXCHANGE(size, first, second)                              \
  _Pragma("clang loop unroll(full)") for (int i = 0; i < WIDTH; i++) if (!(i & size)) { \
    Vector a = v[i], b = v[i + size];                              \
    v[i] = SHUFFLE(a, b, first);                                   \
    v[i + size] = SHUFFLE(a, b, second);                           \
  }
#define LIST(...) __VA_ARGS__
#if WIDTH == 4
  EXCHANGE(2, LIST(0, 1, 4, 5), LIST(2, 3, 6, 7))
  EXCHANGE(1, LIST(0, 4, 2, 6), LIST(1, 5, 3, 7))
#else
  EXCHANGE(4, LIST(0, 1, 2, 3, 8, 9, 10, 11), LIST(4, 5, 6, 7, 12, 13, 14, 15))
  EXCHANGE(2, LIST(0, 1, 8, 9, 4, 5, 12, 13), LIST(2, 3, 10, 11, 6, 7, 14, 15))
  EXCHANGE(1, LIST(0, 8, 2, 10, 4, 12, 6, 14), LIST(1, 9, 3, 11, 5, 13, 7, 15))
#endif
}

/* Sequences in an array. Element k of one is `step` * k cells after its first, and its imaginary part is `part` cells
 * after that, unless `part` is 0. Lanes that are not needed repeat the last sequence. */
typedef struct {
  Real *first[WIDTH];
  u64 step, part;
  /* The cells from one sequence to the next, if that is 1 or 2 for a whole vector of them. Otherwise 0. */
  u64 beside;
} Sequences;

/* Copies n elements of each sequence to planes, with their imaginary parts times `sign`. */
static NO_INLINE void gather(const Sequences *given, Real *cells, i64 apart, u64 n, u64 count, Real sign) {
  Sequences from = *given;
  Planes to = {cells, apart};
  u64 k = 0;
  bool is_dense = from.step == 2 && from.part == 1;
  if (count == 1 ? is_dense : from.beside == 2) {
    u64 each = count == 1 ? WIDTH : 1;
    for (; k + each <= n; k += each) {
      Vector a = AT(from.first[0] + k * from.step), b = AT(from.first[0] + k * from.step + WIDTH);
      put(to, k * count, (Lanes){UNZIPPED(a, b, 0), UNZIPPED(a, b, 1) * sign});
    }
  } else if (from.beside == 1 && from.part) {
    for (; k < n; k++) put(to, k * WIDTH, get((Planes){from.first[0], from.part}, k * from.step));
  } else if (is_dense) {
    for (; k + WIDTH / 2 <= n; k += WIDTH / 2) {
      Vector v[WIDTH];
      for (int i = 0; i < WIDTH; i++) v[i] = AT(from.first[i] + 2 * k);
      transpose(v);
      for (int i = 0; i < WIDTH / 2; i++) put(to, (k + i) * WIDTH, (Lanes){v[2 * i], v[2 * i + 1] * sign});
    }
  }
  for (; k < n; k++)
    for (u64 lane = 0; lane < count; lane++) {
      Real *source = from.first[lane] + k * from.step;
      to.re[k * count + lane] = source[0];
      to.re[to.apart + k * count + lane] = from.part ? source[from.part] * sign : 0;
    }
}

/* The reverse, with a factor for each part. */
static NO_INLINE void scatter(const Sequences *given, Real *cells, i64 apart, u64 n, u64 count, Real re, Real im) {
  Sequences to = *given;
  Planes from = {cells, apart};
  u64 k = 0;
  bool is_dense = to.step == 2 && to.part == 1;
  if (count == 1 ? is_dense : to.beside == 2) {
    u64 each = count == 1 ? WIDTH : 1;
    for (; k + each <= n; k += each) {
      Lanes x = scaled(get(from, k * count), re, im);
      AT(to.first[0] + k * to.step) = ZIPPED(x.re, x.im, 0);
      AT(to.first[0] + k * to.step + WIDTH) = ZIPPED(x.re, x.im, WIDTH / 2);
    }
  } else if (to.beside == 1 && to.part) {
    for (; k < n; k++) put((Planes){to.first[0], to.part}, k * to.step, scaled(get(from, k * WIDTH), re, im));
  } else if (is_dense) {
    for (; k + WIDTH / 2 <= n; k += WIDTH / 2) {
      Vector v[WIDTH];
      for (int i = 0; i < WIDTH / 2; i++) {
        Lanes x = scaled(get(from, (k + i) * WIDTH), re, im);
        v[2 * i] = x.re, v[2 * i + 1] = x.im;
      }
      transpose(v);
      for (int i = 0; i < WIDTH; i++) AT(to.first[i] + 2 * k) = v[i];
    }
  }
  for (; k < n; k++)
    for (u64 lane = 0; lane < count; lane++) {
      Real *target = to.first[lane] + k * to.step;
      target[0] = from.re[k * count + lane] * re;
      if (to.part) target[to.part] = from.re[from.apart + k * count + lane] * im;
    }
}
