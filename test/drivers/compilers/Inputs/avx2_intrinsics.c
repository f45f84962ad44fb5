/* Masked and gathered accesses, blends, and the vector forms of libm, as hand-vectorized code calls them. */
#include "expect.h"

#include <immintrin.h>

__m256d _ZGVdN4v_sin(__m256d), _ZGVdN4vv_pow(__m256d, __m256d);
volatile long long on = -1, off = 0;

static double weighed(__m256d v) { return v[0] + 2 * v[1] * v[2] + 3 * v[2] + 4 * v[3] * v[3]; }

static double masked(double *x) {
  double out[4] = {x[1], x[0], x[3], x[2]};
  __m256d loaded = _mm256_maskload_pd(x, _mm256_set_epi64x(on, off, on, on));
  _mm256_maskstore_pd(out, _mm256_set_epi64x(off, on, on, off), loaded * loaded);
  return weighed(_mm256_loadu_pd(out)) * weighed(loaded);
}

static double gathered(double *x) {
  __m256d mask = _mm256_castsi256_pd(_mm256_set_epi64x(on, on, off, on)), all = _mm256_loadu_pd(x);
  return weighed(_mm256_mask_i32gather_pd(all * all, x, _mm_set_epi32(2, 2, 0, 3), mask, 8));
}

static double blended(double *x) {
  __m256d all = _mm256_loadu_pd(x);
  return weighed(_mm256_blendv_pd(all * all, all + x[0], _mm256_castsi256_pd(_mm256_set_epi64x(on, off, off, on))));
}

static double through_libm(double *x) {
  __m256d all = _mm256_loadu_pd(x);
  return weighed(_ZGVdN4vv_pow(all * all, _ZGVdN4v_sin(all)));
}

int main(void) {
  EXPECT_GRADIENT(masked);
  EXPECT_GRADIENT(gathered);
  EXPECT_GRADIENT(blended);
  EXPECT_GRADIENT(through_libm);
  return failures;
}
