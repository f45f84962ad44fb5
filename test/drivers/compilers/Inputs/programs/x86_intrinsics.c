/* Hand-vectorized code: shuffles, sign masks, extrema and blends. */
#include <immintrin.h>
typedef double v4 __attribute__((vector_size(32)));
double f(double *x) {
  __m128d a = _mm_loadu_pd(x), b = _mm_loadu_pd(x + 2);
  __m128d c = _mm_add_pd(_mm_mul_pd(a, b), _mm_shuffle_pd(a, b, 1));
  c = _mm_sqrt_pd(_mm_andnot_pd(_mm_set1_pd(-0.0), c));
  c = _mm_xor_pd(c, _mm_set_pd(-0.0, 0.0));
  c = _mm_max_pd(c, a);
  __m128d m = _mm_cmplt_pd(a, b);
  c = _mm_or_pd(_mm_and_pd(m, c), _mm_andnot_pd(m, b));
  v4 w = {c[0], c[1], x[0], 2}; w = w * w + w;
  return w[0] + w[1] * w[2];
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
