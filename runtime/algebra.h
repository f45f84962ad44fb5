/* Dense algebra for the derivatives of C and Fortran, on whichever BLAS and LAPACK the program is linked with.
 *
 * Each precision has a file that defines LETTER, REAL and IS_COMPLEX, and includes this one. The libraries are named
 * weakly, so a derivative adds nothing to a link line. Integers are passed in 64 bits, which on a little-endian machine
 * also serves a library that reads 32.
 */
#include "runtime.h"
#pragma STDC CX_LIMITED_RANGE ON

#define JOIN_(a, b, c) a##b##c
#define JOIN(a, b, c) JOIN_(a, b, c)
#define OURS(name) JOIN(__cotan_, LETTER, name)
#define CBLAS(name) JOIN(__cotan_cblas_, LETTER, name)
#define WEAK(name, ...)                                             \
  __attribute__((weak)) void JOIN(LETTER, name, _)(__VA_ARGS__);    \
  __attribute__((weak)) void JOIN(LETTER, name, _64_)(__VA_ARGS__); \
  __attribute__((weak)) void JOIN(scipy_, JOIN(LETTER, name, _), )(__VA_ARGS__); \
  __attribute__((weak)) void JOIN(scipy_, JOIN(LETTER, name, _), 64_)(__VA_ARGS__)
#define LINKED(name) \
  (JOIN(LETTER, name, _) ?: JOIN(LETTER, name, _64_) ?: JOIN(scipy_, JOIN(LETTER, name, _), ) ?: JOIN(scipy_, JOIN(LETTER, name, _), 64_))
#define NEEDED(name) (LINKED(name) ? LINKED(name) : (missing(), LINKED(name)))

#if IS_COMPLEX
typedef REAL _Complex T;
#define SCALAR(x) const T *x
#define VALUE(x) (*x)
#define CONJUGATE(x) (~(x))
#define IF_COMPLEX(...) __VA_ARGS__
#define IF_REAL(...)
#define EIGH heev
#else
typedef REAL T;
#define SCALAR(x) T x
#define VALUE(x) x
#define CONJUGATE(x) (x)
#define IF_COMPLEX(...)
#define IF_REAL(...) __VA_ARGS__
#define EIGH syev
#endif

typedef const void *In;
typedef void *Out;
WEAK(gemm, In, In, In, In, In, In, In, In, In, In, In, Out, In, i64, i64);
WEAK(trsm, In, In, In, In, In, In, In, In, In, Out, In, i64, i64, i64, i64);
WEAK(getrf, In, In, Out, In, Out, Out);
WEAK(potrf, In, In, Out, In, Out, i64);
WEAK(geqrf, In, In, Out, In, Out, Out, In, Out);
WEAK(EIGH, In, In, In, Out, In, Out, Out, In, IF_COMPLEX(Out, ) Out, i64, i64);
WEAK(gesvd, In, In, In, In, Out, In, Out, Out, In, Out, In, Out, In, IF_COMPLEX(Out, ) Out, i64, i64);
WEAK(geev, In, In, In, Out, In, Out, IF_REAL(Out, ) Out, In, Out, In, Out, In, IF_COMPLEX(Out, ) Out, i64, i64);

enum { NO_TRANSPOSE = 111 };

COLD static void missing(void) { __cotan_fault("a derivative needs a routine of LAPACK or BLAS; link all of both"); }

static void *allocate(i64 count) {
  void *memory = calloc(MAX(count, 1), sizeof(T) > 8 ? sizeof(T) : 8);
  if (!memory) __cotan_fault("out of memory");
  return memory;
}

/* These stand for the routines that tensor code calls, with the options that it uses. Its matrices are row-major. */

void CBLAS(gemm)(int layout, int ta, int tb, int m, int n, int k, SCALAR(alpha), const T *a, int lda, const T *b,
                 int ldb, SCALAR(beta), T *c, int ldc) {
  T factors[] = {VALUE(alpha), VALUE(beta)};
  i64 s[] = {n, m, k, ldb, lda, ldc};
  ta -= NO_TRANSPOSE, tb -= NO_TRANSPOSE;
  if (LINKED(gemm))
    return LINKED(gemm)(&"NT"[tb], &"NT"[ta], s, s + 1, s + 2, factors, b, s + 3, a, s + 4, factors + 1, c, s + 5, 1, 1);
  /* Some libraries, such as GSL's, have no Fortran names. */
  for (i64 i = 0; i < m; i++)
    for (i64 j = 0; j < n; j++) {
      T sum = 0;
      for (i64 l = 0; l < k; l++) sum += a[ta ? l * lda + i : i * lda + l] * b[tb ? j * ldb + l : l * ldb + j];
      c[i * ldc + j] = factors[0] * sum + (factors[1] == 0 ? 0 : factors[1] * c[i * ldc + j]);
    }
}

static void solve(const char *options, i64 m, i64 n, const T *a, i64 lda, T *b, i64 ldb) {
  T one = 1;
  NEEDED(trsm)(options, options + 1, options + 2, options + 3, &m, &n, &one, a, &lda, b, &ldb, 1, 1, 1, 1);
}

void CBLAS(trsm)(int layout, int side, int uplo, int trans, int diag, int m, int n, SCALAR(alpha), const T *a, int lda,
                 T *b, int ldb) {
  bool back = trans != NO_TRANSPOSE;
  if (LINKED(trsm)) return solve(back ? "RUCN" : "RUNN", n, m, a, lda, b, ldb);
  for (i64 step = 0; step < m; step++)
    for (i64 j = 0, i = back ? m - 1 - step : step; j < n; j++) {
      for (i64 l = back ? i + 1 : 0; l < (back ? m : i); l++)
        b[i * ldb + j] -= (back ? CONJUGATE(a[l * lda + i]) : a[i * lda + l]) * b[l * ldb + j];
      b[i * ldb + j] /= back ? CONJUGATE(a[i * lda + i]) : a[i * lda + i];
    }
}

void OURS(getrf_)(const int *m, const int *n, T *a, const int *lda, int *pivots, int *info) {
  i64 order = *n, leading = *lda, status = 0, *wide = allocate(order);
  memset(wide, -1, order * sizeof(i64));
  NEEDED(getrf)(&order, &order, a, &leading, wide, &status);
  /* A library of 32-bit integers leaves the second half as it was. */
  for (i64 i = 0; i < order; i++) pivots[i] = wide[order - 1] < 0 ? ((int *)wide)[i] : wide[i];
  free(wide);
}

void OURS(potrf_)(const char *uplo, const int *n, T *a, const int *lda, int *info, i64 length) {
  i64 order = *n, leading = *lda, status = 0;
  NEEDED(potrf)(uplo, &order, a, &leading, &status, 1);
  *info = status;
}

static void exchange(T *b, i64 n, i64 count, i64 ldb, const int *pivots, bool back) {
  for (T *column = b; column < b + count * ldb; column += ldb)
    for (i64 step = 0; step < n; step++) {
      i64 i = back ? n - 1 - step : step;
      T kept = column[i];
      column[i] = column[pivots[i] - 1], column[pivots[i] - 1] = kept;
    }
}

void OURS(getrs_)(const char *trans, const int *n, const int *count, const T *a, const int *lda, const int *pivots, T *b,
                  const int *ldb, int *info, i64 length) {
  if (*trans == 'N') exchange(b, *n, *count, *ldb, pivots, false);
  solve(*trans == 'N' ? "LLNU" : "LUTN", *n, *count, a, *lda, b, *ldb);
  solve(*trans == 'N' ? "LUNN" : "LLTU", *n, *count, a, *lda, b, *ldb);
  if (*trans != 'N') exchange(b, *n, *count, *ldb, pivots, true);
}

/* The others are for `cotan_linalg.call`, and compute factors that a derivative needs and the program did not ask for.
 * A tensor of n by m holds a column-major matrix of m by n. The first argument is the matrix, and the rest are results.
 */

typedef struct {
  i64 m, n, leading, length, info;
  T *copy, *work;
  void *results[3];
} Problem;

static Problem problem_of(const i64 *words, int results) {
  Problem p = {.m = words[3], .n = words[2], .leading = MAX(words[3], 1), .length = 66 * (words[2] + words[3]) + 1};
  p.copy = memcpy(allocate(p.m * p.n), (void *)words[0], p.m * p.n * sizeof(T));
  /* Real work follows the complex. */
  p.work = allocate(2 * p.length);
  for (int i = 0; i < results; i++) p.results[i] = (void *)(words += 2 + words[1])[0];
  return p;
}

/* Hands the factored matrix to `target`, if there is one. */
static i64 finish(Problem *p, void *target) {
  if (target) memcpy(target, p->copy, p->m * p->n * sizeof(T));
  free(p->copy), free(p->work);
  return p->info;
}

/* The reflectors and their coefficients. */
i64 OURS(geqrf)(const i64 *words) {
  Problem p = problem_of(words, 2);
  if (p.m * p.n) NEEDED(geqrf)(&p.m, &p.n, p.copy, &p.leading, p.results[1], p.work, &p.length, &p.info);
  return finish(&p, p.results[0]);
}

/* The values and the vectors. */
i64 OURS(eigh)(const i64 *words) {
  Problem p = problem_of(words, 2);
  NEEDED(EIGH)("V", "L", &p.n, p.copy, &p.leading, p.results[0], p.work, &p.length, IF_COMPLEX(p.work + p.length, ) & p.info, 1, 1);
  return finish(&p, p.results[1]);
}

/* U, the values and V'. */
i64 OURS(svd)(const i64 *words) {
  Problem p = problem_of(words, 3);
  i64 k = MAX(MIN(p.m, p.n), 1);
  NEEDED(gesvd)("S", "S", &p.m, &p.n, p.copy, &p.leading, p.results[1], p.results[0], &p.leading, p.results[2], &k, p.work,
                &p.length, IF_COMPLEX(p.work + p.length, ) & p.info, 1, 1);
  return finish(&p, NULL);
}

/* The values and the right vectors, in complex numbers. */
i64 OURS(eig)(const i64 *words) {
  Problem p = problem_of(words, 2);
#if IS_COMPLEX
  NEEDED(geev)("N", "V", &p.n, p.copy, &p.leading, p.results[0], NULL, &p.leading, p.results[1], &p.leading, p.work,
               &p.length, p.work + p.length, &p.info, 1, 1);
#else
  T *re = p.work + p.length, *im = re + p.n, *packed = allocate(p.n * p.n), (*w)[2] = p.results[0], (*v)[2] = p.results[1];
  NEEDED(geev)("N", "V", &p.n, p.copy, &p.leading, re, im, NULL, &p.leading, packed, &p.leading, p.work, &p.length,
               &p.info, 1, 1);
  /* A conjugate pair has its real part in its first column, and its imaginary part in the second. */
  for (i64 j = 0; j < p.n; j++) {
    const T *first = packed + (j - (im[j] < 0)) * p.n;
    w[j][0] = re[j], w[j][1] = im[j];
    for (i64 i = 0; i < p.n; i++, v++)
      (*v)[0] = first[i], (*v)[1] = im[j] > 0 ? first[p.n + i] : im[j] < 0 ? -first[p.n + i] : 0;
  }
  free(packed);
#endif
  return finish(&p, NULL);
}

#include "reflectors.h"
