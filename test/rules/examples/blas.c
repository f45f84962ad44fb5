// Every BLAS routine, through both interfaces and in both precisions, with active coefficients and overwritten inputs.
// Layouts, transpositions and strides are gone through in test_blas.py.

enum { ROWS = 101, COLUMNS = 102, PLAIN = 111, TRANSPOSED = 112 };

#define EXAMPLES(T, p)                                                                                                 \
  T cblas_##p##dot(int, const T *, int, const T *, int);                                                               \
  T cblas_##p##nrm2(int, const T *, int);                                                                              \
  void cblas_##p##copy(int, const T *, int, T *, int);                                                                 \
  void cblas_##p##scal(int, T, T *, int);                                                                              \
  void cblas_##p##axpy(int, T, const T *, int, T *, int);                                                              \
  void cblas_##p##gemv(int, int, int, int, T, const T *, int, const T *, int, T, T *, int);                            \
  void cblas_##p##gemm(int, int, int, int, int, int, T, const T *, int, const T *, int, T, T *, int);                  \
                                                                                                                       \
  T check_cblas_##p(T *x, T *y, T *z, T alpha, T beta) {                                                               \
    T result = cblas_##p##dot(3, x, 2, y, -1) / cblas_##p##nrm2(4, y, 3);                                              \
    cblas_##p##gemv(ROWS, TRANSPOSED, 3, 2, alpha / 3, x, 4, y, -2, beta, z, 3);                                       \
    cblas_##p##gemm(ROWS, PLAIN, TRANSPOSED, 2, 3, 4, alpha / 4, z, 5, y, 4, beta, x, 3);                              \
    cblas_##p##axpy(4, alpha, x, -1, y, 2);                                                                            \
    cblas_##p##scal(3, beta, x, 2);                                                                                    \
    cblas_##p##copy(3, y, 1, z, -2);                                                                                   \
    return result;                                                                                                     \
  }                                                                                                                    \
                                                                                                                       \
  typedef const int *Int;                                                                                              \
  T p##dot_(Int, const T *, Int, const T *, Int);                                                                      \
  T p##nrm2_(Int, const T *, Int);                                                                                     \
  void p##copy_(Int, const T *, Int, T *, Int);                                                                        \
  void p##scal_(Int, const T *, T *, Int);                                                                             \
  void p##axpy_(Int, const T *, const T *, Int, T *, Int);                                                             \
  void p##gemv_(const char *, Int, Int, const T *, const T *, Int, const T *, Int, const T *, T *, Int, long);         \
  void p##gemm_(const char *, const char *, Int, Int, Int, const T *, const T *, Int, const T *, Int, const T *, T *,  \
                Int);                                                                                                  \
                                                                                                                       \
  T check_fortran_##p(T *x, T *y, T *z, T alpha, T beta) {                                                             \
    int one = 1, two = 2, three = 3, four = 4, back = -2;                                                              \
    T small = alpha / 4;                                                                                               \
    T result = p##dot_(&three, x, &two, y, &back) / p##nrm2_(&four, y, &three);                                        \
    p##gemv_("n", &three, &two, &small, x, &four, y, &back, &beta, z, &one, 1);                                        \
    p##gemm_("T", "N", &two, &three, &four, &small, z, &four, y, &four, &beta, x, &three);                             \
    three = 2;                                                                                                         \
    p##axpy_(&four, &alpha, x, &back, y, &three);                                                                      \
    p##scal_(&three, &beta, x, &two);                                                                                  \
    p##copy_(&three, y, &one, z, &back);                                                                               \
    return result;                                                                                                     \
  }

EXAMPLES(double, d)
EXAMPLES(float, s)

// A stride may be 0, and the two vectors may be one.
double check_shared_cells(double *x, double alpha) {
  cblas_dcopy(2, x, 0, x, 1);
  cblas_dcopy(1, x + 2, 1, x + 2, 1);
  cblas_dcopy(2, x + 3, 1, x + 5, 0);
  cblas_daxpy(3, alpha, x, 1, x, 1);
  cblas_daxpy(2, alpha, x + 6, 1, x + 4, 0);
  return x[0] * x[1] + x[2] * x[4] + x[5] * x[5];
}
