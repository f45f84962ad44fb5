/* The derivatives of cuBLAS's products, each restated as a batch of C = alpha op(A) op(B) + beta C.
 *
 * They use a handle of their own and wait for the device, whatever the stream and pointer mode of the program's.
 */
#include "cuda_calls.h"

#define GEMM(Float)                                                                                                   \
  (void *handle, int ta, int tb, int m, int n, int k, const Float *alpha, const void *a, int lda, const void *b, int ldb, \
   const Float *beta, void *c, int ldc)
int cublasSgemm_v2 GEMM(float), cublasDgemm_v2 GEMM(double), cublasCreate_v2(void **handle);

/* Each matrix is passed as its address, its leading dimension, and the elements from one of the batch to the next. */
#define SHAPE i64 width, i64 ta, i64 tb, i64 m, i64 n, i64 k, i64 count
#define MATRIX(name) u8 *name, i64 ld##name, i64 stride_##name
#define ITEM(name) name + item * stride_##name * width, ld##name

/* The result of a dot product, and so its adjoint, is one number that may be on the host. */
static u8 *on_device(u8 *matrix, i64 width) {
  if (__cotan_cuda_is_on_device(matrix)) return matrix;
  u8 *copy = __cotan_cuda_scratch(width);
  __cotan_cuda_copy(copy, matrix, width);
  return copy;
}

static void put_back(u8 *matrix, u8 *copy, i64 width) {
  if (copy == matrix) return;
  __cotan_cuda_copy(matrix, copy, width);
  __cotan_cuda_free(copy);
}

static void multiply(i64 width, bool ta, bool tb, i64 m, i64 n, i64 k, double alpha, const u8 *a, i64 lda, const u8 *b,
                     i64 ldb, double beta, u8 *c, i64 ldc) {
  static _Thread_local void *handle;
  float narrow[] = {alpha, beta};
  if (!m || !n) return;
  __cotan_cuda_check_apart(c);
  __cotan_cuda_check(cudaDeviceSynchronize());
  if ((!handle && cublasCreate_v2(&handle)) ||
      (width == 4 ? cublasSgemm_v2(handle, ta, tb, m, n, k, narrow, a, lda, b, ldb, narrow + 1, c, ldc)
                  : cublasDgemm_v2(handle, ta, tb, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc)))
    __cotan_fault("error: cuBLAS refuses a product in a derivative; check its sizes, and use positive increments");
  __cotan_cuda_check(cudaDeviceSynchronize());
}

/* C += alpha op(A) op(B) */
void __cotan_cublas_add_product(SHAPE, double alpha, MATRIX(a), MATRIX(b), MATRIX(c)) {
  u8 *given = c;
  c = on_device(c, width);
  for (i64 item = 0; item < count; ++item) multiply(width, ta, tb, m, n, k, alpha, ITEM(a), ITEM(b), 1, ITEM(c));
  put_back(given, c, width);
}

/* C *= beta, which is a product with no terms. */
void __cotan_cublas_scale(SHAPE, double beta, MATRIX(c)) {
  u8 *given = c;
  c = on_device(c, width);
  for (i64 item = 0; item < count && beta != 1; ++item) multiply(width, 0, 0, m, n, 0, 0, c, m, c, 1, beta, ITEM(c));
  put_back(given, c, width);
}

/* Here `a` and `c` are adjoints. */
void __cotan_cublas_adjoint_of_a(SHAPE, double alpha, MATRIX(a), MATRIX(b), MATRIX(c)) {
  u8 *given = c;
  c = on_device(c, width);
  for (i64 item = 0; item < count; ++item)
    if (ta)
      multiply(width, tb, 1, k, m, n, alpha, ITEM(b), ITEM(c), 1, ITEM(a));
    else
      multiply(width, 0, !tb, m, k, n, alpha, ITEM(c), ITEM(b), 1, ITEM(a));
  put_back(given, c, width);
}

/* Here `b` and `c` are adjoints. */
void __cotan_cublas_adjoint_of_b(SHAPE, double alpha, MATRIX(a), MATRIX(b), MATRIX(c)) {
  u8 *given = c;
  c = on_device(c, width);
  for (i64 item = 0; item < count; ++item)
    if (tb)
      multiply(width, 1, ta, n, k, m, alpha, ITEM(c), ITEM(a), 1, ITEM(b));
    else
      multiply(width, !ta, 0, k, n, m, alpha, ITEM(a), ITEM(c), 1, ITEM(b));
  put_back(given, c, width);
}

/* A copy of a batch of matrices that have so many rows and columns once transposed, for `__cotan_cuda_free`. */
void *__cotan_cublas_snapshot(i64 width, i64 transposed, i64 rows, i64 columns, i64 count, MATRIX(a)) {
  i64 length = transposed ? columns : rows, lines = transposed ? rows : columns;
  if (lda < 1 || stride_a < 0) __cotan_fault("error: a derivative of cuBLAS needs positive increments and strides");
  u64 bytes = length > 0 && lines > 0 && count > 0 ? ((count - 1) * stride_a + (lines - 1) * lda + length) * width : 0;
  void *copy = __cotan_cuda_scratch(bytes);
  if (bytes) __cotan_cuda_copy(copy, a, bytes);
  return copy;
}
